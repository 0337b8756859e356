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
from ..limits.arguments import brief, plural
from . import checks
from .figures import axes_or_new, make_square
from .legends import add_legends, set_title
from .markers import draw_badges
from .plane import Window, block_note, block_size, draw_cells, set_plane, shrink, window_round
from .style import colours_by_name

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
    back = _layers("behind", behind)
    front = _layers("regions", regions if isinstance(regions, Mapping) else {"": regions})
    layers = [layer for _, layer in back + front]
    starts = checks.points("start", [] if start is None else [start])
    if window is None:
        shown = window_round("regions", [starts, *map(_extremes, layers)], margin=1)
    else:
        shown = _checked_window(window)
    codes = _codes(layers, shown)
    inks = colours_by_name([name for name, _ in back], _GREYS)
    inks += colours_by_name([name for name, _ in front])
    block = block_size(shown, int(np.count_nonzero(codes)))
    dots = shrink(codes, block)
    ax = axes_or_new(ax)
    if shown.shape[1] >= 0.8 * shown.shape[0]:
        make_square(ax)
    colour_map = ListedColormap(["white", *inks]).with_extremes(bad="white")
    draw_cells(ax, dots, shown.low, block, cmap=colour_map, norm=NoNorm())
    set_plane(ax, shown)
    draw_badges(ax, "S", starts[shown.holds(starts)])
    set_title(ax, title, plural(int(np.count_nonzero(codes > len(back))), "point"))
    return add_legends(ax, [*zip([name for name, _ in back + front], inks), *block_note(block)])


def _layers(argument: str, value: Any) -> list[tuple[str, Layer]]:
    pairs = checks.named(argument, value, '{"pond": {(0, 0), (0, 1)}}')
    check_limit(f"the names in {argument}", len(pairs), 10_000, "Use plot_counts.")
    return [(name, _layer(f"{argument}[{name!r}]" if name else argument, x)) for name, x in pairs]


def _layer(name: str, points: Any) -> Layer:
    if not isinstance(points, Region):
        return checks.points(name, points)
    if np.ndim(points.mask) != 2:
        raise ValueError(f"{name} must be a Region of the plane, with a mask [x, y]")
    checks.points(name, [points.origin])
    return points


def _extremes(layer: Layer) -> Array:
    """Points that reach as far as the layer does, every way."""
    if not isinstance(layer, Region):
        return layer
    corners: Array = np.array([(0, 0), np.subtract(layer.mask.shape, 1)]) + layer.origin
    return corners if layer.mask.size else corners[:0]


def _checked_window(window: Any) -> Window:
    corners = checks.points("window", window)
    if len(corners) != 2 or (corners[0] > corners[1]).any():
        wanted = "its bottom left point first, then its top right"
        raise ValueError(f"window must give {wanted}, not {brief(window)}")
    return window_round("window", [corners])


def _codes(layers: list[Layer], window: Window) -> Array:
    """For each point of the window, the number of the last layer that holds it, or 0."""
    size = math.prod(window.shape)
    advice = "Give a smaller window."
    check_limit("the points in a picture of the regions", size, MAX_WINDOW_POINTS, advice)
    codes = np.zeros(window.shape, dtype=np.min_scalar_type(len(layers)))
    for code, layer in enumerate(layers, start=1):
        if isinstance(layer, Region):
            _write_region(codes, window.low, layer, code)
        else:
            codes[tuple((layer[window.holds(layer)] - window.low).T)] = code
    return codes


def _write_region(codes: Array, low: Point, layer: Region, code: int) -> None:
    """Write the code wherever the region overlaps the window."""
    into, out_of = [], []
    for axis in 0, 1:
        offset = layer.origin[axis] - low[axis]
        first = max(offset, 0)
        stop = max(first, min(offset + layer.mask.shape[axis], codes.shape[axis]))
        into.append(slice(first, stop))
        out_of.append(slice(first - offset, stop - offset))
    target, mask = codes[tuple(into)], layer.mask[tuple(out_of)].astype(bool, copy=False)
    np.maximum(target, mask * codes.dtype.type(code), out=target)
