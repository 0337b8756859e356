"""The assignments themselves. Running their source holds each solution against brute force."""

import ast
import io
import re
from contextlib import redirect_stdout
from functools import cache
from itertools import groupby, product
from math import comb
from pathlib import Path

import nbformat
import pytest

from lattice_lab import Grid, all_paths, count_paths, distances, exercises, flood_fill

SOURCES = {p.stem: p for p in sorted((Path(__file__).parents[2] / "homework").glob("*/*.ipynb"))}
each_assignment = pytest.mark.parametrize("name", SOURCES)


@cache
def cells_of(name):
    cells = nbformat.read(SOURCES[name], as_version=4).cells
    return {cell.metadata.get("nbgrader", {}).get("grade_id", "id"): cell for cell in cells}


@cache
def run(name):
    """Run the set-up and then each problem by itself, so that none can lean on another."""
    set_up, everything = {"__name__": "__main__"}, {}
    names = set_up
    with redirect_stdout(io.StringIO()):
        for cell in cells_of(name).values():
            if cell.source.startswith("## Problem"):
                names = dict(set_up)
            elif cell.cell_type == "code":
                exec(cell.source, names)
                everything |= names
    return everything


def own_answer(name, grid):
    names = run(name) | {"my_grid": grid}
    exec(cells_of(name)["own_answer"].source, names)
    return names["my_answer"]


def functions_of(name):
    return [cell for cell in cells_of(name) if f"{cell}_examples" in cells_of(name)]


def test_there_are_five():
    assert len(SOURCES) == 5


@each_assignment
def test_the_solutions_pass_the_examples_and_the_hidden_tests(name, monkeypatch):
    names, statuses = dict(run(name)), []

    def check(exercise, function, **options):
        statuses.append(exercises.verdict(exercise, function, **options).status)

    monkeypatch.setattr(exercises, "check", check)
    for function in functions_of(name):
        exec(cells_of(name)[f"{function}_examples"].source, names)
    assert statuses == ["right"] * len(functions_of(name)) and len(statuses) >= 3


@each_assignment
def test_the_examples_in_the_questions_are_true(name):
    text = "\n".join(cell.source for cell in cells_of(name).values())
    claims = re.findall(r"`(\w+\([^`]*\))` is (?:also )?(\d+)", text)
    assert len(claims) >= 3
    assert [eval(call, dict(run(name))) for call, _ in claims] == [int(n) for _, n in claims]


@each_assignment
def test_only_the_checker_calls_an_answer(name):
    for cell in cells_of(name).values():
        if cell.cell_type == "code" and cell.metadata.get("nbgrader", {}).get("locked"):
            nodes = list(ast.walk(ast.parse(cell.source)))
            called = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
            own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
            assert not called & {"answer", "function", *functions_of(name)} - own


@each_assignment
def test_the_own_grid_needs_no_other_problem(name):
    own = [cell.source for key, cell in cells_of(name).items() if key.startswith("own_")]
    assert not re.search("|".join(["problem [0-9]", *functions_of(name)]), "\n".join(own))


@each_assignment
def test_the_marks_are_those_that_the_headings_promise(name):
    promised, given, proofs = [], [], 0
    for cell in cells_of(name).values():
        if cell.source.startswith("## Problem"):
            promised.append(int(cell.source.split(" marks)")[0].rpartition("(")[2]))
            given.append(0)
        elif points := cell.metadata.get("nbgrader", {}).get("points"):
            given[-1] += points
            proofs += points * (cell.cell_type == "markdown")
    assert promised == given and sum(given) == 20
    assert proofs == (10 if name == "mirrors_and_determinants" else 4)


@each_assignment
def test_students_get_different_grids_of_like_difficulty(name):
    grid_for = run(name)["grid_for"]
    grids = [grid_for(f"s{n}") for n in range(30)]
    assert len(set(grids)) == 30 and len({(grid.goal, len(grid.holes)) for grid in grids}) == 1
    if name == "fills_and_symmetry":
        sizes = [len(flood_fill((0, 0), grid.is_free)) for grid in grids]
    elif name == "tables_and_searches":
        sizes = [distances((0, 0), grid.is_free)[grid.goal] for grid in grids]
    else:
        sizes = [count_paths(grid) for grid in grids]
    assert max(sizes) <= 1.5 * min(sizes)
    answers = {own_answer(name, grid) for grid in grids}
    assert len(answers) >= 28 and not answers & {0, *sizes}
    assert grid_for(" S1") == grids[1] and grid_for(7) == grid_for("7")


def leads(word):
    return {2 * word[:n].count("U") - n for n in range(len(word) + 1)}


def on_shortest_routes(grid):
    routes = [[(0, 0)]]
    while not any(route[-1] == grid.goal for route in routes):
        routes = [
            [*route, point]
            for route in routes
            for x, y in route[-1:]
            for point in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if grid.is_free(*point) and point not in route
        ]
    return {point for route in routes if route[-1] == grid.goal for point in route}


BY_LISTING = {
    "routes_and_holes": lambda grid: sum(len(list(groupby(w))) % 2 for w in all_paths(grid)),
    "one_step_down": lambda grid: sum("RD" in word for word in all_paths(grid, downs=1)),
    "mirrors_and_determinants": lambda grid: sum({1, -1} <= leads(w) for w in all_paths(grid)),
    "tables_and_searches": lambda grid: sum(x * y for x, y in on_shortest_routes(grid)),
}


@pytest.mark.parametrize("name", BY_LISTING)
def test_the_own_grids_answer_against_a_listing(name):
    grids = list(
        filter(count_paths, (Grid.random(4, 4, seed % 5, seed=seed) for seed in range(20)))
    )
    assert [own_answer(name, grid) for grid in grids] == list(map(BY_LISTING[name], grids))


def test_what_the_combinatorics_proofs_claim():
    for n in range(5):
        words = map("".join, product("RU", repeat=2 * n))
        assert sum(max(leads(word)) == 0 for word in words) == comb(2 * n, n)

    def kings(w, h):
        return 1 if 0 in (w, h) else kings(w - 1, h) + kings(w, h - 1) + kings(w - 1, h - 1)

    assert (kings(1, 1), kings(2, 1), kings(2, 2)) == (3, 5, 13)
    assert all(kings(w, h) % 2 for w, h in product(range(6), repeat=2))
    for n, k in (2, 1), (4, 1), (4, 2), (6, 4):
        pairs = product(all_paths(Grid(k, n - k)), repeat=2)
        apart = sum(all(a[:t].count("R") <= b[:t].count("R") for t in range(n)) for a, b in pairs)
        assert apart == comb(n, k) ** 2 - comb(n, k - 1) * comb(n, k + 1) > 0
