"""Turn a figure into a picture with a description, and put it in a cell's output."""

import html
import io
from base64 import b64encode
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image, ImageChops

from ..fast.arrays import Array
from .figures import DPI

SMALLEST_SCALE = 0.85  # at which the smallest digits can still be read; a narrower page scrolls
_SHARPNESS = 2  # pixels across, for each one on the page
_UNSEEN_ERROR = 24  # in one channel of a colour, out of 255
_descriptions: WeakKeyDictionary[Axes, str] = WeakKeyDictionary()


class Picture(NamedTuple):
    """A drawn figure, its size on the page, and its first panel.

    The description is its alt text. It holds the key numbers, so that nbval checks them.
    """

    png: bytes
    description: str
    width: int
    height: int
    ax: Axes | None


def describe(ax: Axes, text: str) -> Axes:
    """Say what a panel shows, for those who cannot see it. The alt text is the titles, then this.

    >>> from lattice_lab.plots import panels
    >>> show(describe(panels()[0], "An empty box."))  # doctest: +ELLIPSIS
    {..., 'text/plain': 'Figure: untitled. An empty box.'}
    """
    _descriptions[ax] = str(text)
    return ax


def show(ax: Axes) -> None:
    """Show the figure that holds these axes, described by its titles.

    >>> from lattice_lab.plots import panels
    >>> ax = panels()[0]
    >>> _ = ax.set_title("6 routes")
    >>> show(ax)  # doctest: +ELLIPSIS
    {'text/html': ..., 'image/png': ..., 'text/plain': 'Figure: 6 routes'}
    """
    figure = ax.figure.figure  # the whole figure, even round a subfigure
    plt.close(figure)
    show_picture(sharp_picture(figure, small_png))


def show_picture(picture: Picture) -> None:
    """Put a picture in the cell's output. Only HTML carries alt text; every viewer shows a PNG."""
    narrowest = round(SMALLEST_SCALE * picture.width)
    holder = f'<div style="min-width:{narrowest}px">{image_html(picture)}</div>'
    bundle = {
        "text/html": f'<div style="overflow-x:auto">{holder}</div>',
        "image/png": b64encode(picture.png).decode(),
        "text/plain": picture.description,
    }
    about = {"width": picture.width, "height": picture.height, "alt": picture.description}
    display(bundle, raw=True, metadata={"image/png": about})


def image_html(picture: Picture) -> str:
    """The picture as an <img>, which shrinks to fit a narrow window."""
    return (
        f'<img class="lattice-picture" alt="{html.escape(picture.description)}" '
        f'width="{picture.width}" height="{picture.height}" style="max-width:100%;height:auto" '
        f'src="data:image/png;base64,{b64encode(picture.png).decode()}">'
    )


def sharp_picture(figure: Figure, encode: Callable[[Array], bytes]) -> Picture:
    """Draw a figure finely enough for a high-density screen."""
    return picture_of(figure, encode(pixels_of(figure, _SHARPNESS * DPI / figure.dpi)))


def pixels_of(figure: Figure, sharpness: float = 1) -> Array:
    """What matplotlib draws, as an array [row, column, channel] of RGBA bytes, on white."""
    canvas, dpi = figure.canvas, figure.dpi
    try:
        figure.set_dpi(sharpness * dpi)
        agg = FigureCanvasAgg(figure)
        agg.draw()
    finally:
        figure.set_canvas(canvas)
        figure.set_dpi(dpi)
    drawn = Image.fromarray(np.asarray(agg.buffer_rgba()))
    return np.asarray(Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn))


def picture_of(figure: Figure, png: bytes) -> Picture:
    """Describe a figure that has been drawn."""
    titles = [ax.get_title(place) for ax in figure.axes for place in ("left", "center", "right")]
    lines = [" ".join(title.split()) for title in (figure.get_suptitle(), *titles) if title]
    description = "Figure: " + (" | ".join(lines) or "untitled")
    if words := " ".join(_descriptions.get(ax, "") for ax in figure.axes).split():
        description += ("" if description[-1] in ".?!" else ".") + " " + " ".join(words)
    first = figure.axes[0] if figure.axes else None
    return Picture(png, description, round(figure.bbox.width), round(figure.bbox.height), first)


def small_png(pixels: Array) -> bytes:
    """Encode a picture that will be stored: in 256 colours, unless the eye could tell."""
    full = Image.fromarray(pixels).convert("RGB")
    few = full.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    error = np.asarray(ImageChops.difference(full, few.convert("RGB"))).max()
    file = io.BytesIO()
    (few if error <= _UNSEEN_ERROR else full).save(file, "png", compress_level=9)
    return file.getvalue()
