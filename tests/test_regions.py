import itertools
import random
import tracemalloc

import numpy as np
import pytest
from brute_force import digits_total, reached

from lattice_lab import (
    Grid,
    count_by_octant,
    count_by_plane,
    count_by_quadrant,
    count_reachable,
    digit_sum,
    fill_steps,
    first_wall,
    flood_fill,
    is_reachable,
    reachable_region,
)
from lattice_lab.fast.digits import orthant_count
from lattice_lab.fast.regions import region_by_labelling
from lattice_lab.plain.digits import orthant_count as plain_orthant_count

LARGEST_LIMIT = {2: 5, 3: 7, 7: 13, 10: 16, 16: 19, 1000: 9}


def points_in(region):
    return {
        (region.origin[0] + i, region.origin[1] + j) for i, j in np.argwhere(region.mask).tolist()
    }


def test_digit_sums():
    for n, base in itertools.product(range(-130, 1100, 7), LARGEST_LIMIT):
        assert digit_sum(n, base=base) == digits_total(n, base)
    assert digit_sum(np.int8(-128)) == 11
    assert digit_sum(10**20000 - 1) == 180000
    for base in 2, 8, 10, 16, 36, 37:
        assert digit_sum(7**3000, base=base) == digits_total(7**3000, base)


@pytest.mark.parametrize("base", LARGEST_LIMIT)
def test_every_method_finds_the_region_round_the_origin(base, either_twin):
    for limit in range(-1, LARGEST_LIMIT[base] + 1):
        expected = reached(limit, base)
        region = reachable_region(limit, base=base)
        assert points_in(region) == expected
        assert region.count == count_reachable(limit, base=base) == len(expected)
        for method in count_by_plane, count_by_quadrant, count_by_octant:
            assert method(limit, base=base).total == len(expected)
        wall = next(x for x in itertools.count() if digits_total(x, base) > limit)
        assert first_wall(limit, base=base) == wall
    for point in itertools.product(range(-wall - 12, wall + 12, 3), range(wall + 12)):
        assert is_reachable(point, limit, base=base) == (point in expected)


@pytest.mark.parametrize(
    "limit, base", [(19, 10), (27, 10), (61, 62), (62, 99), (63, 40), (130, 200)]
)
def test_the_rule_draws_what_labelling_finds_as_the_mask_outgrows_int8(limit, base):
    drawn = reachable_region(limit, base=base)
    mask, origin = region_by_labelling(limit, base, (0, 0), None, lambda *size: None)
    assert drawn.origin == origin and np.array_equal(drawn.mask, mask)


def test_symmetry_saves_visits():
    assert count_by_plane(19) == (102485, 102485)
    assert count_by_quadrant(19) == (102485, 25920)
    assert count_by_octant(19) == (102485, 13000)


def images(x, y):
    return {(a, b) for p, q in ((x, y), (y, x)) for a in (p, -p) for b in (q, -q)}


@pytest.mark.parametrize(
    "limit, base, start",
    [(13, 10, (1000, 1000)), (15, 10, (300, 100)), (14, 10, (0, 1000)), (8, 2, (512, 2048))],
)
def test_a_far_region_is_found_whichever_way_it_faces(limit, base, start):
    for image in images(*start):
        expected = reached(limit, base, image)
        assert max(np.ptp(list(expected), axis=0)) > 32, "it must outgrow the first window"
        assert points_in(reachable_region(limit, base=base, start=image)) == expected


def test_the_published_far_region_has_one_size_in_every_quadrant():
    assert {count_reachable(25, start=start) for start in images(1000, 1000)} == {148848}


@pytest.mark.parametrize("start", [(0, 0), (99, 0), (0, 79), (99, 79), (50, 40)])
def test_a_search_within_a_grid_spreads_to_every_wall(start):
    room = Grid(99, 79, [(40, y) for y in range(1, 80)])
    assert count_reachable(40, start=start, within=room) == 100 * 80 - 79


@pytest.mark.parametrize("base", [2**59, 2**60, 2**63, 10**30])
def test_a_base_past_int64(base, either_twin):
    for start in images(base + 2, 2) | images(base, base**2):
        assert points_in(reachable_region(5, base=base, start=start)) == reached(5, base, start)
    assert count_reachable(base**2, base=base, within=Grid(3, 2)) == 12


