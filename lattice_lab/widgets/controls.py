"""Sliders, rows of buttons, and Play."""

from collections.abc import Iterable
from typing import Any

import ipywidgets
import traitlets

from ..limits import check_limit
from ..limits.arguments import whole_number

_LARGEST_IN_A_BROWSER = 2**53  # beyond this, its floats skip some whole numbers
_WHOLE_RUN_MS, _LONGEST_FRAME_MS, _SHORTEST_FRAME_MS = 8000, 500, 16
_PLAYING = "playing" if hasattr(ipywidgets.Play, "playing") else "_playing"  # in ipywidgets 7


def slider(
    low: int, high: int, value: int | None = None, *, step: int = 1, play: bool = False
) -> ipywidgets.IntSlider:
    """A slider over the whole numbers from low to high. It starts at value, or else at low.

    With play=True, `explore` gives it a Play button.

    >>> slider(0, 27, 19).value
    19
    """
    low = whole_number("low", low)
    high, step = whole_number("high", high, least=low), whole_number("step", step, least=1)
    value = low if value is None else whole_number("value", value, least=low)
    if value > high:
        raise ValueError(f"value must be at most {high}, not {value}")
    _check_exact(low, high)
    control = ipywidgets.IntSlider(value, min=low, max=high, step=step, layout={"width": "400px"})
    control.play = play
    return control


def exact_value(control: Any) -> Any:
    """A control's value, unless it is a whole number that the browser cannot show."""
    if control.has_trait("step") and isinstance(control.value, int):
        _check_exact(control.value)
    return control.value


def _check_exact(*numbers: int) -> None:
    advice = "A browser would round it. Use a slider for n, and add to n or raise 10 to it in draw."
    check_limit("a slider's number", max(map(abs, numbers)), _LARGEST_IN_A_BROWSER, advice)


class Choice(ipywidgets.ToggleButtons):  # type: ignore[misc]
    """Ordinary buttons, but None is an option like any other, and does not mean "no button"."""

    index: int | None

    @traitlets.observe("value")
    def _propagate_value(self, change: Any) -> None:
        values = self._options_values
        if self.index is None or values[self.index] is not change.new:
            self.index = values.index(change.new) if change.new in values else None

    @traitlets.validate("value")
    def _validate_value(self, proposal: Any) -> Any:
        is_an_option = any(proposal.value is each for each in self._options_values)
        return proposal.value if is_an_option else super()._validate_value(proposal)


def choice(options: Iterable[object]) -> Choice:
    """A row of buttons, of which the first starts pressed.

    >>> choice(["queue", "stack"]).value
    'queue'
    """
    labelled = [(str(option), option) for option in options]
    if not labelled:
        raise ValueError("options must not be empty")
    if len(dict(labelled)) < len(labelled):
        raise ValueError("options must all look different, as each is the label of a button")
    return Choice(options=labelled, style={"button_width": "auto"})


class PlayButton(ipywidgets.Play):  # type: ignore[misc]
    """Moves a slider one step for each picture. It stops at the end, and from there starts again.

    The browser's Play widget is only a clock. A browser holds back a widget's next message until
    the kernel has finished with the last, so Play goes no faster than the pictures and skips none.
    """

    def __init__(self, slider: ipywidgets.IntSlider) -> None:
        frames = len(range(slider.min, slider.max + 1, slider.step))
        interval = min(max(_WHOLE_RUN_MS // frames, _SHORTEST_FRAME_MS), _LONGEST_FRAME_MS)
        super().__init__(max=10**9, interval=interval, show_repeat=False)
        self.slider = slider
        self.observe(self._tick, names="value")

    def _tick(self, _change: object) -> None:
        if not getattr(self, _PLAYING):  # a tick that was held back until after Pause
            return
        slider = self.slider
        slider.value = slider.min if self._at_the_end() else slider.value + slider.step
        if self._at_the_end():
            setattr(self, _PLAYING, False)

    def _at_the_end(self) -> bool:
        return bool(self.slider.value + self.slider.step > self.slider.max)
