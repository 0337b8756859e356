"""Pictures whose free points are left blank: empty cells in a sheet, or spaces for floor.

In these, an empty row or column is data. Only S and G in opposite corners, or a mark in all four,
show where such a picture ends.
"""

import re
from functools import cache

from ..limits import MAX_TEXT_BYTES, check_limit
from ..limits.arguments import brief
from .lines import GOALS, STARTS, Line, as_mark, distinct, unquoted
from .request import Request, counted

Rows = tuple[list[Line], list[str]]


def is_sheet(lines: list[Line]) -> bool:
    """Do the lines have separators, and at most one mark in each cell?"""
    lines = distinct(lines)
    if not (separator := _separator(lines)):
        return False
    cells = {cell for line in lines for cell in _sheet_cells(line.raw, separator)}
    return all(len(as_mark(cell)) <= 1 for cell in cells)


def has_blank_cells(lines: list[Line]) -> bool:
    """Is this a sheet with an empty cell in it?"""
    lines = distinct(lines)
    filled = [line for line in lines if line.text]
    if not is_sheet(filled):
        return False
    separator = _separator(filled)
    return any(separator in line.raw and "" in _sheet_cells(line.raw, separator) for line in lines)


def blank_rows(lines: list[Line], request: Request, is_maze: bool, size_is_given: bool) -> Rows:
    """Return the lines that are rows, and their marks, with a space for each blank."""
    filled = [line for line in distinct(lines) if line.text]
    separator = _separator(filled) if is_sheet(filled) else ""
    lines, rows = _sheet_rows(lines, separator) if separator else _spaced_rows(lines)
    text = "".join(rows)
    has_ends = not is_maze and all(any(mark in text for mark in end) for end in (STARTS, GOALS))
    if has_ends:
        lines, rows = _cropped(lines, rows)
    rows = _padded(lines, rows, request, is_sheet=bool(separator))
    corners = rows[0][0] + rows[0][-1] + rows[-1][0] + rows[-1][-1]
    size_is_given = size_is_given or None not in (request.width, request.height)
    has_margin = all(row.startswith(" ") for row in rows)
    if (separator or has_margin) and " " in corners and not (has_ends or size_is_given):
        request.warn(
            lines[0],
            f"blanks were read as free points, which makes {counted(len(rows), 'row')} of "
            f"{len(rows[0])}. Blanks at the edges are easily lost or added, so mark the corners",
        )
    return lines, rows


def check_spaces(lines: list[Line], request: Request) -> None:
    """In a picture with no free mark, spaces are more likely to be floor than separators."""
    advice = 'If spaces are floor, give free=" ". If they only set marks apart, give free="."'
    indent = _indent(lines[0].raw)
    for line in lines:
        is_even = " " not in line.text or line.text == " ".join(line.marks)
        is_prose = re.search(r"[^\W\d_]{3}", line.text) and not line.is_row
        if not (is_prose or line.is_numbers or _separator([line])) and (
            not is_even or _indent(line.raw) != indent
        ):
            raise line.error(f"this picture has spaces, and no free points. {advice}")
    spaced = next((line for line in lines if " " in line.text and not _separator([line])), None)
    if spaced:
        request.warn(spaced, f"the spaces in {brief(spaced.text)} were skipped. {advice}")


def _separator(lines: list[Line]) -> str:
    return next((mark for mark in ",;\t" if any(mark in line.raw for line in lines)), "")


def _sheet_cells(raw: str, separator: str) -> list[str]:
    return [cell.strip() for cell in unquoted(raw).split(separator)]


def _sheet_rows(lines: list[Line], separator: str) -> Rows:
    @cache
    def row(raw: str) -> str:
        cells = _sheet_cells(raw, separator)
        return "".join(as_mark(cell) or " " for cell in cells) if cells != [""] else ""

    return _trimmed(lines, [row(line.raw) for line in lines])


def _spaced_rows(lines: list[Line]) -> Rows:
    """A text that opens with an empty line, as one in triple quotes does, may be indented."""
    raws = [line.raw.replace("\xa0", " ") for line in lines]
    margin = 0 if raws[0] else min(_indent(raw) for raw in raws if raw.strip())
    for line, raw in zip(lines, raws):
        if "\t" in raw[margin:]:
            raise line.error("a tab has no fixed width, so use spaces for floor")
    return _trimmed(lines, [raw[margin:] for raw in raws])


def _indent(raw: str) -> int:
    return len(raw) - len(raw.lstrip())


def _trimmed(lines: list[Line], rows: list[str], blank: str = "") -> Rows:
    kept = [i for i, row in enumerate(rows) if row.strip(blank)]
    return lines[kept[0] : kept[-1] + 1], rows[kept[0] : kept[-1] + 1]


def _cropped(lines: list[Line], rows: list[str]) -> Rows:
    lines, rows = _trimmed(lines, rows, " ")
    left = min(_indent(row) for row in set(rows) if row.strip())
    right = max(len(row.rstrip()) for row in set(rows))
    return lines, [row[left:right] for row in rows]


def _padded(lines: list[Line], rows: list[str], request: Request, is_sheet: bool) -> list[str]:
    width = max(map(len, rows))
    check_limit("the number of points", width * len(rows), MAX_TEXT_BYTES, "Draw fewer.")
    short = [line for line, row in zip(lines, rows) if len(row) < width]
    if is_sheet and (empty := [line for line in short if not line.raw.strip(" ")]):
        raise empty[0].error(
            "this empty line could be a row of free cells, or nothing. Remove it, or put . in it"
        )
    if short:
        request.warn(short[0], f"rows shorter than {width} were filled out with free points")
    return [row.ljust(width) for row in rows]