def test_other_starts_and_grids(either_twin):
    for seed in range(200):
        rng = random.Random(seed)
        base = rng.choice([2, 3, 10])
        limit = rng.randint(0, LARGEST_LIMIT[base] - 2)
        within = rng.choice(
            [None, Grid.random(rng.randint(9, 90), rng.choice([0, 8, 70]), 6, seed=1)]
        )
        start = (rng.choice([0, 1, 30, -12, 101, base**40]), rng.choice([0, 2, -1, 10]))
        options = {"base": base, "start": start, "within": within}
        expected = reached(limit, **options)
        assert points_in(reachable_region(limit, **options)) == expected, options
        assert count_reachable(limit, **options) == len(expected)


@pytest.mark.parametrize(
    "dims, base, limit", [(1, 10, 25), (1, 2, 9), (3, 2, 4), (3, 3, 5), (3, 10, 11), (4, 3, 3)]
)
def test_other_dimensions(dims, base, limit, either_twin):
    for each in range(limit + 1):
        expected = reached(each, base, (0,) * dims)
        assert count_reachable(each, base=base, dims=dims) == len(expected)
    rng, wall = random.Random(0), first_wall(limit, base=base)
    for _ in range(2000):
        point = tuple(rng.randint(-wall - 3, wall + 3) // rng.choice([1, 3]) for _ in range(dims))
        assert is_reachable(point, limit, base=base) == (point in expected)


def test_the_fast_count_matches_its_plain_twin():
    for limit, base, dims in itertools.product([0, 1, 8, 9, 35, 36, 120], [2, 3, 10, 50], range(4)):
        assert orthant_count(limit, base, dims) == plain_orthant_count(limit, base, dims)
    assert count_reachable(100) == 52005222777213037743661  # published by Adam Benzan


def test_coordinates_of_hundreds_of_digits():
    wall = first_wall(3000)
    assert is_reachable((wall - 1, 0), 3000) and not is_reachable((wall + 1, 0), 3000)


@pytest.mark.parametrize("options", [{"start": (1, 0, 0)}, {"within": Grid(2, 3)}])
def test_a_combination_without_a_method_is_refused(options):
    with pytest.raises(ValueError, match="dims=3"):
        count_reachable(5, dims=3, **options)


def test_every_order_fills_the_same_region_in_its_own_way():
    def allowed(x, y):
        return digits_total(x, 10) + digits_total(y, 10) <= 9

    orders = {o: fill_steps((0, 0), allowed, order=o) for o in ("stack", "queue", "set")}
    for steps in orders.values():
        assert sorted(step.point for step in steps) == sorted(reached(9))
    assert flood_fill((0, 0), allowed) == reached(9)
    for order, place in ("stack", -1), ("queue", 0):
        assert all(b.point == a.frontier[place] for a, b in itertools.pairwise(orders[order]))
    assert orders["set"] not in (orders["stack"], orders["queue"])
    assert flood_fill((99, 0), allowed) == set() and fill_steps((99, 0), allowed) == []


def test_the_base_is_ten_unless_another_is_given():
    assert points_in(reachable_region(11)) == reached(11, base=10)


@pytest.mark.parametrize("order", ["stack", "queue", "set"])
def test_each_frontier_is_what_has_been_seen_and_not_explored(order):
    grid, waiting, seen = Grid.random(14, 12, 20, seed=1), [(0, 0)], {(0, 0)}
    for step in fill_steps((0, 0), grid.is_free, order=order):
        x, y = step.point
        beside = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
        waiting.remove(step.point)
        waiting += [point for point in beside if grid.is_free(*point) and point not in seen]
        seen.update(waiting)
        assert step.frontier == tuple(waiting)
    assert len(seen) > 100 and not waiting


def test_a_fills_record_does_not_hold_every_frontier():
    tracemalloc.start()
    steps = fill_steps((0, 0), Grid(60, 60).is_free, order="stack")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < sum(8 * len(step.frontier) for step in steps) / 5
