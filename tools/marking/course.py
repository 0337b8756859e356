"""A class's folder, which is an ordinary nbgrader course."""

import logging
import re
import warnings
from pathlib import Path
from typing import Any

from nbgrader.apps import NbGraderAPI
from nbgrader.coursedir import CourseDirectory
from traitlets.config.loader import PyFileConfigLoader

from lattice_lab.course.writing import write_whole

from ..students_download import PROJECT, students_download
from . import ClassError
from .files import write_if_new
from .students import plain_id

CONFIG = Path(__file__).with_name("nbgrader_config.py")

warnings.filterwarnings("ignore", module="nbgrader")  # about its own use of its database
warnings.filterwarnings("ignore", "Proactor event loop")  # pyzmq on Windows, which copes with it


class Course:
    """The folder, and nbgrader's interface to it."""

    def __init__(self, folder: Path) -> None:
        if not (folder / CONFIG.name).is_file():
            raise ClassError(f"{folder} is not a class's folder. Make it with the start command.")
        _check_path(folder)
        config = PyFileConfigLoader(CONFIG.name, str(folder)).load_config()
        self.folder, self.config = folder, config
        self.api = NbGraderAPI(CourseDirectory(config=config), config=config)
        self.api.log.handlers[:] = [logging.NullHandler()]  # each call returns its own log
        self.api.log.propagate = False

    def students(self) -> dict[str, str]:
        """Each student's id and name."""
        with self.api.gradebook as gradebook:
            students = sorted(gradebook.students, key=lambda each: each.id)
            return {each.id: each.last_name or "" for each in students}

    def source(self, assignment: str) -> Path:
        """The assignment's notebook, with its solutions."""
        sources = {path.parent.name: path for path in self.folder.glob("source/*/*.ipynb")}
        if assignment not in sources:
            names = ", ".join(sorted(sources))
            raise ClassError(f"There is no assignment named {assignment}. Choose from: {names}")
        if len(list(sources[assignment].parent.glob("*.ipynb"))) > 1:
            raise ClassError(f"{sources[assignment].parent} must hold just one notebook.")
        return sources[assignment]

    def notebook(self, stage: str, student: str, assignment: str) -> Path:
        """Where nbgrader keeps a student's notebook: as submitted, or as autograded."""
        return self.folder / stage / student / assignment / self.source(assignment).name


def set_up(folder: Path, students: dict[str, str]) -> None:
    """Make the folder, or add to it whatever it lacks."""
    if folder.is_relative_to(PROJECT):
        raise ClassError(f"Choose a folder outside {PROJECT}, so that no marks can be published.")
    _check_path(folder)
    write_if_new(folder / CONFIG.name, CONFIG.read_bytes())
    for source in PROJECT.glob("homework/*/*.ipynb"):
        write_if_new(folder / "source" / source.parent.name / source.name, source.read_bytes())
    course = Course(folder)
    before = course.students()
    known = {plain_id(student): student for student in before}
    with course.api.gradebook as gradebook:
        for student, name in students.items():
            student = known.get(plain_id(student), student)
            gradebook.update_or_create_student(student, last_name=name or before.get(student, ""))
    names = ", ".join(sorted({path.parent.name for path in folder.glob("source/*/*.ipynb")}))
    print(f"Students in {folder}: {len(course.students())}. Assignments: {names}.")
    download = write_whole(folder / "lattice-lab.zip", students_download(), replace=False)
    print(f"Give students {download}, which is the course without the homework's solutions.")


def _check_path(folder: Path) -> None:
    """nbgrader uses the path, unescaped, as a pattern for files and as its database's address."""
    if found := re.search(r"[\[*?]|%[0-9a-fA-F]{2}", str(folder)):
        raise ClassError(
            f"nbgrader cannot work in {folder}, as the path has {found[0]} in it. "
            "Choose a folder whose path does not."
        )


def failure(result: dict[str, Any]) -> str:
    """What went wrong in a call of nbgrader, in a line; or nothing."""
    if result["success"]:
        return ""
    text = result.get("log", "") + result["error"]
    causes = re.findall(r"^[\w.]*(?:Error|Exception): (.*)", text, re.MULTILINE)
    return str(causes[0] if causes else text.strip().splitlines()[-1])[:200]
