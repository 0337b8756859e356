"""A number for each point, shown as a colour and, where there is room, in digits."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .. import path_tables, readable
from ..grid import Grid, Point, check_grid
from ..limits.arguments import number_of_downs, plural
from ..paths import log_path_tables, traffic_shares
from . import checks
from .figures import axes_or_new
from .legends import Legend, Scale, add_legends, set_title
from .markers import DIGIT_WIDTH, cell_size, draw_badges, draw_holes, draw_labels
from .marks import checked_arrows, checked_mark, draw_marks
from .plane import Window, draw_cells, set_plane
from .style import COLOUR_MAP, INK, PALE
from .tables import MOST_CELLS_WITH_NUMBERS, Table, scale_for, table_of, table_of_levels

_SMALLEST_FONT = 5.8


def plot_counts(
    counts: Any,
    *,
    grid: Grid | None = None,
    title: str = "Counts",
    label: str = "paths",
    log: bool = True,
    top: float | None = None,
    marks: Mapping[str, Point | list[Point]] | None = None,
    arrows: Iterable[tuple[Point, Point]] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Colour an array [x, y] of numbers, or a dict {(x, y): number} with gaps left white.

    `grid` adds its holes, start and goal, and `top` fixes the end of the colour scale. `marks`
    outlines a cell, or a list of cells, for each name in a legend. Each pair of points in `arrows`
    is an arrow from the first to the second, in the colour of any mark on the first.

    >>> ax = plot_counts([[1, 10], [100, 10**400]])
    >>> ax.images[0].get_array().tolist()
    [[0.0, 2.0], [1.0, 400.0]]
    """
    check_grid(grid, or_none=True)
    highest = None if top is None else checks.finite("top", top, log)
    outlined, pointers = checks.named("marks", marks or {}, checked_mark), checked_arrows(arrows)
    table = table_of(counts, grid, log, _digits)
    ax = axes_or_new(ax)
    scale = scale_for(table.levels, label, log, highest)
    legend = _paint(ax, table, grid, scale, grey="0 or less" if log else "0")
    legend += draw_marks(ax, outlined, pointers, table.window)
    set_title(ax, title)
    return add_legends(ax, legend, scale)


def plot_table(
    grid: Grid, *, downs: int = 0, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """The number of paths from each point to the goal, with at most this many downs.

    >>> plot_table(Grid(2, 2), downs=1).get_title()
    'Paths to the goal, at most 1 down: 36 from the start'
    """
    check_grid(grid)
    downs = number_of_downs(downs)
    heading = "Paths to the goal" + (f", at most {plural(downs, 'down')}" if downs else "")
    if (grid.width + 1) * (grid.height + 1) <= MOST_CELLS_WITH_NUMBERS:
        counts = path_tables(grid, downs=downs)[-1]
        table = table_of(counts, grid, log=True, write=_digits)
        heading += f": {readable(counts[0, 0])} from the start"
    else:
        logs = log_path_tables(grid, downs)[-1]
        table = table_of_levels(np.divide(logs, math.log(10), out=logs), grid)
    ax = axes_or_new(ax)
    scale = scale_for(table.levels, "paths", log=True, top=None)
    set_title(ax, title, heading)
    return add_legends(ax, _paint(ax, table, grid, scale, grey="no paths"), scale)


def plot_traffic(
    grid: Grid, *, downs: int = 0, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """The percentage of all paths that pass through each point.

    >>> plot_traffic(Grid(1, 1)).images[0].get_array().round().tolist()
    [[100.0, 50.0], [50.0, 100.0]]
    """
    table = table_of(100 * traffic_shares(grid, downs), grid, log=False, write=_percentage)
    ax = axes_or_new(ax)
    scale = scale_for(table.levels, "% of paths", log=False, top=100)
    set_title(ax, title, "The share of all paths that pass through each point")
    return add_legends(ax, _paint(ax, table, grid, scale, grey="no paths"), scale)


def _digits(count: Any) -> str:
    if count != -math.inf and count == int(count):
        return readable(int(count)).replace(",", "")
    if 300 < abs(power := checks.height("a count", abs(count), log=True)) < math.inf:
        return f"{'-' if count < 0 else ''}{10 ** (power % 1):.2g}e{math.floor(power):+}"
    return format(float(count), ".2g" if power < 0 else ".3g" if power < 1 else ".1f")


def _percentage(share: float) -> str:
    """Round a percentage, but never to none or all unless it is so."""
    if 0 < share < 0.5:
        return "<1"
    return ">99" if 99.5 <= share + 1e-9 < 100 - 1e-9 else f"{share + 1e-9:.0f}"


def _paint(ax: Axes, table: Table, grid: Grid | None, scale: Scale, grey: str) -> Legend:
    """Draw a table, and return its legend. `grey` says what a grey cell means."""
    window, dots, block, labels = table
    low, high, is_grey = scale.low, scale.high, np.isneginf(dots)
    shown = np.where(is_grey, low - (high - low), dots.clip(low))
    legend = draw_cells(ax, shown, window.low, block, cmap=COLOUR_MAP, vmin=low, vmax=high)
    if font := _set_plane_to_fit(ax, window, labels):
        (left, bottom), is_dark = window.low, (shown >= low) & (shown < low + 0.3 * (high - low))
        inks = ["white" if is_dark[x - left, y - bottom] else INK for x, y in labels]
        draw_labels(ax, list(labels.values()), list(labels), font, inks, gid="numbers")
    elif is_grey.any():
        legend += [(grey, PALE), ("hole", INK)] if grid and grid.holes else [(grey, PALE)]
    if grid is not None:
        draw_holes(ax, grid.holes)
        draw_badges(ax, "SG", [(-0.5, -0.5), (grid.width + 0.5, grid.height + 0.5)])
    return legend


def _set_plane_to_fit(ax: Axes, window: Window, labels: dict[Point, str]) -> float:
    """Widen the cells if the numbers need it. Return their font size, or 0 to leave them out."""
    longest = max(map(len, labels.values()), default=0)
    for stretch, smallest in (False, 8), (True, _SMALLEST_FONT):
        set_plane(ax, window, stretch)
        across, up = cell_size(ax)
        font = min(12, 0.75 * up, across / (DIGIT_WIDTH * longest + 0.45))
        if not labels or font >= smallest:
            return font if labels else 0
    set_plane(ax, window)
    return 0
