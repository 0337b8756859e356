"""Exercises for 12_one_table_many_questions."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from math import inf
from random import Random

from ..kinds import Case, Coding, Function, Prediction, Table
from .common import Symptom, all_words

_Matrix = list[list[int]]

_SHAPES = [*sorted(product(range(1, 5), range(1, 5)), key=sum), (2, 7), (7, 2), (5, 6), (6, 6)]
_SMALL = [(1, 9), (-9, 9), (-9, -1), (0, 1), (-1, 1)]
# Neighbours that a float cannot tell apart, and numbers past any stand-in for infinity.
_MOST = 10**30 - 1
_HUGE = [(2**53, 2**53 + 3), (_MOST - 2, _MOST), (-_MOST, 2 - _MOST), (-_MOST, _MOST)]
# The only low way through needs a step left and, when it is transposed, a step down.
_WINDING = [[1, 1, 1, 7, 7], [7, 7, 1, 7, 7], [1, 1, 1, 7, 7], [1, 7, 7, 7, 7], [1, 1, 1, 1, 1]]


def _matrix(random: Random, shape: tuple[int, int], span: tuple[int, int]) -> _Matrix:
    return [[random.randint(*span) for _ in range(shape[1])] for _ in range(shape[0])]


def _small_matrices(random: Random) -> Iterator[_Matrix]:
    yield from (_matrix(random, shape, span) for shape in _SHAPES for span in [*_SMALL, *_SMALL])
    yield from (_WINDING, [list(row) for row in zip(*_WINDING)])
    yield from (_matrix(random, shape, span) for shape in _SHAPES[:-2] for span in _HUGE)
    yield from ([[-_MOST, _MOST], [middle, -1]] for middle in range(-2, 3))


def _big_matrices(random: Random) -> Iterator[_Matrix]:
    yield _matrix(random, (14, 17), (-99, 99))
    yield _matrix(random, (25, 20), (0, 1))
    yield _matrix(random, (14, 14), _HUGE[-1])
    yield _matrix(random, (50, 50), (3, 3))
    yield _matrix(random, (1, 2500), (-9, 9))
    yield _matrix(random, (1250, 2), (-1, 1))
    yield _matrix(random, (2, 1250), _HUGE[1])
    yield _matrix(random, (1250, 2), _HUGE[2])


def _is_matrix(matrix: _Matrix) -> bool:
    return bool(matrix) and all(len(column) == len(matrix[0]) > 0 for column in matrix)


def dearest_total(tolls: list[list[int]]) -> int:
    best: dict[tuple[int, int], int] = {}
    for x, y in product(range(len(tolls)), range(len(tolls[0]))):
        before = [best[point] for point in [(x - 1, y), (x, y - 1)] if point in best]
        best[x, y] = tolls[x][y] + max(before, default=0)
    return best[len(tolls) - 1, len(tolls[0]) - 1]


def _sweep(
    matrix: _Matrix,
    plus: Callable[[float, float], float],
    times: Callable[[float, float], float],
    outside: float,
    start: float | None = None,
) -> float:
    """The corner of a table that reads `outside` off the grid, with `start` as its first entry."""
    table: dict[tuple[int, int], float] = {}
    for x, y in product(range(len(matrix)), range(len(matrix[0]))):
        before = plus(table.get((x - 1, y), outside), table.get((x, y - 1), outside))
        table[x, y] = start if x == y == 0 and start is not None else times(before, matrix[x][y])
    return table[len(matrix) - 1, len(matrix[0]) - 1]


def _negated(matrix: _Matrix) -> _Matrix:
    return [[-number for number in column] for column in matrix]


def _only_when_large(solution: Function) -> dict[str, Symptom]:
    """The mistake of any answer that is right for as long as the numbers have one digit."""

    def clipped(matrix: _Matrix) -> object:
        return solution([[max(-(10**18), min(n, 10**18)) for n in column] for column in matrix])

    def fits(value: object, matrix: _Matrix) -> bool:
        return any(abs(n) > 9 for column in matrix for n in column) or value == solution(matrix)

    advice = (
        "It is right on small numbers, but not on large ones. Does some big number stand in for "
        "infinity, where inf is needed? Or do the numbers pass through a float or NumPy?"
    )
    return {advice: Symptom(clipped, fits)}


def lowest_pass(heights: list[list[int]]) -> int:
    lowest: dict[tuple[int, int], int] = {}
    for x, y in product(range(len(heights)), range(len(heights[0]))):
        before = [lowest[point] for point in [(x - 1, y), (x, y - 1)] if point in lowest]
        lowest[x, y] = max(min(before), heights[x][y]) if before else heights[x][y]
    return lowest[len(heights) - 1, len(heights[0]) - 1]


def count_with_total(tolls: list[list[int]], total: int) -> int:
    table = {(-1, 0): Counter({0: 1})}  # one way to stand just before the start, having paid 0
    for x, y in product(range(len(tolls)), range(len(tolls[0]))):
        before = table.get((x - 1, y), Counter()) + table.get((x, y - 1), Counter())
        table[x, y] = Counter({paid + tolls[x][y]: count for paid, count in before.items()})
    return table[len(tolls) - 1, len(tolls[0]) - 1][total]


def _small_bills(random: Random) -> Iterator[Case]:
    """For each matrix both extremes, a total between them, and one that no path has."""
    for shape, span in product(_SHAPES[:-1], _SMALL[:4]):
        tolls = _matrix(random, shape, span)
        least, most = -dearest_total(_negated(tolls)), dearest_total(tolls)
        for total in sorted({least, (least + most) // 2, most, most + 1}):
            yield tolls, total
    yield from (([[0, 0], [0, 0]], total) for total in (0, -1, -7, 999, -999, 3000, -3000))
    yield from (([[1, 2], [-4, 3]], total) for total in range(-100, 101))


def _big_bills(random: Random) -> Iterator[Case]:
    yield _matrix(random, (1, 225), (9, 9)), 9 * 225
    yield _matrix(random, (225, 1), (-9, -9)), -9 * 225
    for far in -3000, 3000, *(-9 * 225 + 2**power for power in range(8, 13)):  # no wrapping round
        yield _matrix(random, (225, 1), (-9, -9)), far
    yield _matrix(random, (40, 3), (-9, 9)), -5
    yield _matrix(random, (15, 15), (0, 0)), 0
    yield _matrix(random, (14, 15), (-9, 9)), 7


def longest_common(first: str, second: str) -> int:
    longest: dict[tuple[int, int], int] = {}
    for x, y in product(range(len(first) + 1), range(len(second) + 1)):
        options = [longest.get((x - 1, y), 0), longest.get((x, y - 1), 0)]
        if x > 0 and y > 0 and first[x - 1] == second[y - 1]:
            options.append(longest[x - 1, y - 1] + 1)
        longest[x, y] = max(options)
    return longest[len(first), len(second)]


def _longest_run(first: str, second: str) -> int:
    spans = product(range(len(first) + 1), repeat=2)
    return max(end - begin for begin, end in spans if first[begin:end] in second)


def _words(random: Random, letters: str, *lengths: int) -> Case:
    return tuple("".join(random.choices(letters, k=length)) for length in lengths)


def _short_words(random: Random) -> Iterator[Case]:
    yield from sorted(product(all_words("ab", 3), repeat=2), key=lambda pair: len("".join(pair)))
    yield from [("a", "A"), ("a-b", "-ab-"), ("a b", " b"), ("lattice", "elastic")]
    yield from [("é", "è"), ("café", "thé"), ("#$", "$#$"), ("\0", "\0\0"), ("𝑥+𝑦", "𝑦+𝑦")]
    for mark in " \0\n#$*-.0?^_":  # each might be used as padding
        yield from [(f"a{mark}b", "c"), ("c", f"a{mark}b"), (mark, mark)]
    for lengths, letters in product(((4, 4), (3, 7), (7, 4), (6, 6)), ("abc", "ACGT", "abcABC")):
        yield from (_words(random, letters, *lengths) for _ in range(4))


def _long_words(random: Random) -> Iterator[Case]:
    yield _words(random, "ACGT", 22, 25)
    yield _words(random, "ab", 60, 45)
    yield _words(random, "abcdefghijklmnop", 55, 60)
    yield from [("b" + "a" * 1198 + "b", "bcb"), ("cbc", "c" + "a" * 1198 + "b")]


def count_cheapest(tolls: list[list[int]]) -> int:
    table = {(-1, 0): (0, 1)}  # each entry is a least cost, and the number of paths that have it
    for x, y in product(range(len(tolls)), range(len(tolls[0]))):
        before = [table[point] for point in [(x - 1, y), (x, y - 1)] if point in table]
        least = min(cost for cost, _ in before)
        table[x, y] = least + tolls[x][y], sum(ways for cost, ways in before if cost == least)
    return table[len(tolls) - 1, len(tolls[0]) - 1][1]


EXERCISES = {
    "both_ways_round": Table(
        given="""
            arithmetic  table  listing
            COUNTING    44     44
            CHEAPEST    ?      ?
            DEAREST     ?      ?
            LAST_DIGIT  ?      ?
        """,
        blanks={(1, 2): 7, (2, 2): 7, (1, 1): 12, (2, 1): 12, (1, 0): 7, (2, 0): 2},
        sources=lambda x, y: [
            "times(plus(3, 8), 4)" if x == 1 else "plus(times(3, 4), times(8, 4))",
            f"here plus is {['min', 'max', 'min'][y]} and times is "
            + ("+" if y else "the last digit of the sum"),
        ],
        place=lambda x, y: (
            f"'{['table', 'listing'][x - 1]}' for {['LAST_DIGIT', 'DEAREST', 'CHEAPEST'][y]}"
        ),
        mistakes={
            "In this arithmetic, times does not multiply. It adds, as tolls add along a path.": {
                (1, 2): 12,
                (2, 2): 12,
                (1, 1): 32,
                (2, 1): 32,
            },
            "Keep only the last digit of 8 + 4 before you take the least.": {(2, 0): 7},
        },
        hints=["For `CHEAPEST`, write min in place of `plus` and + in place of `times`."],
        explanation="The two ways agree in all but `LAST_DIGIT`. There the table keeps the 3 "
        "and gets 7, while the 8 that it threw away would have become 2.",
    ),
    "dearest_total": Coding(
        solution=dearest_total,
        bug=lambda tolls: _sweep(tolls, max, lambda a, b: a + b, outside=0),
        cases=_small_matrices,
        big_cases=_big_matrices,
        domain=_is_matrix,
        mistakes={
            "Every total is minus infinity. That is right for off the grid, but has the start an "
            "entry of its own?": lambda tolls: -inf,
            "These totals leave out the toll at the start.": (
                lambda tolls: dearest_total(tolls) - tolls[0][0]
            ),
            "These are the cheapest totals, not the dearest.": (
                lambda tolls: -dearest_total(_negated(tolls))
            ),
            **_only_when_large(dearest_total),
        },
        hints=[
            "`get` gives 0 off the grid. In this arithmetic, is 0 the `zero` or the `one`?",
            "No path comes from off the grid, so that term must never win. But then the start "
            "needs a case of its own.",
            "Use `-inf` in place of both 0s, as no whole number is low enough for every "
            "matrix. At the start, the entry is just its toll.",
        ],
        explanation="""In this arithmetic 0 is `one`, a path that has cost nothing so far. So the
            program let a path begin anywhere on the left or bottom edge, and skip the refunds
            before it. The answer for "no path" is minus infinity. Use that, or leave such terms
            out, as here.""",
    ),
    "lowest_pass": Coding(
        solution=lowest_pass,
        budget=8_000_000,
        cases=_small_matrices,
        big_cases=_big_matrices,
        domain=_is_matrix,
        mistakes={
            "These answers never go below 0, but a whole path may lie below sea level.": (
                lambda heights: max(0, lowest_pass(heights))
            ),
            "These answers leave out the start, which may be the highest point.": (
                lambda heights: _sweep(heights, min, max, outside=inf, start=-inf)
            ),
            "These answers have 0 in place of the start's height.": (
                lambda heights: _sweep(heights, min, max, outside=inf, start=0)
            ),
            "These answers keep the lowest point as high as possible. Are min and max swapped?": (
                lambda heights: -lowest_pass(_negated(heights))
            ),
            "These are the least sums. Only the highest point of a path matters here.": (
                lambda heights: -dearest_total(_negated(heights))
            ),
            **_only_when_large(lowest_pass),
        },
        hints=[
            "Along one path, how do you combine the heights? Between two paths, how do you choose?",
            "`plus` is min and `times` is max. What changes nothing under max? And remember that "
            "`fill_table` never weighs the start.",
            "Each entry is the larger of its own height and the smaller of the entries before it. "
            "Leave out those off the grid, so that the start's entry is just its height.",
        ],
        explanation="""Use `Arithmetic(plus=min, times=max, zero=inf, one=-inf)`, and take the
            larger of the goal's entry and the start's height. It is a semiring, since
            max(min(a, b), c) = min(max(a, c), max(b, c)). The answer is called a *bottleneck*
            or *minimax* path. Here is the table written out.""",
    ),
    "area_of_ten": Prediction(
        answer=2,
        mistakes={
            "There are more. In how many ways can two squares lie above a path?": 1,
            "That is about the average, but the paths are not shared evenly among the areas.": 3,
        },
        hints=["The grid has 12 squares. Think of the ones *above* the path."],
        explanation="""Two squares lie above the path, in the top left corner. They are side by
            side, or one is on top of the other: UURRURR and URUURRR.""",
    ),
    "count_with_total": Coding(
        solution=count_with_total,
        cases=_small_bills,
        big_cases=_big_bills,
        budget=6_000_000,
        domain=lambda tolls, total: _is_matrix(tolls),
        mistakes={
            "These counts leave the start's toll out of the total.": (
                lambda tolls, total: count_with_total(tolls, total + tolls[0][0])
            ),
            "These counts leave the goal's toll out of the total.": (
                lambda tolls, total: count_with_total(tolls, total + tolls[-1][-1])
            ),
            "These are 1 if there is such a path, and 0 if not. How many are there?": (
                lambda tolls, total: min(1, count_with_total(tolls, total))
            ),
        },
        hints=[
            "The areas were added up in the exponent. Add up the tolls there instead.",
            "Give the step on to a toll of t the weight `Counter({t: 1})`. A negative power does "
            "no harm. Which coefficient do you want, given that the start has not been paid for?",
            "It is the coefficient of the power `total - tolls[0][0]` in the goal's polynomial.",
        ],
        explanation="""A toll of $t$ has the weight $q^t$, and the answer is one coefficient of
            the goal's polynomial. `fill_table` with `POLYNOMIALS` will do it. Written out,
            multiplying by $q^t$ just adds $t$ to every power.""",
    ),
    "longest_common": Coding(
        solution=longest_common,
        cases=_short_words,
        big_cases=_long_words,
        domain=lambda first, second: True,
        mistakes={
            "These are the longest unbroken runs. The letters kept need not be neighbours.": (
                _longest_run
            ),
            "These count the shared letters in any order. Crossing out cannot reorder them.": (
                lambda first, second: (Counter(first) & Counter(second)).total()
            ),
            "These are the numbers of letters crossed out. How many are left in each string?": (
                lambda first, second: len(first + second) - 2 * longest_common(first, second)
            ),
            "These answers take a capital for its small letter.": (
                lambda first, second: longest_common(first.lower(), second.lower())
            ),
        },
        hints=[
            "Use the same grid as for edit distance. Which steps keep a letter?",
            "Find the dearest path, if a diagonal between equal letters earns 1 and every other "
            "step earns 0.",
            "The entry for the first `x` and `y` letters is the largest of those for `(x - 1, y)`, "
            "for `(x, y - 1)` and, if `first[x - 1] == second[y - 1]`, 1 more than that for `(x - "
            "1, y - 1)`. It is 0 if `x` or `y` is.",
        ],
        explanation="""The letters that are kept are the diagonals between equal letters, so we
            want the path with the most of those. It is also the path that `diff` finds: with
            `change=inf`, the cost is the number of letters crossed out of the two strings.""",
    ),
    "count_cheapest": Coding(
        solution=count_cheapest,
        cases=_small_matrices,
        big_cases=_big_matrices,
        domain=_is_matrix,
        mistakes={
            "These are the least totals. How many paths have that total?": (
                lambda tolls: -dearest_total(_negated(tolls))
            ),
            "These are the numbers of all the paths, cheap or dear.": (
                lambda tolls: count_cheapest([[0] * len(column) for column in tolls])
            ),
            "These are the numbers of the dearest paths.": (
                lambda tolls: count_cheapest(_negated(tolls))
            ),
            **_only_when_large(count_cheapest),
        },
        hints=[
            "Of the whole polynomial, you need only the term with the lowest power.",
            "Keep pairs (cost, ways). `times` adds the costs and multiplies the ways. What should "
            "`plus` do when the costs differ, and when they are equal?",
            "Keep the cheaper pair. In a tie, keep the cost and add the ways. The answer is the "
            "ways at the goal.",
        ],
        explanation="""Keep the lowest term of each polynomial, as a pair (cost, ways). `plus`
            keeps the cheaper pair, or adds the ways in a tie. `times` adds the costs and
            multiplies the ways. `zero` is (inf, 0) and `one` is (0, 1). No coefficient is
            negative, so lowest terms never cancel, and the laws carry over from polynomials.""",
    ),
}
