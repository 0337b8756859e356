"""Every lesson's slides are fit to project, and show only what a lesson means them to."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tools.lesson_runner import LESSONS
from tools.slides.cutting import slides_of

cut_once = cache(slides_of)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)

NOT_ON_A_SLIDE = re.compile(
    r"\b([Pp]ress|[Cc]lick|[Dd]rag|[Ss]liders?|Play|[Rr]un the (next )?cell|Not done yet)\b"
    r"|\b(show|explore|watch|plot_\w+|exercises\.\w+)\("
)


def cut(tmp_path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), tmp_path / "lesson.ipynb")
    return slides_of(tmp_path / "lesson.ipynb")


def text(source, kind="-", **metadata):
    return new_markdown_cell(source, metadata={"slideshow": {"slide_type": kind}, **metadata})


def make_slides(lesson):
    command = [sys.executable, "-m", "tools.slides", lesson]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


@each_lesson
def test_every_cell_has_a_slide_type_and_every_section_starts_a_slide(lesson):
    for cell in nbformat.read(lesson, as_version=4).cells:
        kind = cell.metadata.slideshow.slide_type
        assert kind in ("slide", "subslide", "fragment", "-", "notes", "skip")
        if cell.cell_type == "markdown" and re.match("##? ", cell.source):
            assert kind in ("slide", "subslide", "skip"), cell.source
        if "guard" in cell.metadata.get("tags", []):
            assert kind == "skip"


@each_lesson
def test_no_slide_shows_drawing_code_or_a_verdict_or_speaks_of_controls(lesson):
    parts = [part for slide in cut_once(lesson) for part in slide.parts if part.kind != "picture"]
    assert [part.content for part in parts if NOT_ON_A_SLIDE.search(part.content)] == []


@each_lesson
def test_a_picture_has_most_of_its_slide(lesson):
    with_pictures = [s for s in cut_once(lesson) if any(p.kind == "picture" for p in s.parts)]
    assert with_pictures
    for slide in with_pictures:
        rest = [part for part in slide.parts if part.kind != "picture"]
        assert all(part.kind != "code" for part in rest), rest
        assert sum(len(part.content.split()) for part in rest) <= 60, rest


def test_a_short_form_is_shown_and_the_full_text_is_for_the_speaker(tmp_path):
    first, second = cut(
        tmp_path,
        text("## One\n\nPress Play.", "slide", slide="Look."),
        text("An aside.", "notes"),
        text("Skipped.", "skip"),
        text("Run it.", tags=["notebook-only"]),
        text("Why?", "subslide"),
        text("Because.", "fragment"),
    )
    assert [part.content for part in first.parts] == ["Look."]
    assert first.notes == ["## One\n\nPress Play.", "An aside."]
    assert second.section == "One"
    assert [part.comes_later for part in second.parts] == [False, True]


def test_an_exercise_keeps_its_code_and_what_it_prints_but_not_its_check(tmp_path):
    verdict = new_output("display_data", {"text/plain": "Not done yet."})
    its_picture = new_output("display_data", {"image/png": "AAAA"})
    outputs = [new_output("stream", text="3\n"), verdict, its_picture]
    (slide,) = cut(
        tmp_path,
        new_code_cell('print(3)\nexercises.check("a", a)', outputs=outputs),
        new_code_cell('guess = ...\nexercises.check("b", guess)', outputs=[verdict]),
    )
    assert [part[:2] for part in slide.parts] == [("code", "print(3)"), ("output", "3\n")]


def test_each_picture_has_a_slide_of_its_own_without_its_code(tmp_path):
    outputs = [new_output("display_data", {"image/png": "AAAA"})]
    cells = [new_code_cell("f()", outputs=outputs) for _ in range(2)]
    kinds = [[part.kind for part in slide.parts] for slide in cut(tmp_path, *cells)]
    assert kinds == [["picture"], ["picture"]]


def test_a_notebook_with_no_slide_types_is_cut_at_its_headings(tmp_path):
    code = "```\n# a comment\n```"
    cells = map(new_markdown_cell, ["# Title", "More.\n\n## One\n\nText.", f"## Two\n{code}"])
    shown = [[part.content for part in slide.parts] for slide in cut(tmp_path, *cells)]
    assert shown == [["# Title", "More."], ["## One\n\nText."], [f"## Two\n{code}"]]


@pytest.mark.slow
def test_the_command_writes_a_page_beside_the_lesson_or_says_why_not(tmp_path):
    pytest.importorskip("sphinx-mathjax-offline", reason="needs: pip install -e '.[book]'")
    lesson = tmp_path / "my lesson.ipynb"
    refusal = make_slides(lesson)
    assert refusal.returncode == 2 and f"no slides for {lesson}" in refusal.stderr
    lesson.write_bytes(LESSONS[1].read_bytes())
    assert make_slides(lesson).returncode == 0
    page = (tmp_path / "my lesson.slides.html").read_text("utf-8")
    assert page.count("<section>") == len(slides_of(lesson))
    assert 'alt="Figure: The 6 routes across a 2 × 2 grid' in page
