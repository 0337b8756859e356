"""What a reader is asked, and what it answers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..limits.arguments import Pair, brief
from .lines import MARKS, PADDING, Line, without_selectors

MOST_WARNINGS = 5
THE_FORMS = (
    "A grid is read from plain text or CSV: a picture with one mark for each point, a matrix of 0 "
    "and 1, or a list of holes with x and y on each line"
)


class Reading(NamedTuple):
    """A grid's parts, how the text was understood, and any doubts about that."""

    width: int
    height: int
    holes: list[Pair]
    description: str
    warnings: tuple[str, ...] = ()


@dataclass
class Request:
    """The caller's arguments. The readers add their doubts as they go."""

    width: int | None = None
    height: int | None = None
    convention: str | None = None
    free: str | None = None
    start: str | None = None  # a maze's marks for its ends, if they are not the usual ones
    goal: str | None = None
    doubts: dict[str, None] = field(default_factory=dict)  # in order, and each once

    def __post_init__(self) -> None:
        if self.convention not in (None, "points", "cells"):
            raise ValueError(
                f'convention must be "points" or "cells", not {brief(self.convention)}'
            )
        self.start, self.goal = _one_mark("start", self.start), _one_mark("goal", self.goal)
        if self.start and self.start == self.goal:
            raise ValueError(f"start and goal must be different marks, not both {self.start!r}")
        if self.free is None:
            return
        if not isinstance(self.free, str):
            raise TypeError(f'free must be a string of marks, such as "1", not {brief(self.free)}')
        self.free = without_selectors(self.free)
        if not self.free or set(self.free) & set(",;\"'\t\r\n"):
            raise ValueError(
                f'free must be marks such as "1", ".o" or " ", with no separators or quotes '
                f"between them, not {brief(self.free)}"
            )

    @property
    def ends(self) -> str:
        """The marks that the caller has named for the start and the goal."""
        return (self.start or "") + (self.goal or "")

    @property
    def known_marks(self) -> frozenset[str]:
        """The usual marks, and those that the caller has named."""
        return MARKS | set((self.free or "") + self.ends)

    def warn(self, line: Line, doubt: str) -> None:
        """Note that a line was read in one way, and could have meant something else."""
        self.doubts[f"line {line.number}: {doubt}"] = None

    def skip(self, line: Line) -> None:
        """Note that a line was left out, and quote it as it was typed."""
        kind = "comment" if line.is_comment else "title"
        self.warn(line, f"{brief(line.raw.strip(PADDING))} was skipped as a {kind}")

    def warnings(self) -> tuple[str, ...]:
        """The first few doubts, and a count of the rest."""
        first, rest = list(self.doubts)[:MOST_WARNINGS], list(self.doubts)[MOST_WARNINGS:]
        return (*first, f"warnings not shown: {len(rest):,}") if rest else tuple(first)


def _one_mark(name: str, mark: object) -> str | None:
    if mark is None:
        return None
    advice = f'{name} must be the one character that marks it, such as "E", not {brief(mark)}'
    if not isinstance(mark, str):
        raise TypeError(advice)
    if len(bare := without_selectors(mark)) != 1 or bare in " ,;\"'\t\r\n":
        raise ValueError(advice)
    return bare


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "row"), counted(2000, "row")
    ('1 row', '2,000 rows')
    """
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
