"""Fill one column of a copy of the teacher's own gradebook, ready to upload."""

import re
from collections.abc import Iterable
from pathlib import Path

from lattice_lab.course.writing import write_whole

from . import ClassError
from .assignment import Assignment
from .marks import Result
from .students import plain_id
from .tables import Table

_BLANK = ("", "-", "needs grading")


class Upload:
    """An exported gradebook. Making one checks it, so that a slip is found before any marking."""

    def __init__(
        self, export: Path, column: str, id_column: str | None, students: Iterable[str]
    ) -> None:
        self._table = table = Table(export)
        self._column, self._ids = table.column(column), {plain_id(s): s for s in students}
        choices = [table.column(id_column)] if id_column else range(len(table.columns))
        found = {choice: self._students_in(choice) for choice in choices}
        most = max(len(set(each.values())) for each in found.values())
        best = [choice for choice, each in found.items() if len(set(each.values())) == most]
        if not most or any(found[choice] != found[best[0]] for choice in best):
            advice = f"Say which with --id-column. {table.listing()}"
            raise ClassError(f"{export}: no one column holds this class's ids. {advice}")
        if self._column in best:
            raise ClassError(f'{export}: the column "{column}" holds the ids, not marks.')
        self._students = found[best[0]]

    def _students_in(self, column: int) -> dict[int, str]:
        cells = [plain_id(row.cell(column)) for row in self._table.rows]
        return {number: self._ids[cell] for number, cell in enumerate(cells) if cell in self._ids}

    def late_students(self) -> set[str]:
        """Those whom Moodle's worksheet calls late."""
        return {
            student
            for column in self._table.columns_named("status")
            for number, student in self._students.items()
            if re.search(r"\blate\b", self._table.rows[number].cell(column))
        }

    def write(self, results: list[Result], filled: dict[str, list[float]], path: Path) -> None:
        """Put each final mark in a cell that is blank or has one of the marks in `filled`.

        Add the new marks to `filled`. List the cells that are left, and end with what to upload.
        """
        table, by_id, values = self._table, {result.student: result for result in results}, {}
        cells = (cell for row in table.rows for cell in row.cells)
        has_commas = table.separator != "," and any(re.fullmatch(r"\d+,\d\d?", c) for c in cells)
        for number, student in self._students.items():
            old, result = table.rows[number].cell(self._column), by_id[student]
            is_blank, mark = old.casefold() in _BLANK, round(result.total, 2)
            if result.doubts:
                if not is_blank:
                    print(f"{student}: the gradebook has {old}, and keeps it. No mark is final.")
            elif _number_in(old) == mark:
                continue
            elif is_blank or _number_in(old) in filled.get(student, []):
                values[number] = f"{mark:g}".replace(".", "," if has_commas else ".")
                filled[student] = sorted({*filled.get(student, []), mark})
            else:
                print(f"{student}: the gradebook has {old}, and keeps it. The mark is {mark:g}.")
        if absent := [student for student in by_id if student not in self._students.values()]:
            print(f"Not in {table.path.name}: {', '.join(absent)}.")
        column = table.columns[self._column]
        if not values:
            print(f'There is no new final mark to put in "{column}", so no copy was written.')
            return
        content = table.with_cells(self._column, values)
        path = write_whole(path.with_name(path.name + table.path.suffix), content, replace=False)
        print(f'Marks put in "{column}": {len(values)}. Upload {path}')


def marks_last_filled(assignment: Assignment) -> dict[str, list[float]]:
    """For a record that does not say: the final marks, if a gradebook has ever been filled."""
    if not any(assignment.course.folder.glob(f"marks/{assignment.name}-upload*")):
        return {}
    with assignment.course.api.gradebook as gradebook:
        marked = gradebook.assignment_submissions(assignment.name)
        return {s.student_id: [round(s.score, 2)] for s in marked if not s.needs_manual_grade}


def _number_in(cell: str) -> float | None:
    """A gradebook gives 16 back as 16.00, or as 16,00."""
    return float(cell.replace(",", ".")) if re.fullmatch(r"[0-9]+([.,][0-9]*)?", cell) else None
