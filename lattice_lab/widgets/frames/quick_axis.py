"""Draw an axis from pictures of its labels, kept for reuse. Tuned.

matplotlib makes five artists for each tick, lays each label out three times and then draws it
glyph by glyph, though a slider shows the same few numbers over and over. Here matplotlib still
chooses the ticks and draws each label, but only once. The plain twin is `Axis.draw`.
"""

from copy import copy
from typing import Any

import numpy as np
from matplotlib.axis import Axis, XAxis
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.ticker import NullLocator

from .sprites import can_paste, paste_texts


def draw_axis(axis: Any, renderer: RendererAgg) -> None:
    """Draw a plain bottom or left axis, and leave any other to matplotlib."""
    places = np.asarray(axis.get_majorticklocs())
    texts = np.array(axis.get_major_formatter().format_ticks(places.tolist()), dtype=object)
    if not _is_plain(axis):  # which is known only once the labels have settled the offset
        Axis.draw(axis, renderer)
        return
    low, high = sorted(axis.get_view_interval())
    slack = 1e-10 * (high - low)
    seen = np.flatnonzero((low - slack <= places) & (places <= high + slack))
    models = np.where(seen < len(axis.majorTicks), seen, 0)  # a tick not yet made copies the first
    corners, along = [axis.axes.bbox.p0], 0 if isinstance(axis, XAxis) else 1
    for number in set(models.tolist()):
        tick, alike = axis.majorTicks[number], seen[models == number]
        points = np.zeros((len(alike), 2))
        points[:, along] = places[alike]
        marks = copy(tick.tick1line)
        marks.set_data(points.T)
        marks.draw(renderer)
        points[:, 1 - along] = tick.label1.get_position()[1 - along]
        corners += paste_texts(tick.label1, texts[alike], points, renderer)
    name_at = list(axis.label.get_position())
    name_at[1 - along] = np.min(corners, 0)[1 - along] - renderer.points_to_pixels(axis.labelpad)
    paste_texts(axis.label, [axis.label.get_text()], [name_at], renderer)


def _is_plain(axis: Any) -> bool:
    """Has it only major ticks, their labels and a name, all in their usual places?"""
    side, ticks = "bottom" if isinstance(axis, XAxis) else "left", axis.majorTicks
    extras = (part for tick in ticks for part in (tick.gridline, tick.tick2line, tick.label2))
    return (
        axis.axes.name == "rectilinear"
        and axis.get_visible()
        and isinstance(axis.get_minor_locator(), NullLocator)
        and not axis.get_major_formatter().get_offset()
        and (axis.get_label_position(), axis._autolabelpos) == (side, True)
        and axis.axes.spines[side].get_position() == ("outward", 0)
        and not any(part.get_visible() for part in extras)
        and all(tick.get_visible() and can_paste(tick.label1) for tick in ticks)
        and can_paste(axis.label)
    )
