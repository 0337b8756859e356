"""The code in the README and the docs does what they say."""

import csv
import doctest
import re
from pathlib import Path

import pytest
from brute_force import walks

from lattice_lab import Grid

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/file-formats.md"])
def test_the_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_recipe_gives_each_student_a_grid_and_the_teacher_a_key(tmp_path, monkeypatch):
    page = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    (recipe,) = re.findall(r"```python\n(.*?)```", page, re.S)
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(recipe, names)
    _, *rows = csv.reader(Path("answer_key.csv").read_text().splitlines())
    grids = [Grid.read(f"homework/{student}.txt") for student, *_ in rows]
    assert len(set(grids)) == 3
    for grid, (student, *answers) in zip(grids, rows):
        assert grid == names["grid_for"](student)
        assert answers == [str(len(walks(grid, downs))) for downs in (0, 1)]
    with pytest.raises(FileExistsError):
        exec(recipe, {})
