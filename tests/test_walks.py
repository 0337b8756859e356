import math
import random
from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise, product

import numpy as np
import pytest
from brute_force import MODULI, moved, random_steps, small_grid
from scipy.optimize import linprog

from lattice_lab import Grid, TooBigError, count_paths, count_walks, limits, walk_counts
from lattice_lab.limits import walk_meter
from lattice_lab.limits.headway import headway

RIGHT_AND_UP = [(1, 0), (0, 1)]
DELANNOY = [(1, 0), (0, 1), (1, 1)]


def ends_of_walks(point, steps, allowed, length):
    """Where each walk ends, by trying every sequence of steps."""
    if not allowed(*point):
        return []
    ends = [point] if not length else []
    for step in steps if length != 0 else []:
        ends += ends_of_walks(moved(point, step), steps, allowed, length and length - 1)
    return ends


def question(seed):
    rng = random.Random(seed)
    dims = rng.choice([1, 2, 2, 3])
    start = tuple(rng.randint(-1, 1) for _ in range(dims))
    box = list(product(range(-3, 4), repeat=dims))
    free = {point for point in box if rng.random() < 0.85}
    return rng, start, random_steps(rng, dims), lambda *point: point in free, box


def check_every_way(rng, start, steps, allowed, length, expected, box):
    mod = rng.choice([2, 7, *MODULI])
    options = {"allowed": allowed, "length": length}
    assert walk_counts(start, steps, **options) == expected
    assert walk_counts(start, steps, **options, mod=mod) == {
        p: n % mod for p, n in expected.items()
    }
    for goal in [start, *rng.sample(box, 3), *rng.sample(sorted(expected), min(4, len(expected)))]:
        count = count_walks(start, goal, steps, **options)
        assert count == expected[goal] and type(count) is int, (start, goal, steps)
        assert count_walks(start, goal, steps, **options, mod=mod) == count % mod


def test_walks_of_a_given_length_match_brute_force(either_twin):
    for seed in range(150):
        rng, start, steps, allowed, box = question(seed)
        length, rule = rng.randint(0, 5), rng.choice([allowed, None])
        expected = Counter(ends_of_walks(start, steps, rule or (lambda *_: True), length))
        check_every_way(rng, start, steps, rule, length, expected, box)


def can_loop(steps):
    points = set(steps)
    for _ in range(24):
        points |= {moved(p, s) for p in points for s in steps if max(map(abs, p)) <= 6}
    return any(not any(point) for point in points)


def test_walks_of_any_length_match_brute_force_unless_the_steps_can_loop(either_twin):
    outcomes = Counter()
    for seed in range(200):
        rng, start, steps, allowed, box = question(seed)
        outcomes[loops := can_loop(steps)] += 1
        if loops:
            with pytest.raises(ValueError, match="Give a length"):
                walk_counts(start, steps, allowed=allowed)
        else:
            expected = Counter(ends_of_walks(start, steps, allowed, None))
            check_every_way(rng, start, steps, allowed, None, expected, box)
    assert min(outcomes[True], outcomes[False]) > 30


def test_right_and_up_agrees_with_count_paths():
    grids = [*map(small_grid, range(40)), Grid.random(90, 70, 300, seed=1)]
    for grid, mod in product(grids, [None, 100000, 2**62 - 1, 2**62 + 1]):
        count = count_walks((0, 0), grid.goal, RIGHT_AND_UP, allowed=grid.is_free, mod=mod)
        assert count == count_paths(grid, mod=mod)


def test_a_down_is_a_step_in_a_third_dimension():
    grid, steps = Grid.random(9, 7, 6, seed=2), [(1, 0, 0), (0, 1, 0), (0, -1, 1)]
    counts = walk_counts((0, 0, 0), steps, allowed=lambda x, y, d: d <= 2 and grid.is_free(x, y))
    assert sum(counts[9, 7, d] for d in range(3)) == count_paths(grid, downs=2)


def test_long_walks_match_their_formulas():
    delannoy = sum(math.comb(150, k) * math.comb(120, k) * 2**k for k in range(121))
    assert count_walks((0, 0), (150, 120), DELANNOY) == delannoy
    assert count_walks((5, 5), (5, 5), None, length=120) == math.comb(120, 60) ** 2
    assert count_walks((0, 0), (300, 330), [(1, 2), (2, 1)]) == math.comb(210, 90)
    assert count_walks((0, 0), (21_000, 2), RIGHT_AND_UP) == math.comb(21_002, 2)


@pytest.mark.parametrize("far", [2**63 - 100, -(10**30)])
def test_coordinates_and_steps_past_int64(far, either_twin):
    assert count_walks((far, 0), (far + 120, 3), RIGHT_AND_UP) == math.comb(123, 3)
    assert count_walks((0, 0), (120, 3 * far), [(1, 0), (1, far)]) == math.comb(120, 3)


def test_steps_that_only_just_make_headway(either_twin):
    steps = [(100, -99), (-101, 100)]
    assert count_walks((0, 0), (-2, 2), steps) == 6


def test_no_steps_and_numpy_arguments():
    assert (count_walks((1,), (1,), []), count_walks((1,), (2,), [])) == (1, 0)
    assert (walk_counts((1,), []), walk_counts((1,), [], length=1)) == ({(1,): 1}, {})
    steps = np.array(RIGHT_AND_UP, dtype=np.int8)
    assert count_walks(np.zeros(2, np.int8), [100, 100], steps) == math.comb(200, 100)


