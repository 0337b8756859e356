"""Check what a plot is given. Each error names the argument."""

import math
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from itertools import islice
from numbers import Rational, Real
from typing import Any

import numpy as np

from ..fast.arrays import Array
from ..limits import TooBigError, check_limit
from ..limits.arguments import brief, plane_point

MOST_ITEMS = 5_000_000  # points, steps or words in one picture
_FARTHEST = 4 * 10**18  # so that the distance between two points fits 64 bits


def named(name: str, value: Any, check: Callable[[str, Any], Any]) -> list[tuple[str, Any]]:
    """Each key of a dict as text, with its checked value. A lone value has no name."""
    if isinstance(value, Mapping):
        return [(str(key), check(f"{name}[{key!r}]", each)) for key, each in value.items()]
    return [("", check(name, value))]


def listed(name: str, value: Any, kind: str, most: int = MOST_ITEMS) -> list[Any]:
    """Return the items of a collection or an iterator, which must end."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a list of {kind}, not {brief(value)}")
    found = list(islice(value, most + 1))
    if len(found) > most:
        raise TooBigError(f"Too big: {name} holds more than {most:,} {kind}. Draw fewer.")
    return found


def height(name: str, value: Any, log: bool) -> float:
    """Return a number as a float, or its logarithm to base 10, which is -inf from 0 downwards.

    >>> height("y", 10**400, log=True), height("y", 0, log=True), height("y", 7, log=False)
    (400.0, -inf, 7.0)
    """
    number: Any = value
    if not isinstance(value, (int, float, Real, Decimal, np.bool_)):
        raise TypeError(f"{name} must be a number, not {brief(value)}")
    if log and isinstance(value, Rational) and number > 0:
        return math.log10(int(value.numerator)) - math.log10(int(value.denominator))
    if log:
        return -math.inf if number <= 0 else math.log10(number)
    if 1e300 < abs(number if isinstance(value, Rational) else float(number)) < math.inf:
        raise ValueError(f"{name} must be within ±1e300 on a plain scale. Try log=True.")
    return float(number)


def finite(name: str, value: Any, log: bool = False) -> float:
    """Return the `height` of a number that must have a place on the scale."""
    place = height(name, value, log)
    if not math.isfinite(place):
        kind = "above 0, on a log scale" if log else "finite"
        raise ValueError(f"{name} must be {kind}, not {brief(value)}")
    return place


def is_point(value: Any) -> bool:
    """Is this meant as one point, rather than a collection of them?"""
    is_sequence = isinstance(value, (tuple, list, np.ndarray))
    return is_sequence and len(value) > 0 and not isinstance(value[0], Iterable)


def points(name: str, value: Any) -> Array:
    """Return points of the plane as an array with a row (x, y) for each.

    >>> points("walk", [(1, 2, 3), (4, 5, 6)])
    Traceback (most recent call last):
    ValueError: a point in walk must have two coordinates, x and y, not 3
    """
    items = listed(name, value, "points")
    try:
        array = np.array(items)
    except ValueError:  # they are of different lengths
        array = np.array([])
    if array.shape[1:] != (2,) or array.dtype.kind != "i":
        array = np.array([plane_point(f"a point in {name}", item) for item in items], dtype=object)
    farthest = np.abs(array).max(initial=0)
    check_limit(f"a coordinate in {name}", farthest, _FARTHEST, "Move it nearer to (0, 0).")
    return array.astype(np.int64).reshape(-1, 2)
