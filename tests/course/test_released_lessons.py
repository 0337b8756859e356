"""People keep their copies of the lessons, so each release's must run, as it is or updated."""

import json
import re
import subprocess
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from lattice_lab import exercises
from lattice_lab.course.cells import checked_names, code_of, read_notebook, tags_of
from lattice_lab.course.merging import merge
from lattice_lab.exercises.feedback import worked_solution
from lattice_lab.exercises.lessons import EXERCISES
from tools.answers import split_at_check

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
RELEASES = ["027bf96", "f6a1408", "1808c3b"]
# Lesson 11 of f6a1408 prints a refusal with this doubt in it. Loops are now decided exactly.
DOUBT = "or so nearly that no direction was found in which they all make headway, "


def git(*arguments):
    try:
        return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")
    except (OSError, subprocess.CalledProcessError):
        return ""


COPIES = [
    f"{release}:{path}"
    for release in RELEASES
    for path in git("ls-tree", "--name-only", release, "notebooks/").split()
]


def results(cell):
    """What a cell prints and returns, its figures' titles, and its verdict's heading."""
    texts = [out.get("text") or out.get("data", {}).get("text/plain", "") for out in cell.outputs]
    if "exercises.check(" in cell.source:
        return any(text.startswith("Not done yet.") for text in texts)
    if "nbval-ignore-output" in tags_of(cell):  # it is about the reader's own folder
        return None
    titles = [text.partition(". ")[0] if text.startswith("Figure") else text for text in texts]
    shown = zip(titles, cell.outputs)
    return [t for t, out in shown if out.output_type != "display_data" or t.startswith("Figure")]


def test_the_releases_are_in_the_history():
    assert len(COPIES) == 11 + 15 + 17, "this needs a full clone: git fetch --unshallow"


@pytest.mark.parametrize("copy", COPIES)
def test_a_released_lesson_gives_the_results_that_it_was_stored_with(copy, tmp_path):
    stored, run = (nbformat.reads(git("show", copy).replace(DOUBT, ""), 4) for _ in range(2))
    NotebookClient(run, coalesce_streams=True, resources={"metadata": {"path": tmp_path}}).execute()
    for before, after in zip(stored.cells, run.cells):
        if before.cell_type == "code" and "getsource" not in before.source:
            assert results(after) == results(before), before.source


def answered(cell):
    """A cell with the worked solution above its check, or a proof's with its hint asked for."""
    answer, check = split_at_check(code_of(cell))
    if not check:
        return answer.replace("# exercises.hint", "# My proof.\nexercises.hint")
    solution = worked_solution(EXERCISES[checked_names(cell)[0]])
    return "\n".join([answer, "# Mine.", *re.findall("(?s)```python\n(.*?)```", solution), check])


@pytest.mark.parametrize("copy", COPIES)
def test_a_released_lesson_with_answers_in_it_runs_after_an_update(copy, monkeypatch):
    old, new = json.loads(git("show", copy)), read_notebook(ROOT / copy.partition(":")[2])
    for cell in old["cells"]:
        cell["source"] = answered(cell) or cell["source"]
    names, checked = {"__name__": "__main__"}, []
    monkeypatch.setattr(exercises, "check", lambda name, *answer, **rules: checked.append(name))
    for cell in merge(old, new).notebook["cells"]:
        is_unaffected_figure = "drawing" in tags_of(cell) and cell["outputs"]
        code = code_of(cell)  # a figure takes most of the time, and is run with today's lessons
        exec(re.sub(r"(?ms)^(explore|show)\(.*", "", code) if is_unaffected_figure else code, names)
    assert checked == [name for cell in new["cells"] for name in checked_names(cell)]
