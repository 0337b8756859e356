"""Count, list and sample the paths across a grid.

Each call checks its arguments and its cost, chooses a method, and computes. The mathematics is in
`plain.paths` and `plain.first_hole`.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from .binomials import binomial, most_binomial_work
from .fast.arrays import Array
from .fast.listing import depth_first
from .grid import Grid, check_grid
from .limits import MAX_LISTED_POINTS, check_limit, estimates, installed
from .limits import paths as costs
from .limits.arguments import modulus, number_of_downs, seeded, whole_number
from .limits.progress import progress
from .plain import paths as plain
from .plain.binomials import Choose, tabulated
from .plain.first_hole import count_clean_paths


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
    job = _job(grid, downs, mod)
    if _ends_are_blocked(grid):
        return 0
    if job.downs <= 1 and not grid.holes:
        return count_by_first_hole(grid, downs=job.downs, mod=mod)  # which is then the formula
    costs.check("this count", costs.any_count, job)
    if job.entries <= estimates.SMALL_TABLE or costs.any_count(job) == costs.table_count(job):
        return count_by_table(grid, downs=job.downs, mod=mod)
    return count_by_first_hole(grid, downs=job.downs, mod=mod)


def count_by_table(grid: Grid, *, downs: int = 0, mod: int | None = None) -> int:
    """`count_paths`, always by the table. The work grows with the grid's area.

    >>> count_by_table(Grid(2, 2), downs=1)
    36
    """
    job = _job(grid, downs, mod)
    costs.check("counting with the table", costs.table_count, job)
    if job.entries <= estimates.SMALL_TABLE or not installed("numpy"):
        return plain.fill_tables(grid, job.downs, job.mod)[job.downs, 0, 0]
    from .fast.diagonals import sweep_diagonals

    return sweep_diagonals(grid, job.downs, job.mod)


def count_by_first_hole(grid: Grid, *, downs: int = 0, mod: int | None = None) -> int:
    """`count_paths`, always by first hole hit. The work grows with the holes squared.

    >>> count_by_first_hole(Grid(10**6, 1, holes=[(5, 1)]))
    999995
    """
    job = _job(grid, downs, mod)
    if job.downs > 1:
        raise ValueError(f"downs must be 0 or 1 here, not {downs}; count_paths takes more")
    if _ends_are_blocked(grid):
        return 0
    if grid.holes or mod is None:  # otherwise it is a binomial or two, which check their own cost
        costs.check("this count", costs.first_hole, job)
    choose: Choose = partial(binomial, mod=job.mod)
    with_factorials = costs.work_with_factorials(job) < costs.work_one_by_one(job)
    is_large = job.holes > estimates.FEW_HOLES or costs.work_one_by_one(job) > estimates.SMALL_WORK
    if (with_factorials or is_large) and installed("numpy", "gmpy2"):
        from .fast.first_hole import solve_by_first_hole

        return solve_by_first_hole(grid, job.downs, job.mod, None if with_factorials else choose)
    if with_factorials and job.mod:
        choose = tabulated(grid.width + grid.height + 2, job.mod)
    return count_clean_paths(grid, job.downs, job.mod, choose)


def path_tables(grid: Grid, *, downs: int = 0, mod: int | None = None) -> Array:
    """An array whose entry [d, x, y] counts the paths from (x, y) to the goal with at most d downs.

    The entries are Python integers, or int64 when a modulus keeps them small.

    >>> no_down, one_down = path_tables(Grid(2, 1), downs=1)
    >>> no_down.tolist()
    [[3, 1], [2, 1], [1, 1]]
    >>> one_down[0, 0]
    13
    """
    import numpy as np

    from .fast.tables import fill_by_columns

    job = _job(grid, downs, mod)
    costs.check("the tables", costs.tables, job)
    dtype = np.int64 if job.columns_fit_int64 else object
    if job.entries > estimates.SMALL_TABLE:
        return fill_by_columns(grid, job.downs, job.mod, dtype)
    tables = plain.fill_tables(grid, job.downs, job.mod)
    shape = job.downs + 1, job.width + 1, job.height + 1
    return np.array([tables[d, x, y] for d, x, y in np.ndindex(shape)], dtype).reshape(shape)


def all_paths(grid: Grid, *, downs: int = 0) -> Iterator[str]:
    """Yield every path as a word, trying R before U before D at each step.

    >>> list(all_paths(Grid(2, 1)))
    ['RRU', 'RUR', 'URR']
    >>> list(all_paths(Grid(0, 1), downs=1))
    ['U', 'UDU']
    """
    job, advice = _job(grid, downs), "Use a smaller grid."
    check_limit("a path's number of steps", grid.width + grid.height, MAX_LISTED_POINTS, advice)
    if _ends_are_blocked(grid):
        return iter([])
    if job.longest_path <= estimates.SMALL_PATH:
        return plain.paths_from(grid, (0, 0, job.downs))
    check = partial(check_limit, "the number of dead ends", limit=MAX_LISTED_POINTS, advice=advice)
    return depth_first(grid, job.downs, check)


def sample_paths(grid: Grid, n: int, *, downs: int = 0, seed: int | str) -> list[str]:
    """n independent paths, as words. Only whole numbers are used, so nothing is rounded.

    >>> sample_paths(Grid(3, 2), 2, seed=1)
    ['RRUUR', 'UURRR']
    """
    job, generator = _job(grid, downs)._replace(samples=whole_number("n", n, least=0)), seeded(seed)
    costs.check("drawing these paths", costs.sampling, job, takes_mod=False)
    is_large = job.entries > estimates.SMALL_TABLE and installed("numpy")
    tables: Any = path_tables(grid, downs=downs) if is_large else plain.fill_tables(grid, job.downs)
    total = tables[job.downs, 0, 0]
    if n and not total:
        raise ValueError("this grid has no paths to choose from")
    ranks = (generator.randrange(total) for _ in progress(range(n), "Drawing paths"))
    return [plain.path_at(rank, grid, job.downs, tables) for rank in ranks]


def paths_through(grid: Grid, *, downs: int = 0) -> Array:
    """An array whose entry [x, y] is the exact number of paths that visit (x, y).

    >>> paths_through(Grid(2, 1)).tolist()
    [[3, 1], [2, 2], [1, 3]]
    """
    import numpy as np

    from .fast.tables import exact_traffic

    job = _job(grid, downs)
    costs.check("the traffic", costs.traffic, job, takes_mod=False)
    if job.entries <= estimates.SMALL_TRAFFIC:
        return np.array(plain.traffic(grid, job.downs), dtype=object)
    return exact_traffic(grid, job.downs)


def log_path_tables(grid: Grid, downs: int) -> Array:
    """The natural logarithms of `path_tables`, as floats, with -inf for 0. For pictures.

    >>> import numpy as np
    >>> round(float(np.exp(log_path_tables(Grid(2, 1), downs=1)[1, 0, 0])))
    13
    """
    from .fast.tables import fill_by_columns

    job = _job(grid, downs)
    costs.check("the tables", partial(costs.tables, bytes_each=16), job, takes_mod=False)
    return fill_by_columns(grid, job.downs, None, float)


def traffic_shares(grid: Grid, downs: int) -> Array:
    """`paths_through` as floats from 0 to 1, with 0 only where no path goes. For pictures.

    >>> traffic_shares(Grid(1, 1), downs=0).round(2).tolist()
    [[1.0, 0.5], [0.5, 1.0]]
    """
    from .fast.tables import float_traffic

    job = _job(grid, downs)
    costs.check("the traffic", partial(costs.traffic, exact=False), job, takes_mod=False)
    return float_traffic(grid, job.downs)


def _job(grid: Grid, downs: int, mod: int | None = None) -> costs.Job:
    """Check the arguments, and return their sizes."""
    check_grid(grid)
    downs, mod = number_of_downs(downs), modulus(mod)
    return costs.Job(grid.width, grid.height, len(grid.holes), downs, mod, most_binomial_work)


def _ends_are_blocked(grid: Grid) -> bool:
    return (0, 0) in grid.holes or grid.goal in grid.holes
