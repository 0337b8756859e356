"""Exercises for 01_counting_routes."""

import math
import re
from collections.abc import Iterator
from itertools import combinations
from random import Random

from ..kinds import Case, Coding, Line, Prediction, Proof, Table
from .common import (
    POINTS_FOR_STEPS,
    SIZES,
    none_negative,
    sizes,
)

_ROUTES_3_BY_1 = ["RRRU", "RRUR", "RURR", "URRR"]


def _fault_in_routes(answer: object) -> str | None:
    """The first slip in a list of the routes across a 3 × 1 grid, which may be in any order."""
    if not isinstance(answer, str | list | tuple | set):
        return 'Write the words between quotes, with spaces between them, as in "RU UR".'
    words = re.findall(r"\w+", str(answer).upper())
    for word in words:
        if set(word) - set("RU"):
            return f"{word:.20} is not spelt with R and U alone."
        if word not in _ROUTES_3_BY_1:
            end = word.count("R"), word.count("U")
            return f"{word:.20} ends at {end}, but the goal is (3, 1)."
        if words.count(word) > 1:
            return f"{word} is there more than once."
    if len(words) < len(_ROUTES_3_BY_1):
        return "There are more routes than you have listed. Where else could the step up come?"
    return None


def _place_in_division(x: int, y: int) -> str:
    """What an entry of the table of picks, orders and routes is called."""
    column = ["places", "chosen", "picks", "orders", "routes"][x]
    return f"the number of {column} for {3 - y} places out of 5"


def _sources_in_division(x: int, y: int) -> list[tuple[int, int] | str]:
    """What an entry of that table comes from."""
    if x == 2:
        return ["multiplying the candidates: 5 for the first place, 4 for the next, and so on"]
    return ["the ways to put the chosen places in order"] if x == 3 else [(2, y), (3, y)]


def word_from_places(length: int, places: set[int]) -> str:
    word = ""
    for place in range(length):
        if place in places:
            word += "R"
        else:
            word += "U"
    return word


def count_routes(width: int, height: int) -> int:
    orders = math.factorial(width) * math.factorial(height)
    return math.factorial(width + height) // orders


def choose(n: int, k: int) -> int:
    result = 1
    for i in range(1, k + 1):
        result = result * (n - i + 1) // i
    return result


def _dividing_first(n: int, k: int) -> int:
    result = 1
    for i in range(1, k + 1):
        result = result // i * (n - i + 1)
    return result


def count_with_turns(width: int, height: int, most_turns: int) -> int:
    if width == 0 or height == 0:
        return 1
    total = 0
    for runs in range(2, most_turns + 2):
        first, second = (runs + 1) // 2, runs // 2  # the runs of the first letter, and the other
        total += math.comb(width - 1, first - 1) * math.comb(height - 1, second - 1)
        total += math.comb(height - 1, first - 1) * math.comb(width - 1, second - 1)
    return total


def _exactly(width: int, height: int, turns: int) -> int:
    fewer = count_with_turns(width, height, turns - 1) if turns else 0
    return count_with_turns(width, height, turns) - fewer


def _places(random: Random) -> Iterator[Case]:
    for length in range(6):
        for rights in range(length + 1):
            yield from ((length, set(places)) for places in combinations(range(length), rights))
    for length in 9, 11, 12, 20, 40, 70, 300:
        for rights in 0, 2, 3, length // 2, length:
            yield length, set(random.sample(range(length), rights))


def _long_rows(random: Random) -> Iterator[Case]:
    yield from ((n, random.randint(0, n)) for n in range(13, 101) for _ in range(3))
    yield from ((300, k) for k in (0, 1, 22, 100, 150, 299, 300))


