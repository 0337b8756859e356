"""Show a search's progress, and stop it if it grows past the limit.

Filling five million points just to refuse them is slow. An endless region usually holds a long
line or staircase of them, and following that is far quicker. So a large search stops now and
then to look for one. Either way it refuses only a region that is over the limit.
"""

from itertools import count, islice
from operator import sub

from ..arithmetic.vectors import dot
from ..grid import AnyPoint, Rule, Step, neighbours_by
from ..limits import MAX_FILL_POINTS, MAX_SEARCH_WORK, TooBigError
from ..limits.estimates import search_work
from ..limits.progress import progress

_POINTS_BETWEEN_TICKS = 10_000
_FIRST_LOOK = 200_000


def most_points(steps: list[Step]) -> int:
    """The limit on a search, which is lower if each point has many neighbours or coordinates.

    >>> most_points([(1, 0), (0, 1)]), most_points([(1, 0, 0)] * 6)
    (5000000, 1481481)
    """
    work = search_work(len(steps), len(steps[0])) if steps else 1
    return min(MAX_FILL_POINTS, MAX_SEARCH_WORK // work)


def within_limits(allowed: Rule, start: AnyPoint, steps: list[Step]) -> Rule:
    """The rule, for a search that it lets into each point once. It raises TooBigError in time."""
    most, ticks = most_points(steps), progress(count(), "tens of thousands of points")
    found, next_tick, next_look = 0, 0, _FIRST_LOOK

    def limited(*point: int) -> bool:
        nonlocal found, next_tick, next_look
        if not allowed(*point):
            return False
        found += 1
        if found > next_tick:
            next(ticks)
            next_tick = min(most, found + _POINTS_BETWEEN_TICKS)
            if found > most:
                raise too_many_points(most)
            if found > next_look:
                next_look *= 2
                if _leads_away(start, point, allowed, steps, most):
                    raise too_many_points(most)
        return True

    return limited


def _leads_away(
    start: AnyPoint, point: AnyPoint, allowed: Rule, steps: list[Step], length: int
) -> bool:
    """Can `length` steps be taken from point, each making headway away from the start?"""
    outward = tuple(map(sub, point, start))
    onward = sorted((s for s in steps if dot(s, outward) > 0), key=lambda s: -dot(s, outward))
    rays = (islice(zip(*map(count, point, step)), length + 1) for step in onward)
    if any(all(allowed(*each) for each in ray) for ray in rays):
        return True
    neighbours = neighbours_by(onward)
    for _ in range(length):
        for point in neighbours(point):  # noqa: B020  (move to the first one that is allowed)
            if allowed(*point):
                break
        else:
            return False
    return True


def too_many_points(most: int) -> TooBigError:
    """The refusal of a search."""
    return TooBigError(
        f"Too big: the region has more than the limit of {most:,} points, and may never end. "
        "Use a rule with a nearer boundary."
    )
