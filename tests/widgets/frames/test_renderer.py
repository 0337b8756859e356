"""Whatever a drawing function does, a frame is what matplotlib draws on a fresh figure."""

import asyncio
import gc
import io
import random
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from unittest.mock import patch

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from scipy import ndimage

from lattice_lab import Grid, reachable_region
from lattice_lab import plots as p
from lattice_lab.plots.figures import lay_out
from lattice_lab.plots.pictures import pixels_of
from lattice_lab.widgets.frames import quick_frame
from lattice_lab.widgets.frames import renderer as renderer_module
from lattice_lab.widgets.frames.quick_png import quick_png
from lattice_lab.widgets.frames.renderer import FrameRenderer

GRID = Grid(4, 3, [(1, 2)])
WORDS = {"xlabel": "x", "ylabel": "y", "title": "Curves"}

PLOTS = {
    "table": lambda ax: p.plot_table(GRID, ax=ax),
    "table with a larger scale": lambda ax: p.plot_table(GRID, downs=3, ax=ax),
    "table of another shape": lambda ax: p.plot_table(Grid(2, 6), ax=ax),
    "large table": lambda ax: p.plot_table(Grid.random(60, 40, 200, seed=1), ax=ax),
    "traffic": lambda ax: p.plot_traffic(GRID, title="two\nlines", ax=ax),
    "marks": lambda ax: p.plot_counts(
        {(-1, 0): 5, (1, 1): 700}, marks={"a": (1, 1)}, arrows=[((1, 1), (0, 0))], top=9, ax=ax
    ),
    "other marks": lambda ax: p.plot_counts({(-1, 0): 5, (1, 1): 7}, marks={"b": (0, 0)}, ax=ax),
    "region": lambda ax: p.plot_regions(reachable_region(19), start=(0, 0), ax=ax),
    "shrunk region": lambda ax: p.plot_regions(reachable_region(21), ax=ax),
    "far sets": lambda ax: p.plot_regions({"a": [(10**6, 3)]}, behind={"b": [(10**6, 5)]}, ax=ax),
    "paths": lambda ax: p.plot_paths(GRID, {"one": "RRUDRRUUU"}, diagonals=[1], ax=ax),
    "gallery": lambda ax: p.plot_gallery(Grid(1, 1), ["RU", "UR"], diagonals=[0], ax=ax),
    "walks": lambda ax: p.plot_walks([(0, 0), (-2, 1), (0, 0)], ax=ax),
    "curves": lambda ax: p.plot_curves(
        {"up": {1: 10, 5: 10**40}}, log=True, levels={"$": 1e9}, mark=2, ax=ax, **WORDS
    ),
    "offsets": lambda ax: p.plot_curves({"": {1e9: 1e9, 1e9 + 9: 1e9 + 5}}, ax=ax, **WORDS),
}


def fail_and_recover(ax):
    with suppress(KeyError), patch("lattice_lab.plots.heatmaps.set_title", side_effect=KeyError):
        p.plot_table(GRID, ax=ax)


def in_another_style(ax):
    with matplotlib.rc_context({"font.family": "serif", "text.color": "red"}):
        p.plot_paths(GRID, {"one": "RU"}, ax=ax)


