"""Whole tables of path counts, filled a column at a time, and the traffic that is read from them.

An entry is the one above it plus what flows in from the right and from a step down. So a
column is a running total of that inflow, taken from the top and restarted below each hole.

With no downs, a point's traffic is the ways to get there times the ways to go on. With downs, that
counts a path once for each visit, so the arrivals that are really returns must be taken off. A path
that returns to a point has only moved up and down in its column, so the returns depend only on how
much free room there is above and below. The plain twins are in `plain.paths`.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

import numpy as np

from ..grid import Grid
from ..limits.progress import progress
from .arrays import Array, reduce_in_place


def fill_by_columns(grid: Grid, downs: int, mod: int | None, dtype: type) -> Array:
    """The array [d, x, y] that `path_tables` returns. With dtype float, it holds the logarithms."""
    add, zero, one = (np.logaddexp, -np.inf, 0) if dtype is float else (np.add, 0, 1)
    from_the_top: Array = np.full((downs + 1, grid.width + 1, grid.height + 1), zero, dtype)
    hole_depths = defaultdict(list)
    for x, y in sorted(grid.holes, reverse=True):
        hole_depths[x].append(grid.height - y)
    at_the_goal = np.full_like(from_the_top[0, 0], zero)
    at_the_goal[0] = one
    inflows = [at_the_goal] * len(from_the_top)
    for x in progress(range(grid.width, -1, -1), "Filling columns"):
        for d, inflow in enumerate(inflows):
            column = from_the_top[d, x]
            if d:
                inflow = inflow.copy()
                add(inflow[:-1], inflows[d - 1][1:], out=inflow[:-1])
            top = 0
            for hole in hole_depths.get(x, ()):
                add.accumulate(inflow[top:hole], out=column[top:hole])
                top = hole + 1
            add.accumulate(inflow[top:], out=column[top:])
            inflows[d] = reduce_in_place(column, mod)
    return from_the_top[:, :, ::-1]


def exact_traffic(grid: Grid, downs: int) -> Array:
    """The array [x, y] that `paths_through` returns."""
    onward = fill_by_columns(grid, downs, None, object)
    so_far = fill_by_columns(_turned_round(grid), downs, None, object)[:, ::-1, ::-1]
    return _first_visits(grid, downs, object, lambda i, j: so_far[i] * onward[j])


def float_traffic(grid: Grid, downs: int) -> Array:
    """Each point's share of the paths. One too small for a float is rounded up, and never to 0."""
    onward = fill_by_columns(grid, downs, None, float)
    total = onward[-1, 0, 0]
    if total == -np.inf:
        return np.zeros(onward.shape[1:])
    so_far = fill_by_columns(_turned_round(grid), downs, None, float)[:, ::-1, ::-1] - total
    shares = _first_visits(grid, downs, float, lambda i, j: np.exp(so_far[i] + onward[j]))
    is_visited = (np.isfinite(so_far) & np.isfinite(onward[::-1])).any(axis=0)
    return np.where(is_visited, shares.clip(np.finfo(float).tiny, 1), 0)


def _turned_round(grid: Grid) -> Grid:
    """Half a turn: paths to a point become paths from it, with the same number of downs."""
    return Grid(*grid.goal, [(grid.width - x, grid.height - y) for x, y in grid.holes])


def _first_visits(grid: Grid, downs: int, dtype: type, join: Callable[[int, int], Array]) -> Array:
    """Combine join(i, j), the ways to arrive with at most i downs and leave with at most j.

    Write counts by downs used as power series in z. If L(z) counts the loops that come back to
    a point for the first time, then arrivals × (1 - L) counts first arrivals. One more factor
    of (1 - z) is needed because both tables count "at most" and only one of them should.
    """
    above, below = _room(grid, downs)
    sizes = range(downs + 1)  # loops[room, d] has d downs, and leaves on a side with that much room
    loops: Array = np.array([[_walks(0, 2 * d - 2, room) for d in sizes] for room in sizes], dtype)
    total: Array = np.zeros(above.shape, dtype=dtype)
    previous: Array | int = 0
    for power in progress(range(downs + 1), "Adding up traffic"):
        first_arrivals = int(power == 0) - loops[above, power] - loops[below, power]
        left = downs - power
        total += (first_arrivals - previous) * sum(join(i, left - i) for i in range(left + 1))
        previous = first_arrivals
    return total


def _room(grid: Grid, most: int) -> tuple[Array, Array]:
    """How many free points lie directly above and below each point, counting up to `most`."""
    free = np.ones((grid.width + 1, grid.height + 1), dtype=bool)
    for hole in grid.holes:
        free[hole] = False
    above, below = np.zeros((2, *free.shape), dtype=int)
    for _ in range(most):
        above[:, :-1] = free[:, 1:] * (above[:, 1:] + 1)
        below[:, 1:] = free[:, :-1] * (below[:, :-1] + 1)
    return above, below


@cache
def _walks(level: int, steps: int, room: int) -> int:
    """The up-and-down walks from this level to level 0 that stay on levels 0 to room - 1."""
    if not 0 <= level < min(room, steps + 1):
        return 0
    return 1 if steps == 0 else sum(_walks(level + dy, steps - 1, room) for dy in (1, -1))
