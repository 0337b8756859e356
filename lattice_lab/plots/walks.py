"""Walks, given as lists of points. They may take any steps, and come back to a point."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import cycle, islice
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..fast.arrays import Array
from ..grid import Grid, Point, check_grid
from ..limits import check_limit
from . import checks
from .figures import axes_or_new
from .legends import add_legends, set_title
from .markers import (
    cell_size,
    draw_arrowheads,
    draw_badges,
    draw_dots,
    draw_holes,
    draw_lattice,
    draw_lines,
)
from .plane import Window, set_plane, window_round
from .style import PALETTE, colours, plural

Walk = Iterable[Point]
Walks = Walk | Iterable[Walk]

_MOST_POINTS = 1_000_000
_MOST_CROSSINGS = 5000  # a longer line is a blot, and takes minutes to draw
_MOST_POINTS_WITH_DOTS = 400
_ASIDE = np.array([1, -0.7])  # along no short step, so a line moved this way uncovers another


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
    spread = min(0.24, 0.07 * (len(walks) - 1))  # side by side, so that none hides another
    shifts = np.linspace(-spread / 2, spread / 2, len(walks))
    lines = [
        walk + np.outer(shift + _sidesteps(walk), _ASIDE) for walk, shift in zip(walks, shifts)
    ]
    cell = min(cell_size(ax))
    width = min(2.2 if len(walks) <= 4 else 1.3, max(0.8, cell / 5))
    alpha = 1 if len(walks) <= 40 else 0.45
    draw_lines(ax, lines, colors=inks, linewidths=width, alpha=alpha, zorder=3, gid="walks")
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
