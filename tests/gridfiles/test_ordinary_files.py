"""Ordinary files are read rightly and in silence. Whatever is doubtful is refused, by its line."""

import io
import pprint
from pathlib import Path

import numpy as np
import pytest

from lattice_lab import Grid, count_paths, read_maze

pytestmark = pytest.mark.filterwarnings("error")

NINE = {"width": 9, "height": 9}
GARDEN = Grid(4, 4, [(1, 1), (2, 3)])
SHEET = ",,,,G\n,,X,,\n,,,,\n,X,,,\nS,,,,"
EXPORTS = Path(__file__).with_name("libreoffice")  # as LibreOffice Calc 7.4 wrote them


@pytest.mark.parametrize("separator", ",;\t")
def test_a_sheet_with_blank_free_cells(separator):
    grid = Grid.from_text(SHEET.replace(",", separator))
    assert grid == GARDEN and count_paths(grid) == 18


@pytest.mark.parametrize(
    "name", ["blank_cells", "ones_tabs_utf16", "offset_quoted", "true_false", "list_cp1252"]
)
def test_libreoffice_exports(name):
    size = {"width": 4, "height": 4} if name.startswith("list") else {}
    assert Grid.read(EXPORTS / f"{name}.csv", **size) == GARDEN


@pytest.mark.parametrize(
    "name, options, line", [("no_corners", {}, 1), ("error_div", NINE, 3), ("error_502", NINE, 1)]
)
def test_libreoffice_exports_that_have_lost_something(name, options, line):
    with pytest.raises(ValueError, match=f"^line {line}: "):
        Grid.read(EXPORTS / f"{name}.csv", **options)


@pytest.mark.parametrize(
    "text, options, grid",
    [
        ("S  #\n#  G", {"free": " "}, Grid(3, 1, [(3, 0), (0, 1)])),
        ("\n    S #\n      G\n    ", {"free": " "}, Grid(2, 1, [(2, 0)])),
        ("S,,1\n1,1,\n,,G", {}, Grid(2, 2, [(2, 0), (0, 1), (1, 1)])),
        ("S,,.\n,X,G", {"free": ". "}, Grid(2, 1, [(1, 1)])),
        ("[[1,1,1],[1,0,1],[1,1,1]]", {"free": "1"}, Grid(2, 2, [(1, 1)])),
        ("#.#", {"free": "."}, Grid(2, 0, [(0, 0), (2, 0)])),
        ("SFF\nFHG", {"free": "F"}, Grid(2, 1, [(1, 1)])),
        ("0 1\n0 0", {"free": "0"}, Grid(1, 1, [(1, 0)])),
        ("2 2\n0 1\n0 0", {"free": "0"}, Grid(1, 1, [(1, 0)])),
        ("..g\nsx.", {}, Grid(2, 1, [(1, 0)])),
        ("0 0 1", {}, Grid(2, 0, [(2, 0)])),
        ("0 0 0", {"convention": "points"}, Grid(0, 0)),
        ("obstacleGrid = [[0,0],[0,0]]", {}, Grid(1, 1)),
        ("Input: obstacleGrid = [[0,1],[0,0]]", {}, Grid(1, 1, [(1, 0)])),
        ("int[][] grid = {{0, 1}, {0, 0}};", {}, Grid(1, 1, [(1, 0)])),
        ('rows = [\n  "..#",\n  "...",\n]', {}, Grid(2, 1, [(2, 0)])),
        ("[['.', '#'], ['.', '.']]", {}, Grid(1, 1, [(1, 0)])),
        ("[0, 1, 0]\n[0, 0, 0]", {}, Grid(2, 1, [(1, 0)])),
        ("[(2,3),(4,5)]", NINE, Grid(9, 9, [(2, 3), (4, 5)])),
        ("[[2, 3], [0, 1]]", NINE, Grid(9, 9, [(2, 3), (0, 1)])),
        ("# y, x\nholes = {(0, 1)}", NINE, Grid(9, 9, [(1, 0)])),
        ("[(np.int64(2), np.int64(3))]", NINE, Grid(9, 9, [(2, 3)])),
        ("```json\n[[0,1]]\n```\n", {}, Grid(1, 0, [(1, 0)])),
        ("[]", NINE, Grid(9, 9)),
        ("x,y\n# y goes up, x goes right\n1,2", NINE, Grid(9, 9, [(1, 2)])),
        ("x,y\n9,9", NINE, Grid(9, 9, [(9, 9)])),
        ("#=#=#=#\n1 2", NINE, Grid(9, 9, [(1, 2)])),
        ("#.#\n..#", {}, Grid(2, 1, [(0, 0), (2, 0), (2, 1)])),
        ("Exercise 2.1: the park\n..#\n...", {}, Grid(2, 1, [(2, 0)])),
        ("Level 1\n..#\n...", {}, Grid(2, 1, [(2, 0)])),
        ("Ann's grid:\n..#\n...", {}, Grid(2, 1, [(2, 0)])),
        ("Map 1\nooX\nooo", {"free": "o"}, Grid(2, 1, [(2, 0)])),
        ("TTTWWWRRR\n.........", {"free": "."}, Grid(8, 1, [(x, 0) for x in range(9)])),
        ("My garden\n..#\n...", {}, Grid(2, 1, [(2, 0)])),
        ("sep=;\n# Exported: 2026-01-10\n0;0;1\n0;0;0", {}, Grid(2, 1, [(2, 0)])),
        ("# my garden\n0 0 1\n0 0 0", {}, Grid(2, 1, [(2, 0)])),
        ("S,,\n,X\n,,G", {}, Grid(2, 2, [(1, 1)])),
        (",X,\n,,", {"width": 2, "height": 1}, Grid(2, 1, [(1, 0)])),
        ("1,,1\n,1,\n1,,1", {}, Grid(2, 2, [(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)])),
        (".TTT\nWWW.", {"free": "."}, Grid.from_text(".###\n###.")),
        ("⬜\ufe0f⬛\ufe0f⬜\n⬜⬜\ufe0f⬜", {"free": "⬜\ufe0f"}, Grid(2, 1, [(1, 0)])),
        ("999\n1499\n0", {"convention": "points"}, Grid(999, 1499)),
    ],
)
def test_read_without_a_doubt(text, options, grid):
    assert Grid.from_text(text, **options) == grid


