"""Whatever was done to its cells, a notebook is made fit to mark, and loses nothing."""

import json
from contextlib import nullcontext
from random import Random

import pytest
from marking.classroom import HOMEWORK, answered, handout, name_of, solutions, teacher
from nbconvert.filters import markdown2html
from nbgrader.nbgraderformat import MetadataValidator

from tools.marking.assignment import Assignment
from tools.marking.cells import Cell, lines_of, read_cells
from tools.marking.course import Course
from tools.marking.problems import problems_of
from tools.marking.repair import repaired
from tools.marking.running import run_notebook

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "students.csv").write_text("id\nann\n")
    teacher("start ~/my-class ~/students.csv", home)
    teacher(f"hand-out ~/my-class {HOMEWORK}", home)
    return home


@pytest.fixture(scope="module")
def assignment(home):
    return Assignment(Course(home / "my-class"), HOMEWORK)


def cells_with(home, answers):
    return read_cells(json.dumps(answered(handout(home, "ann"), answers)).encode())


def mishandle(cells, random):
    place = random.randrange(len(cells))
    cell, lines = cells[place], cells[place].source.split("\n")
    cut = random.randrange(len(lines))
    halves = [Cell(cell.kind, "\n".join(part), cell.name) for part in (lines[:cut], lines[cut:])]
    retyped = Cell(random.choice(["raw", "markdown", "code"]), cell.source, cell.name)
    bare = Cell(cell.kind, cell.source)
    cells[place : place + 1] = random.choice([[], [cell, cell], halves, [retyped], [bare]])
    cells.insert(random.randrange(len(cells)), cells.pop(random.randrange(len(cells))))


@pytest.mark.parametrize("seed", range(25))
def test_each_cell_is_there_once_and_no_line_is_lost(home, assignment, seed):
    cells, random = cells_with(home, solutions()), Random(seed)
    for _ in range(12):
        mishandle(cells, random)
    notebook = repaired(cells, assignment, "ann")
    MetadataValidator().validate_nb(notebook)
    assert sorted(filter(None, map(name_of, notebook.cells))) == sorted(assignment.cells)
    written = lines_of("\n".join(cell.source for cell in cells)) - assignment.given_lines
    shown = "\n".join(cell.source for cell in notebook.cells).replace("\N{WORD JOINER}", "")
    assert written <= lines_of(shown)


@pytest.mark.parametrize(
    "place, kind, expected",
    [
        (-1, "markdown", "My proof."),
        (99, "raw", "My proof."),
        (99, "code", "may be in another"),
        (-2, "markdown", "may be in another"),
    ],
)
def test_a_proof_in_a_cell_of_its_own_is_not_taken_for_a_blank(
    home, assignment, place, kind, expected
):
    cells = cells_with(home, {})
    assert repaired(cells, assignment, "ann").cells[-1].source == "YOUR ANSWER HERE"
    cells.insert(place, Cell(kind, "My proof."))
    (proof,) = (c for c in repaired(cells, assignment, "ann").cells if name_of(c) == "proof")
    assert expected in proof.source


@pytest.mark.parametrize(
    "place, kind, name", [(99, "raw", ""), (99, "code", "proof"), (0, "raw", "")]
)
def test_plain_text_is_shown_as_it_was_typed(home, assignment, place, kind, name):
    cells = cells_with(home, {})
    cells.insert(place, Cell(kind, "a<b and b>c, so a*b*c", name))
    (cell,) = (c for c in repaired(cells, assignment, "ann").cells if "a*b*c" in c.source)
    shown = markdown2html(cell.source).replace("\N{WORD JOINER}", "")
    assert "a&lt;b and b&gt;c, so a*b*c" in shown


@pytest.mark.parametrize(
    "answer, is_whole", [(2805272, True), ((2, 805, 272), False), ("2805272", False), (0.5, False)]
)
def test_a_hand_out_says_whether_the_answer_is_a_whole_number(home, answer, is_whole):
    (check,) = (cell.source for cell in cells_with(home, {}) if cell.name == "own_test")
    with nullcontext() if is_whole else pytest.raises(AssertionError, match="whole number"):
        exec(check, {"my_answer": answer})


@pytest.mark.slow
def test_a_number_that_is_corrected_further_down_passes(home, assignment):
    draft = answered(handout(home, "ann"), {"own_answer": "my_answer = 0"})
    cells = [*read_cells(json.dumps(draft)), Cell("code", solutions()["own_answer"])]
    notebook = repaired(cells, assignment, "ann")
    (home / "my-class/submitted/ann" / HOMEWORK).mkdir(parents=True)
    run_notebook(notebook, assignment, "ann")
    failed = [name_of(test) for each in problems_of(notebook) for test in each.failed_tests]
    assert "place_of_small" in failed
    assert "own_test" not in failed
