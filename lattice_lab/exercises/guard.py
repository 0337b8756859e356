"""Call a learner's function, count the lines that it runs, and stop it if it runs too many."""

import dis
import io
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from types import FrameType
from typing import Any

# For endless loops whose every line is slower than the last, such as one that keeps squaring.
_MOST_SECONDS = 20
_LINES_OF_GRACE = 1_000
# Python 3.11 compiles `while True: pass` to this, and reports no lines while it runs.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Stopped(BaseException):
    """Not an Exception, so that `except Exception` in the learner's code lets it through."""


@dataclass(frozen=True)
class Outcome:
    """What a call returned or raised, and what it printed."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""


def run_guarded(call: Callable[[], Any], most_lines: int) -> Outcome:
    """Run call(), and raise Stopped inside it once it has run more than most_lines lines.

    >>> run_guarded(lambda: sum(1 for _ in iter(int, 1)), most_lines=100).error
    Stopped()
    """
    printed, previous = io.StringIO(), sys.gettrace()
    counter = _LineCounter(most_lines, sys._getframe())
    with redirect_stdout(printed):
        sys.settrace(counter.on_call)
        try:
            value, error = call(), None
        except (Exception, Stopped, SystemExit) as raised:
            value, error = None, raised
        finally:
            sys.settrace(previous)
    if counter.lines_left < 0 and error is None:
        value, error = None, Stopped()
    return Outcome(value, error, printed.getvalue())


class _LineCounter:
    def __init__(self, most_lines: int, caller: FrameType) -> None:
        self.lines_left, self.caller, self.importing = most_lines, caller, False
        self.deadline = time.monotonic() + _MOST_SECONDS

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if self.importing:
            return None
        frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        self.importing = frame.f_code.co_filename.startswith("<frozen importlib")
        return self.on_import if self.importing else self.on_line

    def on_import(self, _frame: FrameType, event: str, _argument: object) -> Any:
        self.importing = event != "return"  # loading a library is not the learner's work
        return self.on_import

    def on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event in ("line", "opcode"):
            self.lines_left -= 1
            if time.monotonic() > self.deadline:
                self.lines_left = min(self.lines_left, -1)
            if self.lines_left < 0:
                # Python stops tracing once this raises, so wait for a line outside any `try`.
                if self.lines_left < -_LINES_OF_GRACE or not self._could_be_caught(frame):
                    raise Stopped
        return self.on_line

    def _could_be_caught(self, frame: FrameType | None) -> bool:
        while frame is not None and frame is not self.caller:
            code = dis.Bytecode(frame.f_code)
            handlers = code.exception_entries  # type: ignore[attr-defined]
            # An entry that keeps `lasti` only tidies up, and then raises again.
            if any(h.start <= frame.f_lasti < h.end and not h.lasti for h in handlers):
                return True
            if any(i.offset == frame.f_lasti and i.opname == "NOP" for i in code):
                return True  # the `try` line itself, which Python may already count as inside
            frame = frame.f_back
        return False
