import math
import random
from collections import Counter
from functools import partial

import numpy as np
import pytest
from brute_force import MODULI, PRIME_POWERS, small_grid, walks
from scipy.stats import chisquare

import lattice_lab
from lattice_lab import (
    Grid,
    TooBigError,
    all_paths,
    binomial,
    count_by_first_hole,
    count_by_table,
    count_paths,
    limits,
    path_tables,
    paths_through,
    sample_paths,
)
from lattice_lab.exercises.lessons.lesson_06 import choose_by_digits
from lattice_lab.fast import diagonals, first_hole
from lattice_lab.fast.first_hole import solve_by_first_hole
from lattice_lab.paths import log_path_tables, traffic_shares
from lattice_lab.plain.first_hole import count_clean_paths
from lattice_lab.plain.paths import fill_tables, path_at, paths_from, points_of

INT64_MAX = 2**63 - 1


def cases(count=150):
    return [(small_grid(seed), seed % 3) for seed in range(count)]


def test_counts_match_brute_force(either_twin):
    for grid, downs in cases(300):
        expected = len(walks(grid, downs))
        methods = [count_paths, count_by_table] + [count_by_first_hole] * (downs <= 1)
        for method in methods:
            exact = method(grid, downs=downs)
            assert exact == expected and type(exact) is int, (method, grid)
            for mod in MODULI:
                remainder = method(grid, downs=downs, mod=mod)
                assert remainder == expected % mod and type(remainder) is int, (method, grid, mod)
        if downs <= 1:
            assert count_clean_paths(grid, downs) == expected, grid


def test_every_table_entry_matches_brute_force(either_twin):
    for grid, downs in cases(60):
        tables, plain = path_tables(grid, downs=downs), fill_tables(grid, downs)
        assert tables.shape == (downs + 1, grid.width + 1, grid.height + 1)
        for d, x, y in np.ndindex(tables.shape):
            assert tables[d, x, y] == plain[d, x, y] == len(walks(grid, d, x, y)), grid
        for mod in MODULI:
            assert path_tables(grid, downs=downs, mod=mod).tolist() == (tables % mod).tolist()
        assert np.allclose(np.exp(log_path_tables(grid, downs)), tables.astype(float))


def test_listed_paths_match_brute_force_and_their_ranks(either_twin):
    for grid, downs in cases():
        words = list(all_paths(grid, downs=downs))
        assert words == [word for word, _ in walks(grid, downs)], grid
        if grid.is_free(0, 0):
            assert list(paths_from(grid, (0, 0, downs))) == words
        for word, points in walks(grid, downs)[:20]:
            assert set(points_of(word)) == points
        tables = path_tables(grid, downs=downs)
        assert [path_at(rank, grid, downs, tables) for rank in range(len(words))][:200] == words[
            :200
        ]


def test_listing_is_lazy_and_does_not_wander_in_dead_ends():
    assert next(all_paths(Grid(3000, 2000))) == "R" * 3000 + "U" * 2000
    assert list(all_paths(Grid(40, 30, [(39, 30), (40, 29)]), downs=1)) == []


def test_traffic_counts_each_path_once_for_each_point(either_twin):
    for grid, downs in [*cases(), (Grid(1, 4), 4), (Grid(2, 3, [(1, 2)]), 3)]:
        paths = walks(grid, downs)
        visits = Counter(point for _, points in paths for point in points)
        through = paths_through(grid, downs=downs)
        assert {point: n for point, n in np.ndenumerate(through) if n} == visits, grid
        assert np.allclose(traffic_shares(grid, downs) * len(paths), through.astype(float))


