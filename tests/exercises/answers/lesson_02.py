import math
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
from brute_force import walks

from lattice_lab import Grid


def arrivals(grid, start, steps=((1, 0), (0, 1))):
    """Send walkers out a step at a time, and count those that come to each point."""
    total, walkers = Counter(), Counter({start: 1} if grid.is_free(*start) else {})
    while walkers:
        total.update(walkers)
        moved = Counter()
        for ((x, y), count), (dx, dy) in product(walkers.items(), steps):
            if grid.is_free(x + dx, y + dy):
                moved[x + dx, y + dy] += count
        walkers = moved
    return total


def free_points(grid):
    return {p for p in product(range(grid.width + 1), range(grid.height + 1)) if grid.is_free(*p)}


def with_diagonals(grid, x=0, y=0):
    if not grid.is_free(x, y):
        return 0
    onward = [(x + 1, y), (x, y + 1), (x + 1, y + 1)]
    return ((x, y) == grid.goal) + sum(with_diagonals(grid, *point) for point in onward)


def remembering(grid, point):
    @cache
    def to(x, y):
        return grid.is_free(x, y) and ((x, y) == (0, 0) or to(x - 1, y) + to(x, y - 1))

    return to(*point)


def table_of_int64(grid):
    table = np.zeros((grid.width + 2, grid.height + 2), dtype=np.int64)
    for x, y in sorted(free_points(grid), reverse=True):
        table[x, y] = table[x + 1, y] + table[x, y + 1] + ((x, y) == grid.goal)
    return {point for point in free_points(grid) if table[point] == 0}


def typed(grid, count):
    rows = [[(x, y) for x in range(grid.width + 1)] for y in range(grid.height, -1, -1)]
    return "\n".join(" ".join("#" if p in grid.holes else str(count(p)) for p in r) for r in rows)


MIDDLE, EDGE = Grid(3, 2, [(1, 1)]), Grid(3, 2, [(2, 0)])

INDEPENDENT = {
    "begin_with_r": lambda: sum(word[0] == "R" for word, _ in walks(Grid(4, 3), 0)),
    "table_with_a_hole": lambda: typed(MIDDLE, lambda point: len(walks(MIDDLE, 0, *point))),
    "table_forwards": lambda: typed(EDGE, lambda point: arrivals(EDGE, (0, 0))[point]),
    "paths_to": lambda grid, point: arrivals(grid, (0, 0))[point],
    "routes_by_table": lambda w, h: math.comb(w + h, h),
    "hole_by_the_start": lambda: len(walks(Grid(5, 3, [(1, 0)]), 0)),
    "dead_ends": lambda grid: {p for p in free_points(grid) if not walks(grid, 0, *p)},
    "count_with_diagonals": with_diagonals,
}
AT_SCALE = {
    "dead_ends": lambda g: free_points(g) - set(arrivals(g, g.goal, [(-1, 0), (0, -1)])),
    "count_with_diagonals": lambda g: arrivals(g, (0, 0), [(1, 0), (0, 1), (1, 1)])[g.goal],
}
WRONG = {"dead_ends": [table_of_int64]}
RIGHT = {"paths_to": [remembering]}
SLOW = {"count_with_diagonals": [with_diagonals]}
