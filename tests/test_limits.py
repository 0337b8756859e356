"""Bad and oversized requests."""

import subprocess
import sys

import pytest

from lattice_lab import (
    Grid,
    TooBigError,
    all_paths,
    binomial,
    count_by_first_hole,
    count_by_plane,
    count_paths,
    count_reachable,
    digit_sum,
    fill_steps,
    first_wall,
    flood_fill,
    is_reachable,
    limits,
    path_tables,
    paths_through,
    progress,
    reachable_region,
    readable,
    sample_paths,
)
from lattice_lab.regions import flood

HUGE = 10**5000
SMALL = Grid(3, 2)


@pytest.mark.parametrize(
    "call, advice",
    [
        (lambda: path_tables(Grid(10**6, 10**6)), "count_paths"),
        (lambda: path_tables(Grid(10**8, 0), mod=7), "count_paths"),
        (lambda: paths_through(Grid(10**6, 10**6)), "count_paths"),
        (lambda: paths_through(SMALL, downs=1000), "fewer downs"),
        (lambda: sample_paths(SMALL, HUGE, seed=1), "smaller n"),
        (lambda: all_paths(Grid(10**12, 1)), "count_paths"),
        (lambda: count_paths(Grid(10**12, 10**12)), "modulus"),
        (lambda: count_paths(Grid(10**12, 10**12), mod=7), "shorter side"),
        (lambda: count_paths(Grid(10**12, 10**12, [(1, 1)]), mod=7), "smaller grid"),
        (lambda: count_paths(Grid(10**6, 10**6), downs=2, mod=7), "at most one down"),
        (lambda: count_paths(Grid.random(10**6, 10**6, 1000, seed=1)), "modulus"),
        (lambda: count_paths(SMALL, downs=10**9), "fewer downs"),
        (lambda: reachable_region(200), "count_reachable"),
        (lambda: reachable_region(HUGE), "count_reachable"),
        (lambda: count_by_plane(40), "count_reachable"),
        (lambda: count_reachable(10**9), "smaller limit"),
        (lambda: count_reachable(HUGE, dims=1), "smaller limit"),
        (lambda: count_reachable(0, dims=10**9), "fewer dims"),
        (lambda: first_wall(10**12), "smaller limit"),
        (lambda: binomial(10**15, 10**14), "modulus"),
        (lambda: binomial(HUGE, HUGE // 2), "modulus"),
        (lambda: binomial(10**15, 10**14, mod=7), "smaller numbers"),
        (lambda: Grid(HUGE, 1), "binomial"),
        (lambda: Grid.random(10**6, 10**6, 10**9, seed=1), "fewer holes"),
        (lambda: fill_steps((0, 0), lambda x, y: True), "flood_fill"),
    ],
)
def test_too_big_says_what_to_use_instead(call, advice):
    with pytest.raises(TooBigError, match=advice):
        call()


def test_an_endless_fill_stops(monkeypatch):
    monkeypatch.setattr(flood, "MAX_FILL_POINTS", 1000)
    with pytest.raises(TooBigError, match="1,000 points.*boundary"):
        flood_fill((0, 0), lambda x, y: True)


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
        (lambda: count_reachable(2.5), "limit"),
        (lambda: count_reachable(5, dims=0), "dims"),
        (lambda: count_reachable(5, start=(1, 2, 3)), "start"),
        (lambda: reachable_region(5, within=(9, 9)), "within"),
        (lambda: is_reachable((), 5), "point"),
        (lambda: flood_fill((0, 0), 5), "allowed"),
        (lambda: fill_steps((0, 0), max, order="heap"), "order"),
        (lambda: readable(2.5), "n must"),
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


@pytest.mark.parametrize("patience, bars", [(0, 1), (10**6, 0)])
def test_only_long_work_gets_a_progress_bar(monkeypatch, patience, bars):
    shown = []
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    monkeypatch.setattr("tqdm.auto.tqdm", lambda items, **options: shown.append(options) or items)
    assert path_tables(SMALL)[0, 0, 0] == 10
    assert [bar["total"] for bar in shown] == [4] * bars


def test_importing_the_package_loads_no_drawing_library():
    code = "import sys, lattice_lab; print({'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
