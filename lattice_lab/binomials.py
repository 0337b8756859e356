"""Binomial coefficients, exact or modulo any number, and a way to write such long numbers.

The mathematics is in `plain.binomials`.
"""

import math
from functools import lru_cache
from typing import SupportsIndex

from .fast.digits import digits_of
from .limits import Cost, a_modulus, estimates, installed, use_one_of
from .limits.arguments import modulus, whole_number
from .plain import binomials as plain

_SMALL_PRIME = 100_000
_LONGEST_IN_FULL = 24


def binomial(n: int, k: int, *, mod: int | None = None) -> int:
    """The number of ways to choose k things out of n >= 0, which is 0 unless 0 <= k <= n.

    Parameters
    ----------
    mod : whole number from 1 up, optional
        Return the remainder, without building the whole number. If mod is a small prime, or is
        made of small powers of primes, n and k may have thousands of digits.

    Raises
    ------
    TooBigError
        If the answer would have over 5,000,000 digits, or take more than about a minute.

    Examples
    --------
    >>> binomial(40, 20), binomial(3, 4), binomial(0, 0)
    (137846528820, 0, 1)
    >>> binomial(2_000_000, 1_000_000, mod=10**9 + 7)
    192151600
    >>> binomial(7**60 - 1, 7**59 // 3, mod=7)
    1
    """
    n, k, mod = whole_number("n", n, least=0), whole_number("k", k), modulus(mod)
    if not 0 <= k <= n:
        return 0
    digits = estimates.binomial_digits(n, k)
    if mod is None:
        Cost(digits=digits).check("this binomial", lambda: _advice(n, k))
        return _exact(n, k)
    if digits <= estimates.DIGITS_WORTH_BUILDING:
        return _exact(n, k) % mod
    parts = _parts(mod, n, min(k, n - k))
    remainders = {part: _remainder(n, k, part, prime) for part, prime in parts.items()}
    return plain.chinese_remainder(remainders)


def readable(n: SupportsIndex) -> str:
    """Write n in full if it is short, and otherwise its two ends and its length.

    Python's limit on printing long integers does not apply.

    >>> readable(137846528820)
    '137,846,528,820'
    >>> readable(2**20000)
    '39802…09376 (6,021 digits)'
    """
    value = whole_number("n", n)
    if abs(value) < 10**_LONGEST_IN_FULL:
        return f"{value:,}"
    dropped = int(math.log10(abs(value))) - 10
    head = str(abs(value) // 10**dropped)
    sign = "-" if value < 0 else ""
    return f"{sign}{head[:5]}…{abs(value) % 10**5:05} ({len(head) + dropped:,} digits)"


def _exact(n: int, k: int) -> int:
    if min(k, n - k) <= estimates.SMALL_CHOICE and n <= estimates.INT64_MAX:
        return plain.choose(n, k)
    if not installed("numpy", "gmpy2"):
        return math.comb(n, k)
    from .fast.binomials import exact_binomial

    return int(exact_binomial(n, k))


def _remainder(n: int, k: int, part: int, prime: int | None) -> int:
    """C(n, k) modulo one of the modulus's `_parts`."""
    if prime is not None and prime < part:
        Cost(estimates.prime_power_work(n, prime)).check("this binomial", lambda: _advice(n, k))
        return plain.choose_modulo_power(n, k, prime, part)
    pairs = plain.lucas_pairs(digits_of(n, prime), digits_of(k, prime)) if prime else [(n, k)]
    if any(top < bottom for top, bottom in pairs):
        return 0
    work = sum(estimates.binomial_work(*pair, part) for pair in pairs)
    Cost(work).check("this binomial", lambda: _advice(n, k))
    return math.prod(_by_product(a, min(b, a - b), part) for a, b in pairs) % part


def _by_product(n: int, k: int, mod: int) -> int:
    if k <= estimates.SMALL_CHOICE or not installed("numpy", "gmpy2"):
        return plain.choose_modulo(n, k, mod)
    from .fast.binomials import binomial_by_stripping

    return binomial_by_stripping(n, k, mod)


def _parts(mod: int, n: int, k: int) -> dict[int, int | None]:
    """Split mod into coprime parts: {power: prime} where a theorem helps, and {the rest: None}."""
    largest_table = min(k, estimates.LARGEST_TABULATED_PRIME_POWER)
    parts: dict[int, int | None] = {
        power: prime
        for power, prime in _prime_powers(mod).items()
        if power == prime <= n or power <= largest_table
    }
    rest = mod // math.prod(parts)
    return parts if rest == 1 else parts | {rest: None}


@lru_cache(maxsize=64)
def _prime_powers(mod: int) -> dict[int, int]:
    """The powers of small primes in mod, and what is left of it if that is a prime."""
    small = plain.prime_factors_up_to(_SMALL_PRIME, mod)
    powers = {mod // plain.without([prime], mod): prime for prime in small}
    rest = mod // math.prod(powers)
    is_prime = 1 < rest < _SMALL_PRIME**2  # as it has no small factor
    if rest >= _SMALL_PRIME**2 and installed("gmpy2"):
        import gmpy2

        is_prime = gmpy2.is_prime(rest)
    return powers | {rest: rest} if is_prime else powers


def most_binomial_work(n: int, k: int, mod: int | None) -> int:
    """The work of `binomial` on numbers of about this size, whatever their digits are."""
    if mod is None or estimates.binomial_digits(n, k) <= estimates.DIGITS_WORTH_BUILDING:
        return estimates.binomial_work(n, k, mod)
    work = 0
    for part, prime in _parts(mod, n, min(k, n - k)).items():
        if prime is None:
            work += estimates.binomial_work(n, k, part)
        elif prime == part:
            each = 3_000 + estimates.binomial_work(prime - 1, min(k, n - k, prime // 2), prime)
            work += each * int(math.log(n, prime) + 1)
        else:
            work += estimates.prime_power_work(n, prime)
    return work


def _advice(n: int, k: int) -> str:
    moduli = a_modulus(lambda mod: Cost(most_binomial_work(n, k, mod)))
    return use_one_of({"smaller numbers": True, **moduli})