@pytest.mark.parametrize(
    "header",
    ["{}Pos,{}Pos", "{}pos {}pos", "hole_{};hole_{}", "{}1,{}1", "{} (0-9),{} (0-9)", "# ({}, {})"]
    + ["{} coordinate of hole,{} coordinate of hole", "# {} first, then {}", "pos.{}\tpos.{}"],
)
def test_headers_set_the_order(header):
    assert Grid.from_text(header.format("x", "y") + "\n1,2", **NINE).holes == {(1, 2)}
    assert Grid.from_text(header.format("y", "x") + "\n1,2", **NINE).holes == {(2, 1)}


@pytest.mark.parametrize("kind", [int, float, bool, np.uint8])
def test_a_matrix_as_python_and_numpy_print_and_save_it(kind, tmp_path):
    grid = Grid.random(39, 3, 30, seed=1)  # wide enough for NumPy to wrap its rows
    matrix = np.array([[(x, y) in grid.holes for x in range(40)] for y in range(4)], dtype=kind)
    texts = [str(matrix), repr(matrix), str(matrix.tolist()), pprint.pformat(matrix.tolist())]
    for options in {}, {"fmt": "%d", "delimiter": ","}, {"fmt": "%.1f"}:
        np.savetxt(saved := io.StringIO(), matrix, **options)
        texts.append(saved.getvalue())
    assert {Grid.from_text(text) for text in texts} == {grid}
    np.save(tmp_path / "grid.npy", matrix)
    assert Grid.read(tmp_path / "grid.npy") == grid


def test_numpy_files_that_hold_no_whole_matrix(tmp_path):
    file = tmp_path / "grid.npy"
    with pytest.raises(ValueError, match="^line 3: "):
        Grid.from_text(str(np.zeros((50, 50))))
    np.save(file, np.zeros((2, 2, 2)))
    with pytest.raises(ValueError, match="^line 1: "):
        Grid.read(file)


