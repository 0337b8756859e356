"""Each public call at three sizes, beside obvious code, to find any size at which it is slow."""

import math
import operator
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import lattice_lab as lab
from lattice_lab import Grid
from lattice_lab.grid import Step

from . import obvious
from .measuring import figure, median_seconds, milliseconds, print_heading, print_row

MOD = 10**9 + 7
NOTICEABLE_SECONDS, FLOOR, AIM = 0.02, 3, 0.5  # the last two are our time over the obvious code's
KING: list[Step] = [(1, 0), (0, 1), (1, 1)]
LINE: list[Step] = [(1,), (-1,)]
KNIGHT: list[Step] = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2]


class Call(NamedTuple):
    name: str
    sizes: tuple[int, int, int]
    ours: Callable[[int], Any]
    theirs: Callable[[int], Any]
    agree: Callable[[Any, Any], bool] = operator.eq


@cache
def grid(side: int, holes: int | None = None) -> Grid:
    """A square with holes on 5% of its points, unless their number is given."""
    return Grid.random(side, side, side * side // 20 if holes is None else holes, seed=1)


@cache
def costs(side: int, scale: int = 1) -> list[list[int]]:
    return [[scale * (1 + (x * x + 7 * x * y + y) % 9) for y in range(side)] for x in range(side)]


def coin(before: Step, after: Step) -> float:
    return 0.25 if after > before else 0.75


def paths() -> Iterator[Call]:
    yield Call(
        "`count_paths`, n × n",
        (30, 200, 700),
        lambda n: lab.count_paths(grid(n)),
        lambda n: obvious.table(grid(n))[0][0],
    )
    yield Call(
        "`count_by_table`, n × n",
        (30, 200, 700),
        lambda n: lab.count_by_table(grid(n)),
        lambda n: obvious.table(grid(n))[0][0],
    )
    yield Call(
        "`count_by_first_hole`, n holes",
        (10, 40, 150),
        lambda n: lab.count_by_first_hole(grid(1000, n)),
        lambda n: obvious.first_hole(grid(1000, n)),
    )
    yield Call(
        "`path_tables`, n × n",
        (30, 200, 700),
        lambda n: lab.path_tables(grid(n))[0, 0, 0],
        lambda n: obvious.table(grid(n))[0][0],
    )
    yield Call(
        "`paths_through`, n × n",
        (9, 100, 400),
        lambda n: lab.paths_through(grid(n)).tolist(),
        lambda n: obvious.traffic(grid(n)),
    )
    yield Call(
        "`all_paths`, n × n",
        (7, 8, 10),
        lambda n: list(lab.all_paths(grid(n, 1))),
        lambda n: list(obvious.words(grid(n, 1))),
    )
    yield Call(
        "`sample_paths`, 1,000 on n × n",
        (30, 100, 400),
        lambda n: lab.sample_paths(grid(n), 1000, seed=1),
        lambda n: obvious.samples(grid(n), 1000, seed=1),
    )
    yield Call(
        "`Grid`, n holes",
        (1000, 30_000, 300_000),
        lambda n: Grid(999, 999, list(grid(999, n).holes)).holes,
        lambda n: obvious.checked_holes(999, 999, list(grid(999, n).holes)),
    )
    yield Call(
        "`Grid.random`, n holes",
        (1000, 30_000, 300_000),
        lambda n: len(Grid.random(999, 999, n, seed=1).holes),
        lambda n: len(obvious.random_holes(999, n)),
    )


def walks() -> Iterator[Call]:
    yield Call(
        "`count_walks`, steps 1 and 2 to n",
        (1000, 19_000, 300_000),
        lambda n: lab.count_walks((0,), (n,), [(1,), (2,)], mod=MOD),
        lambda n: obvious.walks_to((n,), [(1,), (2,)], MOD),
    )
    yield Call(
        "`count_walks`, a king to (n, n)",
        (45, 100, 400),
        lambda n: lab.count_walks((0, 0), (n, n), KING, mod=MOD),
        lambda n: obvious.walks_to((n, n), KING, MOD),
    )
    yield Call(
        "`count_walks`, a king to (n, 3)",
        (300, 5000, 30_000),
        lambda n: lab.count_walks((0, 0), (n, 3), KING, mod=MOD),
        lambda n: obvious.walks_to((n, 3), KING, MOD),
    )
    yield Call(
        "`walk_counts`, a line, length n",
        (100, 300, 1000),
        lambda n: lab.walk_counts((0,), LINE, length=n),
        lambda n: obvious.walks_of(n, LINE),
    )
    yield Call(
        "`walk_counts`, the plane, length n",
        (15, 40, 80),
        lambda n: lab.walk_counts((0, 0), None, length=n),
        lambda n: obvious.walks_of(n, obvious.FOUR),
    )
    yield Call(
        "`walk_counts`, chances, length n",
        (50, 150, 500),
        lambda n: lab.walk_counts((0,), LINE, length=n, weight=coin)[0,],
        lambda n: obvious.walks_of(n, LINE, coin)[0,],
        math.isclose,
    )


def searches() -> Iterator[Call]:
    yield Call(
        "`flood_fill`, n × n",
        (50, 150, 400),
        lambda n: lab.flood_fill((0, 0), grid(n).is_free),
        lambda n: set(obvious.distances((0, 0), grid(n).is_free)),
    )
    yield Call(
        "`fill_steps` by a stack, n × n",
        (30, 70, 138),
        lambda n: lab.fill_steps((0, 0), grid(n).is_free, order="stack"),
        lambda n: obvious.fill_steps(grid(n).is_free),
        lambda ours, theirs: [(step.point, step.frontier) for step in ours[::97]] == theirs[::97],
    )
    yield Call(
        "`distances`, n × n",
        (50, 150, 400),
        lambda n: lab.distances((0, 0), grid(n).is_free),
        lambda n: obvious.distances((0, 0), grid(n).is_free),
    )
    yield Call(
        "`distances` with a weight, n × n",
        (50, 150, 300),
        lambda n: lab.distances((0, 0), grid(n).is_free, weight=coin),
        lambda n: obvious.dijkstra(grid(n).is_free, obvious.FOUR, coin),
    )
    yield Call(
        "`islands`, n × n",
        (49, 199, 500),
        lambda n: lab.islands(grid(n)),
        lambda n: obvious.islands(grid(n), obvious.FOUR),
    )
    yield Call(
        "`islands` of a knight, n × n",
        (49, 100, 199),
        lambda n: lab.islands(grid(n), steps=KNIGHT),
        lambda n: obvious.islands(grid(n), KNIGHT),
    )
    yield Call(
        "`cheapest_path`, n × n",
        (50, 199, 500),
        lambda n: lab.cheapest_path(costs(n))[0],
        lambda n: obvious.cheapest_total(costs(n)),
    )
    yield Call(
        "`cheapest_path`, costs past 2⁵³",
        (50, 100, 199),
        lambda n: lab.cheapest_path(costs(n, 10**20))[0],
        lambda n: obvious.cheapest_total(costs(n, 10**20)),
    )


def regions() -> Iterator[Call]:
    yield Call(
        "`count_reachable` at limit n", (10, 16, 21), lab.count_reachable, obvious.region_size
    )
    yield Call(
        "`count_reachable` from (1000, 1000)",
        (12, 20, 25),
        lambda n: lab.count_reachable(n, start=(1000, 1000)),
        lambda n: obvious.region_size(n, (1000, 1000)),
    )
    yield Call(
        "`reachable_region` at limit n",
        (10, 16, 21),
        lambda n: lab.reachable_region(n).count,
        obvious.region_size,
    )
    yield Call(
        "`count_by_plane`",
        (10, 16, 20),
        lambda n: lab.count_by_plane(n).visited,
        obvious.region_size,
    )
    yield Call(
        "`count_by_quadrant`",
        (13, 19, 23),
        lambda n: lab.count_by_quadrant(n).visited,
        lambda n: obvious.region_size(n, part=lambda x, y: x >= 0 and y >= 0),
    )
    yield Call(
        "`count_by_octant`",
        (13, 19, 25),
        lambda n: lab.count_by_octant(n).visited,
        lambda n: obvious.region_size(n, part=lambda x, y: 0 <= y <= x),
    )


def numbers() -> Iterator[Call]:
    yield Call(
        "`digit_sum` of 7ⁿ",
        (100, 5000, 30_000),
        lambda n: lab.digit_sum(7**n),
        lambda n: obvious.digit_sum(7**n),
    )
    yield Call(
        "`first_wall` at limit n", (100, 10**5, 5 * 10**6), lab.first_wall, obvious.first_wall
    )
    yield Call(
        "`is_reachable`, (7ⁿ, 0) at limit 9n",
        (100, 3000, 10_000),
        lambda n: lab.is_reachable((7**n, 0), 9 * n),
        lambda n: obvious.is_reachable(7**n, 0, 9 * n),
    )
    yield Call(
        "`binomial(2n, n)`",
        (100, 5000, 50_000),
        lambda n: lab.binomial(2 * n, n),
        lambda n: math.comb(2 * n, n),
    )
    yield Call(
        "`binomial(2n, n)` with a modulus",
        (100, 5000, 50_000),
        lambda n: lab.binomial(2 * n, n, mod=MOD),
        lambda n: math.comb(2 * n, n) % MOD,
    )
    yield Call(
        "`readable` of 7ⁿ",
        (100, 1000, 5000),
        lambda n: lab.readable(7**n)[:5],
        lambda n: str(7**n)[:5],
    )


def report() -> None:
    print_heading("Call", *["n: its time, and that over the obvious code's"] * 3)
    for topic in paths, walks, searches, regions, numbers:
        for call in topic():
            print_row(call.name, *(cell(call, n) for n in call.sizes))


def cell(call: Call, n: int) -> str:
    """Time one size, once the answers agree. The targets are only for noticeable times."""
    if not call.agree(call.ours(n), call.theirs(n)):
        raise SystemExit(f"The answers differ: {call.name}, n = {n}")
    ours, theirs = median_seconds(lambda: call.ours(n), lambda: call.theirs(n), rounds=3)
    ratio = ours / theirs
    verdict = "floor MISSED" if ratio > FLOOR else "floor met" if ratio > AIM else "aim met"
    return f"{n:,}: {milliseconds(ours)}, {figure(ratio)}×" + f", {verdict}" * (
        ours > NOTICEABLE_SECONDS
    )
