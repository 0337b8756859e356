"""Cut the blank margins from a phone's pictures, so that what is drawn fills the screen's width."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from PIL import Image, ImageChops

from lattice_lab.fast.arrays import Array

# As shares of the untrimmed picture's width.
_EDGE, _LONGEST_GAP, _SHORTENED_GAP, _NARROWEST = 0.01, 0.1, 0.04, 0.7


class Panel(NamedTuple):
    """Where axes lie in a picture, as shares of it from the top left, and the data they span."""

    left: float
    top: float
    right: float
    bottom: float
    xlim: tuple[float, float]
    ylim: tuple[float, float]


def panel_of(ax: Axes) -> Panel:
    """Where these axes lie in their figure."""
    (left, bottom), (right, top) = ax.get_position().get_points().tolist()
    (x0, y0), (x1, y1) = ax.viewLim.get_points().tolist()
    return Panel(left, 1 - top, right, 1 - bottom, (x0, x1), (y0, y1))


class Trim(NamedTuple):
    """For each row and each column of a picture, whether it is kept."""

    rows: Array
    columns: Array

    def of_image(self, image: Image.Image) -> Image.Image:
        left, right = np.flatnonzero(self.columns)[[0, -1]]
        return Image.fromarray(np.asarray(image)[self.rows, left : right + 1])

    def of_panel(self, panel: Panel) -> Panel:
        """Where the axes lie in the trimmed picture."""
        left, right = (_moved(share, self.columns) for share in (panel.left, panel.right))
        top, bottom = (_moved(share, self.rows) for share in (panel.top, panel.bottom))
        return panel._replace(left=left, top=top, right=right, bottom=bottom)


def trim_for(images: Iterable[Image.Image]) -> Trim:
    """One trim for all of a figure's frames, so that nothing jumps. It cuts no ink from any."""
    images = iter(images)
    darkest = next(images)
    for image in images:
        darkest = ImageChops.darker(darkest, image)
    ink = np.asarray(darkest.convert("L")) < 255
    rows, columns = (np.asarray(ink.any(axis=axis)) for axis in (1, 0))
    width = darkest.width
    kept = _span(rows, _EDGE * width) & ~_long_gaps(rows, width)
    return Trim(kept, _span(columns, _EDGE * width, _NARROWEST * width))


def _long_gaps(inked: Array, width: int) -> Array:
    """The middle of each long run of blank rows."""
    gaps, row, margin = np.zeros_like(inked), 0, round(_SHORTENED_GAP * width / 2)
    for has_ink, run in groupby(inked):
        length = len(list(run))
        if not has_ink and length > _LONGEST_GAP * width:
            gaps[row + margin : row + length - margin] = True
        row += length
    return gaps


def _span(inked: Array, edge: float, least: float = 0) -> Array:
    """From the first ink to the last, with an edge to spare, and at least this long."""
    first, last = int(inked.argmax()), len(inked) - 1 - int(inked[::-1].argmax())
    spare = max(edge, (least - (last - first)) / 2)
    places = np.arange(len(inked))
    return np.asarray((first - spare <= places) & (places <= last + spare))


def _moved(share: float, kept: Array) -> float:
    return float(kept[: round(share * len(kept))].sum() / kept.sum())
