import math
from fractions import Fraction
from functools import cache
from itertools import permutations

from brute_force import walks

from lattice_lab import Grid


def words(width, height):
    return [word for word, _ in walks(Grid(width, height), 0)]


def turns_by_listing(width, height, most):
    return sum(word.count("RU") + word.count("UR") <= most for word in words(width, height))


@cache
def turns_by_last_letter(width, height, most, last=None):
    if min(width, height, most) < 0:
        return 0
    right = turns_by_last_letter(width - 1, height, most - (last == "U"), "R")
    up = turns_by_last_letter(width, height - 1, most - (last == "R"), "U")
    return right + up + (width == height == 0)


def plain_recursion(width, height):
    if width == 0 or height == 0:
        return 1
    return plain_recursion(width - 1, height) + plain_recursion(width, height - 1)


def in_the_order_of_the_set(length, places):
    word = ""
    for place in places:
        word = word.ljust(place, "U") + "R"
    return word.ljust(length, "U")


def product_of_fractions(n, k):
    return math.prod(Fraction(n - i, i + 1) for i in range(k))


def rounded_floats(n, k):
    return round(math.prod((n - i) / (i + 1) for i in range(k)))


def picks_and_orders():
    rows = ["places chosen picks orders routes"]
    for n, k in (4, 2), (5, 2), (5, 3):
        picks, orders = list(permutations(range(n), k)), list(permutations(range(k)))
        rows.append(f"{n} {k} {len(picks)} {len(orders)} {len(words(k, n - k))}")
    return "\n".join(rows)


def listing(name, answer):
    """A list of routes as a learner might type it, under a name for the test."""
    return type("Listing", (str,), {"__name__": name})(answer)


INDEPENDENT = {
    "list_the_routes": lambda: ", ".join(reversed(words(3, 1))).lower(),
    "picks_and_orders": picks_and_orders,
    "word_from_places": lambda n, places: "".join("UR"[i in places] for i in range(n)),
    "count_routes": lambda w, h: len(words(w, h)),
    "one_step_wider": lambda: len(words(4, 2)),
    "choose": math.comb,
    "count_with_turns": turns_by_listing,
}
AT_SCALE = {
    "count_routes": lambda w, h: math.comb(w + h, h),
    "count_with_turns": turns_by_last_letter,
}
WRONG = {
    "list_the_routes": [
        listing("one_missing", "RRRU RRUR RURR"),
        listing("one_twice", "RRRU RRUR RURR RRUR"),
        listing("axes_swapped", "UUUR UURU URUU RUUU"),
        listing("one_too_many", "RRRU RRUR RURR URRR RRRR"),
    ],
    "word_from_places": [in_the_order_of_the_set],
    "choose": [rounded_floats],
}
RIGHT = {"choose": [product_of_fractions]}
SLOW = {"count_routes": [plain_recursion]}
