"""Account for the lines of a list that are not numbers: its header, titles and comments."""

import re
from dataclasses import replace

from ..limits.arguments import brief
from .lines import Line, is_number, make_line, whole_numbers
from .request import Request

_ROW_OR_COLUMN = re.compile(r"\b(rows?|cols?|columns?)\b|^[rc]$|^(row|col)(idx|index|num|no|id)$")
_ROW_AND_COLUMN = re.compile(
    r"^(?=.*\brows?\b).*\bcol(umn)?s?\b|\b(r ?c|c r|i ?j|yx|line col(umn)?)\b"
)
_SIZE_WORDS = {"width", "height", "w", "h", "size", "sizes", "dimensions", "goal"}
_FILLER = {"a", "as", "coordinate", "each", "hole", "holes", "in", "of", "position", "the"}
_AXIS = re.compile(r"\b([xy])(?:s|pos|position|coord|coords|coordinate|val|value|idx|index)?\b")
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[XY])(?=[A-Z][a-z])")  # inside yPos or YPos
_UNIT = re.compile(r"[(\[][^][(),;\t]*+(?:[])]|$)")  # such as (metres)
_MISSING = re.compile(r"(?i:nan|n/?a|<na>|null|none|inf|true|false|err:\d+)")
_SHEET_ERROR = re.compile(  # the usual errors, in English and then in some other languages
    r"#[¡¿]?(?:N/[ABD]|NV|(?:DIV/0|NAME|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR"
    r"|WERT|BEZUG|ZAHL|VALEUR|NOM|NOMBRE|VALOR|VALORE|RIF|WAARDE)[!?])(?=$|[,;\t]| +[-\d#])"
    r"|##+(?=[,;\t]-?\d+$)"  # a number in a column that is too narrow for it
)
_LIKE_AN_ERROR = re.compile(r"#[^\s,;]*[!?#][,;\t](?:-?\d|#)")
_FROM_ONE = re.compile(
    r"(?i)(?<![\d.])(1|one)[-_ ]?(base|index|origin)|\b(from|at|base) (1|one)\b|[(\[]1\b"
)
_ORDER_WORD = re.compile(r"\b(x|y|first|second|row|col)(?:umn)?s?\b")
_NOT_X_THEN_Y = {"y x", "y first", "first y", "x second", "second x", "row col", "col row"}
_FROM_ZERO = re.compile(r"(?i)(?<![\d.])(0|zero)[-_ ]?(base|index|origin)|\b(from|at) (0|zero)\b")


def names_axes(line: Line) -> bool:
    """Is the line a header with an x column and a y column, and perhaps others?"""
    axes = [_axis(name) for name in _names(line)]
    has_room = len(axes) == 2 or (not line.is_comment and re.search("[,;\t]", line.text))
    return bool(has_room) and {"x", "y"} <= set(axes)


def axis_of(cell: str) -> str:
    """The axis that one cell of a header names: "x", "y" or ""."""
    return _axis(" ".join(_names(make_line(0, cell))))


def check_not_data(line: Line, request: Request) -> None:
    """Refuse a spreadsheet's error, which would pass for a comment and lose a hole."""
    if any(map(_SHEET_ERROR.match, [line.text, *re.split(r"[,;\t]", line.text)[:2]])):
        raise line.error(f"{brief(line.text)} has a spreadsheet's error in place of a number")
    if _LIKE_AN_ERROR.match(line.text):
        request.warn(line, f"{brief(line.text)} was skipped as a comment")


def read_preamble(above: list[Line], among: list[Line], request: Request, form: str) -> str:
    """Return "xy" or "yx" if the text says which column is which, and otherwise "".

    `above` is every line above the numbers, and `among` the comments among them. `form` says how
    the numbers will be read: "pairs", or the meanings of the sizes on their first line.
    """
    top = max((line.number for line in above if names_axes(line)), default=0)
    named = sorted(filter(names_axes, above), key=lambda x: not x.is_comment)
    titles = [x for x in named[:-1] if not x.is_comment or _order(x) != _order(named[-1])]
    headers = [line for line in above + among if names_axes(line) and line not in titles]
    order = _agreed_order(headers)
    for line in above:
        if line.number > top and not line.is_comment:
            _check_title(line, request, form, is_below_header=bool(top))
        elif line in titles or (line.number < top and _has_two_numbers(line)):
            request.skip(line)
    _check_numbering(above + among, request)
    if headers or request.convention == "cells":
        return order
    if form == "pairs":
        order = _order_in_prose(above + among, request)
    if not order:
        _check_rows_and_columns(above + among, request, form)
    if above and not order and form == "pairs":
        _check_names(above[-1], request)
    return order


def check_notes(lines: list[Line], request: Request, order: str) -> None:
    """Warn of a title or a note, even beside a hole, that tells of another order or numbering."""
    for line in lines:
        start = line.text.find("#")
        if start < 0 and line.is_numbers:
            continue
        note = line.text[max(start, 0) :]
        is_other = " ".join(_ORDER_WORD.findall(note.lower())[:2]) in _NOT_X_THEN_Y
        if is_other and not order:
            request.warn(line, _read_as(replace(line, text=note), "xy"))
        if start > 0:
            _check_numbering([replace(line, text=note)], request)


def _has_two_numbers(line: Line) -> bool:
    return not line.is_comment and len(re.findall(r"\d+", line.text)) > 1


