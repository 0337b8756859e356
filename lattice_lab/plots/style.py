"""What every figure shares: its colours, and the way that it writes numbers."""

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import ListedColormap

INK = "#1a1a1a"
PALE = "#dddddd"
# Okabe and Ito's colours, which stay distinct with every common kind of colour blindness.
PALETTE = ["#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#f0e442"]
# What recurs in the course has one colour, in every figure that gives it this name.
MEANINGS = {
    "this point": "#d55e00",
    "read from": "#000000",
    "frontier": "#e69f00",
    "reachable": "#0072b2",
    "not reached": "#c2c2c2",  # grey means this, or a count of 0, and nothing else
    "mirror image": "#a6d3ee",
    "dead end": "#8c510a",
    "step down": "#c2187a",
    "off the grid": "#9e8fd0",
}
# Viridis without its darkest end, so that only a hole is nearly black. Below its range is 0.
COLOUR_MAP = ListedColormap(colormaps["viridis"](np.linspace(0.25, 1, 192))).with_extremes(
    under=PALE, bad="white"
)

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(exponent: float) -> str:
    """Write 10 to a whole power, however far past a float's range that is.

    >>> power_of_ten(2), power_of_ten(700)
    ('100', '10⁷⁰⁰')
    """
    power = round(exponent)
    return str(10**power) if 0 <= power <= 2 else "10" + str(power).translate(_SUPERSCRIPTS)


def tick_label(value: float) -> str:
    """Write a round number briefly, with all the digits that it has.

    >>> tick_label(-250.0), tick_label(0.1 + 0.2), tick_label(2_500_000), tick_label(1_000_001)
    ('−250', '0.3', '2.5e6', '1000001')
    """
    digits, exponent = f"{value:.13e}".split("e")
    forms = f"{value + 0:.14g}", f"{digits.rstrip('0').rstrip('.')}e{int(exponent)}"
    return (forms[0] if len(forms[0]) <= 5 else min(forms, key=len)).replace("-", "−")
