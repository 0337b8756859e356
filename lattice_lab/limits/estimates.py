"""Every estimate of work and memory, in one place. Nothing here computes an answer.

A unit of work is about a nanosecond, as in `limits`. The constants come from timing each method.
They decide which method runs and what is refused, and never what the answer is.
"""

import math
from typing import NamedTuple

INT64_MAX = 2**63 - 1

# Up to these sizes, the method in `plain` runs. It then takes no time that a person would notice.
SMALL_CHOICE = 100  # the k of C(n, k)
SMALL_PATH = 14  # the steps of a path that is listed
SMALL_TABLE = 1_000  # entries
SMALL_TRAFFIC = 100  # entries, as each point's traffic takes a table of its own
FEW_HOLES = 10
SMALL_SEARCH = 40_000  # points; below this, importing SciPy would take longer than the search
SMALL_REGION = 2_500  # points of the rectangle round it
SMALL_DIGIT_COUNT = 60  # the limit times the dimensions

FIRST_HOLE_SLOWDOWN = 20  # how many times as long it takes without NumPy and gmpy2
DIGITS_WORTH_BUILDING = 3_000  # up to here, building a binomial beats working with remainders
LARGEST_TABULATED_PRIME_POWER = 2_000_000
LEVELS_WORTH_ARRAYS = range(100, 20_000)  # with more, only a walk with narrow levels is in reach
_MOST_FACTORIALS_IN_INT64 = 30_000_000  # these two are within the memory limit
_MOST_WORDS_OF_LONG_FACTORIALS = 4_000_000


class Job(NamedTuple):
    """The sizes of a question about right-and-up paths."""

    width: int
    height: int
    holes: int
    downs: int
    mod: int | None

    @property
    def points(self) -> int:
        return (self.width + 1) * (self.height + 1)

    @property
    def entries(self) -> int:
        return self.points * (self.downs + 1)


def products_fit_int64(mod: int | None) -> bool:
    """Can two remainders be multiplied in an int64?"""
    return mod is not None and mod * mod <= INT64_MAX


def sums_fit_int64(terms: int, mod: int | None) -> bool:
    """Can the modulus be held in an int64, and this many remainders be added in one?"""
    return mod is not None and max(1, terms) * mod <= INT64_MAX


# Binomials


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


# Right-and-up paths


def count_digits(job: Job) -> int:
    """About how many digits the exact count can have.

    A path is fixed by where its rights go and where, among its other steps, its downs go.
    """
    vertical = job.height + 2 * job.downs
    return binomial_digits(job.width + vertical, job.width) + binomial_digits(vertical, job.downs)


