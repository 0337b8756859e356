"""Call a learner's function, and stop it if it takes too many lines, seconds or bytes.

The lines are counted by a trace function, so the count is the same however busy the machine is.
Only the learner's own lines count. What they cannot show (a library's work, a wait, memory) is
watched from a heartbeat, against limits that no reasonable answer comes near.
"""

import builtins
import io
import sys
import threading
import time
import traceback
import warnings
import weakref
from bdb import BdbQuit
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import partial
from itertools import islice
from types import FrameType
from typing import Any, Literal

from ..limits import progress
from .kinds import Function
from .origins import is_debuggers, is_learners
from .os_limits import BEAT_SECONDS, HIGHEST_RECURSION_LIMIT, Memory, heartbeat

MOST_SECONDS = 8.0  # of the processor's time
MOST_IDLE_SECONDS = 5.0
MOST_BYTES = 400 * 10**6
_CAP_BYTES = 700 * 10**6  # for a single request, which the heartbeat would see too late
_IDLE_WORK_SECONDS, _IDLE_STEPS = 0.001, 200
_SPARE_FRAMES, _CALLS_BETWEEN_CHECKS = 50, 8
_MOST_FRAMES = 100
_MOST_PRINTED = 2_000

Excess = Literal["lines", "time", "waiting", "memory", "input"]

ONE_AT_A_TIME = threading.RLock()  # a guard changes things that all threads share


class Stopped(BaseException):
    """Not an Exception, so that `except Exception` in the learner's code lets it through."""


@dataclass(frozen=True)
class Outcome:
    """What a call returned or raised, or why it was stopped; and what it printed and used."""

    value: Any
    error: BaseException | None
    excess: Excess | None
    printed: str
    lines: int
    seconds: float

    @property
    def returned(self) -> bool:
        """Did it end with a result, right or wrong?"""
        return self.error is None and self.excess is None


@contextmanager
def guarding() -> Iterator["Guard"]:
    """A guard for the calls of one check. It leaves no bar, warning or changed limit behind.

    >>> with guarding() as guard:
    ...     outcome = guard.run(lambda: sum(1 for _ in iter(int, 1)), most_lines=100)
    >>> outcome.excess
    'lines'
    """

    class StoppedByHeartbeat(Stopped):
        def __init__(self) -> None:  # runs in the answer's thread, which alone can set its tracing
            guard.trace_all(sys._getframe(1))

    with ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        guard, depth, patience = Guard(), sys.getrecursionlimit(), progress.PATIENCE_SECONDS
        try:
            guard.memory.cap(_CAP_BYTES)
            builtins.input, progress.PATIENCE_SECONDS = guard.on_input, float("inf")
            with heartbeat(guard.on_beat, StoppedByHeartbeat):
                yield guard
        finally:
            builtins.input, progress.PATIENCE_SECONDS = guard.usual_input, patience
            guard.memory.cap(None)
            sys.setrecursionlimit(depth)


