"""What explains a picture: its title, its legend and its colour bar."""

import colorsys
import math
import textwrap
from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colorbar import Colorbar
from matplotlib.colors import Normalize, to_hex
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import BboxTransformTo, ScaledTranslation, blended_transform_factory

from .figures import is_for_phones, page_size
from .style import COLOUR_MAP, INK, MEANINGS, PALETTE, power_of_ten, tick_label

Entry = tuple[str, str]  # a name and its colour
Legend = list[Entry]

_NO_COLOUR = "none"
_TITLE_SHAPES = [(11, 2), (8, 3), (6, 4)]  # a font size, and the lines that then fit
_LEGEND_SHAPES = [(9, 1), (9, 2), (7, 3)]
# On a phone, text takes more lines rather than a smaller size.
_PHONE_TITLE_SHAPES, _PHONE_LEGEND_SHAPES = [(11, 6)], [(10, rows) for rows in range(1, 9)]


class Scale(NamedTuple):
    """What colours mean. On a log scale, low and high are exponents."""

    low: float
    high: float
    label: str
    log: bool
    whole: bool = True  # only whole numbers are marked on it
    overflows: bool = False  # larger numbers than high have its colour too


def legend_for(named: Sequence[tuple[str, object]], palette: Sequence[str] = PALETTE) -> Legend:
    """Give each named thing a colour: its own if it is in MEANINGS, or else the palette's next.

    >>> legend_for([("frontier", {(0, 1)}), ("explored", {(0, 0)})])
    [('frontier', '#e69f00'), ('explored', '#0072b2')]
    """
    taken = [MEANINGS.get(name.removesuffix("s")) for name, _ in named]
    spare = [colour for colour in palette if colour not in taken]
    for i in range(len(spare), len(named)):  # after the palette, hues spaced by the golden ratio
        spare.append(to_hex(colorsys.hsv_to_rgb(0.618034 * i % 1, 0.8, 0.5 + i % 3 / 6)))
    return [(name, colour or spare.pop(0)) for (name, _), colour in zip(named, taken)]


def note(remark: str) -> Entry:
    """An entry for a legend that has no colour, such as what could not be shown."""
    return remark, _NO_COLOUR


def set_title(ax: Axes, title: object, default: str = "") -> None:
    """Set a title that fits the panel. It stays plain text, whatever $ signs it holds."""
    text = default if title is None else str(title) or default
    shapes, overhang = (_PHONE_TITLE_SHAPES, 0) if is_for_phones(ax) else (_TITLE_SHAPES, 110)
    room = page_size(ax, original=True)[0] + overhang
    for size, most in shapes:
        wrapper = textwrap.TextWrapper(int(room / (0.76 * size)), break_on_hyphens=False)
        wrapped = "\n".join(wrapper.fill(line) for line in text.split("\n"))
        if wrapped.count("\n") < most:
            break
    ax.set_title(wrapped, fontsize=size, pad=min(size, 9), y=1, parse_math=False)


@singledispatch
def add_legends(ax: Axes, legend: Sequence[Entry] = (), scale: Scale | None = None) -> Axes:
    """Add a legend and a colour bar, and return the axes. A live frame's axes put this off."""
    if entries := [entry for entry in legend if entry[0]]:
        _add_legend(ax, entries)
    if scale is not None:
        _add_colour_bar(ax, scale)
    return ax


def _add_legend(ax: Axes, entries: Legend) -> None:
    """Name the colours below the axes, where they cover nothing."""
    entries = getattr(ax.get_legend(), "entries", []) + entries  # a plot may be drawn over another
    shapes, overhang = (_PHONE_LEGEND_SHAPES, 20) if is_for_phones(ax) else (_LEGEND_SHAPES, 140)
    room = page_size(ax, original=True)[0] + overhang
    shown, size, columns = _fit(list(dict.fromkeys(entries)), room, shapes)
    drop = 0.98 if is_for_phones(ax) else 0.35  # in inches; a phone's colour bar comes between
    legend = ax.legend(
        [Patch(fc=ink, ec=INK, linewidth=0 if ink == _NO_COLOUR else 0.4) for _, ink in shown],
        [name for name, _ in shown],
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=ax.transAxes + ScaledTranslation(0, -drop, ax.figure.dpi_scale_trans),
        ncols=columns,
        frameon=False,
        fontsize=size,
        handlelength=1.2,
        handletextpad=0.5,
        columnspacing=1.2,
        borderpad=0,
        labelspacing=0.1,
    )
    vars(legend)["entries"] = entries
    for label in legend.get_texts():
        label.set_parse_math(False)


def _fit(entries: Legend, room: float, shapes: list[tuple[int, int]]) -> tuple[Legend, int, int]:
    """The entries that fit this many pixels, their font size and their number of columns."""
    names = [entry for entry in entries if entry[1] != _NO_COLOUR]
    notes = [entry for entry in entries if entry[1] == _NO_COLOUR]
    for kept in range(min(len(names), 40), -1, -1):
        more = [note(f"and {len(names) - kept:,} more")] if kept < len(names) else []
        shown = names[:kept] + more + notes
        lengths = [len(name) for name, _ in shown]
        for size, rows in shapes:
            columns = np.array_split(lengths, math.ceil(len(shown) / rows))
            if size * sum(0.76 * column.max() + 4 for column in columns) <= room:
                return shown, size, len(columns)
    return shown, size, 1


def _add_colour_bar(ax: Axes, scale: Scale) -> None:
    """Put a colour bar beside the axes. Its end is pointed if the scale overflows."""
    for earlier in [child for child in ax.child_axes if child.get_gid() == "colour bar"]:
        earlier.remove()
    if below := is_for_phones(ax):
        inches = ax.figure.dpi_scale_trans + ScaledTranslation(0.5, 0, BboxTransformTo(ax.bbox))
        bar_axes = ax.inset_axes((-1.3, -0.58, 2.6, 0.1), transform=inches, gid="colour bar")
    else:
        inches = ax.figure.dpi_scale_trans + ScaledTranslation(1, 0, BboxTransformTo(ax.bbox))
        beside = blended_transform_factory(inches, ax.transAxes)
        bar_axes = ax.inset_axes((0.12, 0, 0.12, 1), transform=beside, gid="colour bar")
    write = power_of_ten if scale.log else tick_label
    bar = Colorbar(
        bar_axes,
        ScalarMappable(Normalize(scale.low, scale.high), COLOUR_MAP),
        orientation="horizontal" if below else "vertical",
        ticks=MaxNLocator(5 if below else 6, integer=scale.whole, steps=[1, 2, 5, 10]),
        format=FuncFormatter(lambda value, _: write(value)),
        extend="max" if scale.overflows else "neither",
    )
    label = f"{scale.label} (log scale)" if scale.log else scale.label
    size = 10 if below else 9
    bar.set_label(label, fontsize=size, parse_math=False, labelpad=1 if below else 3)
    bar_axes.tick_params(labelsize=size)
