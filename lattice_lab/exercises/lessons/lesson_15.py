"""Exercises for 15_a_matrix_for_a_column."""

from collections.abc import Callable
from functools import reduce
from itertools import product
from operator import mul
from random import Random

from ...grid import Grid, Point
from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import HOLES_IGNORED, grids

Matrix = list[list[int]]
Times = Callable[[Matrix, Matrix], Matrix]

_LONGEST, _LARGEST_MOD = 10**18, 10**12


# The solutions call these four functions, which the lesson defines under the same names.
def is_clear(grid: Grid, x: int, i: int, j: int) -> bool:
    return all(grid.is_free(x, y) for y in range(min(i, j), max(i, j) + 1))


def matrix_product(first: Matrix, second: Matrix) -> Matrix:
    return [[sum(map(mul, row, column)) for column in zip(*second)] for row in first]


def power_by_squaring(matrix: Matrix, n: int, times: Times = matrix_product) -> Matrix:
    if n == 1:
        return matrix
    half = power_by_squaring(matrix, n // 2, times)
    doubled = times(half, half)
    return times(doubled, matrix) if n % 2 else doubled


def strip_matrix(matrices: list[Matrix], width: int, times: Times = matrix_product) -> Matrix:
    copies, extra = divmod(width + 1, len(matrices))
    whole = [power_by_squaring(reduce(times, matrices), copies, times)] if copies else []
    return reduce(times, whole + matrices[:extra])


def power_by_loop(matrix: list[list[int]], n: int) -> list[list[int]]:
    states = range(len(matrix))
    result = [[int(i == j) for j in states] for i in states]
    while n > 0:
        if n % 2 == 1:
            result = matrix_product(result, matrix)
        matrix = matrix_product(matrix, matrix)
        n //= 2
    return result


def corridor_walks(points: int, length: int, mod: int) -> int:
    def times(first: list[list[int]], second: list[list[int]]) -> list[list[int]]:
        return [[entry % mod for entry in row] for row in matrix_product(first, second)]

    one_step = [[int(abs(i - j) == 1) for j in range(points)] for i in range(points)]
    return sum(power_by_squaring(one_step, length, times)[0]) % mod


def count_never_left(piece: Grid, width: int, mod: int) -> int:
    def times(first: list[list[int]], second: list[list[int]]) -> list[list[int]]:
        return [[entry % mod for entry in row] for row in matrix_product(first, second)]

    heights = range(piece.height + 1)
    matrices = [
        [[int(is_clear(piece, x, i, j)) for j in heights] for i in heights]
        for x in range(piece.width + 1)
    ]
    return strip_matrix(matrices, width, times)[0][-1]


def _modulo(mod: int) -> Times:
    return lambda first, second: [[n % mod for n in row] for row in matrix_product(first, second)]


def _paced(points: int, length: int, mod: int, gaps: tuple[int, ...] = (-1, 1)) -> list[int]:
    """The walks to each point of the corridor, if a step may cross any of these gaps."""
    one_step = [[int(j - i in gaps) for j in range(points)] for i in range(points)]
    return power_by_squaring(one_step, length, _modulo(mod))[0]


def _columns(piece: Grid, may_cross: Callable[[int, int, int], bool]) -> list[Matrix]:
    heights, places = range(piece.height + 1), range(piece.width + 1)
    return [[[int(may_cross(x, i, j)) for j in heights] for i in heights] for x in places]


def _climbs(piece: Grid) -> list[Matrix]:
    return _columns(piece, lambda x, i, j: i <= j and is_clear(piece, x, i, j))


def _jumps(piece: Grid) -> list[Matrix]:
    return _columns(piece, lambda x, i, j: piece.is_free(x, i) and piece.is_free(x, j))


def _across(matrices: list[Matrix], width: int, mod: int) -> int:
    return strip_matrix(matrices, width, _modulo(mod))[0][-1]


def _powers(exponents: list[int]) -> list[Case]:
    pieces = [Grid(0, 1), Grid(0, 0), Grid(1, 2, [(1, 1)]), Grid(3, 4, [(1, 1), (2, 3)])]
    return [(reduce(matrix_product, _climbs(piece)), n) for piece in pieces for n in exponents]


def _corridors(_: Random) -> list[Case]:
    small = product((1000, 11), range(1, 9), (2, 3, 4, 5, 8))
    return [(points, length, mod) for mod, length, points in small]


def _long_corridors(_: Random) -> list[Case]:
    lengths = 100, 2**31 + 5, _LONGEST - 1, _LONGEST
    return list(zip((8, 4, 7, 5), lengths, (_LARGEST_MOD, 10**9 + 7, _LARGEST_MOD - 11, 100000)))


def _strips(random: Random) -> list[Case]:
    pieces = [piece for piece in grids(random) if piece.width <= 3 and piece.height <= 3][::5]
    cases = [(piece, width, 1000) for width in (0, 1, 2, 3, 5) for piece in pieces]
    return [*cases, (Grid(0, 2), 4, 10), (Grid(1, 3, [(1, 1)]), 4, 11)]


def _long_strips(_: Random) -> list[Case]:
    pieces = Grid(3, 4, [(1, 1), (2, 3)]), Grid(5, 5, [(1, 0), (3, 5), (4, 2), (2, 3)])
    sizes = (60, _LARGEST_MOD), (_LONGEST - 3, 10**9 + 7), (_LONGEST, _LARGEST_MOD - 11)
    return [(piece, width, mod) for width, mod in sizes for piece in pieces]


def _seam_place(x: int, y: int) -> str:
    return f"the entry under '{'after' if x == 2 else 'both'}' for k = {y - 1}" if y else "the sum"


def _seam_sources(x: int, y: int) -> list[Point | str]:
    if x == 2:
        return [f"the paths from (4, {y - 1}) to (7, 2) in the picture"]
    return [(3, row) for row in (3, 2, 1)] if y == 0 else ["the two numbers on its left"]


EXERCISES = {
    "across_the_seam": Table(
        given="""
            k    before  after  both
            2    4       ?      ?
            1    2       ?      ?
            0    1       4      ?
            sum  -       -      ?
        """,
        blanks={(2, 3): 1, (3, 3): 4, (2, 2): 1, (3, 2): 2, (3, 1): 4, (3, 0): 10},
        sources=_seam_sources,
        place=_seam_place,
        mistakes={
            "That adds the two numbers. Each way to reach the seam can be followed by each way to "
            "go on, so multiply them.": {(3, 3): 5, (3, 2): 3, (3, 1): 5},
            "That multiplies the three rows. A path crosses at just one height, so add them.": {
                (3, 0): 32
            },
            "That is the count with no holes. The hole at (5, 1) stops a path that begins with a "
            "step right.": {(2, 2): 4},
        },
        hints=["From (4, 1), a hole blocks the step right. What can the path do instead?"],
        explanation="""From (4, 2) the path can only go straight on, and from (4, 1) it must first
            step up. Multiply along each row, and then add the three products.""",
    ),
    "three_open_columns": Prediction(
        answer=6,
        mistakes={
            "That is the number of routes across a 3 × 2 grid. How many steps wide is a grid of "
            "three columns?": 10,
            "That is the entry for two columns. There is one more to join.": 3,
            "That is the entry for one column. A product of matrices is not taken entry by entry: "
            "it adds over the heights at the seam.": 1,
        },
        hints=[
            "The product is the matrix of three open columns side by side. What does its entry "
            "`[0][2]` count?",
            "It counts the routes from (0, 0) to (2, 2), as in lesson 01.",
        ],
        explanation="""The entry counts the ways to enter the first column at the height 0 and
            leave the third at the height 2. Those are the routes across a 2 × 2 grid.""",
    ),
    "power_by_loop": Coding(
        solution=power_by_loop,
        cases=lambda _: _powers([1, 0, *range(2, 14)]),
        big_cases=lambda _: _powers([1000, _LONGEST - 1, _LONGEST]),
        bug=lambda matrix, n: power_by_loop(matrix, 2 * n),
        mistakes={
            "Each result has one copy of the matrix for each 1 among the binary digits of n. Is "
            "the matrix still squared on every turn?": (
                lambda matrix, n: power_by_loop(matrix, n.bit_count())
            ),
            "Each result has one copy of the matrix too many. Does it start from the identity?": (
                lambda matrix, n: power_by_loop(matrix, n + 1)
            ),
        },
        hints=[
            "Follow it by hand with `n = 1`. Which power of the matrix does it return?",
            "The last binary digit of `n` is worth one copy, so it needs the matrix as it was "
            "given. Move the squaring to after the `if`.",
        ],
        explanation="""The matrix was squared before it was used, so every digit got twice its
            copies. In the mended loop, `result` times the `n`th power of `matrix` is the same after
            every turn. At first that is the power that we want, and at the end it is `result`.""",
    ),
    "a_hole_in_every_row": Proof(
        lines={
            "A": Line(
                "Adding over the copies counts no step twice, so a path across $H + 3$ copies has "
                "at least $H + 3$ vertical steps.",
                needs="DG",
            ),
            "B": Line(
                "A path has at most $H$ Us, since the piece is only $H$ steps high.",
                flaw="After its down a path climbs that step again, so it can have one U more.",
            ),
            "C": Line(
                "The lower bound on the vertical steps is above the upper bound, so no path with "
                "at most one D crosses $H + 3$ copies.",
                needs="AF",
            ),
            "D": Line("A vertical step stays in its column, so it lies in just one copy."),
            "E": Line(
                "A path that crosses a copy with no vertical step there visits every point of one "
                "of that copy's rows."
            ),
            "F": Line(
                "A path with at most one D has at most $H + 1$ Us, or it would end above the top: "
                "at most $H + 2$ vertical steps in all."
            ),
            "G": Line(
                "Every row has a hole, so a path takes a vertical step in each copy that it "
                "crosses.",
                needs="E",
            ),
            "H": Line(
                "A path takes a U in each copy that it crosses.",
                flaw="In one copy it may dodge the hole with its D, and take no U there.",
            ),
        },
        hints=[
            "Can a path cross one whole copy with nothing but Rs?",
            "Each copy needs a U or a D of its own. How many of those has the whole path?",
        ],
        explanation="The proof bounds the number of vertical steps from below and from above.",
    ),
    "corridor_walks": Coding(
        solution=corridor_walks,
        cases=_corridors,
        big_cases=_long_corridors,
        budget=1_000_000,
        domain=lambda points, length, mod: points >= 2 and length >= 1 and mod >= 10,
        mistakes={
            "These are the walks that end at the far end. She may end anywhere, so add up the "
            "whole of row 0.": lambda points, length, mod: _paced(points, length, mod)[-1],
            "These are the counts for a walker who may also stand still. Is the matrix 1 where "
            "i == j?": lambda points, length, mod: (
                sum(_paced(points, length, mod, (-1, 0, 1))) % mod
            ),
            "These are the counts for one step more. A walk of n steps needs n copies of the "
            "matrix, while strip_matrix joins width + 1.": (
                lambda points, length, mod: corridor_walks(points, length + 1, mod)
            ),
            "These are the counts for a corridor with one point more. Its points are numbered "
            "from 0 to points - 1.": (
                lambda points, length, mod: corridor_walks(points + 1, length, mod)
            ),
            "Some results are not less than mod. A sum of remainders needs its own remainder "
            "taken.": lambda points, length, mod: sum(_paced(points, length, mod)),
        },
        hints=[
            "The states are the points. Which entries of the matrix for one step are 1?",
            "`matrix[i][j]` is 1 when `abs(i - j) == 1`. The counts soon grow too long to hold, "
            "so every product must take remainders, as `last_five_digits` does.",
            "Write such a product inside your function, so that it can use `mod`, and give it to "
            "`power_by_squaring` as `times`. Return the sum of row 0, modulo `mod`.",
        ],
        explanation="""This is the king's walk with another matrix. `matrix_product` and
            `power_by_squaring` are the lesson's.""",
    ),
    "count_never_left": Coding(
        solution=count_never_left,
        cases=_strips,
        big_cases=_long_strips,
        domain=lambda piece, width, mod: width >= 0 and mod >= 10,
        mistakes={
            "These are the counts with no down. In a column, the way out may be lower than the "
            "way in.": lambda piece, *rest: _across(_climbs(piece), *rest),
            "These are the counts if a path may jump over a hole. Every point between the way in "
            "and the way out must be free.": lambda piece, *rest: _across(_jumps(piece), *rest),
            HOLES_IGNORED: lambda piece, *rest: count_never_left(Grid(*piece.goal), *rest),
        },
        hints=[
            "A path that never goes left can return to a point only by turning back within a "
            "column. So in how many ways can it go from the height `i` to the height `j` there?",
            "In one way if `is_clear(piece, x, i, j)`, whether `j` is above `i` or below it, and "
            "otherwise in none. The height is the whole state.",
            "List those matrices for the piece's columns. Give them to `strip_matrix`, with a "
            "product that takes remainders, and read the entry `[0][piece.height]`.",
        ],
        explanation="""In each column the path runs straight from its way in to its way out, since
            turning back would visit a point twice. It never returns to a column, so nothing else
            can go wrong. `is_clear`, `matrix_product` and `strip_matrix` are the lesson's.""",
    ),
}
