"""The type of a NumPy array, and remainders of one. Importing these does not load NumPy."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = NDArray[Any]
else:
    Array = Any


def reduce_in_place(numbers: Array, mod: int | None) -> Array:
    """`numbers %= mod`, unless mod is None. NumPy divides int64 faster than it finds remainders.

    >>> import numpy as np
    >>> reduce_in_place(np.array([7, 25]), 10).tolist()
    [7, 5]
    """
    if mod and getattr(numbers, "dtype", None) == "int64":
        numbers -= numbers // mod * mod
    elif mod:
        numbers %= mod
    return numbers
