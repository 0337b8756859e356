"""Draw the region round the origin straight from the digit rule, coarse to fine. Tuned.

The points that agree in all but their last k digits form a block, and the rule's test at level
k passes or fails the whole block. So each level splits the blocks of the level before, and only
the last one touches single points. The plain twin is `plain.searches.flood_fill`.
"""

import numpy as np
from numpy.typing import NDArray

from ..plain.digits import ceiling
from ..regions.digits import first_wall
from ..regions.region import Region


def region_from_rule(limit: int, base: int) -> Region:
    """The region round the origin, for limit >= 0.

    >>> region_from_rule(1, 10).mask.astype(int).tolist()
    [[0, 1, 0], [1, 1, 1], [0, 1, 0]]
    """
    wall = first_wall(limit, base=base)
    base = min(base, limit + 2)  # in any larger base, every number before the wall is one digit
    y = abs(np.arange(1 - wall, wall))
    spare = limit - _block_sums(limit, base, wall)
    small = np.min_scalar_type(-2 * limit - 4)
    for_last_x_digit = spare.astype(small)[:, y // base] - (y % base).astype(small)
    for_last_x_digit = np.ascontiguousarray(for_last_x_digit)
    mask = np.empty((len(y), len(y)), dtype=bool)
    right_half = mask[wall - 1 :]
    for digit in range(min(base, wall)):
        columns = right_half[digit::base]
        np.greater_equal(for_last_x_digit[: len(columns)], digit, out=columns)
    mask[: wall - 1] = right_half[:0:-1]
    return Region(mask, (1 - wall, 1 - wall))


def _block_sums(limit: int, base: int, wall: int) -> NDArray[np.int_]:
    """S(1) for each smallest block of the first quadrant, or limit + 1 if the block has failed."""
    sums = np.zeros((1, 1), dtype=int)
    for dropped in range(limit // (base - 1), 0, -1):
        parent, digit = np.divmod(np.arange((wall - 1) // base**dropped + 1), base)
        sums = sums[np.ix_(parent, parent)] + digit[:, None] + digit
        sums[sums > ceiling(dropped, limit, base)] = limit + 1
    return sums
