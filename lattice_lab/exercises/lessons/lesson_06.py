"""Exercises for 06_big_numbers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random

from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    POINTS_FOR_STEPS,
    SIZES,
    long_numbers,
    none_negative,
    sizes,
)
from .methods import watch_the_remainders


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


_PRIMES = [p for p in range(2, 102) if all(p % q for q in range(2, p))]


def _large_tables(random: Random) -> Iterator[Case]:
    yield from ((*size, random.choice([6, 13, 97, 1000])) for size in sizes(random, 60, 4))
    yield from ((20, 20, 100000), (100, 2, 9), (45, 38, 10**9 + 7), (40, 36, 2**63 - 25))
    yield from ((64, 60, 10**29), (0, 100, 1), (100, 0, 7), (100, 100, 10**30 - 1))


def _divisions(mods: Iterable[int], tops: Sequence[int], bottoms: Sequence[int]) -> list[Case]:
    every = product(mods, bottoms, tops)
    return [(top, bottom, mod) for mod, bottom, top in every if math.gcd(bottom, mod) == 1]


def _large_divisions(random: Random) -> list[Case]:
    look_prime = 91, 341, 561, 2047, 1373653, 25326001  # to one quick test or another
    mods = sorted([25, 49, 1024, 100000, 3**18, 31607 * 31627, 10**9, 10**9 + 7, *look_prime])
    tops = 1, random.randrange(10**9), 10**20 - 1
    return _divisions(mods, tops, bottoms=(3, 7, 999_999_937, 10**19 + 51))


def _long_binomials(random: Random) -> Iterator[Case]:
    """Most long binomials are multiples of the prime, so k is also built to fit under n."""
    longest = (260, 2), (163, 3), (92, 7)
    for length, prime in [*product((2, 3, 5, 12, 25, 38), (2, 3, 5, 7, 13, 31, 101)), *longest]:
        digits = [random.randrange(1, prime) for _ in range(length)]
        zeros = random.randrange(length - 1), length - 2
        digits = [0 if place in zeros else digit for place, digit in enumerate(digits)]
        n = sum(digit * prime**place for place, digit in enumerate(digits))
        k = sum(random.randint(0, digit) * prime**place for place, digit in enumerate(digits))
        yield from ((n, each, prime) for each in (k, k % prime**2, random.randint(0, n), n))
        yield n, k + prime ** (length + 1), prime
        yield from ((n, k % prime ** (length - 1) + prime**place, prime) for place in zeros)
    for prime, length in product((2, 3, 7, 13), (3, 5, 10, 29, 53, 60)):  # where a digit is gained
        for edge in prime**length, prime**length - 1:
            yield from ((n, k, prime) for n, k in [(0, edge), (edge, edge), (edge, edge // prime)])


EXERCISES = {
    "count_modulo": Coding(
        solution=count_modulo,
        cases=lambda _: [(*size, mod) for size in SIZES for mod in (7, 10, 100000, 2, 4, 1)],
        big_cases=_large_tables,
        domain=lambda width, height, mod: none_negative(width, height, mod - 1),
        method=watch_the_remainders,
        mistakes={
            "These are the results of dividing one remainder by another with //, which does not "
            "work. Use a method that only adds.": _dividing_remainders,
            "These are the whole counts, and not their remainders.": (
                lambda w, h, mod: math.comb(w + h, w)
            ),
            POINTS_FOR_STEPS: lambda w, h, mod: math.comb(w + h - 2, w - 1) % mod,
        },
        hints=[
            "Pascal's rule only adds, so you may take the remainder after every addition.",
            "Start from a column of `height + 1` entries, each `1 % mod`. `width` times over, add "
            "each entry into the one below it, from the top down, and keep only that sum `% mod`.",
        ],
        explanation="This is the one-column method of lesson 02, with a remainder after each sum.",
    ),
    "odd_counts": Prediction(
        answer=sum(math.comb(x + y, x) % 2 for x, y in product(range(8), repeat=2)),
        mistakes={
            "Not half. The share of odd counts shrinks as the grid grows.": 32,
            "That is four times 9. The points go up four times, but the odd counts do not. How did "
            "3 become 9?": 36,
        },
        hints=["Work out the first 4 × 4 points by hand. Where do copies of the 2 × 2 appear?"],
        explanation="""Doubling the side gives three copies of the pattern and one quarter that is
            all even, so the number triples. The solution to the last exercise shows why.""",
    ),
    "inverses_of_nine": Table(
        given="""
            b        1  2  3  4  5  6  7  8
            inverse  1  5  ?  ?  ?  ?  ?  ?
        """,
        blanks={(3, 0): "none", (4, 0): 7, (5, 0): 2, (6, 0): "none", (7, 0): 4, (8, 0): 8},
        sources=lambda b, _: [f"the remainders of {b}, {2 * b}, {3 * b}, … on division by 9"],
        rule="Count along them to the first 1. If no remainder is 1, write none.",
        place=lambda b, _: f"the inverse of {b}",
        mistakes={
            "That makes the product leave remainder 0. An inverse makes it leave 1.": {
                (3, 0): 3,
                (6, 0): 3,
            },
            "Those two add up to 9. An inverse undoes multiplying, so look at their product.": {
                (b, 0): 9 - b for b in (4, 5, 7, 8)
            },
        },
        hints=[
            "The numbers that leave remainder 1 are 10, 19, 28, 37, 46, 55 and 64. Which of "
            "them is a multiple of $b$?"
        ],
        explanation="4 × 7 = 28, 5 × 2 = 10 and 8 × 8 = 64 each leave 1. The multiples of 3 and "
        "of 6 leave only 0, 3 and 6, so those two have no inverse. They are the "
        "numbers that share a factor with 9.",
    ),
    "divide": Coding(
        solution=divide,
        bug=lambda top, bottom, mod: top * pow(bottom, mod - 2, mod) % mod,
        cases=lambda _: _divisions(range(2, 17), tops=(1, 2, 6, 0, 40), bottoms=range(1, 20)),
        big_cases=_large_divisions,
        budget=500_000,
        domain=lambda top, bottom, mod: (
            top >= 0 and bottom >= 1 and mod >= 2 and math.gcd(bottom, mod) == 1
        ),
        mistakes={
            "These are the remainders of top // bottom, which rounds down. Multiply by the inverse "
            "instead.": lambda top, bottom, mod: top // bottom % mod,
            "These are top times the inverse, which can be more than mod - 1. Is the last "
            "remainder missing?": lambda top, bottom, mod: top * pow(bottom, -1, mod),
        },
        hints=[
            "What do the moduli for which it works have in common?",
            "It needs a prime modulus. `pow(bottom, -1, mod)` finds the inverse for any modulus.",
        ],
        explanation="""The power `mod - 2` comes from Fermat's little theorem, quoted here without
            proof: if $p$ is a prime that does not divide $b$, then $b × b^{p-2}$ leaves remainder 1
            modulo $p$. It says nothing of other moduli. `pow(bottom, -1, mod)` finds the inverse
            whenever there is one, and raises an error when there is not.""",
    ),
    "times_in_factorial": Coding(
        solution=times_in_factorial,
        cases=lambda _: product((2, 3, 5, 7, 11), [*range(28), 49, 100, 121, 125, 243]),
        big_cases=lambda random: [
            (p, n)
            for p in (2, 3, 5, 7, 13, 101)
            for n in long_numbers(random, int(math.log(10**79, p)), p)
        ],
        budget=200_000,
        domain=lambda prime, n: prime in _PRIMES and n >= 0,
        mistakes={
            "These are the numbers of multiples of the prime. A multiple of its square holds it "
            "twice.": lambda prime, n: n // prime,
            "These are the answers if a logarithm counts the terms. Do you use one? It is a float, "
            "and math.log(243, 3) is just under 5.": (
                lambda p, n: sum(n // p**i for i in range(1, int(math.log(n or 1, p)) + 1))
            ),
            "These are the answers for (n - 1)!. Is the last factor, n itself, left out?": (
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
    "prime_diagonal": Proof(
        lines={
            "A": Line("The prime $p$ divides neither $k!$ nor $(p-k)!$.", needs="B"),
            "B": Line(
                "As $0 < k < p$, the numbers that are multiplied to make $k!$ and $(p-k)!$ are "
                "all less than $p$."
            ),
            "C": Line(
                "Any number that divides neither of two numbers cannot divide their product.",
                flaw="That is true of primes, but 4 divides neither 2 nor 6, and it divides 12.",
            ),
            "D": Line(
                r"The prime $p$ must divide one of $\binom{p}{k}$, $k!$ and $(p-k)!$, and only "
                r"$\binom{p}{k}$ is left.",
                needs="AG",
            ),
            "E": Line(r"By the formula of lesson 01, $\binom{p}{k} × k! × (p-k)! = p!$."),
            "F": Line(
                "$p$ divides $p!$, and so divides any whole number that we get by dividing "
                "$p!$ by something.",
                flaw="Dividing can take the prime away. 5 divides 5! = 120, but not 120 / 10 = 12.",
            ),
            "G": Line(
                r"$p$ divides $p!$, and so divides the product $\binom{p}{k} × k! × (p-k)!$.",
                needs="E",
            ),
        },
        hints=[
            "Try each line with $p = 5$ and $k = 2$. Which lines are plain without any of "
            "the others?"
        ],
        explanation=r"For a number that is not prime the claim can fail: $\binom{4}{2} = 6$ is "
        "not a multiple of 4.",
    ),
    "choose_by_digits": Coding(
        solution=choose_by_digits,
        cases=lambda _: [(n, k, p) for n in range(15) for k in range(n + 3) for p in (2, 3, 5, 7)],
        big_cases=_long_binomials,
        budget=200_000,
        domain=lambda n, k, prime: none_negative(n, k) and prime in _PRIMES,
        mistakes={
            "These are the results for the last digits alone. Does the loop go on to the others?": (
                lambda n, k, prime: math.comb(n % prime, k % prime) % prime
            ),
            "These are the whole binomials, and not their remainders.": (
                lambda n, k, prime: math.comb(n, k)
            ),
        },
        hints=[
            "The picture shows `comb(x + y, x)`. Modulo $p$, each block of $p × p$ points is the "
            "first block times a number. Which number?",
            r"Modulo $p$, $\binom{n}{k}$ is `comb(n // p, k // p) * comb(n % p, k % p)`. Repeat "
            r"until both `n` and `k` are 0.",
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
