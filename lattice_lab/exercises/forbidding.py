"""Notice when an answer uses a function or a module that it was told not to.

A profile function sees each call of Python code, whatever name it was made by. It misses compiled
code that is called from compiled code, as in `map(math.comb, …)`. So compiled functions are also
looked for among the things that the answer, and its helpers, refer to.
"""

import inspect
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from ..grid import Grid
from ..limits.arguments import brief
from .origins import is_learners, referred_to


class Ban:
    """The things forbidden in one check. `broken_by` names the first that was used."""

    def __init__(self, forbid: Iterable[object]) -> None:
        is_single = callable(forbid) or isinstance(forbid, ModuleType | str)
        self.things: list[Any] = [forbid] if is_single else list(forbid)
        for thing in self.things:
            if not callable(thing) and not isinstance(thing, ModuleType):
                raise TypeError(f"forbid must list functions or modules, not {brief(thing)}")
        self._modules = [thing for thing in self.things if isinstance(thing, ModuleType)]
        self._functions = [inspect.unwrap(thing) for thing in self.things if callable(thing)]
        self._codes = {code: each for each in self._functions for code in _codes_of(each)}
        self.broken_by: str | None = None

    def look_through(self, answer: object) -> None:
        """Look for compiled functions, and empty the caches that would hide a call."""
        for thing in [*self.things, *referred_to(answer)]:
            if hasattr(type(thing), "cache_clear"):
                thing.cache_clear()
        for thing in referred_to(answer):
            if callable(thing) and not _codes_of(thing) and self._covers(thing):
                self._note(thing)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Note any forbidden call that is made meanwhile."""
        previous = sys.getprofile()
        sys.setprofile(self._on_event)
        try:
            yield
        finally:
            sys.setprofile(previous)

    def _on_event(self, frame: FrameType, event: str, called: Any) -> None:
        if event == "call" and frame.f_code in self._codes and _is_answers_doing(frame.f_back):
            self._note(self._codes[frame.f_code])
        elif event == "call" and self._modules and not _is_grids(frame):
            module = frame.f_globals.get("__name__")
            if self._in_modules(module) and _is_from_the_answer(frame):
                self.broken_by = self.broken_by or f"{frame.f_code.co_name}, from {module}"
        elif event == "c_call" and any(called is each for each in self._functions):
            if _is_answers_doing(frame):
                self._note(called)
        elif event == "c_call" and self._in_modules(called.__module__):
            if is_learners(frame.f_code.co_filename):
                self._note(called)

    def _covers(self, thing: Any) -> bool:
        if isinstance(thing, type) and issubclass(thing, BaseException):
            return False
        listed = any(thing is each for each in self._functions)
        return listed or self._in_modules(getattr(thing, "__module__", None))

    def _in_modules(self, name: object) -> bool:
        return any(f"{name}.".lstrip("_").startswith(f"{m.__name__}.") for m in self._modules)

    def _note(self, function: Any) -> None:
        self.broken_by = self.broken_by or getattr(function, "__name__", None) or brief(function)


def _codes_of(thing: Any) -> list[CodeType]:
    """A Python function's code, or that of a class's methods. Compiled things have none."""
    parts = vars(thing).values() if isinstance(thing, type) else [thing]
    functions = [getattr(part, "__func__", part) for part in parts]
    return [each.__code__ for each in functions if isinstance(each, FunctionType)]


def _is_grids(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == Grid.__module__


def _is_checkers(frame: FrameType) -> bool:
    return frame.f_globals.get("__package__") == __package__


def _is_from_the_answer(frame: FrameType) -> bool:
    """Is this a call that the learner's code made, or is it the answer itself?"""
    caller = frame.f_back
    if caller is None or _is_checkers(frame) or is_learners(frame.f_code.co_filename):
        return False
    is_the_answer = _is_checkers(caller) and caller.f_code.co_name == "call"
    return is_the_answer or is_learners(caller.f_code.co_filename)


def _is_answers_doing(caller: FrameType | None) -> bool:
    """Did the answer lead to this call, and not a Grid, an import or the checker?"""
    while caller is not None and not is_learners(caller.f_code.co_filename):
        if _is_grids(caller) or caller.f_code.co_name == "_find_and_load":
            return False
        if _is_checkers(caller):
            return caller.f_code.co_name == "call"
        caller = caller.f_back
    return True
