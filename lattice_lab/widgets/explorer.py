"""A picture that follows its controls, and a still copy for when there is no kernel.

A cell gets two outputs: the still, then the widget. While the widget lives, its own style sheet
hides the still. In a notebook that is only being read, the still is what remains.
"""

import html
from collections.abc import Callable
from typing import Any

import ipywidgets
from IPython.display import display

from ..plots.figures import Encoder, Picture, show_picture, small_png
from ..plots.quick_png import quick_png
from ..plots.redraw import Easel

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_STYLE = """<style>
.jp-OutputArea-child:has(+ .jp-OutputArea-child .lattice-explorer) { display: none; }
.lattice-explorer .widget-toggle-buttons { display: flex; flex-direction: row; }
.lattice-explorer .widget-toggle-buttons .widget-label { margin-right: 8px; }
.lattice-caption { position: absolute; width: 1px; height: 1px; clip-path: inset(50%); }
.lattice-error { color: var(--jp-error-color1, #c00); line-height: 1.4; }
</style>"""


def explore(draw: Callable[..., object], *, panels: int = 1, **controls: Any) -> None:
    """Show draw(ax, name=value, …), and draw it again whenever a control changes.

    With panels=2, draw takes two axes. A control is any widget that has a value.

    >>> from lattice_lab.widgets import slider
    >>> explore(lambda ax, n: ax.set_title(f"n is {n}"), n=slider(1, 9))  # doctest: +ELLIPSIS
    {'image/png': ..., 'text/plain': 'Figure: n is 1'}
    {'application/vnd.jupyter.widget-view+json': ...}
    """
    if panels not in (1, 2, 3):
        raise ValueError(f"panels must be 1, 2 or 3, not {panels!r}")
    for name, control in controls.items():
        if not (isinstance(control, ipywidgets.Widget) and control.has_trait("value")):
            raise TypeError(f"{name} must be a control, such as slider(0, 9), not {control!r}")
    explorer = Explorer(draw, panels, controls)
    show_picture(explorer.still)
    # Without its text form, the widget leaves nothing in the output for nbval to compare.
    display({WIDGET_VIEW: explorer._repr_mimebundle_()[WIDGET_VIEW]}, raw=True)


def error_html(error: BaseException) -> str:
    """An error as text that is safe to put in a widget."""
    message = html.escape(f"{type(error).__name__}: {error}")
    return f'<div class="lattice-error" role="alert">{message}</div>'


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """The controls, above their picture."""

    def __init__(self, draw: Callable[..., object], panels: int, controls: dict[str, Any]) -> None:
        self.draw, self.controls, self.easel = draw, controls, Easel(panels)
        self.still = self.paint(small_png)  # outside any callback, so an error fails the cell
        layout = ipywidgets.Layout(width=f"{self.still.width}px", max_width="100%")
        self.image = ipywidgets.Image(value=self.still.png, format="png", layout=layout)
        self.message = ipywidgets.HTML(_caption(self.still))
        for name, control in controls.items():
            if control.has_trait("description") and not control.description:
                control.description = name.replace("_", " ")
            control.observe(self.refresh, names="value")
        super().__init__([ipywidgets.HTML(_STYLE), *controls.values(), self.message, self.image])
        self.add_class("lattice-explorer")

    def paint(self, encode: Encoder = quick_png) -> Picture:
        """Draw the picture for the controls' present values."""
        values = {name: control.value for name, control in self.controls.items()}
        return self.easel.paint(lambda *axes: self.draw(*axes, **values), encode)

    def refresh(self, _change: object = None) -> None:
        """Replace the picture. JupyterLab would swallow an error here, so show it instead."""
        try:
            picture = self.paint()
        except (Exception, KeyboardInterrupt) as error:
            self.message.value = error_html(error)
            self.image.layout.visibility = "hidden"  # the old picture would now be a wrong one
        else:
            self.image.value = picture.png
            self.image.layout.visibility = None
            self.message.value = _caption(picture)


def _caption(picture: Picture) -> str:
    """The picture's description, for screen readers."""
    return f'<div class="lattice-caption" role="status">{html.escape(picture.description)}</div>'
