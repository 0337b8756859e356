"""An update gives the new lesson, and loses nothing of the learner's."""

# ruff: noqa: C408  (dict(a="A") is a lesson with one cell)

import json
import os
import random
import subprocess
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest

from lattice_lab.course import launch
from lattice_lab.course.cells import checked_names, text_of
from lattice_lab.course.folder import has_newer_version, update
from lattice_lab.course.merging import is_behind, merge
from lattice_lab.course.records import RECORD, digest, new_record

START = 'def f(): ...\nexercises.check("f", f)'
ANSWER = 'def f(): return "é"\nexercises.check("f", f)'


def code(cell_id, source):
    cell = {"id": cell_id, "cell_type": "code", "source": source, "metadata": {}}
    return {**cell, "outputs": [], "execution_count": None}


def lesson(**sources):
    cells = [code(*each) for each in sources.items()]
    metadata = {RECORD: new_record(cells)}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def edited(notebook, **sources):
    return {**notebook, "cells": lesson(**sources)["cells"]}


def merged_texts(copy, new):
    result = merge(copy, new).notebook
    assert len({cell["id"] for cell in result["cells"]}) == len(result["cells"])
    nbformat.validate(result)
    assert not is_behind(result, new)
    return [
        "NOTE" if cell["cell_type"] == "markdown" else text_of(cell) for cell in result["cells"]
    ]


OLD = lesson(a="A", b="B", f=START)


@pytest.mark.parametrize(
    ("mine", "new", "expected"),
    [
        (dict(a="A", b="B", f=START), dict(a="A2", f=START), ["A2", START]),
        (dict(a="mine", b="B"), dict(a="A", b="B2"), ["mine", "B2"]),
        (dict(a="mine", b="B"), dict(a="A2", b="B"), ["NOTE", "mine", "A2", "B"]),
        (dict(a="A2", b="B"), dict(a="A2", b="B"), ["A2", "B"]),
        (dict(a="A", b="mine"), dict(a="A2"), ["A2", "NOTE", "mine"]),
        (dict(x="X", a="A", y="Y", b="B"), dict(b="B", a="A"), ["X", "B", "A", "Y"]),
        (dict(a="A", twin="A"), dict(a="A2"), ["A2", "A"]),
        (dict(pasted="A", b="B"), dict(a="A2", b="B"), ["A2", "B"]),
        (dict(a="A", x="X", b="B"), dict(a="A1", n="A2", b="B"), ["A1", "A2", "X", "B"]),
        (dict(a="A", x="X", b="B"), dict(a="A", b="B", x="N"), ["A", "X", "B", "N"]),
        (dict(a="A", f=ANSWER), dict(f=START, a="A"), [ANSWER, "A"]),
        (dict(a="A", f=ANSWER), dict(renamed=START, a="A"), [ANSWER, "A"]),
        (dict(a="A", pasted=ANSWER), dict(f=START, a="A"), [ANSWER, "A"]),
        (dict(f=ANSWER), dict(f='check("g", g)', n=START), ['check("g", g)', ANSWER]),
        (dict(f=ANSWER), dict(f="# new\n" + START), ["NOTE", ANSWER]),
        (dict(f=START, x=ANSWER), dict(f=START), [START, ANSWER]),
        (dict(f="def f(): 1", x='check("f", f)'), dict(f=START), ["def f(): 1", 'check("f", f)']),
    ],
    ids=[
        "our change alone",
        "their edit alone",
        "both changed one cell",
        "both made the same change",
        "an edited cell that we removed",
        "added cells",
        "a duplicate",
        "a lesson cell cut and pasted",
        "a cell that we split",
        "an id that both took",
        "an exercise that moved",
        "an exercise with another id",
        "an answer cut and pasted",
        "an id that names another exercise",
        "an exercise that changed",
        "an answer below its exercise",
        "an answer that they split",
    ],
)
def test_what_goes_where(mine, new, expected):
    assert merged_texts(edited(OLD, **mine), lesson(**new)) == expected


