"""Holes, the start, the goal, lines, arrowheads and numbers, the same in every figure.

Text is drawn as cached outlines: a table of matplotlib labels takes several times as long.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, IdentityTransform

from ..fast.arrays import Array
from ..grid import Point
from .style import INK

DIGIT_WIDTH, LETTER_WIDTH = 0.636, 0.74  # as shares of the font size
ASIDE = np.array([1, -0.7])  # along no short step, so a line moved this way uncovers another
_SQUARE = Path([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (0, 0)], closed=True)
_CROSS = Path([(-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (0.5, -0.5)], [Path.MOVETO, Path.LINETO] * 2)
_ARROWHEAD = Path([(0, 0), (-1, 0.5), (-1, -0.5), (0, 0)], closed=True)
_MOST_HOLES_AS_MARKERS = 20_000

Places = Sequence[tuple[float, float]] | Array


def cell_size(ax: Axes) -> tuple[float, float]:
    """The width and height of one cell, in printer's points."""
    scale = 72 / ax.figure.dpi
    return ax.bbox.width / ax.viewLim.width * scale, ax.bbox.height / ax.viewLim.height * scale


def draw_holes(ax: Axes, holes: Iterable[Point]) -> None:
    """A hole is a black square, with a white cross if there is room for one."""
    places = list(holes)
    size = max(min(0.8 * min(cell_size(ax)), 22), 2.5 if len(places) < 2000 else 1)
    if len(places) > _MOST_HOLES_AS_MARKERS:
        ax.plot(*np.transpose(places), ",", color=INK, gid="holes", scalex=False, scaley=False)
        return
    _stamp(ax, [_SQUARE], places, size, facecolor=INK, linewidth=0, gid="holes")
    if size >= 6:
        _stamp(ax, [_CROSS], places, size / 2, facecolor="none", edgecolor="white")


def draw_badges(ax: Axes, letters: str, places: Places) -> None:
    """A letter in a white disc: S for the start and G for the goal."""
    size = min(13, max(10, min(cell_size(ax))))
    look = {"facecolor": "white", "edgecolor": INK, "linewidth": 0.9}
    _stamp(ax, [Path.unit_circle()], places, size / 2, clip_on=False, zorder=6, **look)
    draw_labels(ax, list(letters), places, 0.7 * size, [INK], clip_on=False, zorder=7, gid="ends")


def draw_labels(
    ax: Axes, labels: Sequence[str], places: Places, size: float, colours: Any, **look: Any
) -> None:
    """Centre each label on its place."""
    outlines = [_outline(label) for label in labels]
    _stamp(ax, outlines, places, size, facecolor=colours, linewidth=0, **look)


def draw_lines(ax: Axes, lines: Any, **look: Any) -> None:
    """Join the points of each line."""
    if len(lines):
        collection = LineCollection(lines, capstyle="round", joinstyle="round", **look)
        ax.add_collection(collection, autolim=False)


def draw_side_by_side(
    ax: Axes, lines: list[Array], inks: list[str], gid: str
) -> tuple[list[Array], float]:
    """Draw each line a little aside, so that none hides another. Return them, and their width."""
    spread = min(0.32, 0.08 * (len(lines) - 1))
    shifts = np.linspace(-spread / 2, spread / 2, len(lines))
    lines = [line + shift * ASIDE for line, shift in zip(lines, shifts)]
    width = min(2.4 if len(lines) <= 4 else 1.3, max(1.2, min(cell_size(ax)) / 4))
    alpha = 1 if len(lines) <= 40 else 0.45
    draw_lines(ax, lines, colors=inks, linewidths=width, alpha=alpha, zorder=3, gid=gid)
    return lines, width


def draw_lattice(ax: Axes, size: Point, corners: Places, most: int = 40) -> None:
    """The lines of a grid, from each bottom left corner, unless they are too many to tell apart."""
    width, height = size
    if max(size) <= most:
        columns = [[(x, 0), (x, height)] for x in range(width + 1)]
        rows = [[(0, y), (width, y)] for y in range(height + 1)]
        lines = np.add(np.reshape(corners, (-1, 1, 1, 2)), columns + rows).reshape(-1, 2, 2)
        draw_lines(ax, lines, colors="#c8c8c8", linewidths=0.8, zorder=1, gid="lattice")


def draw_dots(ax: Axes, places: Places, size: float, colours: Any) -> None:
    """A dot on each place."""
    _stamp(ax, [Path.unit_circle()], places, size / 2, facecolor=colours, linewidth=0, gid="dots")


def draw_arrowheads(ax: Axes, tips: Array, steps: Array, size: float, **look: Any) -> None:
    """A triangle at each tip, pointing the way of its step."""
    across, up = (steps * cell_size(ax)).T
    shapes = [_arrowhead(angle) for angle in np.degrees(np.arctan2(up, across)).round().tolist()]
    _stamp(ax, shapes, tips, size, linewidth=size / 14, gid="heads", **look)


@lru_cache(maxsize=361)
def _arrowhead(degrees: float) -> Path:
    return _ARROWHEAD.transformed(Affine2D().rotate_deg(degrees))


def _stamp(ax: Axes, shapes: list[Path], places: Places, size: float, **look: Any) -> None:
    if not len(places):
        return
    stamps = PathCollection(
        shapes,
        sizes=[size**2],
        offsets=np.array(places, dtype=float).reshape(-1, 2),
        offset_transform=ax.transData,
        transform=IdentityTransform(),
        **{"zorder": 4, **look},
    )
    ax.add_collection(stamps, autolim=False)


@lru_cache(maxsize=2048)
def _outline(label: str) -> Path:
    glyphs = [_glyph(character) for character in label if character != " "]
    places = np.array([place for place, character in enumerate(label) if character != " "])
    lefts = (LETTER_WIDTH if label.isalpha() else DIGIT_WIDTH) * (places - (len(label) - 1) / 2)
    vertices = [np.add(glyph.vertices, (left, 0)) for glyph, left in zip(glyphs, lefts)]
    return Path(np.concatenate(vertices), np.concatenate([np.asarray(g.codes) for g in glyphs]))


@lru_cache(maxsize=256)
def _glyph(character: str) -> Path:
    glyph = TextPath((0, 0), character, size=1, prop=FontProperties("DejaVu Sans"))
    box = glyph.get_extents()
    return Path(np.subtract(glyph.vertices, ((box.x0 + box.x1) / 2, 0.365)), glyph.codes)
