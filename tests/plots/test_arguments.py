"""What a plot cannot draw is refused, and the error names the argument."""

import inspect
import itertools
import math

import matplotlib.pyplot as plt
import numpy as np
import pytest

from lattice_lab import Grid, TooBigError, plots
from lattice_lab.plots import panels

GRID = Grid(2, 1)
GOOD = {
    plots.plot_counts: {"counts": np.ones((3, 2))},
    plots.plot_table: {"grid": GRID},
    plots.plot_traffic: {"grid": GRID},
    plots.plot_paths: {"grid": GRID},
    plots.plot_gallery: {"grid": GRID, "words": ["RRU"]},
    plots.plot_walks: {"walks": [(0, 0), (1, 1)]},
    plots.plot_regions: {"regions": [(0, 0)]},
    plots.plot_curves: {"curves": {"": {1: 2}}, "xlabel": "x", "ylabel": "y", "title": "t"},
}
NOT_POINTS = [5, "ab", [(1, 2, 3), (4, 5, 6)], [(0.5, 1)], [(1, 2), (3,)], [("1", "2")], [None]]
NOT_POINTS += [[(10**30, 0)], [(math.nan, 0)], [1, 2, 3, 4]]
BAD = {
    "ax": [5, "ax", [None], plt.Figure()],
    "grid": [(2, 1), "S.G", 0],
    "downs": [-1, 1.5, "1", None],
    "counts": [5, None, [1, 2], [[1], [1, 2]], [["a"]], [[math.inf]], [[1j]], {1: 2}]
    + [{(1, 2, 3): 4}, {(0.5, 0): 1}, {(0, 0): "1"}, {(0, 0): [1]}, {(10**18, 0): 1}]
    + [np.broadcast_to(1, (10**6, 10**6)), np.array([[1, -math.inf, math.inf]])],
    "top": ["9", 0, -1, math.nan, math.inf, [1]],
    "marks": [{"a": each} for each in NOT_POINTS],
    "arrows": [5, "ab", [(0, 0), (1, 1)], [((0, 0), (1, 1, 1))], [{0: 1, 1: 2}]],
    "words": [5, None, "RUX", ["ru"], [5], [[(0, 0), (1, 0)]], itertools.repeat("R")],
    "diagonals": [1, None, "1", ["a"], [math.nan], [10**400], itertools.count()],
    "walks": [
        *NOT_POINTS,
        [(0, 0), (9, 9)] * 3000,
        None,
        [[]],
        {(0, 0), (1, 1)},
        {"a": {"b": []}},
        [(10**18, 0)],
    ],
    "regions": [*NOT_POINTS, None, {(0, 0): 1}, [(10**18, 0)], [(0, 0), (10**9, 10**9)]],
    "behind": [{"a": 5}, {"a": [(1, 2, 3)]}],
    "start": [5, (1, 2, 3), "ab", (0.5, 1)],
    "window": [5, (0, 9), ((0, 0), (10**9, 10**9))],
    "curves": [None, [1], {1: 2}, {"a": [1]}, {"a": {1: "b"}}, {"a": {None: 1}}]
    + [{"a": {1: 10**400}}, {"a": {10**18: 1, 10**18 + 1: 2}}, {"a": {10**400: 1}}],
    "levels": [[1], {"a": "b"}],
    "mark": ["a", (1, 2), math.inf],
}


def test_every_plot_is_tried():
    assert {plot.__name__ for plot in GOOD} == {x for x in plots.__all__ if x.startswith("plot_")}


@pytest.mark.parametrize(
    ("plot", "name"),
    [(plot, x) for plot in GOOD for x in inspect.signature(plot).parameters if x in BAD],
)
def test_a_bad_argument_is_named_before_anything_is_drawn(plot, name):
    for value in BAD[name]:
        with pytest.raises((TypeError, ValueError), match=rf"\b{name}\b"):
            plot(**GOOD[plot] | {name: value})
    assert not plt.get_fignums()


def test_counts_must_fit_their_grid():
    with pytest.raises(ValueError, match="one entry for each point"):
        plots.plot_counts(np.ones((2, 3)), grid=GRID)


@pytest.mark.parametrize("plot", [plots.plot_table, plots.plot_traffic])
def test_a_table_that_cannot_be_held_is_refused(plot):
    with pytest.raises(TooBigError):
        plot(Grid(10**6, 10**6))


@pytest.mark.parametrize("plot", GOOD)
def test_a_plot_draws_on_the_axes_given_and_keeps_text_as_text(plot):
    left, right = panels(2)
    title = r"$\oops{$ <b>"  # as maths, this would fail to draw
    assert plot(**GOOD[plot] | {"title": title, "ax": right}) is right
    assert right.has_data() and not left.has_data()
    assert right.get_title() == title and right.title.get_window_extent().width > 0


@pytest.mark.parametrize("grid", [Grid(0, 0), Grid(300, 0), Grid(2, 2, [(0, 0)])])
@pytest.mark.parametrize("plot", [plots.plot_table, plots.plot_traffic, plots.plot_paths])
def test_odd_grids_draw(grid, plot):
    ax = plot(grid)
    ax.figure.canvas.draw()
    assert ax.get_xlim() == (-0.5, grid.width + 0.5)


def test_a_vast_grid_is_drawn_truly(read):
    seen = read(plots.plot_paths(Grid(10**18, 10**18, [(2 * 10**17, 7 * 10**17)])))
    assert seen.rgb(2e17, 7e17).max() < 100 and seen.colour(7e17, 2e17) == "#ffffff"
