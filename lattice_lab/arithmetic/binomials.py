"""Binomial coefficients, exact or modulo any number: the public call, and its choice of method."""

import math
from functools import lru_cache

from ..limits import MAX_DIGITS, check_limit, check_work, estimates, use_one_of
from ..limits.arguments import modulus, whole_number
from ..limits.libraries import installed
from ..plain import binomials as plain
from .big_numbers import digits_of

_SMALL_PRIME = 100_000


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
        advice = "Give a modulus, as in mod=10**9 + 7, to get the remainder."
        check_limit("the number of digits", digits, MAX_DIGITS, advice)
        return _exact(n, k)
    if digits <= estimates.DIGITS_WORTH_BUILDING:
        return _exact(n, k) % mod
    parts = _parts(mod, n, min(k, n - k))
    remainders = {part: _remainder(n, k, part, prime) for part, prime in parts.items()}
    return plain.chinese_remainder(remainders)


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
            work += each * len(_lucas_pairs(n, k, prime))
        else:
            work += estimates.prime_power_work(n, prime)
    return work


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
    return powers | {rest: rest} if rest > 1 and _is_surely_prime(rest) else powers


def _is_surely_prime(n: int) -> bool:
    """n has no small prime factor."""
    if n < _SMALL_PRIME**2 or not installed("gmpy2"):
        return n < _SMALL_PRIME**2
    import gmpy2

    return bool(gmpy2.is_prime(n))


def _remainder(n: int, k: int, part: int, prime: int | None) -> int:
    small_part = math.prod(power for power, p in _prime_powers(part).items() if p <= _SMALL_PRIME)
    has_large_primes = small_part < part
    advice = use_one_of(
        {
            "smaller numbers": True,
            "a modulus that is made of small primes": has_large_primes,
            "a modulus with lower powers of its primes": prime is None and not has_large_primes,
        }
    )
    if prime is not None and prime < part:
        check_work("this binomial", estimates.prime_power_work(n, prime), advice)
        return plain.choose_modulo_power(n, k, prime, part)
    pairs = [(n, k)] if prime is None else _lucas_pairs(n, k, prime)
    if any(top < bottom for top, bottom in pairs):
        return 0
    check_work("this binomial", sum(estimates.binomial_work(*each, part) for each in pairs), advice)
    result = 1
    for top, bottom in pairs:
        result = result * _by_product(top, min(bottom, top - bottom), part) % part
    return result


def _lucas_pairs(n: int, k: int, prime: int) -> list[tuple[int, int]]:
    return plain.lucas_pairs(digits_of(n, prime), digits_of(k, prime))


def _exact(n: int, k: int) -> int:
    if min(k, n - k) <= estimates.SMALL_CHOICE and n <= estimates.INT64_MAX:
        return plain.choose(n, k)
    if not installed("numpy", "gmpy2"):
        return math.comb(n, k)
    from .products import exact_binomial

    return int(exact_binomial(n, k))


def _by_product(n: int, k: int, mod: int) -> int:
    if k <= estimates.SMALL_CHOICE or not installed("numpy", "gmpy2"):
        return plain.choose_modulo(n, k, mod)
    if estimates.binomial_digits(n, k) <= estimates.DIGITS_WORTH_BUILDING:
        return _exact(n, k) % mod
    from .products import binomial_by_stripping

    return binomial_by_stripping(n, k, mod)
