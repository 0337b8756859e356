"""Choose one point of a grid, by clicking on it."""

from typing import Any

import traitlets

from ..grid import Grid, Point, check_grid
from ..limits import check_limit
from ..limits.arguments import plane_point
from .pad import LARGEST_SIDE, Pad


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
