"""Model-written answers to the exercises of lesson 12."""

from collections import Counter
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations, product
from math import inf


def every_path(matrix, x=0, y=0):
    """The numbers met along each path."""
    if (x, y) == (len(matrix) - 1, len(matrix[0]) - 1):
        yield [matrix[x][y]]
    for a, b in (x + 1, y), (x, y + 1):
        if a < len(matrix) and b < len(matrix[0]):
            yield from ([matrix[x][y], *rest] for rest in every_path(matrix, a, b))


def from_the_goal(matrix, combine, last, outside):
    """One column of a table, filled backwards."""
    column = [*(outside for _ in matrix[0]), last]
    for numbers in reversed(matrix):
        for y in reversed(range(len(numbers))):
            column[y] = combine(numbers[y], column[y], column[y + 1])
        column[-1] = outside
    return column[0]


def dearest_backwards(tolls, outside=-inf):
    return from_the_goal(tolls, lambda toll, a, b: toll + max(a, b), 0, outside)


def dearest_with_a_small_infinity(tolls):
    return dearest_backwards(tolls, -(10**18))


def dearest_in_floats(tolls):
    return dearest_backwards([[float(toll) for toll in column] for column in tolls])


def pass_backwards(heights):
    return from_the_goal(heights, lambda height, a, b: max(height, min(a, b)), -inf, inf)


def pass_on_the_cheapest_path(heights):
    return max(min(every_path(heights), key=sum))


def pass_in_any_direction(heights):
    points = {(x, y): h for x, column in enumerate(heights) for y, h in enumerate(column)}
    for level in sorted(h for h in points.values() if h >= heights[0][0]):
        seen = [(0, 0)]
        for x, y in seen:
            near = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
            seen += [
                point for point in near if points.get(point, inf) <= level and point not in seen
            ]
        if max(points) in seen:
            return level


def bills_by_memo(tolls, total, least=-inf):
    @cache
    def ways(x, y, left):
        if min(x, y) < 0 or left < least:
            return 0
        left -= tolls[x][y]
        return int(left == 0) if x == y == 0 else ways(x - 1, y, left) + ways(x, y - 1, left)

    return ways(len(tolls) - 1, len(tolls[0]) - 1, total)


def bills_in_a_ring(tolls, total):
    """An array of 4,096 holds every sum, but a total that no path has can wrap round to one."""
    return sum(bills_by_memo(tolls, total + turns * 4096) for turns in (-1, 0, 1))


def bills_that_never_overshoot(tolls, total):
    return bills_by_memo(tolls, total, least=0)


def common_by_listing(first, second):
    def subsequences(word):
        return {kept for n in range(len(word) + 1) for kept in combinations(word, n)}

    return max(map(len, subsequences(first) & subsequences(second)))


def common_by_bits(first, second):
    """The bit-parallel method: each 0 in the row is a place where the table's row rises."""
    row = full = 2 ** len(first) - 1
    for letter in second:
        hits = row & sum(2**place for place, other in enumerate(first) if other == letter)
        row = ((row + hits) | (row - hits)) & full
    return len(first) - row.bit_count()


def common_by_difflib(first, second):
    return sum(block.size for block in SequenceMatcher(None, first, second).get_matching_blocks())


def ties_listed(tolls):
    totals = Counter(map(sum, every_path(tolls)))
    return totals[min(totals)]


def ties_backwards(tolls):
    def combine(toll, a, b):
        cost, ways = (a[0], a[1] + b[1]) if a[0] == b[0] else min(a, b)
        return cost + toll, ways

    return from_the_goal(tolls, combine, (0, 1), (inf, 0))[1]


def ties_in_floats(tolls):
    return ties_backwards([[float(toll) for toll in column] for column in tolls])


def common_with_padding_that_matches(first, second):
    a, b, table = " " + first, " " + second, {}
    for i, j in product(range(len(a)), range(len(b))):
        skipped = max(table.get((i - 1, j), 0), table.get((i, j - 1), 0))
        table[i, j] = table.get((i - 1, j - 1), 0) + 1 if a[i] == b[j] and i + j else skipped
    return table[len(first), len(second)]


def both_ways_round():
    return f"""
        arithmetic table listing
        COUNTING {(3 + 8) * 4} {3 * 4 + 8 * 4}
        CHEAPEST {min(3, 8) + 4} {min(3 + 4, 8 + 4)}
        DEAREST {max(3, 8) + 4} {max(3 + 4, 8 + 4)}
        LAST_DIGIT {(min(3, 8) + 4) % 10} {min((3 + 4) % 10, (8 + 4) % 10)}
    """


INDEPENDENT = {
    "both_ways_round": both_ways_round,
    "dearest_total": lambda tolls: max(map(sum, every_path(tolls))),
    "lowest_pass": lambda heights: min(map(max, every_path(heights))),
    "area_of_ten": lambda: sum(
        sum(heights) == 10 and list(heights) == sorted(heights)
        for heights in product(range(4), repeat=4)
    ),
    "count_with_total": lambda tolls, total: list(map(sum, every_path(tolls))).count(total),
    "longest_common": common_by_listing,
    "count_cheapest": ties_listed,
}
AT_SCALE = {
    "dearest_total": dearest_backwards,
    "lowest_pass": pass_backwards,
    "count_with_total": bills_by_memo,
    "longest_common": common_by_bits,
    "count_cheapest": ties_backwards,
}
WRONG = {
    "dearest_total": [dearest_with_a_small_infinity, dearest_in_floats],
    "lowest_pass": [pass_on_the_cheapest_path, pass_in_any_direction],
    "count_with_total": [bills_that_never_overshoot, bills_in_a_ring],
    "longest_common": [common_by_difflib, common_with_padding_that_matches],
    "count_cheapest": [ties_in_floats],
}
RIGHT = {"count_with_total": [bills_by_memo], "longest_common": [common_by_bits]}
