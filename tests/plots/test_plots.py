"""The data inside the figures, which nbval cannot see."""

import math

import numpy as np
import pytest
from brute_force import reached, walks

from lattice_lab import Grid, reachable_region
from lattice_lab.plots import (
    panels,
    plot_counts,
    plot_curves,
    plot_gallery,
    plot_paths,
    plot_regions,
    plot_table,
    plot_traffic,
)
from lattice_lab.plots.markers import _outline
from lattice_lab.plots.style import PALE

GRID = Grid(4, 2, [(1, 2), (3, 0)])
POINTS = [(x, y) for x in range(5) for y in range(3)]
PLOTS = [
    lambda **options: plot_counts([[1, 2]], **options),
    lambda **options: plot_table(GRID, **options),
    lambda **options: plot_traffic(GRID, **options),
    lambda **options: plot_paths(GRID, "RRURRU", **options),
    lambda **options: plot_gallery(GRID, ["RRURRU"], **options),
    lambda **options: plot_regions(reachable_region(2), **options),
    lambda title="", **options: plot_curves(
        {title: {1: 2}}, xlabel=title, ylabel=title, title=title, levels={title: 1}, **options
    ),
]


def artist(ax, name):
    (found,) = [each for each in ax.collections if each.get_gid() == name]
    return found


def assert_labels(ax, expected):
    numbers = artist(ax, "numbers")
    drawn = dict(zip(map(tuple, numbers.get_offsets().tolist()), numbers.get_paths()))
    assert drawn.keys() == expected.keys()
    for point, label in expected.items():
        assert np.array_equal(drawn[point].vertices, _outline(label).vertices), point


def colour_at(ax, point):
    ax.figure.canvas.draw()
    pixels = np.asarray(ax.figure.canvas.buffer_rgba())
    x, y = ax.transData.transform(point)
    return "#{:02x}{:02x}{:02x}".format(*pixels[len(pixels) - 1 - int(y), int(x)])


@pytest.mark.parametrize("downs", [0, 1, 2])
def test_a_table_prints_each_count_at_its_own_point(downs):
    ax = plot_table(GRID, downs=downs)
    assert_labels(ax, {p: str(len(walks(GRID, downs, *p))) for p in POINTS if GRID.is_free(*p)})
    assert set(map(tuple, artist(ax, "holes").get_offsets().tolist())) == GRID.holes


def test_traffic_is_the_share_of_paths_that_visit_a_point():
    paths = walks(GRID, 1)
    shown = plot_traffic(GRID, downs=1).images[0].get_array()
    for x, y in set(POINTS) - GRID.holes:
        assert shown[y, x] == pytest.approx(100 * sum((x, y) in p for _, p in paths) / len(paths))


def test_a_hole_looks_different_from_a_count_of_zero():
    ax = plot_table(GRID)
    assert colour_at(ax, (0.3, 2.3)) == PALE
    assert colour_at(ax, (1.09, 2)) == "#1a1a1a"


def test_a_count_beyond_a_float_still_has_a_colour():
    levels = plot_table(Grid(600, 700)).images[0].get_array()
    assert levels[0, 0] == pytest.approx(math.log10(math.comb(1300, 600)))
    assert levels[0, 0] > 308


def test_a_region_is_drawn_where_it_is():
    room = Grid(12, 5, [(2, 0)])
    ax, inside = plot_regions(reachable_region(9, within=room)), reached(9, within=room)
    for point in (0, 5), (9, 0), (2, 0), (10, 5), (12, 0), (7, 4), (4, 5):
        assert (colour_at(ax, point) != "#ffffff") == (point in inside)


def test_a_path_follows_its_word():
    (line,) = artist(plot_paths(Grid(2, 1), "RUR"), "paths").get_segments()
    assert line.tolist() == [[0, 0], [1, 0], [1, 1], [2, 1]]


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plot_takes_axes_and_returns_them(plot):
    left, right = panels(2)
    assert plot(ax=right) is right
    assert right.has_data() and not left.has_data()


@pytest.mark.parametrize("plot", PLOTS)
def test_a_users_text_stays_text(plot):
    ax = plot(title=r"$\oops{$ <b>")  # as maths, this would fail to draw
    ax.figure.canvas.draw()
    assert ax.get_title() == r"$\oops{$ <b>"


@pytest.mark.parametrize("grid", [Grid(0, 0), Grid(0, 9), Grid(300, 0), Grid(2, 2, [(0, 0)])])
@pytest.mark.parametrize("plot", [plot_table, plot_traffic, plot_paths])
def test_odd_grids_draw(grid, plot):
    ax = plot(grid)
    ax.figure.canvas.draw()
    assert ax.get_xlim() == (-0.5, grid.width + 0.5)


def test_counts_must_fit_their_grid():
    with pytest.raises(ValueError, match="one entry for each point"):
        plot_counts(np.ones((3, 5)), grid=GRID)
