"""Check an answer, or ask for a hint or a worked solution. The content is in `lessons`."""

from difflib import get_close_matches

from ..arguments import brief, whole_number
from .feedback import show_markdown, show_verdict, worked_solution
from .judge import judge
from .kinds import Exercise
from .lessons import EXERCISES

__all__ = ["check", "hint", "solution"]


def check(name: str, answer: object) -> None:
    """Say whether your function or number is right and, if it is not, what went wrong.

    >>> check("one_step_wider", 15)  # doctest: +ELLIPSIS
    {'text/html': ..., 'text/plain': 'Right. ...'}
    """
    show_verdict(name, judge(_find(name), answer))


def hint(name: str, number: int = 1) -> None:
    """Show one of an exercise's hints. Each gives away more than the one before.

    >>> hint("count_routes")  # doctest: +ELLIPSIS
    {'text/markdown': '**Hint 1 of 2.** ...
    """
    hints, number = _find(name).hints, whole_number("number", number, least=1)
    if number > len(hints):
        show_markdown(f'There are no more hints. Try `exercises.solution("{name}")`.')
        return
    onward = f'hint("{name}", {number + 1})' if number < len(hints) else f'solution("{name}")'
    heading = f"**Hint {number} of {len(hints)}.**"
    show_markdown(f"{heading} {hints[number - 1]}\n\nNext: `exercises.{onward}`")


def solution(name: str) -> None:
    """Show an exercise's worked solution.

    >>> solution("count_routes")  # doctest: +ELLIPSIS
    {'text/markdown': '**Solution.** ...def count_routes...
    """
    show_markdown(worked_solution(_find(name)))


def _find(name: str) -> Exercise:
    if not isinstance(name, str):
        raise TypeError(f"name must be the exercise's name in quotes, not {brief(name)}")
    if name not in EXERCISES:
        guesses = "".join(f" Did you mean {g!r}?" for g in get_close_matches(name, EXERCISES, 1))
        raise ValueError(f"there is no exercise named {brief(name)}.{guesses}")
    return EXERCISES[name]
