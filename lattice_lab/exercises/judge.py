"""Decide what to say about an answer."""

import time
from fractions import Fraction

from ..grid import Grid
from ..limits.arguments import plural
from .advice import dots_left, shared_memo, why_unfinished, why_wrong
from .by_hand import judge_proof, judge_table
from .evidence import (
    call_text,
    differences,
    error_text,
    line_at_fault,
    printed_lines,
    shown,
    stop_text,
)
from .forbidding import Ban
from .guard import guarding
from .kinds import Case, Coding, Exercise, Prediction, Proof, Status, Table, Verdict, inputs_of
from .shrinking import shrink
from .trials import AMPLE_LINES, FaultyExercise, Trial, TrialRunner
from .values import kind_of, same, wrong_kind

_SHRINKING_EFFORT = 2_000_000  # lines and library calls
_SHRINKING_STEPS = 3_000
_SHRINKING_SECONDS = 3
_MOST_UNFINISHED = 2
_MOST_DRAWN_SIDE = 20
_LONGEST_CALL_SHOWN_FIRST = 200


def judge(exercise: Exercise, answer: object, ban: Ban | None = None) -> Verdict:
    """The verdict on an answer of any type. Nothing that the answer does gets past this."""
    if answer is ...:
        return Verdict("not attempted", "Put your answer in place of the three dots.")
    with guarding() as guard:
        if not isinstance(exercise, Coding):
            found = guard.run(lambda: _judge_by_hand(exercise, answer), AMPLE_LINES).value
            return found or Verdict("wrong", f"The check was given {kind_of(answer)}.")
        runner = TrialRunner(exercise, answer, guard, ban)
        if not callable(answer):
            advice = "Pass the function itself: its name, with no brackets after it."
            given = runner.safely(shown, answer) or f"{kind_of(answer)} that cannot be printed"
            return Verdict("wrong", f"The check was given {given}. {advice}")
        found = _judge_function(runner)
        runner.forget()  # or the next version of the answer would read this one's results
        return found


def _judge_by_hand(exercise: Exercise, answer: object) -> Verdict:
    if isinstance(exercise, Prediction):
        return _judge_value(exercise, answer)
    if isinstance(exercise, Proof) and isinstance(answer, str | list | tuple):
        return judge_proof(exercise, " ".join(map(str, answer)))
    if isinstance(exercise, Table) and isinstance(answer, str):
        return judge_table(exercise, answer)
    return Verdict("wrong", f"The answer is text in quotes, and this is {kind_of(answer)}.")


def _judge_value(exercise: Prediction, answer: object) -> Verdict:
    if exercise.fault and (slip := exercise.fault(answer)):
        return Verdict("wrong", slip)
    is_nearest = type(exercise.answer) is Fraction and same(answer, float(exercise.answer))
    if exercise.fault or same(answer, exercise.answer) or is_nearest and isinstance(answer, float):
        return Verdict("right", f"It is {shown(exercise.answer)}.")
    for advice, wrong in exercise.mistakes.items():
        if same(answer, wrong):
            return Verdict("known mistake", advice)
    if wrong_kind(answer, exercise.answer):
        given = "None" if answer is None else f"{kind_of(answer)}: {shown(answer)}"
        seen = f"The answer is {kind_of(exercise.answer)}, and this is {given}."
        if type(exercise.answer) is int and isinstance(answer, str | tuple):
            seen += " Write just its digits, with no commas or quotes."
        return Verdict("wrong", seen)
    return Verdict("wrong", f"It is not {shown(answer)}.")


def _judge_function(runner: TrialRunner) -> Verdict:
    if runner.ban:
        runner.safely(runner.ban.look_through, runner.answer)
    passes, failure = _first_failure(runner)
    if runner.ban and (used := runner.ban.broken_by):
        return Verdict("wrong", f"Your answer uses {used}, which is ruled out here.")
    if failure is None:
        return _judge_method(runner, passes)
    if failure.outcome.value is ...:
        return Verdict("not attempted", "Put your code in place of the three dots.")
    if isinstance(failure.outcome.error, NotImplementedError):
        return Verdict("not attempted", "Put your code in place of the NotImplementedError.")
    if advice := runner.safely(dots_left, runner.answer, failure.outcome.error):
        return _with_evidence("not attempted", advice, runner, failure)
    if failure.unfinished:
        return _with_evidence(*why_unfinished(runner, failure, passes), runner, failure)
    if advice := shared_memo(runner, failure):
        return _with_evidence("known mistake", advice, runner, failure)
    if runner.memos and not (alone := runner.trial(failure.case, failure.is_big)).unfinished:
        failure = failure if alone.passed else alone
    failure = _shrunk(runner, failure)
    return _with_evidence(*why_wrong(runner, failure, passes), runner, failure)


