"""Paint a figure that only the plot_ functions have drawn on. Tuned.

The data is drawn from the frame's own artists. Legends and colour bars cost more than the data
and seldom change, so their pixels are kept, under everything that decides them. The plain twin is
`pictures.pixels_of`.
"""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.image import AxesImage
from matplotlib.text import Text

from ...fast.arrays import Array
from ...plots.legends import add_legends
from .quick_axis import draw_axis
from .quick_image import draw_image
from .sprites import Sprite, paste, paste_texts, sprite_of
from .watched_figure import PendingLegend, WatchedFigure

_MOST_SPRITES_KEPT = 32


class QuickPainter:
    """Paints figures of one size, and remembers their legends and colour bars."""

    def __init__(self) -> None:
        self._sprites: dict[object, Sprite] = {}

    def paint(self, watched: WatchedFigure) -> Array:
        """The picture, as an array [row, column, channel] of RGBA bytes."""
        renderer = _renderer_for(watched.axes[0])
        pixels = np.asarray(renderer.buffer_rgba())
        pixels.fill(255)
        parts = [artist for ax in watched.axes for artist in _parts(ax)]
        for pending in list(watched.pending):
            paste(self._sprite(pending, watched), (0, 0), renderer)
        for artist in parts:
            if isinstance(artist, Axis):
                draw_axis(artist, renderer)
            elif isinstance(artist, AxesImage):
                draw_image(artist, renderer)
            elif isinstance(artist, Text):
                paste_texts(artist, [artist.get_text()], [artist.get_position()], renderer)
            else:
                artist.draw(renderer)
        return pixels

    def _sprite(self, pending: PendingLegend, watched: WatchedFigure) -> Sprite:
        name = pending.legend, pending.scale, pending.ax.bbox.bounds
        if name not in self._sprites:
            if len(self._sprites) == _MOST_SPRITES_KEPT:
                del self._sprites[next(iter(self._sprites))]
            self._sprites[name] = _make(pending)
            watched.pending.remove(pending)
        return self._sprites[name]


def _renderer_for(ax: Axes) -> RendererAgg:
    width, height = ax.figure.bbox.size
    return RendererAgg(round(width), round(height), ax.figure.dpi)


def _parts(ax: Axes) -> list[Artist]:
    """What matplotlib would draw on white, in its order."""
    frame = [] if ax.axison else [ax.xaxis, ax.yaxis, *ax.spines.values()]
    shown = [each for each in ax.get_children() if each is not ax.patch and each not in frame]
    return sorted(shown, key=lambda artist: artist.get_zorder())


def _make(pending: PendingLegend) -> Sprite:
    """Add a legend or a colour bar to its axes, and draw it alone."""
    before, renderer = set(pending.ax.get_children()), _renderer_for(pending.ax)
    add_legends(*pending)
    for artist in set(pending.ax.get_children()) - before:
        artist.draw(renderer)
    return sprite_of(renderer)
