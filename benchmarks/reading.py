"""How long reading takes, beside code that takes one clean form and checks nothing."""

import json
import random
from collections.abc import Callable
from functools import partial

from lattice_lab import Grid

from .measuring import figure, median_seconds, milliseconds, print_heading, print_row


def rows(lines: int, width: int, free: str, hole: str) -> list[list[str]]:
    """Random rows of marks, a tenth of them holes, from S in one corner to G in the other."""
    generator = random.Random(lines)
    marks = [generator.choices([free, hole], [9, 1], k=width) for _ in range(lines)]
    marks[0][0], marks[-1][-1] = "S", "G"
    return marks


def picture(lines: int) -> str:
    return "\n".join(map("".join, rows(lines, 8, ".", "#")))


def sheet(lines: int) -> str:
    return "\n".join(map(",".join, rows(lines, 6, "", "X")))


def matrix(lines: int) -> str:
    return json.dumps([[int(mark == "#") for mark in row] for row in rows(lines, 8, ".", "#")])


def pairs(lines: int) -> str:
    return f"999 999 {lines}\n" + "\n".join(f"{i % 1000} {i // 1000}" for i in range(lines))


def obvious_picture(text: str, separator: str = "") -> object:
    cells = (line.split(separator) if separator else line for line in text.splitlines())
    holes = [
        (x, y) for y, row in enumerate(cells) for x, mark in enumerate(row) if mark in {"#", "X"}
    ]
    return frozenset(holes)


def obvious_matrix(text: str) -> object:
    cells = json.loads(text)
    return frozenset((x, y) for y, row in enumerate(cells) for x, mark in enumerate(row) if mark)


def obvious_pairs(text: str) -> object:
    return frozenset(tuple(map(int, line.split())) for line in text.splitlines()[1:])


FORMS: list[tuple[str, Callable[[int], str], Callable[[str], object]]] = [
    ("A list of holes", pairs, obvious_pairs),
    ("A picture", picture, obvious_picture),
    ("A sheet with blank cells", sheet, partial(obvious_picture, separator=",")),
    ("A JSON matrix", matrix, obvious_matrix),
]


def report() -> None:
    print_heading("Text", "Lines", "Time", "× the time of the obvious code")
    for name, write, obvious in FORMS:
        for lines in 3_000, 30_000, 300_000:
            jobs = [partial(read, write(lines)) for read in (Grid.from_text, obvious)]
            ours, theirs = median_seconds(*jobs, rounds=3)
            print_row(name, f"{lines:,}", milliseconds(ours), figure(ours / theirs))
