"""The course's figures. Each `plot_` function draws on `ax=`, or on a new figure, and returns it.

>>> from lattice_lab import Grid
>>> plot_table(Grid(3, 2)).get_title()
'Paths to the goal: 10 from the start'
"""

from .curves import plot_curves
from .figures import panels
from .heatmaps import plot_counts, plot_table, plot_traffic
from .paths import plot_gallery, plot_paths
from .pictures import describe, show
from .point_sets import plot_regions
from .walks import plot_walks

__all__ = [
    "describe",
    "panels",
    "plot_counts",
    "plot_curves",
    "plot_gallery",
    "plot_paths",
    "plot_regions",
    "plot_table",
    "plot_traffic",
    "plot_walks",
    "show",
]
