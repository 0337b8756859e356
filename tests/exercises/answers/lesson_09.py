import heapq
import math
from bisect import bisect_left
from functools import cache

import numpy as np
from brute_force import digits_total, reached

from lattice_lab import count_reachable, is_reachable


def least_by_search(*point):
    """Spread from the origin, always to the cheapest point on the edge of what has been reached."""
    worst, seen, edge = 0, set(), [(0, 0, 0)]
    while tuple(map(abs, point)) not in seen:
        cost, x, y = heapq.heappop(edge)
        if (x, y) not in seen and min(x, y) >= 0:
            worst = max(worst, cost)
            seen.add((x, y))
            for a, b in {(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)} - seen:
                heapq.heappush(edge, (digits_total(a, 10) + digits_total(b, 10), a, b))
    return worst


def only_the_last_toll(x, y):
    x, y = abs(x), abs(y)
    k = len(str(max(x, y))) - 1
    toll = digits_total(x // 10**k, 10) + digits_total(y // 10**k, 10) + 9 * k - 1
    return max(toll, sum(map(int, f"{x}{y}")))


def least_by_bisection(x, y):
    return bisect_left(range(10_000), True, key=lambda limit: is_reachable((x, y), limit))


def by_inclusion_and_exclusion(length, most):
    tens = range(min(length, most // 10) + 1)
    return sum(
        (-1) ** j * math.comb(length, j) * math.comb(most - 10 * j + length, length) for j in tens
    )


def limit_with_axis(axis):
    """The half-axis ends before the least number whose digit sum is over the limit."""
    return sum(map(int, str(axis))) - 1


def weights_in_int64(octant, quadrant, axis):
    return int(np.dot([octant, quadrant, axis], [8, -12, 6])) - 1


@cache
def on_the_diagonal(limit, total, places):
    """Choose the digits of x from the left; a block of k places costs 9k - 1 to enter."""
    if total and total + max(9 * places - 1, 0) > limit:
        return 0
    return (
        sum(on_the_diagonal(limit, total + 2 * d, places - 1) for d in range(10)) if places else 1
    )


def diagonal_by_filling(limit):
    return sum(x == y >= 0 for x, y in reached(limit))


def three_tests():
    region, lines = reached(19), ["x y S0 S1 S2 passes"]
    for x, y in (152, 34), (209, 80), (170, 50), (300, 0):
        totals = [sum(map(int, f"{x:03}"[:kept] + f"{y:03}"[:kept])) for kept in (3, 2, 1)]
        lines.append(" ".join(map(str, [x, y, *totals, "yes" if (x, y) in region else "no"])))
    return "\n".join(lines)


INDEPENDENT = {
    "three_tests": three_tests,
    "limit_for_100": lambda: least_by_search(100, 0),
    "least_limit": least_by_search,
    "count_numbers": lambda n, most: sum(digits_total(i, 10) <= most for i in range(10**n)),
    "unfold_space": lambda *counts: len(reached(limit_with_axis(counts[2]), start=(0, 0, 0))),
    "count_on_diagonal": diagonal_by_filling,
}
AT_SCALE = {
    "least_limit": least_by_bisection,
    "count_numbers": by_inclusion_and_exclusion,
    "unfold_space": lambda *counts: count_reachable(limit_with_axis(counts[2]), dims=3),
    "count_on_diagonal": lambda limit: on_the_diagonal(limit, 0, limit // 9 + 2),
}
WRONG = {"least_limit": [only_the_last_toll], "unfold_space": [weights_in_int64]}
SLOW = {"count_on_diagonal": [diagonal_by_filling]}
