"""Count walks with a whole level in one array.

A level is an array [axis, i] of points and an array [i] of their counts. A step moves them all at
once, and sorting brings together the arrivals at each point. The plain twin is
`plain.walks.levels`.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

import numpy as np

from ..grid import AnyPoint, Rule, Step
from ..limits.estimates import sums_fit_int64
from .arrays import Array, reduce_in_place

Level = tuple[Array, Array]
Bounds = list[tuple[int, int, int]]  # (axis, lowest, highest)


def levels_in_arrays(
    start: AnyPoint,
    rises: dict[Step, int],
    last_level: float,
    bounds_on: Callable[[int], Bounds],
    allowed: Rule | None,
    mod: int | None,
) -> Iterator[tuple[int, Array, Array]]:
    """Yield each level in turn, with its points and their counts."""
    dtype = np.int64 if sums_fit_int64(len(rises), mod) else object
    moves = [(np.array(step)[:, None], rise) for step, rise in rises.items()]
    waiting = {0: [(np.array(start, np.int64)[:, None], np.ones(1, dtype))]}
    order = [0]
    while order and (level := heappop(order)) <= last_level:
        points, counts = _kept(*_merged(waiting.pop(level)), bounds_on(level), allowed)
        reduce_in_place(counts, mod)
        if len(counts):
            yield level, points, counts
            for step, rise in moves:
                if level + rise not in waiting:
                    heappush(order, level + rise)
                waiting.setdefault(level + rise, []).append((points + step, counts))


def _merged(arrivals: list[Level]) -> Level:
    """Each point once, with the total of its counts."""
    points, counts = (np.concatenate(parts, axis=-1) for parts in zip(*arrivals))
    order = np.lexsort(points)
    points = points.take(order, axis=1)
    firsts = np.flatnonzero(np.append(True, (points[:, 1:] != points[:, :-1]).any(axis=0)))
    return points.take(firsts, axis=1), np.add.reduceat(counts[order], firsts)


def _kept(points: Array, counts: Array, bounds: Bounds, allowed: Rule | None) -> Level:
    """The points that are within the bounds and are allowed."""
    keep = np.ones(len(counts), dtype=bool)
    for axis, lowest, highest in bounds:
        keep &= (lowest <= points[axis]) & (points[axis] <= highest)
    if allowed is not None:
        asked = zip(*points.compress(keep, axis=1).tolist())
        keep[keep] = [bool(allowed(*point)) for point in asked]
    return points.compress(keep, axis=1), counts[keep]
