"""A saved lesson's cells: their text, their exercises, and the names that they set and read."""

import json
import re
from contextlib import suppress
from pathlib import Path
from symtable import symtable
from typing import Any

Cell = dict[str, Any]
Notebook = dict[str, Any]

CHECK = re.compile(r"""^[^#\n]*\bcheck\(\s*(?:name\s*=\s*)?["'](\w+)["']""", re.M)
_TIMING_MAGIC = re.compile(r"^([ \t]*)%%?time(?:it)?\b *(?:-\w ?\d+ *)*", re.M)
_OTHER_MAGIC = re.compile(r"^([ \t]*)(?:(?:%%?|!|\?\??)[a-z].*|[\w.]+\?\??)$", re.M)


def read_notebook(path: Path) -> Notebook:
    """Read a notebook's file, or raise a ValueError that names it. Null metadata becomes {}."""
    try:
        notebook: Notebook = json.loads(path.read_bytes())
        for part in notebook, *notebook["cells"]:
            part["metadata"] = dict(part.get("metadata") or {})
        for cell in notebook["cells"]:
            cell["cell_type"] + text_of(cell)  # raises unless both are text
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ValueError(f"{path} is not a notebook that can be read") from None
    return notebook


def text_of(cell: Cell) -> str:
    """A cell's text, which a file holds either whole or as a list of lines, with any line ends."""
    return "".join(cell["source"]).replace("\r\n", "\n")


def code_of(cell: Cell) -> str:
    """A code cell's text. Any other cell has none."""
    return text_of(cell) if cell["cell_type"] == "code" else ""


def tags_of(cell: Cell) -> list[str]:
    """A cell's tags, such as "exercise" and "drawing"."""
    return list(cell.get("metadata", {}).get("tags") or [])


def checked_names(cell: Cell) -> list[str]:
    """The exercises that a cell checks.

    >>> checked_names({"cell_type": "code", "source": "exercises.check('choose', choose)"})
    ['choose']
    """
    return CHECK.findall(code_of(cell))


def plain_python(code: str) -> str:
    r"""The code without IPython's magics. It is empty if the code does not compile.

    >>> plain_python("%pip install gmpy2\n%time n = 1")
    'pass\nn = 1'
    """
    for python in code, _OTHER_MAGIC.sub(r"\1pass", _TIMING_MAGIC.sub(r"\1", code)):
        with suppress(SyntaxError, ValueError, RecursionError):
            symtable(python, "cell", "exec")
            return python
    return ""


def names_set(code: str) -> set[str]:
    r"""The global names that code sets.

    >>> sorted(names_set("import math\ndef area(r):\n    square = r * r\ntotal = 0"))
    ['area', 'math', 'total']
    """
    symbols = symtable(plain_python(code), "cell", "exec").get_symbols()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def names_read(code: str) -> set[str]:
    r"""The global names that code reads, in its functions too.

    >>> sorted(names_read("def area(r):\n    square = r * r\n    return round(pi * square)"))
    ['pi', 'round']
    """
    scopes = [symtable(plain_python(code), "cell", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = [each for scope in scopes for each in scope.get_symbols()]
    return {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}
