"""The table for any steps, in any dimension.

walk    Any sequence of steps. It may come back to a point.
weight  weight(before, after) is the number of ways to make a step, or its chance; 0 closes it.
        A walk counts for the product of its steps' weights.
level   A count must be complete before it is passed on, so the points are taken in levels. A level
        is the number of steps made, or the distance along a direction in which all make headway.
rise    How many levels a step goes up: at least one.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from operator import add
from typing import Any

from ..grid import AnyPoint, Step, Weight

Counts = dict[AnyPoint, Any]


def levels(
    start: AnyPoint,
    rises: dict[Step, int],
    allowed_on: Callable[[int, AnyPoint], object],
    weight: Weight | None = None,
    mod: int | None = None,
) -> Iterator[tuple[int, Counts]]:
    """Yield each level in turn, with the number of walks that end at each of its points.

    >>> list(levels((0,), {(1,): 1, (-1,): 1}, lambda level, point: level <= 2))
    [(0, {(0,): 1}), (1, {(1,): 1, (-1,): 1}), (2, {(2,): 1, (0,): 2, (-2,): 1})]
    """
    waiting: dict[int, Counts] = {0: {start: 1}} if allowed_on(0, start) else {}
    order = list(waiting)  # a heap, which gives up the lowest level first
    while order:
        level = heappop(order)
        counts = waiting.pop(level)
        for point in counts if mod else ():
            counts[point] %= mod
        yield level, counts
        for step, rise in rises.items():
            later = waiting.get(level + rise, {})
            for point, count in counts.items():
                there = tuple(map(add, point, step))
                if there in later or allowed_on(level + rise, there):
                    if ways := 1 if weight is None else weight(point, there):
                        later[there] = later.get(there, 0) + count * ways
            if later and level + rise not in waiting:
                waiting[level + rise] = later
                heappush(order, level + rise)
