"""Keep a picture true to the code that it was made from, whatever later cells define.

A function looks up its global names each time that it runs, so an answer that defines `fill` again
would change every picture that calls `fill`. A picture therefore runs copies of the notebook's
functions, which look in a copy of its names. A method cannot be copied in that way, so the names
that methods read are compared before each frame.
"""

import dis
import gc
from collections.abc import Callable, Iterator
from functools import lru_cache, partial, wraps
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

_HOLDERS = dict, list, tuple, set, frozenset, property, classmethod, CellType


def pinned(function: Callable[..., Any]) -> Callable[..., Any]:
    r"""The function, with the meanings that the notebook's names have now.

    >>> notebook = {"__name__": "__main__"}
    >>> exec("def area(): return side() ** 2\ndef side(): return 3", notebook)
    >>> area = pinned(notebook["area"])
    >>> exec("def side(): return 10", notebook)
    >>> area(), notebook["area"]()
    (9, 100)
    """
    first = next(_notebook_functions([function]), None)
    if first is None:
        return function
    copier = _Copier(first.__globals__)
    copied, live, kept = copier.copy(function), copier.live, copier.kept
    shared = {name for each in _notebook_functions(copier.uncopied) for name in _read(each)}
    expected = {name: live.get(name) for name in sorted(shared)}

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        for name, value in expected.items():
            if live.get(name) is not value:
                raise ValueError(
                    f"{name} has changed since this picture was made. Run its cell again."
                )
        before = dict(kept)
        try:
            return copied(*arguments, **named)
        finally:  # what it sets with `global` reaches the notebook
            live.update({name: x for name, x in kept.items() if before.get(name, kept) is not x})
            expected.update({name: live.get(name) for name in expected})

    return call


class _Copier:
    """Copies a notebook's functions so that they read `kept`, and not its `live` names."""

    def __init__(self, live: dict[str, Any]) -> None:
        self.live, self.kept = live, dict(live)
        self.uncopied: list[object] = []
        self._copies: dict[int, Any] = {}

    def copy(self, value: Any) -> Any:
        """A copy of a function, or of a cache, partial, dict, list or tuple that holds one."""
        if id(value) in self._copies or not any(_notebook_functions([value])):
            return self._copies.get(id(value), value)
        if isinstance(value, FunctionType) and value.__globals__ is self.live:
            return self._copy_function(value)
        if hasattr(type(value), "cache_info"):
            cached = lru_cache(**value.cache_parameters())(self.copy(value.__wrapped__))
            return self._copies.setdefault(id(value), cached)
        if type(value) is partial:
            function, arguments, named = self.copy((value.func, value.args, value.keywords))
            return partial(function, *arguments, **named)
        if type(value) in (list, tuple):
            return type(value)(map(self.copy, value))
        if type(value) is dict:
            return {key: self.copy(each) for key, each in value.items()}
        self.uncopied.append(value)
        return value

    def _copy_function(self, function: FunctionType) -> FunctionType:
        cells = function.__closure__ or ()
        new_cells = [CellType() if any(_notebook_functions([c])) else c for c in cells]
        copied = FunctionType(function.__code__, self.kept, closure=tuple(new_cells))
        self._copies[id(function)] = copied  # first, as it may call itself
        vars(copied).update(vars(function))
        copied.__defaults__ = self.copy(function.__defaults__)
        copied.__kwdefaults__ = self.copy(function.__kwdefaults__)
        for old, new in zip(cells, new_cells):
            if new is not old:
                new.cell_contents = self.copy(old.cell_contents)
        for name in _read(function) & self.live.keys():
            self.kept[name] = self.copy(self.live[name])
        return copied


def _notebook_functions(values: list[Any]) -> Iterator[FunctionType]:
    """The notebook's functions that can be reached from these values, as methods or otherwise."""
    seen, waiting = {}, list(values)
    while waiting:
        value = waiting.pop()
        if not gc.is_tracked(value) or isinstance(value, ModuleType) or id(value) in seen:
            continue
        seen[id(value)] = value
        if isinstance(value, FunctionType):
            waiting += [value.__closure__, value.__defaults__, value.__kwdefaults__]
            if value.__globals__.get("__name__") == "__main__":
                waiting += map(value.__globals__.get, _read(value))
                yield value
        elif (value if isinstance(value, type) else type(value)).__module__ == "__main__":
            waiting += gc.get_referents(value)
        elif isinstance(value, _HOLDERS) or callable(value) and not isinstance(value, type):
            waiting += gc.get_referents(value)


def _read(function: FunctionType) -> set[str]:
    """The global names that a function reads, with those of the functions inside it."""
    codes = [function.__code__]
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
    steps = (step for code in codes for step in dis.get_instructions(code))
    return {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
