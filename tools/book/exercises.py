"""Replace each call of the checker by a form for the answer, with the checker's folded help."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from nbformat.v4 import new_markdown_cell

from lattice_lab.course.cells import checked_names, tags_of
from lattice_lab.exercises.feedback import folded_help
from lattice_lab.exercises.kinds import Coding, Exercise, Proof, Status, Verdict
from lattice_lab.exercises.lessons import EXERCISES
from tools.answers import split_at_check

from .figures import data_html
from .forms import editor, form_for, own_words
from .frames import BookError
from .in_page.running import Cell
from .wrapping import hanging

_LINE_OF_A_PROOF = re.compile(r"^- \*\*[A-Z]\.\*\* .*\n?", re.MULTILINE)
_MATHS = re.compile(r"<(pre|code)\b.*?</\1>|\$([^$]+)\$", re.DOTALL)
_HELPED: list[Status] = ["not attempted", "wrong", "right"]


def code_of(cells: Sequence[Any]) -> list[Cell]:
    """The code cells, as the page's Python is given them."""
    return [_as_given(cell) for cell in cells if cell.cell_type == "code"]


def _as_given(cell: Any) -> Cell:
    if isinstance(exercise := _exercise_of(cell), Coding):
        answer, check = split_at_check(cell.source)
        if len(ast.parse(check).body) > 1:
            raise BookError(f"the check of {exercise.name} must be the end of its cell")
        return Cell(id=cell.id, source=answer, exercise=exercise.name, check=check)
    refusal = 'raise TimeoutError("this cell is too slow for the page")\n'
    source = refusal + cell.source if "slow" in tags_of(cell) else cell.source
    return Cell(id=cell.id, source=source, exercise="", check="")


def _exercise_of(cell: Any) -> Exercise | None:
    for name in checked_names(cell):
        if name not in EXERCISES:
            raise BookError(f"there is no exercise named {name!r}")
        return EXERCISES[name]
    return None


def rewrite_exercises(cells: Sequence[Any]) -> list[Any]:
    """The cells, with a form in the place of each answer."""
    rewritten: list[Any] = []
    code, name = code_of(cells), ""
    for cell in cells:
        if exercise := _exercise_of(cell):
            if isinstance(exercise, Proof):  # its lines become the form's buttons
                rewritten[-1].source = _LINE_OF_A_PROOF.sub("", rewritten[-1].source)
            rewritten += _in_place_of(cell, exercise)
            name = exercise.name
        elif "own-words" in tags_of(cell):
            rewritten.append(_box("words", f"{name}-own-words", cell.id, own_words()))
        else:
            rewritten.append(cell)
    return [*rewritten, new_markdown_cell(f'<div id="book-code">{data_html(code)}</div>')]


def _in_place_of(cell: Any, exercise: Exercise) -> Iterator[Any]:
    data: dict[str, Any] = {"help": {status: _help(exercise, status) for status in _HELPED}}
    if isinstance(exercise, Coding):
        kind, form = "code", editor(_as_given(cell)["source"])
    else:
        kind, form = form_for(exercise)
        data["before"], data["after"], cell.source = _around_the_answer(cell.source, exercise)
        cell.outputs = list(takewhile(_is_not_a_verdict, cell.outputs))
        if cell.source:
            yield cell
    yield _box(
        kind, exercise.name, cell.id, f'{form}<div class="book-help"></div>{data_html(data)}'
    )


def _box(kind: str, name: str, cell_id: str, content: str) -> Any:
    about = f'id="exercise-{name}" data-kind="{kind}" data-name="{name}" data-cell="{cell_id}"'
    return new_markdown_cell(f'<div class="book-exercise" {about}>{content}</div>')


def _is_not_a_verdict(output: Any) -> bool:
    return 'class="alert ' not in output.get("data", {}).get("text/html", "")


def _around_the_answer(code: str, exercise: Exercise) -> tuple[str, str, str]:
    """The code before the answer's value, the code after it, and any other code above the check."""
    above = split_at_check(code)[0]
    blanks = re.finditer(r'^\w+ = (\.\.\.|"""[^"]*\?[^"]*""").*', above, re.MULTILINE)
    for blank in blanks:
        others = above[: blank.start()] + above[blank.end() :]
        return code[: blank.start(1)], code[blank.end(1) :], others.strip()
    raise BookError(f"the cell of {exercise.name} needs a line such as `answer = ...`")


def _help(exercise: Exercise, status: Status) -> str:
    """The notebook's help, in the book's own colours, with its formulas marked for MathJax."""
    html = folded_help(exercise, Verdict(status, ""), with_solution=True)
    html = hanging(re.sub(r'(<\w+) style="[^"]*"', r"\1", html))
    return _MATHS.sub(lambda m: m[0] if m[1] else rf'<span class="math">\({m[2]}\)</span>', html)
