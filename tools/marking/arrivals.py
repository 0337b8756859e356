"""Read the files that came back, from a folder or a zip. No zip is ever unpacked onto the disk."""

import io
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, is_zipfile

from . import ClassError

_MOST_BYTES = 100 * 10**6
_UNREADABLE = (BadZipFile, RuntimeError, NotImplementedError, EOFError, ValueError, zlib.error)


@dataclass(frozen=True)
class Arrival:
    """A file, by its path within what was downloaded. It may be `inside` a student's own zip."""

    name: str
    content: bytes
    saved_at: float
    inside: str = ""


def arrivals_in(returned: Path, class_folder: Path) -> Iterator[Arrival]:
    """Every file but the hidden ones, including those in a zip that a student handed in."""
    if returned.is_dir():
        paths = [path for path in sorted(returned.rglob("*")) if path.is_file()]
        if class_folder.is_relative_to(returned):
            paths = [path for path in paths if not path.is_relative_to(class_folder)]
        names = {path.relative_to(returned).as_posix(): path for path in paths}
        files: Iterator[Arrival] = (
            Arrival(name, path.read_bytes(), path.stat().st_mtime)
            for name, path in names.items()
            if not _is_hidden(name)
        )
    elif is_zipfile(returned):
        files = _in_zip(returned, "")
    elif returned.suffix == ".ipynb":
        files = iter([Arrival(returned.name, returned.read_bytes(), returned.stat().st_mtime)])
    else:
        raise ClassError(f"{returned} is not a folder, a whole zip file or a notebook.")
    try:
        for file in files:
            yield from _opened(file)
    except _UNREADABLE as error:
        raise ClassError(f"{returned} cannot be read: {error}. Download it again.") from None


def _opened(file: Arrival) -> list[Arrival]:
    if not file.name.lower().endswith(".zip"):
        return [file]
    try:
        files = _in_zip(io.BytesIO(file.content), file.name[:-4] + "/")
        return [replace(each, inside=file.name) for each in files] or [file]
    except _UNREADABLE:
        return [file]  # its owner's row will say that it is not a notebook


def _in_zip(file: Path | io.BytesIO, prefix: str) -> Iterator[Arrival]:
    with ZipFile(file) as archive:
        for entry in archive.infolist():
            name = entry.filename.replace("\\", "/")
            if not name.endswith("/") and not _is_hidden(name):
                content = archive.read(entry) if entry.file_size <= _MOST_BYTES else b""
                yield Arrival(prefix + name, content, time.mktime((*entry.date_time, 0, 0, -1)))


def _is_hidden(name: str) -> bool:
    parts = [part for part in PurePosixPath(name).parts if part != ".."]
    return any(part.startswith(".") or part in ("__MACOSX", "__pycache__") for part in parts)
