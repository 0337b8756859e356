"""Where a picture appears, with a pad of buttons on top of it or beside it.

The pad lies on the picture only while the first panel shows the pad's own grid. Otherwise it stands
beside the picture, so that a click always chooses the point that is seen under the mouse.
"""

import math

import ipywidgets
import numpy as np
from matplotlib.axes import Axes

from ..grid import Grid
from ..plots.pictures import SMALLEST_SCALE, Picture, image_html
from .look import box
from .pad import Pad, is_clickable


class PictureView(ipywidgets.Box):  # type: ignore[misc]
    """A picture, or a message in its place."""

    def __init__(self, pad: Pad | None) -> None:
        self.pad = pad
        self.frame = ipywidgets.HTML(_dom_classes=["lattice-frame"])
        self._holder = box("holder", *([pad] if pad else []))
        self._layers = box("layers", *([self._holder] if pad else []), self.frame)
        super().__init__([self._layers], _dom_classes=["lattice-scroller"])

    def show_picture(self, picture: Picture) -> None:
        """Show a picture, with the pad on it if that is true."""
        self.frame.value = image_html(picture)
        self.frame.layout.max_width = f"{picture.width}px"
        self.frame.layout.min_width = f"{round(SMALLEST_SCALE * picture.width)}px"
        if self.pad and picture.ax and shows_grid(picture.ax, self.pad.grid):
            with self._holder.layout.hold_sync():
                for name, share in _edges(picture.ax, self.pad.grid).items():
                    setattr(self._holder.layout, name, f"{share:.3%}")
            self._layers.layout.min_width = self.frame.layout.min_width
            self._layers.add_class("lattice-overlaid")
        else:
            self._stand_pad_aside()

    def show_message(self, message: str) -> None:
        """Show some HTML in place of the picture."""
        self.frame.value = message
        self.frame.layout.min_width = None
        self._stand_pad_aside()

    def _stand_pad_aside(self) -> None:
        self._layers.remove_class("lattice-overlaid")
        self._layers.layout.min_width = None


def shows_grid(ax: Axes, grid: Grid) -> bool:
    """Do the axes run along x and y over just the grid's points, with any holes in their places?

    >>> from lattice_lab.plots import plot_table
    >>> ax = plot_table(Grid(2, 2, [(0, 1)]))
    >>> shows_grid(ax, Grid(2, 2, [(0, 1)])), shows_grid(ax, Grid(2, 2, [(1, 0)]))
    (True, False)
    """
    if not (is_clickable(grid) and ax.name == "rectilinear" and ax.get_visible()):
        return False
    for axis, name, side in zip((ax.xaxis, ax.yaxis), "xy", grid.goal):
        low, high = axis.get_view_interval()
        spans_the_side = low < high and (math.ceil(low), math.floor(high)) == (0, side)
        if not (spans_the_side and axis.get_label_text() == name and axis.get_scale() == "linear"):
            return False
    drawn = [each.get_offsets() for each in ax.collections if each.get_gid() == "holes"]
    return not drawn or grid.holes <= set(map(tuple, np.concatenate(drawn).tolist()))


def _edges(ax: Axes, grid: Grid) -> dict[str, float]:
    """How far the grid's outermost cells are from each edge of the picture, as shares of it."""
    shares = ax.transData + ax.figure.figure.transFigure.inverted()
    (left, bottom), (right, top) = shares.transform(np.add([(-1, -1), grid.goal], 0.5))
    return {"left": left, "right": 1 - right, "top": 1 - top, "bottom": bottom}
