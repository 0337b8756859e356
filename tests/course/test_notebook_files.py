"""The stored notebooks are complete and clean, and nbval really checks them."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from lattice_lab.exercises.kinds import Coding, Exercise, Prediction
from lattice_lab.exercises.lessons import EXERCISES
from tools.lesson_runner import LESSONS
from tools.refresh_notebooks import refresh

ROOT = Path(__file__).parents[2]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def cells_of(lesson):
    return nbformat.read(lesson, as_version=4).cells


def exercise_names(lesson):
    cells = cells_of(lesson)
    tagged = [i for i, cell in enumerate(cells) if "exercise" in cell.metadata.get("tags", [])]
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
    assert not re.search(r'widget-view|"widgets"|nbval|"stderr"|"error"|/tmp/', text, re.I)
    code = [cell for cell in cells_of(lesson) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        if re.search(r"^(explore|show)\(", cell.source, re.M):
            (picture,) = [out.data for out in cell.outputs if "image/png" in out.get("data", {})]
            assert picture["text/plain"].startswith("Figure: ")


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda path: path.stem)
def test_a_lesson_has_each_kind_of_exercise(lesson):
    exercises = [EXERCISES[name] for name in exercise_names(lesson)]
    coding = [each for each in exercises if isinstance(each, Coding)]
    assert any(isinstance(each, Prediction) for each in exercises)
    assert sum(each.bug is None for each in coding) >= 2
    assert any(type(each) is Exercise for each in exercises) or any(each.bug for each in coding)


def test_each_exercise_is_set_once():
    assert sorted(name for each in LESSONS for name in exercise_names(each)) == sorted(EXERCISES)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *LESSONS], ids=lambda p: p.stem
)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("page", [ROOT / "README.md", LESSONS[0]], ids=lambda path: path.stem)
def test_the_maps_list_every_lesson(page):
    assert all(lesson.name in page.read_text("utf-8") for lesson in LESSONS[1:])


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
