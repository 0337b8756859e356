"""Paths, spelt as words, and walks, given as lists of points, drawn as lines."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import cycle, islice
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..fast.arrays import Array
from ..grid import MOVES, Grid, Point, check_grid
from ..limits import check_limit
from ..limits.arguments import brief, plural
from . import checks
from .figures import axes_or_new
from .legends import Legend, add_legends, note, set_title
from .markers import (
    LETTER_WIDTH,
    cell_size,
    draw_arrowheads,
    draw_badges,
    draw_dots,
    draw_holes,
    draw_labels,
    draw_lattice,
    draw_lines,
)
from .plane import Window, set_plane, window_round
from .style import INK, MEANINGS, PALETTE, colours

Walk = Iterable[Point]
Walks = Walk | Iterable[Walk]

_MOST_POINTS = 1_000_000
_MOST_CROSSINGS = 5000  # a longer line is a blot, and takes minutes to draw
_MOST_POINTS_WITH_DOTS = 400
_ASIDE = np.array([1, -0.7])  # along no short step, so a line moved this way uncovers another
_MOST_PATHS, _MOST_IN_A_GALLERY, _MOST_DIAGONALS = 500_000, 200, 1000
# A down is drawn a little to the side, or it would hide the step up.
_STROKES = {letter: [step] for letter, step in MOVES.items()} | {
    "D": [(0.25, -0.1875), (0, -0.625), (-0.25, -0.1875)]
}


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
    named = checks.named("words", words if isinstance(words, Mapping) else {"": words}, "")
    groups = [_checked_words(each, _MOST_PATHS) for _, each in named]
    lines = _traces([word for group in groups for word in group])
    window, inks = _window(grid, lines), colours(len(groups))
    dashes, notes = _diagonals(diagonals, window)
    ax = axes_or_new(ax)
    set_plane(ax, window)
    draw_lattice(ax, grid.goal, [(0, 0)])
    _draw_dashes(ax, dashes)
    line_inks = [ink for ink, group in zip(inks, groups) for _ in group]
    lines, width = _draw_side_by_side(ax, lines, line_inks, gid="paths")
    notes = _draw_downs(ax, lines, width) + notes
    draw_holes(ax, grid.holes)
    ends = {grid.goal: "G", (0, 0): "S"}  # one point, on a grid with no steps
    draw_badges(ax, "".join(ends.values()), list(ends))
    holes = plural(len(grid.holes), "hole")
    set_title(ax, title, f"A {grid.width} × {grid.height} grid with {holes}")
    return add_legends(ax, [*zip([name for name, _ in named], inks), *notes])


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
    shown = _checked_words(words, _MOST_IN_A_GALLERY)
    lines = _traces(shown)
    window = _window(grid, lines)
    check_limit("the side of a gallery's grid", max(window.shape) - 1, 60, "Use plot_paths.")
    dashes, notes = _diagonals(diagonals, window, overhang=0.25)
    ax = axes_or_new(ax)
    drop = 0.85 if grid.holes else 0.55  # from a grid to its word, which must clear the holes
    corners, across = _hang_gallery(ax, len(shown), window, drop)
    draw_lattice(ax, grid.goal, corners, most=60)
    _draw_dashes(ax, [dash + corner for corner in corners for dash in dashes])
    paths = [line + corner for line, corner in zip(lines, corners)]
    draw_lines(ax, paths, colors=PALETTE[0], linewidths=2, zorder=3, gid="paths")
    notes = _draw_downs(ax, paths, 2) + notes
    draw_holes(ax, [(x + dx, y + dy) for x, y in grid.holes for dx, dy in corners.tolist()])
    cell = cell_size(ax)[0]
    if cell > 22:
        draw_badges(ax, "SG", [end for c in corners for end in (c, c + grid.goal)])
    longest = max([1, *map(len, shown)])
    font = min(11, 0.62 * cell, 0.8 * across * cell / (LETTER_WIDTH * longest))
    captions = corners + (window.high[0] / 2, window.low[1] - drop)
    draw_labels(ax, [word or "-" for word in shown], captions, font, [INK], gid="words")
    heading = f"{plural(len(shown), 'path')} across the {grid.width} × {grid.height} grid"
    set_title(ax, title, heading)
    return add_legends(ax, notes)


def _draw_side_by_side(
    ax: Axes, lines: list[Array], inks: list[str], gid: str
) -> tuple[list[Array], float]:
    """Draw each line a little aside, so that none hides another. Return them, and their width."""
    spread = min(0.32, 0.08 * (len(lines) - 1))
    shifts = np.linspace(-spread / 2, spread / 2, len(lines))
    lines = [line + shift * _ASIDE for line, shift in zip(lines, shifts)]
    width = min(2.4 if len(lines) <= 4 else 1.3, max(1.2, min(cell_size(ax)) / 4))
    alpha = 1 if len(lines) <= 40 else 0.45
    draw_lines(ax, lines, colors=inks, linewidths=width, alpha=alpha, zorder=3, gid=gid)
    return lines, width


def _draw_downs(ax: Axes, lines: list[Array], width: float) -> Legend:
    """Go over each step down in its own colour, and give it a head."""
    corners = np.concatenate([np.empty((0, 2)), *lines])
    tops = np.flatnonzero(np.isclose(np.diff(corners, axis=0), _STROKES["D"][0]).all(axis=1))
    downs, ink = corners[tops[:, np.newaxis] + range(4)], MEANINGS["step down"]
    draw_lines(ax, downs, colors=ink, linewidths=width, zorder=3, gid="downs")
    size, steps = min(11, 0.55 * min(cell_size(ax))), downs[:, 2] - downs[:, 1]
    draw_arrowheads(ax, downs[:, 2], steps, size, ink, edgecolor="none")
    return [("step down", ink)] if len(downs) else []


def _hang_gallery(ax: Axes, count: int, window: Window, drop: float) -> tuple[Array, float]:
    """Make room for the copies. Return where each one starts, and how far apart they are."""
    across, up = window.shape[0] + 0.1, window.shape[1] - 0.6 + 2 * drop
    room = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    options = range(1, max(count, 1) + 1)
    columns = min(
        options, key=lambda n: max(n * across / room.width, math.ceil(count / n) * up / room.height)
    )
    places = [(i % columns * across, -(i // columns) * up) for i in range(count)]
    corners = np.array(places).reshape(-1, 2)
    ax.set_xlim(-0.55, columns * across - 0.55)
    ax.set_ylim(corners[:, 1].min(initial=0) + window.low[1] - drop - 0.55, window.high[1] + 0.45)
    ax.set_box_aspect(ax.viewLim.height / ax.viewLim.width)
    ax.apply_aspect()
    ax.set_axis_off()
    return corners, across


def _checked_words(words: Any, most: int) -> list[str]:
    found = [words] if isinstance(words, str) else checks.listed("words", words, "paths", most)
    for word in found:
        if not isinstance(word, (str, list, tuple)) or not all(isinstance(x, str) for x in word):
            advice = "plot_walks draws lists of points."
            raise TypeError(f"words must be such as 'RRU', not {brief(word)}. {advice}")
        if strays := set(word) - set(MOVES):
            raise ValueError(f"words are spelt with R, U and D, not {min(strays)!r}")
    return ["".join(word) for word in found]


def _traces(words: list[str]) -> list[Array]:
    """The corners of each path's line."""
    check_limit("the steps in words", sum(map(len, words)), checks.MOST_ITEMS, "Draw fewer.")
    strokes = ([(0, 0), *(each for letter in word for each in _STROKES[letter])] for word in words)
    return [np.cumsum(each, axis=0, dtype=float) for each in strokes]


