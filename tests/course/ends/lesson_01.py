from math import comb

ENDS = {
    "draw_route": lambda: ("RRRRUUU, with R in places [0, 1, 2, 3]", "35 of 35: UUURRRR"),
    "draw_counts": lambda: ("1 × 1 grid has 2 routes", f"8 × 6 grid has {comb(14, 6):,} routes"),
}
