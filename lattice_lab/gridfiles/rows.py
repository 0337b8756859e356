"""Find a picture's rows: below its title and size, and without the separators between marks."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from ..limits.arguments import brief
from .blanks import blank_rows, check_spaces, has_blank_cells, is_sheet
from .headers import check_not_data
from .lines import FREE, Line, as_mark, distinct, unquoted, whole_numbers
from .request import Request, counted

_EMPTY_CELL = 'has an empty cell. Fill it in, or give free=".0 "'


@dataclass
class TextPicture:
    """Rows of equal length, and the line that each came from. A blank point is a space."""

    lines: list[Line]
    rows: list[str]

    @cached_property
    def marks(self) -> str:
        """All the rows, end to end."""
        return "".join(self.rows)


def find_rows(lines: list[Line], request: Request, *, is_maze: bool = False) -> TextPicture:
    """Return the picture in a text, checked against its size line if it has one."""
    filled = [line for line in lines if line.text]
    titles = list(takewhile(lambda line: _is_title(line, filled[-1], request), filled))
    for title in titles:
        check_not_data(title, request)
        request.skip(title)
    top = len(titles)
    size_line = filled[top] if _has_size_line(filled[top:], request) else None
    heading = size_line or (filled[top - 1] if top else None)
    size = whole_numbers(size_line) if size_line else None
    picture = rows_of(lines[heading.number :] if heading else lines, request, is_maze, size)
    if size_line:
        _check_size(size_line, len(picture.rows), len(picture.rows[0]))
    else:
        _check_gaps(picture, lines, request)
    return picture


def rows_of(
    lines: list[Line], request: Request, is_maze: bool = False, size: list[int] | None = None
) -> TextPicture:
    """Return lines that are all part of a picture as rows of marks."""
    filled = [line for line in lines if line.text]
    if not filled:
        raise lines[0].error("the picture is empty")
    kinds = distinct(filled)
    marks = set("".join(line.marks for line in kinds))
    if part := min(filter(_is_part_of_a_symbol, marks - set(request.ends)), default=""):
        raise next(line for line in kinds if part in line.marks).error(
            f"U+{ord(part):04X} is unseen or only part of a symbol, and a mark is one character"
        )
    has_floor = any(set(FREE) & set(as_mark(cell)) for line in kinds for cell in line.cells)
    may_have_blanks = not (request.free or has_floor or _is_full(kinds, len(filled), size, request))
    if " " in (request.free or "") or (may_have_blanks and has_blank_cells(lines)):
        return TextPicture(*blank_rows(lines, request, is_maze, size_is_given=size is not None))
    if may_have_blanks:
        check_spaces(kinds, request)
    _check_rows(kinds, request)
    return TextPicture(filled, [line.marks for line in filled])


def _is_part_of_a_symbol(mark: str) -> bool:
    """An accent, a joiner, an emoji's skin tone, or half of a flag."""
    is_modifier = unicodedata.name(mark, "").startswith(("EMOJI MODIFIER", "REGIONAL INDICATOR"))
    return is_modifier or unicodedata.category(mark) in ("Mn", "Me", "Cf")


def _is_full(kinds: list[Line], rows: int, size: list[int] | None, request: Request) -> bool:
    """Do the marks fill the size that was given, and leave no room for blanks?"""
    if request.width is not None and request.height is not None:
        size = [request.height + 1, request.width + 1]
    return size is not None and all(
        line.is_row and (size[0], size[-1]) == (rows, len(line.marks)) for line in kinds
    )


def _is_title(line: Line, last_row: Line, request: Request) -> bool:
    """A title has a word in it, and cannot be taken for a row with some unknown marks.

    Only above a matrix of numbers does # open a comment. In any other picture it is a mark.
    """
    known = request.known_marks
    words = re.findall(r"[^\W\d_]{3,}", line.text)
    has_word = any(len(set(word)) > 2 and len(set(word) - known) > 1 for word in words)
    has_marks = re.search(r"\.\.|[^#]#|\b[01]( ?[01]){2,}\b", line.text) or any(
        as_mark(cell) in known for cell in re.split(" *[,;\t] *", line.text)
    )
    could_be_a_row = has_marks or len(line.marks) == len(last_row.marks)
    return has_word and not could_be_a_row and (last_row.is_numbers or not line.is_comment)


