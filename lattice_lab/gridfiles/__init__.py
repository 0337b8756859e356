"""Text and files in, sizes and holes out. A text is read, or refused with its line and a remedy."""

import io
import os
import re

from ..limits import MAX_TEXT_BYTES, check_limit
from ..limits.arguments import Pair, brief
from .holes import POINTS_COMMENT, find_header, read_holes
from .lines import Line, Reading, filled, marks_on, numbers_on, refuse, split_lines
from .pictures import as_grid, as_maze, find_rows

__all__ = ["Reading", "decode", "parse_grid", "parse_maze", "read_text", "write_grid"]


def read_text(path: str | os.PathLike[str]) -> str:
    """Return a file's text, without loading more of it than the limit allows."""
    if not isinstance(path, (str, os.PathLike)):
        raise TypeError(f"path must be the name of a file, not {brief(path)}")
    check_limit("the file's size", os.path.getsize(path), MAX_TEXT_BYTES, "List the holes instead.")
    with open(path, "rb") as file:
        return decode(file.read(MAX_TEXT_BYTES + 1))


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, or of a matrix that NumPy saved."""
    import numpy as np
    from bs4 import UnicodeDammit

    if data.startswith(b"\x93NUMPY"):
        return str(np.load(io.BytesIO(data)).tolist())
    text = data and UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if re.search(r"[\x00-\x08]", text):
        raise ValueError("line 1: this is not a text file. Save it as CSV or as text, in UTF-8")
    return text


def parse_grid(
    text: str, width: int | None, height: int | None, convention: str | None, free: str | None
) -> Reading:
    """Return the grid that a text describes. It must fit a width or a height that is given."""
    if convention not in (None, "points", "cells"):
        raise ValueError(f'convention must be "points" or "cells", not {brief(convention)}')
    free, (lines, is_unpacked) = _marks("free", free), split_lines(text)
    size = None if width is None or height is None else (width, height)
    if free or _is_picture(body := filled(lines), is_unpacked, bool(size)):
        reading = as_grid(find_rows(lines, free, is_unpacked or bool(size)), free)
    else:
        reading = read_holes(body, size, convention)
    if width not in (None, reading.width) or height not in (None, reading.height):
        refuse(filled(lines)[0], f"begins a grid whose width and height are really {reading[:2]}")
    return reading


def parse_maze(text: str, *marks: str | None) -> tuple[Reading, Pair, Pair]:
    """Return a maze's grid, its start and its goal. The marks are free, start and goal."""
    free, start, goal = map(_marks, ("free", "start", "goal"), marks)
    if len(start) > 1 or len(goal) > 1 or start and start == goal:
        raise ValueError(f"start and goal must be two different marks, not {start!r} and {goal!r}")
    lines, is_unpacked = split_lines(text)
    return as_maze(find_rows(lines, free, is_unpacked, ends=start + goal + "SG"), free, start, goal)


def write_grid(width: int, height: int, holes: frozenset[Pair]) -> str:
    """Return a picture, or a list of holes if the picture would be too long to read back."""
    if (width + 3) * (height + 1) > MAX_TEXT_BYTES:  # allow two bytes for each line ending
        pairs = (f"{x} {y}" for x, y in sorted(holes))
        return "\n".join([POINTS_COMMENT, f"{width} {height} {len(holes)}", *pairs])
    rows = [bytearray(b"." * (width + 1)) for _ in range(height + 1)]
    rows[height][width] = ord("G")
    for x, y in holes:
        rows[y][x] = ord("#")
    rows[0][0] = ord("$" if (0, 0) in holes else "S")
    return b"\n".join(reversed(rows)).decode()


def _marks(name: str, marks: str | None) -> str:
    if not isinstance(marks, str | None):
        raise TypeError(f'{name} must be a string of marks, such as "1", not {brief(marks)}')
    if marks == "" or set(marks or "") & set(",;\"'\t\r\n"):
        raise ValueError(f"{name} must be marks with no separators or quotes, not {brief(marks)}")
    return re.sub("[\ufe0e\ufe0f]", "", marks or "")


def _is_picture(lines: list[Line], is_unpacked: bool, has_size: bool) -> bool:
    """The last line of marks or of numbers decides, unless there is a header."""
    if "y" in "".join(text for _, text in lines[:999]).lower() and find_header(lines[:999])[0]:
        return False
    if is_unpacked:  # [0, 1] is a row of a matrix, but (0, 1) and [2, 3] are holes
        twos = [t for t in {text for _, text in lines} if t[0] in "[({" and len(numbers_on(t)) == 2]
        return all(two[0] != "(" and re.fullmatch("[01]+", marks_on(two)) for two in twos)
    few = [each for _, text in lines[-9:] for each in numbers_on(text)]
    for _, text in reversed(lines):
        numbers, marks = numbers_on(text), marks_on(text)
        if len(numbers) == 2 or numbers and len(few) == 3 and few[-1] == "0":
            return False
        if re.fullmatch(r"(?!#[^.]*$)[ .01#*Xx$SsGg]+", marks):  # a # alone may open a comment
            return True
    return bool(marks) or not has_size
