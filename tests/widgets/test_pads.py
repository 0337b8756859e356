"""Each button must lie on its own point, or else the pad must stay off the picture."""

import numpy as np
import pytest

from lattice_lab import Grid, TooBigError
from lattice_lab.plots import plot_counts, plot_gallery, plot_paths, plot_table, plot_traffic
from lattice_lab.widgets import hole_board, point_picker
from lattice_lab.widgets.explorer import Explorer

PARK = Grid(3, 3, [(1, 2)])


def rows_of(pad):
    """The pad as a browser lays it out: row by row, from the top."""
    box = pad.children[-1]
    across = int(box.layout.grid_template_columns.removeprefix("repeat(").split(",")[0])
    return [box.children[at : at + across] for at in range(0, len(box.children), across)]


def marks_of(pad):
    return ["".join(button.description for button in row) for row in rows_of(pad)]


def is_on_the_picture(explorer):
    return "lattice-overlaid" in explorer.view.children[0]._dom_classes


def test_the_board_is_the_right_way_up():
    board = hole_board(Grid(3, 2, [(1, 0)]))
    assert marks_of(board) == ["   G", "    ", "S✕  "]
    top_left = rows_of(board)[0][0]
    top_left.click()
    assert top_left.tooltip == "(0, 2)" and board.value.holes == {(1, 0), (0, 2)}


def test_a_mended_hole_and_an_old_goal_lose_their_marks():
    board = hole_board(Grid(2, 1))
    board.buttons[1, 0].click()
    assert marks_of(board) == ["  G", "S✕ "]
    board.buttons[1, 0].click()
    assert board.value == Grid(2, 1)
    board.value = Grid(3, 1)
    assert marks_of(board) == ["   G", "S   "]


def test_a_picker_takes_any_point_of_its_grid_and_no_other():
    picker = point_picker(Grid(2, 1, [(1, 1)]), np.array([2, 0]))
    assert picker.value == (2, 0) and marks_of(picker) == [" ✕G", "S ●"]
    picker.buttons[1, 1].click()
    assert picker.value == (1, 1) and marks_of(picker) == [" ●G", "S  "]
    with pytest.raises(ValueError, match="off the grid"):
        picker.value = (3, 0)
    with pytest.raises(TypeError, match="value must be a point"):
        point_picker(PARK, 3)


def test_a_grid_too_big_to_click_is_refused():
    with pytest.raises(TooBigError, match="grid_studio"):
        hole_board(Grid(26, 1))
    with pytest.raises(TooBigError, match="slider"):
        point_picker(Grid(1, 26), (0, 0))


def own_plot(ax, grid):
    ax.set(xlim=(0, 3), ylim=(-0.8, 3.2), xlabel="x", ylabel="y")


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax, grid: plot_table(grid, ax=ax),
        lambda ax, grid: plot_traffic(grid, ax=ax),
        lambda ax, grid: plot_paths(grid, "RRRUUU", ax=ax),
        own_plot,
    ],
)
def test_each_button_is_centred_where_matplotlib_puts_its_point(draw):
    explorer = Explorer(draw, 1, {"grid": hole_board(PARK)})
    assert is_on_the_picture(explorer)
    layout, edges = explorer.view.children[0].children[0].layout, "left right top bottom".split()
    left, right, top, bottom = (float(getattr(layout, edge).rstrip("%")) / 100 for edge in edges)
    ax = explorer.renderer.sharpen().ax
    to_shares = ax.transData + ax.figure.transFigure.inverted()
    for row, buttons in enumerate(rows_of(explorer.controls["grid"])):
        for column, button in enumerate(buttons):
            across = left + (1 - left - right) * (column + 0.5) / 4
            down = top + (1 - top - bottom) * (row + 0.5) / 4
            point = [int(part) for part in button.tooltip.strip("()").split(",")]
            assert to_shares.transform(point) == pytest.approx([across, 1 - down], abs=0.001)


@pytest.mark.parametrize(
    "draw",
    [
        lambda a, b, grid: plot_table(grid, ax=b),
        lambda a, b, grid: plot_table(Grid(3, 3, [(y, x) for x, y in grid.holes]), ax=a),
        lambda a, b, grid: plot_table(Grid(4, 3, grid.holes), ax=a),
        lambda a, b, grid: plot_table(grid, ax=a).invert_yaxis(),
        lambda a, b, grid: plot_table(grid, ax=a).set_xlim(0.5, 3.5),
        lambda a, b, grid: plot_table(grid, ax=a).set_xscale("symlog"),
        lambda a, b, grid: plot_counts(np.ones((4, 4), int), ax=a).set(xlabel="y", ylabel="x"),
        lambda a, b, grid: plot_gallery(grid, ["RRRUUU"], ax=a),
        lambda a, b, grid: a.imshow(np.ones((4, 4)), origin="lower"),
        lambda a, b, grid: a.figure.clear(),
    ],
)
def test_the_pad_stands_aside_unless_the_first_panel_is_its_grid(draw):
    explorer = Explorer(draw, 2, {"grid": hole_board(PARK)})
    assert not is_on_the_picture(explorer)
    assert explorer.view.pad is explorer.controls["grid"]


def test_a_click_that_breaks_the_picture_can_be_taken_back():
    def draw(ax, grid):
        plot_table(grid, title=str(1 / len(grid.holes)), ax=ax)

    explorer = Explorer(draw, 1, {"grid": hole_board(PARK)})
    explorer.controls["grid"].buttons[1, 2].click()
    assert "ZeroDivisionError" in explorer.view.frame.value and not is_on_the_picture(explorer)
    explorer.controls["grid"].buttons[1, 2].click()
    assert is_on_the_picture(explorer)
