"""Bad and oversized requests."""

import re
import sys
import tracemalloc

import numpy as np
import pytest

from lattice_lab import (
    Grid,
    TooBigError,
    all_paths,
    binomial,
    cheapest_path,
    count_by_first_hole,
    count_by_plane,
    count_by_table,
    count_paths,
    count_reachable,
    count_walks,
    digit_sum,
    distances,
    fill_steps,
    first_wall,
    flood_fill,
    is_reachable,
    islands,
    limits,
    path_tables,
    paths_through,
    reachable_region,
    readable,
    sample_paths,
    walk_counts,
)
from lattice_lab.fast import diagonals, window
from lattice_lab.fast.traffic import traffic_shares
from lattice_lab.fast.window import region_by_labelling
from lattice_lab.limits import progress
from lattice_lab.regions import digits

HUGE = 10**5000
SMALL = Grid(3, 2)


@pytest.mark.parametrize(
    "call, advice",
    [
        (lambda: path_tables(Grid(10**6, 10**6)), "Use a smaller grid. count_paths"),
        (lambda: path_tables(Grid(5000, 5000)), "modulus"),
        (lambda: count_by_table(Grid(10**6, 10**6)), "count_paths"),
        (lambda: path_tables(Grid(10**8, 0), mod=7), "count_paths"),
        (lambda: paths_through(Grid(10**6, 10**6)), "count_paths"),
        (lambda: paths_through(SMALL, downs=1000), "fewer downs"),
        (lambda: sample_paths(SMALL, HUGE, seed=1), "smaller n"),
        (lambda: all_paths(Grid(10**12, 1)), "count_paths"),
        (lambda: all_paths(Grid(10**12, 10**12)), "count_paths"),
        (lambda: count_paths(Grid(10**12, 10**12)), "modulus"),
        (lambda: count_paths(Grid(10**12, 10**12), mod=2**61 - 1), "small primes"),
        (lambda: count_paths(Grid(10**12, 10**12, [(1, 1)]), mod=2**61 - 1), "smaller grid"),
        (lambda: count_paths(Grid(10**6, 10**6), downs=2, mod=7), "at most one down"),
        (lambda: count_paths(Grid.random(10**6, 10**6, 1000, seed=1)), "modulus"),
        (lambda: count_paths(SMALL, downs=10**9), "fewer downs"),
        (lambda: reachable_region(200), "count_reachable"),
        (lambda: reachable_region(HUGE), "count_reachable"),
        (lambda: count_by_plane(40), "the points to visit.*count_reachable"),
        (lambda: count_by_plane(15, base=2), "the points to visit"),
        (lambda: count_reachable(10**9), "smaller limit"),
        (lambda: count_reachable(HUGE, dims=1), "smaller limit"),
        (lambda: count_reachable(0, dims=10**9), "fewer dims"),
        (lambda: first_wall(10**12), "smaller limit"),
        (lambda: binomial(10**15, 10**14), "modulus"),
        (lambda: binomial(HUGE, HUGE // 2), "modulus"),
        (lambda: binomial(10**15, 10**14, mod=2**61 - 1), "smaller numbers"),
        (lambda: Grid(HUGE, 1), "binomial"),
        (lambda: Grid.random(10**6, 10**6, 10**9, seed=1), "fewer holes"),
        (lambda: fill_steps((0, 0), lambda x, y: True), "flood_fill"),
        (lambda: binomial(10**100_000 * HUGE**40, HUGE**40, mod=8), "smaller numbers"),
        (lambda: count_by_first_hole(Grid(10**8, 10**8, [(1, 1)])), "digits"),
        (lambda: count_by_first_hole(Grid.random(9**6, 9**6, 10**5, seed=1), mod=7), "fewer holes"),
        (lambda: count_by_table(Grid(10**5, 10**4), downs=20), "minute"),
        (lambda: reachable_region(37), "mask"),
        (lambda: first_wall(5_000_000 * 9), "smaller limit"),
        (lambda: islands(Grid(3000, 3000)), "smaller grid"),
        (lambda: cheapest_path(np.broadcast_to(1, (3000, 3000))), "smaller matrix"),
        (lambda: cheapest_path([[1] * 999] * 999, steps=[(1, n) for n in range(200)]), "minute"),
        (lambda: walk_counts((0, 0), [(1, 0)]), "never end.*length"),
        (lambda: walk_counts((0, 0), None, length=HUGE), "shorter length"),
        (lambda: count_walks((0, 0), (999999, 999999), [(1, 2), (2, 1)], mod=7), "binomial"),
        (lambda: flood_fill((0,) * 5000, max), "coordinates"),
    ],
)
def test_too_big_says_what_to_use_instead(call, advice):
    with pytest.raises(TooBigError, match=advice):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: count_by_table(Grid(200_000, 1), downs=1000, mod=7),
        lambda: path_tables(Grid(0, 10**8), mod=7),
        lambda: paths_through(Grid(0, 10**7)),
        lambda: region_by_labelling(66, 10, (0, 0), Grid(10**18, 0)),
    ],
)
def test_a_thin_grid_is_refused_for_its_memory(call, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORK", HUGE)
    monkeypatch.setattr(diagonals, "sweep_diagonals", lambda *_: pytest.fail("it was accepted"))
    monkeypatch.setattr(window, "_grown", lambda *_: (range(5 * 10**7), range(1)))
    with pytest.raises(TooBigError, match="bytes of memory"):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: path_tables(Grid(0, 200_000), mod=7),
        lambda: path_tables(Grid(1, 100_000), downs=1, mod=7),
        lambda: path_tables(Grid(1, 30_000), downs=1),
        lambda: path_tables(Grid(150, 150), downs=1),
        lambda: path_tables(Grid(150, 150), mod=10**40),
        lambda: paths_through(Grid(1, 10_000), downs=1),
        lambda: paths_through(Grid(90, 90), downs=2),
        lambda: traffic_shares(Grid(0, 50_000), 1),
        lambda: traffic_shares(Grid(200, 200), 0),
        lambda: count_reachable(40, within=Grid(10**18, 0)),
        lambda: count_reachable(40, within=Grid(0, 10**18)),
        lambda: count_reachable(19, within=Grid(10**18, 10**18)),
        lambda: count_reachable(1000),
        lambda: cheapest_path([[1000] * 100] * 100),
        lambda: walk_counts((0,), [(1,), (2,)], allowed=lambda x: x < 4000),
    ],
)
def test_a_call_is_refused_if_the_limit_is_below_the_memory_that_it_really_takes(call, monkeypatch):
    call()  # so that imports are not counted
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", int(0.9 * peak))
    with pytest.raises(TooBigError, match="memory"):
        call()
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", 8 * peak)
    call()


