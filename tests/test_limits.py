"""Bad and oversized requests."""

import math
import re
import sys
import tracemalloc
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from tqdm import tqdm

from lattice_lab import (
    Grid,
    TooBigError,
    all_paths,
    binomial,
    cheapest_path,
    count_by_first_hole,
    count_by_plane,
    count_by_table,
    count_paths,
    count_reachable,
    count_walks,
    digit_sum,
    distances,
    fill_steps,
    first_wall,
    flood_fill,
    is_reachable,
    islands,
    limits,
    path_tables,
    paths_through,
    reachable_region,
    readable,
    regions,
    sample_paths,
    walk_counts,
)
from lattice_lab.limits import progress, walk_meter
from lattice_lab.paths import traffic_shares

HUGE = 10**5000
SMALL = Grid(3, 2)


def anywhere(*point):
    return True


def refusal(call, arguments):
    try:
        call(**arguments)
    except TooBigError as error:
        return str(error)


def changes(advice, arguments):
    """Each way to follow the advice, as the arguments that a reader would change."""
    grid, origin = arguments.get("grid", SMALL), arguments.get("start", ())
    known = {
        "a smaller grid": {"grid": Grid(1, 1)},
        "fewer holes": {"grid": Grid(*grid.goal, sorted(grid.holes)[:1])},
        "fewer downs": {"downs": 0},
        "a smaller n": {"n": 1},
        "smaller numbers": {"n": 40, "k": 20},
        "a smaller limit": {"limit": 0},
        "fewer dims": {"dims": 1},
        "a smaller matrix": {"costs": [[1]]},
        "a short length": {"length": 10},
        "a shorter length": {"length": 10},
        "a nearer goal": {"goal": tuple(part + 9 for part in origin)},
        "a rule": {"allowed": lambda *point: max(map(abs, point)) < 9},
        "a small grid to stay within": {"within": SMALL},
        "a modulus such as mod=10**9+7": {"mod": 10**9 + 7},
        "a modulus such as mod=10007": {"mod": 10007},
    }
    for remedy in re.split(",? or |, ", re.search(r"(Use|Allow) (.*?)(\. |\.$)", advice)[2]):
        if not remedy.startswith("count_"):
            parts = [next(k for k in known if p.startswith(k)) for p in remedy.split(" and ")]
            yield {name: value for part in parts for name, value in known[part].items()}


def square(side, holes=0):
    return Grid.random(side, side, holes, seed=1)


RIGHT_AND_UP = {"start": (0, 0), "steps": [(1, 0), (0, 1)]}


