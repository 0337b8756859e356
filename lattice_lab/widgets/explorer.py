"""A picture that follows its controls, and a still copy for when there is no kernel.

A cell gets three outputs: the still, a line that says to run the cell, and the widget. While the
widget lives, its style sheet hides the other two. Otherwise the line's own style hides the
bare text, such as "model not found", that JupyterLab leaves in the widget's place.
"""

import asyncio
import html
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any

import ipywidgets
import numpy as np
from IPython.core.getipython import get_ipython
from IPython.display import display
from matplotlib.axes import Axes

from ..exercises.guard import ONE_AT_A_TIME, Printed
from ..limits import TooBigError
from ..limits.arguments import brief
from ..plots.pictures import Picture, show_picture
from .controls import Choice, PlayButton, exact_value
from .frames.renderer import FrameRenderer
from .look import box, message_html, style_sheet
from .pad import HoleBoard, Pad
from .picture_view import PictureView
from .pinning import pinned
from .studio import GridStudio

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_NOTE = (
    '<p class="lattice-note"><em>This is a still picture. Run the cell to get its controls.</em>'
    "</p><style>.jp-OutputArea-child:has(.lattice-note) + * > "
    ".lm-Panel.jp-OutputArea-output:not(:has(*)) { display: none; }</style>"
)
_MOST_REDRAWS = 10
_REST_SECONDS = 0.6  # a picture that has stood for this long is drawn again, sharply


def explore(draw: Callable[..., object], *, panels: int = 1, **controls: Any) -> None:
    """Show draw(ax, name=value, …), and draw it again whenever a control changes.

    With panels=2, draw takes two axes. A control is any widget that has a value. The picture keeps
    the functions and values that draw's names have now, even if a later cell sets them again.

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
    display({"text/html": explorer.printed.value + _NOTE}, raw=True)
    # Without its text form, the widget leaves nothing in the output for nbval to compare.
    view = {"version_major": 2, "version_minor": 0, "model_id": explorer.model_id}
    display({WIDGET_VIEW: view}, raw=True)


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """The controls, above their picture. The first grid or point among them is clicked on it."""

    def __init__(self, draw: Callable[..., object], panels: int, controls: dict[str, Any]) -> None:
        options = [x for each in controls.values() for x in getattr(each, "_options_values", ())]
        self.draw, self.panels, self.controls = pinned(draw, options), panels, controls
        self.renderer = FrameRenderer(panels)
        self._lock = threading.RLock()  # JupyterLab 4.6 runs cells and callbacks on two threads
        self._frames, self._is_drawing = 0, False
        clickable = (each for each in controls.values() if isinstance(each, Pad | GridStudio))
        self._editor = editor = next(clickable, None)
        self.view = PictureView(editor.board if isinstance(editor, GridStudio) else editor)
        self.printed = ipywidgets.HTML()
        self.still = self._first_picture()
        parts = [style_sheet(), *self._arrange(), self.printed]
        super().__init__(parts, _dom_classes=["lattice-explorer"])
        for control in controls.values():
            control.observe(self.refresh, names="index" if isinstance(control, Choice) else "value")

    def refresh(self, _change: object = None) -> None:
        """Replace the picture with a quick one, and with a sharp one if it is then left alone."""
        with self._lock:
            if self._is_drawing:  # draw itself has moved a control, which `_settled` will see
                return
            self._frames += 1
            if self._show(lambda: self._settled(self.renderer.paint)):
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
            self.view.show_picture(make_picture())
            return True
        except TooBigError as error:
            self.view.show_message(message_html(f"No picture. {error}", "warning"))
        except (Exception, KeyboardInterrupt) as error:
            self.view.show_message(message_html(f"{type(error).__name__}: {error}", "error"))
        return False

    def _first_picture(self) -> Picture:
        """An error here fails the cell, except that a studio's grid may be too big to draw."""
        try:
            picture = self._settled(self.renderer.still)
        except TooBigError:
            if not isinstance(self._editor, GridStudio):
                raise
            self.refresh()
            return self.renderer.still(_draw_nothing)
        self.view.show_picture(picture)
        return picture

    def _settled(self, render: Callable[[Callable[..., None]], Picture]) -> Picture:
        """Draw again for as long as draw moves a control, as it may by setting a slider's max."""
        for _ in range(_MOST_REDRAWS):
            before = self._values()
            try:
                picture = render(self._draw_present_values)
                if self._still_has(before):
                    return picture
            except Exception:
                if self._still_has(before):
                    raise
        raise ValueError("draw changes a control every time that it runs, so no picture is true")

    def _values(self) -> dict[str, Any]:
        return {name: exact_value(control) for name, control in self.controls.items()}

    def _still_has(self, values: dict[str, Any]) -> bool:
        pairs = zip(values.values(), self._values().values())
        return all(old is new or np.array_equal(old, new) for old, new in pairs)

    def _draw_present_values(self, *axes: Axes) -> None:
        with ONE_AT_A_TIME, redirect_stdout(Printed()) as printed, _displays_printed():
            self._is_drawing = True
            try:
                self.draw(*axes, **self._values())
            finally:
                self._is_drawing, text = False, html.escape(printed.getvalue())
                self.printed.value = text and f'<pre class="lattice-printed">{text}</pre>'

    def _arrange(self) -> list[ipywidgets.Widget]:
        editor = self._editor
        row = [_labelled(name, each) for name, each in self.controls.items() if each is not editor]
        if isinstance(editor, GridStudio):
            if "downs" in self.controls:
                ipywidgets.dlink((self.controls["downs"], "value"), (editor.count, "downs"))
            return [editor.around(box("row", *row), self.view)]
        row += [each.start_again for each in self.controls.values() if isinstance(each, HoleBoard)]
        if editor is not None:
            row.append(ipywidgets.HTML(editor.hint))
        return [box("row", *row), self.view]


@contextmanager
def _displays_printed() -> Iterator[None]:
    """Print the text of what this thread displays, which would otherwise stay in the cell."""
    publisher: Any = getattr(get_ipython(), "display_pub", None)

    def hook(message: Any) -> None:
        print(message["content"].get("data", {}).get("text/plain", ""))

    with ExitStack() as undo:
        if hasattr(publisher, "register_hook"):  # only a kernel's has
            publisher.register_hook(hook)
            undo.callback(publisher.unregister_hook, hook)
        yield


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
