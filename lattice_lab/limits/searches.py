"""Show a search's progress, and stop it if it grows past the limit.

Filling five million points just to refuse them is slow. An endless region usually holds a long
line of them, and following that is far quicker. So a large search stops now and
then to look for one. Either way it refuses only a region that is over the limit.
"""

from collections.abc import Callable
from itertools import count, islice
from operator import sub

from . import MAX_FILL_POINTS, MAX_SEARCH_WORK, TooBigError
from .headway import Step, dot
from .progress import progress

Rule = Callable[..., object]

_FIRST_LOOK = 200_000


def most_points(steps: list[Step]) -> int:
    """The limit on a search, which is lower if each point has many neighbours or coordinates.

    >>> most_points([(1, 0), (0, 1)]), most_points([(1, 0, 0)] * 6)
    (5000000, 1481481)
    """
    work_per_point = sum(200 if len(step) == 2 else 300 + 50 * len(step) for step in steps)
    return min(MAX_FILL_POINTS, MAX_SEARCH_WORK // max(1, work_per_point))


def within_limits(allowed: Rule, start: Step, steps: list[Step]) -> Rule:
    """Wrap a rule, to count the points that it allows and raise TooBigError at too many."""
    most, counter = most_points(steps), progress(count(1), "Points found")
    next_look = min(most, _FIRST_LOOK)

    def limited(*point: int) -> bool:
        nonlocal next_look
        if not allowed(*point):
            return False
        if next(counter) > next_look:
            if next_look == most or _leads_away(start, point, allowed, steps, most):
                raise too_many_points(most)
            next_look = min(most, 2 * next_look)
        return True

    return limited


def _leads_away(start: Step, point: Step, allowed: Rule, steps: list[Step], length: int) -> bool:
    """Does a straight line of `length` allowed points lead on from point, away from the start?"""
    outward = tuple(map(sub, point, start))
    onward = [step for step in steps if dot(step, outward) > 0]
    rays = (islice(zip(*map(count, point, step)), length + 1) for step in onward)
    return any(all(allowed(*each) for each in ray) for ray in rays)


def too_many_points(most: int) -> TooBigError:
    """The refusal of a search."""
    return TooBigError(
        f"Too big: the region has more than the limit of {most:,} points, and may never end. "
        "Use a rule with a nearer boundary."
    )
