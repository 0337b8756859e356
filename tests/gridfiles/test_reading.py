import json
import random
import re

import pytest
from brute_force import small_grid

from lattice_lab import Grid

pytestmark = pytest.mark.filterwarnings("error")

SIZE = {"width": 12, "height": 5}
EXPECTED = Grid(12, 5, [(3, 4), (10, 0), (1, 1)])


@pytest.mark.parametrize(
    "text",
    [
        "3 4\n10 0\n1 1\n",
        "3,4\r\n10,0\r\n1,1",
        "3;4\r10;0\r1;1",
        "3\t4\n  10    0  \n1 ,\t1\n1 1",
        "(3, 4)\n[10, 0],\n( 1,1 )",
        '"3","4"\n"(10, 0)"\n\'1\', \'1\'',
        "3.0,4.0\n10.00,0.0\n1.,1",
        "3,0;4,0\n10,0;0,0\n1;1",
        "3.000000000000000000e+00 4.000000000000000000e+00\n1.0e+01 0\n1 1",
        "X,Y\n3,4\n10,0\n1,1",
        '"y";"X"\n4;3\n0;10\n1;1',
        "# y,x\n4 3\n0 10\n1 1",
        "Y position\tX position\n4\t3\n0\t10\n1\t1",
        "My holes, 2026 edition,,\ny x\n4 3\n0 10\n1 1",
        "Holes\n3 4\n10 0\n1 1",
        "#####\n# 7 7\n#\n3 4  # the pond\n# 2 2\n10 0 # 2nd\n1 1 #",
        '\ufeff\n\n3,4,,\n,,,\n"",""\n10,0,,\n \t\n;;\n1,1,,\n',
        "12\n5\n3\n3 4\n10 0\n1 1",
        "Ponds\n12,5,4\n3,4,\n10,0,\n1,1,\n3,4,",
    ],
)
def test_pairs_as_people_save_them(text):
    assert Grid.from_text(text, **SIZE) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    file = tmp_path / "trous.csv"
    file.write_bytes("Trous repérés\r\nx;y\r\n3;4\r\n10;0\r\n1;1".encode(encoding))
    assert Grid.read(file, **SIZE) == Grid.read(str(file), **SIZE) == EXPECTED


@pytest.mark.parametrize(
    "text, convention, grid",
    [
        ("#..\n..*", None, Grid(2, 1, [(0, 0), (2, 1)])),
        ("\n    .X.\n    ...\n", None, Grid(2, 1, [(1, 0)])),
        ("# . .\n. . #", None, Grid(2, 1, [(0, 0), (2, 1)])),
        ("2 3\n010\n000", None, Grid(2, 1, [(1, 0)])),
        ("2\n.*\n..", None, Grid(1, 1, [(1, 0)])),
        ("10\n" + "0000000000\n" * 10, None, Grid(9, 9)),
        ("1\n.", None, Grid(0, 0)),
        ("0,1,0\n0,0,0", None, Grid(2, 1, [(1, 0)])),
        ("10", None, Grid(1, 0, [(0, 0)])),
        ("01\n00", None, Grid(1, 1, [(1, 0)])),
        ("#\n#", None, Grid(0, 1, [(0, 0), (0, 1)])),
        ("G#.\n..S", None, Grid(2, 1, [(1, 1)])),
        ("#.S\n...", None, Grid(2, 1, [(2, 0)])),
        ("[[0,1,0],\n [0,0,0]]", None, Grid(2, 1, [(1, 0)])),
        ('[["0","1","0"]]', None, Grid(2, 0, [(1, 0)])),
        ("3 4 2\n2 2\n1 4", "cells", Grid(3, 2, [(1, 1), (3, 0)])),
        ("3 4 2\n2 2\n1 4", "points", Grid(3, 4, [(2, 2), (1, 4)])),
        ("4 1\n2 3", "cells", Grid(3, 3, [(2, 1)])),
        ("4 0", "cells", Grid(3, 3)),
        ("1 1 0", "cells", Grid(0, 0)),
        ("10\n10\n0", "points", Grid(10, 10)),
        ("1\n1\n1\n0 1", None, Grid(1, 1, [(0, 1)])),
    ],
)
def test_forms_that_carry_their_size(text, convention, grid):
    assert Grid.from_text(text, convention=convention) == grid


def test_a_header_alone_is_a_grid_without_holes():
    assert Grid.from_text("x,y\n", **SIZE) == Grid(12, 5)


