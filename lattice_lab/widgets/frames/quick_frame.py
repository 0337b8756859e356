"""Paint a figure in the default style quickly. Tuned.

matplotlib still goes through the figure and draws most of it. But an axis, a label or an image of
cells is handed to a short cut first, which gives it back if it has any feature that the short cut
lacks. The plain twin is `pictures.pixels_of`.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axis import XAxis, YAxis
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.text import Text

from ...fast.arrays import Array
from ...grid import Point
from ...plots.figures import is_for_phones, page_size
from .frame import Panel
from .quick_axis import draw_axis
from .quick_image import draw_image
from .sprites import Sprite, draw_text, paste, sprite_of

_MOST_SPRITES_KEPT = 64
_LEGENDS_LAYER = 5  # the zorder that matplotlib gives to a legend and to inset axes
_SHORT_CUTS = {XAxis: draw_axis, YAxis: draw_axis, Text: draw_text, AxesImage: draw_image}


class QuickPainter:
    """Paints one frame after another, and remembers the pixels of their legends and colour bars."""

    def __init__(self) -> None:
        self._sprites: dict[object, Sprite] = {}

    def paint(self, figure: Figure) -> Array:
        """The picture, as an array [row, column, channel] of RGBA bytes."""
        renderer = _renderer_for(figure)
        pixels = np.asarray(renderer.buffer_rgba())
        pixels.fill(255)
        with ExitStack() as undo:
            for ax in figure.axes:
                if isinstance(ax, Panel) and ax.waiting:
                    undo.callback(setattr, ax, "waiting", ax.waiting)
                    undo.callback(self._stand_in(ax).remove)
            for artist in _parts_of(figure):
                if short_cut := _SHORT_CUTS.get(type(artist)):
                    vars(artist)["draw"] = partial(short_cut, artist)
                    undo.callback(delattr, artist, "draw")
            figure.draw(renderer)
        return pixels

    def _stand_in(self, ax: Panel) -> Artist:
        """Take the waiting legends and colour bars off a panel, and add an artist to paste them."""
        legends = tuple((legend, None) for legend, _ in ax.waiting if legend)
        bars = tuple(((), scale) for _, scale in ax.waiting if scale)

        def draw(renderer: RendererAgg) -> None:
            left, bottom, across, up = ax.bbox.bounds
            below = round(left + across / 2), round(bottom)
            beside = below if is_for_phones(ax) else (round(left + across), round(bottom))
            if legends:
                self._paste(ax, legends, page_size(ax, original=True)[0], below, renderer)
            if bars:
                self._paste(ax, bars, up, beside, renderer)

        artist, ax.waiting = Artist(), ()
        vars(artist).update(draw=draw, zorder=_LEGENDS_LAYER)
        return ax.add_artist(artist)

    def _paste(self, ax: Panel, wanted: Any, room: float, at: Point, onto: RendererAgg) -> None:
        """Paste legends or a colour bar, drawing them first if they are not in the cache."""
        key = wanted, round(room), ax.figure.dpi
        if key not in self._sprites:
            if len(self._sprites) == _MOST_SPRITES_KEPT:
                del self._sprites[next(iter(self._sprites))]
            renderer, ax.waiting = _renderer_for(ax.figure.figure), wanted
            for artist in filter(None, [ax.get_legend(), *ax.child_axes]):
                artist.draw(renderer)
                artist.remove()
            self._sprites[key] = sprite_of(renderer, at)
        paste(self._sprites[key], at, onto)


def _renderer_for(figure: Figure) -> RendererAgg:
    return RendererAgg(int(figure.bbox.width), int(figure.bbox.height), figure.dpi)


def _parts_of(artist: Artist) -> Iterator[Artist]:
    """Everything within an artist, but for ticks, which would be made just to be listed."""
    for part in dict.fromkeys(artist.get_children()):
        yield part
        if not isinstance(part, XAxis | YAxis):
            yield from _parts_of(part)
