"""Digits of very long numbers, and the count of the points that pass the digit rule.

The plain twins have the same names in `plain.digits`.
"""

from itertools import accumulate
from operator import sub
from typing import Any

from ..limits.libraries import installed
from ..limits.progress import progress
from ..plain import digits as plain


def digits_of(n: int, base: int) -> list[int]:
    """The digits of n >= 0, last digit first. A long number is cut in half, which is quicker.

    >>> digits_of(120, 10)
    [0, 2, 1]
    """
    half = n.bit_length() // base.bit_length() // 2
    if half <= 100:
        return plain.digits_of(n, base)
    high, low = divmod(n, for_powers(base, half) ** half)
    low_digits = digits_of(int(low), base)
    return low_digits + [0] * (half - len(low_digits)) + digits_of(int(high), base)


def for_powers(base: int, exponent: int) -> Any:
    """The base, as one of gmpy2's integers if its power is long enough for that to be quicker."""
    if exponent * base.bit_length() < 10_000 or not installed("gmpy2"):
        return base
    import gmpy2

    return gmpy2.mpz(base)


def orthant_count(limit: int, base: int, dims: int) -> int:
    """The number of reachable points with no negative coordinate.

    Choosing a digit replaces each count by the sum of a window of `base` counts, which is a
    difference of two running totals. A total so low that no later digits can lift it over a
    ceiling is settled at once and dropped.

    >>> orthant_count(19, 10, dims=2)
    25920
    """
    if dims <= 1:  # on a line, every point before the first wall
        return plain.first_wall(limit, for_powers(base, limit // (base - 1))) if dims else 1
    ways, lowest, settled = [1], 0, 0  # ways[i] counts the choices so far that total lowest + i
    for dropped in progress(range(limit // (base - 1), -1, -1), "Choosing digits"):
        room = max(0, plain.ceiling(dropped, limit, base) - lowest + 1)
        for _ in range(dims):
            padding = [0] * min(base - 1, room - len(ways))
            ways = list(accumulate(ways + padding))
            ways[base:] = map(sub, ways[base:], ways)
        safe = max(0, limit - dims * (base - 1) * dropped - lowest + 1)
        settled = settled * base**dims + sum(ways[:safe])
        ways, lowest = ways[safe:], lowest + safe
    return settled
