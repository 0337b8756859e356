"""What a learner is told when an answer goes wrong in each of the usual ways."""

import math
import re
import sys
from decimal import Decimal
from fractions import Fraction

import gmpy2
import numpy as np
import pytest

from lattice_lab import Grid, count_paths, exercises
from lattice_lab.exercises import Coding, verdict
from lattice_lab.exercises.advice import FLOAT_DIVISION
from lattice_lab.exercises.lessons import EXERCISES
from lattice_lab.limits import progress


def routes(w, h):
    return math.comb(w + h, w)


@pytest.fixture
def outputs(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, **_: shown.append(bundle))
    monkeypatch.setattr("lattice_lab.plots.show", lambda ax: shown.append(ax.get_title()))
    return shown


def test_a_wrong_answer_gets_the_smallest_input_and_both_values():
    found = verdict("count_routes", lambda w, h: w * h + 1)
    assert found.status == "wrong"
    assert found.evidence == ["count_routes(2, 2)", "  should give  6", "  yours gives  5"]


def test_a_failing_input_is_shrunk_to_where_the_fault_begins():
    found = verdict("count_routes", lambda w, h: routes(min(w, 41), h))
    assert found.evidence[0] == "count_routes(42, 1)"


def test_shrinking_stays_in_the_domain():
    def wrong_outside_too(n, k):
        return math.comb(n, k) if k <= n < 30 else -1

    assert verdict("choose", wrong_outside_too).evidence[0] == "choose(30, 0)"


@pytest.mark.parametrize(
    "case",
    [
        (Grid(30, 30, [(x, x) for x in range(24)]),),
        (Grid.random(50, 50, 300, seed=3), (1,)),
        ("RU" * 400, 10**5000, set(), {(1, 2)}, [[1], {"a": -(10**90)}]),
    ],
    ids=["holes", "seeded", "long"],
)
def test_the_input_can_be_pasted(case):
    evidence = verdict(Coding(lambda *_: 1, [case], name="f"), lambda *_: 2).evidence
    (call,) = (line for line in evidence if line.startswith("f("))
    assert "\n".join(evidence).index("yours gives") < 300
    assert eval(call, {"f": lambda *given: given, "Grid": Grid}) == case


def test_a_failing_grid_is_drawn(outputs):
    exercises.check("count_one_down", lambda grid: count_paths(grid, downs=2))
    box, title = outputs
    assert "count_one_down(Grid(0, 1))" in box["text/plain"]
    assert "0 × 1" in title


@pytest.mark.parametrize("finish", [float, int, round])
def test_a_float_division_is_named_even_when_it_is_rounded(finish):
    def count(w, h):
        return finish(math.factorial(w + h) / (math.factorial(w) * math.factorial(h)))

    assert verdict("count_routes", count).message == FLOAT_DIVISION


@pytest.mark.parametrize(
    ("answer", "seen"),
    [
        (lambda w, h: np.float64(routes(w, h)), "returned a float, which keeps only"),
        (lambda w, h: int(float(routes(w, h))), "Here is the simplest input"),
        (lambda w, h: math.inf, "a float, and not a whole number"),
        (lambda w, h: np.uint64(routes(w, h) % 2**64), "multiple of 2**64"),
        (lambda w, h: {}[w, h], "KeyError: (0, 0)"),
        (lambda w, h: str(routes(w, h)), "a string, where a number"),
        (lambda w, h: [routes(w, h)], "a list, where a number"),
        (lambda w, h: set(range(routes(w, h))), "a set, where a number"),
        (lambda w, h: np.ones(1), "an array, where a number"),
        (lambda w, h: (yield 1), "a generator, where a number"),
        (lambda w, h: "RU" * 5000, "yours gives  'RURURU"),
        (lambda w, h: [10**5000], "5,001 digits"),
        (lambda w, h: sys.exit(), "raises SystemExit"),
        (lambda w: 1, "raises TypeError"),
        (6, "Pass the function itself"),
    ],
)
def test_only_what_was_seen_is_said(answer, seen):
    found = verdict("count_routes", answer)
    assert found.status == "wrong"
    assert seen in str(found)
    assert "//" not in found.message and ".get" not in found.message


def test_a_result_that_we_cannot_convert_is_not_called_the_learners_error():
    found = verdict("dead_ends", lambda grid: [[0, 0]])
    assert found.evidence[2] == "  yours gives  [[0, 0]]"
    assert "raised" not in found.message


@pytest.mark.parametrize("kind", [float, Fraction, Decimal, np.int64, np.array, gmpy2.mpz])
def test_an_exact_whole_number_of_any_type_is_right(kind):
    assert verdict(Coding(routes, [(3, 2)]), lambda w, h: kind(routes(w, h))).status == "right"
    assert verdict("one_step_wider", kind(15)).status == "right"


def test_any_iterable_will_do_for_a_set():
    solution = EXERCISES["dead_ends"].solution
    assert verdict("dead_ends", lambda grid: iter(solution(grid))).status == "right"


