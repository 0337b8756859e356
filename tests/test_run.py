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
    script = runpy.run_path(str(tmp_path / "run.py"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def start(*arguments, install=lambda: 0):
        commands = []

        def call(command, **_):
            commands.append(command[2:])
            if command[2] == "venv":
                Path(script["PYTHON"]).parent.mkdir(parents=True, exist_ok=True)
                Path(script["PYTHON"]).touch()
            return install() if command[2] == "pip" else 0

        monkeypatch.setattr(subprocess, "call", call)
        monkeypatch.setattr(os, "execv", lambda _, command: None)  # so it goes on to call()
        script["main"](list(arguments))
        return commands

    return start


def programs(commands):
    return [command[0] for command in commands]


def test_only_the_first_start_installs(start):
    assert programs(start()) == ["venv", "pip", "lattice_lab"]
    assert start("--port", "9000") == [["lattice_lab", "notebooks", "--port", "9000"]]
    assert start("test", "-q") == [["pytest", "-q"]]


def press_ctrl_c():
    raise KeyboardInterrupt


@pytest.mark.parametrize("install", [lambda: 1, press_ctrl_c])
def test_an_unfinished_install_is_finished_at_the_next_start(start, install):
    with pytest.raises(SystemExit, match="finish"):
        start(install=install)
    assert programs(start()) == ["pip", "lattice_lab"]
    assert programs(start()) == ["lattice_lab"]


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
