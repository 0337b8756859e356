"""Tables and proofs under a thumb, and how answers are kept, in the sample lesson's book."""

import json
import shutil

import nbformat
import pytest

from lattice_lab import exercises
from lattice_lab.course.cells import checked_names
from lattice_lab.exercises.by_hand import valid_order
from lattice_lab.exercises.lessons import EXERCISES
from tools.answers import split_at_check

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = pytest.mark.slow

TABLE, PROOF = EXERCISES["across_the_seam"], EXERCISES["a_hole_in_every_row"]


def check(box):
    box.get_by_role("button", name="Check", exact=True).click()
    expect(box.get_by_role("status")).not_to_have_attribute("data-status", "busy", timeout=120_000)
    return box.get_by_role("status").inner_text()


def front_page(address):
    return address.replace("notebooks/sample", "index")


def test_a_table_and_a_proof_are_judged_counted_and_downloaded(page, address):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(address)
    table, proof = (page.locator(f"#exercise-{each.name}") for each in (TABLE, PROOF))
    for point, value in TABLE.blanks.items():
        table.get_by_label(TABLE.place(*point), exact=True).fill(str(value))
    last = table.get_by_label(TABLE.place(*point), exact=True)
    expect(last).to_have_attribute("inputmode", "numeric")
    last.fill("987")
    assert "is not 987" in check(table) and "The whole solution" in table.text_content()
    last.fill(str(value))
    assert check(table).startswith("Right.") and "Compare it with ours" in table.inner_text()

    flawed = next(letter for letter, line in PROOF.lines.items() if line.flaw)
    for letter in flawed + valid_order(PROOF):
        proof.locator(f"[value={letter}]").click()
    assert exercises.verdict(PROOF.name, flawed).message in check(proof)
    proof.locator(f"[value={flawed}]").press("Space")
    assert check(proof).startswith("Right.")
    page.get_by_label("Your proof, in your own words").fill("Since $x$ <b>\n\nit follows.")

    page.reload()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    cells = nbformat.read(download.value.path(), as_version=4).cells
    assert "Since $x$ <b>\n\nit follows." in [cell.source for cell in cells]
    by_name = {name: cell.source for cell in cells for name in checked_names(cell)}
    for name, variable in (TABLE.name, "table"), (PROOF.name, "order"):
        exec(split_at_check(by_name[name])[0], names := {})
        exercises.require(name, names[variable])
    page.goto(front_page(address))
    expect(page.get_by_role("cell", name="2 of 5")).to_be_visible()


def test_each_book_inherits_the_shared_answers_and_then_keeps_its_own(page, address, sample_site):
    other = shutil.copytree(sample_site, sample_site.with_name("other"), dirs_exist_ok=True)
    others = f"{address.rsplit('/', 3)[0]}/{other.name}/notebooks/sample.html"
    as_1808c3b_kept_it = json.dumps(json.dumps({"text": "15", "right": "15"}))
    page.add_init_script(f"localStorage['lattice-lab/one_step_wider'] = {as_1808c3b_kept_it}")
    box = page.locator("#exercise-one_step_wider")
    for book, text in (address, "1"), (others, "2"):
        page.goto(book)
        expect(box.get_by_role("status")).to_contain_text("Right.")
        box.get_by_role("textbox").fill(text)
    page.goto(address)
    expect(box.get_by_role("textbox")).to_have_value("1")


def test_a_file_carries_answers_to_another_device_and_loses_none(page, address, tmp_path):
    guess, code = (page.locator(f"#exercise-{name}") for name in ("one_step_wider", "count_routes"))
    page.goto(address)
    guess.get_by_role("textbox").fill("15")
    check(guess)
    code.get_by_role("textbox").fill("on the phone")
    page.goto(front_page(address))
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my answers").click()
    download.value.save_as(saved := tmp_path / "answers.json")

    page.evaluate("localStorage.clear()")
    page.goto(address)
    code.get_by_role("textbox").fill("on the laptop")
    page.goto(front_page(address))
    (cut := tmp_path / "cut.json").write_text(saved.read_text()[:-9])
    for file, words in (cut, "Nothing was loaded"), (saved, "Loaded 2"), (saved, "Loaded 2"):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Load answers").click()
        chooser.value.set_files(file)
        expect(page.locator(".book-keeping")).to_contain_text(words)
    expect(page.get_by_role("cell", name="1 of 5")).to_be_visible()
    page.goto(address)
    expect(code.get_by_role("textbox")).to_have_value("on the laptop")
    code.get_by_text("Another answer of yours").click()
    code.get_by_role("button", name="Swap").click()
    expect(code.get_by_role("textbox")).to_have_value("on the phone")
    expect(code.locator(".book-other pre")).to_have_text("on the laptop")
