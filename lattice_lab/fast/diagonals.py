"""Count with the table while keeping only two diagonals of it.

After t steps, d of them downs, a path in column x is at height t - x - 2d. So one array
[d, x] holds every count at time t, and one step is two whole-array additions: a path
arrives from column x - 1 (right), from column x (up) or from layer d - 1 (down). Entries that
land on a hole, or just off the top or the bottom, are then set to 0.

After s more steps, an entry is a sum of old ones, at most one for each word of s letters. So
remainders are taken only when one more step could overflow an int64. The plain twin is
`plain.paths.fill_tables`.
"""

from collections import defaultdict

import numpy as np

from ..grid import Grid
from ..limits.estimates import INT64_MAX, sums_fit_int64
from ..limits.progress import progress
from .arrays import Array, reduce_in_place


def sweep_diagonals(grid: Grid, downs: int, mod: int | None) -> int:
    """The number of paths with at most this many downs.

    >>> sweep_diagonals(Grid(2, 2), downs=1, mod=None)
    36
    """
    width, height = grid.goal
    # Column x is stored at x + 1, so that column 0 has a zero on its left. Even times use
    # counts[0] and odd times counts[1].
    counts = np.zeros((2, downs + 1, width + 2), np.int64 if sums_fit_int64(3, mod) else object)
    counts[0, 0, 1] = int(grid.is_free(0, 0))
    layers = [[(2 * d, layer) for d, layer in enumerate(half)] for half in counts]
    holes_on = defaultdict(list)  # for each diagonal, the columns of its holes
    for x, y in grid.holes:
        holes_on[x + y].append(x)
    total = int(counts[0, 0, 1]) if grid.goal == (0, 0) else 0
    goal = width + height  # its diagonal
    last, add, run = goal + 2 * downs, np.add, 16  # a run is the steps between remainders
    if mod and sums_fit_int64(3, mod):
        run = next(s for s in range(63, 0, -1) if mod * (3 if downs else 2) ** s <= INT64_MAX)
    for first in progress(range(1, last + 1, run), "Sweeping diagonals"):
        # Left of low, both arrays are already 0; right of high, they are still 0.
        low, high = max(1, first - height - 2 * downs - 1), min(width + 2, first + run + 1)
        additions = [_additions(counts[1 - now], counts[now], low, high) for now in (0, 1)]
        for t in range(first, min(first + run, last + 1)):
            for one, other, out in additions[t & 1]:
                add(one, other, out)
            for lag, layer in layers[t & 1]:
                diagonal = t - lag
                if height < diagonal <= goal + 1:
                    layer[diagonal - height] = 0
                if lag and -1 <= diagonal < width:
                    layer[diagonal + 2] = 0
                if diagonal in holes_on:
                    for x in holes_on[diagonal]:
                        layer[x + 1] = 0
                if diagonal == goal:
                    total += int(layer[-1])
        reduce_in_place(counts[t & 1, :, low:high], mod)
    return total if mod is None else total % mod


def _additions(old: Array, new: Array, low: int, high: int) -> list[tuple[Array, Array, Array]]:
    """The additions that make one step, as (operand, operand, result), sliced once per run."""
    additions = []
    for d in range(len(old)):
        result = new[d, low:high]
        additions.append((old[d, low:high], old[d, low - 1 : high - 1], result))
        if d:
            additions.append((result, old[d - 1, low:high], result))
    return additions
