"""List the paths across a grid, one at a time."""

from collections.abc import Iterator
from functools import partial

from ..fast.search import depth_first
from ..grid import Grid
from ..limits import estimates
from ..plain.paths import next_states, paths_from
from .path_limits import check_listing, checked_job


def all_paths(grid: Grid, *, downs: int = 0) -> Iterator[str]:
    """Yield every path as a word, trying R before U before D at each step.

    >>> list(all_paths(Grid(2, 1)))
    ['RRU', 'RUR', 'URR']
    >>> list(all_paths(Grid(0, 1), downs=1))
    ['U', 'UDU']
    """
    downs = checked_job(grid, downs).downs
    check_listing(grid.width + grid.height)
    if not (grid.is_free(0, 0) and grid.is_free(*grid.goal)):
        return iter([])
    if grid.width + grid.height + 2 * downs <= estimates.SMALL_PATH:
        return paths_from(grid, (0, 0, downs))
    return depth_first((0, 0, downs), partial(next_states, grid), grid.goal)
