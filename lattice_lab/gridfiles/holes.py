"""Read holes listed one to a line, perhaps below a title, a header or the grid's sizes."""

import csv
import re
from decimal import Decimal

from ..limits.arguments import Pair
from .lines import GAP, NUMBER, PADDING, Line, Reading, filled, numbers_on, refuse

POINTS_COMMENT = "# convention: points"

_PAIR = re.compile(rf"""[\s,;"'(\[{{]*+({NUMBER}){GAP}({NUMBER})[]\s,;"')}}]*+""")  # (3, 4) or 3;4
_HAS_PAIR = re.compile(rf"""(?!#)(.*[,;\t(\[])? *+"?{NUMBER}{GAP}{NUMBER}(?![\w/-])""")  # pond,3,4
# No comments, though they open with a #: a sheet's #N/A, #REF! or ###, and a row such as #..#
_NOT_A_NOTE = re.compile(r"#(N/?[ABDV]|¡?[A-Z/0]+[!?])([,;\t]|$| \d)|##+[,;\t][\d#]|[#.]*\.[#.]*$")
_TWO_NAMES = r"#[ (\[]*[^\W\d]+ *[,;\t] *[^\W\d]+[])]?$|(?!#)\S+ \S+$"  # a header? # (up, across)
_SIZE = r"(\W*(grid|board|and|sizes?|dimensions|width|height|w|h|goal)\b)+\W*$"  # grid size
_NOT_A_TITLE = re.compile(rf"(?i){_TWO_NAMES}|{_SIZE}|(?!#).*[\d,;\t]|nan$")  # or numbers, or cells
_FREE_POINTS = r"(start|goal|end|finish|free|open)( (point|cell|square)s?)?"
_NO_HOLE = re.compile(rf"(?i)\W*({_FREE_POINTS}|removed|deleted)\W*$|.*not a hole")

# These look at a line's _words. A column is an axis, as hole x and xpos are, or holds ids or notes.
_AXIS = re.compile(r"(?:\w+ )?([xy])(s|(pos|coord|val|i)\w*| (?!second)[a-z]+)?( (of|in) .+)?")
_HARMLESS = r"(\w+ (s )?)?(0|n[or]|number|id|index|row|name|label|(remark|note|comm|desc|reason).*)"
_OTHER_ORDER = re.compile(
    r"^((?!\bx\b).)*\b(y|then)\b|\by first|\bx second|\bsecond\b.*\bx\b(?! \d)"  # x is not first
    r"|\b(yx|r ?c|c r|i ?j|argwhere|swapped|reversed|transposed|^north east|lat\w* lon\w*)\b"
    r"|\brows?\b.*\bcol|\bcol(umn)?s?\b.*\brow|\bheight.*\bwidth|\b(vertical|down).*\b(horiz|across)"
)
# Another numbering, with 0 or 1 put in for {0}: "1 based", "from 1", or "the corner is 1 1".
_BASE = r"\b{0} ?(base|index|origin)|\b(from|base|subtract|(start|begin)\w* (at|with)|[xy]) {0}\b"
_FIRST_POINT = r"^(?=.*\b(start|first|origin|corner|left)).*\b{0} {0}\b|\bmatlab ind|\bnot \w+ base"


def read_holes(lines: list[Line], size: Pair | None, convention: str | None) -> Reading:
    """Read bare pairs, or pairs below the sizes that a programming contest gives."""
    ours = lines[0][1].strip() == POINTS_COMMENT  # a saved grid names its own convention
    header, top = find_header(lines)
    order = _order(header[1]) if header else ""
    below = _numbers_only(lines[:top], lines[top:], order, convention == "cells")
    sizes, pairs = (None, below) if header and "#" not in header[1] else _sizes(below, convention)
    if convention == "cells" and (ours or not sizes or 0 in sizes or order == "yx"):
        refuse(lines[0], 'does not give the rows and columns that convention="cells" needs')
    holes = [_pair(line) for line in pairs]
    if not (size := sizes or size):
        advice = 'For "n count" give convention="cells", and for a picture free="0"'
        refuse((pairs or lines)[0], f"does not give the size, so give width and height. {advice}")
    if not (sizes or header) and holes[:1] == [size]:
        refuse(pairs[0], "may be the size. Remove it, or if it is a hole, put # x,y above it")
    if sizes and not (convention or ours) and all(map(all, holes)) and (all(size) or max(size) < 2):
        points = f'convention="points" if the goal is {size} and the holes are "x y" from 0'
        refuse(below[0], f'needs {points}, or convention="cells" if they are "row column" from 1')
    (width, height), each = size, '"y x" from 0' if order == "yx" else '"x y" from 0'
    if convention == "cells":
        width, height, each = height - 1, width - 1, '"row column" from 1'
        holes = [(column - 1, row - 1) for row, column in holes]
    holes = [(x, y) for y, x in holes] if order == "yx" else holes
    for line, (x, y) in zip(pairs, holes):
        if not (0 <= x <= width and 0 <= y <= height):
            refuse(line, f"is off the grid, whose goal is {width, height}. Write it as {each}")
    return Reading(width, height, holes, f"a list of holes, each {each}")


def find_header(lines: list[Line]) -> tuple[Line | None, int]:
    """The last line above the numbers that names an x and a y column, and where the data begin."""
    top = next((at for at, line in enumerate(lines) if numbers_on(line[1])), len(lines))
    headers = [at for at in range(min(top, 999)) if _order(lines[at][1]) in ("xy", "yx")]
    return (lines[headers[-1]], headers[-1] + 1) if headers else (None, top)


