"""Random grids in every form: noise changes nothing, and damage never passes in silence."""

import random

import numpy as np
import pytest

from lattice_lab import Grid

pytestmark = pytest.mark.filterwarnings("error")


def random_grid(rng):
    """At least three points wide, as two numbers on a line are a pair."""
    return Grid.random(
        rng.randint(2, 11), rng.randint(2, 6), rng.randint(2, 4), seed=rng.random().hex()
    )


def marks(grid, free, hole):
    xs, ys = range(grid.width + 1), range(grid.height + 1)
    return [[hole if (x, y) in grid.holes else free for x in xs] for y in ys]


def with_ends(rows, rng):
    rows[0][0], rows[-1][-1] = rng.choice(["SG", "sg"])
    across, down = rng.choices([1, -1], k=2)
    return [row[::across] for row in rows[::down]]


# Each writer returns the lines above the data, the lines of data, and the reader's arguments.


def picture(grid, rng):
    rows = marks(grid, *rng.choice([".#", ".*", ".x", "0X", "01"]))
    rows = with_ends(rows, rng) if rng.random() < 0.5 else rows
    size = rng.choice([[], [f"{len(rows)} {len(rows[0])}"]])
    return size, list(map(rng.choice(["", "", " ", ",", "; ", "\t"]).join, rows)), {}


def other_marks(grid, rng):
    free, hole = rng.choice(["10", "o@", " #", " █"])
    return [], list(map("".join, with_ends(marks(grid, free, hole), rng))), {"free": free}


def sheet(grid, rng):
    rows = with_ends(marks(grid, "", rng.choice(["X", '"#"', "1"])), rng)
    margin, separator = [""] * rng.randint(0, 2), rng.choice(",;\t")
    return [], [separator.join(margin + row) for row in rows], {}


def matrix(grid, rng):
    array = np.array(marks(grid, 0, 1), dtype=rng.choice([int, float, bool]))
    text = rng.choice([str(array), repr(array), str(array.tolist()).replace("], ", "],\n")])
    return [], (rng.choice(["", "grid = "]) + text).split("\n"), {}


def pairs(grid, rng):
    form = rng.choice(["{} {}", "{},{}", "({}, {})", '"{}";"{}"', "{}.0\t{}.0", "{} {}  # pond"])
    header, step = rng.choice([([], 1), (["x,y"], 1), (["Y X"], -1), (["yPos;xPos"], -1)])
    above = rng.choice([[], ["Holes"], ["# made in 2026"], ["#####"]]) + header
    lines = [form.format(*hole[::step]) for hole in sorted(grid.holes)]
    return above, lines, {"width": grid.width, "height": grid.height}


def python_pairs(grid, rng):
    text = str(rng.choice([list, set, tuple])(sorted(grid.holes))).replace("), ", "),\n")
    return [], text.split("\n"), {"width": grid.width, "height": grid.height}


def points(grid, rng):
    sizes = rng.choice(" \n").join(map(str, [*grid.goal, len(grid.holes)]))
    return sizes.split("\n"), [f"{x} {y}" for x, y in sorted(grid.holes)], {"convention": "points"}


def cells(grid, rng):
    sizes = f"{grid.height + 1} {grid.width + 1} {len(grid.holes)}"
    return [sizes], [f"{y + 1} {x + 1}" for x, y in sorted(grid.holes)], {"convention": "cells"}


WRITERS = [picture, other_marks, sheet, matrix, pairs, python_pairs, points, cells]


def with_noise(lines, rng):
    indent, ending = rng.choice(["", "", "    "]), rng.choice(["\n", "\r\n", "\r"])
    top = [""] * rng.randint(1 if indent else 0, 2)
    lines = top + [indent + line for line in lines] + [""] * rng.randint(0, 2)
    return rng.choice(["", "\ufeff"]) + ending.join(lines)


def damaged(line, rng):
    """The line as it could not have been written. One digit for another cannot be found out."""
    line = line.removesuffix("  # pond")
    place, stray = rng.randrange(len(line)), rng.choice("?q%")
    typos = [line[:place] + stray + line[place + skip :] for skip in (0, 1)]
    additions = ["pond: " + line, line + " 77", line + " is wet"]
    return rng.choice([*typos, *typos, *additions, "#VALUE!,", "#N/A,3", "NaN NaN"])


@pytest.mark.parametrize("write", WRITERS)
def test_noise_changes_nothing(write):
    for seed in range(200):
        rng = random.Random(seed)
        grid = random_grid(rng)
        above, data, options = write(grid, rng)
        text = with_noise(above + data, rng)
        assert Grid.from_text(text, **options) == grid, text


@pytest.mark.parametrize("write", WRITERS)
def test_one_damaged_line_is_refused(write):
    for seed in range(300):
        rng = random.Random(seed)
        grid = random_grid(rng)
        above, data, options = write(grid, rng)
        place = rng.randrange(len(data))
        data[place] = damaged(data[place], rng)
        text = with_noise(above + data, rng)
        try:
            read = Grid.from_text(text, **options)
        except ValueError as error:
            assert str(error).startswith("line "), text
        else:
            assert read == grid, text  # the damage was in a name, such as qrid = [[
