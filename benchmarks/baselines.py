"""What a competent programmer would write first, in plain Python or with the obvious library."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import ndimage

from lattice_lab import Grid


def two_loops(grid: Grid, mod: int | None, keep: bool = False) -> Any:
    """The count with one down, holding two columns of each matrix; or, if keep, both matrices."""
    holes_in = defaultdict(set)
    for x, y in grid.holes:
        holes_in[x].add(y)
    height, kept = grid.height, []
    no_down = down = [0] * height + [1]  # a column past the edge, which feeds the goal its 1
    for x in range(grid.width, -1, -1):
        holes = holes_in[x]
        no_down = _column(no_down, holes, mod)
        inflow = [right + below for right, below in zip(down, [0, *no_down])]
        down = _column(inflow, holes, mod)
        if keep:
            kept.append((no_down, down))
    return kept if keep else down[0]


def _column(inflow: list[int], holes: set[int], mod: int | None) -> list[int]:
    column, above = [0] * len(inflow), 0
    for y in range(len(inflow) - 1, -1, -1):
        above = 0 if y in holes else above + inflow[y]
        if mod:
            above %= mod
        column[y] = above
    return column


def first_hole(grid: Grid) -> int:
    """Count by first hole hit, with one down, modulo 100000, skipping pairs that cannot meet."""
    mod, height = 100000, grid.height
    choose = _binomials_mod_100000(grid.width + height + 2)
    points = [(0, 0), *sorted(grid.holes), grid.goal]
    level, dipped = [1] + [0] * (len(points) - 1), [0] * len(points)
    xs = [x for x, _ in points[:-1]]
    ways: list[list[tuple[int, int]]] = [[]]  # for each point: (earlier point, paths from it)
    for j, (x2, y2) in enumerate(points[1:], start=1):
        earlier = enumerate(points[:j])
        ways.append([(i, choose(x2 - x + y2 - y, x2 - x)) for i, (x, y) in earlier if y <= y2])
        level[j] = -sum(level[i] * count for i, count in ways[j]) % mod
    for j, (x2, y2) in enumerate(points[1:], start=1):
        total = sum(dipped[i] * count for i, count in ways[j])
        for i, (x1, y1) in enumerate(points[: bisect_right(xs, x2)]):
            if y1 <= y2 + 1:
                steps, heights = x2 - x1 + y2 - y1, min(y2 + 1, height) - max(y1, 1) + 1
                total += level[i] * heights * choose(steps + 2, x2 - x1)
        dipped[j] = -total % mod
    return -(level[-1] + dipped[-1]) % mod


def _binomials_mod_100000(largest: int) -> Callable[[int, int], int]:
    mod, rest, twos, fives, factors = 100000, [1], [0], [0], []
    for n in range(1, largest + 1):
        two, five = twos[-1], fives[-1]
        while n % 2 == 0:
            n, two = n // 2, two + 1
        while n % 5 == 0:
            n, five = n // 5, five + 1
        factors.append(n)
        rest.append(rest[-1] * n % mod)
        twos.append(two)
        fives.append(five)
    inverse = [pow(rest[-1], -1, mod)]
    for n in reversed(factors):
        inverse.append(inverse[-1] * n % mod)
    inverse.reverse()
    powers = [
        [pow(2, two, mod) * pow(5, five, mod) % mod for five in range(64)] for two in range(64)
    ]

    def choose(n: int, k: int) -> int:
        left_over = powers[twos[n] - twos[k] - twos[n - k]][fives[n] - fives[k] - fives[n - k]]
        return rest[n] * inverse[k] * inverse[n - k] * left_over % mod

    return choose


def flood_with_a_set(limit: int) -> int:
    """Fill the region round the origin, looking digit sums up in a table."""
    sums = _digit_sums_to_the_wall(limit)
    seen, stack = {(0, 0)}, [(0, 0)]
    while stack:
        x, y = stack.pop()
        for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if point not in seen and sums[abs(point[0])] + sums[abs(point[1])] <= limit:
                seen.add(point)
                stack.append(point)
    return len(seen)


def digits_with_a_dict(limit: int) -> int:
    """Count the quadrant one digit at a time under the digit rule's ceilings, and unfold it."""
    nines, rest = divmod(limit, 9)
    ways = {0: 1}
    for k in range(nines, -1, -1):
        ceiling = limit + 1 - 9 * k if k else limit
        for _ in "xy":
            before, ways = ways, defaultdict(int)
            for total, count in before.items():
                for new_total in range(total, min(total + 9, ceiling) + 1):
                    ways[new_total] += count
    return int(4 * sum(ways.values()) - 4 * ((rest + 2) * 10**nines - 1) + 1)


def label_the_window(limit: int) -> Any:
    """The region's mask, by labelling the allowed points of the smallest window that holds it."""
    half = np.array(_digit_sums_to_the_wall(limit)[:-1], dtype=np.int8)
    sums = np.concatenate([half[:0:-1], half])
    labels, _ = ndimage.label(sums[:, None] + sums <= limit)
    return labels == labels[len(half) - 1, len(half) - 1]


def _digit_sums_to_the_wall(limit: int) -> list[int]:
    sums = [0]
    while sums[-1] <= limit:
        sums.append(sums[len(sums) // 10] + len(sums) % 10)
    return sums
