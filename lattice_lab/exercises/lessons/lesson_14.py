"""Exercises for 14_mazes_and_distances."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from random import Random

from ...grid import Grid, Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    FOUR_WAYS,
    Symptom,
    all_points,
    anything,
    corridors,
    ends_are_free,
    grids,
    maze,
    mazes,
    scattered,
    transposed,
    winding,
)

_KING = [(dx, dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy]


def _free(grid: Grid) -> list[Point]:
    return [point for point in all_points(*grid.goal) if grid.is_free(*point)]


def _large_grids(random: Random) -> list[Grid]:
    """Open, winding, long and tall grids of up to 3,000 points."""
    return [Grid(24, 20), maze(random, 30, 24, 20), winding(58, 48), *corridors(3000)[1::2]]


def _least_costs(
    grid: Grid, starts: Sequence[Point], steps: Sequence[Point], hole: float, free: float
) -> dict[Point, float]:
    """The cheapest way to each point, given the prices of stepping on a hole and a free point."""
    best: dict[Point, float] = {}
    frontier = [(0.0, start) for start in sorted(starts)]
    while frontier:
        cost, (x, y) = heappop(frontier)
        if (x, y) not in best and cost < math.inf:
            best[x, y] = cost
            for point in ((x + dx, y + dy) for dx, dy in steps):
                if point in grid.holes or grid.is_free(*point):
                    heappush(frontier, (cost + (hole if point in grid.holes else free), point))
    return best


def directions(grid: Grid, start: tuple[int, int], goal: tuple[int, int]) -> str | None:
    moves = {"D": (0, -1), "L": (-1, 0), "R": (1, 0), "U": (0, 1)}
    words, frontier = {start: ""}, deque([start])
    while frontier:
        x, y = frontier.popleft()
        for letter, (dx, dy) in moves.items():
            other = x + dx, y + dy
            if other not in words and grid.is_free(*other):
                words[other] = words[x, y] + letter
                frontier.append(other)
    return words.get(goal)


def _rewritten(change: Callable[[str], str]) -> Callable[[Grid, Point, Point], str | None]:
    return lambda *case: None if (word := directions(*case)) is None else change(word)


def _directions_in_order(letters: str, grid: Grid, start: Point, goal: Point) -> str | None:
    moves = dict(zip("RULD", FOUR_WAYS))
    words, queue = {start: ""}, [start]
    for x, y in queue:
        for letter in letters:
            other = x + moves[letter][0], y + moves[letter][1]
            if other not in words and grid.is_free(*other):
                words[other] = words[x, y] + letter
                queue.append(other)
    return words.get(goal)


def _is_a_shortest_route(word: str | None, grid: Grid, start: Point, goal: Point) -> bool:
    best = directions(grid, start, goal)
    if word is None or best is None:
        return word is best
    moves, (x, y) = dict(zip("RULD", FOUR_WAYS)), start
    for letter in word:
        x, y = x + moves[letter][0], y + moves[letter][1]
        if not grid.is_free(x, y):
            return False
    return (x, y) == goal and len(word) == len(best)


def _small_journeys(random: Random) -> Iterator[Case]:
    for grid in Grid(0, 0), Grid(1, 1), Grid(2, 0, [(1, 0)]), Grid(2, 2, [(1, 1)]):
        yield from ((grid, *ends) for ends in product(_free(grid), repeat=2))
    for grid in grids(random):
        if len(free := _free(grid)) >= 3 and sum(grid.goal) <= 7:
            yield grid, *random.sample(free, 2)


def _round_a_pond(random: Random) -> Iterator[Case]:
    """Two ways of about the same length round a blob of holes, which may begin and end anyhow."""
    for _ in range(60):
        pond = random.sample(list(product((2, 3, 4), repeat=2)), 6)
        grid = Grid(6, 6, pond)
        shore = sorted({(x + dx, y + dy) for x, y in pond for dx, dy in FOUR_WAYS} - grid.holes)
        start = random.choice(shore)
        yield grid, start, max(shore, key=lambda goal: len(directions(grid, start, goal) or ""))


def _big_journeys(random: Random) -> Iterator[Case]:
    yield from _round_a_pond(random)
    for grid in mazes(random)[::2]:
        yield from ((grid, *random.sample(_free(grid), 2)) for _ in range(2))
    yield Grid(20, 20, [(19, 20), (20, 19)]), (3, 2), (20, 20)
    for grid in _large_grids(random):
        free = _free(grid)
        yield from ((grid, free[0], free[-1]), (grid, free[-1], free[0]))


def king_moves(grid: Grid) -> int | None:
    best, frontier = {(0, 0): 0}, [(0, (0, 0))]
    while frontier:
        _, (x, y) = heappop(frontier)
        if (x, y) == grid.goal:
            return best[x, y]
        for other in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if grid.is_free(*other) and best[x, y] + 1 < best.get(other, math.inf):
                best[other] = best[x, y] + 1
                guess = max(grid.width - other[0], grid.height - other[1])
                heappush(frontier, (best[other] + guess, other))
    return None


def _king_guessing(guess: Callable[[int, int], float]) -> Callable[[Grid], int | None]:
    """The same search, with another guess from the distances left across and up."""

    def moves(grid: Grid) -> int | None:
        best, frontier = {(0, 0): 0}, [(0.0, (0, 0))]
        while frontier:
            _, (x, y) = heappop(frontier)
            if (x, y) == grid.goal:
                return best[x, y]
            for other in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                if grid.is_free(*other) and best[x, y] + 1 < best.get(other, math.inf):
                    best[other] = best[x, y] + 1
                    to_come = guess(grid.width - other[0], grid.height - other[1])
                    heappush(frontier, (best[other] + to_come, other))
        return None

    return moves


# Each of these misleads a guess that is only a little too large, or a search that never revises.
# The rows of a picture are separated by spaces.
_TRAPS = [
    "#..G .#.# S.##",
    "#.#G .#.# S.##",
    "#..G .##. .#.# S.##",
    "...G .### #... .##. .... .... S...",
    "##...G #.###. S....#",
    "##..G #.### .#.## S.###",
    "#.#.G .#.## .#.## S.###",
    "##.#G #.#.# .#.## S.###",
    "##...G #.##.# #.#.## S#.###",
    "#####G #####. ##...# #.#.## .#.### S.####",
    "######G ###.#.# ##.#.## #.#.### .#.#### S.#####",
    "#######G ####.#.# ###.#.## ##.#.### #.#.#### .#.##### S.######",
]


def _small_boards(random: Random) -> list[Grid]:
    small = [grid for grid in grids(random) if ends_are_free(grid) and sum(grid.goal) <= 5]
    traps = [Grid.from_text(picture.replace(" ", "\n")) for picture in _TRAPS]
    return [*small, Grid(2, 2, [(1, 0), (1, 1), (1, 2)]), *traps, *map(transposed, traps)]


def _big_boards(random: Random) -> list[Grid]:
    boards = mazes(random)[::2]
    boards += [scattered(random, 20, 16, share) for share in (0.2, 0.3, 0.4, 0.5) * 2]
    boards += [_two_roads(12), _two_roads(53), transposed(_two_roads(53))]
    return list(filter(ends_are_free, [*boards, *_large_grids(random)]))


def _two_roads(n: int) -> Grid:
    """One road loses 3 moves at its start. The other looks better, but loses 4 near its end."""
    early = [(1, 0), (2, 0), *((k + 3, k) for k in range(n - 2)), (n, n - 2), (n, n - 1)]
    late = [(k, k) for k in range(n - 5)] + [(n - 6, n - k) for k in range(2, 6)]
    late += [(n - 5, n - 1), *((n - k, n) for k in range(5))]
    return Grid(n, n, set(all_points(n, n)) - {*early, *late})


def longest_escape(grid: Grid, exits: list[tuple[int, int]]) -> int | None:
    distance, frontier = dict.fromkeys(exits, 0), deque(exits)
    while frontier:
        x, y = frontier.popleft()
        for other in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if other not in distance and grid.is_free(*other):
                distance[other] = distance[x, y] + 1
                frontier.append(other)
    free_points = (grid.width + 1) * (grid.height + 1) - len(grid.holes)
    return max(distance.values()) if len(distance) == free_points else None


def _are_exits(grid: Grid, exits: list[Point]) -> bool:
    return 0 < len(exits) == len(set(exits)) and all(grid.is_free(*point) for point in exits)


def _buildings(random: Random, plans: Sequence[Grid]) -> Iterator[Case]:
    for grid in plans:
        if free := _free(grid):
            yield grid, random.sample(free, random.randint(1, min(4, len(free))))


def _big_buildings(random: Random) -> Iterator[Case]:
    yield from _buildings(random, mazes(random))
    yield from ((grid, [(0, 0)]) for grid in _large_grids(random))
    yield Grid(39, 29), [(x, y) for x, y in all_points(39, 29) if x in (0, 39) or y == 0]
    yield Grid(59, 49), random.sample(all_points(59, 30), 600)


def fewest_to_mend(grid: Grid) -> int:
    best = {(0, 0): int((0, 0) in grid.holes)}
    frontier = [(best[0, 0], (0, 0))]
    while frontier:
        mended, (x, y) = heappop(frontier)
        for other in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= other[0] <= grid.width and 0 <= other[1] <= grid.height:
                cost = mended + (other in grid.holes)
                if cost < best.get(other, math.inf):
                    best[other] = cost
                    heappush(frontier, (cost, other))
    return best[grid.goal]


def _mend_with(steps: Sequence[Point]) -> Callable[[Grid], float]:
    return lambda grid: (
        _least_costs(grid, [(0, 0)], steps, hole=1, free=0)[grid.goal] + ((0, 0) in grid.holes)
    )


def _small_ruins(random: Random) -> list[Grid]:
    crowded = [scattered(random, *size, 0.7) for size in [(2, 2), (3, 2), (2, 3), (3, 3)] * 4]
    turning_back = [winding(4, 2), transposed(winding(4, 2))]
    small = [grid for grid in grids(random) if sum(grid.goal) <= 5]
    return [*small, *crowded, Grid(2, 1, all_points(2, 1)), *turning_back]


def _big_ruins(random: Random) -> list[Grid]:
    sizes = (5, 5), (8, 6), (7, 12), (14, 14)
    crowded = [scattered(random, *size, share) for size in sizes for share in (0.4, 0.5, 0.6, 0.8)]
    # It pays to walk the whole corridor to save one hole, and the last wall has no gap.
    sealed = Grid(30, 24, winding(30, 24).holes | {(29, 0), (29, 24)})
    solid = [Grid(*size, all_points(*size)) for size in ((20, 15), (2999, 0))]
    return [*mazes(random)[::3], *crowded, *solid, sealed, *_large_grids(random)]


def _place_among_estimates(column: int, row: int) -> str:
    heading = ["name", "cost", "guess", "estimate", "bold estimate"][column]
    return f"the {heading} of {' RQP'[row]}" if row else f"the point with the least {heading}"


def _sources_of_an_estimate(column: int, row: int) -> list[Point | str]:
    if row == 0:
        return [(column, 3), (column, 2), (column, 1)]
    return ["its steps across and up to (26, 8)"] if column == 2 else [(1, row), (2, row)]


EXERCISES = {
    "three_estimates": Table(
        given="""
            point  cost  guess  estimate  bold
            P         3      ?         ?     ?
            Q         6      ?         ?     ?
            R        11      ?         ?     ?
            first     P      -         ?     ?
        """,
        blanks={
            **{(2, 3): 24, (3, 3): 27, (4, 3): 75},
            **{(2, 2): 19, (3, 2): 25, (4, 2): 63},
            **{(2, 1): 16, (3, 1): 27, (4, 1): 59},
            **{(3, 0): "Q", (4, 0): "R"},
        },
        sources=_sources_of_an_estimate,
        rule="The estimate is cost + guess, and the bold one is cost + 3 × guess.",
        place=_place_among_estimates,
        mistakes={
            "Count the step up as well as the steps across.": {(2, 3): 23, (2, 2): 18},
            "Only the guess is multiplied by 3. The cost so far is known.": {(4, 3): 81},
        },
        hints=["The guess ignores the marsh. A heap hands over its least entry first."],
        explanation="""Dijkstra's algorithm opens P, which leads away from the inn. The cautious
            guess prefers Q, on the way round. The bold guess prefers R, in the marsh.""",
    ),
    "next_distance": Prediction(
        answer=22,
        mistakes={
            "Can a path have 21 steps? Colour the points like a chessboard, and walk on it.": 21,
            "That is its distance now. The new walls must make it greater.": 20,
        },
        hints=["G is 11 to the right of S, and 7 up. What must make up for a step left or down?"],
        explanation="""Each step left or down must be paid for by one more step right or up, so
            every path has 18 steps and an even number more. That rules out 21. A wall at
            (1, 1) makes the distance 22.""",
    ),
    "chessboard_distances": Proof(
        lines={
            "A": Line("Of the distances of $P$ and $Q$, one is even and one is odd.", needs="G"),
            "B": Line("A step changes $x + y$ by 1, so neighbours differ in colour.", needs="F"),
            "C": Line(
                "Every step of every path from S leads one ring farther out.",
                flaw="That is true only of shortest paths. A path may turn back towards S.",
            ),
            "D": Line(
                "The distances of $P$ and $Q$ are not equal, and are no more than 1 apart, so they "
                "differ by exactly 1.",
                needs="AE",
            ),
            "E": Line(
                "A shortest path to $P$ or $Q$, with one more step, is a path to the other. So "
                "their distances differ by at most 1."
            ),
            "F": Line("Colour a point white if $x + y$ is even, and black if it is odd."),
            "G": Line(
                "Colours alternate along a path, so a path from S has an even number of steps "
                "exactly when it ends on the colour of S.",
                needs="B",
            ),
            "H": Line(
                "The distance of any reachable point $(x, y)$ is $x + y$.",
                flaw="Walls can force a detour. G is at (11, 7), and its distance is 20.",
            ),
        },
        hints=["There are two things to rule out: a difference of 0, and one of 2 or more."],
        explanation="""One more step keeps the distances within 1, and the colours keep them apart.
            G has the colour of S, so no walls can put it at distance 21. A graph that can be
            coloured like this, with neighbours always different, is called *bipartite*.""",
    ),
    "directions": Coding(
        solution=directions,
        cases=_small_journeys,
        big_cases=_big_journeys,
        domain=lambda grid, start, goal: grid.is_free(*start) and grid.is_free(*goal),
        mistakes={
            "The letters are in reverse order. Do you follow signposts from the goal, and not turn "
            "the word round?": _rewritten(lambda word: word[::-1]),
            "U and D are exchanged. A step up adds 1 to y.": (
                _rewritten(lambda word: word.translate(str.maketrans("UD", "DU")))
            ),
            "Each path is a shortest one, but not always the first in alphabetical order. In "
            "which order do you look at the neighbours?": (
                Symptom(lambda *case: _directions_in_order("RULD", *case), _is_a_shortest_route)
            ),
            "With no path it gives the empty word, which is for a start that is the goal. It "
            "should give None.": lambda *case: directions(*case) or "",
        },
        hints=[
            "Use a queue, and remember the letter that led to each point.",
            "In which order should you look at a point's four neighbours?",
            "Search from the start, in the order D, L, R, U. When you first see a point, its word "
            "is the word of the point that you came from, and one more letter.",
        ],
        explanation="""Look at the neighbours in the order D, L, R, U. If one ring stands in the
            queue in the alphabetical order of its words, then so does the next, and each point is
            first seen by its earliest word. Keeping whole words is simple, but copies up to
            $O(N^2)$ letters. For a huge maze, keep signposts and read just one path back.""",
    ),
    "king_moves": Coding(
        solution=king_moves,
        bug=_king_guessing(lambda across, up: across + up),
        cases=_small_boards,
        big_cases=_big_boards,
        domain=ends_are_free,
        mistakes={
            "These are the answers that the straight-line distance gives as a guess. That still "
            "overestimates: a diagonal step is longer than 1, but is only one move.": (
                _king_guessing(math.hypot)
            ),
            "These are the answers without diagonal steps. The king must keep all eight.": (
                lambda grid: _least_costs(grid, [(0, 0)], FOUR_WAYS, math.inf, 1).get(grid.goal)
            ),
        },
        hints=[
            "How many moves does a king need from (0, 0) to (3, 3)? What does the guess say?",
            "One move can shorten the distance across and the distance up at the same time.",
            "So the guess must be the larger of those two distances, and not their sum. Change "
            "nothing else: a point must still be queued again when a shorter way to it is found.",
        ],
        explanation="""The Manhattan distance overestimates for a king, so it is not admissible.
            With no holes he needs the *larger* of the distances across and up, and holes can only
            add to that. A guess of 0 is right too, but usually opens more points.""",
    ),
    "longest_escape": Coding(
        solution=longest_escape,
        cases=lambda random: _buildings(random, grids(random)),
        big_cases=_big_buildings,
        budget=500_000,
        domain=_are_exits,
        mistakes={
            "These are the answers if points with no way out are ignored. If there is one, return "
            "None.": (
                lambda grid, exits: max(_least_costs(grid, exits, FOUR_WAYS, math.inf, 1).values())
            ),
            "These are the answers for the first exit alone. Any exit will do.": (
                lambda grid, exits: longest_escape(grid, exits[:1])
            ),
            "Each answer is 1 too many. Someone who is standing on an exit needs no steps.": (
                lambda *case: None if (steps := longest_escape(*case)) is None else steps + 1
            ),
        },
        hints=[
            "Search from the exits, and not towards them.",
            "The proof for the queue never needed ring 0 to be a single point.",
            "Begin with every exit in the queue, at distance 0. If the search reaches every free "
            "point, return the greatest distance.",
        ],
        explanation="""Begin with every exit in the queue, at distance 0. Ring $k$ is then the
            points whose nearest exit is $k$ steps away, and the lesson's proof goes through
            unchanged. This is *multi-source* breadth-first search. It takes $O(N)$ work, however
            many exits there are.""",
    ),
    "fewest_to_mend": Coding(
        solution=fewest_to_mend,
        cases=_small_ruins,
        big_cases=_big_ruins,
        domain=anything,
        mistakes={
            "The answer is 1 too few whenever the start is a hole. That must be mended too.": (
                lambda grid: fewest_to_mend(grid) - ((0, 0) in grid.holes)
            ),
            "The answer is 1 too few whenever the goal is a hole. That must be mended too.": (
                lambda grid: fewest_to_mend(grid) - (grid.goal in grid.holes)
            ),
            "These are the answers for right and up alone. Turning back may save a hole.": (
                _mend_with(FOUR_WAYS[:2])
            ),
            "These are the answers with diagonal steps. Only four steps are allowed.": (
                _mend_with(_KING)
            ),
        },
        hints=[
            "Let the path walk on holes, at a price. What should a free point cost?",
            "The theorem allows a cost of 0. But is the Manhattan guess still admissible?",
            "It is not, so use no guess. A step on to a hole costs 1, and any other step on the "
            "grid costs 0. Add 1 if the start is a hole.",
        ],
        explanation="""Let a hole cost 1 and a free point 0. The cost of a path without repeats is
            then the number of holes on it, and Dijkstra's algorithm finds the least. You can give
            those costs to `best_first`, with no guess. Here it is written out.""",
    ),
}