@pytest.mark.parametrize("goal", [(6, 2), (150, 3)])
def test_the_rule_is_asked_only_about_points_that_have_the_goal_in_sight(goal):
    asked = []
    count_walks((0, 0), goal, DELANNOY, allowed=lambda *point: not asked.append(point))
    assert set(asked) == set(product(range(goal[0] + 1), range(goal[1] + 1)))


def test_endless_walks_are_refused(monkeypatch):
    monkeypatch.setattr(walk_meter, "MAX_WALK_POINTS", 441)
    assert len(walk_counts((0,), [(1,), (2,)], allowed=lambda x: x <= 440, mod=7)) == 441
    assert len(walk_counts((0, 0), DELANNOY, allowed=Grid(20, 20).is_free)) == 441
    with pytest.raises(TooBigError, match="441"):
        walk_counts((0, 0), DELANNOY, allowed=lambda x, y: y >= 0)


def test_walks_that_will_grow_too_big_are_refused_early_and_fenced_ones_are_not(monkeypatch):
    for module in limits, walk_meter:
        monkeypatch.setattr(module, "MAX_WORK", 10**9)
    asked = []
    with pytest.raises(TooBigError, match="shorter length"):
        walk_counts((0, 0), None, allowed=lambda *point: not asked.append(point), length=400)
    assert len(asked) < 400**3 / 3 / 10
    assert len(walk_counts((15, 15), None, allowed=Grid(30, 30).is_free, length=400, mod=7)) == 481


def test_the_steps_that_once_defeated_a_solver(capfd):
    assert count_walks((0, 0, 0), (1, 0, 0), [(0, 1, -1), (1, 0, 0), (1, 3, 2), (2, -2, -1)]) == 1
    assert count_walks((0, 0, 0), (-1, -3, 3), [(-1, 0, 3), (0, -3, 0)]) == 2
    assert capfd.readouterr() == ("", "")
    assert count_walks((0, 0), (-1, 1), [(10**20, 1 - 10**20), (-(10**20) - 1, 10**20)]) == 2


@pytest.mark.parametrize("dims", [3, 4])
def test_random_steps_in_space_match_brute_force(dims):
    outcomes = Counter()
    for seed in range(300):
        rng, origin = random.Random(seed), (0,) * dims
        steps = {
            tuple(rng.choice([-3, -2, -1, 0, 0, 1, 2, 3]) for _ in origin)
            for _ in range(rng.randint(2, 3 * dims))
        }
        steps = sorted(steps - {origin})
        equations = [*zip(*steps), [1] * len(steps)]
        loops = linprog([0] * len(steps), A_eq=equations, b_eq=[*origin, 1]).success
        outcomes[loops] += 1
        direction = headway(tuple(steps), dims)
        assert (direction is None) == loops
        if not loops:
            assert min(np.dot(steps, direction)) > 0

            def in_box(*point):
                return sum(map(abs, point)) <= 4

            expected, ends = Counter(), Counter([origin])
            while ends:  # one more step at a time, with no need for a direction
                expected += ends
                before, ends = ends, Counter()
                for point, step in product(before, steps):
                    if in_box(*moved(point, step)):
                        ends[moved(point, step)] += before[point]
            assert walk_counts(origin, steps, allowed=in_box) == expected
            goal = rng.choice(sorted(expected))
            assert count_walks(origin, goal, steps, allowed=in_box) == expected[goal]
    assert min(outcomes.values()) > 30


@pytest.mark.parametrize("mod", [2**63 - 1, 2**63, 2**64])
def test_a_huge_modulus_with_no_steps_or_one(mod, either_twin):
    assert count_walks((0,), (0,), [], length=100, mod=mod) == 0
    assert count_walks((0,), (100,), [(1,)], length=100, mod=mod) == 1


def test_weights_match_the_sum_over_every_walk():
    for seed in range(120):
        rng, start, steps, allowed, box = question(seed)
        choices = [0, 1, 2, -3, 10**30] + [Fraction(1, 3)] * (seed % 2)
        free = [point for point in box if allowed(*point)]
        ways = {
            (p, q): rng.choice(choices) for p in free for s in steps if allowed(*(q := moved(p, s)))
        }
        length, expected = rng.randint(0, 4), Counter()
        for chosen in product(steps, repeat=length):
            walk = list(accumulate(chosen, moved, initial=start))
            if allowed(*start) and all(ways.get(step) for step in pairwise(walk)):
                expected[walk[-1]] += math.prod(ways[step] for step in pairwise(walk))
        options = {"allowed": allowed, "length": length, "weight": lambda *step, w=ways: w[step]}
        assert walk_counts(start, steps, **options) == dict(expected)
        for goal in [start, *list(expected)[:3]]:
            assert count_walks(start, goal, steps, **options) == expected[goal]
            if seed % 2 == 0:
                assert count_walks(start, goal, steps, **options, mod=7) == expected[goal] % 7


def test_long_weighted_walks_are_exact_and_weights_can_fence_them_in():
    def coin(before, after):
        return Fraction(1, 3) if after > before else Fraction(2, 3)

    chance = count_walks((0,), (0,), None, length=120, weight=coin)
    assert chance == math.comb(120, 60) * Fraction(2, 9) ** 60
    assert count_walks((0,), (120,), [(1,)], weight=lambda *_: np.int8(2)) == 2**120
    assert walk_counts((0,), [(1,)], weight=lambda _, to: to < (2,)) == {(0,): 1, (1,): 1}
