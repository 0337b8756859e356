"""Outlines and arrows that point out some of a heatmap's cells."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..fast.arrays import Array
from ..limits.arguments import plural
from . import checks
from .legends import Legend, legend_for, note
from .markers import cell_size, draw_arrowheads, draw_dots, draw_lines
from .plane import Window
from .style import INK

_MARK_COLOURS = ["#8a2be2", "#56b4e9"]  # these show on a heatmap, and have no fixed meaning
_OUTLINE = 0.46 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])
_SMALLEST_OUTLINE = 7  # in printer's points, so that a mark shows among tiny cells
_CLEARANCE = 0.27  # from the middle of a cell to an arrow's end, which leaves its number clear


def checked_mark(name: str, cells: Any) -> Array:
    """One point or several, as an array."""
    return checks.points(name, [cells] if checks.is_point(cells) else cells)


def checked_arrows(arrows: Any) -> Array:
    """An array [arrow, tail or head, x or y]."""
    pairs = checks.listed("arrows", () if arrows is None else arrows, "pairs of points", 200_000)
    ends = [end for tail, head in pairs for end in (tail, head)]
    return checks.points("arrows", ends).reshape(-1, 2, 2)


def draw_marks(ax: Axes, marks: list[tuple[str, Array]], arrows: Array, window: Window) -> Legend:
    """Draw both. The legend that is returned tells of any that lie outside the window."""
    legend: Legend = []
    colour_at: dict[tuple[int, ...], str] = {}
    outline = _OUTLINE * np.maximum(1, np.divide(_SMALLEST_OUTLINE, cell_size(ax)))
    for (name, points), (_, colour) in zip(marks, legend_for(marks, _MARK_COLOURS)):
        inside = points[window.holds(points)]
        width = min(2.5, max(1.2, min(cell_size(ax)) / 6))
        _draw_with_halo(ax, inside[:, np.newaxis] + outline, [colour], width, gid="mark")
        colour_at |= dict.fromkeys(map(tuple, points.tolist()), colour)
        outside = len(points) - len(inside)
        legend.append((f"{name} ({outside:,} outside)" if outside else name, colour))
    seen = arrows[window.holds(arrows).any(axis=1)]
    _draw_arrows(ax, seen, [colour_at.get(tuple(tail), INK) for tail in seen[:, 0].tolist()])
    if len(seen) < len(arrows):
        legend.append(note(f"{plural(len(arrows) - len(seen), 'arrow')} outside"))
    return legend


def _draw_arrows(ax: Axes, arrows: Array, inks: list[str]) -> None:
    """An arrow from a point to itself is a dot."""
    size = min(9, max(3, 0.28 * min(cell_size(ax))))
    steps = arrows[:, 1] - arrows[:, 0]
    lengths = np.abs(steps).max(axis=1, keepdims=True)
    trim = _CLEARANCE * steps / np.maximum(lengths, 1)
    tails, heads = arrows[:, 0] + trim, arrows[:, 1] - trim
    shafts = np.stack([tails, heads - trim / 2], axis=1)
    _draw_with_halo(ax, shafts, inks, size / 4, gid="arrows")
    moves, each = lengths[:, 0] > 0, np.array(inks)
    draw_arrowheads(ax, heads[moves], steps[moves], size, facecolor=each[moves], edgecolor="white")
    draw_dots(ax, heads[~moves], size / 2, each[~moves])


def _draw_with_halo(ax: Axes, lines: Array, inks: list[str], width: float, gid: str) -> None:
    """A white edge keeps a line visible on any colour."""
    draw_lines(ax, lines, colors="white", linewidths=1.8 * width, zorder=3)
    draw_lines(ax, lines, colors=inks, linewidths=width, zorder=3, gid=gid)