def _has_size_line(lines: list[Line], request: Request) -> bool:
    first, rest = lines[0], lines[1:]
    if not (rest and first.is_numbers and first.cells[0].isdigit() and len(first.cells) <= 2):
        return False
    if first.is_pair:  # it may be a row of a matrix with two columns, or of a sheet with blanks
        is_one_point = len(rest) == 1 and (first.raw == first.text or not rest[0].is_numbers)
        is_in_sheet = first.marks == "11" and not is_one_point and is_sheet(lines)
        is_two_marks = set(first.marks) <= set("01" + request.ends) and len(rest[0].cells) == 2
        return not (is_in_sheet or is_two_marks)
    if not first.is_row:
        return len(first.text) == 1 or len(first.text) != len(rest[0].marks)
    if first.text == "1":  # the size of a single point, or the top of a column of 0 and 1
        return len(rest) == 1 and not rest[0].is_numbers and len(rest[0].marks) == 1
    return first.text == str(len(rest)) and len(rest[0].marks) == len(rest)


def _check_rows(lines: list[Line], request: Request) -> None:
    """Refuse the first line that is not a row like the others."""
    is_drawn = any(line.is_row and not line.is_numbers for line in lines)
    for line in lines:
        if is_drawn and line.is_numbers and not request.known_marks.issuperset(line.marks):
            raise line.error(
                f"{brief(line.text)} is numbers, but other lines are a picture. Keep only the "
                'picture, with at most "rows columns" above it'
            )
        if re.search(r"[\s,;]", line.marks):
            raise _not_marks(line, lines, request.known_marks)
        if ("," in line.text or ";" in line.text or "\t" in line.text) and _mixes_separators(line):
            request.warn(line, f"{brief(line.text)} was read as one row, whatever its separators")
        if len(line.marks) != len(lines[0].marks):
            raise _unlike_rows(lines[0], line)
    for above, line in pairwise(lines):
        if _empty_cells_before(line) != _empty_cells_before(above):
            raise line.error("the picture is ragged: this row starts in another column")


def _unlike_rows(top: Line, line: Line) -> ValueError:
    """Either line may be at fault, or be no row at all, so show both."""
    has_as_many_cells = all(top.raw.count(mark) == line.raw.count(mark) for mark in ",;\t")
    if has_as_many_cells and re.search("[,;\t]", top.text + line.text) and is_sheet([top, line]):
        short = min(top, line, key=lambda row: len(row.marks))
        return short.error(f"{brief(short.raw)} {_EMPTY_CELL}")
    return line.error(
        f"{brief(line.text)} has {counted(len(line.marks), 'mark')}, and line {top.number}, "
        f"{brief(top.text)}, has {len(top.marks)}. One is not a row, or the picture is ragged"
    )


def _mixes_separators(line: Line) -> bool:
    """As in 0 0; 0 1, where one of them may end a row."""
    gaps = re.findall(r"[\s,;]+", line.text.strip("[]() "))
    return len({gap.strip() or "\t" in gap for gap in gaps}) > 1


def _not_marks(line: Line, lines: list[Line], known: frozenset[str]) -> ValueError:
    if "" in line.cells and is_sheet([line]):
        if odd := next((other for other in lines if not is_sheet([line, other])), None):
            return odd.error(f"{brief(odd.text)} is not one mark to a cell. Remove any remarks")
        return line.error(f"{brief(line.text)} {_EMPTY_CELL}")
    if line.is_numbers or re.search(r"[^\W\d_]{3}|[,;\t]|= ?\[", line.text):
        oddest = max(line.cells, key=lambda cell: (len(as_mark(cell)) > 1, len(set(cell) - known)))
        return line.error(f"{brief(oddest)} cannot be part of a picture, with one mark to a point")
    return line.error(f'{brief(line.text)} has spaces in it. If they are floor, give free=" "')


def _empty_cells_before(line: Line) -> int:
    """Tabs are indentation, except in a row that has them between its cells."""
    margin = re.match(r"[\s,;]*", unquoted(line.raw))
    return sum(map((margin[0] if margin else "").count, ",;\t" if "\t" in line.text else ",;"))


def _check_size(size_line: Line, rows: int, columns: int) -> None:
    size = whole_numbers(size_line)
    if (size[0], size[-1]) != (rows, columns):
        raise size_line.error(
            f"the size line says {counted(size[0], 'row')} of {size[-1]}, "
            f"but the picture has {counted(rows, 'row')} of {columns}"
        )


def _check_gaps(picture: TextPicture, lines: list[Line], request: Request) -> None:
    """Warn of a skipped line that could be a row of blank points, or could end a picture."""
    first, last = picture.lines[0].number, picture.lines[-1].number
    if last - first + 1 == len(picture.lines):
        return
    gaps = [line for line in lines[first:last] if not line.text]
    is_double_spaced = all(b.number > a.number + 1 for a, b in pairwise(picture.lines))
    has_floor = any(mark in row for row in picture.rows for mark in request.free or FREE)
    if not (is_double_spaced and has_floor) or any(set(gap.raw) & set(",;\t") for gap in gaps):
        request.warn(gaps[0], "this empty row was skipped, and the rows round it were joined up")
