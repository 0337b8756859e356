"""The book: key press to picture beside `interact`, the build's time, its weight, its checks.

The pictures and the clock are those of `key_presses`. The book is read from the disk, and loaded
afresh before each press, so the picture that is timed has never been on the screen.
If LATTICE_LAB_SITE names a built book, that is weighed, and the build is not timed.
"""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlparse
from urllib.request import url2pathname

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import Browser, Page

from tools.lesson_runner import LESSONS
from tools.real_jupyter import find_chromium, jupyter_lab, open_notebook, run_command, scroll_to
from tools.refresh_notebooks import refresh

from .book_checks import report_checks
from .key_presses import _START_THE_CLOCK, ROWS, Row, press, write_notebook
from .measuring import against_targets, figure, milliseconds, print_heading, print_row, seconds

_FLOOR = 10
_ROUNDS = 21


def report() -> None:
    chromium = find_chromium()
    if chromium is None:
        raise SystemExit("No Chromium was found. Install it, or name the other parts to run.")
    with TemporaryDirectory() as scratch, jupyter_lab(Path(scratch), chromium) as lab:
        browser = lab.context.browser
        assert browser is not None
        print_heading("Key press to picture", "Book", "With `interact`", "Ratio", "Floor")
        for number, row in enumerate(ROWS):
            ours, theirs = _median_times(browser, lab, row, Path(scratch, f"{number}.ipynb"))
            targets = against_targets(theirs / ours, _FLOOR, None)[:2]
            print_row(row.work, milliseconds(ours), milliseconds(theirs), *targets)
        print()
        _report_the_site(browser, Path(scratch, "site"))


def _build(site: Path, lessons: list[Path]) -> None:
    from tools.book.building import build  # the other benchmarks do not need the book's builders

    build(site, lessons)


def _median_times(browser: Browser, lab: Page, row: Row, path: Path) -> list[float]:
    """For the book and for `interact`, taking turns. Each steps up to the row's value."""
    address = _book_of(row, path.with_suffix(""))
    write_notebook(row._replace(board=""), path)
    open_notebook(lab, path.name)
    run_command(lab, "notebook:run-all-cells")
    scroll_to(lab, "interact(theirs")
    times = []
    with browser.new_page() as book:
        for _ in range(_ROUNDS):
            ours = _press_in_the_book(book, address)
            press(lab, "interact(theirs", "ArrowLeft")
            times.append((ours, press(lab, "interact(theirs", "ArrowRight")))
    return [median(column) for column in zip(*times)]


def _book_of(row: Row, folder: Path) -> str:
    """Build a book of the row's one slider, and give its page's address."""
    folder.mkdir()
    lesson = folder / "slider.ipynb"
    write_notebook(row, lesson)
    notebook = nbformat.read(lesson, as_version=4)
    slider = new_code_cell(f"explore(ours, n=slider(0, {row.start}, {row.start - 1}))")
    notebook.cells = [new_markdown_cell(f"# {row.work}"), notebook.cells[0], slider]
    nbformat.write(notebook, lesson)
    refresh(lesson)
    _build(folder / "site", [lesson])
    return (folder / "site" / "notebooks" / "slider.html").as_uri()


def _press_in_the_book(page: Page, address: str) -> float:
    page.goto(address)
    explorer = page.locator(".book-explorer")
    explorer.locator(".book-stage img").scroll_into_view_if_needed()
    explorer.get_by_role("slider").focus()
    page.wait_for_timeout(300)  # as in JupyterLab
    explorer.evaluate(_START_THE_CLOCK.replace(".jupyter-widgets", ".book-stage"), "keydown")
    page.keyboard.press("ArrowRight")
    return float(page.evaluate("window.elapsed"))


def _report_the_site(browser: Browser, site: Path) -> None:
    print_heading("The book", "Measured", "Limit")
    if given := os.environ.get("LATTICE_LAB_SITE"):
        site = Path(given).resolve()
    else:
        print_row("The build", f"{seconds(lambda: _build(site, LESSONS)):.0f} s", "600 s")
    files = [path for path in site.rglob("*") if path.is_file()]
    total, pictures = sum(f.stat().st_size for f in files), sum(f.suffix == ".webp" for f in files)
    print_row(f"The site, with {pictures:,} pictures", f"{figure(total / 1e6)} MB", "300 MB")
    pages = [*site.glob("*.html"), *site.glob("docs/*.html"), *site.glob("notebooks/*.html")]
    weight, name = max((_weight(browser, page), page.stem) for page in pages)
    print_row(f"The heaviest page untouched (`{name}`)", f"{figure(weight / 1e6)} MB", "3 MB")
    print()
    report_checks(browser, site)


def _weight(browser: Browser, path: Path) -> int:
    """The bytes of every file that a page asks for, with no compression."""
    asked = set()
    with browser.new_page() as page:
        page.on("request", lambda request: asked.add(urlparse(request.url).path))
        page.goto(path.as_uri(), wait_until="networkidle")
    return sum(os.path.getsize(url2pathname(file)) for file in asked)
