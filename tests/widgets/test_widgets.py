import gc
from datetime import UTC, datetime

import pytest

from lattice_lab import Grid
from lattice_lab.plots import plot_table
from lattice_lab.widgets import explore, grid_studio, hole_board, slider
from lattice_lab.widgets.explorer import Explorer


def upload(studio, content, name="holes.csv"):
    file = {"name": name, "type": "", "size": len(content), "content": memoryview(content)}
    studio.upload.value = [file | {"last_modified": datetime(2020, 1, 1, tzinfo=UTC)}]


def test_an_error_in_the_first_picture_fails_the_cell():
    with pytest.raises(ZeroDivisionError):
        explore(lambda ax, n: 1 / n, n=slider(0, 3))


def test_a_later_error_is_shown_as_text_and_clears():
    def draw(ax, n):
        if n == 2:
            raise ValueError("<b>no</b>")

    explorer = Explorer(draw, 1, {"n": slider(1, 3)})
    explorer.controls["n"].value = 2
    assert "ValueError: &lt;b&gt;no" in explorer.screen.value
    assert "<img" not in explorer.screen.value
    explorer.controls["n"].value = 3
    assert "ValueError" not in explorer.screen.value
    assert "<img" in explorer.screen.value


def test_a_title_stays_text_in_the_pictures_description():
    explorer = Explorer(lambda ax: ax.set_title('"><b>'), 1, {})
    assert 'alt="Figure: &quot;&gt;&lt;b&gt;"' in explorer.screen.value


def test_moving_a_slider_leaves_nothing_behind():
    explorer = Explorer(lambda ax, n: plot_table(Grid(n, 3), ax=ax), 1, {"n": slider(1, 9)})

    def objects_after(rounds):
        for n in [9, 1, 5] * rounds:
            explorer.controls["n"].value = n
        gc.collect()
        return len(gc.get_objects())

    before = objects_after(3)
    assert objects_after(15) - before < 45


def test_a_click_digs_a_hole_and_another_mends_it():
    board = hole_board(Grid(3, 1))
    board.buttons[2, 0].click()
    assert board.value == Grid(3, 1, [(2, 0)]) and board.buttons[2, 0].description == "✕"
    board.buttons[2, 0].click()
    assert board.value == Grid(3, 1)


def test_the_studio_reads_a_spreadsheet_once_it_is_given_the_size():
    studio = grid_studio(Grid(1, 1))
    upload(studio, "y;x\r\n1;3.0\r\n".encode("utf-16"), name="<b>.csv")
    assert studio.value == Grid(1, 1) and "width" in studio.status.value
    studio.sizes["width"].value, studio.sizes["height"].value = "4", "2"
    studio.reread_button.click()
    assert studio.value == studio.board.value == Grid(4, 2, [(3, 1)])
    assert "&lt;b&gt;.csv" in studio.status.value


def test_bad_text_leaves_the_grid_as_it_was():
    studio = grid_studio(Grid(3, 2, [(1, 1)]))
    studio.text.value = "...\n.."
    studio.read_button.click()
    assert studio.value == Grid(3, 2, [(1, 1)]) and "line 2" in studio.status.value


def test_resizing_never_drops_a_hole():
    studio = grid_studio(Grid(3, 2, [(3, 1)]))
    studio.sides[0].value = 2
    studio.resize_button.click()
    assert studio.value == Grid(3, 2, [(3, 1)]) and "cut off" in studio.status.value
    studio.sides[0].value = 5
    studio.resize_button.click()
    assert studio.value == Grid(5, 2, [(3, 1)])


@pytest.mark.parametrize(
    "grid", [Grid(0, 0), Grid(3, 2, [(0, 0), (3, 2), (1, 0)]), Grid(10**6, 10**5, [(7, 3)])]
)
def test_a_saved_grid_opens_and_is_never_overwritten(grid, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    studio = grid_studio(grid)
    studio.save_button.click()
    studio.value = Grid(1, 5)
    studio.save_button.click()
    assert "already exists" in studio.status.value
    assert Grid.read("my_grid.txt") == grid
