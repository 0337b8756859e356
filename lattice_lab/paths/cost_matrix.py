"""Check a matrix of costs: its shape, and each of its entries."""

import math
from collections.abc import Sequence
from typing import Any

from ..grid import AnyPoint
from ..limits.arguments import brief, real_number

Route = tuple[Any, list[AnyPoint]]  # a total and its points; no points if there is no way


def checked_matrix(costs: Any) -> Any:
    """The costs as something that is indexed [x][y], and is a rectangle.

    >>> checked_matrix([[1, 2], [3]])
    Traceback (most recent call last):
    ValueError: costs is ragged: costs[1] has length 1, but costs[0] has length 2
    """
    if hasattr(costs, "__array__"):
        import numpy as np

        data = np.asarray(costs)
        costs = np.ma.array(data, mask=costs.mask) if np.ma.isMaskedArray(costs) else data
    _length("costs", costs)
    height = _length("costs[0]", costs[0])
    for x, column in enumerate(costs if getattr(costs, "ndim", 1) == 1 else ()):
        if _length(f"costs[{x}]", column) != height:
            raise ValueError(
                f"costs is ragged: costs[{x}] has length {len(column)}, "
                f"but costs[0] has length {height}"
            )
    return costs


def _length(name: str, part: Any) -> int:
    if isinstance(part, str | bytes) or not (
        getattr(part, "ndim", 0) or isinstance(part, Sequence)
    ):
        raise TypeError(
            f"costs must be a matrix such as [[1, 2], [3, 4]], but {name} is {brief(part)}"
        )
    if not len(part):
        raise ValueError(f"{name} is empty, so there is no point to start from")
    return len(part)


def cost_at(x: int, y: int, entry: Any) -> Any:
    """An entry as a Python number from 0 up, which cannot overflow. A masked one is a wall."""
    cost = real_number(entry)
    if cost is not None and cost >= 0:
        return cost
    if cost is not None:
        raise ValueError(f"costs[{x}][{y}] is {brief(cost)}, and no cost may be negative")
    if getattr(entry, "shape", ()) == ():
        if getattr(entry, "mask", False):
            return math.inf
        if entry != entry:
            raise ValueError(f"costs[{x}][{y}] is not a number (nan); use math.inf for a wall")
    raise TypeError(f"costs[{x}][{y}] must be a number, not {brief(entry)}")
