"""Live pictures beside a learner's own code: pyplot, a running cell, and `watch`."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
pytestmark = pytest.mark.slow

# JupyterLab 4.6 does this by default.
CALLBACKS_ON_A_THREAD = """async () => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    kernel.commsOverSubshells = 'perCommTarget';
    while (!(await kernel.requestListSubshell({}).done).content.subshell_id.length);
}"""
THREADS = [
    """import pathlib, threading, matplotlib.pyplot as plt
def draw(ax, n):
    plt.title(f"Frame {n}, main thread: {threading.current_thread() is threading.main_thread()}")
control = slider(0, 9)
explore(draw, n=control)""",
    """# ipykernel 7.4 would hand the slider's messages to the thread that made it.
vars(control.comm).pop("_reply_subshell_id", None)
plt.title("The cell's own")
print("Waiting")
while not pathlib.Path("moved").exists():
    time.sleep(0.05)
print("Its title:", plt.gca().get_title())""",
]
POLAR = """import matplotlib.pyplot as plt
def rose(ax, n):
    plt.polar([0, n], [1, 2])
    plt.title(f"{plt.gca().name} {n}")
    plt.show()
explore(rose, n=slider(1, 3))"""
PRINTS = """def chatty(ax, n):
    print("printed", n)
    display(f"displayed {n}")
    ax.set_title(f"n is {helper(n)}")
def helper(n):
    return n
explore(chatty, n=choice([1000, None]))"""
WATCHED = """def endless(grid):
    while True:
        grid.is_free(0, 0), (1, 0) in grid.holes
def sweep(grid):
    return [grid.is_free(x, 0) for x in range(3)]
watch(lambda grid: ..., Grid(2, 2))
watch(sweep, Grid(2, 2))"""


def test_a_slider_on_another_thread_does_not_take_a_running_cells_figure(jupyter):
    (jupyter.folder / "moved").touch()
    jupyter.run_new("threads.ipynb", THREADS)
    cell = jupyter.cell("def draw")
    cell.locator(".noUi-handle").wait_for()
    jupyter.page.evaluate(CALLBACKS_ON_A_THREAD)
    (jupyter.folder / "moved").unlink()
    running = jupyter.cell("while not").locator(".jp-OutputArea")
    jupyter.start("notebook:run-cell")
    expect(running).to_have_text("Waiting", use_inner_text=True)
    jupyter.cell("def draw")
    for n in 1, 2:
        cell.locator(".noUi-handle").press("ArrowRight")
        expect(cell.get_by_alt_text(f"Frame {n}, main thread: False")).to_be_visible()
    jupyter.cell("while not")
    (jupyter.folder / "moved").touch()
    expect(running).to_contain_text("Its title: The cell's own")
    expect(running.locator("img")).to_have_count(1)


def test_pyplot_draws_one_picture_in_the_frame(jupyter):
    jupyter.run_new("polar.ipynb", [POLAR])
    cell = jupyter.cell("def rose")
    cell.locator(".noUi-handle").press("ArrowRight")
    expect(cell.get_by_alt_text("Figure: polar 2")).to_be_visible()
    expect(cell.locator("img:visible")).to_have_count(1)
    expect(cell).not_to_contain_text("Warning")


def test_a_frame_keeps_its_own_text_its_button_and_its_code(jupyter):
    jupyter.run_new("prints.ipynb", [PRINTS, "helper = None"])
    cell = jupyter.cell("def chatty")
    cell.get_by_role("button", name="None").click()
    expect(cell.get_by_alt_text("n is None")).to_be_visible()
    expect(cell.locator(".mod-active")).to_have_text("None")
    outputs = cell.locator(".jp-OutputArea")
    expect(outputs).to_contain_text("printed None 'displayed None'", use_inner_text=True)
    expect(outputs).not_to_contain_text("ed 1000", use_inner_text=True)


def test_a_square_region_fits_the_window_and_a_board_starts_again(jupyter):
    region = "explore(lambda ax, n: plot_regions([(0, 0), (n, n)], ax=ax), n=slider(1, 9))"
    board = "explore(lambda ax, grid: plot_table(grid, ax=ax), grid=hole_board(Grid(2, 2)))"
    jupyter.run_new("again.ipynb", [region, board])
    assert jupyter.fits(jupyter.cell("n=slider"))
    cell = jupyter.cell("grid=hole_board")
    cell.get_by_title("(1, 1)").click()
    expect(cell.locator(".lattice-frame").get_by_alt_text("2 from the start")).to_be_visible()
    cell.get_by_role("button", name="Start again").click()
    expect(cell.locator(".lattice-frame").get_by_alt_text("6 from the start")).to_be_visible()


def test_a_watched_function_plays_and_an_endless_one_is_stopped(jupyter):
    jupyter.run_new("watch.ipynb", [WATCHED, "watch(endless, Grid(2, 2))"])
    cell = jupyter.cell("def sweep")
    expect(cell.get_by_text("Nothing to watch yet")).to_be_visible()
    expect(cell.locator("img:visible")).to_have_count(1)
    cell.get_by_role("button", name="Play").click()
    expect(cell.get_by_alt_text("Question 1 of 3: (0, 0)")).to_be_visible()
    assert jupyter.fits(cell)
    cell = jupyter.cell("watch(endless")
    expect(cell.get_by_text("Your function was stopped after")).to_be_visible()
    expect(cell.locator(".lattice-frame").get_by_alt_text("2 points, each")).to_be_visible()
