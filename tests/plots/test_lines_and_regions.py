"""What a reader sees of paths, walks, regions and curves."""

import numpy as np
import pytest
from brute_force import reached
from matplotlib.colors import to_hex

from lattice_lab import Grid, reachable_region
from lattice_lab.plots import (
    plot_counts,
    plot_curves,
    plot_gallery,
    plot_paths,
    plot_regions,
    plot_walks,
)

WHITE = "#ffffff"
NAMES = {"xlabel": "across", "ylabel": "up", "title": "Curves"}


def test_a_path_follows_its_word_from_start_to_goal(read):
    seen = read(plot_paths(Grid(2, 1, [(0, 1)]), {"mine": "RUR"}))
    assert seen.lines("paths")[0].tolist() == [[0, 0], [1, 0], [1, 1], [2, 1]]
    assert seen.colour(1, 0.5) == seen.colour(1.5, 1) == seen.legend["mine"]
    assert seen.texts("ends") == {(0, 0): "S", (2, 1): "G"}
    assert seen.places("holes") == [(0, 1)]
    assert seen.ax.get_title() == "A 2 × 1 grid with 1 hole"
    ruled = sorted(line.tolist() for line in seen.lines("lattice"))
    assert ruled == sorted(
        [[[x, 0], [x, 1]] for x in (0, 1, 2)] + [[[0, y], [2, y]] for y in (0, 1)]
    )


def test_no_path_or_step_hides_another_or_leaves_the_picture(read):
    seen = read(plot_paths(Grid(1, 1), {"a": ["RU", "RU"], "b": "UDD"}))
    first, second, third = seen.lines("paths")
    assert np.abs(first - second).min() > 0.05
    assert seen.inks("paths") == [seen.legend[name] for name in "aab"]
    assert third[-1].round().tolist() == [0, -1] and np.ptp(third[:, 0]) > 0.2
    assert seen.ax.get_ylim() == (-1.5, 1.5)


@pytest.mark.parametrize("plot", [plot_paths, plot_gallery])
def test_a_step_down_has_its_own_colour_and_a_head_that_points_down(read, plot):
    seen = read(plot(Grid(1, 1), ["URDU"]))
    ((top, *_, bottom),) = seen.lines("downs")
    assert (top.tolist(), bottom.tolist()) == ([1, 1], [1, 0]) and seen.headings() == [(0, -1)]
    assert seen.inks("downs") == [seen.legend["step down"]] != seen.inks("paths")
    assert not read(plot(Grid(1, 1), ["UR"])).legend


@pytest.mark.parametrize("c", [-2, 0, 1])
def test_a_diagonal_is_y_equals_x_plus_c(read, c):
    seen = read(plot_paths(Grid(4, 3), diagonals=[c, 50]))
    ((start, end),) = seen.lines("diagonals")
    assert start[1] - start[0] == end[1] - end[0] == c
    assert min(start) == -0.5 and (end[0] == 4.5 or end[1] == 3.5)
    assert list(seen.legend) == ["1 diagonal outside"]


def test_each_copy_in_a_gallery_has_its_own_path_word_holes_and_diagonal(read):
    words, steps = ["RRU", "RUR", "RRU", "RUR", "RRU"], {(1, 0): "R", (0, 1): "U"}
    seen = read(plot_gallery(Grid(2, 1, [(0, 1)]), words, diagonals=[-1]))
    ends, captions = seen.texts("ends"), seen.texts("words")
    starts = [tuple(line[0]) for line in seen.lines("paths")]
    assert starts == sorted(set(starts), key=lambda start: (-start[1], start[0]))  # reading order
    for word, line, dash in zip(words, seen.lines("paths"), seen.lines("diagonals"), strict=True):
        x, y = line[0]
        assert "".join(steps[tuple(step)] for step in np.diff(line, axis=0).round()) == word
        assert (ends[x, y], ends[x + 2, y + 1]) == ("S", "G")
        under = [text for (a, b), text in captions.items() if x < a < x + 2 and y - 1 < b < y]
        assert under == [word]
        assert (x, y + 1) in seen.places("holes")
        assert dash[:, 1] - y == pytest.approx(dash[:, 0] - x - 1)
        assert all(seen.ax.viewLim.contains(*point) for point in line)


def test_one_word_is_one_path(read):
    seen = read(plot_gallery(Grid(2, 1), "RRU"))
    assert list(seen.texts("words").values()) == ["RRU"]
    assert seen.ax.get_title() == "1 path across the 2 × 1 grid"


def test_a_walk_may_take_any_steps_anywhere(read):
    walk = [(-3, 1), (-1, 2), (-1, -2), (-2, -2)]
    seen = read(plot_walks({"knight": walk}))
    assert seen.lines("walks")[0].tolist() == [list(point) for point in walk]
    assert seen.colour(-2.5, 1.25) == seen.colour(-1, 0.5) == seen.legend["knight"]
    assert seen.headings() == [(1, 1), (0, -1), (-1, 0)]
    assert seen.texts("ends") == {(-3, 1): "S"}
    assert seen.ax.get_title() == "A walk of 3 steps"


