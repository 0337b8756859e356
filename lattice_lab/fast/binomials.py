"""Long binomials, and many at once, exact or modulo any number.

With a modulus, each factorial is split in two: the powers of the primes that divide the modulus,
and the rest, which has an inverse. The plain twins are `choose`, `choose_modulo` and `tabulated`
in `plain.binomials`.
"""

import gmpy2
import numpy as np

from ..limits.estimates import INT64_MAX, products_fit_int64
from ..limits.progress import progress
from ..plain.binomials import left_over, prime_factors_up_to
from ..plain.digits import digits_of
from .arrays import Array, reduce_in_place

_CHUNK = 2**16


def product_dtype(mod: int | None) -> type:
    """int64 if the product of two remainders fits in it, and otherwise Python integers."""
    return np.int64 if products_fit_int64(mod) else object


def exact_binomial(n: int, k: int) -> "gmpy2.mpz":
    """C(n, k) for 0 <= k <= n. gmpy2's own method is quadratic when k is large yet far below n."""
    k = min(k, n - k)
    if k <= 2_000 or 16 * k > n:
        return gmpy2.comb(n, k)
    j = k // 2  # choose j things and then the rest, which gives each choice C(k, j) times
    return gmpy2.divexact(exact_binomial(n, j) * exact_binomial(n - j, k - j), gmpy2.comb(k, j))


def binomial_by_stripping(n: int, k: int, mod: int) -> int:
    """n(n-1)…(n-k+1) / k! modulo mod, a chunk of factors at a time.

    >>> binomial_by_stripping(40, 20, 100000)
    28820
    """
    primes = prime_factors_up_to(k, mod)
    top = bottom = 1
    for low in progress(range(1, k + 1, _CHUNK), "Multiplying factors"):
        high = min(low + _CHUNK, k + 1)
        above = stripped_range(n - k + low, n - k + high, primes, mod)
        below = stripped_range(low, high, primes, mod)
        top = int(running_products(top, above, mod)[-1])
        bottom = int(running_products(bottom, below, mod)[-1])
    return top * pow(bottom, -1, mod) * left_over(primes, n, k, mod) % mod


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


class FactorialTables:
    """Tables that give C(n, k) modulo mod for every 0 <= k <= n <= largest.

    >>> FactorialTables(40, 100000).binomials(np.array([4, 40]), np.array([2, 20])).tolist()
    [6, 28820]
    """

    def __init__(self, largest: int, mod: int) -> None:
        self.mod = mod
        primes = prime_factors_up_to(largest, mod)
        factors = stripped_range(1, largest + 1, primes, mod)
        self.rest = running_products(1 % mod, factors, mod)
        last_inverse = pow(int(self.rest[-1]), -1, mod)
        self.inverse = running_products(last_inverse, factors[::-1], mod)[::-1]
        self.exponents = {p: np.arange(largest // p + 1, dtype=np.int32) for p in primes}
        for p, table in self.exponents.items():  # n! will have table[n // p] factors p (Legendre)
            table += sum(table // p**e for e in range(1, len(digits_of(largest // p, p))))
        # A prime divides C(n, k) once for each carry in k + (n - k), so only a few times.
        self.powers: dict[int, Array] = {
            p: np.array([pow(p, e, mod) for e in range(largest.bit_length())], product_dtype(mod))
            for p in primes
        }

    def binomials(self, n: Array, k: Array) -> Array:
        """C(n, k) modulo mod, entry by entry."""
        others, mod = n - k, self.mod
        result: Array = reduce_in_place(self.rest[n] * self.inverse[k], mod) * self.inverse[others]
        for p, exponent in self.exponents.items():
            left_over = exponent[n // p] - exponent[k // p] - exponent[others // p]
            result = reduce_in_place(result, mod) * self.powers[p].take(left_over)
        return reduce_in_place(result, mod)


def running_products(first: int, factors: Array, mod: int) -> Array:
    """first, first·factors[0], first·factors[0]·factors[1], … by pairing off neighbours."""
    products = np.empty(len(factors) + 1, dtype=factors.dtype)
    if len(factors) == 0:
        products[0] = first
        return products
    left, right = factors[::2], factors[1::2]
    evens = running_products(first, reduce_in_place(left[: len(right)] * right, mod), mod)
    products[::2], products[1::2] = evens, reduce_in_place(evens[: len(left)] * left, mod)
    return products