TOUCHES = {
    "table": lambda ax: ax.table([[1, 2]], loc="center"),
    "invert": lambda ax: ax.invert_yaxis(),
    "colour bar": lambda ax: ax.figure.colorbar(ax.imshow([[1, 2]])),
    "face": lambda ax: ax.set_facecolor("pink"),
    "grid": lambda ax: ax.grid(color="red"),
    "left title": lambda ax: ax.set_title("left", loc="left"),
    "twin": lambda ax: ax.twinx().plot([3, 1]),
    "line": lambda ax: ax.plot([0, 2], [1, 0], label="a line"),
    "unbound method": lambda ax: matplotlib.axes.Axes.set_xlim(ax, -9, 9),
    "attribute": lambda ax: setattr(ax, "axison", False),
    "pad": lambda ax: setattr(ax.xaxis, "labelpad", 20),
    "font": lambda ax: ax.title.get_fontproperties().set_weight("bold"),
    "artists": lambda ax: [each.set_alpha(0.3) for each in ax.get_children()],
    "legends": lambda ax: [each.remove() for each in [*ax.child_axes, ax.get_legend()] if each],
    "figure": lambda ax: ax.figure.set(facecolor="yellow", size_inches=(4, 3)),
    "second plot": PLOTS["walks"],
    "failed plot": fail_and_recover,
    "style for a while": in_another_style,
    "texts": lambda ax: [
        ax.text(0, 0, "two\nlines", ha="right", ma="left", rotation=30, weight="bold", alpha=0.6),
        ax.text(1, 0, "$x^2$", color=(1, 0, 0), size=20, transform=ax.transAxes),
        ax.text(0, 1, "boxed", bbox={"facecolor": "yellow"}),
        ax.text(1.4, 0, "clipped at the edge", clip_on=True),
        ax.text(0, 0.5, "hidden", visible=False),
        ax.annotate("there", (0, 0), (1, 1), arrowprops={}),
    ],
    "long title": lambda ax: ax.set_title("Route 14 of 35: RURRUUR\n\n4 × 3 = 12, at (−1, 0.5)"),
    "title set left": lambda ax: ax.set_title("A long first line\nshort", ma="left"),
    "maths in a title": lambda ax: ax.set_title("From $x^2$ to 10"),
    "ticks": lambda ax: ax.set_xticks([-1, 0, 1], ["a", "b", "c"], rotation=45),
    "one tick": lambda ax: ax.get_yticklabels()[2].set(color="red", size=20),
    "no labels": lambda ax: ax.tick_params(labelbottom=False, left=False, length=9),
    "top": lambda ax: (ax.xaxis.tick_top(), ax.set_title("above")),
    "minor": lambda ax: ax.minorticks_on(),
    "spine": lambda ax: ax.spines["left"].set_position("center"),
    "name": lambda ax: (ax.set_xlabel("left", loc="left"), ax.yaxis.set_label_coords(0.5, 0.5)),
    "log": lambda ax: ax.set(xlim=(0.1, 1), xscale="log"),
    "zoom": lambda ax: ax.set(xlim=(0, 1.2), ylim=(0.2, 1)),
    "own legend": lambda ax: ax.legend(ax.plot([0, 1]), ["mine"]),
    "inset": lambda ax: ax.inset_axes((0.1, 0.1, 0.4, 0.4)).plot([1, 2]),
    "clear": lambda ax: ax.clear(),
}


@pytest.fixture(autouse=True)
def restore_style():
    with matplotlib.rc_context():
        yield


@pytest.fixture(scope="module")
def renderer():
    return FrameRenderer(1)


@pytest.fixture
def no_plain_frames(monkeypatch):
    monkeypatch.setattr(renderer_module, "pixels_of", lambda _: pytest.fail("not the quick way"))


def pixels(picture):
    return np.asarray(Image.open(io.BytesIO(picture.png)).convert("RGB"), dtype=np.int16)


def afresh(draw, panels=1, dpi=100):
    canvas = FigureCanvasAgg(Figure())
    draw(*lay_out(canvas.figure, panels))
    canvas.figure.set_dpi(dpi)
    canvas.draw()
    drawn = Image.fromarray(np.asarray(canvas.buffer_rgba()))
    on_white = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn)
    return np.asarray(on_white, dtype=np.int16)[:, :, :3]


def differences(one, other):
    """The pixels whose colour is far from any within a pixel of them in the other picture."""
    count = 0
    for first, second in (one, other), (other, one):
        ink, near = 255 - first, ndimage.maximum_filter(255 - second, size=(3, 3, 1))
        count += (ink > 2 * near + 40).any(axis=2).sum()
    rows, columns = one.shape[0] // 20, one.shape[1] // 20
    blocks = (one - other)[: rows * 20, : columns * 20].reshape(rows, 20, columns, 20, 3)
    return count + 100 * (np.abs(blocks.mean(axis=(1, 3))) > 22).sum()  # or whose shade is wrong


def test_the_comparison_notices_a_label_a_digit_and_a_shade():
    def counts(last=3, **options):
        return afresh(lambda ax: p.plot_counts([[1, 90], [7, last]], ax=ax, **options))

    for wrong in counts(label="baths"), counts(last=4), counts(top=1000), counts(title="Count"):
        assert differences(counts(), wrong) >= 8


def test_every_plot_is_painted_quickly_and_as_matplotlib_draws_it(no_plain_frames):
    renderer, expected = FrameRenderer(1), {name: afresh(draw) for name, draw in PLOTS.items()}
    for name in [*PLOTS, *random.Random(1).sample(list(PLOTS), len(PLOTS))]:
        assert differences(pixels(renderer.paint(PLOTS[name])), expected[name]) < 8, name


@pytest.mark.parametrize("touch", TOUCHES)
def test_a_plot_that_is_changed_is_still_quick_and_as_matplotlib_draws_it(
    renderer, touch, no_plain_frames
):
    def draw(ax):
        TOUCHES[touch](PLOTS["marks"](ax))

    renderer.paint(PLOTS["marks"])
    assert differences(pixels(renderer.paint(draw)), afresh(draw)) < 8


