"""Turn a drawing function into pictures, one frame after another."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from ...fast.arrays import Array
from ...plots.pictures import Picture, picture_of, pixels_of, sharp_picture, small_png
from .frame import DEFAULT_STYLE, Frame, present_style, styled
from .quick_frame import QuickPainter
from .quick_png import quick_png

_PAUSE = 0.04  # seconds in which a frame is sent, before work starts on the next one's figure


class FrameRenderer:
    """Draws each frame on a fresh figure, and keeps the last so that it can be sharpened.

    >>> renderer = FrameRenderer(panels=1)
    >>> quick = renderer.paint(lambda ax: ax.set_title("Hello"))
    >>> quick.description, quick.width == renderer.sharpen().width
    ('Figure: Hello', True)
    """

    def __init__(self, panels: int) -> None:
        self.panels = panels
        self._painter = QuickPainter()
        self._last: Frame | None = None
        self._spare: Frame | None = None

    def paint(self, draw: Callable[..., object]) -> Picture:
        """Call draw(*axes), and return the picture as soon as possible."""
        frame = self._draw(draw)
        with styled(frame.style):
            if frame.style == DEFAULT_STYLE and frame.figure.get_layout_engine() is None:
                # The quick way leans on matplotlib's insides, which any release may change.
                with suppress(Exception):
                    return picture_of(frame.figure, quick_png(self._painter.paint(frame.figure)))
            return picture_of(frame.figure, quick_png(pixels_of(frame.figure)))

    def sharpen(self, encode: Callable[[Array], bytes] = quick_png) -> Picture:
        """The last frame again, as matplotlib draws it at twice the resolution."""
        if self._last is None:
            raise ValueError("there is no frame to sharpen")
        with styled(self._last.style):
            for ax in self._last.figure.axes:
                ax.get_legend()  # adds those that are waiting, before the resolution changes
            return sharp_picture(self._last.figure, encode)

    def still(self, draw: Callable[..., object]) -> Picture:
        """Call draw(*axes), and return a sharp picture that is small enough to store."""
        self._draw(draw)
        return self.sharpen(small_png)

    def prepare(self) -> None:
        """Make the next frame's figure now, while nobody is waiting for it."""
        self._spare = self._spare or Frame(self.panels)

    def _draw(self, draw: Callable[..., object]) -> Frame:
        """If draw sets a style, it draws again on axes made in that style, which then ends."""
        spare, self._spare, self._last = self._spare, None, None
        frame = spare if spare and spare.style == present_style() else Frame(self.panels)
        with styled(frame.style):
            frame.call(draw)
            if present_style() != frame.style:
                frame = Frame(self.panels)
                frame.call(draw)
        self._last = frame
        with suppress(RuntimeError):  # outside a kernel there is no loop, and no idle time
            asyncio.get_running_loop().call_later(_PAUSE, self.prepare)
        return frame
