"""C(n, k) as the product n(n-1)…(n-k+1) over k!. Tuned.

The plain twins are `choose` and `choose_modulo` in `plain.binomials`.
"""

import math

import gmpy2

from ..limits.progress import progress
from ..plain.binomials import left_over, prime_factors_up_to
from .residues import product, stripped_range

_CHUNK = 2**16


def exact_binomial(n: int, k: int) -> "gmpy2.mpz":
    """C(n, k) for 0 <= k <= n. gmpy2's own method is quadratic when k is large yet far below n."""
    k = min(k, n - k)
    if k <= 2_000 or 16 * k > n:
        return gmpy2.comb(n, k)
    return gmpy2.divexact(_range_product(n - k + 1, n + 1), gmpy2.fac(k))


def binomial_by_stripping(n: int, k: int, mod: int) -> int:
    """n(n-1)…(n-k+1) / k! modulo mod, a chunk of factors at a time.

    >>> binomial_by_stripping(40, 20, 100000)
    28820
    """
    primes = prime_factors_up_to(k, mod)
    top = bottom = 1
    for low in progress(range(1, k + 1, _CHUNK), "binomial"):
        high = min(low + _CHUNK, k + 1)
        top = top * product(stripped_range(n - k + low, n - k + high, primes, mod), mod) % mod
        bottom = bottom * product(stripped_range(low, high, primes, mod), mod) % mod
    return top * pow(bottom, -1, mod) * left_over(primes, n, k, mod) % mod


def _range_product(start: int, stop: int) -> "gmpy2.mpz":
    if stop - start <= 32:
        return gmpy2.mpz(math.prod(range(start, stop)))
    middle = (start + stop) // 2
    return _range_product(start, middle) * _range_product(middle, stop)
