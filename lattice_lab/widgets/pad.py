"""Controls with a button for each point of a grid, which `picture_view` lays over its picture."""

from typing import Any

import ipywidgets
import traitlets

from ..grid import Grid, Point, check_grid
from ..limits import check_limit
from ..limits.arguments import plane_point
from .look import style_sheet

LARGEST_SIDE = 25  # beyond this, cells are too small to hit and too many to show quickly

_CLASSES = {"✕": ["lattice-hole"], "●": ["lattice-chosen"]}


class Pad(ipywidgets.VBox):  # type: ignore[misc]
    """The buttons, laid out like the figures. Each kind of pad adds a `press` and a `hint`."""

    def __init__(self) -> None:
        self.buttons: dict[Point, ipywidgets.Button] = {}
        # One layout and one style for all the buttons, or each would be three widgets.
        self._look = {"layout": ipywidgets.Layout(), "style": ipywidgets.ButtonStyle()}
        self._points = ipywidgets.GridBox(_dom_classes=["lattice-points"])
        super().__init__([style_sheet(), self._points], _dom_classes=["lattice-pad"])

    def show(self, grid: Grid, chosen: Point | None = None) -> None:
        """Arrange and mark the buttons for this grid. One that is too big gets none."""
        self.grid = grid
        rows = range(grid.height, -1, -1) if is_clickable(grid) else ()
        points = [(x, y) for y in rows for x in range(grid.width + 1)]
        marks = {grid.goal: "G", (0, 0): "S"} | dict.fromkeys(grid.holes if points else (), "✕")
        for point in points:  # a button that is given "" would keep its old text
            self._mark(point, "●" if point == chosen else marks.get(point, " "))
        self._points.layout.grid_template_columns = f"repeat({grid.width + 1}, var(--cell))"
        self._points.children = [self.buttons[point] for point in points]

    def _mark(self, point: Point, mark: str) -> None:
        if point not in self.buttons:
            button = ipywidgets.Button(description=" ", tooltip=str(point), **self._look)
            button.on_click(lambda _button: self.press(point))
            self.buttons[point] = button
        button = self.buttons[point]
        if button.description != mark:
            with button.hold_sync():
                button.description, button._dom_classes = mark, _CLASSES.get(mark, [])


def is_clickable(grid: Grid) -> bool:
    """Is the grid small enough to have a button for each point?"""
    return max(grid.goal) <= LARGEST_SIDE


def hole_board(grid: Grid) -> "HoleBoard":
    """A control whose value is a Grid. In `explore`, it is clicked on the picture of that grid.

    >>> board = hole_board(Grid(3, 2))
    >>> board.buttons[1, 1].click()
    >>> board.value
    Grid(3, 2, holes=[(1, 1)])
    """
    check_grid(grid)
    check_limit("the board's side", max(grid.goal), LARGEST_SIDE, "Use grid_studio.")
    return HoleBoard(grid)


class HoleBoard(Pad):
    """Any point can be dug, even the start or the goal."""

    value = traitlets.Instance(Grid)
    hint = "Click a point to dig or mend a hole, or use the arrow keys and Space."

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self.observe(lambda change: self.show(change.new), names="value")
        self.value = grid
        self.start_again = ipywidgets.Button(description="Start again", layout={"width": "auto"})
        self.start_again.on_click(lambda _button: setattr(self, "value", grid))

    def press(self, point: Point) -> None:
        """Dig or mend."""
        self.value = Grid(*self.value.goal, self.value.holes ^ {point})


def point_picker(grid: Grid, value: Point) -> "PointPicker":
    """A control whose value is a point. In `explore`, it is clicked on the picture of the grid.

    >>> picker = point_picker(Grid(3, 2), (1, 1))
    >>> picker.buttons[3, 0].click()
    >>> picker.value
    (3, 0)
    """
    check_grid(grid)
    check_limit("the grid's side", max(grid.goal), LARGEST_SIDE, "Use a slider for x and for y.")
    return PointPicker(grid, value)


class PointPicker(Pad):
    """Any point can be chosen, even a hole."""

    value = traitlets.Any()
    hint = "Click a point to choose it, or use the arrow keys and Space."

    def __init__(self, grid: Grid, value: Point) -> None:
        super().__init__()
        self.grid = grid
        self.observe(lambda change: self.show(grid, change.new), names="value")
        self.value = value

    def press(self, point: Point) -> None:
        """Choose the point."""
        self.value = point

    @traitlets.validate("value")
    def _on_the_grid(self, proposal: Any) -> Point:
        x, y = point = plane_point("value", proposal.value)
        if not (0 <= x <= self.grid.width and 0 <= y <= self.grid.height):
            raise ValueError(f"value {point} is off the grid from (0, 0) to {self.grid.goal}")
        return point
