"""Say why a trial failed. A cause is named only on evidence; otherwise, just what was seen."""

import ast
import inspect
import re
from typing import Any

from ..limits.arguments import plural
from .evidence import stop_text
from .kinds import Function, Status, inputs_of
from .origins import own_functions, referred_to, syntax_of
from .trials import Trial, TrialRunner
from .values import is_whole, kind_of, same, wrong_kind

FLOAT_DIVISION = (
    "Your function divides with /, which may be the cause. That gives a float, which keeps only "
    "about 16 digits. Use // to divide whole numbers exactly."
)
_OVERFLOW = (
    "Your function uses NumPy, and is wrong only once the numbers are large. NumPy's integers "
    "overflow without a word, its floats round, and two remainders can have a product that is too "
    "large for either. Use Python's own integers, or an array with dtype=object."
)
_LATE_REMAINDER = (
    " It ran few lines in that time, as when numbers grow to millions of digits. Do you take the "
    "remainder only at the end? Take it after every sum or product."
)
_SHARED_MEMO = (
    "Run alone, your function is right on this input. It goes wrong after other calls, since what "
    "they worked out is still in {}. A memo is true only of the input that it was made for, so "
    "make a new one inside each call."
)
_SEEN = "Here is the simplest input that we found on which it fails."
_NONE = "Your function returned None. Either a return gave that, or it ended without a return."
_MISTAKES_SECONDS = 1


def why_unfinished(runner: TrialRunner, trial: Trial, passes: int) -> tuple[Status, str]:
    """What stopped a call. We cannot know what it would have returned, so we do not say."""
    excess, too_deep = trial.outcome.excess, isinstance(trial.outcome.error, RecursionError)
    if excess:
        stop = stop_text(trial.outcome, trial.most_lines)
    else:
        stop = "recursed too deeply" if too_deep else "asked too much of the package"
    if excess in ("waiting", "input"):
        return "wrong", f"On this input your function {stop}."
    if passes and (trial.is_big or excess):
        causes = " Either it needs a quicker method, or it would never end." if excess else ""
        if excess in ("time", "memory") and _has_a_modulus(runner):
            causes = _LATE_REMAINDER
        seen = f"It was right on {plural(passes, 'input')}, but on this one it {stop}."
        return "too much work", seen + causes
    if too_deep:
        causes = "Either some call gets no nearer to a base case, or the recursion is too deep."
    else:
        causes = "Either it would never end, or it does far more than this input needs."
    return "wrong", f"On this input your function {stop}. {causes}"


def _has_a_modulus(runner: TrialRunner) -> bool:
    return "mod" in inspect.signature(runner.exercise.solution).parameters


def shared_memo(runner: TrialRunner, failure: Trial) -> str | None:
    """Advice, if the answer is right on this input once it has forgotten the calls before."""
    if names := [memo.name for memo in runner.memos if runner.safely(memo.has_changed)]:
        if runner.trial(failure.case, failure.is_big).passed:
            return _SHARED_MEMO.format(" and ".join(names))
    for memo in runner.memos:  # the learner's own calls may have filled one before the check
        runner.safely(memo.empty)
        is_a_memo = runner.trial(failure.case, failure.is_big, afresh=False).passed and memo.store
        advice = _SHARED_MEMO.format(memo.name) if is_a_memo else None
        runner.forget()
        if advice:
            return advice
    return None


