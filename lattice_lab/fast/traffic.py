"""How many paths pass through each point. Tuned.

With no downs, it is the ways to get there times the ways to go on. With downs, that product
counts a path once for each visit, so the arrivals that are really returns must be taken off.
A path that returns to a point has only moved up and down in its column, so the returns depend
only on how much free room there is above and below. The plain twin is `plain.paths.traffic`.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from ..grid import Grid
from ..limits.progress import progress
from ..paths.path_limits import check_traffic, checked_job
from .arrays import Array
from .tables import fill_by_columns, log_path_tables


def exact_traffic(grid: Grid, downs: int) -> Array:
    """The array [x, y] that `paths_through` returns."""
    onward = fill_by_columns(grid, downs, None, object)
    so_far = fill_by_columns(_turned_round(grid), downs, None, object)[:, ::-1, ::-1]
    return _first_visits(grid, downs, object, lambda i, j: so_far[i] * onward[j])


def traffic_shares(grid: Grid, downs: int) -> Array:
    """`paths_through` as float fractions of all the paths, in far less memory. For pictures.

    >>> traffic_shares(Grid(1, 1), downs=0).round(2).tolist()
    [[1.0, 0.5], [0.5, 1.0]]
    """
    check_traffic(checked_job(grid, downs), exact=False)
    onward = log_path_tables(grid, downs)
    total = onward[-1, 0, 0]
    if total == -np.inf:
        return np.zeros(onward.shape[1:])
    so_far = log_path_tables(_turned_round(grid), downs)[:, ::-1, ::-1] - total
    shares = _first_visits(grid, downs, float, lambda i, j: np.exp(so_far[i] + onward[j]))
    return shares.clip(0, 1)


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
    loops: Array = np.array([_loops(room, downs) for room in range(downs + 1)], dtype=dtype)
    total: Array = np.zeros(above.shape, dtype=dtype)
    previous: Array | int = 0
    for power in progress(range(downs + 1), "traffic"):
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


def _loops(room: int, downs: int) -> list[int]:
    """Entry d counts the loops with d downs that leave on a side with this much room."""
    return [_walks(0, 2 * d - 2, room) if d and room else 0 for d in range(downs + 1)]


@cache
def _walks(level: int, steps: int, room: int) -> int:
    """The up-and-down walks from this level to level 0 that stay on levels 0 to room - 1."""
    if not 0 <= level < min(room, steps + 1):
        return 0
    return 1 if steps == 0 else sum(_walks(level + dy, steps - 1, room) for dy in (1, -1))
