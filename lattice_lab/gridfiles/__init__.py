"""Text and files in, sizes and holes out.

A *mark* is the character that stands for one point of a picture. A *pair* is a hole's two numbers.
Every line ends up as data, as something that cannot be data, or in a warning or an error.

Read in this order: `lines` says what each line could be, and `forms` chooses the form of the whole
text. A picture then goes through `rows` (or `blanks`) to `pictures`, and a list through `columns`
and `headers` to `hole_lists`. `brackets` turns a Python or JSON value into lines for either.
"""

import re

from ..limits import MAX_TEXT_BYTES, check_limit
from ..limits.arguments import Pair
from .brackets import is_bracketed, unpack
from .columns import only_x_and_y
from .files import SMALLER_FILE, decode, read_text
from .forms import choose_reader
from .hole_lists import POINTS_MARK
from .lines import Line, split_lines, without_selectors
from .pictures import as_maze, write_picture
from .request import Reading, Request, counted
from .rows import find_rows, rows_of

__all__ = ["Reading", "decode", "parse_grid", "parse_maze", "read_text", "write_grid"]


def parse_grid(
    text: str,
    width: int | None = None,
    height: int | None = None,
    convention: str | None = None,
    free: str | None = None,
) -> Reading:
    r"""Return the grid that a text describes, and how the text was understood.

    >>> parse_grid("y,x\n1,2", width=3, height=3).description
    'a list of 1 hole, each "y x" from 0'
    """
    request, lines = Request(width, height, convention, free), _lines(text)
    if not is_bracketed(lines, request):
        lines = only_x_and_y(lines, request)
    reading = choose_reader(lines, request)(lines, request)
    for name, given, found in ("width", width, reading.width), ("height", height, reading.height):
        if given not in (None, found):
            raise next(line for line in lines if line.text).error(
                f"the text gives a {name} of {counted(found, 'step')}, but {name}={given}. "
                f"It was read as {reading.description}"
            )
    return reading._replace(warnings=request.warnings())


def parse_maze(
    text: str, free: str | None = None, start: str | None = None, goal: str | None = None
) -> tuple[Reading, Pair, Pair]:
    """Return a maze's grid, its start and its goal."""
    request, lines = Request(free=free, start=start, goal=goal), _lines(text)
    if is_bracketed(lines, request):
        picture = rows_of(unpack(lines, request).as_rows(request), request, is_maze=True)
    else:
        picture = find_rows(lines, request, is_maze=True)
    reading, first, last = as_maze(picture, request)
    return reading._replace(warnings=request.warnings()), first, last


def write_grid(width: int, height: int, holes: frozenset[Pair]) -> str:
    """Return a picture, or a list of holes if the picture would be too long to read back."""
    if (width + 3) * (height + 1) <= MAX_TEXT_BYTES:  # allow two bytes for each line ending
        return write_picture(width, height, holes)
    pairs = (f"{x} {y}" for x, y in sorted(holes))
    return "\n".join([POINTS_MARK, f"{width} {height} {len(holes)}", *pairs])


def _without_fence(text: str) -> str:
    """Blank out the ``` lines round a text that was copied from Markdown."""
    fenced = re.fullmatch(r"(\s*+)```\w*([\r\n].*)```", text.rstrip(), re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def _lines(text: str) -> list[Line]:
    check_limit("the length of the text", len(text), MAX_TEXT_BYTES, SMALLER_FILE)
    lines = split_lines(_without_fence(without_selectors(text.removeprefix("\ufeff"))))
    if not any(line.text for line in lines):
        raise ValueError("line 1: the text is empty, so there is no grid to read")
    return lines
