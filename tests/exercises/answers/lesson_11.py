"""Model-written answers to the exercises of lesson 11."""

from collections import Counter
from functools import cache
from itertools import accumulate, permutations, product
from math import comb, factorial

import gmpy2
import numpy as np


def knight_by_recursion(x, y, mod):
    def walks(x, y):
        if min(x, y) <= 0:
            return int(x == y == 0)
        return walks(x - 2, y - 1) + walks(x - 1, y - 2)

    return walks(x, y) % mod


def knight_with(choose):
    def knight(x, y, mod):
        moves, spare = divmod(x + y, 3)
        return choose(moves, x - moves, mod) if not spare and 0 <= x - moves <= moves else 0

    return knight


def by_fermat(n, k, mod):
    return factorial(n) * pow(factorial(k) * factorial(n - k), max(mod - 2, 0), mod) % mod


def by_floats(n, k, mod):
    return round(factorial(n) / factorial(k) / factorial(n - k)) % mod


def one_unreduced(n, k, mod):
    return 1 if k in (0, n) else comb(n, k) % mod


def crossings(grid, steps, x=0, y=0):
    if not grid.is_free(x, y):
        return 0
    return ((x, y) == grid.goal) + sum(crossings(grid, steps, x + dx, y + dy) for dx, dy in steps)


def crossings_handed_on(grid, steps):
    counts = Counter({(0, 0): 1})
    for x, y in sorted(product(range(grid.width + 1), range(grid.height + 1)), key=sum):
        if not grid.is_free(x, y):
            counts[x, y] = 0
        for dx, dy in steps:
            counts[x + dx, y + dy] += counts[x, y]
    return counts[grid.goal]


def crossings_with_padding(grid, steps):
    table = [[0] * (grid.height + 21) for _ in range(grid.width + 21)]
    for x, y in product(range(grid.width + 1), range(grid.height + 1)):
        if grid.is_free(x, y):
            table[x][y] = sum(table[x - dx][y - dy] for dx, dy in steps) + (x == y == 0)
    return table[grid.width][grid.height]


def orders_listed(a, b, c):
    def is_fair(word):
        starts = [word[:n] for n in range(len(word) + 1)]
        return all(each.count("A") >= each.count("B") >= each.count("C") for each in starts)

    return sum(map(is_fair, set(permutations("A" * a + "B" * b + "C" * c))))


def orders_by_hooks(a, b, c):
    """The hook length formula, for three rows."""
    above = factorial(a + b + c) * (a - b + 1) * (b - c + 1) * (a - c + 2)
    return above // (factorial(a + 2) * factorial(b + 1) * factorial(c)) if a >= b >= c else 0


def orders_in_int64(a, b, c):
    return np.uint64(orders_by_hooks(a, b, c) % 2**64)


def orders_with_votes_sorted(*votes):
    return orders_by_hooks(*sorted(votes, reverse=True))


def trips_listed(steps, length):
    def is_first_return(walk):
        away = [any(point) for point in accumulate(walk, lambda p, s: np.add(p, s).tolist())]
        return all(away[:-1]) and not away[-1]

    return sum(map(is_first_return, product(steps, repeat=length)))


def trips_by_renewal(steps, length):
    """Take from all the returns those that came home earlier. A point is packed in one number."""
    jumps = [sum(part * 1000**axis for axis, part in enumerate(step)) for step in steps]

    @cache
    def walks(place, left):
        return sum(walks(place - jump, left - 1) for jump in jumps) if left else int(place == 0)

    first = [0]
    for n in range(1, length + 1):
        first.append(walks(0, n) - sum(first[k] * walks(0, n - k) for k in range(n)))
    return first[length]


def trips_of_even_length_only(steps, length):
    return 0 if length % 2 else trips_by_renewal(steps, length)


def trips_in_two_dimensions_only(steps, length):
    return trips_by_renewal([step[:2] for step in steps], length)


def corridor_by_listing():
    rows = ["x 0 1 2 3"]
    for time in range(4):
        tracks = [list(accumulate(steps, initial=1)) for steps in product((-1, 1), repeat=time)]
        ends = [track[-1] for track in tracks if min(track) >= 0 and max(track) <= 3]
        rows.append(f"t{time} " + " ".join(str(ends.count(x)) for x in range(4)))
    return "\n".join(rows)


INDEPENDENT = {
    "floors_by_hand": corridor_by_listing,
    "knight_to_six_six": lambda: knight_by_recursion(6, 6, 1000),
    "knight_walks": knight_by_recursion,
    "walks_across": crossings,
    "count_orders": orders_listed,
    "first_time_home": trips_listed,
}
AT_SCALE = {
    "knight_walks": knight_with(lambda n, k, mod: int(gmpy2.comb(n, k) % mod)),
    "walks_across": crossings_handed_on,
    "count_orders": orders_by_hooks,
    "first_time_home": trips_by_renewal,
}
WRONG = {
    "knight_walks": [knight_with(choose) for choose in (by_fermat, by_floats, one_unreduced)],
    "walks_across": [crossings_with_padding],
    "count_orders": [orders_in_int64, orders_with_votes_sorted],
    "first_time_home": [trips_of_even_length_only, trips_in_two_dimensions_only],
}
RIGHT = {"walks_across": [crossings_handed_on], "count_orders": [orders_by_hooks]}
