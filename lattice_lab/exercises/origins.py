"""Tell a learner's code from a library's, and find its source and its helpers."""

import ast
import inspect
import os
import re
import sys
import textwrap
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from types import CellType, CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

_HERE = Path(__file__).parent
_STANDARD_LIBRARY = Path(os.__file__).parent
_DEBUGGERS = re.compile(r"(bdb|pdb|cmd|IPython\.core\.debugger\w*)$|_?pydevd|debugpy")


@cache
def is_learners(filename: str) -> bool:
    """Is the file outside Python, this package and every library? Our solutions are answers too.

    >>> is_learners("<ipython-input-3>"), is_learners(os.__file__), is_learners(__file__)
    (True, False, False)
    """
    file = Path(filename)
    if file.is_relative_to(_HERE.parent):
        return file.is_relative_to(_HERE / "lessons")
    installed = not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    return not (installed or file.is_relative_to(_STANDARD_LIBRARY) or filename[:7] == "<frozen")


def is_debuggers(frame: FrameType) -> bool:
    """Is this pdb at work, or JupyterLab's debugger?"""
    return _DEBUGGERS.match(str(frame.f_globals.get("__name__"))) is not None


def syntax_of(function: Callable[..., Any]) -> list[ast.AST]:
    """Every node of a function's source, or none if the source cannot be had."""
    try:
        return list(ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))))
    except (OSError, TypeError, SyntaxError):
        return []


def own_functions(answer: object) -> list[FunctionType]:
    """The answer and its helpers, as far as the learner wrote them."""
    functions = (thing for thing in referred_to(answer) if isinstance(thing, FunctionType))
    return [each for each in functions if is_learners(each.__code__.co_filename)]


def referred_to(answer: object) -> Iterator[Any]:
    """The answer, and all that can be reached from it through the learner's own functions."""
    seen, waiting = {id(answer): answer}, [answer]
    while waiting:
        thing = waiting.pop()
        yield thing
        for part in _parts_of(thing):
            if id(part) not in seen and (callable(part) or isinstance(part, ModuleType)):
                seen[id(part)] = part
                waiting.append(part)


def _parts_of(thing: Any) -> list[Any]:
    if isinstance(thing, partial):
        return [thing.func, *thing.args, *thing.keywords.values()]
    if isinstance(thing, MethodType):
        return [thing.__func__]
    if isinstance(thing, FunctionType) and is_learners(thing.__code__.co_filename):
        return _named_in(thing)
    return [thing.__wrapped__] if hasattr(type(thing), "cache_clear") else []


def _named_in(function: FunctionType) -> list[Any]:
    names = sorted(names_in(function.__code__))
    syntax = syntax_of(function)
    bare = {node.id for node in syntax if isinstance(node, ast.Name)}  # not `count` in word.count
    found = [function.__globals__.get(name) for name in names if name in bare or not syntax]
    found += [sys.modules.get(name) for name in names]
    found += [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    found += enclosed(function).values()
    modules = [each for each in found if isinstance(each, ModuleType)]
    return found + [vars(module).get(name) for module in modules for name in names]


def enclosed(function: FunctionType) -> dict[str, Any]:
    """The variables that a function takes from the functions around it."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or ())
    return {name: cell.cell_contents for name, cell in cells if cell != CellType()}  # if it is set


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that this code names, with those of the functions inside it."""
    inner = [names_in(each) for each in code.co_consts if isinstance(each, CodeType)]
    return set(code.co_names).union(*inner)
