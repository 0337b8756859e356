"""A browser, the course's book, and the book of a sample lesson with every kind of control.

If LATTICE_LAB_SITE names a built book, that is tested. Otherwise one is built with few frames.
"""

import os
import subprocess
import sys
import textwrap
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lattice_lab.exercises.lessons import EXERCISES
from tools.book.serving import server_for
from tools.refresh_notebooks import refresh

PROJECT = Path(__file__).parents[2]
SAMPLE = """
import ipywidgets
from lattice_lab import Grid, exercises
from lattice_lab.plots import plot_table
from lattice_lab.widgets import choice, explore, hole_board, point_picker, slider

def say(ax, **values):
    ax.set_title(" ".join(f"{name}={value}" for name, value in values.items()))

def pick(ax, point):
    plot_table(Grid(3, 2), title=f"at {point}", ax=ax)
---
explore(say, n=slider(0, 4, 2, play=True), way=choice(["<a>", "b"]), on=ipywidgets.Checkbox(False))
---
explore(pick, point=point_picker(Grid(3, 2), (1, 1)))
---
explore(say, far=slider(0, 1000, 7), word=ipywidgets.Text("RU"))
---
explore(lambda ax, grid: plot_table(grid, ax=ax), grid=hole_board(Grid(5, 5)))
---
def dig(ax, grid):
    plot_table(grid, title=f"holes {sorted(grid.holes)}", ax=ax)

explore(dig, grid=hole_board(Grid(1, 1, [(0, 1)])))
---
from math import comb as choose
---
guess = ...
exercises.check("one_step_wider", guess)
---
def count_routes(width, height):
    return ...


exercises.check("count_routes", count_routes)
---
def routes_by_table(width, height):
    return ...


exercises.check("routes_by_table", routes_by_table, forbid=[sum])
"""
FOLD_AND_NAME = """## The end

Read `lattice_lab/plain/paths.py`.

<details style="margin-bottom: 1em"><summary>What it shows</summary>

It is $2^n$.

</details>"""
TABLE, PROOF = EXERCISES["across_the_seam"], EXERCISES["a_hole_in_every_row"]


@pytest.fixture(scope="session")
def build():
    """Run the command with some arguments."""
    for builder in "myst_nb", "sphinx_book_theme", "sphinx-mathjax-offline":
        pytest.importorskip(builder, reason="the book needs: pip install -e '.[book]'")

    def run(*arguments):
        command = [sys.executable, "-m", "tools.book", *map(str, arguments)]
        return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=1800)

    return run


@pytest.fixture(scope="session")
def sample_lesson(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "sample.ipynb"
    given = textwrap.dedent(TABLE.given).strip("\n")
    cells = [
        new_markdown_cell("# Sample\n\nSee [the licence](../LICENSE)."),
        *(new_code_cell(code.strip()) for code in SAMPLE.split("---")),
        new_code_cell(f'table = """\n{given}\n"""\n\nexercises.check("{TABLE.name}", table)'),
        new_markdown_cell(
            "\n".join(f"- **{key}.** {line.text}" for key, line in PROOF.lines.items())
        ),
        new_code_cell(f'order = ...  # letters\n\nexercises.check("{PROOF.name}", order)'),
        new_markdown_cell("*Write your proof.*", metadata={"tags": ["own-words"]}),
        new_markdown_cell(FOLD_AND_NAME),
        new_markdown_cell("Run the cell.", metadata={"book": "Read the page."}),
        new_markdown_cell("Press Shift + Enter.", metadata={"tags": ["notebook-only"]}),
        new_code_cell("# A sum.\nprint(40 + 2)", metadata={"tags": ["drawing"]}),
    ]
    nbformat.write(new_notebook(cells=cells), path)
    refresh(path)
    return path


@pytest.fixture(scope="session")
def sample_site(build, sample_lesson):
    site = sample_lesson.parent / "a book, é"
    result = build(sample_lesson, "--frames", 20, "--output", site)
    assert result.returncode == 0, result.stderr
    return site


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    if given := os.environ.get("LATTICE_LAB_SITE"):
        assert Path(given, "index.html").exists(), f"LATTICE_LAB_SITE: {given} holds no book"
        return Path(given).resolve()
    site = tmp_path_factory.mktemp("book")
    result = request.getfixturevalue("build")("--frames", 4, "--output", site)
    assert result.returncode == 0, result.stderr
    return site


@contextmanager
def served(site):
    """From below the root, as GitHub Pages would serve it."""
    with server_for(site.parent) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(site.name)}"
        server.shutdown()


@pytest.fixture(scope="module")
def address(sample_site):
    with served(sample_site) as root:
        yield f"{root}/notebooks/sample.html"


@pytest.fixture(scope="module")
def site_address(site):
    with served(site) as root:
        yield root


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs: pip install -e '.[dev]'")
    from tools.real_jupyter import PATIENCE_MS, find_chromium

    chromium = find_chromium() or pytest.skip("no Chromium was found")
    api.expect.set_options(timeout=PATIENCE_MS)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def page(browser):
    """A page on which no script may fail."""
    page, errors = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.emulate_media(reduced_motion="reduce")
    page.set_default_timeout(120_000)
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []
