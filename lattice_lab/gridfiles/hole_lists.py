"""Holes listed one to a line, perhaps below a title, a header or the grid's sizes."""

import re

from ..limits.arguments import Pair, brief
from ..limits.progress import progress
from .headers import check_not_data, check_notes, names_axes, read_preamble
from .lines import Line, whole_numbers
from .request import THE_FORMS, Reading, Request, counted

POINTS_MARK = "# convention: points"

Pairs = list[tuple[Line, Pair]]


def read_list(lines: list[Line], request: Request, source: list[Line] | None = None) -> Reading:
    """Read bare pairs, or pairs below the sizes that a programming contest gives.

    `source` is the text with its comments, if the lines were taken out of brackets.
    """
    lines = [line for line in lines if line.text]
    convention = _convention(lines[0], request)
    above, comments, data = _sort_lines(lines, request)
    size_lines = data[: _count_size_lines(data, convention)]
    form = "pairs"
    if size_lines:
        form = "rows, columns and count" if convention == "cells" else "width, height and count"
    order = read_preamble(above, comments, request, form)
    if not data and not (above and order and names_axes(_last_header_or_title(above))):
        raise above[0].error(
            f"no grid was found, so the text is empty or in another form. {THE_FORMS}. "
            'For a picture with other marks, name the free ones, as in free="o"'
        )
    if convention == "cells" and not data:
        raise lines[0].error('convention="cells" needs the sizes above the pairs')
    if not size_lines:
        check_notes(source or lines, request, order)
        return _without_sizes(lines[0], _pairs(data), order, request)
    for header in filter(names_axes, above):
        _check_header_over_sizes(header, data, order, request)
    return _with_sizes(size_lines, _pairs(data[len(size_lines) :]), order, convention)


def _convention(top: Line, request: Request) -> str | None:
    if top.text != POINTS_MARK:
        return request.convention
    if request.convention == "cells":
        raise top.error('the text says that its convention is "points", so leave out "cells"')
    return "points"


def _sort_lines(lines: list[Line], request: Request) -> tuple[list[Line], list[Line], list[Line]]:
    """Return what is above the numbers, the comments among them, and the rest, which is data."""
    first = next((i for i, line in enumerate(lines) if line.is_numbers), len(lines))
    for line in lines:
        if "#" in line.text:
            check_not_data(line, request)
        if line.is_comment and line.is_row and "." in line.text:
            request.warn(line, f"{brief(line.text)} was skipped as a comment, not read as a row")
    rest = lines[first:]
    comments = [line for line in rest if line.is_comment]
    return lines[:first], comments, [line for line in rest if not line.is_comment]


def _last_header_or_title(lines: list[Line]) -> Line:
    found = (line for line in reversed(lines) if names_axes(line) or not line.is_comment)
    return next(found, lines[-1])


def _count_size_lines(data: list[Line], convention: str | None) -> int:
    lengths = [len(line.cells) for line in data[:3]]
    if lengths == [1, 1, 1]:
        return 3
    return 1 if lengths and (lengths[0] == 3 or convention == "cells") else 0


def _check_header_over_sizes(header: Line, data: list[Line], order: str, request: Request) -> None:
    first = data[0]
    if first.is_pair:
        raise first.error(
            f'convention="cells" would read {brief(first.text)} as the sizes, but line '
            f"{header.number} says that it is a hole. Leave out the convention"
        )
    if order == "yx" or not (header.is_comment or any(line.is_pair for line in data)):
        raise first.error(
            f"under the header {brief(header.text)}, {brief(first.text)} should be a pair. "
            "If a column numbers the rows, remove it"
        )
    if not header.is_comment or request.convention == "cells":
        request.warn(first, f"{brief(first.text)} was read as the sizes, in spite of the header")


