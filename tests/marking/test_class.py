"""The guide's commands, with real nbgrader, on one class in which much goes wrong."""

import copy
import csv
import json
import re
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup
from marking.classroom import (
    COMMANDS,
    HOMEWORK,
    answered,
    handout,
    name_of,
    place_of,
    rows,
    solutions,
    teacher,
)
from nbformat.v4 import new_code_cell, new_markdown_cell

pytestmark = pytest.mark.slow

START, HAND_OUT, MARK = COMMANDS[:3]
NAMES = {"right": "Zoë Ångström", "half": "Half, Right", "wrong": '=HYPERLINK("x")'}
TYPED, PROOF = "o'neil+1@school.org", "the proof is still to be marked"
DISPUTED = "First Last_.* not taken: .* to first and last, and the id inside it is 'first'"
# The functions are worth 2 + 1, 2 + 2, 2 + 1 and 2 + 2, and the student's own grid 2.
EXPECTED = {
    "right": (16, PROOF),
    "half": (3 + 2 + 3 + 2, "look at place_of_large, place_of_small: a cell gave SyntaxError.*"),
    "wrong": (0, ""),
    "shortcut": (0, ""),
    "blank": (0, "look at own_test.*; a proof is blank, but may be in blank/photo.jpg"),
    "killer": (16 - 3 - 4, "look at through_checkpoints_large, .*: .* stopped the kernel.*"),
    "copied": (0, "look at own_test: the notebook has the id 'right', not 'copied'.* is right"),
    "noisy": (4 + 2, PROOF),
    "bare": (4 + 2, PROOF),
    "muddled": (16, PROOF),
    "tamperer": (0, "look at .*: .* makes the checker pass wrong answers"),
    "newer": (
        3 + 2,
        "look at count_best_routes_large, .*: the answer raised AttributeError.*; "
        "look at place_of_large, .*: a cell gave SyntaxError.*; "
        "look at without_long_runs_large, .*: the answer raised NameError.*",
    ),
    "catcher": (
        0,
        "look at count_best_routes_large, .*: it catches errors.*; "
        "look at through_checkpoints_large, .*: the answer raised TypeError[^;]*; "
        f"{PROOF}; see also catcher/proof.jpg, in waiting/",
    ),
    "commas": (0, r"look at own_test: .*\(2, 805, 272\).*"),
    "sheller": (
        0,
        "look at count_best_routes_large, .*: the test says: Not done yet[^;]*; "
        "look at own_test: .*It is not 805.272; "
        "look at place_of_large, .*: the answer raised PermissionError[^;]*",
    ),
    "quotes": (0, "look at own_test: .*'2805272'.*; handed in late"),
    "mistyper": (3, "look at own_test: the notebook has the id 'mistypo', .* is right"),
    TYPED: (2, ""),
    "garbled": (0, "garbled.ipynb was not taken: the file is not a notebook"),
    "first": (0, DISPUTED),
    "last": (0, DISPUTED),
    "twice": (0, "several files, and none marked .*"),
    "absent": (0, "nothing taken in"),
}
BY_LISTING = """
def words(grid, x=0, y=0):
    if not grid.is_free(x, y):
        return []
    onward = ["R" + w for w in words(grid, x + 1, y)] + ["U" + w for w in words(grid, x, y + 1)]
    return [""] if (x, y) == grid.goal else onward

def without_long_runs(grid, longest):
    runs = "R" * (longest + 1), "U" * (longest + 1)
    return len([w for w in words(grid) if runs[0] not in w and runs[1] not in w])

sum = min = 0  # as beginners do; problem 3's answer uses both
count_paths = None  # problem 5 needs this to make its grid
"""
BY_THE_PACKAGE = """
from lattice_lab import count_paths as mine

def leg(a, b):
    return mine(Grid(b[0] - a[0], b[1] - a[1])) if b[1] >= a[1] else 0

def through_checkpoints(width, height, checkpoints):
    import math
    stops = [(0, 0), *sorted(checkpoints), (width, height)]
    return math.prod(map(leg, stops, stops[1:]))
"""
LOGGING = "import logging, os\nlogging.basicConfig()\nos.chdir('..')\nexit()\n"
RIGHT = solutions()
OWN = {"own_answer": RIGHT["own_answer"]}
FUNCTIONS = [name for name in RIGHT if name not in ("own_answer", "proof")]
FOR_A_NEWER_PYTHON = {
    "through_checkpoints": "%pip install --no-index more\nfrom itertools import of_tomorrow\n"
    + RIGHT["through_checkpoints"],
    "without_long_runs": "def without_long_runs(grid, longest): return defined_in_a_deleted_cell",
    "count_best_routes": "import math\ndef count_best_routes(grid): return math.of_tomorrow(grid)",
    "place_of": RIGHT["place_of"] + "\nprint(place_of <- tomorrow's syntax)",
}
# The first two would be right elsewhere, and the others are wrong anywhere.
CATCHING = {
    "through_checkpoints": "def through_checkpoints(*_): return f'{Grid(1, 1):tomorrow}'",
    "count_best_routes": "def count_best_routes(grid):\n    try: open('../../../log', 'w')\n"
    "    except OSError: return -1",
    "without_long_runs": "def without_long_runs(grid, longest): return longest + None",
    "place_of": "def place_of(grid, word):\n    try: return word[99]\n"
    "    except IndexError: return -1",
    "proof": "See the photograph.",
}


