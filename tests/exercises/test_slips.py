"""Slips that show only after other calls or with large numbers are named for what they are."""

from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from lattice_lab import Grid
from lattice_lab.exercises import Prediction, trials, verdict
from lattice_lab.exercises.lessons import EXERCISES


def counter(memo, extra=0):
    def paths_to(grid, point):
        x, y = point
        if point not in memo:
            before = grid.is_free(x, y) and paths_to(grid, (x - 1, y)) + paths_to(grid, (x, y - 1))
            memo[point] = before + (point == (0, 0) and grid.is_free(0, 0)) * (1 + extra)
        return memo[point]

    return paths_to


@pytest.mark.parametrize("was_called", [False, True])
def test_a_shared_memo_is_named_and_left_as_it_was(was_called):
    memo = {}
    answer = counter(memo)
    if was_called:
        answer(Grid(9, 9, [(0, 0), (1, 1)]), (1, 0))
    before = dict(memo)
    found = verdict("paths_to", answer)
    assert found.status == "known mistake" and "still in memo" in found.message
    assert memo == before


def test_a_result_that_is_itself_the_memo_is_shown_as_it_was_returned():
    found = set()

    def dead_ends(grid):
        found.update(EXERCISES["dead_ends"].solution(grid))
        return found

    _, wanted, given = verdict("dead_ends", dead_ends).evidence[:3]
    assert wanted.split()[2:] != given.split()[2:] and "set()" not in given


def test_a_cache_that_cannot_see_the_grid_is_named():
    now = None

    @cache
    def ways(x, y):
        return now.is_free(x, y) and ways(x - 1, y) + ways(x, y - 1) + (x == y == 0)

    def paths_to(grid, point):
        nonlocal now
        now = grid
        return ways(*point)

    assert "still in ways" in verdict("paths_to", paths_to).message


def test_an_answer_with_another_fault_too_is_shown_what_it_gives_alone():
    call, _, given = verdict("paths_to", counter({}, extra=1)).evidence[:3]
    alone = eval(call, {"paths_to": counter({}, extra=1), "Grid": Grid})
    assert given == f"  yours gives  {alone}"


def one_step(points, dtype):
    return (np.eye(points, k=1, dtype=int) + np.eye(points, k=-1, dtype=int)).astype(dtype)


def test_overflow_under_a_modulus_is_named():
    def corridor_walks(points, length, mod):
        return int(np.linalg.matrix_power(one_step(points, int), length)[0].sum()) % mod

    assert "overflow" in verdict("corridor_walks", corridor_walks).message


def test_a_remainder_taken_only_at_the_end_is_named(monkeypatch):
    def corridor_walks(points, length, mod):
        return np.linalg.matrix_power(one_step(points, object), length)[0].sum() % mod

    monkeypatch.setattr(trials, "MOST_SECONDS", 1)
    found = verdict("corridor_walks", corridor_walks)
    assert found.status == "too much work" and "only at the end" in found.message


def test_a_right_answer_that_is_too_slow_for_a_small_input_is_not_called_wrong():
    def count_loops(width, height):
        for _ in range(2 ** (2 * width * height + width + height)):  # each choice of the lines
            pass
        return {(1, 1): 1, (2, 2): 13}.get(
            (width, height), width * height * (width * height + 1) // 2
        )

    def slow_but_right(width, height):
        return count_loops(width, height) if width * height < 5 else count_loops(9, 9)

    assert verdict("count_loops", slow_but_right).status == "too much work"


def test_a_fraction_may_be_given_by_plain_division():
    third = Prediction(Fraction(1, 3))
    assert [verdict(third, x).status for x in (1 / 3, 0.333, 0)] == ["right", "wrong", "wrong"]


def test_a_learners_data_is_not_taken_for_a_memo_or_replaced_by_a_copy():
    token = object()
    things = {"mine": [token]}

    def answer(width, height):
        return len(things)

    assert "memo" not in verdict("count_routes", answer).message
    assert things["mine"][0] is token
