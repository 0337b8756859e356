from collections import Counter
from itertools import accumulate

from brute_force import walks

from lattice_lab import Grid, count_paths

MOVES = {"R": 1, "U": 1j, "D": -1j}


def is_path(grid, word, downs):
    points = [(int(z.real), int(z.imag)) for z in accumulate(map(MOVES.get, word), initial=0j)]
    on_the_grid = all(0 <= x <= grid.width and 0 <= y <= grid.height for x, y in points)
    ends_well = points[-1] == grid.goal and Counter(word)["D"] <= downs
    return on_the_grid and ends_well and grid.holes.isdisjoint(points)


def any_downs_once_one_is_allowed(grid, word, downs):
    return is_path(grid, word, len(word) if downs else 0)


def walkers(grid, banned=()):
    """Send walkers out a step at a time. Each knows its last letter, and if it has been down."""
    total, now = 0, Counter({(0, 0, "", 0): 1})
    while now:
        moved = Counter()
        for (x, y, last, downs), count in now.items():
            if grid.is_free(x, y) and downs <= 1:
                total += count if (x, y) == grid.goal else 0
                for letter, dx, dy in ("R", 1, 0), ("U", 0, 1), ("D", 0, -1):
                    if last + letter not in banned:
                        moved[x + dx, y + dy, letter, downs + (letter == "D")] += count
        now = moved
    return total


def the_package(grid):
    return count_paths(grid, downs=1)


def keeps_the_contests_modulus(grid):
    return count_paths(grid, downs=1, mod=100000)


def small_matrix(downs):
    grid = Grid(2, 2, [(1, 2)])
    points = [(x, y) for y in (2, 1, 0) for x in (0, 1, 2)]
    return " ".join("#" if p in grid.holes else str(len(walks(grid, downs, *p))) for p in points)


def verdicts():
    paths = dict(walks(Grid(2, 1), 1))
    words = "URDRU", "UUDRR", "RRUDU", "UDUDURR", "URRD"
    return "\n".join(f"{word} {'fair' if word in paths else 'foul'}" for word in words)


INDEPENDENT = {
    "no_down_by_hand": lambda: small_matrix(0),
    "fair_or_foul": verdicts,
    "down_by_hand": lambda: small_matrix(1),
    "is_path": is_path,
    "count_one_down": lambda grid: len(walks(grid, 1)),
    "single_column": lambda: len(walks(Grid(0, 3), 1)),
    "count_without_revisits": lambda grid: sum(len(p) > len(w) for w, p in walks(grid, 1)),
}
AT_SCALE = {
    "count_one_down": walkers,
    "count_without_revisits": lambda grid: walkers(grid, banned=("UD", "DU")),
}
WRONG = {"is_path": [any_downs_once_one_is_allowed], "count_one_down": [keeps_the_contests_modulus]}
RIGHT = {"count_one_down": [the_package]}
