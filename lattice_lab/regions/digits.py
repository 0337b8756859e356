"""Digit sums, and the walls that they make."""

import gmpy2

from ..arguments import whole_number
from ..limits import MAX_DIGITS, check_limit


def digit_sum(n: int, *, base: int = 10) -> int:
    """The sum of the digits of |n|.

    >>> digit_sum(-299), digit_sum(7, base=2)
    (20, 3)
    """
    return sum(digits_of(abs(whole_number("n", n)), whole_number("base", base, least=2)))


def digits_of(n: int, base: int) -> list[int]:
    """The digits of n >= 0, last digit first. A long number is cut in half, which is quicker.

    >>> digits_of(120, 10)
    [0, 2, 1]
    """
    half = n.bit_length() // base.bit_length() // 2
    if half > 100:
        high, low = divmod(gmpy2.mpz(n), gmpy2.mpz(base) ** half)
        low_digits = digits_of(int(low), base)
        return low_digits + [0] * (half - len(low_digits)) + digits_of(int(high), base)
    digits = []
    while n:
        n, digit = divmod(n, base)
        digits.append(digit)
    return digits


def first_wall(limit: int, *, base: int = 10) -> int:
    """The smallest x >= 0 whose digit sum is over the limit. No walk from the origin gets there.

    >>> first_wall(19)
    299
    """
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    if limit < 0:
        return 0
    nines, rest = divmod(limit, base - 1)
    digits = nines * base.bit_length() * 3 // 10
    check_limit("the wall's number of digits", digits, MAX_DIGITS, "Use a smaller limit.")
    return int((rest + 2) * gmpy2.mpz(base) ** nines - 1)
