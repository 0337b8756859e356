"""Split a text into lines, and say what each could be. Nothing is left out or decided here."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from ..limits import MAX_SIDE
from ..limits.arguments import brief
from ..limits.progress import progress

FREE = ".0"
HOLES = "#*Xx1$"
STARTS = "Ss$"  # $ is a start that is also a hole
GOALS = "Gg"
MARKS = frozenset(FREE + HOLES + STARTS + GOALS)
PADDING = " \t,;\xa0"

_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_BEFORE_A_COMMENT = re.compile(r"([^#]*[0-9)\]])[\s,;]+#(?![\s,;.01#*X]*[.01*X][\s,;#]*$)")


@dataclass(slots=True)
class Line:
    """One line, seen both as numbers and as a row of a picture."""

    number: int  # as an editor counts
    raw: str
    text: str  # without quotes, indentation or empty cells at its ends; "" for a blank line
    cells: tuple[str, ...]
    marks: str  # one character for each point, if this is a row of a picture
    is_numbers: bool
    is_row: bool  # it has only the usual marks. Two digits apart are a pair, not a row.

    @property
    def is_pair(self) -> bool:
        """Is it two numbers?"""
        return self.is_numbers and len(self.cells) == 2

    @property
    def is_comment(self) -> bool:
        """Would it be a comment in a list?"""
        return self.text.startswith("#")

    def error(self, cause: str) -> ValueError:
        """An error that names this line."""
        return ValueError(f"line {self.number}: {cause}")


def split_lines(text: str) -> list[Line]:
    """Return every line, blank or not."""
    look = lru_cache(maxsize=2**16)(_look)  # a tall picture repeats its rows
    raws = progress(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), "reading")
    return [Line(number, *look(raw)) for number, raw in enumerate(raws, start=1)]


def make_line(number: int, raw: str) -> Line:
    """Return a single line."""
    return Line(number, *_look(raw))


def distinct(lines: list[Line]) -> list[Line]:
    """The first of each set of identical lines, which is enough to check."""
    first = {line.raw: line for line in reversed(lines)}
    return sorted(first.values(), key=lambda line: line.number)


def unquoted(text: str) -> str:
    """The text without the quotes that a spreadsheet or Python puts round a cell."""
    return text.replace('"', "").replace("'", "")


def without_selectors(text: str) -> str:
    """The text without the unseen characters that choose a symbol's look, as in an emoji."""
    return text.replace("\ufe0e", "").replace("\ufe0f", "")


def is_number(cell: str) -> bool:
    """Is the cell written as a number, whole or not?"""
    return len(cell) <= 100 and _NUMBER.fullmatch(cell) is not None


def as_mark(cell: str) -> str:
    """Shorten the ways in which programs write 0 and 1, and leave any other cell alone.

    >>> [as_mark(cell) for cell in ("1.000e+00", "0.", "TRUE", "#", "01")]
    ['1', '0', '1', '#', '01']
    """
    if len(cell) == 1 or cell.isdigit():
        return cell
    if is_number(cell) and Decimal(cell) in (0, 1):
        return str(int(Decimal(cell)))
    return {"false": "0", "true": "1"}.get(cell.lower(), cell)


def whole_numbers(line: Line) -> list[int]:
    """Return the line's cells as whole numbers from 0 up, or raise an error that says why not."""
    return [_whole_number(line, cell) for cell in line.cells]


def _look(raw: str) -> tuple[str, str, tuple[str, ...], str, bool, bool]:
    text = unquoted(raw).strip().strip(PADDING)
    if not text:
        return raw, "", (), "", False, False
    commented = _BEFORE_A_COMMENT.match(text)
    cells = _split_cells(commented[1] if commented else text)
    marks = _join_marks(text, _split_cells(text) if commented else cells)
    is_numbers = all(map(is_number, cells))
    is_row = MARKS.issuperset(marks) and not (is_numbers and len(cells) == 2)
    return raw, text, cells, marks, is_numbers, is_row


def _split_cells(text: str) -> tuple[str, ...]:
    """Split a line at commas, semicolons, tabs or spaces, leaving out brackets round it.

    >>> _split_cells("(3, 4)"), _split_cells("3,0;4,0")
    (('3', '4'), ('3.0', '4.0'))
    """
    if text[0] + text[-1] in ("()", "[]"):
        text = text[1:-1].strip()
    if ";" in text or "\t" in text:  # with these separators, a comma is a decimal point
        text = re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text)
    return tuple(re.split(r" ?[,;] ?| ", " ".join(text.replace("−", "-").split())))


def _join_marks(text: str, cells: tuple[str, ...]) -> str:
    if MARKS.issuperset(text):  # so "1." is two points
        return text
    marks = "".join(map(as_mark, cells))
    return marks if len(marks) == len(cells) and all(cells) else text


def _whole_number(line: Line, cell: str) -> int:
    if cell.isascii() and cell.isdigit() and len(cell) < 19:
        return int(cell)
    if not cell:
        raise line.error(f"{brief(line.text)} has an empty cell")
    if not is_number(cell):
        raise line.error(
            f"{brief(cell)} is not a number. A list has a pair on each line, and notes after a #"
        )
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", cell):
        raise line.error(f"{cell} could be a decimal or have a thousands mark. Use digits alone")
    value = Decimal(cell)
    if value < 0:
        raise line.error(f"{cell} is negative")
    if value > MAX_SIDE:
        raise line.error(f"{brief(cell)} is too big; the limit is {MAX_SIDE:,}")
    if value != int(value):
        raise line.error(f"{cell} is not a whole number")
    if int(value.as_tuple().exponent) > 0:
        raise line.error(f"{cell} may have been rounded. Write out all of its digits")
    return int(value)
