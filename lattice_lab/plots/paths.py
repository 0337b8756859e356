"""Paths, spelt as words, drawn as lines on their grid."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..fast.arrays import Array
from ..grid import MOVES, Grid, check_grid
from ..limits import check_limit
from ..limits.arguments import brief, plural
from . import checks, markers
from .figures import axes_or_new, page_size
from .legends import Legend, add_legends, legend_for, note, set_title
from .plane import Window, set_plane, window_round
from .style import INK, MEANINGS, PALETTE

_MOST_PATHS, _MOST_IN_A_GALLERY, _MOST_DIAGONALS = 500_000, 200, 1000
_DOWN = [(0.25, -0.1875), (0, -0.625), (-0.25, -0.1875)]  # bowed, or it would hide the step up
_STROKES = {letter: [step] for letter, step in MOVES.items()} | {"D": _DOWN}


def plot_paths(
    grid: Grid,
    words: Iterable[str] | Mapping[str, Iterable[str]] = (),
    *,
    title: str | None = None,
    diagonals: Iterable[int] = (),
    ax: Axes | None = None,
) -> Axes:
    """Draw a grid and some paths: a word, a list of them, or a dict of named lists.

    Each number c in `diagonals` adds the dashed line y = x + c.

    >>> plot_paths(Grid(3, 2), "RRUUR").get_title()
    'A 3 × 2 grid with 0 holes'
    """
    check_grid(grid)
    groups = checks.named("words", words, _checked_words)
    legend = legend_for(groups)
    lines, window = _trace(grid, [word for _, group in groups for word in group])
    dashes, notes = _diagonals(diagonals, window)
    ax = axes_or_new(ax)
    set_plane(ax, window)
    inks = [ink for (_, group), (_, ink) in zip(groups, legend) for _ in group]
    lines, width = markers.draw_side_by_side(ax, lines, inks, gid="paths")
    notes = _draw_downs(ax, lines, width) + notes
    _draw_grids(ax, grid, [(0, 0)], dashes)
    ends = {grid.goal: "G", (0, 0): "S"}  # one point, on a grid with no steps
    markers.draw_badges(ax, "".join(ends.values()), list(ends))
    holes = plural(len(grid.holes), "hole")
    set_title(ax, title, f"A {grid.width} × {grid.height} grid with {holes}")
    return add_legends(ax, legend + notes)


def plot_gallery(
    grid: Grid,
    words: Iterable[str],
    *,
    title: str | None = None,
    diagonals: Iterable[int] = (),
    ax: Axes | None = None,
) -> Axes:
    """Draw each path on its own small copy of the grid, with its word underneath.

    Each number c in `diagonals` adds the dashed line y = x + c to every copy.

    >>> plot_gallery(Grid(1, 1), ["RU", "UR"]).get_title()
    '2 paths across the 1 × 1 grid'
    """
    check_grid(grid)
    shown = _checked_words("words", words, _MOST_IN_A_GALLERY)
    lines, window = _trace(grid, shown)
    check_limit("the side of a gallery's grid", max(window.shape) - 1, 60, "Use plot_paths.")
    dashes, notes = _diagonals(diagonals, window, overhang=0.25)
    ax = axes_or_new(ax)
    drop = 0.85 if grid.holes else 0.55  # from a grid to its word, which must clear the holes
    corners, across = _hang_gallery(ax, len(shown), window, drop)
    paths = [line + corner for line, corner in zip(lines, corners)]
    markers.draw_lines(ax, paths, colors=PALETTE[0], linewidths=2, zorder=3, gid="paths")
    notes = _draw_downs(ax, paths, 2) + notes
    _draw_grids(ax, grid, corners.tolist(), dashes)
    cell = markers.cell_size(ax)[0]
    if cell > 22:
        markers.draw_badges(ax, "SG", [end for c in corners for end in (c, c + grid.goal)])
    longest = max([1, *map(len, shown)])
    font = min(11, 0.62 * cell, 0.8 * across * cell / (markers.LETTER_WIDTH * longest))
    captions = corners + (window.high[0] / 2, window.low[1] - drop)
    markers.draw_labels(ax, [word or "-" for word in shown], captions, font, [INK], gid="words")
    heading = f"{plural(len(shown), 'path')} across the {grid.width} × {grid.height} grid"
    set_title(ax, title, heading)
    return add_legends(ax, notes)


def _draw_grids(ax: Axes, grid: Grid, corners: list[Any], dashes: list[Array]) -> None:
    """A grid's lines, diagonals and holes, from each bottom left corner."""
    markers.draw_lattice(ax, grid.goal, corners)
    lines = [dash + corner for corner in corners for dash in dashes]
    markers.draw_lines(ax, lines, colors=INK, linewidths=1, linestyles="dashed", gid="diagonals")
    markers.draw_holes(ax, [(x + dx, y + dy) for dx, dy in corners for x, y in grid.holes])


