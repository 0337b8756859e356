"""The four kinds of exercise, and the verdict on an answer."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from random import Random
from typing import Any, Literal

from ..grid import Grid, Point
from ..limits.arguments import brief

Function = Callable[..., Any]
Case = tuple[Any, ...]
Cases = Iterable[Any] | Callable[[Random], Iterable[Any]]
Status = Literal["not attempted", "right", "wrong", "known mistake", "too much work"]

_HEADINGS = {
    "not attempted": "Not done yet.",
    "right": "Right.",
    "wrong": "Not right yet.",
    "known mistake": "This looks like a common mistake.",
    "too much work": "Too much work.",
}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Exercise:
    """What every kind of exercise has. The hints and the explanation are Markdown."""

    name: str = ""
    hints: Sequence[str] = ()
    explanation: str = ""

    def __post_init__(self) -> None:
        if isinstance(self.hints, str):
            object.__setattr__(self, "hints", [self.hints])
        mistakes = getattr(self, "mistakes", {})
        if not isinstance(mistakes, Mapping) or not all(isinstance(key, str) for key in mistakes):
            raise TypeError(f"mistakes must be a dict whose keys are advice, not {brief(mistakes)}")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"  # which gives no answer away


@dataclass(frozen=True, eq=False, repr=False)
class Prediction(Exercise):
    """A question with a value for an answer. `mistakes` maps advice to a wrong value.

    A float is matched to about nine digits, and so is a Fraction that is answered with a float,
    such as 1 / 3. A whole number must be matched exactly. Where an answer can be written in many
    ways, `fault(answer)` names its slip, or returns None.

    >>> from lattice_lab import exercises
    >>> corners = Prediction(8, name="corners", mistakes={"That is a square.": 4})
    >>> exercises.verdict(corners, 4).message
    'That is a square.'
    """

    answer: Any
    _: KW_ONLY
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    fault: Callable[[Any], str | None] | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Table(Exercise):
    """A table to fill in by hand. Entry (x, y) is x from the left of its row, and y rows up.

    Parameters
    ----------
    given
        The table as it looks, with ? for each blank.
    blanks
        The right value of each blank, in the order of filling.
    sources
        `sources(x, y)` lists what an entry comes from: other entries, or phrases.
    rule
        A sentence that says how.
    place
        `place(x, y)` is what the feedback calls an entry.
    mistakes
        Maps advice to the wrong values, by their places, that call for it.
    """

    given: str
    blanks: Mapping[Point, Any]
    sources: Callable[[int, int], Iterable[Point | str]] = lambda x, y: ()
    rule: str = ""
    place: Callable[[int, int], str] = lambda x, y: f"the entry at ({x}, {y})"
    mistakes: Mapping[str, Mapping[Point, Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Line:
    """A line of a proof. It `needs` the lines with these letters before it, or has a `flaw`."""

    text: str
    needs: str = ""
    flaw: str = ""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Proof(Exercise):
    """Lettered lines to put in order. Those without a flaw all lead to one conclusion."""

    lines: Mapping[str, Line]


@dataclass(frozen=True, eq=False, repr=False)
class Coding(Exercise):
    """A function to write, which must give the same results as `solution`.

    >>> from lattice_lab import exercises
    >>> def points(width, height):
    ...     return (width + 1) * (height + 1)
    >>> exercise = Coding(points, [(0, 0), (3, 2)], hints=["Draw a small grid."])
    >>> exercises.verdict(exercise, lambda width, height: width * height + 1).evidence
    ['points(3, 2)', '  should give  12', '  yours gives  7']

    Parameters
    ----------
    cases
        Tuples of arguments, smallest first, and all small enough for brute force. Or a function
        that is given a seeded `random.Random` and makes them.
    name
        What the feedback calls the function. The solution's own name by default.
    mistakes
        Maps advice to a function that makes the mistake.
    bug
        The faulty function that the learner is given to mend.
    big_cases
        Like `cases`, but an answer that does not finish one of these is "too much work".
    budget
        The lines of its own that an answer may run on each big case. By default two million,
        or twenty times the solution's if that is more.
    domain
        `domain(*case)` says whether an input is legal. With it, a failing input is made smaller.
    accept
        `accept(value, *case)` says whether a result is right, where more than one can be.
    method
        `method(answer)` returns a complaint about how an answer works, or None. If it raises
        an error or is stopped, the answer does not pass.
    """

    solution: Function
    cases: Cases
    _: KW_ONLY
    mistakes: Mapping[str, Function] = field(default_factory=dict)
    bug: Function | None = None
    big_cases: Cases = ()
    budget: int | None = None
    domain: Function | None = None
    accept: Function | None = None
    method: Callable[[Function], str | None] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for function in self.solution, *self.mistakes.values():
            if not callable(function):
                raise TypeError(f"a solution or mistake must be a function, not {brief(function)}")
        if not self.name:
            own_name = getattr(self.solution, "__name__", "")
            object.__setattr__(self, "name", own_name if own_name.isidentifier() else "answer")


@cache
def inputs_of(exercise: Coding) -> tuple[list[Case], list[Case]]:
    """The small cases and the big ones, which are made when they are first needed."""
    return _made(exercise.cases), _made(exercise.big_cases)


def _made(cases: Cases) -> list[Case]:
    if callable(cases):
        maker: Function = cases
        cases = maker(Random(1)) if inspect.signature(maker).parameters else maker()
    return [case if isinstance(case, tuple) else (case,) for case in cases]


@dataclass(frozen=True)
class Verdict:
    """A sentence or two, then evidence to be set in fixed-width type, then a grid to draw."""

    status: Status
    message: str
    evidence: Sequence[str] = ()
    grid: Grid | None = None

    @property
    def heading(self) -> str:
        """The status, as the learner reads it."""
        return _HEADINGS[self.status]

    def __str__(self) -> str:
        return "\n".join([f"{self.heading} {self.message}", *self.evidence])
