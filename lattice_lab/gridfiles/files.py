"""Turn a file's bytes into text, whichever editor or spreadsheet saved them."""

import io
import json
import os
import re

from ..limits import MAX_TEXT_BYTES, check_limit
from ..limits.arguments import brief
from .request import THE_FORMS

SMALLER_FILE = "List the holes instead of drawing them, or pass them to Grid(width, height, holes)."


def read_text(path: str | os.PathLike[str]) -> str:
    """Return a file's text, without loading more of it than the limit allows."""
    if not isinstance(path, (str, os.PathLike)):
        raise TypeError(f"path must be the name of a file, not {brief(path)}")
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        check_limit("the file's size in bytes", size, MAX_TEXT_BYTES, SMALLER_FILE)
        return decode(file.read(MAX_TEXT_BYTES + 1))  # a pipe's size is not known in advance


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16, Windows-1252 or a .npy file, and refuse anything that is not text.

    >>> decode("3,4".encode("utf-16"))
    '3,4'
    """
    check_limit("the file's size in bytes", len(data), MAX_TEXT_BYTES, SMALLER_FILE)
    if data.startswith(b"\x93NUMPY"):
        return _matrix_as_text(data)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:  # Excel's CSV on Windows, which may have marks such as · and ×
        text = data.decode("cp1252", errors="replace")
    if re.search(r"[\x00-\x08]", text):
        raise ValueError(f"line 1: this is not a text file. {THE_FORMS}")
    return text


def _matrix_as_text(data: bytes) -> str:
    import numpy as np

    try:
        matrix = np.load(io.BytesIO(data), allow_pickle=False)
    except Exception as error:  # a damaged file can fail in NumPy, or in Python's own parser
        raise ValueError(f"line 1: NumPy cannot open this .npy file: {error}") from None
    if matrix.ndim != 2 or not matrix.nbytes:
        raise ValueError(f"line 1: this .npy file has the shape {matrix.shape}, not a matrix's")
    return "[" + ",\n".join(str(row.tolist()) for row in matrix) + "]"
