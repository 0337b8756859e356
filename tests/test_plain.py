"""What a student reads is what runs, and it needs no other library."""

import ast
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import lattice_lab
from lattice_lab import plain

SMALL_CALLS = {
    "all_paths": ("list(all_paths(Grid(3, 2)))", "paths_from"),
    "binomial": ("binomial(40, 20)", "choose"),
    "cheapest_path": ("cheapest_path([[1, 2], [3, 4]])", "dijkstra"),
    "count_by_first_hole": ("count_by_first_hole(Grid(9, 9, [(1, 1)]))", "count_clean_paths"),
    "count_by_octant": ("count_by_octant(9)", "orbit_size"),
    "count_by_plane": ("count_by_plane(9)", "flood_fill"),
    "count_by_quadrant": ("count_by_quadrant(9)", "mirror_images"),
    "count_by_table": ("count_by_table(Grid(20, 20), downs=1)", "fill_tables"),
    "count_paths": ("count_paths(Grid(20, 20, [(1, 1)]), downs=1, mod=7)", "fill_tables"),
    "count_reachable": ("count_reachable(19)", "orthant_count"),
    "count_walks": ("count_walks((0, 0), (8, 8), [(1, 0), (0, 1), (1, 1)])", "levels"),
    "digit_sum": ("digit_sum(299)", "digits_of"),
    "distances": ("distances((0, 0), Grid(3, 2).is_free)", "distances"),
    "fill_steps": ("fill_steps((0, 0), Grid(3, 2).is_free)", "fill_in_turn"),
    "first_wall": ("first_wall(19)", "first_wall"),
    "flood_fill": ("sorted(flood_fill((0, 0), Grid(3, 2).is_free))", "flood_fill"),
    "is_reachable": ("is_reachable((298, 0), 19)", "passes_digit_rule"),
    "islands": ("list(map(sorted, islands(Grid(3, 0, [(1, 0)]))))", "islands"),
    "sample_paths": ("sample_paths(Grid(9, 9), 3, seed=1)", "fill_tables"),
    "walk_counts": ("walk_counts((0,), None, length=3)", "levels"),
}
ARRAY_CALLS = {
    "path_tables": ("path_tables(Grid(9, 9))", "fill_tables"),
    "paths_through": ("paths_through(Grid(5, 4), downs=1)", "traffic"),
    "reachable_region": ("reachable_region(9)", "ceiling"),
}
LARGE_CALLS = [
    "count_paths(Grid.random(99, 149, 400, seed=1), downs=2, mod=100000)",
    "count_paths(Grid.random(999, 1499, 40, seed=1), downs=1)",
    "count_paths(Grid.random(10**5, 10**5, 60, seed=1), downs=1, mod=100000)",
    "count_paths(Grid(10**5, 10**5), downs=1, mod=10**9 + 7)",
    "[binomial(66666, 33333, mod=mod) for mod in (7, 100000, 10**9 + 7, 2**64, 2**61 - 1)]",
    "binomial(7**60 - 1, 7**59 // 3, mod=7), readable(binomial(30000, 15000))",
    "digit_sum(7**9000), readable(first_wall(10**5)), count_reachable(200, dims=3)",
    "count_reachable(15, start=(1000, 1000)), count_reachable(19, within=Grid(99, 99))",
    "count_walks((0, 0), (150, 20), [(1, 0), (0, 1), (1, 1)])",
    "count_walks((0, 0, 0), (-1, -3, 3), [(-1, 0, 3), (0, -3, 0)])",
    "cheapest_path([[x * y % 7 for y in range(201)] for x in range(201)])[0]",
    "list(map(len, islands(Grid.random(200, 200, 15000, seed=1))))",
    "sample_paths(Grid(40, 40), 2, downs=1, seed=1), next(all_paths(Grid(40, 40)))",
    "Grid.from_text('[[0, 1], [0, 0]]'), read_maze('S.G')",
]


def plain_functions_run_by(*calls):
    names, folder = set(), str(Path(plain.__file__).parent)

    def note(frame, *_):
        if frame.f_code.co_filename.startswith(folder):
            names.add(frame.f_code.co_name)

    sys.setprofile(note)
    try:
        for call in calls:
            eval(call, dict(vars(lattice_lab)))
    finally:
        sys.setprofile(None)
    return names


def printed(calls, *flags, then=""):
    program = "from lattice_lab import *\n" + "".join(f"print(({each}))\n" for each in calls) + then
    root = Path(lattice_lab.__file__).parents[1]
    return subprocess.check_output([sys.executable, *flags, "-c", program], cwd=root)


@pytest.mark.parametrize("call, method", (SMALL_CALLS | ARRAY_CALLS).values())
def test_a_small_input_runs_the_plain_method(call, method):
    assert method in plain_functions_run_by(call)


def test_every_function_that_counts_or_searches_is_listed():
    functions = {n for n in lattice_lab.__all__ if inspect.isfunction(getattr(lattice_lab, n))}
    assert functions - {"readable", "read_maze"} == set(SMALL_CALLS | ARRAY_CALLS)


def test_small_calls_load_no_other_library():
    check = """if True:
        import sys, lattice_lab.exercises
        assert not {"numpy", "gmpy2", "scipy", "matplotlib", "IPython", "psutil"} & set(sys.modules)
    """
    assert printed([call for call, _ in SMALL_CALLS.values()], then=check)


def test_with_no_library_installed_the_answers_are_the_same():
    calls = [call for call, _ in SMALL_CALLS.values()] + LARGE_CALLS
    check = "from lattice_lab.limits import installed; assert not installed('numpy')"
    assert printed(calls, "-S", then=check) == printed(calls)


@pytest.mark.parametrize(
    "file", sorted(Path(plain.__file__).parent.glob("*.py")), ids=lambda p: p.name
)
def test_the_plain_files_import_only_the_standard_library_grid_and_each_other(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            assert {alias.name for alias in node.names} <= sys.stdlib_module_names
        if isinstance(node, ast.ImportFrom) and node.level != 1:
            homes = {"grid"} if node.level else sys.stdlib_module_names
            assert node.module.split(".")[0] in homes