@pytest.mark.parametrize(
    "text",
    [
        "x,y,Remarks\n1,2,wet\n3,4",
        'x,y,Remarks\n1,2,"wet, 5"" deep"\n# dry from here on\n#7,7,old\n3,4,no',
        "# Week 1\n# 1 hole per line, 1/1/2026\n# x then y\n1,2  # pond 1\n3,4  # 1 m deep",
        "[\n  [\n    1,\n    2\n  ],\n  [\n    3,\n    4\n  ]\n]",
        "#,x,y\n1,1,2\n2,3,4",
        "Hole #,x,y,Teacher's comments,Reason\n1,1,2,good,wet\n2,3,4,,",
        "# Ex 1\n1,2\n3,4\n# end",
        ",x,y\n0,1,2\n1,3,4",
        "No.;Y;Note;X\n7;2;#1;1\n;;;\n8;4;a, b;3",
        "Name\tx\ty\nA\t1\t2\nB\t3\t4",
        "Survey of 12 10 2026, north field,,\n,,\nX,Y,\n1,2,\n3,4,",
        "Holes at x, y\ny,x\n2,1\n4,3",
        "#holes,12\n#N/A means none\n# x first, y second\n1,2\n3,4",
        "holes = [  # two of them\n(1, 2),  # a pond\n(3, 4)]",
    ],
)
def test_titles_comments_remarks_and_row_numbers_are_left_out(text):
    assert Grid.from_text(text, **NINE) == Grid(9, 9, [(1, 2), (3, 4)])


@pytest.mark.parametrize("rows", ["..#\n...", "0 0 1\n0 0 0", "S,,X\n,,G", "[[0,0,1],\n[0,0,0]]"])
@pytest.mark.parametrize(
    "words",
    ["Sample Input 1", "Year 9, Set 2", "Ann's maze (2 x 3)", "Grid one", "grid.txt", "top"]
    + ["1 = hole, 0 = free", "Key: X is a wall", "Test case 1", "Week 2: S = start, G = goal"]
    + ["by Zoë", "Garden 1", "Lesson 10"],
)
def test_titles_and_comments_round_a_picture_are_left_out(rows, words):
    texts = [f"{words}\n{rows}", f"# {words}\n{rows}", f"{rows}\n# {words}"]
    texts.append(rows.replace("\n", f"  # {words}\n"))
    assert {Grid.from_text(text) for text in texts} == {Grid(2, 1, [(2, 0)])}


def refused_line(read, text, **options):
    with pytest.raises(ValueError, match=r"^line \d+: ") as refusal:
        read(text, **options)
    return int(str(refusal.value).split()[1].rstrip(":"))


