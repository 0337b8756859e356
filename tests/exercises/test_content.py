"""Every exercise: its solution is right, its check accepts it, and its mistakes are named."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest
from brute_force import digits_total, reached, walks

from lattice_lab import Grid
from lattice_lab.exercises.judge import judge
from lattice_lab.exercises.kinds import Coding, Prediction
from lattice_lab.exercises.lessons import EXERCISES

CODING = {name: each for name, each in EXERCISES.items() if isinstance(each, Coding)}
PREDICTIONS = {name: each for name, each in EXERCISES.items() if isinstance(each, Prediction)}
FOUR = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def words(width, height):
    return [word for word, _ in walks(Grid(width, height), 0)]


def leads(word, up="R"):
    return [2 * word[:n].count(up) - n for n in range(1, len(word) + 1)]


def rings(grid, moves):
    """The points at each distance from the start."""
    found, ring = [], {(0, 0)}
    while ring := {p for p in ring if grid.is_free(*p)}.difference(*found):
        found.append(ring)
        ring = {(x + dx, y + dy) for x, y in ring for dx, dy in moves}
    return found


def with_diagonals(grid, x=0, y=0):
    if not grid.is_free(x, y):
        return 0
    onward = [(x + 1, y), (x, y + 1), (x + 1, y + 1)]
    return ((x, y) == grid.goal) + sum(with_diagonals(grid, *point) for point in onward)


def free_points(grid):
    return {p for p in product(range(grid.width + 1), range(grid.height + 1)) if grid.is_free(*p)}


def holes_to_block(grid):
    places = free_points(grid) - {(0, 0), grid.goal}
    for n in range(3):
        if any(not walks(Grid(*grid.goal, [*grid.holes, *c]), 0) for c in combinations(places, n)):
            return n


def unreflect(word):
    def reflect(bad):
        cut = leads(bad).index(-1) + 1
        return bad[:cut] + "".join({"R": "U", "U": "R"}[letter] for letter in bad[cut:])

    n = len(word) // 2
    (original,) = [bad for bad in words(n, n) if -1 in leads(bad) and reflect(bad) == word]
    return original


def is_balanced(text):
    while "()" in text:
        text = text.replace("()", "")
    return not text


def chance_of_right(grid, point):
    firsts = [word[0] for word, _ in walks(grid, 0, *point)]
    return Fraction(firsts.count("R"), len(firsts))


def factors(prime, n):
    return 0 if n % prime else 1 + factors(prime, n // prime)


BRUTE_FORCE = {
    "word_from_places": lambda n, places: "".join("UR"[i in places] for i in range(n)),
    "count_routes": lambda w, h: math.comb(w + h, h),
    "choose": math.comb,
    "count_with_turns": lambda w, h, most: sum(
        word.count("RU") + word.count("UR") <= most for word in words(w, h)
    ),
    "paths_to": lambda grid, p: len(
        walks(Grid(*p, [h for h in grid.holes if h[0] <= p[0] and h[1] <= p[1]]), 0)
    ),
    "routes_by_table": lambda w, h: math.comb(w + h, h),
    "dead_ends": lambda grid: {p for p in free_points(grid) if not walks(grid, 0, *p)},
    "count_with_diagonals": with_diagonals,
    "is_path": lambda grid, word, downs: word in dict(walks(grid, downs)),
    "count_one_down": lambda grid: len(walks(grid, 1)),
    "count_without_revisits": lambda grid: sum(len(p) > len(w) for w, p in walks(grid, 1)),
    "digit_sum_in_base": digits_total,
    "add_digits": lambda n: sum(map(int, str(abs(n)))),
    "count_in_room": lambda limit, w, h: len(reached(limit, within=Grid(w, h))),
    "count_with_eight": lambda grid: sum(map(len, rings(grid, [*product((-1, 0, 1), repeat=2)]))),
    "shortest_route": lambda grid: next(
        (n for n, ring in enumerate(rings(grid, FOUR)) if grid.goal in ring), -1
    ),
    "wall_in_base": lambda limit, b: next(x for x in range(10**4) if digits_total(x, b) > limit),
    "unfold": lambda q: len({(a * x, b * y) for x, y in q for a in (1, -1) for b in (1, -1)}),
    "count_from": lambda start, limit: len(reached(limit, start=start)),
    "orbit_size_in_space": lambda *p: len(
        {q for order in permutations(p) for q in product(*[(c, -c) for c in order])}
    ),
    "count_modulo": lambda w, h, mod: math.comb(w + h, h) % mod,
    "divide": lambda top, bottom, mod: next(
        (top + i * mod) // bottom % mod for i in range(bottom) if (top + i * mod) % bottom == 0
    ),
    "times_in_factorial": lambda prime, n: factors(prime, math.factorial(n)),
    "choose_by_digits": lambda n, k, prime: math.comb(n, k) % prime,
    "unreflect": unreflect,
    "always_ahead": lambda a, b: sum(min(leads(word)) > 0 for word in words(a, b)),
    "is_balanced": is_balanced,
    "count_shallow": lambda n, most: sum(
        0 <= min(leads(word)) and max(leads(word)) <= most for word in words(n, n)
    ),
    "avoid_one": lambda w, h, hole: len(walks(Grid(w, h, [hole]), 0)),
    "avoid_two": lambda w, h, *holes: len(walks(Grid(w, h, holes), 0)),
    "count_sparse": lambda grid: len(walks(grid, 0)),
    "count_with_a_plank": lambda grid: sum(
        len(points & grid.holes) <= 1 for _, points in walks(Grid(*grid.goal), 0)
    ),
    "count_numbers": lambda n, most: sum(digits_total(i, 10) <= most for i in range(10**n)),
    "count_on_diagonal": lambda limit: sum(x == y >= 0 for x, y in reached(limit)),
    "paths_lost": lambda grid, point: sum(point in points for _, points in walks(grid, 0)),
    "best_repair": lambda grid: max(
        len(walks(Grid(*grid.goal, grid.holes - {hole}), 0)) for hole in [None, *grid.holes]
    ),
    "chance_of_right": chance_of_right,
    "holes_to_block": holes_to_block,
}
TESTED_APART = {"least_limit", "unfold_space"}


@pytest.mark.parametrize("name", sorted(CODING.keys() - TESTED_APART))
def test_the_solution_agrees_with_brute_force(name):
    cases = CODING[name].cases
    for case in cases[:20] if name == "count_on_diagonal" else cases:
        assert CODING[name].solution(*case) == BRUTE_FORCE[name](*case), case


def test_least_limit_agrees_with_real_fills():
    least_limit = CODING["least_limit"].solution
    for limit in 8, 9, 12, 17, 18:
        window = product(range(-30, 210), range(-15, 120))
        region = reached(limit)
        assert all((least_limit(*point) <= limit) == (point in region) for point in window)


def test_unfold_space_agrees_with_real_fills():
    exercise = CODING["unfold_space"]
    for limit in range(11):
        assert exercise.solution(*exercise.cases[limit]) == len(reached(limit, start=(0, 0, 0)))


def test_predictions_agree_with_brute_force():
    assert {name: each.answer for name, each in PREDICTIONS.items()} == {
        "one_step_wider": len(words(4, 2)),
        "hole_by_the_start": len(walks(Grid(5, 3, [(1, 0)]), 0)),
        "single_column": len(walks(Grid(0, 3), 1)),
        "reach_at_nine": max(reached(9))[0],
        "quarter_of_41": sum(min(point) >= 0 for point in reached(4)),
        "odd_counts": sum(len(words(x, y)) % 2 for x in range(8) for y in range(8)),
        "one_in_how_many": len(words(5, 5)) / sum(min(leads(word)) >= 0 for word in words(5, 5)),
        "three_times_the_holes": round(math.comb(3000, 2) / math.comb(1000, 2)),
        "limit_for_100": next(limit for limit in range(19) if (100, 0) in reached(limit)),
        "share_by_the_start": 100 * Counter(w[0] for w in words(6, 4))["R"] / len(words(6, 4)),
    }


@pytest.mark.parametrize("name", CODING)
def test_a_coding_check_accepts_its_solution_and_nothing_lazy(name):
    exercise = CODING[name]
    assert judge(exercise, exercise.solution).status == "right"
    assert judge(exercise, lambda *_: ...).status == "not attempted"
    for case in exercise.cases[0], exercise.cases[-1]:
        constant = exercise.solution(*case)
        assert judge(exercise, lambda *_, value=constant: value).status != "right"
    if exercise.bug:
        assert judge(exercise, exercise.bug).status == "not attempted"


@pytest.mark.parametrize(
    ("name", "advice"),
    [(name, advice) for name, each in (CODING | PREDICTIONS).items() for advice in each.mistakes],
    ids=lambda text: text[:24],
)
def test_each_known_mistake_is_rejected_and_named(name, advice):
    mistake = EXERCISES[name].mistakes[advice]

    def forgiving(*case):
        """Mistakes are written briefly, and some fail on a case with no steps."""
        try:
            return mistake(*case)
        except (ArithmeticError, LookupError, ValueError):
            return EXERCISES[name].solution(*case)

    verdict = judge(EXERCISES[name], forgiving if name in CODING else mistake)
    assert (verdict.status, verdict.message) == ("known mistake", advice)


@pytest.mark.parametrize("name", PREDICTIONS)
def test_a_prediction_accepts_only_its_answer(name):
    exercise = PREDICTIONS[name]
    assert judge(exercise, exercise.answer).status == "right"
    assert judge(exercise, exercise.answer + 1000).status == "wrong"
    assert judge(exercise, str(exercise.answer)).status == "wrong"
    assert judge(exercise, ...).status == "not attempted"


@pytest.mark.parametrize(
    "name",
    ["count_with_turns", "count_with_diagonals", "count_one_down", "count_without_revisits"]
    + ["always_ahead", "count_shallow", "avoid_one", "count_numbers", "holes_to_block"],
)
def test_brute_force_is_right_but_too_much_work(name):
    assert judge(CODING[name], BRUTE_FORCE[name]).status == "too much work"


@pytest.mark.parametrize("missing", sorted(set(product((-1, 0, 1), repeat=2)) - {(0, 0)}))
def test_seven_neighbours_are_not_eight(missing):
    moves = set(product((-1, 0, 1), repeat=2)) - {missing}
    verdict = judge(CODING["count_with_eight"], lambda grid: sum(map(len, rings(grid, moves))))
    assert verdict.status != "right"


def test_a_much_larger_window_is_still_too_small():
    def count(start, limit):
        return sum(math.dist(point, start) <= 10 * limit for point in reached(limit, start=start))

    assert judge(CODING["count_from"], count).status == "wrong"


def test_every_exercise_has_hints_and_an_explanation():
    assert all(each.hints and each.explanation for each in EXERCISES.values())
