"""One quantity against another."""

import math
from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from .figures import axes_or_new
from .keys import add_legend
from .style import INK, PALETTE, power_of_ten, set_title


def plot_curves(
    curves: Mapping[str, Mapping[float, float]],
    *,
    xlabel: str,
    ylabel: str,
    title: str,
    log: bool = False,
    levels: Mapping[str, float] | None = None,
    mark: float | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw named curves, each a dict {x: y}. On a log scale, y may be far beyond a float.

    `levels` adds named horizontal lines, and `mark` a vertical one.

    >>> ax = plot_curves({"": {1: 10, 2: 10**400}}, xlabel="n", ylabel="y", title="Up", log=True)
    >>> ax.lines[0].get_ydata().tolist()
    [1.0, 400.0]
    """
    ax = axes_or_new(ax)

    def height(y: float) -> float:
        return float(y) if not log else math.log10(y) if y > 0 else math.nan

    colours = dict(zip(curves, PALETTE * len(curves)))
    for name, curve in curves.items():
        marker = "o" if len(curve) <= 60 else ""
        heights = [height(y) for y in curve.values()]
        ax.plot(list(curve), heights, color=colours[name], marker=marker, markersize=3.5)
    for name, y in (levels or {}).items():
        ax.axhline(height(y), color=INK, linewidth=0.8, linestyle="dashed")
        place = ax.get_yaxis_transform()
        ax.text(0.01, height(y), name, transform=place, va="bottom", fontsize=9, parse_math=False)
    if mark is not None:
        ax.axvline(mark, color=PALETTE[3], linewidth=1)
    ax.margins(y=0.08)
    ax.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_locator(MaxNLocator(8, integer=log, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(FuncFormatter(lambda y, _: power_of_ten(y) if log else f"{y:g}"))
    ax.set_xlabel(xlabel, labelpad=2, parse_math=False)
    ax.set_ylabel(ylabel + " (log scale)" * log, parse_math=False)
    add_legend(ax, {name: colour for name, colour in colours.items() if name})
    set_title(ax, title)
    return ax
