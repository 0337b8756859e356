import re
from functools import cache
from itertools import accumulate

from brute_force import walks

from lattice_lab import Grid


@cache
def words(width, height):
    return [word for word, _ in walks(Grid(width, height), 0)]


def leads(word):
    return list(accumulate(1 if letter == "R" else -1 for letter in word))


def reflect(word):
    cut = leads(word).index(-1) + 1
    return word[:cut] + word[cut:].translate(str.maketrans("RU", "UR"))


def unreflect(word):
    n = len(word) // 2
    (original,) = [bad for bad in words(n, n) if -1 in leads(bad) and reflect(bad) == word]
    return original


def is_balanced(text):
    while "()" in text:
        text = text.replace("()", "")
    return not text


def only_twenty_deep(text):
    for _ in range(20):
        text = re.sub(r"\(\)", "", text)
    return not text


@cache
def within(x, y, low, high):
    """The paths to (x, y) on which the lead stays from low to high once they have begun."""
    if (x, y) == (0, 0):
        return 1
    if min(x, y) < 0 or not low <= x - y <= high:
        return 0
    return within(x - 1, y, low, high) + within(x, y - 1, low, high)


def reflected_point_by_point():
    word = "RURUURRU"
    points = [(word[:i].count("R"), word[:i].count("U")) for i in range(9)]
    touch = next(i for i, (x, y) in enumerate(points) if y == x + 1)
    xs = [x if i <= touch else y - 1 for i, (x, y) in enumerate(points)]
    image = ["R" if xs[i + 1] > xs[i] else "U" for i in range(8)]
    rows = ["path", *word], ["lead", *(x - y for x, y in points[1:])], ["image", *image]
    return "\n".join(" ".join(map(str, row)) for row in rows)


INDEPENDENT = {
    "reflect_by_hand": reflected_point_by_point,
    "one_in_how_many": lambda: len(words(5, 5)) / sum(min(leads(w)) >= 0 for w in words(5, 5)),
    "unreflect": unreflect,
    "always_ahead": lambda a, b: sum(min(leads(word)) > 0 for word in words(a, b)),
    "is_balanced": is_balanced,
    "count_shallow": lambda n, most: sum(
        all(0 <= lead <= most for lead in leads(word)) for word in words(n, n)
    ),
}
AT_SCALE = {
    "unreflect": reflect,
    "always_ahead": lambda a, b: within(a, b, 1, 1000),
    "count_shallow": lambda n, most: within(n, n, 0, most),
}
WRONG = {"is_balanced": [only_twenty_deep]}
