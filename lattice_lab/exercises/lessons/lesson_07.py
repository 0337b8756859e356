"""Exercises for 07_below_the_diagonal."""

import math
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from ... import binomial
from ..kinds import Coding, Line, Prediction, Proof, Table
from .common import (
    SIZES,
    all_words,
    anything,
    none_negative,
    sizes,
)

_SWAP = str.maketrans("RU", "UR")


def unreflect(word: str) -> str:
    lead = 0
    for place, letter in enumerate(word, start=1):
        lead += 1 if letter == "R" else -1
        if lead < 0:
            return word[:place] + "".join("U" if old == "R" else "R" for old in word[place:])
    raise ValueError("this path never goes above the diagonal")


def _crossing(word: str) -> int:
    return next(n for n in range(len(word) + 1) if 2 * word[:n].count("U") > n)


def _swapped_from(word: str, place: int) -> str:
    return word[:place] + word[place:].translate(_SWAP)


def always_ahead(votes_for: int, votes_against: int) -> int:
    if votes_for <= votes_against:
        return 0
    votes = votes_for + votes_against
    return binomial(votes, votes_for) * (votes_for - votes_against) // votes


def is_balanced(brackets: str) -> bool:
    depth = 0
    for bracket in brackets:
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0


def count_shallow(pairs: int, most_depth: int) -> int:
    ways = [1] + [0] * most_depth  # ways[d]: the strings so far that leave d brackets open
    for _ in range(2 * pairs):
        padded = [0, *ways, 0]
        ways = [padded[d] + padded[d + 2] for d in range(most_depth + 1)]
    return ways[0]


def _is_an_image(word: str) -> bool:
    return word.count("U") == word.count("R") + 2


def _long_images(random: Random) -> Iterator[str]:
    for n in 5, 6, 8, 12, 20, 50, 300:
        letters = "R" * (n - 1) + "U" * (n + 1)
        yield from (letters, letters[::-1], "RU" * (n - 1) + "UU")
        yield from ("".join(random.sample(letters, 2 * n)) for _ in range(4))


def _long_brackets(random: Random) -> Iterator[str]:
    """Balanced strings, deep or flat or neither, and strings that only just fail."""
    yield from (word for word in all_words("()", 12) if 8 < len(word) == 2 * word.count("("))
    for n in 8, 12, 20, 40, 130, 2499:
        shuffled = "".join(random.sample("()" * n, 2 * n))
        depths = list(accumulate(1 if bracket == "(" else -1 for bracket in shuffled))
        lowest = depths.index(min(depths)) + 1
        for good in "(" * n + ")" * n, "()" * n, shuffled[lowest:] + shuffled[:lowest]:
            yield from (good, f"{good})({good}", f"({good}", f"{good})", f"({good}){good}")
            yield from (f"()){good}(()", f"{good}())(()")


