"""Mark each submission whose marks are not up to date, and store them in nbgrader's gradebook."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader.preprocessors import LimitOutput
from nbgrader.utils import compute_checksum, determine_grade, is_grade, is_solution

from lattice_lab.course.writing import write_whole

from .assignment import Assignment
from .cells import read_cells
from .display import keep_plain_outputs
from .doubts import doubts_about
from .files import digest, remove
from .problems import code_of, name_of, problems_of
from .record import Marking, Record
from .repair import repaired
from .returns import why_unfit
from .running import run_notebook


def adopt_earlier_marks(assignment: Assignment, record: Record) -> None:
    """Have everyone marked again, taking any marks given by hand to be for the files now here."""
    for student in assignment.course.students():
        submitted = assignment.course.notebook("submitted", student, assignment.name)
        if submitted.exists() and (cells := read_cells(submitted.read_bytes())):
            record.markings[student] = Marking(_answers_in(repaired(cells, assignment, student)))


def mark_class(assignment: Assignment, record: Record) -> dict[str, str]:
    """Bring every mark up to date. Return why anyone has no marks."""
    troubles = {}
    for student in assignment.course.students():
        submitted = assignment.course.notebook("submitted", student, assignment.name)
        if not submitted.exists():
            troubles[student] = "nothing taken in"
        elif trouble := why_unfit(submitted.read_bytes(), assignment):
            troubles[student] = trouble
        elif _inputs(assignment, student) != record.markings.get(student, Marking({})).inputs:
            try:
                _mark(assignment, student, submitted, record)
            except Exception as error:  # the rest of the class is still marked
                troubles[student] = f"the notebook could not be run ({error!r:.200})"
            print(f"{student}: {troubles.get(student, 'marked')}", flush=True)
    return troubles


def _inputs(assignment: Assignment, student: str) -> str:
    stages = "submitted", "autograded"
    paths = [assignment.course.notebook(stage, student, assignment.name) for stage in stages]
    return digest(assignment.version, [path.read_bytes() for path in paths if path.exists()])


def _mark(assignment: Assignment, student: str, submitted: Path, record: Record) -> None:
    """The record is written last, so a marking that was broken off is done again."""
    course, cells = assignment.course, read_cells(submitted.read_bytes()) or []
    marked = course.notebook("autograded", student, assignment.name)
    remove(marked.parent)
    assignment.copy_other_files(student, marked.parent)
    notebook = repaired(cells, assignment, student)
    run_notebook(notebook, assignment, student)
    marking = Marking(_answers_in(notebook), "", doubts_about(notebook, cells, assignment, student))
    _store(notebook, assignment, student, marking, record.markings.get(student, Marking({})))
    keep_plain_outputs(notebook)
    LimitOutput(config=course.config).preprocess(notebook, {})
    write_whole(marked, nbformat.writes(notebook).encode(errors="replace"))
    marking.inputs = _inputs(assignment, student)
    record.markings[student] = marking
    record.save()


def _answers_in(notebook: NotebookNode) -> dict[str, str]:
    code = digest([code_of(problem.students_code) for problem in problems_of(notebook)])
    return {
        name_of(cell): digest(cell.source) if is_solution(cell) else code
        for cell in notebook.cells
        if is_grade(cell)
    }


def _store(
    notebook: NotebookNode, assignment: Assignment, student: str, now: Marking, before: Marking
) -> None:
    """A mark given by hand is kept, and needs another look only if its answer has changed."""
    with assignment.course.api.gradebook as gradebook:
        gradebook.update_or_create_submission(assignment.name, student)
        where = assignment.source.stem, assignment.name, student
        for cell in notebook.cells:
            name = name_of(cell)
            if is_solution(cell):
                is_blank = cell.metadata.nbgrader["checksum"] == compute_checksum(cell)
                comment = gradebook.find_comment(name, *where)
                comment.auto_comment = "No response." if is_blank else None
            if is_grade(cell):
                grade = gradebook.find_grade(name, *where)
                grade.auto_score = determine_grade(cell)[0]
                if grade.manual_score is None:
                    grade.needs_manual_grade = grade.auto_score is None or name in now.doubts
                elif now.answers[name] != before.answers.get(name):
                    grade.needs_manual_grade = True
        gradebook.db.commit()