def _names(line: Line) -> list[str]:
    """The names of the columns, if the line is a header, in lower case and split into words."""
    text = _CAPITAL.sub("_", line.text.lstrip("#([ ").rstrip(")]"))
    text = _UNIT.sub(lambda unit: unit[0] if _AXIS.search(unit[0].lower()) else "", text)
    names = re.split("[,;\t]+", text) if _is_cut(text) else text.split()
    return [re.sub(r"(?<=[a-zA-Z])\d+\b|[\W_]+", " ", name).strip().lower() for name in names]


def _is_cut(text: str) -> bool:
    return re.search("[,;\t]", text) is not None


def _axis(name: str) -> str:
    """The axis that a name such as "y pos" stands for. "y goes up" and "y 3" stand for none."""
    axes = _AXIS.findall(name)
    is_name = (
        len(axes) == 1 and len(set(name.split()) - _FILLER) <= 2 and not re.search(r"\d", name)
    )
    return axes[0] if is_name else ""


def _order(header: Line) -> str:
    return "".join(map(_axis, _names(header)))


def _agreed_order(headers: list[Line]) -> str:
    orders = list(map(_order, headers))
    for line, order in zip(headers, orders):
        if len(_names(line)) > 2:
            raise line.error(f"{brief(line.text)} must name one x column and one y column")
        if order != orders[0]:
            raise line.error(
                f"{brief(line.text)} and line {headers[0].number} give the columns in "
                "opposite orders. Remove one of them"
            )
    return orders[0] if orders else ""


def _check_numbering(lines: list[Line], request: Request) -> None:
    """Warn if the text speaks of counting from the number that the reader does not."""
    first, other = (1, _FROM_ZERO) if request.convention == "cells" else (0, _FROM_ONE)
    for line in filter(lambda line: other.search(line.text), lines):
        request.warn(
            line, f"{brief(line.text)} was not acted on: the holes were counted from {first}"
        )


def _check_rows_and_columns(lines: list[Line], request: Request, form: str) -> None:
    """Rows and columns leave open which comes first, and where they are counted from."""
    for line in lines:
        names = _names(line)
        is_header = len(names) == 2 and all(map(_ROW_OR_COLUMN.search, names))
        if is_header and form == "pairs" and not line.is_comment:
            raise line.error(f"{brief(line.text)} could be read in several ways. Write x,y or y,x")
        if is_header or _ROW_AND_COLUMN.search(" ".join(names)):
            request.warn(line, _read_as(line, "xy"))


def _order_in_prose(lines: list[Line], request: Request) -> str:
    """With no header, a sentence that puts y before x may or may not give the columns' order."""
    for line in reversed(lines):
        words = " , ".join(_names(line)) if _is_cut(line.text) else " ".join(_names(line))
        if _AXIS.findall(words)[:2] == ["y", "x"]:
            is_a_list = re.search(r"\by\b[^,]*,[^,]*\bx\b|(?i:\by (then )?x\b)", words)
            is_other = re.search(r"(?i)\b(up|down|left|right)|[=<>]", line.text)
            order = "yx" if is_a_list and not is_other else "xy"
            request.warn(line, _read_as(line, order))
            return order
    return ""


def _read_as(line: Line, order: str) -> str:
    return (
        f"{brief(line.text)} is not a plain header, and each pair was read as "
        f"{order[0]}, then {order[1]}. To settle it, write x,y or y,x above the pairs"
    )


def _check_names(line: Line, request: Request) -> None:
    """Look at the line just above the pairs, which would be their header."""
    names = _names(line)
    words = set(" ".join(names).split())
    if words & _SIZE_WORDS and words <= _SIZE_WORDS | {"grid", "board", "and"}:
        request.warn(line, f"{brief(line.text)} was skipped, and the next pair read as a hole")
        return
    is_terse = _is_cut(line.text) and not any(" " in name for name in names)
    could_be_names = len(names) == 2 and (is_terse or not line.is_comment)
    if could_be_names and not re.search(r"\b\d", line.text):
        request.warn(line, _read_as(line, "xy"))


def _check_title(line: Line, request: Request, form: str, is_below_header: bool) -> None:
    """Refuse to skip what may be data, and say so when skipping anything like it."""
    if line.is_row and "." in line.text:
        raise line.error("this looks like a picture, but there is a list of numbers below it")
    cells = [cell.strip("()[]") for cell in line.cells]
    numbers = sum(bool(is_number(cell) or _MISSING.fullmatch(cell)) for cell in cells)
    numbered_name = re.fullmatch(r"[A-Z][A-Za-z]{2,}:? [0-9]+", line.text) and numbers == 1
    has_digit, has_word = re.search(r"\d", line.text), re.search(r"[^\W\d_]{2}", line.text)
    is_like_a_hole = 2 * numbers >= len(cells) and (len(cells) == 2 or is_number(cells[0]))
    if (is_like_a_hole and not numbered_name) or (has_digit and not has_word):
        whole_numbers(line)  # raises an error that names the cell
    if form != "pairs" and len(_names(line)) > 1 and _is_like_sizes(line):
        request.warn(line, f"{brief(line.text)} was skipped, and the next numbers read as {form}")
    elif has_digit or numbers or is_below_header or (line.is_row and line.marks.strip("*")):
        request.skip(line)


def _is_like_sizes(line: Line) -> bool:
    return _is_cut(line.text) or len(_names(line)) <= 3
