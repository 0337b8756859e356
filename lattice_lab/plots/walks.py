"""Walks, given as lists of points, drawn as lines."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from itertools import count, cycle, islice
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..fast.arrays import Array
from ..grid import Grid, Point, check_grid
from ..limits import check_limit
from ..limits.arguments import plural
from . import checks, markers
from .figures import axes_or_new
from .legends import add_legends, legend_for, set_title
from .plane import Window, set_plane, window_round
from .style import PALETTE

Walks = Iterable[Point] | Iterable[Iterable[Point]]

_MOST_POINTS = 1_000_000
_MOST_CROSSINGS = 5000  # a longer line is a blot, and takes minutes to draw
_MOST_POINTS_WITH_DOTS = 400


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
    check_grid(grid, or_none=True)
    groups = checks.named("walks", walks, _checked_walks)
    every = [walk for _, group in groups for walk in group]
    check_limit("the points in walks", sum(map(len, every)), _MOST_POINTS, "Draw fewer.")
    window = window_round("walks", [*every, [(0, 0), grid.goal] if grid else []])
    longest = max((np.abs(np.diff(walk, axis=0)).sum(dtype=float) for walk in every), default=0)
    what = "the times that one of the walks crosses the picture"
    check_limit(what, longest / max(window.shape), _MOST_CROSSINGS, "Draw a part of it.")
    legend = legend_for(groups)
    inks = [ink for (_, ink), (_, group) in zip(legend, groups) for _ in group]
    if not isinstance(walks, Mapping):
        inks = list(islice(cycle(PALETTE[:6]), len(every)))
    ax = axes_or_new(ax)
    if not (ax.images and all(ax.viewLim.contains(*corner) for corner in window)):
        set_plane(ax, window)
        ruled = Window((0, 0), grid.goal) if grid else window
        markers.draw_lattice(ax, (ruled.shape[0] - 1, ruled.shape[1] - 1), [ruled.low], most=25)
    if every:
        _draw_walks(ax, every, inks)
    _draw_places(ax, every, grid)
    one = f"A walk of {plural(len(every[0]) - 1, 'step')}" if len(every) == 1 else ""
    set_title(ax, title, one or plural(len(every), "walk"))
    return add_legends(ax, legend)


def _checked_walks(name: str, walks: Any) -> list[Array]:
    """One walk or several, each as an array of its points."""
    items = checks.listed(name, walks, "points or walks", _MOST_POINTS)
    if items and checks.is_point(items[0]):
        items = [walks if isinstance(walks, Set) else items]
    if any(isinstance(walk, Set) for walk in items):
        raise TypeError(f"{name} must give a walk's points in order, and a set has none")
    found = [checks.points(name, walk) for walk in items]
    if not all(map(len, found)):
        raise ValueError(f"{name} holds a walk with no points: it needs at least its start")
    return found


def _draw_walks(ax: Axes, walks: list[Array], inks: list[str]) -> None:
    lines = [walk + np.outer(_sidesteps(walk), markers.ASIDE) for walk in walks]
    lines, width = markers.draw_side_by_side(ax, lines, inks, gid="walks")
    cell = min(markers.cell_size(ax))
    in_detail = cell >= 12 and sum(map(len, walks)) <= _MOST_POINTS_WITH_DOTS
    dotted = lines if in_detail else [line[-1:] for line in lines]
    dot_inks = np.repeat(inks, [len(line) for line in dotted])
    markers.draw_dots(ax, np.concatenate(dotted), max(3.5, 2.2 * width), dot_inks)
    if in_detail:
        steps = np.concatenate([np.diff(line, axis=0) for line in lines])
        tips = np.concatenate([line[:-1] for line in lines]) + 0.68 * steps
        step_inks = np.repeat(inks, [len(line) - 1 for line in lines])
        size = min(3.2 * width, cell / 3)
        markers.draw_arrowheads(ax, tips, steps, size, facecolor=step_inks, edgecolor="none")


def _sidesteps(walk: Array) -> Array:
    """How far aside to draw each point: further for each visit, but still in its own cell."""
    visits: dict[Point, count[int]] = defaultdict(count)
    earlier = [next(visits[x, y]) for x, y in walk.tolist()]
    gap = min(0.2, 0.36 / max(1, *earlier))
    return np.array([gap * number for number in earlier])


def _draw_places(ax: Axes, walks: list[Array], grid: Grid | None) -> None:
    """The holes, the start and the goal."""
    badges = {}
    if grid is not None:
        markers.draw_holes(ax, grid.holes)
        if any(tuple(walk[-1]) == grid.goal for walk in walks):
            badges[grid.goal] = "G"
    if len(starts := {tuple(walk[0]) for walk in walks}) == 1:
        badges[starts.pop()] = "S"
    markers.draw_badges(ax, "".join(badges.values()), list(badges))
