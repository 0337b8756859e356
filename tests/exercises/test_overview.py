"""`exercises.progress` reads the verdicts that the real checker leaves in saved lessons."""

import math
import re
from types import SimpleNamespace

import IPython
import nbformat
import pytest
from IPython import display
from nbclient import NotebookClient

from lattice_lab import exercises
from lattice_lab.course.launch import lessons_folder
from lattice_lab.course.records import RECORD
from lattice_lab.exercises import feedback
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.exercises.overview import progress
from tools.refresh_notebooks import new_record

HISTORY = []
START = 'guess = ...\nexercises.check("one_step_wider", guess)'


@pytest.fixture
def shown(monkeypatch):
    def record(data, metadata=None, **_):
        bundles.append(nbformat.v4.new_output("display_data", data, metadata=metadata or {}))

    bundles = []
    HISTORY.clear()
    for module in display, feedback:
        monkeypatch.setattr(module, "display", record, False)
    shell = SimpleNamespace(history_manager=SimpleNamespace(input_hist_raw=HISTORY))
    monkeypatch.setattr(IPython, "get_ipython", lambda: shell)
    return bundles


def save(folder, shown, *sources, run=True, name="01_a.ipynb"):
    """Save a lesson of one exercise, with these cells in place of its own."""
    heading = nbformat.v4.new_markdown_cell("### Exercise 2 · Predict: wider", id="abc")
    record = new_record([heading, nbformat.v4.new_code_cell(START)])
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    for cell in cells if run else []:
        shown.clear()
        HISTORY.append(cell.source)
        exec(cell.source, {"exercises": exercises})
        cell.outputs = list(shown)
    notebook = nbformat.v4.new_notebook(cells=[heading, *cells], metadata={RECORD: record})
    nbformat.write(notebook, folder / name)


def guess(value):
    return START.replace("...", str(value))


@pytest.mark.parametrize(
    ("sources", "run", "state"),
    [
        ([START], True, "not begun"),
        ([guess(15)], True, "right"),
        ([guess(20)], True, "tried"),
        ([guess(15)], False, "tried"),
        ([START, guess(15)], True, "right"),
        ([f"{guess(20)}\n{guess(15)}"], True, "right"),
        (['for n in 12, 15, 14:\n    exercises.check("one_step_wider", n)'], True, "right"),
        (['for n in 12, 14:\n    exercises.check("one_step_wider", n)'], True, "tried"),
        ([f'print("Right.")\n{guess(20)}'], True, "tried"),
        ([f'exercises.check(exercises.Prediction(1, name="x"), 1)\n{guess(20)}'], True, "tried"),
    ],
)
def test_an_exercises_state(tmp_path, shown, sources, run, state):
    save(tmp_path, shown, *sources, run=run)
    progress(tmp_path)
    assert shown[-1].data["text/plain"].endswith(f"\n01_a: 2 {state}")
    assert f"1 {state}" in shown[-1].data["text/html"]
    assert [path.name for path in tmp_path.iterdir()] == ["01_a.ipynb"]


def test_renamed_copies_are_listed_and_an_exercise_counts_once_at_its_best(tmp_path, shown):
    save(tmp_path, shown, START)
    save(tmp_path, shown, guess(15), name="01_a-Copy1.ipynb")
    save(tmp_path, shown, guess(20), name="my lesson 1.ipynb")
    save(tmp_path, shown, "1 + 1", name="Untitled.ipynb")
    progress(tmp_path)
    assert set(shown[-1].data["text/plain"].splitlines()) == {
        "1 right, 0 tried, 0 not begun",
        "01_a: 2 not begun",
        "01_a-Copy1: 2 right",
        "my lesson 1: 2 tried",
    }


def test_links_lead_to_the_exercise_and_a_files_name_stays_text(tmp_path, shown, monkeypatch):
    (tmp_path / "my work").mkdir()
    save(tmp_path / "my work", shown, START, name="01_a&b.ipynb")
    monkeypatch.chdir(tmp_path)
    progress("my work")
    assert 'href="my%20work/01_a%26b.ipynb#cell-id=abc"' in shown[-1].data["text/html"]
    assert "01 a&amp;b" in shown[-1].data["text/html"]


