"""Read a saved lesson, and tell what its cells said when the learner was given it.

A lesson carries a record in its metadata, so every copy has one, however it was made. The record
has a line for each cell: its id, and a digest of its text. Lessons from the first two releases
have no record, and their ids are positions. Their records are in `before_records.json`, which
never changes, and where each line ends with the id that the cell has had since.
"""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from .cells import Cell, Notebook, text_of

LESSON_FILES = "[0-9][0-9]_*.ipynb"
RECORD = "lattice_lab_cells"


class Given(NamedTuple):
    """A cell as the learner was given it."""

    id: str
    digest: str
    lasting_id: str


def digest(cell: Cell) -> str:
    """Eight hex digits that change when a cell's type or text does."""
    text = json.dumps([cell["cell_type"], text_of(cell).strip()])
    return hashlib.sha256(text.encode()).hexdigest()[:8]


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
