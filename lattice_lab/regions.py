"""The monkey's region: the points that can be reached while their digit sums keep to a limit.

Each call checks its arguments, chooses a method, and computes. The mathematics is in
`plain.digits`.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from .fast.arrays import Array
from .fast.digits import digits_of, orthant_count
from .grid import Grid, Point, Rule, check_grid
from .limits import (
    MAX_DIGITS,
    MAX_FILL_POINTS,
    MAX_WINDOW_POINTS,
    Cost,
    check_limit,
    estimates,
    installed,
)
from .limits.arguments import any_point, plane_point, whole_number
from .limits.progress import progress
from .plain import digits as plain
from .searches import flood_fill


def digit_sum(n: int, *, base: int = 10) -> int:
    """The sum of the digits of |n|.

    >>> digit_sum(-299), digit_sum(7, base=2)
    (20, 3)
    """
    return sum(digits_of(abs(whole_number("n", n)), whole_number("base", base, least=2)))


def first_wall(limit: int, *, base: int = 10) -> int:
    """The smallest x >= 0 whose digit sum is over the limit. No walk from the origin gets there.

    >>> first_wall(19)
    299
    """
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    if limit < 0:
        return 0
    nines, rest = divmod(limit, base - 1)
    digits = math.ceil(nines * Fraction(math.log10(base)) + Fraction(math.log10(rest + 2)))
    check_limit("the wall's number of digits", digits, MAX_DIGITS, "Use a smaller limit.")
    return plain.first_wall(limit, base)


def is_reachable(point: Iterable[int], limit: int, *, base: int = 10) -> bool:
    """Can the point be reached from the origin? It may have any number of coordinates.

    >>> is_reachable((298, 0), 19), is_reachable((300, 0), 19)
    (True, False)
    >>> is_reachable((10**100, 1, -5), 900)
    True
    """
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    digits = [digits_of(abs(part), base) for part in any_point("point", point)]
    return plain.passes_digit_rule(digits, limit, base)


def count_reachable(
    limit: int,
    *,
    base: int = 10,
    start: Point = (0, 0),
    within: Grid | None = None,
    dims: int = 2,
) -> int:
    """The number of reachable points. From the origin it visits none of them.

    Parameters
    ----------
    limit : whole number
        The most that the digits of a point's coordinates, written in `base`, may total.
    start : point
        A start that is not allowed reaches nothing.
    within : Grid, optional
        Keep to the free points of this grid.
    dims : whole number from 1 up
        The number of coordinates. Another start, or `within`, needs dims=2.

    Raises
    ------
    TooBigError
        If the work would take more than about a minute or 2 GiB. From another start, or within a
        grid, that is found out only when the search has grown to its limit.

    See Also
    --------
    reachable_region : the points themselves.
    flood_fill : any other rule.

    Examples
    --------
    >>> count_reachable(19), count_reachable(0), count_reachable(-1)
    (102485, 1, 0)
    >>> count_reachable(25, start=(1000, 1000))
    148848
    """
    dims = whole_number("dims", dims, least=1)
    if dims != 2:
        if within is not None or any(any_point("start", start)):
            raise ValueError(f"start and within are for dims=2; leave them out with dims={dims}")
        start = 0, 0
    limit, base, start = _checked(limit, base, start, within)
    if within is None and is_reachable(start, limit, base=base):
        return _count_by_digits(limit, base, dims)
    room = (within.width + 1) * (within.height + 1) if within else _mask_size(limit, base)
    if room <= estimates.SMALL_SEARCH or not installed("numpy", "scipy"):
        return len(_fill(limit, base, start, within.is_free if within else None))
    return reachable_region(limit, base=base, start=start, within=within).count


def _count_by_digits(limit: int, base: int, dims: int) -> int:
    if max(1, limit) * dims <= estimates.SMALL_DIGIT_COUNT:
        return plain.whole_from_orthants(dims, partial(plain.orthant_count, limit, base))
    advice = "Use a smaller limit" + (" and fewer dims." if dims > 3 else ".")
    estimates.digit_count(limit, base, dims).check("this count", lambda: advice)
    sizes = [orthant_count(limit, base, k) for k in progress(range(dims + 1), "Dimensions counted")]
    return plain.whole_from_orthants(dims, lambda k: sizes[k])


@dataclass(frozen=True, eq=False)
class Region:
    """mask[i, j] says whether the point origin + (i, j) is in the region.

    >>> import numpy as np
    >>> Region(np.array([[True, False], [True, True]]), origin=(5, 7)).count
    3
    """

    mask: Array = field(repr=False)
    origin: Point
    count: int = field(init=False)

    def __post_init__(self) -> None:
        import numpy as np

        object.__setattr__(self, "count", int(np.count_nonzero(self.mask)))


def reachable_region(
    limit: int, *, base: int = 10, start: Point = (0, 0), within: Grid | None = None
) -> Region:
    """The points joined to start by points whose digit sums total at most limit.

    The mask is the smallest rectangle that holds them. The arguments are `count_reachable`'s.

    >>> region = reachable_region(19)
    >>> region.count, region.origin, region.mask.shape
    (102485, (-298, -298), (597, 597))
    """
    import numpy as np

    from .fast.regions import region_by_labelling, region_from_rule

    limit, base, start = _checked(limit, base, start, within)
    is_allowed = sum(digit_sum(part, base=base) for part in start) <= limit
    if not is_allowed or (within and not within.is_free(*start)):
        return Region(np.zeros((1, 1), dtype=bool), start)
    if within is not None or not is_reachable(start, limit, base=base):
        return Region(*region_by_labelling(limit, base, start, within, _check_window))
    can_count = estimates.digit_count(limit, base, 2).fits
    advice = "Use a smaller limit" + (", or count_reachable for its size." if can_count else ".")
    check_limit("the least size of the mask", _mask_size(limit, base), MAX_WINDOW_POINTS, advice)
    return Region(*region_from_rule(limit, base))


def _check_window(columns: int, rows: int) -> None:
    advice = "Use a smaller limit, or a small grid to stay within."
    check_limit("the number of points searched", columns * rows, MAX_WINDOW_POINTS, advice)
    cost = Cost(work=6_000 * (columns + rows), memory=12 * columns * rows + 48 * (columns + rows))
    cost.check("the search", lambda: advice)


class Census(NamedTuple):
    """The size of the whole region, and how many points were visited to learn it."""

    total: int
    visited: int


def count_by_plane(limit: int, *, base: int = 10) -> Census:
    """Fill the whole region.

    >>> count_by_plane(3)
    Census(total=25, visited=25)
    """
    return _census(limit, base, None, lambda x, y: 1)


def count_by_quadrant(limit: int, *, base: int = 10) -> Census:
    """Fill x >= 0, y >= 0, and count each point once for each of its mirror images.

    >>> count_by_quadrant(3)
    Census(total=25, visited=10)
    """
    return _census(limit, base, lambda x, y: x >= 0 and y >= 0, plain.mirror_images)


def count_by_octant(limit: int, *, base: int = 10) -> Census:
    """Fill 0 <= y <= x, and count each point once for each point of its orbit.

    >>> count_by_octant(3)
    Census(total=25, visited=6)
    """
    return _census(limit, base, lambda x, y: 0 <= y <= x, plain.orbit_size)


def _census(limit: int, base: int, inside: Rule | None, copies: Callable[..., int]) -> Census:
    at_least = count_reachable(limit, base=base) // copies(2, 1)  # only to refuse in good time
    check_limit("the number of points to visit", at_least, MAX_FILL_POINTS, "Use count_reachable.")
    points = _fill(limit, base, (0, 0), inside)
    return Census(sum(copies(x, y) for x, y in points), len(points))


def _fill(limit: int, base: int, start: Point, inside: Rule | None) -> set[Point]:
    digits = cache(partial(digit_sum, base=base))
    return flood_fill(
        start, lambda x, y: digits(x) + digits(y) <= limit and (not inside or inside(x, y))
    )


def _mask_size(limit: int, base: int) -> int:
    """The points in the mask round the origin; past limit 10,000, only a lower bound."""
    return (2 * first_wall(min(limit, 10_000), base=base) - 1) ** 2


def _checked(limit: int, base: int, start: Point, within: Grid | None) -> tuple[int, int, Point]:
    check_grid(within, "within", or_none=True)
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    return limit, base, plane_point("start", start)
