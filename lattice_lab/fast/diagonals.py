"""Count with the table while keeping only two diagonals of it.

After t steps, d of them downs, a path in column x is at height t - x - 2d. So one array
[d, x] holds every count at time t, and one step is two whole-array additions: a path
arrives from column x - 1 (right), from column x (up) or from layer d - 1 (down). Entries that
land on a hole, or just off the top or the bottom, are then set to 0.

After s more steps, an entry is a sum of old ones, at most one for each word of s letters. So
remainders are taken only when one more step could overflow an int64. The plain twin is
`plain.paths.fill_tables`.
"""

import math
from collections import defaultdict
from functools import lru_cache
from typing import Any

import numpy as np

from ..grid import Grid
from ..limits.estimates import INT64_MAX, sums_fit_int64
from ..limits.progress import progress
from .arrays import Array, reduce_in_place

_STEPS_PER_RUN_OF_PYTHON_INTS = 16
_ZEROS_WORTH_A_CALL = 1_200  # NumPy adds about this many in the time that it takes to start

Additions = list[tuple[Array, Array, Array]]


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
    layers = [[(2 * d, _entries(layer)) for d, layer in enumerate(half)] for half in counts]
    holes_on = _holes_by_diagonal(grid)
    total = int(counts[0, 0, 1]) if grid.goal == (0, 0) else 0
    goal = width + height  # its diagonal
    last, run, add = goal + 2 * downs, _steps_between_remainders(downs, mod), np.add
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
                if lag:
                    layer[0] = 0  # in case the layer before has spilled into it
                    if -1 <= diagonal < width:
                        layer[diagonal + 2] = 0
                if diagonal in holes_on:
                    for x in holes_on[diagonal]:
                        layer[x + 1] = 0
                if diagonal == goal:
                    total += int(layer[-1])
        if mod is not None:
            reduce_in_place(counts[t & 1, :, low:high], mod)
    return total if mod is None else total % mod


def _entries(layer: Array) -> Any:
    """Single entries are quicker to write through a memoryview, which only int64 allows."""
    return layer if layer.dtype == object else layer.data


def _holes_by_diagonal(grid: Grid) -> dict[int, list[int]]:
    columns = defaultdict(list)
    for x, y in grid.holes:
        columns[x + y].append(x)
    return columns


def _steps_between_remainders(downs: int, mod: int | None) -> int:
    if mod is None or not sums_fit_int64(3, mod):
        return _STEPS_PER_RUN_OF_PYTHON_INTS
    return next(s for s in range(63, 0, -1) if mod * _words(s, min(s, downs)) <= INT64_MAX)


@lru_cache(maxsize=256)
def _words(length: int, downs: int) -> int:
    """The words of R, U and at most this many Ds."""
    return sum(math.comb(length, d) << (length - d) for d in range(downs + 1))


def _additions(old: Array, new: Array, low: int, high: int) -> Additions:
    """The additions that make one step, as (operand, operand, result), sliced once per run."""
    stride = old.shape[1]
    if old.dtype != object and stride - (high - low) <= _ZEROS_WORTH_A_CALL:
        return _additions_end_to_end(
            old.ravel(), new.ravel(), low, old.size - stride + high, stride
        )
    additions = []
    for d in range(len(old)):
        result = new[d, low:high]
        additions.append((old[d, low:high], old[d, low - 1 : high - 1], result))
        if d:
            additions.append((result, old[d - 1, low:high], result))
    return additions


def _additions_end_to_end(old: Array, new: Array, low: int, high: int, stride: int) -> Additions:
    """The same in two calls, which treat the layers as one row, zeros between them included."""
    lower_layers, upper_layers = old[low : high - stride], new[low + stride : high]
    right_and_up = old[low:high], old[low - 1 : high - 1], new[low:high]
    down = upper_layers, lower_layers, upper_layers
    return [right_and_up, down] if high > stride else [right_and_up]
