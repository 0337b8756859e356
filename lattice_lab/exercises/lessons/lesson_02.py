"""Exercises for 02_holes_and_the_no_down_matrix."""

from collections.abc import Iterator
from random import Random

from ... import count_paths
from ...grid import Grid
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    HOLES_IGNORED,
    POINTS_FOR_STEPS,
    SIZES,
    SWAPPED_AXES,
    all_points,
    any_point,
    anything,
    big_grids,
    grids,
    grids_with_points,
    holes_swapped,
    is_on,
    mazes,
    none_negative,
    one_smaller,
    sizes,
)


def paths_to(grid: Grid, point: tuple[int, int]) -> int:
    table: dict[tuple[int, int], int] = {}
    for x in range(grid.width + 1):
        for y in range(grid.height + 1):
            if grid.is_free(x, y):
                arrivals = table.get((x - 1, y), 0) + table.get((x, y - 1), 0)
                table[x, y] = arrivals + ((x, y) == (0, 0))
    return table.get(point, 0)


def _edges_all_ones(grid: Grid, point: tuple[int, int]) -> int:
    return paths_to(Grid(*grid.goal, [(x, y) for x, y in grid.holes if x and y]), point)


def _from_the_point(grid: Grid, point: tuple[int, int]) -> int:
    w, h = grid.goal
    turned = Grid(w, h, [(w - x, h - y) for x, y in grid.holes])
    return paths_to(turned, (w - point[0], h - point[1]))


def dead_ends(grid: Grid) -> set[tuple[int, int]]:
    table: dict[tuple[int, int], int] = {}
    for x in reversed(range(grid.width + 1)):
        for y in reversed(range(grid.height + 1)):
            if grid.is_free(x, y):
                onward = table.get((x + 1, y), 0) + table.get((x, y + 1), 0)
                table[x, y] = onward + ((x, y) == grid.goal)
    return {point for point in table if table[point] == 0}


def _with_no_step(grid: Grid) -> set[tuple[int, int]]:
    dead = dead_ends(grid) - {grid.goal}
    return {(x, y) for x, y in dead if not grid.is_free(x + 1, y) and not grid.is_free(x, y + 1)}


def routes_by_table(width: int, height: int) -> int:
    table = [[1] * (height + 1) for _ in range(width + 1)]
    for x in reversed(range(width)):
        for y in reversed(range(height)):
            table[x][y] = table[x + 1][y] + table[x][y + 1]
    return table[0][0]


def count_with_diagonals(grid: Grid) -> int:
    table: dict[tuple[int, int], int] = {}
    for x in reversed(range(grid.width + 1)):
        for y in reversed(range(grid.height + 1)):
            if grid.is_free(x, y):
                straight = table.get((x + 1, y), 0) + table.get((x, y + 1), 0)
                diagonal = table.get((x + 1, y + 1), 0)
                table[x, y] = straight + diagonal + ((x, y) == grid.goal)
    return table.get((0, 0), 0)


def _far_points(random: Random) -> Iterator[Case]:
    for grid in big_grids(random):
        yield grid, any_point(random, *grid.goal)
        yield grid, (max(grid.width - 2, 0), grid.height)


def _with_dead_ends(random: Random) -> list[Grid]:
    # A chain of 64 squares has 2**64 paths, which an int64 takes for 0.
    squares = Grid(64, 64, [(x, y) for x, y in all_points(64, 64) if abs(x - y) == 2])
    # A chain of 20 oblongs has 10**20 paths, which any last few digits take for 0.
    links = {(3 * k + x, 2 * k + y) for k in range(20) for x, y in all_points(3, 2)}
    oblongs = Grid(60, 40, set(all_points(60, 40)) - links)
    return [*mazes(random)[::4], *big_grids(random), squares, oblongs]