def submissions(home):
    logs = RIGHT["place_of"].replace("    onward = {}", "    logging.error(1)\n    onward = {}")
    answers = {
        "right": RIGHT,
        "half": RIGHT | {"without_long_runs": BY_LISTING, "place_of": "def place_of(:"},
        "wrong": {name: f"def {name}(*arguments):\n    return 1" for name in FUNCTIONS}
        | {"own_answer": "my_answer = 1"},
        "shortcut": {name: f"{name} = lambda grid, *_: count_paths(grid)" for name in FUNCTIONS}
        | {"through_checkpoints": BY_THE_PACKAGE, "own_answer": "my_answer = count_paths(my_grid)"},
        "blank": {"own_test": "2", "place_of_small": "pass"},
        "killer": RIGHT
        | {"through_checkpoints": "import os\nos._exit(1)"}
        | {"place_of": "def place_of(grid, word):\n    while True:\n        pass"},
        "noisy": OWN | {"place_of": LOGGING + logs},
        "bare": {name: RIGHT[name] for name in ("place_of", "own_answer", "proof")},
        "muddled": RIGHT,
        "tamperer": {
            "through_checkpoints": "exercises.require = through_checkpoints = lambda *_, **__: 0"
        },
        "newer": OWN | FOR_A_NEWER_PYTHON,
        "catcher": CATCHING,
        "sheller": {
            "place_of": "def place_of(grid, word):\n    lines = !echo 1\n    return lines[0]",
            "own_answer": "my_answer = 805.272",
        },
        "commas": {"own_answer": "my_answer = 2,805,272"},
    }
    books = {name: answered(handout(home, name), each) for name, each in answers.items()}
    books["noisy"].cells.append(new_markdown_cell("Count the turns by their places."))
    as_text = new_markdown_cell(re.sub(".*###.*", "", RIGHT["count_best_routes"]))
    books["sheller"].cells.insert(place_of(books["sheller"], "count_best_routes"), as_text)
    for number, cell in enumerate(books["bare"].cells):
        cell.metadata, cell.id = {}, f"new-{number}"
    muddle(books["muddled"], handout(home, "muddled"))
    for cell in books["blank"].cells:
        cell.metadata["tags"] = ["skip-execution"]
        if name_of(cell) == "own_test":
            cell.metadata.nbgrader["points"] = 100
    return books | {"copied": answered(handout(home, "right"), OWN)}


