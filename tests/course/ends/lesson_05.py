from brute_force import reached


def size(limit):
    return f"{len(reached(limit)):,}"


ENDS = {
    "draw_fold": lambda: ("60.0%, 3 of the 5", f"of the {size(14)} points"),
    "draw_folding": lambda: (
        f"{size(6)} points in {size(6)} piles, up to 1 deep",
        f"in {sum(0 <= y <= x for x, y in reached(6))} piles, up to 8 deep",
    ),
    "draw_orbits": lambda: (
        "0 points in orbits of 8",
        f"{sum(0 != abs(x) != abs(y) != 0 for x, y in reached(12)):,} points in orbits of 8",
    ),
}
