"""Turn a lesson's widgets into dials, and dials into HTML."""

import json
import re
from collections.abc import Sequence
from html import escape
from itertools import combinations, product
from typing import Any

from lattice_lab import Grid
from lattice_lab.widgets.pad import HoleBoard, PointPicker
from tools.lesson_runner import positions

from .positions import Dial, thinned

_MOST_POINTS_TO_DIG = 24  # which take 301 frames


def offered_dials(controls: dict[str, Any], most_frames: int, prose: str) -> list[Dial]:
    """The dials of one figure. A board can be dug if it is small, and is the only control."""
    for name, board in controls.items():
        if isinstance(board, HoleBoard) and len(controls) == 1:
            if (board.value.width + 1) * (board.value.height + 1) <= _MOST_POINTS_TO_DIG:
                one, two = (_digging(name, board.value, changes) for changes in (1, 2))
                return [two if len(two.values) <= 4 * most_frames else one]
    dials = [dial for item in controls.items() for dial in dials_of(*item)]
    return thinned(dials, most_frames, mentioned=re.findall(r"\d+", prose))


def _digging(name: str, grid: Grid, most_changes: int) -> Dial:
    """Every grid within a few changes of this one. A reading lists the changes, as "0,1 3,2"."""
    points = list(product(range(grid.width + 1), range(grid.height + 1)))
    changes = [each for count in range(most_changes + 1) for each in combinations(points, count)]
    grids = [Grid(*grid.goal, grid.holes ^ set(each)) for each in changes]
    readings = [" ".join(f"{x},{y}" for x, y in each) for each in changes]
    return Dial(name, "dig", name, grids, readings, 0, len(grids))


def dials_of(name: str, control: Any) -> list[Dial]:
    """A control's dials. One that needs a kernel, such as a grid editor or a text box, has none."""
    label = label_of(name, control)

    def dial(kind: Any, text: str, values: Sequence[Any], readings: Any, start: Any) -> Dial:
        readings, play = [str(each) for each in readings], getattr(control, "play", False)
        return Dial(name, kind, text, values, readings, values.index(start), len(values), play)

    if isinstance(control, PointPicker):
        xs, ys = (range(side + 1) for side in control.grid.goal)
        x, y = control.value
        return [dial("x", f"{label}: x", xs, xs, x), dial("y", f"{label}: y", ys, ys, y)]
    values = positions(control)
    if control.has_trait("options"):
        return [dial("choice", label, values, control._options_labels, control.value)]
    if isinstance(control.value, bool):
        return [dial("checkbox", label, values, values, control.value)]
    if control.has_trait("max") and isinstance(control.value, int | float):
        values = sorted({*values, control.value})  # a slider may start between two of its steps
        return [dial("slider", label, values, [f"{v:.15g}" for v in values], control.value)]
    return []


def label_of(name: str, control: Any) -> str:
    return str(getattr(control, "description", "") or name.replace("_", " "))


def arguments_of(dials: Sequence[Dial], values: Sequence[Any]) -> dict[str, Any]:
    """The keyword arguments for `draw`, with each point's x and y put together again."""
    arguments: dict[str, Any] = {}
    for dial, value in zip(dials, values):
        arguments[dial.control] = (arguments[dial.control], value) if dial.kind == "y" else value
    return arguments


def dial_html(dial: Dial, key: str) -> str:
    """The key must be unique on the page."""
    writers = {"choice": _radio_buttons, "checkbox": _checkbox, "dig": _squares}
    inputs = writers.get(dial.kind, _slider)(dial, key)
    return (
        f'<div class="book-dial" data-kind="{dial.kind}" data-start="{dial.start}" '
        f'data-control="{dial.control}" data-readings="{escape(json.dumps(dial.readings))}">'
        f"{inputs}</div>"
    )


def _slider(dial: Dial, key: str) -> str:
    play = '<button type="button" class="book-play">Play</button>' if dial.play else ""
    return (
        f'<label for="{key}">{escape(dial.label)}</label>'
        f'<input id="{key}" type="range" min="0" max="{len(dial.values) - 1}" '
        f'value="{dial.start}" autocomplete="off">'
        f'<span class="book-reading" style="min-width: {max(map(len, dial.readings))}ch">'
        f"{dial.readings[dial.start]}</span>{play}"
    )


def _radio_buttons(dial: Dial, key: str) -> str:
    buttons = "".join(
        f'<label><input type="radio" name="{key}" autocomplete="off"'
        f"{' checked' if place == dial.start else ''}> {escape(reading)}</label>"
        for place, reading in enumerate(dial.readings)
    )
    return (
        f'<span id="{key}">{escape(dial.label)}</span>'
        f'<div role="radiogroup" aria-labelledby="{key}">{buttons}</div>'
    )


def _squares(dial: Dial, key: str) -> str:
    """A button for each point, in reading order. The script lays them over the picture."""
    grid = dial.values[dial.start]
    buttons = "".join(
        f'<button type="button" data-point="{x},{y}" aria-label="Hole at ({x}, {y})" '
        f'aria-pressed="{json.dumps((x, y) in grid.holes)}"></button>'
        for y in range(grid.height, -1, -1)
        for x in range(grid.width + 1)
    )
    return (
        '<button type="button" class="book-undo">Start again</button><span role="status"></span>'
        f'<div class="book-squares" hidden data-goal="{list(grid.goal)}">{buttons}</div>'
    )


def _checkbox(dial: Dial, key: str) -> str:
    box = f'<input id="{key}" type="checkbox" autocomplete="off"{" checked" if dial.start else ""}>'
    return f"<label>{box} {escape(dial.label)}</label>"
