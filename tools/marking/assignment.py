"""An assignment as it stands today: what students were given, and the tests that they were not."""

import shutil
from functools import cached_property
from pathlib import Path

import nbformat
from nbgrader.utils import is_locked, is_solution, is_task

from . import ClassError
from .cells import Cell, functions_defined, lines_of, read_cells
from .course import CONFIG, Course, failure
from .files import digest


class Assignment:
    """Making one has nbgrader read the source again, so a corrected test takes effect.

    `cells` holds nbgrader's cells by name, in order, as handed out. `full_text` has their hidden
    tests too. `answers` names those for the student to fill in.
    """

    def __init__(self, course: Course, name: str) -> None:
        self.course, self.name, self.source = course, name, course.source(name)
        if cause := failure(course.api.generate_assignment(name)):
            raise ClassError(f"nbgrader could not prepare {self.source}: {cause}")
        self._release_path = course.folder / "release" / name / self.source.name
        self.release = nbformat.read(self._release_path, as_version=4)
        self.cells = {
            cell.metadata.nbgrader["grade_id"]: cell
            for cell in self.release.cells
            if is_locked(cell) or is_solution(cell) or is_task(cell)
        }
        self.answers = [name for name, cell in self.cells.items() if is_solution(cell)]
        with course.api.gradebook as gradebook:
            saved = gradebook.find_notebook(self.source.stem, name).source_cells
            self.full_text: dict[str, str] = {cell.name: cell.source for cell in saved}

    @cached_property
    def version(self) -> str:
        """A text that changes with anything of the teacher's that could change a mark."""
        beside = sorted(path for path in self.source.parent.glob("[!.]*") if path != self.source)
        files = [self.course.folder / CONFIG.name, *(path for path in beside if path.is_file())]
        code = [
            (self.full_text[name], cell.metadata.nbgrader.get("points"))
            for name, cell in self.cells.items()
        ]
        return digest(code, [path.read_bytes() for path in files])

    @cached_property
    def given_lines(self) -> set[str]:
        """Every line of the teacher's, with the hidden tests."""
        return self.handed_out_lines | lines_of("\n".join(self.full_text.values()))

    @cached_property
    def handed_out_lines(self) -> set[str]:
        """The lines that students were given. Older hand-outs count, as the source may change."""
        handouts = self.course.folder / "handouts"
        paths = [*handouts.glob(f"{self.name}.ipynb"), *handouts.glob(f"{self.name}/*.ipynb")]
        paths.append(self._release_path)
        cells = [cell for path in paths for cell in read_cells(path.read_bytes()) or []]
        return lines_of("\n".join({cell.source for cell in cells}))

    @cached_property
    def functions(self) -> dict[str, str]:
        """Each function that students must write, and the name of the cell that it belongs in."""
        return {
            function: name
            for name in self.answers
            for function in functions_defined(self.cells[name].source)
        }

    def copy_other_files(self, student: str, folder: Path) -> None:
        """Copy whatever lies beside the student's submission, and beside the source."""
        others = shutil.ignore_patterns("*.ipynb", ".*")
        for notebook in self.course.notebook("submitted", student, self.name), self.source:
            shutil.copytree(notebook.parent, folder, ignore=others, dirs_exist_ok=True)

    def is_in(self, cells: list[Cell]) -> bool:
        """Is this notebook an attempt at it? Only the text counts, as metadata is easily lost."""
        texts = {cell.source.strip() for cell in cells}
        unchanged = sum(cell.source.strip() in texts for cell in self.cells.values())
        written = set(self.functions) & functions_defined("\n".join(texts))
        return 2 * unchanged > len(self.cells) or bool(written)
