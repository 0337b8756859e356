"""Copy the lessons to a learner's folder, and bring the copies there up to date."""

import json
import os
from pathlib import Path

from .cells import Notebook, read_notebook
from .merging import is_behind, merge
from .records import record_of
from .writing import write_whole

OLD_FILES = "before-update"


def copy_missing(lessons: list[Path], folder: Path) -> int:
    """Copy each lesson that the folder lacks, and count them."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        write_whole(folder / lesson.name, lesson.read_bytes())
    return len(missing)


def has_newer_version(copy: Path, lesson: Path) -> bool:
    """Would `update` change this copy? A ValueError names a file that is no notebook."""
    return is_behind(read_notebook(copy), _read_original(lesson))


def update(copy: Path, lesson: Path) -> str:
    """Keep the old file, put the new lesson with the learner's work in its place, and say so."""
    merged = merge(read_notebook(copy), _read_original(lesson))
    old_file = write_whole(copy.parent / OLD_FILES / copy.name, copy.read_bytes(), replace=False)
    write_whole(copy, json.dumps(merged.notebook, indent=1, sort_keys=True).encode() + b"\n")
    report = f"Updated {copy.name}, with {merged.kept} of your own cells"
    if merged.notes:
        report += f' and {merged.notes} marked "Update note" for you to read'
    return f"{report}.\n  The old file is {old_file}"


def _read_original(lesson: Path) -> Notebook:
    notebook = read_notebook(lesson)
    if not record_of(notebook):
        raise ValueError(f"the original, {lesson}, is not this release's")
    return notebook
