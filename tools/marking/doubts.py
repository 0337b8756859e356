"""Decide which lost marks are final. All the others go to a person.

A lost mark is final only if the problem was not attempted, or the checker saw the answer itself
fail. So the lists here are of what is known to be the answer's fault, and never of what is not.
"""

import re

from nbformat import NotebookNode
from nbgrader.utils import is_locked

from lattice_lab.course.cells import names_read, names_set

from .assignment import Assignment
from .cells import Cell, functions_defined, lines_of, typed_id
from .kernel import RIGHT_FOR_TYPED_ID
from .problems import Problem, code_of, errors_of, name_of, problems_of
from .repair import named

# Errors that do not depend on the version of Python, on what is installed, or on other files.
# A newer library takes more types and values, so those two errors count only with these words.
_OWN_ERROR = (
    r"(?:(?:Index|Key|ZeroDivision|Overflow|Recursion|UnboundLocal|Assertion)Error\b"
    r"|TypeError: .*(?:operand|object is not|not iterable|object does not|has no len|indices must"
    r"|unhashable|unpack|concatenate|not supported between|as an integer|positional argument)"
    r"|ValueError: .*(?:unpack|empty|negative|not in list|not found|invalid literal))"
)
# In the checker's report. A stop for time is not here, as it depends on the teacher's machine.
_SEEN_BY_THE_CHECKER = [
    rf"\n +yours (?:gives|raises {_OWN_ERROR})",
    r"\A.* was stopped (?:after [\d,]+ lines|for needing over)",
    r"\A.* (?:It is not (?!\d{1,3}\.\d{1,3}\.)|is ruled out)",  # 799.622 may mean 799,622
    r"\AThis looks like a common mistake.*\Z",
]


def doubts_about(
    notebook: NotebookNode, returned: list[Cell], assignment: Assignment, student: str
) -> dict[str, str]:
    """The name of each failed test that needs a person, in a notebook that has run, and why."""
    problems, doubts = problems_of(notebook), {}
    reworded, typed = _reworded(returned, assignment), typed_id(returned)
    is_anothers = typed is not None and typed.strip().casefold() != student.casefold()
    for problem in problems:
        work = _work_for(problem, notebook)
        for test in problem.failed_tests:
            reasons = []
            if is_anothers and "student_id" in names_read(test.source):
                reasons.append(_about_the_id(test, typed, student))
            if reworded & set(map(name_of, problem.cells)):
                reasons.append("the question in the notebook is not the one in the hand-out")
            if written := _lines_written(work, assignment):
                reasons += _cells_that_did_not_run(work)
                reasons += _carried_errors(problem, problems, assignment)
                reasons += [_brief(e) for e in errors_of(test) if not _saw_it_fail(test, e)]
                reasons += _errors_caught(written)
            if reasons:
                doubts[name_of(test)] = reasons[0]
    return doubts


def _saw_it_fail(test: NotebookNode, error: NotebookNode) -> bool:
    """In a test that does not use the checker, a plain `assert` stands for it."""
    if error.ename != "AssertionError":
        return False
    is_seen = any(re.search(report, error.evalue) for report in _SEEN_BY_THE_CHECKER)
    return is_seen or "require(" not in test.source


def _work_for(problem: Problem, notebook: NotebookNode) -> list[NotebookNode]:
    """The student's cells in a problem, and those elsewhere that set a name which it needs."""
    own = [cell for cell in notebook.cells if not is_locked(cell)]
    work = [cell for cell in own if cell in problem.cells]
    while True:
        needed = set().union(*(names_read(cell.source) for cell in work + problem.tests))
        more = [cell for cell in own if cell not in work and _names_meant(cell.source) & needed]
        if not more:
            return work
        work += more


def _names_meant(code: str) -> set[str]:
    """The names that a cell sets, or would set if it were code that this Python can read."""
    return names_set(code) | functions_defined(code) | set(re.findall(r"^(\w+) *=", code, re.M))


def _lines_written(work: list[NotebookNode], assignment: Assignment) -> list[str]:
    written = lines_of(code_of(work)) - assignment.handed_out_lines
    return sorted(line for line in written if not line.startswith("student_id"))


def _errors_caught(lines: list[str]) -> list[str]:
    """Catching a refusal, or a failed import, can turn a right answer into a wrong one."""
    catches = re.compile(rf"(?:except\b|with .*suppress\()(?!\s*{_OWN_ERROR}[^,]*$)").match
    return ["it catches errors, and so may hide one that is not its own"] * any(map(catches, lines))


def _cells_that_did_not_run(work: list[NotebookNode]) -> list[str]:
    errors = [error for cell in work for error in errors_of(cell)]
    is_own = re.compile(f"{_OWN_ERROR}|NotImplementedError").match
    return [f"a cell gave {_brief(e)}" for e in errors if not is_own(f"{e.ename}: {e.evalue}")]


def _brief(error: NotebookNode) -> str:
    """An error in a line. Of the checker's report, that is what the answer raised, if anything."""
    if error.ename == "AssertionError" and error.evalue:
        raised = re.search("yours raises (.*)", error.evalue)
        text = f"the answer raised {raised[1]}" if raised else f"the test says: {error.evalue}"
    else:
        text = f"{error.ename}: {error.evalue}"
    return (
        re.sub(r" \(\w+\.py, (line \d+)\)", r", in \1", text).partition("\n")[0][:160].strip(":. ")
    )


def _about_the_id(test: NotebookNode, typed: str | None, student: str) -> str:
    verdict = "is right" if test.metadata.get(RIGHT_FOR_TYPED_ID) else "does not pass"
    return f"the notebook has the id {typed!r}, not {student!r}, and for that id it {verdict}"


def _reworded(returned: list[Cell], assignment: Assignment) -> set[str]:
    """The teacher's text cells that have other words in place of some of their own."""
    return {
        cell.name
        for cell in named(returned, assignment)
        if cell.kind == "markdown" and cell.name and cell.name not in assignment.answers
        if lines_of(cell.source) - assignment.given_lines
        if lines_of(assignment.cells[cell.name].source) - lines_of(cell.source)
    }


def _carried_errors(problem: Problem, problems: list[Problem], assignment: Assignment) -> list[str]:
    """One slip should not cost the marks of two problems unless a person says so."""
    failed = [other for other in problems if other is not problem and other.failed_tests]
    cells, used = {name_of(cell) for other in failed for cell in other.cells}, problem.names_read
    return [
        f"it rests on {function}, which has already lost marks"
        for function, name in assignment.functions.items()
        if function in used and name in cells
    ]
