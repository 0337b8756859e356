from itertools import pairwise, product

import numpy as np
from brute_force import walks

from lattice_lab import Grid, all_paths


def by_binary_digits(matrix, n, mod=None):
    """From the first binary digit to the last, with NumPy's product on Python's integers."""
    matrix = np.array(matrix, dtype=object)
    result = np.identity(len(matrix), dtype=object)
    for digit in f"{n:b}":
        result = result @ result @ matrix if digit == "1" else result @ result
        result = result % mod if mod else result
    return result.tolist()


def halves_with_a_float(matrix, n):
    return by_binary_digits(matrix, 2 * int(n / 2) + n % 2)


def one_copy_at_a_time(matrix, n):
    result = np.identity(len(matrix), dtype=object)
    for _ in range(n):
        result = result @ np.array(matrix, dtype=object)
    return result.tolist()


def every_pacing(points, length, mod):
    walks = [0]
    for _ in range(length):
        walks = [end + step for end in walks for step in (-1, 1) if 0 <= end + step < points]
    return len(walks) % mod


def corridor_matrix(points):
    return (np.eye(points, k=1, dtype=int) + np.eye(points, k=-1, dtype=int)).tolist()


def pacing_by_digits(points, length, mod):
    return sum(by_binary_digits(corridor_matrix(points), length, mod)[0]) % mod


def pacing_in_int64(points, length, mod):
    matrix, row = np.array(corridor_matrix(points), dtype=np.int64), np.eye(points, dtype=int)[0]
    for digit in reversed(f"{length:b}"):
        row, matrix = row @ matrix % mod if digit == "1" else row, matrix @ matrix % mod
    return int(row.sum()) % mod


def pacing_in_five_digits(points, length, mod):
    return sum(by_binary_digits(corridor_matrix(points), length, 100000)[0]) % mod


def pacing_by_table(points, length, mod):
    counts = [1] + [0] * (points - 1)
    for _ in range(length):
        counts = [(a + b) % mod for a, b in zip([0, *counts], [*counts[1:], 0])]
    return sum(counts) % mod


def every_walk_never_left(piece, width, mod):
    def onward(x, y, seen):
        if x > width or (x, y) in seen or not piece.is_free(x % (piece.width + 1), y):
            return 0
        if (x, y) == (width, piece.height):
            return 1
        return sum(onward(*p, seen | {(x, y)}) for p in [(x + 1, y), (x, y + 1), (x, y - 1)])

    return onward(0, 0, frozenset()) % mod


def by_runs_between_holes(piece, width, mod):
    """Two heights of a column are joined when both are free, with as many holes below them."""
    size = piece.height + 1
    firsts = [np.identity(size, dtype=object)]
    for x in range(piece.width + 1):
        free = np.array([piece.is_free(x, y) for y in range(size)])
        run = np.cumsum(~free)
        joined = np.equal.outer(run, run) & np.outer(free, free)
        firsts.append(firsts[-1] @ joined.astype(int).astype(object))
    copies, extra = divmod(width + 1, piece.width + 1)
    whole = np.array(by_binary_digits(firsts[-1], copies, mod), dtype=object)
    return (whole @ firsts[extra])[0, -1] % mod


def only_whole_copies(piece, width, mod):
    return by_runs_between_holes(piece, width + (piece.width - width) % (piece.width + 1), mod)


def tests_only_the_ends_of_a_climb(piece, width, mod):
    ways = product(range(piece.height + 1), repeat=width)
    ends = (enumerate(pairwise([0, *heights, piece.height])) for heights in ways)
    period = piece.width + 1
    return sum(all(piece.is_free(x % period, y) for x, ys in e for y in ys) for e in ends) % mod


def seam_table():
    """List the paths across two copies, cut off at the height 2, and see where each crosses."""
    rows, paths = ["k before after both"], walks(Grid(7, 2, [(1, 1), (5, 1)]), 0)
    for k in 2, 1, 0:
        crossing = [word for word, points in paths if (3, k) in points and (4, k) in points]
        before = {word[: 4 + k] for word in crossing}
        after = {word[4 + k :] for word in crossing}
        rows.append(f"{k} {len(before)} {len(after)} {len(crossing)}")
    return "\n".join([*rows, f"sum - - {len(paths)}"])


INDEPENDENT = {
    "across_the_seam": seam_table,
    "three_open_columns": lambda: len(list(all_paths(Grid(2, 2)))),
    "power_by_loop": one_copy_at_a_time,
    "corridor_walks": every_pacing,
    "count_never_left": every_walk_never_left,
}
AT_SCALE = {
    "power_by_loop": by_binary_digits,
    "corridor_walks": pacing_by_digits,
    "count_never_left": by_runs_between_holes,
}
WRONG = {
    "power_by_loop": [halves_with_a_float],
    "corridor_walks": [pacing_in_int64, pacing_in_five_digits],
    "count_never_left": [only_whole_copies, tests_only_the_ends_of_a_climb],
}
RIGHT = {"corridor_walks": [pacing_by_digits], "count_never_left": [by_runs_between_holes]}
SLOW = {"corridor_walks": [pacing_by_table]}
