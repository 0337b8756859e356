"""Note each point that a function asks about, without changing the function."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from functools import wraps
from numbers import Integral
from types import FrameType, MethodDescriptorType
from typing import Any, NamedTuple

import numpy as np

from ..grid import Grid, Point

COPIED = "a copy of the holes"
_IS_FREE = Grid.is_free.__code__


class Question(NamedTuple):
    """A point and its answer, who gave it, and the arguments whose calls were then under way."""

    point: Any
    answer: Any
    asked: Any  # a Grid, a function among the arguments, or COPIED
    within: tuple[object, ...]


class Notes:
    """What one call, on this thread, asks of any grid and of the functions among its arguments.

    >>> grid, notes = Grid(1, 1, [(0, 1)]), Notes()
    >>> with notes.on_grids():
    ...     _ = grid.is_free(1, 0), (0, 1) in grid.holes, (2, 0) in grid.holes
    >>> [(each.point, each.answer) for each in notes.questions()]
    [((1, 0), True), ((0, 1), False), ((2, 0), False)]
    """

    def __init__(self) -> None:
        self._all: list[Question] = []
        self._within: tuple[object, ...] = ()
        self._thread: int | None = threading.get_ident()

    def add(self, point: Any, answer: Any, asked: Any) -> None:
        """Note one question."""
        if threading.get_ident() == self._thread:
            self._all.append(Question(point, answer, asked, self._within))

    @contextmanager
    def on_grids(self) -> Iterator[None]:
        """Note `grid.is_free(x, y)` and any use of `grid.holes`, wherever the grid is kept."""
        changed: list[tuple[Grid, frozenset[Point]]] = []

        def change(grid: Grid) -> None:
            if type(holes := getattr(grid, "holes", None)) is frozenset:
                changed.append((grid, holes))
                object.__setattr__(grid, "holes", _Holes(grid, holes, self))

        def on_event(frame: FrameType, event: str, answer: object) -> None:
            if event == "return" and frame.f_code is _IS_FREE and answer is not None:
                self.add((frame.f_locals["x"], frame.f_locals["y"]), answer, frame.f_locals["self"])
            elif event == "return" and frame.f_code is Grid.__init__.__code__:
                change(frame.f_locals["self"])

        profiler = sys.getprofile()
        try:
            for grid in [each for each in gc.get_objects() if issubclass(type(each), Grid)]:
                change(grid)
            sys.setprofile(on_event)
            yield
        finally:
            sys.setprofile(profiler)
            self._thread = None
            for grid, holes in changed:
                object.__setattr__(grid, "holes", holes)

    def on_calls(self, argument: Any) -> Any:
        """Wrap an argument that may be a rule."""
        if not callable(argument) or isinstance(argument, type | MethodDescriptorType):
            return argument

        @wraps(argument)
        def noting(*given: Any, **named: Any) -> Any:
            outside, self._within = self._within, (*self._within, noting)
            try:
                answer = argument(*given, **named)
            finally:
                self._within = outside
            given += tuple(value for _, value in sorted(named.items()))
            self.add(given[0] if len(given) == 1 else given, answer, noting)
            return answer

        return noting

    def questions(self) -> list[Question]:
        """Those put to a grid or a rule, but not what a rule asked in order to answer."""
        answers: dict[Callable[..., object], list[Any]] = {}
        for each in self._all:
            if callable(each.asked):
                answers.setdefault(each.asked, []).append(each.answer)
        rules = {function for function, found in answers.items() if _say_yes_or_no(found)}
        if not rules and all(callable(each.asked) for each in self._all):
            rules = {f for f, found in answers.items() if not any(map(np.iterable, found))}
        counted = (each for each in self._all if not callable(each.asked) or each.asked in rules)
        return [each for each in counted if rules.isdisjoint(each.within)]


def _say_yes_or_no(answers: list[Any]) -> bool:
    """Are these a rule's answers, and not a guess at a distance or a list of neighbours?"""
    given = [each for each in answers if each is not None]  # a rule may leave out `return False`
    if any(isinstance(each, bool | np.bool_) for each in given):
        return True
    return bool(given) and all(isinstance(each, Integral) and each in (0, 1) for each in given)


class _Holes(Set[Point]):
    """Stands for a grid's holes. Unlike a frozenset, it knows when it is asked or copied."""

    _from_iterable: Any = frozenset

    def __init__(self, grid: Grid, holes: frozenset[Point], notes: Notes) -> None:
        self._grid, self._holes, self._notes = grid, holes, notes

    def __contains__(self, point: Any) -> bool:
        is_hole = point in self._holes
        if sys._getframe(1).f_code is not _IS_FREE:
            self._notes.add(point, not is_hole and is_on(self._grid, point), self._grid)
        return is_hole

    def __iter__(self) -> Iterator[Point]:
        self._notes.add(None, None, COPIED)
        return iter(self._holes)

    def __getattr__(self, name: str) -> Any:
        return getattr(frozenset(self), name)

    def __reduce__(self) -> Any:
        return frozenset, (list(self),)

    def __len__(self) -> int:
        return len(self._holes)

    def __eq__(self, other: object) -> bool:
        return self._holes == other

    def __hash__(self) -> int:
        return hash(self._holes)


def is_on(grid: Grid, point: Any) -> bool:
    """Is this a point of the grid, whether or not it is a hole?"""
    try:
        return all(0 <= at <= end for at, end in zip(point, grid.goal, strict=True))
    except (TypeError, ValueError):
        return False
