"""Searches under any rule: flood fills, distances, islands and cheapest paths.

Each call checks its arguments, chooses a method, and computes. The mathematics is in
`plain.searches`.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, product
from random import Random
from typing import Any

from .grid import RIGHT, UP, AnyPoint, Grid, Point, Rule, Step, Weight, check_grid, neighbours_by
from .limits import MAX_FILL_STEPS, Cost, arguments, check_limit, estimates, installed
from .limits.arguments import any_point, brief, checked_rule, plane_point, steps_in, within_floats
from .limits.progress import progress
from .limits.searches import most_points, too_many_points, within_limits
from .plain import searches as plain


def flood_fill(start: AnyPoint, allowed: Rule, *, steps: Iterable[Step] | None = None) -> set[Any]:
    """The points joined to start by a chain of allowed points, each one step from the last.

    >>> sorted(flood_fill((0, 0), lambda x, y: 0 <= x <= 2 and y == 0))
    [(0, 0), (1, 0), (2, 0)]
    >>> sorted(flood_fill((0,), lambda x: abs(x) < 7, steps=[(3,)]))
    [(0,), (3,), (6,)]
    """
    start = any_point("start", start)
    allowed, steps = checked_rule(allowed, start), steps_in(len(start), steps)
    return plain.flood_fill(start, within_limits(allowed, start, steps), neighbours_by(steps))


@dataclass(frozen=True, repr=False)
class FillStep:
    """The point just explored, and the points that were then waiting their turn.

    To save memory, a step holds an earlier frontier, which it shares, and the changes since.
    """

    point: AnyPoint
    _earlier: tuple[AnyPoint, ...]
    _changes: tuple[tuple[int, tuple[AnyPoint, ...]], ...]  # (the place taken, the points added)

    @property
    def frontier(self) -> tuple[AnyPoint, ...]:
        """The waiting points, oldest first."""
        points = list(self._earlier)
        for place, added in self._changes:
            del points[place]
            points += added
        return tuple(points)

    def __repr__(self) -> str:
        return f"FillStep(point={self.point}, frontier={self.frontier})"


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
    allowed = checked_rule(allowed, start)
    random, place, waiting = Random(0), 0, 0

    def pick(n: int) -> int:
        nonlocal place, waiting
        place, waiting = {"stack": n - 1, "queue": 0, "set": random.randrange(n)}[order], n
        return place

    history: list[FillStep] = []
    neighbours, advice = neighbours_by(steps_in(2, None)), "Use a rule with a nearer boundary."
    for point, frontier in plain.fill_in_turn(start, allowed, neighbours, pick):
        if len(history) % 40 == 0:
            history.append(FillStep(point, frontier, ()))
        else:
            last, change = history[-1], (place, frontier[waiting - 1 :])
            history.append(FillStep(point, last._earlier, (*last._changes, change)))
        seen = len(history) + len(frontier)
        check_limit("the number of points that fill_steps records", seen, MAX_FILL_STEPS, advice)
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
    allowed, steps = checked_rule(allowed, start), steps_in(len(start), steps)
    if weight is None:
        return plain.distances(start, within_limits(allowed, start, steps), neighbours_by(steps))
    wanted = "a number from 0 up, with math.inf for a closed step"
    weight = arguments.checked_weight(weight, lambda cost: cost >= 0, wanted)
    search, most = plain.dijkstra(start, allowed, neighbours_by(steps), weight), most_points(steps)
    found = progress(islice(search, most + 1), "Points reached")
    totals = within_floats("a distance", lambda: {point: total for point, total, _ in found})
    if len(totals) > most:
        raise too_many_points(most)
    return totals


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
        from .fast.searches import islands_by_labelling

        found = islands_by_labelling(grid, steps)
    else:
        points = progress(product(xs, ys), "Points explored")
        found = plain.islands(points, grid.is_free, neighbours_by(steps))
    return sorted(found, key=len, reverse=True)


def cheapest_path(
    costs: Any,
    *,
    steps: Iterable[Step] | None = (RIGHT, UP),
    start: Point | None = None,
    goal: Point | None = None,
) -> tuple[float, list[AnyPoint]]:
    """The least total of costs[x, y] on a way from start to goal, and its points.

    The ends are (0, 0) and the far corner unless they are given, and both are paid for. No cost may
    be negative. `math.inf` is a wall, and so is a masked entry. The steps may go in any direction,
    and None stands for all four. If no path gets across, a ValueError says so.

    >>> cheapest_path([[1, 3, 1], [1, 5, 1], [4, 2, 1]])
    (7, [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)])
    >>> cheapest_path([[1, 3], [2, 5]], steps=None, start=(1, 0), goal=(0, 1))
    (6, [(1, 0), (0, 0), (0, 1)])
    """
    steps, costs = steps_in(2, steps), arguments.cost_matrix(costs)
    corner, points = (len(costs) - 1, len(costs[0]) - 1), len(costs) * len(costs[0])
    start, goal = _end("start", start, (0, 0), corner), _end("goal", goal, corner, corner)
    estimate = Cost(work=points * (3_000 + 400 * len(steps)), memory=400 * points)
    estimate.check("the search", lambda: "Use a smaller matrix.")
    route = None
    if points > estimates.SMALL_SEARCH and installed("numpy", "scipy"):
        from .fast.searches import route_by_graph

        route = route_by_graph(costs, steps, start, goal)  # None if floats cannot be trusted
    total, path = route or _plain_route(costs, steps, start, goal)
    if not path:
        raise ValueError(f"no path leads from {start} to {goal} with the steps {brief(steps)}")
    return total, path


def _plain_route(costs: Any, steps: list[Step], start: Point, goal: Point) -> tuple[Any, list[Any]]:
    """The least total and its points. There are no points if there is no way."""
    cost: dict[AnyPoint, Any] = {
        (x, y): arguments.cost_at(x, y, entry)
        for x, column in enumerate(progress(costs, "Checking costs"))
        for y, entry in enumerate(column)
    }
    came_from: dict[AnyPoint, AnyPoint] = {}

    def is_open(x: int, y: int) -> object:
        return cost.get((x, y), math.inf) < math.inf

    def search() -> dict[Point, Any]:
        neighbours = neighbours_by(steps)
        found = plain.dijkstra(start, is_open, neighbours, lambda _, to: cost[to], cost[start])
        for point, total, before in progress(found, "Points reached"):
            came_from[point] = before
            if point == goal:
                return {goal: total}
        return {}

    totals = within_floats("the total cost", search)
    return (totals[goal], plain.read_back(came_from, goal)) if totals else (math.inf, [])


def _end(name: str, given: Point | None, default: Point, corner: Point) -> Point:
    x, y = default if given is None else plane_point(name, given)
    if not (0 <= x <= corner[0] and 0 <= y <= corner[1]):
        raise ValueError(f"{name} is {brief((x, y))}, but costs runs from (0, 0) to {corner}")
    return x, y
