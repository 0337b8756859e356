"""What a reader sees in a heatmap, against paths that are listed one by one."""

import math
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from brute_force import reached, walks

from lattice_lab import Grid
from lattice_lab.plots import plot_counts, plot_regions, plot_table, plot_traffic
from lattice_lab.plots.style import INK, MEANINGS, PALE

GRID = Grid(4, 2, [(1, 2), (3, 0)])
FREE = [(x, y) for x in range(5) for y in range(3) if (x, y) not in [(1, 2), (3, 0)]]
WHITE, GREY, BLACK = "#ffffff", PALE, INK


@pytest.mark.parametrize("downs", [0, 2])
def test_a_table_prints_and_colours_each_count_at_its_own_point(read, downs):
    seen = read(plot_table(GRID, downs=downs))
    counts = {point: len(walks(GRID, downs, *point)) for point in FREE}
    assert seen.texts("numbers") == {point: str(count) for point, count in counts.items()}
    assert all(seen.has_the_colour_of(p, math.log10(n)) for p, n in counts.items() if n)
    assert not seen.has_the_colour_of((0, 0), math.log10(counts[0, 0]) / 2)
    assert f": {counts[0, 0]:,} from the start" in seen.ax.get_title()
    assert seen.ax.child_axes[0].get_ylim() == (0, len(str(counts[0, 0])))
    assert (seen.ax.get_xlabel(), seen.ax.get_ylabel()) == ("x", "y")


def test_a_fraction_beyond_the_floats_is_printed_at_its_size(read):
    counts = [[Fraction(3, 10**400), Fraction(10**400, 3), Fraction(-3, 10**400), Fraction(1, 3)]]
    printed = read(plot_counts(counts)).texts("numbers")
    assert [printed[0, y] for y in range(4)] == ["3e-400", "3.3e+399", "-3e-400", "0.33"]


def test_holes_zeros_and_ends_look_as_they_should(read):
    seen = read(plot_table(GRID))
    assert seen.colour(0.3, 2.3) == GREY
    assert [seen.colour(x + 0.09, y) for x, y in GRID.holes] == [BLACK, BLACK]
    assert sorted(seen.places("holes")) == [(1, 2), (3, 0)]
    assert seen.texts("ends") == {(-0.5, -0.5): "S", (4.5, 2.5): "G"}


def test_numbers_stand_out_from_their_cells(read):
    seen = read(plot_counts(np.arange(40).reshape(8, 5), log=False))

    def brightness(rgb):
        return np.dot(np.power(rgb, 2.2), (0.2126, 0.7152, 0.0722)) + 0.05

    for (x, y), ink in zip(seen.places("numbers"), seen.all("numbers")[0].get_facecolors()):
        ratio = brightness(ink[:3]) / brightness(seen.rgb(x + 0.4, y) / 255)
        assert max(ratio, 1 / ratio) > 3.5


def test_traffic_is_the_share_of_paths_that_visit_a_point(read):
    seen, paths = read(plot_traffic(GRID, downs=1)), walks(GRID, 1)
    labels = seen.texts("numbers")
    assert sorted(labels) == FREE
    for point in FREE:
        share = 100 * sum(point in visited for _, visited in paths) / len(paths)
        assert abs(int(labels[point]) - share) <= 0.5
        assert not share or seen.has_the_colour_of(point, share)


def test_traffic_never_rounds_to_none_or_all(read):
    assert read(plot_traffic(Grid(6, 6))).texts("numbers")[0, 6] == "<1"
    all_but_one = read(plot_traffic(Grid(6, 6, [(x, 5) for x in range(1, 6)] + [(0, 0)])))
    assert set(all_but_one.texts("numbers").values()) == {"0"}
    narrow = Grid(12, 12, [(1, y) for y in range(1, 12)])  # one path goes up the left side
    assert read(plot_traffic(narrow)).texts("numbers")[1, 0] == ">99"


def test_a_large_table_is_coloured_by_its_counts(read):
    seen = read(plot_table(Grid(40, 30, [(40, 20)])))
    for x, y in (2, 22), (30, 25), (10, 28):
        assert seen.has_the_colour_of((x - 0.3, y), math.log10(math.comb(70 - x - y, 40 - x)))
    assert seen.legend == {"no paths": GREY, "hole": BLACK}
    assert seen.colour(40, 5) == GREY


def test_a_count_beyond_a_float_still_has_a_colour():
    levels = plot_table(Grid(600, 690)).images[0].get_array()
    assert levels[0, 0] == pytest.approx(math.log10(math.comb(1290, 600)))


@pytest.mark.parametrize("shift", [(0, 0), (-30, 4), (10**6, -(10**11))])
@pytest.mark.parametrize("log", [False, True])
def test_a_dict_is_drawn_wherever_it_lies(read, shift, log):
    def moved(x, y):
        return x + shift[0], y + shift[1]

    counts = {moved(-2, 1): 120, moved(1, -1): 7, moved(0, 0): 31}
    seen = read(plot_counts(counts, log=log))
    assert seen.texts("numbers") == {point: str(count) for point, count in counts.items()}
    assert all(seen.has_the_colour_of(p, math.log10(n) if log else n) for p, n in counts.items())
    assert seen.colour(*moved(1, 1)) == WHITE


