"""Rewrite a lesson as a notebook for Sphinx, whose pictures and exercises need no kernel."""

import base64
import gc
from collections.abc import Callable, Sequence
from contextlib import chdir
from functools import partial
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import nbformat
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from nbformat.v4 import new_markdown_cell, new_output
from traitlets.config import Config

from lattice_lab.course.cells import checked_names, tags_of
from lattice_lab.plots.figures import for_phones
from lattice_lab.plots.pictures import Picture
from lattice_lab.widgets.explorer import Explorer
from tools.lesson_runner import run_lesson

from .controls import offered_dials
from .exercises import rewrite_exercises
from .figures import explorer_html, first_frame, still_html
from .frames import BookError, Frame, draw_frames, narrow_views, wide_view

Report = Callable[[float], object]

_LEFT_OUT = {"guard", "notebook-only"}
_FOLDED = {
    "tags": ["hide-input"],
    "mystnb": {"code_prompt_show": "Show the drawing code", "code_prompt_hide": "Hide the code"},
}
_DOWNLOAD = """<p class="book-download"><a href="{name}" download>Download this notebook</a>,
with your answers in it, to change and run all of its code
(<a href="../start.html#on-your-own-computer">how to set it up</a>).
Or <a href="../index.html#your-answers">save all your answers to a file</a>.</p>"""


class Page(NamedTuple):
    """What the front page needs to know of a lesson."""

    lesson: Path
    title: str
    exercises: list[str]  # those that the page can check
    explorer: str  # the HTML of its first picture that has controls, if any


def write_page(lesson: Path, source: Path, most_frames: int, report: Report) -> Page:
    """Put a lesson and its pictures in Sphinx's source folder.

    `report` is called with fractions of the work, which add up to 1.
    """
    notebook = nbformat.read(lesson, as_version=4)
    cells = cells_in_the_book(notebook)
    for cell in cells:
        cell.source = cell.metadata.get("book", cell.source)
    names = [name for cell in cells for name in checked_names(cell)]
    try:
        cells = rewrite_exercises(cells)
        folder = source / "extra" / "pictures" / lesson.stem
        moving = _rewrite_pictures(lesson, cells, folder, most_frames, report)
    except BookError as error:
        raise BookError(f"{lesson.name}: {error}") from error
    title, _, opening = cells[0].source.partition("\n")
    cells[0] = new_markdown_cell(f"{title}\n\n{_DOWNLOAD.format(name=lesson.name)}\n\n{opening}")
    for cell in cells:
        if "outputs" in cell:
            cell.outputs = [output for output in cell.outputs if not _says_to_run_it(output)]
        # MyST-NB would take some of the lesson's own tags and settings as meant for itself.
        cell.metadata = _FOLDED if "drawing" in tags_of(cell) else {}
    notebook.cells = cells
    nbformat.write(notebook, source / "notebooks" / lesson.name)
    first = next((html for html in moving if "<fieldset" in html), "")
    return Page(lesson, title.lstrip("# "), names, first)


def cells_in_the_book(notebook: Any) -> list[Any]:
    """All but those that are tagged to be left out."""
    return [cell for cell in notebook.cells if _LEFT_OUT.isdisjoint(tags_of(cell))]


def _says_to_run_it(output: Any) -> bool:
    """In a notebook, a line under each still says to run the cell."""
    return "lattice-note" in output.get("data", {}).get("text/html", "")


def _run_for_phones(lesson: Path) -> tuple[dict[str, list[Explorer]], list[Picture]]:
    """Each cell's explorers, and every picture that the lesson shows, drawn narrow."""
    InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))  # for `display`
    try:  # in an empty folder, because a lesson may save a file
        with TemporaryDirectory() as empty, chdir(empty), for_phones(), capture_output() as shown:
            explorers = run_lesson(lesson).explorers_by_cell
    except Exception as error:
        raise BookError(f"its code failed with {type(error).__name__}: {error}") from error
    return explorers, [_picture_in(each) for each in shown.outputs if "image/png" in each.data]


def _picture_in(output: Any) -> Picture:
    if "width" not in (size := output.metadata.get("image/png", {})):
        raise BookError("every figure must be shown with `show` or `explore`")
    png, description = base64.b64decode(output.data["image/png"]), output.data["text/plain"]
    return Picture(png, description, size["width"], size["height"], None)


def _rewrite_pictures(
    lesson: Path, cells: list[Any], folder: Path, most_frames: int, report: Report
) -> list[str]:
    """Replace every stored picture by HTML, and return that of the explorers."""
    explorers, shown = _run_for_phones(lesson)
    gc.freeze()  # or each frame's collections would search all that the lesson has loaded
    count, moving = sum(len(explorers.get(cell.id, [])) for cell in cells), list[str]()
    address = f"../pictures/{folder.name}/"
    for at, cell in enumerate(cells):
        for place, output in enumerate(cell.get("outputs", [])):
            if "image/png" not in output.get("data", {}):
                continue
            stored = _picture_in(output)
            narrow, wide = _take_twin(stored, shown), wide_view(stored, folder)
            waiting = explorers.get(cell.id, [])
            if waiting and waiting[0].still.description == narrow.description:
                explorer = waiting.pop(0)
                most = min(most_frames, cell.metadata.get("frames", most_frames))
                dials = offered_dials(explorer.controls, most, _prose_near(cells, at))
                share = 1 / (2 * count * prod(len(dial.values) for dial in dials))
                frames = draw_frames(explorer, dials, folder, partial(report, share))
                frames[first_frame(dials)]["wide"]["file"] = wide["file"]  # the sharper one
                key = f"explorer-{len(moving) + 1}"
                moving.append(html := explorer_html(explorer, dials, frames, address, key))
            else:
                (view,) = narrow_views([narrow], folder)
                frame = Frame(description=stored.description, wide=wide, narrow=view)
                html = still_html(frame, address)
            cell.outputs[place] = new_output("display_data", {"text/html": html})
    if len(moving) < count:
        raise BookError(
            "a cell with controls stores no picture. Run tools.refresh_notebooks on it."
        )
    report(0 if moving else 1)
    return moving


def _take_twin(stored: Picture, shown: list[Picture]) -> Picture:
    """Remove and return the first picture with the same titles, wherever their lines break."""
    for place, picture in enumerate(shown):
        if picture.description.replace(" ", "") == stored.description.replace(" ", ""):
            return shown.pop(place)
    raise BookError(
        f"it stores {stored.description!r}, which its code does not draw. "
        "Run tools.refresh_notebooks on it."
    )


def _prose_near(cells: Sequence[Any], at: int) -> str:
    nearby = cells[max(at - 3, 0) : at + 2]
    return " ".join(cell.source for cell in nearby if cell.cell_type == "markdown")
