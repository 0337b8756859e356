"""From a key press to the new picture, in real JupyterLab, beside ipywidgets' `interact`.

Both sliders call the same drawing function. The clock runs in the page: from the key going down
until the new image is decoded and the browser is about to paint it.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from tools.real_jupyter import find_chromium, jupyter_lab, open_notebook, run_command, scroll_to
from tools.refresh_notebooks import METADATA

from .measuring import against_floor, milliseconds, print_heading, print_row

_PRESSES = 21
_SET_UP = """
import ipywidgets, matplotlib.pyplot as plt
from lattice_lab import Grid, reachable_region
from lattice_lab.plots import panels, plot_regions, plot_table
from lattice_lab.widgets import explore, slider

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
    'print("agree:", titles["ours"] == titles["theirs"])',
]
_ROWS = [
    ("The digit-sum region at limit 19", "plot_regions(reachable_region(n), ax=ax)", 19, 2.5),
    ("A 12 × 12 table with its numbers", "plot_table(Grid(11, 11, [(n, 5)]), ax=ax)", 6, 2),
]
_START_THE_CLOCK = """cell => {
    const picture = () => [...cell.querySelectorAll('.jupyter-widgets img')].pop();
    const old = picture().src;
    let start;
    document.addEventListener('keydown', e => start = e.timeStamp, {once: true, capture: true});
    window.elapsed = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error("the picture did not change")), 30000);
        const watcher = new MutationObserver(async () => {
            if (!picture()?.src || picture().src === old) return;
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
    print_heading("Key press to picture", "Time", "With `interact`", "Ratio", "Floor")
    with TemporaryDirectory() as folder, jupyter_lab(Path(folder), chromium) as page:

        def press(cell_text: str, key: str) -> float:
            cell = page.locator(".jp-CodeCell", has_text=cell_text)
            cell.locator(".jupyter-widgets img").wait_for()
            cell.locator(".noUi-handle").focus()
            page.wait_for_timeout(300)  # for the last picture's messages to finish
            cell.evaluate(_START_THE_CLOCK)
            page.keyboard.press(key)
            return float(page.evaluate("window.elapsed"))

        def there_and_back(cell_text: str) -> float:
            press(cell_text, "ArrowLeft")
            return press(cell_text, "ArrowRight")

        for number, (work, draw, start, floor) in enumerate(_ROWS):
            sources = [_SET_UP.replace("DRAW", draw), *_CELLS]
            cells = [new_code_cell(source.replace("START", str(start))) for source in sources]
            nbformat.write(new_notebook(cells=cells, metadata=METADATA), f"{folder}/{number}.ipynb")
            open_notebook(page, f"{number}.ipynb")
            run_command(page, "notebook:run-all-cells")
            scroll_to(page, "explore(ours")
            times = [
                (there_and_back("explore(ours"), there_and_back("interact(theirs"))
                for _ in range(_PRESSES)
            ]
            scroll_to(page, "agree:")
            run_command(page, "notebook:run-cell")
            if "True" not in page.locator(".jp-OutputArea", has_text="agree:").inner_text():
                raise SystemExit(f"The pictures' titles differ: {work}")
            ours, theirs = (median(column) for column in zip(*times))
            print_row(
                work, milliseconds(ours), milliseconds(theirs), *against_floor(theirs / ours, floor)
            )
