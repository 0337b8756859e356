"""Check arguments, and turn NumPy integers into Python ones, which cannot overflow."""

import inspect
import math
import operator
import random
import reprlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any, cast

from . import MAX_DIMS, MAX_DOWNS, TooBigError, check_limit, roughly

Pair = tuple[int, int]


def whole_number(name: str, value: Any, least: int | None = None) -> int:
    """Return value as a Python int, or raise an error that names the argument.

    >>> whole_number("width", -1, least=0)
    Traceback (most recent call last):
    ValueError: width must be at least 0, not -1
    """
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {brief(value)}") from None
    if least is not None and number < least:
        raise ValueError(f"{name} must be at least {least}, not {roughly(number)}")
    return number


def any_point(name: str, value: Any) -> tuple[int, ...]:
    """Return a point of any dimension as a tuple of Python ints."""
    if isinstance(value, (str, bytes, set, frozenset, dict)) or not hasattr(value, "__iter__"):
        raise TypeError(f"{name} must be a point such as (3, 4), not {brief(value)}")
    point = tuple([whole_number(f"each coordinate of {name}", part) for part in value])
    if not point:
        raise ValueError(f"{name} must have at least one coordinate")
    return point


def plane_point(name: str, value: Any) -> Pair:
    """Return a point (x, y) as a pair of Python ints."""
    is_pair = type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int
    point = value if is_pair else any_point(name, value)  # a grid may have millions of holes
    if len(point) != 2:
        raise ValueError(f"{name} must have two coordinates, x and y, not {len(point)}")
    return cast(Pair, point)


def steps_in(dims: int, steps: Any) -> list[tuple[int, ...]]:
    """Return checked steps. None stands for one along any axis, either way.

    >>> steps_in(2, None)
    [(1, 0), (0, 1), (-1, 0), (0, -1)]
    >>> steps_in(2, [(1, 0), (0, 0, 1)])
    Traceback (most recent call last):
    ValueError: steps must have the same dimension as the points, 2, but (0, 0, 1) has 3
    """
    if steps is None:
        check_limit("the number of coordinates", dims, MAX_DIMS, "Give the steps yourself.")
        axes = [tuple(int(i == axis) for i in range(dims)) for axis in range(dims)]
        return axes + [tuple(-part for part in step) for step in axes]
    if isinstance(steps, str) or not hasattr(steps, "__iter__"):
        raise TypeError(f"steps must be a list such as [(1, 0), (0, 1)], not {brief(steps)}")
    if isinstance(steps, Mapping) and any(real_number(v) not in (None, 1) for v in steps.values()):
        raise TypeError(
            "steps must be a list, not a dict of numbers. To weigh the steps, give count_walks, "
            "walk_counts or distances list(steps) and a function: weight=lambda before, after: …"
        )
    checked = [any_point("each step in steps", step) for step in steps]
    for step in checked:
        if len(step) != dims:
            raise ValueError(
                f"steps must have the same dimension as the points, {dims}, "
                f"but {brief(step)} has {len(step)}"
            )
        if not any(step):
            raise ValueError(f"steps holds the zero step {brief(step)}, which goes nowhere")
    return checked


def real_number(value: Any) -> Any:
    """A Python number, which cannot overflow, or None for anything else, a nan included.

    >>> real_number(2.5), real_number("2"), real_number(float("nan"))
    (2.5, None, None)
    """
    if type(value) is int or (type(value) is float and value == value):
        return value
    if getattr(value, "shape", None) == () and not getattr(value, "mask", False):
        value = value.item()
    if isinstance(value, Fraction):  # one that was made from NumPy integers still holds them
        return Fraction(int(value.numerator), int(value.denominator))
    return value if isinstance(value, float | Real | Decimal) and value == value else None


def within_floats(what: str, compute: Callable[[], dict[Any, Any]]) -> dict[Any, Any]:
    """Compute a dict of numbers, and refuse it if a float has overflowed, as to inf or nan."""
    with suppress(OverflowError):
        numbers = compute()
        if all(abs(number) < math.inf for number in numbers.values()):
            return numbers
    raise TooBigError(
        f"Too big: {what} is outside the range of a float, about 1e-308 to 1e308. "
        "Use whole numbers or Fractions, which stay exact."
    )


