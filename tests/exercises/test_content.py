"""Every exercise: its solution is right, its check accepts it, and wrong answers are caught.

The answers for lesson NN are in `answers/lesson_NN.py`, which the contributing guide describes.
"""

import runpy
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from string import ascii_uppercase

import pytest

from lattice_lab.exercises import Coding, Prediction, lessons, verdict
from lattice_lab.exercises.by_hand import entries_of, table_text, valid_order
from lattice_lab.exercises.feedback import shuffled_lines
from lattice_lab.exercises.kinds import Proof, Table, inputs_of
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.exercises.values import same

LESSON_OF = {
    name: file.name
    for file in iter_modules(lessons.__path__)
    if file.name.startswith("lesson_")
    for name in import_module(f"{lessons.__name__}.{file.name}").EXERCISES
}


@cache
def answers_to(lesson):
    file = Path(__file__).with_name("answers") / f"{lesson}.py"
    return runpy.run_path(str(file)) if file.exists() else {}


def kept(table, name, default=None):
    return answers_to(LESSON_OF[name]).get(table, {}).get(name, default)


def each(kind):
    names = [name for name, exercise in EXERCISES.items() if isinstance(exercise, kind)]
    return pytest.mark.parametrize("name", names, ids=lambda name: f"{LESSON_OF[name]}-{name}")


def each_of(answers):
    """Run a test on each (label, answer) that answers(name) gives, for every exercise."""
    rows = [
        pytest.param(name, label, answer, id=f"{LESSON_OF[name]}-{name}-{label[:24]}")
        for name in EXERCISES
        for label, answer in answers(name)
    ]
    return pytest.mark.parametrize(("name", "label", "answer"), rows)


def each_kept(table):
    return each_of(lambda name: [(f.__name__, f) for f in kept(table, name, [])])


@each(Coding)
def test_the_solution_agrees_with_an_independent_answer(name):
    exercise, independent = EXERCISES[name], kept("INDEPENDENT", name)
    assert independent, f"answers/{LESSON_OF[name]}.py needs an independent answer"
    small, big = inputs_of(exercise)
    for other, cases in (independent, small), (kept("AT_SCALE", name, independent), big):
        for case in cases:
            assert exercise.domain is None or exercise.domain(*case), case
            if exercise.accept:
                assert exercise.accept(other(*case), *case), case
            else:
                assert same(other(*case), exercise.solution(*case)), case


@each(Coding)
def test_a_check_accepts_its_solution_and_nothing_lazy(name):
    exercise = EXERCISES[name]
    assert verdict(name, exercise.solution).status == "right"
    assert verdict(name, lambda *_: ...).status == "not attempted"
    constant = exercise.solution(*inputs_of(exercise)[0][0])
    assert verdict(name, lambda *_: constant).status != "right"
    if exercise.bug:
        assert verdict(name, exercise.bug).status == "not attempted"


@each(Prediction)
def test_a_prediction_accepts_only_the_independent_answer(name):
    answer = kept("INDEPENDENT", name)()
    assert verdict(name, answer).status == "right"
    assert verdict(name, ...).status == "not attempted"
    for wrong in 1000.5, "nonsense", None:
        assert verdict(name, wrong).status == "wrong"


@each(Table)
def test_a_table_accepts_the_independent_answer_and_names_each_wrong_entry(name):
    table, independent = EXERCISES[name], kept("INDEPENDENT", name)
    assert independent, f"answers/{LESSON_OF[name]}.py needs a function that gives the full table"
    assert verdict(name, independent()).status == "right"
    assert verdict(name, table.given).status == "not attempted"
    given, order = entries_of(table.given), list(table.blanks)
    assert set(order) == {point for point in given if given[point] == "?"}
    for turn, point in enumerate(order):
        assert not set(table.sources(*point)) & set(order[turn:]), "it reads a later entry"
        found = verdict(name, table_text(given | table.blanks | dict.fromkeys(order[turn:], 9999)))
        assert found.message.lower().startswith(f"{table.place(*point)} is not 9999".lower())


@each(Proof)
def test_a_proof_leads_to_one_conclusion_among_one_or_two_false_lines(name):
    lines = EXERCISES[name].lines
    true = [letter for letter in lines if not lines[letter].flaw]
    needed = {letter for line in lines.values() for letter in line.needs}
    assert "".join(lines) == ascii_uppercase[: len(lines)]
    assert len(lines) - len(true) in (1, 2)
    assert needed < set(true) and len(needed) == len(true) - 1
    assert verdict(name, valid_order(EXERCISES[name])).status == "right"
    assert verdict(name, true).status == verdict(name, true[::-1]).status == "wrong"


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("half_turn", "FBHAEC"),
        ("one_turn_each", "FCEGAD"),
        ("remainder_one", "GDABFE"),
        ("prime_diagonal", "BAEGD"),
        ("no_detours", "DFEAC"),
        ("every_diagonal", "GBEFAC"),
        ("careless_is_unbiased", "FHAGCD"),
    ],
)
def test_a_proof_needs_no_line_that_only_repeats_another(name, order):
    assert verdict(name, order).status == "right"


@each(Coding)
def test_the_shuffled_lines_are_the_solutions_own_in_another_order(name):
    heading, *lines = shuffled_lines(EXERCISES[name])
    assert heading.startswith(("def ", "@")) and "->" not in heading
    assert any(line.startswith(("return", "yield")) for line in lines)


@each_of(lambda name: getattr(EXERCISES[name], "mistakes", {}).items())
def test_each_known_mistake_is_rejected_and_named(name, label, answer):
    def forgiving(*case):
        """Mistakes are written briefly, and some fail on a case with no steps."""
        try:
            return answer(*case)
        except (ArithmeticError, LookupError, ValueError):
            return exercise.solution(*case)

    exercise = EXERCISES[name]
    if isinstance(exercise, Table):
        answer = table_text(entries_of(exercise.given) | exercise.blanks | answer)
    found = verdict(name, forgiving if callable(answer) else answer)
    assert found.status == "known mistake" and found.message.endswith(label)


@each_kept("WRONG")
def test_a_plausible_wrong_answer_is_caught(name, label, answer):
    assert verdict(name, answer).status in ("wrong", "known mistake")


@each_kept("RIGHT")
def test_an_unusual_right_answer_is_accepted(name, label, answer):
    found = verdict(name, answer)
    assert found.status == "right", str(found)


@each_kept("SLOW")
def test_a_slow_answer_is_too_much_work(name, label, answer):
    assert verdict(name, answer).status == "too much work"


def test_every_exercise_has_hints_and_an_explanation():
    assert all(exercise.hints and exercise.explanation for exercise in EXERCISES.values())


@pytest.mark.parametrize(("name", "most"), [("shortest_route", 4999), ("fewest_to_mend", 3000)])
def test_a_search_is_tried_on_its_greatest_answer_so_no_less_will_do_for_infinity(name, most):
    exercise = EXERCISES[name]
    assert max(exercise.solution(*case) for case in inputs_of(exercise)[1]) == most
