"""Find what a learner's code needs from lesson cells that an update takes away."""

import ast

from .cells import Cell, code_of, names_read, names_set, plain_python


def definitions(cells: list[Cell]) -> dict[str, str]:
    """For each name that these cells set, the one statement that sets it, or else a comment.

    >>> definitions([{"cell_type": "code", "source": "from math import comb, e; n = 1; n += 1"}])
    {'comb': 'from math import comb', 'e': 'from math import e', 'n': '# n has gone: set it again.'}
    """
    found: dict[str, str] = {}
    for node in [node for cell in cells for node in ast.parse(plain_python(code_of(cell))).body]:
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
    for name in sorted(names_read(code) - names_set(code)):
        if definition := lost.pop(name, None):
            needed += [*take_needed(definition, lost), definition]
    return needed
