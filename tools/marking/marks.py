"""A row for each student: the marks in nbgrader's gradebook, and why a person must look."""

import csv
import io
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lattice_lab.course.writing import write_whole

from .assignment import Assignment
from .record import Record, Return
from .returns import Returns

_COLUMNS = ["id", "name", "tests", "proof", "total", "out of", "note"]
_LATE = "handed in late"


@dataclass
class Result:
    """The marks are final only if there are no `doubts`. `remarks` need no action."""

    student: str
    name: str
    out_of: float
    tests: float = 0
    proof: float = 0
    total: float = 0
    doubts: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    may_be_anothers: bool = False
    trouble: str = ""  # why there are no marks at all


def results_of(
    assignment: Assignment,
    record: Record,
    returns: Returns,
    troubles: dict[str, str],
    late: set[str],
) -> list[Result]:
    """Each student's marks and notes. A gradebook may already have called some `late`."""
    results, students = [], assignment.course.students()
    with assignment.course.api.gradebook as gradebook:
        out_of = gradebook.find_assignment(assignment.name).max_score
        for student, name in students.items():
            results.append(result := Result(student, name, out_of))
            files = returns.waiting_for(student)
            if student in troubles:
                result.trouble = troubles[student]
                result.doubts = _about_files(files, is_marked=False) or [troubles[student]]
                continue
            marked = gradebook.find_submission(assignment.name, student)
            result.tests, result.proof = marked.code_score, marked.written_score
            result.total, grades = marked.score, marked.notebooks[0].grades
            result.doubts = _about_grades(grades, record.markings[student].doubts)
            result.doubts += _about_files([f for f in files if f.is_notebook], is_marked=True)
            result.doubts += _about_enclosures(files, grades, assignment)
            for other in returns.namesakes_of(student):
                if other in troubles:
                    result.may_be_anothers = True
                    note = f"the work may be by {other}, who has the same name and no marks"
                    result.doubts.append(note)
            if student in late or returns.is_late(student):
                result.remarks.append(_LATE)
            if chosen := returns.chosen_for(student):
                result.remarks.append(f"of this student's files, {chosen.name} was marked")
    return results


def _about_grades(grades: list[Any], doubts: dict[str, str]) -> list[str]:
    notes, tests = [], defaultdict(list)
    for grade in sorted(grades, key=lambda grade: grade.name):
        if not grade.needs_manual_grade:
            continue
        if grade.manual_score is not None:
            notes.append("a mark given by hand is for an earlier attempt")
        elif grade.name in doubts:
            tests[doubts[grade.name]].append(grade.name)
        else:
            notes.append("the proof is still to be marked")
    checks = [f"look at {', '.join(names)}: {reason}" for reason, names in tests.items()]
    return checks + list(dict.fromkeys(notes))


def _about_files(files: list[Return], is_marked: bool) -> list[str]:
    notes = [f"{each.name} was not taken: {each.problem}" for each in files if each.problem]
    if names := " and ".join(each.name for each in files if not each.problem):
        what = "a second attempt is not marked" if is_marked else "several files, and none marked"
        notes.append(f"{what} (see --accept-later): {names}")
    return notes


def _about_enclosures(files: list[Return], grades: list[Any], assignment: Assignment) -> list[str]:
    """A proof may be in a photograph, and a function in a file of its own."""
    names = [each.name for each in files if not each.is_notebook and not each.is_receipt]
    is_blank = any(
        grade.name in assignment.answers and grade.auto_score == 0 and grade.manual_score is None
        for grade in grades
    )
    if names and is_blank:
        return [f"a proof is blank, but may be in {' or '.join(names)}"]
    is_open = any(grade.needs_manual_grade for grade in grades)
    return [f"see also {' and '.join(names)}, in waiting/"] if names and is_open else []


def write_marks(assignment: Assignment, results: list[Result]) -> Path:
    """Write marks/ASSIGNMENT.csv, or the next number, as a teacher may have edited that."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS)
    for each in results:
        marks = [f"{mark:g}" for mark in (each.tests, each.proof, each.total, each.out_of)]
        note = "; ".join(each.doubts + each.remarks)
        table.writerow([each.student, as_text(each.name), *marks, as_text(note)])
    content = text.getvalue().encode("utf-8-sig", "replace")  # as Excel needs
    path = assignment.course.folder / "marks" / f"{assignment.name}.csv"
    return write_whole(path, content, replace=False)


def print_what_needs_a_person(results: list[Result], returns: Returns) -> None:
    """A line for each reason, with the students whom it concerns."""
    students = defaultdict(list)
    for result in results:
        for doubt in result.doubts:
            students[doubt].append(result.student)
    unowned = [f for f in returns.waiting() if not f.students and not f.is_receipt]
    if unowned or any(each.is_notebook for each in returns.waiting()):
        print(f"The files that were not taken are in {returns.folder}.")
    if late := [result.student for result in results if _LATE in result.remarks]:
        print(f"Handed in late, with no marks taken off: {', '.join(late)}.")
    doubtful = sum(bool(result.doubts) for result in results)
    print(f"\nRows that need a person: {doubtful} of {len(results)}.")
    for doubt, ids in sorted(students.items(), key=lambda item: len(item[1])):
        print(f"  {', '.join(ids)}: {doubt}")
    for each in unowned:
        print(f"  Not marked: {each.name}: {each.problem}")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula.

    >>> as_text("=1+1"), as_text("Zoë")
    ("'=1+1", 'Zoë')
    """
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
