"""Decide whether a result is the one expected, whatever type it comes in."""

import math
from collections.abc import Collection, Mapping, Set
from numbers import Number
from typing import Any


def same(value: Any, expected: Any) -> bool:
    """Is the value right? One that cannot even be compared is not.

    >>> same(6.0, 6), same(float(2**53 + 1), 2**53 + 1), same("6", 6), same([(0, 1)], {(0, 1)})
    (True, False, False, True)
    """
    try:
        return _same(_plain(value), _plain(expected))
    except Exception:
        return False


def _same(value: Any, expected: Any) -> bool:
    if isinstance(expected, int):
        return is_whole(value) and int(value) == expected
    if isinstance(expected, float):
        return math.isclose(value, expected, rel_tol=1e-9, abs_tol=0 if expected else 1e-12)
    if isinstance(expected, Mapping):
        return value.keys() == expected.keys() and all(same(value[k], expected[k]) for k in value)
    if isinstance(expected, Set | list | tuple):
        if wrong_kind(value, expected) or len(value) != len(expected):
            return False
        is_set = isinstance(expected, Set)
        return set(value) == expected if is_set else all(map(same, value, expected))
    return _plain(value == expected) is True


def _plain(value: Any) -> Any:
    """NumPy's numbers are compared as Python's, since NumPy would round both sides."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_whole(value: Any) -> bool:
    """Is it exactly a whole number, of any numeric type?"""
    try:
        whole = int(value) if isinstance(value, Number) else None  # type: ignore[call-overload]
        return whole is not None and bool(whole == value)
    except (ArithmeticError, TypeError, ValueError):  # it is infinite, complex or NaN
        return False


def is_collection(value: Any) -> bool:
    """Does it hold items, other than letters?"""
    return isinstance(value, Collection) and not isinstance(value, str | bytes)


def kind_of(value: Any) -> str:
    """The sort of thing that a value is, in a word or two.

    >>> kind_of(3), kind_of("3"), kind_of([3])
    ('a number', 'a string', 'a list')
    """
    name = {"str": "string", "ndarray": "array"}.get(type(value).__name__, type(value).__name__)
    if name in ("bool", "bool_"):  # NumPy's too
        return "True or False"
    if isinstance(value, Number):
        return "a number"
    return f"an {name}" if name[0] in "aeiouAEIOU" else f"a {name}"


def wrong_kind(value: Any, expected: Any) -> bool:
    """Is the value of a sort that could never be right?"""
    if kind_of(expected) in (numbers := ("a number", "True or False")):
        return kind_of(value) not in numbers
    if isinstance(expected, Set):
        return not is_collection(value) or isinstance(value, Mapping)
    if isinstance(expected, Mapping):
        return not isinstance(value, Mapping)
    if is_collection(expected):
        return not is_collection(value) or isinstance(value, Set | Mapping)
    return isinstance(expected, str) and not isinstance(value, str)
