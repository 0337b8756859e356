"""Legends and colour bars. Each is made afresh only if it differs from the one already there."""

import math
from collections.abc import Mapping

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colorbar import Colorbar
from matplotlib.colors import Normalize
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import ScaledTranslation

from .style import COLOUR_MAP, INK, power_of_ten

_KEPT = "lattice-lab key "


def is_kept(artist: Artist) -> bool:
    """Is this a legend or a colour bar that can be used again?"""
    return (artist.get_gid() or "").startswith(_KEPT)


def add_legend(ax: Axes, colours: Mapping[str, str]) -> None:
    """Name the colours in a row below the axes, where they cover nothing."""
    name, old = _KEPT + repr((colours, ax.get_position(original=True).width)), ax.get_legend()
    if old is not None and old.get_gid() == name:
        old.set_visible(True)
    elif colours:
        below = ax.transAxes + ScaledTranslation(0, -0.44, ax.figure.dpi_scale_trans)
        room = ax.get_position(original=True).width * ax.figure.bbox.width + 140
        widest = 7 * max(map(len, colours)) + 36
        legend = ax.legend(
            [Patch(facecolor=colour, edgecolor=INK, linewidth=0.4) for colour in colours.values()],
            list(colours),
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            bbox_transform=below,
            ncols=max(1, int(room // widest)),
            frameon=False,
            fontsize=9,
            handlelength=1.2,
            columnspacing=1.2,
            borderaxespad=0,
            labelspacing=0.2,
        )
        legend.set_gid(name)
        for text in legend.get_texts():
            text.set_parse_math(False)


def add_colour_bar(ax: Axes, low: float, high: float, label: str, log: bool) -> None:
    """Put a colour bar to the right of the axes. On a log scale, low and high are exponents."""
    name = _KEPT + repr((low, high, label, log, ax.bbox.width))
    for old in [child for child in ax.child_axes if is_kept(child)]:
        if old.get_gid() == name:
            old.set_visible(True)
            return
        old.remove()
    share = 14 / ax.bbox.width
    bar_axes = ax.inset_axes((1 + share, 0, share, 1), gid=name)
    bar = Colorbar(
        bar_axes,
        ScalarMappable(Normalize(low, high), COLOUR_MAP),
        ticks=MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]),
        format=FuncFormatter(lambda value, _: power_of_ten(value) if log else f"{value:g}"),
    )
    bar.set_label(label + " (log scale)" * log, fontsize=9, parse_math=False, labelpad=5)
    bar_axes.tick_params(labelsize=9)


def whole_range(low: float, high: float) -> tuple[int, int]:
    """Whole numbers that enclose a range, so that a colour bar has ticks and seldom changes."""
    return math.floor(low + 1e-9), max(math.ceil(high - 1e-9), math.floor(low + 1e-9) + 1)
