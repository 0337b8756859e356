"""The words that everything shares: points, steps, rules, and the Grid."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import add
from typing import Any

from .gridfiles import Reading, parse_grid, parse_maze, read_text, write_grid
from .limits import MAX_HOLES, MAX_SIDE, check_limit
from .limits.arguments import brief, plane_point, seeded, whole_number

Point = tuple[int, int]  # (x, y)
AnyPoint = tuple[int, ...]  # a point in any number of dimensions
Step = tuple[int, ...]  # what one move adds to a point
Rule = Callable[..., object]  # allowed(*point) says whether a point may be stood on
Weight = Callable[[AnyPoint, AnyPoint], Any]  # weight(before, after) is a number for a step
Neighbours = Callable[[AnyPoint], list[AnyPoint]]

RIGHT, UP, DOWN = (1, 0), (0, 1), (0, -1)
MOVES = {"R": RIGHT, "U": UP, "D": DOWN}


def neighbours_by(steps: Sequence[Step]) -> Neighbours:
    """A function that lists the points one step on from a point.

    >>> neighbours_by([RIGHT, UP])((3, 4))
    [(4, 4), (3, 5)]
    """

    def in_the_plane(point: AnyPoint) -> list[AnyPoint]:  # three times as fast as the general way
        x, y = point
        return [(x + dx, y + dy) for dx, dy in steps]

    def anywhere(point: AnyPoint) -> list[AnyPoint]:
        return [tuple(map(add, point, step)) for step in steps]

    return in_the_plane if steps and len(steps[0]) == 2 else anywhere


@dataclass(frozen=True, init=False, repr=False)
class Grid:
    """The points from (0, 0) to the goal (width, height). Sizes count steps, not points.

    >>> print(Grid(3, 2, holes=[(1, 2), (2, 1)]))
    .#.G
    ..#.
    S...
    """

    width: int
    height: int
    holes: frozenset[Point]

    def __init__(self, width: int, height: int, holes: Iterable[Iterable[int]] = ()) -> None:
        object.__setattr__(self, "width", _side("width", width))
        object.__setattr__(self, "height", _side("height", height))
        object.__setattr__(self, "holes", _checked_holes(holes, self.width, self.height))

    @property
    def goal(self) -> Point:
        """The corner opposite the start.

        >>> Grid(3, 2).goal
        (3, 2)
        """
        return self.width, self.height

    def is_free(self, x: int, y: int) -> bool:
        """Is (x, y) on the grid and not a hole?

        >>> grid = Grid(3, 2, holes=[(1, 1)])
        >>> grid.is_free(3, 2), grid.is_free(1, 1), grid.is_free(2, 3)
        (True, False, False)
        """
        return 0 <= x <= self.width and 0 <= y <= self.height and (x, y) not in self.holes

    @classmethod
    def random(cls, width: int, height: int, holes: int, *, seed: int | str) -> "Grid":
        """A grid with that many holes, none on the start or the goal, fixed by the seed.

        >>> Grid.random(4, 2, holes=3, seed=1)
        Grid(4, 2, holes=[(1, 0), (3, 1), (4, 1)])
        """
        width, height = _side("width", width), _side("height", height)
        count = whole_number("holes", holes, least=0)
        check_limit("the number of holes", count, MAX_HOLES, "Ask for fewer holes.")
        places = max(0, (width + 1) * (height + 1) - 2)
        if count > places:
            raise ValueError(f"holes is {count:,}, but this grid has room for only {places:,}")
        generator = seeded(seed)
        chosen: set[int] = set()
        for last in range(places - count + 1, places + 1):  # Floyd's way to draw a subset
            place = generator.randint(1, last)
            chosen.add(last if place in chosen else place)
        return cls(width, height, (divmod(place, height + 1) for place in chosen))

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        width: int | None = None,
        height: int | None = None,
        convention: str | None = None,
        free: str | None = None,
    ) -> "Grid":
        r"""Read a picture, a matrix, or a list of holes with or without its sizes.

        Bare pairs need `width` and `height`. Pairs below their sizes may need a `convention`,
        "points" or "cells". `free` names the marks of a picture that are not holes. A text that
        cannot be read, or could mean something else, raises a ValueError that names the line.

        >>> Grid.from_text("...G\n.#..\nS...")
        Grid(3, 2, holes=[(1, 1)])
        >>> Grid.from_text("x,y\n2,1", width=3, height=2)
        Grid(3, 2, holes=[(2, 1)])
        >>> Grid.from_text("[[1, 0], [1, 1]]", free="1")
        Grid(1, 1, holes=[(1, 0)])
        """
        if not isinstance(text, str):
            raise TypeError(f"text must be a string, not {brief(text)}; Grid.read opens files")
        width = None if width is None else _side("width", width)
        height = None if height is None else _side("height", height)
        return cls._from_reading(parse_grid(text, width, height, convention, free))

    @classmethod
    def read(
        cls,
        path: str | os.PathLike[str],
        *,
        width: int | None = None,
        height: int | None = None,
        convention: str | None = None,
        free: str | None = None,
    ) -> "Grid":
        """Read a file that holds any of the forms that `from_text` takes.

        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     file = pathlib.Path(folder, "holes.csv")
        ...     _ = file.write_text("2,1")
        ...     Grid.read(file, width=3, height=2)
        Grid(3, 2, holes=[(2, 1)])
        """
        text = read_text(path)
        return cls.from_text(text, width=width, height=height, convention=convention, free=free)

    @classmethod
    def _from_reading(cls, reading: Reading) -> "Grid":
        """The reader has checked each hole, and a second check would double the time."""
        grid, holes = cls(reading.width, reading.height), frozenset(reading.holes)
        check_limit("the number of holes", len(holes), MAX_HOLES, "Use fewer holes.")
        object.__setattr__(grid, "holes", holes)
        return grid

    def __str__(self) -> str:
        return write_grid(self.width, self.height, self.holes)

    def __repr__(self) -> str:
        if not self.holes:
            return f"Grid({self.width}, {self.height})"
        holes = sorted(self.holes) if len(self.holes) <= 12 else f"<{len(self.holes):,} holes>"
        return f"Grid({self.width}, {self.height}, holes={holes})"


def read_maze(
    text: str, *, free: str | None = None, start: str | None = None, goal: str | None = None
) -> tuple[Grid, Point, Point]:
    r"""Read a picture whose start and goal may be anywhere, and return (grid, start, goal).

    They are marked S and G, or A and B, unless `start` and `goal` name other marks. `free` names
    the marks that are not walls, if they are not the usual . and 0. The top row has the highest y.

    >>> read_maze("#.G\n.S#")
    (Grid(2, 1, holes=[(0, 1), (2, 0)]), (1, 0), (2, 1))
    >>> read_maze("S #\n# E", free=" ", goal="E")
    (Grid(2, 1, holes=[(0, 0), (2, 1)]), (0, 1), (2, 0))
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string that draws the maze, not {brief(text)}")
    reading, first, last = parse_maze(text, free, start, goal)
    return Grid._from_reading(reading), first, last


def check_grid(value: object, name: str = "grid", *, or_none: bool = False) -> None:
    """Raise an error that names the argument unless it is a Grid."""
    if not isinstance(value, Grid | None if or_none else Grid):
        raise TypeError(f"{name} must be a Grid, such as Grid(3, 2), not {brief(value)}")


def _side(name: str, value: int) -> int:
    side = whole_number(name, value, least=0)
    check_limit(name, side, MAX_SIDE, "Use a smaller grid.")
    return side


def _checked_holes(holes: Iterable[Iterable[int]], width: int, height: int) -> frozenset[Point]:
    if not isinstance(holes, Iterable):
        raise TypeError(
            f"holes must be a list of points, not {brief(holes)}; Grid.random places them for you"
        )
    checked = set()
    for hole in holes:
        x, y = point = plane_point("a hole in holes", hole)
        if not (0 <= x <= width and 0 <= y <= height):
            raise ValueError(
                f"the hole {brief(point)} is off the grid from (0, 0) to {width, height}"
            )
        checked.add(point)
        check_limit("the number of holes", len(checked), MAX_HOLES, "Use fewer holes.")
    return frozenset(checked)
