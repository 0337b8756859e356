"""Count by the first hole hit, a block of holes at a time.

List the start, the holes in order and the goal. Give the start the weight 1, and each later
point minus the number of paths that reach it without touching an earlier hole. A weight is
then minus the sum, over earlier points, of weight × open paths from there: one dot product.
There is one set of weights for no down and one for exactly one down. The goal is never a
source, as it spoils no path. The plain twin is `plain.first_hole.count_clean_paths`.
"""

from collections.abc import Callable

import numpy as np

from ..grid import Grid
from ..limits.estimates import INT64_MAX
from ..limits.progress import progress
from ..plain.binomials import Choose
from .arrays import Array, reduce_in_place
from .binomials import FactorialTables, exact_binomial, product_dtype

_BLOCK = 32

Binomials = Callable[[Array, Array], Array]


def solve_by_first_hole(grid: Grid, downs: int, mod: int | None, choose: Choose | None) -> int:
    """The number of paths with at most 0 or 1 downs, if the start and the goal are free.

    `choose` finds remainders of binomials one by one. None looks them up in tables of factorials.

    >>> solve_by_first_hole(Grid(3, 2, holes=[(1, 1)]), downs=0, mod=100, choose=None)
    4
    """
    points = np.array([(0, 0), *sorted(grid.holes), grid.goal], dtype=np.int64)
    binomials = _binomials(grid, mod, choose)
    no_down: Array = np.zeros(len(points), dtype=product_dtype(mod))
    one_down = no_down.copy()
    no_down[0] = 1
    for low in progress(range(1, len(points), _BLOCK), "Counting by first hole"):
        # A down can come from the next hole in the list, so no_down runs one point ahead.
        high = low + _BLOCK
        sources = points[:-1][: high + 1]
        level = _open_paths(sources, points[low : high + 1], 0, grid.height, binomials, mod)
        for j, row in enumerate(level, start=low):
            no_down[j] = _minus_dot(row[:j], no_down[:j], mod)
        if downs:
            with_down = _open_paths(sources, points[low:high], 1, grid.height, binomials, mod)
            for j, (level_row, down_row) in enumerate(zip(level, with_down), start=low):
                weight = _minus_dot(down_row, no_down[: len(sources)], mod)
                weight += _minus_dot(level_row[:j], one_down[:j], mod)
                one_down[j] = weight if mod is None else weight % mod
    total = -int(no_down[-1]) - int(one_down[-1])
    return total if mod is None else total % mod


def _binomials(grid: Grid, mod: int | None, choose: Choose | None) -> Binomials:
    if choose is None and mod is not None:
        return FactorialTables(grid.width + grid.height + 2, mod).binomials
    each = choose if choose and mod else exact_binomial  # which stays a gmpy2 integer, for speed

    def one_by_one(n: Array, k: Array) -> Array:
        pairs = progress(list(zip(n.tolist(), k.tolist())), "Finding binomials")
        return np.fromiter((each(*pair) for pair in pairs), product_dtype(mod), len(n))

    return one_by_one


def _open_paths(
    sources: Array, targets: Array, downs: int, height: int, binomials: Binomials, mod: int | None
) -> Array:
    """`open_paths` for every pair, as a matrix [target, source]."""
    (x1, y1), (x2, y2) = sources.T.copy(), targets.T
    can_meet = (x1 <= x2[:, None]) & (y1 <= y2[:, None] + downs)
    pairs = np.flatnonzero(can_meet)
    to = pairs // len(sources)
    origin = pairs - to * len(sources)
    dx, dy = x2[to] - x1[origin], y2[to] - y1[origin]
    counts = binomials(dx + dy + 2 * downs, dx)
    if downs:
        heights = np.minimum(y2[to] + 1, height) - np.maximum(y1[origin], 1) + 1
        heights = heights.astype(counts.dtype)
        counts = reduce_in_place(counts * (heights % mod), mod) if mod else counts * heights
    matrix = np.zeros(can_meet.size, dtype=counts.dtype)
    matrix[pairs] = counts
    return matrix.reshape(can_meet.shape)


def _minus_dot(row: Array, weights: Array, mod: int | None) -> int:
    if mod is None:
        return -row.dot(weights)  # type: ignore[no-any-return]  # a gmpy2 integer, kept for speed
    if row.dtype == object or mod * mod * len(row) <= INT64_MAX:
        return -int(row.dot(weights)) % mod
    return -int((row * weights % mod).sum()) % mod
