"""Find what an answer remembers from one call to the next, so that it can be tried afresh."""

import inspect
from typing import Any

from .origins import enclosed, names_in, own_functions, referred_to

_STORES = dict, set, list


class Memo:
    """A dict, set, list or cache that outlives a call, and what it held to begin with.

    >>> known = {0: 1}
    >>> memo = Memo("known", known)
    >>> known[1] = 1
    >>> memo.has_changed(), memo.restore(), known
    (True, None, {0: 1})
    """

    def __init__(self, name: str, store: Any) -> None:
        self.name, self.store, self._is_cache = name, store, hasattr(store, "cache_info")
        self._first = store.cache_info() if self._is_cache else _snapshot(store)

    def has_changed(self) -> bool:
        """Has a call put anything in it?"""
        return bool(self._first != (self.store.cache_info() if self._is_cache else self.store))

    def empty(self) -> None:
        """Take everything out of it."""
        self.store.cache_clear() if self._is_cache else self.store.clear()

    def restore(self) -> None:
        """Put it back as it was. A cache can only be emptied."""
        if self.has_changed():
            self.empty()
            if not self._is_cache:
                refill = self.store.extend if isinstance(self.store, list) else self.store.update
                refill(_snapshot(self._first))


def _snapshot(value: Any) -> Any:
    """A copy of nested dicts, sets and lists, which shares whatever else they hold."""
    if isinstance(value, dict):
        return {key: _snapshot(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_snapshot(each) for each in value]
    return set(value) if isinstance(value, set) else value


def memos_of(answer: object) -> list[Memo]:
    """Each store that the answer or its helpers have as a global, a default or an attribute."""
    named = {each.__name__: each for each in referred_to(answer) if hasattr(each, "cache_info")}
    for function in own_functions(answer):
        parameters = inspect.signature(function).parameters
        outer = {name: function.__globals__.get(name) for name in names_in(function.__code__)}
        defaults = {name: parameter.default for name, parameter in parameters.items()}
        for scope in outer, enclosed(function), defaults, vars(function):
            named |= {name: scope[name] for name in scope if isinstance(scope[name], _STORES)}
    return [Memo(name, store) for name, store in sorted(named.items())]
