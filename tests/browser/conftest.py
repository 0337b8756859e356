"""A real Jupyter in Chromium, in a laptop's window, for each file of tests."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.refresh_notebooks import METADATA

LAPTOP = {"width": 1366, "height": 768}
IMPORTS = """import time
from lattice_lab import Grid
from lattice_lab.plots import plot_regions, plot_table, plot_traffic
from lattice_lab.widgets import *"""


class Jupyter:
    """What a reader does with a notebook."""

    def __init__(self, driver, page, folder):
        self.driver, self.page, self.folder = driver, page, folder

    def write(self, name, cells):
        cells = [new_code_cell(source) for source in (IMPORTS, *cells)]
        nbformat.write(new_notebook(cells=cells, metadata=METADATA), self.folder / name)

    def run_new(self, name, cells, front_end="jupyterlab"):
        self.write(name, cells)
        self.open(name, front_end)
        self.command("notebook:run-all-cells")

    def open(self, name, front_end="jupyterlab"):
        self.driver.open_notebook(self.page, name, front_end)

    def command(self, name):
        self.driver.run_command(self.page, name)

    def start(self, command):
        """Do not wait for it to end."""
        self.page.evaluate("name => { jupyterapp.commands.execute(name) }", command)

    def cell(self, text):
        self.driver.scroll_to(self.page, text)
        return self.page.locator(".jp-CodeCell", has_text=text).first

    def reload(self, name):
        self.command("docmanager:save")
        self.page.reload()
        self.driver.wait_for_kernel(self.page, name)

    def restart(self):
        context = "jupyterapp.shell.currentWidget.sessionContext"
        self.page.evaluate(f"async () => {{ await {context}.restartKernel() }}")

    def fits(self, cell):
        """Can the controls and the whole picture be seen at once?"""
        cell.locator(".lattice-frame img").wait_for()
        room = self.page.locator(".jp-WindowedPanel-outer:visible").bounding_box()
        explorer = cell.locator(".lattice-explorer").bounding_box()
        hidden = cell.locator(".lattice-scroller").evaluate("e => e.scrollWidth - e.clientWidth")
        return explorer["height"] <= room["height"] and hidden <= 0


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    pytest.importorskip("jupyterlab", reason="the browser tests need JupyterLab or Notebook 7")
    driver = pytest.importorskip("tools.real_jupyter")
    chromium = driver.find_chromium()
    if chromium is None:
        pytest.skip("no Chromium was found: install it, or run `playwright install chromium`")
    folder = tmp_path_factory.mktemp("notebooks")
    with driver.jupyter_lab(folder, chromium) as page:
        page.set_viewport_size(LAPTOP)
        yield Jupyter(driver, page, folder)
