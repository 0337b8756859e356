"""Every coding exercise on Pyodide, in Chromium, against the notebook's verdicts."""

import re
import runpy
from pathlib import Path

import nbformat
import pytest

from lattice_lab.exercises import verdict
from lattice_lab.exercises.feedback import worked_solution
from lattice_lab.exercises.lessons import EXERCISES
from tools.book.exercises import code_of
from tools.book.in_page.running import functions_in
from tools.book.pages import cells_in_the_book
from tools.lesson_runner import LESSONS

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parents[1]
CODE = {lesson: code_of(cells_in_the_book(nbformat.read(lesson, 4))) for lesson in LESSONS}
each_exercise = pytest.mark.parametrize(
    ("lesson", "at"),
    [
        pytest.param(lesson, at, id=f"{lesson.name[:2]}-{cell['exercise']}")
        for lesson, cells in CODE.items()
        for at, cell in enumerate(cells)
        if cell["exercise"]
    ],
)


@pytest.fixture(scope="module")
def check(browser, site_address):
    """What the Check button calls. One Python serves every test."""
    with browser.new_page() as page:
        page.goto(f"{site_address}/start.html")

        def run(cells):
            unchecked = [cell | {"check": ""} for cell in cells[:-1]]
            return page.evaluate("cells => python.check(cells, () => {})", unchecked + cells[-1:])

        yield run


def earlier(source):
    return {"id": f"test{len(source)}", "source": source, "exercise": "", "check": ""}


@each_exercise
def test_the_solution_is_right_the_starter_is_not_and_earlier_functions_exist(check, lesson, at):
    *before, cell = CODE[lesson][: at + 1]
    text = worked_solution(EXERCISES[cell["exercise"]])
    solution = re.findall(r"```python\n(.*?)```", text, re.DOTALL)[-1]
    found = check([*before, cell | {"source": solution}])
    assert found["status"] == "right", found
    assert check([*before, cell])["status"] == "not attempted"
    names = sorted(set().union(*(functions_in(each["source"]) for each in before)))
    probe = f"[{', '.join(names)}]\nraise SystemExit('all there')"
    assert "SystemExit: all there" in check([*before, cell | {"source": probe}])["evidence"]


@each_exercise
def test_kept_wrong_answers_get_the_notebooks_status(check, lesson, at):
    """One that fails with NumPy, or needs SciPy, may be told why it gets none."""
    name = CODE[lesson][at]["exercise"]
    file = TESTS / "exercises" / "answers" / f"lesson_{lesson.name[:2]}.py"
    helpers = (TESTS / "brute_force.py").read_text(encoding="utf-8")
    lacking = r"^(from|import) (brute_force|pytest|gmpy2)\b.*"
    source = re.sub(lacking, "", f"{helpers}\n{file.read_text(encoding='utf-8')}", flags=re.M)
    on_demand = r"\1 = lambda *_, **__: __import__('scipy')"
    source = re.sub(r"from scipy\S* import (\w+)", on_demand, source)
    kept = runpy.run_path(str(file))
    for table in "WRONG", "SLOW":
        for number, answer in enumerate(kept.get(table, {}).get(name, [])):
            wanted = "too much work" if table == "SLOW" else verdict(name, answer).status
            call = f"exercises.check({name!r}, {table}[{name!r}][{number}])"
            found = check([earlier(source), earlier("") | {"check": call}])
            is_excused = re.search("32 bits|needs scipy", found["message"])
            assert found["status"] == wanted or is_excused, (answer, found)
