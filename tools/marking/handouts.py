"""Copies of an assignment without its solutions: one for each student, and one for them all."""

from pathlib import Path

import nbformat

from lattice_lab.course.cells import names_read

from .assignment import Assignment
from .course import Course
from .files import write_if_new
from .problems import is_test

_TO_BE_TYPED = """student_id = ""  # Type your id between the quotes.
assert student_id, "Type your id in this cell, and run it again.\""""

_WHOLE_NUMBER_CHECK = """
assert hasattr(my_answer, "__index__"), (
    f"my_answer is {my_answer!r}. Make it a whole number, with no commas, quotes or decimal point."
)
print(f"my_answer is {my_answer}. That is a whole number; marking will say if it is right.")"""


def hand_out(course: Course, name: str) -> None:
    """Write handouts/NAME/NAME-ID.ipynb for each student, and handouts/NAME.ipynb."""
    assignment = Assignment(course, name)
    for key, cell in assignment.cells.items():
        if is_test(cell) and {"my_answer", "student_id"} <= names_read(assignment.full_text[key]):
            cell.source += _WHOLE_NUMBER_CHECK
    folder, for_all = course.folder / "handouts" / name, course.folder / f"handouts/{name}.ipynb"
    ids = {folder / f"{name}-{each}.ipynb": f'student_id = "{each}"' for each in course.students()}
    print(f"Hand-outs in {folder}: {len(ids)}.")
    print(f"Or give everyone {for_all}, in which they type their id.")
    ids[for_all] = _TO_BE_TYPED
    if kept := [path.name for path in ids if not _write(assignment.release, ids[path], path)]:
        print(f"Kept {', '.join(kept)}. Each differs from a new one: remove it to get that.")


def _write(notebook: nbformat.NotebookNode, id_code: str, path: Path) -> bool:
    for cell in notebook.cells:
        if "student-id" in cell.metadata.get("tags", []):
            cell.source = id_code
    return write_if_new(path, nbformat.writes(notebook).encode())
