"""Other people's answers."""

import json

from brute_force import outside_case

import lattice_lab
from lattice_lab import Grid, count_by_first_hole, count_by_table, count_paths, path_tables


def test_the_three_problems_headline_answers():
    assert count_paths(Grid(20, 20)) == 137846528820  # Project Euler 15
    assert lattice_lab.count_reachable(19) == 102485


def test_the_contest_file_by_every_method():
    grid = Grid.read(outside_case("hsctf4_grid.txt"))
    assert (grid.width, grid.height, len(grid.holes)) == (999, 1499, 306)
    for count in count_paths, count_by_table, count_by_first_hole:
        assert count(grid, downs=1, mod=100000) == 4294
    assert path_tables(grid, downs=1, mod=100000)[:, 0, 0].tolist() == [59512, 4294]
    exact = count_paths(grid, downs=1)
    assert (len(str(exact)), exact % 100000) == (732, 4294)


def answer(case):
    def as_grid(spec):
        return Grid.from_text(**spec) if "text" in spec else Grid(**spec)

    arguments = dict(case["args"])
    arguments.update({name: as_grid(case[name]) for name in ("grid", "within") if name in case})
    return str(getattr(lattice_lab, case["call"])(**arguments))


def test_every_published_case():
    cases = json.loads(outside_case("published.json").read_text(encoding="utf-8"))
    assert cases
    assert {c["id"]: answer(c) for c in cases} == {c["id"]: c["expected"] for c in cases}
