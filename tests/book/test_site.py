"""Every page of the book: its links, weight and maths; a phone, paper, a keyboard and axe."""

import io
import os
import re
from pathlib import Path
from urllib.parse import unquote, urlparse
from urllib.request import url2pathname
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

from tools.lesson_runner import LESSONS

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[2]
PAGES = [
    "index.html",
    "start.html",
    "README.html",
    *(f"docs/{doc.stem}.html" for doc in sorted(PROJECT.glob("docs/*.md"))),
    "plain/index.html",
    *(f"plain/{file.stem}.html" for file in sorted(PROJECT.glob("lattice_lab/plain/[a-z]*.py"))),
    *(f"notebooks/{lesson.stem}.html" for lesson in LESSONS),
]
AXE = PROJECT / ".venv/node_modules/axe-core/axe.min.js"
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
A4_TEXT = {"width": 670, "height": 1000}  # in CSS pixels, inside the margins
UNFOLD = "document.querySelectorAll('article details').forEach(each => each.open = true)"


def open_typeset(page, path):
    page.goto(path.as_uri())
    page.evaluate("fit()")  # which waits for the formulas and their fonts


def cut_off(page):
    """Whatever runs past its own box, or past the box that holds it, or off the screen."""
    parts = page.locator("article :is(pre, img, table, mjx-math, code, input, mjx-container)")
    return parts.evaluate_all(
        """all => all.filter(each => {
            const box = each.getBoundingClientRect();
            const room = each.matches("img") ? document.body : each.closest("p, li, div");
            return box.width && (each.clientWidth && each.scrollWidth > each.clientWidth + 2
                || box.right > Math.min(innerWidth, room.getBoundingClientRect().right) + 2
                || box.left < 0);
        }).map(each => each.outerHTML.slice(0, 300))"""
    )


def assert_prints_whole(page):
    """The end is there, and each picture is on one sheet. One that is cut would be on two."""
    pypdf = pytest.importorskip("pypdf", reason="needs: pip install -e '.[dev]'")
    sheets = pypdf.PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    assert "Finis" in sheets[-1].extract_text()
    assert sum(len(sheet.images) for sheet in sheets) == page.locator(".book-picture").count()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_light_whole_and_fits_a_phone_and_paper(page, site, name):
    asked = set()
    page.on("request", lambda request: asked.add(request.url))
    page.set_viewport_size(PHONE)
    open_typeset(page, site / name)
    assert all(url.startswith(site.as_uri()) for url in asked), asked
    assert sum(os.path.getsize(url2pathname(urlparse(url).path)) for url in asked) < 3_000_000

    if name.startswith("notebooks"):
        page.locator("article").evaluate("article => article.append('Finis')")
        for size in PHONE, LAPTOP:
            page.set_viewport_size(size)
            assert_prints_whole(page)
        page.set_viewport_size(PHONE)

    page.evaluate(UNFOLD)
    page.evaluate("fit()")
    assert cut_off(page) == []
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator("mjx-math, .book-lines, article p").evaluate_all(sizes)) >= 10
    assert page.locator("article .math:not(:has(mjx-container)), mjx-merror").count() == 0
    loose = page.locator("article :is(p, td):not(:has(code))", has_text="$")
    assert loose.all_inner_texts() == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    page.set_viewport_size(A4_TEXT)
    page.emulate_media(media="print")
    assert cut_off(page) == []


def test_a_served_lesson_has_its_pictures_before_it_is_printed(page, site_address):
    """Over a network, they would come too late."""
    page.set_viewport_size(PHONE)
    page.goto(f"{site_address}/{next(name for name in PAGES if name.startswith('notebooks/01'))}")
    widths = page.locator("img.book-on-paper").evaluate_all("all => all.map(i => i.naturalWidth)")
    assert widths and all(widths)


def test_no_link_is_dead(site):
    soup = pytest.importorskip("bs4", reason="it comes with the book's builders").BeautifulSoup
    pages = {site / name: soup((site / name).read_bytes(), "html.parser") for name in PAGES}
    anchors = {path: {tag["id"] for tag in page(id=True)} for path, page in pages.items()}
    for path, page in pages.items():
        for link in (urlparse(tag["href"]) for tag in page("a", href=True)):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if not link.scheme:
                assert target.is_file(), (path, link)
                assert not link.fragment or unquote(link.fragment) in anchors[target], (path, link)


