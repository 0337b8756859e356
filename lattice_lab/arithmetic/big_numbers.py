"""The digits of integers of any size, and a way to write them for people to read."""

import math
import operator
from typing import Any, SupportsIndex

from ..limits.libraries import installed
from ..plain import digits as plain

_LONGEST_IN_FULL = 24


def readable(n: SupportsIndex) -> str:
    """Write n in full if it is short, and otherwise its two ends and its length.

    Python's limit on printing long integers does not apply.

    >>> readable(137846528820)
    '137,846,528,820'
    >>> readable(2**20000)
    '39802…09376 (6,021 digits)'
    """
    if not hasattr(n, "__index__"):
        raise TypeError(f"n must be a whole number, not a {type(n).__name__}")
    value = operator.index(n)
    if abs(value) < 10**_LONGEST_IN_FULL:
        return f"{value:,}"
    dropped = int(math.log10(abs(value))) - 10
    head = str(abs(value) // for_powers(10, dropped) ** dropped)
    sign = "-" if value < 0 else ""
    return f"{sign}{head[:5]}…{abs(value) % 10**5:05} ({len(head) + dropped:,} digits)"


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
