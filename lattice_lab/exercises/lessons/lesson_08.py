"""Exercises for 08_few_holes_huge_grids."""

import math
from collections.abc import Iterator
from itertools import permutations
from random import Random

from ...grid import Grid
from ...plain.first_hole import open_paths
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    SIZES,
    all_points,
    any_point,
    ends_are_free,
    grids,
    is_on,
)


def avoid_one(width: int, height: int, hole: tuple[int, int]) -> int:
    x, y = hole
    through = math.comb(x + y, x) * math.comb(width - x + height - y, width - x)
    return math.comb(width + height, width) - through


def avoid_two(width: int, height: int, first: tuple[int, int], second: tuple[int, int]) -> int:
    def via(*stops: tuple[int, int]) -> int:
        points = [(0, 0), *sorted(stops), (width, height)]
        legs = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in zip(points, points[1:])]
        return math.prod(math.comb(dx + dy, dx) if dy >= 0 else 0 for dx, dy in legs)

    return via() - via(first) - via(second) + via(first, second)


def _without_adding_back(w: int, h: int, first: tuple[int, int], second: tuple[int, int]) -> int:
    return avoid_one(w, h, first) + avoid_one(w, h, second) - math.comb(w + h, w)


def count_sparse(grid: Grid) -> int:
    def between(a: tuple[int, int], b: tuple[int, int]) -> int:
        dx, dy = b[0] - a[0], b[1] - a[1]
        return math.comb(dx + dy, dx) if dx >= 0 and dy >= 0 else 0

    first: dict[tuple[int, int], int] = {}
    for point in [*sorted(grid.holes), grid.goal]:
        spoiled = sum(count * between(hole, point) for hole, count in first.items())
        first[point] = between((0, 0), point) - spoiled
    return first[grid.goal]


def _between(a: tuple[int, int], b: tuple[int, int]) -> int:
    return open_paths(a, b, downs=0, height=b[1])


def _in_order(grid: Grid, holes: list[tuple[int, int]]) -> int:
    first: dict[tuple[int, int], int] = {}
    for point in [*holes, grid.goal]:
        spoiled = sum(count * _between(hole, point) for hole, count in first.items())
        first[point] = _between((0, 0), point) - spoiled
    return first[grid.goal]


def count_with_a_plank(grid: Grid) -> int:
    def between(a: tuple[int, int], b: tuple[int, int]) -> int:
        dx, dy = b[0] - a[0], b[1] - a[1]
        return math.comb(dx + dy, dx) if dx >= 0 and dy >= 0 else 0

    first: dict[tuple[int, int], int] = {}
    second: dict[tuple[int, int], int] = {}
    for hole in sorted(grid.holes):
        after_two = sum(count * between(other, hole) for other, count in second.items())
        after_one = sum(count * between(other, hole) for other, count in first.items())
        first[hole], second[hole] = between((0, 0), hole) - after_one, after_one - after_two
    spoiled = sum(count * between(hole, grid.goal) for hole, count in second.items())
    return between((0, 0), grid.goal) - spoiled


_LARGE = (9, 7), (12, 20), (40, 36), (70, 90), (100, 100), (10**6, 10), (5, 10**6)


def _are_holes(width: int, height: int, *holes: tuple[int, int]) -> bool:
    return len(set(holes)) == len(holes) and all(is_on(Grid(width, height), h) for h in holes)


def _one_hole(_random: Random) -> Iterator[Case]:
    yield from ((*size, hole) for size in SIZES for hole in all_points(*size)[1:-1])
    yield from ((*size, end) for size in [(2, 1), (0, 0), (3, 4)] for end in ((0, 0), size))


def _one_far_hole(random: Random) -> Iterator[Case]:
    for w, h in *_LARGE, (10**6, 0), (0, 10**6):
        yield from ((w, h, any_point(random, w, h)) for _ in range(2))
        yield from ((w, h, corner) for corner in ((0, 0), (w, 0), (0, h), (w, h)))


def _two_holes(_random: Random) -> Iterator[Case]:
    for size in (1, 1), (2, 1), (0, 3), (3, 0), (3, 2), (2, 4):
        yield from ((*size, *pair) for pair in permutations(all_points(*size)[1:-1], 2))
    yield from ((2, 1, *pair) for pair in permutations(all_points(2, 1), 2))


