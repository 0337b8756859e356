"""Count walks with a whole level in one array. Tuned.

A level is an array [axis, i] of points and an array [i] of their counts. A step moves them all at
once, and sorting brings together the arrivals at each point. The plain twin is
`plain.walks.levels`.
"""

import math

import numpy as np

from ..limits.estimates import sums_fit_int64
from ..paths.walk_limits import Meter
from ..paths.walk_plan import Plan
from .arrays import Array

Level = tuple[Array, Array]


def count_in_arrays(plan: Plan) -> int:
    """The number of walks that end at the plan's goal."""
    dtype = np.int64 if sums_fit_int64(len(plan.rises), plan.mod) else object
    waiting = {0: [(np.array(plan.start, np.int64)[:, None], np.ones(1, dtype))]}
    meter = Meter(plan, in_arrays=True)
    for level in range(0, int(plan.last_level) + 1, math.gcd(*plan.rises.values()) or 1):
        if level not in waiting:
            continue
        points, counts = _kept(*_merged(waiting.pop(level)), plan, level)
        if plan.mod is not None:
            counts %= plan.mod
        if level == plan.last_level:
            return int(counts.sum())
        if len(counts):
            meter.add(level, len(counts), int(counts.max()))
            for step, rise in plan.rises.items():
                arrivals = points + np.array(step)[:, None], counts
                waiting.setdefault(level + rise, []).append(arrivals)
    return 0


def _merged(arrivals: list[Level]) -> Level:
    """Each point once, with the total of its counts."""
    points, counts = (np.concatenate(parts, axis=-1) for parts in zip(*arrivals))
    order = np.lexsort(points)
    points = points.take(order, axis=1)
    firsts = np.flatnonzero(np.append(True, (points[:, 1:] != points[:, :-1]).any(axis=0)))
    return points.take(firsts, axis=1), np.add.reduceat(counts[order], firsts)


def _kept(points: Array, counts: Array, plan: Plan, level: int) -> Level:
    """The points that have the goal in sight and are allowed."""
    keep = np.ones(len(counts), dtype=bool)
    for along, side in zip(points, plan.in_sight(level)):
        keep &= (side.start <= along) & (along < side.stop)
    if plan.allowed is not None:
        asked = zip(*points.compress(keep, axis=1).tolist())
        keep[keep] = [bool(plan.allowed(*point)) for point in asked]
    return points.compress(keep, axis=1), counts[keep]