@pytest.mark.parametrize(
    "text, line",
    [
        ("x,y\nabout 1,2\n3,4", 2),
        ("about 1,2\n3,4", 1),
        ("NaN NaN\n4,5", 1),
        ("x=2, y=3\nx=4, y=5", 1),
        ("x,y\nunknown\n1,2", 2),
        ("(2,3), (4,1)", 1),
        ("(2,3), (4,1)\nx,y", 1),
        ("1 4 pond\nx,y\n3 2", 1),
        ("1,4,pond\nx,y,Remarks\n3,2,tree", 1),
        ("Name,x,y\npond,1,4\nName,x,y\ntree,3,2", 2),
        ("# (1,1) is the start\n1,2", 1),
        ("x,y\n# the first square is 1,1\n1,2", 2),
        ("# vertical then horizontal\n1,2", 1),
        ("# swapped\n1,2", 1),
        ("x,y,Loch\n1,2,WAHR\n3,4,FALSCH", 2),
        ("# y first\n1,2", 1),
        ("# (down, across)\n1,2", 1),
        ("# (up, right)\n1,2", 1),
        ("x,y,Remarks\n1,2,\n3,1,removed", 3),
        ("# 9 x 9 grid, y first\n1,2", 1),
        ("# listed below as y x\n1,2", 1),
        ("The second number is x\n3 1", 1),
        ("# Each line: row column\n1 2", 1),
        ("RowIdx ColIdx\n1 2", 1),
        ("east,north\n1,2", 1),
        ("# east,north\n1,2", 1),
        ("x,y\n1,2\n# y,x\n3,4", 3),
        ("holes = [(3,1)]  # (y, x)", 1),
        ("[\n# row, column\n(3,1)]", 2),
        ("holes_yx = [(3,2)]", 1),
        ("np.flipud([(2,3),(4,5)])", 1),
        ("# counted from 1\n1,2", 1),
        ("1,2\n3 1  # numbered from one", 2),
        ("x (1-based),y (1-based)\n1,2", 1),
        ("9,9\n1,2", 1),
        ("width,height\n8,8\n1,2", 1),
        ("# grid size\n8,8\n1,2", 1),
        ("x,y,hole\n1,2,1\n3,4,0", 2),
        ("x,y,\n1,2,1\n3,4,0", 2),
        ("x,y,kind\n1,2,wall\n3,4,grass", 2),
        ("Name,x,y\npond,1,2\nStart,0,0", 3),
        ("x,y\n1,2\n# free points\n3,4", 3),
        ("# up then across\n1,2", 1),
        ("# from np.argwhere\n1,2", 1),
        ("x,y,Notes\n1,2,counted from 1", 2),
        ("x,y,Name\n0,0,S\n1,2,A\n9,9,G", 2),
        ("x,y,Remarks\n1,2,pond\n3,4,Not a hole", 3),
        ("1,2\n9,9  # end", 2),
        ("x,y,x2,y2\n1,2,3,4", 1),
        ("Name,x,y\n# old,1,1\npond,2,3", 2),
        ("x,y,Remarks\n1,,pond", 2),
        ("x,y,Remarks\n1,2,3,pond", 2),
        ('x,y,Remarks\n1,1,pond\n2,3,"\n4,1,"', 3),
        ("x,y,Remarks\n#REF!,2,pond", 2),
        ("1;2\n#WERT!\n3;4", 2),
        ("1,2\n###,###", 2),
        ("1,2\n#..#\n3,4", 2),
        ("[(2,3),\n(4,5,6)]", 2),
        ("[[0,1],[1,0]]", 1),
    ],
)
def test_a_doubtful_list_is_refused(text, line):
    assert refused_line(Grid.from_text, text, **NINE) == line


@pytest.mark.parametrize(
    "text, options, line",
    [
        ("[0 1 0; 0 0 0]", {}, 1),
        ("[[1,0],[0,1]]", {}, 1),
        ("1 1 0", {}, 1),
        ("0 1\n0 0", {}, 1),
        ("Path 1\n1 0 0\n1 1 0", {}, 1),
        ("# 1 is free\n1 0 0\n1 1 0", {}, 1),
        ("# ones are free\n[[1, 0, 0], [1, 1, 0]]", {}, 1),
        ('rows = [\n  "..#",  # 1 is free\n  "...",\n]', {}, 2),
        ("np.flipud([[0,1,0],[0,0,0]])", {}, 1),
        ("[[0,1],[0,0]]\nOutput: 1", {}, 1),
        ("FALSE,FLASE,FALSE\nFALSE,TRUE,FALSE", {}, 1),
        ("pond,.,.\n.,#,.", {}, 1),
        ("..#\n...\n# second grid\n.#.\n...", {}, 4),
        ("# 0 = wall\n0 1 1\n1 1 0", {}, 1),
        ("0 1 1\n1 1 0\n# 1 = free", {}, 3),
        ("# nothing yet", {}, 1),
        ("Walls 0\nS 1 0\n1 1 G", {}, 1),
        ("| . | # |\n| . | . |", {"free": "."}, 1),
        ("1,1,\n,,\n1,,", {}, 1),
        (",X,\n,,", {}, 1),
        ("S,,\n\n,,G", {}, 3),
        ("S,,.\n,X,G", {}, 1),
        (".,.,\n,.,.", {}, 2),
        ("...\n<b>.</b>\n..", {}, 2),
        ("S #\n# G", {}, 1),
        ("  G\nS  ", {}, 1),
        ("S\t #\n#  G", {"free": " "}, 2),
        ("S.#\n  G", {"free": " "}, 1),
        ("S..\n...\n..E", {"free": "."}, 1),
        ("@@@\noO@\nOOo", {"free": "o"}, 2),
        ("..\n.#\n\n..\n..", {}, 4),
        ("..\n.0", {}, 2),
        ("🟩🟩\n👍🏽", {"free": "🟩"}, 2),
        ("2 3\n.*.\n...\n1 3", {}, 2),
        ("height,width,count\n3 5 1\n0 2", {}, 1),
        ("# convention: points\n3 3 1\n1 1", {"convention": "cells"}, 1),
        ("x,y\n5,1\n2,3", {"convention": "cells"}, 1),
    ],
)
def test_a_doubtful_picture_or_size_is_refused(text, options, line):
    assert refused_line(Grid.from_text, text, **options) == line


