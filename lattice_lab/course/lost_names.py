"""Find what a learner's code needs from lesson cells that an update takes away."""

import ast
import re
from symtable import SymbolTable, symtable

from .records import Cell, text_of


def definitions(cells: list[Cell]) -> dict[str, str]:
    """For each name that these cells set, the one statement that sets it, or else a comment.

    >>> definitions([{"cell_type": "code", "source": "from math import comb, e; n = 1; n += 1"}])
    {'comb': 'from math import comb', 'e': 'from math import e', 'n': '# n has gone: set it again.'}
    """
    found: dict[str, str] = {}
    for node in [node for cell in cells for node in ast.parse(code_of(cell)).body]:
        match node:
            case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
                found[name] = ast.unparse(node)
            case ast.Import() | ast.ImportFrom():
                for alias in list(node.names):
                    node.names = [alias]
                    found[alias.asname or alias.name.split(".")[0]] = ast.unparse(node)
            case ast.Assert() | ast.Expr(value=ast.Name() | ast.Call(func=ast.Name())):
                pass
            case _:  # such as a loop, which may change any variable that it mentions
                names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
                variables = {name for name in names if found.get(name, "").startswith(f"{name} =")}
                for name in variables | names_set(ast.unparse(node)):
                    found[name] = f"# {name} has gone: set it again."
    return found


def take_needed(code: str, lost: dict[str, str]) -> list[str]:
    """Take from `lost` the definitions that this code needs, each after those that it needs."""
    needed = []
    for name in sorted(_globals_read(symtable(code, "cell", "exec")) - names_set(code)):
        if definition := lost.pop(name, None):
            needed += [*take_needed(definition, lost), definition]
    return needed


def code_of(cell: Cell) -> str:
    """A cell's Python, without a magic such as %time. It is empty if it does not compile."""
    code = re.sub(r"(?m)^%+\w+ *", "", text_of(cell)) if cell["cell_type"] == "code" else ""
    try:
        symtable(code, "cell", "exec")
    except (SyntaxError, ValueError, RecursionError):
        return ""
    return code


def names_set(code: str) -> set[str]:
    """The names that this code sets for the cells after it."""
    symbols = symtable(code, "cell", "exec").get_symbols()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def _globals_read(scope: SymbolTable) -> set[str]:
    names = {each.get_name() for each in scope.get_symbols() if each.is_global()}
    return names.union(*map(_globals_read, scope.get_children()))
