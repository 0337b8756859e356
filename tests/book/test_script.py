"""Each kind of control, in the sample lesson's book, in Chromium."""

import io

import numpy as np
import pytest
from PIL import Image

from tools.slides.page import page_of

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = pytest.mark.slow


def shows(explorer, title):
    expect(explorer.get_by_role("img", name=f"Figure: {title}", exact=True)).to_be_visible()


def test_every_control_works_by_keyboard_alone(page, address):
    page.goto(address)
    page.get_by_role("slider", name="n", exact=True).focus()
    for keys, title in [
        (["ArrowRight"], "n=3 way=<a> on=False"),
        (["Tab", "Tab", "ArrowRight"], "n=3 way=b on=False"),
        (["Tab", "Space"], "n=3 way=b on=True"),
        (["Tab", "End", "Tab", "Home"], "at (3, 0)"),
    ]:
        for key in keys:
            page.keyboard.press(key)
        shows(page, title)


def test_play_shows_each_frame_in_turn_and_stops_at_the_end(page, address):
    page.goto(address)
    page.get_by_role("slider", name="n", exact=True).press("End")
    shows(page, "n=4 way=<a> on=False")
    page.evaluate(
        """() => {
            const stage = document.querySelector('.book-stage');
            window.seen = [];
            new MutationObserver(() => seen.push(stage.querySelector("img").alt))
                .observe(stage, {childList: true});
        }"""
    )
    page.get_by_role("button", name="Play").click()
    page.wait_for_function("seen.length >= 5")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    assert page.evaluate("seen") == [f"Figure: n={n} way=<a> on=False" for n in range(5)]


def test_the_first_play_is_from_the_beginning_and_pause_stops_at_once(page, address):
    page.goto(address)
    page.get_by_role("button", name="Play").evaluate("play => { play.click(); play.click() }")
    page.wait_for_timeout(1200)  # long enough for two more steps
    shows(page, "n=0 way=<a> on=False")


def tap_square(explorer, x, y, rows, nudge):
    """Find the table by its frame, so as not to trust what the page was told."""
    stage = explorer.locator(".book-stage")
    stage.scroll_into_view_if_needed()  # a picture is fetched only when it is near the screen
    expect(stage.locator("img")).not_to_have_js_property("naturalWidth", 0)
    stage.locator("img").evaluate("image => image.decode()")
    inked = np.asarray(Image.open(io.BytesIO(stage.screenshot())).convert("L")) < 250
    across, down = (long_lines(lines) for lines in (inked, inked.T))
    bottom = max(row for row in across if inked[row, down[0] + 5])  # a colour bar is narrower
    side = (bottom - across[0]) / rows
    place = down[0] + (x + 0.5 + nudge) * side, bottom - (y + 0.5 + nudge) * side
    stage.click(position=dict(zip("xy", place)))


def long_lines(lines):
    return [n for n, line in enumerate(lines) if bytes(150 * [1]) in line.tobytes()]


