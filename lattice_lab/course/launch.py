"""usage: lattice-lab [FOLDER] [--copy-only] [--update] [JUPYTERLAB ARGUMENTS]

Copy the lessons to FOLDER (by default lattice-lab-lessons) and open JupyterLab there.
Your copies are left as they are, and you are told which have a newer version.

  --copy-only   stop after the copy
  --update      get the newer versions, with your work carried over, and stop
  --version     show the versions of Lattice Lab and JupyterLab
  anything else goes to JupyterLab, such as --no-browser --port 9000
"""

import json
import os
import shutil
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from .cells import read_notebook
from .merging import is_behind, merge
from .writing import write_whole

DEFAULT_FOLDER = "lattice-lab-lessons"
FIRST_LESSON = "00_start_here.ipynb"
PACKAGE = Path(__file__).resolve().parents[1]


def main() -> None:
    """Run the `lattice-lab` command."""
    arguments = sys.argv[1:]
    if "-h" in arguments or "--help" in arguments:
        print(__doc__)
        return
    if "-V" in arguments or "--version" in arguments:
        print(f"Lattice Lab {version('lattice-lab')}, JupyterLab {version('jupyterlab')}")
        return
    folder, copy_only, for_jupyter = parse_arguments(arguments)
    try:
        print(copy_lessons(folder), flush=True)
    except (OSError, ValueError) as error:
        sys.exit(f"Could not copy the lessons to {folder}: {error}")
    if "--update" in arguments:
        sys.exit(update_lessons(folder))
    announce_newer_lessons(folder)
    if not copy_only:
        _set_environment()
        _hand_over(jupyter_command(folder, for_jupyter))


def parse_arguments(arguments: list[str]) -> tuple[Path, bool, list[str]]:
    """Return the folder, whether to stop before JupyterLab, and the arguments for it.

    The folder is the first word that cannot be an option's value, as 9000 is in `--port 9000`.

    >>> folder, copy_only, rest = parse_arguments(["--port", "9000", "mine"])
    >>> folder.name, copy_only, rest
    ('mine', False, ['--port', '9000'])
    """
    rest = [word for word in arguments if word not in ("--copy-only", "--update")]
    copy_only, folder = rest != arguments, DEFAULT_FOLDER
    for place, word in enumerate(rest):
        is_value = place > 0 and _takes_a_value(rest[place - 1])
        is_to_open = place > 0 and word.endswith(".ipynb")
        if not (word.startswith("-") or is_value or is_to_open):
            folder = rest.pop(place)
            break
    return Path(folder).expanduser().absolute(), copy_only, rest


def lessons_folder() -> Path:
    """Where the original lessons are: inside an installed package, or beside a checkout's."""
    installed = PACKAGE / "notebooks"
    return installed if installed.is_dir() else PACKAGE.parent / "notebooks"


def copy_lessons(folder: Path) -> str:
    """Copy each lesson that the folder lacks, and say what was done."""
    lessons = _originals()
    if not lessons:
        raise FileNotFoundError(f"there are none in {lessons_folder()}; reinstall lattice-lab")
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        read_notebook(lesson)  # after a clash, git leaves a file that is no notebook
        write_whole(folder / lesson.name, lesson.read_bytes())
    kept = len(lessons) - len(missing)
    return f"Lessons in {folder}: {len(missing)} copied, {kept} already there and kept."


def announce_newer_lessons(folder: Path) -> None:
    """Say which of the folder's lessons have a newer version, and how to get it."""
    newer, problems = _compare(folder)
    for problem in problems:
        print(problem)
    if newer:
        print(f"These lessons have a newer version: {', '.join(each.name[:2] for each in newer)}.")
        print("To get them, close JupyterLab and run this command again with --update.")
        print("Your answers are carried over, and the old files are kept.")


def update_lessons(folder: Path) -> str | None:
    """Update each lesson that has a newer version. Return what went wrong, if anything did."""
    newer, problems = _compare(folder)
    for lesson in newer:
        try:
            print(update(folder / lesson.name, lesson), flush=True)
        except OSError as error:
            problems.append(f"{lesson.name} was left as it is: {error}.")
    if not problems:
        print("Every lesson is up to date. To open them, run this command without --update.")
    return "\n".join(problems) or None


def update(copy: Path, lesson: Path) -> str:
    """Keep the old file, put the new lesson with the learner's work in its place, and say so."""
    merged = merge(read_notebook(copy), read_notebook(lesson))
    kept = write_whole(copy.parent / "before-update" / copy.name, copy.read_bytes(), replace=False)
    shutil.copymode(copy, kept)
    write_whole(copy, json.dumps(merged.notebook, indent=1, sort_keys=True).encode() + b"\n")
    notes = f' and {merged.notes} marked "Update note" for you to read' if merged.notes else ""
    return f"Updated {copy.name}, with {merged.kept} of your own cells{notes}.\n  Old file: {kept}"


def _compare(folder: Path) -> tuple[list[Path], list[str]]:
    """The originals that are newer than their copies, and why any could not be compared."""
    newer, problems = [], []
    for lesson in _originals():
        try:
            if is_behind(read_notebook(folder / lesson.name), read_notebook(lesson)):
                newer.append(lesson)
        except (OSError, ValueError) as error:
            problems.append(f"{lesson.name} was left as it is: {error}.")
    return newer, problems


def jupyter_command(folder: Path, arguments: list[str]) -> list[str]:
    """The command that opens JupyterLab on the first lesson, with Jupyter's own security."""
    command = [sys.executable, "-m", "jupyterlab"]
    given = " ".join(arguments)
    if "root_dir" not in given and "--notebook-dir" not in given:
        command.append(f"--ServerApp.root_dir={folder}")
    if "default_url" not in given:
        command.append(f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}")
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in arguments:
        command.append("--allow-root")
    return command + arguments


def _originals() -> list[Path]:
    """The lessons, without a learner's duplicates of them, such as 05_symmetry-Copy1."""
    files = sorted(lessons_folder().glob("[0-9][0-9]_*.ipynb"))
    duplicates = tuple(file.stem + mark for file in files for mark in "- ")
    return [file for file in files if not file.name.startswith(duplicates)]


def _takes_a_value(word: str) -> bool:
    """Is this one of JupyterLab's options, such as --port, that the next word belongs to?"""
    if not word.startswith("-") or "=" in word or word == "--":
        return False
    from jupyterlab.labapp import LabApp  # slow to import, and seldom needed

    return word.lstrip("-") not in LabApp.flags


def _set_environment() -> None:
    """Turn off JupyterLab's news pop-up, by a default that the user's own settings override.

    And let the lessons find a checkout's package, even where Python skips its .pth file.
    """
    _add_to_path("JUPYTER_CONFIG_PATH", PACKAGE / "jupyter_config")
    if lessons_folder().parent != PACKAGE:
        _add_to_path("PYTHONPATH", PACKAGE.parent)


def _add_to_path(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [os.environ.get(variable), str(folder)]))


def _hand_over(command: list[str]) -> None:
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for JupyterLab
    sys.exit(subprocess.call(command))