def test_the_limit_on_digits_is_neither_early_nor_late(monkeypatch):
    monkeypatch.setattr(digits, "MAX_DIGITS", 300)
    for base in 2, 3, 10, 16, 1000:
        walls = (2 * base**nines - 1 for nines in range(1000))
        nines = sum(wall < 10**300 for wall in walls) - 1
        assert first_wall(nines * (base - 1), base=base) == 2 * base**nines - 1
        with pytest.raises(TooBigError):
            first_wall((nines + 1) * (base - 1), base=base)


def test_long_answers_within_the_limit_are_given():
    assert first_wall(9_000_000, base=2) == (1 << 9_000_001) - 1
    assert count_reachable(9_000_000, base=2, dims=1) == (1 << 9_000_002) - 3


def test_an_oversized_file_is_refused(tmp_path):
    with open(tmp_path / "big.txt", "wb") as file:
        file.truncate(limits.MAX_TEXT_BYTES + 1)
    with pytest.raises(TooBigError, match="file's size"):
        Grid.read(tmp_path / "big.txt")


@pytest.mark.parametrize(
    "call, name",
    [
        (lambda: Grid(-1, 2), "width"),
        (lambda: Grid(-HUGE, 2), "width"),
        (lambda: Grid(1, 2.5), "height"),
        (lambda: Grid(True, 2), "width"),
        (lambda: Grid(3, 2, 4), "holes"),
        (lambda: Grid(3, 2, (1, 1)), "holes"),
        (lambda: Grid(3, 2, [(1, 1.5)]), "holes"),
        (lambda: Grid(3, 2, [(2, 3)]), r"hole \(2, 3\) is off"),
        (lambda: Grid(3, 2, [(HUGE, 3)]), "off the grid"),
        (lambda: Grid.random(3, 2, 1, seed=None), "seed"),
        (lambda: Grid.from_text(b"..."), "text"),
        (lambda: Grid.read(0), "path"),
        (lambda: count_paths((3, 2)), "grid"),
        (lambda: count_paths(SMALL, mod=0), "mod"),
        (lambda: count_paths(SMALL, downs=-1), "downs"),
        (lambda: count_by_first_hole(SMALL, downs=2), "downs"),
        (lambda: all_paths(SMALL, downs="1"), "downs"),
        (lambda: sample_paths(SMALL, -1, seed=1), "n must"),
        (lambda: binomial(-1, 0), "n must"),
        (lambda: binomial(5, 2.0), "k must"),
        (lambda: digit_sum(5, base=1), "base"),
        (lambda: digit_sum(2.5), "^n must"),
        (lambda: first_wall(2.5), "^limit must"),
        (lambda: first_wall(5, base=1), "^base must"),
        (lambda: is_reachable((1, 2), 2.5), "^limit must"),
        (lambda: is_reachable((1, 2), 5, base=1), "^base must"),
        (lambda: count_reachable(2.5), "^limit must"),
        (lambda: count_reachable(5, base=1), "^base must"),
        (lambda: count_reachable(5, start=7, dims=3), "^start must"),
        (lambda: fill_steps(7, max), "^start must"),
        (lambda: islands(SMALL.holes), "^grid must"),
        (lambda: count_reachable(5, dims=0), "dims"),
        (lambda: count_reachable(5, start=(1, 2, 3)), "start"),
        (lambda: reachable_region(5, within=(9, 9)), "within"),
        (lambda: is_reachable((), 5), "point"),
        (lambda: flood_fill((0, 0), 5), "allowed"),
        (lambda: fill_steps((0, 0), max, order="heap"), "order.*heap"),
        (lambda: readable(2.5), "n must"),
        (lambda: flood_fill((0, 0, 0), SMALL.is_free), "allowed is called with one argument for"),
        (lambda: flood_fill((), max), "start must have at least one"),
        (lambda: fill_steps((0, 0), None), "allowed"),
        (lambda: distances((0, 0), SMALL), "grid.is_free"),
        (lambda: distances((0, 0), max, steps=[(1, 0), (1,)]), r"dimension.*\(1,\) has 1"),
        (lambda: distances((0, 0), max, steps="RU"), "steps must be a list"),
        (lambda: distances((0, 0), max, steps=(1, 0)), "each step in steps"),
        (lambda: islands(SMALL, steps=[(0, 0)]), "zero step"),
        (lambda: islands("..#"), "grid"),
        (lambda: count_walks((0, 0), (1, 1, 1), [(1, 0)]), "goal must have the same dimension"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 0), (0, 0)], length=2), "zero step"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 0), (1, 0)]), r"\(1, 0\) twice"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 0.5)]), "whole number"),
        (lambda: count_walks((0, 0), (1, 1), None), "loop.*length"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 1), (-1, 0), (0, -1)]), "loop.*length"),
        (lambda: count_walks((0, 0), (1, 1), None, length=-1), "length"),
        (lambda: count_walks((0, 0), (1, 1), None, length=2, mod=0), "mod"),
        (lambda: count_walks((0, 0), (1, 1), None, length=2, allowed=5), "allowed"),
        (lambda: walk_counts(0, [(1,)], length=1), "start"),
        (lambda: cheapest_path([[1, 2], [3, -4]]), r"costs\[1\]\[1\] is -4.*negative"),
        (lambda: cheapest_path([[1, 2], [3, 4, 5]]), "ragged"),
        (lambda: cheapest_path([[1, "2"]]), r"costs\[0\]\[1\] must be a number"),
        (lambda: cheapest_path([[float("nan")]]), "nan"),
        (lambda: cheapest_path([1, 2]), "matrix"),
        (lambda: cheapest_path([[1, 2]], start=(1, 0)), r"start is \(1, 0\), but"),
        (lambda: cheapest_path([[1, 2]], goal=(0, -1)), "goal is"),
        (lambda: cheapest_path([[1, 2]], goal=3), "goal must"),
        (lambda: cheapest_path(np.ones((2, 2, 2))), "must be a number"),
        (lambda: walk_counts((0,), None, length=1, weight={(1,): 2}), "weight must be a function"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda step: 2), "two points"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda a, b: None), "not None"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda a, b: np.inf), "finite"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda a, b: 0.5, mod=7), "whole"),
        (lambda: distances((0, 0), SMALL.is_free, weight=lambda a, b: -1), r"\(1, 0\).*not -1"),
        (lambda: distances((0, 0), SMALL.is_free, weight=lambda a, b: np.nan), "not nan"),
        (lambda: cheapest_path(["12", "34"]), "matrix"),
        (lambda: cheapest_path([[]]), "empty"),
        (lambda: cheapest_path([[1, 2]], steps=[(1, 0)]), "no path"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises((TypeError, ValueError), match=name):
        call()


def test_huge_counts_are_readable_and_the_printing_limit_is_left_alone():
    before = sys.get_int_max_str_digits()
    assert readable(-12345 * HUGE - 678) == "-12345…00678 (5,005 digits)"
    assert readable(10**24 - 1) == "999" + ",999" * 7
    assert sys.get_int_max_str_digits() == before


@pytest.mark.parametrize("patience, disable, bars", [(0, "", 1), (10**6, "", 0), (0, "1", 0)])
def test_only_long_work_gets_a_progress_bar(monkeypatch, patience, disable, bars):
    monkeypatch.setenv("TQDM_DISABLE", disable)
    shown = []
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    monkeypatch.setattr("tqdm.tqdm", lambda items, **options: shown.append(options) or items)
    assert path_tables(Grid(3, 999))[0, 0, 998] == 4
    assert [bar["total"] for bar in shown] == [4] * bars


@pytest.mark.parametrize(
    "call, done",
    [
        (lambda: count_paths(Grid(10**6, 10**6), downs=2, mod=7), "modulus"),
        (lambda: count_paths(Grid(10**12, 10**12, [(1, 1)]), mod=2**61 - 1), "mod|holes|down"),
        (lambda: count_by_table(Grid(10**9, 10**9), mod=7), "mod|holes|down"),
        (lambda: path_tables(Grid(10**6, 10**6), mod=7), "mod|down"),
        (lambda: sample_paths(Grid(10**5, 10**5), 1, seed=1), "mod|down|smaller n"),
        (lambda: paths_through(Grid(10**6, 10**6)), "mod|down"),
        (lambda: binomial(10**100_000 * HUGE**40, HUGE**40, mod=8), "modulus"),
        (lambda: binomial(10**15, 10**14, mod=2**64), "small primes"),
        (lambda: count_reachable(HUGE, dims=1), "dims"),
        (lambda: count_reachable(0, dims=10**9), "smaller limit"),
        (lambda: count_walks((0, 0), (999999, 999999), [(1, 2), (2, 1)], mod=7), "mod|length"),
        (lambda: walk_counts((0, 0), None, length=HUGE, mod=7), "mod|a length|nearer goal"),
    ],
)
def test_a_refusal_does_not_advise_what_is_done_or_cannot_be(call, done):
    with pytest.raises(TooBigError) as refusal:
        call()
    assert not re.search(done, str(refusal.value).partition(". ")[2])


@pytest.mark.parametrize("asked", [1, 40])
@pytest.mark.parametrize(
    "call",
    [
        lambda rule: count_walks((0, 0), (9, 9), [(1, 0), (0, 1)], allowed=rule),
        lambda rule: count_walks((0, 0), (99, 9), [(1, 0), (0, 1)], allowed=rule),
        lambda rule: count_walks((0, 0), (9, 9), [(1, 0), (0, 1)], weight=rule),
        lambda rule: walk_counts((0, 0), None, allowed=rule, length=9),
        lambda rule: flood_fill((0, 0), rule),
        lambda rule: fill_steps((0, 0), rule),
        lambda rule: distances((0, 0), rule),
        lambda rule: distances((0, 0), lambda x, y: True, weight=rule),
    ],
)
def test_a_rule_that_raises_stopiteration_gives_no_answer(call, asked):
    answers = iter([True] * asked)
    with pytest.raises((StopIteration, RuntimeError)):
        call(lambda *_: next(answers))
