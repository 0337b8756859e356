"""Count by the first hole hit, with all the earlier holes in one array.

List the start, the holes in order and the goal. Give the start the weight 1, and each later
point minus the number of paths that reach it without touching an earlier hole. A weight is
then minus the sum, over earlier points, of weight × open paths from there: one dot product.
There is one set of weights for no down and one for exactly one down. The goal is never a
source, as it spoils no path. The plain twin is `plain.first_hole.count_clean_paths`.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..grid import Grid
from ..limits.progress import progress
from ..plain.binomials import Choose
from .arrays import Array, reduce_in_place
from .binomials import FactorialTables, exact_binomial, product_dtype


def solve_by_first_hole(grid: Grid, downs: int, mod: int | None, choose: Choose | None) -> int:
    """The number of paths with at most 0 or 1 downs, if the start and the goal are free.

    `choose` finds remainders of binomials one by one. None looks them up in tables of factorials.

    >>> solve_by_first_hole(Grid(3, 2, holes=[(1, 1)]), downs=0, mod=100, choose=None)
    4
    """
    xs, ys = np.array([(0, 0), *sorted(grid.holes), grid.goal], dtype=np.int64).T.copy()
    binomials, goal = _binomials(grid, mod, choose), len(xs) - 1
    no_down: Array = np.zeros(len(xs), dtype=product_dtype(mod))
    one_down = no_down.copy()
    no_down[0] = 1

    def arrivals(weights: Array, j: int, down: int) -> Any:
        """The sum of weight × `open_paths` to point j, over the points that have these weights."""
        (near,) = np.nonzero((xs[: len(weights)] <= xs[j]) & (ys[: len(weights)] <= ys[j] + down))
        dx, dy = xs[j] - xs[near], ys[j] - ys[near]
        paths = binomials(dx + dy + 2 * down, dx)
        if down:
            heights = min(ys[j] + 1, grid.height) - np.maximum(ys[near], 1) + 1
            paths = reduce_in_place(paths * reduce_in_place(heights.astype(paths.dtype), mod), mod)
        return reduce_in_place(paths * weights[near], mod).sum()

    for j in progress(range(1, goal + 1), "Counting by first hole"):
        no_down[j] = reduce_in_place(-arrivals(no_down[:j], j, down=0), mod)
    for j in progress(range(1, goal + 1), "Counting with one down") if downs else ():
        spoilt = arrivals(no_down[:goal], j, down=1) + arrivals(one_down[:j], j, down=0)
        one_down[j] = reduce_in_place(-spoilt, mod)
    return int(reduce_in_place(-no_down[goal] - one_down[goal], mod))


def _binomials(grid: Grid, mod: int | None, choose: Choose | None) -> Callable[..., Array]:
    if choose is None and mod is not None:
        return FactorialTables(grid.width + grid.height + 2, mod).binomials
    each = choose if choose and mod else exact_binomial  # which stays a gmpy2 integer, for speed

    def one_by_one(n: Array, k: Array) -> Array:
        pairs = progress(list(zip(n.tolist(), k.tolist())), "Finding binomials")
        return np.fromiter((each(*pair) for pair in pairs), product_dtype(mod), len(n))

    return one_by_one
