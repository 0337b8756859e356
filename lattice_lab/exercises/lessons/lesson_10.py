"""Exercises for 10_your_own_grid."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from ... import count_paths
from ...grid import Grid, Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    HOLES_IGNORED,
    any_point,
    anything,
    big_grids,
    grids,
    grids_with_points,
    is_on,
    scattered,
)


def paths_lost(grid: Grid, point: tuple[int, int]) -> int:
    with_hole = Grid(grid.width, grid.height, grid.holes | {point})
    return count_paths(grid) - count_paths(with_hole)


def best_repair(grid: Grid) -> int:
    repaired = [Grid(grid.width, grid.height, grid.holes - {hole}) for hole in grid.holes]
    return max(count_paths(option) for option in [grid, *repaired])


def chance_of_right(grid: Grid, point: tuple[int, int]) -> Fraction:
    table: dict[tuple[int, int], int] = {}  # the paths from each point to the goal
    for x in reversed(range(grid.width + 1)):
        for y in reversed(range(grid.height + 1)):
            onward = table.get((x + 1, y), 0) + table.get((x, y + 1), 0) + ((x, y) == grid.goal)
            table[x, y] = onward if grid.is_free(x, y) else 0
    x, y = point
    return Fraction(table.get((x + 1, y), 0), table[x, y])


def _by_a_coin(grid: Grid, point: tuple[int, int]) -> Fraction:
    chance = chance_of_right(grid, point)
    return Fraction(1, 2) if 0 < chance < 1 else chance


def holes_to_block(grid: Grid) -> int:
    def reached(end: tuple[int, int], step: int) -> set[tuple[int, int]]:
        found = set()
        for x in range(grid.width + 1)[::step]:
            for y in range(grid.height + 1)[::step]:
                is_next = (x, y) == end or (x - step, y) in found or (x, y - step) in found
                if is_next and grid.is_free(x, y):
                    found.add((x, y))
        return found

    diagonals = [x + y for x, y in reached((0, 0), 1) & reached(grid.goal, -1)]
    if not diagonals:
        return 0
    return 1 if any(diagonals.count(c) == 1 for c in range(1, sum(grid.goal))) else 2


# Mending one of the first two holes gains just one path more than mending the other.
_NEAR_TIES = [Grid(40, 40, [(1, 0), (0, 1), corner]) for corner in ((0, 40), (40, 0))]


def _far_points(random: Random) -> Iterator[Case]:
    for grid in big_grids(random):
        yield grid, any_point(random, *grid.goal)
        yield grid, any_point(random, min(grid.width, 2), min(grid.height, 2))


def _can_go_on(grid: Grid, point: tuple[int, int]) -> bool:
    if not is_on(grid, point) or point == grid.goal:
        return False
    x, y = point
    holes = [(a - x, b - y) for a, b in grid.holes if a >= x and b >= y]
    return count_paths(Grid(grid.width - x, grid.height - y, holes)) > 0


def _bottlenecks(random: Random) -> Iterator[Grid]:
    yield from (scattered(random, side, side - 1, 0.2) for side in range(5, 13) for _ in range(4))
    yield from (Grid(100, 0), Grid(1, 100), Grid(30, 24, [(15, y) for y in range(25) if y != 9]))
    # One gap in this wall carries so nearly all of the paths that a float sees no others.
    yield Grid(40, 40, [(x, 40 - x) for x in range(1, 41) if x != 20])
    yield Grid(40, 40, [(x, 40 - x) for x in range(41) if x != 20])
    yield Grid.random(100, 100, holes=1000, seed=1)


def _sources_in_a_turn(column: int, row: int) -> list[Point | str]:
    if column == 0:
        return [(0, row + 1), (1, row + 1), (2, row + 1)]
    if column == 1:
        return ["the table, one place to the right of where the steps so far have led"]
    return [(0, row), (1, row)]


EXERCISES = {
    "share_by_the_start": Prediction(
        answer=100 * paths_lost(Grid(6, 4), (1, 0)) // count_paths(Grid(6, 4)),
        mistakes={
            "Not half. The grid is wider than it is tall, so more paths begin with R.": 50,
            "That is the share through (0, 1). Are the axes swapped?": 40,
            "That is the number of paths. What percentage of all of them is it?": 126,
        },
        hints=["A path is a shuffle of 6 Rs and 4 Us. How often does an R come first?"],
        explanation="Each of the 10 letters is equally likely to come first, and 6 of them are R.",
    ),
    "paths_lost": Coding(
        solution=paths_lost,
        cases=grids_with_points,
        big_cases=_far_points,
        domain=is_on,
        mistakes={
            "These are the counts of the paths that are left. The exercise asks for those that are "
            "lost.": lambda grid, point: count_paths(grid) - paths_lost(grid, point),
            HOLES_IGNORED: lambda grid, point: paths_lost(Grid(*grid.goal), point),
            "These are the counts for the point (y, x). Are the axes swapped? Arrays here are "
            "indexed [x, y].": lambda grid, point: paths_lost(grid, point[::-1]),
        },
        hints=[
            "A Grid cannot be changed, but you can make a new one with one more hole.",
            "Its holes are `grid.holes | {point}`. Count the paths before and after.",
        ],
        explanation="The paths that are lost are just those that passed through the point.",
    ),
    "every_diagonal": Proof(
        lines={
            "A": Line(
                "Each point hands out as many tokens as its traffic, so the number of tokens "
                "is the sum of the diagonal's traffic.",
                needs="E",
            ),
            "B": Line(
                "Along any path, $x + y$ takes each whole value from 0 to $w + h$ just once, so "
                "the path visits exactly one point of the diagonal.",
                needs="G",
            ),
            "C": Line(
                "The sum of the diagonal's traffic and the number of paths both count the "
                "tokens, and so are equal.",
                needs="AF",
            ),
            "D": Line(
                "All the free points of the diagonal have the same traffic.",
                flaw="On a 2 × 1 grid with no holes, two paths visit (1, 0), and only one "
                "visits (0, 1).",
            ),
            "E": Line(
                "Let each point of the diagonal hand one *token* to each path that visits it."
            ),
            "F": Line(
                "Each path gets exactly one token, so there are as many tokens as paths.",
                needs="BE",
            ),
            "G": Line("Each step R or U adds exactly 1 to $x + y$."),
            "H": Line(
                "Even if it may step down, a path from one side of the diagonal to the other "
                "visits exactly one point of it.",
                flaw="With a down it may visit two. URDRU visits both (0, 1) and (1, 0).",
            ),
        },
        hints=["How many times does one path visit the line $x + y = c$?"],
        explanation="Counting one collection in two ways is called **double counting**. A step "
        "down lowers $x + y$, so with downs a path can visit two points of one "
        "diagonal, and the sum can be larger.",
    ),
    "best_repair": Coding(
        solution=best_repair,
        cases=grids,
        big_cases=lambda random: [*big_grids(random), *_NEAR_TIES],
        domain=anything,
        mistakes={
            "These are the gains. The exercise asks for the number of paths after the repair.": (
                lambda grid: best_repair(grid) - count_paths(grid)
            ),
            "These are the counts with no holes at all. You may mend only one.": (
                lambda grid: count_paths(Grid(*grid.goal))
            ),
            "A grid with no holes gets 0. It has nothing to mend, but it keeps the paths that it "
            "has.": lambda grid: best_repair(grid) if grid.holes else 0,
        },
        hints=[
            "Try each hole in turn. Without it, the holes are `grid.holes - {hole}`.",
            "Start your maximum from `count_paths(grid)`, in case there are no holes.",
        ],
        explanation="""Try every hole. With many holes there is a faster way: mending one gains the
            paths that arrive beside it times the paths that leave from beside it.""",
    ),
    "path_seven": Table(
        given="""
            number  right  step
            7       6      U
            ?       ?      ?
            ?       ?      ?
            ?       ?      ?
            ?       ?      ?
        """,
        blanks={
            (x, 3 - turn): entry
            for turn, row in enumerate([(1, 3, "R"), (1, 2, "R"), (1, 1, "U"), (0, 1, "R")])
            for x, entry in enumerate(row)
        },
        sources=_sources_in_a_turn,
        rule="A number that is less than 'right' steps R and is kept. Any other steps U, and "
        "loses 'right'.",
        place=lambda x, y: ["'number'", "'right'", "the letter"][x] + f" for step {5 - y}",
        mistakes={
            "After a U, take off the paths that went right. They all come earlier in "
            "the numbering.": {(0, 3): 7, (0, 0): 1},
            "That is the entry where you stand. Read the one to its right.": {
                (1, 3): 4,
                (1, 2): 3,
                (1, 1): 2,
            },
            "One path goes right from there, and it is number 0. So number 1 goes up.": {
                (2, 1): "R"
            },
        },
        hints=[
            "Keep a finger on the table, and move it with each step. The numbering starts at 0."
        ],
        explanation="The path is URRUR. Paths 0 to 5 begin with R. Those that begin with U are, "
        "in order, URRRU, URRUR, URURR and UURRR, which are numbers 6 to 9.",
    ),
    "chance_of_right": Coding(
        solution=chance_of_right,
        bug=_by_a_coin,
        cases=lambda random: [case for case in grids_with_points(random) if _can_go_on(*case)],
        big_cases=lambda random: [case for case in _far_points(random) if _can_go_on(*case)],
        domain=_can_go_on,
        mistakes={
            "These are the chances of going up. Are the two steps swapped?": (
                lambda grid, point: 1 - chance_of_right(grid, point)
            ),
            "These are close, but not exact. Return Fraction(top, bottom) of two whole numbers.": (
                lambda grid, point: float(chance_of_right(grid, point))
            ),
        },
        hints=[
            "List the paths of the grid in the clue. What share of them go right from the point?",
            "Weigh each step by the number of paths that it leads to: `right` of the `right + up` "
            "paths go right.",
        ],
        explanation="""The program avoided dead ends, but still tossed a fair coin between two live
            steps. Each step must be weighed by the number of paths that begin with it.""",
    ),
    "holes_to_block": Coding(
        solution=holes_to_block,
        cases=lambda random: [grid for grid in grids(random) if sum(grid.goal) >= 2],
        big_cases=_bottlenecks,
        domain=lambda grid: sum(grid.goal) >= 2,
        mistakes={
            "The answer is never 2. Is the start or the goal taken for a place to dig? They are on "
            "every path, but may not be made holes.": lambda grid: min(1, holes_to_block(grid)),
            "A grid that has no paths gets 1, but it needs no more holes.": (
                lambda grid: max(1, holes_to_block(grid))
            ),
        },
        hints=[
            "Two holes are always enough. Where would you put them?",
            "One is enough exactly when some point carries *all* of the traffic.",
            "In the traffic table, the entry at the start is the total. If that is 0, so is "
            "the answer. Otherwise look for the total at a point other than the start and the "
            "goal.",
        ],
        explanation="""Two holes beside the start always do it. One does it exactly when a point
            other than the start and the goal lies on every path, and the traffic table shows that
            for all the points at once. This version needs no counts. Every path meets each
            diagonal $x + y = c$ once, so look for a diagonal on which only one point is in use.""",
    ),
}
