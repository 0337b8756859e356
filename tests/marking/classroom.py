"""What a teacher and students do, for the tests of marking."""

import copy
import csv
import io
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from nbgrader.api import Gradebook

from tools.marking.__main__ import main

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/marking.md").read_text(encoding="utf-8")
COMMANDS = re.findall(r"^python3 run\.py class (.*)", GUIDE.replace("\\\n", ""), re.M)
HOMEWORK = "routes_and_holes"


def words_of(command, home):
    return [word.replace("~", str(home)) for word in shlex.split(command)]


def command_line(command, home, project=ROOT):
    """Go through run.py, if this is the environment that it made."""
    by_run_py = Path(sys.prefix) == project / ".venv"
    program = ["run.py", "class"] if by_run_py else ["-m", "tools.marking"]
    return [sys.executable, *program, *words_of(command, home)]


def teacher(command, home):
    """Give a command in this process, which spares the seconds that nbgrader takes to load."""
    with redirect_stdout(io.StringIO()) as printed:
        main(words_of(command, home))
    return printed.getvalue()


def at_a_terminal(command, home, project=ROOT):
    line = command_line(command, home, project)
    done = subprocess.run(line, cwd=project, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def set_quiz(home, double_of_two):
    def cell(make, source, name, **flags):
        flags = {"grade": False, "solution": False, "locked": False, "schema_version": 3} | flags
        return make(source, metadata={"nbgrader": flags | {"grade_id": name}})

    solution = "def double(n):\n    ### BEGIN SOLUTION\n    return 2 * n\n    ### END SOLUTION"
    test = f"### BEGIN HIDDEN TESTS\nassert double(2) == {double_of_two}\n### END HIDDEN TESTS"
    cells = [
        new_code_cell('student_id = "example"', metadata={"tags": ["student-id"]}),
        cell(new_code_cell, solution, "double", solution=True),
        cell(new_code_cell, test, "test", grade=True, locked=True, points=5),
        cell(new_markdown_cell, "Why?", "question", locked=True),
        cell(new_markdown_cell, "Because.", "proof", grade=True, solution=True, points=4),
    ]
    kernel = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}}
    (home / "my-class/source/quiz").mkdir(exist_ok=True)
    notebook = new_notebook(cells=cells, metadata=kernel)
    nbformat.write(notebook, home / "my-class/source/quiz/quiz.ipynb")


def name_of(cell):
    return cell.metadata.get("nbgrader", {}).get("grade_id")


def place_of(notebook, name):
    return [name_of(cell) for cell in notebook.cells].index(name)


def handout(home, student, homework=HOMEWORK):
    return nbformat.read(home / f"my-class/handouts/{homework}/{homework}-{student}.ipynb", 4)


def solutions(homework=HOMEWORK, folder=ROOT / "homework"):
    cells = nbformat.read(folder / homework / f"{homework}.ipynb", 4).cells
    return {name_of(cell): cell.source for cell in cells if "BEGIN SOLUTION" in cell.source}


def answered(notebook, answers):
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        cell.source = answers.get(name_of(cell), cell.source)
    return notebook


def rows(home, homework=HOMEWORK):
    """The newest table of marks."""
    tables = home.glob(f"my-class/marks/{homework}*.csv")
    newest = max((p for p in tables if "upload" not in p.name), key=lambda p: (len(p.name), p.name))
    with open(newest, newline="", encoding="utf-8-sig") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def mark_by_hand(home, student, name, score, homework=HOMEWORK):
    """Store what Formgrader does."""
    with Gradebook(f"sqlite:///{home}/my-class/gradebook.db", "lattice-lab") as gradebook:
        grade = gradebook.find_grade(name, homework, homework, student)
        grade.manual_score, grade.needs_manual_grade = score, False
        gradebook.db.commit()
