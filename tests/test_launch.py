"""The `lattice-lab` command."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lattice_lab.launch import DEFAULT_FOLDER, jupyter_command, parse_arguments


def lattice_lab(*arguments, cwd):
    command = [sys.executable, "-m", "lattice_lab", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def test_a_second_start_keeps_answers_and_restores_what_is_missing(tmp_path):
    assert "11 copied" in lattice_lab("my lessons", "--copy-only", cwd=tmp_path).stdout
    first, second, *_ = sorted((tmp_path / "my lessons").iterdir())
    first.write_text("my answers")
    second.unlink()
    assert "1 copied, 10 already" in lattice_lab("--copy-only", "my lessons", cwd=tmp_path).stdout
    assert first.read_text() == "my answers" and second.exists()


def test_a_folder_that_is_a_file_gets_a_plain_message(tmp_path):
    (tmp_path / "taken").write_text("mine")
    result = lattice_lab("taken", "--copy-only", cwd=tmp_path)
    assert result.returncode and result.stderr.startswith("Could not copy")
    assert (tmp_path / "taken").read_text() == "mine"


def test_other_arguments_reach_jupyterlab(tmp_path):
    import jupyterlab

    assert jupyterlab.__version__ in lattice_lab("here", "--version", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("line", "folder", "rest"),
    [
        ("", DEFAULT_FOLDER, ""),
        ("--port 9000", DEFAULT_FOLDER, "--port 9000"),
        ("--no-browser mine --port 9000", "mine", "--no-browser --port 9000"),
        ("--port=9000 mine", "mine", "--port=9000"),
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
