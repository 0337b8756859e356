"""Count walks with any steps, in any dimension.

Each call checks its arguments, and counts level by level while a meter watches the cost. The
mathematics is in `plain.walks`.
"""

import math
from collections.abc import Iterable
from contextlib import suppress
from decimal import MAX_EMAX, MIN_EMIN, Context, localcontext
from sys import float_info
from typing import Any

from .grid import AnyPoint, Rule, Step, Weight
from .limits import MAX_WORK, estimates, installed
from .limits.arguments import any_point, checked_weight, within_floats
from .limits.walk_meter import Meter
from .limits.walk_plan import Plan
from .plain.walks import Counts, levels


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
        If the work looks set to take more than about a minute or 2 GiB, or float weights give a
        count that is too large or too small for a float.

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
    plan = Plan(start, goal := any_point("goal", goal), steps, allowed, length, mod)
    ends = _count(plan) if weight is None else _weighted_count(plan, weight)
    return ends.get(goal, 0)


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
    plan = Plan(start, None, steps, allowed, length, mod)
    return _count(plan) if weight is None else _weighted_count(plan, weight)


def _count(plan: Plan, weight: Weight | None = None) -> Counts:
    """The counts where the walks end. If the levels turn out wide, it starts again in arrays."""
    meter, ends, last = Meter(plan, weight), Counts(), plan.last_level
    longest_step = max((abs(part) for step in plan.rises for part in step), default=0)
    farthest = max(map(abs, plan.start)) + (min(last, MAX_WORK) + 1) * longest_step
    suits_arrays = not weight and farthest < estimates.INT64_MAX and installed("numpy")
    for level, counts in levels(plan.start, plan.rises, plan.rule_by_level(), weight, plan.mod):
        is_large = len(counts) > estimates.SMALL_LEVEL and meter.work > estimates.SMALL_WORK
        if is_large and suits_arrays:
            return _count_in_arrays(plan)
        if weight and any(type(n) is float and abs(n) < float_info.min for n in counts.values()):
            raise FloatingPointError  # digits may be lost, and later weights could magnify that
        meter.add(level, counts.values())
        if level == last or meter.has_no_end:
            ends |= counts
    return ends


def _count_in_arrays(plan: Plan) -> Counts:
    from .fast.walks import levels_in_arrays

    meter, ends, last = Meter(plan, None, in_arrays=True), Counts(), plan.last_level
    found = levels_in_arrays(plan.start, plan.rises, last, plan.in_sight, plan.allowed, plan.mod)
    for level, points, counts in found:
        meter.add(level, counts)
        if level == last or meter.has_no_end:
            ends.update(zip(zip(*points.tolist()), counts.tolist()))
    return ends


def _weighted_count(plan: Plan, weight: Weight) -> Counts:
    """The same, with a check on each weight, and on the range of counts that are floats."""
    if plan.mod:
        whole = checked_weight(weight, _is_whole, "a whole number when there is a mod")
        return _count(plan, lambda before, after: int(whole(before, after)))
    wanted = "a finite number, with 0 for a closed step"
    checked = checked_weight(weight, lambda ways: abs(ways) < math.inf, wanted)
    return within_floats("a count", lambda: _count_without_underflow(plan, checked))


def _count_without_underflow(plan: Plan, weight: Weight) -> Counts:
    """If a float gets too small on the way, start again in Decimals, whose range is far wider."""
    with suppress(FloatingPointError):
        return _count(plan, weight)
    with localcontext(Context(Emin=MIN_EMIN, Emax=MAX_EMAX)) as wide:
        ends = _count(plan, lambda *step: wide.divide(*weight(*step).as_integer_ratio()))
        if any(0 < abs(ways) < float_info.min for ways in ends.values()):
            raise OverflowError  # 0.0 would say that there are no walks
    return {point: float(ways) for point, ways in ends.items()}


def _is_whole(number: Any) -> bool:
    """A float past 2⁵³ has lost its last digits, so it does not count."""
    return not (isinstance(number, float) and abs(number) > 2**53) and number % 1 == 0
