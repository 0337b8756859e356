import sys
from collections import Counter, deque
from functools import cache, partial
from math import comb

import numpy as np
import pytest

from lattice_lab import Grid, flood_fill
from lattice_lab.plots import panels
from lattice_lab.widgets import watch, watching

GARDEN = Grid(3, 2, [(1, 1)])
is_free = GARDEN.is_free


@pytest.fixture
def watched(monkeypatch, capsys):
    """Gives what was printed, the slider, and a function that draws a frame's two panels."""

    def run(function, *arguments):
        shown = []
        monkeypatch.setattr(watching, "explore", lambda draw, **more: shown.extend([draw, more]))
        watch(function, *arguments)

        def frame(question=None):
            axes = panels(2)
            shown[0](*axes, question=question or shown[1]["question"].value)
            return axes

        return capsys.readouterr().out, shown and shown[1]["question"], frame

    return run


def numbers(ax):
    """The heatmap's numbers, by the points on which they are drawn."""
    (image,) = ax.images
    left, _, bottom, _ = image.get_extent()
    cells = np.ma.filled(image.get_array(), np.nan)
    return {
        (round(left + 0.5) + x, round(bottom + 0.5) + y): value
        for (y, x), value in np.ndenumerate(cells)
        if not np.isnan(value)
    }


def crosses(ax, name="holes"):
    drawn = [each.get_offsets().tolist() for each in ax.collections if each.get_gid() == name]
    return {tuple(point) for points in drawn for point in points}


def paths(grid, x=0, y=0):
    if not grid.is_free(x, y):
        return 0
    return paths(grid, x + 1, y) + paths(grid, x, y + 1) + ((x, y) == grid.goal)


def search(start, allowed, neighbours, take):
    seen, frontier = {start}, deque([start])
    while frontier:
        for point in neighbours(*take(frontier)):
            if point not in seen and allowed(*point):
                seen.add(point)
                frontier.append(point)


def four(x, y):
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def test_a_recursion_asks_about_a_point_once_for_each_route_to_it(watched):
    printed, _, frame = watched(paths, Grid(3, 2))
    order, heat = frame()
    assert not printed
    assert all(numbers(heat)[x, y] == comb(x + y, x) for x in range(4) for y in range(3))
    assert not crosses(order), "a point off the grid is no hole"
    assert crosses(order, "dots") == {(4, y) for y in range(3)} | {(x, 3) for x in range(4)}
    order, heat = frame(6)
    assert numbers(order) == {(0, 0): 1, (1, 0): 2, (2, 0): 3, (3, 0): 4, (3, 1): 6}
    assert order.get_title() == "Question 6 of 69: (3, 1)" and crosses(order, "dots") == {(4, 0)}
    assert order.get_xlim() == heat.get_xlim() == (-0.5, 4.5)


@pytest.mark.parametrize(
    ("call", "xlim", "ylim"),
    [
        ((lambda grid: grid.is_free(1, 0), GARDEN), (-0.5, 3.5), (-0.5, 2.5)),
        ((lambda rule: rule(-1, 0), is_free), (-1.5, 3.5), (-0.5, 2.5)),
        ((lambda grid: grid.is_free(1, 0), Grid(10**18, 2)), (-0.5, 1.5), (-0.5, 0.5)),
    ],
)
def test_the_part_of_a_small_grid_that_was_never_asked_about_is_in_view(watched, call, xlim, ylim):
    for ax in watched(*call)[2]():
        assert (ax.get_xlim(), ax.get_ylim()) == (xlim, ylim)


