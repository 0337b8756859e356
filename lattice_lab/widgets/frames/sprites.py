"""Small pictures that are drawn once by matplotlib, and then pasted wherever they are needed."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image

from ...fast.arrays import Array

_LOOK: tuple[str, ...] = "horizontalalignment", "verticalalignment", "multialignment", "linespacing"
_LOOK += "rotation", "rotation_mode", "parse_math", "antialiased"
_MARGIN = 3  # pixels round a label, for glyphs that overhang their box


class Sprite(NamedTuple):
    """Pixels, bottom row first, and where their bottom left corner belongs."""

    pixels: Array
    left: int
    bottom: int


def sprite_of(renderer: RendererAgg, origin: tuple[int, int] = (0, 0)) -> Sprite:
    """Cut out what a renderer has drawn. Its place is measured from the origin given."""
    pixels = np.asarray(renderer.buffer_rgba())[::-1]
    left, bottom, right, top = Image.fromarray(pixels[:, :, 3]).getbbox() or (0, 0, 1, 1)
    return Sprite(pixels[bottom:top, left:right].copy(), left - origin[0], bottom - origin[1])


def paste(sprite: Sprite, origin: tuple[float, float], renderer: RendererAgg) -> None:
    """Draw a sprite at the nearest whole pixel."""
    x, y = round(origin[0]) + sprite.left, round(origin[1]) + sprite.bottom
    renderer.draw_image(renderer.new_gc(), x, y, sprite.pixels)


def draw_text(text: Text, renderer: RendererAgg) -> None:
    """Paste a plain text, and leave any other to matplotlib. The plain twin is `Text.draw`."""
    if not text.get_text():
        return
    is_clipped = text.get_clip_on() and (text.get_clip_box() or text.get_clip_path())
    if can_paste(text) and not is_clipped:
        paste_texts(text, [text.get_text()], [text.get_unitless_position()], renderer)
    else:
        Text.draw(text, renderer)


def can_paste(text: Text) -> bool:
    """Is it shown, and does nothing but its words, its font and `_LOOK` decide its pixels?"""
    extras = text.get_bbox_patch(), text.get_path_effects(), text.get_wrap(), text.get_usetex()
    return text.get_visible() and not any(extras) and not text.get_transform_rotates_text()


def paste_texts(model: Text, texts: Any, points: Any, renderer: RendererAgg) -> list[Array]:
    """Draw texts that look like the model. Return the bottom left corner of each."""
    look = {name: getattr(model, f"_{name}") for name in _LOOK}
    look["color"] = to_rgba(model.get_color(), model.get_alpha())
    look["fontproperties"] = model.get_fontproperties().copy()
    corners = []
    for text, anchor in zip(texts, model.get_transform().transform(points)):
        sprite, box = _text_sprite(text, renderer.dpi, **look)
        paste(sprite, anchor, renderer)
        corners.append(anchor + box.p0)
    return corners


@lru_cache(maxsize=1024)
def _text_sprite(text: str, dpi: float, **look: Any) -> tuple[Sprite, Bbox]:
    """A label's pixels, and the box that matplotlib gives it, both measured from its anchor."""
    label = Text(text=text, **look)
    label.set_figure(_blank_figure(dpi))
    box = label.get_window_extent()
    x, y = _MARGIN - math.floor(box.x0), _MARGIN - math.floor(box.y0)
    renderer = RendererAgg(x + math.ceil(box.x1) + _MARGIN, y + math.ceil(box.y1) + _MARGIN, dpi)
    label.set_position((x, y))
    label.draw(renderer)
    return sprite_of(renderer, (x, y)), box


@lru_cache(maxsize=1)
def _blank_figure(dpi: float) -> Figure:
    return FigureCanvasAgg(Figure(figsize=(1, 1), dpi=dpi)).figure
