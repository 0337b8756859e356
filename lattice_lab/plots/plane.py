"""The part of the plane that a picture shows: its axes, and how it is shrunk to fit."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ..fast.arrays import Array
from ..grid import Point
from ..limits import TooBigError, roughly
from .figures import page_size
from .legends import Legend, note
from .style import tick_label

_FINEST_DETAIL = 10**12  # matplotlib's floats blur a picture this many times its size from 0
_MOST_DOTS_ACROSS = 700  # about the pixels across a sharp panel
_FEW_POINTS, _MOST_DOTS_ACROSS_FEW = 1000, 120  # a lone point needs a dot that can be seen
_MOST_CRISP_CELLS = 150


class Window(NamedTuple):
    """The points from a bottom left one to a top right one.

    >>> Window((-1, 0), (2, 5)).shape
    (4, 6)
    """

    low: Point
    high: Point

    @property
    def shape(self) -> Point:
        """The number of columns and of rows."""
        return self.high[0] - self.low[0] + 1, self.high[1] - self.low[1] + 1

    def holds(self, points: Any) -> Array:
        """For each row (x, y), is it in the window?"""
        inside = np.less_equal(self.low, points) & np.less_equal(points, self.high)
        return np.asarray(inside.all(axis=-1))


def window_round(name: str, groups: Iterable[Any], margin: int = 0) -> Window:
    """The least window that holds all these groups of points, if it can be drawn truly."""
    ends = [f(group, axis=0).tolist() for group in groups if len(group) for f in (np.min, np.max)]
    xs, ys = zip(*(ends or [(0, 0)]))
    window = Window((min(xs) - margin, min(ys) - margin), (max(xs) + margin, max(ys) + margin))
    for low, high in zip(*window):
        check_detail(name, low, high + 1)
    return window


def check_detail(name: str, low: float, high: float) -> None:
    """Refuse a span that is too small, for its distance from 0, to be drawn with floats."""
    distance = max(abs(low), abs(high))
    if distance > _FINEST_DETAIL * (high - low):
        raise TooBigError(
            f"Too big: {name} is too far from 0 to draw truly, at {roughly(int(distance))}. "
            "Subtract the same amount from every point."
        )


def set_plane(ax: Axes, window: Window, stretch: bool = False) -> None:
    """Show a window, with square cells unless its shape is extreme."""
    (left, bottom), (right, top) = window
    columns, rows = window.shape
    ax.set_xlim(left - 0.5, right + 0.5)
    ax.set_ylim(bottom - 0.5, top + 0.5)
    ax.set_box_aspect(None if stretch else min(max(rows / columns, 0.3), 2.5))
    ax.apply_aspect()
    longest = min(7, max(len(str(left)), len(str(right))))
    across, up = page_size(ax)
    _number_axis(ax.xaxis, "x", left, right, int(across // (9 * longest + 14)))
    _number_axis(ax.yaxis, "y", bottom, top, int(up // 20))
    ax.xaxis.labelpad, ax.yaxis.labelpad = 1, 4


def _number_axis(axis: Axis, name: str, low: int, high: int, room: int) -> None:
    """Far from 0, the numbers count from a round base, which the axis's name gives."""
    base = 0
    if abs(low) >= max(10**5, 20 * (high - low)):
        base = round(low, -len(str(high - low)))
        name += f" − {base:,}" if base > 0 else f" + {-base:,}"
    gaps = max(1, room if high - low < 25 else min(room, 8))
    axis.set_major_locator(MaxNLocator(gaps, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axis.set_major_formatter(FuncFormatter(lambda value, _: tick_label(round(value) - base)))
    axis.set_label_text(name)


def block_size(window: Window, filled: int) -> Point:
    """How many points, across and up, must share a dot. `filled` counts the points to be seen."""
    most = _MOST_DOTS_ACROSS if filled > _FEW_POINTS else _MOST_DOTS_ACROSS_FEW
    across, up = (-(-side // most) if side > _MOST_DOTS_ACROSS else 1 for side in window.shape)
    return across, up


def shrink(cells: Array, block: Point) -> Array:
    """Keep the largest of each block of cells, so that a thin corridor or a lone point survives."""
    for step in block:
        largest = cells[::step].copy(order="K")
        for offset in range(1, step):
            part = cells[offset::step]
            np.fmax(largest[: len(part)], part, out=largest[: len(part)])
        cells = largest.T
    return cells


def draw_cells(ax: Axes, cells: Array, low: Point, block: Point, **colouring: Any) -> Legend:
    """Fill the plane with cells[x, y], from the low point on. Return a note if it was shrunk."""
    left, bottom = low[0] - 0.5, low[1] - 0.5
    ax.imshow(
        cells.T,
        origin="lower",
        extent=(left, left + block[0] * cells.shape[0], bottom, bottom + block[1] * cells.shape[1]),
        aspect="auto",
        gid="cells",
        interpolation="nearest" if max(cells.shape) < _MOST_CRISP_CELLS else "hanning",
        interpolation_stage="rgba",
        **colouring,
    )
    remark = f"drawn in blocks of {block[0]:,} × {block[1]:,} points"
    return [] if block == (1, 1) else [note(remark)]
