"""Keep walks within the limits. Their size depends on the rule, so it is judged as they go."""

import math
from collections import deque
from itertools import count

from ..grid import neighbours_by
from ..limits import (
    MAX_SEARCH_WORK,
    MAX_WALK_POINTS,
    MAX_WORK,
    TooBigError,
    check_memory,
    check_work,
    estimates,
    use_one_of,
)
from ..limits.progress import progress
from .headway import headway
from .walk_plan import Plan


class Meter:
    """Adds up the levels' work and memory, and refuses once it sees that they will be too much."""

    def __init__(self, plan: Plan, in_arrays: bool = False) -> None:
        self.plan, self.in_arrays, self.advice = plan, in_arrays, _advice(plan)
        self.has_no_end = plan.last_level == math.inf
        if self.has_no_end and plan.rises and plan.allowed is None and plan.weight is None:
            raise TooBigError(f"Too big: these walks never end. {self.advice}")
        self.held: deque[tuple[int, int]] = deque()
        self.levels = self.points = self.work = self.memory = 0
        self.has_looked_ahead = False
        self.ticks = progress(count(), "levels")

    def add(self, level: int, points: int, largest_count: object) -> None:
        """Record a level, before it is passed on. Only whole numbers' lengths are allowed for."""
        next(self.ticks)
        steps, dims = len(self.plan.rises), len(self.plan.start)
        bits = largest_count.bit_length() if isinstance(largest_count, int) else 64
        work = estimates.level_work(points, steps, dims, bits, self.in_arrays)
        self.levels, self.points, self.work = (
            self.levels + 1,
            self.points + points,
            self.work + work,
        )
        self._add_memory(level, estimates.level_bytes(points, dims, bits))
        if self.has_no_end:
            self._check_so_far()
        elif self.work > MAX_WORK // 100:  # by now the levels are a fair guide
            self._check_to_come(level, work)

    def _add_memory(self, level: int, size: int) -> None:
        """With no end, every level is kept. Otherwise its arrivals are, until the last lands."""
        if not self.has_no_end:
            size = 400 + size * len(self.plan.rises)
            self.held.append((level + max(self.plan.rises.values(), default=0), size))
            while self.held[0][0] < level:
                self.memory -= self.held.popleft()[1]
        self.memory += size
        check_memory("these walks", self.memory, self.advice)

    def _check_so_far(self) -> None:
        check_work("counting these walks", self.work, self.advice)
        if self.points > MAX_WALK_POINTS and self.work > MAX_SEARCH_WORK:
            raise TooBigError(
                f"Too big: the walks have passed the limit of {MAX_WALK_POINTS:,} points, and may "
                f"never end. {self.advice}"
            )

    def _check_to_come(self, level: int, work: int) -> None:
        """Take the levels to stay this wide, or, with a goal, to narrow as they have widened."""
        left = (int(self.plan.last_level) - level) * self.levels // (level + 1)
        if self.plan.goal is None:
            to_come = work * left
        elif left > self.levels:
            to_come = 2 * self.work + work * (left - self.levels)
        else:
            to_come = work * left // 3
        check_work("counting these walks", to_come, self.advice)
        if self.plan.goal is None and not self.has_looked_ahead:
            self.has_looked_ahead = True
            self._look_ahead(level, work)

    def _look_ahead(self, level: int, work: int) -> None:
        """Steps that can loop fill a steady share of the points within reach, on every level.

        So a search, which visits each point only once, shows how the levels will grow.
        """
        plan, steps = self.plan, tuple(self.plan.rises)
        if headway(steps, len(plan.start)) is not None:
            return
        neighbours, allowed_on = neighbours_by(steps), plan.rule_by_level()
        seen, ring, each, to_come = {plan.start}, {plan.start}, 0.0, 0.0
        for distance in range(1, int(plan.last_level) + 1):
            moves = ((p, q) for p in ring for q in neighbours(p) if q not in seen)
            ring = {
                q for p, q in moves if allowed_on(0, q) and (not plan.weight or plan.weight(p, q))
            }
            if not ring:
                return
            seen |= ring
            each = work / len(seen) if distance == level else each
            left = plan.last_level - distance + 1
            check_work("counting these walks", to_come + each * len(seen) * left, self.advice)
            check_memory(
                "these walks", estimates.level_bytes(len(seen), len(plan.start), 0), self.advice
            )
            to_come += each * len(seen)


def _advice(plan: Plan) -> str:
    has_length, has_no_end = plan.direction is None, plan.last_level == math.inf
    return use_one_of(
        {
            "a length": has_no_end,
            "a shorter length": has_length,
            "a nearer goal": plan.goal and not has_length,
            "a rule (allowed=) that fences the walks in": plan.allowed is None and has_no_end,
            "a tighter rule": plan.allowed is not None,
            "a modulus (mod=)": plan.mod is None
            and not plan.weight
            and (plan.allowed or not has_no_end),
            "count_walks for one goal": plan.goal is None,
            "a formula with binomial": plan.goal and not (plan.allowed or plan.weight),
        }
    )
