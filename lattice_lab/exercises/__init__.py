"""Check an answer, or ask for a hint or a worked solution.

The content is in `lessons`. To see how a check works, read `kinds`, then `judge`. That gives
tables and proofs to `by_hand`. It runs a function through `trials` and `guard`, and explains a
failure with `shrinking`, `advice` and `evidence`.
Wherever a function here takes a name, it also takes a `Coding` or a `Prediction`.
"""

from collections.abc import Iterable
from difflib import get_close_matches

from ..limits.arguments import brief, whole_number
from .authoring import examine
from .feedback import folded_help, show_or_print, show_verdict, worked_solution
from .forbidding import Ban
from .judge import judge
from .kinds import Coding, Exercise, Prediction, Verdict
from .lessons import EXERCISES
from .overview import progress, stamp

__all__ = ["Coding", "Prediction", "check", "hint", "progress", "require", "solution", "verdict"]


def check(name: str | Exercise, answer: object, *, forbid: Iterable[object] = ()) -> None:
    """Say whether your answer is right and, if it is not, what went wrong.

    >>> check("one_step_wider", 15)  # doctest: +ELLIPSIS
    {'text/html': ..., 'text/plain': 'Right. ...'}
    """
    found, ours = verdict(name, answer, forbid=forbid), name if isinstance(name, str) else ""
    folded = folded_help(_find(name), found, with_solution=bool(ours))
    show_verdict(found, folded, **stamp(ours) if found.status == "right" else {})


def verdict(name: str | Exercise, answer: object, *, forbid: Iterable[object] = ()) -> Verdict:
    """What `check` would say, with a `status` and a `message`. Nothing is shown.

    `forbid` lists functions or modules that the answer may not call. It stops shortcuts, but
    not someone who sets out to defeat it. A ValueError means that the exercise itself is faulty.

    >>> import math
    >>> verdict("choose", math.comb).status, verdict("choose", math.comb, forbid=[math]).status
    ('right', 'wrong')
    """
    exercise, ban = _find(name), Ban(forbid)
    if exercise is name:
        examine(exercise)  # the course's own are examined by its tests
    return judge(exercise, answer, ban if ban.things else None)


def require(name: str | Exercise, answer: object, *, forbid: Iterable[object] = ()) -> None:
    """Raise AssertionError, with the feedback, unless the answer is right. This is for graders.

    >>> require("one_step_wider", 15)
    >>> require("one_step_wider", 16)
    Traceback (most recent call last):
    AssertionError: Not right yet. It is not 16.
    """
    found = verdict(name, answer, forbid=forbid)
    if found.status != "right":
        raise AssertionError(str(found))


def hint(name: str | Exercise, number: int = 1) -> None:
    """Show one of an exercise's hints. Each gives away more than the one before.

    >>> hint("count_routes")  # doctest: +ELLIPSIS
    {'text/markdown': '**Hint 1 of 2.** ...
    """
    hints, number = _find(name).hints, whole_number("number", number, least=1)
    if number > len(hints):
        text, onward = "There are no more hints.", " Try"
    else:
        text, onward = f"**Hint {number} of {len(hints)}.** {hints[number - 1]}", "\n\nNext:"
    if isinstance(name, str):
        call = f'hint("{name}", {number + 1})' if number < len(hints) else f'solution("{name}")'
        text += f"{onward} `exercises.{call}`"
    show_or_print(text)


def solution(name: str | Exercise) -> None:
    """Show an exercise's worked solution.

    >>> solution("count_routes")  # doctest: +ELLIPSIS
    {'text/markdown': '**Solution.** ...def count_routes...
    """
    show_or_print(worked_solution(_find(name)))


def _find(name: str | Exercise) -> Exercise:
    if isinstance(name, Exercise):
        return name
    if not isinstance(name, str):
        kinds = "the exercise's name in quotes, a Coding or a Prediction"
        raise TypeError(f"name must be {kinds}, not {brief(name)}")
    if name not in EXERCISES:
        guesses = "".join(f" Did you mean {g!r}?" for g in get_close_matches(name, EXERCISES, 1))
        raise ValueError(f"there is no exercise named {brief(name)}.{guesses}")
    return EXERCISES[name]