def _first_failure(runner: TrialRunner) -> tuple[int, Trial | None]:
    """How many inputs were right, and one that was not. A wrong result says more than a stop."""
    small, big = inputs_of(runner.exercise)
    passes, unfinished = 0, []
    for place, case in enumerate([*small, *big]):
        trial = runner.trial(case, is_big=place >= len(small), afresh=False)
        if trial.passed and not (runner.ban and runner.ban.broken_by):
            passes += 1
        elif trial.is_big and trial.unfinished:
            unfinished.append(trial)
            if len(unfinished) == _MOST_UNFINISHED or trial.outcome.excess not in ("lines", None):
                break
        else:
            return passes, trial
    return passes, unfinished[0] if unfinished else None


def _judge_method(runner: TrialRunner, passes: int) -> Verdict:
    results = f"Your function gave the right answer on {plural(passes, 'input')}"
    method = runner.exercise.method or (lambda _: None)
    outcome = runner.guard.run(lambda: method(runner.answer), AMPLE_LINES)
    if outcome.excess:
        complaint = f"There it {stop_text(outcome, AMPLE_LINES)}."
    elif outcome.error is not None:
        complaint = f"That check ended in {runner.safely(error_text, outcome.error) or 'an error'}"
    elif not (complaint := outcome.value):
        return Verdict("right", f"{results}.")
    message = f"{results}, but did not pass the check of its method. {complaint}"
    return Verdict("wrong", message, line_at_fault(outcome.error))


def _shrunk(runner: TrialRunner, failure: Trial) -> Trial:
    """A trial that fails in the same way, on as small an input of the domain as can be found."""
    domain, smallest, steps = runner.exercise.domain, failure, iter(range(_SHRINKING_STEPS))
    if domain is None:
        return failure
    most_effort = runner.guard.effort + _SHRINKING_EFFORT
    deadline = time.process_time() + _SHRINKING_SECONDS

    def fails(case: Case) -> bool:
        nonlocal smallest
        try:
            trial = runner.trial(case, failure.is_big) if runner.safely(domain, *case) else None
        except FaultyExercise:  # an input of our own making is no fault of the author's
            return False
        if trial is None or trial.passed or trial.unfinished:
            return False
        if type(trial.outcome.error) is type(failure.outcome.error):
            smallest = trial
        return smallest is trial

    def may_go_on() -> bool:
        is_in_time = time.process_time() < deadline and runner.seconds_left > 0
        return is_in_time and runner.guard.effort < most_effort and next(steps, None) is not None

    shrink(failure.case, fails, may_go_on)
    return smallest


def _with_evidence(status: Status, message: str, runner: TrialRunner, trial: Trial) -> Verdict:
    outcome, wanted = trial.outcome, "could give " if runner.exercise.accept else "should give"
    lines = [f"  {wanted}  {shown(trial.expected)}"]
    if outcome.excess:
        lines.append("  yours was stopped")
    elif outcome.error is not None:
        text = runner.safely(error_text, outcome.error) or type(outcome.error).__name__
        lines.append(f"  yours raises {text}")
    else:
        text = runner.safely(shown, outcome.value)
        lines.append(f"  yours gives  {text or kind_of(outcome.value) + ' that cannot be printed'}")
        lines += runner.safely(differences, outcome.value, trial.expected) or []
    lines += [*line_at_fault(outcome.error), *printed_lines(outcome.printed)]
    call = call_text(runner.exercise.name, trial.case)
    is_short = len(call) <= _LONGEST_CALL_SHOWN_FIRST
    lines = [call, *lines] if is_short else ["The long input below", *lines, call]
    grids = (part for part in trial.case if isinstance(part, Grid))
    drawn = next((grid for grid in grids if max(grid.goal) <= _MOST_DRAWN_SIDE), None)
    return Verdict(status, message, lines, drawn)
