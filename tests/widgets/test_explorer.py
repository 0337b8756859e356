import asyncio
import base64
import gc
import io
import re
import threading

import ipywidgets
import pytest
from PIL import Image

from lattice_lab import Grid, TooBigError
from lattice_lab.plots import plot_table
from lattice_lab.widgets import choice, explore, hole_board, point_picker, slider
from lattice_lab.widgets import explorer as explorer_module
from lattice_lab.widgets.controls import _PLAYING, PlayButton
from lattice_lab.widgets.explorer import Explorer
from tools.lesson_runner import positions


def title_it(ax, n):
    if n == 2:
        raise ValueError("<b>no</b>")
    ax.set_title(f"n is {n}")


def sharpness(screen):
    width, png = re.search(r' width="(\d+)".*base64,(.*?)"', screen).groups()
    return Image.open(io.BytesIO(base64.b64decode(png))).width / int(width)


def test_an_error_in_the_first_picture_fails_the_cell():
    with pytest.raises(ZeroDivisionError):
        explore(lambda ax, n: 1 / n, n=slider(0, 3))
    with pytest.raises(TooBigError):
        explore(lambda ax, n: plot_table(Grid(10**6, 10**6), ax=ax), n=slider(0, 3))


def test_a_later_error_is_shown_as_text_and_clears():
    explorer = Explorer(title_it, 1, {"n": slider(1, 3)})
    explorer.controls["n"].value = 2
    assert "ValueError: &lt;b&gt;no" in explorer.view.frame.value
    assert "<img" not in explorer.view.frame.value
    explorer.controls["n"].value = 3
    assert "ValueError" not in explorer.view.frame.value
    assert 'alt="Figure: n is 3"' in explorer.view.frame.value


def test_what_draw_prints_is_shown_with_its_own_frame(capsys):
    explorer = Explorer(lambda ax, n: n < 3 and print(f"<{n}>"), 1, {"n": slider(1, 3)})
    shown = [explorer.printed.value]
    for n in 2, 3:
        explorer.controls["n"].value = n
        shown.append(explorer.printed.value)
    assert [re.sub("<.*?>", "", each) for each in shown] == ["&lt;1&gt;\n", "&lt;2&gt;\n", ""]
    assert not capsys.readouterr().out


@pytest.mark.parametrize("start", [9, 3])
def test_a_control_that_draw_moves_is_drawn_where_it_ends(start):
    def draw(ax, n, k):
        controls["k"].max = n
        ax.set_title(f"{k} of {n}: {range(n + 1)[k]}")

    controls = {"n": slider(0, 9, start), "k": slider(0, 9, 7)}
    explorer = Explorer(draw, 1, controls)
    controls["n"].value = 3
    assert "3 of 3: 3" in explorer.view.frame.value


def test_a_draw_that_always_moves_its_control_is_refused():
    n = slider(0, 1)
    with pytest.raises(ValueError, match="changes a control"):
        explore(lambda ax, m: setattr(n, "value", 1 - m), m=n)


def test_each_option_stays_pressed_and_is_drawn_even_none_or_an_equal_one():
    options = [1000, None, 1, True, 1.0]
    buttons = choice(options)
    explorer = Explorer(lambda ax, n: ax.set_title(repr(n)), 1, {"n": buttons})
    for index in 1, 2, 3, 4, 0:
        buttons.set_state({"index": index})
        assert buttons.index == index and f'Figure: {options[index]}"' in explorer.view.frame.value
    buttons.value = None
    assert buttons.index == 1
    with pytest.raises(ValueError, match="look different"):
        choice([1, "1"])


def test_a_number_that_a_browser_would_round_is_refused():
    with pytest.raises(TooBigError):
        slider(2**53, 2**53 + 9)
    with pytest.raises(TooBigError):
        explore(title_it, n=ipywidgets.IntSlider(-(10**17), min=-(10**18)))


def test_a_board_starts_again_from_its_first_grid():
    board = hole_board(Grid(3, 2, [(1, 1)]))
    explorer = Explorer(lambda ax, grid: plot_table(grid, ax=ax), 1, {"grid": board})
    board.buttons[1, 1].click()
    board.start_again.click()
    assert board.value == Grid(3, 2, [(1, 1)]) and "4 from the start" in explorer.view.frame.value


