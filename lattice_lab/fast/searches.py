"""Islands and cheapest paths, by SciPy. The plain twins are in `plain.searches`."""

import math
from functools import reduce
from itertools import chain, islice
from operator import add
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from ..grid import AnyPoint, Grid, Point, Step
from ..limits.arguments import cost_at
from .arrays import Array

_MOST_EDGES = 50_000_000  # these fit in the limit on memory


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


def route_by_graph(
    costs: Any, steps: list[Step], start: Point, goal: Point
) -> tuple[Any, list[AnyPoint]] | None:
    """The least total and its points, or None if the plain method must take over.

    SciPy adds floats, which hold every whole number below 2⁵³. So a least total below that was
    compared exactly with its rivals. The total returned is added up again from the given costs.

    >>> route_by_graph([[1, 3], [2, 5]], [(1, 0), (0, 1)], (0, 0), (1, 1))
    (8, [(0, 0), (1, 0), (1, 1)])
    """
    floats = _as_floats(costs)
    if floats is None or not 0 < floats.size * len(steps) <= _MOST_EDGES:
        return None
    height = floats.shape[1]
    first, last = (x * height + y for x, y in (start, goal))
    totals, before = dijkstra(_graph(floats, steps), indices=first, return_predecessors=True)
    least = floats[start] + totals[last]
    if least == math.inf:
        return least, []
    places = [last]
    while places[-1] != first:
        places.append(int(before[places[-1]]))
    path: list[AnyPoint] = [divmod(place, height) for place in reversed(places)]
    total = reduce(add, (cost_at(x, y, costs[x][y]) for x, y in path))
    return (total, path) if least < 2**53 or isinstance(total, float) else None


def _as_floats(costs: Any) -> Array | None:
    """The costs with infinity for a wall, if all are ints or floats from 0 to 1e300."""
    if not isinstance(costs, np.ndarray):
        kinds = set(map(type, chain.from_iterable(costs)))
        if not all(issubclass(kind, int | float | np.number) for kind in kinds):
            return None
        costs = np.array(costs)
    if costs.ndim != 2 or costs.dtype.kind not in "biuf" or costs.dtype.itemsize > 8:
        return None
    floats: Array = np.ma.filled(costs.astype(float), math.inf)
    largest = floats.max(where=floats < math.inf, initial=0)
    return floats if floats.min() >= 0 and largest < 1e300 else None


def _graph(floats: Array, steps: list[Step]) -> Any:
    """Each point has an edge for each step. One that would leave the matrix stays where it is."""
    places = np.arange(floats.size, dtype=np.int32).reshape(floats.shape)
    targets = np.repeat(places[:, :, None], len(steps), axis=2)
    for i, (dx, dy) in enumerate(steps):
        targets[_landing(-dx), _landing(-dy), i] = places[_landing(dx), _landing(dy)]
    ends = np.arange(0, targets.size + 1, len(steps), dtype=np.int32)
    edges = floats.take(targets).ravel(), targets.ravel(), ends
    return csr_array(edges, shape=(floats.size, floats.size))


def _landing(shift: int) -> slice:
    """Along one axis, where a move by this much can land."""
    return slice(shift, None) if shift >= 0 else slice(None, shift)
