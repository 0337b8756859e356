"""Sets of points in the plane, each in a flat colour."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, NoNorm

from .. import Region
from ..fast.arrays import Array
from ..grid import Point
from ..limits import MAX_WINDOW_POINTS, check_limit
from ..limits.arguments import plural
from . import checks
from .figures import axes_or_new, make_square
from .legends import add_legends, legend_for, set_title
from .markers import draw_badges
from .plane import Window, block_size, draw_cells, set_plane, shrink, window_round

Points = Region | Iterable[Point]
Layer = Region | Array  # an array has a row (x, y) for each point

_GREYS = ["#c2c2c2", "#969696", "#e0e0e0", "#6e6e6e"]


def plot_regions(
    regions: Points | Mapping[str, Points],
    *,
    behind: Mapping[str, Points] | None = None,
    start: Point | None = None,
    window: tuple[Point, Point] | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a Region or a set of points, or a dict of named ones, later ones on top.

    What is `behind` is drawn first, in grey unless its name is in `style.MEANINGS`. `window` gives
    the bottom left and top right points to show; by default it holds everything.

    >>> from lattice_lab import reachable_region
    >>> plot_regions(reachable_region(3)).get_title()
    '25 points'
    """
    back = checks.named("behind", behind or {}, _layer)
    front = checks.named("regions", regions, _layer)
    layers = [layer for _, layer in back + front]
    starts = checks.points("start", [] if start is None else [start])
    if window is None:
        shown = window_round("regions", [starts, *map(_extremes, layers)], margin=1)
    else:
        shown = window_round("window", [checks.points("window", window)])
    codes = _codes(layers, shown)
    legend = legend_for(back, _GREYS) + legend_for(front)
    block = block_size(shown, int(np.count_nonzero(codes)))
    ax = axes_or_new(ax)
    if shown.shape[1] >= 0.8 * shown.shape[0]:
        make_square(ax)
    colour_map = ListedColormap(["white", *(ink for _, ink in legend)]).with_extremes(bad="white")
    notes = draw_cells(ax, shrink(codes, block), shown.low, block, cmap=colour_map, norm=NoNorm())
    set_plane(ax, shown)
    draw_badges(ax, "S", starts[shown.holds(starts)])
    set_title(ax, title, plural(int(np.count_nonzero(codes > len(back))), "point"))
    return add_legends(ax, legend + notes)


def _layer(name: str, points: Any) -> Layer:
    return points if isinstance(points, Region) else checks.points(name, points)


def _extremes(layer: Layer) -> Any:
    """Points that reach as far as the layer does, every way."""
    if not isinstance(layer, Region):
        return layer
    return [layer.origin, np.add(layer.origin, layer.mask.shape) - 1] if layer.mask.size else []


def _codes(layers: list[Layer], window: Window) -> Array:
    """For each point of the window, the number of the last layer that holds it, or 0."""
    size = math.prod(window.shape)
    check_limit("the points in a window on regions", size, MAX_WINDOW_POINTS, "Give a smaller one.")
    codes = np.zeros(window.shape, dtype=np.min_scalar_type(len(layers)))
    for code, layer in enumerate(layers, start=1):
        if isinstance(layer, Region):
            offset = np.subtract(layer.origin, window.low)
            overlap = np.clip([offset, offset + layer.mask.shape], 0, window.shape)
            target = codes[tuple(map(slice, *overlap))]
            mask = layer.mask[tuple(map(slice, *(overlap - offset)))].astype(bool, copy=False)
            np.maximum(target, mask * codes.dtype.type(code), out=target)
        else:
            codes[tuple((layer[window.holds(layer)] - window.low).T)] = code
    return codes
