"""The verdict on an answer, what the answer printed, and which earlier answers it rests on."""

import json
import re
import sys
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from lattice_lab.course.cells import names_read
from lattice_lab.exercises.evidence import call_text
from lattice_lab.exercises.guard import guarding
from lattice_lab.exercises.kinds import Coding, Verdict, inputs_of
from lattice_lab.exercises.lessons import EXERCISES

from .running import MOST_SECONDS, Cell, Session, error_text, functions_in, printing_to

Result = dict[str, Any]

_ONLY_IN_THE_NOTEBOOK = re.compile(r"ModuleNotFoundError.*?'(scipy|gmpy2|IPython|traitlets|tqdm)")
_CALLS_SHOWN, _LINES_A_CALL = 3, 100_000
_NARROW_INTEGERS = (
    "This answer uses NumPy, whose integers have 32 bits in this page and 64 in a notebook. "
    "It failed here, and that may be why. Give your arrays dtype=object, "
    "or download the notebook and check it there."
)


def check_json(session: Session, cells: str) -> str:
    """`check`, for the page's script."""
    return json.dumps(check(session, json.loads(cells)))


def check(session: Session, cells: Sequence[Cell]) -> Result:
    """The verdict on the last of these cells. What it prints goes to the session's host."""
    *earlier, last = cells
    session.catch_up(earlier)
    session.host.say("Checking…")
    with printing_to(session.host.show_printed):
        result = _verdict_on(session, last)
    used = _cells_used(cells, session.changes)
    missing = re.search(r"NameError: name '(\w+)' is not defined", result["evidence"])
    if missing and missing[1] in session.failures:
        result = _after_failure(missing[1], session.failures[missing[1]])
    if library := _ONLY_IN_THE_NOTEBOOK.search(result["evidence"]):
        advice = "Download the notebook, and check it there."
        result = _unchecked(f"This answer needs {library[1]}, which the page lacks. {advice}")
    elif _may_have_overflowed(result, used, session.names):
        result = _unchecked(_NARROW_INTEGERS, f"{result['message']}\n{result['evidence']}")
    return result | {"uses": [cell["exercise"] for cell in used[1:] if cell["exercise"]]}


def _verdict_on(session: Session, cell: Cell) -> Result:
    try:
        value = session.run_answer(cell["source"], "<your answer>")
        if value is not None:
            print(_text_of(value))
        found = session.run_check(cell["check"])
    except KeyboardInterrupt as stop:
        message = f"Your code ran for {MOST_SECONDS} seconds before the check could begin."
        return _unchecked(f"{message} Would it ever end?", error_text(stop))
    except BaseException as error:
        message = "Python stopped with an error, before the check could begin."
        if cell["exercise"] in session.names:  # the fault may lie in an example call alone
            return _unchecked(message, error_text(error))
        return _result(Verdict("wrong", message, [error_text(error)]))
    exercise = EXERCISES.get(cell["exercise"])
    is_unshown = "print" in names_read(cell["source"]) and "It printed" not in str(found)
    if isinstance(exercise, Coding) and is_unshown:
        _show_first_calls(exercise, session.names.get(exercise.name))
    return _result(found)


def _text_of(value: object) -> str:
    """A value that Python will not write out, such as a huge number, is no fault of the answer."""
    try:
        return "..." if value is ... else repr(value)
    except Exception as error:
        return f"The last line's value cannot be shown. {error}"


def _after_failure(name: str, error: str) -> Result:
    if "<your answer" in error:
        return _result(Verdict("wrong", "This answer uses an earlier one, which failed.", [error]))
    advice = "Do without it, or download the notebook and check your answer there."
    return _unchecked(f"This answer uses {name}, from a cell that the page cannot run. {advice}")


def _show_first_calls(exercise: Coding, answer: Any) -> None:
    """A verdict quotes the prints of a call that failed. Without one, show those of the first."""
    for case in inputs_of(exercise)[0][:_CALLS_SHOWN] if callable(answer) else ():
        with guarding() as guard:
            printed = guard.run(partial(answer, *deepcopy(case)), _LINES_A_CALL).printed
        if printed:
            print(f"In {call_text(exercise.name, case):.200}:\n{printed.rstrip()}")


def _result(found: Verdict) -> Result:
    evidence = "\n".join([*found.evidence, *(["", str(found.grid)] if found.grid else [])])
    said = {"heading": found.heading, "message": found.message, "evidence": evidence}
    return {"status": found.status, **said}


def _unchecked(message: str, evidence: str = "") -> Result:
    said = {"heading": "Not checked.", "message": message, "evidence": evidence}
    return {"status": "unchecked", **said}


def _cells_used(cells: Sequence[Cell], changes: dict[str, set[str]]) -> list[Cell]:
    """The last cell, and then each earlier one that changed a name which it needs."""
    *waiting, last = cells
    used, needed = [last], names_read(f"{last['source']}\n{last['check']}")
    needed -= functions_in(last["source"])
    while found := [cell for cell in waiting if changes[cell["id"]] & needed]:
        used += found
        waiting = [cell for cell in waiting if cell not in found]
        needed = needed.union(*(names_read(cell["source"]) for cell in found))
    return used


def _may_have_overflowed(result: Result, used: Sequence[Cell], names: dict[str, Any]) -> bool:
    """Did an answer that uses NumPy fail, and on numbers that are not all single digits?"""
    if "numpy" not in sys.modules or result["status"] in ("right", "not attempted"):
        return False
    evidence = re.sub(r"line \d+.*", "", result["evidence"])
    if not re.search(r"\b\d\d|Overflow", evidence):
        return False
    values = [names.get(name) for cell in used for name in names_read(cell["source"])]
    homes = [getattr(each, "__name__", "") for each in values] + list(map(type, values))
    is_imported = any("numpy" in cell["source"] for cell in used if cell["exercise"])
    return is_imported or any("numpy" in str(home) for home in homes)