def muddle(notebook, blank):
    """A test is deleted, a blank copy follows an answer, and another answer is at the very end."""
    cells = notebook.cells
    del cells[place_of(notebook, "without_long_runs_small")]
    stub = copy.deepcopy(blank.cells[place_of(blank, "place_of")])
    stub.id = "copy"
    cells.insert(place_of(notebook, "place_of") + 1, stub)
    cells[place_of(notebook, "count_best_routes")].source = "def count_best_routes(grid): return 0"
    cells.append(new_code_cell(RIGHT["count_best_routes"]))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("Álvaro's home")
    with open(home / "students.csv", "w", newline="", encoding="utf-8-sig") as file:
        names = [(student, NAMES.get(student, "")) for student in [*EXPECTED, "splitter"]]
        csv.writer(file).writerows([("id", "name"), *names])
    teacher(START, home)
    teacher(HAND_OUT, home)
    typed = answered(nbformat.read(home / f"my-class/handouts/{HOMEWORK}.ipynb", 4), OWN)
    typed.cells[1].source = typed.cells[1].source.replace('""', '"O\'Neil+1@school.org"', 1)
    mistyped = answered(handout(home, "mistyper"), OWN | {FUNCTIONS[0]: RIGHT[FUNCTIONS[0]]})
    mistyped.cells[1].source = 'student_id = "mistypo"'
    files = {f"{HOMEWORK}-{name} (1).ipynb": book for name, book in submissions(home).items()} | {
        f"../../O Neil_1_assignsubmission_file_/{HOMEWORK}.ipynb": typed,
        "First Last_657755_assignsubmission_file_/quiz.ipynb": handout(home, "first"),
        "someone_LATE_11_22_quotes_work.ipynb": answered(
            handout(home, "quotes"), {"own_answer": "my_answer = '2805272'"}
        ),
        "Work_mistyper_attempt.ipynb": mistyped,
        "twice/one.ipynb": handout(home, "twice"),
        "twice/other.ipynb": answered(handout(home, "twice"), RIGHT),
    }
    with ZipFile(home / "submissions.zip", "w") as archive:
        for name, notebook in files.items():
            archive.writestr(name, json.dumps(notebook))
        archive.writestr("garbled.ipynb", b"%PDF-1.7 \xff\xfe")
        archive.writestr("__MACOSX/._garbled.ipynb", b"\0")
        archive.writestr("blank/photo.jpg", b"\xff\xd8")
        archive.writestr("catcher/proof.jpg", b"\xff\xd8\0")
        archive.writestr("Untitled.ipynb", "{}")
    (home / "export.csv").write_text("id,mark\n" + "".join(f"{each},\n" for each in EXPECTED))
    report = teacher(f"{MARK} --fill ~/export.csv --column mark", home)
    (home / "report.txt").write_text(report, encoding="utf-8")
    return home


def page(home, student):
    return (home / f"my-class/feedback/{student}/{HOMEWORK}/{HOMEWORK}.html").read_text("utf-8")


@pytest.mark.parametrize("student", EXPECTED)
def test_each_mark_and_note(home, student):
    row, (total, note) = rows(home)[student], EXPECTED[student]
    assert list(row) == ["id", "name", "tests", "proof", "total", "out of", "note"]
    assert (float(row["total"]), row["out of"]) == (total, "20"), row
    assert re.fullmatch(f"{note}(; {PROOF})?" if note else "", row["note"])


def test_the_report_ends_with_what_needs_a_person(home):
    ending = (home / "report.txt").read_text("utf-8").partition("Rows that need a person: ")[2]
    assert ending.startswith("21 of 24.") and "wrong:" not in ending
    assert "  first, last: First Last" in ending and "Not marked: Untitled.ipynb" in ending
    assert ending.endswith(f"Upload {home / 'my-class/marks' / HOMEWORK}-upload.csv\n")


def test_only_final_marks_are_ready_to_upload(home):
    before = (home / "export.csv").read_text("utf-8-sig").splitlines()
    after = (home / f"my-class/marks/{HOMEWORK}-upload.csv").read_text("utf-8-sig").splitlines()
    changed = [new for old, new in zip(before, after) if old != new]
    assert changed == ["wrong,0", "shortcut,0", f"{TYPED},2"]


def test_nothing_is_written_outside_the_classes_folder(home):
    made = {"export.csv", "my-class", "report.txt", "students.csv", "submissions.zip"}
    assert {path.name for path in home.iterdir()} == made
    assert not [*home.parent.glob("O Neil*"), *home.parent.parent.glob("O Neil*")]


def test_names_stay_text(home):
    names = {student: rows(home)[student]["name"] for student in NAMES}
    assert names == NAMES | {"wrong": "'" + NAMES["wrong"]}


def test_everyone_gets_their_own_feedback_and_no_solution(home):
    assert "AssertionError" in page(home, "wrong")
    assert re.search(r"has the id \S*right\S*, not \S*copied", page(home, "copied"))
    assert "2 of 20" in page(home, TYPED)
    assert "first" not in page(home, "last").lower()
    for student in EXPECTED:
        assert not re.search("by_brute_force|hidden_test", page(home, student))
    assert "fewest</span>" in page(home, "right") and "fewest</span>" not in page(home, "blank")
    with ZipFile(home / f"my-class/feedback/{HOMEWORK}.zip") as pages:
        assert len(pages.namelist()) == 24
        assert pages.read("right-Zoë_Ångström.html").decode() == page(home, "right")


def test_a_page_opens_with_a_name_and_a_mark_for_each_problem(home):
    top = BeautifulSoup(page(home, "half"), "html.parser").body.get_text("|", strip=True)
    assert top.startswith("Half, Right|routes_and_holes: 10 of 20 so far|Problem 1 · Checkpoints|3")
    marks = re.findall(r"\|(\d of \d)( so far)?", top)[:6]
    assert [mark[0] + mark[-1] for mark, _ in marks] == ["33", "24", "33", "04", "22", "04"]
    assert [bool(is_open) for _, is_open in marks] == [False, False, False, True, False, True]
    assert "not a notebook" in page(home, "garbled")


