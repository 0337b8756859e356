"""`run.py`, in a copy of the project, with the programs that it would start only recorded."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def start(tmp_path, monkeypatch):
    for name in "run.py", "requirements.txt", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "tools").mkdir()
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks/03_down.ipynb").write_text("the lesson")
    monkeypatch.setenv("PYTHONPATH", "mine")
    script = runpy.run_path(str(tmp_path / "run.py"))
    script["main"].__globals__["venv_works"] = Path(script["PYTHON"]).exists
    script["main"].__globals__["paths_are_limited"] = lambda: False
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def start(*arguments, install=lambda: 0):
        commands = []

        def call(command, **_):
            commands.append(command[2:])
            if command[2] == "venv":
                if "--clear" in command:
                    shutil.rmtree(command[-1], ignore_errors=True)
                Path(script["PYTHON"]).parent.mkdir(parents=True, exist_ok=True)
                Path(script["PYTHON"]).touch()
            return install() if command[2] == "pip" else 0

        monkeypatch.setattr(subprocess, "call", call)
        monkeypatch.setattr(os, "execv", lambda _, command: None)  # so it goes on to call()
        script["main"](list(arguments))
        return commands

    start.names = script["main"].__globals__
    return start


def programs(commands):
    return [command[0] for command in commands]


def test_only_the_first_start_installs(start):
    assert programs(start()) == ["venv", "pip", "lattice_lab"]
    assert start("--port", "9000") == [["lattice_lab", "my-lessons", "--port", "9000"]]
    assert start("--update") == [["lattice_lab", "my-lessons", "--update"]]
    assert start("edit", "--no-browser") == [["lattice_lab", "notebooks", "--no-browser"]]
    assert start("test", "-q") == [["pytest", "-n", "auto", "--dist", "loadscope", "-q"]]


@pytest.mark.parametrize("arguments", [["-s"], ["-p", "no:xdist"]])
def test_pytest_runs_alone_when_its_arguments_need_that(start, arguments):
    assert start("test", *arguments)[-1] == ["pytest", *arguments]


def test_help_is_about_this_command_and_installs_nothing(start, capsys):
    assert start("--help") == start("--no-browser", "-h") == []
    assert "python3 run.py fresh" in capsys.readouterr().out
    assert start("test", "--help")[-1][-1] == "--help"


def test_the_books_tools_are_installed_once_and_only_for_the_book(start, tmp_path):
    assert not any(".[book]" in command for command in start() + start("test"))
    assert start("book", "pdf") == [["pip", "install", "-e", ".[book]"], ["tools.book", "pdf"]]
    assert start("book") == [["tools.book"]]
    shutil.rmtree(tmp_path / ".venv")
    assert programs(start("book")) == ["venv", "pip", "pip", "tools.book"]


def test_class_installs_its_tools_once_and_stays_in_the_teachers_folder(start, tmp_path):
    start()
    os.chdir(tmp_path / "notebooks")
    assert start("class", "-h") == [["pip", "install", "-e", ".[teach]"], ["tools.marking", "-h"]]
    assert start("class", "mark") == [["tools.marking", "mark"]]
    assert Path.cwd().name == "notebooks"


def test_a_failed_install_for_the_book_is_redone_and_does_not_stop_the_course(start):
    start()
    with pytest.raises(SystemExit, match="finish"):
        start("book", install=lambda: 1)
    assert programs(start()) == ["lattice_lab"]
    assert "--ignore-installed" in start("book")[0]


def test_the_students_download_says_what_it_lacks(start, tmp_path):
    (tmp_path / "tools").rmdir()
    with pytest.raises(SystemExit, match="students' download"):
        start("class", "mark")
    assert not (tmp_path / ".venv").exists()


def test_a_fresh_copy_overwrites_nothing(start, tmp_path):
    fresh = tmp_path / "my-lessons/fresh"
    assert start("fresh", "3") == []
    (fresh / "03_down.ipynb").write_text("my second try")
    start("fresh", "my-lessons/03_down.ipynb")
    start("fresh", "03")
    assert (fresh / "03_down.ipynb").read_text() == "my second try"
    assert (fresh / "03_down-2.ipynb").read_text() == "the lesson"


def test_files_saved_in_notebooks_are_brought_over_once(start, tmp_path):
    names = ["my_grid.txt", "03_down-Copy1.ipynb", "fresh/03_down.ipynb"]
    (tmp_path / "notebooks/fresh").mkdir()
    for name in names:
        (tmp_path / "notebooks" / name).write_text(name)
    start("bring")
    assert [(tmp_path / "my-lessons" / name).read_text() for name in names] == names
    (tmp_path / "my-lessons/my_grid.txt").unlink()
    start("bring")
    assert not (tmp_path / "my-lessons/my_grid.txt").exists()


@pytest.fixture
def git(start, tmp_path):
    """A clone whose branch `newer` has a corrected lesson, and in which a learner has answered."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")

    def git(line):
        return subprocess.run(["git", *line.split()], capture_output=True).returncode

    lesson = tmp_path / "notebooks/03_down.ipynb"
    settings = "user.name test", "user.email test@example.invalid", "commit.gpgsign false"
    for line in "init", *(f"config {each}" for each in settings), "add notebooks", "commit -m 1":
        assert git(line) == 0
    lesson.write_text("corrected")
    assert git("checkout -b newer") == git("commit -am 2") == git("checkout -") == 0
    lesson.write_text("my answers")
    return git