def test_a_new_course_has_every_checked_exercise_not_begun(shown):
    progress(lessons_folder())
    totals, _, *lessons = shown[-1].data["text/plain"].splitlines()
    assert totals == f"0 right, 0 tried, {len(EXERCISES)} not begun"
    assert all(re.fullmatch(r"\w+: (\d+ not begun(, )?)+", line) for line in lessons)


def test_what_cannot_be_read_is_named(tmp_path, shown, capsys):
    progress(tmp_path)
    assert "no saved lessons" in capsys.readouterr().out
    (tmp_path / "02_b.ipynb").write_text("my notes")
    progress(tmp_path)
    assert "02_b: could not be read" in shown[-1].data["text/plain"]
    with pytest.raises(FileNotFoundError, match="there is no folder"):
        progress(tmp_path / "missing")


def test_a_right_answer_that_has_since_been_changed_is_not_counted(tmp_path, shown):
    helper = "def choose(n, k):\n    return math.comb(n, k)"
    function = f"{helper}\ndef f(width, height):\n    return choose(width + height, width)"
    sources = "import math\nfrom lattice_lab import exercises", START, function
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    notebook.cells.append(nbformat.v4.new_code_cell('exercises.check("count_routes", f)'))
    notebook.metadata[RECORD] = new_record(notebook.cells)
    notebook.cells[1].source = guess(15)
    NotebookClient(notebook).execute()

    def totals():
        nbformat.write(notebook, tmp_path / "01_a.ipynb")
        progress(tmp_path)
        return shown[-1].data["text/plain"].splitlines()[0]

    assert totals() == "2 right, 0 tried, 0 not begun"
    notebook.cells[1].source = guess(16)
    assert totals() == "1 right, 1 tried, 0 not begun"
    notebook.cells[1].source, notebook.cells[2].source = START, function + " + 1"
    assert totals().startswith("0 right, ")
    notebook.cells[2].source = function.replace("comb", "perm")
    assert totals().startswith("0 right, ")
    notebook.cells[1].source, notebook.cells[1].outputs[0].metadata = guess(15), {}
    assert totals().startswith("0 right, 1 right when last run, ")


def state_after_editing(folder, shown, run, saved):
    """Run some cells and a right answer that uses `parts`, and save other cells above it."""
    HISTORY.extend(run)
    save(folder, shown, guess("15 or parts"))
    notebook = nbformat.read(folder / "01_a.ipynb", 4)
    notebook.cells[:0] = map(nbformat.v4.new_code_cell, saved)
    nbformat.write(notebook, folder / "01_a.ipynb")
    progress(folder)
    return shown[-1].data["text/plain"].split("01_a: 2 ")[1]


@pytest.mark.parametrize(
    ("old", "new", "state"),
    [
        ("half = 7", "half = ...", "tried"),
        ("half + 1", "half + 10", "tried"),
        ("other = 0", "other = 1", "right when last run"),
        ("after = 0", "after = 1", "right"),
    ],
)
def test_an_answer_that_is_set_in_another_cell(tmp_path, shown, old, new, state):
    above = "half = 7  # mine\nother = 0\nvalue = 2 * half + 1\nafter = 0"
    HISTORY.extend(["value = 3", "%time 1", "oops(", above])
    save(tmp_path, shown, guess("15 or value"))
    notebook = nbformat.read(tmp_path / "01_a.ipynb", 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(above.replace(old, new)))
    nbformat.write(notebook, tmp_path / "01_a.ipynb")
    progress(tmp_path)
    assert shown[-1].data["text/plain"].endswith(f"2 {state}")


@pytest.mark.parametrize(
    ("added", "place", "state"),
    [("half = 99", 1, "right when last run"), ("other = 1", 1, "right"), ("half = 99", 3, "right")],
)
def test_a_name_that_a_new_cell_sets_again(tmp_path, shown, added, place, state):
    above = "half, other = 7, 0"
    HISTORY.append(above)
    save(tmp_path, shown, guess("15 or half"))
    notebook = nbformat.read(tmp_path / "01_a.ipynb", 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(above))
    notebook.cells.insert(place, nbformat.v4.new_code_cell(added))
    nbformat.write(notebook, tmp_path / "01_a.ipynb")
    progress(tmp_path)
    assert shown[-1].data["text/plain"].endswith(f"2 {state}")


