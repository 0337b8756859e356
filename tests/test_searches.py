import math
import random
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from brute_force import moved, random_steps, small_grid
from scipy import ndimage

from lattice_lab import Grid, TooBigError, distances, flood_fill, islands
from lattice_lab.limits import searches as search_limits

KNIGHT = [(dx, dy) for dx, dy in product(range(-2, 3), repeat=2) if abs(dx * dy) == 2]


def rings(start, free, steps):
    """Each point's distance, as the first number of steps that can end there."""
    found, ends = {}, {start} & free
    for distance in range(len(free) + 1):
        found = dict.fromkeys(ends, distance) | found
        ends = {moved(point, step) for point in ends for step in steps} & free
    return found


def test_both_searches_match_brute_force_with_any_steps_in_any_dimension():
    for seed in range(150):
        rng = random.Random(seed)
        dims = rng.randint(1, 3)
        box = product(range(-2, 3) if dims < 3 else range(-1, 2), repeat=dims)
        free, start = {point for point in box if rng.random() < 0.8}, (0,) * dims
        beside = [s for s in product((-1, 0, 1), repeat=dims) if sum(map(abs, s)) == 1]
        steps = rng.choice([None, random_steps(rng, dims)])
        expected = rings(start, free, steps or beside)
        found = distances(start, lambda *point, free=free: point in free, steps=steps)
        assert found == expected and list(found.values()) == sorted(found.values())
        assert flood_fill(start, lambda *p, free=free: p in free, steps=steps) == set(expected)


def test_a_knight_crosses_the_chessboard_in_six_moves():
    moves = distances((0, 0), Grid(7, 7).is_free, steps=iter(KNIGHT))
    assert (len(moves), moves[7, 7], moves[1, 1]) == (64, 6, 4)
    assert flood_fill((0, 0), Grid(7, 7).is_free, steps=[]) == {(0, 0)}


@pytest.mark.parametrize("diagonal", [False, True])
def test_islands_match_scipy(diagonal, either_twin):
    steps = [(1, 0), (0, 1), (1, 1), (1, -1)] if diagonal else None  # one way is enough
    for grid in [*map(small_grid, range(60)), Grid.random(30, 20, 330, seed=1)]:
        free = [[grid.is_free(x, y) for y in range(grid.height + 1)] for x in range(grid.width + 1)]
        labels, count = ndimage.label(free, np.ones((3, 3)) if diagonal else None)
        expected = [set(map(tuple, np.argwhere(labels == n + 1).tolist())) for n in range(count)]
        assert islands(grid, steps=steps) == sorted(expected, key=len, reverse=True)


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(search_limits, "MAX_FILL_POINTS", 5000)
    monkeypatch.setattr(search_limits, "_FIRST_LOOK", 100)


def serpent(x, y):
    return x >= 0 and 0 <= y <= 5 and (x % 2 == 0 or y == (5 if x % 4 == 1 else 0))


@pytest.mark.parametrize("search", [flood_fill, distances])
@pytest.mark.parametrize(
    "rule, most_asked",
    [
        (lambda x, y: True, 6000),
        (lambda x, y: y == 0, 6000),
        (serpent, 20_000),
    ],
)
def test_an_endless_region_is_refused_without_filling_it(search, rule, most_asked, small_limit):
    asked = []
    with pytest.raises(TooBigError, match="5,000 points.*boundary"):
        search((0, 0), lambda x, y: asked.append(1) or rule(x, y))
    assert len(asked) < most_asked


@pytest.mark.parametrize("search", [flood_fill, distances])
def test_only_a_region_over_the_limit_is_refused(search, small_limit):
    for grid in Grid(4999, 0), Grid(99, 49), Grid(1, 2499):
        assert len(search((0, 0), grid.is_free)) == 5000
    with pytest.raises(TooBigError):
        search((0, 0), Grid(5000, 0).is_free)


def test_both_twins_find_the_same_islands_for_any_short_steps(request):
    cases = [(small_grid(n), random_steps(random.Random(n), 2, reach=1)) for n in range(150)]
    expected = [islands(grid, steps=steps) for grid, steps in cases]
    request.getfixturevalue("fast_twins")
    assert [islands(grid, steps=steps) for grid, steps in cases] == expected
    assert len(islands(Grid(2, 2), steps=KNIGHT)) == 2


def test_weighted_distances_match_bellman_and_ford():
    prices = [0, 1, 2, 7, Fraction(1, 3), 10**400, math.inf]
    for seed in range(150):
        rng = random.Random(seed)
        grid, steps = small_grid(seed), random_steps(rng, 2, reach=1) + [(1, 0), (0, 1)]
        free = [
            p for p in product(range(grid.width + 1), range(grid.height + 1)) if grid.is_free(*p)
        ]
        cost = {
            (p, q): rng.choice(prices) for p in free for s in steps if (q := moved(p, s)) in free
        }
        least = {(0, 0): 0} if (0, 0) in free else {}
        for _, ((p, q), price) in product(free, cost.items()):
            if p in least and price < math.inf:
                least[q] = min(least.get(q, math.inf), least[p] + price)
        found = distances((0, 0), grid.is_free, steps=steps, weight=lambda *e, c=cost: c[e])
        assert found == least and list(found.values()) == sorted(found.values())


def test_numpy_weights_do_not_overflow():
    assert distances((0, 0), Grid(9, 0).is_free, weight=lambda *_: np.int8(100))[9, 0] == 900


def test_a_weighted_search_is_limited_by_the_points_that_it_can_reach(small_limit):
    def fence(before, after):
        return 1 if Grid(99, 49).is_free(*after) else math.inf

    assert len(distances((0, 0), lambda x, y: True, weight=fence)) == 5000
    with pytest.raises(TooBigError, match="5,000 points"):
        distances((0, 0), lambda x, y: True, weight=math.dist)