def test_the_site_is_small_and_has_no_homework(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 300_000_000
    assert sorted(path.name for path in site.rglob("*.ipynb")) == [each.name for each in LESSONS]
    assert {path.relative_to(site).as_posix() for path in site.rglob("*.html")} <= {
        *PAGES,
        *(path.relative_to(site).as_posix() for path in site.glob("_static/*.html")),
        "search.html",
    }


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_front_page_makes_its_case_in_one_screen(page, site, size):
    page.set_viewport_size(size)
    page.goto((site / "index.html").as_uri())
    picture, start = page.locator(".book-stage img"), page.get_by_role("link", name="Start reading")
    expect(picture).to_be_in_viewport(ratio=0.99)
    expect(start).to_be_in_viewport()
    before = picture.get_attribute("alt")
    page.get_by_role("slider").first.press("End")
    expect(picture).not_to_have_attribute("alt", before)
    start.click()
    page.locator("article").get_by_role("link", name="01 · Counting routes").click()
    page.wait_for_url(f"**/{LESSONS[1].stem}.html")


def test_the_front_page_lists_every_lesson(page, site):
    page.goto((site / "index.html").as_uri())
    links = page.locator("article table a").evaluate_all("all => all.map(each => each.href)")
    assert [Path(link).stem for link in links] == [lesson.stem for lesson in LESSONS]


def test_the_students_download_is_the_course_without_its_homework(page, site_address):
    page.goto(f"{site_address}/start.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="the course", exact=True).click()
    names = ZipFile(download.value.path()).namelist()
    assert "lattice-lab/run.py" in names and not any("homework" in name for name in names)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem[:2])
def test_a_phones_pictures_are_not_cut_or_shrunk(site, lesson):
    """Ten-point digits stay ten pixels high while a picture's 440 pixels are trimmed to 396."""
    html = (site / "notebooks" / f"{lesson.stem}.html").read_text(encoding="utf-8")
    stills = re.findall(r'srcset="([^"]*)"[^>]*><img [^>]*alt="([^"]*)"', html)
    assert stills
    for file, description in stills:
        image = np.asarray(Image.open(site / "notebooks" / file).convert("L"))
        assert min(edge.min() for edge in (*image[[0, -1]], *image.T[[0, -1]])) == 255, description
        sharpness = 1.5 if f'"file":"{Path(file).name}"' in html else 2
        assert image.shape[1] / sharpness <= 396, description


def test_search_and_the_phones_menu_work_by_keyboard(page, site):
    page.set_viewport_size(PHONE)
    page.goto((site / "index.html").as_uri())
    page.keyboard.press("Control+k")
    box = page.get_by_role("searchbox").locator("visible=true")
    icon = box.locator("..").locator("> :is(i, svg)").bounding_box()
    padding = box.evaluate("box => parseFloat(getComputedStyle(box).paddingLeft)")
    assert icon["x"] + icon["width"] <= box.bounding_box()["x"] + padding
    page.keyboard.type("memoising\n")
    page.locator("#search-results").get_by_role("link", name="02 · Holes").first.press("Enter")
    page.wait_for_url("**/02_holes*")
    page.wait_for_function("scrollY > innerHeight")
    assert page.locator(".highlighted").evaluate_all(
        "all => all.some(each => Math.abs(each.getBoundingClientRect().top - 422) < 100)"
    )
    page.locator(".primary-toggle").press("Enter")
    page.get_by_role("dialog").get_by_role("link", name="Flood fill").press("Enter")
    page.wait_for_url("**/04_flood_fill.html")


def test_search_quotes_no_tex_and_lands_on_a_definition(page, site_address):
    page.goto(f"{site_address}/search.html?q=Pascal's rule")
    expect(page.locator("#search-results .context").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert "\\" not in page.locator("#search-results").inner_text()
    marked = {word.lower() for word in page.locator(".highlighted").all_inner_texts()}
    assert marked == {"pascal", "rule"}
    page.goto(f"{site_address}/search.html?q=fill_table")
    page.locator("#search-results").get_by_role("link", name="02 · Holes").first.click()
    expect(page.locator(".nf .highlighted").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("name", "theme", "size"),
    [
        ("index.html", "light", LAPTOP),
        ("start.html", "dark", PHONE),
        ("README.html", "light", PHONE),
        (f"notebooks/{LESSONS[3].stem}.html", "dark", LAPTOP),
        (f"notebooks/{LESSONS[4].stem}.html", "light", PHONE),
    ],
)
def test_axe_finds_no_serious_fault(page, site, name, theme, size):
    """Axe is slow, so it reads one page of each kind."""
    if not AXE.exists():
        pytest.skip("axe needs: npm install --no-save --prefix .venv axe-core")
    page.emulate_media(color_scheme=theme)
    page.set_viewport_size(size)
    open_typeset(page, site / name)
    page.evaluate(UNFOLD)
    for box in page.locator("[data-kind=number] input").all():
        box.fill("1")
        box.press("Enter")
    page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]] == []
