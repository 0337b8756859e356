"""Make figures with the course's layout."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..limits.arguments import brief, whole_number

DPI = 100  # pixels on the page for each of a figure's inches
# In pixels. A figure and three rows of controls fit JupyterLab in a window of 1366 × 768.
_SIZES = {1: (720, 440), 2: (940, 440), 3: (940, 360)}
_SQUARE_SIDE = 400  # of a lone panel that is given its whole figure
_LEFT, _TOP, _BOTTOM = 76, 50, 74  # for labels, a title of two lines and a legend of two
_RIGHT = {1: 94, 2: 86, 3: 78}  # for a colour bar
# A phone's panel has wide margins, so that no label is cut. The book trims what stays blank.
_PHONE_PANEL, _PHONE_AXES = (440, 640), (90, 230, 290, 300)  # the axes' left, bottom and size
_for_phones = ContextVar("for_phones", default=False)


def panels(count: int = 1) -> list[Axes]:
    """A new figure's axes: one, two or three, side by side.

    >>> left, right = panels(2)
    >>> left.figure is right.figure
    True
    """
    count = whole_number("the number of panels", count, least=1)
    if count > 3:
        raise ValueError(f"the number of panels must be 1, 2 or 3, not {brief(count)}")
    return lay_out(plt.figure(), count)


def lay_out(figure: Figure, count: int) -> list[Axes]:
    """Give a figure its size and axes. A fixed layout draws twice as fast as an automatic one."""
    figure.set(dpi=DPI, layout_engine="none")
    if _for_phones.get():
        return _stack(figure, count)
    figure.set_gid(f"{count} across")
    width, height = _SIZES[count]
    figure.set_size_inches(width / DPI, height / DPI)
    across = 1 / count - (_LEFT + _RIGHT[count]) / width
    up = 1 - (_TOP + _BOTTOM) / height
    corners = [(i / count + _LEFT / width, _BOTTOM / height) for i in range(count)]
    return [figure.add_axes((*corner, across, up)) for corner in corners]


def make_square(ax: Axes) -> None:
    """Reshape a figure round its only panel, so that a square picture fills it."""
    figure = ax.figure.figure
    if figure.get_gid() == "1 across" and figure.axes == [ax]:
        width, height = _SQUARE_SIDE + 2 * _LEFT, _SQUARE_SIDE + _TOP + _BOTTOM
        figure.set_size_inches(width / DPI, height / DPI)
        side = _SQUARE_SIDE
        ax.set_position((_LEFT / width, _BOTTOM / height, side / width, side / height))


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


def _stack(figure: Figure, count: int) -> list[Axes]:
    (width, height), (left, bottom, across, up) = _PHONE_PANEL, _PHONE_AXES
    figure.set(dpi=1.5 * DPI, gid="for phones")
    figure.set_size_inches(width / DPI, count * height / DPI)
    size = across / width, up / height / count
    corners = [(left / width, (i + bottom / height) / count) for i in reversed(range(count))]
    return [figure.add_axes((*corner, *size), anchor="N") for corner in corners]


def page_size(ax: Axes, original: bool = False) -> tuple[float, float]:
    """The axes' width and height in the page's pixels; if `original`, before they took a shape."""
    box = ax.get_position(True).transformed(ax.figure.transSubfigure) if original else ax.bbox
    scale = DPI / ax.figure.dpi
    return box.width * scale, box.height * scale


def axes_or_new(ax: Axes | None) -> Axes:
    """The axes given, or those of a new figure."""
    if ax is None:
        return panels()[0]
    if not isinstance(ax, Axes):
        raise TypeError(f"ax must be one matplotlib Axes, such as panels()[0], not {brief(ax)}")
    return ax
