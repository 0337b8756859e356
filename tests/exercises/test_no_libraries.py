"""The checker needs the standard library alone, as the book's pages have nothing else."""

import subprocess
import sys
from pathlib import Path

import lattice_lab

HOME = Path(lattice_lab.__file__).parents[1]

IMPORTING = """
import sys
before = set(sys.modules)
import lattice_lab.exercises
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*loaded - sys.stdlib_module_names)
"""

CHECKING = """
from lattice_lab.exercises import Coding, verdict
from lattice_lab.exercises.feedback import verdict_html
from lattice_lab.exercises.kinds import inputs_of
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.limits import installed

assert not installed("numpy")
for name, exercise in EXERCISES.items():
    if isinstance(exercise, Coding):
        assert "Right." in verdict_html(found := verdict(name, exercise.solution)), (name, found)
        for mistake in filter(None, [exercise.bug, *exercise.mistakes.values()]):
            for case in inputs_of(exercise)[0][-3:]:
                try:
                    mistake(*case)
                except (ArithmeticError, LookupError, ValueError):
                    pass  # mistakes are written briefly; it is an ImportError that must not be
        print(name)
"""

SHOWING = """
from lattice_lab import Grid, exercises
from lattice_lab.course.launch import lessons_folder

exercises.check("one_step_wider", 15)
on_grids = exercises.Coding(lambda grid: grid.width, [(Grid(2, 1),)], name="width")
exercises.check(on_grids, lambda grid: grid.height)
exercises.hint("count_routes")
exercises.solution("count_routes")
exercises.progress(lessons_folder())
"""


def printed_by(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True, cwd=HOME).split()


def test_importing_the_checker_loads_no_other_library():
    assert printed_by("-c", IMPORTING) == ["lattice_lab"]


def test_every_solution_passes_with_no_library_installed():
    assert len(printed_by("-S", "-c", CHECKING)) >= 56


def test_feedback_is_printed_with_no_library_installed():
    text = " ".join(printed_by("-S", "-c", SHOWING))
    for part in ["Right.", "should give 2", "Hint 1 of", "def count_routes", "0 right, 0 tried"]:
        assert part in text
