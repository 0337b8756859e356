"""Exercises for 13_paths_that_never_meet."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise, product
from random import Random

from ...grid import Grid, Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import scattered

Matrix = list[list[int]]
Family = list[list[Point]]

_MOD = 1_000_000_007


def count_turtles(rows: list[str]) -> int:
    def paths_from(start: tuple[int, int]) -> dict[tuple[int, int], int]:
        table: dict[tuple[int, int], int] = {}
        for i, row in enumerate(rows):
            for j, mark in enumerate(row):
                before = table.get((i - 1, j), 0) + table.get((i, j - 1), 0)
                table[i, j] = before + ((i, j) == start) if mark == "." else 0
        return table

    i, j = len(rows) - 1, len(rows[0]) - 1
    upper, lower = paths_from((0, 1)), paths_from((1, 0))
    pairs = upper[i - 1, j] * lower[i, j - 1] - upper[i, j - 1] * lower[i - 1, j]
    return pairs % 1_000_000_007


def _paths(rows: list[str], start: Point, end: Point) -> int:
    """The right and down paths between two places, each given as (row, column)."""
    counts = [0] * (end[1] + 2)
    for i, j in product(range(end[0] + 1), range(end[1] + 1)):
        counts[j + 1] = counts[j] + counts[j + 1] + ((i, j) == start) if rows[i][j] == "." else 0
    return counts[-1]


def _turtle_pairs(rows: list[str], crossed: int = -1) -> int:
    """The uncrossed pairs, plus that multiple of the crossed pairs."""
    i, j = len(rows) - 1, len(rows[0]) - 1
    a, b, c, d = (
        _paths(rows, *ends) for ends in product([(0, 1), (1, 0)], [(i - 1, j), (i, j - 1)])
    )
    return a * d + crossed * b * c


def _map(grid: Grid) -> Case:
    marks = {True: ".", False: "#"}
    xs, ys = range(grid.width + 1), range(grid.height + 1)
    return (["".join(marks[grid.is_free(x, y)] for x in xs) for y in ys],)


def _is_map(rows: list[str]) -> bool:
    is_oblong = len(rows) >= 2 and all(len(row) == len(rows[0]) >= 2 for row in rows)
    return is_oblong and rows[0][0] == rows[-1][-1] == "."


def _small_maps(random: Random) -> Iterator[Case]:
    for size in (1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (3, 4):
        inside = list(product(range(size[0] + 1), range(size[1] + 1)))[1:-1]
        yield _map(Grid(*size))
        yield from (_map(Grid(*size, [hole])) for hole in inside)
        yield from (_map(scattered(random, *size, share)) for share in (0.2, 0.2, 0.3, 1))
    yield ([".....", ".###.", ".###.", "....."],)


def _big_maps(random: Random) -> Iterator[Case]:
    for size in (5, 5), (8, 6), (7, 11), (13, 13), (18, 21):
        yield from (_map(scattered(random, *size, share)) for share in (0, 0.05, 0.1, 0.2))
    for side in range(17, 29):  # past the modulus, where a remainder can fall either way
        yield _map(scattered(random, side, side + 1, 0.01))
    yield _map(Grid(24, 24, [(x, 24 - x) for x in range(25) if x != 11]))  # one way through
    yield _map(scattered(random, 42, 37, 0.03))
    yield from map(_map, [scattered(random, 99, 9, 0.01), Grid(1099, 1), Grid(2, 999)])


def pile_of(family: list[list[tuple[int, int]]]) -> list[list[int]]:
    n = len(family)
    pile = [[0] * n for _ in range(n)]
    for k, path in enumerate(family):
        lengths = [x + k for (x, _), (next_x, _) in pairwise(path) if next_x == x]
        for row, length in zip(pile, reversed(lengths)):
            for j in range(length):
                row[j] += 1
    return pile


def _family(pile: Matrix) -> Case:
    n, family = len(pile), []
    for k in range(n):
        turns = [0, *(sum(height > k for height in row) for row in reversed(pile)), n]
        runs = enumerate(pairwise(turns))
        family.append([(x - k, y + k) for y, (a, b) in runs for x in range(a, b + 1)])
    return (family,)


def _any_pile(random: Random, n: int, low: int, high: int) -> Matrix:
    """Random heights, sorted along the rows and then down the columns."""
    rows = [sorted((random.randint(low, high) for _ in range(n)), reverse=True) for _ in range(n)]
    return _transposed([sorted(column, reverse=True) for column in zip(*rows)])


def _transposed(matrix: Matrix) -> Matrix:
    return [list(column) for column in zip(*matrix)]


def _small_families(random: Random) -> Iterator[Case]:
    yield from (_family([[height]]) for height in (0, 1))
    for d, c, b, a in combinations_with_replacement(range(3), 4):
        yield _family([[a, b], [c, d]])
        if b != c:
            yield _family([[a, c], [b, d]])
    yield from (_family(_any_pile(random, 3, 0, 3)) for _ in range(15))


def _big_families(random: Random) -> Iterator[Case]:
    for n in 4, 5, 7, 11:
        for low, high in (0, n), (0, n), (0, 1), (n - 1, n), (0, 0), (n, n):
            yield _family(_any_pile(random, n, low, high))
        yield _family([[n] * n] + [[0] * n] * (n - 1))
    yield _family(_any_pile(random, 20, 0, 20))


def _empty_space(family: Family) -> Matrix:
    return [[len(family) - height for height in row] for row in pile_of(family)]


def fast_determinant(matrix: list[list[int]]) -> int:
    from fractions import Fraction

    rows = [[Fraction(entry) for entry in row] for row in matrix]
    answer = Fraction(1)
    for j in range(len(rows)):
        usable = [i for i in range(j, len(rows)) if rows[i][j] != 0]
        if not usable:
            return 0
        if usable[0] != j:
            rows[j], rows[usable[0]] = rows[usable[0]], rows[j]
            answer = -answer
        for i in range(j + 1, len(rows)):
            multiple = rows[i][j] / rows[j][j]
            rows[i] = [a - multiple * b for a, b in zip(rows[i], rows[j])]
        answer *= rows[j][j]
    return int(answer)


def _diagonal_product(matrix: Matrix, exchange: bool) -> int:
    """Elimination that never changes the sign, and may refuse to exchange rows."""
    rows = [list(map(Fraction, row)) for row in matrix]
    for j in range(len(rows)):
        pivot = next((i for i in range(j, len(rows)) if rows[i][j] and exchange), j)
        rows[j], rows[pivot] = rows[pivot], rows[j]
        if rows[j][j] == 0:
            return 0
        for i in range(j + 1, len(rows)):
            rows[i] = [a - rows[i][j] / rows[j][j] * b for a, b in zip(rows[i], rows[j])]
    return int(math.prod(row[j] for j, row in enumerate(rows)))


def _matrices(random: Random, n: int, most: int) -> Iterator[Case]:
    """Full, sparse and shuffled triangular matrices, and two whose determinant is 0."""

    def row() -> list[int]:
        return [random.randint(-most, most) for _ in range(n)]

    full = [row() for _ in range(n)]
    triangle = [[0] * i + [random.randint(1, most), *row()[i + 1 :]] for i in range(n)]
    yield (full,)
    yield ([[random.choice((0, entry)) for entry in row()] for _ in range(n)],)
    yield (random.sample(triangle, n),)
    yield ([*full[:-1], [sum(column[:-1]) for column in zip(*full)]],)
    yield ([[0 if j == n // 2 else entry for j, entry in enumerate(each)] for each in full],)


def _small_matrices(random: Random) -> Iterator[Case]:
    yield from (([[entry]],) for entry in (1, 0, 5, -3))
    yield ([[0, 2], [3, 4]],)
    for n, most in (2, 3), (2, 9), (3, 1), (3, 2), (3, 9), (4, 1), (4, 3), (5, 2):
        for _ in range(3):
            yield from _matrices(random, n, most)


def _big_matrices(random: Random) -> Iterator[Case]:
    # Large entries that nearly cancel, which floats cannot tell apart.
    yield from (([[n + 1, n], [n, n - 1]],) for n in (10**9, 10**20, 10**99))
    for n, most in (3, 10**20), (7, 1), (8, 10**6), (12, 9):
        yield from _matrices(random, n, most)
    yield ([[math.comb(40, 20 + i - j) for j in range(20)] for i in range(20)],)
    yield ([[10**99 + i if i == j else int(j == i + 1) for j in range(20)] for i in range(20)],)


ORDERS = "012", "021", "102", "120", "201", "210"

EXERCISES = {
    "crossed_pairs": Prediction(
        answer=0,
        mistakes={
            "That is all of them. Try to draw even one crossed pair that does not meet.": 50,
            "Not half. Try to draw even one crossed pair that does not meet.": 25,
        },
        hints=["Which path is on the right at the beginning? Which is on the right at the end?"],
        explanation="""None. The paths must change sides, and they cannot do so without sharing a
            point. The lesson proves this next.""",
    ),
    "count_turtles": Coding(
        solution=count_turtles,
        cases=_small_maps,
        big_cases=_big_maps,
        domain=_is_map,
        mistakes={
            "These are the counts with the pairs that meet as well. Is the number of crossed pairs "
            "taken away?": lambda rows: _turtle_pairs(rows, crossed=0) % _MOD,
            "These are the results if the crossed pairs are added. They should be taken away.": (
                lambda rows: _turtle_pairs(rows, crossed=1) % _MOD
            ),
            "These are twice the right counts. It does not matter which turtle takes which path.": (
                lambda rows: 2 * count_turtles(rows) % _MOD
            ),
            "These are the whole counts. Return the remainder on division by 1,000,000,007.": (
                _turtle_pairs
            ),
            "These are the remainders of minus the count. Is each start matched with the end on "
            "its side?": lambda rows: -count_turtles(rows) % _MOD,
            "These are the answers for the map upside down. The turtles start at the top left.": (
                lambda rows: count_turtles(rows[::-1])
            ),
            "These are the answers for the same maps without holes.": (
                lambda rows: count_turtles([row.replace("#", ".") for row in rows])
            ),
        },
        hints=[
            "If `rows[y][x]` is the point (x, y), then a step down the page adds 1 to y.",
            "So make a `Grid` with a hole wherever `rows[y][x]` is `#`. Its sizes count steps.",
            "Give `turtle_ends(grid)` and `grid.is_free` to `path_matrix`. If that gives `[[a, b], "
            "[c, d]]`, return the remainder of `a * d - b * c`.",
        ],
        explanation="""Turned upside down, this is the lesson's problem, and `path_matrix` will do
            the work. Here it is written out, with one table for each start. Python's `%` never
            gives a negative remainder here, so you may also take remainders as you go.""",
    ),
    "determinant_by_hand": Table(
        given="""
            order  term
            012    216
            021    ?
            102    ?
            120    ?
            201    ?
            210    ?
            total  ?
        """,
        blanks={(1, 5): -96, (1, 4): -96, (1, 3): 16, (1, 2): 16, (1, 1): -6, (1, 0): 50},
        sources=lambda _, y: (
            [f"row {i}, column {j}" for i, j in enumerate(ORDERS[6 - y])]
            if y
            else ["all six terms"]
        ),
        rule="A term is the product of three entries, with a minus if its order has an odd "
        "number of inversions.",
        place=lambda _, y: f"the term of {ORDERS[6 - y]}" if y else "the total",
        mistakes={
            "That order has an odd number of inversions, so its term is negative.": {
                (1, 5): 96,
                (1, 4): 96,
                (1, 1): 6,
            },
            "That order has two inversions, so its term is positive.": {(1, 3): -16, (1, 2): -16},
            "That adds the terms without their signs.": {(1, 0): 446},
        },
        hints=[
            "The order `021` picks column 0 of the top row, column 2 of the middle row, and "
            "column 1 of the bottom row."
        ],
        explanation="The determinant is 216 − 96 − 96 + 16 + 16 − 6 = 50. Without their signs "
        "the terms add up to 446. Both numbers turn up in the next section.",
    ),
    "pile_of": Coding(
        solution=pile_of,
        cases=_small_families,
        big_cases=_big_families,
        mistakes={
            "The rows are in reverse order. A path meets the last row of the pile first.": (
                lambda family: pile_of(family)[::-1]
            ),
            "Rows and columns are exchanged. A step up marks the end of a row of its layer.": (
                lambda family: _transposed(pile_of(family))
            ),
            "These are the heights of the empty space. The cubes are to the left of a path.": (
                _empty_space
            ),
            "These are the piles if the paths are left pulled apart. Is k added to each x of path "
            "k?": (
                lambda family: pile_of(
                    [[(x - k, y) for x, y in path] for k, path in enumerate(family)]
                )
            ),
        },
        hints=[
            "Add k to each x of path k. Where it steps up, x is then the length of a row.",
            "The first step up belongs to the last row. Start from a pile of 0s, and for each step "
            "up add 1 to that many places at the beginning of its row.",
        ],
        explanation="""Each path has $n$ steps up, one for each row, from the last row to the
            first. Once the path is moved back, the $x$ of that step is the number of cubes that
            its layer has in that row. Add up the layers.""",
    ),
    "row_rules": Proof(
        lines={
            "A": Line(
                "Multiplying out its bracket shows that each order's product in $N$ is its "
                "product in $M$, plus $c$ times its product in $T$.",
                needs="EG",
            ),
            "B": Line(
                "The determinant of the sum of any two matrices is the sum of their determinants.",
                flaw="Take [[1, 0], [0, 0]] and [[0, 0], [0, 1]]. Each has determinant 0, but "
                "their sum has determinant 1.",
            ),
            "C": Line("Exchanging rows $i$ and $j$ of $T$ leaves $T$ as it was.", needs="G"),
            "D": Line(r"$\det N = \det M + c × 0 = \det M$.", needs="HI"),
            "E": Line(
                "Each order's product in $N$ has just one factor from row $i$, which is a "
                "bracket of the form $(M_{ik} + c M_{jk})$."
            ),
            "F": Line(
                "Multiplying one row of any matrix by any number leaves its determinant as it was.",
                flaw="It multiplies the determinant by that number. Doubling a row of [[1, 0], "
                "[0, 1]] turns 1 into 2.",
            ),
            "G": Line("Let $T$ be the matrix $M$ with row $i$ replaced by a copy of row $j$."),
            "H": Line(r"By rule 1, $\det T = -\det T$, so $\det T = 0$.", needs="C"),
            "I": Line(
                r"Adding over all the orders, with their signs, gives $\det N = \det M + c "
                r"\det T$.",
                needs="A",
            ),
        },
        hints=[
            "Try each line on `[[1, 2], [3, 4]]`, with 10 times the top row added to the "
            "bottom one.",
            "What is the determinant of a matrix with two equal rows, and why?",
        ],
        explanation="If $i$ and $j$ were the same row, $T$ would be $M$ itself, and there would "
        "be no two rows to exchange. Adding a row to itself doubles the "
        "determinant.",
    ),
    "fast_determinant": Coding(
        solution=fast_determinant,
        cases=_small_matrices,
        big_cases=_big_matrices,
        budget=500_000,
        mistakes={
            "These are the results if exchanging two rows keeps the sign. Each exchange reverses "
            "it.": lambda matrix: _diagonal_product(matrix, exchange=True),
            "These are 0 whenever elimination meets a 0 on the diagonal. Do you look below it for "
            "a row to use?": lambda matrix: _diagonal_product(matrix, exchange=False),
            "These are the absolute values, but a determinant can be negative.": (
                lambda matrix: abs(fast_determinant(matrix))
            ),
        },
        hints=[
            "Make every entry a `Fraction`. Then take the columns from left to right.",
            "To clear `rows[i][j]`, take `rows[i][j] / rows[j][j]` times row j away from row i.",
            "If `rows[j][j]` is 0, first exchange row j with a later one that has no 0 there, and "
            "reverse the sign. If there is none, return 0. At the end, multiply the sign by the "
            "diagonal.",
        ],
        explanation="""Each of the $O(n^2)$ entries below the diagonal is cleared in $O(n)$
            operations. If a column has only zeros from the diagonal down, the diagonal will keep
            that 0, so the determinant is 0. Try it on the matrix for $n = 30$, whose entries are
            `math.comb(60, 30 + i - j)`, and compare with `macmahon(30)`.""",
    ),
}
