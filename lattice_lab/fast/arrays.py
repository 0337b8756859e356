"""The type of a NumPy array, and remainders of one. Importing these does not load NumPy."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = NDArray[Any]
else:
    Array = Any


def reduce_in_place(numbers: Array, mod: int) -> Array:
    """`numbers %= mod`. NumPy divides int64 by a constant much faster than it takes remainders.

    >>> import numpy as np
    >>> reduce_in_place(np.array([7, 25]), 10).tolist()
    [7, 5]
    """
    if numbers.dtype == object:
        numbers %= mod
    else:
        numbers -= numbers // mod * mod
    return numbers
