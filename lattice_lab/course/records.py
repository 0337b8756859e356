"""Tell what a saved lesson's cells said when the learner was given it.

A lesson carries a record in its metadata, with a line for each cell: its id, and a digest of its
text. A last line has the digests of all that the lesson has held before. `early_records.json` has
the first three releases' records, where each line ends with the id that the cell has had since.
"""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from .cells import Cell, Notebook, text_of

RECORD = "lattice_lab_cells"
FORMER = "former digests:"


class Given(NamedTuple):
    """A cell as the learner was given it."""

    id: str
    digest: str
    lasting_id: str


def digest(cell: Cell) -> str:
    """Eight hex digits that change when a cell's type or text does."""
    text = json.dumps([cell["cell_type"], text_of(cell).strip()])
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def record_of(notebook: Notebook) -> list[Given]:
    """The notebook's own record, which is empty if it has none."""
    lines = [line.split() for line in notebook["metadata"].get(RECORD) or []]
    return [Given(line[0], line[1], line[0]) for line in lines if len(line) == 2]


def history(notebook: Notebook) -> set[str]:
    """Every digest in the notebook's record. A newer lesson's history holds an older one's."""
    lines = notebook["metadata"].get(RECORD) or []
    return {each for line in lines for each in line.removeprefix(FORMER).split(" ")[1:]}


def given_cells(notebook: Notebook, *others: list[Given]) -> list[Given]:
    """The notebook's own record, or else the closest of the early records and these others."""
    if record := record_of(notebook):
        return record
    early = json.loads(Path(__file__).with_name("early_records.json").read_bytes())
    records = [[Given(*line.split()) for line in each.split(",")] for each in early.values()]
    present = {digest(cell) for cell in notebook["cells"]}
    return max([[], *records, *others], key=lambda each: sum(c.digest in present for c in each))
