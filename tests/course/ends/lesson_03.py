from math import comb

from brute_force import walks

from lattice_lab import Grid


def one_column(downs):
    return len(walks(Grid(0, 3), downs))


def one_column_exactly(downs):
    return one_column(downs) - one_column(downs - 1)


ENDS = {
    "draw_terms": lambda: (
        "down[0, 0] = 22 + 16 + 0 = 38 | For D: no_down[0, -1] = 0",
        "down[5, 3] = 0 + 0 + 1 + 1 = 2 | For D: no_down[5, 2] = 1",
    ),
    "draw_matrices": lambda: (
        f"down: {len(walks(Grid(5, 3), 1))} from the start | no_down: {comb(8, 3)} from",
        "down: 0 from the start | no_down: 0 from",
    ),
    "draw_downs": lambda: (
        "Paths: 1.",
        f"Paths: {sum(one_column_exactly(d) * comb(8 + 2 * d, 5) for d in range(7)):,}.",
    ),
}
