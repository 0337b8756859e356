"""A picture outlasts a reload, a restart and a night."""

import shutil

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
pytestmark = pytest.mark.slow

CELL = """def draw(ax, grid, downs):
    plot_table(grid, downs=downs, ax=ax)
explore(draw, grid=hole_board(Grid(5, 3)), downs=slider(0, 1, play=True))
print("The end")"""


def expect_only_the_still(cell):
    expect(cell.get_by_text("Run the cell")).to_be_visible()
    still = cell.locator("img:visible")
    expect(still).to_have_attribute("alt", "Figure: Paths to the goal: 56 from the start")
    expect(still).to_have_js_property("naturalWidth", 2 * int(still.get_attribute("width")))
    expect(cell.locator(".jupyter-widgets:visible")).to_have_count(0)  # no error, no broken icon
    expect(cell.locator(".jp-OutputArea").get_by_text("The end")).to_be_visible()


def test_reload_restart_and_reopen(jupyter):
    jupyter.run_new("today.ipynb", [CELL])
    cell = jupyter.cell("def draw")
    cell.get_by_title("(1, 0)").click()
    expect(cell.get_by_alt_text(": 21 from")).to_be_visible()

    jupyter.reload("today.ipynb")
    expect(cell.get_by_alt_text(": 21 from")).to_be_visible()
    expect(cell.locator("img:visible")).to_have_count(1)
    cell.get_by_title("(0, 1)").click()
    expect(cell.get_by_alt_text(": 0 from")).to_be_visible()

    jupyter.restart()
    expect_only_the_still(cell)

    shutil.copy(jupyter.folder / "today.ipynb", jupyter.folder / "tomorrow.ipynb")
    jupyter.open("tomorrow.ipynb")
    expect(cell.get_by_text("Error displaying widget")).to_be_attached()
    expect_only_the_still(cell)

    jupyter.command("notebook:run-all-cells")
    expect(cell.get_by_role("button", name="Play")).to_be_visible()
    expect(cell.get_by_text("Run the cell")).to_be_hidden()


WITH_A_BAR = """import os, pathlib
from lattice_lab.limits.progress import progress
os.environ.pop("TQDM_DISABLE", None)
for _ in progress(range(10**6), "waiting"):
    time.sleep(0.05)
    if pathlib.Path("seen").exists():
        break
print("The end")"""


def test_a_progress_bar_leaves_nothing_in_a_saved_notebook(jupyter):
    jupyter.write("bar.ipynb", [WITH_A_BAR])
    jupyter.open("bar.ipynb")
    jupyter.start("notebook:run-all-cells")
    output = jupyter.cell("in progress").locator(".jp-OutputArea")
    expect(output).to_contain_text("waiting:")
    (jupyter.folder / "seen").touch()
    expect(output).to_have_text("The end", use_inner_text=True)

    jupyter.command("docmanager:save")
    shutil.copy(jupyter.folder / "bar.ipynb", jupyter.folder / "reopened.ipynb")
    jupyter.open("reopened.ipynb")
    expect(output).to_have_text("The end", use_inner_text=True)