@pytest.mark.parametrize(
    "above",
    [
        "parts = {}\nparts['a'] = 10\nparts['b'] = 5",
        "parts = []\nparts.append(10)\nparts.append(5)",
        "parts = 10\nparts += 5",
        "parts = 10\nfor n in 2, 3:\n    parts += n",
    ],
)
@pytest.mark.parametrize(("now", "state"), [("10", "right"), ("11", "tried")])
def test_a_value_that_is_built_up_in_steps(tmp_path, shown, above, now, state):
    run = [above.replace("10", "9"), above]
    assert state_after_editing(tmp_path, shown, run, [above.replace("10", now)]) == state


FILL = "parts = {}", "def fill():\n    parts[0] = 10"
MEMO = "def f(n, memo={}):\n    return memo.setdefault(0, n)"
UNSURE = "right when last run"


@pytest.mark.parametrize(
    ("run", "saved", "state"),
    [
        ([*FILL, "fill()"], [*FILL, "fill()"], "right"),
        ([*FILL, "fill()"], [FILL[0], FILL[1] + "1", "fill()"], UNSURE),
        ([*FILL, "fill()"], FILL, UNSURE),
        (FILL, [*FILL, "fill()"], UNSURE),
        ([*FILL, "fill()", FILL[1] + "1"], [FILL[0], FILL[1] + "1", "fill()"], UNSURE),
        (["n = 1", "def parts(k=n): pass", "n = 2"], ["n = 2", "def parts(k=n): pass"], UNSURE),
        (["n = 1", "def parts(): n", "n = 2"], ["n = 2", "def parts(): n"], "right"),
        (["n = 1", "print(n)\nparts = 1"], ["print(n)\nparts = 1"], UNSURE),
        (
            ["a = map(int, '1')", "parts = [*a]"],
            ["a = map(int, '1')", "print(*a)", "parts = [*a]"],
            UNSURE,
        ),
        (["getcontext().prec = 50"], ["getcontext().prec = 5"], UNSURE),
        (
            ["n = 1", "@cache\ndef f(): n", "parts = f()", "n = 2", "parts = f()"],
            ["n = 2", "@cache\ndef f(): n", "parts = f()"],
            UNSURE,
        ),
        ([MEMO, "parts = f(1)"], [MEMO, "print(f(2))", "parts = f(1)"], UNSURE),
        (
            ["d = defaultdict(int)", "parts = len(d)"],
            ["d = defaultdict(int)", "d[1]", "parts = len(d)"],
            UNSURE,
        ),
        (["def parts(): pass", "parts.n = 1"], ["def parts(): pass", "parts.n = 2"], "tried"),
        ([MEMO, "n = f(2)", "parts = f"], [MEMO, "n = f(3)", "parts = f"], UNSURE),
        (["parts = []", "put(parts, 4)"], ["parts = []", "put(parts, 3)"], UNSURE),
        (["parts = []", "b = parts", "b += [4]"], ["parts = []", "b = parts", "b += [3]"], UNSURE),
    ],
)
def test_data_that_a_helper_changes(tmp_path, shown, run, saved, state):
    assert state_after_editing(tmp_path, shown, run, saved) == state


@pytest.mark.parametrize(("now", "state"), [("10", "right"), ("11", "tried")])
def test_a_name_that_a_function_sets(tmp_path, shown, now, state):
    cell = "def set_up():\n    global parts\n    parts = [10]\nset_up()"
    run = ["parts = {}", cell.replace("10", "9"), cell]
    assert state_after_editing(tmp_path, shown, run, [cell.replace("10", now)]) == state