def test_work_lasts_through_release_after_release():
    copy = edited(OLD, a="mine", x="added", b="B", f=ANSWER)
    copy = merge(copy, lesson(a="A", b="B2", f=START)).notebook
    assert merged_texts(copy, lesson(a="A", b="B3", f=START)) == ["mine", "added", "B3", ANSWER]


def test_an_answer_still_runs_when_the_lesson_drops_what_it_uses():
    given = dict(
        a="from math import comb, perm", b="k = 2\ndef pairs(n): return comb(n, k)", f=START
    )
    answer = "def f(perm=0):\n    return pairs(5) + perm\n\nchecked = lambda: check('f', f)"
    copy = edited(lesson(**given), **{**given, "f": answer})
    for release in "a = 1", "a = 2":
        copy = merge(copy, lesson(a=release, f=START)).notebook
        texts, names = list(map(text_of, copy["cells"])), {}
        exec("\n".join(texts), names)
        assert names["f"]() == 10 and "perm" not in names and len(texts) == 3
    nbformat.validate(copy)


def test_a_dropped_variable_that_was_built_up_is_named_and_does_not_stop_the_run():
    copy = edited(lesson(a="n = 1\nn += 1"), a="n = 1\nn += 1", x="%time print(n)", y="def (")
    _, note, mine, _ = merge(copy, lesson(a="m = 2")).notebook["cells"]
    assert "# n has gone" in text_of(note) and mine["metadata"]["tags"] == ["raises-exception"]


def test_a_copy_whose_editor_dropped_the_record_does_not_get_every_cell_twice():
    copy = {**edited(OLD, a="A", b="B", x="added", f=ANSWER), "metadata": {}}
    assert merged_texts(copy, OLD) == ["A", "B", "added", ANSWER]


def test_windows_line_ends_in_a_cell_are_no_edit():
    copy = edited(lesson(a="A\nB", f=START), x="A\r\nB", y=START.replace("\n", "\r\n"))
    assert merged_texts(copy, lesson(a="A\nC", f=START)) == ["A\nC", START]


def test_a_check_that_follows_a_moved_cell_stays_below_its_answer():
    copy = edited(OLD, b="B", f="def f(): 1", a="A", x='check("f", f)', y="f()")
    assert merged_texts(copy, OLD) == ["A", "B", "def f(): 1", 'check("f", f)', "f()"]


@pytest.mark.parametrize("helper_id", ["added", "b"])
def test_an_answer_that_goes_back_above_its_helper_still_has_it(helper_id):
    old = lesson(f=START, a="a = 1", b="b = 2")
    copy = edited(old, a="a = 1", **{helper_id: "def six(): return 6"}, f="answer = six()")
    names = {}
    exec("\n".join(merged_texts(copy, old)), names)
    assert names["answer"] == 6


def test_a_duplicate_left_among_the_originals_is_no_lesson(tmp_path, monkeypatch):
    for name in "01_a", "01_a-Copy1", "01_a (1)", "02_b-c":
        (tmp_path / f"{name}.ipynb").write_text(json.dumps(OLD))
    monkeypatch.setattr(launch, "lessons_folder", lambda: tmp_path)
    launch.copy_lessons(tmp_path / "mine")
    assert sorted(os.listdir(tmp_path / "mine")) == ["01_a.ipynb", "02_b-c.ipynb"]


def test_a_learners_changes_do_not_look_like_a_newer_version():
    assert not is_behind(edited(OLD, f=ANSWER, x="added", a="mine"), OLD)


def test_a_correction_counts_even_if_the_record_was_not_refreshed():
    corrected, copy = edited(OLD, a="A2", b="B", f=START), edited(OLD, a="A", b="B", f=ANSWER)
    assert is_behind(copy, corrected)
    assert merged_texts(copy, corrected) == ["A2", "B", ANSWER]


def released(release, name):
    if not (launch.lessons_folder().parent / ".git").exists():
        pytest.skip("the released lessons are in a clone's history")
    command = ["git", "show", f"{release}:notebooks/{name}"]
    shown = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True)
    return json.loads(shown.stdout) if shown.stdout else pytest.skip("it is not in the history")


