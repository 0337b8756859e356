"""Show which exercises a learner has done, from the verdicts in their saved lessons."""

import html
import inspect
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from ..course.cells import Cell, checked_names, read_notebook, text_of
from ..course.records import digest, given_cells
from .feedback import show_or_print
from .origins import own_functions

_BOX = 'class="alert alert-'
_UNSURE = "right when last run"  # and nothing shows whether the answer has changed since
_STATES = ["right", _UNSURE, "tried", "not begun"]
_FOOTNOTE = (
    "This is as last saved. An answer that you change is right again once you run its check."
)


class _Heading(NamedTuple):
    text: str = ""
    cell_id: str = ""


class _Found(NamedTuple):
    name: str
    label: str
    heading: _Heading
    state: str


def stamp(answer: object) -> dict[str, Any]:
    """What to keep with a verdict, so that `progress` can tell if the answer changes later."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        return {}
    cells_run, sources = shell.history_manager.input_hist_raw, []
    for function in own_functions(answer):  # it and its helpers may be written in other cells
        with suppress(OSError):
            sources.append(inspect.getsource(function).strip())
    return {
        "checked_cell": digest({"cell_type": "code", "source": cells_run[-1]}),
        "checked_functions": [each for each in sources if _is_defined(each, "\n".join(cells_run))],
    }


def _is_defined(source: str, code: str) -> bool:
    """Does the code hold this function, with nothing added at its end?"""
    return re.search(rf"{re.escape(source)}\s*(\n\S|\Z)", code) is not None


def progress(folder: str | os.PathLike[str] = ".") -> None:
    """Show the exercises of each lesson saved in a folder as right, tried or not begun.

    >>> from lattice_lab.course.launch import lessons_folder
    >>> progress(lessons_folder())  # doctest: +ELLIPSIS
    {'text/html': ..., 'text/plain': '0 right, 0 tried, ... not begun...
    """
    folder = Path(folder).expanduser()
    if not folder.is_dir():
        raise FileNotFoundError(f"there is no folder {folder.absolute()}")
    lessons = {path: _exercises_in(path) for path in sorted(folder.glob("[!.]*.ipynb"))}
    rows, lines, best = "", [], dict[str, str]()
    for name, _, _, state in (each for found in lessons.values() for each in found or []):
        best[name] = min(state, best.get(name, state), key=_STATES.index)
    seen = {each.state for found in lessons.values() for each in found or []}
    states = [state for state in _STATES if state != _UNSURE or state in seen]
    for path, found in lessons.items():
        if found is None:
            lines.append(f"{path.stem}: could not be read")
            rows += f'<tr><td>{html.escape(path.name)}</td><td colspan="3">could not be read</tr>'
        elif found:
            lines.append(f"{path.stem}: " + ", ".join(f"{e.label} {e.state}" for e in found))
            rows += _row(path, found, states)
    if not lines:
        print(f"There are no saved lessons in {folder.absolute()}.")
        return
    totals = ", ".join(f"{list(best.values()).count(state)} {state}" for state in states)
    head = "".join(f"<th>{word.capitalize()}</th>" for word in ["lesson", *states])
    page = f"<p><b>{totals}.</b> {_FOOTNOTE}</p><table><tr>{head}</tr>{rows}</table>"
    page = re.sub("<(t[dh])", r'<\1 style="text-align: left"', page)
    show_or_print("text/html", page, "\n".join([totals, *lines]))


def _exercises_in(path: Path) -> list[_Found] | None:
    """Each exercise that is checked, with the best that any of its checks did."""
    try:
        notebook = read_notebook(path)
    except (OSError, ValueError):
        return None
    code = "\n".join(text_of(cell) for cell in notebook["cells"])
    unedited = {each.digest for each in given_cells(notebook)}
    headings: dict[str, _Heading] = {}
    states: dict[str, list[str]] = {}
    heading = _Heading()
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and (match := re.match(r"#+ (.+)", text_of(cell))):
            heading = _Heading(match[1], cell.get("id", ""))
        for name, state in _states(cell, code, is_edited=digest(cell) not in unedited):
            if not headings.get(name, _Heading()).text.startswith("Exercise"):
                headings[name] = heading
            states.setdefault(name, []).append(state)
    return [
        _Found(name, _label(name, headings), headings[name], min(states[name], key=_STATES.index))
        for name in states
    ]


def _states(cell: Cell, code: str, *, is_edited: bool) -> Iterator[tuple[str, str]]:
    """Each exercise that this cell checks, and how far the learner has got with it."""
    boxes = [each for each in cell.get("outputs", []) if _BOX in _shown(each, "text/html")]
    names, otherwise = checked_names(cell), "tried" if is_edited else "not begun"
    for name, box in zip(names, boxes if len(boxes) == len(names) else [{}] * len(names)):
        kept = box.get("metadata") or {}
        if not _shown(box, "text/plain").startswith("Right."):
            yield name, otherwise
        elif "checked_functions" not in kept:
            yield name, _UNSURE if is_edited else otherwise
        else:
            is_same = all(_is_defined(source, code) for source in kept["checked_functions"])
            yield name, "right" if is_same and kept["checked_cell"] == digest(cell) else otherwise


def _shown(output: dict[str, Any], kind: str) -> str:
    return "".join(output.get("data", {}).get(kind, ""))


def _label(name: str, headings: dict[str, _Heading]) -> str:
    """An exercise's number, or its name if the lesson does not make the number certain."""
    number = re.match(r"Exercise (\d+)", headings[name].text)
    return number[1] if number and list(headings.values()).count(headings[name]) == 1 else name


def _row(path: Path, found: list[_Found], states: list[str]) -> str:
    cells = [_link(path, _Heading(), path.stem.replace("_", " "))]
    for state in states:
        cells.append(", ".join(_link(path, e.heading, e.label) for e in found if e.state == state))
    return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"


def _link(path: Path, heading: _Heading, text: str) -> str:
    nearby = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    address = quote(nearby.as_posix())
    if heading.cell_id:
        address += f"#cell-id={quote(heading.cell_id)}"
    return f'<a href="{address}" title="{html.escape(heading.text)}">{html.escape(text)}</a>'
