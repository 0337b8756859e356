"""Drive every control of every lesson to both ends. nbval sees only the first picture."""

import builtins
from functools import cache
from itertools import product
from pathlib import Path
from runpy import run_path
from unittest.mock import patch

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from lattice_lab import Grid
from lattice_lab.plots.figures import lay_out
from lattice_lab.plots.pictures import picture_of, pixels_of
from lattice_lab.widgets.picture_view import shows_grid
from tools.lesson_runner import LESSONS, positions, run_lesson

pytestmark = pytest.mark.slow

run_once = cache(run_lesson)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def ends_of(lesson):
    """What each picture must say with all of its controls at their low ends, and at their high."""
    return run_path(Path(__file__).with_name("ends") / f"lesson_{lesson.name[:2]}.py")["ENDS"]


def corners(explorer):
    """Every way to put each control at one of its ends, from all low to all high."""
    ranges = map(positions, explorer.controls.values())
    ends = [[values[0], values[-1]] if len(values) > 1 else values for values in ranges]
    return [dict(zip(explorer.controls, corner)) for corner in product(*ends)]


def check_and_describe(explorer, values):
    figure = FigureCanvasAgg(Figure()).figure
    panels = lay_out(figure, explorer.panels)
    explorer.draw(*panels, **values)
    page = figure.bbox.padded(1)
    for ax in panels:
        assert ax.get_title(), values
        assert not ax.axison or (ax.get_xlabel() and ax.get_ylabel()), values
        assert ax.has_data() or ax.texts or ax.tables, values
        assert all(page.contains(*end) for end in ax.get_tightbbox().corners()), f"cut off {values}"
    if pad := explorer.view.pad:
        grids = [value for value in values.values() if isinstance(value, Grid)]
        assert shows_grid(panels[0], (grids or [pad.grid])[0]), "its buttons are off the picture"
    return picture_of(figure, b"").description


@each_lesson
def test_every_control_at_both_ends_after_every_name_has_been_defined_again(lesson):
    names, explorers = run_once(lesson).names, run_once(lesson).explorers
    learners = {name: None for name in [*names, *dir(builtins)] if not name.startswith("__")}
    assert explorers
    for explorer in explorers:
        with patch.dict(names, learners):
            captions = [check_and_describe(explorer, values) for values in corners(explorer)]
        low, high = ends_of(lesson)[explorer.draw.__name__]()
        assert low in captions[0]
        assert high in captions[-1]
        again = explorer._settled(explorer.renderer.paint)
        assert again.description == explorer.still.description, "draw keeps some state"


def without_titles(explorer, **changes):
    panels = lay_out(Figure(), explorer.panels)
    values = {name: control.value for name, control in explorer.controls.items()}
    explorer.draw(*panels, **values | changes)
    for ax in panels:
        ax.set_title("")
    return pixels_of(panels[0].figure)


@each_lesson
def test_play_stops_when_the_picture_does(lesson):
    for explorer in run_once(lesson).explorers:
        for name, control in explorer.controls.items():
            if getattr(control, "play", False):
                before, last = (
                    without_titles(explorer, **{name: n}) for n in positions(control)[-2:]
                )
                assert (before != last).any(), explorer.draw.__name__
