"""Read a text as a grid, and say what was understood."""

import re
from typing import Any

import ipywidgets

from ...grid import Grid
from ...gridfiles import parse_grid
from ...limits.arguments import brief
from ..look import box, message_html

_CONVENTIONS = [
    ("not given", ""),
    ("points: x y, from 0", "points"),
    ("cells: row column, from 1", "cells"),
]


class Reader:
    """Boxes for what a text does not say. What they hold for one text is not used on another."""

    def __init__(self) -> None:
        self._failed: tuple[str, dict[str, str]] = ("", {})  # a source, and what the boxes held
        self.boxes = {
            "width": ipywidgets.Text(description="width"),
            "height": ipywidgets.Text(description="height"),
            "convention": ipywidgets.Dropdown(description="convention", options=_CONVENTIONS),
            "free": ipywidgets.Text(description="free", placeholder="the mark of a free point"),
        }
        width, height, *others = self.boxes.values()
        self.rows = [
            ipywidgets.HTML(message_html("Only if the text does not say:")),
            box("row", width, height),
            *(box("row", each) for each in others),
        ]

    def read(self, text: str, source: str) -> tuple[Grid, str]:
        """The grid, and a report in HTML."""
        failed_source, left_over = self._failed
        for name, each in self.boxes.items():
            if source != failed_source and each.value == left_over.get(name):
                each.value = ""
        self._failed = source, {name: each.value for name, each in self.boxes.items()}
        given = self._given()
        settings = ", ".join(f"{name}={brief(value)}" for name, value in given.items())
        source += f" (with {settings})" if given else ""
        try:
            reading = parse_grid(text, *map(given.get, self.boxes))
            grid = Grid(reading.width, reading.height, reading.holes)
        except ValueError as error:
            raise ValueError(f"Could not read {source}. {error}") from None
        self._failed = "", {}
        for each in self.boxes.values():
            each.value = ""
        size = f"The grid is {grid.width:,} × {grid.height:,}. Holes: {len(grid.holes):,}."
        return grid, message_html(f"Read {source} as {reading.description}. {size}")

    def _given(self) -> dict[str, Any]:
        given = {name: each.value for name, each in self.boxes.items()}
        for name in "width", "height":
            size = given[name].strip()
            if size and not size.isdecimal():
                raise ValueError(f"{name} must be a whole number from 0 up, not {brief(size)}.")
            given[name] = int(size) if size else None
        given["free"] = re.sub(r'^"(.+)"$', r"\1", given["free"])  # as messages write it
        return {name: value for name, value in given.items() if value not in ("", None)}
