"""`exercises.progress` reads the verdicts that the real checker leaves in saved lessons."""

import re

import nbformat
import pytest
from IPython import display

from lattice_lab import exercises
from lattice_lab.course.launch import lessons_folder
from lattice_lab.course.records import RECORD, new_record
from lattice_lab.exercises import feedback
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.exercises.overview import progress

START = 'guess = ...\nexercises.check("one_step_wider", guess)'


@pytest.fixture
def shown(monkeypatch):
    bundles = []
    for module in display, feedback:
        monkeypatch.setattr(module, "display", lambda data, **_: bundles.append(data), False)
    return bundles


def save(folder, shown, *sources, run=True, name="01_a.ipynb"):
    """Save a lesson of one exercise, with these cells in place of its own."""
    heading = nbformat.v4.new_markdown_cell("### Exercise 2 · Predict: wider", id="abc")
    record = new_record([heading, nbformat.v4.new_code_cell(START)])
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    for cell in cells if run else []:
        shown.clear()
        exec(cell.source, {"exercises": exercises})
        cell.outputs = [nbformat.v4.new_output("display_data", data) for data in shown]
    notebook = nbformat.v4.new_notebook(cells=[heading, *cells], metadata={RECORD: record})
    nbformat.write(notebook, folder / name)


def guess(value):
    return START.replace("...", str(value))


@pytest.mark.parametrize(
    ("sources", "run", "state"),
    [
        ([START], True, "not begun"),
        ([guess(15)], True, "right"),
        ([guess(20)], True, "tried"),
        ([guess(15)], False, "tried"),
        ([START, guess(15)], True, "right"),
        ([f"{guess(20)}\n{guess(15)}"], True, "right"),
        ([f'print("Right.")\n{guess(20)}'], True, "tried"),
        ([f'exercises.check(exercises.Prediction(1, name="x"), 1)\n{guess(20)}'], True, "tried"),
    ],
)
def test_an_exercises_state(tmp_path, shown, sources, run, state):
    save(tmp_path, shown, *sources, run=run)
    progress(tmp_path)
    assert shown[-1]["text/plain"].endswith(f"\n01_a: 2 {state}")
    assert f"1 {state}" in shown[-1]["text/html"]
    assert [path.name for path in tmp_path.iterdir()] == ["01_a.ipynb"]


def test_renamed_copies_are_listed_and_an_exercise_counts_once_at_its_best(tmp_path, shown):
    save(tmp_path, shown, START)
    save(tmp_path, shown, guess(15), name="01_a-Copy1.ipynb")
    save(tmp_path, shown, guess(20), name="my lesson 1.ipynb")
    save(tmp_path, shown, "1 + 1", name="Untitled.ipynb")
    progress(tmp_path)
    assert set(shown[-1]["text/plain"].splitlines()) == {
        "1 right, 0 tried, 0 not begun",
        "01_a: 2 not begun",
        "01_a-Copy1: 2 right",
        "my lesson 1: 2 tried",
    }


def test_links_lead_to_the_exercise_and_a_files_name_stays_text(tmp_path, shown, monkeypatch):
    (tmp_path / "my work").mkdir()
    save(tmp_path / "my work", shown, START, name="01_a&b.ipynb")
    monkeypatch.chdir(tmp_path)
    progress("my work")
    assert 'href="my%20work/01_a%26b.ipynb#cell-id=abc"' in shown[-1]["text/html"]
    assert "01 a&amp;b" in shown[-1]["text/html"]


def test_a_new_course_has_every_checked_exercise_not_begun(shown):
    progress(lessons_folder())
    totals, _, *lessons = shown[-1]["text/plain"].splitlines()
    count = sum(isinstance(e, exercises.Coding | exercises.Prediction) for e in EXERCISES.values())
    assert totals == f"0 right, 0 tried, {count} not begun"
    assert all(re.fullmatch(r"\w+: (\d+ not begun(, )?)+", line) for line in lessons)


def test_what_cannot_be_read_is_named(tmp_path, shown, capsys):
    progress(tmp_path)
    assert "no saved lessons" in capsys.readouterr().out
    (tmp_path / "02_b.ipynb").write_text("my notes")
    progress(tmp_path)
    assert "02_b: could not be read" in shown[-1]["text/plain"]
    with pytest.raises(FileNotFoundError, match="there is no folder"):
        progress(tmp_path / "missing")