@pytest.mark.parametrize(
    "text, marks",
    [
        ("0 0\nS 1\n0 G", {}),
        ("..\nS#\n.E", {"goal": "E"}),
        ("0,0\n2,1\n0,3", {"start": "2", "goal": "3"}),
        ("..\nG#\n.S", {"start": "G", "goal": "S"}),
    ],
)
def test_a_maze_with_any_marks_for_its_ends(text, marks):
    assert read_maze(text, **marks) == (Grid(1, 2, [(1, 1)]), (0, 1), (1, 0))


@pytest.mark.parametrize(
    "text, free",
    [
        ("####\n#.G#\n#S.#", None),
        ("3 4\n####\n#.B#\n#A.#", None),
        ("xxxx\nx.gx\nxs.x", None),
        ('["####", "#.G#", "#S.#"]', None),
        ("X,X,X,X\nX,,G,X\nX,S,,X", None),
        ("+--+\n| G|\n|S |", " "),
        ("\n    ████\n    █ B█\n    █A █\n    ", " "),
    ],
)
def test_mazes(text, free):
    walls = [(0, 0), (3, 0), (0, 1), (3, 1), (0, 2), (1, 2), (2, 2), (3, 2)]
    assert read_maze(text, free=free) == (Grid(3, 2, walls), (1, 0), (2, 1))


def test_a_maze_on_a_sheet_is_read_once_its_free_cells_are_filled():
    with pytest.raises(ValueError, match=r"Put \. in"):
        read_maze("S,X,\n,,G")
    assert read_maze("S,X,.\n.,.,G") == (Grid(2, 1, [(1, 1)]), (0, 1), (2, 0))


def test_a_maze_keeps_the_floor_round_its_ends():
    assert read_maze("   \n SG\n#  \n", free=" ") == (Grid(2, 2, [(0, 0)]), (1, 1), (2, 1))


@pytest.mark.parametrize("text", ["..\n.G", "S.\n.B", "SG\nS.", "SG\nA.", "#####\n#S G#\n#####"])
def test_a_maze_needs_one_start_one_goal_and_a_floor(text):
    assert refused_line(read_maze, text) in (1, 2)


@pytest.mark.parametrize("text", ["3x4\n.#..\n....", "...\n..", "[0 1 0; 0 0 0]", "..\n..\nend"])
def test_advice_that_has_been_taken_is_not_given_again(text):
    with pytest.raises(ValueError) as refusal:
        Grid.from_text(text, free=".0 ")
    assert 'free=".0 "' not in str(refusal.value)


def test_arguments_of_the_wrong_type_are_named():
    with pytest.raises(TypeError, match="free must be a string"):
        Grid.from_text("11", free=1)
    with pytest.raises(TypeError, match="text must be a string"):
        read_maze(["S.G"])


@pytest.mark.parametrize("free", ["", "0,1"])
def test_free_names_marks_alone(free):
    with pytest.raises(ValueError, match="free must be"):
        Grid.from_text("...", free=free)


@pytest.mark.parametrize("note", ["# origin is lower left", "Start top-right", "# upside down"])
def test_a_note_that_may_move_the_start_of_a_picture_is_refused(note):
    with pytest.raises(ValueError, match="line 1"):
        Grid.from_text(f"{note}\n.#.\n...")


@pytest.mark.parametrize("note", ["Class 10B", "Lower Sixth", "# X marks a hole"])
def test_a_plain_note_above_a_picture_is_skipped(note):
    assert Grid.from_text(f"{note}\n.#.\n...") == Grid(2, 1, holes=[(1, 0)])


def test_comments_may_number_the_rows_of_a_matrix_from_zero():
    text = "grid = [\n [0, 0, 1],  # row 0\n [1, 0, 0],  # row 1\n [0, 0, 0],  # row 2\n]"
    assert Grid.from_text(text) == Grid(2, 2, holes=[(2, 0), (0, 1)])
