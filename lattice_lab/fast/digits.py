"""Digits of very long numbers, and the count of the points that pass the digit rule.

The plain twins have the same names in `plain.digits`.
"""

from itertools import accumulate
from operator import sub

from ..limits import installed
from ..limits.progress import progress
from ..plain import digits as plain


def digits_of(n: int, base: int) -> list[int]:
    """The digits of n >= 0, last digit first. gmpy2 is far quicker at writing out a long number.

    >>> digits_of(120, 10)
    [0, 2, 1]
    """
    if n.bit_length() < 1_000 or base > 36 or not installed("gmpy2"):
        return plain.digits_of(n, base)
    import gmpy2

    return [int(digit, 36) for digit in reversed(gmpy2.mpz(n).digits(base))]


def orthant_count(limit: int, base: int, dims: int) -> int:
    """The number of reachable points with no negative coordinate.

    Choosing a digit replaces each count by the sum of a window of `base` counts, which is a
    difference of two running totals. A total so low that no later digits can lift it over a
    ceiling is settled at once and dropped.

    >>> orthant_count(19, 10, dims=2)
    25920
    """
    if dims <= 1:  # on a line, every point before the first wall
        return plain.first_wall(limit, base) if dims else 1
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
