"""Arithmetic on arrays of remainders, for binomials modulo any number."""

import numpy as np

from ..limits.estimates import INT64_MAX, products_fit_int64
from .arrays import Array


def product_dtype(mod: int | None) -> type:
    """int64 if the product of two remainders fits in it, and otherwise Python integers."""
    return np.int64 if products_fit_int64(mod) else object


def reduce_in_place(numbers: Array, mod: int) -> Array:
    """`numbers %= mod`. NumPy divides int64 by a constant much faster than it takes remainders.

    >>> reduce_in_place(np.array([7, 25]), 10).tolist()
    [7, 5]
    """
    if numbers.dtype == object:
        numbers %= mod
    else:
        multiples = numbers // mod
        multiples *= mod
        numbers -= multiples
    return numbers


def stripped_range(start: int, stop: int, primes: list[int], mod: int) -> Array:
    """The positive numbers in range(start, stop), with these primes divided out, modulo mod.

    >>> stripped_range(8, 13, [2, 5], 100).tolist()
    [1, 9, 1, 11, 3]
    """
    numbers: Array = np.arange(stop - start, dtype=np.int64 if stop <= INT64_MAX else object)
    numbers += start
    for prime in primes:
        power = prime
        while (first := -start % power) < len(numbers):  # a multiple of power is in the range
            numbers[first::power] //= prime
            power *= prime
    if product_dtype(mod) is object:
        numbers = numbers.astype(object)
    return reduce_in_place(numbers, mod).astype(product_dtype(mod), copy=False)


def product(factors: Array, mod: int) -> int:
    """The product of an array of remainders, found by multiplying its halves together.

    >>> product(np.array([2, 3, 4, 5, 6]), 100)
    20
    """
    result = 1 % mod
    while len(factors):
        half, odd = divmod(len(factors), 2)
        if odd:
            result = result * int(factors[-1]) % mod
        factors = reduce_in_place(factors[:half] * factors[half : 2 * half], mod)
    return result
