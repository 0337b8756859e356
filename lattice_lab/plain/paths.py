"""Paths across a grid, from the start (0, 0) to the goal in the far corner.

hole     A point that may not be stood on.
path     A way from the start to the goal, spelt as a word of R (right), U (up) and D (down).
downs    The most Ds that a path may have.
state    (x, y, the downs left): all that the rest of a path depends on.
table    The number of paths from every state. It is filled so that no entry waits for another.
traffic  The number of paths that visit a point.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..grid import MOVES, Grid, Point

State = tuple[int, int, int]
Tables = Mapping[tuple[int, int, int], int]


def points_of(word: str, start: Point = (0, 0)) -> list[Point]:
    """The points that a word passes through.

    >>> points_of("RUD")
    [(0, 0), (1, 0), (1, 1), (1, 0)]
    """
    points = [start]
    for letter in word:
        if letter not in MOVES:
            raise ValueError(f"a path is spelt with R, U and D, not {letter!r}")
        (x, y), (dx, dy) = points[-1], MOVES[letter]
        points.append((x + dx, y + dy))
    return points


def next_states(grid: Grid, state: State) -> Iterator[tuple[str, State]]:
    """Yield each legal step from a state, with the state that it leads to.

    >>> list(next_states(Grid(1, 1), (0, 1, 1)))
    [('R', (1, 1, 1)), ('D', (0, 0, 0))]
    """
    x, y, downs = state
    for letter, (dx, dy) in MOVES.items():
        left = downs - 1 if letter == "D" else downs
        if left >= 0 and grid.is_free(x + dx, y + dy):
            yield letter, (x + dx, y + dy, left)


def paths_from(grid: Grid, state: State) -> Iterator[str]:
    """Yield every path from a state: stop if this is the goal, then try each first step.

    >>> list(paths_from(Grid(2, 1), (1, 0, 0)))
    ['RU', 'UR']
    """
    if state[:2] == grid.goal:
        yield ""
    for letter, after in next_states(grid, state):
        for rest in paths_from(grid, after):
            yield letter + rest


def fill_tables(grid: Grid, downs: int, mod: int | None = None) -> Tables:
    """Map (d, x, y) to the number of paths from (x, y) to the goal with at most d downs.

    This is `paths_from` with counts in place of words: dynamic programming. An entry that was
    never written is 0, which is right for a hole and for a point off the grid.

    >>> fill_tables(Grid(2, 2), downs=1)[1, 0, 0]
    36
    """
    paths: dict[tuple[int, int, int], int] = defaultdict(int)
    for d in range(downs + 1):
        for x in reversed(range(grid.width + 1)):
            for y in reversed(range(grid.height + 1)):
                if grid.is_free(x, y):
                    stop_here = 1 if (x, y) == grid.goal else 0
                    down = paths[d - 1, x, y - 1] if d else 0
                    count = stop_here + paths[d, x + 1, y] + paths[d, x, y + 1] + down
                    paths[d, x, y] = count if mod is None else count % mod
    return paths


def path_at(rank: int, grid: Grid, downs: int, tables: Tables) -> str:
    """The path in this place of the list, found from the counts. A random rank gives a random path.

    >>> path_at(1, Grid(2, 1), 0, fill_tables(Grid(2, 1), 0))
    'RUR'
    """
    word, x, y, (width, height) = [], 0, 0, grid.goal
    while rank or x < width or y < height:
        if x == width and y == height:
            rank -= 1  # pass over the path that stops here
        by_right = tables[downs, x + 1, y] if x < width else 0
        by_up = tables[downs, x, y + 1] if y < height else 0
        if rank < by_right:
            letter, x = "R", x + 1
        elif (rank := rank - by_right) < by_up:  # pass over all the paths that go on with R
            letter, y = "U", y + 1
        else:
            letter, y, downs, rank = "D", y - 1, downs - 1, rank - by_up
        word.append(letter)
    return "".join(word)


def traffic(grid: Grid, downs: int) -> list[list[int]]:
    """The traffic at each [x][y]. The paths that visit a point are those that a hole would stop.

    >>> traffic(Grid(2, 1), downs=0)
    [[3, 1], [2, 2], [1, 3]]
    """

    def count_with(*holes: Point) -> int:
        return fill_tables(Grid(*grid.goal, [*grid.holes, *holes]), downs)[downs, 0, 0]

    total, xs, ys = count_with(), range(grid.width + 1), range(grid.height + 1)
    return [[total - count_with((x, y)) for y in ys] for x in xs]