@pytest.mark.parametrize(("seed", "panels"), [(1, 1), (2, 1), (3, 2), (4, 3)])
def test_random_sequences_of_frames(seed, panels):
    chance, renderer = random.Random(seed), FrameRenderer(panels)
    for _ in range(8 // panels):
        steps = [(i, chance.choice(list(PLOTS.values()))) for i in range(panels)]
        for touch in chance.sample(list(TOUCHES.values()), chance.choice([0, 0, 1, 2])):
            steps.insert(chance.randint(0, len(steps)), (chance.randrange(panels), touch))

        def draw(*axes, steps=steps):
            for i, step in steps:
                step(axes[i])

        if chance.random() < 0.3:
            with pytest.raises(ZeroDivisionError), matplotlib.rc_context():
                renderer.paint(lambda *axes: (draw(*axes), 1 / 0))
        if chance.random() < 0.5:
            renderer.prepare()
        with matplotlib.rc_context():
            expected = afresh(draw, panels)
        with matplotlib.rc_context():
            assert differences(pixels(renderer.paint(draw)), expected) < 8


def test_a_style_chosen_between_frames_is_followed_and_then_dropped():
    renderer = FrameRenderer(1)
    renderer.prepare()
    with matplotlib.style.context("ggplot"):
        assert np.array_equal(pixels(renderer.paint(PLOTS["paths"])), afresh(PLOTS["paths"]))
        renderer.prepare()
    assert differences(pixels(renderer.paint(PLOTS["paths"])), afresh(PLOTS["paths"])) < 8


def test_a_style_that_draw_sets_shows_in_its_own_frame_and_in_no_other():
    def draw(ax):
        plt.style.use("ggplot")
        PLOTS["paths"](ax)

    renderer, before = FrameRenderer(1), dict(matplotlib.rcParams)
    quick, sharp = renderer.paint(draw), renderer.sharpen()
    assert dict(matplotlib.rcParams) == before
    with matplotlib.style.context("ggplot"):
        assert np.array_equal(pixels(quick), afresh(PLOTS["paths"]))
        assert np.array_equal(pixels(sharp), afresh(PLOTS["paths"], dpi=200))


@pytest.mark.parametrize("style", ["dark_background", {"figure.facecolor": "black"}])
def test_a_styles_ground_is_drawn_so_that_its_text_shows(style):
    with matplotlib.style.context(style):
        renderer = FrameRenderer(1)
        for picture in renderer.paint(PLOTS["table"]), renderer.sharpen():
            assert pixels(picture)[0, 0].tolist() == [0, 0, 0]


def test_a_sharp_frame_is_the_same_figure_at_twice_the_resolution(no_plain_frames):
    renderer, calls, expected = FrameRenderer(1), [], afresh(PLOTS["marks"], dpi=200)
    for _ in "first", "with its legends remembered":
        quick = renderer.paint(lambda ax: calls.append(PLOTS["marks"](ax).get_title()))
        assert quick.ax.get_xlim() == (-1.5, 1.5)
        sharp = renderer.sharpen()
        assert np.array_equal(pixels(sharp), expected)
        assert sharp[1:4] == quick[1:4]
    assert calls == ["Counts", "Counts"]
    still = renderer.still(PLOTS["marks"])
    assert still[1:4] == quick[1:4] and np.abs(pixels(still) - expected).max() <= 24


def test_a_picture_says_where_its_first_panel_is():
    def draw(left, right):
        left.set(facecolor="red", xlim=(5, 2), ylim=(-1, 7), box_aspect=0.5)

    picture = FrameRenderer(2).paint(draw)
    rows, columns = np.nonzero((pixels(picture) == (255, 0, 0)).all(axis=2))
    left, bottom, right, top = picture.ax.bbox.extents
    edges = [left, picture.height - top, right, picture.height - bottom]
    assert edges == pytest.approx([columns.min(), rows.min(), columns.max(), rows.max()], abs=2.5)
    assert FrameRenderer(1).paint(lambda ax: ax.remove()).ax is None


def test_pyplot_draws_on_the_frame_and_leaves_the_readers_figure_alone():
    own = plt.figure()

    def draw(ax):
        PLOTS["table"](ax)
        plt.plot([1, 2])
        plt.title("Mine")
        plt.show()
        plt.close("all")

    picture = FrameRenderer(1).paint(draw)
    expected = afresh(lambda ax: (PLOTS["table"](ax).plot([1, 2]), ax.set_title("Mine")))
    assert differences(pixels(picture), expected) < 8
    assert plt.get_fignums() == [own.number] and not own.axes


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax: p.plot_table(GRID),
        lambda ax: plt.subplots(),
        lambda ax: p.show(p.plot_paths(GRID)),
        lambda ax: (ax.plot([1]), plt.figure(), plt.show()),
    ],
)
def test_drawing_elsewhere_gets_a_message(draw):
    with pytest.raises(ValueError, match="Pass ax=ax"):
        FrameRenderer(1).paint(draw)
    assert not plt.get_fignums()


