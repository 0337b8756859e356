import math
import random
from fractions import Fraction

import numpy as np
import pytest
from brute_force import moved, random_steps

from lattice_lab import cheapest_path, count_walks, distances

RIGHT_AND_UP = [(1, 0), (0, 1)]


def least_total(costs, steps, point, goal, visited=()):
    """Try every path that repeats no point."""
    x, y = point
    if not (0 <= x < len(costs) and 0 <= y < len(costs[0])) or point in visited:
        return math.inf
    if point == goal:
        return costs[x][y]
    onward = [least_total(costs, steps, moved(point, s), goal, (*visited, point)) for s in steps]
    return costs[x][y] + min(onward)


def test_the_cheapest_path_matches_brute_force_and_costs_what_it_says(either_twin):
    for seed in range(300):
        rng = random.Random(seed)
        entries = [0, 0, 1, 2, 3, 5, 9, 0.5, math.inf]
        width, height = rng.randint(1, 4), rng.randint(1, 3)
        costs = [rng.choices(entries, k=height) for _ in range(width)]
        steps = rng.choice([[], RIGHT_AND_UP, RIGHT_AND_UP]) + random_steps(rng, 2, reach=1)
        ends = {end: (rng.randrange(width), rng.randrange(height)) for end in ("start", "goal")}
        ends = ends if seed % 2 else {}
        start, goal = ends.values() or [(0, 0), (width - 1, height - 1)]
        expected = least_total(costs, steps, start, goal)
        if expected == math.inf:
            with pytest.raises(ValueError, match=rf"no path .* to \({goal[0]}, {goal[1]}\)"):
                cheapest_path(costs, steps=steps, **ends)
            continue
        total, points = cheapest_path(costs, steps=steps, **ends)
        assert total == expected == sum(costs[x][y] for x, y in points)
        assert (points[0], points[-1]) == (start, goal)
        assert all(b in [moved(a, s) for s in steps] for a, b in zip(points, points[1:]))


def test_the_cheapest_path_goes_right_and_up_unless_told_otherwise():
    winding = [
        [1, 1, 1, 99, 99],
        [99, 99, 1, 99, 99],
        [1, 1, 1, 99, 99],
        [1, 99, 99, 99, 99],
        [1] * 5,
    ]
    assert cheapest_path(winding)[0] == 107 and cheapest_path(winding, steps=None)[0] == 13


def test_totals_are_exact(either_twin):
    assert cheapest_path(np.full((3, 3), 100, dtype=np.int8))[0] == 500
    assert cheapest_path([[10**400, 1], [2, 0]]) == (10**400 + 1, [(0, 0), (0, 1), (1, 1)])
    assert cheapest_path([[Fraction(1, 3)] * 3])[0] == 1
    for big in 2**53, 2**62, 2**63, 10**30:
        for wall in big, math.inf:
            for costs in [[0, big], [big + 1, 1], [wall, 0]], [[0, big + 1], [big, 1], [wall, 0]]:
                total = cheapest_path(costs)[0]
                assert total == big + 1 and type(total) is int


def test_fractions_made_from_numpy_integers_stay_exact():
    parts = [Fraction(np.int8(1), n) for n in np.arange(1, 60)]
    harmonic = sum(Fraction(1, n) for n in range(1, 60))

    def weight(before, after):
        return parts[before[0]]

    assert cheapest_path([parts])[0] == harmonic
    assert distances((0,), lambda x: x < 60, steps=[(1,)], weight=weight)[(59,)] == harmonic
    assert count_walks((0,), (59,), [(1,)], weight=weight) == Fraction(1, math.factorial(59))


@pytest.mark.parametrize("hidden", [0, -5, math.nan])
@pytest.mark.parametrize("form", [lambda m: m, list, lambda m: [list(row) for row in m]])
def test_a_masked_entry_is_a_wall(form, hidden, either_twin):
    costs = np.ma.array([[1, hidden], [9, 1]], mask=[[0, 1], [0, 0]])
    assert cheapest_path(form(costs)) == (11, [(0, 0), (1, 0), (1, 1)])
    with pytest.raises(ValueError, match="no path"):
        cheapest_path(form(costs), goal=(0, 1))


@pytest.mark.parametrize("entry, cause", [(-1, "negative"), (math.nan, "nan"), ("2", "a number")])
def test_both_twins_name_a_bad_entry(entry, cause, either_twin):
    with pytest.raises((TypeError, ValueError), match=rf"costs\[1\]\[0\].*{cause}"):
        cheapest_path([[1, 1], [entry, 1]])


def test_among_equal_totals_a_small_matrix_keeps_its_path():
    assert cheapest_path([[1] * 3] * 3, steps=None)[1] == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
