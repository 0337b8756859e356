"""A picture stays true to the code that it was made from, or says which name has changed."""

import pytest

from lattice_lab import Grid
from lattice_lab.widgets import choice, hole_board, point_picker, slider
from lattice_lab.widgets.explorer import Explorer

START = """
from functools import cache, partial, wraps
size = 7
def helper(): return size
def draw(ax, n): ax.set_title(f"{len(str(n))} and {use()}")
"""
COPIED = [
    "use = helper",
    "def use(): return [helper() for _ in 'x'][0]",
    "def use(f=helper, *, g=helper): return min(f(), g())",
    "@cache\ndef use(n=3): return use(n - 1) if n else helper()",
    "ways = {'one': lambda: helper()}\ndef use(): return ways['one']()",
    "ways = [('one', helper)]\ndef use(): return ways[0][1]()",
]
NOT_COPIED = [
    "use = partial(lambda f: f(), helper)",
    "def twice(f): return wraps(f)(lambda: f())\nuse = twice(helper)",
    "def make():\n def inner(n=2): return inner(n - 1) if n else size\n return inner\nuse = make()",
    "class Box:\n def get(self): return helper()\ndef use(): return Box().get()",
    "class Box:\n def get(self): return helper()\nuse = Box().get",
    "class Box:\n n = property(lambda self: helper())\nbox = Box()\ndef use(): return box.n",
]


def moved_after(cell, later, control=None, value=1):
    names = {"__name__": "__main__"}
    exec(START + cell, names)
    explorer = Explorer(names["draw"], 1, {"n": control or slider(0, 9)})
    exec(later, names)
    explorer.controls["n"].value = value
    return explorer.view.frame.value, names


@pytest.mark.parametrize("cell", COPIED)
def test_a_later_cell_does_not_change_the_picture(cell):
    assert "1 and 7" in moved_after(cell, "size = helper = use = ways = len = 0")[0]


@pytest.mark.parametrize("cell", NOT_COPIED)
def test_a_name_that_cannot_be_kept_is_named(cell):
    assert "1 and 7" in moved_after(cell, "n = get = unused = 0")[0]
    assert "size has changed" in moved_after(cell, "size = 0")[0]


def test_boards_and_pickers_keep_their_code_too():
    board, picker = hole_board(Grid(2, 2)), point_picker(Grid(2, 2), (0, 0))
    for control, value in (board, Grid(2, 2, [(1, 1)])), (picker, (1, 1)):
        assert "and 7" in moved_after("use = helper", "size = 0", control, value)[0]


def test_a_function_on_a_button_is_kept_and_is_still_itself():
    names = {"__name__": "__main__"}
    draw = "def draw(ax, f): ax.set_title(f'{f()} {f is helper} {words[f]}')"
    exec(START + "words = {int: 'no', helper: 'yes'}\n" + draw, names)
    explorer = Explorer(names["draw"], 1, {"f": choice([int, names["helper"]])})
    names["size"] = 0
    explorer.controls["f"].index = 1
    assert "7 True yes" in explorer.view.frame.value


def test_what_draw_records_reaches_the_notebook():
    cell = "seen = []\ndef draw(ax, n):\n global last\n last = n\n seen.append(n)"
    _, names = moved_after(cell, "size = 0", value=4)
    assert (names["last"], names["seen"], names["size"]) == (4, [0, 4], 0)


def test_a_memo_that_new_code_has_filled_is_not_trusted():
    cell = "memo = {}\ndef use(n=0): return memo.setdefault(n, size)"
    redefined = "\ndef use(n=0): return memo.setdefault(n, 100)"
    assert "1 and 7" in moved_after(cell, "use(5)")[0]
    assert "1 and 7" in moved_after(cell, "memo = {}" + redefined + "\nuse()")[0]
    assert "use has changed" in moved_after(cell, "memo.clear()" + redefined + "\nuse()")[0]
