"""Exercises for 06_big_numbers."""

import math
from itertools import product

from ..kinds import Coding, Exercise, Prediction
from .common import POINTS_FOR_STEPS, SIZES


def count_modulo(width: int, height: int, mod: int) -> int:
    column = [1 % mod] * (height + 1)
    for _ in range(width):
        for y in reversed(range(height)):
            column[y] = (column[y] + column[y + 1]) % mod
    return column[0]


def _dividing_remainders(width: int, height: int, mod: int) -> int:
    bottom = math.factorial(width) * math.factorial(height) % mod
    return math.factorial(width + height) % mod // bottom


def divide(top: int, bottom: int, mod: int) -> int:
    return top * pow(bottom, -1, mod) % mod


def times_in_factorial(prime: int, n: int) -> int:
    total = 0
    while n > 0:
        n //= prime
        total += n
    return total


def choose_by_digits(n: int, k: int, prime: int) -> int:
    result = 1
    while n or k:
        result = result * math.comb(n % prime, k % prime) % prime
        n, k = n // prime, k // prime
    return result


EXERCISES = {
    "count_modulo": Coding(
        solution=count_modulo,
        cases=[(*size, mod) for size in [*SIZES, (20, 20), (45, 38)] for mod in (7, 10, 100000)],
        mistakes={
            "Remainders cannot be divided with //. Use a method that only adds.": (
                _dividing_remainders
            ),
            "The remainder is never taken.": lambda w, h, mod: math.comb(w + h, w),
            POINTS_FOR_STEPS: lambda w, h, mod: math.comb(w + h - 2, w - 1) % mod,
        },
        hints=[
            "Pascal's rule only adds, so you may take the remainder after every addition.",
            "Start from a column of `height + 1` ones. `width` times over, add each entry into "
            "the one below it, from the top down.",
        ],
        explanation="This is the one-column method of lesson 02, with a remainder after each sum.",
    ),
    "odd_counts": Prediction(
        answer=sum(math.comb(x + y, x) % 2 for x, y in product(range(8), repeat=2)),
        mistakes={
            "Not half. The share of odd counts shrinks as the grid grows.": 32,
            "The points go up four times, but the odd counts do not. How did 3 become 9?": 36,
        },
        hints=["Work out the first 4 × 4 points by hand. Where do copies of the 2 × 2 appear?"],
        explanation="""Doubling the side gives three copies of the pattern and one quarter that is
            all even, so the number triples. The solution to the last exercise shows why.""",
    ),
    "divide": Coding(
        solution=divide,
        bug=lambda top, bottom, mod: top * pow(bottom, mod - 2, mod) % mod,
        cases=[
            (top, bottom, mod)
            for mod in (2, 3, 5, 7, 9, 10, 100000, 10**9 + 7)
            for bottom in (1, 2, 3, 7)
            for top in (1, 2, 6)
            if math.gcd(bottom, mod) == 1
        ],
        mistakes={
            "Remainders cannot be divided with //. Multiply by the inverse.": (
                lambda top, bottom, mod: top // bottom % mod
            ),
            "The remainder of the product is never taken.": (
                lambda top, bottom, mod: top * pow(bottom, -1, mod)
            ),
        },
        hints=[
            "What do the moduli for which it works have in common?",
            "The lesson found inverses with `pow` and a different exponent.",
        ],
        explanation="""The power `mod - 2` comes from Fermat's little theorem, quoted here without
            proof: if $p$ is a prime that does not divide $b$, then $b × b^{p-2}$ leaves remainder 1
            modulo $p$. It says nothing of other moduli. `pow(bottom, -1, mod)` finds the inverse
            whenever there is one, and raises an error when there is not.""",
    ),
    "times_in_factorial": Coding(
        solution=times_in_factorial,
        cases=[(prime, n) for n in [*range(28), 100, 125, 243] for prime in (2, 3, 5)],
        big_cases=[(5, 10**20), (2, 10**30 + 1)],
        budget=10_000,
        mistakes={
            "That counts each multiple of the prime once, but its square holds it twice.": (
                lambda prime, n: n // prime
            ),
            "A logarithm is a float, and math.log(243, 3) is just under 5. Loop without one.": (
                lambda p, n: sum(n // p**i for i in range(1, int(math.log(n or 1, p)) + 1))
            ),
            "The last factor, n itself, is left out.": (
                lambda prime, n: times_in_factorial(prime, max(n - 1, 0))
            ),
        },
        hints=[
            "How many of 1, 2, …, n are multiples of the prime? How many of its square?",
            "Add `n // p`, `n // p**2`, `n // p**3`, … until the terms are 0.",
        ],
        explanation="""A factor that holds the prime $e$ times is a multiple of $p, p^2, …, p^e$. So
            counting the multiples of each power counts it $e$ times. This is Legendre's formula.
            """,
    ),
    "prime_diagonal": Exercise(
        hints=[r"Write $\binom{p}{k}\,k!\,(p-k)! = p!$. Which factors on the left can $p$ divide?"],
        explanation=r"""We have $\binom{p}{k}\,k!\,(p-k)! = p!$, which is a multiple of $p$. A prime
            that divides a product divides one of its factors. As $0 < k < p$, every factor of $k!$
            and of $(p-k)!$ is less than $p$, so $p$ divides none of them. So it divides
            $\binom{p}{k}$. ∎ For a number that is not prime this can fail: $\binom{4}{2} = 6$.""",
    ),
    "choose_by_digits": Coding(
        solution=choose_by_digits,
        cases=[(n, k, prime) for n in range(15) for k in range(n + 1) for prime in (2, 3, 7)],
        big_cases=[(7**60 - 1, 7**59 // 3, 7), (3**90 - 2, 3**89 + 3**50, 3), (10**50, 10**49, 13)],
        budget=20_000,
        mistakes={
            "Only the last digits are used. Go on to the others.": (
                lambda n, k, prime: math.comb(n % prime, k % prime) % prime
            ),
            "The remainder is never taken.": lambda n, k, prime: math.comb(n, k),
        },
        hints=[
            "The picture shows `comb(x + y, x)`. Modulo $p$, each block of $p × p$ points is the "
            "first block times a number. Which number?",
            r"Modulo $p$, $\binom{n}{k}$ is `comb(n // p, k // p) * comb(n % p, k % p)`. Repeat.",
        ],
        explanation=r"""This is Lucas's theorem. Multiplying out $(1+t)^n$ gives $t^k$ once for each
            way to choose the $k$ brackets that supply a $t$, so its coefficient is $\binom{n}{k}$.
            By the previous exercise, then, $(1+t)^p$ and $1 + t^p$
            have the same coefficients modulo $p$. So with $n = ap + b$, $(1+t)^n$ agrees with
            $(1+t^p)^a (1+t)^b$. There the only way to make $t^k$, for $k = cp + d$, is from
            $t^{cp}$ and $t^d$, so its coefficient is $\binom{a}{c}\binom{b}{d}$. Repeat with $a$
            and $c$. ∎ Modulo 2, it follows that $\binom{x+y}{x}$ is odd just when $x$ and $y$ never
            have a 1 in the same binary place. That allows 3 of the 4 pairs of digits in each place,
            which is why the odd counts triple when the side doubles.""",
    ),
}
