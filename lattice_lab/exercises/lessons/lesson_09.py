"""Exercises for 09_counting_without_visiting."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ... import digit_sum
from ...fast.digits import orthant_count
from ...grid import Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    anything,
    none_negative,
)


def least_limit(x: int, y: int) -> int:
    x, y, k = abs(x), abs(y), 0
    needed = digit_sum(x) + digit_sum(y)
    while x >= 10 or y >= 10:
        x, y, k = x // 10, y // 10, k + 1
        needed = max(needed, digit_sum(x) + digit_sum(y) + 9 * k - 1)
    return needed


def _tolls(x: int, y: int) -> list[int]:
    places = range(1, len(str(max(abs(x), abs(y)))))
    return [digit_sum(abs(x) // 10**k) + digit_sum(abs(y) // 10**k) + 9 * k - 1 for k in places]


def _with_signs(x: int, y: int) -> int:
    places = range(len(str(max(abs(x), abs(y)))))
    totals = [digit_sum(x // 10**k) + digit_sum(y // 10**k) for k in places]
    return max(total + max(0, 9 * k - 1) for k, total in enumerate(totals))


def count_numbers(length: int, most: int) -> int:
    ways = [1] + [0] * most  # ways[total]: the choices of digits so far that have that total
    for _ in range(length):
        ways = [sum(ways[max(0, total - 9) : total + 1]) for total in range(most + 1)]
    return sum(ways)


def unfold_space(eighth: int, quadrant: int, axis: int) -> int:
    return 8 * eighth - 12 * quadrant + 6 * axis - 1


def count_on_diagonal(limit: int) -> int:
    ways = [1] + [0] * limit
    for k in reversed(range(limit // 9 + 1)):
        ceiling = limit + 1 - 9 * k if k else limit
        ways = [
            sum(ways[total - 2 * digit] for digit in range(10) if 2 * digit <= total <= ceiling)
            for total in range(limit + 1)
        ]
    return sum(ways)


def _near_points(_random: Random) -> list[Case]:
    points = [*product((0, 1, 9, 10, 11, 19, 20, 25, -3, -10), repeat=2), (100, 0), (1, -101)]
    return sorted(points, key=lambda point: sum(map(abs, point)))


def _far_points(random: Random) -> Iterator[Case]:
    """The worst toll can come at any place, so the digits are often 0 or 9."""

    def coordinate(length: int) -> int:
        digits = random.choices("00000119995372", k=length)
        return random.choice([1, 1, -1]) * int("".join(digits))

    yield from product((0, 55, 90, 99, 100, 110, 190, 298, 299, 1000, 1998, -101), repeat=2)
    for length in 3, 4, 5, 6, 9, 17, 22, 40:
        for _ in range(12):
            yield coordinate(length), coordinate(length)
            yield coordinate(random.randint(1, length)), coordinate(length)
        yield from ((10**length, 7), (0, 1 - 10**length), (10**length - 1, 10**length))
    yield from ((10**150, 0), (-3, 2 * 10**310), (10**400 - 1, -(10**399)))
    yield from [(10**399, 0), (7, -(10**399))]  # the worst toll is at the very last place


def _corner(limit: int) -> Case:
    return tuple(orthant_count(limit, 10, dimensions) for dimensions in (3, 2, 1))


_TESTED = [(300, 0), (170, 50), (209, 80), (152, 34)]  # the table's rows, from the bottom


def _sources_of_a_test(column: int, row: int) -> list[Point | str]:
    if column == 5:
        return [(2, row), (3, row), (4, row)]
    x, y = (coordinate // 10 ** (column - 2) for coordinate in _TESTED[row])
    return [f"the digits of {x} and {y}"]


EXERCISES = {
    "three_tests": Table(
        given="""
              x   y  S0  S1  S2  passes
            152  34  15   9   1     yes
            209  80   ?   ?   ?       ?
            170  50   ?   ?   ?       ?
            300   0   ?   ?   ?       ?
        """,
        blanks={
            (column, row): entry
            for row, entries in {2: "19 10 2 yes", 1: "13 13 1 no", 0: "3 3 3 no"}.items()
            for column, entry in enumerate(entries.split(), 2)
        },
        sources=_sources_of_a_test,
        rule="To pass, S0 may be at most 19, S1 at most 11, and S2 at most 2.",
        place=lambda column, row: (
            f"{['S0', 'S1', 'S2', 'the verdict'][column - 2]} for {_TESTED[row]}"
        ),
        mistakes={
            "It is allowed, but it must pass the other two tests as well.": {
                (5, 1): "yes",
                (5, 0): "yes",
            },
            "A total that equals its ceiling passes.": {(5, 2): "no"},
            "Write 80 as 080. Without its last two digits, only 0 is left.": {(4, 2): 10},
        },
        hints=["Cover the last digit of both coordinates for $S_1$, and the last two for $S_2$."],
        explanation="""All three are allowed, but (170, 50) fails test 1, and (300, 0) fails test 2.
            The point with the largest total is the only one of them that passes.""",
    ),
    "limit_for_100": Prediction(
        answer=least_limit(100, 0),
        mistakes={
            "That makes (100, 0) allowed, but the monkey has to get there.": 1,
            "Enough, but more than is needed. A total equal to the limit is allowed.": 19,
            "That gets the monkey past 9. What is the worst number on the way to 100?": 9,
        },
        hints=["Every chain to (100, 0) crosses each of the columns 1 to 99."],
        explanation="The monkey must cross the column x = 99, and the axis is the cheapest place.",
    ),
    "least_limit": Coding(
        solution=least_limit,
        cases=_near_points,
        big_cases=_far_points,
        budget=6_000_000,
        domain=anything,
        mistakes={
            "These are the least limits at which the point is allowed. It may still be an "
            "island.": lambda x, y: digit_sum(x) + digit_sum(y),
            "These are the answers if each toll is S + 9k. The digit before the nines is 1 less, "
            "so it is S + 9k - 1.": (
                lambda x, y: max([digit_sum(x) + digit_sum(y), *(t + 1 for t in _tolls(x, y))])
            ),
            "These are the largest tolls on the way. The point itself must be allowed too.": (
                lambda x, y: max(_tolls(x, y), default=0)
            ),
            "These are the answers if a negative coordinate counts as 0. Are the absolute values "
            "taken first?": lambda x, y: least_limit(max(x, 0), max(y, 0)),
            "These are the answers if the signs are kept, as // rounds a negative number down. Are "
            "the absolute values taken first?": _with_signs,
        },
        hints=[
            "Each test in the rule says that the limit is at least something. Take the largest.",
            "They are $S_0$, and $S_k + 9k - 1$ for each $k ≥ 1$ with $S_k > 0$. Drop the "
            "signs first.",
        ],
        explanation="Drop a digit at a time, for as long as something is left, and keep the worst.",
    ),
    "no_detours": Proof(
        lines={
            "A": Line(
                "A step changes the size by 1, so no chain from the origin to a point has fewer "
                "steps than that point's size.",
                needs="D",
            ),
            "B": Line(
                "From a reachable point, every step towards the origin lands on an allowed point.",
                flaw="At limit 19, the step left from (200, 90) lands on a total of 28.",
            ),
            "C": Line(
                "The fewest steps to a reachable point are both at least and at most its size, "
                "so they number $|x| + |y|$.",
                needs="EA",
            ),
            "D": Line("Call $|x| + |y|$ the *size* of $(x, y)$. Only the origin has size 0."),
            "E": Line(
                "A reachable point passes, so as many homeward steps as its size take it to the "
                "origin. Passing points are allowed, so those steps, walked backwards, are a "
                "chain to it.",
                needs="F",
            ),
            "F": Line(
                "The rule's proof, mirrored if need be, gives each passing point but the origin a "
                "*homeward step*, to a passing point whose size is 1 less.",
                needs="D",
            ),
        },
        hints=["There are two halves: no chain is shorter, and some chain is that short."],
        explanation="""No chain can be shorter, and the way home, walked backwards, is that short.
            So in the quadrant the monkey needs only steps right and up.""",
    ),
    "count_numbers": Coding(
        solution=count_numbers,
        cases=lambda _: product((1, 2, 3, 0), (0, 1, 2, 8, 9, 10, 11, 18, 19, 20, 26, 27, 30)),
        big_cases=[
            (4, 21),
            (4, 36),
            (6, 31),
            (12, 40),
            (20, 50),
            (9, 100),
            (40, 0),
            (40, 3),
            (25, 110),
            (3, 400),
            (40, 359),
            (40, 360),
            (40, 400),
        ],
        budget=6_000_000,
        domain=none_negative,
        mistakes={
            "These are the counts for a digit sum of exactly that much. The smaller totals count "
            "too.": (
                lambda n, most: count_numbers(n, most) - (count_numbers(n, most - 1) if most else 0)
            ),
            "These are the counts for a digit sum below most. One equal to most is allowed.": (
                lambda n, most: count_numbers(n, most - 1) if most else 0
            ),
            "Each count is 1 too few. Is 0 left out? It is one of the numbers.": (
                lambda n, most: count_numbers(n, most) - 1
            ),
        },
        hints=[
            "Choose the digits one at a time. All that matters about those so far is their total.",
            "Keep a count for each total. A new digit moves a count up by 0 to 9 places.",
        ],
        explanation="Each new count is the sum of up to ten old ones, one for each digit.",
    ),
    "unfold_space": Coding(
        solution=unfold_space,
        bug=lambda eighth, quadrant, axis: 8 * eighth - 12 * quadrant + 1,
        cases=lambda _: [_corner(limit) for limit in range(11)],
        big_cases=lambda _: [_corner(limit) for limit in (19, *range(12, 81, 2), 150)],
        mistakes={
            "These are 8 times the eighth. A point with a coordinate of 0 belongs to more than one "
            "of them.": lambda eighth, quadrant, axis: 8 * eighth,
            "Each answer is 2 too many. How often is the origin counted? Try limit 0, where every "
            "count is 1.": lambda eighth, quadrant, axis: unfold_space(eighth, quadrant, axis) + 2,
        },
        hints=[
            "How many of the 8 eighths, and of the 12 quadrants, hold a given point on an axis?",
            "Add back each of the 6 half-axes. How often has the origin been counted then?",
            "With `6 * axis` added, the origin is counted 8 − 12 + 6 = 2 times. So end with `- 1`, "
            "and not `+ 1`.",
        ],
        explanation="""A point on an axis is in 4 eighths and 4 quadrants, so the program counted it
            0 times. Add the 6 half-axes back. The origin has then been counted 8 − 12 + 6 = 2
            times, so take 1 away.""",
    ),
    "count_on_diagonal": Coding(
        solution=count_on_diagonal,
        cases=range(13),
        big_cases=[13, 16, 17, 18, 19, 26, 27, 28, 35, 36, 37, 45, 54, 62, 81, 100, 131, 200],
        budget=1_500_000,
        domain=none_negative,
        mistakes={
            "These are the counts with negative x as well. Keep to x >= 0.": (
                lambda limit: 2 * count_on_diagonal(limit) - 1
            ),
            "These are the counts along an axis. On the diagonal each digit is in both x and y, so "
            "it adds twice.": lambda limit: orthant_count(limit, 10, 1),
        },
        hints=[
            "At each place there is one digit to choose, not two. What does it add to the total?",
            "Copy `columns_of`. Choose one digit for each k, and let it add 0, 2, 4, … or 18.",
        ],
        explanation="""The staircase is the same, but there is one step for each place, and it rises
            by twice the digit.""",
    ),
}
