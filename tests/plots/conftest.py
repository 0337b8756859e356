"""Read a figure as a person would: by its glyphs, its tick labels and its pixels."""

import math
from functools import cache, cached_property

import numpy as np
import pytest
from matplotlib.colors import to_hex
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath

SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


@cache
def glyph(character):
    return TextPath((0, 0), character, size=1, prop=FontProperties("DejaVu Sans")).vertices


def spell(path):
    """Recognise an outline's glyphs, upright and unmirrored, and read them from left to right."""
    vertices, found = path.vertices, []
    while len(vertices):
        for character in "0123456789RUDSG<>.-+e":
            part = vertices[: len(glyph(character))]
            if len(part) == len(glyph(character)):
                if np.ptp(part - glyph(character), axis=0).max() < 1e-6:
                    break
        else:
            raise AssertionError("an outline is not a letter or a digit")
        found.append((part[:, 0].mean(), character))
        vertices = vertices[len(part) :]
    assert np.abs(path.vertices.min(axis=0) + path.vertices.max(axis=0)).max() < 0.7, "off centre"
    return "".join(character for _, character in sorted(found))


def number(label, log=False):
    """What a tick says, or the logarithm of it."""
    if label != label.translate(SUPERSCRIPTS):
        assert log and label.startswith("10")
        return int(label[2:].translate(SUPERSCRIPTS))
    value = float(label.replace("−", "-"))
    return math.log10(value) if log else value


def ruler(axis):
    """The line from values to pixels that an axis's ticks and name imply."""
    name, (low, high) = axis.get_label_text(), sorted(axis.get_view_interval())
    ticks = zip(axis.get_majorticklocs(), axis.get_majorticklabels())
    seen = [(at, label.get_text()) for at, label in ticks if low - 1e-9 <= at <= high + 1e-9]
    base = 0
    if name[:3] in ("x −", "x +", "y −", "y +"):
        base = -int(name[2:].replace("−", "-").replace(",", "").replace(" ", ""))
    values = [number(text, name.endswith("(log scale)")) for _, text in seen]
    side = "xy".index(axis.axis_name)
    places = [axis.axes.transData.transform((at, at))[side] for at, _ in seen]
    assert len(set(values)) == len(values) >= 2, "the ticks do not make a scale"
    slope, start = np.polyfit(values, places, 1)
    assert slope > 0 and np.allclose(slope * np.array(values) + start, places, atol=0.2)
    return lambda value: slope * (value - base) + start


class Reader:
    def __init__(self, ax):
        self.ax = ax

    @cached_property
    def pixels(self):
        self.ax.figure.canvas.draw()
        return np.array(self.ax.figure.canvas.buffer_rgba(), dtype=int)[::-1, :, :3]

    @cached_property
    def rulers(self):
        return ruler(self.ax.xaxis), ruler(self.ax.yaxis)

    def pixel(self, x, y):
        """Where the axes' numbers say that a point is."""
        return self.rulers[0](x), self.rulers[1](y)

    def rgb(self, x, y):
        across, up = self.pixel(x, y)
        return self.pixels[int(up), int(across)]

    def colour(self, x, y):
        return to_hex(self.rgb(x, y) / 255)

    def has_the_colour_of(self, point, value):
        """Does a cell's edge have the colour that the bar gives this value, or its logarithm?"""
        cell, (bar,) = self.rgb(point[0] + 0.38, point[1] + 0.1), self.ax.child_axes
        up = ruler(bar.yaxis)(value)
        assert bar.bbox.y0 - 1 <= up <= bar.bbox.y1 + 1, "the bar does not reach this value"
        up = np.clip(up, bar.bbox.y0 + 2, bar.bbox.y1 - 3)
        return np.abs(self.pixels[int(up), int(bar.bbox.x0 + 6)] - cell).max() <= 9

    def all(self, name):
        return [each for each in self.ax.collections if each.get_gid() == name]

    def places(self, name):
        return [tuple(place) for each in self.all(name) for place in each.get_offsets().tolist()]

    def texts(self, name):
        """Each place, with what is written there. matplotlib repeats the outlines as it needs."""
        return {
            tuple(place): spell(each.get_paths()[i % len(each.get_paths())])
            for each in self.all(name)
            for i, place in enumerate(each.get_offsets().tolist())
        }

    def lines(self, name):
        return [line for each in self.all(name) for line in each.get_segments()]

    def inks(self, name):
        return [to_hex(colour) for each in self.all(name) for colour in each.get_edgecolors()]

    def headings(self):
        """The way that each arrowhead points, on the page."""
        tips = [-path.vertices[1:3].mean(axis=0) for path in self.all("heads")[0].get_paths()]
        return [tuple(np.sign(tip.round(1)).tolist()) for tip in tips]

    @property
    def legend(self):
        legend = self.ax.get_legend()
        pairs = zip(legend.get_texts(), legend.get_patches()) if legend else ()
        return {text.get_text(): to_hex(patch.get_facecolor()) for text, patch in pairs}


@pytest.fixture
def read():
    return Reader
