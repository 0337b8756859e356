"""One frame's figure.

A plot's legend and colour bar are slow to make and seldom change. So a frame's panels only list
the ones that are asked for, and `quick_frame` pastes pictures of them. They are really added as
soon as any code looks for them, so a drawing function cannot tell the difference.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from ...plots.figures import lay_out
from ...plots.legends import Entry, Scale, add_legends
from .pyplot_calls import only_figure

Style = dict[Any, Any]

# Jupyter sets these. They do not show in a frame, or `lay_out` overrides them.
_UNSEEN = "backend", "interactive", "figure.figsize", "figure.dpi", "savefig"
_SETTINGS = [name for name in matplotlib.rcParamsDefault if not name.startswith(_UNSEEN)]
DEFAULT_STYLE: Style = {name: matplotlib.rcParamsDefault[name] for name in _SETTINGS}
_COVERED = (
    "draw laid new axes, as plt.subplot and plt.polar do, over a panel that it had drawn on. "
    "For pictures side by side, give explore panels=2 or 3."
)


def present_style() -> Style:
    """Those of matplotlib's settings that show in a frame."""
    return dict(zip(_SETTINGS, map(matplotlib.rcParams._get, _SETTINGS)))  # thrice as fast as []


@contextmanager
def styled(style: Style) -> Iterator[None]:
    """Use these settings for a while. Unlike `rc_context`, this leaves Jupyter's own alone."""
    before = present_style()
    if style != before:
        matplotlib.rcParams.update(style)
    try:
        yield
    finally:
        if present_style() != before:
            matplotlib.rcParams.update(before)


def _with_legends_added(name: str) -> property:
    """An attribute of a panel that cannot be read or set until its legends have been added."""

    def read(panel: "Panel") -> Any:
        panel.add_waiting()
        return vars(panel)[name]

    def write(panel: "Panel", value: Any) -> None:
        panel.add_waiting()
        vars(panel)[name] = value

    return property(read, write)


class Panel(Axes):
    """Axes with a list of the legends and colour bars that are waiting to be added."""

    waiting: tuple[tuple[tuple[Entry, ...], Scale | None], ...] = ()
    legend_: Any = _with_legends_added("legend_")
    child_axes: Any = _with_legends_added("child_axes")  # a colour bar is one

    def add_waiting(self) -> None:
        """Make them now, in the style in which they were asked for."""
        waiting, self.waiting = self.waiting, ()
        for legend, scale in waiting:
            with styled(DEFAULT_STYLE):
                _add_now(self, legend, scale)


_add_now = add_legends.dispatch(Axes)


@add_legends.register
def _add_later(ax: Panel, legend: Sequence[Entry] = (), scale: Scale | None = None) -> Axes:
    if vars(ax)["legend_"] or vars(ax)["child_axes"] or present_style() != DEFAULT_STYLE:
        return _add_now(ax, legend, scale)
    ax.waiting += ((tuple(legend), scale),)
    return ax


class Frame:
    """A fresh figure in the present style, for one call of a drawing function."""

    def __init__(self, panels: int) -> None:
        self.style = present_style()
        self.figure = FigureCanvasAgg(Figure()).figure
        self.axes = lay_out(self.figure, panels)
        self.figure.sca(self.axes[0])
        for ax in self.axes:
            ax.__class__ = Panel

    def call(self, draw: Callable[..., object]) -> None:
        """Call draw(*axes). Meanwhile, this is the only figure that pyplot has."""
        with only_figure(self.figure.canvas):
            draw(*self.axes)
        self._remove_covered_panels()

    def _remove_covered_panels(self) -> None:
        """plt.subplot and its kin lay new axes over the panels, as if the figure were empty."""
        subplots = [ax.bbox for ax in self.figure.axes if ax.get_subplotspec()]
        for ax in set(self.axes) & set(self.figure.axes):
            if ax.get_visible() and ax.bbox.count_overlaps(subplots):
                if ax.has_data() or ax.texts or ax.get_title():
                    raise ValueError(_COVERED)
                ax.remove()
