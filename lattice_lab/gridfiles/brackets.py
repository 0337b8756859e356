"""A matrix or a list of pairs, as Python, NumPy, JSON or a judge's page writes it."""

import re
from typing import NamedTuple

from ..limits.arguments import brief
from .hole_lists import read_list
from .lines import Line, as_mark, make_line, unquoted
from .pictures import as_grid
from .request import Reading, Request
from .rows import rows_of

_NAME = r"\s*+(?:Input:\s*+)?(?:[\w\[\] ]++=\s*+)?(?P<call>[\w.]++\(\s*+)?"  # grid = np.array(
_OPENING = re.compile(_NAME + r"(?P<bracket>[\[({])")
_CONTAINER = re.compile(r"(?i)\b(?:(?:as)?array|matrix|tensor|list|tuple|(?:frozen)?set)\(")
_GAP = re.compile(r"(?:[\s,]|#(?![A-Z#]).*)*+")  # a comment, but not an error such as #N/A
_NOTE = re.compile(r"""[^#[({"']*+(#.*)""")  # a comment before the next item
_ROW = re.compile(r"""\[[^][()]*+\]|\([^][()]*+\)|\{[^{}]*+\}|"[^"\n]*+"|'[^'\n]*+'""")
_CELL = re.compile(r""""[^"]*"|'[^']*'|[^\s,]+|(?<=,)(?=\s*,)""")
_END_OF_CALL = re.compile(r"(?:,\s*+(?:dtype=)?[\w.'\"<]++)?\s*+\)")
_LEFT_OUT = "NumPy has printed ... in place of part of the matrix. Save it with numpy.savetxt"
_CLOSING = {"[": "]", "(": ")", "{": "}"}


class Value(NamedTuple):
    """The lines above the brackets, their name, and each item inside with its line number."""

    above: list[Line]
    name: Line  # as a comment, since a name such as yx_pairs may tell of the order
    items: list[tuple[int, str]]
    comments: list[Line]  # the first among the items or after them, if there is one

    def as_rows(self, request: Request) -> list[Line]:
        """One line for each item, as it would stand in a picture."""
        if not self.items:
            raise ValueError("line 1: the list is empty, so give both width and height")
        for line in filter(lambda line: line.text, self.above + self.comments):
            request.skip(line)
        return [make_line(number, _row(number, item)) for number, item in self.items]

    def as_pairs(self) -> list[Line]:
        """One line for each item, as it would stand in a list of holes."""
        lines = [make_line(number, ",".join(_cells(item))) for number, item in self.items]
        for line, (_, item) in zip(lines, self.items):
            if not line.is_pair:
                raise line.error(f"a hole is two numbers, and {brief(item)} is not")
        return [*self.above, self.name, *lines]


def is_bracketed(lines: list[Line], request: Request) -> bool:
    """Does the text open a list of lists, or of strings? A pair such as ["3", "4"] does not."""
    first = _first_of_value(lines)
    text = "\n".join(line.raw for line in lines[first : first + 100])
    if not (opening := _OPENING.match(text)):
        return False
    inside = text[_past(_GAP, text, opening.end()) :]
    if inside.startswith(("'", '"')):
        is_a_hole = lines[first].is_pair and request.width is not None
        return opening["bracket"] == "[" and text.count("[") == 1 and not is_a_hole
    return inside.startswith(("[", "(", "{")) or inside.rstrip() == "]"


def read_bracketed(lines: list[Line], request: Request) -> Reading:
    """Read a matrix as a picture, and pairs as a list of holes."""
    value = unpack(lines, request)
    has_size = None not in (request.width, request.height)
    if has_size and not value.items:
        return Reading(request.width or 0, request.height or 0, [], "an empty list of holes")
    if request.free is None and _is_pairs([item for _, item in value.items]):
        if not has_size:
            number, item = next((x for x in value.items if _is_pairs([x[1]])), value.items[0])
            raise ValueError(
                f"line {number}: {brief(item)} is not a row of 0 and 1 in square brackets. If it "
                "is a hole, give both width and height"
            )
        return read_list(value.as_pairs(), request, lines)
    reading = as_grid(rows_of(value.as_rows(request), request), request)
    if has_size and reading.width == 1 != request.width:
        raise ValueError(
            f"line {value.items[0][0]}: this is a matrix 1 step wide, but width={request.width}. "
            "If these are holes, put them in round brackets"
        )
    return reading


