"""Send a drawing function's calls of pyplot, such as plt.plot, to the frame's own figure.

pyplot has one list of figures for the whole process, and JupyterLab 4.6 draws frames on one thread
while a cell runs on another. So only the thread that is drawing a frame gets a different list.
"""

import sys
import threading
import traceback
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.getipython import get_ipython
from matplotlib._pylab_helpers import Gcf  # pyplot's list of figures, as backends also use it
from matplotlib.backend_bases import FigureCanvasBase, FigureManagerBase

_ADVICE = (
    "draw opened a figure of its own, but it must draw on the axes that it is given. "
    "Pass ax=ax to each plot_ function, and leave out plt.figure() and plt.subplots()."
)
_usual_figures, _usual_show = Gcf.figs, plt.show
_figures = ContextVar("figures", default=_usual_figures)


@contextmanager
def only_figure(canvas: FigureCanvasBase) -> Iterator[None]:
    """On this thread, make one figure all that pyplot has, and plt.show() do nothing.

    It is an error to leave another figure open, or to draw on another and not on this one.
    """
    figures, manager = _Figures(), _Manager(canvas)
    token = _figures.set(figures)
    Gcf.set_active(manager)
    try:
        yield
    finally:
        left_open = set(figures.values()) - {manager}
        for each in left_open:
            Gcf.destroy(each)
        _figures.reset(token)
        _leave_figures_to_their_cell()
    if figures.ever != {manager}:
        if left_open or not any(ax.has_data() for ax in canvas.figure.axes):
            raise ValueError(_ADVICE)


class _Figures(OrderedDict[int, FigureManagerBase]):
    """A list for pyplot that remembers every figure, even one that was shown and so closed."""

    def __init__(self) -> None:
        super().__init__()
        self.ever: set[FigureManagerBase] = set()

    def __setitem__(self, number: int, manager: FigureManagerBase) -> None:
        self.ever.add(manager)
        super().__setitem__(number, manager)


class _Manager(FigureManagerBase):
    """What pyplot holds for a figure."""

    _cidgcf = -1  # pyplot expects the number of a callback

    def __init__(self, canvas: FigureCanvasBase) -> None:
        self.num, self._canvas, canvas.manager = 1, canvas, self

    @property
    def canvas(self) -> Any:  # type: ignore[override]
        figure = self._canvas.figure
        callers = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe()))
        if plt.polar.__code__ in callers and figure.gca().name != "polar":
            figure.add_subplot(projection="polar")  # plt.polar makes these only on an empty figure
        return self._canvas


class _FiguresOfThisThread:
    def __get__(self, *_: object) -> OrderedDict[int, FigureManagerBase]:
        return _figures.get()


@wraps(_usual_show)
def _show_unless_in_a_frame(*arguments: Any, **options: Any) -> None:
    if _figures.get() is _usual_figures:
        _usual_show(*arguments, **options)


Gcf.figs, plt.show = _FiguresOfThisThread(), _show_unless_in_a_frame  # type: ignore[assignment]


def _leave_figures_to_their_cell() -> None:
    """Jupyter shows and closes all figures after a widget's message, as it does after a cell.

    Where messages have a thread of their own, let it do so only on the one that runs the cells.
    """
    thread, shell = threading.current_thread(), get_ipython()
    inline = sys.modules.get("matplotlib_inline.backend_inline")
    if shell and inline and thread is not threading.main_thread():
        hooks = shell.events.callbacks["post_execute"]
        if inline.flush_figures in hooks:
            hooks[hooks.index(inline.flush_figures)] = lambda: (
                threading.current_thread() is threading.main_thread() and inline.flush_figures()
            )
