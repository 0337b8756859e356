"""Drive every control of every lesson to both ends. nbval sees only the first picture."""

import inspect
import re
from functools import cache
from itertools import product
from math import comb

import pytest
from brute_force import digits_total, pixels_that_differ, reached, walks
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from lattice_lab import Grid
from lattice_lab.exercises.judge import judge
from lattice_lab.exercises.kinds import Coding
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.plots.figures import lay_out, small_png
from lattice_lab.plots.redraw import Easel
from tools.lesson_runner import LESSONS, positions, run_lesson

run_once = cache(run_lesson)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def size(limit):
    return f"{len(reached(limit)):,}"


def not_multiples(mod, side):
    return sum(comb(x + y, x) % mod > 0 for x in range(side) for y in range(side))


def one_column(downs):
    return len(walks(Grid(0, 3), downs))


# What each picture must say with all of its controls at their low ends, and at their high ends.
ENDS = {
    "draw_region": lambda: ("Limit 1: 5 points", f"Limit 22: {size(22)} points"),
    "draw_route": lambda: ("RRRRUUU, with R in places [0, 1, 2, 3]", "35 of 35: UUURRRR"),
    "draw_counts": lambda: ("1 × 1 grid has 2 routes", f"10 × 8 grid has {comb(18, 8):,} routes"),
    "draw_calls": lambda: (f"{2 * comb(9, 2) - 1} calls", f"{2 * comb(18, 7) - 1:,} calls"),
    "draw_filling": lambda: ("P(5, 3) = 0 + 0 + 1 = 1", "P(0, 0) = 3 + 1 = 4"),
    "draw_table": lambda: (f": {comb(8, 3)} from the start", ": 0 from the start"),
    "draw_terms": lambda: ("down[0, 0] = 22 + 16 + 0 = 38", "down[5, 3] = 0 + 0 + 1 + 1 = 2"),
    "draw_downs": lambda: (
        ": 1 from the start",
        f": {sum(one_column_exactly(d) * comb(8 + 2 * d, 5) for d in range(7)):,} from the start",
    ),
    "draw_step": lambda: ("queue: 1 explored, 4 in", f"set: {size(9)} explored, 0 in"),
    "draw_limit": lambda: ("Limit 1: 5 points", "out to x = 798"),
    "draw_fold": lambda: ("quadrant holds 3 of the 5", f"plane holds {size(14)} of the {size(14)}"),
    "draw_orbits": lambda: (
        "0 in orbits of 8",
        f"{sum(0 != abs(x) != abs(y) != 0 for x, y in reached(12)):,} in orbits of 8",
    ),
    "draw_growth": lambda: ("1 × 1: 2 routes", f"40 × 40: {comb(80, 40):,} routes"),
    "draw_remainders": lambda: ("2: 3 of the 4", f"12: {not_multiples(12, 128):,} of the 16,384"),
    "draw_products": lambda: ("inverse: [1]", f"inverse: {list(range(1, 13))}"),
    "draw_share": lambda: ("1 of 2 are good, one in 2", "4,862 of 48,620 are good, one in 10"),
    "draw_mirror": lambda: ("RRRRUUUUUR becomes RRRRUUUUUU", "UUUUURRRRR becomes URRRRUUUUU"),
    "draw_group": lambda: (
        f"(2, 1): {comb(3, 1) * comb(7, 3)} of",
        f"none: {len(walks(Grid(6, 4, [(2, 1), (3, 3), (4, 2)]), 0))} of",
    ),
    "draw_work": lambda: (f"{102 * 101 // 2:,} pairs", f"{2402 * 2401 // 2:,} pairs"),
    "draw_zoom": lambda: ("below 10", "below 300"),
    "draw_row": lambda: ("needs limit 18", f"needs limit {digits_total(99, 10) + 1}"),
    "draw_point": lambda: ("(0, 0) is reachable", "(299, 299) is not reachable"),
    "draw_studio": lambda: (f"Figure: {comb(10, 4)} paths", "Figure: 0 paths"),
    "draw_density": lambda: (f"…{comb(120, 60) % 10**5:05} (35 digits)", "50% holes: 0 paths"),
}


def one_column_exactly(downs):
    return one_column(downs) - one_column(downs - 1)


def draw(explorer, axes):
    explorer.draw(*axes, **{name: each.value for name, each in explorer.controls.items()})


def drawn_afresh(explorer):
    canvas = FigureCanvasAgg(Figure())
    draw(explorer, lay_out(canvas.figure, len(explorer.easel.axes)))
    canvas.draw()
    return canvas


def check_what_is_drawn(explorer):
    assert "lattice-error" not in explorer.screen.value, explorer.screen.value
    fresh = drawn_afresh(explorer)
    new_easel = Easel(len(explorer.easel.axes))
    picture = new_easel.paint(lambda *axes: draw(explorer, axes))
    assert explorer.paint() == picture, "the kept figure has gone stale"
    assert pixels_that_differ(new_easel.canvas, fresh) < 400  # a cell's edge may round either way
    page = fresh.figure.bbox.padded(1)
    for ax in fresh.figure.axes:
        assert ax.get_title() and ax.get_xlabel() and ax.get_ylabel()
        assert ax.images or ax.collections or ax.lines
        assert all(page.contains(*corner) for corner in ax.get_tightbbox().corners()), "cut off"


def move(explorer, values):
    for control, value in zip(explorer.controls.values(), values):
        control.value = value


@each_lesson
def test_every_control_at_both_ends(lesson):
    explorers = run_once(lesson).explorers
    assert explorers
    for explorer in explorers:
        controls = explorer.controls.values()
        first, captions = [control.value for control in controls], []
        for corner in product(*([positions(each)[0], positions(each)[-1]] for each in controls)):
            move(explorer, corner)
            check_what_is_drawn(explorer)
            captions.append(re.search('alt="(.*?)"', explorer.screen.value)[1])
        low, high = ENDS[explorer.draw.__name__]()
        assert low in captions[0] and high in captions[-1]
        move(explorer, first)
        assert explorer.paint(small_png) == explorer.still


@each_lesson
def test_each_solution_works_when_pasted_into_its_lesson(lesson):
    names = dict(run_once(lesson).names)
    for name, exercise in EXERCISES.items():
        if isinstance(exercise, Coding) and f'check(\\"{name}\\"' in lesson.read_text("utf-8"):
            assert judge(exercise, names[name]).status == "not attempted"
            exec(inspect.getsource(exercise.solution), names)
            assert judge(exercise, names[name]).status == "right"
