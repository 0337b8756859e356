"""Each lesson's page against its notebook, in Chromium, from a folder on disk."""

import io
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import nbformat
import numpy as np
import pytest
from PIL import Image

from lattice_lab import Grid, exercises
from lattice_lab.course.cells import checked_names
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.widgets.frames.renderer import FrameRenderer
from tools.book.pages import cells_in_the_book
from tools.lesson_runner import LESSONS, positions, run_lesson

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = pytest.mark.slow

# What a reader of the book cannot do, and words that are false once the panels are stacked.
UNTRUE = re.compile(
    r"Shift \+ Enter|\bkernel\b|\brun (the|this|that) (next )?cells?\b|Press Clear"
    r"|\b(left|right)(-hand)? (panel|picture|figure)|\bOn the (left|right), |(?-i:Run All)",
    re.IGNORECASE,
)
SCAFFOLDING = ["Not done yet", "These lines check", "exercises.check(", "This is a still picture"]


def each_of(*numbers):
    lessons = [lesson for lesson in LESSONS if not numbers or lesson.name[:2] in numbers]
    return pytest.mark.parametrize("lesson", lessons, indirect=True, ids=lambda each: each.name[:2])


@pytest.fixture
def lesson(request, site, page):
    page.route("**/mathjax/**", lambda route: route.abort())  # formulas are slow, and not read here
    page.goto((site / "notebooks" / f"{request.param.stem}.html").as_uri())
    return request.param


def cells_of(lesson):
    return cells_in_the_book(nbformat.read(lesson, as_version=4))


def move_to_end(dial, end):
    """End 0 is the low one, and -1 the high one."""
    kind, inputs = dial.get_attribute("data-kind"), dial.locator("input")
    if kind == "choice":
        inputs.nth(end).press("Space")
    elif kind != "checkbox":
        inputs.press("End" if end else "Home")
    elif inputs.is_checked() != bool(end):
        inputs.press("Space")


def pixels(file):
    return np.asarray(Image.open(file).convert("RGB"), dtype=int)


def assert_shows_the_notebooks_picture(element, explorer, values):
    wanted = FrameRenderer(explorer.panels).paint(lambda *axes: explorer.draw(*axes, **values))
    image = element.get_by_role("img")
    expect(image).to_have_attribute("alt", wanted.description)
    if any(values[name] != control.value for name, control in explorer.controls.items()):
        shown = pixels(url2pathname(urlparse(image.evaluate("image => image.src")).path))
        differs = shown != pixels(io.BytesIO(wanted.png))
        edge = round(wanted.ax.get_position().x1 * shown.shape[1])
        differs[:, edge + 10 : edge + 90] = False  # a reused colour bar may be a pixel out of place
        assert not differs.any(), values


def assert_digs_as_the_notebook_does(element, explorer, name):
    """A book that was built with few frames holds one change, and not two."""
    grid, taps = explorer.controls[name].value, [(1, 0), (3, 3), (1, 1), (5, 3)]
    most = 1 if "holds one change" in element.inner_text() else 2
    for count, (x, y) in enumerate(taps, start=1):
        element.get_by_role("button", name=f"Hole at ({x}, {y})").click()
        dug = Grid(*grid.goal, grid.holes ^ set(taps[:count][-most:]))
        assert_shows_the_notebooks_picture(element, explorer, {name: dug})
        assert element.get_by_role("button", pressed=True).count() == len(dug.holes)


@each_of("02", "03", "04")
def test_each_control_at_both_ends_shows_the_notebooks_picture(lesson, page, monkeypatch, tmp_path):
    """These lessons have boards, a point picker, choices and sliders. The rest are drawn alike."""
    monkeypatch.chdir(tmp_path)
    by_cell = run_lesson(lesson).explorers_by_cell
    explorers = [each for cell in cells_of(lesson) for each in by_cell.get(cell.id, [])]
    for number, explorer in enumerate(explorers, start=1):
        element = page.locator(f"#explorer-{number}")
        values = {name: control.value for name, control in explorer.controls.items()}
        for name, control in explorer.controls.items():
            if isinstance(control.value, Grid):
                assert_digs_as_the_notebook_does(element, explorer, name)
                continue
            for end in 0, -1:
                for dial in element.locator(f'[data-control="{name}"]').all():
                    move_to_end(dial, end)
                values[name] = positions(control)[end]
                assert_shows_the_notebooks_picture(element, explorer, values)


@each_of()
def test_the_page_has_the_lessons_exercises_and_none_of_its_scaffolding(lesson, page):
    cells = [cell for cell in cells_of(lesson) if "outputs" in cell]
    for name in (name for cell in cells for name in checked_names(cell)):
        exercise, box = EXERCISES[name], page.locator(f"#exercise-{name}")
        assert box.locator("summary", has_text="Hint").count() == len(exercise.hints)
        if box.get_attribute("data-kind") == "number":
            assert_judges_as_the_notebook_does(box, exercise)

    shown = "\n".join(page.locator(".cell").all_inner_texts())
    for scaffolding in SCAFFOLDING:
        assert scaffolding not in shown
    prose = page.locator("article :is(p, li)").all_inner_texts()
    assert [text for text in prose if UNTRUE.search(text)] == []
    stored = [out for cell in cells for out in cell.outputs if "image/png" in out.get("data", {})]
    assert 0 < page.locator(".book-stage img").count() <= len(stored)


def assert_judges_as_the_notebook_does(box, exercise):
    def verdict_on(text):
        box.get_by_role("textbox").fill(text)
        box.get_by_role("textbox").press("Enter")
        return box.get_by_role("status").inner_text()

    for number in exercise.answer, *exercise.mistakes.values(), exercise.answer + 1:
        verdict, shown = exercises.verdict(exercise.name, number), verdict_on(f" {number:,} ")
        assert verdict.message.replace(",", "") in shown.replace(",", "")
        assert shown.startswith("Right.") == (number == exercise.answer)
        assert ("Compare it with ours" in box.inner_text()) == (number == exercise.answer)
    for text in "", "constructor", f"{exercise.answer}.5", f"{exercise.answer},0":
        assert verdict_on(text) == "Type a whole number, in digits."


def test_the_download_is_the_notebook_itself(page, site):
    page.goto((site / "notebooks" / f"{LESSONS[1].stem}.html").as_uri())
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    assert Path(download.value.path()).read_bytes() == LESSONS[1].read_bytes()
    for lesson in LESSONS:
        assert (site / "notebooks" / lesson.name).read_bytes() == lesson.read_bytes()