@pytest.mark.parametrize("release", ["027bf96", "f6a1408"])
@pytest.mark.parametrize("path", launch._originals(), ids=lambda path: path.stem)
def test_a_released_lesson_is_updated_with_all_of_the_work_in_it(release, path):
    copy, new = released(release, path.name), json.loads(path.read_bytes())
    assert merge(copy, new).notebook["cells"] == new["cells"]

    chance, marks, answers = random.Random(path.name), [], {}
    for index, cell in reversed(list(enumerate(copy["cells"]))):
        if checked_names(cell) or chance.random() < 0.2:
            cell["source"] = f"{text_of(cell)}\n# edit {index}"
            marks.append(cell["source"])
            answers.update(dict.fromkeys(checked_names(cell), deepcopy(cell)))
        if chance.random() < 0.1:
            copy["cells"].insert(index, code(f"added-{index}", f"# added {index}"))
            marks.append(f"# added {index}")
    result = merge(copy, new)
    cells = {cell["id"]: cell for cell in result.notebook["cells"]}
    assert all(list(map(text_of, cells.values())).count(mark) == 1 for mark in marks)
    assert result.kept == len(marks) and not is_behind(result.notebook, new)
    assert [each for each in cells if each in {c["id"] for c in new["cells"]}] == [
        cell["id"] for cell in new["cells"]
    ]
    for cell in new["cells"]:
        if answer := answers.pop("".join(checked_names(cell)), None):
            assert cells[cell["id"]] == {**answer, "id": cell["id"]}
        elif digest(cells[cell["id"]]) != digest(cell):
            assert text_of(cells[cell["id"]]).rpartition("\n")[0] == text_of(cell)
    assert not answers


@pytest.fixture
def files(tmp_path):
    """A learner's copy, as Notepad would save it, and a newer original."""
    copy, original = tmp_path / "mine/01_a.ipynb", tmp_path / "01_a.ipynb"
    copy.parent.mkdir()
    text = json.dumps(edited(OLD, a="A", f=ANSWER), ensure_ascii=False, indent=1)
    copy.write_text(text, encoding="utf-8-sig", newline="\r\n")
    original.write_text(json.dumps(lesson(a="A2", f=START)))
    return copy, original


def test_every_old_file_is_kept_whole(files):
    copy, original = files
    for kept in "01_a.ipynb", "01_a-2.ipynb":
        before, old_file = copy.read_bytes(), copy.parent / "before-update" / kept
        assert has_newer_version(*files) and str(old_file) in update(*files)
        assert old_file.read_bytes() == before and not has_newer_version(*files)
        original.write_text(json.dumps(lesson(a="A3", f=START)))
    assert [cell.source for cell in nbformat.read(copy, 4).cells] == ["A3", ANSWER]


@pytest.mark.parametrize("writes_that_work", [0, 1])
def test_an_interrupted_update_loses_nothing(files, monkeypatch, writes_that_work):
    copy, before, works = files[0], files[0].read_bytes(), [True] * writes_that_work

    def press_ctrl_c(_):
        if not works:
            raise KeyboardInterrupt
        works.pop()

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", press_ctrl_c)
        update(*files)
    assert copy.read_bytes() == before
    update(*files)
    assert [each.read_bytes() for each in (copy.parent / "before-update").iterdir()] == [before]


@pytest.mark.parametrize(
    "content",
    [b"", b"notes", b"[]", b"\xff\xfe\xfd", b'{"cells": [1], "metadata": {}}', b'{"cells": [{'],
)
def test_a_file_that_is_no_notebook_is_left_and_the_rest_are_updated(files, monkeypatch, content):
    copy, original = files
    original.with_name("00_b.ipynb").write_text(json.dumps(OLD))
    copy.with_name("00_b.ipynb").write_bytes(content)
    monkeypatch.setattr(launch, "lessons_folder", lambda: original.parent)
    assert "00_b.ipynb is not a notebook" in launch.update_lessons(copy.parent)
    assert copy.with_name("00_b.ipynb").read_bytes() == content
    assert not has_newer_version(*files)


def test_an_old_release_is_not_taken_for_a_newer_version(files):
    files[1].write_text(json.dumps({**OLD, "metadata": {}}))
    with pytest.raises(ValueError, match="not this release's"):
        has_newer_version(*files)
