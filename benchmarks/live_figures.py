"""Every live figure of lessons 01 to 05, as the notebooks stand, beside `interact` in JupyterLab.

A figure's first slider is stepped with a key. If it has none, its buttons or its points are clicked
in turn. A control with few positions comes back to them, and their labels have then been seen.
After each move, a key on `interact`'s slider draws the same values with the same function. The
clock is that of `key_presses`.
"""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator, Page

from tools.lesson_runner import LESSONS
from tools.real_jupyter import find_chromium, jupyter_lab, open_notebook, run_command, scroll_to
from tools.refresh_notebooks import METADATA

from .key_presses import AT_REST, Move, click_on, time_move
from .measuring import against_targets, milliseconds, print_heading, print_row

_FLOOR, _AIM = 2.5, 5
_ROUNDS = 21
_SET_UP = """%%capture
import sys
sys.path.append(ROOT)
import ipywidgets, matplotlib.pyplot as plt
from lattice_lab.plots import panels
from tools.lesson_runner import LESSONS, run_lesson

figures = [(path.name[:2], each) for path in LESSONS[1:6] for each in run_lesson(path).explorers]
"""
_OURS = """lesson, figure = figures.pop(0)
print(f"{lesson} `{figure.draw.__name__}`, {len(figures)} left")
figure"""
_THEIRS = """def theirs(n):
    values = {name: control.value for name, control in figure.controls.items()}
    figure.draw(*panels(figure.panels), **values)
    plt.show()

ipywidgets.interact(theirs, n=ipywidgets.IntSlider());"""


def report() -> None:
    chromium = find_chromium()
    if chromium is None:
        raise SystemExit("No Chromium was found. Install it, or name the other parts to run.")
    print_heading("Lesson and figure", "Time", "With `interact`", "Ratio", "Floor", "Aim")
    with TemporaryDirectory() as folder, jupyter_lab(Path(folder), chromium) as page:
        page.set_viewport_size({"width": 1400, "height": 2000})  # both pictures are in view
        sources = _SET_UP.replace("ROOT", repr(str(LESSONS[0].parents[1]))), _OURS, _THEIRS
        notebook = new_notebook(cells=list(map(new_code_cell, sources)), metadata=METADATA)
        nbformat.write(notebook, Path(folder, "figures.ipynb"))
        open_notebook(page, "figures.ipynb")
        _run(page, "%%capture")
        left = ""
        while left != "0 left":
            ours, theirs = _run(page, "figures.pop"), _run(page, "def theirs")
            name, left = ours.locator(".jp-OutputArea pre").first.inner_text().strip().split(", ")
            time, baseline = _median_times(ours, theirs)
            targets = against_targets(baseline / time, _FLOOR, _AIM)
            print_row(name, milliseconds(time), milliseconds(baseline), *targets)


def _run(page: Page, text: str) -> Locator:
    scroll_to(page, text)
    run_command(page, "notebook:run-cell")
    return page.locator(".jp-CodeCell", has_text=text)


def _median_times(ours: Locator, theirs: Locator) -> list[float]:
    scroll_to(ours.page, "figures.pop")
    for cell in ours, theirs:
        cell.locator(".jupyter-widgets img").wait_for()
    times = []
    for move in islice(_moves(ours), _ROUNDS):
        time = time_move(ours, *move)
        ours.page.wait_for_function(AT_REST, arg=ours.element_handle(), polling=50)
        times.append((time, time_move(theirs, *_key(theirs, "ArrowRight"))))
    return [median(column) for column in zip(*times)]


def _moves(cell: Locator) -> Iterator[Move]:
    """Moves without end. A slider sets off towards its further end, and turns there."""
    handle = cell.locator(".noUi-handle").first
    if not handle.count():
        choices = cell.locator(".widget-toggle-button").all()
        points = [cell.get_by_title(str((x, 1))) for x in range(3)]
        yield from map(click_on, cycle(choices[1:] + choices[:1] or points))
    key = ""
    while True:
        low, now, high = (
            float(handle.get_attribute(f"aria-value{name}") or 0) for name in ("min", "now", "max")
        )
        if not key or now in (low, high):
            key = "ArrowRight" if high - now > now - low else "ArrowLeft"
        yield _key(cell, key)


def _key(cell: Locator, key: str) -> Move:
    cell.locator(".noUi-handle").first.focus()
    return "keydown", partial(cell.page.keyboard.press, key)
