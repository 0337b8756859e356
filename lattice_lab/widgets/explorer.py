"""A picture that follows its controls, and a still copy for when there is no kernel.

A cell gets three outputs: the still, a line that says to run the cell, and the widget. While the
widget lives, its style sheet hides the other two. Otherwise the line's own style hides the
bare text, such as "model not found", that JupyterLab leaves in the widget's place.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets
from IPython.display import display
from matplotlib.axes import Axes

from ..limits import TooBigError
from ..limits.arguments import brief
from ..plots.pictures import Picture, show_picture
from .board import HoleBoard
from .frames.renderer import FrameRenderer
from .frames.watched_figure import present_style
from .look import box, message_html, style_sheet
from .pad import Pad
from .picture_view import PictureView
from .play import PlayButton
from .studio import GridStudio

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_NOTE = (
    '<p class="lattice-note"><em>This is a still picture. Run the cell to get its controls.</em>'
    "</p><style>.jp-OutputArea-child:has(.lattice-note) + * > "
    ".lm-Panel.jp-OutputArea-output:not(:has(*)) { display: none; }</style>"
)
_RESTYLED = (
    "matplotlib's settings changed while draw ran, so a picture may show those of the one before. "
    "Set rcParams before explore, or use the axes' own methods, such as ax.set_facecolor."
)
_REST_SECONDS = 0.6  # a picture that has stood for this long is drawn again, sharply


def explore(draw: Callable[..., object], *, panels: int = 1, **controls: Any) -> None:
    """Show draw(ax, name=value, …), and draw it again whenever a control changes.

    With panels=2, draw takes two axes. A control is any widget that has a value.

    >>> from lattice_lab.widgets import slider
    >>> explore(lambda ax, n: ax.set_title(f"n is {n}"), n=slider(1, 9))  # doctest: +ELLIPSIS
    {..., 'text/plain': 'Figure: n is 1'}
    {'text/html': '...Run the cell to get its controls...'}
    {'application/vnd.jupyter.widget-view+json': ...}
    """
    if panels not in (1, 2, 3):
        raise ValueError(f"panels must be 1, 2 or 3, not {brief(panels)}")
    for name, control in controls.items():
        if not (isinstance(control, ipywidgets.Widget) and control.has_trait("value")):
            raise TypeError(f"{name} must be a control, such as slider(0, 9), not {brief(control)}")
    explorer = Explorer(draw, panels, controls)
    show_picture(explorer.still)
    display({"text/html": _NOTE}, raw=True)
    # Without its text form, the widget leaves nothing in the output for nbval to compare.
    view = {"version_major": 2, "version_minor": 0, "model_id": explorer.model_id}
    display({WIDGET_VIEW: view}, raw=True)


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """The controls, above their picture. The first grid or point among them is clicked on it."""

    def __init__(self, draw: Callable[..., object], panels: int, controls: dict[str, Any]) -> None:
        self.draw, self.panels, self.controls = draw, panels, controls
        self.renderer = FrameRenderer(panels)
        self._lock = threading.RLock()  # JupyterLab 4.6 runs cells and callbacks on two threads
        self._frames = 0
        clickable = (each for each in controls.values() if isinstance(each, Pad | GridStudio))
        self._editor = editor = next(clickable, None)
        self.view = PictureView(editor.board if isinstance(editor, GridStudio) else editor)
        self.frame = self.view.frame
        self.notice = ipywidgets.HTML()
        self.still = self._first_picture()
        parts = [style_sheet(), self.notice, *self._arrange()]
        super().__init__(parts, _dom_classes=["lattice-explorer"])
        for control in controls.values():
            control.observe(self.refresh, names="value")

    def paint(self) -> Picture:
        """Draw the picture for the controls' present values."""
        return self.renderer.paint(self._draw_present_values)

    def refresh(self, _change: object = None) -> None:
        """Replace the picture with a quick one, and with a sharp one if it is then left alone."""
        with self._lock:
            self._frames += 1
            if self._show(self.paint):
                with suppress(RuntimeError):  # outside a kernel, there is no loop and no page
                    loop = asyncio.get_running_loop()
                    loop.call_later(_REST_SECONDS, self._sharpen, self._frames)

    def _sharpen(self, frame: int) -> None:
        with self._lock:
            if frame == self._frames:
                self._show(self.renderer.sharpen)

    def _show(self, make_picture: Callable[[], Picture]) -> bool:
        """JupyterLab would swallow an error in a callback, so show it in the picture's place."""
        try:
            self._put_in_view(make_picture())
            return True
        except TooBigError as error:
            self.view.show_message(message_html(f"No picture. {error}", "warning"))
        except (Exception, KeyboardInterrupt) as error:
            self.view.show_message(message_html(f"{type(error).__name__}: {error}", "error"))
        return False

    def _first_picture(self) -> Picture:
        """An error here fails the cell, except that a studio's grid may be too big to draw."""
        try:
            picture = self.renderer.still(self._draw_present_values)
        except TooBigError:
            if not isinstance(self._editor, GridStudio):
                raise
            self.refresh()
            return self.renderer.still(_draw_nothing)
        self._put_in_view(picture)
        return picture

    def _draw_present_values(self, *axes: Axes) -> None:
        style = present_style()
        self.draw(*axes, **{name: control.value for name, control in self.controls.items()})
        if present_style() != style:
            self.notice.value = message_html(_RESTYLED, "warning")

    def _put_in_view(self, picture: Picture) -> None:
        with self.renderer.first_panel() as ax:
            self.view.show_picture(picture, ax)

    def _arrange(self) -> list[ipywidgets.Widget]:
        editor = self._editor
        row = [_labelled(name, each) for name, each in self.controls.items() if each is not editor]
        if isinstance(editor, GridStudio):
            editor.count.follow(self.controls.get("downs"))
            return [editor.around(box("row", *row), self.view)]
        row += [each.start_again for each in self.controls.values() if isinstance(each, HoleBoard)]
        if editor is not None:
            row.append(ipywidgets.HTML(editor.hint))
        return [box("row", *row), self.view]


def _labelled(name: str, control: Any) -> ipywidgets.Widget:
    if control.has_trait("description") and not control.description:
        control.description = name.replace("_", " ")
    if getattr(control, "play", False):
        return box("playable", PlayButton(control), control)
    return control


def _draw_nothing(*axes: Axes) -> None:
    for ax in axes:
        ax.set_axis_off()
    axes[0].set_title("This grid is too big to draw")