@pytest.mark.parametrize(
    "call, arguments",
    [
        (path_tables, {"grid": square(10**6)}),
        (path_tables, {"grid": square(200)}),
        (path_tables, {"grid": square(100), "downs": 1000, "mod": 7}),
        (path_tables, {"grid": Grid(0, 10**8), "mod": 7}),
        (count_by_table, {"grid": square(10**4)}),
        (count_by_table, {"grid": square(1500)}),
        (count_by_table, {"grid": Grid(200_000, 1), "downs": 1000, "mod": 7}),
        (count_by_first_hole, {"grid": square(10**4, 5000), "mod": 7}),
        (count_paths, {"grid": square(10**12)}),
        (count_paths, {"grid": square(10**12), "mod": 2**61 - 1}),
        (count_paths, {"grid": square(10**12, 1), "mod": 2**61 - 1}),
        (count_paths, {"grid": square(10**5), "downs": 2, "mod": 7}),
        (count_paths, {"grid": square(10**4, 100)}),
        (count_paths, {"grid": SMALL, "downs": 10**9}),
        (paths_through, {"grid": square(10**6), "downs": 900}),
        (paths_through, {"grid": SMALL, "downs": 1000}),
        (sample_paths, {"grid": SMALL, "n": HUGE, "seed": 1}),
        (sample_paths, {"grid": square(10**5), "n": 10**9, "seed": 1}),
        (all_paths, {"grid": square(10**12)}),
        (islands, {"grid": square(3000)}),
        (binomial, {"n": 10**15, "k": 10**14}),
        (binomial, {"n": HUGE, "k": HUGE // 2}),
        (binomial, {"n": 10**15, "k": 10**14, "mod": 2**64}),
        (binomial, {"n": HUGE**2, "k": HUGE, "mod": 8}),
        (reachable_region, {"limit": 37}),
        (reachable_region, {"limit": HUGE}),
        (reachable_region, {"limit": 66, "within": Grid(10**18, 0)}),
        (count_by_plane, {"limit": 40}),
        (count_reachable, {"limit": 10**9}),
        (count_reachable, {"limit": HUGE, "dims": 1}),
        (count_reachable, {"limit": 5, "dims": 10**9}),
        (count_reachable, {"limit": HUGE, "dims": 10**9}),
        (first_wall, {"limit": 10**12}),
        (cheapest_path, {"costs": np.broadcast_to(1, (3000, 3000))}),
        (fill_steps, {"start": (0, 0), "allowed": anywhere}),
        (walk_counts, RIGHT_AND_UP),
        (walk_counts, RIGHT_AND_UP | {"allowed": anywhere}),
        (walk_counts, {"start": (0, 0), "steps": None, "length": 3000}),
        (walk_counts, {"start": (0, 0), "steps": None, "length": HUGE, "mod": 7}),
        (count_walks, RIGHT_AND_UP | {"goal": (10**5, 10**5)}),
        (count_walks, {"start": (0,), "steps": [(1,), (2,)], "goal": (10**6,)}),
    ],
)
def test_following_each_piece_of_advice_gives_an_answer(call, arguments, monkeypatch):
    for module in limits, walk_meter:  # a limit of a tenth of a second makes the trials quick
        monkeypatch.setattr(module, "MAX_WORK", 10**8)
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", 2**21)
    monkeypatch.setattr(regions, "MAX_WINDOW_POINTS", 10**6)
    advice = refusal(call, arguments)
    assert advice
    for change in changes(
        advice.replace(
            "smaller numbers", "a smaller grid" if "grid" in arguments else "smaller numbers"
        ),
        arguments,
    ):
        assert refusal(call, arguments | change) is None, (advice, change)
    for other in count_paths, count_reachable:
        if other.__name__ in advice:
            assert (
                refusal(other, {k: v for k, v in arguments.items() if k not in ("n", "seed")})
                is None
            )


@pytest.mark.parametrize(
    "call",
    [
        lambda: Grid(HUGE, 1),
        lambda: Grid.random(10**6, 10**6, 10**9, seed=1),
        lambda: flood_fill((0,) * 5000, anywhere),
        lambda: first_wall(5_000_000 * 9),
        lambda: count_by_first_hole(Grid(10**8, 10**8, [(1, 1)])),
        lambda: cheapest_path([[1] * 999] * 999, steps=[(1, n) for n in range(200)]),
        lambda: count_walks((0,), (9,), [(1,)], weight=lambda *_: -(1 << 20_000_000)),
        lambda: count_walks((0,), (1,), [(1,)], weight=lambda *_: Fraction(1, 1 << 20_000_000)),
    ],
)
def test_other_requests_past_a_limit_are_refused(call):
    with pytest.raises(TooBigError):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda number: count_walks((0,), (3,), [(1,)], weight=lambda *_: number(10**200)),
        lambda number: count_walks((0,), (3,), [(1,)], weight=lambda *_: 1 / number(10**200)),
        lambda number: count_walks((0,), (5,), [(1,), (2,)], weight=lambda *_: -number(10**200)),
        lambda number: count_walks((0,), (3,), [(1,)], weight=lambda *_: -1 / number(10**200)),
        lambda number: walk_counts((0,), None, length=3, weight=lambda *_: number(10**200))[1,],
        lambda number: count_walks(
            (0,), (2,), [(1,)], weight=lambda a, _: number(2) if a[0] else HUGE
        ),
        lambda number: walk_counts(
            (0,), None, length=2, weight=lambda a, b: 1 / number(1 if a < b else 10**200)
        )[-2,],
        lambda number: distances((0, 0), SMALL.is_free, weight=lambda *_: number(10**308))[3, 2],
        lambda number: cheapest_path([[number(10**308)] * 3])[0],
        lambda number: cheapest_path([[number(2), HUGE]])[0],
    ],
)
def test_floats_out_of_their_range_are_refused_and_fractions_are_not(call):
    with pytest.raises(TooBigError, match="Fraction"):
        call(float)
    assert 0 < abs(call(Fraction)) < math.inf


