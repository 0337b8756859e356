"""Count lattice paths and flood-fill grids.

x grows to the right, y grows up, and sizes count steps. To read the mathematics, open `plain`.

>>> count_paths(Grid(20, 20))
137846528820
>>> count_reachable(19)
102485
"""

from .binomials import binomial, readable
from .grid import Grid, read_maze
from .limits import TooBigError
from .paths import (
    all_paths,
    count_by_first_hole,
    count_by_table,
    count_paths,
    path_tables,
    paths_through,
    sample_paths,
)
from .regions import (
    Region,
    count_by_octant,
    count_by_plane,
    count_by_quadrant,
    count_reachable,
    digit_sum,
    first_wall,
    is_reachable,
    reachable_region,
)
from .searches import cheapest_path, distances, fill_steps, flood_fill, islands
from .walks import count_walks, walk_counts

__all__ = [
    "Grid",
    "Region",
    "TooBigError",
    "all_paths",
    "binomial",
    "cheapest_path",
    "count_by_first_hole",
    "count_by_octant",
    "count_by_plane",
    "count_by_quadrant",
    "count_by_table",
    "count_paths",
    "count_reachable",
    "count_walks",
    "digit_sum",
    "distances",
    "fill_steps",
    "first_wall",
    "flood_fill",
    "is_reachable",
    "islands",
    "path_tables",
    "paths_through",
    "reachable_region",
    "read_maze",
    "readable",
    "sample_paths",
    "walk_counts",
]
