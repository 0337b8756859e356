"""Small pictures that are drawn once by matplotlib, and then pasted wherever they are needed."""

import math
import re
from functools import lru_cache, partial
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image

from ...fast.arrays import Array

_PLACE = "horizontalalignment", "verticalalignment", "multialignment", "rotation"
_LOOK = *_PLACE, "rotation_mode", "linespacing", "parse_math", "antialiased"
_MARGIN = 3  # pixels round a label, for glyphs that overhang their box
_WORDS_ADD_UP = matplotlib.__version_info__ >= (3, 11)  # earlier, letters stood between pixels
_PIECES = re.compile(r"[A-Z]?[^A-Z\d\s]+|.")  # a word, or one digit, capital or space
_LATIN = re.compile(r"[\n -#%-˿‐-⋿]+")  # no $, and no script whose letters join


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
    words, is_clipped = text.get_text(), text.get_clip_box() or text.get_clip_path()
    place = [getattr(text, f"_{name}") for name in _PLACE]
    if not words or not can_paste(text) or (is_clipped and text.get_clip_on()):
        Text.draw(text, renderer)
    elif _WORDS_ADD_UP and place == ["center", "baseline", None, 0] and _LATIN.fullmatch(words):
        _paste_title(text, renderer)
    else:
        paste_texts(text, [words], [text.get_unitless_position()], renderer)


def _paste_title(title: Text, renderer: RendererAgg) -> None:
    """A title is new in each frame, but its words and digits seldom are. So paste those."""
    look = _look(title) | {"horizontalalignment": "left"}
    sprite = partial(_text_sprite, dpi=renderer.dpi, **look)
    middle, y = title.get_transform().transform(title.get_unitless_position())
    for line in reversed(title.get_text().split("\n")):
        pieces, bars = _PIECES.findall(line), sprite("||")[1]
        lefts = np.cumsum([0, *(sprite(f"|{piece}|")[1].width - bars.width for piece in pieces)])
        for piece, x in zip(pieces, middle + lefts - lefts[-1] / 2):
            paste(sprite(piece)[0], (x, y), renderer)
        y += sprite("lp\nlp\nlp")[1].height - sprite("lp\nlp")[1].height


def can_paste(text: Text) -> bool:
    """Is it shown, and does nothing but its words, its font and `_LOOK` decide its pixels?"""
    extras = text.get_bbox_patch(), text.get_path_effects(), text.get_wrap(), text.get_usetex()
    return text.get_visible() and not any(extras) and not text.get_transform_rotates_text()


def paste_texts(model: Text, texts: Any, points: Any, renderer: RendererAgg) -> list[Array]:
    """Draw texts that look like the model. Return the bottom left corner of each."""
    look, corners = _look(model), []
    for text, anchor in zip(texts, model.get_transform().transform(points)):
        sprite, box = _text_sprite(text, renderer.dpi, **look)
        paste(sprite, anchor, renderer)
        corners.append(anchor + box.p0)
    return corners


def _look(text: Text) -> dict[str, Any]:
    colour, font = to_rgba(text.get_color(), text.get_alpha()), text.get_fontproperties().copy()
    return {name: getattr(text, f"_{name}") for name in _LOOK} | {"color": colour, "font": font}


@lru_cache(maxsize=1024)
def _text_sprite(text: str, dpi: float, **look: Any) -> tuple[Sprite, Bbox]:
    """A label's pixels, and the box that matplotlib gives it, both measured from its anchor."""
    label = Text(text=text, **look)
    label.set_figure(Figure(dpi=dpi))
    box = label.get_window_extent(RendererAgg(1, 1, dpi))
    x, y = _MARGIN - math.floor(box.x0), _MARGIN - math.floor(box.y0)
    renderer = RendererAgg(x + math.ceil(box.x1) + _MARGIN, y + math.ceil(box.y1) + _MARGIN, dpi)
    label.set_position((x, y))
    label.draw(renderer)
    return sprite_of(renderer, (x, y)), box