def test_float_weights_may_cancel():
    assert count_walks((0,), (2,), [(1,), (2,)], weight=lambda a, b: 3.0 - 2 * (b[0] - a[0])) == 0


@pytest.mark.parametrize("dip", [670, 1000])
def test_a_count_may_dip_below_the_floats_and_come_back(dip):
    def weight(before, after):
        if after[0] - before[0] > 1:
            return 1  # one leap to the goal
        return 1 / 3 if before[0] < dip else Fraction(3)

    assert count_walks((0,), (2 * dip,), [(1,), (2 * dip,)], weight=weight) == pytest.approx(2)


TAKE_A_RULE = [
    lambda rule: count_walks((0, 0), (3, 3), [(1, 0), (0, 1)], allowed=rule),
    lambda rule: walk_counts((0, 0), None, allowed=rule, length=2),
    lambda rule: flood_fill((0, 0), rule),
    lambda rule: fill_steps((0, 0), rule),
    lambda rule: distances((0, 0), rule),
    lambda rule: distances((0, 0), rule, weight=math.dist),
]


@pytest.mark.parametrize("call", TAKE_A_RULE)
def test_a_rule_must_answer_yes_or_no(call):
    for answer in None, (True, False), [], SMALL.is_free, "#", np.ones(2), iter([]), math.nan:
        with pytest.raises(TypeError, match="allowed"):
            call(lambda x, y, answer=answer: answer)
    for answer in (False, False), SMALL.is_free:
        with pytest.raises(TypeError, match="allowed"):
            call(lambda x, y, answer=answer: x == 0 == y or answer)
    assert call(lambda x, y: SMALL.is_free(x, y) or None) == call(SMALL.is_free)
    for kind in int, np.bool_, np.uint8:
        assert call(lambda x, y, kind=kind: kind(SMALL.is_free(x, y))) == call(SMALL.is_free)


@pytest.mark.parametrize(
    "call",
    [
        lambda steps: count_walks((0, 0), (3, 3), steps),
        lambda steps: walk_counts((0, 0), steps, length=2),
        lambda steps: flood_fill((0, 0), SMALL.is_free, steps=steps),
        lambda steps: distances((0, 0), SMALL.is_free, steps=steps),
        lambda steps: islands(SMALL, steps=steps),
        lambda steps: cheapest_path([[1, 2]], steps=steps),
    ],
)
def test_a_dict_of_steps_is_refused_if_its_values_could_be_weights(call):
    with pytest.raises(TypeError, match="weight="):
        call({(1, 0): 2, (0, 1): 1})
    assert call({(1, 0): "R", (0, 1): "U"}) == call([(1, 0), (0, 1)])