EXERCISES = {
    "begin_with_r": Prediction(
        answer=count_paths(Grid(3, 3)),
        mistakes={
            "Those are the routes that begin with U. After R, the grid that is left is narrower, "
            "and just as tall.": count_paths(Grid(4, 2)),
            "That is all of them. One R has been used, so what grid is left?": (
                count_paths(Grid(4, 3))
            ),
            "Not half. The grid is wider than it is tall, so more routes begin with R.": 17,
            "That is the count for 3 × 2. A step right leaves the height as it was.": (
                count_paths(Grid(3, 2))
            ),
        },
        hints=["After the first R, how many Rs and how many Us are still to come?"],
        explanation=r"After R a 3 × 3 grid is left, which has $\binom{6}{3}$ routes.",
    ),
    "table_with_a_hole": Table(
        given="""
            1  1  1  1
            ?  #  ?  1
            ?  ?  ?  1
        """,
        blanks={(2, 1): 2, (2, 0): 3, (1, 0): 3, (0, 1): 1, (0, 0): 4},
        sources=lambda x, y: [(x + 1, y), (x, y + 1)],
        rule="Add the two. A hole counts as 0.",
        place=lambda x, y: f"P({x}, {y})",
        mistakes={
            "A path cannot jump the hole. Count the hole itself as 0.": {(1, 0): 4, (0, 1): 3},
            "The hole blocks only one of the two steps. The other still leads to the goal.": (
                {(1, 0): 0, (0, 1): 0}
            ),
        },
        hints=["Begin with the blank whose neighbours to the right and above are both known."],
        explanation="Each entry is the one to its right plus the one above, with 0 for the hole.",
    ),
    "most_calls": Proof(
        lines={
            "A": Line(
                "By what we supposed, $q$ and $r$ each cost at most $2^{n+2} - 1$.",
                needs="DI",
            ),
            "B": Line(
                "The cost of $p$ is at most $1 + 2(2^{n+2} - 1) = 2^{n+3} - 1$, so the claim "
                "passes from level $n$ to level $n + 1$.",
                needs="AF",
            ),
            "C": Line(
                "Every call makes two more, so a point of level $n$ costs exactly $2^{n+2} - 1$.",
                flaw="A call on a hole or off the grid makes no more. With no holes, a point of "
                "level 1 costs 1 + 3 + 1 = 5 calls, and not 7.",
            ),
            "D": Line(
                "Suppose that the claim holds at some level $n$, and let $p$ be any point of "
                "level $n + 1$."
            ),
            "E": Line(
                "The claim holds at level 0 and passes from each level to the next, so it holds "
                "at every level.",
                needs="GB",
            ),
            "F": Line(
                "The code shows that $p$ costs at most its own call plus the costs of $q$ and $r$.",
                needs="DI",
            ),
            "G": Line(
                "The only point of level 0 is the goal, which costs at most $3 = 2^2 - 1$ calls: "
                "its own, and two off the grid."
            ),
            "H": Line(
                "We may take it that the claim holds at every level.",
                flaw="That is the very thing to be proved. An induction supposes the claim at one "
                "level only, and earns the next.",
            ),
            "I": Line(
                "Let $q$ and $r$ be the points right of $p$ and above it. Each has level $n$, or "
                "is off the grid and costs 1.",
                needs="D",
            ),
        },
        hints=[
            "Count the calls by hand on a 1 × 0 grid, whose start has level 1 and costs 5. Then "
            "ask of each line what its letters mean, and where its numbers come from.",
        ],
        explanation="""The start and the step do not use each other, so either may come first.
            The start of the grid has level $w + h$, which gives plain recursion its
            $O(2^{w+h})$.""",
    ),
    "table_forwards": Table(
        given="""
            1  ?  ?  ?
            1  ?  ?  ?
            1  1  #  ?
        """,
        blanks={(1, 1): 2, (1, 2): 3, (2, 1): 2, (2, 2): 5, (3, 0): 0, (3, 1): 2, (3, 2): 7},
        sources=lambda x, y: [(x - 1, y), (x, y - 1) if y else "the point below, off the grid"],
        rule="Add the two. A hole, or a point off the grid, counts as 0.",
        mistakes={
            "An edge is not always all 1s. How would a path get there, past the hole?": {(3, 0): 1},
        },
        hints=["From which two points can a path's last step have come?"],
        explanation="""Each entry is the one to its left plus the one below. No path reaches
            (3, 0), because the hole cuts off the rest of the bottom edge.""",
    ),
    "paths_to": Coding(
        solution=paths_to,
        cases=grids_with_points,
        big_cases=_far_points,
        domain=is_on,
        mistakes={
            HOLES_IGNORED: lambda grid, point: paths_to(Grid(*grid.goal), point),
            SWAPPED_AXES: lambda grid, point: paths_to(holes_swapped(grid), point),
            "These are the counts if holes on the bottom row and the first column are ignored. Do "
            "you fill those edges with 1s? A hole there cuts off the rest of its edge.": (
                _edges_all_ones
            ),
            "These are the counts of the paths to the goal. This exercise asks for those to the "
            "point.": lambda grid, point: count_paths(grid),
            "These are the counts from the point to the goal, as in fill_table. This exercise asks "
            "for those from the start to the point.": _from_the_point,
        },
        hints=[
            "Sort the paths by their *last* step. Which two points can it have come from?",
            "Copy `fill_table`, run both loops forwards, look left and down, and add the extra 1 "
            "at the start.",
        ],
        explanation="""A path arrives from the left or from below, so fill the table from the start
            outwards. The extra 1 is the path with no steps.""",
    ),
    "routes_by_table": Coding(
        solution=routes_by_table,
        bug=lambda width, height: count_paths(one_smaller(Grid(width, height))),
        cases=[*(size for size in SIZES if all(size)), (7, 6), (0, 0), (3, 0), (0, 3)],
        big_cases=lambda random: [(20, 20), *sizes(random, 100, 4)],
        domain=none_negative,
        mistakes={
            "These are the counts for a grid one step bigger each way. Is the table now too big?": (
                lambda w, h: routes_by_table(w + 1, h + 1)
            ),
            "These are the counts for a grid one step less tall. Does the height still count "
            "points for steps?": lambda w, h: routes_by_table(w, h - 1),
            "These are the counts for a grid one step less wide. Does the width still count points "
            "for steps?": lambda w, h: routes_by_table(w - 1, h),
        },
        hints=[
            "Draw the grid in the clue. How many points has it, and how many entries the table?",
            "The table needs one more column and one more row, and so do the loops.",
        ],
        explanation="""The bug was counting points for steps. A grid of 20 × 20 steps has 21 × 21
            points, so the program was solving the 19 × 19 grid.""",
    ),
    "hole_by_the_start": Prediction(
        answer=count_paths(Grid(5, 3, [(1, 0)])),
        mistakes={
            "These are the paths that the hole removes; or, with the axes swapped, those left by a "
            "hole at (0, 1).": count_paths(Grid(5, 3, [(0, 1)])),
            "Not half. More paths begin with R than with U, as the grid is wider than it is "
            "tall.": count_paths(Grid(5, 3)) // 2,
            "That is just one path fewer, but a hole removes every path through it.": (
                count_paths(Grid(5, 3)) - 1
            ),
        },
        hints=["What must the first step be now, and what grid is left after it?"],
        explanation=r"The first step must be U, which leaves a 5 × 2 grid: $\binom{7}{2}$ paths.",
    ),
    "dead_ends": Coding(
        solution=dead_ends,
        cases=grids,
        big_cases=_with_dead_ends,
        domain=anything,
        mistakes={
            "These sets hold the holes too. A dead end is a free point.": (
                lambda grid: dead_ends(grid) | grid.holes
            ),
            "These are the right points, each written as (y, x). x comes first.": (
                lambda grid: {(y, x) for x, y in dead_ends(grid)}
            ),
            "These are only the points with no next step. A point whose steps all lead to dead "
            "ends is one too.": _with_no_step,
        },
        hints=[
            "What does the table hold at a dead end?",
            "Call `fill_table(grid)`, or copy its loops, and keep the points that hold 0.",
        ],
        explanation="""The dead ends are the free points at which the table holds 0. All but the
            last line is the work of `fill_table`, which you may simply call.""",
    ),
    "any_order": Proof(
        lines={
            "A": Line(
                "Both methods write any entries for $q$ and $r$ before they come to $p$.",
                needs="C",
            ),
            "B": Line(
                "At $p$ both methods read the same numbers, so they write the same entry.",
                needs="AG",
            ),
            "C": Line(
                "The rule for $p$ reads two points, $q$ and $r$. Each is one level lower, or off "
                "the grid.",
                needs="F",
            ),
            "D": Line(
                "The tables cannot both agree and differ at $p$, so they differ nowhere.",
                needs="FB",
            ),
            "E": Line(
                "One rule gives one table, in whatever order the points are filled.",
                flaw="Fill the start first, on a 1 × 1 grid. Its neighbours are not in the table "
                "yet, so it gets 0 in place of 2.",
            ),
            "F": Line(
                "Suppose that the two tables differ, and let $p$ be a point of the lowest level "
                "at which they do."
            ),
            "G": Line(
                "By the choice of $p$, the finished tables agree at $q$ and at $r$.",
                needs="FC",
            ),
        },
        hints=[
            "Which two entries does the rule read? Find $x + y$ for each of them.",
        ],
        explanation="""No entry reads another on its own diagonal, so the order within a diagonal
            does not matter: they could all be filled at the same time.""",
    ),
    "count_with_diagonals": Coding(
        solution=count_with_diagonals,
        cases=grids,
        big_cases=big_grids,
        domain=anything,
        mistakes={
            "These are the counts with no diagonal step. Is its term missing, or read before it "
            "has been filled?": count_paths,
            HOLES_IGNORED: lambda grid: count_with_diagonals(Grid(*grid.goal)),
            SWAPPED_AXES: lambda grid: count_with_diagonals(holes_swapped(grid)),
            POINTS_FOR_STEPS: lambda grid: count_with_diagonals(one_smaller(grid)),
        },
        hints=[
            "There are now three possible first steps, so the rule has three terms.",
            "Copy `fill_table`, and add the entry for `(x + 1, y + 1)`, or 0 if that is off the "
            "grid. It lies in the next column, so it is ready in time.",
        ],
        explanation="""Add a third term for the third kind of first step. It lies in the column to
            the right, which is already full. Without holes these are the Delannoy numbers.""",
    ),
}