def test_neither_a_dict_nor_a_list_with_repeats_stands_for_a_set():
    solution = EXERCISES["dead_ends"].solution
    assert verdict("dead_ends", lambda grid: [*solution(grid)] * 2).status == "wrong"
    found = verdict("dead_ends", lambda grid: dict.fromkeys(solution(grid), 0))
    assert found.message == "Your function returned a dict, where a set is wanted."


def test_a_mistake_is_not_named_for_one_shared_result():
    exercise = Coding(routes, [(1, 2), (3, 3)], mistakes={"You multiplied.": lambda w, h: w * h})
    assert verdict(exercise, lambda w, h: h * w).status == "known mistake"
    assert verdict(exercise, lambda w, h: 2).status == "wrong"


def test_an_exception_is_shown_with_the_learners_line():
    def count(w, h):
        return count_paths(Grid(w - 1, h - 1))

    evidence = verdict("count_routes", count).evidence
    assert "ValueError" in evidence[2]
    assert evidence[3].endswith("return count_paths(Grid(w - 1, h - 1))")


def test_printing_in_place_of_returning():
    found = verdict("count_routes", lambda w, h: print(routes(w, h)))
    assert "ended without a return" in found.message
    assert found.evidence[-2:] == ["It printed:", "  1"]


def test_printing_is_noticed_where_none_can_be_right():
    solution = EXERCISES["directions"].solution
    found = verdict("directions", lambda *case: print(solution(*case)))
    assert "returned None" in found.message
    assert found.evidence[-1] == "  yours gives  None"  # it printed only an empty line


class Awkward(Exception):
    def __repr__(self):
        raise RuntimeError

    __str__ = __eq__ = __repr__


def raise_awkward(w, h):
    raise Awkward


@pytest.mark.parametrize("name", ["count_routes", "one_step_wider"])
@pytest.mark.parametrize(
    "answer",
    [raise_awkward, lambda w, h: Awkward(), lambda w, h: [Awkward()], [Awkward()]],
    ids=list("abcd"),
)
def test_an_answer_that_cannot_be_printed_still_gets_a_verdict(name, answer, outputs):
    exercises.check(name, answer)
    assert outputs[0]["text/plain"].startswith("Not right yet.")


def test_an_answer_may_change_a_nested_argument():
    rows = [[1, 2], [3]]
    exercise = Coding(lambda rows: sum(map(sum, rows)), [rows, rows])

    def emptying(rows):
        return sum(row.pop() for row in rows for _ in list(row))

    assert [verdict(exercise, emptying).status for _ in range(2)] == ["right", "right"]
    assert rows == [[1, 2], [3]]


def test_the_learners_text_stays_text(outputs):
    exercises.check("one_step_wider", r"<b>$x^2$ \(y\)</b>")
    exercises.check("word_from_places", lambda length, places: "<b>$x^2$</b>")
    message, evidence = (box["text/html"] for box in outputs)
    assert "&lt;b&gt;<span>$</span>x^2<span>$</span> <span>\\</span>" in message
    assert re.search(r"<pre.*&lt;b&gt;\$x\^2\$.*</pre>", evidence, re.DOTALL)


def test_each_hint_is_folded_inside_the_one_before(outputs):
    exercise = exercises.Prediction(3, hints=["Is `a < b * c`?", "Try $a*b*c$, *slowly*."])
    exercises.check(exercise, 4)
    exercises.check(exercise, 3)
    wrong, right = (re.sub(r' style="[^"]*"', "", box["text/html"]) for box in outputs)
    assert wrong.endswith(
        "<details><summary>Hint 1 of 2</summary>Is <code>a &lt; b * c</code>?<details>"
        "<summary>Hint 2 of 2</summary>Try $a*b*c$, <em>slowly</em>.</details></details></div>"
    )
    assert "Hint" not in right


def test_whatever_sets_a_text_colour_sets_a_background(outputs):
    exercises.check("count_routes", lambda w, h: 7)
    styles = dict(re.findall(r'<(div|pre|code)\b[^>]* style="([^"]*)"', outputs[0]["text/html"]))
    assert len(styles) == 3
    assert all(re.match("color: #.*; background-color: #", style) for style in styles.values())


def test_a_check_shows_no_progress_bar(monkeypatch):
    bars = []
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    monkeypatch.delenv("TQDM_DISABLE")
    monkeypatch.setattr("tqdm.tqdm", lambda items, **_: bars.append(1) or items)

    def total(n):
        return sum(progress.progress(range(n), "adding"))

    assert (verdict(Coding(total, [5]), total).status, bars) == ("right", [])
    assert (total(5), bars) == (10, [1])


def test_an_untouched_exercise_gives_nothing_away(outputs):
    exercises.check("one_step_wider", ...)
    assert "15" not in outputs[0]["text/html"]


def test_hints_come_one_at_a_time(outputs):
    hints = EXERCISES["count_routes"].hints
    for number in 1, 2, 3:
        exercises.hint("count_routes", number)
    first, second, third = (bundle["text/markdown"] for bundle in outputs)
    assert hints[0] in first and hints[1] not in first
    assert hints[1] in second
    assert "no more hints" in third


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean 'count_routes'"):
        exercises.hint("count_route")