@pytest.mark.parametrize(
    "call",
    [
        lambda: path_tables(Grid(0, 200_000), mod=7),
        lambda: path_tables(Grid(1, 100_000), downs=1, mod=7),
        lambda: path_tables(Grid(1, 30_000), downs=1),
        lambda: path_tables(Grid(150, 150), downs=1),
        lambda: path_tables(Grid(150, 150), mod=10**40),
        lambda: paths_through(Grid(1, 10_000), downs=1),
        lambda: paths_through(Grid(90, 90), downs=2),
        lambda: traffic_shares(Grid(0, 50_000), 1),
        lambda: traffic_shares(Grid(200, 200), 0),
        lambda: count_reachable(40, within=Grid(10**18, 0)),
        lambda: count_reachable(40, within=Grid(0, 10**18)),
        lambda: count_reachable(19, within=Grid(10**18, 10**18)),
        lambda: count_reachable(1000),
        lambda: cheapest_path([[1000] * 100] * 100),
        lambda: walk_counts((0,), [(1,), (2,)], allowed=lambda x: x < 4000),
    ],
)
def test_a_call_is_refused_if_the_limit_is_below_the_memory_that_it_really_takes(call, monkeypatch):
    call()  # so that imports are not counted
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", int(0.9 * peak))
    with pytest.raises(TooBigError, match="memory"):
        call()
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", 8 * peak)
    call()


def test_the_limit_on_digits_is_neither_early_nor_late(monkeypatch):
    monkeypatch.setattr(regions, "MAX_DIGITS", 300)
    for base in 2, 3, 10, 16, 1000:
        walls = (2 * base**nines - 1 for nines in range(1000))
        nines = sum(wall < 10**300 for wall in walls) - 1
        assert first_wall(nines * (base - 1), base=base) == 2 * base**nines - 1
        with pytest.raises(TooBigError):
            first_wall((nines + 1) * (base - 1), base=base)


def test_long_answers_within_the_limit_are_given():
    assert first_wall(9_000_000, base=2) == (1 << 9_000_001) - 1
    assert count_reachable(9_000_000, base=2, dims=1) == (1 << 9_000_002) - 3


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
        (lambda: digit_sum(2.5), "^n must"),
        (lambda: first_wall(2.5), "^limit must"),
        (lambda: first_wall(5, base=1), "^base must"),
        (lambda: is_reachable((1, 2), 2.5), "^limit must"),
        (lambda: is_reachable((1, 2), 5, base=1), "^base must"),
        (lambda: count_reachable(2.5), "^limit must"),
        (lambda: count_reachable(5, base=1), "^base must"),
        (lambda: count_reachable(5, start=7, dims=3), "^start must"),
        (lambda: fill_steps(7, max), "^start must"),
        (lambda: islands(SMALL.holes), "^grid must"),
        (lambda: count_reachable(5, dims=0), "dims"),
        (lambda: count_reachable(5, start=(1, 2, 3)), "start"),
        (lambda: reachable_region(5, within=(9, 9)), "within"),
        (lambda: is_reachable((), 5), "point"),
        (lambda: flood_fill((0, 0), 5), "allowed"),
        (lambda: fill_steps((0, 0), max, order="heap"), "order.*heap"),
        (lambda: readable(2.5), "n must"),
        (lambda: flood_fill((0, 0, 0), SMALL.is_free), "allowed.*each coordinate"),
        (lambda: flood_fill((), max), "start must have at least one"),
        (lambda: fill_steps((0, 0), None), "allowed"),
        (lambda: distances((0, 0), SMALL), "grid.is_free"),
        (lambda: distances((0, 0), max, steps=[(1, 0), (1,)]), r"dimension.*\(1,\) has 1"),
        (lambda: distances((0, 0), max, steps="RU"), "steps must be a list"),
        (lambda: distances((0, 0), max, steps=(1, 0)), "each step in steps"),
        (lambda: islands(SMALL, steps=[(0, 0)]), "zero step"),
        (lambda: islands("..#"), "grid"),
        (lambda: count_walks((0, 0), (1, 1, 1), [(1, 0)]), "goal must have the same dimension"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 0), (0, 0)], length=2), "zero step"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 0), (1, 0)]), r"\(1, 0\) twice"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 0.5)]), "whole number"),
        (lambda: count_walks((0, 0), (1, 1), None), "loop.*length"),
        (lambda: count_walks((0, 0), (1, 1), [(1, 1), (-1, 0), (0, -1)]), "loop.*length"),
        (lambda: count_walks((0, 0), (1, 1), None, length=-1), "length"),
        (lambda: count_walks((0, 0), (1, 1), None, length=2, mod=0), "mod"),
        (lambda: count_walks((0, 0), (1, 1), None, length=2, allowed=5), "allowed"),
        (lambda: walk_counts(0, [(1,)], length=1), "start"),
        (lambda: cheapest_path([[1, 2], [3, -4]]), r"costs\[1\]\[1\].*negative.*-4"),
        (lambda: cheapest_path([[1, 2], [3, 4, 5]]), "ragged"),
        (lambda: cheapest_path([[1, "2"]]), r"costs\[0\]\[1\] must be a number"),
        (lambda: cheapest_path([[float("nan")]]), "nan"),
        (lambda: cheapest_path([1, 2]), "matrix"),
        (lambda: cheapest_path([[1, 2]], start=(1, 0)), r"start is \(1, 0\), but"),
        (lambda: cheapest_path([[1, 2]], goal=(0, -1)), "goal is"),
        (lambda: cheapest_path([[1, 2]], goal=3), "goal must"),
        (lambda: cheapest_path(np.ones((2, 2, 2))), "must be a number"),
        (lambda: walk_counts((0,), None, length=1, weight={(1,): 2}), "weight must be a function"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda step: 2), "two points"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda a, b: None), "not None"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda a, b: np.inf), "finite"),
        (lambda: walk_counts((0,), None, length=1, weight=lambda a, b: 0.5, mod=7), "whole"),
        (lambda: distances((0, 0), SMALL.is_free, weight=lambda a, b: -1), r"\(1, 0\).*not -1"),
        (lambda: distances((0, 0), SMALL.is_free, weight=lambda a, b: np.nan), "not nan"),
        (lambda: cheapest_path(["12", "34"]), "matrix"),
        (lambda: cheapest_path([[]]), "empty"),
        (lambda: cheapest_path([[1, 2]], steps=[(1, 0)]), "no path"),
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


