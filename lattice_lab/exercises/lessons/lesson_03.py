"""Exercises for 03_one_step_down."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ... import all_paths, count_paths
from ...grid import Grid
from ...plain.paths import points_of
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    HOLES_IGNORED,
    POINTS_FOR_STEPS,
    SWAPPED_AXES,
    all_words,
    anything,
    big_grids,
    grids,
    holes_swapped,
    one_smaller,
)

_TO_REFEREE = ["URRD", "UDUDURR", "RRUDU", "UUDRR", "URDRU"]  # from the bottom row up
_NO_DOWN_BELOW = {(1, 1): 2, (0, 2): 1, (0, 1): 3}


def _terms_of_down(x: int, y: int) -> list[tuple[int, int] | str]:
    """What an entry of the small `down` matrix is the sum of."""
    below = f"no_down[{x}, {y - 1}], which is {_NO_DOWN_BELOW[x, y]}" if y else "0 for D"
    return [(x + 1, y), (x, y + 1), below]


def is_path(grid: Grid, word: str, downs: int) -> bool:
    x, y = 0, 0
    for letter in word:
        if not grid.is_free(x, y):
            return False
        if letter == "R":
            x += 1
        elif letter == "U":
            y += 1
        else:
            y -= 1
    return (x, y) == grid.goal and grid.is_free(x, y) and word.count("D") <= downs


def _start_untested(grid: Grid, word: str, downs: int) -> bool:
    is_clear = grid.holes.isdisjoint(points_of(word)[1:])
    return is_clear and is_path(Grid(*grid.goal), word, downs)


def _may_leave_the_grid(grid: Grid, word: str, downs: int) -> bool:
    points = points_of(word)
    return points[-1] == grid.goal and grid.holes.isdisjoint(points) and word.count("D") <= downs


def count_one_down(grid: Grid) -> int:
    no_down: dict[tuple[int, int], int] = {}
    down: dict[tuple[int, int], int] = {}
    for table, after_a_down in (no_down, {}), (down, no_down):
        for x in reversed(range(grid.width + 1)):
            for y in reversed(range(grid.height + 1)):
                if grid.is_free(x, y):
                    onward = table.get((x + 1, y), 0) + table.get((x, y + 1), 0)
                    table[x, y] = onward + after_a_down.get((x, y - 1), 0) + ((x, y) == grid.goal)
    return down.get((0, 0), 0)


def _variant(grid: Grid, dy: int = -1, stop_at_goal: bool = False, at_goal: int = 1) -> int:
    """`count_one_down`, with room for three slips in the second matrix."""
    table: dict[tuple[int, int, int], int] = {}
    for d, x, y in product((0, 1), range(grid.width, -1, -1), range(grid.height, -1, -1)):
        onward = (d, x + 1, y), (d, x, y + 1), (d - 1, x, y + dy)
        count = sum(table.get(state, 0) for state in onward)
        if (x, y) == grid.goal:
            count = 1 if stop_at_goal or not d else count + at_goal
        table[d, x, y] = count * grid.is_free(x, y)
    return table[1, 0, 0]


def count_without_revisits(grid: Grid) -> int:
    table: dict[tuple[int, int, int, str], int] = {}  # downs left, x, y, last letter
    for d in 0, 1:
        for x in reversed(range(grid.width + 1)):
            for y in reversed(range(grid.height + 1)):
                if grid.is_free(x, y):
                    right = table.get((d, x + 1, y, "R"), 0) + ((x, y) == grid.goal)
                    up = table.get((d, x, y + 1, "U"), 0)
                    down = table.get((d - 1, x, y - 1, "D"), 0)
                    table[d, x, y, "R"] = right + up + down
                    table[d, x, y, "U"] = right + up
                    table[d, x, y, "D"] = right + down
    return table.get((1, 0, 0, "R"), 0)


def _without(grid: Grid, pair: str) -> int:
    return sum(pair not in word for word in all_paths(grid, downs=1))


def _words(random: Random) -> Iterator[Case]:
    """Every short word, and then words that are paths or very nearly."""
    for grid in Grid(0, 1), Grid(1, 1), Grid(0, 0), Grid(1, 0), Grid(1, 1, [(1, 0)]):
        yield from product([grid], all_words("RUD", sum(grid.goal) + 2), (0, 1))
    for grid in [*grids(random), Grid(3, 40), Grid(500, 485)]:
        for downs in 0, 1, random.randint(2, 5):
            word = _wandering(random, grid, downs)
            yield grid, word, downs + random.choice([0, 0, 1, 3])
            place, slip = random.randint(0, len(word)), random.choice(["", "R", "U", "DU", "UD"])
            yield grid, word[:place] + slip + word[place + (not slip) :], downs
            yield grid, word, max(downs - 1, 0)


def _wandering(random: Random, grid: Grid, downs: int) -> str:
    """A word with that many Ds that ends at the goal. It may stray, or step on a hole."""
    letters = ["R"] * grid.width + ["U"] * grid.height
    random.shuffle(letters)
    for _ in range(downs):
        place = random.randint(0, len(letters))
        letters.insert(place, "D")
        letters.insert(max(0, place + random.randint(-2, 1)), "U")
    return "".join(letters)


EXERCISES = {
    "no_down_by_hand": Table(
        given="""
            ?  #  1
            ?  ?  1
            ?  ?  1
        """,
        blanks={(1, 1): 1, (1, 0): 2, (0, 2): 0, (0, 1): 1, (0, 0): 3},
        sources=lambda x, y: [(x + 1, y), (x, y + 1)],
        rule="Add the entries to the right and above. A hole, or a point off the grid, is 0.",
        mistakes={
            "An edge is not always all 1s. Which step could a path take from there?": {(0, 2): 1},
        },
        hints=["A path begins with R or with U. Fill the middle column first, from the top."],
        explanation="""Each entry is the one to its right plus the one above. The top left corner
            is a dead end.""",
    ),
    "fair_or_foul": Table(
        given="""
            URDRU    ?
            UUDRR    ?
            RRUDU    ?
            UDUDURR  ?
            URRD     ?
        """,
        blanks={(1, 4): "fair", (1, 3): "foul", (1, 2): "fair", (1, 1): "foul", (1, 0): "foul"},
        rule="Write fair or foul.",
        place=lambda x, y: f"the verdict on {_TO_REFEREE[y]}",
        mistakes={
            "Trace it again: its D goes from (1, 1) to (1, 0), on the grid.": {(1, 4): "foul"},
            "Where is it after two steps? The grid is only one step tall.": {(1, 3): "fair"},
            "A path may reach the goal, step down, and come back.": {(1, 2): "foul"},
            "Count its Ds.": {(1, 1): "fair"},
            "It visits the goal, but where does it end?": {(1, 0): "fair"},
        },
        hints=["Draw two rows of three points, and follow each word with a pencil."],
        explanation="UUDRR leaves the grid, UDUDURR has two Ds, and URRD ends below the goal.",
    ),
    "down_by_hand": Table(
        given="""
            ?  #  2
            ?  ?  3
            ?  ?  3
        """,
        blanks={(1, 1): 5, (1, 0): 8, (0, 2): 1, (0, 1): 9, (0, 0): 17},
        sources=_terms_of_down,
        rule="Add them. A hole, or a point off the grid, counts as 0.",
        place=lambda x, y: f"the entry down[{x}, {y}]",
        mistakes={
            "The term for D is missing. Add the entry of no_down that is one square below.": (
                {(1, 1): 3, (0, 2): 0, (0, 1): 6}
            ),
            "Did you read no_down at the same point? D leads to the square below it.": (
                {(1, 1): 4, (1, 0): 10, (0, 1): 7, (0, 0): 20}
            ),
        },
        hints=["Begin at (1, 1). Read `down` to its right and above, and `no_down` below."],
        explanation="""In the order of filling, the sums for R, U and D are 3 + 0 + 2, 3 + 5 + 0,
            0 + 0 + 1, 5 + 1 + 3 and 8 + 9 + 0.""",
    ),
    "is_path": Coding(
        solution=is_path,
        cases=_words,
        domain=lambda grid, word, downs: downs >= 0,
        mistakes={
            "These are the answers for the same grids without holes. Is every point tested with "
            "grid.is_free?": lambda grid, word, downs: is_path(Grid(*grid.goal), word, downs),
            "A word with too many downs is accepted. Are the Ds counted?": (
                lambda grid, word, downs: is_path(grid, word, len(word))
            ),
            "A word with fewer downs than are allowed is refused. A path need not use them all.": (
                lambda grid, word, downs: is_path(grid, word, downs) and word.count("D") == downs
            ),
            "A walk that leaves the grid and comes back is accepted. Is every point tested with "
            "grid.is_free?": _may_leave_the_grid,
            "A word is accepted although the start is a hole. Is the first point tested?": (
                _start_untested
            ),
            "A word is accepted wherever it ends. Is its last point compared with grid.goal?": (
                lambda grid, word, downs: (
                    all(grid.is_free(*p) for p in points_of(word)) and word.count("D") <= downs
                )
            ),
        },
        hints=[
            "Walk the word from `(0, 0)`. There are three things to test.",
            "Every point is free, the first and last included; the last is the goal; and "
            "`word.count('D')` is at most `downs`.",
        ],
        explanation="Test each point before leaving it, and the last one after the loop.",
    ),
    "count_one_down": Coding(
        solution=count_one_down,
        cases=grids,
        big_cases=big_grids,
        domain=anything,
        mistakes={
            "These are the counts with no down. Is the term for D missing, or read from the wrong "
            "matrix? Or is no_down[x, y - 1] read before it has been filled, as when one loop "
            "fills both matrices?": count_paths,
            "These are the counts if a path must stop at the goal. It may step down from there and "
            "come back. Is the goal's entry set to 1, where 1 should be added to it?": (
                lambda grid: _variant(grid, stop_at_goal=True)
            ),
            "These are the counts if the extra step goes up. y grows upwards, so D leads to y - 1: "
            "which entry do you read?": lambda grid: _variant(grid, dy=1),
            "These are the counts if the extra step stays where it is. D leads to y - 1: which "
            "entry do you read?": lambda grid: _variant(grid, dy=0),
            "These are the counts with exactly one down, but a path may also have none. Has the "
            "second matrix its own 1 at the goal?": lambda grid: _variant(grid, at_goal=0),
            "The paths with no down are counted twice. Do you add the two matrices? The second "
            "already includes them.": lambda grid: count_one_down(grid) + count_paths(grid),
            HOLES_IGNORED: lambda grid: count_one_down(Grid(*grid.goal)),
            SWAPPED_AXES: lambda grid: count_one_down(holes_swapped(grid)),
            POINTS_FOR_STEPS: lambda grid: count_one_down(one_smaller(grid)),
        },
        hints=[
            "Fill all of `no_down` first, just as in lesson 02. Then run the same loops again.",
            "In the second pass there is one more term: `no_down.get((x, y - 1), 0)`. In both "
            "passes, add 1 at the goal to whatever the terms give. Our solution makes the two "
            "passes with one outer loop, which names the table to fill and the one that D reads.",
        ],
        explanation="""The two passes differ only in where a down step leads: nowhere in the first,
            and into `no_down` in the second.""",
    ),
    "half_turn": Proof(
        lines={
            "A": Line(
                "The word $q$ has the same letters as $p$, so it ends at the goal and has at "
                "most one D.",
                needs="F",
            ),
            "B": Line(
                "If the last $k$ steps of $p$ begin at $(x, y)$, in all they go $W - x$ right and "
                "$H - y$ up. The same letters begin $q$, so it reaches $(W - x, H - y)$.",
                needs="F",
            ),
            "C": Line(
                "Writing backwards takes each grid's paths to the other's, and undoes itself. It "
                "is a bijection, so the counts are equal.",
                needs="E",
            ),
            "D": Line(
                "The walk $q$ visits the same points as $p$, in the opposite order.",
                flaw="On a 1 × 1 grid, RU visits (1, 0). Written backwards it is UR, which does "
                "not.",
            ),
            "E": Line(
                "Meeting every condition, $q$ is a path on the turned grid. The same argument "
                "takes paths on the turned grid to paths on the old one.",
                needs="HA",
            ),
            "F": Line(
                "Take any path $p$ on the old grid, and let $q$ be its word written backwards, "
                "walked from (0, 0)."
            ),
            "G": Line(
                "Going backwards makes each U a D, so $q$ has as many Ds as $p$ has Us.",
                flaw="Writing a word backwards changes only the order of its letters. RUU becomes "
                "UUR, with no D.",
            ),
            "H": Line(
                "Each point of $q$ is a point of $p$, turned, so $q$ stays on the turned grid and "
                "off its holes.",
                needs="FB",
            ),
        },
        hints=[
            "Draw URDRRU on a 3 × 1 grid, and turn the paper upside down. Which word do you see, "
            "from the new start?",
            "Try each line on that example.",
        ],
        explanation="""Half a turn reverses every step, and walking from the other end reverses
            it again. That is why the Us do not become Ds.""",
    ),
    "single_column": Prediction(
        answer=count_paths(Grid(0, 3), downs=1),
        mistakes={
            "UUU is not the only path: a path may revisit a point.": 1,
            "One is missing. Did you count UUU itself, and the path that steps down from the "
            "goal?": 3,
            "One too many. Did you count DUUUU? It steps off the bottom of the grid.": 5,
        },
        hints=["From which heights can the down step leave?"],
        explanation="They are UUU, and one path for each height to step down from: 1, 2 or 3.",
    ),
    "count_without_revisits": Coding(
        solution=count_without_revisits,
        cases=grids,
        big_cases=big_grids,
        domain=anything,
        mistakes={
            "These are the counts of all the paths with at most one down, even those that revisit "
            "a point.": count_one_down,
            "These are the counts of the paths without UD. DU returns to a point too.": (
                lambda grid: _without(grid, "UD")
            ),
            "These are the counts of the paths without DU. UD returns to a point too.": (
                lambda grid: _without(grid, "DU")
            ),
            "These are the counts with no down, but RDR revisits nothing. Is every D ruled out, or "
            "its entry read before it has been filled?": count_paths,
        },
        hints=[
            "A path never goes left, so a revisit happens within one column. Which pairs of "
            "neighbouring letters cause one?",
            "Forbid UD and DU. To do so the table must know the last letter, as well as the point "
            "and the downs left.",
            "Keep `table[d, x, y, last]`. R may follow any letter, U any but D, and D any but U. "
            "Fill all of `d = 0` first, add 1 at the goal, and read the start as if its last "
            "letter were R.",
        ],
        explanation="""A path revisits a point exactly when it turns back within a column, which is
            when its word holds UD or DU. So add the last letter to the state. The start behaves
            as if the last letter were R, since that forbids nothing.""",
    ),
}
