"""A set of points, stored as a rectangle of True and False."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ..fast.arrays import Array
from ..grid import Point


@dataclass(frozen=True, eq=False)
class Region:
    """mask[i, j] says whether the point origin + (i, j) is in the region.

    >>> import numpy as np
    >>> Region(np.array([[True, False], [True, True]]), origin=(5, 7)).count
    3
    """

    mask: Array = field(repr=False)
    origin: Point
    count: int = field(init=False)

    def __post_init__(self) -> None:
        import numpy as np

        object.__setattr__(self, "count", int(np.count_nonzero(self.mask)))


def region_of(points: Collection[Point], start: Point) -> Region:
    """The points in the smallest rectangle that holds them. No points give one False at start."""
    import numpy as np

    xs, ys = zip(*(points or [start]))
    left, bottom = min(xs), min(ys)
    mask = np.zeros((max(xs) - left + 1, max(ys) - bottom + 1), dtype=bool)
    for x, y in points:
        mask[x - left, y - bottom] = True
    return Region(mask, (left, bottom))
