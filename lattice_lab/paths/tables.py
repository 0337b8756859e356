"""Whole tables of path counts, and what is read from them: random paths, and traffic."""

from typing import Any

from ..fast.arrays import Array
from ..grid import Grid
from ..limits import check_work, estimates, use_one_of
from ..limits.arguments import seeded, whole_number
from ..limits.libraries import installed
from ..limits.progress import progress
from ..plain import paths as plain
from .path_limits import check_plain_tables, check_tables, check_traffic, checked_job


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

    job = checked_job(grid, downs, mod)
    narrow = estimates.sums_fit_int64(2 * (job.height + 1), job.mod)  # a column's total fits
    dtype = np.int64 if narrow else object
    if job.entries <= estimates.SMALL_TABLE:
        tables = plain.fill_tables(grid, job.downs, job.mod)
        shape = job.downs + 1, job.width + 1, job.height + 1
        return np.array([tables[d, x, y] for d, x, y in np.ndindex(shape)], dtype).reshape(shape)
    check_tables(job, 8 if narrow else estimates.entry_bytes(job), takes_mod=True)
    from ..fast.tables import fill_by_columns

    return fill_by_columns(grid, job.downs, job.mod, dtype)


def sample_paths(grid: Grid, n: int, *, downs: int = 0, seed: int | str) -> list[str]:
    """n independent paths, as words. Only whole numbers are used, so nothing is rounded.

    >>> sample_paths(Grid(3, 2), 2, seed=1)
    ['RRUUR', 'UURRR']
    """
    job, n, generator = checked_job(grid, downs), whole_number("n", n, least=0), seeded(seed)
    advice = use_one_of({"a smaller n": n > 1, "a smaller grid": True})
    check_work("drawing n paths this long", estimates.sampling_work(job, n), advice)
    tables: Any
    if job.entries <= estimates.SMALL_TABLE or not installed("numpy"):
        check_plain_tables(job)
        tables = plain.fill_tables(grid, job.downs)
    else:
        check_tables(job, estimates.entry_bytes(job), takes_mod=False)
        tables = path_tables(grid, downs=downs)
    total = tables[job.downs, 0, 0]
    if n and not total:
        raise ValueError("this grid has no paths to choose from")
    ranks = (generator.randrange(total) for _ in progress(range(n), "drawing paths"))
    return [plain.path_at(rank, grid, job.downs, tables) for rank in ranks]


def paths_through(grid: Grid, *, downs: int = 0) -> Array:
    """An array whose entry [x, y] is the exact number of paths that visit (x, y).

    >>> paths_through(Grid(2, 1)).tolist()
    [[3, 1], [2, 2], [1, 3]]
    """
    import numpy as np

    job = checked_job(grid, downs)
    if job.entries <= estimates.SMALL_TRAFFIC:
        return np.array(plain.traffic(grid, job.downs), dtype=object)
    check_traffic(job, exact=True)
    from ..fast.traffic import exact_traffic

    return exact_traffic(grid, job.downs)
