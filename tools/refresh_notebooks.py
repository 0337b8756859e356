"""Run the lessons afresh and store clean outputs: all of them, or the files named."""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from lattice_lab.widgets.explorer import WIDGET_VIEW

from .lesson_runner import LESSONS

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    """Rewrite one notebook. If a cell fails, the file is left as it was."""
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata = nbformat.from_dict(METADATA)
    where = {"metadata": {"path": path.parent}}
    NotebookClient(notebook, record_timing=False, coalesce_streams=True, resources=where).execute()
    notebook.metadata = nbformat.from_dict(METADATA)  # without widget state or a Python version
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if WIDGET_VIEW not in out.get("data", {})]
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    os.environ["TQDM_DISABLE"] = "1"
    for lesson in [Path(name) for name in sys.argv[1:]] or LESSONS:
        refresh(lesson)
        print("refreshed", lesson.name)
