"""Read a returned notebook's cells, and find the id and the functions in them."""

import json
import re
from dataclasses import dataclass
from typing import Any

from lattice_lab.course.cells import text_of

from .display import with_pictures_inside


@dataclass
class Cell:
    """A cell's kind and text. `name` is that of the assignment's cell that it came from, if any."""

    kind: str
    source: str
    name: str = ""
    id: str = ""


def read_cells(content: bytes) -> list[Cell] | None:
    """A notebook's cells, or None if it is not one. No metadata is needed, and none is trusted."""
    try:
        return [_cell_from(cell) for cell in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None


def _cell_from(saved: dict[str, Any]) -> Cell:
    name = ((saved.get("metadata") or {}).get("nbgrader") or {}).get("grade_id", "")
    source = text_of(saved)
    if saved["cell_type"] == "markdown":
        source = with_pictures_inside(source, saved.get("attachments") or {})
    return Cell(saved["cell_type"], source, str(name), str(saved.get("id", "")))


def lines_of(source: str) -> set[str]:
    """The lines that are not blank, without the spaces around them."""
    return {line.strip() for line in source.split("\n")} - {""}


def typed_id(cells: list[Cell]) -> str | None:
    """The last value that the code gives to student_id, or None if it gives it none.

    >>> typed_id([Cell("code", '''student_id = "o'neil"  # mine''')])
    "o'neil"
    >>> typed_id([Cell("code", "student_id = 1006  # mine")])
    '1006'
    """
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    given = re.findall(r"""^student_id *= *(?:"(.*?)"|'(.*)'|([^#\n]*))""", code, re.MULTILINE)
    values = ["".join(groups).strip() for groups in given]
    return next(filter(None, reversed(values)), "") if values else None


def functions_defined(code: str) -> set[str]:
    """The names after each `def` at the margin, even in code that has a syntax error."""
    return set(re.findall(r"^def +(\w+)", code, re.MULTILINE))
