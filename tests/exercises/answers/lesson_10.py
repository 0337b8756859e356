from collections import Counter
from fractions import Fraction
from itertools import combinations, product

from brute_force import walks

from lattice_lab import Grid, paths_through


def points(grid):
    return list(product(range(grid.width + 1), range(grid.height + 1)))


def tables(grid):
    """The paths into each point and out of it, as if that one point were free."""
    into, out = Counter(), Counter()
    for table, order, d in (into, points(grid), -1), (out, points(grid)[::-1], 1):
        for x, y in order:
            beside = [(x + d, y), (x, y + d)]
            table[x, y] = sum(table[p] for p in beside if p not in grid.holes) + (
                (x, y) == order[0]
            )
    return into, out


def traffic(grid):
    into, out = tables(grid)
    return {point: into[point] * out[point] for point in points(grid)}


def total(grid):
    return tables(grid)[0][grid.goal] if grid.is_free(*grid.goal) else 0


def chance_by_listing(grid, point):
    firsts = [word[0] for word, _ in walks(grid, 0, *point)]
    return Fraction(firsts.count("R"), len(firsts))


def chance_by_table(grid, point):
    out, right = tables(grid)[1], (point[0] + 1, point[1])
    return Fraction(out[right] if grid.is_free(*right) else 0, out[point])


def block_by_trying(grid):
    places = set(points(grid)) - {(0, 0), grid.goal}
    for n in range(3):
        if any(not walks(Grid(*grid.goal, [*grid.holes, *c]), 0) for c in combinations(places, n)):
            return n


def block_by_the_outermost_paths(grid):
    """Every path lies between the highest and the lowest, so a point on both is on them all."""
    if not total(grid):
        return 0
    out, outermost = tables(grid)[1], []
    for moves in [(1, 0), (0, 1)], [(0, 1), (1, 0)]:
        path = [(0, 0)]
        while path[-1] != grid.goal:
            onward = [(path[-1][0] + dx, path[-1][1] + dy) for dx, dy in moves]
            path.append(next(p for p in onward if grid.is_free(*p) and out[p]))
        outermost.append(set(path[1:-1]))
    return 1 if outermost[0] & outermost[1] else 2


def one_free_point_in_some_line(grid):
    if not total(grid):
        return 0
    free = [p for p in points(grid) if grid.is_free(*p)]
    for line in (lambda p: p[0]), (lambda p: p[1]), sum:
        counts = Counter(map(line, free))
        if any(counts[line(p)] == 1 for p in free[1:-1]):
            return 1
    return 2


def shares_as_floats(grid):
    through = paths_through(grid)
    if not through[0, 0]:
        return 0
    return 1 if sum(count / through[0, 0] > 1 - 1e-12 for count in through.flat) > 2 else 2


def seventh_by_listing():
    words = sorted(word for word, _ in walks(Grid(3, 2), 0))
    rows = ["number right step"]
    for turn, letter in enumerate(words[7]):
        alike = [word for word in words if word[:turn] == words[7][:turn]]
        right = sum(word[turn] == "R" for word in alike)
        rows.append(f"{alike.index(words[7])} {right} {letter}")
    return "\n".join(rows)


INDEPENDENT = {
    "path_seven": seventh_by_listing,
    "share_by_the_start": lambda: 100 * chance_by_listing(Grid(6, 4), (0, 0)),
    "paths_lost": lambda grid, point: sum(point in visited for _, visited in walks(grid, 0)),
    "best_repair": lambda grid: max(
        len(walks(Grid(*grid.goal, grid.holes - {hole}), 0)) for hole in [None, *grid.holes]
    ),
    "chance_of_right": chance_by_listing,
    "holes_to_block": block_by_trying,
}
AT_SCALE = {
    "paths_lost": lambda grid, point: traffic(grid)[point] if grid.is_free(*point) else 0,
    "best_repair": lambda grid: total(grid) + max(map(traffic(grid).get, grid.holes), default=0),
    "chance_of_right": chance_by_table,
    "holes_to_block": block_by_the_outermost_paths,
}
WRONG = {"holes_to_block": [one_free_point_in_some_line, shares_as_floats]}
RIGHT = {"holes_to_block": [block_by_the_outermost_paths]}
