"""Read the numbers for a heatmap, and choose the scale of their colours."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ..fast.arrays import Array
from ..grid import Grid, Point
from ..limits import MAX_WINDOW_POINTS, check_limit
from . import checks
from .legends import Scale
from .plane import Window, block_size, shrink, window_round

MOST_CELLS_WITH_NUMBERS = 700
_NEAR_THE_ORIGIN = 20


class Table(NamedTuple):
    """levels[i, j] is the place on the colour scale of the point window.low + block × (i, j).

    It is nan for a gap or a hole, and -inf for grey. A small table also has the labels to print.
    """

    window: Window
    levels: Array
    block: Point
    labels: dict[Point, str]


def table_of(counts: Any, grid: Grid | None, log: bool, write: Callable[[Any], str]) -> Table:
    """Read an array [x, y] or a dict {(x, y): number}. `write` turns a number into its label.

    >>> table_of({(-1, 0): 100, (1, 0): 0}, None, log=True, write=str).levels.tolist()
    [[2.0], [nan], [-inf]]
    """
    if isinstance(counts, Mapping):
        table = _from_dict(counts, grid, log)
    else:
        counts = np.asanyarray(counts, dtype=None if isinstance(counts, np.ndarray) else object)
        check_limit("the entries in counts", counts.size, MAX_WINDOW_POINTS, "Draw a part of it.")
        if counts.ndim != 2 or not counts.size:
            raise ValueError("counts must be a rectangular table [x, y] or a dict {(x, y): number}")
        table = table_of_levels(_levels(counts, log), grid)
    if math.prod(table.window.shape) <= MOST_CELLS_WITH_NUMBERS:
        points = np.argwhere(~np.isnan(table.levels)) + table.window.low
        table.labels.update({(x, y): write(counts[x, y]) for x, y in points.tolist()})
    return table


def table_of_levels(levels: Array, grid: Grid | None) -> Table:
    """Blank the holes in a level for every point [x, y], and shrink the whole to fit a picture."""
    window = Window((0, 0), (levels.shape[0] - 1, levels.shape[1] - 1))
    if grid is not None:
        if window.high != grid.goal:
            raise ValueError(f"counts has the shape {window.shape}, not one entry for each point")
        levels[tuple(np.array(list(grid.holes), dtype=int).reshape(-1, 2).T)] = np.nan
    block = block_size(window, int(np.count_nonzero(~np.isnan(levels))))
    return Table(window, shrink(levels, block), block, {})


def _from_dict(counts: Mapping[Any, Any], grid: Grid | None, log: bool) -> Table:
    points = checks.points("counts", counts)
    found = _levels(np.fromiter(counts.values(), dtype=object), log)
    window = window_round("counts", [points, [(0, 0), grid.goal] if grid else []])
    if max(window.low + (-window.high[0], -window.high[1])) <= _NEAR_THE_ORIGIN:
        window = window_round("counts", [window, [(0, 0)]])
    if grid and grid.holes:
        found[[point in grid.holes for point in counts]] = np.nan
    block = block_size(window, int(np.count_nonzero(~np.isnan(found))))
    levels = np.full(-(-np.array(window.shape) // block), np.nan)
    np.fmax.at(levels, tuple(((points - window.low) // block).T), found)
    return Table(window, levels, block, {})


def _levels(values: Array, log: bool) -> Array:
    if values.dtype.kind in "biuf":
        levels = np.asarray(np.ma.filled(values.astype(float), np.nan))
        if log:
            with np.errstate(divide="ignore"):
                np.log10(levels.clip(0, out=levels), out=levels)
    else:
        name = "each entry of counts"
        each = (math.nan if n is None else checks.height(name, n, log) for n in values.flat)
        levels = np.fromiter(each, dtype=float, count=values.size).reshape(values.shape)
    if (levels == np.inf if log else np.isinf(levels)).any():
        raise ValueError("counts holds an infinity. Leave that point out, or give it None.")
    if not log:
        levels[levels == 0] = -np.inf  # 0 is grey on either scale
    return levels


def scale_for(levels: Array, label: str, log: bool, top: float | None) -> Scale:
    """A scale that holds the levels. Where it can, it has whole ends, which seldom change."""
    seen = levels[np.isfinite(levels)]
    least, most = (float(seen.min()), float(seen.max())) if seen.size else (0, 0)
    low, high = least, most if top is None else top
    if log or top is not None or high - low <= 1e-9 * abs(high):
        low, high = min(low, 0), max(high, 0) if top is None else top
    whole = log or bool((seen == seen.round()).all()) and high == round(high)
    if whole:
        low, high = math.floor(low + 1e-9), math.ceil(high - 1e-9)
    if high <= low:
        low, high = (0, 1) if high == 0 else (high - 1, high)
    return Scale(float(low), float(high), label, log, whole, overflows=most > high + 1e-9)