def _order(text: str) -> str:
    """The axes that a line names, if it is a header. Only a sheet's header has other columns."""
    is_header = len(_names(text)) == 2 or re.match(r"\s*(#[,;\t]|[^#\s].*[,;\t])", text)
    return "".join(map(_axis, _names(text))) if is_header else ""


def _names(text: str) -> list[str]:
    separator = max(",;\t", key=text.strip().count)
    return text.split(separator) if separator in text.strip() else text.strip("# \t").split()


def _words(text: str) -> str:
    """The text in lower case, with a space between words, even those of yPos or row_index."""
    return " ".join(re.findall(r"(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z]))|\b\d+", text[:999])).lower()


def _axis(name: str) -> str:
    found = _AXIS.fullmatch(_words(re.sub(r"(?<=\w) *[(\[][^xyXY]*[])]", "", name)))  # no units
    return found[1] if found else ""


def _numbers_only(above: list[Line], below: list[Line], order: str, cells: bool) -> list[Line]:
    """Leave out the header, titles and comments. Refuse any that may be data, or may change it."""
    comments = [(n, t[t.index(c) :]) for c in ("#", "counted from") for n, t in below if c in t]
    numbering = f"{_BASE}|{_FIRST_POINT}".format("(0|zero)" if cells else "(1|one)")
    for line in above + comments:
        text, words = line[1].strip(PADDING), _words(line[1])
        is_reversed = _order(text) == order[::-1] if order else _OTHER_ORDER.search(words)
        if _NOT_A_NOTE.match(text) or _NO_HOLE.match(text) and [line] != below[-1:]:
            refuse(line, "looks like a sheet's error, a picture or free points. List only holes")
        if re.search(numbering, words) and not re.search("[xy] ?=", text):
            refuse(line, "may give another numbering. If so, renumber the holes. Remove the words")
        if is_reversed and not cells:
            refuse(line, "may give another order. Remove it, and put # x,y or # y,x on top")
        if (_HAS_PAIR if order else _NOT_A_TITLE).match(text[:999]) and line in above:
            refuse(line, "is no pair or plain title. Remove it, or write it as x,y or as a pair")
    if not (order or below):
        refuse(above[0], "has no grid below it. For a list with no holes, write x,y alone")
    if order and len(_names(above[-1][1])) > 2:
        return _x_and_y_columns((above[-1][0], above[-1][1].replace(" #", " no")), below)
    return filled([(n, text.partition("#")[0]) for n, text in below]) if comments else below


def _x_and_y_columns(header: Line, lines: list[Line]) -> list[Line]:
    """A sheet's rows without the other columns, which may hold only remarks or row numbers."""
    separator, pairs = max(",;\t", key=header[1].strip().count), []
    others = {at: name for at, name in enumerate(_cells(header, separator)) if not _axis(name)}
    unknown = [at for at in others if not re.fullmatch(_HARMLESS, _words(others[at]) or str(at))]
    for line in lines:
        cells = dict(enumerate(_cells(line, separator)))
        is_comment = line[1].lstrip().startswith("#")
        pair = ";".join(cell for at, cell in cells.items() if at not in others).partition("#")[0]
        if is_comment and not numbers_on(pair):
            continue
        is_free = any(_NO_HOLE.match(c) or c == "S" and pair == "0;0" for c in cells.values())
        if is_comment or is_free or any(map(cells.get, unknown)):
            refuse(line, "may be no hole. List only holes, and call any other column Remarks")
        pairs.append((line[0], pair))
    return pairs


def _cells(line: Line, separator: str) -> list[str]:
    try:
        return next(csv.reader([line[1]], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        refuse(line, 'has a " that is not closed on its line. Remove it, or join the lines')


def _sizes(lines: list[Line], convention: str | None) -> tuple[Pair | None, list[Line]]:
    """The two sizes on top of a list, if it has them, and the lines below."""
    counts = [len(numbers_on(text)) for _, text in lines[:3]]
    if counts != [1, 1, 1] and counts[:1] not in ([3], [2 if convention == "cells" else 3]):
        return None, lines
    top = 3 if counts[0] == 1 else 1
    *sizes, count = [_whole(line, each) for line in lines[:top] for each in numbers_on(line[1])]
    if count != len(lines) - top:
        refuse(lines[top - 1], f"counts {count} holes, but {len(lines) - top} lines follow it")
    return (sizes[0], sizes[-1]), lines[top:]


def _pair(line: Line) -> Pair:
    found = _PAIR.fullmatch(line[1]) or _PAIR.fullmatch(re.sub(r"(?<=\d),0\b", ".0", line[1]))
    if not found:
        refuse(line, "is not a pair of numbers. Give each hole a line, and notes after a #")
    x, y = [int(each) if each.isdigit() else _whole(line, each) for each in found.groups()]
    return x, y


def _whole(line: Line, written: str) -> int:
    """A number's value. 1.000 could be a thousand, and 1E+06 may have been rounded."""
    value = Decimal(written)
    is_doubtful = re.fullmatch(r"[1-9]\d{0,2}\.000", written) or int(value.as_tuple().exponent) > 0
    if is_doubtful or value < 0 or value != int(value):
        refuse(line, f"has {written}. Write a whole number from 0 up, with digits alone")
    return int(value)
