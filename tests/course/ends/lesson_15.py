from math import comb

from lattice_lab import Grid, count_paths, readable


def strip(width):
    holes = [(x, y) for first, y in [(1, 1), (2, 3)] for x in range(first, width + 1, 4)]
    return Grid(width, 4, holes)


def by_downs(width):
    no_down, at_most_one = (count_paths(strip(width), downs=downs) for downs in (0, 1))
    return f"To x = {width}: {no_down} with no down, {at_most_one - no_down} with one"


ENDS = {
    "draw_column": lambda: (f" = {count_paths(strip(7))} | ", "no_down[7, 4] = 1 | "),
    "draw_squaring": lambda: (
        f"4 columns: {count_paths(strip(3))} paths",
        f"4,096 columns: {count_paths(strip(4095)):,} paths",
    ),
    "draw_piece": lambda: (readable(comb(10**18 + 3, 4)), "columns: 0 | "),
    "draw_blocks": lambda: (by_downs(0), by_downs(3)),
}