@pytest.mark.parametrize(
    "tried",
    [[], ["stash", "merge newer", "stash pop"], ["commit -am mine", "merge newer"]],
    ids=["nothing", "a stash", "a commit"],
)
def test_answers_in_notebooks_are_brought_over_and_the_advice_mends_git(
    start, git, tried, tmp_path, capsys
):
    for line in tried:
        git(line)
    assert git("merge newer") != 0 or "<<<<" in (tmp_path / "notebooks/03_down.ipynb").read_text()
    start("bring")
    for line in capsys.readouterr().out.split("\n    git ")[1:]:
        assert git(line) == 0
    assert git("merge newer") == 0
    start()
    assert "git" not in capsys.readouterr().out
    assert (tmp_path / "notebooks/03_down.ipynb").read_text() == "corrected"
    assert [each.read_text() for each in tmp_path.glob("my-lessons/0*")] == ["my answers"]


@pytest.mark.parametrize(
    ("there", "after"),
    [("the lesson", {"my answers"}), ("other answers", {"other answers", "my answers"})],
)
def test_only_an_untouched_copy_gives_way_to_answers(start, git, tmp_path, there, after):
    (tmp_path / "my-lessons").mkdir()
    (tmp_path / "my-lessons/03_down.ipynb").write_text(there)
    start("bring")
    assert {each.read_text() for each in tmp_path.glob("my-lessons/0*")} == after


def test_a_start_names_an_edit_in_notebooks_and_moves_nothing(start, git, tmp_path, capsys):
    (tmp_path / "my-lessons").mkdir()
    (tmp_path / "my-lessons/03_down.ipynb").write_text("the lesson")
    start()
    said = capsys.readouterr().out
    assert "03_down.ipynb" in said and "run.py bring" in said and "git checkout" not in said
    assert [each.read_text() for each in (tmp_path / "my-lessons").iterdir()] == ["the lesson"]


def test_an_answered_lesson_is_not_handed_out_as_fresh(start, git, tmp_path):
    with pytest.raises(SystemExit, match="not a fresh"):
        start("fresh", "3")
    assert not (tmp_path / "my-lessons/fresh").exists()


@pytest.mark.parametrize("arguments", [[], ["77"], ["3", "4"]])
def test_fresh_needs_one_lesson(start, arguments):
    with pytest.raises(SystemExit, match="Name one lesson.* 03"):
        start("fresh", *arguments)


def test_the_package_is_found_with_or_without_a_path_file(start, tmp_path):
    path_file = tmp_path / ".venv/lib/python3.11/site-packages/_lattice_lab.pth"

    def install():
        path_file.parent.mkdir(parents=True)
        path_file.write_bytes("/home/Álvaro/lattice-lab".encode())
        return 0

    start(install=install)
    assert (path_file.parent / path_file.read_text("ascii")).resolve() == tmp_path.resolve()
    assert os.environ["PYTHONPATH"].split(os.pathsep) == [str(tmp_path), "mine"]


def press_ctrl_c():
    raise KeyboardInterrupt


@pytest.mark.parametrize("install", [lambda: 1, press_ctrl_c])
def test_an_unfinished_install_is_finished_at_the_next_start(start, install):
    with pytest.raises(SystemExit, match="finish"):
        start(install=install)
    assert programs(start()) == ["pip", "lattice_lab"]
    assert programs(start()) == ["lattice_lab"]


def test_a_failed_install_is_not_blamed_on_the_connection(start):
    with pytest.raises(SystemExit, match="pip says why") as stop:
        start(install=lambda: 1)
    assert "connection" not in str(stop.value)


def test_a_path_too_long_for_windows_is_named_before_any_install(start, tmp_path):
    start.names.update(paths_are_limited=lambda: True, LONGEST_ROOT=len(str(tmp_path)) - 1)
    with pytest.raises(SystemExit, match="Move the folder"):
        start()
    start.names["LONGEST_ROOT"] += 1
    assert programs(start()) == ["venv", "pip", "lattice_lab"]


def test_a_venv_whose_python_has_gone_is_made_again_with_its_tools(start):
    start("book")
    Path(start.names["PYTHON"]).unlink()
    assert programs(start("book")) == ["venv", "pip", "pip", "tools.book"]


def test_a_python_that_is_missing_or_has_lost_its_packages_does_not_work(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    venv_works = runpy.run_path(str(tmp_path / "run.py"))["venv_works"]
    assert not venv_works()
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    assert not venv_works()
    (packages,) = tmp_path.glob(".venv/[Ll]ib/**/site-packages")
    (packages / "pip.py").touch()
    assert venv_works()


def test_new_dependencies_are_installed(start, tmp_path):
    start()
    with (tmp_path / "pyproject.toml").open("a") as file:
        file.write("# changed\n")
    assert programs(start()) == ["pip", "lattice_lab"]


def test_an_old_python_gets_a_plain_message(start, monkeypatch, tmp_path):
    with monkeypatch.context() as old, pytest.raises(SystemExit, match="this is Python 3.10"):
        old.setattr(sys, "version_info", (3, 10, 4))
        start()
    assert not (tmp_path / ".venv").exists()
