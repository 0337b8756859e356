"""Run a repaired notebook, so that what goes wrong in one problem costs no marks in another."""

import builtins
from copy import deepcopy

from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbgrader.utils import is_locked

from lattice_lab.course.cells import names_read, names_set

from .assignment import Assignment
from .cells import functions_defined
from .kernel import fail, kernel_for
from .problems import Problem, code_of, errors_of, is_test, problems_of


def run_notebook(notebook: NotebookNode, assignment: Assignment, student: str) -> None:
    """Run it from top to bottom, then try again any test that other cells may have spoilt."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    _run(code, assignment, student)
    problems = problems_of(notebook)
    for problem in problems:
        if problem.failed_tests and (cells := _for_a_second_try(problem, problems)):
            tests = deepcopy(problem.failed_tests)
            _run([*deepcopy(cells), *tests], assignment, student)
            for first_try, second_try in zip(problem.failed_tests, tests):
                if not errors_of(second_try):
                    first_try.outputs = second_try.outputs
                elif errors_of(second_try) != errors_of(first_try):
                    first_try.outputs += errors_of(second_try)
                first_try.metadata = second_try.metadata


def _for_a_second_try(problem: Problem, problems: list[Problem]) -> list[NotebookNode]:
    """The cells to run before a problem's failed tests, or none if that could not help.

    It could if an earlier problem reused a name such as `sum`, so those cells are left out. It
    could if the answer, or a helper, is written further down, so those are brought in.
    """
    cells = [cell for each in problems for cell in each.cells if cell.cell_type == "code"]
    place = cells.index(problem.failed_tests[0])
    before = [cell for cell in cells[:place] if not is_test(cell)]
    used = problem.names_read
    given = set(dir(builtins)).union(*(names_set(c.source) for c in before if is_locked(c)))

    def spoils(cell: NotebookNode) -> bool:
        if is_locked(cell) or cell in problem.cells:
            return False
        return "import *" in cell.source or bool(names_set(cell.source) & given & used)

    missing = used - given - set().union(*(names_set(cell.source) for cell in before))
    tested = names_read(code_of(problem.tests)) - given
    wanted = functions_defined(code_of(problem.students_code)) | missing | tested
    later = [cell for cell in cells[place:] if not is_locked(cell) and not spoils(cell)]
    later = [cell for cell in later if names_set(cell.source) & wanted]
    kept = [cell for cell in before if not spoils(cell)]
    return kept + later if later or len(kept) < len(before) else []


def _run(cells: list[NotebookNode], assignment: Assignment, student: str) -> None:
    """Run these cells. If one stops the kernel, go on in a new one, without that cell."""
    waiting, to_repeat = list(cells), list[NotebookNode]()
    while waiting:
        with kernel_for(assignment, student) as kernel:
            try:
                for cell in to_repeat:
                    kernel.run(deepcopy(cell))
                while waiting:
                    kernel.run(cell := waiting.pop(0))
                    if not is_test(cell):
                        to_repeat.append(cell)
            except (DeadKernelError, CellTimeoutError):  # the second if it cannot be interrupted
                fail(cell, "KernelStopped", "This cell stopped the kernel, or would not stop.")
                to_repeat = [each for each in to_repeat if each is not cell]
