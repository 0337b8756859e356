"""Model-written answers to lesson 13's exercises, which share no code with the package."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import numpy as np

MOD = 1_000_000_007


def every_path(start, end):
    length = sum(end) - sum(start)
    for places in combinations(range(length), end[0] - start[0]):
        rights = [sum(place < n for place in places) for n in range(length + 1)]
        yield {(start[0] + right, start[1] + n - right) for n, right in enumerate(rights)}


def crossed_pairs():
    pairs = product(every_path((1, 0), (3, 3)), every_path((0, 1), (4, 2)))
    return sum(not one & other for one, other in pairs)


def turtles_by_listing(rows):
    paths = every_path((0, 0), (len(rows) - 1, len(rows[0]) - 1))
    clear = [path for path in paths if all(rows[i][j] == "." for i, j in path)]
    return sum(len(one & other) == 2 for one, other in combinations(clear, 2))


def turtles_in_step(rows):
    """Move both turtles at once, and remember the row of each. No determinant."""
    free = {(i, j) for i, row in enumerate(rows) for j, mark in enumerate(row) if mark == "."}
    ways = {(0, 0): 1}
    for time in range(1, len(rows) + len(rows[0]) - 2):
        before, ways = ways, Counter()
        for (a, b), count in before.items():
            for c, d in (a, b), (a + 1, b), (a, b + 1), (a + 1, b + 1):
                if c < d and (c, time - c) in free and (d, time - d) in free:
                    ways[c, d] += count
    return sum(ways.values()) % MOD


def turtles_on_an_open_map(rows):
    a, b = len(rows) - 2, len(rows[0]) - 2
    return (comb(a + b, a) ** 2 - comb(a + b, a + 1) * comb(a + b, b + 1)) % MOD


def pile_by_steps_right(family):
    """A place is in a layer if the path's step across its column passes below it."""
    n = len(family)
    levels = [
        [min(y for x, y in path if x + k == j + 1) - k for j in range(n)]
        for k, path in enumerate(family)
    ]
    return [[sum(level[j] < n - i for level in levels) for j in range(n)] for i in range(n)]


def by_minors(matrix):
    if not matrix:
        return 1
    minors = ([row[:j] + row[j + 1 :] for row in matrix[1:]] for j in range(len(matrix)))
    return sum((-1) ** j * matrix[0][j] * by_minors(minor) for j, minor in enumerate(minors))


def by_traces(matrix):
    """Faddeev and LeVerrier's method, which has no pivots."""
    matrix, identity = np.array(matrix, dtype=object), np.eye(len(matrix), dtype=object)
    power, coefficient = 0 * identity, 1
    for k in range(1, len(matrix) + 1):
        power = matrix @ (power + coefficient * identity)
        coefficient = -power.trace() // k
    return (-1) ** len(matrix) * coefficient


def eliminating(divide):
    def determinant(matrix):
        rows, answer = [list(row) for row in matrix], 1
        for j in range(len(rows)):
            pivot = max(range(j, len(rows)), key=lambda i: abs(rows[i][j]))
            rows[j], rows[pivot] = rows[pivot], rows[j]
            answer *= rows[j][j] if pivot == j else -rows[j][j]
            if not answer:
                return 0
            for i in range(j + 1, len(rows)):
                times = divide(rows[i][j], rows[j][j])
                rows[i] = [a - times * b for a, b in zip(rows[i], rows[j])]
        return round(answer)

    return determinant


def size_of_a_difference_of_remainders(rows):
    def paths(start, end):
        table = Counter()
        for i, j in product(range(len(rows)), range(len(rows[0]))):
            if rows[i][j] == ".":
                table[i, j] = (table[i - 1, j] + table[i, j - 1] + ((i, j) == start)) % MOD
        return table[end]

    i, j = len(rows) - 1, len(rows[0]) - 1
    a, b, c, d = (paths(*ends) for ends in product([(0, 1), (1, 0)], [(i - 1, j), (i, j - 1)]))
    return abs(a * d - b * c) % MOD


def terms_by_minors():
    matrix = [[6, 4, 1], [4, 6, 4], [1, 4, 6]]
    rows = ["order term"]
    for order in permutations(range(3)):
        picked = [[row[j] * (j == k) for j in range(3)] for row, k in zip(matrix, order)]
        rows.append(f"{''.join(map(str, order))} {by_minors(picked)}")
    return "\n".join([*rows, f"total {by_minors(matrix)}"])


INDEPENDENT = {
    "determinant_by_hand": terms_by_minors,
    "crossed_pairs": crossed_pairs,
    "count_turtles": turtles_by_listing,
    "pile_of": pile_by_steps_right,
    "fast_determinant": by_minors,
}
AT_SCALE = {"count_turtles": turtles_in_step, "fast_determinant": by_traces}
WRONG = {
    "count_turtles": [
        turtles_on_an_open_map,
        lambda rows: min(1, turtles_in_step(rows)),
        size_of_a_difference_of_remainders,
    ],
    "pile_of": [lambda family: [row[::-1] for row in pile_by_steps_right(family)]],
    "fast_determinant": [
        lambda matrix: round(np.linalg.det(np.array(matrix, dtype=float))),
        eliminating(lambda a, b: a / b),
        eliminating(lambda a, b: a // b),
    ],
}
RIGHT = {
    "count_turtles": [turtles_in_step],
    "pile_of": [lambda family: np.array(pile_by_steps_right(family))],
    "fast_determinant": [eliminating(Fraction)],
}
SLOW = {"fast_determinant": [by_minors]}
