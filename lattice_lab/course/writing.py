"""Write a file so that it is never left half written."""

import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes, *, replace: bool = True) -> Path:
    """Write a file, and any folders above it, and return its path.

    A file that is replaced keeps its mode, and a link still leads to it. With replace=False, the
    content goes to NAME, NAME-2 and so on, unless the highest of them already holds it.

    >>> path = getfixture("tmp_path") / "marks.csv"
    >>> [write_whole(path, content, replace=False).name for content in (b"a", b"b", b"b")]
    ['marks.csv', 'marks-2.csv', 'marks-2.csv']
    """
    if not replace:
        path = _numbered(path, content)
        if path.exists():
            return path
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    part = target.with_name(f".{target.name}.part")
    try:
        with part.open("wb") as file:
            if target.exists():
                shutil.copymode(target, part)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)
    return path


def _numbered(path: Path, content: bytes) -> Path:
    number, highest = 2, path
    while (following := path.with_stem(f"{path.stem}-{number}")).exists():
        number, highest = number + 1, following
    return following if highest.exists() and highest.read_bytes() != content else highest
