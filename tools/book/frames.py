"""Draw and store the pictures: a wide and a narrow one for each position that the book offers."""

import hashlib
import io
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any, TypedDict

from PIL import Image

from lattice_lab.limits.arguments import brief
from lattice_lab.plots.figures import for_phones
from lattice_lab.plots.pictures import Picture
from lattice_lab.widgets.explorer import Explorer
from lattice_lab.widgets.frames.renderer import FrameRenderer

from .controls import arguments_of
from .positions import Dial
from .trimming import Panel, panel_of, trim_for

_HEAVY = 50_000  # bytes; a heavier picture is worth twice the time, to make it a quarter smaller


class BookError(Exception):
    """The book cannot be built. The message says why."""


class View(TypedDict):
    """A stored picture, and its size on the page. Only one that is clicked on has a `panel`."""

    file: str
    size: tuple[int, int]
    panel: dict[str, list[float]] | None


class Frame(TypedDict):
    """What the page's script knows of a picture."""

    description: str
    wide: View
    narrow: View


def draw_frames(
    explorer: Explorer, dials: Sequence[Dial], folder: Path, drawn: Callable[[], object]
) -> list[Frame]:
    """Every frame, with the last dial changing fastest. Calls `drawn` twice for each."""
    wide = list(_pictures(explorer, dials, drawn))
    with for_phones():
        narrow = narrow_views(list(_pictures(explorer, dials, drawn)), folder)
    return [
        Frame(description=picture.description, wide=wide_view(picture, folder), narrow=view)
        for picture, view in zip(wide, narrow)
    ]


def _pictures(
    explorer: Explorer, dials: Sequence[Dial], drawn: Callable[[], object]
) -> Iterator[Picture]:
    renderer = FrameRenderer(explorer.panels)
    is_clicked = any(dial.kind in ("x", "dig") for dial in dials)
    for values in product(*(dial.values for dial in dials)):
        picture = _paint(renderer, explorer, arguments_of(dials, values))
        yield picture if is_clicked else picture._replace(ax=None)
        drawn()


def _paint(renderer: FrameRenderer, explorer: Explorer, changes: dict[str, Any]) -> Picture:
    """The picture with some controls changed, and the others where the lesson starts them."""
    arguments = {name: control.value for name, control in explorer.controls.items()} | changes
    try:
        return renderer.paint(lambda *axes: explorer.draw(*axes, **arguments))
    except Exception as error:
        listed = ", ".join(f"{name}={brief(value)}" for name, value in arguments.items())
        call = f"{getattr(explorer.draw, '__name__', 'draw')}({listed})"
        raise BookError(f"{call} failed with {type(error).__name__}: {error}") from error


def wide_view(picture: Picture, folder: Path) -> View:
    """Store a picture as the notebook shows it."""
    panel = _spans(panel_of(picture.ax)) if picture.ax else None
    size = picture.width, picture.height
    return View(file=_store(_image(picture), folder), size=size, panel=panel)


def narrow_views(pictures: Sequence[Picture], folder: Path) -> list[View]:
    """Store the frames of one figure that was drawn for phones."""
    trim, views = trim_for(map(_image, pictures)), []
    for picture in pictures:
        image = trim.of_image(_image(picture))
        panel = _spans(trim.of_panel(panel_of(picture.ax))) if picture.ax else None
        views.append(View(file=_store(image, folder), size=image.size, panel=panel))
    return views


def _image(picture: Picture) -> Image.Image:
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def _spans(panel: Panel) -> dict[str, list[float]]:
    """Where each axis starts and ends: in shares of the picture from its top left, then in data."""
    x, y = (panel.left, panel.right, *panel.xlim), (panel.bottom, panel.top, *panel.ylim)
    return {"x": [round(float(each), 4) for each in x], "y": [round(float(each), 4) for each in y]}


def _store(image: Image.Image, folder: Path) -> str:
    """Save a picture as lossless WebP, which is about a third of a PNG's size, and give its name.

    The name depends on the content, so no cache can serve an older picture in its place.
    """
    file = io.BytesIO()
    image.save(file, "webp", lossless=True, method=1, quality=0)
    if file.tell() > _HEAVY:
        file = io.BytesIO()
        image.save(file, "webp", lossless=True, method=1, quality=30)
    name = hashlib.sha256(file.getvalue()).hexdigest()[:16] + ".webp"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(file.getvalue())
    return name
