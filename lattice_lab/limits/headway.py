"""Find a direction in which every step makes headway, or learn that the steps can loop.

Exactly one of the two is so (Gordan's theorem). The simplex method decides which, in fractions, so
nothing is rounded and no library is needed.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from operator import mul

Step = tuple[int, ...]


def dot(step: Iterable[int], direction: Iterable[int]) -> int:
    """How much headway a step makes in a direction: their dot product.

    >>> dot((2, -1), (1, 1))
    1
    """
    return sum(map(mul, step, direction))


def headway(steps: tuple[Step, ...], dims: int) -> Step | None:
    """A direction whose dot product with every step is positive, or None if the steps can loop.

    >>> headway(((1, 1), (1, -1)), 2), headway(((1, 1), (-1, 0), (0, -1)), 2)
    ((1, 0), None)
    """
    if {tuple(-part for part in step) for step in steps} & set(steps):
        return None
    axes = (tuple(s * (i == axis) for i in range(dims)) for s in (1, -1) for axis in range(dims))
    for direction in [(1,) * dims, *axes]:  # the simplest directions give the fewest levels
        if all(dot(direction, step) > 0 for step in steps):
            return direction
    return _by_simplex(steps, dims)


def _by_simplex(steps: tuple[Step, ...], dims: int) -> Step | None:
    """Look for shares of the steps that total 1 and cancel along every axis: that is a loop.

    Each equation gets a variable for its error, and the errors' total is made least. If it stays
    above 0, the equations' final multipliers are a direction that proves there is no loop.
    """
    equations = [[*along, 0] for along in zip(*steps)] + [[1] * (len(steps) + 1)]
    rows = [
        [Fraction(n) for n in (*equation[:-1], *(i == j for j in range(dims + 1)), equation[-1])]
        for i, equation in enumerate(equations)
    ]
    basis = [len(steps) + i for i in range(dims + 1)]
    gains = [sum(column, Fraction()) for column in zip(*rows)]
    while (entering := next((j for j in range(len(steps)) if gains[j] > 0), None)) is not None:
        limiting = [i for i, row in enumerate(rows) if row[entering] > 0]
        leaving = min(limiting, key=lambda i: (rows[i][-1] / rows[i][entering], basis[i]))  # Bland
        pivot = [entry / rows[leaving][entering] for entry in rows[leaving]]
        gains, *rows = ([a - r[entering] * b for a, b in zip(r, pivot)] for r in [gains, *rows])
        rows[leaving], basis[leaving] = pivot, entering
    if gains[-1] == 0:
        return None
    multipliers = gains[len(steps) : len(steps) + dims]
    scale = math.lcm(*(each.denominator for each in multipliers))
    return tuple(int(-each * scale) for each in multipliers)