@pytest.mark.parametrize(
    ("run", "saved", "state"),
    [
        (["from math import *"], ["from math import *"], "right"),
        (["from math import *", "parts = 1"] * 2, ["from math import *", "parts = 1"], "right"),
        (["from math import *"], [], UNSURE),
        (["from math import *"], ["from math import sqrt"], UNSURE),
        (["%run mine.py"], ["%run mine.py"], UNSURE),
        (["%run mine.py"], [], UNSURE),
        (["n = 10", "parts = n", "n = 5 + 5"], ["n = 5 + 5", "parts = n"], UNSURE),
        (["  n = 1\n  parts = n"], ["  n = 2\n  parts = n"], "tried"),
        (["parts = loadtxt('v.txt')"], ["parts = loadtxt('v.txt')"], UNSURE),
        (["parts = 1", "parts = 2 - 1", "parts = 1"], ["parts = 1", "parts = 2 - 1"], UNSURE),
        (["parts = 1"], ["parts = 1", "%reset -f"], UNSURE),
        (["parts = 1"], ["%time parts = 1"], "right"),
        (["parts = 1"], ["%%time\nparts = 1"], "right"),
        (["parts = 1"], ["%timeit parts = 1"], UNSURE),
        (["parts = 1"], ["%%timeit\nparts = 1"], UNSURE),
        (["parts = 1"], ["%%writefile a.py\nparts = 1"], UNSURE),
        (["parts = 1"], ["# mine\n%%time\nparts = 1"], UNSURE),
        (["parts = open('a').read()"], ["parts = open('a').read()"], UNSURE),
        (["%timeit -n1 -r 1 f()\nparts = 1"], ["%timeit -n1 -r 1 f()\nparts = 2"], "tried"),
        (["10 + 5", "parts = _"], ["10 + 5", "parts = _"], "right"),
        (["10 + 5", "parts = _"], ["10 + 6", "parts = _"], "tried"),
    ],
)
def test_names_that_no_statement_spells_out(tmp_path, shown, run, saved, state):
    assert state_after_editing(tmp_path, shown, run, saved) == state


def test_a_cell_that_failed_may_not_have_set_what_it_says(tmp_path, shown):
    cells = ["parts = binomal(5, 1)"]
    state_after_editing(tmp_path, shown, ["parts = 5", *cells], cells)
    notebook = nbformat.read(tmp_path / "01_a.ipynb", 4)
    notebook.cells[0].outputs = [nbformat.v4.new_output("error", ename="NameError", evalue="")]
    nbformat.write(notebook, tmp_path / "01_a.ipynb")
    progress(tmp_path)
    assert shown[-1].data["text/plain"].endswith(f"2 {UNSURE}")


def test_a_check_leaves_no_results_for_the_next_version_of_an_answer_to_read():
    code = """def routes(w, h):
        if (w, h) not in memo:
            memo[w, h] = math.comb(w + h, h)
        return memo[w, h]"""
    names = {"memo": {}, "math": math}
    for version, is_right in (code, True), (code.replace("w + h", "w * h"), False):
        exec(version, names)
        assert (exercises.verdict("count_routes", names["routes"]).status == "right") == is_right


def test_a_comment_changes_no_answer(tmp_path, shown):
    save(tmp_path, shown, guess(15))
    notebook = nbformat.read(tmp_path / "01_a.ipynb", 4)
    notebook.cells[1].source = guess("15  # five more")
    nbformat.write(notebook, tmp_path / "01_a.ipynb")
    progress(tmp_path)
    assert shown[-1].data["text/plain"].endswith("2 right")


@pytest.mark.parametrize("name", ["parts", "*"])
def test_an_answer_from_the_learners_own_module_may_have_changed(tmp_path, shown, name):
    cells = [f"from mine import {name}"]
    assert state_after_editing(tmp_path, shown, cells, cells) == "right"
    (tmp_path / "mine.py").write_text("parts = 3")
    assert state_after_editing(tmp_path, shown, cells, cells) == UNSURE


@pytest.mark.parametrize(("answer", "state"), [("15", UNSURE), ("16", "tried")])
def test_a_later_cell_that_had_set_the_same_name(tmp_path, shown, answer, state):
    HISTORY.extend(["parts = 1", "parts = 2"])
    save(tmp_path, shown, guess("15 or parts"))
    notebook = nbformat.read(tmp_path / "01_a.ipynb", 4)
    notebook.cells[1].source = guess(f"{answer} or parts")
    above, below = map(nbformat.v4.new_code_cell, ["parts = 1", "parts = 2\nguess = 15 or parts"])
    notebook.cells = [above, *notebook.cells, below]
    nbformat.write(notebook, tmp_path / "01_a.ipynb")
    progress(tmp_path)
    assert shown[-1].data["text/plain"].endswith(f"2 {state}")


def test_a_check_that_a_function_makes_from_another_cell(tmp_path, shown):
    helper = 'def test(n):\n    exercises.check("one_step_wider", n)'
    sources = "from lattice_lab import exercises", helper, "test(15)"
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook).execute()
    for call, totals in ("test(15)", "1 right, 0 tried"), ("test(16)", "0 right, 1 tried"):
        notebook.cells[2].source = call
        nbformat.write(notebook, tmp_path / "01_a.ipynb")
        progress(tmp_path)
        assert shown[-1].data["text/plain"].startswith(totals)