def _window(grid: Grid, lines: list[Array]) -> Window:
    """The grid, and wherever the paths stray from it."""
    visited = np.concatenate([[(0, 0)], *lines]).round().astype(int)
    return window_round("grid", [[grid.goal], visited])


def _diagonals(diagonals: Any, window: Window, overhang: float = 0.5) -> tuple[list[Array], Legend]:
    """The ends of each line y = x + c that crosses the window, and a note of the others."""
    (left, bottom), (right, top) = window
    dashes, missed = [], 0
    for each in checks.listed("diagonals", diagonals, "numbers", _MOST_DIAGONALS):
        c = checks.finite("each of diagonals", each)
        first, last = max(left, bottom - c) - overhang, min(right, top - c) + overhang
        if first < last:
            dashes.append(np.array([(first, first + c), (last, last + c)]))
        else:
            missed += 1
    return dashes, [note(f"{plural(missed, 'diagonal')} outside")] if missed else []


def _draw_dashes(ax: Axes, dashes: list[Array]) -> None:
    draw_lines(ax, dashes, colors=INK, linewidths=1, linestyles="dashed", zorder=2, gid="diagonals")


def plot_walks(
    walks: Walks | Mapping[str, Walks],
    *,
    grid: Grid | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a walk (a list of points), a list of walks, or a dict of named walks or lists.

    Each return to a point is drawn a little to one side, so that no step hides another. `grid`
    adds its lines and holes. S marks a start that all share, and G the grid's goal if one ends
    there. On axes that hold a heatmap, the walks are drawn over it.

    >>> plot_walks([(0, 0), (2, 1), (0, 0), (-1, 2)]).get_title()
    'A walk of 3 steps'
    """
    if grid is not None:
        check_grid(grid)
    named = checks.named("walks", walks if isinstance(walks, Mapping) else {"": walks}, "")
    groups = [_checked_walks(f"walks[{name!r}]" if name else "walks", each) for name, each in named]
    every = [walk for group in groups for walk in group]
    window = window_round("walks", [*every, [(0, 0), grid.goal] if grid else []])
    _check_lengths(every, window)
    legend = list(zip([name for name, _ in named], colours(len(named))))
    inks = [ink for (_, ink), group in zip(legend, groups) for _ in group]
    if not isinstance(walks, Mapping):
        inks = list(islice(cycle(PALETTE[:6]), len(every)))
    ax = axes_or_new(ax)
    if not (ax.images and all(ax.viewLim.contains(*corner) for corner in window)):
        set_plane(ax, window)
        ruled = Window((0, 0), grid.goal) if grid else window
        draw_lattice(ax, (ruled.shape[0] - 1, ruled.shape[1] - 1), [ruled.low], most=25)
    if every:
        _draw_walks(ax, every, inks)
    _draw_places(ax, every, grid)
    one = f"A walk of {plural(len(every[0]) - 1, 'step')}" if len(every) == 1 else ""
    set_title(ax, title, one or plural(len(every), "walk"))
    return add_legends(ax, legend)


def _checked_walks(name: str, walks: Any) -> list[Array]:
    """One walk or several, each as an array of its points."""
    if isinstance(walks, Mapping):
        raise TypeError(f"{name} must be a list of points or of walks, not a dict")
    items = checks.listed(name, walks, "points or walks", _MOST_POINTS)
    is_one = bool(items) and checks.is_point(items[0])
    found, total = [], 0
    for walk in [walks if isinstance(walks, (set, frozenset)) else items] if is_one else items:
        if isinstance(walk, (set, frozenset)):
            raise TypeError(f"{name} must give a walk's points in order, and a set has none")
        found.append(checks.points(name, walk))
        if not len(found[-1]):
            raise ValueError(f"{name} holds a walk with no points: it needs at least its start")
        total += len(found[-1])
        check_limit(f"the points in {name}", total, _MOST_POINTS, "Draw fewer.")
    return found


def _check_lengths(walks: list[Array], window: Window) -> None:
    check_limit("the points in walks", sum(map(len, walks)), _MOST_POINTS, "Draw fewer.")
    longest = max((np.abs(np.diff(walk, axis=0)).sum(dtype=float) for walk in walks), default=0)
    what = "the times that a walk in walks crosses the picture"
    check_limit(what, longest / max(window.shape), _MOST_CROSSINGS, "Draw a part of it.")


def _draw_walks(ax: Axes, walks: list[Array], inks: list[str]) -> None:
    lines = [walk + np.outer(_sidesteps(walk), _ASIDE) for walk in walks]
    lines, width = _draw_side_by_side(ax, lines, inks, gid="walks")
    cell = min(cell_size(ax))
    in_detail = cell >= 12 and sum(map(len, walks)) <= _MOST_POINTS_WITH_DOTS
    dotted = lines if in_detail else [line[-1:] for line in lines]
    dot_inks = np.repeat(inks, [len(line) for line in dotted])
    draw_dots(ax, np.concatenate(dotted), max(3.5, 2.2 * width), dot_inks)
    if in_detail:
        steps = np.concatenate([np.diff(line, axis=0) for line in lines])
        tips = np.concatenate([line[:-1] for line in lines]) + 0.68 * steps
        step_inks = np.repeat(inks, [len(line) - 1 for line in lines])
        draw_arrowheads(ax, tips, steps, min(3.2 * width, cell / 3), step_inks, edgecolor="none")


def _sidesteps(walk: Array) -> Array:
    """How far aside to draw each point: further for each visit, but still in its own cell."""
    visits: Counter[Point] = Counter()
    earlier = []
    for x, y in walk.tolist():
        earlier.append(visits[x, y])
        visits[x, y] += 1
    gap = min(0.2, 0.36 / max(1, *earlier))
    return np.array([gap * count for count in earlier])


def _draw_places(ax: Axes, walks: list[Array], grid: Grid | None) -> None:
    """The holes, the start and the goal."""
    badges = {}
    if grid is not None:
        draw_holes(ax, grid.holes)
        if any(tuple(walk[-1]) == grid.goal for walk in walks):
            badges[grid.goal] = "G"
    if len(starts := {tuple(walk[0]) for walk in walks}) == 1:
        badges[starts.pop()] = "S"
    draw_badges(ax, "".join(badges.values()), list(badges))
