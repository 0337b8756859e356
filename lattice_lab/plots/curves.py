"""One quantity against another."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ..limits.arguments import brief, plural
from . import checks
from .figures import axes_or_new, is_for_phones
from .legends import add_legends, legend_for, note, set_title
from .plane import check_detail
from .style import INK, PALETTE, power_of_ten, tick_label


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
    lines = checks.named("curves", curves, partial(_checked_curve, log=log))
    rules = checks.named("levels", levels or {}, partial(checks.height, log=log))
    left_out = sum(not math.isfinite(y) for _, (_, ys) in lines for y in ys)
    left_out += sum(not math.isfinite(y) for _, y in rules)
    mark = None if mark is None else checks.finite("mark", mark)
    legend = legend_for(lines)
    ax = axes_or_new(ax)
    for (_, (xs, ys)), (_, ink) in zip(lines, legend):
        ax.plot(xs, ys, color=ink, marker="o" if len(xs) <= 60 else "", markersize=3.5)
    for name, y in [rule for rule in rules if math.isfinite(rule[1])]:
        ax.axhline(y, color=INK, linewidth=0.8, linestyle="dashed")
        place = ax.get_yaxis_transform()
        ax.text(0.01, y, name, transform=place, va="bottom", fontsize=9, parse_math=False)
    if mark is not None:
        ax.axvline(mark, color=PALETTE[3], linewidth=1)
    _number_axes(ax, log)
    ax.set_xlabel(xlabel, labelpad=1, parse_math=False)
    ax.set_ylabel(f"{ylabel} (log scale)" if log else ylabel, parse_math=False)
    set_title(ax, title)
    notes = [note(f"no place on this scale for {plural(left_out, 'value')}")] if left_out else []
    return add_legends(ax, legend + notes)


def _checked_curve(name: str, curve: Any, log: bool) -> tuple[list[float], list[float]]:
    """A curve's xs, and its heights."""
    if not isinstance(curve, Mapping):
        raise TypeError(f"{name} must be a dict {{x: y}}, not {brief(curve)}")
    xs = [checks.finite(f"each x in {name}", x) for x in curve]
    if len(xs) > 1:
        check_detail(f"x in {name}", min(curve), max(curve))
    return xs, [checks.height(f"each y in {name}", y, log) for y in curve.values()]


def _number_axes(ax: Axes, log: bool) -> None:
    ax.margins(y=0.08)
    gaps = 5 if is_for_phones(ax) else 8
    ax.xaxis.set_major_locator(MaxNLocator(gaps, integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_locator(MaxNLocator(8, integer=log, steps=[1, 2, 5, 10]))
    low, high = ax.get_ylim()
    if log:
        if math.floor(high) <= math.ceil(low):  # the scale needs two powers of ten to mark
            ax.set_ylim(math.floor(low), math.ceil(high))
        ax.yaxis.set_major_formatter(FuncFormatter(lambda y, _: power_of_ten(y)))
    elif high - low > abs(high) / 100:  # on a narrower span, matplotlib counts from an offset
        ax.yaxis.set_major_formatter(FuncFormatter(lambda y, _: tick_label(y)))
