"""Divide a repaired notebook into its problems."""

import re
from dataclasses import dataclass

from nbformat import NotebookNode
from nbgrader.utils import is_grade, is_locked

from lattice_lab.course.cells import names_read


@dataclass(frozen=True)
class Problem:
    """A run of cells that ends with those that carry its marks."""

    cells: list[NotebookNode]

    @property
    def title(self) -> str:
        """Its last heading, without the marks in brackets."""
        text = code_of([cell for cell in self.cells if cell.cell_type == "markdown"])
        headings = re.findall(r"^#{2,} +(.*?)(?: \(\d+ marks?\))?$", text, re.MULTILINE)
        return str(headings[-1]) if headings else ""

    @property
    def tests(self) -> list[NotebookNode]:
        return [cell for cell in self.cells if is_test(cell)]

    @property
    def failed_tests(self) -> list[NotebookNode]:
        return [cell for cell in self.tests if errors_of(cell)]

    @property
    def students_code(self) -> list[NotebookNode]:
        return [cell for cell in self.cells if cell.cell_type == "code" and not is_locked(cell)]

    @property
    def names_read(self) -> set[str]:
        code = [cell.source for cell in self.cells if cell.cell_type == "code"]
        return set().union(*map(names_read, code))


def problems_of(notebook: NotebookNode) -> list[Problem]:
    """The first includes the set-up. A new one begins at the teacher's next unmarked cell."""
    problems = [Problem([])]
    for cell in notebook.cells:
        if name_of(cell) and not is_grade(cell) and any(map(is_grade, problems[-1].cells)):
            problems.append(Problem([]))
        problems[-1].cells.append(cell)
    return problems


def name_of(cell: NotebookNode) -> str:
    """nbgrader's name for a cell, or nothing for one that the student added."""
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def is_test(cell: NotebookNode) -> bool:
    """Does running this cell decide some marks?"""
    return bool(cell.cell_type == "code" and is_grade(cell) and is_locked(cell))


def errors_of(cell: NotebookNode) -> list[NotebookNode]:
    """The errors that a cell gave when it was run."""
    return [output for output in cell.get("outputs", []) if output.output_type == "error"]


def code_of(cells: list[NotebookNode]) -> str:
    """The cells' text, joined."""
    return "\n".join(cell.source for cell in cells)
