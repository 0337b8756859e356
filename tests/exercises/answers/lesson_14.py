"""Model-written answers to lesson 14's exercises, which share no code with the package."""

import math
from heapq import heappop, heappush
from itertools import product

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

MOVES = {"D": (0, -1), "L": (-1, 0), "R": (1, 0), "U": (0, 1)}
FOUR = list(MOVES.values())
KING = list(product((-1, 0, 1), repeat=2))
MAZE = """
    .......#....
    .###.#.#..#.
    ...#.#.#..#.
    ...#...##.#.
    .#...#....#.
    .###.#..###.
    .....##...#.
    ..#.....#...
"""


def points_of(grid):
    return set(product(range(grid.width + 1), range(grid.height + 1)))


def costs_by_scipy(points, starts, steps=FOUR, price=lambda point: 1):
    number = {point: n for n, point in enumerate(points)}
    links = [(p, q) for p in points for dx, dy in steps if (q := (p[0] + dx, p[1] + dy)) in number]
    ends = np.array([(number[p], number[q]) for p, q in links], dtype=np.int32).reshape(-1, 2)
    graph = csr_array(([price(q) for _, q in links], tuple(ends.T)), shape=(len(points),) * 2)
    return dict(zip(number, dijkstra(graph, indices=[number[p] for p in starts], min_only=True)))


def whole(number):
    return None if number == math.inf else int(number)


def next_distance():
    rows = MAZE.split()[::-1]
    free = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    walled = [free - {wall} for wall in free - {(0, 0), (11, 7)}]
    return int(min({costs_by_scipy(each, [(0, 0)])[11, 7] for each in walled} - {20}))


def directions_downhill(grid, start, goal, letters="DLRU"):
    """Measure from the goal, then always take the first letter that gets nearer."""
    left = costs_by_scipy(points_of(grid) - grid.holes, [goal])
    if left[start] == math.inf:
        return None
    word, (x, y) = "", start
    while (x, y) != goal:
        onward = {letter: (x + MOVES[letter][0], y + MOVES[letter][1]) for letter in letters}
        letter = min(onward, key=lambda letter: left.get(onward[letter], math.inf))
        word, (x, y) = word + letter, onward[letter]
    return word


def directions_from_the_wrong_end(grid, start, goal):
    word = directions_downhill(grid, goal, start, "URLD")
    return word and word[::-1].translate(str.maketrans("DLRU", "URLD"))


def king_by_scipy(grid):
    return whole(costs_by_scipy(points_of(grid) - grid.holes, [(0, 0)], KING)[grid.goal])


def king_with(guess, revise=True):
    def moves(grid):
        best, heap = {(0, 0): 0}, [(0, 0, 0)]
        while heap and heap[0][1:] != grid.goal:
            _, x, y = heappop(heap)
            for a, b in ((x + dx, y + dy) for dx, dy in KING):
                is_better = (a, b) not in best or revise and best[x, y] + 1 < best[a, b]
                if is_better and grid.is_free(a, b):
                    best[a, b] = best[x, y] + 1
                    heappush(heap, (best[a, b] + guess(grid.width - a, grid.height - b), a, b))
        return best.get(grid.goal)

    return moves


def escape_by_scipy(grid, exits):
    return whole(max(costs_by_scipy(points_of(grid) - grid.holes, exits).values()))


def escape_by_each_exit(grid, exits):
    nearest = dict.fromkeys(points_of(grid) - grid.holes, math.inf)
    for door in exits:
        steps, queue = {door: 0}, [door]
        for x, y in queue:
            nearest[x, y] = min(nearest[x, y], steps[x, y])
            for other in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if other in nearest and other not in steps:
                    steps[other] = steps[x, y] + 1
                    queue.append(other)
    return whole(max(nearest.values()))


def escape_through_walls(grid, exits):
    if escape_by_scipy(grid, exits) is None:
        return None
    steps = costs_by_scipy(points_of(grid), exits)
    return max(steps[point] for point in points_of(grid) - grid.holes)


def mending(price_of_a_hole):
    """Every step costs 1, and a hole costs more."""

    def fewest(grid):
        def price(point):
            return 1 + price_of_a_hole * (point in grid.holes)

        total = costs_by_scipy(points_of(grid), [(0, 0)], price=price)[grid.goal]
        return int(total + price((0, 0)) - 1) // price_of_a_hole

    return fewest


def three_estimates():
    rows = {}
    for name, (x, y), cost in ("P", (3, 7), 3), ("Q", (8, 7), 6), ("R", (10, 8), 11):
        guess = abs(26 - x) + abs(8 - y)
        rows[name] = cost, guess, cost + guess, cost + 3 * guess
    least = [min(rows, key=lambda name: rows[name][column]) for column in range(4)]
    lines = [" ".join(map(str, [name, *row])) for name, row in rows.items()]
    last = f"first {least[0]} - {least[2]} {least[3]}"
    return "\n".join(["point cost guess estimate bold", *lines, last])


INDEPENDENT = {
    "three_estimates": three_estimates,
    "next_distance": next_distance,
    "directions": directions_downhill,
    "king_moves": king_by_scipy,
    "longest_escape": escape_by_scipy,
    "fewest_to_mend": mending(10**6),
}
WRONG = {
    "directions": [directions_from_the_wrong_end, lambda *case: directions_downhill(*case, "LDRU")],
    "king_moves": [
        king_with(lambda a, b: int(math.hypot(a, b))),
        king_with(lambda a, b: max(a, b) + 0.414 * min(a, b)),
        king_with(lambda a, b: (a + b) * 2 // 3),
        king_with(max, revise=False),
    ],
    "longest_escape": [escape_through_walls],
    "fewest_to_mend": [mending(10)],
}
RIGHT = {"king_moves": [king_with(lambda a, b: (a + b) / 2)]}
SLOW = {"longest_escape": [escape_by_each_exit]}
