"""Count the points that pass the digit rule. Tuned.

Choosing a digit replaces each count by the sum of a window of `base` counts, which is a
difference of two running totals. A total so low that no later digits can lift it over a
ceiling is settled at once and dropped. The plain twin is `plain.digits.orthant_count`.
"""

from itertools import accumulate
from operator import sub

from ..limits.progress import progress
from ..plain.digits import ceiling
from ..regions.digits import first_wall


def orthant_count(limit: int, base: int, dims: int) -> int:
    """The number of reachable points with no negative coordinate.

    >>> orthant_count(19, 10, dims=2)
    25920
    """
    if dims <= 1:  # on a line, every point before the first wall
        return first_wall(limit, base=base) if dims else 1
    ways, lowest, settled = [1], 0, 0  # ways[i] counts the choices so far that total lowest + i
    for dropped in progress(range(limit // (base - 1), -1, -1), "digits"):
        room = max(0, ceiling(dropped, limit, base) - lowest + 1)
        for _ in range(dims):
            padding = [0] * min(base - 1, room - len(ways))
            ways = list(accumulate(ways + padding))
            ways[base:] = map(sub, ways[base:], ways)
        safe = max(0, limit - dims * (base - 1) * dropped - lowest + 1)
        settled = settled * base**dims + sum(ways[:safe])
        ways, lowest = ways[safe:], lowest + safe
    return settled
