"""The sizes at which a fast twin takes over, and estimates for binomials and digit-sum regions.

Here and in the rest of `limits`, the constants come from timing each method. They decide which
method runs and what is refused, and never what the answer is.
"""

import math

from . import Cost

INT64_MAX = 2**63 - 1

# Up to these sizes, the method in `plain` runs. It then takes no time that a person would notice.
SMALL_CHOICE = 100  # the k of C(n, k)
SMALL_PATH = 14  # the steps of a path that is listed
SMALL_TABLE = 1_000  # entries
SMALL_TRAFFIC = 100  # entries, as each point's traffic takes a table of its own
FEW_HOLES = 10
SMALL_SEARCH = 2_500  # points of a grid, a matrix, or the rectangle round a region
SMALL_DIGIT_COUNT = 60  # the limit times the dimensions
SMALL_WORK = 10_000_000  # units of work, on walks or by first hole
SMALL_LEVEL = 16  # points

DIGITS_WORTH_BUILDING = 3_000  # up to here, building a binomial beats working with remainders
LARGEST_TABULATED_PRIME_POWER = 2_000_000


def products_fit_int64(mod: int | None) -> bool:
    """Can two remainders be multiplied in an int64?"""
    return mod is not None and mod * mod <= INT64_MAX


def sums_fit_int64(terms: int, mod: int | None) -> bool:
    """Can the modulus be held in an int64, and this many remainders be added in one?"""
    return mod is not None and max(1, terms) * mod <= INT64_MAX


def binomial_digits(n: int, k: int) -> int:
    """A close upper bound on the number of digits of C(n, k), for 0 <= k <= n.

    >>> binomial_digits(40, 20)
    13
    """
    k = min(k, n - k)
    if k == 0 or k > 10**100:  # the second is far past every limit, and too big for floats
        return k + 1
    share = max(k / n, 1e-300)
    per_choice = math.log(n) - math.log(k) - (1 - share) * math.log1p(-share) / share
    return int(k * per_choice / math.log(10)) + 1


def binomial_work(n: int, k: int, mod: int | None) -> int:
    """The work of finding C(n, k) from its k factors, without Lucas's theorem."""
    digits = binomial_digits(n, k)
    if mod is None or digits <= DIGITS_WORTH_BUILDING:
        return 300 + digits * min(5 + digits // 300, 200)
    if products_fit_int64(mod) and n < INT64_MAX:
        return 200_000 + 30 * min(k, n - k)
    each = 600 + n.bit_length() + mod.bit_length() * (2 + mod.bit_length() // 200)
    return 200_000 + each * min(k, n - k)


def prime_power_work(n: int, prime: int) -> int:
    """The work of finding C(n, k) modulo a power of a prime, once its table is made."""
    return n.bit_length() // (prime.bit_length() - 1) * (4_000 + 2 * n.bit_length()) + 4_000


def digit_count(limit: int, base: int, dims: int) -> Cost:
    """The cost of counting the region round the origin, one digit at a time."""
    places = limit // (base - 1) + 1
    if dims == 1:  # a line needs only its first wall
        return Cost(digits=places * math.ceil(1000 * math.log10(base)) // 1000)
    entry_bytes = 40 + dims * places * min(base, limit + 2).bit_length() // 8
    additions = places * (limit + 20) * (math.comb(dims + 1, 2) - 1)
    return Cost(additions * (10 + entry_bytes // 12), 3 * limit * entry_bytes)
