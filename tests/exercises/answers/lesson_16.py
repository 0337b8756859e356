from collections import Counter
from fractions import Fraction
from itertools import product

from lattice_lab import Grid
from lattice_lab.exercises.lessons.lesson_16 import next_states


def beside(grid, point):
    x, y = point
    return [p for p in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] if grid.is_free(*p)]


def routes(grid):
    """Each route's chance for a careless walker, from a stack of unfinished walks."""
    found, waiting = [], [(((0, 0),), Fraction(1))] if grid.is_free(0, 0) else []
    while waiting:
        walk, chance = waiting.pop()
        if walk[-1] == grid.goal:
            found.append(chance)
            continue
        steps = [point for point in beside(grid, walk[-1]) if point not in walk]
        waiting += [((*walk, point), chance / len(steps)) for point in steps]
    return found


def every_route(grid):
    return len(routes(grid))


def every_loop(width, height):
    """Walk each loop from its least point, which finds it once in each direction."""
    grid = Grid(width, height)

    def closings(walk):
        steps = beside(grid, walk[-1])
        onward = [closings([*walk, p]) for p in steps if p > walk[0] and p not in walk]
        return (len(walk) > 2 and walk[0] in steps) + sum(onward)

    return sum(closings([point]) for point in product(range(width + 1), range(height + 1))) // 2


def loops_by_lines(grid, closed_by=None):
    """Take or leave one line at a time. A state is the set of the strands' pairs of ends, and the
    set of the points inside strands that have lines still to come."""
    points = [p for p in product(range(grid.width + 1), range(grid.height + 1)) if grid.is_free(*p)]
    table = Counter({(frozenset([frozenset(closed_by)] if closed_by else []), frozenset()): 1})
    loops = 0
    for point in points:
        for other in [p for p in beside(grid, point) if p > point]:
            for (strands, inside), count in list(table.items()):
                line = frozenset([point, other])
                if line in strands:
                    loops += count * (len(strands) == 1)
                elif not line & inside:
                    touched, ends = {each for each in strands if each & line}, line
                    for each in touched:
                        ends ^= each
                    table[strands - touched | {ends}, inside | line - ends] += count
        before, table = table, Counter()
        for (strands, inside), count in before.items():
            if not any(point in each for each in strands):
                table[strands, inside - {point}] += count
    return loops


def routes_by_lines(grid):
    """A route is a loop through an imaginary strand from the goal to the start."""
    if not (grid.is_free(0, 0) and grid.is_free(*grid.goal)) or grid.goal == (0, 0):
        return int(grid.goal == (0, 0) and not grid.holes)
    return loops_by_lines(grid, closed_by=[(0, 0), grid.goal])


def backtracking(grid):
    free = {p for p in product(range(grid.width + 1), range(grid.height + 1)) if grid.is_free(*p)}
    goal = grid.goal

    def onward(x, y):
        if (x, y) not in free or (x, y) == goal:
            return int((x, y) in free)
        free.remove((x, y))
        total = onward(x + 1, y) + onward(x, y + 1) + onward(x - 1, y) + onward(x, y - 1)
        free.add((x, y))
        return total

    return onward(0, 0)


def remembers_by_point(grid):
    known = {grid.goal: 1}

    def onward(point, visited):
        if point not in known:
            steps = [p for p in beside(grid, point) if p not in visited]
            known[point] = sum(onward(p, visited | {p}) for p in steps)
        return known[point]

    return onward((0, 0), {(0, 0)})


def chance_of_a_careful_walker(grid):
    return Fraction(bool(routes(grid)))


def border_table():
    """By the rule whose counts are tested against every_route."""
    moves = {
        "up": (".S.aa", next_states(".S.aa", 1)[1]),
        "meet": (".Saa.", *next_states(".Saa.", 1)),
        "shift": ("S.aa.", "S.aa.".rstrip(".").rjust(5, ".")),
    }
    return "\n".join(" ".join([name, *old, "→", *new]) for name, (old, new) in moves.items())


INDEPENDENT = {
    "three_moves_of_the_border": border_table,
    "ladder_routes": lambda: every_route(Grid(5, 1)),
    "count_by_backtracking": every_route,
    "chance_of_arriving": lambda grid: sum(routes(grid)),
    "count_past_holes": every_route,
    "count_loops": every_loop,
}
AT_SCALE = {
    "count_past_holes": routes_by_lines,
    "count_loops": lambda width, height: loops_by_lines(Grid(width, height)),
}
WRONG = {
    "count_by_backtracking": [remembers_by_point],
    "chance_of_arriving": [chance_of_a_careful_walker],
}
RIGHT = {"count_past_holes": [routes_by_lines]}
SLOW = {"count_past_holes": [backtracking]}
