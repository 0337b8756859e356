"""The notebooks are complete and clean, survive their readers, and are checked by nbval."""

import inspect
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import nbformat
import pytest
from learners_names import TEMPTING, natural_names

from lattice_lab import Grid, exercises
from lattice_lab.exercises.by_hand import entries_of, rows_of, table_text, valid_order
from lattice_lab.exercises.kinds import Coding, Prediction, Proof, Table
from lattice_lab.exercises.lessons import EXERCISES
from tools.lesson_runner import LESSONS
from tools.refresh_notebooks import refresh

ROOT = Path(__file__).parents[2]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)

GUARD_OPENS = "# These lines check the numbers in the text. You can ignore them.\n"


@cache
def cells_of(lesson):
    return nbformat.read(lesson, as_version=4).cells


def tags_of(cell):
    return cell.metadata.get("tags", [])


def exercise_names(lesson):
    cells = cells_of(lesson)
    tagged = [i for i, cell in enumerate(cells) if "exercise" in tags_of(cell)]
    assert [cells[i].source.split(" ·")[0] for i in tagged] == [
        f"### Exercise {n + 1}" for n in range(len(tagged))
    ]
    return [re.search(r'exercises\.\w+\("(\w+)"', cells[i + 1].source)[1] for i in tagged]


def nbval(path):
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path.name]
    return subprocess.run(command, cwd=path.parent, capture_output=True)


@each_lesson
def test_a_lesson_is_stored_run_in_order_with_pictures_and_no_widgets(lesson):
    text = lesson.read_text(encoding="utf-8")
    if lesson == LESSONS[0]:  # the reader's progress is their own
        text = text.replace("nbval-ignore-output", "", 1)
    text = re.sub(r"iVBORw0KGgo[\w+/=]+", "", text)  # a picture's bytes can spell anything
    assert not re.search(r'widget-view|"widgets"|nbval|"stderr"|"error"|/tmp/', text, re.I)
    code = [cell for cell in cells_of(lesson) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        if re.search(r"^(explore|show)\(", cell.source, re.M):
            (picture,) = [out.data for out in cell.outputs if "image/png" in out.get("data", {})]
            assert picture["text/plain"].startswith("Figure: ")


@each_lesson
def test_a_lesson_ends_with_one_folded_guard(lesson):
    *others, guard = cells_of(lesson)
    assert not any("guard" in tags_of(cell) for cell in others)
    assert guard.cell_type == "code" and "guard" in tags_of(guard)
    assert guard.metadata.jupyter.source_hidden is True
    assert guard.source.startswith(GUARD_OPENS) and "assert " in guard.source
    assert not guard.outputs


@each_lesson
def test_a_lesson_gives_two_or_three_things_to_read_next(lesson):
    heading, items, *_ = cells_of(lesson)[-2].source.split("\n\n")
    assert heading == "## Further reading"
    assert len(re.findall(r"^- ", items, re.M)) in (2, 3)


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda path: path.stem)
def test_a_lesson_gives_costs_in_big_o(lesson):
    prose = [cell.source for cell in cells_of(lesson) if cell.cell_type == "markdown"]
    assert any(re.search(r"\bO\(", text) for text in prose)


@each_lesson
def test_drawing_is_folded_under_a_line_that_says_what_it_draws(lesson):
    left_open = []
    for cell in cells_of(lesson):
        if "drawing" in tags_of(cell):
            assert cell.metadata.jupyter.source_hidden is True
            assert re.match(r"# [A-Z].*\.\n", cell.source), cell.source
            assert len(cell.source.splitlines()) <= 40, "GitHub and Colab show it open"
        elif cell.cell_type == "code" and re.search(r"^(explore|show)\(", cell.source, re.M):
            left_open.append(cell.source)
    assert len(left_open) == (1 if lesson == LESSONS[0] else 0), left_open


def is_defined_in(names, function):
    return getattr(names.get(function), "__globals__", None) is names


def with_the_solution(source, exercise):
    """An exercise's cell, as a learner who has copied the answer into it would leave it."""
    if isinstance(exercise, Coding):
        answer = inspect.getsource(exercise.solution)
        return source.replace("exercises.check(", f"{answer}\nexercises.check(")
    if isinstance(exercise, Table):
        table = table_text({**entries_of(exercise.given), **exercise.blanks})
        return re.sub(r'""".*"""', f'"""{table}"""', source, flags=re.S)
    answer = valid_order(exercise) if isinstance(exercise, Proof) else exercise.answer
    return source.replace("= ...", f"= {answer!r}")


