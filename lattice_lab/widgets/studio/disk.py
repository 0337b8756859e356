"""Open and save the studio's files, and say plainly why that failed."""

import os
from pathlib import Path

from ...course.writing import write_whole
from ...gridfiles import read_text
from ...limits import MAX_TEXT_BYTES, check_limit


def open_file(name: str) -> str:
    """The text that the file holds now."""
    try:
        return read_text(path := _path_of(name))
    except OSError as error:
        raise ValueError(f"Could not open {path}: {error.strerror}.") from None


def save_file(name: str, text: str) -> None:
    """Write a new file. One that already holds this text counts as saved; no other is replaced."""
    path, content = _path_of(name), text.encode()
    check_limit("the file's size in bytes", len(content), MAX_TEXT_BYTES, "Use fewer holes.")
    try:
        if path.exists() and path.read_bytes() != content:
            raise ValueError(f"{name} already exists. Choose another name.")
        write_whole(path, content)
    except OSError as error:
        raise ValueError(f"Could not save {name}: {error.strerror}.") from None


def _path_of(name: str) -> Path:
    if not name:
        raise ValueError("Give the file a name.")
    return Path(os.path.expanduser(name)).absolute()
