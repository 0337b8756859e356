"""Run a lesson's code in this process, so that its sliders can be moved from Python."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import ipywidgets
import nbformat

from lattice_lab import Grid
from lattice_lab.widgets import explorer

LESSONS = sorted((Path(__file__).resolve().parent.parent / "notebooks").glob("*.ipynb"))


class Run(NamedTuple):
    """The names that a lesson leaves defined, and its pictures that have controls."""

    names: dict[str, Any]
    explorers: list[explorer.Explorer]


def run_lesson(path: Path) -> Run:
    """Run every code cell, showing nothing."""
    run, make = Run({"__name__": "__main__"}, []), explorer.Explorer

    def make_and_keep(*arguments: Any) -> explorer.Explorer:
        run.explorers.append(make(*arguments))
        return run.explorers[-1]

    with patch.object(explorer, "Explorer", make_and_keep), redirect_stdout(io.StringIO()):
        for cell in nbformat.read(path, as_version=4).cells:
            if cell.cell_type == "code":
                exec(compile(cell.source, f"{path.name}, {cell.id}", "exec"), run.names)
    return run


def positions(control: Any) -> Sequence[Any]:
    """Every value of a slider or a choice. For a grid editor, no holes and nothing but holes."""
    if isinstance(control, ipywidgets.IntSlider):
        return range(control.min, control.max + 1, control.step)
    if isinstance(control, ipywidgets.ToggleButtons):
        return [value for _, value in control.options]
    width, height = control.value.goal
    everywhere = [(x, y) for x in range(width + 1) for y in range(height + 1)]
    return [Grid(width, height), Grid(width, height, everywhere)]