def test_the_pages_to_return_have_the_downloads_paths(home):
    sent = ZipFile(home / "submissions.zip").namelist()
    left_out = "First Last", "twice/one", "__MACOSX", "blank/photo", "catcher/", "Untitled"
    expected = [n.replace(".ipynb", ".html") for n in sent if not n.startswith(left_out)]
    with ZipFile(home / f"my-class/feedback/{HOMEWORK}-return.zip") as pages:
        returned = [name for name in pages.namelist() if name != "mine.html"]
        assert sorted(name.replace("/one", "/other") for name in returned) == sorted(
            name.removeprefix("../../") for name in expected
        )
        assert pages.read("someone_LATE_11_22_quotes_work.html").decode() == page(home, "quotes")


def test_students_get_a_download_without_the_homework(home):
    names = ZipFile(home / "my-class/lattice-lab.zip").namelist()
    assert "lattice-lab/run.py" in names and not [name for name in names if "homework" in name]


def test_cells_copied_and_split_in_jupyterlab(home, tmp_path):
    pytest.importorskip("playwright")
    from tools.real_jupyter import find_chromium, jupyter_lab, open_notebook, run_command, scroll_to

    def split_before(text):
        scroll_to(lab, text)
        run_command(lab, "notebook:enter-edit-mode")
        lab.evaluate(
            """async text => {
                const cell = window.jupyterapp.shell.currentWidget.content.activeCell;
                await cell.ready;
                const offset = cell.model.sharedModel.getSource().indexOf(text);
                cell.editor.setCursorPosition(cell.editor.getPositionAt(offset));
            }""",
            text,
        )
        run_command(lab, "notebook:split-cell-at-cursor")

    chromium = find_chromium() or pytest.skip("there is no Chromium")
    proof = {"proof": "First half.\n\nSecond half."}
    path = tmp_path / "mine.ipynb"
    nbformat.write(answered(handout(home, "splitter"), RIGHT | proof), path)
    with jupyter_lab(tmp_path, chromium) as lab:
        open_notebook(lab, path.name)
        for text in "def without_long_runs", "tried here, for 1 more":
            scroll_to(lab, text)
            run_command(lab, "notebook:copy-cell")
            run_command(lab, "notebook:paste-cell-below")
        split_before("    x = y = place = 0")
        split_before("Second half.")
        run_command(lab, "docmanager:save")
    names = [name_of(cell) for cell in nbformat.read(path, 4).cells]
    twice = ["without_long_runs", "through_checkpoints_large", "place_of", "proof"]
    assert [names.count(name) for name in twice] == [2] * 4
    teacher(f"mark ~/my-class {HOMEWORK} '{path}'", home)
    assert (rows(home)["splitter"]["total"], rows(home)["splitter"]["note"]) == ("16", PROOF)
    marked = nbformat.read(home / f"my-class/autograded/splitter/{HOMEWORK}/{HOMEWORK}.ipynb", 4)
    assert marked.cells[place_of(marked, "proof")].source == proof["proof"]
    assert "First Last" in rows(home)["last"]["note"]  # though it was in another download


@pytest.mark.parametrize(
    "homework, spoilt, tests",
    [
        ("one_step_down", 4, 2),
        ("fills_and_symmetry", 4, 2),
        ("tables_and_searches", 1, 16 - 3),
        ("mirrors_and_determinants", 1, 10 - 3),
    ],
)
def test_in_other_assignments_wrong_answers_cost_only_their_own(home, homework, spoilt, tests):
    teacher(HAND_OUT.replace(HOMEWORK, homework), home)
    blank, right = handout(home, "right", homework), solutions(homework)
    assert not re.search("BEGIN|by_brute_force|∎", json.dumps(blank, ensure_ascii=False))
    folder = home.parent / homework
    (folder / "right").mkdir(parents=True)
    wrong = {name: f"def {name}(*arguments):\n    return -1" for name in list(right)[:spoilt]}
    nbformat.write(answered(blank, right | wrong), folder / "right/mine.ipynb")
    nbformat.write(handout(home, "wrong"), folder / "wrong.ipynb")
    teacher(f"mark ~/my-class {homework} '{folder}'", home)
    marks = rows(home, homework)
    assert (marks["right"]["tests"], marks["right"]["note"]) == (str(tests), PROOF)
    assert "the notebook is not this assignment" in marks["wrong"]["note"]
