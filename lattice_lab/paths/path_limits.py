"""Weigh a question about right-and-up paths: which method is quicker, and is it too big?"""

from ..arithmetic.binomials import most_binomial_work
from ..grid import Grid, check_grid
from ..limits import (
    MAX_DIGITS,
    MAX_LISTED_POINTS,
    MAX_MEMORY_BYTES,
    MAX_WORK,
    check_limit,
    check_memory,
    check_work,
    estimates,
    use_one_of,
)
from ..limits.arguments import modulus, number_of_downs
from ..limits.estimates import Job
from ..limits.libraries import installed


def checked_job(grid: Grid, downs: int, mod: int | None = None) -> Job:
    """Check the arguments, and return their sizes."""
    check_grid(grid)
    return Job(grid.width, grid.height, len(grid.holes), number_of_downs(downs), modulus(mod))


def first_hole_is_quicker(job: Job) -> bool:
    """Should counting by first hole beat the table, if that is not small?"""
    table_work = estimates.sweep_work if installed("numpy") else estimates.plain_tables_work
    return job.entries > estimates.SMALL_TABLE and min(_first_hole_works(job)) < table_work(job)


def factorials_are_quicker(job: Job) -> bool:
    """Will a table of factorials repay its making, against finding binomials one by one?"""
    tabulated, one_by_one = _first_hole_works(job)
    return job.holes > 0 and tabulated < one_by_one


def _first_hole_works(job: Job) -> tuple[float, float]:
    across, up = job.width // 2, job.height // 2  # a typical pair of holes spans less than this
    each_binomial = most_binomial_work(across + up, across, job.mod)
    works = estimates.tabulated_first_hole_work(job), estimates.first_hole_work(job, each_binomial)
    slowdown = 1 if installed("numpy", "gmpy2") else estimates.FIRST_HOLE_SLOWDOWN
    return slowdown * works[0], slowdown * works[1]


def check_first_hole(job: Job) -> None:
    """With no holes there are only a binomial or two, which check their own work."""
    if job.mod is None:
        advice = "Use a smaller grid or a modulus (mod=)."
        check_limit("the count's number of digits", estimates.count_digits(job), MAX_DIGITS, advice)
    if job.holes:
        check_work("counting by first hole", min(_first_hole_works(job)), _advice(job))


def check_sweep(job: Job) -> None:
    """Refuse a count by table that would take too long or too much memory."""
    mod_helps = estimates.sweep_work(job._replace(mod=2)) <= MAX_WORK
    advice = _advice(job, takes_mod=mod_helps, fewer_holes=False)
    if job.downs > 1:
        advice += " With at most one down, count_paths can cross a huge grid that has few holes."
    elif first_hole_is_quicker(job):
        advice += " count_paths has a quicker method for this grid."
    check_work("counting with the table", estimates.sweep_work(job), advice)
    check_memory("the table", estimates.sweep_bytes(job), advice)


def check_plain_tables(job: Job) -> None:
    """Only without NumPy can these be too big."""
    advice = _advice(job, takes_mod=False, fewer_holes=False) + " NumPy raises this limit."
    check_memory("the tables", estimates.plain_tables_bytes(job), advice)
    check_work("filling the tables", estimates.plain_tables_work(job), advice)


def check_tables(job: Job, bytes_each: int, takes_mod: bool) -> None:
    """Refuse whole tables that would take too long or too much memory."""
    mod_helps = takes_mod and estimates.tables_bytes(job._replace(mod=2), 8) <= MAX_MEMORY_BYTES
    advice = _advice(job, mod_helps, fewer_holes=False) + " count_paths keeps no tables."
    check_memory("the tables", estimates.tables_bytes(job, bytes_each), advice)
    check_work("filling the tables", estimates.tables_work(job), advice)


def check_traffic(job: Job, exact: bool) -> None:
    """Refuse traffic that would take too long or too much memory."""
    advice = _advice(job, takes_mod=False, fewer_holes=False) + " count_paths keeps no tables."
    check_memory("the traffic", estimates.traffic_bytes(job, exact), advice)
    work = 2 * estimates.tables_work(job) + estimates.traffic_work(job, exact)
    check_work("finding the traffic", work, advice)


def check_listing(points: int) -> None:
    """Refuse a listing that would have to remember too many points."""
    advice = "count_paths counts the paths without listing them."
    check_limit("the number of points searched", points, MAX_LISTED_POINTS, advice)


def _advice(job: Job, takes_mod: bool = True, fewer_holes: bool = True) -> str:
    return use_one_of(
        {
            "a smaller grid": True,
            "fewer holes": fewer_holes and job.holes > estimates.FEW_HOLES,
            "fewer downs": job.downs,
            "a modulus (mod=)": takes_mod and job.mod is None,
        }
    )