ASKED = [(0, 0), (1, 1), (2, 1), (0, 0)]
WAYS_TO_ASK = {
    "is_free": (lambda grid: [grid.is_free(*p) for p in ASKED], GARDEN),
    "by name": (lambda grid: [grid.is_free(y=y, x=x) for x, y in ASKED], GARDEN),
    "holes": (lambda grid: [p not in grid.holes for p in ASKED], GARDEN),
    "NumPy's numbers": (lambda grid: [grid.is_free(*p) for p in np.array(ASKED)], GARDEN),
    "a global grid": (lambda: [p in GARDEN.holes for p in ASKED],),
    "a global method": (lambda: [is_free(*p) for p in ASKED],),
    "a grid made inside": (lambda: [Grid(3, 2, [(1, 1)]).is_free(*p) for p in ASKED],),
    "a generator": (lambda grid: (grid.is_free(*p) for p in ASKED), GARDEN),
    "a rule": (lambda rule: [rule(*p) for p in ASKED], lambda x, y: (x, y) != (1, 1)),
    "a rule of numbers": (lambda rule: [rule(*p) for p in ASKED], lambda x, y: x * y - 1),
    "a rule of 1 or 0": (lambda rule: [rule(p) for p in ASKED], lambda p: int(p != (1, 1))),
    "1 or False": (lambda rule: [rule(p) for p in ASKED], lambda p: p != (1, 1) and 1),
    "True or nothing": (lambda rule: [rule(p) for p in ASKED], lambda p: p != (1, 1) or None),
    "a rule by name": (lambda rule: [rule(y=y, x=x) for x, y in ASKED], is_free),
    "holes made inside": (lambda: [p in Grid(3, 2, [(1, 1)]).holes for p in ASKED],),
    "a lazy map": (lambda grid: map(grid.holes.__contains__, ASKED), GARDEN),
    "beside a guess": (
        lambda grid, guess: [grid.is_free(*p) + guess(*p) for p in ASKED],
        GARDEN,
        lambda x, y: x + y,
    ),
    "a rule that copies": (lambda f: [f(p) for p in ASKED], lambda p: p not in set(GARDEN.holes)),
    "a rule of points": (lambda rule: [rule(p) for p in ASKED], lambda p: p != (1, 1)),
    "a method as the rule": (lambda rule: [rule(*p) for p in ASKED], GARDEN.is_free),
    "a cached rule": (lambda rule: [rule(*p) for p in ASKED], cache(GARDEN.is_free)),
    "a partial": (lambda rule: [rule(*p) for p in ASKED], partial(Grid.is_free, GARDEN)),
    "a rule that asks twice": (
        lambda rule: [rule(*p) for p in ASKED],
        lambda x, y: GARDEN.is_free(x, y) and (x, y) not in GARDEN.holes,
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_ASK)
def test_each_way_of_asking_gives_the_same_picture(watched, way):
    printed, _, frame = watched(*WAYS_TO_ASK[way])
    order, heat = frame()
    assert not printed and numbers(heat) == Counter(ASKED)
    assert numbers(order) == {(0, 0): 1, (2, 1): 3} and crosses(order) == {(1, 1)}
    assert type(GARDEN.holes) is frozenset and sys.getprofile() is None


@pytest.mark.parametrize("take", [deque.pop, deque.popleft, lambda frontier: frontier.pop()])
def test_other_functions_among_the_arguments_are_not_rules(watched, take):
    asked = []
    search((0, 0), lambda *p: asked.append(p) or is_free(*p), four, take)
    _, _, frame = watched(search, (0, 0), is_free, four, take)
    order, heat = frame()
    assert numbers(heat) == Counter(asked)
    assert numbers(order) == {p: asked.index(p) + 1 for p in asked if is_free(*p)}


TURNED = Grid(3, 2, [(2, 1)])


@pytest.mark.parametrize(
    ("call", "is_mixed"),
    [
        ((lambda grid: Grid(3, 2, [(2, 1)]).is_free(2, 1), GARDEN), True),
        ((lambda grid: (2, 1) in TURNED.holes, GARDEN), True),
        ((lambda: [GARDEN.is_free(0, 0), TURNED.is_free(0, 0)],), True),
        ((lambda grid: [(0, 0) in grid.holes, Grid(3, 2, [(1, 1)]).is_free(0, 0)], GARDEN), False),
        ((lambda rule: rule(0, 0), lambda x, y: is_free(x, y) and TURNED.is_free(x, y)), False),
    ],
)
def test_questions_put_to_another_grid_are_refused(watched, call, is_mixed):
    printed, slider, _ = watched(*call)
    assert ("more than one grid" in printed) == (not slider) == is_mixed


def test_the_packages_own_search_can_be_watched(watched):
    _, _, frame = watched(flood_fill, (0, 0), is_free)
    assert set(numbers(frame()[0])) == flood_fill((0, 0), is_free)
    assert numbers(frame()[1])[0, 0] == 1


@cache
def remembered(x, y):
    return is_free(x, y) and remembered(x + 1, y) + remembered(x, y + 1) + ((x, y) == (3, 2))


def two_deep():
    return (lambda: one_deep())() + 0


def one_deep():
    return remembered(0, 0)


KNOWN, SEEDED, MOVES = {}, {(3, 2): 1}, {"R": (1, 0), "U": (0, 1)}


def by_dict(x, y):
    if (x, y) not in KNOWN:
        onward = (by_dict(x + dx, y + dy) for dx, dy in MOVES.values())
        KNOWN[x, y] = is_free(x, y) and sum(onward) + ((x, y) == (3, 2))
    return KNOWN[x, y]


def from_a_seed(x, y):
    if (x, y) not in SEEDED:
        SEEDED[x, y] = is_free(x, y) and from_a_seed(x + 1, y) + from_a_seed(x, y + 1)
    return SEEDED[x, y]


@pytest.mark.parametrize("call", [(remembered, 0, 0), (two_deep,), (by_dict, 0, 0)])
def test_a_function_that_remembers_asks_once_even_if_it_has_been_run_before(watched, call):
    assert remembered(0, 0) == by_dict(0, 0) == 4
    printed, _, frame = watched(*call)
    assert frame()[1].get_title() == "19 points, each asked once" and not printed
    assert (len(KNOWN), len(MOVES)) == (19, 2)


def test_a_memory_that_cannot_be_set_aside_is_named(watched):
    from_a_seed(0, 0)
    printed, slider, _ = watched(from_a_seed, 0, 0)
    assert "SEEDED" in printed and "no question" not in printed and not slider


COLUMNS = [[None] * 3]


def by_columns(grid, y=0):
    if grid.is_free(0, y) and COLUMNS[0][y] is None:
        COLUMNS[0][y] = y == 2 or by_columns(grid, y + 1)
    return COLUMNS[0][y]


class Climber:
    def __init__(self):
        self.known = {}

    def climb(self, grid, y=0):
        if y not in self.known:
            self.known[y] = grid.is_free(0, y) and self.climb(grid, y + 1)
        return self.known[y]


@pytest.mark.parametrize(("climb", "name"), [(by_columns, "COLUMNS"), (Climber().climb, "known")])
def test_a_table_that_an_earlier_call_filled_is_named(watched, climb, name):
    climb(Grid(2, 2), 1)
    assert name in watched(climb, Grid(2, 2))[0]


known = {}  # not the Climber's, though it has the same name


def climb_with(grid, y, table):
    if y not in table or table[y] is None:
        table[y] = grid.is_free(0, y) and climb_with(grid, y + 1, table)
    return table[y]


def test_a_memo_among_the_arguments_is_set_aside_and_put_back(watched):
    memo = {}
    climb_with(Grid(2, 2), 1, memo)
    printed, slider, _ = watched(climb_with, Grid(2, 2), 0, memo)
    assert (printed, slider.value, set(memo)) == ("", 4, {1, 2, 3})


HOLE_LIST, HOLE_SET = [(1, 1)], GARDEN.holes


def by_list(grid):
    return grid.is_free(0, 0) and (0, 1) not in HOLE_LIST


def by_set(grid):
    return grid.is_free(0, 0) and (0, 1) not in HOLE_SET


@pytest.mark.parametrize("function", [by_list, by_set])
def test_questions_put_to_a_global_copy_of_the_holes_are_refused(watched, function):
    printed, slider, _ = watched(function, GARDEN)
    assert "a copy" in printed and not slider


def test_a_crash_gives_the_picture_so_far_and_the_reason(watched):
    def crash(grid):
        print("starting")
        return [1 / grid.is_free(x, 1) for x in range(3)]

    printed, slider, _ = watched(crash, GARDEN)
    assert printed.startswith("starting\n") and "ZeroDivisionError" in printed
    assert slider.value == 2


def test_an_endless_function_gives_the_picture_so_far_and_the_reason(watched, monkeypatch):
    def to_and_fro(grid):
        while True:
            grid.is_free(0, 0), grid.is_free(1, 0)

    monkeypatch.setattr(watching, "_MOST_LINES", 10_002)
    printed, slider, frame = watched(to_and_fro, GARDEN)
    assert "stopped after 10,002 lines" in printed
    assert 9000 < slider.value == range(slider.min, slider.max + 1, slider.step)[-1] == slider.max
    assert frame()[1].get_title() == f"2 points, each asked up to {slider.value // 2:,} times"


def test_a_recursion_without_end_is_drawn_as_far_as_it_fits(watched):
    def away(rule, x=0):
        return rule(x, x) and away(rule, x + 10)

    printed, slider, _ = watched(away, lambda x, y: True)
    assert "recurs" in printed.lower() and "Question 101 is about (1000, 1000)" in printed
    assert slider.value == 100


def test_points_far_from_the_origin_are_drawn_where_they_are(watched):
    far = [(10**11, -(10**9)), (10**11 + 1, -(10**9))]
    _, _, frame = watched(lambda rule: [rule(*p) for p in far], lambda x, y: True)
    assert numbers(frame()[1]) == Counter(far)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ((lambda grid: ..., GARDEN), "Nothing to watch yet"),
        ((lambda grid: comb(grid.width + grid.height, 2), GARDEN), "no question that watch can"),
        ((lambda grid: grid.is_free(0, 0) and (0, 1) in set(grid.holes), GARDEN), "a copy"),
        ((lambda grid: grid.is_free(0, 0) and grid.holes | {(0, 0)}, GARDEN), "a copy"),
        ((lambda grid: grid.is_free(0, 0) and grid.holes.copy(), GARDEN), "a copy"),
        ((lambda: 1, GARDEN), "TypeError"),
        ((lambda rule: rule(1, 2, 3), lambda *p: True), "(1, 2, 3), which is not a point"),
        ((lambda rule: rule(1), lambda x: True), "1, which is not a point"),
        ((GARDEN.is_free, 0.5, 1), "(0.5, 1), which is not a point"),
        ((GARDEN.is_free, 10**5000, 1), "too far away"),
    ],
)
def test_there_is_never_an_empty_picture(watched, call, message):
    printed, slider, _ = watched(*call)
    assert message in printed and not slider


def test_a_result_in_place_of_a_function_is_refused():
    with pytest.raises(TypeError, match=r"watch\(f, grid\), not 4"):
        watch(paths(GARDEN))