def _draw_downs(ax: Axes, lines: list[Array], width: float) -> Legend:
    """Go over each step down in its own colour, and give it a head."""
    corners = np.concatenate([np.empty((0, 2)), *lines])
    tops = np.flatnonzero(np.isclose(np.diff(corners, axis=0), _DOWN[0]).all(axis=1))
    downs, ink = corners[tops[:, np.newaxis] + range(4)], MEANINGS["step down"]
    markers.draw_lines(ax, downs, colors=ink, linewidths=width, zorder=3, gid="downs")
    size, steps = min(11, 0.55 * min(markers.cell_size(ax))), downs[:, 2] - downs[:, 1]
    markers.draw_arrowheads(ax, downs[:, 2], steps, size, facecolor=ink, edgecolor="none")
    return [("step down", ink)] if len(downs) else []


def _hang_gallery(ax: Axes, count: int, window: Window, drop: float) -> tuple[Array, float]:
    """Make room for the copies. Return where each one starts, and how far apart they are."""
    across, up = window.shape[0] + 0.1, window.shape[1] - 0.6 + 2 * drop
    wide, high = page_size(ax, original=True)
    options = range(1, max(count, 1) + 1)
    columns = min(options, key=lambda n: max(n * across / wide, math.ceil(count / n) * up / high))
    places = [(i % columns * across, -(i // columns) * up) for i in range(count)]
    corners = np.array(places).reshape(-1, 2)
    ax.set_xlim(-0.55, columns * across - 0.55)
    ax.set_ylim(corners[:, 1].min(initial=0) + window.low[1] - drop - 0.55, window.high[1] + 0.45)
    ax.set_box_aspect(ax.viewLim.height / ax.viewLim.width)
    ax.apply_aspect()
    ax.set_axis_off()
    return corners, across


def _checked_words(name: str, words: Any, most: int = _MOST_PATHS) -> list[str]:
    found = [words] if isinstance(words, str) else checks.listed(name, words, "paths", most)
    for word in found:
        if not (isinstance(word, (str, list, tuple)) and set(map(str, word)) <= MOVES.keys()):
            raise ValueError(f"{name} must be spelt with R, U and D, not {brief(word)}")
    return ["".join(word) for word in found]


def _trace(grid: Grid, words: list[str]) -> tuple[list[Array], Window]:
    """The corners of each path's line, and a window on the grid and wherever they stray from it."""
    check_limit("the steps in words", sum(map(len, words)), checks.MOST_ITEMS, "Draw fewer.")
    strokes = ([(0, 0), *(each for letter in word for each in _STROKES[letter])] for word in words)
    lines = [np.cumsum(each, axis=0, dtype=float) for each in strokes]
    visited = np.concatenate([[(0, 0)], *lines]).round().astype(int)
    return lines, window_round("grid", [[grid.goal], visited])


def _diagonals(diagonals: Any, window: Window, overhang: float = 0.5) -> tuple[list[Array], Legend]:
    """The ends of each line y = x + c that crosses the window, and a note of the others."""
    (left, bottom), (right, top) = window
    given = checks.listed("diagonals", diagonals, "numbers", _MOST_DIAGONALS)
    offsets = [checks.finite("each of diagonals", each) for each in given]
    spans = [(max(left, bottom - c) - overhang, min(right, top - c) + overhang, c) for c in offsets]
    dashes = [np.array([(x0, x0 + c), (x1, x1 + c)]) for x0, x1, c in spans if x0 < x1]
    missed = len(given) - len(dashes)
    return dashes, [note(f"{plural(missed, 'diagonal')} outside")] if missed else []
