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
from lattice_lab.course.cells import checked_names, read_notebook, text_of
from lattice_lab.course.launch import update
from lattice_lab.course.mending import statements
from lattice_lab.course.merging import is_behind, merge
from lattice_lab.course.records import RECORD
from tools.answers import split_at_check
from tools.refresh_notebooks import new_record, next_record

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


def has_newer_version(copy, original):
    return is_behind(read_notebook(copy), read_notebook(original))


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


def test_a_dropped_variable_that_was_built_up_is_set_again():
    given = "n, seen = 1, []\nn += 1\nfor k in range(n):\n    seen.append(k)\nunused = 5"
    copy = edited(lesson(a=given), a=given, x="total = n, seen")
    names = {}
    exec("\n".join(merged_texts(copy, lesson(a="m = 2"))), names)
    assert names["total"] == (2, [0, 1]) and "unused" not in names


def test_a_lost_name_gets_its_old_value_and_the_lesson_keeps_its_new_ones():
    given = "m, k = 1, 2\nn = 10 * m + k"
    copy, names = edited(lesson(a=given), a=given, x="mine = n"), {}
    exec("\n".join(merged_texts(copy, lesson(a="m = {}"))), names)
    assert (names["mine"], names["m"]) == (12, {})


def test_a_name_with_a_new_meaning_is_shown_as_it_was_and_does_not_stop_the_run():
    copy = edited(lesson(a="n, m = 1, 2"), a="n, m = 1, 2", x="%time print(n)", y="def (")
    _, note, mine, _ = merge(copy, lesson(a="n = {}")).notebook["cells"]
    assert "# n, m = (1, 2)" in text_of(note) and mine["metadata"]["tags"] == ["raises-exception"]


def with_outputs(notebook):
    for cell in notebook["cells"]:
        cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": cell["id"]}]
    return notebook


@pytest.mark.parametrize(
    ("mine", "still_shown"),
    [
        (dict(a="A", b="n = [2]"), ["a"]),
        (dict(b="n = [1]", x="n.append(2)"), ["a", "b"]),
        (dict(b="n = [1]", x="mine = n + n"), ["a", "b", "c"]),
    ],
)
def test_stored_outputs_go_where_the_learners_code_makes_them_false(mine, still_shown):
    old, new = (lesson(a=first, b="n = [1]", c="print(n)") for first in ("A", "A2"))
    cells = merge(edited(old, **mine, c="print(n)"), with_outputs(new)).notebook["cells"]
    assert [cell["id"] for cell in cells if cell["outputs"]] == still_shown


def test_an_answer_gets_the_new_rule_and_loses_the_old_verdict():
    answer = 'def g(): return "é"  # mine\nexercises.check(\n    "f", g\n)\ng()'
    new = lesson(f=START.replace("f)", "f, forbid=[sum])"))
    _, mine = merge(with_outputs(edited(OLD, f=answer)), new).notebook["cells"]
    assert (
        text_of(mine) == 'def g(): return "é"  # mine\nexercises.check("f", g, forbid=[sum])\ng()'
    )
    assert not mine["outputs"]


def test_a_proof_written_in_comments_stays_above_the_new_puzzle():
    old, puzzle = lesson(p='# exercises.hint("p")'), 'order = ...\nexercises.check("p", order)'
    copy = edited(old, p='# By induction.\nexercises.hint("p")')
    assert merged_texts(copy, lesson(p=puzzle)) == ["NOTE", text_of(copy["cells"][0]), puzzle]


def next_version(notebook, **sources):
    notebook = edited(notebook, **sources)
    return {**notebook, "metadata": {RECORD: next_record(notebook)}}


@pytest.mark.parametrize("later", [dict(a="A2", b="B"), dict(a="A"), dict(b="B", a="A")])
def test_an_older_install_does_not_downgrade_a_copy(later):
    older = next_version(OLD, a="A", b="B")
    newer = next_version(older, **later)
    assert is_behind(older, newer) and not is_behind(newer, newer)
    with pytest.raises(ValueError, match="upgrade"):
        is_behind(newer, older)


@pytest.mark.parametrize("later", [dict(a="A", f=START), dict(a="A", b="B", f=f"# new\n{START}")])
def test_an_original_that_was_not_refreshed_is_not_called_up_to_date(later):
    with pytest.raises(ValueError, match="refresh_notebooks"):
        is_behind(OLD, edited(OLD, **later))


def after_jupytext(notebook):
    cells = [{**cell, "id": f"new-{n}"} for n, cell in enumerate(notebook["cells"])]
    return {**notebook, "cells": cells, "metadata": {}}