def why_wrong(runner: TrialRunner, trial: Trial, passes: int) -> tuple[Status, str]:
    """The best that can be said of a call that raised an error or gave a wrong result."""
    value, error, exercise = trial.outcome.value, trial.outcome.error, runner.exercise
    if isinstance(error, OverflowError) and _may_have_rounded(runner, trial, passes):
        return "known mistake", FLOAT_DIVISION
    if error is not None:
        return "wrong", "Your function raised an error."
    if exercise.bug and behaves_like(exercise.bug, runner, trial):
        return "not attempted", "It still gives the bug's results. Here is a clue."
    for advice, mistake in exercise.mistakes.items():
        if behaves_like(mistake, runner, trial):
            return "known mistake", advice
    if value is None:
        return "wrong", _NONE
    if wrong_kind(value, trial.expected):
        wanted = kind_of(trial.expected)
        return "wrong", f"Your function returned {kind_of(value)}, where {wanted} is wanted."
    if _may_have_rounded(runner, trial, passes):
        return "known mistake", FLOAT_DIVISION
    if trial.is_big and _has_a_modulus(runner) and runner.safely(_uses_arrays, runner.answer):
        return "known mistake", _OVERFLOW
    if type(trial.expected) is int:
        return "wrong", _about_a_number(runner, value, trial.expected)
    return "wrong", _SEEN


def dots_left(answer: Function, error: BaseException | None) -> str | None:
    """Advice, if a helper has nothing in it but three dots, or if they caused the error."""
    for function in own_functions(answer):
        nodes = syntax_of(function)
        if nodes and isinstance(definition := nodes[1], ast.FunctionDef):
            body = definition.body[ast.get_docstring(definition) is not None :]
            if [ast.unparse(statement) for statement in body] in (["..."], ["return ..."]):
                return f"Put your code in place of the three dots in {function.__name__}."
    if isinstance(error, TypeError | AttributeError) and "ellipsis" in str(error):
        return "Three dots, which Python calls an ellipsis, still stand in place of some code."
    return None


def behaves_like(mistake: Function, runner: TrialRunner, failure: Trial) -> bool:
    """Do the two agree on every small input and on the failing one, and share a wrong result?"""
    shares_an_error = False
    for case in [*inputs_of(runner.exercise)[0], failure.case]:
        made = runner.run(mistake, case, most_seconds=_MISTAKES_SECONDS)
        if made.excess:
            return False
        if made.error is None:  # mistakes are written briefly, and some fail on a side of 0
            given = runner.trial(case, is_big=False)
            value = given.outcome.value
            if hasattr(mistake, "fits") and not wrong_kind(value, made.value):  # it has many forms
                is_alike = runner.safely(mistake.fits, value, *case)
            else:
                is_alike = runner.safely(same, value, made.value)
            if not given.outcome.returned or not is_alike:
                return False
            shares_an_error = shares_an_error or not given.passed
    return shares_an_error


def _about_a_number(runner: TrialRunner, value: Any, expected: int) -> str:
    if not runner.safely(is_whole, value):
        return f"Your function returned a {type(value).__name__}, and not a whole number."
    number = int(value)
    if abs(expected) >= 2**63 > abs(number) // 2 and (number - expected) % 2**64 == 0:
        return "It is out by a multiple of 2**64, as when NumPy's integers overflow."
    if abs(expected) > 2**53 and isinstance(value, float):
        return "Your function returned a float, which keeps only about 16 digits."
    return _SEEN


def _may_have_rounded(runner: TrialRunner, trial: Trial, passes: int) -> bool:
    """Does it divide with /, and fail only once the numbers are large?"""
    parts = [*trial.case, trial.expected]
    numbers = [abs(part) for part in parts if type(part) is int]
    if not passes or type(trial.expected) is not int:
        return False
    is_large = max(numbers) > 2**53 or (trial.is_big and len(numbers) == len(parts))
    words = runner.safely(_words_in, runner.answer) or ()
    return is_large and "Div" in words and "Fraction" not in words  # Fractions divide exactly


def _uses_arrays(answer: Function) -> bool:
    """Does it use NumPy, and never ask it for Python's integers?"""
    homes = (getattr(each, "__module__", None) or each.__name__ for each in referred_to(answer))
    return any(home.startswith("numpy") for home in homes) and "object" not in _words_in(answer)


def _words_in(answer: Function) -> set[str]:
    """The names and the kinds of syntax in the answer and its helpers."""
    trees = (ast.dump(tree) for each in own_functions(answer) for tree in syntax_of(each)[:1])
    return set(re.findall(r"\w+", " ".join(trees)))
