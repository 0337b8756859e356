"""Count the paths across a grid: check the arguments, choose a method, and compute."""

from functools import partial

from ..arithmetic.binomials import binomial
from ..grid import Grid
from ..limits import estimates
from ..limits.libraries import installed
from ..limits.progress import with_progress
from ..plain.binomials import tabulated
from ..plain.first_hole import count_clean_paths
from ..plain.paths import fill_tables
from . import path_limits


def count_paths(grid: Grid, *, downs: int = 0, mod: int | None = None) -> int:
    """The number of paths from the start to the goal, by whichever method should be fastest.

    Parameters
    ----------
    grid : Grid
        A hole on its start or its goal gives 0.
    downs : whole number
        The most steps down that a path may take. Its other steps go right or up.
    mod : whole number from 1 up, optional
        Return the count's remainder on division by mod. The numbers then stay small, so far
        larger grids are in reach. Without it the count is exact.

    Raises
    ------
    TooBigError
        If every method would take more than about a minute or 2 GiB, or the exact count would
        have over 5,000,000 digits. It is raised before any work, and says what to try.

    See Also
    --------
    count_by_table, count_by_first_hole : the same count by one method.
    path_tables : the count from every point.
    count_walks : other steps.

    Examples
    --------
    >>> count_paths(Grid(20, 20))
    137846528820
    >>> count_paths(Grid(3, 2, holes=[(1, 1)]), downs=1, mod=10)
    2
    >>> count_paths(Grid(0, 0)), count_paths(Grid(3, 2, holes=[(0, 0)]))
    (1, 0)
    """
    job = _checked(grid, downs, mod)
    if _ends_are_blocked(grid):
        return 0
    if job.downs <= 1 and (not grid.holes or path_limits.first_hole_is_quicker(job)):
        return count_by_first_hole(grid, downs=job.downs, mod=mod)
    return count_by_table(grid, downs=downs, mod=mod)


def count_by_table(grid: Grid, *, downs: int = 0, mod: int | None = None) -> int:
    """`count_paths`, always by the table. The work grows with the grid's area.

    >>> count_by_table(Grid(2, 2), downs=1)
    36
    """
    job = _checked(grid, downs, mod)
    if job.entries <= estimates.SMALL_TABLE or not installed("numpy"):
        path_limits.check_plain_tables(job)
        return fill_tables(grid, job.downs, job.mod)[job.downs, 0, 0]
    path_limits.check_sweep(job)
    from ..fast.diagonals import sweep_diagonals

    return sweep_diagonals(grid, job.downs, job.mod)


def count_by_first_hole(grid: Grid, *, downs: int = 0, mod: int | None = None) -> int:
    """`count_paths`, always by first hole hit. The work grows with the holes squared.

    >>> count_by_first_hole(Grid(10**6, 1, holes=[(5, 1)]))
    999995
    """
    job = _checked(grid, downs, mod)
    if job.downs > 1:
        raise ValueError(f"downs must be 0 or 1 here, not {downs}; count_paths takes more")
    if _ends_are_blocked(grid):
        return 0
    path_limits.check_first_hole(job)
    with_factorials = path_limits.factorials_are_quicker(job)
    is_small = job.holes <= estimates.FEW_HOLES and not with_factorials
    if is_small or not installed("numpy", "gmpy2"):
        if with_factorials and job.mod is not None:
            choose = tabulated(grid.width + grid.height + 2, job.mod)
        else:
            choose = partial(binomial, mod=job.mod)
        return count_clean_paths(grid, job.downs, job.mod, with_progress(choose, "binomials"))
    from ..fast.first_hole import solve_by_first_hole

    return solve_by_first_hole(grid, job.downs, job.mod, with_factorials)


def _checked(grid: Grid, downs: int, mod: int | None) -> estimates.Job:
    job = path_limits.checked_job(grid, downs, mod)
    return job if grid.height else job._replace(downs=0)  # a single row has no room for a down


def _ends_are_blocked(grid: Grid) -> bool:
    return (0, 0) in grid.holes or grid.goal in grid.holes
