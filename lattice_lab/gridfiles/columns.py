"""A sheet whose header names other columns as well as x and y."""

import csv
from collections.abc import Iterator

from ..limits.arguments import brief
from .headers import axis_of, names_axes
from .lines import Line, make_line
from .request import Request


def only_x_and_y(lines: list[Line], request: Request) -> list[Line]:
    """The same lines without the other columns, if a header above the numbers names any."""
    for place, header in enumerate(lines):
        if header.is_numbers or header.is_row:
            break
        separator = max(",;\t", key=header.raw.strip().count)
        if header.text.startswith("#" + separator) and _is_wide(lines[place + 1 :], separator):
            header = make_line(header.number, header.raw.replace("#", "No.", 1))
        if separator in header.text and not header.is_comment and names_axes(header):
            names = next(csv.reader([lines[place].raw], delimiter=separator, skipinitialspace=True))
            if others := [name for name in names if name.strip() and not axis_of(name)]:
                request.warn(header, f"only x and y were read, and not {brief(others)}")
                sheet = [header, *lines[place + 1 :]]
                return lines[:place] + list(_two_columns(sheet, names, separator, request))
    return lines


def _is_wide(rows: list[Line], separator: str) -> bool:
    """Above rows of three cells or more, a # heads their numbers and opens no comment."""
    return all(row.raw.count(separator) > 1 for row in rows[:3] if row.text)


def _two_columns(
    lines: list[Line], names: list[str], separator: str, request: Request
) -> Iterator[Line]:
    """A cell in quotes may hold separators and run over several lines."""
    kept = [place for place, name in enumerate(names) if axis_of(name)]
    if len(kept) != 2:
        raise lines[0].error("this header must name one x column and one y column")
    raws = (line.raw for line in lines)
    rows, first = csv.reader(raws, delimiter=separator, skipinitialspace=True, strict=True), 0
    try:
        for row in rows:
            line, first = lines[first], rows.line_num
            if (end := lines[first - 1]) is not line:
                request.warn(line, f"quotes join this line and those up to {end.number} in one row")
            is_whole = len(row) == 1 and (line.is_comment or line.is_numbers or names_axes(line))
            if is_whole or (line.is_comment and kept[0] == 0):
                yield line
            elif line.text:
                if line.is_comment:
                    request.warn(line, f"{brief(line.text)} was read as a hole, not as a comment")
                yield _kept_cells(line, row, kept, len(names))
    except csv.Error as error:
        raise lines[first].error(f"quotes in {brief(lines[first].raw)} do not pair up") from error


def _kept_cells(line: Line, row: list[str], kept: list[int], columns: int) -> Line:
    if any(cell.strip() for cell in row[columns:]):
        raise line.error(f"{brief(line.text)} has more cells than the header has names")
    cells = [row[place].strip() if place < len(row) else "" for place in kept]
    if not all(cells):
        raise line.error(f"{brief(line.text)} has nothing in its x or its y column")
    return make_line(line.number, ";".join(cells))
