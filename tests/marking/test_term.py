"""What happens after the first marking, with a small assignment of the teacher's own."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from stat import S_IWRITE
from zipfile import ZipFile

import nbformat
import pytest
from marking.classroom import (
    ROOT,
    answered,
    command_line,
    handout,
    mark_by_hand,
    rows,
    set_quiz,
    teacher,
)

from tools.marking import ClassError

pytestmark = pytest.mark.slow

MARK = "mark ~/my-class quiz ~/returned"


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "students.csv").write_text("id\nann\nbob\n")
    (home / "returned").mkdir()
    teacher("start ~/my-class ~/students.csv", home)
    set_quiz(home, 4)
    teacher("hand-out ~/my-class quiz", home)
    return home


@pytest.fixture
def home(handed_out, tmp_path):
    return shutil.copytree(handed_out, tmp_path / "home")


def hand_in(home, name, code="def double(n): return n + n", proof="Clear.", student="ann"):
    notebook = answered(handout(home, student, "quiz"), {"double": code, "proof": proof})
    nbformat.write(notebook, home / "returned" / name)
    return (home / "returned" / name).read_bytes()


def result(home, student="ann"):
    row = rows(home, "quiz")[student]
    return float(row["total"]), row["note"]


def as_on_windows(monkeypatch):
    """There a read-only file cannot be deleted or replaced, even by an administrator."""

    def refusing(change, place):
        def changed(*paths, **options):
            with suppress(FileNotFoundError):
                if not os.stat(paths[place], dir_fd=options.get("dir_fd")).st_mode & S_IWRITE:
                    raise PermissionError(f"Access is denied: {paths[place]}")
            return change(*paths, **options)

        return changed

    monkeypatch.setattr(os, "unlink", refusing(os.unlink, 0))
    monkeypatch.setattr(os, "replace", refusing(os.replace, 1))


def test_a_corrected_test_and_then_second_attempts(home, monkeypatch):
    set_quiz(home, 5)
    first = hand_in(home, "quiz-ann.ipynb")
    teacher(MARK, home)
    assert result(home) == (0, "the proof is still to be marked")
    mark_by_hand(home, "ann", "proof", 3, "quiz")
    set_quiz(home, 4)
    teacher(MARK, home)
    assert result(home) == (5 + 3, "")

    hand_in(home, "quiz-ann (1).ipynb", "def double(n): return 0", "Clearer.")
    assert "ann: marked" not in teacher(MARK, home)
    assert result(home)[0] == 8 and "a second attempt is not marked" in result(home)[1]
    for stage in "submitted", "autograded":  # as nbgrader's own commands leave them
        (home / f"my-class/{stage}/ann/quiz/quiz.ipynb").chmod(0o444)
    as_on_windows(monkeypatch)
    teacher(f"{MARK} --accept-later", home)
    assert result(home)[0] == 3 and "by hand is for an earlier attempt" in result(home)[1]
    assert (home / "my-class/set-aside/quiz/ann.ipynb").read_bytes() == first

    mark_by_hand(home, "ann", "proof", 4, "quiz")
    teacher(f"{MARK} --accept-later", home)
    assert result(home) == (4, "of this student's files, quiz-ann (1).ipynb was marked")
    assert "quiz: 4 of 9" in (home / "my-class/feedback/ann/quiz/quiz.html").read_text("utf-8")


def test_marking_that_is_broken_off_and_a_file_that_the_teacher_places(home):
    wait = "import time\ntime.sleep(2)\ndef double(n): return n + n"
    started = home / "my-class/autograded/ann/quiz"
    hand_in(home, "ann.ipynb", wait, "YOUR ANSWER HERE")
    endless = "def double(n): return 4\nimport time\nwhile True: time.sleep(1)"
    hand_in(home, "work of ann.ipynb", endless, student="bob")
    marking = subprocess.Popen(command_line(MARK, home), cwd=ROOT, stdout=subprocess.DEVNULL)
    while marking.poll() is None and not started.exists():
        time.sleep(0.1)
    marking.kill()
    marking.wait()
    teacher(MARK, home)
    assert result(home)[0] == 5 and result(home, "bob")[0] == 0
    assert result(home)[1] == result(home, "bob")[1] != ""

    (waiting,) = (home / "my-class/waiting/quiz").iterdir()
    os.rename(waiting, waiting.with_name("bob.ipynb"))
    with open(home / "my-class/nbgrader_config.py", "a") as config:
        config.write("c.Execute.timeout = 10\n")
    teacher(MARK, home)
    assert result(home) == (5, "") and result(home, "bob") == (5, "the proof is still to be marked")
    assert not list(waiting.parent.iterdir())


@pytest.mark.parametrize(
    "folder, cause",
    [(f"'{ROOT / 'my-class'}'", "outside"), ("'~/Maths [2027]/class'", r"has \[ in it")],
    ids=["in the repository", "with brackets"],
)
def test_a_folder_that_will_not_do(tmp_path, folder, cause):
    (tmp_path / "students.csv").write_text("id\nann\n")
    with pytest.raises(ClassError, match=cause):
        teacher(f"start {folder} ~/students.csv", tmp_path)
    assert not (ROOT / "my-class").exists() and len(list(tmp_path.iterdir())) == 1


def test_a_zip_a_refused_file_and_a_student_who_joins_later(home):
    work = hand_in(home, "quiz-cat.ipynb").replace(b'\\"ann\\"', b'\\"cat\\"')
    (home / "returned/quiz-cat.ipynb").write_bytes(work)
    with ZipFile(home / "returned/ann_late_1_2_all.zip", "w") as archive:
        archive.writestr("inner/quiz.ipynb", work.replace(b'\\"cat\\"', b'\\"ann\\"'))
    (home / "returned/bob_3_4_quiz.pdf").write_text("%PDF")
    teacher(MARK, home)
    next(home.glob("my-class/waiting/quiz/*.pdf")).unlink()
    (home / "students.csv").write_text("id\ncat\n")
    teacher("start ~/my-class ~/students.csv", home)
    teacher("mark ~/my-class quiz", home)
    assert result(home, "cat") == (5, "the proof is still to be marked")
    assert result(home) == (5, "the proof is still to be marked; handed in late")
    with ZipFile(home / "my-class/feedback/quiz-return.zip") as pages:
        assert pages.namelist() == ["ann_late_1_2_all.html", "bob_3_4_quiz.html", "quiz-cat.html"]
        assert b"not a notebook" in pages.read("bob_3_4_quiz.html")


def test_work_that_may_be_a_namesakes_or_in_a_text_file(home):
    (home / "students.csv").write_text("id,name\nann,Sam Roe\nbob,Sam Roe\n")
    teacher("start ~/my-class ~/students.csv", home)
    hand_in(home, "roesam_1_1_work.ipynb", proof="YOUR ANSWER HERE")
    teacher(MARK, home)
    assert "may be by bob" in rows(home, "quiz")["ann"]["note"]
    with ZipFile(home / "my-class/feedback/quiz.zip") as pages:
        assert pages.namelist() == ["bob-Sam_Roe.html"]
    assert not ZipFile(home / "my-class/feedback/quiz-return.zip").namelist()
    hand_in(home, "roesam_2_2_work.ipynb", proof="YOUR ANSWER HERE", student="bob")
    teacher(MARK, home)
    assert [row["note"] for row in rows(home, "quiz").values()] == ["", ""]
    with ZipFile(home / "my-class/feedback/quiz.zip") as pages:
        assert len(pages.namelist()) == 2
    for name in ("Quiz_ann_attempt_2027-01-12-10-11-12.txt", "Quiz_bob_proof.txt"):
        (home / "returned" / name).write_text("Some text.")
    teacher(MARK, home)
    notes = [row["note"] for row in rows(home, "quiz").values()]
    assert notes == ["", "a proof is blank, but may be in Quiz_bob_proof.txt"]