EXERCISES = {
    "one_in_how_many": Prediction(
        answer=math.comb(10, 5) // count_shallow(5, 5),
        mistakes={
            "Not half. As many paths stay above the diagonal as below it, but most do neither.": 2,
            "Close. Check your rule on the 3 × 3 grid, where 5 of the 20 are good.": 5,
            "That is the number of good paths. What share of all the paths is it?": 42,
        },
        hints=["Count by hand for 1 × 1 and 2 × 2. With 3 × 3, that makes three shares."],
        explanation="On an $n × n$ grid one path in $n + 1$ is good, as the lesson will prove.",
    ),
    "reflect_by_hand": Table(
        given="""
            path   R  U  R  U  U  R  R  U
            lead   1  0  ?  ?  ?  ?  ?  ?
            image  R  U  ?  ?  ?  ?  ?  ?
        """,
        blanks={
            **{(x, 1): lead for x, lead in enumerate([1, 0, -1, 0, 1, 0], start=3)},
            **{(x, 0): letter for x, letter in enumerate("RUUUUR", start=3)},
        },
        sources=lambda x, y: [(x - 1, 1), (x, 2)] if y else [(x, 2)],
        rule="An R adds 1 to the lead, and a U takes 1 off. The image swaps only the steps "
        "that come after the lead is first -1.",
        place=lambda x, y: [f"step {x} of the image", f"lead {x}", f"step {x} of the path"][y],
        mistakes={
            "A lead of 0 is on the diagonal, which is allowed. The mirror is where "
            "the lead is -1.": {(3, 0): "U"},
            "The step that reaches the mirror is kept. Only the steps after it are swapped.": {
                (5, 0): "R"
            },
            "Every step after the first touch is swapped, even when the path is back "
            "below the mirror.": {(7, 0): "R", (8, 0): "U"},
        },
        hints=[
            "Draw the path on squared paper, with the line $y = x + 1$. Where does it first "
            "touch that line?"
        ],
        explanation="The fifth step reaches the mirror, at (2, 3). The rest, RRU, becomes UUR. "
        "So the image has 3 Rs and 5 Us, and ends at (3, 5).",
    ),
    "unreflect": Coding(
        solution=unreflect,
        cases=lambda _: filter(_is_an_image, all_words("RU", 8)),
        big_cases=_long_images,
        domain=_is_an_image,
        mistakes={
            "Every letter is swapped in these words. Keep the part up to the first crossing as it "
            "is.": lambda word: _swapped_from(word, 0),
            "The crossing step is swapped too in these words. Keep it, and swap only the letters "
            "after it.": lambda word: _swapped_from(word, _crossing(word) - 1),
            "These words have the beginning swapped, and the rest kept. It should be the other way "
            "round.": lambda word: _swapped_from(word, _crossing(word)).translate(_SWAP),
        },
        hints=[
            "A path and its mirror image begin alike. Where does the image first touch the line?",
            "What do you get if you reflect twice?",
            "Reflecting twice gives the path back. So keep the letters up to and including the "
            "first step above the diagonal, and swap R and U in the rest.",
        ],
        explanation="""The image first touches the line at the same point as the bad path did, so
            reflecting again undoes the reflection. `return reflect(word)` is a perfect answer;
            here it is written out.""",
    ),
    "always_ahead": Coding(
        solution=always_ahead,
        cases=[*((a, b) for a, b in SIZES if a), (7, 5), (2, 7)],
        big_cases=lambda random: [
            (a, b) for a, b in [(9, 6), *sizes(random, 100, 6), (60, 41), (81, 80)] if a
        ],
        domain=lambda votes_for, votes_against: votes_for >= 1 and votes_against >= 0,
        mistakes={
            "These are the counts if a tie is allowed along the way. Here the winner must be "
            "strictly ahead.": lambda a, b: always_ahead(a + 1, b),
            "These are the results of the formula for never_above on the whole grid, which allows "
            "a tie along the way.": lambda a, b: math.comb(a + b, b) * (a + 1 - b) // (a + 1),
            "These are the counts for the rival. Are the two arguments swapped?": (
                lambda a, b: always_ahead(b, a)
            ),
            "Some of these counts are negative. If the candidate does not win, the count is 0.": (
                lambda a, b: math.comb(a + b, a) * (a - b) // (a + b)
            ),
        },
        hints=[
            "Whom must the first vote be for?",
            "After that vote, the rest must never put the candidate behind. That is `never_above` "
            "on a grid that is one step narrower. But first return 0 unless the candidate has more "
            "votes.",
        ],
        explanation=r"""The first vote is for the winner, and the other $a - 1 + b$ form a path that
            never goes above its diagonal. By the lesson's formula there are
            $\binom{a+b-1}{b}\frac{a-b}{a} = \binom{a+b}{a}\frac{a-b}{a+b}$ of them. So the chance
            of leading all the way is $(a-b)/(a+b)$: Bertrand's ballot theorem.""",
    ),
    "is_balanced": Coding(
        solution=is_balanced,
        bug=lambda brackets: brackets.count("(") == brackets.count(")"),
        cases=lambda _: all_words("()", 8),
        big_cases=_long_brackets,
        domain=anything,
        mistakes={
            "A string that leaves brackets open is accepted. Is the depth tested at the end too?": (
                lambda text: is_balanced(text + ")" * (text.count("(") - text.count(")")))
            ),
            "These are the answers if only the totals and the two ends are tested. The depth can "
            "go below 0 in the middle.": (
                lambda text: 2 * text.count("(") == len(text) and text[:1] + text[-1:] in ("", "()")
            ),
        },
        hints=[
            "Draw the clue as a path. It ends at the goal, so what is wrong with it?",
            "Keep the depth as you read: up 1 for `(`, and down 1 for `)`. It must never be "
            "negative, and it must end at 0.",
        ],
        explanation="""The program tested that the path ends on the diagonal, but not that it never
            goes above it.""",
    ),
    "first_return": Proof(
        lines={
            "A": Line(
                "If P and Q are any balanced strings with $n$ pairs between them, `(P)Q` is "
                "balanced, and the `)` shown is its return.",
                needs="F",
            ),
            "B": Line(
                "Adding $C_k C_{n-k}$ for $k$ from 0 to $n$ counts each balanced string of $n "
                "+ 1$ pairs once, and so gives $C_{n+1}$.",
                needs="EH",
            ),
            "C": Line(
                "Cut a balanced string of $n + 1$ pairs as "
                "`(X)Y`, where the `)` shown is its return. This defines "
                "the pieces X and Y.",
                needs="F",
            ),
            "D": Line(
                "A balanced string of $n + 1$ pairs begins with `(` and ends with `)`, and "
                "what lies between those two is always balanced.",
                flaw="Try ()(). What lies between its two ends is )(, which is not balanced.",
            ),
            "E": Line(
                "There are $C_k C_{n-k}$ lists of two balanced strings in which one of $k$ "
                "pairs is followed by one of $n - k$."
            ),
            "F": Line(
                "In a balanced string of $n + 1$ pairs the lead ends at 0. Call the earliest "
                "bracket that brings it back to 0 the *return*."
            ),
            "G": Line(
                "A balanced string can be cut into two balanced strings in only one way.",
                flaw="The string ()()() can be cut after its second bracket, or after its fourth.",
            ),
            "H": Line(
                "Cutting at the return is a bijection between the balanced strings of $n + 1$ "
                "pairs and the lists of two balanced strings with $n$ pairs between them.",
                needs="AI",
            ),
            "I": Line(
                "X and Y are balanced: through X the lead goes from 1 to 1 and is never less, "
                "and through Y it goes from 0 to 0 and is never less.",
                needs="C",
            ),
        },
        hints=[
            "Try each line on the five balanced strings of three pairs.",
            "A bijection must be checked in both directions. Which lines do that?",
        ],
        explanation="For three pairs, X has no pairs in `()()()` and `()(())`, one in `(())()`, "
        "and two in `(()())` and `((()))`. That is $5 = 1 × 2 + 1 × 1 + 2 × 1$.",
    ),
    "count_shallow": Coding(
        solution=count_shallow,
        cases=lambda _: [(n, depth) for n in (*range(1, 7), 0) for depth in (*range(1, n + 3), 0)],
        big_cases=[
            (8, 3),
            (9, 7),
            (12, 2),
            (15, 5),
            (20, 40),
            (30, 1),
            (40, 0),
            (40, 5),
            (35, 34),
            (60, 12),
            (45, 50),
            (60, 59),
            (60, 60),
            (60, 100),
        ],
        domain=none_negative,
        mistakes={
            "These are the Catalan numbers, which count the strings of any depth.": (
                lambda pairs, depth: count_shallow(pairs, pairs)
            ),
            "These are the counts for a depth that is 1 less. A depth equal to most_depth is "
            "allowed.": lambda pairs, depth: count_shallow(pairs, depth - 1),
        },
        hints=[
            "At the point (x, y) the depth is x - y. Which points are now forbidden?",
            "Keep a count for each depth from 0 to `most_depth`, starting with 1 at depth 0. For "
            "each of the `2 * pairs` brackets, a new count is the sum of the old ones on either "
            "side. Read depth 0 at the end.",
        ],
        explanation="""The path must stay in the band $0 ≤ x - y ≤$ `most_depth`. Holes on either
            side of the band will do it. So will a table with one entry for each depth, as here. A
            depth of 3 gives 1, 2, 5, 13, 34, …, which looks like every other Fibonacci number. Can
            you prove that it is?""",
    ),
}
