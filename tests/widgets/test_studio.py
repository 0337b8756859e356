import html
import re
from datetime import UTC, datetime
from math import comb
from pathlib import Path

import pytest

from lattice_lab import Grid
from lattice_lab.plots import plot_traffic
from lattice_lab.widgets import grid_studio, slider
from lattice_lab.widgets.explorer import Explorer
from lattice_lab.widgets.studio.count import parse_modulus

PARK = Grid(3, 2, [(1, 1)])


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def studio():
    return grid_studio(PARK)


def text_of(widget):
    shown = "" if widget.layout.visibility == "hidden" else widget.value
    return html.unescape(re.sub("<.*?>", "", shown))


def fill_in(studio, **settings):
    for name, value in settings.items():
        studio.reader.boxes[name].value = value


def paste(studio, text, **settings):
    studio.text.value = text
    fill_in(studio, **settings)
    studio.read_button.click()


def upload(studio, content, name="holes.csv"):
    """Send what the browser sends, which differs between ipywidgets 7 and 8."""
    button, file = studio.upload.button, {"name": name, "type": "", "size": len(content)}
    if button.has_trait("metadata"):
        button.set_state({"metadata": [file], "data": [memoryview(content)], "_counter": 1})
    else:
        when = datetime(2020, 1, 1, tzinfo=UTC)
        button.value = [file | {"content": memoryview(content), "last_modified": when}]


def resize(studio, width, height):
    studio.sides[0].value, studio.sides[1].value = width, height
    studio.resize_button.click()


def traffic(ax, grid, downs):
    plot_traffic(grid, downs=downs, ax=ax)


def test_a_judges_sample_gives_its_published_remainder(studio):
    studio.count.modulus.value = "10^9+7"
    paste(studio, "100 100 3\n15 16\n16 15\n99 88", convention="cells")
    assert text_of(studio.count.line) == "Paths with no downs: 545732279 modulo 1,000,000,007"


@pytest.mark.parametrize("text", ["0", "-7", "1.5", "seven", "1,5", "10^", "2^2-4", "9^9^9", "1 7"])
def test_a_bad_modulus_gives_no_count(studio, text):
    studio.count.modulus.value = text
    assert text_of(studio.count.line).startswith("No count. The modulus must be")


@pytest.mark.parametrize("text", ["998244353", "998 244 353", "998_244_353", " 998,244,353 "])
def test_a_modulus_may_have_its_digits_in_threes(text):
    assert parse_modulus(text) == 998244353


def test_the_count_follows_the_downs():
    controls = {"grid": grid_studio(Grid(2, 2)), "downs": slider(0, 3)}
    Explorer(traffic, 1, controls)
    controls["downs"].value = 1
    assert text_of(controls["grid"].count.line) == "Paths with at most 1 down: 36"


def test_a_grid_too_big_to_draw_is_still_counted():
    studio = grid_studio(Grid(10**9, 2))
    explorer = Explorer(traffic, 1, {"grid": studio, "downs": slider(0, 3)})
    assert text_of(studio.count.line) == f"Paths with no downs: {comb(10**9 + 2, 2):,}"
    assert text_of(explorer.view.frame).startswith("No picture. Too big")
    assert "too big to draw" in explorer.still.description
    resize(studio, 10**9, 10**9)
    assert text_of(studio.count.line).startswith("No count. Too big")
    resize(studio, 2, 2)
    assert "<img" in explorer.view.frame.value and text_of(studio.count.line).endswith(": 6")


def test_a_spreadsheet_is_read_once_it_is_given_the_size(studio):
    sheet = "y;x\r\n1;3.0\r\n".encode("utf-16")
    upload(studio, sheet, name="<b>.csv")
    assert studio.value == PARK and "width" in text_of(studio.status)
    fill_in(studio, width="4", height="2")
    upload(studio, sheet, name="<b>.csv")
    assert studio.value == studio.board.value == Grid(4, 2, [(3, 1)])
    assert "&lt;b&gt;.csv" in studio.status.value and '"y x"' in text_of(studio.status)


def test_a_file_that_is_too_big_or_not_text_is_refused(studio):
    studio.upload.details.files = [{"name": "big.txt", "size": 10**8}]
    assert "big.txt has 100,000,000 bytes" in text_of(studio.status)
    upload(studio, b"PK\3\4\0\0\1\2", name="book.xlsx")
    assert "not a text file" in text_of(studio.status) and studio.value == PARK


