"""The cheapest path across a matrix of costs: check the arguments, choose a method, and compute."""

import math
from collections.abc import Iterable
from typing import Any

from ..grid import RIGHT, UP, AnyPoint, Point, Step, neighbours_by
from ..limits import check_memory, check_work, estimates
from ..limits.arguments import brief, plane_point, steps_in
from ..limits.libraries import installed
from ..limits.progress import progress
from ..plain.searches import dijkstra, read_back
from .cost_matrix import Route, checked_matrix, cost_at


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
    steps, costs = steps_in(2, steps), checked_matrix(costs)
    corner, points = (len(costs) - 1, len(costs[0]) - 1), len(costs) * len(costs[0])
    start, goal = _end("start", start, (0, 0), corner), _end("goal", goal, corner, corner)
    check_memory("the search", estimates.cheapest_path_bytes(points), "Use a smaller matrix.")
    work = estimates.cheapest_path_work(points, len(steps))
    check_work("the search", work, "Use a smaller matrix.")
    route = None
    if points > estimates.SMALL_SEARCH and installed("numpy", "scipy"):
        from ..fast.cost_graph import route_by_graph

        route = route_by_graph(costs, steps, start, goal)  # None if floats cannot be trusted
    total, path = route or _plain_route(costs, steps, start, goal)
    if not path:
        raise ValueError(f"no path leads from {start} to {goal} with the steps {brief(steps)}")
    return total, path


def _plain_route(costs: Any, steps: list[Step], start: Point, goal: Point) -> Route:
    cost: dict[AnyPoint, Any] = {
        (x, y): cost_at(x, y, entry)
        for x, column in enumerate(progress(costs, "columns"))
        for y, entry in enumerate(column)
    }

    def is_open(x: int, y: int) -> object:
        return cost.get((x, y), math.inf) < math.inf

    came_from = {}
    search = dijkstra(start, is_open, neighbours_by(steps), lambda _, to: cost[to], cost[start])
    for point, total, before in progress(search, "points"):
        came_from[point] = before
        if point == goal:
            return total, read_back(came_from, goal)
    return math.inf, []


def _end(name: str, given: Point | None, default: Point, corner: Point) -> Point:
    x, y = default if given is None else plane_point(name, given)
    if not (0 <= x <= corner[0] and 0 <= y <= corner[1]):
        raise ValueError(f"{name} is {brief((x, y))}, but costs runs from (0, 0) to {corner}")
    return x, y
