"""Show which exercises a learner has done, from the verdicts in their saved lessons."""

import html
import os
import re
import sys
from collections import ChainMap
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from ..course.cells import Cell, checked_names, code_of, read_notebook, text_of
from ..course.mending import statements
from ..course.records import digest, given_cells
from .feedback import show_or_print
from .lineage import Steps, lineage

_RIGHT = 'class="alert alert-success'
_USES_A_FILE = re.compile(r"%run |\bopen\(|\.(read\(|read_text|load|(txt|csv|json)')")
_UNSURE = "right when last run"  # and nothing shows whether the answer has changed since
_STATES = ["right", _UNSURE, "tried", "not begun"]
_FOOTNOTE = "This is as last saved. If you change an answer, run its cells and its check again."


class _Found(NamedTuple):
    """An exercise in a saved lesson. Its title and its cell's id are those of its heading."""

    name: str
    state: str
    title: str
    cell_id: str


def stamp(name: str) -> dict[str, Any]:
    """What to keep with a verdict, so that `progress` can tell if the answer changes later."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return {"lineage": {name: lineage(shell.history_manager.input_hist_raw)}} if shell else {}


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
    for name, state, _, _ in (every := [each for row in lessons.values() for each in row or []]):
        best[name] = min(state, best.get(name, state), key=_STATES.index)
    states = [s for s in _STATES if s != _UNSURE or any(each.state == s for each in every)]
    for path, found in lessons.items():
        if found is None:
            lines.append(f"{path.stem}: could not be read")
            rows += f'<tr><td>{html.escape(path.name)}</td><td colspan="3">could not be read</tr>'
        elif found:
            parts = [f"{_label(each, found)} {each.state}" for each in found]
            lines.append(f"{path.stem}: {', '.join(parts)}")
            rows += _row(path, found, states)
    if not lines:
        print(f"There are no saved lessons in {folder.absolute()}.")
        return
    totals = ", ".join(f"{list(best.values()).count(state)} {state}" for state in states)
    head = "".join(f"<th>{word.capitalize()}</th>" for word in ["lesson", *states])
    page = f"<p><b>{totals}.</b> {_FOOTNOTE}</p><table><tr>{head}</tr>{rows}</table>"
    page = re.sub("<(t[dh])", r'<\1 style="text-align: left"', page)
    show_or_print("\n".join([totals, *lines]), page)


def _exercises_in(path: Path) -> list[_Found] | None:
    """Each exercise that is checked, with the best that any of its checks did."""
    try:
        notebook = read_notebook(path)
    except (OSError, ValueError):
        return None
    cells, unedited = notebook["cells"], {each.digest for each in given_cells(notebook)}
    found, heading = dict[str, _Found](), ("", "")
    for index, cell in enumerate(cells):
        if cell["cell_type"] == "markdown" and (match := re.match(r"#+ (.+)", text_of(cell))):
            heading = match[1], cell.get("id", "")
        rights = [each for each in cell.get("outputs", []) if _RIGHT in str(each.get("data"))]
        stamps = ChainMap(*((each.get("metadata") or {}).get("lineage", {}) for each in rights))
        unstamped = _UNSURE if len(rights) >= len(checked_names(cell)) and not stamps else "tried"
        for name in filter(None, dict.fromkeys([*checked_names(cell), *stamps])):
            state = _state(stamps[name], cells, index, path.parent) if name in stamps else unstamped
            state = "not begun" if state != "right" and digest(cell) in unedited else state
            first = found.get(name, _Found(name, state, *heading))
            place = first[2:] if first.title.startswith("Exercise") else heading
            found[name] = _Found(name, min(state, first.state, key=_STATES.index), *place)
    return list(found.values())


def _state(then: Steps, cells: list[Cell], index: int, folder: Path) -> str:
    """Compare what was run for a right verdict with what is now behind the cell that shows it."""
    ran = [c for c in cells[:index] if not any("ename" in x for x in c.get("outputs", []))]
    now = lineage(code := [*map(code_of, [*ran, cells[index]])])  # with no cell that failed
    modules = re.findall(r"(?m)^ *(?:from|import) (\w+)", text := "\n".join([*now, *now.values()]))
    is_unseen = _USES_A_FILE.search(text) or any((folder / f"{m}.py").exists() for m in modules)
    if now == then:
        return _UNSURE if is_unseen or not now else "right"
    saved = [{text for _, text in statements(code_of(each))} for each in cells]
    new = set(lineage(code, indirect=False).values()).difference(then.values())
    gone = set(then.values()).difference(*saved)
    return "tried" if new & saved[index] or any(new) and any(gone) else _UNSURE


def _label(exercise: _Found, found: list[_Found]) -> str:
    """An exercise's number, or its name if the lesson does not make the number certain."""
    number = re.match(r"Exercise (\d+)", exercise.title)
    is_alone = [each.title for each in found].count(exercise.title) == 1
    return number[1] if number and is_alone else exercise.name


def _row(path: Path, found: list[_Found], states: list[str]) -> str:
    nearby = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    address = quote(nearby.as_posix())

    def link(exercise: _Found) -> str:
        target = address + (exercise.cell_id and f"#cell-id={quote(exercise.cell_id)}")
        title, label = html.escape(exercise.title), html.escape(_label(exercise, found))
        return f'<a href="{target}" title="{title}">{label}</a>'

    cells = [f'<a href="{address}">{html.escape(path.stem.replace("_", " "))}</a>']
    cells += [", ".join(link(each) for each in found if each.state == state) for state in states]
    return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
