"""`lineage` differs whenever running the cells gives another answer, and else seldom does."""

from random import Random

import pytest

from lattice_lab.exercises.lineage import lineage

STEPS = [
    "{a} = [{k}]",
    "{a} = {b}",
    "{a} = [{b}]",
    "{a} = {a} + [{k}]",
    "{a} += [{k}]",
    "{a}, {b} = {b}, {a} + [{k}]",
    "{a}[0] = {k}",
    "{a}[0], n = {k}, {k}",
    "{a}.append({k})",
    "{a}.append({b})",
    "{a}.reverse()",
    "{a}.append({b}.pop())",
    "n = {a}.pop()",
    "del {a}[0]",
    "n = {k}",
    "n += {k}",
    "{a} = [n]",
    "for i in range({k}):\n    {a}.append(i)",
    "for i in range({k}):\n    {a} = [i]",
    "for i in range({k}):\n    n = n + i",
    "while n < {k}:\n    {a} = [n]\n    n += 1",
    "if n > {k}:\n    {a} = [{k}]",
    "def f():\n    {a}.append({k})",
    "def f():\n    global {a}\n    {a} = [{k}]",
    "def f():\n    global n\n    n += {k}",
    "def f():\n    put({a}, {k})",
    "def put(row, value):\n    row[0] = value + {k}",
    "f = lambda: {a}.append({k})",
    "def f(k=n):\n    {a}.append(k)",
    "f = lambda k=n: {a}.append(k)",
    "class box:\n    row = [n]",
    "f()",
    "f()",
    "assert f() or True",
    "put({a}, {k})",
    "n = put({a}, {k}) or 0",
    "box.row = {a}",
    "box.row.append({k})",
    "{a} = box.row",
]
START = (
    "u, v, w, n = [0, 1], [0, 2], [0, 3], 0\ndef f(): pass\ndef put(row, value): row.append(value)"
    "\nclass box: row = [0]"
)


def step(random):
    a, b = random.sample("uvw", 2)
    return random.choice(STEPS).format(a=a, b=b, k=random.randrange(4))


def outcome(cells):
    names = {}
    try:
        exec("\n".join(cells[:-1]), names)
    except (IndexError, TypeError):
        return None
    return repr(names["u"])


def test_an_edit_that_changes_the_answer_changes_the_lineage():
    random, changed = Random(1), 0
    for _ in range(3000):
        before = [START, *(step(random) for _ in range(6)), "check('x', u)"]
        after, place = list(before), random.randrange(1, 6)
        edits = [[], [step(random)], [step(random), before[place]], [before[place]] * 2]
        after[place : place + 2] = random.choice(
            [*([*each, before[place + 1]] for each in edits), before[place + 1 : place - 1 : -1]]
        )
        results = {outcome(before), outcome(after)}
        if len(results) == 2 and None not in results:
            changed += 1
            assert lineage(before) != lineage(after), (before, after)
    assert changed > 300


def test_a_trial_on_the_lessons_data_is_no_part_of_the_answer():
    cell = "def f(grid):\n    grid[0] = 1\nprint(f(garden))\ncheck('x', f)"
    assert lineage(["garden = [0]", cell, cell]) == lineage(["garden = [1]", cell])
    assert lineage(["garden = [0]", cell]) != lineage([cell])


def test_the_order_of_two_loops_that_set_one_name_matters():
    loops = [f"for i in range({k}):\n    u = [i]" for k in (1, 3)]
    assert lineage([*loops, "check('x', u)"]) != lineage([*loops[::-1], "check('x', u)"])


@pytest.mark.parametrize(
    "cell",
    [
        "@cache\ndef f(): return 1",
        "class f:\n    n = 1",
        "def f(n): return f(n - 1)",
        "f = lambda n: f(n - 1)",
        "class f:\n    def g(self): return f, 1",
        "f = 0\nfor i in 1, 2:\n    f += i",
    ],
)
def test_an_earlier_attempt_is_left_out(cell):
    assert lineage([cell.replace("1", "3"), cell, "check('x', f)"]) == lineage(
        [cell, "check('x', f)"]
    )


@pytest.mark.parametrize(
    "extra",
    [
        "other = 1",
        "print(row)",
        "other = sum(row) + math.comb(4, 2)",
        "def unused():\n    row.clear()",
        "for i in range(9):\n    print(i)",
        "exercises.check('x', row)",
        "print(twice(3))",
        "import math",
        "%pip list",
        "oops(",
    ],
)
def test_code_that_cannot_change_the_answer_is_left_out(extra):
    cells = [
        "import math\ndef twice(n):\n    t = [0]\n    t[0] = 2 * n\n    return t[0]",
        "row = []\nfor i in range(3):\n    t = twice(i)\n    row.append(t)",
        "check('x', row)",
    ]
    for place in 1, 2:
        assert lineage([*cells[:place], extra, *cells[place:]]) == lineage(cells)
    assert lineage([cells[0], cells[1].replace("3", "4"), *cells[1:]]) == lineage(cells)
