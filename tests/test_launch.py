"""The `lattice-lab` command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lattice_lab.course import launch
from lattice_lab.course.launch import (
    DEFAULT_FOLDER,
    jupyter_command,
    lessons_folder,
    parse_arguments,
)
from lattice_lab.course.records import RECORD
from tools.refresh_notebooks import new_record


def lattice_lab(*arguments, cwd):
    command = [sys.executable, "-m", "lattice_lab", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def test_a_second_start_keeps_answers_and_restores_what_is_missing(tmp_path):
    count = len(list(lessons_folder().glob("*.ipynb")))
    assert f"{count} copied" in lattice_lab("my lessons", "--copy-only", cwd=tmp_path).stdout
    first, second, *_ = sorted((tmp_path / "my lessons").iterdir())
    first.write_text("my answers")
    second.unlink()
    again = lattice_lab("--copy-only", "my lessons", cwd=tmp_path)
    assert f"1 copied, {count - 1} already" in again.stdout
    assert first.read_text() == "my answers" and second.exists()


def test_a_start_names_a_newer_lesson_and_only_an_update_changes_it(tmp_path):
    assert "newer version" not in lattice_lab("mine", "--copy-only", cwd=tmp_path).stdout
    copy = tmp_path / "mine" / launch.FIRST_LESSON
    today, older = copy.read_bytes(), json.loads(copy.read_bytes())
    older["cells"][0]["source"] = "A mistake of ours."
    older["metadata"][RECORD] = new_record(older["cells"])
    copy.write_text(json.dumps(older))
    assert "a newer version: 00." in lattice_lab("mine", "--copy-only", cwd=tmp_path).stdout
    assert json.loads(copy.read_bytes()) == older
    assert "before-update" in lattice_lab("--update", "mine", cwd=tmp_path).stdout
    assert json.loads(copy.read_bytes()) == json.loads(today)
    again = lattice_lab("mine", "--update", cwd=tmp_path)
    assert again.returncode == 0 and "Updated" not in again.stdout


def test_a_folder_that_is_a_file_gets_a_plain_message(tmp_path):
    (tmp_path / "taken").write_text("mine")
    result = lattice_lab("taken", "--copy-only", cwd=tmp_path)
    assert result.returncode and result.stderr.startswith("Could not copy")
    assert (tmp_path / "taken").read_text() == "mine"


@pytest.fixture
def handed_over(tmp_path, monkeypatch):
    """Run the command in this process, and return what it would have started."""

    def hand_over(command):
        raise SystemExit(command)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["lattice-lab", *arguments])
        try:
            launch.main()
        except SystemExit as stop:
            return stop.code

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    monkeypatch.setattr(launch, "_hand_over", hand_over)
    return run


def test_asking_a_question_makes_no_folder(handed_over, tmp_path, capsys):
    import jupyterlab

    assert handed_over("--version") is handed_over("here", "--version") is handed_over("-h") is None
    assert jupyterlab.__version__ in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


def test_other_arguments_reach_jupyterlab(handed_over, tmp_path):
    command = handed_over("--port", "9000", "mine")
    assert f"--ServerApp.root_dir={Path('mine').absolute()}" in command
    assert command[-2:] == ["--port", "9000"]
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_a_kernel_finds_a_checkout_with_an_accent_and_no_path_file(
    handed_over, tmp_path, monkeypatch
):
    package = tmp_path / "Álvaro/lattice_lab"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("print('found')")
    (tmp_path / "Álvaro/notebooks").mkdir()
    shutil.copy(lessons_folder() / launch.FIRST_LESSON, tmp_path / "Álvaro/notebooks")
    monkeypatch.setattr(launch, "PACKAGE", package)
    handed_over("mine")
    kernel = [sys.executable, "-S", "-c", "import lattice_lab"]
    assert subprocess.check_output(kernel, cwd="mine").strip() == b"found"


def test_jupyterlab_finds_the_default_that_turns_its_news_off(handed_over):
    from jupyter_server.services.config import ConfigManager

    handed_over()
    defaults = ConfigManager(config_dir_name="labconfig").get("default_setting_overrides")
    assert defaults["@jupyterlab/apputils-extension:notification"]["fetchNews"] == "false"


@pytest.mark.parametrize(
    ("line", "folder", "rest"),
    [
        ("", DEFAULT_FOLDER, ""),
        ("--port 9000", DEFAULT_FOLDER, "--port 9000"),
        ("--no-browser mine --port 9000", "mine", "--no-browser --port 9000"),
        ("--port=9000 mine", "mine", "--port=9000"),
        ("--port 9000 mine", "mine", "--port 9000"),
        ("--ip 127.0.0.1 --collaborative -y mine", "mine", "--ip 127.0.0.1 --collaborative -y"),
        ("--ServerApp.port 9000 mine --debug", "mine", "--ServerApp.port 9000 --debug"),
        ("--port 9000 notes.ipynb", DEFAULT_FOLDER, "--port 9000 notes.ipynb"),
        ("mine notes.ipynb", "mine", "notes.ipynb"),
    ],
)
def test_an_options_value_is_not_taken_for_the_folder(line, folder, rest):
    assert parse_arguments(line.split()) == (Path(folder).absolute(), False, rest.split())


@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_gets_allow_root_and_security_is_left_alone(user, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    options = {word.split("=")[0] for word in jupyter_command(Path("x"), [])[3:]}
    expected = {"--ServerApp.root_dir", "--LabApp.default_url"}
    assert options == (expected | {"--allow-root"} if user == 0 else expected)
