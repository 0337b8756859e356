"""A check in the book's page, on Pyodide, beside the same check as the notebook runs it."""

import re
import threading
from functools import partial
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import Browser, Page

from lattice_lab.exercises import verdict
from lattice_lab.exercises.feedback import worked_solution
from lattice_lab.exercises.kinds import Coding
from lattice_lab.exercises.lessons import EXERCISES
from tools.book.exercises import code_of
from tools.book.in_page.running import Cell
from tools.book.pages import cells_in_the_book
from tools.book.serving import server_for
from tools.lesson_runner import LESSONS

from .measuring import figure, print_heading, print_row, seconds

_CHECK = "cells => python.check(cells, () => {})"
_NOTHING = Cell(id="", source="", exercise="", check="")


def report_checks(browser: Browser, site: Path) -> None:
    """Each solution's first check in each place, which includes making its cases."""
    with server_for(site) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/start.html")
        start = seconds(partial(page.evaluate, _CHECK, [_NOTHING]))
        rows = [row for lesson in LESSONS for row in _times(page, lesson)]
        limit = page.evaluate("MOST_SECONDS")
        server.shutdown()
    ratio = median(ours / theirs for ours, theirs, *_ in rows)
    slowest, _, _, name = max(rows)
    print_heading(f"Checking {len(rows)} solutions in the page", "Measured", "Limit")
    print_row("Starting Python, from this computer", f"{figure(start)} s", "")
    longest = max(row[2] for row in rows)
    print_row("The slowest lesson's earlier cells, run once", f"{figure(longest)} s", "")
    print_row("The median check", f"{figure(median(row[0] for row in rows))} s", "")
    print_row("The median of its time over the notebook's", f"{figure(ratio)}×", "4×")
    print_row(
        f"The slowest (`{name}`)", f"{figure(slowest)} s", f"{limit / 4:g} s, of {limit} allowed"
    )


def _times(page: Page, lesson: Path) -> list[tuple[float, float, float, str]]:
    """For each check: its time here and in a notebook, and that of the cells above it."""
    waited = 0.0
    rows, cells = [], code_of(cells_in_the_book(nbformat.read(lesson, as_version=4)))
    for at, cell in enumerate(cells):
        if isinstance(exercise := EXERCISES.get(cell["exercise"]), Coding):
            solution = re.findall(r"```python\n(.*?)```", worked_solution(exercise), re.DOTALL)[-1]
            before: list[Cell] = [{**each, "check": ""} for each in cells[:at]]
            waited += seconds(partial(page.evaluate, _CHECK, [*before, _NOTHING]))
            ours = seconds(partial(_check, page, [*before, {**cell, "source": solution}]))
            theirs = seconds(partial(verdict, exercise.name, exercise.solution))
            rows.append((ours, theirs, waited, exercise.name))
    return rows


def _check(page: Page, cells: list[Cell]) -> None:
    found = page.evaluate(_CHECK, cells)
    if found["status"] != "right":
        raise AssertionError(f"the solution to {cells[-1]['exercise']} was judged: {found}")
