"""Make the notebook to be marked: the student's work, in their order, among the teacher's cells.

Students copy, split, move, edit and delete cells, and editors drop metadata. nbgrader wants each
of its cells exactly once. So each is made afresh from the assignment, and nothing that the student
wrote is left out.
"""

from copy import deepcopy
from dataclasses import replace

from nbformat import NotebookNode, v4
from nbgrader.utils import is_grade

from lattice_lab.course.cells import names_set

from .assignment import Assignment
from .cells import Cell, functions_defined, lines_of, typed_id
from .display import with_tags_as_text

_LOOK_ELSEWHERE = "*Nothing was written in this cell, but the answer may be in another.*"


def repaired(cells: list[Cell], assignment: Assignment, student: str) -> NotebookNode:
    """A notebook with each of the assignment's cells once, hidden tests and all."""
    cells = _with_originals_restored(named(cells, assignment), assignment)
    for name in assignment.answers:
        if assignment.cells[name].cell_type == "code":
            cells = _with_one_code_answer(cells, name, assignment)
    cells = _with_missing_put_back(cells, assignment)
    cells = _with_written_answers_joined(cells, assignment)
    if typed_id(cells) is None:
        cells.insert(0, Cell("code", f'student_id = "{student}"'))
    nodes = [_node(cell, assignment) for cell in cells]
    for number, node in enumerate(nodes):
        node.id = f"cell-{number}"
    notebook: NotebookNode = v4.new_notebook(metadata=deepcopy(assignment.release.metadata))
    notebook.cells = nodes
    return notebook


def named(cells: list[Cell], assignment: Assignment) -> list[Cell]:
    """Say which of the assignment's cells each came from: by metadata, id, text or function."""
    by_id = {cell.get("id"): name for name, cell in assignment.cells.items()}
    by_text = {
        cell.source.strip(): name
        for name, cell in assignment.cells.items()
        if sum(other.source == cell.source for other in assignment.cells.values()) == 1
    }

    def name_of(cell: Cell) -> str:
        functions = sorted(functions_defined(cell.source)) if cell.kind == "code" else []
        clues = [cell.name, by_id.get(cell.id), by_text.get(cell.source.strip())]
        clues += map(assignment.functions.get, functions)
        return next((clue for clue in clues if clue and clue in assignment.cells), "")

    return [replace(cell, name=name_of(cell)) for cell in cells if cell.source.strip()]


def _with_originals_restored(cells: list[Cell], assignment: Assignment) -> list[Cell]:
    """Put back each locked cell. What a student typed into one becomes a cell of their own."""
    result, seen = [], set()
    for cell in cells:
        if not cell.name or cell.name in assignment.answers:
            result.append(cell)
            continue
        added = lines_of(cell.source) - assignment.given_lines
        original = [] if cell.name in seen else [_original(cell.name, assignment)]
        seen.add(cell.name)
        if not added:
            result += original
        elif cell.kind != "code":
            text = "\n".join(line for line in cell.source.split("\n") if line.strip() in added)
            result += [*original, replace(cell, name="", source=text)]
        elif is_grade(assignment.cells[cell.name]):
            result += [replace(cell, name=""), *original]
        else:
            result += [*original, replace(cell, name="")]
    return result


def _with_one_code_answer(cells: list[Cell], name: str, assignment: Assignment) -> list[Cell]:
    """Every piece and copy runs, and the last has the name. One left unfilled is dropped."""
    blank = lines_of(assignment.cells[name].source)
    pieces = [cell for cell in cells if cell.name == name and lines_of(cell.source) != blank]
    pieces = [cell for cell in pieces if cell.kind == "code"] or pieces
    result: list[Cell] = []
    last = None
    for cell in cells:
        if not any(cell is piece for piece in pieces):
            if cell.name != name:
                result.append(cell)
            elif lines_of(cell.source) != blank:
                result.append(replace(cell, name=""))
        elif result and result[-1] is last and cell.source.lstrip("\n")[0].isspace():
            result[-1].source += "\n" + cell.source  # it was split inside a function
        else:
            result.append(last := Cell("code", cell.source))
    if last:
        last.name = name
    return result


def _with_missing_put_back(cells: list[Cell], assignment: Assignment) -> list[Cell]:
    """Each goes straight after the one before it, but a test goes past the student's cells."""
    cells, place, is_after_answer = list(cells), 0, False
    defined = set().union(*(names_set(c.source) for c in cells if c.kind == "code"))
    answered = {name for function, name in assignment.functions.items() if function in defined}
    for name in assignment.cells:
        places = [number for number, cell in enumerate(cells) if cell.name == name]
        if places:
            place = places[0]
        else:
            while is_after_answer and place < len(cells) and not cells[place].name:
                place += 1
            cells.insert(place, _original(name, assignment))
            if name in answered:  # the blank function would replace the student's
                cells[place].source = "# This is answered in another cell."
        place, is_after_answer = place + 1, name in assignment.answers
    return cells


def _with_written_answers_joined(cells: list[Cell], assignment: Assignment) -> list[Cell]:
    """Gather a proof from its pieces, and from the student's text cells beside it."""

    def is_students(cell: Cell) -> bool:
        return bool(lines_of(cell.source) - assignment.given_lines)

    written = [name for name in assignment.answers if assignment.cells[name].cell_type != "code"]
    for name in written:
        places = [number for number, cell in enumerate(cells) if cell.name == name]
        beside = _unnamed_around(cells, places[0])
        taken = sorted({*places, *(n for n in beside if cells[n].kind != "code")})
        blank = lines_of(assignment.cells[name].source)
        pieces = [cells[n] for n in taken if lines_of(cells[n].source) != blank]
        answer = _joined(pieces, name) if pieces else _original(name, assignment)
        elsewhere = [c for n, c in enumerate(cells) if n in beside or c.kind != "code"]
        if not pieces and any(is_students(cell) and not cell.name for cell in elsewhere):
            answer.source = _LOOK_ELSEWHERE
        cells = [c for n, c in enumerate(cells) if n not in taken]
        cells.insert(taken[0], answer)
    return cells


def _unnamed_around(cells: list[Cell], place: int) -> range:
    first = last = place
    while first > 0 and cells[first - 1].name in ("", cells[place].name):
        first -= 1
    while last + 1 < len(cells) and cells[last + 1].name in ("", cells[place].name):
        last += 1
    return range(first, last + 1)


def _joined(pieces: list[Cell], name: str) -> Cell:
    return Cell("markdown", "\n\n".join(map(_as_markdown, pieces)), name)


def _as_markdown(cell: Cell) -> str:
    """Other text is shown as it was typed: Markdown would take a<b and b>c for a tag."""
    return cell.source if cell.kind == "markdown" else f"~~~~~~\n{cell.source}\n~~~~~~"


def _original(name: str, assignment: Assignment) -> Cell:
    return Cell(assignment.cells[name].cell_type, assignment.full_text[name], name)


def _node(cell: Cell, assignment: Assignment) -> NotebookNode:
    node: NotebookNode = v4.new_code_cell() if cell.kind == "code" else v4.new_markdown_cell()
    node.source = cell.source if cell.kind == "code" else _as_markdown(cell)
    if cell.name:
        node.metadata.nbgrader = deepcopy(assignment.cells[cell.name].metadata.nbgrader)
        if "attachments" in assignment.cells[cell.name]:
            node.attachments = assignment.cells[cell.name].attachments
    if cell.kind != "code" and cell.source != assignment.full_text.get(cell.name):
        node.source = with_tags_as_text(node.source)
    return node
