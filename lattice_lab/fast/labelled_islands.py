"""Find a grid's islands with SciPy's labelling. The plain twin is `plain.searches.islands`."""

from itertools import chain, islice

import numpy as np
from scipy import ndimage

from ..grid import Grid, Point, Step


def islands_by_labelling(grid: Grid, steps: list[Step]) -> list[set[Point]]:
    """The islands in the order of their first points. Each step is to one of the eight around.

    >>> islands_by_labelling(Grid(2, 0, holes=[(1, 0)]), [(1, 0), (-1, 0)])
    [{(0, 0)}, {(2, 0)}]
    """
    free = np.ones((grid.width + 1, grid.height + 1), dtype=bool)
    holes = np.fromiter(chain.from_iterable(grid.holes), np.intp, 2 * len(grid.holes))
    free[holes[::2], holes[1::2]] = False
    joins = [[(dx, dy) in steps for dy in (-1, 0, 1)] for dx in (-1, 0, 1)]
    labels = ndimage.label(free, joins)[0][free]
    order = np.argsort(labels, kind="stable")
    numbers = np.arange(max(free.shape)).astype(object)  # so that the points share their integers
    points = zip(*(numbers[along[order]].tolist() for along in free.nonzero()))
    return [set(islice(points, size)) for size in np.bincount(labels)[1:].tolist()]