@pytest.mark.parametrize("size", [(90, 70), (3, 300), (300, 3), (0, 200)])
@pytest.mark.parametrize("downs", [0, 1, 5])
def test_fast_tables_at_the_edges_of_overflow(size, downs, fast_twins):
    grid = Grid.random(*size, holes=min(size) // 2, seed=1)
    plain = fill_tables(grid, downs)
    edges = [INT64_MAX // divisor for divisor in (1, 2, 3, 4, 9, 3**20, 2 * (grid.height + 1))]
    for mod in [*MODULI, *edges, *(edge + 1 for edge in edges)]:
        assert count_by_table(grid, downs=downs, mod=mod) == plain[downs, 0, 0] % mod, mod
        assert path_tables(grid, downs=downs, mod=mod)[-1, 0, 0] == plain[downs, 0, 0] % mod, mod
    assert count_by_table(grid, downs=downs) == plain[downs, 0, 0]


@pytest.mark.parametrize("holes", [1, 30, 31, 32, 33, 70])
def test_first_hole_matches_the_table_with_holes_on_edges_and_in_shared_columns(holes):
    rng = random.Random(holes)
    places = [(x, y) for x in (0, 1, 17, 18, 40, 45) for y in range(61) if 3 < x + y < 102]
    grid = Grid(45, 60, rng.sample(places, holes))
    largest_for_int64 = math.isqrt(INT64_MAX)
    for downs in 0, 1:
        expected = fill_tables(grid, downs)[downs, 0, 0]
        assert expected > 0
        assert count_clean_paths(grid, downs) == solve_by_first_hole(grid, downs, None, math.comb)
        assert count_clean_paths(grid, downs) == expected
        for mod in [*MODULI, *PRIME_POWERS, largest_for_int64, largest_for_int64 + 1]:
            for choose in None, partial(binomial, mod=mod):
                assert solve_by_first_hole(grid, downs, mod, choose) == expected % mod, mod


@pytest.mark.parametrize(
    "grid, options, expected",
    [
        (Grid(300, 300), {"downs": 1}, "count_clean_paths"),
        (Grid(300, 300), {"downs": 2}, "sweep_diagonals"),
        (Grid.random(3000, 3000, 50, seed=1), {"mod": 7}, "solve_by_first_hole"),
        (Grid(3000, 3000, [(5, 5)]), {"downs": 1}, "count_clean_paths"),
        (Grid(300, 300, [(5, 5)]), {"downs": 2}, "sweep_diagonals"),
        (Grid.random(300, 300, 5000, seed=1), {"mod": 7}, "sweep_diagonals"),
    ],
)
def test_count_paths_takes_the_method_that_is_far_quicker(grid, options, expected, monkeypatch):
    names = "count_clean_paths", "sweep_diagonals", "solve_by_first_hole"
    for home, name in zip([lattice_lab.paths, diagonals, first_hole], names):
        monkeypatch.setattr(home, name, lambda *_, name=name, **__: name)
    assert count_paths(grid, **options) == expected


def test_a_small_prime_brings_any_grid_within_reach():
    side = 7**20
    assert count_paths(Grid(side, side), mod=7) == 2
    assert count_paths(Grid(side, side, [(side, 0)]), mod=7) == 1
    assert count_paths(Grid(side, side, [(0, 0)])) == count_by_first_hole(Grid(9, 9, [(9, 9)])) == 0


def test_huge_grids():
    square = Grid(99999, 99999, [(49999, 49999)])
    assert count_paths(square, mod=10**9 + 7) == 123445622  # AtCoder Educational DP, problem Y
    thin = Grid(10**18, 3, [(5, 1), (10**17, 2), (10**17, 3)])
    assert count_paths(thin, downs=1) == count_clean_paths(thin, 1)
    assert count_paths(thin, downs=1, mod=100000) == count_clean_paths(thin, 1) % 100000


def test_a_million_square_agrees_with_itself_turned_round():
    grid = Grid.random(10**6, 10**6, 300, seed=2)
    turned = Grid(*grid.goal, [(10**6 - x, 10**6 - y) for x, y in grid.holes])
    mod = 10**9 + 7
    assert count_paths(grid, downs=1, mod=mod) == count_paths(turned, downs=1, mod=mod) != 0


def test_a_wide_grid_is_swept_layer_by_layer():
    grid = Grid.random(1400, 6, holes=20, seed=1)
    expected = fill_tables(grid, 2)[2, 0, 0]
    assert expected > INT64_MAX
    assert count_by_table(grid, downs=2, mod=10**9 + 7) == expected % (10**9 + 7)


def test_numpy_integers_do_not_overflow():
    grid = Grid(np.int8(100), np.uint8(90), np.array([[3, 4]], dtype=np.int8))
    expected = fill_tables(Grid(100, 90, [(3, 4)]), 1)[1, 0, 0]
    assert count_paths(grid, downs=np.int8(1), mod=np.int64(2**61 - 1)) == expected % (2**61 - 1)


def test_sampling_is_uniform():
    grid = Grid(3, 2, [(2, 0)])
    words = list(all_paths(grid, downs=1))
    drawn = Counter(sample_paths(grid, 200 * len(words), downs=1, seed=5))
    assert set(drawn) == set(words)
    assert chisquare(list(drawn.values())).pvalue > 0.01


def test_sampling_is_uniform_past_the_range_of_floats():
    grid = Grid(400, 800)  # the count has 331 digits, and a third of the paths start with R
    words = sample_paths(grid, 300, seed=1)
    assert all(Counter(word) == {"R": 400, "U": 800} for word in words)
    for step in 0, 600, -1:
        assert 70 < sum(word[step] == "R" for word in words) < 130


def test_sampling_is_fixed_by_the_seed_and_needs_a_path():
    grid = Grid(9, 7)
    assert sample_paths(grid, 3, seed=1) == sample_paths(grid, 3, seed=1)
    assert sample_paths(grid, 3, seed=1) != sample_paths(grid, 3, seed=2)
    with pytest.raises(ValueError, match="no paths"):
        sample_paths(Grid(2, 0, [(1, 0)]), 1, seed=1)


def test_without_downs_a_path_goes_only_right_and_up():
    grid = Grid(3, 2, [(1, 1)])
    words, points = zip(*walks(grid, 0))
    assert count_paths(grid) == count_by_table(grid) == count_by_first_hole(grid) == len(words)
    assert path_tables(grid).shape == (1, 4, 3) and tuple(all_paths(grid)) == words
    assert paths_through(grid)[0, 1] == sum((0, 1) in each for each in points)
    assert set(sample_paths(grid, 60, seed=1)) == set(words)
    assert sample_paths(grid, 0, seed=1) == []


def test_tables_of_small_remainders_are_int64_however_large_the_counts():
    assert path_tables(Grid(60, 60), mod=7).dtype == np.int64


def test_a_modulus_brings_grids_into_reach_whose_exact_counts_are_refused():
    n, prime = 10**12, 13
    expected = choose_by_digits(2 * n, n, prime) + n * choose_by_digits(2 * n + 2, n, prime)
    assert count_paths(Grid(n, n), downs=1, mod=prime) == expected % prime
    exact = math.comb(70, 30) + 40 * math.comb(72, 30)
    for mod in MODULI:
        assert count_paths(Grid(30, 40), downs=1, mod=mod) == exact % mod


@pytest.mark.parametrize("method", [count_by_table, count_by_first_hole])
def test_each_method_is_allowed_more_with_a_modulus(method, monkeypatch):
    grid = Grid.random(600, 600, 40, seed=1)
    expected = method(grid) % 7
    for power in range(80, 0, -1):  # lower the limit until it refuses the exact count
        monkeypatch.setattr(limits, "MAX_WORK", 2 ** (power / 2))
        try:
            method(grid)
        except TooBigError:
            break
    assert power > 1 and method(grid, mod=7) == expected


@pytest.mark.parametrize("downs", [0, 1])
def test_a_share_too_small_for_a_float_is_not_taken_for_no_paths(downs):
    shares = traffic_shares(Grid(600, 600, [(0, 2), (1, 3), (1, 2)]), downs)
    assert np.argwhere(shares == 0).tolist() == [[0, y] for y in range(2, 601)] + [
        [1, y] for y in range(2, 601)
    ]