def _two_far_holes(random: Random) -> Iterator[Case]:
    for w, h in _LARGE:
        (left, right), (low, high) = (sorted(random.sample(range(n), 2)) for n in (w, h))
        for other in (left, low), (right, low), (left, high):
            yield w, h, (right, high), other
        yield w, h, (left, high), (right, low)
        yield from ((w, h, (w, 0), (0, h)), (w, h, (w, h), (0, 0)), (w, h, (1, 0), (0, 1)))


def _open_grids(random: Random) -> list[Grid]:
    return [grid for grid in grids(random) if ends_are_free(grid)]


def _sparse_grids(random: Random) -> Iterator[Grid]:
    for side in 6, 7, 8, 10, 12:
        yield from (Grid.random(side + 1, side, 2 * side, seed=seed) for seed in range(3))
    yield from (Grid.random(*size, holes=12, seed=1) for size in _LARGE)
    yield Grid(10**6, 6, [(x, y) for x in (3, 500_000, 999_999) for y in (0, 2, 3, 5)])
    yield Grid(6, 10**6, [(x, y) for y in (3, 500_000, 999_999) for x in (0, 2, 3, 5)])
    yield from (Grid.random(*size, holes=40, seed=2) for size in [(100, 100), (10**6, 6)])


EXERCISES = {
    "avoid_one": Coding(
        solution=avoid_one,
        cases=_one_hole,
        big_cases=_one_far_hole,
        budget=100_000,
        domain=_are_holes,
        mistakes={
            "These are the counts of the paths through the hole. Take them away from all the "
            "paths.": lambda w, h, hole: math.comb(w + h, w) - avoid_one(w, h, hole),
            "These are the results if the paths to the hole and from it are added. Any first half "
            "fits any second half, so they multiply.": (
                lambda w, h, p: math.comb(w + h, w) - _between((0, 0), p) - _between(p, (w, h))
            ),
            "These are the counts for a hole at (y, x). Are the axes swapped? x goes with the "
            "width.": lambda w, h, hole: avoid_one(w, h, hole[::-1]),
        },
        hints=[
            "Count all the paths, and take away those through the hole. `between` does both.",
            "The paths through the hole number `between((0, 0), hole) * between(hole, (width, "
            "height))`.",
        ],
        explanation="A path through the hole is a path to it followed by a path from it.",
    ),
    "avoid_two": Coding(
        solution=avoid_two,
        cases=_two_holes,
        big_cases=_two_far_holes,
        budget=100_000,
        domain=_are_holes,
        mistakes={
            "These are too small by the number of paths through both holes. Those are taken away "
            "twice: are they added back once?": _without_adding_back,
            "These are too small when a path can meet the second hole before the first. Do you "
            "allow for both orders?": (
                lambda w, h, a, b: (avoid_two if a < b else _without_adding_back)(w, h, a, b)
            ),
        },
        hints=[
            "All the paths, less those through each hole, plus those through both.",
            "A path through both has three legs, whose counts multiply. It can meet the holes only "
            "in the order of `sorted([first, second])`.",
        ],
        explanation="""Sorting the two holes puts them in the only order in which a path could meet
            both. If a leg would have to go down, it counts 0.""",
    ),
    "groups_by_hand": Table(
        given="""
            hole  in  on  group
            A     ?   ?   ?
            B     ?   ?   ?
        """,
        blanks={(1, 1): 2, (2, 1): 10, (3, 1): 20, (1, 0): 4, (2, 0): 2, (3, 0): 8},
        sources=lambda x, y: {
            (1, 1): ["the paths across the 1 × 1 box from the start to A"],
            (2, 1): ["the paths across the 3 × 2 box from A to the goal"],
            (1, 0): ["all the paths from the start to B, less those that pass through A"],
            (2, 0): ["the paths across the 1 × 1 box from B to the goal"],
        }.get((x, y), [(1, y), (2, y)]),
        rule="A path of a group is any of its ways in, followed by any of its ways on.",
        place=lambda x, y: f"the number under '{['hole', 'in', 'on', 'group'][x]}' for {'BA'[y]}",
        mistakes={
            "That leaves out the ways on that hit B. They are still blamed on A, so they count.": {
                (2, 1): 4
            },
            "That is every path to B. Those that hit A on the way are in A's group already.": {
                (1, 0): 10
            },
            "The paths to B through A are the ways to A times the ways from A to B. "
            "Take off that product.": {(1, 0): 8},
            "Each way in goes with each way on, so multiply them.": {(3, 1): 12, (3, 0): 6},
        },
        hints=["There are 10 paths from the start to B. How many of them pass through A?"],
        explanation="Of the 10 paths to B, 2 × 3 = 6 pass through A, which leaves 4. The two "
        "groups do not overlap, so 35 − 20 − 8 = 7 paths hit no hole.",
    ),
    "count_sparse": Coding(
        solution=count_sparse,
        bug=lambda grid: _in_order(grid, sorted(grid.holes, key=lambda p: (p[0], -p[1]))),
        cases=_open_grids,
        big_cases=_sparse_grids,
        domain=ends_are_free,
        mistakes={
            "These are the results if the holes are taken in the set's own order, which is no use. "
            "Are they sorted?": lambda grid: _in_order(grid, list(grid.holes)),
            "These are the results if the holes are sorted by x alone. Those that share a column "
            "need an order too.": (
                lambda grid: _in_order(grid, sorted(grid.holes, key=lambda hole: hole[0]))
            ),
        },
        hints=[
            "What do the holes in the clue have in common?",
            "Which of two holes in one column does a path meet first? Which does the loop?",
            "The lower hole must come first, and plain `sorted(grid.holes)` puts it there.",
        ],
        explanation="""Each column was taken from the top, as when filling a table from the goal.
            But this method works from the start, so the lower hole must come first. Holes on a huge
            random grid seldom share a column, so such a bug can pass many tests.""",
    ),
    "sort_by_distance": Proof(
        lines={
            "A": Line(
                "The terms that the loop leaves out are all 0, and the two sums are equal.",
                needs="EH",
            ),
            "B": Line(
                "However the ties are broken, a hole that comes after $p$ in the list has a "
                "level at least as great as that of $p$."
            ),
            "C": Line(
                "If the level of a hole $h$ is less than that of $p$, some path leads from "
                "$h$ to $p$.",
                flaw="The level of (2, 0) is less than that of (1, 3), but no path goes left.",
            ),
            "D": Line("Each step R or U raises the level by 1."),
            "E": Line(
                "No path leads to $p$ from a hole that comes after it in the list.", needs="BG"
            ),
            "F": Line(
                "Two different holes never have the same level, so there are no ties to break.",
                flaw="The holes (3, 3) and (4, 2) of the meadow both have level 6.",
            ),
            "G": Line(
                "If a path leads from a hole $h$ to a different hole $p$, the level of $h$ is "
                "less than that of $p$.",
                needs="D",
            ),
            "H": Line(
                r"The theorem's sum is the loop's sum, plus a term $F(h) × \text{between}(h, "
                "p)$ for each hole $h$ that comes after $p$ in the list."
            ),
        },
        hints=["Try each line on the meadow. What would make it harmless to leave a term out?"],
        explanation="Any order will do in which each hole comes after every hole that a path "
        "could meet before it. The goal comes last, so no term of its sum is left "
        "out.",
    ),
    "three_times_the_holes": Prediction(
        answer=3**2,
        mistakes={
            "There are three times as many holes, but each also has more holes before it.": 3,
            "The work does not double with each hole. Only pairs of holes are looked at.": 8,
        },
        hints=["How many pairs can be made from $k$ holes?"],
        explanation="There are about $k^2/2$ pairs, and $(3k)^2 = 9k^2$.",
    ),
    "count_with_a_plank": Coding(
        solution=count_with_a_plank,
        cases=_open_grids,
        big_cases=_sparse_grids,
        domain=ends_are_free,
        mistakes={
            "These are the counts of the paths that touch no hole. Those that touch one are "
            "allowed too.": count_sparse,
            "These are the counts of the paths that touch exactly one hole. The plank need not be "
            "used.": lambda grid: count_with_a_plank(grid) - count_sparse(grid),
        },
        hints=[
            "A path now fails at the *second* hole that it touches. Sort the bad paths by that.",
            "Of the paths to a hole that have touched at least one before it, take away those that "
            "have touched at least two.",
            "For each hole in order, keep the paths whose *first* hole it is, and those whose "
            "*second* it is. Carried on with `between`, the earlier holes' firsts give the paths "
            "with at least one, and their seconds those with at least two. At the goal, take the "
            "latter from all the paths.",
        ],
        explanation="""`after_one` counts the paths to a hole that have already touched one or more,
            and `after_two` those that have touched two or more. Their difference counts the paths
            whose second hole this is, and each bad path has exactly one second hole.""",
    ),
}
