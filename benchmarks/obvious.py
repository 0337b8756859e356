"""The code that one would write first for each public call, taking arguments as general."""

import heapq
import math
import random
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import add
from typing import Any

from lattice_lab import Grid
from lattice_lab.grid import AnyPoint, Point, Rule, Step, Weight

FOUR: list[Step] = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def table(grid: Grid, mod: int | None = None) -> list[list[int]]:
    """The paths from each point to the goal, with a border of zeros above and to the right."""
    paths = [[0] * (grid.height + 2) for _ in range(grid.width + 2)]
    paths[-1][-2] = 1
    for x in range(grid.width, -1, -1):
        for y in range(grid.height, -1, -1):
            if (x, y) not in grid.holes:
                count = paths[x + 1][y] + paths[x][y + 1]
                paths[x][y] = count % mod if mod else count
    return paths


def first_hole(grid: Grid) -> int:
    clean: dict[Point, int] = {}
    for x, y in [*sorted(grid.holes), grid.goal]:
        spoilt = (n * math.comb(x - a + y - b, x - a) for (a, b), n in clean.items() if b <= y)
        clean[x, y] = math.comb(x + y, x) - sum(spoilt)
    return clean[grid.goal]


def traffic(grid: Grid) -> list[list[int]]:
    width, height = grid.goal
    onward = table(grid)
    back = table(Grid(width, height, [(width - x, height - y) for x, y in grid.holes]))
    xs, ys = range(width + 1), range(height + 1)
    return [[onward[x][y] * back[width - x][height - y] for y in ys] for x in xs]


def words(grid: Grid, x: int = 0, y: int = 0, word: str = "") -> Iterator[str]:
    if (x, y) == grid.goal:
        yield word
    elif grid.is_free(x, y):
        yield from words(grid, x + 1, y, word + "R")
        yield from words(grid, x, y + 1, word + "U")


def samples(grid: Grid, n: int, seed: int) -> list[str]:
    paths, generator, found = table(grid), random.Random(seed), []
    for _ in range(n):
        rank, x, y, word = generator.randrange(paths[0][0]), 0, 0, ""
        for _ in range(grid.width + grid.height):
            if rank < paths[x + 1][y]:
                word, x = word + "R", x + 1
            else:
                word, y, rank = word + "U", y + 1, rank - paths[x + 1][y]
        found.append(word)
    return found


def walks_to(goal: AnyPoint, steps: list[Step], mod: int, allowed: Rule | None = None) -> int:
    """Fill the box from the origin to the goal. No step may have a negative part."""
    counts: dict[AnyPoint, int] = defaultdict(int, {(0,) * len(goal): 1})
    for point in product(*(range(side + 1) for side in goal)):
        if allowed is None or allowed(*point):
            ways = counts[point] % mod
            for step in steps:
                counts[tuple(map(add, point, step))] += ways
    return counts[goal] % mod


def walks_of(length: int, steps: list[Step], weight: Weight | None = None) -> dict[AnyPoint, Any]:
    counts: dict[AnyPoint, Any] = {(0,) * len(steps[0]): 1}
    for _ in range(length):
        before, counts = counts, defaultdict(int)
        for point, ways in before.items():
            for step in steps:
                there = tuple(map(add, point, step))
                counts[there] += ways * weight(point, there) if weight else ways
    return counts


def distances(start: Point, allowed: Rule, steps: list[Step] = FOUR) -> dict[Point, int]:
    distance, queue = {start: 0}, deque([start])
    while queue:
        x, y = here = queue.popleft()
        for dx, dy in steps:
            if (there := (x + dx, y + dy)) not in distance and allowed(*there):
                distance[there] = distance[here] + 1
                queue.append(there)
    return distance


def fill_steps(allowed: Rule) -> list[tuple[Point, tuple[Point, ...]]]:
    seen, stack, history = {(0, 0)}, [(0, 0)], []
    while stack:
        x, y = stack.pop()
        for dx, dy in FOUR:
            if (there := (x + dx, y + dy)) not in seen and allowed(*there):
                seen.add(there)
                stack.append(there)
        history.append(((x, y), tuple(stack)))
    return history


def dijkstra(allowed: Rule, steps: list[Step], weight: Weight) -> dict[Point, Any]:
    least: dict[Point, Any] = {}
    heap = [(0, (0, 0))]
    while heap:
        total, here = heapq.heappop(heap)
        if here not in least:
            least[here] = total
            for dx, dy in steps:
                if (there := (here[0] + dx, here[1] + dy)) not in least and allowed(*there):
                    heapq.heappush(heap, (total + weight(here, there), there))
    return least


def cheapest_total(costs: list[list[Any]]) -> Any:
    grid = Grid(len(costs) - 1, len(costs[0]) - 1)
    least = dijkstra(grid.is_free, FOUR[:2], lambda _, to: costs[to[0]][to[1]])
    return costs[0][0] + least[grid.goal]


def islands(grid: Grid, steps: list[Step]) -> list[set[Point]]:
    found, seen = [], set(grid.holes)
    for point in product(range(grid.width + 1), range(grid.height + 1)):
        if point not in seen:
            found.append(set(distances(point, grid.is_free, steps)))
            seen |= found[-1]
    return sorted(found, key=len, reverse=True)


def digit_sum(n: int) -> int:
    total, n = 0, abs(n)
    while n:
        n, digit = divmod(n, 10)
        total += digit
    return total


def is_reachable(x: int, y: int, limit: int) -> bool:
    """The digit rule: drop last digits one at a time, and keep under each ceiling."""
    total, ceiling = digit_sum(x) + digit_sum(y), limit
    while (x or y) and total <= ceiling:
        (x, a), (y, b) = divmod(x, 10), divmod(y, 10)
        total, ceiling = total - a - b, ceiling - 9 + (ceiling == limit)
    return not (x or y)


def first_wall(limit: int) -> int:
    return int((limit % 9 + 2) * 10 ** (limit // 9) - 1)


def region_size(limit: int, start: Point = (0, 0), part: Rule | None = None) -> int:
    sums = cache(digit_sum)
    return len(
        distances(start, lambda x, y: sums(x) + sums(y) <= limit and (not part or part(x, y)))
    )


def checked_holes(width: int, height: int, holes: list[Point]) -> frozenset[Point]:
    for x, y in holes:
        if not (isinstance(x, int) and isinstance(y, int) and 0 <= x <= width and 0 <= y <= height):
            raise ValueError((x, y))
    return frozenset((x, y) for x, y in holes)


def random_holes(side: int, count: int) -> set[Point]:
    places = random.Random(1).sample(range(1, (side + 1) ** 2 - 1), count)
    return {divmod(place, side + 1) for place in places}
