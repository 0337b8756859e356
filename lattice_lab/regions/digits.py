"""Digit sums, the walls that they make, and the digit rule."""

import math
from collections.abc import Iterable
from fractions import Fraction

from ..arithmetic.big_numbers import digits_of, for_powers
from ..limits import MAX_DIGITS, check_limit
from ..limits.arguments import any_point, whole_number
from ..plain import digits as plain


def digit_sum(n: int, *, base: int = 10) -> int:
    """The sum of the digits of |n|.

    >>> digit_sum(-299), digit_sum(7, base=2)
    (20, 3)
    """
    return sum(digits_of(abs(whole_number("n", n)), whole_number("base", base, least=2)))


def first_wall(limit: int, *, base: int = 10) -> int:
    """The smallest x >= 0 whose digit sum is over the limit. No walk from the origin gets there.

    >>> first_wall(19)
    299
    """
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    if limit < 0:
        return 0
    nines, rest = divmod(limit, base - 1)
    digits = math.ceil(nines * Fraction(math.log10(base)) + Fraction(math.log10(rest + 2)))
    check_limit("the wall's number of digits", digits, MAX_DIGITS, "Use a smaller limit.")
    return plain.first_wall(limit, for_powers(base, nines))


def is_reachable(point: Iterable[int], limit: int, *, base: int = 10) -> bool:
    """Can the point be reached from the origin? It may have any number of coordinates.

    >>> is_reachable((298, 0), 19), is_reachable((300, 0), 19)
    (True, False)
    >>> is_reachable((10**100, 1, -5), 900)
    True
    """
    limit, base = whole_number("limit", limit), whole_number("base", base, least=2)
    digits = [digits_of(abs(part), base) for part in any_point("point", point)]
    return plain.passes_digit_rule(digits, limit, base)
