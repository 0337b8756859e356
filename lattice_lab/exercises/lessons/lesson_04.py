"""Exercises for 04_flood_fill."""

import math
from collections.abc import Iterator
from random import Random

from ... import count_paths, digit_sum, fill_steps, first_wall, flood_fill
from ...grid import AnyPoint, Grid, Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    Symptom,
    all_points,
    any_point,
    anything,
    corridors,
    grids,
    long_numbers,
    maze,
    mazes,
    none_negative,
    scattered,
    start_mended,
    transposed,
    winding,
)


def digit_sum_in_base(n: int, base: int) -> int:
    n, total = abs(n), 0
    while n > 0:
        total += n % base
        n //= base
    return total


def add_digits(n: int) -> int:
    n, total = abs(n), 0
    while n > 0:
        total += n % 10
        n //= 10
    return total


def _with_a_logarithm(n: int) -> int:
    length = int(math.log(abs(n), 10)) + 1 if n else 1
    return sum(abs(n) // 10**place % 10 for place in range(length))


def count_in_room(limit: int, width: int, height: int) -> int:
    def allowed(x: int, y: int) -> bool:
        return 0 <= x <= width and 0 <= y <= height and digit_sum(x) + digit_sum(y) <= limit

    return len(flood_fill((0, 0), allowed))


def _with_islands(limit: int, width: int, height: int) -> int:
    return sum(digit_sum(x) + digit_sum(y) <= limit for x, y in all_points(width, height))


def count_with_eight(grid: Grid) -> int:
    seen = {(0, 0)} if grid.is_free(0, 0) else set()
    frontier = list(seen)
    while frontier:
        x, y = frontier.pop()
        for point in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
            if point not in seen and grid.is_free(*point):
                seen.add(point)
                frontier.append(point)
    return len(seen)


def queue_order(grid: Grid) -> list[tuple[int, int]]:
    seen = {(0, 0)} if grid.is_free(0, 0) else set()
    frontier, explored = list(seen), []
    while frontier:
        x, y = frontier.pop(0)
        explored.append((x, y))
        for point in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if point not in seen and grid.is_free(*point):
                seen.add(point)
                frontier.append(point)
    return explored


def _stack_order(grid: Grid) -> list[AnyPoint]:
    return [step.point for step in fill_steps((0, 0), grid.is_free, order="stack")]


def _is_the_region_in_any_order(points: list[Point], grid: Grid) -> bool:
    return sorted(points) == sorted(queue_order(grid))


def _is_right_but_for_repeats(points: list[Point], grid: Grid) -> bool:
    return list(dict.fromkeys(points)) == queue_order(grid)


def shortest_route(grid: Grid) -> int:
    distance = {(0, 0): 0} if grid.is_free(0, 0) else {}
    queue = list(distance)
    while queue:
        x, y = queue.pop(0)
        for point in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if point not in distance and grid.is_free(*point):
                distance[point] = distance[x, y] + 1
                queue.append(point)
    return distance.get(grid.goal, -1)


def _with_a_stack(grid: Grid) -> int:
    distance = {(0, 0): 0} if grid.is_free(0, 0) else {}
    stack = list(distance)
    while stack:
        x, y = stack.pop()
        for point in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if point not in distance and grid.is_free(*point):
                distance[point] = distance[x, y] + 1
                stack.append(point)
    return distance.get(grid.goal, -1)


_NEEDING_A_STEP_BACK = [  # straight down, straight left, and down to the left
    Grid(2, 2, [(1, 0), (1, 1)]),
    Grid(2, 2, [(0, 1), (1, 1)]),
    Grid(3, 3, [(0, 1), (0, 3), (1, 1), (1, 2), (2, 0), (2, 3), (3, 0), (3, 1)]),
]
_NUMBERS = [*range(13), *range(-1, -13, -1), 99, 100, 299, -299, 999, 1000, 1001, 10**6]


def _numbers_and_bases(random: Random) -> Iterator[Case]:
    yield from ((n, base) for n in _NUMBERS for base in (10, 2, 7, 16))
    for base in 10, 2, 3, 5, 8, 11, 16, 36, 37, 60, 1000:
        yield from ((random.choice([n, -n]), base) for n in long_numbers(random, 70, base))


def _small_rooms(random: Random) -> Iterator[Case]:
    for size in (0, 0), (1, 0), (1, 2), (4, 3), (10, 0), (0, 11), (12, 10), (21, 13), (9, 32):
        yield from ((limit, *size) for limit in (0, 1, 2, 5, 8, 9, 10, 12))
    yield from ((random.randint(3, 16), *any_point(random, 25, 25)) for _ in range(20))


def _crowded(random: Random) -> list[Grid]:
    """Grids so full of holes that even a king is often shut in."""
    return [scattered(random, side, side - 1, 0.55) for side in range(3, 11) for _ in range(8)]


def _long_routes(random: Random) -> Iterator[Grid]:
    yield from (grid for grid in mazes(random) if sum(grid.goal) > 10)
    yield from (scattered(random, 20, 16, 0.25) for _ in range(10))
    yield from (Grid(30, 30), maze(random, 40, 30, 25), transposed(winding(20, 30)))
    yield from (*corridors(2500), winding(70, 68), Grid(4999, 0))


def _place_on_the_axis(column: int, row: int) -> str:
    question = ["the entry for reachable", "the entry for allowed", "the total", "the heading"][row]
    return f"{question} at x = {column + 6}"


def _sources_on_the_axis(column: int, row: int) -> list[Point | str]:
    if row == 2:
        return [f"the digits of {column + 6}"]
    return [(column, 2)] if row == 1 else [(column, 1), (column - 1, 0)]


def _frontier_in_row(row: int) -> str:
    return f"the {'stack' if row > 2 else 'queue'} after turn {3 - row % 3}"


EXERCISES = {
    "paths_past_one_hole": Prediction(
        answer=count_paths(Grid(3, 3, [(1, 2)])),
        mistakes={
            "That is the count with no hole. In the table, a hole holds 0.": 20,
            "One hole can spoil many paths. Put 0 on it, and fill in the table.": 19,
            "That is the number of paths that the hole spoils. How many are left?": 9,
        },
        hints=[
            "Put 1 on G and 0 on the hole. Any other entry is the one above plus the one right."
        ],
        explanation="From the top, the rows are (1, 1, 1, 1), (1, 0, 2, 1), (4, 3, 3, 1) and "
        "(11, 7, 4, 1).",
    ),
    "along_the_axis": Table(
        given="""
            x            7   8   9  10  11
            total        7   ?   ?   ?   ?
            allowed    yes   ?   ?   ?   ?
            reachable  yes   ?   ?   ?   ?
        """,
        blanks={
            (column, 2 - down): entry
            for column, entries in enumerate(["8 yes yes", "9 no no", "1 yes no", "2 yes no"], 2)
            for down, entry in enumerate(entries.split())
        },
        sources=_sources_on_the_axis,
        rule="A total of 8 or less is allowed, and the monkey moves one step at a time.",
        place=_place_on_the_axis,
        mistakes={
            "Add up the number's digits, one by one.": {(4, 2): 10, (5, 2): 11},
            "A total that equals the limit is allowed.": {(2, 1): "no"},
            "It is allowed, but could the monkey get past x = 9?": {(4, 0): "yes", (5, 0): "yes"},
        },
        hints=["To reach a point, the monkey must stand on every point before it."],
        explanation="The points 10 and 11 are allowed, but they lie beyond 9, which is not.",
    ),
    "three_turns": Table(
        given="""
            stack  1:  B  E
            stack  2:  ?  ?  ?
            stack  3:  ?  ?  ?
            queue  1:  B  E
            queue  2:  ?  ?
            queue  3:  ?  ?
        """,
        blanks={
            (column, row): letter
            for row, letters in {4: "BFI", 3: "BFJ", 1: "EF", 0: "FI"}.items()
            for column, letter in enumerate(letters, 2)
        },
        sources=lambda column, row: [_frontier_in_row(row + 1)],
        rule="Take one point out, and add its unseen neighbours at the end.",
        place=lambda column, row: f"letter {column - 1} of {_frontier_in_row(row)}",
        mistakes={
            "A stack gives up its newest point, which is the last in the list.": {(2, 4): "E"},
            "A queue gives up its oldest point, which is the first in the list.": {(2, 1): "B"},
            "Look at the neighbour on the right before the one above.": {(3, 4): "I"},
            "That point has been seen already, so it does not join again.": {(3, 0): "F"},
        },
        hints=["On turn 2 the stack gives up E, and the queue gives up B."],
        explanation="""The stack gives up A, E and I, and leaves B waiting. The queue gives up A, B
            and E, so it deals with both of A's neighbours before it goes farther.""",
    ),
    "one_turn_each": Proof(
        lines={
            "A": Line(
                "The fill is balanced after any number of turns. It stops with an empty "
                "frontier, and so with turns = seen points.",
                needs="EG",
            ),
            "B": Line(
                "Each turn makes the frontier shorter by 1, since it takes a point out.",
                flaw="A turn can add points too. In the room, turn 1 takes out one and adds two.",
            ),
            "C": Line(
                "Write $k$ for the number of new points that a turn finds. That turn adds $k$ to "
                "the seen points, 1 to the turns, and $k - 1$ to the frontier's length."
            ),
            "D": Line(
                "By the theorem, the points seen in the end are the reachable points, so the "
                "turns are as many as those.",
                needs="A",
            ),
            "E": Line(
                "Before the loop the fill is balanced: there have been no turns, and the frontier "
                "lists the seen points.",
                needs="F",
            ),
            "F": Line("Call the fill *balanced* when seen points = turns + the frontier's length."),
            "G": Line(
                "A turn adds $k$ to each side of the balance, so a balanced fill stays balanced.",
                needs="CF",
            ),
        },
        hints=["An invariant must be true before the loop, and each turn must keep it true."],
        explanation="""The balance is the invariant. It holds before the loop, each turn keeps it,
            and with an empty frontier it says just what we wanted.""",
    ),
    "queue_order": Coding(
        solution=queue_order,
        cases=lambda random: [*grids(random)[::3], *_NEEDING_A_STEP_BACK, *mazes(random)[::6]],
        big_cases=[winding(20, 10), Grid(15, 20), Grid(1199, 0)],
        domain=anything,
        mistakes={
            "This is the order of a stack. Take the oldest point, with pop(0).": _stack_order,
            "These are the right points, in another order. Do you take the oldest point, and look "
            "right, up, left and down?": Symptom(
                lambda grid: sorted(queue_order(grid)), _is_the_region_in_any_order
            ),
            "A point is explored twice. Do you mark it as seen as soon as it joins the frontier?": (
                Symptom(lambda grid: 2 * queue_order(grid), _is_right_but_for_repeats)
            ),
            "These are the lists if the start is always free. If it is a hole, nothing is "
            "explored.": lambda grid: queue_order(start_mended(grid)),
        },
        hints=[
            "Do what you did by hand. Keep the seen points, the frontier, and a list to return.",
            "Mark a point as seen when it joins the frontier, or it may join twice.",
        ],
        explanation="""It is the loop of `fill`, but it takes the oldest point, and notes each point
            as it is taken.""",
    ),
    "digit_sum_in_base": Coding(
        solution=digit_sum_in_base,
        cases=_numbers_and_bases,
        big_cases=lambda random: [
            (n, base) for base in (1000, 10, 7, 2) for n in long_numbers(random, 599)[-4:]
        ],
        domain=lambda n, base: base >= 2,
        mistakes={
            "Every negative number gives 0. Is the absolute value taken before the loop?": (
                lambda n, base: digit_sum_in_base(max(n, 0), base)
            ),
            "These are the digit sums in base 10. Is the base used?": lambda n, base: digit_sum(n),
        },
        hints=[
            "`n % base` is the last digit, and `n // base` is the number without it.",
            "Take `abs(n)` first, as `-1 // 10` is `-1`. Then, while `n > 0`, add `n % base` to a "
            "total and set `n = n // base`.",
        ],
        explanation="Take the absolute value, then peel off the last digit until none is left.",
    ),
    "add_digits": Coding(
        solution=add_digits,
        bug=_with_a_logarithm,
        cases=lambda random: [
            *_NUMBERS,
            *(sign * n for n in long_numbers(random, 599) for sign in (1, -1)),
            10**512,  # the first power of ten for which even log10 falls short
        ],
        domain=anything,
        mistakes={
            "Every negative number gives 0. Has the absolute value been lost?": (
                lambda n: add_digits(max(n, 0))
            ),
        },
        hints=[
            "Print `math.log(1000, 10)`.",
            "You do not need to know how many digits there are. Take `abs(n)`, and while it is "
            "over 0, add `n % 10` to a total and set `n = n // 10`.",
        ],
        explanation="""The bug was counting digits with a logarithm. `math.log(1000, 10)` is a float
            just under 3, so the leading 1 is never read. The program gets the right region at
            limit 19, which stays inside 299, and a wrong one at 27. Keep floats out of questions
            about whole numbers.""",
    ),
    "count_in_room": Coding(
        solution=count_in_room,
        cases=_small_rooms,
        big_cases=[
            (17, 120, 3),
            (18, 2, 210),
            (19, 320, 1),
            (20, 0, 420),
            (28, 1200, 0),
            (13, 70, 55),
            (40, 45, 40),
            (18, 105, 30),
            (27, 1200, 9),
            (28, 2, 1200),
        ],
        domain=none_negative,
        mistakes={
            "These are the counts of all the allowed points, but some of those are islands, and "
            "cannot be reached.": _with_islands,
            "These are the counts for a room one step smaller each way. x = width and y = height "
            "are inside it: do you use < for <=?": (
                lambda limit, w, h: count_in_room(limit, w - 1, h - 1)
            ),
            "These are the counts for a limit that is 1 lower. A total equal to the limit is "
            "allowed: do you use < for <=?": lambda limit, w, h: count_in_room(limit - 1, w, h),
        },
        hints=[
            "You need no new search, only a new rule to give to `fill`.",
            "Write `allowed(x, y)` inside your function, with the walls and the digit sums in it.",
        ],
        explanation="The walls are just more points that are not allowed.",
    ),
    "reach_at_nine": Prediction(
        answer=first_wall(9) - 1,
        mistakes={
            "Once the monkey stands on 9, what is the digit sum of the next point?": 9,
            "19 has the digit sum 10, so that is the first point that is not allowed.": 19,
            "That point is allowed, but it is an island. Is every point before it allowed?": 90,
        },
        hints=["Write down the digit sums of 8, 9, 10, 11, … until one is over 9."],
        explanation="After 9 the digit sum drops to 1 at 10, and does not pass 9 until 19.",
    ),
    "count_with_eight": Coding(
        solution=count_with_eight,
        cases=lambda random: [
            *grids(random),
            *_NEEDING_A_STEP_BACK,
            *_crowded(random),
            *mazes(random)[::3],
        ],
        big_cases=lambda random: [
            Grid(0, 300),
            winding(40, 20),
            *corridors(2500),
            Grid(4999, 0),
            Grid.random(60, 50, 900, seed=1),
        ],
        domain=anything,
        mistakes={
            "These are the counts for four neighbours. A king may also step diagonally, even "
            "between two holes. Does the search use all eight steps?": (
                lambda grid: len(flood_fill((0, 0), grid.is_free))
            ),
            "These are the counts of all the free points, but some of those are islands, and "
            "cannot be reached.": (
                lambda grid: (grid.width + 1) * (grid.height + 1) - len(grid.holes)
            ),
            "These are the counts if the start is always free. If it is a hole, nothing can be "
            "reached.": lambda grid: count_with_eight(start_mended(grid)),
        },
        hints=[
            "The search is still `fill`. Only the list of neighbours changes, and the rule is "
            "`grid.is_free`.",
            "Let `dx` and `dy` each run over -1, 0 and 1, and list the points `(x + dx, y + dy)`. "
            "Return the size of the region that is filled from `(0, 0)`. "
            "(Our lines write `fill` out.)",
        ],
        explanation="""This is `fill` written out, with the king's moves as the neighbours. The
            graph has more links, but the search and its proof are the same.""",
    ),
    "shortest_route": Coding(
        solution=shortest_route,
        cases=lambda random: [
            *grids(random),
            *(grid for grid in mazes(random) if sum(grid.goal) <= 10),
        ],
        big_cases=_long_routes,
        domain=anything,
        mistakes={
            "Each length is 1 too many. Do you count points for steps? A path through n points "
            "has n - 1 steps.": lambda grid: shortest_route(grid) + (shortest_route(grid) >= 0),
            "These are the lengths of the paths that a stack finds, which are not always the "
            "shortest. Which point do you take from the frontier, the newest or the oldest?": (
                _with_a_stack
            ),
            "These are the answers for right and up alone. A way round the holes may need left or "
            "down.": lambda grid: sum(grid.goal) if count_paths(grid) else -1,
            "These are the answers if the start is always free. If it is a hole, there is no "
            "path.": lambda grid: shortest_route(start_mended(grid)),
        },
        hints=[
            "Which kind of frontier explores near points before far ones?",
            "Use a queue, and replace the set `seen` with a dict from each point to its distance.",
        ],
        explanation="""A queue explores all the points at distance $d$ before any at distance $d+1$,
            so each point is first seen along a shortest path. A stack finds some path, but often
            not the shortest.""",
    ),
}
