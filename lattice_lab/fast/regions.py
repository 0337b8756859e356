"""The digit-sum region as a mask [x, y]. The plain twin is `plain.searches.flood_fill`."""

from collections.abc import Callable

import numpy as np

from ..grid import Grid, Point
from ..limits.estimates import INT64_MAX
from ..plain.digits import ceiling, digits_of, first_wall
from .arrays import Array

Window = list[range]  # the xs and the ys


def region_from_rule(limit: int, base: int) -> tuple[Array, Point]:
    """The mask of the region round the origin, and its corner, from the digit rule; limit >= 0.

    The points that agree in all but their last k digits form a block, and one ceiling passes or
    fails the whole block. So blocks are split digit by digit, and only the last split is to points.

    >>> region_from_rule(1, 10)[0].astype(int).tolist()
    [[0, 1, 0], [1, 1, 1], [0, 1, 0]]
    """
    wall = first_wall(limit, base)
    base = min(base, limit + 2)  # in any larger base, every number before the wall is one digit
    small = np.min_scalar_type(-2 * limit - 4)
    blocks, digits = np.divmod(abs(np.arange(1 - wall, wall)), base)
    spare = (limit - _block_sums(limit, base, wall)).astype(small)
    for_last_x_digit = spare.take(blocks, axis=1) - digits.astype(small)
    return for_last_x_digit[blocks] >= digits.astype(small)[:, None], (1 - wall, 1 - wall)


def _block_sums(limit: int, base: int, wall: int) -> Array:
    """The digit total of each smallest block in the first quadrant, or limit + 1 if it failed."""
    sums = np.zeros((1, 1), dtype=int)
    for dropped in range(limit // (base - 1), 0, -1):
        parent, digit = np.divmod(np.arange((wall - 1) // base**dropped + 1), base)
        sums = sums[np.ix_(parent, parent)] + digit[:, None] + digit
        sums[sums > ceiling(dropped, limit, base)] = limit + 1
    return sums


def region_by_labelling(
    limit: int, base: int, start: Point, within: Grid | None, check_size: Callable[[int, int], None]
) -> tuple[Array, Point]:
    """The mask and corner round an allowed start, found in a window that grows until they fit.

    `check_size` is told each window's columns and rows, and may raise to stop the search.

    >>> region_by_labelling(1, 10, (10, 0), None, lambda columns, rows: None)
    (array([[ True]]), (10, 0))
    """
    from scipy import ndimage  # slow to import, and the region round the origin does without

    found = [range(part, part + 1) for part in start]
    while True:
        xs, ys = window = _widened(found, within, lambda side: max(32, len(side) // 2))
        check_size(len(xs), len(ys))
        labels, _ = ndimage.label(_allowed_mask(window, limit, base, within))
        mask = labels == labels[start[0] - xs.start, start[1] - ys.start]
        [(across, up)] = ndimage.find_objects(mask.view(np.int8))
        found = [xs[across], ys[up]]
        with_border = _widened(found, within, lambda side: 1)
        if all(side[0] in seen and side[-1] in seen for side, seen in zip(with_border, window)):
            return mask[across, up].copy(), (found[0].start, found[1].start)
        del labels, mask  # before the next window's are made


def _widened(window: Window, within: Grid | None, margin: Callable[[range], int]) -> Window:
    """The window with a margin on every side, cut to the grid if there is one."""
    sides = [range(side.start - margin(side), side.stop + margin(side)) for side in window]
    if within is None:
        return sides
    return [range(max(s.start, 0), min(s.stop, last + 1)) for s, last in zip(sides, within.goal)]


def _allowed_mask(window: Window, limit: int, base: int, within: Grid | None) -> Array:
    """Which points of a window are allowed, as an array [x, y]."""
    xs, ys = window
    across, up = ([sum(digits_of(abs(n), base)) for n in side] for side in window)
    limit = min(limit, max(across) + max(up))
    dtype = int if max(across) + max(up) <= INT64_MAX else object
    mask: Array = np.array(across, dtype)[:, None] <= limit - np.array(up, dtype)
    for x, y in within.holes if within else ():
        if x in xs and y in ys:
            mask[x - xs.start, y - ys.start] = False
    return mask
