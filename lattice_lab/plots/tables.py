"""Read the numbers for a heatmap, and choose the scale of their colours."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from .. import readable
from ..fast.arrays import Array
from ..grid import Grid, Point
from ..limits import MAX_WINDOW_POINTS, check_limit
from ..limits.arguments import brief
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
    labels: dict[Point, str]
    block: Point
    hidden: int  # the numbers, other than 0, that were given for holes


def table_of(counts: Any, grid: Grid | None, log: bool) -> Table:
    """Read an array [x, y] or a dict {(x, y): number}.

    >>> table_of({(-1, 0): 100, (1, 0): 0}, None, log=True).levels.tolist()
    [[2.0], [nan], [-inf]]
    """
    return (_from_dict if isinstance(counts, Mapping) else _from_array)(counts, grid, log)


def table_of_levels(levels: Array, labels: dict[Point, str], grid: Grid | None) -> Table:
    """Blank the holes in a level for every point [x, y], and shrink the whole to fit a picture."""
    holes = grid.holes if grid else frozenset()
    places = tuple(np.array(list(holes), dtype=int).reshape(-1, 2).T)
    hidden, levels[places] = int(np.isfinite(levels[places]).sum()), np.nan
    window = Window((0, 0), (levels.shape[0] - 1, levels.shape[1] - 1))
    block = block_size(window, int(np.count_nonzero(~np.isnan(levels))))
    labels = {point: text for point, text in labels.items() if point not in holes}
    return Table(window, shrink(levels, block), labels, block, hidden)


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


def _from_array(counts: Any, grid: Grid | None, log: bool) -> Table:
    check_limit("the entries in counts", _size(counts), MAX_WINDOW_POINTS, "Draw a part of it.")
    array = np.asarray(counts, dtype=None if isinstance(counts, np.ndarray) else object)
    if array.ndim != 2 or not array.size:
        wanted = "a table [x, y] with columns of one length, or a dict {(x, y): number}"
        raise ValueError(f"counts must be {wanted}, not {brief(counts)}")
    if grid is not None and array.shape != (grid.width + 1, grid.height + 1):
        raise ValueError(f"counts has the shape {array.shape}, not one entry for each point")
    if np.ma.is_masked(counts):
        array = np.where(counts.mask, np.array(None), array)
    levels, labels = _levels(array, log), {}
    if array.size <= MOST_CELLS_WITH_NUMBERS:
        labels = {(x, y): _label(array[x, y]) for x, y in np.argwhere(~np.isnan(levels)).tolist()}
    return table_of_levels(levels, labels, grid)


def _size(table: Any, depth: int = 3) -> int:
    """The entries that NumPy would make of nested lists, judged by the first of each."""
    if depth and isinstance(table, (list, tuple, range)) and table:
        return len(table) * _size(table[0], depth - 1)
    return int(getattr(table, "size", 1))


def _from_dict(counts: Mapping[Any, Any], grid: Grid | None, log: bool) -> Table:
    if grid is None and not counts:
        raise ValueError("counts is empty, and there is no grid to give the picture a size")
    points = checks.points("counts", counts)
    found = _levels(np.fromiter(counts.values(), dtype=object), log)
    window = window_round("counts", [points, [(0, 0), grid.goal] if grid else []])
    if max(window.low + (-window.high[0], -window.high[1])) <= _NEAR_THE_ORIGIN:
        window = window_round("counts", [window, [(0, 0)]])
    hidden, labels = 0, {}
    if grid and grid.holes:
        on_holes = np.array([(x, y) in grid.holes for x, y in points.tolist()], dtype=bool)
        hidden, found[on_holes] = int(np.isfinite(found[on_holes]).sum()), np.nan
    block = block_size(window, int(np.count_nonzero(~np.isnan(found))))
    levels = np.full(-(-np.array(window.shape) // block), np.nan)
    np.fmax.at(levels, tuple(((points - window.low) // block).T), found)
    if math.prod(window.shape) <= MOST_CELLS_WITH_NUMBERS:
        entries = zip(points.tolist(), counts.values(), np.isnan(found))
        labels = {(x, y): _label(count) for (x, y), count, is_gap in entries if not is_gap}
    return Table(window, levels, labels, block, hidden)


def _levels(values: Array, log: bool) -> Array:
    if values.dtype.kind in "biuf" and not np.isinf(values).any():
        levels = values.astype(float)
        if log:
            with np.errstate(divide="ignore"):
                np.log10(levels.clip(0, out=levels), out=levels)
    else:
        each = (_level(count, log) for count in values.flat)
        levels = np.fromiter(each, dtype=float, count=values.size).reshape(values.shape)
    if not log:
        levels[levels == 0] = -np.inf  # 0 is grey on either scale
    return levels


def _level(count: Any, log: bool) -> float:
    if count is None:
        return math.nan
    level = checks.height("each entry of counts", count, log)
    if math.isinf(level) and count in (math.inf, -math.inf):
        raise ValueError("counts holds an infinity. Leave that point out, or give it None.")
    return level


def _label(count: Any) -> str:
    if count == int(count):
        return readable(int(count)).replace(",", "")
    size = abs(float(count))
    return format(float(count), ".2g" if size < 1 else ".3g" if size < 10 else ".1f")
