import math
from itertools import combinations, pairwise

from brute_force import walks

from lattice_lab import Grid, count_paths


def touching(grid, most):
    return sum(len(points & grid.holes) <= most for _, points in walks(Grid(*grid.goal), 0))


def touching_by_columns(grid, most):
    """Carry the counts of one column across the empty ones to the next column with a hole."""
    if grid.height > grid.width:
        grid = Grid(grid.height, grid.width, [(y, x) for x, y in grid.holes])
    heights, last = range(grid.height + 1), -1
    layers = [[int(y == used == 0) for y in heights] for used in range(most + 1)]
    for x in sorted({x for x, _ in grid.holes} | {grid.width}):
        if gap := x - last - 1:
            rises = [math.comb(rise + gap - 1, rise) for rise in heights]
            layers = [
                [sum(layer[low] * rises[y - low] for low in range(y + 1)) for y in heights]
                for layer in layers
            ]
        below, last = [0] * (most + 1), x
        for y in heights:
            here = [count + layer[y] for count, layer in zip(below, layers)]
            below = [0, *here[:-1]] if (x, y) in grid.holes else here
            for layer, count in zip(layers, below):
                layer[y] = count
    return sum(layer[-1] for layer in layers)


def only_up_to_three_holes_at_once(grid):
    def via(stops):
        legs = [(c - a, d - b) for (a, b), (c, d) in pairwise([(0, 0), *stops, grid.goal])]
        return math.prod(math.comb(dx + dy, dx) if dy >= 0 else 0 for dx, dy in legs)

    holes = sorted(grid.holes)
    return sum((-1) ** n * via(stops) for n in range(4) for stops in combinations(holes, n))


def mending_each_hole_with_the_package(grid):
    clean = count_paths(grid)
    mended = [count_paths(Grid(*grid.goal, grid.holes - {hole})) for hole in grid.holes]
    return clean + sum(count - clean for count in mended)


def groups_by_listing():
    a, b = (1, 1), (3, 2)
    visits = [visited for _, visited in walks(Grid(4, 3), 0)]
    rows = ["hole in on group"]
    for name, hole, earlier in ("A", a, []), ("B", b, [a]):
        group = sum(hole in visited and visited.isdisjoint(earlier) for visited in visits)
        ways_in, ways_on = walks(Grid(*hole, earlier), 0), walks(Grid(4, 3), 0, *hole)
        rows.append(f"{name} {len(ways_in)} {len(ways_on)} {group}")
    return "\n".join(rows)


INDEPENDENT = {
    "groups_by_hand": groups_by_listing,
    "avoid_one": lambda w, h, hole: len(walks(Grid(w, h, [hole]), 0)),
    "avoid_two": lambda w, h, *holes: len(walks(Grid(w, h, holes), 0)),
    "count_sparse": lambda grid: len(walks(grid, 0)),
    "three_times_the_holes": lambda: round(math.comb(3000, 2) / math.comb(1000, 2)),
    "count_with_a_plank": lambda grid: touching(grid, 1),
}
AT_SCALE = {
    "avoid_one": lambda w, h, hole: touching_by_columns(Grid(w, h, [hole]), 0),
    "avoid_two": lambda w, h, *holes: touching_by_columns(Grid(w, h, holes), 0),
    "count_sparse": lambda grid: touching_by_columns(grid, 0),
    "count_with_a_plank": lambda grid: touching_by_columns(grid, 1),
}
WRONG = {"count_sparse": [only_up_to_three_holes_at_once]}
RIGHT = {"count_with_a_plank": [mending_each_hole_with_the_package]}
SLOW = {"avoid_one": [INDEPENDENT["avoid_one"]]}
