"""Tables and proofs, and the help that is folded under a verdict."""

from itertools import permutations

import pytest

from lattice_lab.exercises import Coding, check, verdict
from lattice_lab.exercises.kinds import Line, Proof, Table

TABLE = Table(
    given="1 1 1 1\n? ? # 1\n? ? ? 1",
    blanks={(2, 0): 1, (1, 1): 1, (1, 0): 2, (0, 1): 2, (0, 0): 4},
    sources=lambda x, y: [(x + 1, y), (x, y + 1)],
)
PROOF = Proof(
    lines={
        "A": Line("The step.", needs="D"),
        "B": Line("The claim.", needs="AE"),
        "C": Line("A false line.", flaw="It is false at the edge."),
        "D": Line("The hypothesis."),
        "E": Line("The base."),
    }
)


@pytest.mark.parametrize(
    "text",
    [
        "1 1 1 1\n2 1 # 1\n4 2 1 1",
        "\r\n 1,1,1,1,\r\n\r\n2,\t1#1\r\n+4.0 ,\u00a02 , 01,1\r\n",
        "| 1 | 1 | 1 | 1 |\n| 2 | 1 | # | 1 |\n| 4 | 2 | 1 | 1 |",
        "1 1 1 1 2 1 # 1 4 2 1 1",
        "[1, 1, 1, 1]\n['2', `1`, #, 1]\n4 [2] 1 1",
    ],
)
def test_spacing_and_commas_make_no_difference(text):
    assert verdict(TABLE, text).status == "right"


@pytest.mark.parametrize(("yes", "no"), [("Y", "n"), ("True", "False"), ("YES", "No")])
def test_yes_and_no_may_be_written_in_other_ways(yes, no):
    table = Table(given="? ?", blanks={(0, 0): "yes", (1, 0): "no"}, sources=lambda x, y: [])
    assert verdict(table, f"{yes} {no}").status == "right"
    assert verdict(table, f"{no} {yes}").status == "wrong"


def test_only_the_first_slip_is_blamed_with_the_entries_that_it_comes_from():
    found = verdict(TABLE, "1 1 1 1\n3 2 # 1\n6 3 1 1")
    assert found.message == (
        "The entry at (1, 1) is not 2. It comes from the entry at (2, 1), which is a hole, "
        "and the entry at (1, 2), which is 1."
    )
    assert found.evidence[0].count("[") == 1 and "[2]" in found.evidence[0]


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        ("1 1 1 1\n? 1 # 1\n? ? 1 1", "not attempted", "Go on with the entry at (1, 0)"),
        ("1 1 1 1\n? ? # 1\n5 ? ? 1", "wrong", "(1, 0), which is still blank"),
        ("1 1 1 1\n2 1 0 1\n4 2 1 1", "wrong", "(2, 1) was given as #"),
        ("1 1 1 1\n2 1 1\n4 2 1 1", "wrong", "Row 2 from the top"),
        ("1 1 1 1\n21 # 1\n4 2 1 1", "wrong", "3: 21, #, 1"),
        ("1 1 1 1\n2 1 #\n1 4 2 1 1", "wrong", "Row 2 from the top"),
        ("1 1 1 1\n2 1 # 1\n4 2 1/0 1", "wrong", "(2, 0) is not 1/0"),
        ("", "wrong", "rows should be 3"),
        ([[1, 1]], "wrong", "text in quotes"),
    ],
)
def test_a_table_that_is_unfinished_or_misshapen(answer, status, words):
    found = verdict(TABLE, answer)
    assert found.status == status and words in found.message


def test_every_valid_order_passes_and_no_other():
    orders = ["".join(each) for size in range(6) for each in permutations("ABCDE", size)]
    passed = {order for order in orders if verdict(PROOF, order).status == "right"}
    assert passed == {"DAEB", "DEAB", "EDAB"}


@pytest.mark.parametrize("order", ["d, a, e, b", "D → A → E → B", list("DAEB")])
def test_an_order_may_be_written_in_any_way(order):
    assert verdict(PROOF, order).status == "right"


@pytest.mark.parametrize(
    ("order", "opening"),
    [
        ("EABD", "Line A cannot stand yet."),
        ("DCA", "Line C does not belong. It is false at the edge."),
        ("DD", "Line D is there twice."),
        ("DAX", "There is no line X."),
        ("DAE", "Each of these lines can stand"),
    ],
)
def test_feedback_names_the_first_line_at_fault(order, opening):
    assert verdict(PROOF, order).message.startswith(opening)


@pytest.fixture
def box(monkeypatch):
    def shown(*work):
        bundles = []
        monkeypatch.setattr("IPython.display.display", lambda data, **_: bundles.append(data))
        check(*work)
        return bundles[0]["text/html"]

    return shown


def test_the_shuffled_lines_come_between_the_hints_and_the_solution(box):
    page = box("routes_by_table", lambda width, height: 0)
    assert page.index("Hint 2 of 2") < page.index("shuffled") < page.index("The whole solution")
    assert "whole solution" not in box("routes_by_table", lambda width, height: ...)


def test_a_right_answer_is_offered_ours(box):
    assert "Compare it with ours</summary>The answer is 15." in box("one_step_wider", 15)


def test_a_teachers_own_solution_is_never_offered(box):
    def double(n):
        return n + n

    homework = Coding(double, [1, 2], hints=["Add."])
    assert all("n + n" not in box(homework, answer) for answer in (abs, lambda n: 2 * n))
