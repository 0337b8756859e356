"""Exercises for 16_never_twice."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

from ... import count_paths
from ...grid import Grid, Point
from ..kinds import Coding, Line, Prediction, Proof, Table
from .common import (
    FOUR_WAYS,
    HOLES_IGNORED,
    POINTS_FOR_STEPS,
    SWAPPED_AXES,
    Symptom,
    ends_are_free,
    grids,
    holes_swapped,
    scattered,
)


# The solutions call these three functions, which the lesson defines under the same names.
def open_steps(grid: Grid, walk: list[Point]) -> list[Point]:
    x, y = walk[-1]
    around = [(x + dx, y + dy) for dx, dy in FOUR_WAYS]
    return [point for point in around if point not in walk and grid.is_free(*point)]


def tidy(state: str) -> str:
    old = "".join(dict.fromkeys(state.replace(".", "").replace("S", "")))
    return state.translate(str.maketrans(old, "abcdefghij"[: len(old)]))


@cache
def next_states(state: str, y: int) -> tuple[str, ...]:
    below, above = state[:y], state[y + 2 :]
    ends = state[y : y + 2].replace(".", "")
    if len(ends) == 0:
        return state, tidy(below + "zz" + above)
    if len(ends) == 1:
        return below + ends + "." + above, below + "." + ends + above
    if ends[0] == ends[1]:
        return ()
    return (tidy((below + ".." + above).replace(max(ends), min(ends))),)


def count_by_backtracking(grid: Grid) -> int:
    visited = set()

    def onward(x: int, y: int) -> int:
        if not grid.is_free(x, y) or (x, y) in visited:
            return 0
        if (x, y) == grid.goal:
            return 1
        visited.add((x, y))
        total = onward(x + 1, y) + onward(x, y + 1)
        total += onward(x - 1, y) + onward(x, y - 1)
        visited.remove((x, y))
        return total

    return onward(0, 0)


def chance_of_arriving(grid: Grid) -> Fraction:
    def chance_after(walk: list[tuple[int, int]]) -> Fraction:
        if walk[-1] == grid.goal:
            return Fraction(1)
        chances = [chance_after([*walk, point]) for point in open_steps(grid, walk)]
        return Fraction(sum(chances), len(chances)) if chances else Fraction(0)

    return chance_after([(0, 0)])


def count_past_holes(grid: Grid) -> int:
    table = {"S" + "." * (grid.height + 1): 1}
    for x in range(grid.width + 1):
        table = {"." + state[:-1]: n for state, n in table.items() if state[-1] == "."}
        for y in range(grid.height + 1):
            if grid.is_free(x, y):
                before, table = table, {}
                for state, count in before.items():
                    for after in next_states(state, y):
                        table[after] = table.get(after, 0) + count
            else:
                table = {state: n for state, n in table.items() if state[y : y + 2] == ".."}
    return table.get("." * grid.height + "S.", 0)


def count_loops(width: int, height: int) -> int:
    table, loops = {"." * (height + 2): 1}, 0
    for _ in range(width + 1):
        table = {"." + state[:-1]: n for state, n in table.items() if state[-1] == "."}
        for y in range(height + 1):
            loops += table.get("." * y + "aa" + "." * (height - y), 0)
            before, table = table, {}
            for state, count in before.items():
                for after in next_states(state, y):
                    table[after] = table.get(after, 0) + count
    return loops


def _keeps_its_marks(grid: Grid) -> int:
    visited: set[Point] = set()

    def onward(x: int, y: int) -> int:
        if (x, y) == grid.goal or (x, y) in visited or not grid.is_free(x, y):
            return int((x, y) == grid.goal)
        visited.add((x, y))
        return sum(onward(x + dx, y + dy) for dx, dy in FOUR_WAYS)

    return onward(0, 0)


def _share_that_arrive(grid: Grid) -> Fraction:
    def endings(walk: list[Point]) -> list[Point]:
        steps = [] if walk[-1] == grid.goal else open_steps(grid, walk)
        return [end for point in steps for end in endings([*walk, point])] or walk[-1:]

    ends = endings([(0, 0)])
    return Fraction(ends.count(grid.goal), len(ends))


def _sweep(
    grid: Grid, first: str, follow: Callable[[str, int, int], tuple[str, ...]]
) -> list[tuple[int, dict[str, int]]]:
    """The table before each point, with that point's height, and then the last table."""
    table, tables = {first + "." * (grid.height + 1): 1}, []
    for x, y in product(range(grid.width + 1), range(grid.height + 1)):
        if y == 0:
            table = {"." + state[:-1]: n for state, n in table.items() if state[-1] == "."}
        tables.append((y, table))
        before, table = table, {}
        for state, count in before.items():
            for after in follow(state, x, y):
                table[after] = table.get(after, 0) + count
    return [*tables, (grid.height, table)]


