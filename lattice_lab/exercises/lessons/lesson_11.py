"""Exercises for 11_other_steps."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random

from ... import binomial
from ...grid import Grid
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import all_points

_PRIME = 1_000_000_007
_KING = [(1, 0), (0, 1), (1, 1)]
_COMPASS = [(0, 1), (0, -1), (1, 0), (-1, 0)]
_SPACE = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def knight_walks(x: int, y: int, mod: int) -> int:
    a, b = (2 * x - y) // 3, (2 * y - x) // 3
    if (x + y) % 3 != 0 or a < 0 or b < 0:
        return 0
    return binomial(a + b, a, mod=mod)


def _near_knights(_: Random) -> Iterator[Case]:
    small = sorted(product(range(10), repeat=2), key=sum)
    yield from ((x, y, _PRIME) for x, y in small)
    yield from ((x, y, mod) for mod in (2, 4, 6, 1) for x, y in small if (x + y) % 3 == 0)


def _far_knights(random: Random) -> Iterator[Case]:
    for most, mod in product((8, 16, 45), (7, 12, 100_000, _PRIME, 2**64, 10**30 + 1)):
        a, b = random.randint(most // 2, most), random.randint(most // 2, most)
        yield from ((2 * a + b + off, a + 2 * b, mod) for off in (0, random.randint(1, 2)))
    yield from [(3000, 3300, 100_000), (0, 999_999, _PRIME), (10**6, 10**6, _PRIME)]
    yield from [(10**6, 500_000, 10), (500_008, 999_998, 10**30), (30_000, 30_003, 10**18)]
    yield 999_999, 999_999, _PRIME


def _knight_by_rounding(x: int, y: int, mod: int) -> int:
    a, b = (2 * x - y) // 3, (2 * y - x) // 3
    return binomial(a + b, a, mod=mod) if min(a, b) >= 0 else 0


def walks_across(grid: Grid, steps: list[tuple[int, int]]) -> int:
    table = [[0] * (grid.height + 1) for _ in range(grid.width + 1)]
    for x, y in product(range(grid.width + 1), range(grid.height + 1)):
        if grid.is_free(x, y):
            arriving = sum(table[x - dx][y - dy] for dx, dy in steps if dx <= x and dy <= y)
            table[x][y] = 1 if (x, y) == (0, 0) else arriving
    return table[grid.width][grid.height]


def _reading_only(inside: Callable[[int, int], bool]) -> Callable[..., int]:
    """The program of the bug hunt, with a test of each place that it reads."""

    def count(grid: Grid, steps: list[tuple[int, int]]) -> int:
        table = [[0] * (grid.height + 1) for _ in range(grid.width + 1)]
        for x, y in product(range(grid.width + 1), range(grid.height + 1)):
            if grid.is_free(x, y):
                arriving = sum(table[x - dx][y - dy] for dx, dy in steps if inside(x - dx, y - dy))
                table[x][y] = 1 if (x, y) == (0, 0) else arriving
        return table[grid.width][grid.height]

    return count


def _with_holes(random: Random, sizes: list[tuple[int, int]]) -> Iterator[Case]:
    for width, height in sizes:
        points = all_points(width, height)
        grid = Grid(width, height, random.sample(points[1:-1], len(points) // 5))
        yield grid, random.sample(all_points(3, 3)[1:], random.randint(2, 9))
        yield grid, [*_KING, (0, 2), (3, 0)]


def _small_crossings(random: Random) -> Iterator[Case]:
    sizes = sorted(all_points(4, 4), key=sum)
    yield from ((Grid(*size), _KING) for size in sizes if min(size) > 0)
    for size, steps in product(sizes, (_KING, [(2, 1), (1, 2)], [(2, 0), (0, 1)], [])):
        yield Grid(*size), steps
    for width, height in sizes:
        too_long = [(width + 1, 1), (2, height + 2), (9, 0), (0, 9)]
        yield Grid(width, height), [(1, 0), (0, 1), *too_long]
    yield from _with_holes(random, [*sizes, *sizes])
    for size in (1, 1), (2, 1), (0, 0):
        yield from ((Grid(*size, [end]), _KING) for end in ((0, 0), size))


def _big_crossings(random: Random) -> Iterator[Case]:
    yield from _with_holes(random, [(7, 3), (3, 8), (9, 9), (17, 12)])
    yield Grid(40, 33, [(3, 4), (20, 20), (39, 33)]), [*_KING, (2, 5)]
    yield Grid(1200, 1), [*_KING, (1000, 0)]
    yield Grid(1, 1200, [(0, 700)]), [(0, 1), (0, 2), (1, 1000)]


def _is_crossing(grid: Grid, steps: list[tuple[int, int]]) -> bool:
    return len(set(steps)) == len(steps) and all(min(step) >= 0 and any(step) for step in steps)


def count_orders(a: int, b: int, c: int) -> int:
    table = {(0, 0, 0): 1}
    for x, y, z in product(range(a + 1), range(b + 1), range(c + 1)):
        if x >= y >= z and x > 0:
            before = (x - 1, y, z), (x, y - 1, z), (x, y, z - 1)
            table[x, y, z] = sum(table.get(point, 0) for point in before)
    return table.get((a, b, c), 0)


def _orders_keeping(rule: Callable[[int, int, int], bool]) -> Callable[..., int]:
    def count(a: int, b: int, c: int) -> int:
        table = Counter({(0, 0, 0): 1})
        for x, y, z in product(range(a + 1), range(b + 1), range(c + 1)):
            if rule(x, y, z):
                table[x, y, z] += table[x - 1, y, z] + table[x, y - 1, z] + table[x, y, z - 1]
        return table[a, b, c]

    return count


def _big_elections(random: Random) -> Iterator[Case]:
    yield from [(3, 3, 2), (3, 3, 3), (4, 3, 2), (20, 0, 0), (0, 0, 20), (20, 3, 1), (5, 2, 11)]
    for most in 6, 9, 13:
        c, b, a = sorted(random.sample(range(1, most), 3))
        yield from [(a, b, c), (b, a, c), (a, c, b)]
    yield from [(20, 19, 17), (20, 20, 20)]


def first_time_home(steps: list[tuple[int, ...]], length: int) -> int:
    home = (0,) * len(steps[0])
    counts, arrivals = Counter({home: 1}), 0
    for _ in range(length):
        before, counts = counts, Counter()
        for (point, count), step in product(before.items(), steps):
            counts[tuple(a + b for a, b in zip(point, step))] += count
        arrivals = counts.pop(home, 0)  # these walks may go no further
    return arrivals


def _home_at_the_end(steps: list[tuple[int, ...]], length: int) -> int:
    """A walk that ends at home is a first visit, and then any walk that ends at home."""
    first, ways = [first_time_home(steps, n) for n in range(length + 1)], [1]
    for n in range(1, length + 1):
        ways.append(sum(first[k] * ways[n - k] for k in range(1, n + 1)))
    return ways[length]


def _short_trips(random: Random) -> Iterator[Case]:
    known: list[Sequence[tuple[int, ...]]] = [
        [(1,), (-1,)],
        _COMPASS,
        [(2,), (-1,)],
        [(1, 1), (-1, 0), (0, -1)],
        [(1,), (-1,), (2,), (-2,)],
        [(3,), (-2,), (-1,)],
        [(1, 0)],
        [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, -1, -1)],
        _SPACE,
    ]
    for length, steps in product(range(1, 10), known):
        if len(steps) ** length <= 1500:
            yield steps, length
    for length, (dims, reach) in product((2, 3, 4), ((1, 3), (2, 1), (2, 2), (3, 1))):
        moves = [step for step in product(range(-reach, reach + 1), repeat=dims) if any(step)]
        yield random.sample(moves, min(len(moves) - 1, 10 - length)), length


def _long_trips(_: Random) -> Iterator[Case]:
    yield [(3, 0), (-3, 1), (0, -1), (1, 1), (-1, -1), (0, 1), (2, -3), (-2, 3)], 7
    yield from [(_SPACE, 8), (_COMPASS, 22), ([(1, 1), (-1, 0), (0, -1)], 30)]
    yield from [([(2,), (-1,), (-3,)], 45), ([(1,), (-1,)], 100)]
    for steps, length in ([(1,), (-1,)], 100), (_COMPASS, 30), (_SPACE, 12):  # as far as can be
        yield [tuple(3 * part for part in step) for step in steps], length


def _is_trip(steps: list[tuple[int, ...]], length: int) -> bool:
    return length >= 1 and len(set(steps)) == len(steps) >= 1 and all(map(any, steps))


EXERCISES = {
    "knight_to_six_six": Prediction(
        answer=math.comb(4, 2),
        mistakes={
            "That is the number of moves in each walk. In how many orders can they come?": 4,
            "That is the number of all the walks of four moves. Most of them end elsewhere.": 16,
            "That is 4!, but swapping two moves of the same kind gives the same walk.": 24,
            "That is the count for the steps R and U. The knight makes far fewer moves.": 924,
        },
        hints=["Each move adds 3 to x + y. How many moves are there, and how many of each kind?"],
        explanation=r"""It takes two moves of each kind, in any order, and there are
            $\binom{4}{2} = 6$ ways to choose the places of the first kind.""",
    ),
    "knight_walks": Coding(
        solution=knight_walks,
        cases=_near_knights,
        big_cases=_far_knights,
        budget=8_000_000,
        domain=lambda x, y, mod: min(x, y) >= 0 and mod >= 1,
        mistakes={
            "These are the answers with a and b rounded down. If they are not whole, it is 0.": (
                _knight_by_rounding
            ),
            "These are the whole counts, and not their remainders.": (
                lambda x, y, mod: knight_walks(x, y, 10**200)
            ),
        },
        hints=[
            "The theorem gives a and b. When are they whole numbers? When is one negative?",
            "They are `(2 * x - y) // 3` and `(2 * y - x) // 3`, if 3 divides `x + y` and neither "
            "is negative. The count is then `binomial(a + b, a, mod=mod)`, and otherwise 0.",
        ],
        explanation="""Since $a = x - (x + y)/3$ and $b = y - (x + y)/3$, both are whole just when
            3 divides $x + y$. For (999999, 999999) a table would need a million million entries,
            but the answer is one binomial, 666,666 choose 333,333.""",
    ),
    "walks_across": Coding(
        solution=walks_across,
        bug=_reading_only(lambda x, y: True),
        cases=_small_crossings,
        big_cases=_big_crossings,
        domain=_is_crossing,
        mistakes={
            "These are the counts if no step may come from x = 0 or y = 0. Only a negative place "
            "is off the grid.": _reading_only(lambda x, y: x > 0 and y > 0),
            "These are the counts if x is guarded but y is not. Either can be negative.": (
                _reading_only(lambda x, y: x >= 0)
            ),
            "These are the counts if y is guarded but x is not. A step may be wider than the "
            "grid.": _reading_only(lambda x, y: y >= 0),
        },
        hints=[
            "Follow the program on the clue. Which entry does the diagonal step read?",
            "What does Python make of an index of -1?",
            "It reads from the far end of the list. So add a step's term only `if dx <= x and dy "
            "<= y`.",
        ],
        explanation="""A negative index counts from the end of a list, so the king could step in
            from the top of the column before. With R and U the stray entries happened to be still
            0, which hid the bug. A dict has no such trap.""",
    ),
    "schroeder_is_even": Proof(
        lines={
            "A": Line(
                "Being a Schröder walk, the partner has a partner of its own. That is the "
                "walk we began with, since the same place is changed back.",
                needs="G",
            ),
            "B": Line(
                "Make a walk's *partner* like this. If its rise is a diagonal, replace that "
                "with RU. If it is a U, replace it and the R before it with a diagonal.",
                needs="H",
            ),
            "C": Line(
                "Exchanging every R with U, and every U with R, turns any Schröder walk into "
                "a Schröder walk.",
                flaw="It turns RU into UR, which goes above the fence.",
            ),
            "D": Line(
                "The Schröder walks to $(n, n)$ fall into pairs, each of a walk and its "
                "partner, so their number is even.",
                needs="AI",
            ),
            "E": Line(
                "A Schröder walk to $(n, n)$ must leave the bottom row. Call the step on "
                "which it does so its *rise*."
            ),
            "F": Line(
                "Reading a Schröder walk backwards, with R and U exchanged, always gives a "
                "different Schröder walk.",
                flaw="It is a Schröder walk, but not always a different one: RU becomes RU.",
            ),
            "G": Line(
                "The partner is a Schröder walk to $(n, n)$ too, since the only point gained "
                "or lost is on the bottom row.",
                needs="B",
            ),
            "H": Line(
                "If the rise is a U, an R comes just before it, since a walk that began with "
                "U would go above the fence.",
                needs="E",
            ),
            "I": Line(
                "No walk is its own partner, since one of the two has a step more than the other.",
                needs="B",
            ),
        },
        hints=[
            "The two walks to (1, 1) are RU and a single diagonal. Try each line on those.",
            "A line cannot use a word that has not been defined, or a step that may not be there.",
        ],
        explanation="A rule that undoes itself, and leaves nothing as it was, always shows that "
        "a count is even. Lesson 13 uses such a rule to cancel things in pairs.",
    ),
    "count_orders": Coding(
        solution=count_orders,
        cases=lambda _: sorted((v for v in product(range(6), repeat=3) if sum(v) <= 7), key=sum),
        big_cases=_big_elections,
        domain=lambda *votes: min(votes) >= 0,
        mistakes={
            "These are all the orders, whoever is behind on the way.": (
                _orders_keeping(lambda x, y, z: True)
            ),
            "These are the counts if only the final result matters. Is the rule tested after every "
            "vote?": (
                lambda a, b, c: _orders_keeping(lambda *_: True)(a, b, c) if a >= b >= c else 0
            ),
            "These are the counts if Ann may never be behind Bob, but Cat may overtake Bob.": (
                _orders_keeping(lambda x, y, z: x >= y)
            ),
            "These are the counts if Ann may never be behind anyone, but Cat may overtake Bob.": (
                _orders_keeping(lambda x, y, z: x >= y and x >= z)
            ),
        },
        hints=[
            "The votes so far are a point in three dimensions, and each vote is one of the fly's "
            "steps. Which points are allowed?",
            "Give `fill_table` the rule `lambda x, y, z: x >= y >= z`. The goal itself may be "
            "forbidden, and so be missing from the table.",
        ],
        explanation="""It is the fly with a fence, so
            `fill_table(FLY, (a, b, c), lambda x, y, z: x >= y >= z).get((a, b, c), 0)` is a
            perfect answer. Here it is written out.""",
    ),
    "floors_by_hand": Table(
        given="""
            x   0  1  2  3
            t0  0  1  0  0
            t1  1  0  1  0
            t2  ?  ?  ?  ?
            t3  ?  ?  ?  ?
        """,
        blanks={
            **{(x, 1): count for x, count in enumerate([0, 2, 0, 1], start=1)},
            **{(x, 0): count for x, count in enumerate([2, 0, 3, 0], start=1)},
        },
        sources=lambda x, y: [(beside, y + 1) for beside in (x - 1, x + 1) if 1 <= beside <= 4],
        rule="Add up the counts of the neighbouring points, one moment earlier.",
        place=lambda x, y: f"the count for x = {x - 1} at time {3 - y}",
        mistakes={
            "She must move at every step, so a point does not keep its own count.": {
                (1, 1): 1,
                (3, 1): 1,
            },
            "Two walks end there: one comes from the left, and one from the right.": {(2, 1): 1},
            "Count the walks, not the neighbours. Two different walks were at x = 1 a "
            "moment before.": {(1, 0): 1, (3, 0): 2},
        },
        hints=[
            "Where could she have been one step earlier? An end of the corridor has only "
            "one neighbour."
        ],
        explanation="Each row needs only the row before it. She is at x = 1 at time 0 and again "
        "at time 2, but those are different states, so no entry waits for itself.",
    ),
    "first_time_home": Coding(
        solution=first_time_home,
        cases=_short_trips,
        big_cases=_long_trips,
        budget=6_000_000,
        domain=_is_trip,
        mistakes={
            "These are all the walks that end at home, with the ones that were there earlier.": (
                _home_at_the_end
            ),
            "These are the counts for one step fewer.": (
                lambda steps, length: first_time_home(steps, length - 1)
            ),
            "These are the counts for one step more.": (
                lambda steps, length: first_time_home(steps, length + 1)
            ),
        },
        hints=[
            "Forbidding the origin will not do, since the walk must begin and end there.",
            "Call `spread` once for each step. What should you do with the walks that have come "
            "home, before you call it again?",
            "Remove the origin's count after each step, so that those walks go no further. The "
            "count that you remove after the last step is the answer.",
        ],
        explanation="""Spread as usual, but after each step take away the walks that are at home.
            The last ones taken are the answer. Divide by the number of all the walks and add up
            over the lengths, and you have the chance of ever coming home, which is the subject of
            Pólya's theorem.""",
    ),
}
