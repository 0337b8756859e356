"""Make figures with the course's layout."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..limits.arguments import brief

DPI = 100  # pixels on the page for each of a figure's inches
# In pixels. A figure and three rows of controls fit JupyterLab in a window of 1366 × 768.
_SIZES = {1: (720, 440), 2: (940, 440), 3: (940, 360)}
_SQUARE = 400  # the side of a lone panel that is given its whole figure
_LEFT, _TOP, _BOTTOM = 76, 50, 74  # for labels, a title of two lines and a legend of two
_RIGHT = {1: 94, 2: 86, 3: 78}  # for a colour bar
# A phone's panel has wide margins, so that no label is cut. The book trims what stays blank.
_PHONE_PANEL, _PHONE_AXES = (440, 640), (90.0, 230, 290.0, 300)  # the axes' corner and size
_for_phones = ContextVar("for_phones", default=False)


def panels(count: int = 1) -> list[Axes]:
    """A new figure's axes: one, two or three, side by side.

    >>> left, right = panels(2)
    >>> left.figure is right.figure
    True
    """
    if count not in _SIZES:
        raise ValueError(f"the number of panels must be 1, 2 or 3, not {brief(count)}")
    return lay_out(plt.figure(), count)


def lay_out(figure: Figure, count: int) -> list[Axes]:
    """Give a figure its size and axes. A fixed layout draws twice as fast as an automatic one."""
    if _for_phones.get():
        figure.set(dpi=1.5 * DPI, gid="for phones")
        (width, each), (left, bottom, across, up) = _PHONE_PANEL, _PHONE_AXES
        height, anchor = count * each, "N"
        corners = [(left, bottom + i * each) for i in reversed(range(count))]
    else:
        figure.set(dpi=DPI, gid=f"{count} across")
        (width, height), anchor = _SIZES[count], "C"
        across, up = width / count - _LEFT - _RIGHT[count], height - _TOP - _BOTTOM
        corners = [(_LEFT + i * width / count, _BOTTOM) for i in range(count)]
    figure.set(size_inches=(width / DPI, height / DPI), layout_engine="none")
    boxes = [(x / width, y / height, across / width, up / height) for x, y in corners]
    return [figure.add_axes(box, anchor=anchor) for box in boxes]


def make_square(ax: Axes) -> None:
    """Reshape a figure round its only panel, so that a square picture fills it."""
    figure = ax.figure.figure
    if figure.get_gid() == "1 across" and figure.axes == [ax]:
        width, height = _SQUARE + 2 * _LEFT, _SQUARE + _TOP + _BOTTOM
        figure.set_size_inches(width / DPI, height / DPI)
        ax.set_position((_LEFT / width, _BOTTOM / height, _SQUARE / width, _SQUARE / height))


@contextmanager
def for_phones() -> Iterator[None]:
    """Make new figures narrow and sharp, with each panel below the last. The book uses this.

    >>> with for_phones():
    ...     first, second = panels(2)
    >>> is_for_phones(first), bool(first.bbox.y0 > second.bbox.y1)
    (True, True)
    """
    token = _for_phones.set(True)
    try:
        yield
    finally:
        _for_phones.reset(token)


def is_for_phones(ax: Axes) -> bool:
    """Were these axes made inside `for_phones`?"""
    return ax.figure.get_gid() == "for phones"


def page_size(ax: Axes, original: bool = False) -> tuple[float, float]:
    """The axes' width and height in the page's pixels; if `original`, before they took a shape."""
    box = ax.get_position(True).transformed(ax.figure.transSubfigure) if original else ax.bbox
    scale = DPI / ax.figure.dpi
    return box.width * scale, box.height * scale


def axes_or_new(ax: Axes | None) -> Axes:
    """The axes given, or those of a new figure."""
    if not isinstance(ax, Axes | None):
        raise TypeError(f"ax must be one matplotlib Axes, such as panels()[0], not {brief(ax)}")
    return ax or panels()[0]
