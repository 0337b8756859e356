"""Read a saved lesson, and tell what its cells said when the learner was given it.

A lesson carries a record in its metadata, so every copy has one, however it was made. The record
has a line for each cell: its id, and a digest of its text. Lessons from the first two releases
have no record, and their ids are positions. Their records are in `before_records.json`, which
never changes, and where each line ends with the id that the cell has had since.
"""

import hashlib
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

Cell = dict[str, Any]
Notebook = dict[str, Any]

LESSON_FILES = "[0-9][0-9]_*.ipynb"
RECORD = "lattice_lab_cells"

_CHECK = re.compile(r"""^[^#\n]*\bcheck\(\s*(?:name\s*=\s*)?["'](\w+)["']""", re.M)


class Given(NamedTuple):
    """A cell as the learner was given it."""

    id: str
    digest: str
    lasting_id: str


def read_notebook(path: Path) -> Notebook:
    """Read a notebook's file, or raise a ValueError that names it."""
    try:
        notebook: Notebook = json.loads(path.read_bytes())
        record_of(notebook)
        for cell in notebook["cells"]:
            digest(cell)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ValueError(f"{path} is not a notebook that can be read") from None
    return notebook


def text_of(cell: Cell) -> str:
    """A cell's text, which a file holds either whole or as a list of lines, with any line ends."""
    return "".join(cell["source"]).replace("\r\n", "\n")


def digest(cell: Cell) -> str:
    """Eight hex digits that change when a cell's type or text does."""
    text = json.dumps([cell["cell_type"], text_of(cell).strip()])
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def checked_names(cell: Cell) -> list[str]:
    """The exercises that a cell checks.

    >>> checked_names({"cell_type": "code", "source": "exercises.check('choose', choose)"})
    ['choose']
    """
    return _CHECK.findall(text_of(cell)) if cell["cell_type"] == "code" else []


def new_record(cells: list[Cell]) -> list[str]:
    """The record to store in a lesson that has these cells."""
    return [f"{cell.get('id')} {digest(cell)}" for cell in cells]


def record_of(notebook: Notebook) -> list[Given]:
    """The notebook's own record, which is empty if it has none."""
    lines = notebook["metadata"].get(RECORD, [])
    return [Given(cell_id, given, cell_id) for cell_id, given in map(str.split, lines)]


def given_cells(notebook: Notebook, *others: list[Given]) -> list[Given]:
    """The notebook's own record, or else the closest of the early records and these others."""
    if record := record_of(notebook):
        return record
    early = json.loads(Path(__file__).with_name("before_records.json").read_bytes())
    records = [[Given(*line.split()) for line in each.split(",")] for each in early.values()]
    present = {digest(cell) for cell in notebook["cells"]}
    return max([[], *records, *others], key=lambda each: sum(c.digest in present for c in each))