def test_a_frame_on_another_thread_leaves_a_running_cell_its_pyplot(monkeypatch):
    drawing, cell_is_done, shown = threading.Event(), threading.Event(), []

    def draw(ax):
        drawing.set()
        cell_is_done.wait(60)
        plt.title("The frame's")
        plt.show()

    own = plt.figure()
    monkeypatch.setattr(plt._get_backend_mod(), "show", lambda: shown.append(plt.gcf()))
    with ThreadPoolExecutor() as threads:
        frame = threads.submit(FrameRenderer(1).paint, draw)
        drawing.wait(60)
        plt.title("The cell's")
        plt.show()
        second = plt.figure()
        cell_is_done.set()
    assert frame.result().description == "Figure: The frame's"
    assert own.gca().get_title() == "The cell's" and shown == [own]
    assert plt.get_fignums() == [own.number, second.number]


def subplots(_ax):
    for place in 1, 2:
        plt.subplot(1, 2, place).plot([place, 0])


@pytest.mark.parametrize(
    "draw",
    [
        subplots,
        lambda ax: plt.subplot().plot([1, 2]),
        lambda ax: plt.polar([0, 1, 2], [1, 2, 3]),
        lambda ax: (plt.polar([0, 1], [1, 2]), plt.polar([2, 3], [1, 2]), plt.title("Two")),
        lambda ax: (plt.subplot(121).plot([1]), plt.subplot(122, polar=True), plt.polar([0, 1])),
        lambda ax: (plt.axes(projection="3d"), plt.plot([0, 1], [0, 1], [0, 1])),
        lambda ax: plt.gcf().subplots(2, 2),
    ],
)
def test_new_axes_are_drawn_as_on_an_empty_figure(draw):
    picture = FrameRenderer(1).paint(draw)
    plain = plt.figure(figsize=(picture.width / 100, picture.height / 100), dpi=100)
    draw(None)
    assert differences(pixels(picture), pixels_of(plain)[:, :, :3].astype(np.int16)) < 8


@pytest.mark.parametrize("cover", [plt.subplot, plt.polar])
def test_new_axes_over_a_plot_get_a_message(cover):
    with pytest.raises(ValueError, match="over a panel that it had drawn on"):
        FrameRenderer(1).paint(lambda ax: (PLOTS["table"](ax), cover()))


def test_pyplot_can_be_pointed_at_a_panel_or_replace_one():
    def draw(first, second, third):
        PLOTS["table"](first)
        plt.sca(second)
        plt.title("Second")
        plt.subplot(1, 3, 3, title="Third")

    assert FrameRenderer(3).paint(draw).description.endswith("start | Second | Third")


@pytest.mark.parametrize("part", ["sprite_of", "paste", "_parts_of"])
def test_a_frame_is_drawn_the_plain_way_if_the_quick_way_fails(monkeypatch, part):
    monkeypatch.setattr(quick_frame, part, None)
    assert np.array_equal(pixels(FrameRenderer(1).paint(PLOTS["marks"])), afresh(PLOTS["marks"]))


def test_old_frames_are_not_kept():
    renderer, figures = FrameRenderer(1), []
    for n in range(3):
        picture = renderer.paint(lambda ax, n=n: p.plot_paths(GRID, {str(n): "R"}, ax=ax))
        figures.append(weakref.ref(picture.ax.figure))
    gc.collect()
    assert [figure() is None for figure in figures] == [True, True, False]


def test_the_next_figure_is_made_while_the_kernel_is_idle(monkeypatch):
    async def two_frames():
        renderer = FrameRenderer(1)
        renderer.paint(PLOTS["walks"])
        await asyncio.sleep(0.1)
        monkeypatch.setattr(renderer_module, "Frame", None)
        return renderer.paint(PLOTS["walks"])

    assert asyncio.run(two_frames()).description == "Figure: A walk of 2 steps"


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (9, 1), (30, 41)])
def test_pillow_reads_back_every_pixel(shape):
    noise = np.random.default_rng(1).integers(256, size=(*shape, 4), dtype=np.uint8)
    assert np.array_equal(Image.open(io.BytesIO(quick_png(noise))), noise[:, :, :3])
