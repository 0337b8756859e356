"""The studio, as a newcomer would try it."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
pytestmark = pytest.mark.slow

CELL = """def draw(ax, grid, downs):
    plot_traffic(grid, downs=downs, title=f"{grid.goal} with {len(grid.holes)} dug", ax=ax)
explore(draw, grid=grid_studio(Grid(3, 2, [(1, 1)])), downs=slider(0, 3))"""


class Studio:
    def __init__(self, cell):
        self.cell = cell

    def button(self, name):
        return self.cell.get_by_role("button", name=name)

    def box(self, label):
        return self.cell.get_by_role("textbox", name=label, exact=True)

    def paste(self, text):
        self.cell.locator("textarea").fill(text)
        self.button("Read the text").click()

    def upload(self, file):
        self.cell.locator(".widget-upload").evaluate("button => button.dataset.used = 'yes'")
        with self.cell.page.expect_file_chooser() as chooser:
            self.button("Upload a file").click()
        chooser.value.set_files(file)
        expect(self.cell.locator(".widget-upload:not([data-used])")).to_be_visible()

    def resize(self, width, height):
        for name, steps in ("width", width), ("height", height):
            self.cell.get_by_role("spinbutton", name=name).fill(str(steps))
        self.button("Resize").click()

    def says(self, text):
        expect(self.cell.locator(".lattice-grid-view").get_by_text(text).first).to_be_visible()

    def shows(self, caption):
        expect(self.cell.locator(".lattice-frame").get_by_alt_text(caption)).to_be_visible()

    def counts(self, ending):
        expect(self.cell.locator(".lattice-count")).to_have_text(re.compile(f": {ending}$"))


@pytest.fixture(scope="module")
def notebook(jupyter):
    jupyter.run_new("studio.ipynb", [CELL])
    return jupyter


@pytest.fixture
def studio(notebook):
    cell = notebook.cell("def draw")
    notebook.command("notebook:run-cell")
    studio = Studio(cell)
    studio.shows("(3, 2) with 1 dug")
    return studio


def test_a_saved_grid_opens_as_it_was_after_a_failed_paste(studio):
    studio.box("file").fill("before.txt")
    studio.button("Save").click()
    studio.says("Saved.")
    studio.button("Clear").click()
    studio.box("free").fill("#")
    studio.paste("1,2\n3")
    studio.says("Could not read")
    studio.button("Open").click()
    studio.says("Read before.txt as")
    studio.shows("(3, 2) with 1 dug")
    expect(studio.box("free")).to_be_empty()


def test_dig_clear_and_undo(notebook, studio):
    studio.cell.get_by_title("(2, 0)").click()
    studio.shows("with 2 dug")
    studio.counts(1)
    studio.button("Clear").click()
    studio.counts(10)
    studio.button("Undo").click()
    studio.shows("with 2 dug")
    assert notebook.fits(studio.cell)


def test_resizing_leaves_one_goal_and_cuts_nothing(studio):
    studio.resize(4, 3)
    studio.shows("(4, 3) with 1 dug")
    goals = studio.cell.locator(".lattice-pad button", has_text="G")
    expect(goals).to_have_attribute("title", "(4, 3)")
    studio.paste("\n".join(["." * 21] * 21))
    studio.shows("(20, 20) with 0 dug")
    studio.button("Resize").click()
    studio.says("The grid is 20 × 20.")
    studio.cell.get_by_title("(20, 0)").click()
    studio.counts("137,846,528,819")


def test_a_judges_grids_are_counted_whether_or_not_they_can_be_drawn(studio):
    convention = studio.cell.get_by_role("combobox", name="convention")
    studio.box("modulus").fill("10^9+7")
    convention.select_option(index=2)
    studio.paste("100 100 3\n15 16\n16 15\n99 88")
    studio.counts("545732279 modulo 1,000,000,007")
    studio.shows("(99, 99) with 3 dug")
    expect(convention).to_have_value("not given")
    convention.select_option(index=2)
    studio.paste("100000 100000 1\n50000 50000")
    studio.counts("123445622 modulo 1,000,000,007")  # AtCoder's answer
    studio.says("No picture")


def test_one_texts_sizes_do_not_spoil_the_next(studio):
    expect(studio.cell.get_by_role("combobox", name="convention")).to_have_value("not given")
    studio.box("width").fill("5")
    studio.box("height").fill("4")
    studio.paste("1,2\n3,1")
    studio.says("a list of holes")
    expect(studio.box("width")).to_have_value("")
    studio.paste("..\n..")
    studio.shows("(1, 1) with 0 dug")


def test_errors_are_shown_as_text(studio):
    studio.paste("...\n<b>.</b>\n..")
    expect(studio.cell.locator(".lattice-error")).to_contain_text("line 2")
    studio.counts(4)
    studio.paste("[[1,1,1],[1,0,1],[1,1,1]]")
    expect(studio.cell.locator(".lattice-error")).to_contain_text('free="1"')


def test_every_upload_gets_an_answer(studio, tmp_path):
    file, big = tmp_path / "mine.txt", tmp_path / "big.txt"
    file.write_text("...\r\n.#.\r\n...\r\n", encoding="utf-16", newline="")
    big.write_text("." * 11_000_000)
    for _ in range(2):
        studio.upload(file)
        studio.counts(2)
        studio.button("Clear").click()
        studio.counts(6)
    studio.upload(big)
    studio.says("big.txt has 11,000,000 bytes")
    file.write_text("....\n....\n")
    studio.upload(file)
    studio.shows("(3, 1) with 0 dug")


def test_save_and_open(notebook, studio):
    studio.button("Save").dblclick()
    studio.cell.locator(".noUi-handle").press("ArrowRight")
    studio.says("at most 1 down")  # so both clicks have been answered
    studio.says("Saved.")
    assert (notebook.folder / "my_grid.txt").read_text() == "...G\n.#..\nS...\n"
    (notebook.folder / "my_grid.txt").write_text(".G\nS.\n")
    studio.button("Open").click()
    studio.shows("(1, 1) with 0 dug")
    studio.box("file").fill("nowhere/mine.txt")
    studio.button("Save").click()
    studio.says("There is no folder")


def test_pasting_and_uploading_work_after_a_reload(notebook, studio, tmp_path):
    notebook.reload("studio.ipynb")
    notebook.cell("def draw")
    studio.paste("..\n..")
    studio.counts(2)
    (tmp_path / "wide.txt").write_text("...\n...\n")
    studio.upload(tmp_path / "wide.txt")
    studio.counts(3)