EXERCISES = {
    "list_the_routes": Prediction(
        answer=" ".join(_ROUTES_3_BY_1),
        fault=_fault_in_routes,
        hints=["Draw the grid: two rows of four points. How many steps up does a route take?"],
        explanation="Every route has three Rs and one U, and the U can be in any of four places.",
    ),
    "picks_and_orders": Table(
        given="""
            places  chosen  picks  orders  routes
            4       2       12     2       6
            5       2       ?      ?       ?
            5       3       ?      ?       ?
        """,
        blanks={(2, 1): 20, (3, 1): 2, (4, 1): 10, (2, 0): 60, (3, 0): 6, (4, 0): 10},
        sources=_sources_in_division,
        rule="The routes are the picks divided by the orders.",
        place=_place_in_division,
        mistakes={
            "A place cannot be picked twice, so each pick has one candidate fewer.": (
                {(2, 1): 25, (2, 0): 125}
            ),
            "Picks are in order: 0 then 1 is not 1 then 0.": {(2, 1): 10, (2, 0): 10},
            "Three places have more than three orders. List those of 0, 1 and 2.": {(3, 0): 3},
        },
        hints=["For 2 places out of 4, the picks are 4 × 3 and the orders are 2 × 1."],
        explanation="""The rows are 5 × 4 ÷ 2 and 5 × 4 × 3 ÷ 6. Both come to 10, because choosing
            two places for one letter leaves three for the other.""",
    ),
    "word_from_places": Coding(
        solution=word_from_places,
        cases=_places,
        domain=lambda length, places: length >= 0 and places <= set(range(length)),
        mistakes={
            "These words have U in the given places, and R in the rest. Are the two letters "
            "swapped?": lambda n, places: word_from_places(n, set(range(n)) - places),
            "Each R is one place too early. The places are numbered from 0: do you number them "
            "from 1?": lambda n, places: word_from_places(n, {place - 1 for place in places}),
            "The letters are right, but they are in a list. Join them with ''.join(letters).": (
                lambda n, places: list(word_from_places(n, places))
            ),
        },
        hints=[
            "Go through `range(length)`, and ask of each place whether it is `in places`.",
            "Start from an empty string, and add `'R'` or `'U'` to it for each place.",
        ],
        explanation="Each place gets R if it was chosen, and U if it was not.",
    ),
    "count_routes": Coding(
        solution=count_routes,
        cases=[*SIZES, (7, 6)],
        big_cases=lambda random: [*sizes(random, 100, 8), *sizes(random, 300, 2)],
        domain=none_negative,
        mistakes={
            POINTS_FOR_STEPS: lambda w, h: math.comb(w + h - 2, w - 1),
            "These are the counts for a grid one step bigger each way. The word has width + height "
            "letters: do you count points for steps?": lambda w, h: math.comb(w + h + 2, w + 1),
            "These are the counts of every word of R and U of that length, and most of those miss "
            "the goal.": lambda w, h: 2 ** (w + h),
            "These are the counts if the places of the Rs are chosen in order. Is a division by "
            "the number of orders missing?": lambda w, h: math.perm(w + h, w),
            "These are the counts if one factorial multiplies where it should divide. Are brackets "
            "missing? Python reads a // b * c as (a // b) * c.": (
                lambda w, h: math.perm(w + h, h) * math.factorial(h)
            ),
            "These are the counts for a square of that width. Is the height used?": (
                lambda w, h: math.comb(2 * w, w)
            ),
        },
        hints=[
            "How many letters has the word, and how many of them are R?",
            "Choose `width` places out of `width + height`. That is `(width + height)!` divided by "
            "`width!` and by `height!`. Divide with `//`.",
        ],
        explanation="A route is a choice of `width` places for R among `width + height`.",
    ),
    "one_step_wider": Prediction(
        answer=count_routes(4, 2),
        mistakes={
            "That is twice the count for 3 × 2. A first step right leaves a 3 × 2 grid, but a "
            "first step up leaves a 4 × 1 grid, which has fewer routes.": 2 * count_routes(3, 2),
            "That is the count for 3 × 1. Did you count points for steps? A 4 × 2 grid takes six "
            "steps.": count_routes(3, 1),
            "That is the number of ways to take any six steps right or up, and most of those miss "
            "the goal.": 2**6,
        },
        hints=["Sort the routes by their first step. What grid is left after R? And after U?"],
        explanation="After R a 3 × 2 grid is left, with 10 routes. After U it is 4 × 1, with 5.",
    ),
    "choose": Coding(
        solution=choose,
        bug=_dividing_first,
        cases=lambda _: [(n, k) for n in range(13) for k in range(n + 1)],
        big_cases=_long_rows,
        domain=lambda n, k: 0 <= k <= n,
        mistakes={
            "These are the results if (n - i + 1) // i is worked out first, which drops a "
            "remainder too. Is the division still too early?": (
                lambda n, k: math.prod((n - i + 1) // i for i in range(1, k + 1))
            ),
        },
        hints=[
            "Follow the clue by hand. What does `result // i` throw away?",
            "`result` need not be a multiple of `i`. What about `result * (n - i + 1)`?",
        ],
        explanation=r"""The bug was dividing before multiplying. Before round $i$ the result is
            $\binom{n}{i-1}$, which $i$ need not divide. But
            $\binom{n}{i-1}(n-i+1) = i\binom{n}{i}$, as both sides are
            $\frac{n!}{(i-1)!\,(n-i)!}$. So after the multiplication it does.""",
    ),
    "sum_of_squares": Proof(
        lines={
            "A": Line(
                "No route is missed or counted twice if we add up the routes through each gate, "
                r"so that total is $\binom{2n}{n}$.",
                needs="EH",
            ),
            "B": Line(
                r"There are $\binom{n}{k}$ ways to reach gate $k$ (choose $k$ Rs), and "
                r"$\binom{n}{k}$ ways on to the goal (choose $k$ Us).",
                needs="E",
            ),
            "C": Line(
                r"A route through gate $k$ has two halves, so there are $\binom{n}{k} + "
                r"\binom{n}{k}$ such routes.",
                flaw="The halves are chosen together, so their numbers multiply. On a 3 × 3 grid, "
                "9 routes pass (1, 2), and not 3 + 3.",
            ),
            "D": Line(
                "The two sides of the claim are equal, as each has been shown to be the total "
                "over the gates.",
                needs="GA",
            ),
            "E": Line("Call the point $(k, n-k)$ *gate* $k$, for each $k$ from 0 to $n$."),
            "F": Line(
                "All the gates are equally far from the start, so equally many routes pass each.",
                flaw="On a 2 × 2 grid, four routes pass (1, 1), but only one passes (2, 0).",
            ),
            "G": Line(
                "Any way to gate $k$ can be followed by any way from it to the goal, so "
                r"multiplying their numbers gives $\binom{n}{k}^2$ routes through it.",
                needs="EB",
            ),
            "H": Line(
                "Every route passes exactly one gate: the one where it stands after $n$ steps.",
                needs="E",
            ),
        },
        hints=[
            "Where can a route across an $n × n$ grid be after exactly $n$ steps?",
            "Try each line on the six routes across a 2 × 2 grid.",
        ],
        explanation="""One set, the routes, has been counted in two ways: all at once, and gate
            by gate.""",
    ),
    "count_with_turns": Coding(
        solution=count_with_turns,
        cases=lambda _: [(w, h, turns) for w, h in SIZES for turns in range(w + h + 2)],
        big_cases=[
            (6, 7, 9),
            (7, 5, 30),
            (40, 1, 1),
            (2, 40, 3),
            (0, 40, 2),
            (20, 20, 7),
            (30, 18, 12),
            (12, 25, 23),
            (3, 2, 100),
            (40, 39, 33),
            (40, 40, 79),
        ],
        budget=8_000_000,
        domain=none_negative,
        mistakes={
            "These are the counts of routes with exactly that many turns. Fewer are allowed too.": (
                _exactly
            ),
            "These are the counts for one turn fewer. A route with t turns has t + 1 runs: do you "
            "count runs for turns, or use < for <=?": (
                lambda w, h, turns: count_with_turns(w, h, turns - 1) if turns else int(w + h == 0)
            ),
        },
        hints=[
            "A route with $t$ turns is $t + 1$ straight runs, of R and U by turns.",
            r"Cutting $w$ Rs into $r$ runs means choosing $r - 1$ of the $w - 1$ gaps between "
            r"them. Do the same for the Us, and remember that either letter may come first.",
            "Add over `runs` from 2 to `most_turns + 1`. The first letter has `(runs + 1) // 2` of "
            "them, and the other has `runs // 2`. If a side is 0, there is just one route.",
        ],
        explanation=r"""A route with $t$ turns has $t+1$ runs, which alternate between the letters.
            The $w$ Rs can be cut into $r$ runs in $\binom{w-1}{r-1}$ ways, by choosing gaps, and
            likewise the Us. Add over the number of runs and over the first letter.""",
    ),
}
