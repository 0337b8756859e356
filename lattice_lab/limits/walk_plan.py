"""Check a question about walks, and decide how its points are sorted into levels.

`plain.walks` explains levels and rises. A point has the goal *in sight* if, along every axis, the
levels that are left could take it to the goal's coordinate. Other points need no count.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from operator import sub
from typing import Any

from .arguments import any_point, brief, checked_rule, modulus, steps_in, whole_number
from .headway import Step, dot, headway


class Plan:
    """The checked arguments of `count_walks`, or of `walk_counts` if there is no goal."""

    def __init__(
        self, start: Any, goal: Step | None, steps: Any, allowed: Any, length: Any, mod: Any
    ) -> None:
        self.start, self.goal = any_point("start", start), goal
        self.dims, self.mod = len(self.start), modulus(mod)
        self.length = None if length is None else whole_number("length", length, least=0)
        steps = steps_in(self.dims, steps)
        if repeated := [step for step, times in Counter(steps).items() if times > 1]:
            raise ValueError(
                f"steps holds {brief(repeated[0])} twice; list each step once, and let weight= "
                "give the number of ways to make it"
            )
        if goal is not None and len(goal) != self.dims:
            raise ValueError(
                f"goal must have the same dimension as start, {self.dims}, "
                f"but {brief(goal)} has {len(goal)}"
            )
        self.allowed = None if allowed is None else checked_rule(allowed, self.start)
        self.rises, self.last_level = self._levels(steps)
        self._scale = math.lcm(*self.rises.values())
        gains = [[part * self._scale // rise for part in s] for s, rise in self.rises.items()]
        self._gains = [(min(along), max(along)) for along in zip(*gains)]  # in _scale levels

    def _levels(self, steps: list[Step]) -> tuple[dict[Step, int], Any]:
        """Each step's rise, and the last level: infinity if there is neither goal nor length."""
        if self.length is not None:
            return dict.fromkeys(steps, 1), self.length
        direction = headway(tuple(steps), self.dims)
        if direction is None:
            raise ValueError(
                "these steps can loop, so the walks may never end. Give a length, as in length=10"
            )
        last = dot(direction, map(sub, self.goal, self.start)) if self.goal else math.inf
        return {step: dot(direction, step) for step in steps}, last

    def in_sight(self, level: int) -> list[tuple[int, int, int]]:
        """(axis, lowest, highest) for the points of this level that have the goal in sight."""
        left, scale = self.last_level - level, self._scale
        return [
            (axis, end - left * most // scale, end + -left * least // scale)
            for axis, (end, (least, most)) in enumerate(zip(self.goal or (), self._gains))
        ]

    def rule_by_level(self) -> Callable[[int, Step], object]:
        """A level's test for a point: not past the end, with the goal in sight, and allowed."""
        last, allowed = self.last_level, self.allowed
        in_sight = lru_cache(maxsize=len(self.rises))(self.in_sight)
        can_stray = self.goal and any(least < most for least, most in self._gains)

        def allowed_on(level: int, point: Step) -> object:
            if level > last:
                return False
            for axis, lowest, highest in in_sight(level) if can_stray else ():
                if not lowest <= point[axis] <= highest:
                    return False
            return allowed is None or allowed(*point)

        return allowed_on

    def widest_level(self) -> int:
        """A bound on the points of any level, whatever the rule. There must be a last level."""
        sides = sorted(
            (most - least) * self.last_level // (self._scale * (2 if self.goal else 1)) + 1
            for least, most in self._gains
        )
        # Levels that are distances fix one coordinate, given the others.
        return math.prod(sides if self.length is not None else sides[1:] or sides)
