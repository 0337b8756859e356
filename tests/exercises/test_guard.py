"""Whatever an answer does, the check ends in a message and leaves Python as it was."""

import contextlib
import io
import itertools
import math
import pdb
import queue
import signal
import subprocess
import sys
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import psutil
import pytest

from lattice_lab import Grid, count_paths
from lattice_lab.exercises import Coding, guard, os_limits, trials, verdict

needs_signals = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs setitimer")

DOUBLE = Coding(lambda n: 2 * n, [1, 2], big_cases=[3, 4], budget=1_000)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(trials, "AMPLE_LINES", 20_000)
    monkeypatch.setattr(trials, "MOST_SECONDS", 0.3)
    monkeypatch.setattr(guard, "MOST_IDLE_SECONDS", 0.2)


def test_the_deadline_stops_an_answer_that_would_end_within_its_lines():
    """This one ends by itself, so that a missing deadline is a failure rather than a hang."""

    def slow_but_right(n):
        end = time.process_time() + 3
        while time.process_time() < end:
            sum(range(10**6))
        return 2 * n

    assert verdict(Coding(lambda n: 2 * n, [1]), slow_but_right).status != "right"


def spin(n):
    while True:
        n += 1


def spin_on_one_line(n):
    while True: pass  # noqa: E701  # fmt: skip


def spin_and_swallow_everything(n):
    while True:
        try:
            n += 1
        except:  # noqa: E722
            pass


def spin_and_keep_the_errors(n):
    errors = []
    while True:
        try:
            try:
                spin_and_swallow_everything(n)
            except BaseException as error:
                errors.append(error)
        except:  # noqa: E722
            continue


def spin_and_suppress(n):
    while True:
        with contextlib.suppress(BaseException):
            spin_on_one_line(n)


def spin_and_print(n):
    while True:
        print("still going")


def spin_in_a_generator(n):
    return sum(1 for _ in itertools.count())


def spin_in_a_library(n):
    while True:
        try:
            sum(map(Fraction, itertools.count()))
        except:  # noqa: E722
            pass


def spin_and_then_be_right(n):
    try:
        return spin(n)
    except BaseException:
        return 2 * n


def spin_through_recursion_errors(n):
    while True:
        try:
            return spin_through_recursion_errors(n)
        except:  # noqa: E722
            pass


ENDLESS = [value for name, value in list(globals().items()) if name.startswith("spin")]


@pytest.mark.parametrize("endless", ENDLESS)
def test_an_endless_loop_ends_in_a_short_message(endless):
    before = sys.gettrace(), sys.stdout, sys.getrecursionlimit()
    found = verdict(DOUBLE, endless)
    assert found.status == "wrong"
    assert "was stopped" in found.message
    assert len(found.evidence) < 20
    assert sys.exception() is None
    assert (sys.gettrace(), sys.stdout, sys.getrecursionlimit()) == before


@pytest.mark.parametrize("endless", ENDLESS)
def test_an_endless_loop_is_stopped_without_signals_too(endless, monkeypatch):
    monkeypatch.delattr(signal, "setitimer", raising=False)
    monkeypatch.setattr(os_limits, "BEAT_SECONDS", 0.002)  # so that beats fall at awkward moments
    before = sys.gettrace(), sys.stdout, sys.getrecursionlimit()
    assert "was stopped" in verdict(DOUBLE, endless).message
    assert (sys.gettrace(), sys.stdout, sys.getrecursionlimit()) == before


# These run no line that is counted: Python 3.11 reports none for a jump to itself.
UNCOUNTED = spin_in_a_library, spin_on_one_line, spin_and_suppress


