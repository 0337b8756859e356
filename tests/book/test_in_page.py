"""The page's check gives an answer the names that it would have in the notebook."""

import pytest

from tools.book.in_page.checking import check
from tools.book.in_page.running import Cell, Host, Session

CHECK = 'exercises.check("count_routes", count_routes)'
USES_F = "def count_routes(w, h):\n    return f(w, h)"
DEFINES_F = "import math\ndef f(w, h): return math.comb(w + h, h)"


@pytest.fixture
def verdict_after():
    """Checks in one session. An earlier cell is the lesson's text, or an answer's name and text."""
    printed = []
    session = Session(Host(show_printed=printed.append))

    def run(*earlier, answer=USES_F, call=CHECK):
        printed.clear()
        pairs = [("", each) if isinstance(each, str) else each for each in earlier]
        cells = [
            Cell(id=str(n), source=text, exercise=name, check="")
            for n, (name, text) in enumerate(pairs)
        ]
        last = Cell(id="last", source=answer, exercise="count_routes", check=call)
        return check(session, [*cells, last]) | {"printed": "".join(printed)}

    return run


def test_an_answer_rests_on_just_the_earlier_answers_that_made_what_it_needs(verdict_after):
    found = verdict_after(
        "import math\ntools = {}\nsteps = [1]",
        ("fills", "def fill():\n    tools['comb'] = math.comb\nfill()"),
        ("unused", "def g(): return steps"),
        ("broken", "def broken(:"),
        ("called", "def f(w, h): return tools['comb'](w + h, h) * steps[0]"),
    )
    assert found["status"] == "right" and sorted(found["uses"]) == ["called", "fills"]


def test_earlier_cells_run_once_and_no_attempt_spoils_them_for_the_next(verdict_after):
    lesson = f"{DEFINES_F}\nimport random\nluck = random.random()\nextra = [0]"
    answer = f"{USES_F} + sum(extra)\nluck"
    first = verdict_after(lesson, answer=f"extra.append(1)\nf = max\nleft = 1\n{answer}")
    second = verdict_after(lesson, answer=answer)
    assert (first["status"] == "right", second["status"] == "right") == (False, True)
    assert first["printed"] == second["printed"] != ""
    assert "NameError" in verdict_after(lesson, answer="left")["evidence"]
    assert "NameError" in verdict_after("extra = [0]", answer=answer)["evidence"]


@pytest.mark.parametrize("broken", ["def f(:", "1 / 0\ndef f(w, h): pass"])
def test_earlier_code_that_fails_is_named(verdict_after, broken):
    assert "<your answer to first>" in verdict_after(("first", broken))["evidence"]


def test_an_answer_that_needs_what_the_page_lacks_is_not_called_wrong(verdict_after):
    assert verdict_after("raise TimeoutError\nf = max")["status"] == "unchecked"
    missing = "raise ModuleNotFoundError(\"No module named 'scipy'\")"
    assert verdict_after(f"def f(w, h): {missing}")["status"] == "unchecked"
    assert verdict_after(answer=missing)["status"] == "unchecked"
    assert verdict_after(answer="import mth")["status"] == "wrong"


@pytest.mark.parametrize("result", ["...", "f(w, h)", "-1"])
def test_prints_and_the_last_value_are_shown_whatever_the_verdict(verdict_after, result):
    answer = f"def count_routes(w, h):\n    print('inside')\n    return {result}\nprint(1)\n'a' * 2"
    found = verdict_after(f"{DEFINES_F}\nprint('earlier')", answer=answer)
    assert found["printed"].startswith("1\n'aa'\n")
    assert "inside" in found["printed"] + found["evidence"]


def test_a_last_value_too_long_to_write_out_leaves_the_answer_right(verdict_after):
    found = verdict_after(DEFINES_F, answer=f"{USES_F}\ncount_routes(8000, 8000)")
    assert found["status"] == "right" and "digits" in found["printed"]


@pytest.mark.parametrize(
    ("line", "status"),
    [("display(3)", "right"), ("input()", "unchecked"), ("count_routes(2, hh=2)", "unchecked")],
)
def test_a_line_after_a_right_function_never_makes_it_wrong(verdict_after, line, status):
    assert verdict_after(DEFINES_F, answer=f"{USES_F}\n{line}")["status"] == status


def test_an_error_quotes_the_readers_own_line_after_what_was_printed(verdict_after):
    found = verdict_after(answer="print('x' * 10**6)\nheight = 1 / 0")
    assert found["evidence"].count("File") == 1 and "height = 1 / 0" in found["evidence"]
    assert found["printed"].startswith("xxx") and len(found["printed"]) < 5000
    assert "line 2" in verdict_after(answer="\nreturn 3")["evidence"]


def test_what_the_check_forbids_is_forbidden(verdict_after):
    found = verdict_after(DEFINES_F, call=CHECK.replace(")", ", forbid=[math])"))
    assert "ruled out" in found["message"]
