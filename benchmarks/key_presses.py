"""From a key press or a click to the new picture, in real JupyterLab, beside `interact`.

Both sliders call the same drawing function, and move to and fro between the same two values. The
clock runs in the page: from the key going down, or the mouse button coming up, until the new image
is decoded and the browser is about to paint it. Each move waits until the last picture is sharp.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator, Page

from tools.real_jupyter import find_chromium, jupyter_lab, open_notebook, run_command, scroll_to
from tools.refresh_notebooks import METADATA

from .measuring import against_targets, milliseconds, print_heading, print_row

Move = tuple[str, Callable[[], object]]  # the event that starts the clock, and what causes it


class Row(NamedTuple):
    """A picture to time, and the least ratio to `interact` that is acceptable."""

    work: str
    draw: str
    start: int
    floor: float
    board: str = ""  # a cell that draws the same picture, to be clicked


ROWS = [
    Row("The digit-sum region at limit 19", "plot_regions(reachable_region(n), ax=ax)", 19, 2.5),
    Row(
        "A 12 × 12 table with its numbers",
        "plot_table(Grid(11, 11, [(n, 5)]), ax=ax)",
        6,
        3.5,
        "explore(lambda ax, grid: plot_table(grid, ax=ax), grid=hole_board(Grid(11, 11)))",
    ),
]
_AIM = 5
_ROUNDS = 21
_BOARD = "grid=hole_board"
_SET_UP = """
import ipywidgets, matplotlib.pyplot as plt
from lattice_lab import Grid, reachable_region
from lattice_lab.plots import panels, plot_regions, plot_table
from lattice_lab.widgets import explore, hole_board, slider

titles = {}

def ours(ax, n):
    titles["ours"] = (DRAW).get_title()

def theirs(n):
    ax = panels()[0]
    titles["theirs"] = (DRAW).get_title()
    plt.show()
"""
_CELLS = [
    "explore(ours, n=slider(0, 27, START))",
    "ipywidgets.interact(theirs, n=slider(0, 27, START));",
]
_AGREE = 'print("agree:", titles["ours"] == titles["theirs"])'
AT_REST = """cell => [...cell.querySelectorAll('.jupyter-widgets img.lattice-picture')]
    .every(picture => picture.naturalWidth > picture.getAttribute('width'))"""
_START_THE_CLOCK = """(cell, event) => {
    const picture = () => [...cell.querySelectorAll('.jupyter-widgets img')].pop();
    const state = () => picture()?.alt || picture()?.src;  // sharpening leaves the alt as it was
    const old = state();
    let start;
    document.addEventListener(event, e => start = e.timeStamp, {once: true, capture: true});
    window.elapsed = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error("the picture did not change")), 30000);
        const watcher = new MutationObserver(async () => {
            if (!state() || state() === old) return;
            watcher.disconnect();
            await picture().decode();
            requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
        });
        watcher.observe(cell, {subtree: true, childList: true, attributes: true});
    });
}"""


def report() -> None:
    chromium = find_chromium()
    if chromium is None:
        raise SystemExit("No Chromium was found. Install it, or name the other parts to run.")
    print_heading("Key press to picture", "Time", "With `interact`", "Ratio", "Floor", "Aim")
    with TemporaryDirectory() as folder, jupyter_lab(Path(folder), chromium) as page:
        page.set_viewport_size({"width": 1400, "height": 1800})  # all three pictures are in view
        for number, row in enumerate(ROWS):
            write_notebook(row, Path(folder, f"{number}.ipynb"))
            open_notebook(page, f"{number}.ipynb")
            theirs, *ours = _median_times(page, row)
            for work, time in zip([row.work, "The same, by a click on the picture"], ours):
                targets = against_targets(theirs / time, row.floor, _AIM)
                print_row(work, milliseconds(time), milliseconds(theirs), *targets)


def write_notebook(row: Row, path: Path) -> None:
    """Write a notebook that shows a row's picture with `explore`, and with `interact`."""
    sliders = [source.replace("START", str(row.start)) for source in _CELLS]
    sources = [_SET_UP.replace("DRAW", row.draw), *sliders, row.board, _AGREE]
    cells = [new_code_cell(source) for source in sources if source]
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), path)


def press(page: Page, cell_text: str, key: str) -> float:
    """The seconds from a key on the slider in the cell with this text, to the new picture."""
    cell = _cell(page, cell_text)
    cell.locator(".noUi-handle").focus()
    return time_move(cell, "keydown", lambda: page.keyboard.press(key))


def _click(page: Page) -> float:
    cell = _cell(page, _BOARD)
    return time_move(cell, *click_on(cell.get_by_title("(5, 5)")))


def click_on(button: Locator) -> Move:
    """A click that lasts as long as a hand's, in which time JupyterLab selects the cell."""
    return "mouseup", partial(button.click, delay=100)


def _cell(page: Page, text: str) -> Locator:
    cell = page.locator(".jp-CodeCell", has_text=text)
    cell.locator(".jupyter-widgets img").wait_for()
    return cell


def time_move(cell: Locator, event: str, act: Callable[[], object]) -> float:
    """The seconds from an event that `act` causes, to the new picture in the cell."""
    cell.page.wait_for_timeout(300)  # for the last picture's messages to finish
    cell.evaluate(_START_THE_CLOCK, event)
    act()
    return float(cell.page.evaluate("window.elapsed"))


def _median_times(page: Page, row: Row) -> list[float]:
    """For `interact`, for our slider, and for a click if the row has one. They take turns."""

    def there_and_back(text: str, move: Callable[[str], float]) -> float:
        for key in "ArrowLeft", "ArrowRight":
            time = move(key)
            page.wait_for_function(AT_REST, arg=_cell(page, text).element_handle(), polling=100)
        return time

    turns: dict[str, Callable[[str], float]] = {
        text: partial(press, page, text) for text in ("interact(theirs", "explore(ours")
    }
    if row.board:
        turns[_BOARD] = lambda _key: _click(page)
    run_command(page, "notebook:run-all-cells")
    scroll_to(page, "explore(ours")
    times = [[there_and_back(*turn) for turn in turns.items()] for _ in range(_ROUNDS)]
    scroll_to(page, "agree:")
    run_command(page, "notebook:run-cell")
    if "True" not in page.locator(".jp-OutputArea", has_text="agree:").inner_text():
        raise SystemExit(f"The pictures' titles differ: {row.work}")
    return [median(column) for column in zip(*times)]