def test_a_title_stays_text_in_the_pictures_description():
    explorer = Explorer(lambda ax: ax.set_title('"><b>'), 1, {})
    assert 'alt="Figure: &quot;&gt;&lt;b&gt;"' in explorer.view.frame.value


def test_only_the_last_picture_is_sharpened_and_never_over_an_error(monkeypatch):
    monkeypatch.setattr(explorer_module, "_REST_SECONDS", 0)
    explorer = Explorer(title_it, 1, {"n": slider(1, 4)})

    async def move_and_rest(*values):
        for value in values:
            explorer.controls["n"].value = value
        moving = explorer.view.frame.value
        await asyncio.sleep(0.01)
        return moving

    assert sharpness(explorer.view.frame.value) == 2
    assert sharpness(asyncio.run(move_and_rest(3, 4))) == 1
    assert sharpness(explorer.view.frame.value) == 2 and "n is 4" in explorer.view.frame.value
    asyncio.run(move_and_rest(3, 2))
    assert "ValueError: &lt;b&gt;no" in explorer.view.frame.value


def test_two_threads_take_turns_to_draw():
    """JupyterLab 4.6 runs a slider's callback on one thread while a cell runs on another."""
    drawing, overlaps = [], []

    def draw(ax, a, b):
        overlaps.extend(drawing)
        drawing.append(a)
        if (a, b) == (1, 0):
            other.start()
            other.join(0.2)
        ax.set_title(f"{a} and {b}")
        drawing.pop()

    explorer = Explorer(draw, 1, {"a": slider(0, 1), "b": slider(0, 1)})
    other = threading.Thread(target=setattr, args=(explorer.controls["b"], "value", 1))
    explorer.controls["a"].value = 1
    other.join()
    assert not overlaps and "1 and 1" in explorer.view.frame.value


def test_moving_and_clicking_leave_nothing_behind():
    controls = {"grid": hole_board(Grid(4, 3)), "n": slider(0, 2)}
    Explorer(lambda ax, grid, n: plot_table(grid, downs=n, ax=ax), 1, controls)

    def objects_after(rounds):
        for n in [1, 0] * rounds:
            controls["n"].value = n
            controls["grid"].buttons[1, 1].click()
        gc.collect()
        return len(gc.get_objects())

    before = objects_after(3)
    assert objects_after(10) - before < 40


def play(button, ticks):
    """Do as the browser does, and return where the slider is after each tick."""
    setattr(button, _PLAYING, True)
    places = []
    for _ in range(ticks):
        button.value += 3  # a slow kernel sees several ticks as one
        places.append(button.slider.value)
    return places


def test_play_skips_no_step_stops_at_the_end_and_starts_again():
    button = PlayButton(slider(1, 8, 3, step=2))
    assert play(button, 4) == [5, 7, 7, 7]
    assert not getattr(button, _PLAYING)
    assert play(button, 2) == [1, 3]


def test_play_stops_at_an_end_that_has_been_moved():
    button = PlayButton(slider(0, 40))
    button.slider.max = 2
    assert play(button, 4) == [1, 2, 2, 2] and not getattr(button, _PLAYING)


def test_a_tick_that_arrives_with_pause_is_ignored():
    button = PlayButton(slider(0, 9))
    play(button, 2)
    button.set_state({"value": button.value + 1, _PLAYING: False})
    assert button.slider.value == 2


@pytest.mark.parametrize(
    ("control", "expected"),
    [
        (lambda: slider(1, 6, step=2, play=True), [1, 3, 5]),
        (lambda: choice([(0, 1), "b"]), [(0, 1), "b"]),
        (lambda: ipywidgets.Dropdown(options=[("one", 1), ("two", 2)]), [1, 2]),
        (lambda: ipywidgets.Checkbox(True), [False, True]),
        (lambda: ipywidgets.FloatSlider(min=0, max=1, step=0.5), [0, 0.5, 1]),
        (lambda: ipywidgets.Text("RU"), ["RU"]),
        (lambda: point_picker(Grid(1, 1), (0, 1)), [(0, 0), (0, 1), (1, 0), (1, 1)]),
        (lambda: hole_board(Grid(1, 0)), [Grid(1, 0), Grid(1, 0, [(0, 0), (1, 0)])]),
    ],
)
def test_the_positions_of_each_kind_of_control(control, expected):
    assert list(positions(control())) == expected
