"""A number for each point, shown as a colour and, where there is room, in digits."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from .. import path_tables, readable
from ..grid import Grid, Point, check_grid
from ..limits.arguments import brief, number_of_downs, plural
from ..paths import log_path_tables, traffic_shares
from . import checks
from .figures import axes_or_new
from .legends import Legend, Scale, add_legends, note, set_title
from .markers import DIGIT_WIDTH, cell_size, draw_badges, draw_holes, draw_labels
from .marks import checked_arrows, checked_marks, draw_marks
from .plane import Window, block_note, draw_cells, set_plane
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
    if grid is not None:
        check_grid(grid)
    label, log = checks.text("label", label), checks.flag("log", log)
    highest = None if top is None else checks.finite("top", top, log)
    if highest is not None and highest < 0 and not log:
        raise ValueError(f"top must be at least 0, not {brief(top)}")
    outlined, pointers = checked_marks(marks), checked_arrows(arrows)
    table = table_of(counts, grid, log)
    notes = [note(f"holes hide {plural(table.hidden, 'number')}")] if table.hidden else []
    ax = axes_or_new(ax)
    legend, scale = _paint(ax, table, grid, label, log, highest, "0 or less" if log else "0")
    legend += draw_marks(ax, outlined, pointers, table.window)
    set_title(ax, title)
    return add_legends(ax, legend + notes, scale)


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
        table = table_of(counts, grid, log=True)
        heading += f": {readable(counts[0, 0])} from the start"
    else:
        logs = log_path_tables(grid, downs)[-1]
        table = table_of_levels(np.divide(logs, math.log(10), out=logs), {}, grid)
    ax = axes_or_new(ax)
    legend, scale = _paint(ax, table, grid, "paths", log=True, top=None, grey="no paths")
    set_title(ax, title, heading)
    return add_legends(ax, legend, scale)


def plot_traffic(
    grid: Grid, *, downs: int = 0, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """The percentage of all paths that pass through each point.

    >>> plot_traffic(Grid(1, 1)).images[0].get_array().round().tolist()
    [[100.0, 50.0], [50.0, 100.0]]
    """
    check_grid(grid)
    percent, labels = 100 * traffic_shares(grid, number_of_downs(downs)), {}
    if percent.size <= MOST_CELLS_WITH_NUMBERS:
        labels = {(x, y): _percentage(share) for (x, y), share in np.ndenumerate(percent)}
    table = table_of_levels(np.where(percent > 0, percent, -np.inf), labels, grid)
    ax = axes_or_new(ax)
    legend, scale = _paint(ax, table, grid, "% of paths", log=False, top=100, grey="no paths")
    set_title(ax, title, "The share of all paths that pass through each point")
    return add_legends(ax, legend, scale)


def _percentage(share: float) -> str:
    """Round a percentage, but never to none or all unless it is so."""
    if 0 < share < 0.5:
        return "<1"
    return ">99" if 99.5 <= share + 1e-9 < 100 - 1e-9 else f"{share + 1e-9:.0f}"


def _paint(
    ax: Axes, table: Table, grid: Grid | None, label: str, log: bool, top: float | None, grey: str
) -> tuple[Legend, Scale]:
    """Draw a table, and return what is needed to read it."""
    window, dots, labels, block, _ = table
    scale = scale_for(dots, label, log, top)
    low, high, is_grey = scale.low, scale.high, np.isneginf(dots)
    shown = np.where(is_grey, low - (high - low), dots.clip(low))
    draw_cells(ax, shown, window.low, block, cmap=COLOUR_MAP, vmin=low, vmax=high)
    legend = []
    if font := _set_plane_to_fit(ax, window, labels):
        (left, bottom), is_dark = window.low, (shown >= low) & (shown < low + 0.3 * (high - low))
        inks = ["white" if is_dark[x - left, y - bottom] else INK for x, y in labels]
        draw_labels(ax, list(labels.values()), list(labels), font, inks, gid="numbers")
    elif is_grey.any():
        legend = [(grey, PALE), ("hole", INK)] if grid and grid.holes else [(grey, PALE)]
    if grid is not None:
        _draw_grid(ax, grid, window)
    return legend + block_note(block), scale


def _draw_grid(ax: Axes, grid: Grid, window: Window) -> None:
    """The holes, the start and the goal, and the grid's edge if there are numbers beyond it."""
    draw_holes(ax, grid.holes)
    draw_badges(ax, "SG", [(-0.5, -0.5), (grid.width + 0.5, grid.height + 0.5)])
    if window != ((0, 0), grid.goal):
        sides = grid.width + 1, grid.height + 1
        ax.add_artist(Rectangle((-0.5, -0.5), *sides, fill=False, edgecolor=INK, linewidth=1.5))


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
