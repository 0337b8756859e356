"""Keep walks within the limits. Their size depends on the rule, so it is judged as they go."""

import math
from collections.abc import Callable, Collection
from fractions import Fraction
from itertools import count
from operator import add
from typing import Any

from . import MAX_WALK_POINTS, MAX_WORK, Cost, TooBigError, a_modulus, check_limit, use_one_of
from .headway import Step, headway
from .progress import progress
from .walk_plan import Plan


class Meter:
    """Adds up the levels' work and memory, and refuses once it sees that they will be too much."""

    def __init__(
        self, plan: Plan, weight: Callable[[Step, Step], Any] | None, in_arrays: bool = False
    ) -> None:
        self.plan, self.weight, self.in_arrays = plan, weight, in_arrays
        self.has_no_end = plan.last_level == math.inf
        if self.has_no_end and plan.rises and plan.allowed is None and weight is None:
            raise TooBigError(f"Too big: these walks never end. {self._advice()}")
        self.levels = self.points = self.work = self.kept_bytes = 0
        self.new_levels = self.new_points = 0  # since the last judgement
        self.has_looked_ahead = False
        self.ticks = progress(count(), "Levels counted")

    def add(self, level: int, counts: Collection[Any]) -> None:
        """Record a level. Narrow ones are judged in batches, to save time."""
        next(self.ticks)
        self.new_levels += 1
        self.new_points += len(counts)
        if self.new_points >= 50 or self.weight:
            self._judge(level, self.new_points // self.new_levels, self._bits(counts))
            self.new_levels = self.new_points = 0

    def _bits(self, counts: Collection[Any]) -> int:
        """The length of the longest count."""
        if self.plan.mod is not None:
            return self.plan.mod.bit_length()
        return max(map(_bit_length, counts)) if self.weight else int(max(counts)).bit_length()

    def _judge(self, level: int, width: int, bits: int) -> None:
        self.levels += self.new_levels
        self.points += self.new_points
        work, size = self._level_work(width, bits), self._level_bytes(width, bits)
        self.work += work * self.new_levels
        digits = bits * math.log10(2)
        if self.has_no_end:  # every level is kept
            self.kept_bytes += size * self.new_levels
            self._check(Cost(self.work, self.kept_bytes, digits))
            check_limit(
                "the number of points reached", self.points, MAX_WALK_POINTS, self._advice()
            )
            return
        waits = sum(min(rise, level + 1) for rise in self.plan.rises.values())
        held = max(len(self.plan.rises), waits * self.levels // (level + 1))  # arrivals that wait
        self._check(Cost(0, (400 + size) * held, digits))
        if self.work > MAX_WORK // 100:  # the levels are now a fair guide
            self._forecast(level, work)

    def _check(self, cost: Cost) -> None:
        cost.check("the count of these walks", self._advice)

    def _level_work(self, points: int, bits: int) -> int:
        """The work of passing on one level. A long weight makes each addition a multiplication."""
        steps, dims = len(self.plan.rises), self.plan.dims
        arithmetic = bits // 25
        if self.weight:
            arithmetic = 400 + int(arithmetic * max(1, bits / self.levels) ** 0.585)  # Karatsuba
        if self.in_arrays:
            return 50_000 + 3_000 * steps + points * (100 + steps * (20 * dims + arithmetic))
        return 2_000 * dims + points * (600 + steps * (300 + 50 * dims + arithmetic))

    def _level_bytes(self, points: int, bits: int) -> int:
        return points * (140 + 40 * self.plan.dims + bits // 7)

    def _forecast(self, level: int, work: int) -> None:
        """Suppose that each level to come costs as much as this one, but less near a goal."""
        left = (self.plan.last_level - level) * self.levels // (level + 1)
        if self.plan.goal is None:
            to_come = work * left
        elif left > self.levels:
            to_come = 2 * self.work + work * (left - self.levels)
        else:
            to_come = work * left // 3
        self._check(Cost(to_come))
        if self.plan.goal is None and not self.has_looked_ahead:
            self.has_looked_ahead = True
            if headway(tuple(self.plan.rises), self.plan.dims) is None:
                self._look_ahead(level, work)

    def _look_ahead(self, level: int, work: int) -> None:
        """Forecast how the levels will widen, by a breadth-first search, which is far quicker.

        With steps that can loop, each level holds a steady share of the points within reach.
        """
        plan, weight, allowed_on = self.plan, self.weight, self.plan.rule_by_level()
        seen, ring, per_point, to_come = {plan.start}, {plan.start}, 0, 0
        for distance in range(1, plan.last_level + 1):
            moves = ((p, tuple(map(add, p, step))) for p in ring for step in plan.rises)
            new = ((p, q) for p, q in moves if q not in seen and allowed_on(0, q))
            ring = {q for p, q in new if not weight or weight(p, q)}
            if not ring:
                return
            seen |= ring
            per_point = work // len(seen) if distance == level else per_point
            rest = per_point * len(seen) * (plan.last_level - distance + 1)
            self._check(Cost(to_come + rest, self._level_bytes(len(seen), 0)))
            to_come += per_point * len(seen)

    def _advice(self) -> str:
        """A modulus is advised only if every level could be as wide as the widest and still fit."""
        plan = self.plan
        remedies: dict[str, object] = {
            "a short length": self.has_no_end,
            "a rule (allowed=) that fences the walks into a smaller space": self.has_no_end,
            "a shorter length": plan.length is not None,
            "a nearer goal": plan.goal and plan.length is None,
        }
        if not (self.has_no_end or self.weight or plan.mod):
            levels, width = plan.last_level // math.gcd(*plan.rises.values()), plan.widest_level()
            held = (400 + self._level_bytes(width, 30)) * sum(plan.rises.values())
            remedies |= a_modulus(lambda _: Cost(levels * self._level_work(width, 30), held))
        return use_one_of(remedies)


def _bit_length(number: Any) -> int:
    if type(number) is Fraction:
        return max(number.numerator.bit_length(), number.denominator.bit_length())
    return int(number.bit_length()) if hasattr(number, "bit_length") else 64
