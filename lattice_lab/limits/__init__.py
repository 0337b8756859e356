"""The sizes past which the package refuses, rather than exhaust memory or run for hours."""

import math

MAX_SIDE = 10**18
MAX_HOLES = 2_000_000
MAX_DOWNS = 1_000
MAX_DIMS = 1_000
MAX_TEXT_BYTES = 10_000_000
MAX_DIGITS = 5_000_000
MAX_MEMORY_BYTES = 2 * 2**30
MAX_FILL_POINTS = 5_000_000
MAX_FILL_STEPS = 20_000
MAX_WALK_POINTS = 1_500_000
MAX_LISTED_POINTS = 1_000_000
MAX_WINDOW_POINTS = 100_000_000

# A unit of work is about a nanosecond. Work is estimated from the sizes and never timed,
# so a call is accepted or refused alike on every machine.
MAX_WORK = 60 * 10**9
MAX_SEARCH_WORK = 4 * 10**9  # for a search, which cannot know beforehand whether it will end


class TooBigError(ValueError):
    """The request is past one of the package's limits. The message says what to use instead.

    >>> from lattice_lab import Grid, count_paths
    >>> count_paths(Grid(3, 2), downs=10**9)
    Traceback (most recent call last):
    lattice_lab.limits.TooBigError: Too big: downs would be 1,000,000,000, and the limit is 1,000. Allow fewer downs.
    """  # noqa: E501


def check_limit(what: str, amount: float, limit: int, advice: str) -> None:
    """Raise TooBigError if amount is over limit."""
    if amount > limit:
        sizes = f"{what} would be {roughly(int(amount))}, and the limit is {limit:,}"
        raise TooBigError(f"Too big: {sizes}. {advice}")


def check_work(what: str, work: float, advice: str) -> None:
    """Raise TooBigError if a job is estimated to last more than about a minute."""
    if work > MAX_WORK:
        raise TooBigError(f"Too big: {what} would take more than about a minute. {advice}")


def check_memory(what: str, size: float, advice: str) -> None:
    """Raise TooBigError if a job is estimated to need more than the limit, in bytes."""
    check_limit(f"the bytes of memory for {what}", size, MAX_MEMORY_BYTES, advice)


def use_one_of(remedies: dict[str, object]) -> str:
    """Advice that names only the remedies that are still open to the caller.

    >>> use_one_of({"a smaller grid": True, "fewer downs": 0, "a modulus": True})
    'Use a smaller grid or a modulus.'
    """
    *others, last = [remedy for remedy, is_open in remedies.items() if is_open]
    return f"Use {', '.join(others)} or {last}." if others else f"Use {last}."


def roughly(n: int) -> str:
    """Write a size for an error message, however large it is.

    >>> roughly(5000), roughly(-(10**5000))
    ('5,000', 'about -10^5000')
    """
    if abs(n) < 10**24:
        return f"{n:,}"
    sign = "-" if n < 0 else ""
    return f"about {sign}10^{round(math.log10(abs(n)))}"