def unpack(lines: list[Line], request: Request) -> Value:
    """Take the items out of the outer brackets, and refuse anything else that is there."""
    first = _first_of_value(lines)
    text = "\n".join(line.raw for line in lines[first:])
    text = re.sub(r"np\.(?:u?int|float)[0-9]+\(([-+.\w]+)\)", r"\1", text)  # np.int64(3)
    opening = _OPENING.match(text)
    assert opening, "is_bracketed has found it"
    if (call := opening["call"]) and not _CONTAINER.search(call):
        request.warn(lines[first], f"{brief(call.strip())} was not run. Only its list was read")
    number = top = lines[first].number
    items, gaps, counted_to = [], [opening.end()], 0
    place = _past(_GAP, text, opening.end())
    while row := _ROW.match(text, place):
        number, counted_to = number + text.count("\n", counted_to, place), place
        items.append((number, row[0]))
        gaps.append(row.end())
        place = _past(_GAP, text, row.end())
    if fault := _fault_in_ending(text, place, opening):
        place, cause = fault
        raise lines[first + text.count("\n", 0, place)].error(cause)
    name = re.search(r"\b(\w++)\s*=", opening[0])
    note = next(filter(None, (_NOTE.match(text, at) for at in gaps)), None)
    notes = [make_line(top + text.count("\n", 0, note.end()), note[1])] if note else []
    return Value(lines[:first], make_line(top, f"# {name[1]} =" if name else ""), items, notes)


def _first_of_value(lines: list[Line]) -> int:
    """The place of the first line that is not blank, a comment or a title."""
    for place, line in enumerate(lines):
        if not line.is_comment and (line.is_numbers or line.is_row or set(line.text) & set("[({=")):
            return place
    return 0


def _fault_in_ending(text: str, place: int, opening: re.Match[str]) -> tuple[int, str] | None:
    if text.startswith("...", place):
        return place, _LEFT_OUT
    if not text.startswith(_CLOSING[opening["bracket"]], place):
        found = brief(text[place:]) if text[place:] else "the end of the text"
        return place, f"a JSON or Python list needs a row or a closing bracket here, not {found}"
    place = _past(_END_OF_CALL, text, place + 1) if opening["call"] else place + 1
    place = _past(_GAP, text, place + text.startswith(";", place))
    if text[place:]:
        return place, f"{brief(text[place:])} comes after the closing bracket. Remove it"
    return None


def _past(pattern: re.Pattern[str], text: str, place: int) -> int:
    found = pattern.match(text, place)
    return found.end() if found else place


def _is_pairs(items: list[str]) -> bool:
    """[0, 1] is a row of a matrix, but (0, 1) and [2, 3] are holes."""
    if not items or items[0][0] in "'\"" or len(_cells(items[0])) != 2:
        return False
    marks = {as_mark(cell) for item in items for cell in _cells(item)}
    is_round = items[0].startswith("(") and any(mark.isdigit() for mark in marks)
    return is_round or any(re.search("[0-9]", mark) for mark in marks - {"0", "1"})


def _cells(item: str) -> list[str]:
    return [unquoted(cell) for cell in _CELL.findall(item[1:-1])]


def _row(number: int, item: str) -> str:
    if item[0] in "'\"":
        return item[1:-1]
    marks = [as_mark(cell) for cell in _cells(item)]
    if "..." in marks and "'" not in item and '"' not in item:
        raise ValueError(f"line {number}: {_LEFT_OUT}")
    if not marks or any(len(mark) != 1 for mark in marks):
        raise ValueError(
            f"line {number}: each row of a matrix must be a list of 0 and 1, or of single marks, "
            f"and {brief(item)} is not"
        )
    return "".join(marks) if " " in marks else ",".join(marks)
