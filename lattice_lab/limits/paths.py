"""What each method for right-and-up paths would cost, and what to advise if that is too much."""

import math
from collections.abc import Callable
from typing import NamedTuple

from . import Cost, a_modulus, installed, use_one_of
from .estimates import INT64_MAX, binomial_digits, products_fit_int64, sums_fit_int64


class Job(NamedTuple):
    """The sizes of a question about paths."""

    width: int
    height: int
    holes: int
    downs: int
    mod: int | None
    binomial_work: Callable[[int, int, int | None], int]  # for C(n, k) modulo mod
    samples: int = 0

    @property
    def points(self) -> int:
        return (self.width + 1) * (self.height + 1)

    @property
    def entries(self) -> int:
        return self.points * (self.downs + 1)

    @property
    def longest_path(self) -> int:
        return self.width + self.height + 2 * self.downs

    @property
    def digits(self) -> int:
        """A bound on the exact count's. A path is fixed by where its rights and its downs go."""
        rights = binomial_digits(self.longest_path, self.width)
        return rights + binomial_digits(self.longest_path - self.width, self.downs)

    @property
    def entry_bytes(self) -> int:
        """The memory of an average table entry that is a Python integer."""
        return 40 + (self.digits // 5 if self.mod is None else self.mod.bit_length() // 7)

    @property
    def columns_fit_int64(self) -> bool:
        return sums_fit_int64(2 * (self.height + 1), self.mod)


def check(what: str, method: Callable[[Job], Cost], job: Job, takes_mod: bool = True) -> None:
    """Refuse a job that costs too much. A remedy is advised only if the job would fit with it."""

    def advise() -> str:
        changes = {
            "a smaller grid": job._replace(width=1, height=1, holes=0),
            "fewer holes": job._replace(holes=min(job.holes, 1)),
            "fewer downs": job._replace(downs=0),
            "a smaller n": job._replace(samples=min(job.samples, 1)),
        }
        remedies: dict[str, object] = {name: method(new).fits for name, new in changes.items()}
        if takes_mod:
            remedies |= a_modulus(lambda mod: method(job._replace(mod=mod)))
        if not any(remedies.values()):
            needed = [name for name, new in changes.items() if new != job and "holes" not in name]
            remedies = {" and ".join(needed): True}
        for_the_count = " For the count alone, use count_paths." if any_count(job).fits else ""
        return use_one_of(remedies) + for_the_count

    method(job).check(what, advise)


def any_count(job: Job) -> Cost:
    """The cost of the better way to count."""
    costs = [table_count(job), first_hole(job)] if job.downs <= 1 else [table_count(job)]
    return min(costs, key=lambda cost: (not cost.fits, cost.work))


def table_count(job: Job) -> Cost:
    """The cost of counting with the table: two diagonals at a time, if there is NumPy."""
    if not installed("numpy"):
        return _tables_in_a_dict(job)
    layers, steps = job.downs + 1, job.longest_path + 1
    if job.mod is not None and sums_fit_int64(3, job.mod):
        per_entry, numbers = 0.5 + 8 / max(1, math.log(INT64_MAX // job.mod, 3)), 0
    else:
        in_use = min(job.width, job.height + 2 * job.downs) + 20
        per_entry, numbers = 20 + job.entry_bytes / 3, 2 * in_use * job.entry_bytes
    work = layers * (1_000 * steps + per_entry * job.points + 500 * job.holes)
    return Cost(work, 2 * layers * (8 * job.width + numbers))


def first_hole(job: Job) -> Cost:
    """The cost of counting by first hole. It takes 20 times as long without the libraries."""
    slowdown = 1 if installed("numpy", "gmpy2") else 20
    work = slowdown * min(work_with_factorials(job), work_one_by_one(job)) + 50_000 * job.holes
    return Cost(work, digits=job.digits if job.mod is None else 0)


def work_one_by_one(job: Job) -> int:
    """The work of counting by first hole, if each binomial is found afresh."""
    across, up = job.width // 2, job.height // 2  # a typical pair of holes spans less than this
    return 100_000 + _pairs(job) * (700 + job.binomial_work(across + up, across, job.mod))


def work_with_factorials(job: Job) -> float:
    """The same with tables of factorials. It is infinite if they would not fit in memory."""
    if job.mod is None or not job.holes:
        return math.inf
    size, words = job.width + job.height + 3, 1 + job.mod.bit_length() // 128
    if products_fit_int64(job.mod):
        fits, making, per_pair = size <= 30_000_000, 300_000 + 40 * size, 120
    else:
        fits = size * words <= 4_000_000
        making, per_pair = 1_200 * size * words**2, 2_000 + 4 * job.mod.bit_length()
    return making + _pairs(job) * per_pair if fits else math.inf


def _pairs(job: Job) -> int:
    return (2 * job.downs + 1) * (job.holes**2 // 4 + 2 * job.holes + 2)


def tables(job: Job, bytes_each: int | None = None) -> Cost:
    """The cost of the whole tables, with three spare columns, which matter in a thin grid."""
    bytes_each = bytes_each or (8 if job.columns_fit_int64 else job.entry_bytes)
    work = (job.downs + 1) * (4_000 * (job.width + 1) + 2_000 * job.holes)
    return Cost(work, job.entries * bytes_each + 3 * 8 * (job.height + 1))


def _tables_in_a_dict(job: Job) -> Cost:
    with_border = (job.downs + 1) * (job.width + 2) * (job.height + 2)
    return Cost(job.entries * (1_500 + job.entry_bytes // 3), with_border * (170 + job.entry_bytes))


def sampling(job: Job) -> Cost:
    """The cost of making the tables, and drawing paths from them."""
    work, memory, _ = tables(job) if installed("numpy") else _tables_in_a_dict(job)
    drawing = job.samples * (job.longest_path + 4)
    return Cost(int(work) + drawing * (600 + job.entry_bytes // 4), memory + drawing)


def traffic(job: Job, exact: bool = True) -> Cost:
    """The cost of the tables from both ends, and of multiplying them together."""
    each = 100 + job.entry_bytes**2 // 50 if exact else 20
    work = job.points * math.comb(job.downs + 2, 2) * each + 200 * job.downs**4
    per_point = (2 * job.downs + 5) * job.entry_bytes + 48 if exact else 48 * (job.downs + 2)
    return Cost(2 * tables(job).work + work, job.points * per_point)
