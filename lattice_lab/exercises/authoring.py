"""Examine an exercise itself, so that its faults are put to its author and not to a learner."""

from functools import cache
from itertools import combinations
from typing import Any

from .evidence import call_text
from .guard import guarding
from .judge import judge
from .kinds import Coding, Exercise, Prediction, inputs_of
from .trials import FaultyExercise, TrialRunner
from .values import same


@cache
def examine(exercise: Exercise) -> None:
    """Raise ValueError if the solution fails its own check, or the mistakes cannot be told apart.

    >>> examine(Prediction(4, name="two_and_two", mistakes={"You multiplied.": 2 * 2}))
    Traceback (most recent call last):
    lattice_lab.exercises.trials.FaultyExercise: The exercise 'two_and_two' is faulty, and its \
author must mend it: the mistake 'You multiplied.' gives the right answer.
    """
    fault = _fault_in_values(exercise) if isinstance(exercise, Prediction) else None
    if isinstance(exercise, Coding):
        fault = _fault_in_solution(exercise) or _fault_in_mistakes(exercise)
    if fault:
        raise FaultyExercise(exercise.name, fault)


def _fault_in_values(exercise: Prediction) -> str | None:
    if judge(exercise, exercise.answer).status != "right":
        return "its answer fails its own check."
    for advice, wrong in exercise.mistakes.items():
        if same(wrong, exercise.answer):
            return f"the mistake {advice!r} gives the right answer."
    for (first, one), (second, other) in combinations(exercise.mistakes.items(), 2):
        if same(one, other):
            return f"the mistakes {first!r} and {second!r} cannot be told apart."
    return None


def _fault_in_solution(exercise: Coding) -> str | None:
    small, big = inputs_of(exercise)
    if not small and not big:
        return "it has no cases."
    for case in [*small, *big]:
        if exercise.domain and not exercise.domain(*case):
            return f"the case {call_text(exercise.name, case)} is outside its domain."
    found = judge(exercise, exercise.solution)
    return None if found.status == "right" else f"its solution fails its own check.\n{found}"


def _fault_in_mistakes(exercise: Coding) -> str | None:
    """Each mistake must be wrong somewhere, and differ from each other one on a small case."""
    mistakes = {**exercise.mistakes, **({"the bug": exercise.bug} if exercise.bug else {})}
    small, big = inputs_of(exercise)
    results: dict[str, list[Any]] = {}
    with guarding() as guard:
        for advice, mistake in mistakes.items():
            runner = TrialRunner(exercise, mistake, guard)
            trials = (runner.trial(case, i >= len(small)) for i, case in enumerate([*small, *big]))
            wrong = next((t for t in trials if t.outcome.returned and not t.passed), None)
            if wrong is None:
                return f"the mistake {advice!r} returns a wrong result on none of the cases."
            values = [runner.run(mistake, case).value for case in small]
            results[advice] = [wrong.case, wrong.outcome.value, *values]
    for first, second in combinations(results, 2):
        if same(results[first], results[second]):
            return f"the mistakes {first!r} and {second!r} cannot be told apart by the cases."
    return None
