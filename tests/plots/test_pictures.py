"""A figure as a cell's output."""

import base64
import io
import re
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from PIL import Image

from lattice_lab import Grid
from lattice_lab.plots import describe, panels, pictures, plot_counts, plot_curves, plot_table, show


@pytest.fixture
def outputs(monkeypatch):
    shown = []
    monkeypatch.setattr(
        pictures, "display", lambda data, raw, metadata: shown.append((data, metadata))
    )
    return shown


def test_a_still_is_sharp_small_and_described(outputs):
    left, right = panels(2)
    plot_table(Grid(5, 5), title='"One" <b>', ax=left)
    right.set_title("Two", loc="left")
    show(describe(right, "It is\n  blank."))
    ((data, metadata),) = outputs
    png, about = base64.b64decode(data["image/png"]), metadata["image/png"]
    assert Image.open(io.BytesIO(png)).size == (2 * about["width"], 2 * about["height"])
    assert about["height"] <= 440 and about["width"] <= 940 and len(png) < 60_000
    assert data["text/plain"] == 'Figure: "One" <b> | Two. It is blank.'
    tag = dict(re.findall(r'(\w+)="(.*?)"', data["text/html"].partition("<img")[2]))
    assert tag["alt"] == "Figure: &quot;One&quot; &lt;b&gt; | Two. It is blank."
    assert (tag["src"], tag["width"]) == ("data:image/png;base64," + data["image/png"], "940")
    assert not plt.get_fignums() and right.figure.dpi == 100


def test_a_clear_figure_is_shown_on_white_for_the_dark_theme():
    assert pictures.pixels_of(plt.figure(facecolor="none"))[0, 0].tolist() == [255] * 4


def test_a_picture_of_many_colours_keeps_them_all():
    noise = np.random.default_rng(1).integers(256, size=(60, 60, 4), dtype=np.uint8)
    assert np.array_equal(Image.open(io.BytesIO(pictures.small_png(noise))), noise[:, :, :3])


@pytest.mark.parametrize("count", [1, 2, 3])
def test_nothing_is_cut_off(count):
    axes, title = panels(count), "A long title, with 1,234,567 in it. " * 3
    curves = {f"curve {k}": {0: 0, 1: k * 125_000} for k in range(12)}
    plot_curves(curves, xlabel="x", ylabel="y", title=title, ax=axes[0])
    marks = {"the terms for R and U": [(0, 0), (9, 9)], "this point": (1, 1), "another": (1, 0)}
    other = plot_counts([[10**9, 2]] * 9, marks=marks, title=title, ax=panels(count)[-1])
    for ax in axes[0], other:
        ax.figure.canvas.draw()
        assert all(ax.figure.bbox.contains(*corner) for corner in ax.get_tightbbox().corners())


@pytest.mark.slow
def test_nbval_ignores_a_pictures_bytes_but_not_its_title(tmp_path, outputs):
    """As it must on another version of matplotlib."""
    show(plot_table(Grid(1, 1), title="Stored"))
    stored = nbformat.v4.new_output("display_data", outputs[0][0])
    source = "from lattice_lab import *; from lattice_lab.plots import *\n"
    cells = [
        nbformat.v4.new_code_cell(
            source + f"show(plot_table(Grid(2, 2), title={title!r}))",
            outputs=[stored],
            execution_count=1,
        )
        for title in ("Stored", "Changed")
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    (tmp_path / "conftest.py").write_bytes((Path(__file__).parents[2] / "conftest.py").read_bytes())
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert result.stdout.startswith(".F")