@pytest.mark.parametrize("endless", [each for each in ENDLESS if each not in UNCOUNTED])
def test_an_endless_loop_is_stopped_with_no_heartbeat_as_in_a_web_page(endless, monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    assert "lines of Python" in verdict(DOUBLE, endless).message


@pytest.mark.parametrize("endless", [spin_and_swallow_everything, spin_through_recursion_errors])
def test_a_loop_in_another_thread_is_stopped_though_tracing_was_turned_off(endless):
    def untraced(n):
        sys.settrace(None)
        return endless(n)

    with ThreadPoolExecutor() as pool:
        assert "was stopped" in pool.submit(verdict, DOUBLE, untraced).result().message


def test_two_checks_in_two_threads_leave_python_as_it_was(capsys):
    def state():
        limits = psutil.Process().rlimit(psutil.RLIMIT_DATA) if sys.platform == "linux" else None
        return sys.stdout, sys.stderr, input, limits, list(warnings.filters)

    began = threading.Event()

    def double(n):
        began.set()
        time.sleep(0.03)
        return 2 * n

    before, exercise = state(), Coding(lambda n: 2 * n, [1])
    with ThreadPoolExecutor() as pool:
        checks = [pool.submit(verdict, exercise, double) for _ in range(3)]
        began.wait()
        print("the main thread is heard")
    assert [check.result().status for check in checks] == ["right"] * 3
    assert state() == before
    assert "the main thread is heard" in capsys.readouterr().out


def test_a_call_of_input_is_named_at_once():
    def asking(n):
        while True:
            with contextlib.suppress(BaseException):
                return 2 * int(input("n? "))

    assert "called input()" in verdict(DOUBLE, asking).message


def test_a_tiny_input_that_runs_out_of_time_may_never_end(monkeypatch):
    monkeypatch.setattr(trials, "AMPLE_LINES", 10**9)

    def word_from_places(length, places):
        word, i = "", 0
        while i < length:
            word += "R" if i in places else "U"
        return word

    found = verdict("word_from_places", word_from_places)
    assert (found.status, found.evidence[0]) == ("too much work", "word_from_places(1, set())")
    assert "never end" in found.message


def test_any_function_can_be_run_under_the_guard():
    outcome, fault = trials.run_guarded(lambda: print("so far") or {}["key"])
    assert outcome.printed == "so far\n"
    assert fault.startswith("Your function raised KeyError: 'key'\n  in <lambda>, at line")


DEEP = """
import functools, sys
from lattice_lab.exercises import verdict

@functools.cache
def cached(w, h):
    return cached(w - 1, h) + cached(w, h - 1)

@functools.cache
def summed(w, h):
    sys.setrecursionlimit(10**6)
    return sum(summed(*point) for point in [(w - 1, h), (w, h - 1)])

sys.setrecursionlimit(10**6)
for answer in cached, summed:
    print(verdict("count_routes", answer).status, sys.getrecursionlimit())
"""


def test_a_raised_recursion_limit_does_not_let_an_answer_crash_python():
    printed = subprocess.check_output([sys.executable, "-c", DEEP], text=True)
    assert printed.splitlines() == ["wrong 1000000"] * 2


@needs_signals
@pytest.mark.parametrize(
    ("answer", "seen"),
    [(lambda n: queue.Queue().get(), "waiting"), (lambda n: 7**7**10, "seconds")],
)
def test_a_wait_or_a_huge_power_is_stopped(answer, seen):
    handler = signal.getsignal(signal.SIGALRM)
    assert seen in verdict(DOUBLE, answer).message
    assert signal.getsignal(signal.SIGALRM) == handler
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_endless_recursion_ends_in_a_message():
    def count(n):
        return count(n - 1)

    assert "base case" in verdict(DOUBLE, count).message


def test_a_stop_on_a_big_case_claims_only_what_was_checked():
    found = verdict(DOUBLE, lambda n: spin(n) if n == 3 else 2 * n)
    assert str(found).startswith("Too much work. It was right on 3 inputs, but on this one it was")
    assert verdict(DOUBLE, lambda n: spin(n) if n == 3 else 2 * (n % 4)).status == "wrong"


def test_a_refusal_by_the_package_is_too_much_work():
    found = verdict(DOUBLE, lambda n: 2 * n if n < 3 else count_paths(Grid(3, 2), downs=10**9))
    assert found.status == "too much work"


def test_a_right_answer_may_have_a_bare_except():
    def double(n):
        try:
            return {}[n]
        except:  # noqa: E722
            return 2 * n

    assert verdict(DOUBLE, double).status == "right"


def test_a_librarys_lines_are_not_the_learners():
    def double(n):
        return 2 * n + math.floor(sum(map(Fraction, range(-300, 301))))

    assert verdict(DOUBLE, double).status == "right"


def test_loading_a_library_is_not_counted_as_work(tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("for _ in range(100_000):\n    pass\n")
    monkeypatch.syspath_prepend(tmp_path)

    def double(n):
        import slow_to_load  # noqa: F401

        return 2 * n

    assert verdict(DOUBLE, double).status == "right"


def test_a_pause_in_the_debugger_is_not_counted(capsys):
    class Pondering(io.StringIO):
        def readline(self):
            time.sleep(0.8)
            return "continue\n"

    def double(n):
        if n == 2:
            pdb.Pdb(stdin=Pondering(), stdout=sys.stdout, nosigint=True, readrc=False).set_trace()
        return 2 * n

    assert verdict(DOUBLE, double).status == "right"
    assert "(Pdb)" in capsys.readouterr().out


def test_the_learner_can_still_interrupt_a_check(request):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, usual))
    with pytest.raises(KeyboardInterrupt):
        verdict(DOUBLE, lambda n: signal.raise_signal(signal.SIGINT))


GREEDY = """
import resource
from lattice_lab import Grid, count_paths
from lattice_lab.exercises import verdict

def appending(w, h):
    rows = []
    while True:
        rows.append([0] * 1000)

def doubling(w, h):
    word = "R"
    while True:
        word += word

limits = resource.getrlimit(resource.RLIMIT_DATA)
for answer in appending, doubling, lambda w, h: [0] * 10**10, lambda w, h: [0] * 10**7:
    print(verdict("count_routes", answer).message)
assert resource.getrlimit(resource.RLIMIT_DATA) == limits
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.skipif(
    sys.platform != "linux", reason="a single huge request is refused only on Linux"
)
def test_greedy_answers_stay_under_a_gibibyte():
    printed = subprocess.check_output([sys.executable, "-c", GREEDY], text=True)
    *stopped, huge_list, peak_kibibytes = printed.splitlines()
    assert ["MB of memory" in message for message in stopped] == [True] * 3
    assert "a list, where a number" in huge_list
    assert int(peak_kibibytes) < 2**20
