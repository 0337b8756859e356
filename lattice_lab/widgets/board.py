"""Click a point to make it a hole, and again to mend it."""

import ipywidgets
import traitlets

from ..grid import Grid, Point, check_grid
from ..limits import check_limit
from .pad import LARGEST_SIDE, Pad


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
