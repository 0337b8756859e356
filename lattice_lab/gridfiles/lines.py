"""Cut a text into numbered lines, and find the numbers or the marks on a line."""

import re
from functools import lru_cache
from typing import NamedTuple, NoReturn

from ..limits import MAX_TEXT_BYTES, check_limit
from ..limits.arguments import Pair, brief

Line = tuple[int, str]  # its number, as an editor counts, and its text

PADDING = " \t,;\"'"  # what indentation, empty cells and quotes leave at a line's ends
NUMBER = r"[-+]?(?:[0-9]{1,30}+(?:\.[0-9]{0,30}+)?|\.[0-9]{1,30}+)(?:[eE][-+]?[0-9]{1,2})?"  # 3.0e0
GAP = r"""["']?(?:\s*+[,;]|\s)[\s"']*+"""  # one separator, with any spaces and quotes round it
_NAME = r"(?m)^[ \t]*+(?:Input: *)?([\w\[\] ]+=\s*)?"  # grid =
_CALL = r"(?:(?:\w+\.)?(?:array|asarray|matrix|tensor|list|tuple|set|frozenset)\(\s*)?"  # np.array(
_OPENING = re.compile(_NAME + _CALL + r"[\[({](?=(?:\s|#.*)*+[]\[({\"'])")  # the first [ of [[
# An item is a row in brackets, a comment or a string. After the last may come ], dtype=int);
_ITEM = re.compile(r"""[\s,]*+(?:([\[({][^][(){}]*+[])}]|#.*)|"([^"\n]*)"|'([^'\n]*)')""")
_CLOSING = re.compile(r"[\s,]*[])}](?:(?:,\s*(?:dtype=)?[\w.'<]+)?\s*\))?;?\s*(#.*)?\s*")


class Reading(NamedTuple):
    """A grid's parts, and how its text was understood."""

    width: int
    height: int
    holes: list[Pair]
    description: str


def refuse(line: Line, cause: str) -> NoReturn:
    """Raise an error that names a line and quotes it. The cause goes on from there."""
    raise ValueError(f"line {line[0]}: {brief(line[1].strip())} {cause}") from None


def split_lines(text: str) -> tuple[list[Line], bool]:
    """The lines, and whether they are the items of a Python or JSON list, taken out of it."""
    check_limit("the length of the text", len(text), MAX_TEXT_BYTES, "List the holes instead.")
    text = re.sub("[\ufeff\ufe0e\ufe0f]", "", re.sub("\r+\n|\r", "\n", text)).replace("\xa0", " ")
    text = re.sub(r"(?s)\A(\s*+)```\w*(\n.*)```\s*\Z", r"\1\2", text)  # a Markdown fence
    if not text.strip(PADDING + "\n"):
        raise ValueError("line 1: the text is empty, so there is no grid to read")
    if not (opening := _OPENING.search(text, 0, 10_000)):
        return list(enumerate(text.split("\n"), start=1)), False
    lines = list(enumerate(text[: opening.start()].split("\n"), start=1))[:-1]
    if re.search("(?i)y_?x|col", opening[1] or ""):  # the list's name may tell of its order
        lines.append((len(lines) + 1, f"# {opening[1]}"))
    text = re.sub(r"np\.(?:u?int|float)\d+\(([-+.\w]+)\)", r"\1", text)  # np.int64(3) is 3
    place, number = opening.end(), 1 + text.count("\n", 0, opening.end())
    while item := _ITEM.match(text, place):
        place, number = item.end(), number + item[0].count("\n")
        lines.append((number, "".join(item.groups(""))))
    if not (closing := _CLOSING.fullmatch(text, place)):
        refuse((number, text[place:]), "is not a row, or the closing bracket with nothing after it")
    lines += [(number, closing[1])] if closing[1] else []
    return lines if filled(lines) else [(1, "x,y")], True  # an empty list has no holes


def filled(lines: list[Line]) -> list[Line]:
    """The lines that are not blank, and are not a spreadsheet's empty rows."""
    return [line for line in lines if line[1].strip(PADDING)]


def numbers_on(text: str) -> list[str]:
    """A line's numbers, if it holds nothing else but separators, brackets and a comment."""
    bare = text.partition("#")[0].strip(PADDING + "()[]{}\n")
    return re.findall(NUMBER, bare) if re.fullmatch(f"{NUMBER}(?:{GAP}{NUMBER})*+", bare) else []


def marks_on(text: str) -> str:
    """A line's marks, or nothing if it has a cell or a word that is not one mark.

    >>> marks_on("X,,G"), marks_on("[0. 1. 0.]"), marks_on("about 0,0")
    ('X G', '010', '')
    """
    inside = re.sub(r"(?s)^\s*[\[({](.*)[])}],?\s*$", r"\1", text)
    separator = next((each for each in ",;\t" if each in inside), None)
    marks = "".join(map(_mark, cells := inside.split(separator)))
    is_one_word = re.fullmatch(r"(?i)(?!true$|false$|.*0e\+)[^\s,;]{2,}", text.strip(PADDING))
    is_row = len(marks) == len(cells) and " | " not in text  # a table's rule is no hole
    return is_one_word[0] if is_one_word and inside == text else marks if is_row else ""


@lru_cache(maxsize=1000)
def _mark(cell: str) -> str:
    cell = cell.strip().strip("\"'") or re.sub(r"^(.)\1$", "", cell.strip())[:1]  # " is not blank
    if re.fullmatch(NUMBER, cell) and not cell.isdigit() and float(cell) in (0, 1):
        return str(int(float(cell)))
    return {"false": "0", "true": "1", "": " "}.get(cell.lower(), cell)
