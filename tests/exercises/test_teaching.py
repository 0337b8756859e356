"""What a teacher uses: `require`, `forbid`, and exercises of their own."""

import itertools
import math
from functools import cache, partial
from itertools import count
from math import comb as pick

import pytest

import lattice_lab
from lattice_lab import Grid, count_paths, exercises
from lattice_lab import count_paths as borrowed
from lattice_lab.exercises import Coding, Prediction, require, verdict
from lattice_lab.exercises.judge import judge


def paths(grid, x=0, y=0):
    if not grid.is_free(x, y):
        return 0
    return ((x, y) == grid.goal) + paths(grid, x + 1, y) + paths(grid, x, y + 1)


PATHS = Coding(paths, [Grid(1, 1), Grid(2, 2, [(1, 1)])], big_cases=[Grid(4, 4)])
CHOOSE = Coding(math.comb, [(4, 2), (5, 1)])


def test_require_is_silent_or_raises_with_the_feedback(capsys):
    require(PATHS, count_paths)
    with pytest.raises(AssertionError, match=r"paths\(Grid\(4, 4\)\)\n  should give  70"):
        require(PATHS, lambda grid: 2)
    assert capsys.readouterr().out == ""


def unwritten(grid):
    raise NotImplementedError


@pytest.mark.parametrize("blank", [..., lambda grid: ..., unwritten])
def test_a_blank_gets_no_marks(blank):
    with pytest.raises(AssertionError, match="Not done yet"):
        require(PATHS, blank)


def helper(grid):
    return borrowed(grid)


def imported_inside(grid):
    from lattice_lab import count_paths as mine

    return mine(grid)


def hiding_errors(grid):
    try:
        return vars(lattice_lab)["count_" + "paths"](grid)
    except BaseException:
        return paths(grid)


@pytest.mark.parametrize("forbid", [count_paths, lattice_lab.paths, lattice_lab])
@pytest.mark.parametrize(
    "answer",
    [count_paths, partial(borrowed), cache(helper), imported_inside, hiding_errors]
    + [lambda grid: helper(grid), lambda grid: sum(map(borrowed, [grid]))],
)
def test_a_forbidden_function_is_caught_however_it_is_reached(answer, forbid):
    require(PATHS, answer)  # which also fills the cache
    with pytest.raises(AssertionError, match="uses count_paths"):
        require(PATHS, answer, forbid=[forbid])


def test_a_forbidden_function_is_caught_behind_a_librarys():
    found = verdict(PATHS, count_paths, forbid=[lattice_lab.grid.check_grid])
    assert "uses check_grid" in found.message


@pytest.mark.parametrize("forbid", [math.comb, math])
@pytest.mark.parametrize(
    "answer",
    [pick, partial(pick), cache(pick), lambda n, k: pick(n, k), lambda n, k, f=pick: f(n, k)]
    + [lambda n, k: next(map(math.comb, [n], [k])), lambda n, k: vars(math)["comb"](n, k)],
)
def test_a_compiled_function_is_caught_too(answer, forbid):
    assert "uses comb" in verdict(CHOOSE, answer, forbid=[forbid]).message


def test_a_compiled_class_is_caught():
    def listing(n, k):
        from itertools import combinations

        return len(list(combinations(range(n), k)))

    assert "uses combinations" in verdict(CHOOSE, listing, forbid=[itertools]).message


def test_an_honest_answer_is_not_accused():
    def count_paths(grid):
        if grid.width < math.inf:
            return paths(Grid(grid.width, grid.height, grid.holes)) + "R".count("U")
        return borrowed(grid)

    require(PATHS, count_paths, forbid=[borrowed, lattice_lab, math, itertools, count])


def test_forbid_takes_the_things_and_not_their_names():
    with pytest.raises(TypeError, match="functions or modules, not 'count_paths'"):
        verdict(PATHS, paths, forbid=["count_paths"])


@pytest.mark.parametrize(
    ("method", "seen"),
    [
        (lambda answer: answer.missing, "ended in AttributeError"),
        (lambda answer: sum(1 for _ in count()), "was stopped"),
        (lambda answer: "It peeks." if answer is not abs else None, "It peeks."),
    ],
)
def test_a_check_of_the_method_that_fails_is_not_a_pass(method, seen):
    found = judge(Coding(abs, [-1], method=method), lambda n: abs(n))
    assert found.status == "wrong" and seen in found.message


def test_the_default_budget_grows_with_the_solution(monkeypatch):
    monkeypatch.setattr(exercises.trials, "AMPLE_LINES", 100)
    require(PATHS, lambda grid: max(paths(grid) for _ in range(3)))


def test_seeded_cases_are_the_same_every_time():
    def made():
        return Coding(abs, lambda random: [random.randrange(10**9)])

    first, second = (verdict(made(), lambda n: -1).evidence for _ in range(2))
    assert first == second


def test_accept_allows_any_right_result():
    root = Coding(math.isqrt, [4, 9], accept=lambda value, n: value * value == n)
    require(root, lambda n: -math.isqrt(n))
    assert verdict(root, lambda n: "two").status == "wrong"


@pytest.mark.parametrize(
    ("exercise", "fault"),
    [
        (Coding(lambda n: 1 // n, [1, 0]), r"for answer\(0\) its solution raises ZeroDivision"),
        (Coding(lambda n, tick=count(): next(tick), [1]), "solution fails its own check"),  # noqa: B008
        (Coding(paths, [], big_cases=[Grid(3, 3)], budget=5), "solution fails its own check"),
        (Coding(abs, [1], accept=lambda value, n: False), "solution fails its own check"),
        (Coding(abs, []), "no cases"),
        (Coding(abs, [1, -1], domain=lambda n: n > 0), r"abs\(-1\) is outside its domain"),
        (
            Coding(abs, [1, 2], mistakes={"Sign kept.": int}),
            "'Sign kept.' returns a wrong result on none",
        ),
        (
            Coding(abs, [-1], mistakes={"A.": int, "B.": lambda n: n**3}),
            "'A.' and 'B.' cannot be told",
        ),
        (Prediction(4, mistakes={"A.": 4.0}), "'A.' gives the right answer"),
        (Prediction(4, mistakes={"A.": 3, "B.": 3}), "cannot be told apart"),
    ],
)
def test_a_faulty_exercise_is_reported_to_its_author(exercise, fault):
    with pytest.raises(ValueError, match=fault):
        verdict(exercise, ...)


def test_a_teachers_exercise_has_hints_and_a_solution(capsys):
    exercise = Coding(paths, [Grid(1, 1)], hints="Recurse.", explanation="Two ways on.")
    exercises.hint(exercise)
    exercises.solution(exercise)
    shown = capsys.readouterr().out
    assert "**Hint 1 of 1.** Recurse." in shown and "def paths(" in shown


@pytest.mark.parametrize("forbid", [None, 0, ""])
def test_a_forbid_that_is_no_list_is_refused_even_if_it_is_false(forbid):
    with pytest.raises(TypeError):
        exercises.verdict("choose", math.comb, forbid=forbid)


def test_an_answer_is_not_called_again_once_it_has_broken_a_ban():
    calls = count()

    def choose(n, k):
        next(calls)
        return math.comb(n, k)

    assert "ruled out" in exercises.verdict("choose", choose, forbid=[math]).message
    assert next(calls) == 1


def test_an_answer_that_is_no_function_and_cannot_be_printed():
    class Odd:
        def __repr__(self):
            raise ValueError

    assert "an Odd that cannot be printed" in exercises.verdict("choose", Odd()).message