def _bends_in_holes(grid: Grid) -> int:
    def follow(state: str, x: int, y: int) -> tuple[str, ...]:
        return next_states(state, y) if grid.is_free(x, y) or state[y : y + 2] == ".." else ()

    return _sweep(grid, "S", follow)[-1][1].get("." * grid.height + "S.", 0)


def _every_closing(width: int, height: int) -> int:
    tables = _sweep(Grid(width, height), ".", lambda state, x, y: next_states(state, y))[:-1]
    return sum(n for y, table in tables for s, n in table.items() if s[y] == s[y + 1] != ".")


def _points_in(grid: Grid) -> int:
    return (grid.width + 1) * (grid.height + 1)


def _can_be_searched(grid: Grid) -> bool:
    return _points_in(grid) <= 16 and ends_are_free(grid)


def _small_grids(random: Random) -> list[Grid]:
    """Few of the larger ones, as a search of each may try a thousand walks."""
    found = [grid for grid in grids(random) if _points_in(grid) <= 12]
    thinned = [grid for place, grid in enumerate(found) if _points_in(grid) <= 6 or place % 3 == 0]
    return [*thinned, Grid(3, 3, [(2, 1)]), Grid(3, 3)]


def _grids_to_search(random: Random) -> list[Grid]:
    return [grid for grid in _small_grids(random) if ends_are_free(grid)]


def _long_grids(random: Random) -> list[Grid]:
    winding = Grid(4, 4, [(0, 3), (1, 3), (1, 1), (2, 1), (3, 1), (3, 3), (4, 3)])
    sizes = (5, 5, 0.15), (6, 5, 0.1), (20, 0, 0), (20, 2, 0.05), (12, 4, 0.08), (20, 5, 0.04)
    return [winding, *(scattered(random, *size) for size in sizes)]