class Guard:
    """Runs one call at a time. `effort` adds up the lines and the library calls of them all."""

    def __init__(self) -> None:
        self.memory, self.effort, self._calls_unchecked = Memory(), 0, 0
        self._caller: FrameType | None = None
        self._excess: Excess | None = None
        self._lines_left, self._idle_seconds, self._importing = 0, 0.0, False
        self._deadline, self._last_beat = 0.0, time.process_time()
        self._last_effort = self._last_lines_left = 0
        self._thread, self._is_learners = threading.get_ident(), True
        self._tracer, self._line_tracer = self._on_call, self._on_line
        self._throwaway: weakref.ref[Function] | None = None
        self.usual_input = builtins.input

    def run(
        self, call: Function, most_lines: int | None, most_seconds: float = MOST_SECONDS
    ) -> Outcome:
        """Run call() within the limits. A solution is given no `most_lines`, and runs untraced."""
        printed, began = Printed(), time.process_time()
        self._excess, self._lines_left, self._importing = None, most_lines or 0, False
        self._deadline, self._is_learners = began + most_seconds, most_lines is not None
        previous = sys.gettrace()
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                ((value, error),) = self._attempt(call, self._tracer if most_lines else None)
            finally:
                self._caller = None
                sys.settrace(previous)
        if error is not None:
            traceback.clear_frames(error.__traceback__)  # they may hold a great deal
        excess: Excess | None = "memory" if isinstance(error, MemoryError) else self._excess
        lines, seconds = (most_lines or 0) - self._lines_left, time.process_time() - began
        self.effort += lines
        return Outcome(value, error, excess, printed.getvalue(), lines, seconds)

    def _attempt(
        self, call: Function, tracer: Function | None
    ) -> Iterator[tuple[Any, BaseException | None]]:
        """Yield the value and the error.

        A stop inside an `except` can leave Python thinking that it is still handling that error.
        A generator keeps its own record of that, which ends with it.
        """
        value, error = None, None
        try:
            value = self._call(call, tracer)
        except (KeyboardInterrupt, BdbQuit):
            raise
        except BaseException as raised:
            error = raised
        yield value, error

    def _call(self, call: Function, tracer: Function | None) -> Any:
        try:
            self._caller = sys._getframe()
            sys.settrace(tracer)
            return call()
        finally:
            self._caller = None

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if self._importing:
            return None
        code = frame.f_code
        if is_learners(code.co_filename):
            self._calls_unchecked += 1
            if self._calls_unchecked >= _CALLS_BETWEEN_CHECKS:
                self._check_room(frame)
            return self._line_tracer
        self.effort += 1
        if code.co_name == "_find_and_load":  # loading a library is not the learner's work
            self._importing = True
            self.memory.cap(None)
            return self._on_import
        return None

    def _check_room(self, frame: FrameType) -> None:
        """Raise RecursionError a little early, since at the very limit the guard could not run."""
        try:
            if sys.getrecursionlimit() > HIGHEST_RECURSION_LIMIT:
                sys.setrecursionlimit(HIGHEST_RECURSION_LIMIT)
            _descend(_SPARE_FRAMES)
        except RecursionError:
            self._keep_tracing(frame)
            raise RecursionError("maximum recursion depth exceeded") from None
        self._calls_unchecked = 0

    def _on_import(self, _frame: FrameType, event: str, _argument: object) -> Any:
        if event == "return":
            self.memory.cap(_CAP_BYTES)
            self._importing = False
        return self._on_import

    def _on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            self._lines_left -= 1
            if self._lines_left < 0 and not self._excess:
                self._excess = "lines"
            if self._excess:
                self._keep_tracing(frame)
                raise Stopped
        return self._line_tracer

    def _keep_tracing(self, frame: FrameType) -> None:
        """See that the next line is traced too, even if it is an `except:` that catches our error.

        When a trace function raises, Python turns tracing off and lets go of the frame's `f_trace`.
        So put a throwaway object there, whose finaliser turns tracing on again. The object
        has no local name, since the heartbeat's thread may keep this frame's variables alive.
        """
        frame.f_trace = partial(self._line_tracer)
        self._throwaway = weakref.ref(frame.f_trace, lambda _: self._trace_again(frame))

    def _trace_again(self, frame: FrameType) -> None:
        if self._caller is not None and frame.f_trace is None:
            frame.f_trace = self._line_tracer
            sys.settrace(self._tracer)

    def on_input(self, *prompt: object) -> str:
        """Stands in for `input`, which would wait for ever. A debugger may still use it."""
        if threading.get_ident() != self._thread or is_debuggers(sys._getframe(1)):
            return self.usual_input(*prompt)
        self._excess = self._excess or "input"
        raise Stopped

    def on_beat(self, frame: FrameType | None) -> bool:
        """Look at the clock and the memory, and say whether the call must be stopped now."""
        effort, worked = self.effort, time.process_time() - self._last_beat
        lines = abs(self._last_lines_left - self._lines_left)
        frames, must_stop = list(islice(self._frames(frame), _MOST_FRAMES)), False
        if self._importing or any(map(is_debuggers, frames)):
            self._deadline += worked
        elif frames and not self._excess:
            self._excess = self._excess_seen(worked, steps=lines + effort - self._last_effort)
        elif frames and all(each.f_globals is not globals() for each in frames):
            must_stop = not lines  # if lines are running, the trace function will stop them
            if must_stop:  # the error needs room to be made in
                sys.setrecursionlimit(sys.getrecursionlimit() + _SPARE_FRAMES)
        self._last_beat, self._last_lines_left = time.process_time(), self._lines_left
        self._last_effort = self.effort = effort  # the beat's own calls are not the answer's
        return must_stop

    def _excess_seen(self, worked: float, steps: int) -> Excess | None:
        # On a busy machine some beats see no work either, so each that sees work cancels one.
        is_idle = worked < _IDLE_WORK_SECONDS and steps < _IDLE_STEPS
        self._idle_seconds = max(0, self._idle_seconds + BEAT_SECONDS * (1 if is_idle else -1))
        if time.process_time() > self._deadline:
            return "time"
        if self._idle_seconds > MOST_IDLE_SECONDS:
            self._idle_seconds = 0
            return "waiting"
        return "memory" if self._is_learners and self.memory.taken() > MOST_BYTES else None

    def trace_all(self, frame: FrameType) -> None:
        """Tracing may be off: a debugger does that, and so can a RecursionError that was caught."""
        for each in self._frames(frame):
            if is_learners(each.f_code.co_filename):
                each.f_trace = self._line_tracer
        if self._caller is not None:
            sys.settrace(self._tracer)

    def _frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The call's stack, newest first. It is empty between calls."""
        while self._caller and frame and frame is not self._caller:
            yield frame
            frame = frame.f_back


def _descend(frames: int) -> None:
    if frames:
        _descend(frames - 1)


class Printed(io.StringIO):
    """Keeps the beginning of what a call prints, but lets a debugger or another thread through."""

    def __init__(self) -> None:
        super().__init__()
        self._screen, self._thread = sys.stdout, threading.get_ident()

    def write(self, text: str) -> int:
        if threading.get_ident() != self._thread or is_debuggers(sys._getframe(1)):
            return self._screen.write(text)
        super().write(text[: max(0, _MOST_PRINTED - self.tell())])
        return len(text)
