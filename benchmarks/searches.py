"""Walks, distances, cheapest paths and islands, each at two sizes."""

from functools import cache, partial

import networkx
import numpy as np
from scipy import ndimage
from skimage.graph import route_through_array

from lattice_lab import (
    Grid,
    cheapest_path,
    count_reachable,
    count_walks,
    digit_sum,
    distances,
    islands,
)
from lattice_lab.fast.arrays import Array
from lattice_lab.grid import Point, Rule

from .computing import Row, print_rows

MOD = 10**9 + 7
DELANNOY = [(1, 0), (0, 1), (1, 1)]


def delannoy_in_a_dict(side: int) -> int:
    """The table as a lesson would fill it."""
    table: dict[Point, int] = {}
    for x in range(side + 1):
        for y in range(side + 1):
            ways = (
                table.get((x - 1, y), 0) + table.get((x, y - 1), 0) + table.get((x - 1, y - 1), 0)
            )
            table[x, y] = ways % MOD if x or y else 1
    return table[side, side]


def monkeys_rule(limit: int) -> Rule:
    """The rule, with its digit sums remembered so that the search is what is timed."""
    digits = cache(digit_sum)
    return lambda x, y: digits(x) + digits(y) <= limit


def distances_by_networkx(allowed: Rule) -> dict[Point, int]:
    """Build the graph of the reachable points, and nothing more, then search it."""
    graph, frontier = networkx.Graph(), [(0, 0)]
    while frontier:
        x, y = here = frontier.pop()
        for point in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if point in graph:
                graph.add_edge(here, point)
            elif allowed(*point):
                graph.add_edge(here, point)
                frontier.append(point)
    return dict(networkx.single_source_shortest_path_length(graph, (0, 0)))


def islands_by_scipy(free: Array) -> list[set[Point]]:
    """SciPy's labels, turned into the same sets. It is given its array ready made."""
    labels = ndimage.label(free)[0][free]
    order = np.argsort(labels, kind="stable")
    points = list(zip(*(along[order].tolist() for along in free.nonzero())))
    ends = np.bincount(labels).cumsum().tolist()
    return sorted((set(points[a:b]) for a, b in zip(ends, ends[1:])), key=len, reverse=True)


def cheapest_row(side: int) -> Row:
    costs = np.random.default_rng(1).integers(1, 10, (side, side))
    return Row(
        f"`cheapest_path` with four moves, {side} × {side}",
        partial(cheapest_path, costs, steps=None),
        "scikit-image",
        partial(route_through_array, costs, (0, 0), (side - 1, side - 1), False, False),
        floor=0.9,
        aim=1.5,
        agree=lambda ours, theirs: ours[0] == theirs[1],
    )


def islands_row(side: int) -> Row:
    free = np.random.default_rng(1).random((side, side)) > 0.3
    return Row(
        f"`islands`, {side} × {side}, with 30% holes",
        partial(islands, Grid(side - 1, side - 1, np.argwhere(~free).tolist())),
        "`scipy.ndimage.label`, then sets",
        partial(islands_by_scipy, free),
        floor=0.9,
        aim=1.5,
    )


def report() -> None:
    walks = [
        Row(
            f"Delannoy paths, {side} × {side}, with a modulus",
            partial(count_walks, (0, 0), (side, side), DELANNOY, mod=MOD),
            "a loop with a dictionary",
            partial(delannoy_in_a_dict, side),
            floor=1,
        )
        for side in (1000, 3162)
    ]
    searches = [
        Row(
            f"`distances` over the monkey's {count_reachable(limit):,} points",
            partial(distances, (0, 0), monkeys_rule(limit)),
            "NetworkX",
            partial(distances_by_networkx, monkeys_rule(limit)),
            floor=2,
        )
        for limit in (19, 25)
    ]
    peers = [row(side) for row in (cheapest_row, islands_row) for side in (700, 2214)]
    print_rows(walks + searches + peers, rounds=3)
