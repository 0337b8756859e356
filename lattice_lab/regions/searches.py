"""Searches under any rule: check the arguments, choose a method, and compute."""

from collections.abc import Iterable
from itertools import islice, product
from typing import Any, NamedTuple

from ..grid import AnyPoint, Grid, Point, Rule, Step, Weight, check_grid, neighbours_by
from ..limits import MAX_FILL_STEPS, check_limit, estimates
from ..limits.arguments import (
    any_point,
    brief,
    check_rule,
    check_weight,
    plane_point,
    real_number,
    seeded,
    steps_in,
)
from ..limits.libraries import installed
from ..limits.progress import progress, with_progress
from ..plain import searches as plain
from .search_limits import most_points, too_many_points, within_limits


class FillStep(NamedTuple):
    """The point just explored, and the points that were then waiting their turn."""

    point: AnyPoint
    frontier: tuple[AnyPoint, ...]


def flood_fill(start: AnyPoint, allowed: Rule, *, steps: Iterable[Step] | None = None) -> set[Any]:
    """The points joined to start by a chain of allowed points, each one step from the last.

    >>> sorted(flood_fill((0, 0), lambda x, y: 0 <= x <= 2 and y == 0))
    [(0, 0), (1, 0), (2, 0)]
    >>> sorted(flood_fill((0,), lambda x: abs(x) < 7, steps=[(3,)]))
    [(0,), (3,), (6,)]
    """
    start = any_point("start", start)
    check_rule(allowed, start)
    steps = steps_in(len(start), steps)
    return plain.flood_fill(start, within_limits(allowed, start, steps), neighbours_by(steps))


def fill_steps(start: Point, allowed: Rule, *, order: str = "queue") -> list[FillStep]:
    """A small flood fill, step by step.

    The next point explored is the newest ("stack"), the oldest ("queue") or any one ("set").
    A seeded random choice stands in for the set, so that every run gives the same steps.

    >>> steps = fill_steps((0, 0), lambda x, y: abs(x) <= 1 and y == 0, order="stack")
    >>> steps[0]
    FillStep(point=(0, 0), frontier=((1, 0), (-1, 0)))
    >>> [step.point for step in steps]
    [(0, 0), (-1, 0), (1, 0)]
    """
    if order not in ("stack", "queue", "set"):
        raise ValueError(f'order must be "stack", "queue" or "set", not {brief(order)}')
    start = plane_point("start", start)
    check_rule(allowed, start)
    pick: Any = {"stack": lambda n: n - 1, "queue": lambda n: 0, "set": seeded(0).randrange}[order]
    history = []
    for step in plain.fill_in_turn(start, allowed, neighbours_by(steps_in(2, None)), pick):
        history.append(FillStep(*step))
        seen = len(history) + len(history[-1].frontier)
        check_limit("the points", seen, MAX_FILL_STEPS, "Use flood_fill.")
    return history


def distances(
    start: AnyPoint,
    allowed: Rule,
    *,
    steps: Iterable[Step] | None = None,
    weight: Weight | None = None,
) -> dict[Any, Any]:
    """A dict from each reachable point to its fewest steps from the start, nearest first.

    With a weight, it is the least total cost. weight(before, after) is the cost of that step, 0 or
    more, and `math.inf` closes it. It is asked only about allowed points.

    >>> distances((0, 0), Grid(1, 1, holes=[(1, 0)]).is_free)
    {(0, 0): 0, (0, 1): 1, (1, 1): 2}
    >>> distances((5, 5), Grid(1, 1).is_free)
    {}
    >>> import math
    >>> distances((0, 0), Grid(1, 1).is_free, steps=[(1, 0), (0, 1), (1, 1)], weight=math.dist)
    {(0, 0): 0, (0, 1): 1.0, (1, 0): 1.0, (1, 1): 1.4142135623730951}
    """
    start = any_point("start", start)
    check_rule(allowed, start)
    steps = steps_in(len(start), steps)
    if weight is None:
        return plain.distances(start, within_limits(allowed, start, steps), neighbours_by(steps))
    search = plain.dijkstra(start, allowed, neighbours_by(steps), _checked_costs(weight))
    most = most_points(steps)
    totals = {point: total for point, total, _ in progress(islice(search, most + 1), "points")}
    if len(totals) > most:
        raise too_many_points(most)
    return totals


def _checked_costs(weight: Weight) -> Weight:
    """The weight, with a check on each number that it gives."""
    check_weight(weight)

    def checked(before: AnyPoint, after: AnyPoint) -> Any:
        cost = real_number(given := weight(before, after))
        if cost is None or cost < 0:
            raise ValueError(
                f"weight{brief((before, after))} must be a number from 0 up, with math.inf for a "
                f"closed step, not {brief(given)}"
            )
        return cost

    return checked


def islands(grid: Grid, *, steps: Iterable[Step] | None = None) -> list[set[Point]]:
    """The grid's free points, in sets that are joined by steps taken either way. Largest first.

    >>> [sorted(island) for island in islands(Grid(3, 0, holes=[(1, 0)]))]
    [[(2, 0), (3, 0)], [(0, 0)]]
    >>> islands(Grid(0, 0, holes=[(0, 0)]))
    []
    """
    check_grid(grid)
    steps = steps_in(2, steps)
    steps = sorted({*steps, *((-dx, -dy) for dx, dy in steps)})
    xs, ys = range(grid.width + 1), range(grid.height + 1)
    size, are_short = len(xs) * len(ys), all(abs(part) <= 1 for step in steps for part in step)
    check_limit("the grid's number of points", size, most_points(steps), "Use a smaller grid.")
    found: Any
    if size > estimates.SMALL_SEARCH and are_short and installed("numpy", "scipy"):
        from ..fast.labelled_islands import islands_by_labelling

        found = islands_by_labelling(grid, steps)
    else:
        neighbours = with_progress(neighbours_by(steps), "points")
        found = plain.islands(product(xs, ys), grid.is_free, neighbours)
    return sorted(found, key=len, reverse=True)
