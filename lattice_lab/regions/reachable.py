"""The monkey's region: check the arguments, choose a method, and compute."""

from functools import cache, partial

from ..fast.digit_count import orthant_count
from ..grid import Grid, Point, check_grid
from ..limits import MAX_WINDOW_POINTS, TooBigError, check_memory, check_work, estimates, use_one_of
from ..limits.arguments import coordinates, plane_point, whole_number
from ..limits.libraries import installed
from ..limits.progress import with_progress
from ..plain import digits as plain
from .digits import digit_sum, first_wall, is_reachable
from .region import Region, region_of
from .searches import flood_fill


def reachable_region(
    limit: int, *, base: int = 10, start: Point = (0, 0), within: Grid | None = None
) -> Region:
    """The points joined to start by points whose digit sums total at most limit.

    The mask is the smallest rectangle that holds them. The arguments are `count_reachable`'s.

    >>> region = reachable_region(19)
    >>> region.count, region.origin, region.mask.shape
    (102485, (-298, -298), (597, 597))
    """
    limit, base, start = _checked(limit, base, start, within)
    if _is_small(limit, base, start, within):
        return region_of(_fill(limit, base, start, within), start)
    if within is None and is_reachable(start, limit, base=base):
        _check_mask_size(limit, base)
        from ..fast.rule_mask import region_from_rule

        return region_from_rule(limit, base)
    from ..fast.window import region_by_labelling

    return region_by_labelling(limit, base, start, within)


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
        start = _the_origin(start, within, dims)
    limit, base, start = _checked(limit, base, start, within)
    if within is None and is_reachable(start, limit, base=base):
        return _count_by_digits(limit, base, dims)
    if _is_small(limit, base, start, within) or not installed("numpy", "scipy"):
        return len(_fill(limit, base, start, within))
    return reachable_region(limit, base=base, start=start, within=within).count


def _count_by_digits(limit: int, base: int, dims: int) -> int:
    if max(1, limit) * dims <= estimates.SMALL_DIGIT_COUNT:
        return plain.whole_from_orthants(dims, partial(plain.orthant_count, limit, base))
    advice = use_one_of({"a smaller limit": limit > 0 or dims == 1, "fewer dims": dims > 1})
    advice += " is_reachable tests single points at any limit."
    check_work("this count", estimates.digit_count_work(limit, base, dims), advice)
    check_memory("this limit", estimates.digit_count_bytes(limit, base, dims), advice)
    orthant = with_progress(partial(orthant_count, limit, base), "dimensions")
    return plain.whole_from_orthants(dims, orthant)


def _fill(limit: int, base: int, start: Point, within: Grid | None) -> set[Point]:
    digits = cache(partial(digit_sum, base=base))

    def allowed(x: int, y: int) -> bool:
        return digits(x) + digits(y) <= limit and (within is None or within.is_free(x, y))

    return flood_fill(start, allowed)


def _is_small(limit: int, base: int, start: Point, within: Grid | None) -> bool:
    """Is the start not allowed, or the grid small, or the walls near?"""
    if sum(digit_sum(part, base=base) for part in start) > limit:
        return True
    if within and not within.is_free(*start):
        return True
    if within and (within.width + 1) * (within.height + 1) <= estimates.SMALL_REGION:
        return True
    return _mask_fits(limit, base, estimates.SMALL_REGION)


def _mask_fits(limit: int, base: int, points: int) -> bool:
    """The wall is past the limit, so a large limit is judged without finding it."""
    return limit**2 <= points and 4 * first_wall(limit, base=base) ** 2 <= points


def _check_mask_size(limit: int, base: int) -> None:
    if not _mask_fits(limit, base, MAX_WINDOW_POINTS):
        raise TooBigError(
            f"Too big: at this limit the region's mask would have over {MAX_WINDOW_POINTS:,} "
            "points. Use count_reachable for its size, or is_reachable for single points."
        )


def _checked(limit: int, base: int, start: Point, within: Grid | None) -> tuple[int, int, Point]:
    if within is not None:
        check_grid(within, "within")
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    return limit, base, plane_point("start", start)


def _the_origin(start: Point, within: Grid | None, dims: int) -> Point:
    point = coordinates("start", start)
    if within is not None or any(point) or len(point) not in (2, dims):
        raise ValueError(
            f"with dims={dims} there is a method only for a start at the origin and no within; "
            "start and within are for dims=2"
        )
    return 0, 0
