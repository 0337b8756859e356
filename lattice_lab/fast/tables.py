"""Whole tables of path counts, filled a column at a time.

An entry is the one above it plus what flows in from the right and from a step down. So a
column is a running total of that inflow, taken from the top and restarted below each hole.
The plain twin is `plain.paths.fill_tables`.
"""

from collections import defaultdict

import numpy as np

from ..arithmetic.residues import reduce_in_place
from ..grid import Grid
from ..limits.progress import progress
from ..paths.path_limits import check_tables, checked_job
from .arrays import Array


def fill_by_columns(grid: Grid, downs: int, mod: int | None, dtype: type) -> Array:
    """The array [d, x, y] that `path_tables` returns."""
    return _fill(np.zeros(_shape(grid, downs), dtype), grid, np.add, zero=0, one=1, mod=mod)


def log_path_tables(grid: Grid, downs: int) -> Array:
    """The natural logarithms of `path_tables`, as floats, with -inf for 0. For pictures.

    >>> round(float(np.exp(log_path_tables(Grid(2, 1), downs=1)[1, 0, 0])))
    13
    """
    check_tables(checked_job(grid, downs), 16, takes_mod=False)
    tables = np.full(_shape(grid, downs), -np.inf)
    return _fill(tables, grid, np.logaddexp, zero=-np.inf, one=0.0, mod=None)


def _shape(grid: Grid, downs: int) -> tuple[int, int, int]:
    return downs + 1, grid.width + 1, grid.height + 1


def _fill(
    from_the_top: Array, grid: Grid, add: np.ufunc, zero: float, one: float, mod: int | None
) -> Array:
    """Fill tables that store each column top first, and return them the right way up."""
    hole_depths = defaultdict(list)
    for x, y in sorted(grid.holes, reverse=True):
        hole_depths[x].append(grid.height - y)
    at_the_goal = np.full_like(from_the_top[0, 0], zero)
    at_the_goal[0] = one
    inflows = [at_the_goal] * len(from_the_top)
    for x in progress(range(grid.width, -1, -1), "filling columns"):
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
            inflows[d] = column if mod is None else reduce_in_place(column, mod)
    return from_the_top[:, :, ::-1]
