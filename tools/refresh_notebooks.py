"""Run the lessons afresh and store clean outputs: all of them, or the files named.

This also stores each lesson's record of its cells, by which an update tells a learner's edits from
ours. After a change to prose alone, --no-run stores the record and leaves the outputs as they are.
"""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from lattice_lab.course.cells import Cell, Notebook
from lattice_lab.course.records import FORMER, RECORD, digest, history
from lattice_lab.widgets.explorer import WIDGET_VIEW

from .lesson_runner import LESSONS

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
# The tag of a cell whose output is about the reader's own folder, and so is not stored.
PERSONAL = "nbval-ignore-output"


def refresh(path: Path, *, run: bool = True) -> None:
    """Rewrite one notebook. If a cell fails, the file is left as it was."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.id = cell.id[:8]  # JupyterLab gives a new cell a whole UUID
    record = next_record(notebook)
    if run:
        notebook.metadata = nbformat.from_dict(METADATA)
        store_outputs(notebook, path.parent)
    # Without widget state or a Python version.
    notebook.metadata = nbformat.from_dict({**METADATA, RECORD: record})
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def new_record(cells: list[Cell]) -> list[str]:
    """A record's lines for these cells."""
    return [f"{cell.get('id')} {digest(cell)}" for cell in cells]


def next_record(lesson: Notebook) -> list[str]:
    """The record to store in a lesson. Each change adds to its history, even a move of a cell."""
    lines = new_record(lesson["cells"])
    whole = digest({"cell_type": "record", "source": lines})
    former = {whole, *history(lesson)} - {digest(cell) for cell in lesson["cells"]}
    return [*lines, " ".join([FORMER, *sorted(former)])]


def store_outputs(notebook: nbformat.NotebookNode, folder: Path) -> None:
    """Run every cell, and keep the outputs that are the same for every reader."""
    where = {"metadata": {"path": folder}}
    NotebookClient(notebook, record_timing=False, coalesce_streams=True, resources=where).execute()
    for cell in notebook.cells:
        if PERSONAL in cell.metadata.get("tags", []):
            cell.outputs = []
        elif cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if WIDGET_VIEW not in out.get("data", {})]


if __name__ == "__main__":
    os.environ["TQDM_DISABLE"] = "1"
    for lesson in [Path(name) for name in sys.argv[1:] if name != "--no-run"] or LESSONS:
        refresh(lesson, run="--no-run" not in sys.argv)
        print("refreshed", lesson.name)
