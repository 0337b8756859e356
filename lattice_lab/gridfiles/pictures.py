"""Read a picture, in which one character, a mark, stands for each point. A blank is a space."""

import re
import unicodedata
from itertools import pairwise

from ..limits import MAX_HOLES, MAX_TEXT_BYTES, check_limit
from ..limits.arguments import Pair
from .lines import PADDING, Line, Reading, filled, marks_on, numbers_on, refuse

FREE, HOLES, STARTS, GOALS = ".0", "#*Xx1$", "Ss$", "Gg"  # $ is a start that is also a hole
_DOUBT = r"[xsg]|true|false|nan|free|open|ones?|zeros?|(path|road|floor|are) (1|one)"
_TURNED = r"bottom|flipped|upside|lower.left|(lower|upper|top).right"  # may move the start
_TITLE = re.compile(  # it has a word, which a row such as SooG has not, and it is made of:
    r"sep=|(#+ |#(?=.[a-z]))?(?i:(?=.*([^\W\d_sgx])(?!\2)[^\W\d_sgx][^\W\d_])(?>("
    r"s = start|g = goal|[1#*x] (=|is a|marks a) (hole|wall|obstacle)|[0.] (=|is) (free|open)"
    r"|[2-9]\d? ?x ?\d+|((?<=[a-z]{3}) #?(?!0\b)\d\d?[a-f]?\b|[01]*[2-9])[\d:/.-]*"  # 3x4, Class 1B
    rf"|(?<=[a-z]{{3}}) one$|(?<=row) 0$|(?!(?<!\w['’])\b({_DOUBT}|{_TURNED})\b)[^\W\d]"  # words
    r"|[ '’:()!&–—-]|, (?=\S)|(?<=\w\w)\.(?!\.))+))"  # punctuation that is no mark or separator
)
_COMMENT = re.compile(rf"# (?<![^ ]# )(?<![,;] # )(?=[^#]*+$)(?:{_TITLE.pattern})$")  # # and title


def find_rows(lines: list[Line], free: str, has_size: bool, ends: str = "") -> list[Line]:
    """The rows below a picture's title and its size. `ends` are the marks of a maze's ends."""
    if " " in free and not lines[0][1]:  # a text in triple quotes may be indented
        margin = min(len(text) - len(text.lstrip(" ")) for _, text in filled(lines))
        lines = [(number, text[margin:]) for number, text in lines]
    body = filled(lines)
    while len(body) > 1 and _TITLE.fullmatch(title := body[0][1].strip(PADDING)):
        if free and (len(title) == len(row := body[1][1].strip()) or len({*title} - {*row}) < 3):
            break  # with other marks, a word that is like the row below it may be a row
        lines = lines[lines.index(body.pop(0)) + 1 :]
    if len(body) == 1 or not _is_size(body[0][1], body[1][1], len(body) - 1, ends):
        return _rows_of(lines, free, has_size, ends)
    rows = _rows_of(lines[lines.index(body[0]) + 1 :], free, True, ends)
    if [int(numbers_on(body[0][1])[end]) for end in (0, -1)] != [len(rows), len(rows[0][1])]:
        refuse(body[0], f"is not the picture's size, {len(rows)} rows of {len(rows[0][1])}")
    return rows


def _is_size(text: str, row: str, rows: int, ends: str) -> bool:
    """Is the text one or two whole numbers, and unlike the row below it?"""
    if re.fullmatch("[01]+", " ".join(numbers := numbers_on(text))) and marks_on(row):
        return numbers == [str(rows)] and len(marks_on(row)) == rows and marks_on(row) not in "01"
    could_be_marks = len(numbers) == 1 or set(numbers) <= set("01" + ends)
    is_a_row = "[" in text or could_be_marks and len(marks_on(text)) == len(marks_on(row))
    return len(numbers) < 3 and "".join(numbers).isdigit() and not is_a_row


def _rows_of(lines: list[Line], free: str, has_size: bool, ends: str) -> list[Line]:
    """Each line's marks, in rows of equal length. With `has_size`, no edge is in doubt."""
    texts = {t: t if " " in free else _COMMENT.sub("", t) for t in {text for _, text in lines}}
    is_sheet = bool(re.search("[,;\t]", whole := "".join(texts.values())))
    is_bare = not (free or is_sheet or re.search(r"(?i)[.0]|true|false", whole))
    has_spaces = is_bare or " " in free and not is_sheet  # as points, not as gaps between marks
    marks = {text: bare if has_spaces else marks_on(bare) for text, bare in texts.items()}
    used = set("".join(marks.values()))
    has_blanks = " " in free or " " in used and not (free or is_bare or used & set(FREE))
    odd = {t for t in texts if not marks[t] or has_blanks and is_sheet and not set(t) & set(",;\t")}
    hint = f'. If blanks are free, give free="{free or FREE} "' * (" " in used and not has_blanks)
    for line in filled([(number, texts[t]) for number, t in lines if t in odd] if odd else []):
        refuse(line, f"is no row of marks. Write one row per line, with no remark, | or tab{hint}")
    if not "".join(used).strip():
        refuse(filled(lines)[0], "has no marks, so there is no grid to read")
    has_ends = not ends and bool(used & set(STARTS) and used & set(GOALS))
    lines, marks = _cropped(lines, marks) if has_ends or not has_blanks else (lines, marks)
    marks = {text: row if has_blanks else row.rstrip() for text, row in marks.items()}
    rows = [(number, row) for number, text in lines if (row := marks[text])]
    if not has_size and rows[-1][0] - rows[0][0] >= len(rows):
        gaps = {below[0] - above[0]: below for above, below in pairwise(rows)}
        if has_blanks or len(gaps) > 1:
            refuse(gaps[max(gaps)], "is below a gap or a comment. Remove that line, or fill it in")
    bad = {r for r in marks.values() if len(r) != len(rows[0][1]) or " " in r and not has_blanks}
    for line in [row for row in rows if row[1] in bad] if any(bad) else []:
        refuse(line, f"has a blank, or is unlike line {rows[0][0]}. Mend it or remove labels{hint}")
    corners = rows[0][1][0] + rows[0][1][-1] + rows[-1][1][0] + rows[-1][1][-1]
    if is_sheet and " " in corners and not (has_ends or has_size or used & set(FREE)):
        refuse(rows[0], "begins a sheet that may have lost blank edges. Put . in each free cell")
    return rows


