"""Make a learner's code work in a newer lesson: its checks, and the names that it uses."""

import ast
import re
import warnings
from functools import cache
from textwrap import dedent, indent

from .cells import Cell, checked_names, code_of, names_read, names_set, plain_python

Statements = list[tuple[set[str], str]]  # the names that each statement sets, and its text
_EDITS = r"(?m)^ *(\w+)(?:\[.*\] \S*= |\.(?:\w+ \S*= |add|app|ext|ins|upd|pop|rem|disc|sort|clear))"


def with_new_checks(cell: Cell, lesson: list[Cell]) -> Cell:
    """The cell with the lesson's rules in its checks. A verdict by the old rules is dropped."""
    ours = [code_of(each) for each in lesson if set(checked_names(each)) & set(checked_names(cell))]
    rules, lines = dict(_checks("\n".join(ours))), code_of(cell).split("\n")
    for name, call in reversed(_checks(code_of(cell))):
        before, new = ast.dump(call), rules.get(name, call)
        call.args[2:], call.keywords = new.args[2:], new.keywords
        if ast.dump(call) != before:
            line = ast.unparse(call).replace(repr(name), f'"{name}"', 1)
            lines[call.lineno - 1 : call.end_lineno] = [line]
            cell = {**without_outputs(cell), "source": "\n".join(lines)}
    return cell


def _checks(code: str) -> list[tuple[str, ast.Call]]:
    """Each check that begins a line and is given an answer, with its exercise's name."""
    nodes = [node for node in ast.parse(plain_python(code)).body if isinstance(node, ast.Expr)]
    calls = [node.value for node in nodes if isinstance(node.value, ast.Call)]
    return [
        (found[1], call)
        for call in calls
        if (found := re.match(r"exercises\.check\('(\w+)', (?!\w+=)", ast.unparse(call)))
        and not call.col_offset
    ]


def without_outputs(cell: Cell) -> Cell:
    """The cell as it is before it has been run."""
    return {**cell, "outputs": [], "execution_count": None} if "outputs" in cell else cell


@cache
def statements(code: str) -> Statements:
    """A cell's statements, each with the names that it sets or, as `a[0] = 1` does, alters."""
    with warnings.catch_warnings(action="ignore"):  # any are shown when the cell runs
        found, nodes = [], ast.parse(plain_python(dedent(code))).body
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in list(node.names):
                node.names = [alias]
                found.append((names_set(ast.unparse(node)), ast.unparse(node)))
            continue
        text = ast.unparse(node)
        run_now = "" if isinstance(node, ast.FunctionDef | ast.ClassDef) else text
        found.append((names_set(text) | set(re.findall(_EDITS, run_now)), text))
    return found


def lost_statements(code: str, then: Statements, now: Statements) -> list[str]:
    """The statements that stood above this code, and set what it needs and no longer has.

    If they would change a name that the lesson sets, they are put in a function.
    """
    old, new = _meanings(then), _meanings(now)
    lost = (names_read(code) - names_set(code) - new.keys()) & old.keys()
    wanted, needed, changes_the_lesson = set(lost), list[str](), False
    for names, text in reversed(then):
        if names & wanted:
            needed.insert(0, text)
            changes_the_lesson |= bool(names & new.keys())
            reads = names_read(text) | set(re.findall(r"^(\w+) \S+= ", text))  # n += 1 reads n
            wanted -= names_set(text)
            wanted |= {name for name in reads if name in names or old.get(name) != new.get(name)}
    if not changes_the_lesson:
        return needed
    body = indent("\n".join([f"global {', '.join(sorted(lost))}", *needed]), "    ")
    return [f"def set_as_before():\n{body}", "set_as_before()"]


def changed_names(code: str, then: Statements, now: Statements) -> list[str]:
    """A comment for each name that this code reads, and that the lesson now sets in another way."""
    old, new = _meanings(then), _meanings(now)
    return [
        f"# {name} may have another meaning now. It was set by:\n{indent(old[name], '# ')}"
        for name in sorted((names_read(code) - names_set(code)) & old.keys() & new.keys())
        if old[name] != new[name] and not new[name].startswith(("from ", "import "))
    ]


def _meanings(statements: Statements) -> dict[str, str]:
    """For each name, the last statement that sets it, without the body if it is a function's."""
    body = re.compile(r"(?s)\A((?:@[^\n]*\n)*def [^\n]*).*")
    return {name: body.sub(r"\1", text) for names, text in statements for name in names}