EXERCISES = {
    "ladder_routes": Prediction(
        answer=32,
        mistakes={
            "That is the count with only right and up. A path may now come back down a rung.": 6,
            "That is a free choice at all 6 rungs. Is there a choice at the last one?": 64,
            "That is the count for a 4 × 1 grid. A 5 × 1 grid has 6 rungs.": 16,
        },
        hints=[
            "Could a path on a ladder ever step left, and still get to the goal?",
            "It could not. So it takes 5 steps right, and each is along the top or the bottom.",
        ],
        explanation="""To step left, a path must come back along the other rail, and then its own
            trail blocks both rails. So it takes just 5 steps right. Each may be on either rail, and
            those choices decide which rungs it uses. That makes $2^5$ paths.""",
    ),
    "count_by_backtracking": Coding(
        solution=count_by_backtracking,
        cases=_grids_to_search,
        domain=_can_be_searched,
        bug=_keeps_its_marks,
        mistakes={
            "These are the counts with only right and up. A path may also go left and down.": (
                count_paths
            ),
        },
        hints=[
            "When `onward` returns, the walk has backed out of that point. What does `visited` "
            "say?",
            "Another path may need the point. Remove it from `visited` just before `return total`.",
        ],
        explanation="""A flood fill keeps its marks, since it wants each point once. Backtracking
            wants each walk once, so `visited` must hold just the points of the present walk.""",
    ),
    "chance_of_arriving": Coding(
        solution=chance_of_arriving,
        cases=_grids_to_search,
        domain=_can_be_searched,
        mistakes={
            "This is the share of the finished walks that end at the goal. They are not equally "
            "likely: a walk with more choices on the way has a smaller chance.": _share_that_arrive,
            "This is the chance that she is trapped. Which ending is worth 1, and which 0?": (
                lambda grid: 1 - chance_of_arriving(grid)
            ),
            "These are the right chances, but rounded to floats. A plain 0 or 1 divided with / "
            "gives a float, so use Fraction(0) and Fraction(1).": Symptom(
                lambda grid: float(chance_of_arriving(grid)),
                lambda value, grid: abs(value - chance_of_arriving(grid)) < 1e-12,
            ),
            HOLES_IGNORED: lambda grid: chance_of_arriving(Grid(*grid.goal)),
        },
        hints=[
            "Write a helper for her chance after a given walk. When is that 1, and when 0?",
            "It is `Fraction(1)` at the goal, and `Fraction(0)` with no open step. Otherwise it is "
            "the average of the chances after `[*walk, point]`, for each point of "
            "`open_steps(grid, walk)`.",
        ],
        explanation="""Sort her walks by their next step. Each open step is equally likely, so her
            chance is the average of the chances after them. `open_steps` is the lesson's.""",
    ),
    "careless_is_unbiased": Proof(
        lines={
            "A": Line(
                "Every path adds its chance × its score = 1 to the expected value.", needs="H"
            ),
            "B": Line(
                "She picks her steps with equal chances, so all the paths are equally likely.",
                flaw="On a 2 × 1 grid, RRU has the chance 1/4 and RUR has 1/8. A path with more "
                "choices on its way is rarer.",
            ),
            "C": Line(
                "She never repeats a point, so her walk ends: either as a path, or in a trap."
            ),
            "D": Line(
                "Adding up what each kind of ending gives, her expected score is the number of "
                "paths.",
                needs="ACG",
            ),
            "E": Line(
                "Trapped walkers score 0, so leaving them out does not change the average score.",
                flaw="It keeps the total, but divides it by fewer walkers. The scores 4 and 0 "
                "average 2, and 4 alone averages 4.",
            ),
            "F": Line(
                "Take any path, and let $c$ be the product of the numbers of open steps along it."
            ),
            "G": Line("Every trapped walk adds its chance × 0 to the expected value."),
            "H": Line(
                "Each step of that path is open, so her chance of following it is $1/c$, and she "
                "then scores $c$.",
                needs="F",
            ),
        },
        hints=[
            "There are now two kinds of outcome. What does each add to the expected value?",
            "A path's chance is still 1 divided by its score, though both have changed.",
        ],
        explanation="""If she arrives with the chance $p$, then in the long run leaving out the
            trapped walkers makes the estimate too large, by the factor $1/p$.""",
    ),
    "three_moves_of_the_border": Table(
        given="""
            up     . S . a a  →  ? ? ? a a
            meet   . S a a .  →  . ? ? ? .
            shift  S . a a .  →  ? ? ? ? ?
        """,
        blanks={
            (first + place, y): character
            for y, first, characters in [(2, 7, "..S"), (1, 8, "..S"), (0, 7, ".S.aa")]
            for place, character in enumerate(characters)
        },
        place=lambda x, y: (
            f"character {x - 7} after '{('shift', 'meet', 'up')[y]}'"
            if x > 6
            else f"an entry on the left of the row '{('shift', 'meet', 'up')[y]}'"
        ),
        sources=lambda x, y: [
            (
                "the character one place lower, or is a new dot if there is none",
                "tying S to one end of the strand a, which uses up both of those ends",
                "the move, which changes only character 1 (to the right) and character 2 (upwards)",
            )[y]
        ],
        mistakes={
            "The strand a is now tied to the start's, so its far end is the end of the start's "
            "strand.": {(10, 1): "a"},
            "That sends the strand to the right. Character 1 is the line to the right, and "
            "character 2 the line upwards.": {(8, 2): "S"},
        },
        hints=["Draw each state as five loose ends, with an arc between the two a's."],
        explanation="""Going up moves S from character 1 to character 2. When S meets a, both ends
            are used up, and the far end of a becomes the new S. The shift drops the last dot, and
            puts one in front.""",
    ),
    "count_past_holes": Coding(
        solution=count_past_holes,
        cases=_small_grids,
        big_cases=_long_grids,
        domain=lambda grid: grid.width <= 20 and grid.height <= 5,
        mistakes={
            HOLES_IGNORED: lambda grid: count_past_holes(Grid(*grid.goal)),
            SWAPPED_AXES: lambda grid: count_past_holes(holes_swapped(grid)),
            "These are the counts if a path may use a hole's lines to the right and upwards. "
            "Does a new strand still begin at a hole?": _bends_in_holes,
        },
        hints=[
            "Copy the loops of `sweep_tables`, and give the outer one an `x`. None of a hole's "
            "four lines may be used.",
            "At a hole, keep just the states with `state[y : y + 2] == '..'`, unchanged. The last "
            "table may lack the state that you want, so read it with `.get(…, 0)`.",
        ],
        explanation="""A hole is a point that must not be used. That leaves half of the first of the
            four cases: no end comes in, and none goes out. `next_states` is the lesson's.""",
    ),
    "count_loops": Coding(
        solution=count_loops,
        cases=sorted(product(range(5), range(4)), key=sum),
        big_cases=[(2, 5), (4, 4), (12, 1), (5, 5), (12, 5)],
        domain=lambda width, height: 0 <= width <= 12 and 0 <= height <= 5,
        mistakes={
            "Each count is twice the right one. Is a loop counted once for each way round?": (
                lambda width, height: 2 * count_loops(width, height)
            ),
            "These counts include the drawings in which a loop closes while other strands are "
            "still loose. The rest of the state must be dots.": _every_closing,
            POINTS_FOR_STEPS: lambda width, height: count_loops(width - 1, height - 1),
        },
        hints=[
            "Sweep as before, from a state that is all dots. Which of the four cases do you now "
            "want to happen?",
            "A loop is finished at its last point, where the two ends of one strand meet. There "
            "must be no other strand.",
            "Before each point, add to a total the count of the state that has `aa` at the places "
            "`y` and `y + 1`, and dots elsewhere. `next_states` can stay as it is.",
        ],
        explanation="""Sort the loops by the last of their points that the sweep passes. Just before
            it, the loop is one strand, whose two ends both come to that point. So each loop is
            counted once. `next_states` is the lesson's.""",
    ),
}
