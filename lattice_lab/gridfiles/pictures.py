"""Give a picture's marks their meanings: free or a hole, the start and the goal."""

import re
from itertools import islice

from ..limits import MAX_HOLES, check_limit
from ..limits.arguments import Pair, brief
from .lines import FREE, GOALS, HOLES, MARKS, STARTS, Line
from .request import Reading, Request, counted
from .rows import TextPicture, find_rows

_WALL_PIECE = re.compile("[-+|_\u2500-\u259f]")


def read_picture(lines: list[Line], request: Request) -> Reading:
    """Read a text that draws a grid."""
    picture = find_rows(lines, request)
    top = picture.lines[0]
    if len(picture.rows) == 1 and top.is_numbers and top.cells[2:] == ("0",) and not request.free:
        request.warn(top, "this was read as a picture. If it is the sizes, give a convention")
    return as_grid(picture, request)


def as_grid(picture: TextPicture, request: Request) -> Reading:
    """Measure x and y from the corner that holds the start."""
    width, height = len(picture.rows[0]) - 1, len(picture.rows) - 1
    marks = _hole_marks(picture, request, STARTS + GOALS)
    starts = _find_end(picture, STARTS, request)
    column, row = starts[-1] if starts else (0, 0)
    goals = _find_end(picture, GOALS, request)
    maze = ". read_maze takes them anywhere" if len(starts) == len(goals) == 1 else ""
    if len(starts) > 1 or column not in (0, width) or row not in (0, height):
        cause = "there can be only one start S, and it must be in a corner"
        raise picture.lines[row].error(cause + maze)
    for goal in goals:
        if goal != (width - column, height - row):
            cause = "the goal G must be in the corner opposite the start"
            raise picture.lines[goal[1]].error(cause + maze)
    ends = picture.rows[row][column] + picture.rows[height - row][width - column]
    is_meant = any(mark in picture.marks for mark in request.free or "")
    if not starts and set(ends) <= set(marks) and not is_meant:
        advice = "" if "#" in ends else f' If {ends[0]} means free, give free="{ends[0]}"'
        request.warn(picture.lines[0], "both ends are holes, so there are no paths." + advice)
    else:
        for role, mark, place in zip(("start", "goal"), ends, (row, height - row)):
            if mark in marks and mark not in HOLES + "0" and picture.marks.count(mark) <= 2:
                doubt = f"{mark!r} on the {role} was read as a hole. If it is not, add it to free"
                request.warn(picture.lines[place], doubt)
    corner = f"{'bottom' if row else 'top'} {'right' if column else 'left'}"
    description = _describe(picture, marks, f"the start at the {corner}")
    return Reading(width, height, _holes(picture, marks, (column, row)), description)


def as_maze(picture: TextPicture, request: Request) -> tuple[Reading, Pair, Pair]:
    """Measure x and y from the bottom left, wherever the start and the goal are."""
    width, height = len(picture.rows[0]) - 1, len(picture.rows) - 1
    names, ends = _marks_of_ends(picture, request), []
    for role, name in zip(("start", "goal"), names):
        found = _find_end(picture, name, request)
        if len(found) != 1:
            raise picture.lines[found[1][1] if found else 0].error(
                f"a maze needs one {role}, marked {name[:1]}, and this has {len(found) or 'none'}. "
                f"{role}= names another mark for it"
            )
        ends.append((found[0][0], height - found[0][1]))
    marks = _hole_marks(picture, request, "".join(names))
    description = _describe(picture, marks, "(0, 0) at the bottom left")
    holes = _holes(picture, marks, (0, height))
    return Reading(width, height, holes, description), ends[0], ends[1]


def _marks_of_ends(picture: TextPicture, request: Request) -> tuple[str, str]:
    """Those that the caller has named. Otherwise S and G or, if only they are there, A and B."""
    s, g, a, b = (
        "".join(mark for mark in usual if mark not in request.ends)
        for usual in (STARTS, GOALS, "Aa", "Bb")
    )
    usual, other = (g, b) if request.start else (s, a)
    is_other = _find_end(picture, other, request) and not _find_end(picture, usual, request)
    return request.start or (a if is_other else s), request.goal or (b if is_other else g)


def write_picture(width: int, height: int, holes: frozenset[Pair]) -> str:
    """Draw the grid as the figures do, with the start at the bottom left."""
    rows = [bytearray(b"." * (width + 1)) for _ in range(height + 1)]
    rows[height][width] = ord("G")
    for x, y in holes:
        rows[y][x] = ord("#")
    rows[0][0] = ord("$" if (0, 0) in holes else "S")
    return b"\n".join(reversed(rows)).decode()


def _hole_marks(picture: TextPicture, request: Request, ends: str) -> str:
    """The marks in this picture that stand for holes."""
    used = set(picture.marks) - set(request.ends)
    if request.free is None:
        if unknown := used - (set(FREE + HOLES) if request.ends else MARKS) - set(ends + " "):
            raise _unknown_mark(picture, "".join(unknown))
        if used >= {".", "0"}:
            request.warn(picture.lines[0], "both . and 0 were read as free points")
        return "".join(sorted(used & set(HOLES)))
    marks = "".join(sorted(used - set(request.free) - set(ends.replace("$", ""))))
    kinds = set(_WALL_PIECE.sub("+", marks)) - {"$"}
    if len(kinds) > 1 and not kinds <= set(HOLES):
        request.warn(
            picture.lines[0], f"each of {brief(marks)} was read as a hole, as it is not in free"
        )
    return marks


def _unknown_mark(picture: TextPicture, unknown: str) -> ValueError:
    column, row = _find(picture, unknown, (0, 0))[0]
    line, floor = picture.lines[row], " " if " " in picture.marks else "."
    return line.error(
        f"{picture.rows[row][column]!r} in {brief(line.text)} cannot be part of a picture, where "
        ". or 0 is free, # * X or 1 is a hole, S is the start and G is the goal. If this line "
        f'is not a row, remove it. For other marks, name the free ones, as in free="{floor}"'
    )


def _find_end(picture: TextPicture, marks: str, request: Request) -> list[Pair]:
    """A letter that the caller has named as free, and that is used twice, is only floor."""
    floor = {mark for mark in request.free or "" if picture.marks.count(mark) > 1}
    return _find(picture, "".join(set(marks) - floor), (0, 0))


def _find(picture: TextPicture, marks: str, origin: Pair) -> list[Pair]:
    """Where the marks are, as distances across and down (or up) from the origin."""
    text, length = picture.marks, len(picture.rows[0])
    matches = islice(re.finditer(f"[{re.escape(marks)}]", text), MAX_HOLES) if marks else ()
    places = map(re.Match.start, matches)
    column, row = origin
    return [(abs(place % length - column), abs(place // length - row)) for place in places]


def _holes(picture: TextPicture, marks: str, origin: Pair) -> list[Pair]:
    count = sum(map(picture.marks.count, marks))
    check_limit("the number of holes", count, MAX_HOLES, "Use a smaller picture.")
    return _find(picture, marks, origin)


def _describe(picture: TextPicture, marks: str, origin: str) -> str:
    size = f"{counted(len(picture.rows), 'row')} of {counted(len(picture.rows[0]), 'point')}"
    holes = f"{brief(marks)} for a hole" if marks else "no holes"
    return f"a picture of {size}, with {origin} and {holes}"