def after_nbstripout(notebook):
    return {
        **notebook,
        "cells": [{**cell, "id": str(n)} for n, cell in enumerate(notebook["cells"])],
    }


@pytest.mark.parametrize("editor", [after_jupytext, after_nbstripout])
def test_a_cell_that_was_written_afresh_is_known_by_its_place(editor):
    copy = editor(edited(OLD, a="A", b="all mine", f=ANSWER))
    assert merged_texts(copy, OLD) == ["A", "all mine", ANSWER]


@pytest.mark.parametrize("editor", [deepcopy, after_jupytext, after_nbstripout])
@pytest.mark.parametrize("path", launch._originals()[1::8], ids=lambda path: path.stem)
def test_todays_work_lasts_into_the_next_version_whatever_the_editor(path, editor):
    copy, new = read_notebook(path), read_notebook(path)
    new["cells"][0]["source"] = "A new title"
    new["metadata"][RECORD] = next_record(new)
    for cell in copy["cells"]:
        if "own-words" in cell["metadata"].get("tags", []):
            cell["source"] = f"My proof, {cell['id']}."
        elif checked_names(cell):
            cell["source"] = text_of(cell).replace("?", "7").replace("order = ...", 'order = "AB"')
        elif cell["cell_type"] == "code":
            cell["source"] = text_of(cell) + "  # mine"
    expected = ["A new title", *map(text_of, copy["cells"][1:])]
    assert list(map(text_of, merge(editor(copy), new).notebook["cells"])) == expected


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


@pytest.mark.parametrize("release", ["027bf96", "f6a1408", "1808c3b"])
@pytest.mark.parametrize("path", launch._originals(), ids=lambda path: path.stem)
def test_a_released_lesson_is_updated_with_all_of_the_work_in_it(release, path):
    copy, new = released(release, path.name), json.loads(path.read_bytes())
    for editor in deepcopy, after_jupytext:
        assert merge(editor(copy), new).notebook["cells"] == new["cells"]

    chance, marks, answers = random.Random(path.name), [], {}
    for index, cell in reversed(list(enumerate(copy["cells"]))):
        if checked_names(cell) or chance.random() < 0.2:
            marks.append(f"# edit {index}.\n")
            cell["source"] = marks[-1] + text_of(cell)
            answers.update(dict.fromkeys(checked_names(cell), split_at_check(text_of(cell))[0]))
        if chance.random() < 0.1:
            marks.append(f"# added {index}.")
            copy["cells"].insert(index, code(f"added-{index}", marks[-1]))
    result = merge(copy, new)
    cells = {cell["id"]: text_of(cell) for cell in result.notebook["cells"]}
    assert all("".join(cells.values()).count(mark) == 1 for mark in marks)
    assert result.kept == len(marks) and not is_behind(result.notebook, new)
    ids = [cell["id"] for cell in new["cells"]]
    assert [each for each in cells if each in ids] == ids
    for cell in new["cells"]:
        if answer := answers.pop("".join(checked_names(cell)), None):
            assert split_at_check(cells[cell["id"]])[0] == answer
        elif cells[cell["id"]] != text_of(cell):
            assert cells[cell["id"]].partition("\n")[2] == text_of(cell)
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


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_an_update_keeps_a_link_and_a_private_files_mode(files, tmp_path):
    copy, target = files[0], files[0].rename(tmp_path / "elsewhere.ipynb")
    notebook = read_notebook(target)
    notebook["cells"][1]["metadata"] = None
    target.write_text(json.dumps(notebook))
    target.chmod(0o600)
    copy.symlink_to(target)
    update(*files)
    assert copy.is_symlink() and "A2" in target.read_text()
    for file in target, copy.parent / "before-update" / copy.name:
        assert file.stat().st_mode & 0o777 == 0o600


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


@pytest.mark.parametrize("place", [1, 20, -2])
def test_ids_that_were_dealt_out_again_are_not_trusted(place):
    path = launch._originals()[2]
    copy = released("027bf96", path.name)
    ids = [*(cell["id"] for cell in copy["cells"]), "last"]
    copy["cells"].insert(place, code("mine", "mine = 1"))
    copy["cells"] = [{**cell, "id": each} for cell, each in zip(copy["cells"], ids)]
    merged = merge(copy, read_notebook(path))
    assert (merged.kept, merged.notes) == (1, 0)


@pytest.mark.parametrize("sign", ["=", "+=", "//=", "%=", "|=", "^=", ">>="])
def test_any_assignment_to_a_part_alters_the_whole(sign):
    found = statements(f"t[0] {sign} 7\nt.n {sign} 7\nmath.comb(4, 2) == 6")
    assert [names for names, _ in found] == [{"t"}, {"t"}, set()]
