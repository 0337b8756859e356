"""The two simple controls."""

from collections.abc import Iterable

import ipywidgets

from ..limits.arguments import whole_number


class Slider(ipywidgets.IntSlider):  # type: ignore[misc]
    """An ordinary slider, which remembers whether `explore` should give it a Play button."""

    play = False


def slider(
    low: int, high: int, value: int | None = None, *, step: int = 1, play: bool = False
) -> Slider:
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
    layout = ipywidgets.Layout(width="400px")
    control = Slider(value, min=low, max=high, step=step, layout=layout)
    control.play = play
    return control


def choice(options: Iterable[object]) -> ipywidgets.ToggleButtons:
    """A row of buttons, of which the first starts pressed.

    >>> choice(["queue", "stack"]).value
    'queue'
    """
    labelled = [(str(option), option) for option in options]
    if not labelled:
        raise ValueError("options must not be empty")
    return ipywidgets.ToggleButtons(options=labelled, style={"button_width": "auto"})