@pytest.mark.parametrize("width", [1366, 390])
def test_a_click_picks_the_point_that_is_drawn_there(page, address, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(address)
    explorer = page.locator("#explorer-2")
    for x, y, nudge in (0, 0, 0.35), (3, 2, -0.35), (2, 0, -0.35), (0, 2, 0.35):
        tap_square(explorer, x, y, 3, nudge)
        shows(explorer, f"at {x, y}")
        expect(explorer.locator(".book-reading")).to_have_text([str(x), str(y)])
    explorer.locator(".book-stage img").click(position={"x": 3, "y": 3})
    shows(explorer, "at (0, 2)")


@pytest.mark.parametrize("width", [1366, 390])
def test_a_click_digs_the_square_that_is_drawn_there(page, address, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(address)
    explorer = page.locator("#explorer-5")
    expect(explorer).to_contain_text("a third undoes the oldest")
    for x, y, nudge, holes in [
        (1, 0, 0.3, [(0, 1), (1, 0)]),
        (1, 0, -0.3, [(0, 1)]),
        (0, 1, 0, []),
        (1, 0, 0, [(1, 0)]),
        (1, 1, 0, [(0, 1), (1, 0), (1, 1)]),
    ]:
        tap_square(explorer, x, y, 2, nudge)
        shows(explorer, f"holes {holes}")
    explorer.get_by_role("button", name="Start again").click()
    shows(explorer, "holes [(0, 1)]")


def test_a_phone_gets_the_narrow_picture_and_can_enlarge_the_wide_one(page, address):
    page.goto(address)
    explorer = page.locator("#explorer-1")
    explorer.get_by_role("slider").press("End")
    shows(explorer, "n=4 way=<a> on=False")
    wide = explorer.locator(".book-stage img").evaluate("image => image.src")
    page.set_viewport_size({"width": 390, "height": 800})
    expect(explorer.locator(".book-stage img")).not_to_have_js_property("src", wide)
    assert explorer.locator(".book-stage img").bounding_box()["width"] == 390
    explorer.locator(".book-stage img").click()
    enlarged = page.get_by_role("dialog").get_by_role("img")
    expect(enlarged).to_have_js_property("src", wide)
    assert enlarged.bounding_box()["width"] > 1000
    assert enlarged.bounding_box()["x"] < -100
    page.go_back()
    expect(enlarged).to_be_hidden()
    assert page.url == address
    explorer.get_by_role("link", name="Enlarge").click()
    page.get_by_role("button", name="Close").click()
    expect(enlarged).to_be_hidden()


def test_a_thinned_slider_reads_what_its_picture_shows(page, address):
    page.goto(address)
    explorer = page.locator("#explorer-3")
    expect(explorer).to_contain_text("20 of the 1,001 positions")
    explorer.get_by_role("slider").press("Home")
    readings = []
    for _ in range(20):
        readings.append(explorer.locator(".book-reading").inner_text())
        shows(explorer, f"far={readings[-1]} word=RU")
        page.keyboard.press("ArrowRight")
    assert len(set(readings)) == 20 and {"0", "7", "1000"} <= set(readings)


def test_editors_say_where_to_run_them(page, address):
    page.goto(address)
    expect(page.get_by_text("To change word from “RU”, run the notebook.")).to_be_visible()
    page.get_by_text("To edit the grid").get_by_role("link").click()
    expect(page.locator("article")).to_contain_text("python3 run.py")


def test_no_old_picture_stays_while_the_new_one_is_late_or_lost(page, address):
    page.goto(address)
    held = []
    page.route("**/*.webp", lambda route: held.append(route))
    stage, slider = page.locator("#explorer-1 .book-stage"), page.get_by_role("slider").first
    slider.press("End")
    expect(stage).to_have_attribute("data-waiting", "Loading the picture…")
    inside = np.asarray(Image.open(io.BytesIO(stage.screenshot())).convert("L"))[100:-5, 5:-5]
    assert inside.min() == 255
    while "could not be loaded" not in stage.get_attribute("data-waiting"):
        while held:
            held.pop().abort()
    expect(stage.locator("img")).to_be_hidden()
    page.unroute_all()
    slider.press("Home")
    slider.press("End")
    shows(stage, "n=4 way=<a> on=False")


def test_the_picture_agrees_with_the_controls_after_going_back(page, address):
    page.goto(address)
    page.get_by_role("slider").first.press("End")
    page.get_by_role("link", name="how to set it up").click()
    page.go_back()
    shows(page, f"n={page.get_by_role('slider').first.input_value()} way=<a> on=False")


def test_without_scripts_the_controls_cannot_be_moved(browser, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        expect(page.get_by_role("slider").first).to_be_disabled()
        shows(page, "n=2 way=<a> on=False")


def test_a_link_out_of_the_book_becomes_text(page, address):
    page.goto(address)
    expect(page.get_by_text("See the licence.")).to_be_visible()
    assert page.get_by_role("link", name="the licence").count() == 0


def test_tags_choose_what_the_book_says(page, address):
    page.goto(address)
    text = page.locator("article").inner_text()
    assert "Read the page." in text and "42" in text
    assert not any(words in text for words in ["Run the cell", "Shift + Enter", "40 + 2"])
    page.get_by_text("Show the drawing code").click()
    expect(page.get_by_text("print(40 + 2)")).to_be_visible()


def test_a_plain_file_has_a_page_and_a_folded_formula_is_set(page, address):
    page.goto(address)
    page.get_by_text("What it shows").click()
    expect(page.locator("#the-end details mjx-container")).to_be_visible()
    page.get_by_role("link", name="lattice_lab/plain/paths.py").click()
    expect(page.locator("article")).to_contain_text("def fill_tables(")


def test_the_contents_drawer_closes_at_the_chosen_section(page, address):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(address)
    page.locator(".secondary-toggle").click()
    page.get_by_role("dialog").get_by_role("link", name="The end").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("heading", name="The end")).to_be_in_viewport()


def test_slides_are_set_with_no_network(page, sample_lesson):
    (slides := sample_lesson.with_suffix(".html")).write_text(page_of(sample_lesson), "utf-8")
    page.context.set_offline(True)
    page.goto(f"{slides.as_uri()}#/99")
    page.wait_for_function("Reveal.isReady()")
    formula = page.locator(".fragment mjx-container svg")
    expect(formula).to_be_hidden()
    page.keyboard.press("Space")
    expect(formula).to_be_visible()
