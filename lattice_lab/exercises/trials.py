"""Run a function on one input, and compare its result with the solution's."""

from collections.abc import Iterator
from contextlib import nullcontext
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from typing import Any

from ..grid import Grid
from ..limits import TooBigError
from .evidence import call_text, error_text, line_at_fault, stop_text
from .forbidding import Ban
from .guard import MOST_SECONDS, Guard, Outcome, guarding
from .kinds import Case, Coding, Function
from .memos import Memo, memos_of
from .values import is_collection, same

AMPLE_LINES = 2_000_000
_TIMES_THE_SOLUTION = 20
_SOLUTIONS_LINES = 10**9  # in effect, only the clock stops a solution


def run_guarded(call: Function, most_lines: int = AMPLE_LINES) -> tuple[Outcome, str | None]:
    """Run call() within a check's limits. The sentence says why it gave no result, if it did not.

    >>> run_guarded(lambda: 6 * 7)[0].value
    42
    >>> run_guarded(lambda: sum(1 for _ in iter(int, 1)), most_lines=100)[1]
    'Your function was stopped after 100 lines of Python.'
    """
    with guarding() as guard:
        outcome = guard.run(call, most_lines)
        if outcome.excess:
            return outcome, f"Your function {stop_text(outcome, most_lines)}."
        if outcome.error is None:
            return outcome, None
        text = guard.run(lambda: error_text(outcome.error), AMPLE_LINES).value or "an error"
    return outcome, "\n".join([f"Your function raised {text}", *line_at_fault(outcome.error)])


class FaultyExercise(ValueError):
    """The fault is the author's, and not the learner's."""

    def __init__(self, name: str, fault: str) -> None:
        super().__init__(f"The exercise {name!r} is faulty, and its author must mend it: {fault}")


@dataclass(frozen=True)
class Trial:
    """One call of an answer."""

    case: Case
    is_big: bool
    most_lines: int
    expected: Any
    outcome: Outcome
    passed: bool

    @property
    def unfinished(self) -> bool:
        """Was it stopped: by us, by Python's limit on recursion, or by one of the package's?"""
        refusals = (RecursionError, TooBigError) if self.is_big else RecursionError
        return self.outcome.excess is not None or isinstance(self.outcome.error, refusals)


class TrialRunner:
    """Where one answer is tried. All of its calls share one allowance of time."""

    def __init__(self, exercise: Coding, answer: Any, guard: Guard, ban: Ban | None = None):
        self.exercise, self.answer, self.guard, self.ban = exercise, answer, guard, ban
        self.seconds_left = MOST_SECONDS
        self.memos: list[Memo] = self.safely(memos_of, answer) or []

    def trial(self, case: Case, is_big: bool, *, afresh: bool = True) -> Trial:
        """Try the answer on an input. Afresh, it remembers nothing of the calls before."""
        if afresh:
            self.forget()
        expected, budget = self.expected(case), self.exercise.budget if is_big else None
        trial = self._within(budget or AMPLE_LINES, case, is_big, expected)
        if trial.outcome.excess == "lines" and not budget:
            needed = self.run(self.exercise.solution, case, _SOLUTIONS_LINES).lines
            if _TIMES_THE_SOLUTION * needed > AMPLE_LINES:
                return self._within(_TIMES_THE_SOLUTION * needed, case, is_big, expected)
        return trial

    def forget(self) -> None:
        """Undo what the answer's calls have put in its memos."""
        for memo in self.memos:
            self.safely(memo.restore)

    def expected(self, case: Case) -> Any:
        """What the solution gives."""
        model = self.run(self.exercise.solution, case, most_lines=None)
        if not model.returned:
            fault = "does not finish" if model.excess else f"raises {error_text(model.error)}"
            call = call_text(self.exercise.name, case)
            raise FaultyExercise(self.exercise.name, f"for {call} its solution {fault}.")
        return model.value

    def _within(self, most_lines: int, case: Case, is_big: bool, expected: Any) -> Trial:
        with self.ban.watching() if self.ban else nullcontext():
            may_yield = is_collection(expected)
            outcome = self.run(self.answer, case, most_lines, self.seconds_left, may_yield)
        self.seconds_left -= outcome.seconds
        passed = outcome.returned and self._is_right(outcome.value, expected, case)
        if any(outcome.value is memo.store for memo in self.memos):  # later trials will change it
            outcome = replace(outcome, value=self.safely(copy, outcome.value))
        return Trial(case, is_big, most_lines, expected, outcome, passed)

    def run(
        self,
        function: Function,
        case: Case,
        most_lines: int | None = AMPLE_LINES,
        most_seconds: float = MOST_SECONDS,
        may_yield: bool = True,
    ) -> Outcome:
        """Call any function on its own copy of the input, and gather what it yields."""
        arguments = _copied(case)

        def call() -> Any:
            value = function(*arguments)
            if may_yield and isinstance(value, Iterator):
                return [item for item in value]  # noqa: C416 (unlike list(), this can be stopped)
            return value

        return self.guard.run(call, most_lines, most_seconds)

    def safely(self, function: Function, *arguments: Any) -> Any:
        """The result of code that touches a learner's object, or None if that goes wrong."""
        return self.guard.run(lambda: function(*arguments), AMPLE_LINES, most_seconds=2).value

    def _is_right(self, value: Any, expected: Any, case: Case) -> bool:
        if (accept := self.exercise.accept) is not None:
            return bool(self.safely(lambda: bool(accept(value, *_copied(case)))))
        return bool(self.safely(same, value, expected))


def _copied(case: Case) -> list[Any]:
    return [part if isinstance(part, Grid) else deepcopy(part) for part in case]  # Grids are frozen