def _cropped(lines: list[Line], marks: dict[str, str]) -> tuple[list[Line], dict[str, str]]:
    """The smallest rectangle that holds every mark. Rows that stop short are filled out."""
    kinds = {text: row for text, row in marks.items() if row.strip()}
    top, end = (next(i for i, (_, t) in enumerate(lines[::way]) if t in kinds) for way in (1, -1))
    left = min(len(row) - len(row.lstrip()) for row in kinds.values())
    right, lines = max(len(row.rstrip()) for row in kinds.values()), lines[top : len(lines) - end]
    check_limit("the picture's points", (right - left) * len(lines), MAX_TEXT_BYTES, "Draw fewer.")
    return lines, {text: row and row[left:right].ljust(right - left) for text, row in marks.items()}


def as_grid(rows: list[Line], free: str) -> Reading:
    """Measure x and y from the corner that holds the start."""
    width, height = len(rows[0][1]) - 1, len(rows) - 1
    holes, starts = _hole_marks(rows, free, STARTS + GOALS), _find(rows, STARTS, free=free)
    column, row = starts[-1] if starts else (0, 0)
    if len(starts) > 1 or column not in (0, width) or row not in (0, height):
        refuse(rows[row], "has an S, but a grid has one, in a corner. For a maze, use read_maze")
    for goal in set(_find(rows, GOALS, free=free)) - {(width - column, height - row)}:
        refuse(rows[goal[1]], "has a G that is not opposite the start. For a maze, use read_maze")
    first, last = rows[row][1][column], rows[height - row][1][width - column]
    if first == last == "1" and not free and _find(rows, "0"):
        refuse(rows[0], 'begins a picture with 1 on both ends. Give free="1" or free="0"')
    for end in {first, last} & set(holes) - set(HOLES):
        if end.isalpha() and len(_find(rows, end)) == 1:
            refuse(rows[0], f"begins a picture with {end!r} on an end. Write S, G or # for it")
    corner = f"{'bottom' if row else 'top'} {'right' if column else 'left'}"
    description = f"a picture with the start at the {corner} and {holes or '#'!r} for a hole"
    return Reading(width, height, _find(rows, holes, (column, row)), description)


def as_maze(rows: list[Line], free: str, start: str, goal: str) -> tuple[Reading, Pair, Pair]:
    """Measure x and y from the bottom left. The ends are S and G, or else A and B, unless named."""
    s, g, a, b = ("".join(set(each) - {start, goal}) for each in (STARTS, GOALS, "Aa", "Bb"))
    s, g = (s, g) if _find(rows, g if start else s, free=free) else (a, b)
    origin, ends = (0, len(rows) - 1), []
    for role, marks in ("start", start or s), ("goal", goal or g):
        if len(found := _find(rows, marks, origin, free)) != 1:
            refuse(rows[0], f"begins a maze with {len(found)} {role}s. Mark one, or give {role}=")
        ends += found
    holes = _find(rows, _hole_marks(rows, free, (start or s) + (goal or g)), origin)
    return Reading(len(rows[0][1]) - 1, len(rows) - 1, holes, "a maze"), ends[0], ends[1]


def _hole_marks(rows: list[Line], free: str, ends: str) -> str:
    """The marks that stand for holes. Beside other holes, a rare mark or a . may not be one."""
    text = "".join([row for _, row in rows])
    holes = set(text) - set(ends.replace("$", "")) - set(free or (" ." if "." in text else " 0"))
    for mark in sorted(holes - set(HOLES + "+-|_")) if free else sorted(holes - set(HOLES)):
        name = unicodedata.category(mark) + unicodedata.name(mark, "")
        is_part = re.match("M|Cf|..EMOJI MODIFIER|..REGIONAL", name)  # of a longer symbol
        is_odd = len(holes) > 1 and "BOX" not in name and (text.count(mark) < 3 or mark in ". ")
        if not free or is_part or is_odd or mark.swapcase() in free + "\"'":  # or a ditto mark
            advice = "Remove it, write # for it, or name all the free marks in free="
            refuse(next(row for row in rows if mark in row[1]), f"has the mark {mark!a}. {advice}")
    return "".join(sorted(holes))


def _find(rows: list[Line], marks: str, origin: Pair = (0, 0), free: str = "") -> list[Pair]:
    """Where the marks are, measured from the origin. One in `free` counts only if it is alone."""
    text, length = "".join([row for _, row in rows]), len(rows[0][1])
    marks = "".join(mark for mark in marks if mark not in free or text.count(mark) == 1)
    check_limit("the number of holes", sum(map(text.count, marks)), MAX_HOLES, "Draw fewer.")
    places = (found.start() for mark in marks for found in re.finditer(re.escape(mark), text))
    return [(abs(at % length - origin[0]), abs(at // length - origin[1])) for at in places]
