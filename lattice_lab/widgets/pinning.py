"""Keep a picture true to the code that it was made from, whatever later cells define.

A function looks up its global names each time that it runs, so an answer that defines `fill` again
would change every picture that calls `fill`. A picture therefore runs copies of the notebook's
functions, which look in a copy of its names. A method or a closure cannot be copied in that way,
so the names that those read are compared before each frame. So are the users of a shared memo.
"""

import gc
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, wraps
from types import CellType, FunctionType, ModuleType
from typing import Any

from ..exercises.origins import names_in
from ..exercises.values import same

Names = dict[str, Any]

_HOLDERS = dict, list, tuple, set, frozenset, property, classmethod, CellType


def pinned(function: Callable[..., Any], options: Sequence[Any] = ()) -> Callable[..., Any]:
    r"""The function and any options passed to it, with the meanings that names have now.

    >>> notebook = {"__name__": "__main__"}
    >>> exec("def area(): return side() ** 2\ndef side(): return 3", notebook)
    >>> area = pinned(notebook["area"])
    >>> exec("def side(): return 10", notebook)
    >>> area(), notebook["area"]()
    (9, 100)
    """
    first = next(_notebook_functions([function, *options]), None)
    if first is None:
        return function
    live, kept, uncopied = first.__globals__, dict(first.__globals__), list[object]()
    copied, *copied_options = _copy([function, *options], live, kept, {}, uncopied)
    shared = {name for each in _notebook_functions(uncopied) for name in names_in(each.__code__)}
    expected = {name: live[name] for name in sorted(shared & live.keys())}
    used = {(f.__name__, x) for f in _notebook_functions([function]) for x in names_in(f.__code__)}
    memos = [(user, live.get(user), live[x]) for user, x in used if isinstance(live.get(x), dict)]
    held = {id(memo): dict(memo) for _, _, memo in memos}

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        changed = [name for name, value in expected.items() if live.get(name) is not value]
        changed += [f for f, old, x in memos if live.get(f) is not old and not same(x, held[id(x)])]
        if changed:
            raise ValueError(f"{changed[0]} has changed. Run this picture's cell again.")
        before, swaps = dict(kept), dict(zip(map(id, options), copied_options))
        try:
            return copied(*arguments, **{name: swaps.get(id(x), x) for name, x in named.items()})
        finally:  # what it sets with `global` reaches the notebook
            live.update({name: x for name, x in kept.items() if before.get(name, kept) is not x})
            expected.update({name: live.get(name) for name in expected})
            held.update({id(memo): dict(memo) for _, _, memo in memos})

    return call


def _copy(value: Any, live: Names, kept: Names, copies: dict[int, Any], uncopied: list[Any]) -> Any:
    """Copy a function, or a cache or collection that holds one, so that it reads the kept names."""

    def copy(part: Any) -> Any:
        return _copy(part, live, kept, copies, uncopied)

    if id(value) in copies or not any(_notebook_functions([value])):
        return copies.get(id(value), value)
    if isinstance(value, FunctionType) and value.__globals__ is live:
        new = copies[id(value)] = FunctionType(value.__code__, kept, closure=value.__closure__)
        new.__defaults__, new.__kwdefaults__ = copy(value.__defaults__), copy(value.__kwdefaults__)
        vars(new).update(vars(value))
        uncopied.append(value.__closure__)
        kept.update({name: copy(live[name]) for name in names_in(new.__code__) & live.keys()})
        return new
    if hasattr(type(value), "cache_info"):
        cached = lru_cache(**value.cache_parameters())(copy(value.__wrapped__))
        return copies.setdefault(id(value), cached)
    if type(value) in (list, tuple):
        return type(value)(map(copy, value))
    if type(value) is dict:
        return {copy(key): copy(each) for key, each in value.items()}
    uncopied.append(value)
    return value


def _notebook_functions(values: list[Any]) -> Iterator[FunctionType]:
    """The notebook's functions that can be reached from these values, as methods or otherwise."""
    seen, waiting = {}, list(values)
    while waiting:
        value = waiting.pop()
        if not gc.is_tracked(value) or isinstance(value, ModuleType) or id(value) in seen:
            continue
        seen[id(value)] = value
        kind = value if isinstance(value, type) else type(value)
        is_wrapper = callable(value) and kind is not value
        if isinstance(value, FunctionType):
            waiting += [value.__closure__, value.__defaults__, value.__kwdefaults__]
            if value.__globals__.get("__name__") == "__main__":
                waiting += map(value.__globals__.get, names_in(value.__code__))
                yield value
        elif kind.__module__ == "__main__" or isinstance(value, _HOLDERS) or is_wrapper:
            waiting += gc.get_referents(value)