@pytest.mark.parametrize("patience, disable, bars", [(0, "", 1), (10**6, "", 0), (0, "1", 0)])
def test_only_long_work_gets_a_progress_bar(monkeypatch, patience, disable, bars):
    monkeypatch.setenv("TQDM_DISABLE", disable)
    shown = []
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    monkeypatch.setattr("tqdm.tqdm", lambda items, **options: shown.append(options) or items)
    assert path_tables(Grid(3, 999))[0, 0, 998] == 4
    assert [bar["total"] for bar in shown] == [4] * bars


@pytest.mark.parametrize("asked", [1, 40])
@pytest.mark.parametrize(
    "call",
    [
        lambda rule: count_walks((0, 0), (9, 9), [(1, 0), (0, 1)], allowed=rule),
        lambda rule: count_walks((0, 0), (99, 9), [(1, 0), (0, 1)], allowed=rule),
        lambda rule: count_walks((0, 0), (9, 9), [(1, 0), (0, 1)], weight=rule),
        lambda rule: walk_counts((0, 0), None, allowed=rule, length=9),
        lambda rule: flood_fill((0, 0), rule),
        lambda rule: fill_steps((0, 0), rule),
        lambda rule: distances((0, 0), rule),
        lambda rule: distances((0, 0), lambda x, y: True, weight=rule),
    ],
)
def test_a_rule_that_raises_stopiteration_gives_no_answer(call, asked):
    answers = iter([True] * asked)
    with pytest.raises((StopIteration, RuntimeError)):
        call(lambda *_: next(answers))


def test_a_searchs_bar_counts_its_points(monkeypatch, capsys):
    monkeypatch.delenv("TQDM_DISABLE", raising=False)
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr("tqdm.tqdm", partial(tqdm, mininterval=0, miniters=1, disable=False))
    assert len(flood_fill((0, 0), Grid(39, 29).is_free)) == 1200
    shown = "".join(capsys.readouterr())
    assert "1,199" in shown and "it/s" not in shown
