"""Run a lesson's code in this process, so that its sliders can be moved from Python."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from ipywidgets import Widget

from lattice_lab import Grid
from lattice_lab.widgets.explorer import Explorer
from lattice_lab.widgets.pad import PointPicker

LESSONS = sorted((Path(__file__).resolve().parent.parent / "notebooks").glob("*.ipynb"))


class Run(NamedTuple):
    """The names that a lesson leaves defined, and its live pictures under their cells' ids."""

    names: dict[str, Any]
    explorers_by_cell: dict[str, list[Explorer]]

    @property
    def explorers(self) -> list[Explorer]:
        """Every live picture, in order. Each has its `draw`, `panels`, `controls` and `still`."""
        return [each for explorers in self.explorers_by_cell.values() for each in explorers]


def run_lesson(path: Path) -> Run:
    """Run every code cell, showing nothing."""
    run = Run({"__name__": "__main__"}, {})
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code":
            with _widgets_made() as widgets, redirect_stdout(io.StringIO()):
                exec(compile(cell.source, f"{path.name}, {cell.id}", "exec"), run.names)
            if explorers := [each for each in widgets if isinstance(each, Explorer)]:
                run.explorers_by_cell[cell.id] = explorers
    return run


@contextmanager
def _widgets_made() -> Iterator[list[Widget]]:
    widgets: list[Widget] = []
    Widget.on_widget_constructed(widgets.append)
    try:
        yield widgets
    finally:
        Widget.on_widget_constructed(None)


def positions(control: Any) -> Sequence[Any]:
    """Every value of a control, from its low end to its high, or a few if there is no end to them.

    A grid editor gives no holes and nothing but holes. A box of text gives only what it holds.
    """
    if isinstance(control, PointPicker):
        return _points_of(control.grid)
    if isinstance(control.value, Grid):
        goal = control.value.goal
        return [Grid(*goal), Grid(*goal, _points_of(control.value))]
    if control.has_trait("options"):
        return list(control._options_values)
    if isinstance(control.value, bool):
        return [False, True]
    if control.has_trait("max") and isinstance(control.value, int):
        return range(control.min, control.max + 1, control.step)
    if control.has_trait("max") and isinstance(control.value, float):
        steps = round((control.max - control.min) / (control.step or 1))
        return [control.min + n * (control.step or 1) for n in range(steps)] + [control.max]
    return [control.value]


def _points_of(grid: Grid) -> list[tuple[int, int]]:
    return [(x, y) for x in range(grid.width + 1) for y in range(grid.height + 1)]