def entry_bytes(job: Job) -> int:
    """The memory of an average table entry that is a Python integer."""
    return 40 + (count_digits(job) // 5 if job.mod is None else job.mod.bit_length() // 7)


def plain_tables_work(job: Job) -> int:
    """The work of filling the tables as a dict."""
    return job.entries * (1_500 + entry_bytes(job) // 3)


def plain_tables_bytes(job: Job) -> int:
    """The memory of that dict, with its border of zeros."""
    return (job.downs + 1) * (job.width + 2) * (job.height + 2) * (170 + entry_bytes(job))


def sweep_work(job: Job) -> int:
    """The work of counting with the table, one diagonal at a time."""
    steps = job.width + job.height + 2 * job.downs + 1
    entries = job.points + steps * min(job.width, 20)
    if job.mod is not None and sums_fit_int64(3, job.mod):
        per_entry = 0.5 + 8 / max(1, math.log(INT64_MAX // job.mod, 3))
    else:
        per_entry = 20 + entry_bytes(job) / 3
    return int((job.downs + 1) * (1_000 * steps + per_entry * entries + 500 * job.holes))


def sweep_bytes(job: Job) -> int:
    """The memory of the two diagonals that the sweep keeps for each number of downs."""
    in_use = min(job.width, job.height + 2 * job.downs) + 20
    numbers = 0 if sums_fit_int64(3, job.mod) else 2 * in_use * entry_bytes(job)
    return 2 * (job.downs + 1) * (8 * job.width + numbers)


def first_hole_work(job: Job, each_binomial: int) -> int:
    """The work of counting by first hole, finding the binomials one by one."""
    return 100_000 + _pairs_of_holes(job) * (700 + each_binomial)


def tabulated_first_hole_work(job: Job) -> float:
    """The same with tables of factorials. It is infinite if they cannot be had."""
    if job.mod is None:
        return math.inf
    size, words = job.width + job.height + 3, 1 + job.mod.bit_length() // 128
    if products_fit_int64(job.mod):
        fits, tables, per_pair = size <= _MOST_FACTORIALS_IN_INT64, 300_000 + 40 * size, 120
    else:
        fits = size * words <= _MOST_WORDS_OF_LONG_FACTORIALS
        tables, per_pair = 1_200 * size * words**2, 2_000 + 4 * job.mod.bit_length()
    return tables + _pairs_of_holes(job) * per_pair + 6_000 * job.holes if fits else math.inf


def _pairs_of_holes(job: Job) -> int:
    return (job.downs + 1) * (job.holes**2 // 4 + 2 * job.holes + 1)


def tables_work(job: Job) -> int:
    """The work of starting on every column of the whole tables. Memory limits the rest."""
    return (job.downs + 1) * (4_000 * (job.width + 1) + 2_000 * job.holes)


def tables_bytes(job: Job, bytes_each: int) -> int:
    """The memory of the whole tables, and of three spare columns, which matter in a thin grid."""
    return job.entries * bytes_each + 3 * 8 * (job.height + 1)


def traffic_bytes(job: Job, exact: bool) -> int:
    """The memory of the tables from both ends, their products, and the room round each point."""
    if exact:
        return job.points * ((2 * job.downs + 5) * entry_bytes(job) + 48)
    return job.points * 48 * (job.downs + 2)


def traffic_work(job: Job, exact: bool) -> int:
    """The work of multiplying those tables together."""
    each = 100 + entry_bytes(job) ** 2 // 50 if exact else 20
    return job.points * math.comb(job.downs + 2, 2) * each + 200 * job.downs**4


def sampling_work(job: Job, paths: int) -> int:
    """The work of drawing paths at random, once the tables are made."""
    return 2_000 * paths * (job.width + job.height + 2 * job.downs + 1)


# Any steps


def level_work(points: int, steps: int, dims: int, bits: int, in_arrays: bool) -> int:
    """The work of moving one level of walks on, if their counts have about this many bits."""
    if in_arrays:
        return 60_000 + points * (100 + steps * (20 * dims + bits // 25))
    return 6_000 + points * (600 + steps * (300 + 50 * dims + bits // 25))


def level_bytes(points: int, dims: int, bits: int) -> int:
    """The memory of this many points of a walk, with their counts."""
    return points * (140 + 40 * dims + bits // 7)


def search_work(steps: int, dims: int) -> int:
    """The work of exploring one point in a fill, with a simple rule."""
    return 200 * steps if dims == 2 else steps * (300 + 50 * dims)


def cheapest_path_work(points: int, steps: int) -> int:
    """The work of Dijkstra's method."""
    return points * (3_000 + 400 * steps)


def cheapest_path_bytes(points: int) -> int:
    """The memory of its costs, and of the way back from each point."""
    return 400 * points


# Digit-sum regions


def digit_count_work(limit: int, base: int, dims: int) -> int:
    """The work of counting the region round the origin, one digit at a time."""
    additions = (limit // (base - 1) + 1) * (limit + 20) * (math.comb(dims + 1, 2) - 1)
    return additions * (10 + _digit_count_entry_bytes(limit, base, dims) // 12)


def digit_count_bytes(limit: int, base: int, dims: int) -> int:
    """The memory of its running totals. A line needs none."""
    return 3 * limit * _digit_count_entry_bytes(limit, base, dims) if dims > 1 else 0


def _digit_count_entry_bytes(limit: int, base: int, dims: int) -> int:
    return 40 + dims * (limit // (base - 1) + 1) * min(base, limit + 2).bit_length() // 8


def window_bytes(columns: int, rows: int) -> int:
    """The memory of labelling a window: its points, and the digit sums along its sides."""
    return 12 * columns * rows + 48 * (columns + rows)
