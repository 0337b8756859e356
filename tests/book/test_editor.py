"""Writing and checking code, in the sample lesson's book, in Chromium."""

import re

import nbformat
import pytest

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = pytest.mark.slow

RIGHT = "def count_routes(width, height):\n    return choose(width + height, height)"


def start_check(page, code, name="count_routes"):
    box = page.locator(f"#exercise-{name}")
    box.get_by_role("textbox").fill(code)
    box.get_by_role("button", name="Check").click()
    return box.get_by_role("status")


def verdict_on(page, code, name="count_routes"):
    status = start_check(page, code, name)
    expect(status).not_to_have_attribute("data-status", "busy", timeout=120_000)
    return status.inner_text()


def test_python_is_fetched_at_the_first_check_and_answers_are_kept(page, address):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert not any("/python/" in url for url in asked)
    status = start_check(page, RIGHT)
    expect(status.get_by_role("progressbar")).to_be_visible()
    expect(status).to_contain_text("Right.")
    assert all(url.startswith(address.rpartition("/notebooks")[0]) for url in asked)
    assert verdict_on(page, "15", "one_step_wider").startswith("Right.")
    using_sum = "def routes_by_table(w, h):\n    return sum([count_routes(w, h)])"
    assert "ruled out" in verdict_on(page, using_sum, "routes_by_table")
    assert verdict_on(page, "routes_by_table = count_routes", "routes_by_table").startswith("Right")

    page.reload()
    expect(page.locator("#exercise-count_routes textarea")).to_have_value(RIGHT)
    expect(status).to_contain_text("Right.")
    page.goto(address.replace("notebooks/sample", "index"))
    expect(page.get_by_role("cell", name="3 of 5")).to_be_visible()
    page.go_back()
    page.locator("#exercise-count_routes textarea").fill(RIGHT + " + 1")
    expect(status).to_be_empty()
    expect(page.locator("#exercise-routes_by_table")).to_contain_text("Check this one again")
    page.go_forward()
    expect(page.get_by_role("cell", name="1 of 5")).to_be_visible()


def test_no_answer_stops_the_next_check(page, address):
    page.goto(address)
    opening = "def count_routes(w, h):\n    "
    for code, words in [
        (opening + "while True: pass", "was stopped after"),
        (opening + "return count_routes(w, h)", "recursed too deeply"),
        (
            "from functools import cache\n@cache\n" + opening + "return count_routes(w + 1, h)",
            "deep",
        ),
        (opening + "return [bytearray(10**8) for _ in range(99)]", "memory"),
        ("import scipy", "needs scipy"),
        ("plot_table(Grid(1, 1))", "plot_table(…) was skipped"),
        ("print(6 * 7)\nwhile True: pass", "line 2"),
        ("input()", "Error"),
        ("raise SystemExit", "SystemExit"),
        ("print('<img src=x>'); raise ValueError('<b>$x$</b>')", "<b>$x$</b>"),
    ]:
        assert words in verdict_on(page, code)
    assert page.locator("[role=status] img").count() == 0

    status = start_check(page, "print(6 * 7)\nwhile True: pass")
    expect(status).to_contain_text("Checking…")
    page.wait_for_timeout(1000)
    page.get_by_role("button", name="Stop").click()
    expect(status).to_contain_text(re.compile("You stopped it.*42", re.S))
    page.clock.install()
    start_check(page, "import itertools\n" + opening + "return sum(itertools.count())")
    expect(status).to_contain_text("Checking…")
    page.clock.fast_forward(61_000)
    expect(status).to_contain_text("stopped after 60 seconds")
    assert verdict_on(page, RIGHT).startswith("Right.")


def test_numpy_is_fetched_when_needed_and_its_narrow_integers_condemn_nobody(page, address):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert verdict_on(page, RIGHT).startswith("Right.")
    assert not any("numpy" in url for url in asked)
    code = """import numpy as np
def count_routes(w, h):
    column = np.ones(h + 1, dtype=KIND)
    for _ in range(w):
        column = np.cumsum(column)
    return int(column[-1])"""
    assert verdict_on(page, code.replace("KIND", "object")).startswith("Right.")
    assert verdict_on(page, code.replace("KIND", "int")).startswith("Not checked.")
    assert "Not checked" not in verdict_on(page, code.replace("KIND", "int") + " + 1")


def test_indenting_works_by_key_and_by_button_and_the_keyboard_can_leave(page, address):
    page.goto(address)
    box = page.locator("#exercise-count_routes")
    editor = box.get_by_role("textbox")
    editor.fill("")
    page.keyboard.type("def f():\nif 1:\na\n")
    box.get_by_role("button", name="Outdent").click()
    page.keyboard.type("b\nc")
    box.get_by_role("button", name="Indent").click()
    expect(editor).to_have_value("def f():\n    if 1:\n        a\n    b\n        c")
    for key in "Control+a", "Tab", "Shift+Tab", "Shift+Tab":
        page.keyboard.press(key)
    expect(editor).to_have_value("def f():\nif 1:\n    a\nb\n    c")
    assert box.locator(".book-gutter div").count() == 5
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(box.get_by_role("button", name="Check")).to_be_focused()
    page.once("dialog", lambda dialog: dialog.accept())
    box.get_by_role("button", name="Start again").click()
    expect(editor).to_have_value("def count_routes(width, height):\n    return ...")


def test_from_a_disk_it_says_how_to_check_and_the_download_has_the_answers(page, sample_site):
    page.goto((sample_site / "notebooks" / "sample.html").as_uri())
    code = RIGHT + "  # </script> $1 é"
    assert "run.py book --serve" in verdict_on(page, code)
    expect(page.get_by_label("Your answer", exact=True).first).to_have_attribute(
        "inputmode", "numeric"
    )
    verdict_on(page, "1,500", "one_step_wider")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    original = nbformat.read(sample_site / "notebooks" / "sample.ipynb", as_version=4)
    assert [new.source for new, old in zip(notebook.cells, original.cells) if new != old] == [
        'guess = 1500\nexercises.check("one_step_wider", guess)',
        f'{code}\n\n\nexercises.check("count_routes", count_routes)',
    ]


def test_a_browser_that_keeps_nothing_says_so(page, address):
    page.add_init_script(
        "Storage.prototype.setItem = (key) => { if (key.includes('lattice')) throw 1 }"
    )
    page.goto(address)
    page.locator("#exercise-count_routes textarea").fill(RIGHT)
    expect(page.get_by_text("not keeping your answers")).to_be_visible()
