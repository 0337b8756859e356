"""Write down inputs in full, so that they can be pasted, and results and errors in brief."""

import reprlib
import traceback
from collections.abc import Set
from itertools import islice
from typing import Any

from .. import readable
from ..grid import Grid
from .guard import MOST_BYTES, MOST_SECONDS, Outcome
from .kinds import Case
from .origins import is_learners

_MOST_CHARACTERS = 300
_MOST_ITEMS = 30
_MOST_PRINTED_LINES = 8


def call_text(name: str, case: Case) -> str:
    """A call that can be pasted into a cell.

    >>> call_text("f", (Grid(2, 1, [(1, 0)]), set(), (3,)))
    'f(Grid(2, 1, holes=[(1, 0)]), set(), (3,))'
    >>> call_text("f", (Grid.random(20, 20, holes=90, seed=1),))
    'f(Grid.random(20, 20, holes=90, seed=1))'
    """
    return f"{name}({', '.join(map(_in_full, case))})"


def _in_full(value: Any) -> str:
    if isinstance(value, Grid):
        return _grid_in_full(value)
    if type(value) is int and value.bit_length() > 10_000:
        return hex(value)  # Python would refuse to read so many decimal digits
    if type(value) is list:
        return f"[{', '.join(map(_in_full, value))}]"
    if type(value) is tuple:
        return f"({_in_full(value[0])},)" if len(value) == 1 else call_text("", value)
    if type(value) is dict:
        return "{" + ", ".join(f"{_in_full(k)}: {_in_full(v)}" for k, v in value.items()) + "}"
    if type(value).__name__ == "ndarray":
        return f"np.array({value.tolist()})"
    return str(getattr(value, "__name__", None) or repr(value))


def _grid_in_full(grid: Grid) -> str:
    size, count = f"{grid.width}, {grid.height}", len(grid.holes)
    if count > 12 and grid.is_free(0, 0) and grid.is_free(*grid.goal):
        for seed in range(10):
            if Grid.random(grid.width, grid.height, count, seed=seed) == grid:
                return f"Grid.random({size}, holes={count}, seed={seed})"
    return f"Grid({size}, holes={sorted(grid.holes)})" if count else f"Grid({size})"


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = self.maxfrozenset = _MOST_ITEMS
        self.maxstring = self.maxother = _MOST_CHARACTERS - 50
        self.maxlevel, self.fillvalue = 3, "…"

    def repr_int(self, x: int, level: int) -> str:
        return str(x) if abs(x) < 10**80 else readable(x)

    def repr_instance(self, x: Any, level: int) -> str:
        return _cut(repr(x))  # reprlib would hide an error behind the object's address


def shown(value: object) -> str:
    """A result as Python would write it, cut short if it is long.

    >>> shown({(1, 0), (0, 1)}), shown([10**5000])
    ('{(0, 1), (1, 0)}', '[10000…00000 (5,001 digits)]')
    """
    text = _cut(_Brief().repr(value))
    if isinstance(value, str | list | tuple | set | dict) and len(value) > _MOST_ITEMS:
        return f"{text} (of length {len(value):,})"
    return text


def _cut(text: str) -> str:
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}…"


def differences(value: Any, expected: Any) -> list[str]:
    """Point out what is hard to see by eye, or was cut off."""
    if isinstance(expected, Set) and isinstance(value, Set | list) and len(expected) > 4:
        parts = {"missing     ": expected - set(value), "extra       ": set(value) - expected}
        return [f"  {label} {shown(items)}" for label, items in parts.items() if items]
    if isinstance(expected, str | list) and type(value) is type(expected) and len(expected) > 20:
        places = (i for i, (a, b) in enumerate(zip(value, expected)) if a != b)
        return [f"  they first differ at index {place}" for place in islice(places, 1)]
    return []


def stop_text(outcome: Outcome, most_lines: int) -> str:
    """Why the guard stopped a call, to follow the words "your function"."""
    return {
        "lines": f"was stopped after {most_lines:,} lines of Python",
        "time": f"was stopped after {MOST_SECONDS:.0f} seconds of work in all",
        "memory": f"was stopped for needing over {MOST_BYTES // 10**6} MB of memory",
        "input": "was stopped, as it called input(). It should use only its arguments",
        "waiting": "was stopped, as it was waiting and not working",
    }[str(outcome.excess)]


def error_text(error: BaseException | None) -> str:
    """An error's type and the beginning of its message."""
    message = _cut(str(error))
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def line_at_fault(error: BaseException | None) -> list[str]:
    """The deepest line of the traceback that the learner wrote."""
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    own = [(frame, number) for frame, number in frames if is_learners(frame.f_code.co_filename)]
    if isinstance(error, RecursionError) and len(own) > 1:
        own.pop()  # the last call had only just begun
    places = traceback.StackSummary.extract(iter(own[-1:]))
    return [f"  in {place.name}, at line {place.lineno}:  {place.line}" for place in places]


def printed_lines(printed: str) -> list[str]:
    """The beginning of what a call printed."""
    lines = printed.rstrip().splitlines()
    if len(lines) > _MOST_PRINTED_LINES:
        lines[_MOST_PRINTED_LINES:] = ["…"]
    return ["It printed:", *(f"  {line:.100}" for line in lines)] if lines else []