def checked_rule(allowed: Any, start: tuple[int, ...]) -> Callable[..., Any]:
    """Wrap a rule, to check each answer. Past the start, it may leave out `return False`."""
    wanted = f"a function with one argument for each coordinate of {brief(start)}"
    _check_call("allowed", allowed, start, f"{wanted}, such as grid.is_free")

    def checked(*point: int) -> Any:
        if type(answer := allowed(*point)) is bool or real_number(answer) is not None:
            return answer
        if answer is not None or point == start:
            raise TypeError(
                f"allowed must return True or False, but for {brief(point)} it returned "
                f"{brief(answer)}. Look for a missing `return`, a comma in place of `and`, or a "
                "function that was not called."
            )

    return checked


def checked_weight(weight: Any, is_good: Callable[[Any], bool], wanted: str) -> Callable[..., Any]:
    """Wrap weight(before, after), to check each number that it gives."""
    _check_call("weight", weight, ((), ()), "a function of two points, before and after")

    def checked(*ends: tuple[int, ...]) -> Any:
        number = real_number(given := weight(*ends))
        if number is None or not is_good(number):
            raise ValueError(f"weight{brief(ends)} must be {wanted}, not {brief(given)}")
        return number

    return checked


def _check_call(name: str, function: Any, arguments: tuple[object, ...], wanted: str) -> None:
    try:
        with suppress(ValueError):  # some built-in functions do not say what they take
            inspect.signature(function, follow_wrapped=False).bind(*arguments)
    except TypeError as error:
        raise TypeError(f"{name} must be {wanted}: {error}") from None


def cost_matrix(costs: Any) -> Any:
    """The costs as something that is indexed [x][y], and is a rectangle.

    >>> cost_matrix([[1, 2], [3]])
    Traceback (most recent call last):
    ValueError: costs is ragged: costs[1] has length 1, not 2
    """
    if hasattr(costs, "__array__"):
        import numpy as np

        data = np.asarray(costs)
        costs = np.ma.array(data, mask=costs.mask) if np.ma.isMaskedArray(costs) else data
    _length("costs", costs)
    height = _length("costs[0]", costs[0])
    for x, column in enumerate(costs if getattr(costs, "ndim", 1) == 1 else ()):
        if _length(f"costs[{x}]", column) != height:
            raise ValueError(f"costs is ragged: costs[{x}] has length {len(column)}, not {height}")
    return costs


def _length(name: str, part: Any) -> int:
    is_list = isinstance(part, Sequence) and not isinstance(part, str | bytes)
    if not is_list and getattr(part, "ndim", 0) == 0:
        raise TypeError(f"costs must be a matrix such as [[1, 2]], but {name} is {brief(part)}")
    if not len(part):
        raise ValueError(f"{name} is empty, so there is no point to start from")
    return len(part)


def cost_at(x: int, y: int, entry: Any) -> Any:
    """An entry as a Python number from 0 up, which cannot overflow. A masked one is a wall."""
    if (cost := real_number(entry)) is not None and cost >= 0:
        return cost
    if getattr(entry, "shape", None) == () and getattr(entry, "mask", False):
        return math.inf
    wanted = "a number that is not negative, with math.inf for a wall"
    raise ValueError(f"costs[{x}][{y}] must be {wanted}, not {brief(entry)}")


def modulus(mod: Any) -> int | None:
    """Return a checked modulus; None stands for an exact answer."""
    return None if mod is None else whole_number("mod", mod, least=1)


def number_of_downs(downs: Any) -> int:
    """Return a checked number of down steps."""
    count = whole_number("downs", downs, least=0)
    check_limit("downs", count, MAX_DOWNS, "Allow fewer downs.")
    return count


def seeded(seed: Any) -> random.Random:
    """Return a private random generator for a seed that is a whole number or a string."""
    return random.Random(seed if isinstance(seed, str) else whole_number("seed", seed))


def brief(value: object) -> str:
    """Show a value in an error message, cut short if it is long."""
    try:
        return reprlib.repr(value)
    except ValueError:  # it holds an integer that Python will not print
        return f"a very long {type(value).__name__}"


def plural(count: int, noun: str) -> str:
    """A count with its noun.

    >>> plural(1, "path"), plural(1000, "path")
    ('1 path', '1,000 paths')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
