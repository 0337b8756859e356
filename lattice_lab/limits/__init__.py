"""The sizes past which the package refuses, rather than exhaust memory or run for hours."""

import math
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

MAX_SIDE = 10**18
MAX_HOLES = 2_000_000
MAX_DOWNS = 1_000
MAX_DIMS = 1_000
MAX_TEXT_BYTES = 10_000_000
MAX_DIGITS = 5_000_000
MAX_MEMORY_BYTES = 2 * 2**30
MAX_FILL_POINTS = 5_000_000
MAX_FILL_STEPS = 20_000
MAX_WALK_POINTS = 2_000_000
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


class Cost(NamedTuple):
    """What a method is estimated to take: units of work, bytes of memory, and digits of answer."""

    work: float = 0
    memory: float = 0
    digits: float = 0

    @property
    def fits(self) -> bool:
        """Are all three within their limits?"""
        is_small = self.memory <= MAX_MEMORY_BYTES and self.digits <= MAX_DIGITS
        return is_small and self.work <= MAX_WORK

    def check(self, what: str, advise: Callable[[], str]) -> None:
        """Raise TooBigError unless the cost fits. Only then is the advice worked out."""
        if not self.fits:
            advice = advise()
            check_limit(f"the number of digits in {what}", self.digits, MAX_DIGITS, advice)
            check_limit(f"the bytes of memory for {what}", self.memory, MAX_MEMORY_BYTES, advice)
            raise TooBigError(f"Too big: {what} would take more than about a minute. {advice}")


def use_one_of(remedies: dict[str, object]) -> str:
    """Advice that names the remedies that work. At least one must.

    >>> use_one_of({"a smaller grid": True, "fewer downs": False, "a modulus": True})
    'Use a smaller grid or a modulus.'
    """
    *others, last = [remedy for remedy, works in remedies.items() if works]
    return f"Use {', '.join(others)} or {last}." if others else f"Use {last}."


def a_modulus(cost_with: Callable[[int], Cost]) -> dict[str, object]:
    """The remedy of a modulus, with one that is cheap enough as its example, if there is one."""
    for text, mod in ("10**9+7", 10**9 + 7), ("10007", 10007):
        if cost_with(mod).fits:
            return {f"a modulus such as mod={text}": True}
    return {}


def roughly(n: int) -> str:
    """Write a size for an error message, however large it is.

    >>> roughly(5000), roughly(-(10**5000))
    ('5,000', 'about -10^5000')
    """
    if abs(n) < 10**24:
        return f"{n:,}"
    sign = "-" if n < 0 else ""
    return f"about {sign}10^{round(math.log10(abs(n)))}"


@cache
def installed(*names: str) -> bool:
    """Can all these libraries be imported? Asking does not load them.

    With none installed, as in the book's pages, a call uses the methods in `plain`.

    >>> installed("numpy", "gmpy2"), installed("no_such_library")
    (True, False)
    """
    return all(find_spec(name) is not None for name in names)
