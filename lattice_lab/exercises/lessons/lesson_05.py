"""Exercises for 05_symmetry."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

from ... import count_by_quadrant, digit_sum, first_wall, flood_fill
from ...grid import Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    all_points,
    any_point,
    anything,
)
from .methods import look_for_a_window


def wall_in_base(limit: int, base: int) -> int:
    q, r = divmod(limit, base - 1)
    return int((r + 2) * base**q - 1)


def unfold(quadrant: set[tuple[int, int]]) -> int:
    total = 0
    for x, y in quadrant:
        signs_of_x = 1 if x == 0 else 2
        signs_of_y = 1 if y == 0 else 2
        total += signs_of_x * signs_of_y
    return total


def count_from(start: tuple[int, int], limit: int) -> int:
    def ok(x: int, y: int) -> bool:
        return digit_sum(x) + digit_sum(y) <= limit

    return len(flood_fill(start, ok))


def _in_a_window(start: tuple[int, int], limit: int, reach: int) -> int:
    def allowed(x: int, y: int) -> bool:
        near = abs(x - start[0]) <= reach and abs(y - start[1]) <= reach
        return near and digit_sum(x) + digit_sum(y) <= limit

    return len(flood_fill(start, allowed))


def orbit_size_in_space(x: int, y: int, z: int) -> int:
    orders = {1: 1, 2: 3, 3: 6}[len({abs(x), abs(y), abs(z)})]
    return orders * (2 if x else 1) * (2 if y else 1) * (2 if z else 1)


def _signs(*point: int) -> int:
    return math.prod(2 if part else 1 for part in point)


def _shapes(random: Random) -> Iterator[Case]:
    for w, h, most in sorted(product(range(4), range(3), (2, 5)), key=sum):
        yield ({(x, y) for x, y in all_points(w, h) if x + y <= most},)
    yield from (({(1, 1)},), ({(2, 0), (2, 1)},), (set(),))
    for side in 2, 3, 5, 12, 30:
        points = all_points(side, side)
        yield from ((set(random.sample(points, random.randint(1, 3 * side))),) for _ in range(8))
    for n in 2**8, 2**16, 2**32, 2**53, 2**64, 10**20, 10**400:
        yield from (({(n, n)},), ({(0, n), (n, 0), (n + 1, 0), (n, 1), (n, n + 1)},))


def _starts(random: Random) -> Iterator[Case]:
    yield from (((0, 0), limit) for limit in (2, 0, 1, 8, 9, 10))
    yield from (((10, 0), 3), ((20, -10), 9), ((100, 100), 12), ((5, 5), 3), ((9, 0), 8))
    yield from (((0, -18), 9), ((-1000, 0), 10), ((10**20, -(10**6)), 11), ((3, -2), 5))
    yield from (((7, 10**4), 9), ((-300, 20), 13), ((10, 0), 0))
    yield from ((any_point(random, 30, 30), random.randint(4, 10)) for _ in range(10))


def _points_in_space(random: Random) -> Iterator[Case]:
    near = product((0, 1, 2, 3, -1, -2), repeat=3)
    yield from sorted(near, key=lambda point: sum(map(abs, point)))
    for n in 5, 11, 300, 2**32, 2**53, 10**20, 10**400:
        yield from (tuple(random.choices([0, n, -n, n + 1, -2 * n], k=3)) for _ in range(25))


_WALL_LIMITS = {1: 3, 2: 8, 3: 9, 4: 13, 5: 17, 6: 18}  # by their columns in the table
_PROBLEMS = ["lift", "team", "circle", "frog"]  # the review's rows, from the bottom
_WAY_TO_A_METHOD = (
    "what is counted: free choices (write binomial), ways past a hole (table), places in reach "
    "(fill), or images (orbits)"
)
_WAYS_TO_THE_ANSWERS = [
    "a list of the floors seen, which grows until no button gives a new one",
    "choosing which of the 7 games are the losses",
    "the number of images of each of the two points",
    "a count for each stair, which is the sum of the two counts before it",
]


def _place_in_the_tally(column: int, row: int) -> str:
    heading = ["where", "points", "each", "together"][column]
    return f'"{heading}" in the row "{["all", "inside", "axes", "origin", "where"][row]}"'


def _sources_in_the_tally(column: int, row: int) -> list[Point | str]:
    if row == 0:
        return [(column, 3), (column, 2), (column, 1)]
    if column == 3:
        return [(1, row), (2, row)]
    images = "the number of different points (±x, ±y), with the point itself as one of them"
    return ["the points (x, y) with x + y ≤ 3" if column == 1 else images]


EXERCISES = {
    "reachable_of_five": Prediction(
        answer=2,
        mistakes={
            "That many are allowed. Can the monkey get to them all?": 4,
            "Minus signs are ignored, so (−4, 2) has the total 6. And can it get past x = 6?": 3,
            "A total that equals the limit is allowed.": 0,
        },
        hints=["Work out each total. Then ask whether the monkey could ever stand on x = 6."],
        explanation="""It reaches (3, −2) and (0, −5). The total of (−4, 2) is 6, which is too much.
            The other two are allowed, but lie on islands.""",
    ),
    "first_walls": Table(
        given="""
            limit   3   8   9  13  17  18
            first   4   ?   ?   ?   ?   ?
        """,
        blanks={(x, 0): first_wall(limit) for x, limit in _WALL_LIMITS.items() if x > 1},
        sources=lambda x, y: [f"the digit sum {_WALL_LIMITS[x] + 1}, which is one too many"],
        rule="For the smallest such number, make the last digits as large as you can.",
        place=lambda x, y: f"the first x that is not allowed at limit {_WALL_LIMITS[x]}",
        mistakes={
            "Its digit sum equals the limit, so it is allowed.": {
                (x, 0): first_wall(limit - 1) for x, limit in _WALL_LIMITS.items() if x > 1
            },
            "Add up its digits: after a 9, the digit sum drops.": {(3, 0): 10, (4, 0): 14},
        },
        hints=["Just before each drop the number ends in 9. Try 9, 19, 29 and so on."],
        explanation="Each is a digit followed by nines. The theorem below says why.",
    ),
    "quadrant_tally": Table(
        given="""
            where   points  each  together
            origin       1     ?         ?
            axes         ?     ?         ?
            inside       ?     ?         ?
            all          ?     -         ?
        """,
        blanks={
            **{(2, 3): 1, (3, 3): 1},
            **{(1, 2): 6, (2, 2): 2, (3, 2): 12},
            **{(1, 1): 3, (2, 1): 4, (3, 1): 12},
            **{(1, 0): 10, (3, 0): 25},
        },
        sources=_sources_in_the_tally,
        rule="Multiply along a row, and add down a column.",
        place=_place_in_the_tally,
        mistakes={
            "That is how many quadrants hold such a point. How many different images has it?": {
                (2, 3): 4,
                (2, 1): 1,
            },
            "The origin has a row of its own, so leave it out here.": {(1, 2): 7},
            "That is one axis. The quadrant has part of both.": {(1, 2): 3},
            "Changing the sign of 0 gives no new point.": {(2, 2): 4},
        },
        hints=["Draw the quadrant. Then list the mirror images of (2, 0), and those of (2, 1)."],
        explanation="The 10 points stand for 1 + 6 × 2 + 3 × 4 = 25 points, and not for 40.",
    ),
    "mixed_review": Table(
        given="""
            problem  method  answer
            frog          ?       ?
            circle        ?       ?
            team          ?       ?
            lift          ?       ?
        """,
        blanks={
            **{(1, 3): "table", (2, 3): 6},
            **{(1, 2): "orbits", (2, 2): 12},
            **{(1, 1): "binomial", (2, 1): 35},
            **{(1, 0): "fill", (2, 0): 7},
        },
        sources=lambda x, y: [_WAYS_TO_THE_ANSWERS[y] if x == 2 else _WAY_TO_A_METHOD],
        place=lambda x, y: f"the {'method' if x == 1 else 'answer'} for the {_PROBLEMS[y]}",
        mistakes={
            "That is the count with no broken stair. A hole holds 0.": {(2, 3): 21},
            "A point on an axis has fewer than 8 images.": {(2, 2): 16},
            "That tells the losses apart. Divide by the number of their orders.": {(2, 1): 210},
            "Every floor is allowed, but is every floor reachable?": {(2, 0): 8},
            "Count floor 0 too.": {(2, 0): 6},
        },
        hints=["Which problem is a word of two letters, like a route? Which one has a hole?"],
        explanation="""The frog's counts, from the ground up, are 1, 1, 2, 3, 0, 3, 3 and 6. The
            circle has an orbit of 4 and an orbit of 8. The team's orders number
            $\\binom{7}{3} = 35$. The lift goes to 0, 5, 1, 6, 2, 7 and 3, and never to 4.""",
    ),
    "wall_in_base": Coding(
        solution=wall_in_base,
        cases=lambda _: (
            [(limit, base) for limit in range(12) for base in (10, 2, 3, 7, 16)] + [(19, 10)]
        ),
        big_cases=lambda _: product(
            (15, 18, 27, 36, 63, 64, 100, 200, 400), (10, 2, 3, 11, 16, 37, 100, 10**20)
        ),
        budget=50_000,
        domain=lambda limit, base: limit >= 0 and base >= 2,
        mistakes={
            "Each answer is 1 too small: it is the last point that can be reached. The wall is the "
            "next one.": lambda limit, base: wall_in_base(limit, base) - 1,
            "The digit sums of these numbers equal the limit, so they are allowed. The wall's is "
            "one more.": lambda limit, base: wall_in_base(limit - 1, base) if limit else 0,
            "These are the results if the limit is divided by the base. The largest digit is base "
            "- 1.": lambda limit, base: (limit % base + 2) * base ** (limit // base) - 1,
            "These are the results if the limit is divided by 9, which is the largest digit only "
            "in base 10.": lambda limit, base: (limit % 9 + 2) * base ** (limit // 9) - 1,
            "These are the walls in base 10. Is the base used?": (
                lambda limit, base: wall_in_base(limit, 10)
            ),
        },
        hints=[
            "In base $b$ the largest digit is $b - 1$. Where did 9 and 10 appear in the proof?",
            "With `q, r = divmod(limit, base - 1)`, the wall is written as `r + 1` and then `q` of "
            "the largest digit. That is 1 less than `r + 2` followed by `q` zeros.",
        ],
        explanation="The proof is the same with $b - 1$ for 9 and $b$ for 10.",
    ),
    "quarter_of_41": Prediction(
        answer=count_by_quadrant(4).visited,
        mistakes={
            "That is about a quarter of 41, but the quadrant has more than its share: it keeps "
            "both of its half-axes.": 10,
            "That is 41 ÷ 4, but points come whole. Draw the quadrant, with its axes.": 10.25,
            "That is the count with the origin and one half-axis. The quadrant keeps both "
            "half-axes.": 11,
            "That is the count without the axes, which are part of the quadrant.": 6,
        },
        hints=["At this limit the rule is just x + y ≤ 4. Count the points column by column."],
        explanation="The columns hold 5, 4, 3, 2 and 1 points.",
    ),
    "unfold": Coding(
        solution=unfold,
        cases=_shapes,
        domain=lambda quadrant: all(min(point) >= 0 for point in quadrant),
        mistakes={
            "Each answer is 4 times the size of the set. A point on an axis has fewer than 4 "
            "images.": lambda quadrant: 4 * len(quadrant),
            "The answer is 1 too many whenever the set holds the origin. The origin is its own "
            "only image.": lambda quadrant: sum(4 if x and y else 2 for x, y in quadrant),
            "The answer is 1 too few whenever the set lacks the origin. Do you assume that it is "
            "there?": lambda quadrant: sum(4 if x and y else 2 for x, y in quadrant) - 1,
            "These are the results of a formula that needs the origin, and equally many points on "
            "the two axes. This set need not have those.": (
                lambda quadrant: 4 * len(quadrant) - 4 * sum(y == 0 for _, y in quadrant) + 1
            ),
        },
        hints=[
            "Ask of each point: how many different points are (±x, ±y)?",
            "A coordinate has two signs, unless it is 0. So add 4 for a point off the axes, 1 for "
            "the origin, and 2 for any other.",
        ],
        explanation="Each coordinate that is not 0 doubles the number of mirror images.",
    ),
    "remainder_one": Proof(
        lines={
            "A": Line(
                "No two orbits overlap, since any point of an orbit gives all of that orbit."
            ),
            "B": Line("The origin is reachable, and is an orbit of 1 point."),
            "C": Line(
                "A mirror that keeps the rule keeps the region, wherever the start is.",
                flaw="It must keep the start too. At limit 3, a monkey that starts at (10, 0) "
                "cannot reach (−10, 0).",
            ),
            "D": Line(
                "The images of a reachable point are reached by the images of its chain, so the "
                "region is made of whole orbits.",
                needs="G",
            ),
            "E": Line(
                "Adding up its orbits, the region's size is 1 plus some 4s and 8s, which is 1 "
                "more than a multiple of 4.",
                needs="BDFA",
            ),
            "F": Line(
                "Any orbit but the origin's has 4 points if it lies on the axes or the diagonals, "
                "and 8 if not."
            ),
            "G": Line(
                "Each of the eight symmetries keeps the rule, the start and neighbours, so it "
                "turns a chain from the start into another."
            ),
        },
        hints=["What must be true of some sets, before you can count by adding up their sizes?"],
        explanation="""The region splits into whole orbits, with no overlap. One has a single point,
            and the size of every other is a multiple of 4.""",
    ),
    "count_from": Coding(
        solution=count_from,
        bug=lambda start, limit: _in_a_window(start, limit, 2 * limit),
        cases=_starts,
        big_cases=[((-48, 0), 12), ((1000, 58), 14), ((198, 1000), 19)],
        domain=lambda start, limit: 0 <= limit <= 20,
        budget=10_000_000,
        method=look_for_a_window,
        mistakes={
            "These are the counts within 3 * limit of the start, which is still too near. Is any "
            "window needed?": lambda start, limit: _in_a_window(start, limit, 3 * limit),
            "These are the counts from the origin. Is the start used?": (
                lambda start, limit: count_from((0, 0), limit)
            ),
        },
        hints=[
            "Where is the wall at the limit in the clue? How far does the program look?",
            "What would stop the fill if there were no window at all?",
            "The walls stop it. Delete `near`, and let `ok` test only the digit sums.",
        ],
        explanation="""The bug was a search window that is too small: the wall moves out
            exponentially, so no multiple of the limit is enough. No window is needed. There are
            numbers with a digit sum over the limit beyond every start, in both directions, and
            their rows and columns box the fill in.""",
    ),
    "orbit_size_in_space": Coding(
        solution=orbit_size_in_space,
        cases=_points_in_space,
        domain=anything,
        mistakes={
            "These are the counts if only the signs change. The coordinates may be put in any "
            "order too.": _signs,
            "These are the counts if there are always 6 orders. Swapping equal coordinates gives "
            "no new point.": lambda *point: 6 * _signs(*point),
            "These are the counts if there are always 8 choices of sign. 0 and -0 are the same "
            "coordinate.": lambda *point: 8 * orbit_size_in_space(*point) // _signs(*point),
            "These are the counts if coordinates such as 2 and -2 give different orders. Do you "
            "compare their absolute values?": (
                lambda *point: {1: 1, 2: 3, 3: 6}[len(set(point))] * _signs(*point)
            ),
        },
        hints=[
            "Count the orders of the three absolute values, and the choices of sign, separately.",
            "Three different absolute values have 6 orders, two have 3, and one has 1. Then double "
            "once for each coordinate that is not 0.",
        ],
        explanation="""A point of the orbit is an order of the absolute values, together with a sign
            for each that is not 0. Building the set of all the images works too.""",
    ),
}
