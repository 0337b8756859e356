"""Small jobs with files and their names."""

import hashlib
import re
import shutil
from pathlib import Path

from lattice_lab.course.writing import write_whole


def write_if_new(path: Path, content: bytes) -> bool:
    """Write a file unless there is one. Return whether it now holds this content."""
    if path.exists():
        return path.read_bytes() == content
    write_whole(path, content)
    return True


def remove(path: Path) -> None:
    """Delete a file or a folder, if it is there. Windows will not delete what is read-only."""
    for each in path, *path.rglob("*"):
        if each.exists() and not each.is_symlink():
            each.chmod(0o700)
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def safe_name(text: str) -> str:
    """The end of a text, as a file's name that any system allows.

    >>> safe_name("../Zoë Lee/a:b.ipynb")
    'Zoë_Lee_a_b.ipynb'
    """
    return re.sub(r"[^\w.@-]+", "_", text)[-60:].strip("._")


def digest(*parts: object) -> str:
    """A short text that changes when any of these plain values does."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
