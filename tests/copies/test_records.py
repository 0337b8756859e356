"""Each lesson holds a true record of its cells, and a cell keeps its id for ever."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from lattice_lab.course import records
from lattice_lab.course.cells import checked_names, read_notebook
from lattice_lab.course.launch import lessons_folder
from lattice_lab.course.records import digest, given_cells
from tools.refresh_notebooks import new_record, next_record, refresh

LESSONS = sorted(lessons_folder().glob("*.ipynb"))
RELEASES = ["027bf96", "f6a1408", "1808c3b"]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


@each_lesson
def test_a_lessons_record_is_up_to_date(lesson):
    notebook = json.loads(lesson.read_bytes())
    is_current = notebook["metadata"].get(records.RECORD) == next_record(notebook)
    assert is_current, f"run: python -m tools.refresh_notebooks --no-run notebooks/{lesson.name}"


@each_lesson
def test_ids_are_unique_and_are_not_positions(lesson):
    ids = [cell["id"] for cell in json.loads(lesson.read_bytes())["cells"]]
    assert len(set(ids)) == len(ids) and ids != sorted(ids)
    assert all(re.fullmatch("[0-9a-f]{8}", each) for each in ids)


def test_a_refresh_shortens_a_new_cells_id_and_keeps_the_others(tmp_path):
    notebook, path = json.loads(LESSONS[0].read_bytes()), tmp_path / "lesson.ipynb"
    ids = [cell["id"] for cell in notebook["cells"]]
    notebook["cells"].append({**notebook["cells"][0], "id": "0a1b2c3d-41fe-4c3a-9a6e-5d0c7b1f2e34"})
    path.write_text(json.dumps(notebook))
    refresh(path, run=False)
    assert [each.id for each in given_cells(read_notebook(path))] == [*ids, "0a1b2c3d"]


@pytest.mark.parametrize("release", RELEASES)
@each_lesson
def test_a_released_cell_keeps_its_id_and_an_exercise_its_lesson(lesson, release):
    if not (lessons_folder().parent / ".git").exists():
        pytest.skip("the released lessons are in a clone's history")
    command = ["git", "show", f"{release}:notebooks/{lesson.name}"]
    shown = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True)
    if shown.returncode:
        pytest.skip("the release has no such lesson, or this is a shallow clone")
    old, cells = json.loads(shown.stdout), json.loads(lesson.read_bytes())["cells"]
    record = given_cells({**old, "metadata": {}})
    assert [f"{each.id} {each.digest}" for each in record] == new_record(old["cells"])

    def identity(cell):
        return str(checked_names(cell) or digest(cell))

    today = {identity(cell): cell["id"] for cell in cells}
    for cell, given in zip(old["cells"], record):
        if checked_names(cell) or identity(cell) in today:
            assert today.get(identity(cell)) == given.lasting_id, cell["source"]
    assert len({each.lasting_id for each in record} & set(today.values())) > len(record) / 2
