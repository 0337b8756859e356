"""Find the region round any start, by labelling a window that grows until the region fits. Tuned.

The plain twin is `plain.searches.flood_fill`.
"""

from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..grid import Grid, Point
from ..limits import MAX_WINDOW_POINTS, check_limit, check_memory, use_one_of
from ..limits.estimates import window_bytes
from ..limits.progress import progress
from ..regions.digits import digit_sum
from ..regions.region import Region

Ranges = tuple[range, range]


def region_by_labelling(limit: int, base: int, start: Point, within: Grid | None) -> Region:
    """The region round a start that is allowed.

    >>> region_by_labelling(1, 10, (10, 0), None)
    Region(origin=(10, 0), count=1)
    """
    window = _grown((range(start[0], start[0] + 1), range(start[1], start[1] + 1)), within)
    rounds = progress(count(), "widening the search")
    while True:
        next(rounds)
        _check_size(window, within)
        region = _component(allowed_mask(window, limit, base, within), window, start)
        (x, y), (columns, rows) = region.origin, region.mask.shape
        found = range(x, x + columns), range(y, y + rows)
        if all(map(_has_margin, found, window, _bounds(within))):
            return region
        window = _grown(found, within)


def allowed_mask(
    window: Ranges, limit: int, base: int, within: Grid | None = None
) -> NDArray[np.bool_]:
    """Which points of a window are allowed, as an array [x, y]."""
    xs, ys = window
    across, up = digit_sums(xs, base), digit_sums(ys, base)
    if object in (across.dtype, up.dtype):
        across, up = across.astype(object), up.astype(object)
    mask: NDArray[np.bool_] = across[:, None] <= min(limit, int(across.max() + up.max())) - up
    for x, y in within.holes if within else ():
        if x in xs and y in ys:
            mask[x - xs.start, y - ys.start] = False
    return mask


def digit_sums(numbers: range, base: int) -> NDArray[Any]:
    """The digit sum of each number in a range.

    >>> digit_sums(range(-11, -8), 10).tolist()
    [2, 1, 9]
    """
    if max(abs(numbers.start), abs(numbers.stop), base) >= 2**60:
        sums = [digit_sum(n, base=base) for n in numbers]
        return np.array(sums, dtype=int if max(sums) < 2**60 else object)
    left = abs(np.arange(numbers.start, numbers.stop))
    total = np.zeros_like(left)
    while left.any():
        left, digit = np.divmod(left, base)
        total += digit
    return total


def _check_size(window: Ranges, within: Grid | None) -> None:
    columns, rows = map(len, window)
    advice = use_one_of(
        {"a smaller limit": True, "a grid to stay within": not within, "a smaller grid": within}
    )
    check_limit("the points in the window", columns * rows, MAX_WINDOW_POINTS, advice)
    check_memory("the window", window_bytes(columns, rows), advice)


def _component(allowed: NDArray[np.bool_], window: Ranges, start: Point) -> Region:
    from scipy import ndimage  # slow to import, and the region round the origin does without

    xs, ys = window
    labels, _ = ndimage.label(allowed)
    mask = labels == labels[start[0] - xs.start, start[1] - ys.start]
    columns, rows = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    cropped = mask[columns[0] : columns[-1] + 1, rows[0] : rows[-1] + 1]
    return Region(cropped.copy(), (xs[columns[0]], ys[rows[0]]))


def _bounds(within: Grid | None) -> tuple[int | None, int | None]:
    return (None, None) if within is None else within.goal


def _has_margin(found: range, window: range, bound: int | None) -> bool:
    """Along one axis, does the region stop short of the window's edges, or at the grid's?"""
    clear_below = found[0] > window[0] or (bound is not None and found[0] == 0)
    return clear_below and (found[-1] < window[-1] or found[-1] == bound)


def _grown(found: Ranges, within: Grid | None) -> Ranges:
    """A window about twice as long each way as what has been found, cut to the grid."""
    sides = []
    for side, bound in zip(found, _bounds(within)):
        margin = max(32, len(side) // 2)
        low, high = side.start - margin, side.stop + margin
        sides.append(
            range(low, high) if bound is None else range(max(low, 0), min(high, bound + 1))
        )
    return sides[0], sides[1]