def _pairs(lines: list[Line]) -> Pairs:
    if lines and not any(line.is_pair for line in lines) and all(x.is_numbers for x in lines):
        raise lines[0].error(f"{brief(lines[0].text)} is not a pair or a row of marks. {THE_FORMS}")
    pairs = []
    for line in progress(lines, "reading holes"):
        if line.is_row and re.search(r"[^01\s,;]|^0[01]|^[01]{4}", line.text) and not line.is_pair:
            raise line.error(
                f"{brief(line.text)} looks like part of a picture, but other lines are numbers. "
                'Keep only the holes, or only the picture, with at most "rows columns" above it'
            )
        numbers = whole_numbers(line)
        if len(numbers) != 2:
            raise line.error(
                f"a hole is two numbers, but {brief(line.text)} has {len(numbers)}. The text was "
                f"taken for a list of holes. {THE_FORMS}"
            )
        pairs.append((line, (numbers[0], numbers[1])))
    return pairs


def _without_sizes(top: Line, pairs: Pairs, order: str, request: Request) -> Reading:
    first = pairs[0][0] if pairs else top
    if request.width is None or request.height is None:
        advice = 'If this line is "n count" for an n × n board, give convention="cells"'
        if pairs and all(max(pair) <= 1 for _, pair in pairs[1:] or pairs):
            advice = 'If these are the rows of a picture, give free="0"'
        raise first.error(
            f"pairs do not say how big the grid is, so give both width and height. {advice}"
        )
    if pairs and not order and pairs[0][1] == (request.width, request.height):
        request.warn(
            first,
            f"{brief(first.text)} was read as a hole on the goal. If it is the size, remove it",
        )
    return _as_points(request.width, request.height, pairs, order)


def _with_sizes(
    size_lines: list[Line], pairs: Pairs, order: str, convention: str | None
) -> Reading:
    *sizes, count = [number for line in size_lines for number in whole_numbers(line)]
    if len(sizes) not in (1, 2):
        raise size_lines[0].error('expected the sizes here: "rows columns count" or "n count"')
    if count != len(pairs):
        raise size_lines[-1].error(
            f"the header gives a count of {counted(count, 'hole')}, but {len(pairs)} follow it"
        )
    first, second = sizes[0], sizes[-1]
    if convention == "cells":
        return _as_cells(size_lines[0], first, second, pairs)
    if convention == "points" or 0 in sizes or any(0 in pair for _, pair in pairs):
        return _as_points(first, second, pairs, order)
    raise size_lines[0].error(
        f'this can be read in two ways. Give convention="points" if the goal is {first, second} '
        f'and the holes are 0-based "x y". Give convention="cells" if there are {first} rows and '
        f'{second} columns and the holes are 1-based "row column"'
    )


def _as_points(width: int, height: int, pairs: Pairs, order: str) -> Reading:
    if order == "yx":
        pairs = [(line, (x, y)) for line, (y, x) in pairs]
    holes = [hole for _, hole in pairs]
    for line, (x, y) in pairs:
        if x > width or y > height:
            raise line.error(
                f"the hole {x, y} is off the grid, which runs from (0, 0) to {width, height}"
                + _likely_cause(width, height, holes)
            )
    columns = "y x" if order == "yx" else "x y"
    return Reading(width, height, holes, _describe(holes, f'"{columns}" from 0'))


def _likely_cause(width: int, height: int, holes: list[Pair]) -> str:
    if all(1 <= x <= width + 1 and 1 <= y <= height + 1 for x, y in holes):
        return ". The holes would all fit if they were 1-based; if they are, subtract 1 from each"
    if all(y <= width and x <= height for x, y in holes):
        return ". The holes would all fit if x and y were swapped"
    return ""


def _as_cells(size_line: Line, rows: int, columns: int, pairs: Pairs) -> Reading:
    if rows == 0 or columns == 0:
        raise size_line.error("a board of cells needs at least one row and one column")
    for line, (row, column) in pairs:
        if not (1 <= row <= rows and 1 <= column <= columns):
            raise line.error(
                f"row {row}, column {column} is off the grid, "
                f"whose rows run from 1 to {rows} and columns from 1 to {columns}"
            )
    holes = [(column - 1, row - 1) for _, (row, column) in pairs]
    return Reading(columns - 1, rows - 1, holes, _describe(holes, '"row column" from 1'))


def _describe(holes: list[Pair], each: str) -> str:
    return f"a list of {counted(len(set(holes)), 'hole')}, each {each}"