@pytest.mark.parametrize(
    "text, options, message",
    [
        ("1 1\n13 6", SIZE, "line 2: "),
        ("0 1\n2 11", SIZE, "line 2: "),
        ("1 1\n\n-2 3", SIZE, "line 3: "),
        ("1 1\n2.5 3", SIZE, "line 2: "),
        ("1.000;2", SIZE, "line 1: "),
        ("1E+01,2", SIZE, "line 1: "),
        ("1 1\noops\n2 2", SIZE, "line 2: "),
        ("three,4\n2,2", SIZE, "line 1: "),
        ("3 4 oops\n2 2", SIZE, "line 1: "),
        ("1 1\nnan 2", SIZE, "line 2: "),
        ("1,1\n2,,2", SIZE, "line 2: "),
        ("1 1\n2\n3 3", SIZE, "line 2: "),
        ("1,1\n#DIV/0!,2", SIZE, "line 2: "),
        ("#N/A;#N/A\n1;1", SIZE, "line 1: "),
        ("row,col\n1,2", SIZE, "line 1: "),
        ("5 5 3\n0 1\n2 2", {}, "line 1: "),
        ("5 5 1\n1 1", {}, "line 1: "),
        ("5 5 1\n0 1", {"convention": "cells"}, "line 2: "),
        ("5 5 1\n0 1", SIZE, "line 1: "),
        ("...\n..\n...", {}, "line 2: "),
        ("111\n11\n111", {}, "line 2: "),
        ("...\n.o.", {}, "line 2: "),
        ("...\n1 2", SIZE, "line 1: "),
        ("3 3\n...\n...", {}, "line 1: "),
        ("...\n.S.\n...", {}, "line 2: "),
        ("S.G\n...", {}, "line 1: "),
        ("[[0,0,0],\n[0,2,0]]", {}, "line 2: "),
        ("[[0,0],\n[0]]", {}, "line 2: "),
        ("[[0,0],\n[0,0]", {}, "line 2: "),
        pytest.param("[" * 100000, {}, "line 1: "),
        ("1 2\n3 4", {}, "line 1: "),
        ("1 2", {"width": 3}, "line 1: "),
        ("", SIZE, "line 1: "),
        (" \n,,\n", SIZE, "line 1: "),
        ("# nothing yet", SIZE, "line 1: "),
        ("...", {"convention": "rows"}, "convention must be"),
    ],
)
def test_errors_name_the_line(text, options, message):
    with pytest.raises(ValueError, match=message):
        Grid.from_text(text, **options)


def test_missing_and_binary_files(tmp_path):
    with pytest.raises(FileNotFoundError):
        Grid.read(tmp_path / "absent.txt", **SIZE)
    (tmp_path / "book.xlsx").write_bytes(b"PK\x03\x04\x14\x00\x06\x00")
    with pytest.raises(ValueError, match="not a text file"):
        Grid.read(tmp_path / "book.xlsx", **SIZE)


def test_round_trips():
    for seed in range(400):
        grid, rng = small_grid(seed, largest=11), random.Random(seed)
        assert Grid.from_text(str(grid)) == grid
        columns, rows = range(grid.width + 1), range(grid.height + 1)
        matrix = [[int((x, y) in grid.holes) for x in columns] for y in rows]
        free = "0" if {(0, 0), grid.goal} <= grid.holes else None
        assert Grid.from_text(json.dumps(matrix, indent=rng.choice([None, 1])), free=free) == grid
        symbols = rng.choice([".#", ".*", ".X", "01"])
        picture = "\n".join("".join(symbols[cell] for cell in row) for row in matrix)
        text = rng.choice(["", f"{len(rows)} {len(columns)}\n"]) + picture
        assert Grid.from_text(text, free=free and symbols[0]) == grid
        form = rng.choice(["{} {}", "{},{}", "({}, {})", '"{}";"{}"', "{}.0\t{}.0"])
        lines = ["x,y"] + [form.format(*hole) for hole in grid.holes]
        text = rng.choice(["\n", "\r\n", "\n\n"]).join(
            lines[bool(grid.holes) and grid.goal not in grid.holes and seed % 2 :]
        )
        assert Grid.from_text(text, width=grid.width, height=grid.height) == grid
        cells = [f"{len(rows)} {len(columns)} {len(grid.holes)}"]
        cells += [f"{y + 1} {x + 1}" for x, y in grid.holes]
        assert Grid.from_text("\n".join(cells), convention="cells") == grid


def test_garbage_gives_a_grid_or_an_error_that_names_a_line():
    pieces = [*"0011239.#*SG$xy,;-e\t  \n\n\n()[]\"'²٣\0\f", "[[", "]]", "9" * 5000, "1e999"]
    outcomes = set()
    for seed in range(6000):
        rng = random.Random(seed)
        text = "".join(rng.choices(pieces, k=rng.randint(0, 10)))
        options = rng.choice(
            [{}, SIZE, {"convention": "cells"}, {"convention": "points"}, {"free": " "}]
        )
        try:
            outcomes.add(type(Grid.from_text(text, **options)))
        except ValueError as error:
            outcomes.add(type(error))
            assert re.match(r"line \d+: ", str(error)) and len(str(error)) < 400, text
    assert outcomes == {Grid, ValueError}


@pytest.mark.parametrize("free", [None, ". "])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("ditto", ['"', "'", '""""'])
def test_a_ditto_mark_in_a_sheet_is_not_taken_for_a_blank_or_a_hole(ditto, separator, free):
    sheet = f"S,,,\n,X,X,X\n,{ditto},{ditto},{ditto}\n,,,G".replace(",", separator)
    with pytest.raises(ValueError, match="line 3: .* has the mark"):
        Grid.from_text(sheet, free=free)