def test_every_return_can_be_seen_and_stays_in_its_cell(read):
    walk = [(0, 0), (1, 0)] * 4
    (line,) = read(plot_walks(walk)).lines("walks")
    assert line.round().tolist() == [list(point) for point in walk]
    assert np.diff(np.sort(line[::2, 1])).min() > 0.05


def test_walks_on_a_grid_show_only_the_ends_that_they_have(read):
    grid, whole, part = Grid(2, 1, [(1, 1)]), [(0, 0), (2, 1)], [(1, 0), (2, 0)]
    assert read(plot_walks(whole, grid=grid)).texts("ends") == {(0, 0): "S", (2, 1): "G"}
    assert read(plot_walks(part, grid=grid)).texts("ends") == {(1, 0): "S"}
    seen = read(plot_walks({"a": [whole, part], "b": iter(part), "c": []}, grid=grid))
    assert seen.texts("ends") == {(2, 1): "G"} and seen.places("holes") == [(1, 1)]
    assert seen.inks("walks") == [seen.legend[name] for name in "aab"]
    assert seen.ax.get_title() == "3 walks"


def test_a_walk_over_a_heatmap_keeps_its_cells_and_its_legend(read):
    ax = plot_counts(np.ones((5, 4)), marks={"here": (1, 1)})
    seen = read(plot_walks({"route": [(1, 1), (2, 1)]}, ax=ax))
    assert ax.get_xlim() == (-0.5, 4.5) and list(seen.legend) == ["here", "route"]


def test_a_region_is_drawn_where_it_is(read):
    room = Grid(12, 5, [(2, 0)])
    seen, inside = read(plot_regions(reachable_region(9, within=room))), reached(9, within=room)
    assert {(x, y) for x in range(13) for y in range(6) if seen.colour(x, y) != WHITE} == inside
    assert seen.ax.get_title() == f"{len(inside)} points"


@pytest.mark.parametrize("x", [0, -7, 10**11])
def test_layers_have_their_legends_colours_with_the_later_on_top(read, x):
    layers = {"a": [(x, 0), (x + 1, 0)], 0: {(x + 1, 0)}, "_c": np.array([(x + 1, -2)])}
    seen = read(plot_regions(layers, behind={"b": [(x, 0), (x, 1)]}, start=(x + 4, 1)))
    found = [seen.colour(*point) for point in [(x, 1), (x, 0), (x + 1, 0), (x + 1, -2)]]
    assert dict(zip(["b", "a", "0", "_c"], found)) == seen.legend and len(set(found)) == 4
    assert seen.texts("ends") == {(x + 4, 1): "S"} and seen.ax.get_title() == "3 points"


def test_a_window_cuts_out_part_of_anything(read):
    region, far = reachable_region(9), [(3, -2), (10**15, 0)]
    seen = read(plot_regions({"r": region, "far": far}, window=((2, -3), (12, 1))))
    window = {(x, y) for x in range(2, 13) for y in range(-3, 2)}
    assert {point for point in window if seen.colour(*point) != WHITE} == reached(9) & window
    assert seen.colour(3, -2) == seen.legend["far"]


def test_a_thin_corridor_survives_shrinking(read):
    seen = read(plot_regions([(x, 1001) for x in range(2000)] + [(0, 0), (0, 2000)]))
    assert any(seen.colour(900, y) != WHITE for y in range(995, 1008))
    assert list(seen.legend) == ["drawn in blocks of 3 × 3 points"]


def test_many_names_keep_their_own_colours_and_the_legend_counts_the_rest(read):
    seen = read(plot_regions({f"name {x}": [(x, 0)] for x in range(260)}))
    image = seen.ax.images[0]
    assert len({to_hex(c) for c in image.to_rgba(image.get_array())[1, 1:-1]}) == 260
    *names, rest = seen.legend
    assert rest == f"and {260 - len(names)} more"


@pytest.mark.parametrize(
    ("ys", "log"), [((3, -2), False), ((2e5, 9e6), False), ((10, 10**400), True), ((2, 5), True)]
)
def test_curves_levels_and_a_mark_are_where_the_axes_say(read, ys, log):
    curves = {"flat": {1: ys[0], 3: ys[0]}, "other": {2: ys[1], 8: ys[1]}}
    seen = read(plot_curves(curves, log=log, levels={"end": ys[0]}, mark=5, **NAMES))
    low, high = [np.log10(float(y)) if y < 1e300 else 400 for y in ys] if log else ys
    assert seen.colour(2, high) == seen.legend["other"] != seen.legend["flat"]
    assert seen.ax.lines[0].get_xydata().tolist() == [[x, pytest.approx(low)] for x in (1, 3)]
    level, mark = seen.ax.lines[2:]
    assert level.get_ydata()[0] == pytest.approx(low) and mark.get_xdata()[0] == 5
    assert [(text.get_text(), text.get_position()[1]) for text in seen.ax.texts] == [
        ("end", pytest.approx(low))
    ]
    assert seen.ax.get_xlabel() == "across"
    assert seen.ax.get_ylabel() == ("up (log scale)" if log else "up")


def test_a_log_scale_says_what_it_cannot_show(read):
    seen = read(plot_curves({"": {1: 0, 2: -1, 3: 10}}, log=True, levels={"none": 0}, **NAMES))
    assert list(seen.legend) == ["no place on this scale for 3 values"]
