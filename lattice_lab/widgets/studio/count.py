"""The number of paths across the studio's grid, whether or not it can be drawn."""

import re

import ipywidgets
import traitlets

from ... import count_paths, readable
from ...grid import Grid
from ...limits.arguments import brief, plural
from ..look import message_html
from ..pad import is_clickable

_MODULUS = re.compile(r"(\d{1,99})(?:(\^|\*\*|e)(\d{1,2})([+-]\d{1,99})?)?")


class CountLine(ipywidgets.Box):  # type: ignore[misc]
    """A line that says what was counted, and a box for a modulus."""

    grid = traitlets.Instance(Grid)
    downs = traitlets.Any(0)

    def __init__(self, grid: Grid) -> None:
        self.line = ipywidgets.HTML(_dom_classes=["lattice-count"])
        self.modulus = ipywidgets.Text(
            description="modulus",
            placeholder="such as 10^9+7",
            continuous_update=False,
            layout={"width": "200px"},
        )
        super().__init__([self.line, self.modulus], _dom_classes=["lattice-row"])
        self.modulus.observe(self._recount, names="value")
        self.observe(self._recount, names=["grid", "downs"])
        self.grid = grid

    def _recount(self, _change: object) -> None:
        if not is_clickable(self.grid):  # it may take a while, and the old count would be false
            self.line.value = message_html("Counting…")
        try:
            self.line.value = message_html(self._sentence())
        except (ValueError, TypeError) as error:
            self.line.value = message_html(f"No count. {error}", "warning")
        except KeyboardInterrupt:
            self.line.value = message_html("No count. It was interrupted.", "warning")

    def _sentence(self) -> str:
        mod = parse_modulus(self.modulus.value)
        count = count_paths(self.grid, downs=self.downs, mod=mod)
        rule = f"at most {plural(self.downs, 'down')}" if self.downs else "no downs"
        number = readable(count) if mod is None else f"{count} modulo {mod:,}"
        return f"Paths with {rule}: {number}"


def parse_modulus(text: str) -> int | None:
    """Read a modulus as judges write one. A blank means an exact count.

    >>> [parse_modulus(text) for text in ("1,000,000,007", "10^9 + 7", "1e9+7", "2**5-1", " ")]
    [1000000007, 1000000007, 1000000007, 31, None]
    """
    if not text.strip():
        return None
    bare = re.sub(r"[ ,_](?=\d{3}\b|\d{3}_)|\s*([-+^*])\s*", r"\1", text.strip().lower())
    if found := _MODULUS.fullmatch(bare):
        base, sign, power, extra = found.groups(default="")
        whole = int(base) * 10 ** int(power) if sign == "e" else int(base) ** int(power or 1)
        if (mod := whole + int(extra or 0)) >= 1:
            return int(mod)
    raise ValueError(f"The modulus must be a whole number from 1 up, not {brief(text)}.")
