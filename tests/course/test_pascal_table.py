"""Lesson 01 asks the reader to compare numbers in a table, so they must always be there."""

from math import comb

import pytest
from matplotlib.figure import Figure

from lattice_lab.plots.figures import for_phones, lay_out
from tools.lesson_runner import LESSONS, positions, run_lesson


@pytest.mark.slow
def test_the_largest_table_keeps_every_number_on_a_phone():
    (table,) = [each for each in run_lesson(LESSONS[1]).explorers if "height" in each.controls]
    width, height = (positions(table.controls[side])[-1] for side in ("width", "height"))
    with for_phones():
        (ax,) = lay_out(Figure(), 1)
    table.draw(ax, width=width, height=height)
    (numbers,) = [each for each in ax.collections if each.get_gid() == "numbers"]
    assert len(numbers.get_offsets()) == (width + 1) * (height + 1)
    assert f"{comb(width + height, width):,}" in ax.get_title()
