"""A class's folder that an earlier release made and marked keeps its marks, and is repaired."""

import copy
import io
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from marking.classroom import (
    HOMEWORK,
    ROOT,
    answered,
    at_a_terminal,
    handout,
    mark_by_hand,
    place_of,
    rows,
    solutions,
    teacher,
)

pytestmark = pytest.mark.slow

MARK = f"mark ~/my-class {HOMEWORK} ~/returned"


@contextmanager
def handed_out_by(commit, home):
    """Give commands with an earlier release, which has made a class and handed out its work."""
    archive = subprocess.run(["git", "archive", "--format=zip", commit], cwd=ROOT, stdout=-1)
    if archive.returncode:
        pytest.skip("this copy does not have the release's commit")
    ZipFile(io.BytesIO(archive.stdout)).extractall(release := home / "release")
    (home / "students.csv").write_text("id,name\nann,Ann\nbob,Bob\ncat,Cat\n")
    (home / "returned").mkdir()
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setenv("PYTHONPATH", str(release))
        at_a_terminal("start ~/my-class ~/students.csv", home, project=release)
        at_a_terminal(f"hand-out ~/my-class {HOMEWORK}", home, project=release)
        yield release


def test_from_f6a1408(tmp_path):
    with handed_out_by("f6a1408", home := tmp_path) as release:
        right = solutions(folder=release / "homework")
        ann, bob = (answered(handout(home, student), right) for student in ("ann", "bob"))
        bob.cells.append(copy.deepcopy(bob.cells[place_of(bob, "place_of")]))
        bob.cells[-1].id = "copy"
        bob.cells[place_of(bob, "without_long_runs")].source = "without_long_runs = lambda *_: 1"
        for student, notebook in ("ann", ann), ("bob", bob):
            nbformat.write(notebook, home / f"returned/{student}.ipynb")
        at_a_terminal(MARK, home, project=release)
    assert [row["total"] for row in rows(home).values()] == ["16", "0", "0"]
    mark_by_hand(home, "ann", "proof", 3)
    kept = {path: path.read_bytes() for path in home.glob("my-class/[hms][au]*/**/*.*")}

    teacher("start ~/my-class ~/students.csv", home)
    teacher(f"hand-out ~/my-class {HOMEWORK}", home)
    teacher(MARK, home)
    ann, bob, cat = rows(home).values()
    assert (ann["tests"], ann["proof"], ann["total"], ann["note"]) == ("16", "3", "19", "")
    assert bob["total"] == "10" and "own_test: it rests on without_long_runs" in bob["note"]
    assert cat["note"] == "nothing taken in"
    assert len(kept) == 3 + 1 + 2 and all(path.read_bytes() == kept[path] for path in kept)

    teacher("hand-out ~/my-class one_step_down", home)
    assert "whole number" in nbformat.writes(handout(home, "ann", "one_step_down"))


def test_from_1808c3b(tmp_path):
    fill = f"{MARK} --fill ~/export.csv --column mark"
    with handed_out_by("1808c3b", home := tmp_path) as release:
        function = {"place_of": solutions(folder=release / "homework")["place_of"]}
        ann = answered(handout(home, "ann"), {"proof": "![](<attachment:a b.png>)"})
        ann.cells[-1].attachments = {"a b.png": {"image/png": "AAAA"}}
        bob = answered(handout(home, "bob"), function | {"own_answer": "my_answer = '12'"})
        cat = answered(handout(home, "cat"), function)
        cat.cells[1].source = 'student_id = "cta"'
        for name, notebook in ("ann_1_1_a", ann), ("bob_2_2_b", bob), ("cat_3_3_c", cat):
            nbformat.write(notebook, home / f"returned/{name}.ipynb")
        (home / "export.csv").write_text("id,mark\nann,\nbob,\ncat,\n")
        at_a_terminal(fill, home, project=release)
    assert [row["total"] for row in rows(home).values()] == ["0", "4", "0"]
    assert rows(home)["bob"]["note"] == ""
    mark_by_hand(home, "ann", "proof", 3)
    (home / "export.csv").write_text("id,mark\nann,EX\nbob,4.00\ncat,\n")

    teacher(f"mark ~/my-class {HOMEWORK}", home)
    ann, bob, cat = rows(home).values()
    assert (ann["total"], ann["note"]) == ("3", "")
    assert bob["total"] == cat["total"] == "4"
    assert all(re.fullmatch("look at own_test: [^;]*", row["note"]) for row in (bob, cat))
    with ZipFile(home / f"my-class/feedback/{HOMEWORK}-return.zip") as pages:
        assert pages.namelist() == ["ann_1_1_a.html", "bob_2_2_b.html", "cat_3_3_c.html"]
        assert b'src="data:image/png;base64,AAAA"' in pages.read("ann_1_1_a.html")

    mark_by_hand(home, "bob", "own_test", 2)
    upload = Path(teacher(fill, home).rpartition("Upload ")[2].strip())
    assert upload.read_text() == "id,mark\nann,EX\nbob,6\ncat,\n"
    assert rows(home)["cat"] == cat
