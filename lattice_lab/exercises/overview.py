"""Show which exercises a learner has done, from the verdicts in their saved lessons."""

import html
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ..course.cells import Cell, Notebook, checked_names, read_notebook, text_of
from ..course.records import digest, given_cells
from .feedback import show_or_print

_STATES = ["right", "tried", "not begun"]
_FOOTNOTE = "This is as last saved. Each exercise counts once, and proofs are not counted."


class _Heading(NamedTuple):
    text: str = ""
    cell_id: str = ""


class _Found(NamedTuple):
    name: str
    label: str
    heading: _Heading
    state: str


def progress(folder: str | os.PathLike[str] = ".") -> None:
    """Show the exercises of each lesson saved in a folder as right, tried or not begun.

    >>> from lattice_lab.course.launch import lessons_folder
    >>> progress(lessons_folder())  # doctest: +ELLIPSIS
    {'text/html': ..., 'text/plain': '0 right, 0 tried, ... not begun...
    """
    folder = Path(folder).expanduser()
    if not folder.is_dir():
        raise FileNotFoundError(f"there is no folder {folder.absolute()}")
    rows, lines, best = "", [], dict[str, str]()
    for path in sorted(folder.glob("[!.]*.ipynb")):
        try:
            found = _exercises(read_notebook(path))
        except (OSError, ValueError):
            lines.append(f"{path.stem}: could not be read")
            rows += f'<tr><td>{html.escape(path.name)}</td><td colspan="3">could not be read</tr>'
            continue
        for name, _, _, state in found:
            best[name] = min(state, best.get(name, state), key=_STATES.index)
        if found:
            lines.append(f"{path.stem}: " + ", ".join(f"{e.label} {e.state}" for e in found))
            rows += _row(path, found)
    if not lines:
        print(f"There are no saved lessons in {folder.absolute()}.")
        return
    totals = ", ".join(f"{list(best.values()).count(state)} {state}" for state in _STATES)
    head = "".join(f"<th>{word.capitalize()}</th>" for word in ["lesson", *_STATES])
    page = f"<p><b>{totals}.</b> {_FOOTNOTE}</p><table><tr>{head}</tr>{rows}</table>"
    page = re.sub("<(t[dh])", r'<\1 style="text-align: left"', page)
    show_or_print("text/html", page, "\n".join([totals, *lines]))


def _exercises(notebook: Notebook) -> list[_Found]:
    """Each exercise that is checked, with the best that any of its checks did."""
    unedited = {each.digest for each in given_cells(notebook)}
    headings: dict[str, _Heading] = {}
    states: dict[str, list[str]] = {}
    heading = _Heading()
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and (match := re.match(r"#+ (.+)", text_of(cell))):
            heading = _Heading(match[1], cell.get("id", ""))
        for name, state in _states(cell, is_edited=digest(cell) not in unedited):
            if not headings.get(name, _Heading()).text.startswith("Exercise"):
                headings[name] = heading
            states.setdefault(name, []).append(state)
    return [
        _Found(name, _label(name, headings), headings[name], min(states[name], key=_STATES.index))
        for name in states
    ]


def _states(cell: Cell, *, is_edited: bool) -> Iterator[tuple[str, str]]:
    """Each exercise that this cell checks, and how far the learner has got with it."""
    shown = [output.get("data", {}) for output in cell.get("outputs", [])]
    boxes = [data for data in shown if 'class="alert alert-' in "".join(data.get("text/html", ""))]
    names, otherwise = checked_names(cell), "tried" if is_edited else "not begun"
    for index, name in enumerate(names):
        verdict = "".join(boxes[index].get("text/plain", "")) if len(boxes) == len(names) else ""
        yield name, "right" if verdict.startswith("Right.") else otherwise


def _label(name: str, headings: dict[str, _Heading]) -> str:
    """An exercise's number, or its name if the lesson does not make the number certain."""
    number = re.match(r"Exercise (\d+)", headings[name].text)
    return number[1] if number and list(headings.values()).count(headings[name]) == 1 else name


def _row(path: Path, found: list[_Found]) -> str:
    cells = [_link(path, _Heading(), path.stem.replace("_", " "))]
    for state in _STATES:
        cells.append(", ".join(_link(path, e.heading, e.label) for e in found if e.state == state))
    return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"


def _link(path: Path, heading: _Heading, text: str) -> str:
    nearby = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    address = quote(nearby.as_posix())
    if heading.cell_id:
        address += f"#cell-id={quote(heading.cell_id)}"
    return f'<a href="{address}" title="{html.escape(heading.text)}">{html.escape(text)}</a>'
