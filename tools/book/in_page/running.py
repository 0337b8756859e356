"""Run a lesson's cells in order, with the reader's answers in their places."""

import ast
import io
import linecache
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import copy
from types import SimpleNamespace
from typing import Any, NamedTuple, TypedDict

from lattice_lab.course.cells import names_set, plain_python
from lattice_lab.exercises import verdict
from lattice_lab.exercises.kinds import Verdict

MOST_SECONDS = 10  # for the reader's own lines outside the check, such as an example call
_MOST_PRINTED = 4000
_SAFE_DEPTH = 200  # of calls, even if each goes through a cache


class Cell(TypedDict):
    """A cell of code. That of a coding exercise is parted into the answer and its `check`."""

    id: str
    source: str
    exercise: str
    check: str


class Host(NamedTuple):
    """What the worker does for Python. `alarm(seconds)` brings a KeyboardInterrupt; 0 cancels."""

    say: Callable[[str], object] = len
    show_printed: Callable[[str], object] = len
    alarm: Callable[[float], object] = bool


class _Saved(NamedTuple):
    cells: Sequence[Cell]
    names: dict[str, Any]
    contents: list[tuple[Any, Any]]  # each list, dict and set among the names, and a copy of it
    failures: dict[str, str]


class Session:
    """A lesson's names. They are saved at each exercise, so that slow cells run only once."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.names: dict[str, Any] = {}
        self.failures: dict[str, str] = {}  # the error of the cell that should have set each name
        self.changes: dict[str, set[str]] = {}  # the names that each cell changed, by its id
        self._saved = [_Saved([], {"__name__": "__main__", "display": print}, [], {})]

    def catch_up(self, cells: Sequence[Cell]) -> None:
        """Leave the names as these cells would, whatever has run since."""
        self._saved = [each for each in self._saved if each.cells == cells[: len(each.cells)]]
        self._restore(self._saved[-1])
        for place in range(len(self._saved[-1].cells), len(cells)):
            before = dict(self.names)
            self._run_earlier(cells[place])
            self.changes[cells[place]["id"]] = self._changed_by(cells[place], before)
            if place + 1 == len(cells) or cells[place + 1]["exercise"]:
                self._save(cells[: place + 1])

    def run_answer(self, source: str, file: str) -> Any:
        """Run the reader's code for a limited time, and give the value of its last line."""
        self.host.alarm(MOST_SECONDS)
        try:
            return self._run(source, file)
        finally:
            self.host.alarm(0)

    def run_check(self, check: str) -> Verdict:
        """The verdict that a call of `exercises.check` would show."""
        found: Verdict = eval(check, self.names, {"exercises": SimpleNamespace(check=verdict)})
        return found

    def _run(self, source: str, file: str) -> Any:
        linecache.cache[file] = len(source), None, f"{source}\n".splitlines(keepends=True), file
        module = ast.parse(plain_python(source) or source, file)
        last: Any = module.body.pop() if module.body and type(module.body[-1]) is ast.Expr else None
        exec(compile(module, file, "exec"), self.names)
        return last and eval(compile(ast.Expression(last.value), file, "eval"), self.names)

    def _run_lessons(self, source: str, file: str) -> None:
        """A cell that overflows the stack on purpose must get its error before the browser's."""
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(_SAFE_DEPTH if "RecursionError" in source else usual)
        try:
            self._run(source, file)
        finally:
            sys.setrecursionlimit(usual)

    def _run_earlier(self, cell: Cell) -> None:
        """As in a notebook, a cell that fails does not keep the next from running."""
        source, name = cell["source"], cell["exercise"]
        self.host.say(f"Running your answer to {name}…" if name else "Running the lesson's code…")
        try:
            with printing_to(len):
                if not name:
                    self._run_lessons(source, f"<cell {cell['id']}>")
                    return
                self.run_answer(source, f"<your answer to {name}>")
                if cell["check"]:
                    self.run_check(cell["check"])
        except BaseException as error:
            wanted = names_set(source) | functions_in(source)
            self.failures |= dict.fromkeys(wanted, error_text(error))

    def _changed_by(self, cell: Cell, before: dict[str, Any]) -> set[str]:
        """The names that it set and, if it is an answer, those whose contents it changed."""
        contents = self._saved[-1].contents if cell["exercise"] else []
        filled = {id(thing) for thing, content in contents if _differs(thing, content)}
        now = self.names.items()
        changed = {name for name, each in now if each is not before.get(name) or id(each) in filled}
        return changed | names_set(cell["source"])

    def _save(self, cells: Sequence[Cell]) -> None:
        values = [value for name, value in self.names.items() if name != "__builtins__"]
        contents = [(each, copy(each)) for each in values if isinstance(each, list | dict | set)]
        self._saved.append(_Saved(cells, dict(self.names), contents, dict(self.failures)))

    def _restore(self, saved: _Saved) -> None:
        """In place, because the lesson's functions hold these very objects."""
        self.failures = dict(saved.failures)
        for thing, content in (self.names, saved.names), *saved.contents:
            thing.clear()
            (thing.extend if isinstance(thing, list) else thing.update)(content)


def _differs(thing: object, content: object) -> bool:
    try:
        return thing != content
    except ValueError:  # it holds new arrays, which cannot be compared
        return True


def functions_in(source: str) -> set[str]:
    """The functions that a cell defines, even if it does not compile."""
    return set(re.findall(r"^def (\w+)", source, re.MULTILINE))


def error_text(error: BaseException) -> str:
    """The error, after the last few lines of the reader's or the lesson's that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(("<your", "<cell"))]
    lines = traceback.format_list(own[:1] + own[1:][-2:])
    if isinstance(error, KeyboardInterrupt):
        return "".join(lines) + f"It was stopped after {MOST_SECONDS} seconds."
    return "".join([*lines, *traceback.format_exception_only(error)]).rstrip()[:_MOST_PRINTED]


@contextmanager
def printing_to(show: Callable[[str], object]) -> Iterator[None]:
    """Pass on the beginning of what is printed at once, since Python may never come back."""
    printed = _Relay(show)
    with redirect_stdout(printed), redirect_stderr(printed):
        yield


class _Relay(io.StringIO):
    def __init__(self, show: Callable[[str], object]) -> None:
        super().__init__()
        self._show, self._room = show, _MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0 and text:
            cut = f"{text[: self._room]}\n… (the rest is left out)\n"
            self._show(text if len(text) < self._room else cut)
        self._room -= len(text)
        return len(text)