def test_settings_outlast_a_failure_but_not_a_success(studio):
    paste(studio, "1,2\n3,9", width="4", height="4", convention="points")
    assert studio.value == PARK
    assert "with width=4, height=4" in text_of(studio.status) and "line 2" in text_of(studio.status)
    paste(studio, "1,2\n3,1")
    assert studio.value == Grid(4, 4, [(1, 2), (3, 1)])
    paste(studio, "#G\nS.")
    assert studio.value == Grid(1, 1, [(0, 1)])
    assert studio.reader.boxes["convention"].label == "not given"


@pytest.mark.parametrize("way", ["open", "upload"])
@pytest.mark.parametrize("saved", [PARK, Grid(10**6, 10**6, [(7, 3)])])
@pytest.mark.parametrize("left", [{"free": "#"}, {"convention": "cells"}, {"width": "nine"}])
def test_settings_left_from_a_failed_paste_do_not_change_a_saved_grid(way, saved, left):
    studio = grid_studio(saved)
    studio.save_button.click()
    studio.value = Grid(1, 1)
    paste(studio, "1,2\n3", **left)
    assert studio.value == Grid(1, 1)
    if way == "open":
        studio.open_button.click()
    else:
        upload(studio, Path("my_grid.txt").read_bytes())
    assert studio.value == saved and "with" not in text_of(studio.status).partition(" as ")[0]


def test_a_setting_typed_after_a_failed_paste_is_used_on_a_file(studio):
    Path("my_grid.txt").write_text("1 1\n0 1")
    paste(studio, "", convention="cells")
    fill_in(studio, free="1")
    studio.open_button.click()
    assert studio.value == Grid(1, 1, [(0, 1)]) and "(with free='1')" in text_of(studio.status)


@pytest.mark.parametrize("free", ["1", '"1"'])
def test_a_doubt_is_refused_and_its_advice_can_be_taken(studio, free):
    paste(studio, "[[1,1,1],[1,0,1],[1,1,1]]")
    assert studio.value == PARK and 'free="1"' in text_of(studio.status)
    paste(studio, "[[1,1,1],[1,0,1],[1,1,1]]", free=free)
    assert studio.value == Grid(2, 2, [(1, 1)])


def test_resizing_keeps_every_hole_and_any_size(studio):
    for width, height, complaint in (0, 2, "cut off"), (-1, 2, "width must be at least 0"):
        resize(studio, width, height)
        assert studio.value == PARK and complaint in text_of(studio.status)
    studio.value = Grid(40, 30, [(1, 1)])
    studio.resize_button.click()
    assert studio.value == Grid(40, 30, [(1, 1)])


def test_each_change_can_be_undone(studio):
    studio.board.buttons[2, 0].click()
    studio.clear_button.click()
    assert studio.value == Grid(3, 2)
    paste(studio, "..")
    for grid in Grid(3, 2), Grid(3, 2, [(1, 1), (2, 0)]), PARK, PARK:
        studio.undo_button.click()
        assert studio.value == studio.board.value == grid
    assert studio.undo_button.disabled


@pytest.mark.parametrize(
    "grid", [Grid(0, 0), Grid(3, 2, [(0, 0), (3, 2), (1, 0)]), Grid(10**6, 10, [(7, 3)])]
)
def test_a_saved_grid_opens_and_is_never_overwritten(grid):
    studio = grid_studio(grid)
    studio.save_button.click()
    studio.save_button.click()
    assert text_of(studio.status).startswith("Saved.")
    studio.value = Grid(1, 5)
    assert text_of(studio.status) == ""
    studio.save_button.click()
    assert "already exists" in text_of(studio.status)
    studio.open_button.click()
    assert studio.value == grid


def test_open_reads_the_file_as_it_is_now(studio):
    for text, grid in ("..\n..", Grid(1, 1)), ("#G\nS.", Grid(1, 1, [(0, 1)])):
        Path("my_grid.txt").write_text(text)
        studio.open_button.click()
        assert studio.value == grid


@pytest.mark.parametrize(
    ("button", "name", "complaint"),
    [
        ("save_button", "nowhere/a.txt", "There is no folder .*nowhere"),
        ("save_button", " ", "Give the file a name"),
        ("save_button", "a" * 300, "Could not use"),
        ("open_button", "a.txt", "Could not use .*a.txt"),
        ("open_button", ".", "Could not use"),
    ],
    ids=["no folder", "no name", "a long name", "no file", "a folder"],
)
def test_trouble_with_a_file_is_told_in_words(studio, button, name, complaint):
    studio.file_name.value = name
    getattr(studio, button).click()
    assert re.match(complaint, text_of(studio.status)) and "Errno" not in studio.status.value
    assert studio.value == PARK and not list(Path().iterdir())