@pytest.mark.slow
@each_lesson
def test_a_lesson_runs_with_every_solution_pasted_in_and_checked_twice(lesson, monkeypatch):
    """After each exercise, the learner's names replace the lesson's, but for its functions."""
    names, verdicts, natural = {"__name__": "__main__"}, [], natural_names(lesson)

    def check(*work, **options):
        verdicts.append(exercises.verdict(*work, **options))

    monkeypatch.setattr(exercises, "check", check)
    for cell in cells_of(lesson):
        if cell.cell_type != "code":
            continue
        if checked := re.search(r'^exercises\.check\("(\w+)"', cell.source, re.M):
            verdicts.clear()
            for _ in range(2):
                exec(with_the_solution(cell.source, EXERCISES[checked[1]]), names)
            assert [each.status for each in verdicts] == ["right", "right"], verdicts
            spoilt = [name for name in natural if not is_defined_in(names, name)]
            names.update(dict.fromkeys([*spoilt, *TEMPTING.get(checked[1], [])]))
        else:
            exec(cell.source, names)


@pytest.mark.slow
@pytest.mark.parametrize(
    "grid",
    [
        Grid(0, 0),
        Grid(0, 0, [(0, 0)]),
        Grid(1, 1),
        Grid(3, 2, [(1, 0), (0, 1)]),
        Grid(3, 2, [(0, 0), (3, 2)]),
        Grid(70, 0),
        Grid.random(30, 25, holes=40, seed=1),
    ],
    ids=["a point", "a hole", "tiny", "blocked", "holes at the ends", "long", "large"],
)
@pytest.mark.parametrize("number, name", [("02", "garden"), ("10", "park")])
def test_a_lesson_survives_an_edit_of_its_grid(number, name, grid, monkeypatch):
    monkeypatch.setattr(exercises, "check", lambda *work: None)
    (lesson,) = [each for each in LESSONS if each.name.startswith(number)]
    *code, guard = [cell.source for cell in cells_of(lesson) if cell.cell_type == "code"]
    last_use = max(i for i, source in enumerate(code) if name in source)
    names = {"__name__": "__main__", "edited": str(grid)}
    for source in [*code[: last_use + 1], guard]:
        exec(re.sub(r'from_text\(""".*"""', "from_text(edited", source, flags=re.S), names)
    assert names[name] == grid


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda path: path.stem)
def test_a_lesson_has_each_kind_of_exercise(lesson):
    found = [EXERCISES[name] for name in exercise_names(lesson)]
    coding = [each for each in found if isinstance(each, Coding)]
    assert any(isinstance(each, Prediction) for each in found)
    assert sum(each.bug is None for each in coding) >= 2
    assert any(isinstance(each, Proof) for each in found) or any(each.bug for each in coding)
    assert any(isinstance(each, Table) or getattr(each, "fault", None) for each in found)


@each_lesson
def test_a_lesson_shows_the_tables_and_the_lines_that_the_checker_judges(lesson):
    cells = cells_of(lesson)
    places = [i for i, cell in enumerate(cells) if "exercise" in tags_of(cell)]
    for place, name in zip(places, exercise_names(lesson)):
        exercise = EXERCISES[name]
        assert isinstance(exercise, Coding | Prediction | Proof | Table), name
        if isinstance(exercise, Table):
            assert rows_of(cells[place + 1].source.split('"""')[1]) == rows_of(exercise.given)
        if isinstance(exercise, Proof):
            shown = re.findall(r"^- \*\*([A-Z])\.\*\* (.*)", cells[place].source, re.M)
            assert dict(shown) == {letter: line.text for letter, line in exercise.lines.items()}
            assert "own-words" in tags_of(cells[place + 3])


def words_in(cells):
    """The words of the text, where a formula counts as one."""
    text = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    text = re.sub(r"\$\$.*?\$\$|\$.*?\$", "x", text, flags=re.S)
    return sum(bool(re.search(r"\w", word)) for word in re.sub(r"</?\w+>", " ", text).split())


@pytest.mark.parametrize("lesson", LESSONS[1:6], ids=lambda path: path.stem)
def test_a_core_lesson_soon_sets_work_by_hand_and_fits_one_class(lesson):
    cells = cells_of(lesson)
    first = next(i for i, cell in enumerate(cells) if "exercise" in tags_of(cell))
    assert not isinstance(EXERCISES[exercise_names(lesson)[0]], Coding)
    assert words_in(cells[: first + 1]) <= 600
    assert words_in(cells) <= 2500


def test_each_exercise_is_set_once():
    assert sorted(name for each in LESSONS for name in exercise_names(each)) == sorted(EXERCISES)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *LESSONS], ids=lambda p: p.stem
)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


def test_the_map_of_the_course_lists_every_lesson():
    assert all(lesson.name in LESSONS[0].read_text("utf-8") for lesson in LESSONS[1:])


def test_nbval_fails_on_a_changed_number_and_passes_after_a_refresh(tmp_path):
    notebook, copy = nbformat.read(LESSONS[0], as_version=4), tmp_path / "copy.ipynb"
    (slider,) = [cell for cell in notebook.cells if "explore(draw" in cell.source]
    picture = slider.outputs[0].data
    picture["text/plain"] = picture["text/plain"].replace("3,245", "3,246")
    nbformat.write(notebook, copy)
    result = nbval(copy)
    assert result.returncode == 1 and b"3,246" in result.stdout
    refresh(copy)
    assert nbval(copy).returncode == 0