def test_fractions_and_negative_numbers_have_their_own_colours(read):
    seen = read(plot_counts([[0.01, Fraction(1, 25)], [-0.02, None]], log=False))
    assert seen.texts("numbers") == {(0, 0): "0.01", (0, 1): "0.04", (1, 0): "-0.02"}
    assert seen.has_the_colour_of((0, 0), 0.01) and seen.has_the_colour_of((1, 0), -0.02)
    assert seen.ax.child_axes[0].get_ylim() == pytest.approx((-0.02, 0.04))
    assert read(plot_counts([[0.001, 1], [0.1, 0.5]])).has_the_colour_of((0, 0), -3)
    masked = np.ma.array([[1, 2]], mask=[[True, False]])
    assert read(plot_counts(masked)).texts("numbers") == {(0, 1): "2"}


def test_top_ends_the_scale_and_a_point_shows_that_it_overflows(read):
    within, over = (read(plot_counts([[1, 5], [2, n]], top=8, log=False)) for n in (6, 60))
    for seen in within, over:
        assert seen.ax.child_axes[0].get_ylim() == (0, 8) and seen.has_the_colour_of((0, 1), 5)
    outlines = [seen.ax.child_axes[0].spines["outline"].get_path() for seen in (within, over)]
    assert [outline.vertices[:, 1].max() > 1.01 for outline in outlines] == [False, True]


def test_nothing_is_dropped_in_silence(read):
    counts = {(-1, 0): 3, (5, 1): 4, (1, 2): 9}
    marks = {"gone": (9, 9), "some": [(0, 0), (0, -1)]}
    seen = read(plot_counts(counts, grid=GRID, marks=marks, arrows=[((8, 8), (9, 9))]))
    assert seen.texts("numbers") == {(-1, 0): "3", (5, 1): "4"}
    notes = ["gone (1 outside)", "some (1 outside)", "1 arrow outside"]
    assert list(seen.legend) == notes and (1, 2) in seen.places("holes")


def test_marks_and_arrows_are_where_and_as_the_legend_says(read):
    marks = {"a": [2, 0], "b": [(0, 1), (2, 1)]}
    arrows = [((2, 0), (1, 0)), ((0, 1), (0, 0)), ((1, 0), (2, 1))]
    seen = read(plot_counts(np.ones((3, 2)), marks=marks, arrows=arrows))
    a, b = seen.legend["a"], seen.legend["b"]
    assert a != b
    assert [seen.colour(x, y + 0.46) for x, y in [(2, 0), (0, 1), (2, 1)]] == [a, b, b]
    assert seen.inks("arrows") == [a, b, BLACK]
    assert seen.colour(1.55, 0) == a
    assert [line.round().tolist() for line in seen.lines("arrows")] == np.array(arrows).tolist()
    assert np.round(seen.places("heads")).tolist() == [[1, 0], [0, 0], [2, 1]]
    assert seen.headings() == [(-1, 0), (0, -1), (1, 1)]


def test_the_monkeys_region_as_a_heatmap(read):
    seen = read(plot_counts({(x, y): abs(x) + abs(y) for x, y in reached(19)}, log=False))
    assert seen.has_the_colour_of((-104, 3), 107) and seen.has_the_colour_of((3, 204), 207)
    assert seen.colour(-90, 190) == seen.colour(250, 250) == WHITE


def test_lone_points_in_a_wide_picture_still_show(read):
    seen = read(plot_counts({(0, 0): 1, (1499, 1499): 10, (703, 391): 100}))
    assert seen.has_the_colour_of((708, 396), 2)
    assert list(seen.legend) == ["drawn in blocks of 13 × 13 points"]


@pytest.mark.parametrize("far", [7000, 10**9])
def test_two_points_far_apart_take_little_memory(far):
    tracemalloc.start()
    ax = plot_counts({(0, 0): 1, (far, far): 10})
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < 10**7
    assert ax.images[0].get_array().compressed().tolist() == [0, 1]


def test_0_is_grey_on_a_plain_scale_too(read):
    assert read(plot_counts([[0, 1], [1, 0]], log=False)).colour(0.3, 0.3) == GREY


def test_a_meaning_has_one_colour_in_any_order_and_in_either_plot(read):
    marks = {"other": [(0, 0)], "frontier": [(1, 0)], "read from": [(2, 0)], "this point": [(3, 0)]}
    wanted = {name: MEANINGS[name] for name in ("this point", "read from", "frontier")}
    for named in marks, dict(reversed(marks.items())):
        for ax in plot_counts(np.ones((4, 1)), marks=named), plot_regions(named):
            legend = read(ax).legend
            assert legend.pop("other") not in wanted.values()
            assert legend == wanted
