"""Note each point that a function asks about, without changing the function."""

import gc
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from types import FrameType, MethodDescriptorType
from typing import Any

import numpy as np

from ..grid import Grid

# A point, whether it may be stood on, and the goal and holes of the grid asked (None for a rule).
Question = tuple[Any, bool, Any]


class _Holes(frozenset[Any]):
    """A set whose `in` is written in Python, so that a profile function is told of it."""

    goal = (0, 0)

    def spans(self, point: Any) -> bool:
        """Is the point on the grid? One that is off it is no hole, and yet is not allowed."""
        try:
            return all(0 <= at <= end for at, end in zip(point, self.goal, strict=True))
        except (TypeError, ValueError):
            return False

    def __contains__(self, point: object) -> bool:
        return frozenset.__contains__(self, point)


@contextmanager
def noting_grids(questions: list[Question]) -> Iterator[None]:
    """Note this thread's `grid.is_free(x, y)` and `point in grid.holes`, wherever the grid is kept.

    >>> grid, questions = Grid(1, 1, [(0, 1)]), []
    >>> with noting_grids(questions):
    ...     _ = grid.is_free(1, 0), (0, 1) in grid.holes, (2, 0) in grid.holes
    >>> [question[:2] for question in questions]
    [((1, 0), True), ((0, 1), False), ((2, 0), False)]
    """
    is_free, contains = Grid.is_free.__code__, _Holes.__contains__.__code__

    def note(frame: FrameType, event: str, answer: object) -> None:
        if event == "return" and answer is not None:  # None means that the call raised an error
            if frame.f_code is is_free:
                grid, x, y = (frame.f_locals[name] for name in ("self", "x", "y"))
                questions.append(((x, y), bool(answer), (grid.goal, grid.holes)))
            elif frame.f_code is contains and frame.f_back and frame.f_back.f_code is not is_free:
                holes, point = frame.f_locals["self"], frame.f_locals["point"]
                questions.append((point, not answer and holes.spans(point), (holes.goal, holes)))

    grids = [(each, each.holes) for each in gc.get_objects() if issubclass(type(each), Grid)]
    profiler = sys.getprofile()
    try:
        for grid, holes in grids:
            object.__setattr__(grid, "holes", noting := _Holes(holes))
            noting.goal = grid.goal
        sys.setprofile(note)
        yield
    finally:
        sys.setprofile(profiler)
        for grid, holes in grids:
            object.__setattr__(grid, "holes", holes)


def noting_rule(argument: Any, questions: list[Question]) -> Any:
    """Wrap an argument that may be a rule. A list of neighbours, or a guess, is not its answer."""
    if not callable(argument) or isinstance(argument, type | MethodDescriptorType):
        return argument

    @wraps(argument)
    def rule(*given: Any, **named: Any) -> Any:
        before, answer = len(questions), argument(*given, **named)
        point = given[0] if len(given) == 1 else given
        is_x_and_y = len(given) == 2 and all(isinstance(each, int) for each in given)
        if isinstance(answer, bool | np.bool_) or is_x_and_y and not isinstance(answer, Iterable):
            questions[before:] = [(point, bool(answer), None)]  # in place of what the rule asked
        return answer

    return rule


def empty_caches(function: Callable[..., object]) -> None:
    """A function that remembers its answers, or whose helpers do, would ask nothing this time."""
    plain = inspect.unwrap(function)
    names = inspect.getclosurevars(plain) if inspect.isfunction(plain) else None
    for each in function, *({**names.globals, **names.nonlocals}.values() if names else ()):
        if hasattr(each, "cache_clear"):
            each.cache_clear()
