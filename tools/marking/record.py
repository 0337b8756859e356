"""What `mark` must remember from one run to the next, beside nbgrader's gradebook."""

import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from lattice_lab.course.writing import write_whole

from . import ClassError
from .files import digest

_PROGRAM = digest([path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))])


@dataclass
class Return:
    """A file that has come back. It waits for a person for as long as its copy is in waiting/."""

    name: str  # its path within the folder or zip
    origin: str  # that folder or zip
    copy: str  # the name of its copy in waiting/
    content: str  # a digest
    students: list[str]  # whose it is, or may be
    problem: str  # why it cannot be marked, or nothing
    is_notebook: bool
    order: list[float]  # greater for a later file
    sent_as: str = ""  # its path in the latest download, or that of the student's zip around it

    @property
    def has_one_owner(self) -> bool:
        """Is it known whose it is, even if it cannot be marked?"""
        return len(self.students) == 1 and not self.problem.startswith("its name points to")

    @property
    def is_late(self) -> bool:
        """Canvas says so after the student's name."""
        return bool(re.search(r"(^|/)[^_/]*_late_\d+_", self.sent_as or self.name, re.IGNORECASE))

    @property
    def is_receipt(self) -> bool:
        """Blackboard adds a text file of its own to every attempt."""
        return bool(re.search(r"_attempt_[\d-]+\.txt$", self.name))


@dataclass
class Marking:
    """One student's last finished marking. Every value but the doubts is a digest."""

    answers: dict[str, str]  # for each marked cell, the work that its mark is for
    inputs: str = ""  # the submission, the assignment, and the marked notebook that they gave
    doubts: dict[str, str] = field(default_factory=dict)
    page: str = ""  # what the feedback page shows


class Record:
    """The file records/ASSIGNMENT.json. A class's folder need not have one yet.

    `filled` holds the marks that each student has been given in a copy of a gradebook.
    """

    def __init__(self, folder: Path, assignment: str) -> None:
        self._path = folder / "records" / f"{assignment}.json"
        try:
            saved = json.loads(self._path.read_bytes()) if self._path.exists() else {}
            self.is_by_this_release = saved.get("program") == _PROGRAM
            self.filled: dict[str, list[float]] = saved.get("filled", {})
            self.returns = {key: Return(**r) for key, r in saved.get("returns", {}).items()}
            self.markings = {key: Marking(**m) for key, m in saved.get("markings", {}).items()}
        except (ValueError, TypeError, AttributeError):
            advice = "Remove it, and everything will be marked again, keeping marks given by hand."
            raise ClassError(f"{self._path} is damaged. {advice}") from None

    def save(self) -> None:
        saved = {"format": 1, "program": _PROGRAM, "filled": self.filled}
        saved |= {"returns": self.returns, "markings": self.markings}
        write_whole(self._path, json.dumps(saved, default=asdict, indent=1).encode())
