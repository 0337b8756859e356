import heapq
import math
from itertools import permutations, product

from brute_force import digits_total, reached

from lattice_lab import Grid

FOUR = [(1, 0), (0, 1), (-1, 0), (0, -1)]
EIGHT = sorted(set(product((-1, 0, 1), repeat=2)) - {(0, 0)})


def rings(grid, moves):
    """The points at each distance from the start."""
    found, seen, ring = [], set(), {(0, 0)}
    while ring := {p for p in ring - seen if grid.is_free(*p)}:
        found.append(ring)
        seen |= ring
        ring = {(x + dx, y + dy) for x, y in ring for dx, dy in moves}
    return found


def all_but(missing):
    def seven_neighbours(grid):
        return sum(map(len, rings(grid, set(EIGHT) - {missing})))

    return seven_neighbours


def recursive_fill(grid):
    seen = set()

    def visit(x, y):
        if grid.is_free(x, y) and (x, y) not in seen:
            seen.add((x, y))
            for dx, dy in EIGHT:
                visit(x + dx, y + dy)

    visit(0, 0)
    return len(seen)


def a_star(grid, guess):
    done, heap = set(), [(0, 0, 0, 0)]
    while heap:
        _, steps, x, y = heapq.heappop(heap)
        if grid.is_free(x, y) and (x, y) not in done:
            if (x, y) == grid.goal:
                return steps
            done.add((x, y))
            for a, b in [(x + dx, y + dy) for dx, dy in FOUR]:
                left = guess(abs(grid.width - a), abs(grid.height - b))
                heapq.heappush(heap, (steps + 1 + left, steps + 1, a, b))
    return -1


def guided_by_the_squared_distance(grid):
    return a_star(grid, lambda dx, dy: dx**2 + dy**2)


def guided_by_the_distance(grid):
    return a_star(grid, math.hypot)


def with_log10(n):
    length = int(math.log10(abs(n))) + 1 if n else 1
    return sum(abs(n) // 10**place % 10 for place in range(length))


def paths_past_one_hole():
    return sum(word[:3].count("R") != 1 for word in set(permutations("RRRUUU")))


def along_the_axis():
    xs, words = range(7, 12), {True: "yes", False: "no"}
    rows = {
        "x": xs,
        "total": [digits_total(x, 10) for x in xs],
        "allowed": [words[digits_total(x, 10) <= 8] for x in xs],
        "reachable": [words[(x, 0) in reached(8)] for x in xs],
    }
    return "\n".join(" ".join(map(str, [name, *row])) for name, row in rows.items())


def three_turns():
    rows, lines = ["AB#CD", "EFGH#", "IJK#L"], []
    room = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    for name, end in ("stack", -1), ("queue", 0):
        waiting, unseen = [(0, 0)], set(room) - {(0, 0)}
        for turn in 1, 2, 3:
            x, y = waiting.pop(end)
            waiting += [(x + dx, y + dy) for dx, dy in FOUR if (x + dx, y + dy) in unseen]
            unseen -= set(waiting)
            lines.append(f"{name} {turn} {' '.join(map(room.get, waiting))}")
    return "\n".join(lines)


def ring_by_ring(grid):
    """A queue's order: each ring's new neighbours, in the order of their first mention."""
    found, ring = {}, [(0, 0)]
    while ring := {p: None for p in ring if p not in found and grid.is_free(*p)}:
        found |= ring
        ring = [(x + dx, y + dy) for x, y in ring for dx, dy in FOUR]
    return list(found)


INDEPENDENT = {
    "paths_past_one_hole": paths_past_one_hole,
    "along_the_axis": along_the_axis,
    "three_turns": three_turns,
    "queue_order": ring_by_ring,
    "digit_sum_in_base": digits_total,
    "add_digits": lambda n: sum(map(int, str(abs(n)))),
    "count_in_room": lambda limit, w, h: len(reached(limit, within=Grid(w, h))),
    "reach_at_nine": lambda: max(reached(9))[0],
    "count_with_eight": lambda grid: sum(map(len, rings(grid, EIGHT))),
    "shortest_route": lambda grid: next(
        (n for n, ring in enumerate(rings(grid, FOUR)) if grid.goal in ring), -1
    ),
}
WRONG = {
    "add_digits": [with_log10],
    "count_with_eight": [all_but(move) for move in EIGHT],
    "shortest_route": [guided_by_the_squared_distance],
}
RIGHT = {"shortest_route": [guided_by_the_distance]}
SLOW = {"count_with_eight": [recursive_fill]}
