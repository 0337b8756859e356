"""File each returned notebook as its owner's submission, or keep it waiting for a person.

Every new file is copied to waiting/ASSIGNMENT, and leaves when it is taken. So the teacher settles
one by deleting it there, or by renaming it to its owner's id. The record remembers every file, so
marking the same download again does not bring one back.
"""

import re
from pathlib import Path

from lattice_lab.course.writing import write_whole

from .arrivals import Arrival, arrivals_in
from .assignment import Assignment
from .cells import read_cells, typed_id
from .files import digest, remove, safe_name
from .owners import whose
from .record import Record, Return


def why_unfit(content: bytes, assignment: Assignment) -> str:
    """Why a file cannot be marked, whoever's it is; or nothing."""
    cells = read_cells(content)
    if cells is None:
        return "the file is not a notebook"
    return "" if assignment.is_in(cells) else "the notebook is not this assignment"


class Returns:
    """The files that have come back for one assignment."""

    def __init__(self, assignment: Assignment, record: Record) -> None:
        self._assignment, self._course, self._record = assignment, assignment.course, record
        self._students = self._course.students()
        self._run = 1 + max((each.order[0] for each in record.returns.values()), default=0)
        self.folder = self._course.folder / "waiting" / assignment.name

    def collect(self, returned: Path | None, accept_later: bool) -> None:
        """Take in what is new, from the download and from among the waiting files."""
        self._reconsider_refused()
        copies = {each.copy for each in self._record.returns.values()}
        renamed = [path for path in self.folder.glob("[!.]*.ipynb") if path.name not in copies]
        for path in renamed:
            self._note(Arrival(path.name, path.read_bytes(), path.stat().st_mtime), "")
        if returned and returned != self.folder:
            arrivals = arrivals_in(returned, self._course.folder)
            present = {self._note(arrival, str(returned)) for arrival in arrivals}
            self._forget_withdrawn(str(returned), present)
        self._record.save()
        for path in renamed:
            if path.name not in {each.copy for each in self._record.returns.values()}:
                path.unlink()
        for student in self._students:
            self._choose_for(student, accept_later)

    def waiting(self) -> list[Return]:
        """The files that have been neither taken nor removed, earliest first."""
        returns = sorted(self._record.returns.values(), key=lambda each: each.order)
        return [each for each in returns if (self.folder / each.copy).exists()]

    def waiting_for(self, student: str) -> list[Return]:
        """The waiting files that may be a student's. A receipt counts only if it is alone."""
        files = [each for each in self.waiting() if student in each.students]
        return [each for each in files if not each.is_receipt] or files

    def refused_for(self, student: str) -> list[Return]:
        """The waiting files that may be a student's, or else their unfit ones that were removed."""
        theirs = [each for each in self._record.returns.values() if each.students == [student]]
        return self.waiting_for(student) or [r for r in theirs if r.problem and r.has_one_owner]

    def chosen_for(self, student: str) -> Return | None:
        """The file that is being marked, if the student has sent others."""
        contents = {each.content for each in self._attempts(student)}
        return self._taken_for(student) if len(contents) > 1 else None

    def sent_by(self, student: str) -> Return | None:
        """The file in a download that a student's page answers, if it is surely theirs."""
        if self._submitted(student).exists():
            taken = self._taken_for(student)
            return taken if taken and taken.origin else None
        files = [each for each in self.refused_for(student) if each.has_one_owner and each.origin]
        return files[-1] if files else None

    def is_late(self, student: str) -> bool:
        """Does a download call the file that is being marked late?"""
        taken = self._taken_for(student)
        same = [r for r in self._record.returns.values() if taken and r.content == taken.content]
        return any(each.is_late for each in same if student in each.students or not each.students)

    def namesakes_of(self, student: str) -> list[str]:
        """The others whom the name of this student's file fits just as well."""
        taken = self._taken_for(student)
        fits = whose(taken.name, "", self._students, self._assignment.name)[0] if taken else []
        return [other for other in fits if other != student]

    def _taken_for(self, student: str) -> Return | None:
        submitted = self._submitted(student)
        content = digest(submitted.read_bytes()) if submitted.exists() else ""
        same = [each for each in self._attempts(student) if each.content == content]
        return max(same, key=lambda each: (bool(each.origin), each.order), default=None)

    def _judged(self, name: str, content: bytes) -> tuple[list[str], str]:
        """Whose a file may be, and why it cannot be marked."""
        typed = typed_id(read_cells(content) or []) or ""
        students, problem = whose(name, typed, self._students, self._assignment.name)
        return students, problem or why_unfit(content, self._assignment)

    def _reconsider_refused(self) -> None:
        """A file that went to no one may have an owner now, as when a student has been added."""
        returns = self._record.returns
        for key, each in list(returns.items()):
            if not each.has_one_owner and (self.folder / each.copy).exists():
                content = (self.folder / each.copy).read_bytes()
                each.students, each.problem = self._judged(each.name, content)
                each.content = digest(content)
                returns[digest(content, each.students, each.problem)] = returns.pop(key)

    def _note(self, arrival: Arrival, origin: str) -> str:
        students, problem = self._judged(arrival.name, arrival.content)
        key = digest(arrival.content, students, problem)
        if is_new := key not in self._record.returns:
            numbers = [int(digits[:18]) for digits in re.findall("[0-9]+", arrival.name)]
            self._record.returns[key] = Return(
                name=arrival.name,
                origin=origin,
                copy=f"{key[:6]}-{safe_name(arrival.name)}",
                content=digest(arrival.content),
                students=students,
                problem=problem,
                is_notebook=arrival.name.endswith(".ipynb")
                or read_cells(arrival.content) is not None,
                order=[self._run, arrival.saved_at, *numbers],
            )
        if origin:
            self._record.returns[key].sent_as = arrival.inside or arrival.name
        if is_new or (not problem and self._has_nothing(students[0])):
            write_whole(self.folder / self._record.returns[key].copy, arrival.content)
        return key

    def _has_nothing(self, student: str) -> bool:
        waiting = self.waiting() if not self._submitted(student).exists() else None
        return waiting is not None and not any(a in waiting for a in self._attempts(student))

    def _forget_withdrawn(self, origin: str, present: set[str]) -> None:
        """The teacher may also settle a file by removing or renaming it where it came from."""
        waiting = self.waiting()
        for key, each in list(self._record.returns.items()):
            if each.origin == origin and key not in present and each in waiting:
                self._set_aside(self.folder / each.copy, each.copy)
                del self._record.returns[key]

    def _choose_for(self, student: str, accept_later: bool) -> None:
        target = self._submitted(student)
        content = target.read_bytes() if target.exists() else b""
        in_place, theirs = digest(content), self._attempts(student)
        for each in theirs:
            if each.content == in_place:
                (self.folder / each.copy).unlink(missing_ok=True)
        waiting = [each for each in theirs if (self.folder / each.copy).exists()]
        if not waiting:
            return
        rivals = [each for each in theirs if each in waiting or each.content == in_place]
        latest = rivals[-1]
        if len(waiting) == 1 and why_unfit(content, self._assignment):
            latest = waiting[0]
        elif not accept_later or any(each.order == latest.order for each in rivals[:-1]):
            return
        if latest in waiting:
            if target.exists():
                self._set_aside(target, f"{student}.ipynb")
            target.parent.mkdir(parents=True, exist_ok=True)
            (self.folder / latest.copy).replace(target)
        for each in waiting:
            if each is not latest:
                self._set_aside(self.folder / each.copy, f"{student}.ipynb")

    def _attempts(self, student: str) -> list[Return]:
        returns = self._record.returns.values()
        theirs = [each for each in returns if each.students == [student] and not each.problem]
        return sorted(theirs, key=lambda each: each.order)

    def _submitted(self, student: str) -> Path:
        return self._course.notebook("submitted", student, self._assignment.name)

    def _set_aside(self, path: Path, name: str) -> None:
        folder = self._course.folder / "set-aside" / self._assignment.name
        write_whole(folder / name, path.read_bytes(), replace=False)
        remove(path)
