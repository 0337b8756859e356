"""Count walks with any steps: check the arguments, choose a method, and compute."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..grid import AnyPoint, Rule, Step, Weight
from ..limits.arguments import any_point, steps_in
from ..limits.libraries import installed
from ..plain.walks import Counts, levels
from .walk_limits import Meter
from .walk_plan import Plan, checked_plan


def count_walks(
    start: AnyPoint,
    goal: AnyPoint,
    steps: Iterable[Step] | None,
    *,
    allowed: Rule | None = None,
    length: int | None = None,
    mod: int | None = None,
    weight: Weight | None = None,
) -> Any:
    """The number of sequences of steps that lead from start to goal. Points may be revisited.

    Parameters
    ----------
    steps : list of tuples as long as the start
        None stands for one along any axis, either way.
    allowed : function, optional
        allowed(*point) must be true of every point on the way, both ends included.
    length : whole number, optional
        Count only the walks of exactly this many steps. Steps that can loop need one.
    mod : whole number from 1 up, optional
        Return the count's remainder on division by mod.
    weight : function, optional
        weight(before, after) is the number of ways to make that step, or its chance; 0 closes it.
        It is asked only about allowed points. Whole numbers and Fractions stay exact.

    Raises
    ------
    TooBigError
        If the work looks set to take more than about a minute or 2 GiB.

    See Also
    --------
    walk_counts : the count at every point.
    count_paths : far faster for right and up.

    Examples
    --------
    >>> count_walks((0, 0), (8, 8), [(1, 0), (0, 1), (1, 1)])
    265729
    >>> count_walks((0,), (0,), [(1,), (-1,)], length=6, allowed=lambda x: x >= 0)
    5
    >>> def two_colours_of_flat(before, after):
    ...     return 2 if before[1] == after[1] else 1
    >>> steps = [(1, 1), (1, 0), (1, -1)]
    >>> count_walks((0, 0), (4, 0), steps, allowed=lambda x, y: y >= 0, weight=two_colours_of_flat)
    42
    """
    start = any_point("start", start)
    plan = checked_plan(start, steps_in(len(start), steps), allowed, length, mod, weight)
    plan = plan.aimed_at(goal)
    if plan.suits_arrays and installed("numpy"):
        from ..fast.walk_arrays import count_in_arrays

        return count_in_arrays(plan)
    for level, counts in _levels_within_limits(plan):
        if level == plan.last_level:
            return sum(counts.values())  # only the goal is left in sight
    return 0


def walk_counts(
    start: AnyPoint,
    steps: Iterable[Step] | None,
    *,
    allowed: Rule | None = None,
    length: int | None = None,
    mod: int | None = None,
    weight: Weight | None = None,
) -> Counts:
    """A dict from each point where a walk can end to the number of walks that end there.

    The arguments are those of `count_walks`. Without a length, the rule must fence the walks in.

    >>> walk_counts((0,), [(1,), (-1,)], length=2)
    {(2,): 1, (0,): 2, (-2,): 1}
    >>> walk_counts((0,), [(1,), (2,)], allowed=lambda x: x <= 4)
    {(0,): 1, (1,): 1, (2,): 2, (3,): 3, (4,): 5}
    """
    start = any_point("start", start)
    plan = checked_plan(start, steps_in(len(start), steps), allowed, length, mod, weight)
    ends: Counts = {}
    for level, counts in _levels_within_limits(plan):
        if length is None or level == plan.last_level:
            ends |= counts
    return ends


def _levels_within_limits(plan: Plan) -> Iterator[tuple[int, Counts]]:
    meter = Meter(plan)
    for level, counts in levels(
        plan.start, plan.rises, plan.rule_by_level(), plan.weight, plan.mod
    ):
        meter.add(level, len(counts), max(counts.values()))
        yield level, counts
