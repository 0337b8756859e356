"""Check a question about walks, and decide how its points are sorted into levels."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import contains, sub
from typing import Any

from ..arithmetic.vectors import dot
from ..grid import AnyPoint, Rule, Step, Weight
from ..limits.arguments import (
    any_point,
    brief,
    check_rule,
    check_weight,
    modulus,
    real_number,
    whole_number,
)
from ..limits.estimates import INT64_MAX, LEVELS_WORTH_ARRAYS
from .headway import headway


@dataclass(frozen=True)
class Plan:
    """A checked question. Each step rises by at least one level."""

    start: AnyPoint
    rises: dict[Step, int]
    direction: Step | None  # in which levels are measured; None if they count steps
    last_level: float  # a whole number, or infinity if there is neither goal nor length
    allowed: Rule | None
    mod: int | None
    weight: Weight | None
    goal: AnyPoint | None = None

    def aimed_at(self, goal: AnyPoint) -> "Plan":
        """The same question, about only the walks that end at the goal."""
        goal = any_point("goal", goal)
        if len(goal) != len(self.start):
            raise ValueError(
                f"goal must have the same dimension as start, {len(self.start)}, "
                f"but {brief(goal)} has {len(goal)}"
            )
        if self.direction is None:
            return replace(self, goal=goal)
        return replace(self, goal=goal, last_level=dot(self.direction, map(sub, goal, self.start)))

    @property
    def suits_arrays(self) -> bool:
        """Are there no weights, enough levels to repay arrays, and no coordinate past an int64?"""
        levels = int(self.last_level) // (math.gcd(*self.rises.values()) or 1)
        longest_step = max((abs(part) for step in self.rises for part in step), default=0)
        farthest = max(map(abs, self.start)) + (self.last_level + 1) * longest_step
        return self.weight is None and levels in LEVELS_WORTH_ARRAYS and farthest <= INT64_MAX

    def rule_by_level(self) -> Callable[[int, AnyPoint], object]:
        """What a point on a level must pass: it is not past the end, and it is allowed."""
        last, goal, allowed = self.last_level, self.goal, self.allowed
        in_sight = lru_cache(maxsize=1)(self.in_sight)

        def allowed_on(level: int, point: AnyPoint) -> object:
            if level > last or (goal and not all(map(contains, in_sight(level), point))):
                return False
            return allowed is None or allowed(*point)

        return allowed_on

    def in_sight(self, level: int) -> list[range]:
        """For each axis, the coordinates from which the remaining levels could lead to the goal."""
        left = int(self.last_level) - level
        return [
            range(end - left * most // scale, end + -left * least // scale + 1)
            for end, (least, most, scale) in zip(self.goal or (), self._slopes)
        ]

    @cached_property
    def _slopes(self) -> list[tuple[int, int, int]]:
        """For each axis, the least and the most that it can gain in `scale` levels, and scale."""
        scale = math.lcm(*self.rises.values())
        gains = [
            [step[axis] * scale // rise for step, rise in self.rises.items()]
            for axis in range(len(self.start))
        ]
        return [(min(each, default=0), max(each, default=0), scale) for each in gains]


def checked_plan(
    start: AnyPoint,
    steps: list[Step],
    allowed: Rule | None = None,
    length: int | None = None,
    mod: int | None = None,
    weight: Weight | None = None,
) -> Plan:
    """Check the other arguments of `walk_counts`, and decide what a level is."""
    if repeated := [step for step, times in Counter(steps).items() if times > 1]:
        advice = "" if weight else ", and use weight= for a step that can be made in several ways"
        raise ValueError(f"steps holds {brief(repeated[0])} twice; list each step once{advice}")
    if allowed is not None:
        check_rule(allowed, start)
    mod = modulus(mod)
    weight = None if weight is None else _checked_ways(weight, mod)
    if length is not None:
        length = whole_number("length", length, least=0)
        return Plan(start, dict.fromkeys(steps, 1), None, length, allowed, mod, weight)
    direction = headway(tuple(steps), len(start))
    if direction is None:
        raise ValueError(
            "these steps can loop, so the walks may never end. Give a length, as in length=10"
        )
    rises = {step: dot(direction, step) for step in steps}
    return Plan(start, rises, direction, math.inf, allowed, mod, weight)


def _checked_ways(weight: Weight, mod: int | None) -> Weight:
    """The weight, with a check on each number that it gives."""
    check_weight(weight)

    def checked(before: AnyPoint, after: AnyPoint) -> Any:
        ways = real_number(given := weight(before, after))
        if ways is None or abs(ways) == math.inf:
            wanted = "a finite number, with 0 for a closed step"
        elif mod is not None and ways != int(ways):
            wanted = "a whole number when there is a mod"
        else:
            return ways if mod is None else int(ways)
        raise ValueError(f"weight{brief((before, after))} must be {wanted}, not {brief(given)}")

    return checked
