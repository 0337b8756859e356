"""Show verdicts, hints and solutions in a notebook."""

import ast
import html
import inspect
import re
import textwrap
from random import Random

from ..limits import installed
from .by_hand import entries_of, table_text, valid_order
from .kinds import Coding, Exercise, Prediction, Proof, Table, Verdict

_BOXES = {  # JupyterLab's own classes, and their colours for viewers that lack them
    "not attempted": ("info", "#b2ebf2"),
    "right": ("success", "#c8e6c9"),
    "too much work": ("warning", "#ffe0b2"),
}
_INK = "color: #1a1a1a; background-color: "
_CODE_STYLE = f"{_INK}#ffffff"
_EVIDENCE_STYLE = (
    f"{_CODE_STYLE}; margin: 8px 0 0; padding: 6px; white-space: pre-wrap; max-height: 24em; "
    "overflow: auto"
)
_MARKUP = re.compile(r"`(?P<code>[^`]+)`|\$[^$]+\$|\*\*(?P<b>[^*]+)\*\*|\*(?P<em>\w[^*]*)\*")


def verdict_html(verdict: Verdict, folded: str = "") -> str:
    """A coloured box, which ends with the HTML from `folded_help`. This needs no other library.

    >>> verdict_html(Verdict("right", "It is 15."))  # doctest: +ELLIPSIS
    '<div class="alert alert-success" ...><b>Right.</b> It is 15.</div>'
    """
    text = re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(verdict.message))
    body = f"<b>{verdict.heading}</b> {text}"  # MathJax finds no maths whose marks are in spans
    if verdict.evidence:
        body += _fixed_width("\n".join(verdict.evidence))
    name, colour = _BOXES.get(verdict.status, ("danger", "#ffcdd2"))
    style = f"{_INK}{colour}; padding: 12px"
    return f'<div class="alert alert-{name}" style="{style}">{body}{folded}</div>'


def folded_help(exercise: Exercise, verdict: Verdict, *, with_solution: bool) -> str:
    """The rungs of help, each folded in the one before; or, once right, ours to compare.

    A teacher's own exercise may be homework, so its solution is not offered.
    """
    text, code = _solution(exercise)
    ours, inner = _as_html(text) + (_fixed_width(code) if code else ""), ""
    if verdict.status == "right":
        return _fold("Compare it with ours", ours) if with_solution else ""
    if with_solution and verdict.status != "not attempted":
        inner = _fold("The whole solution", ours)
    if with_solution and isinstance(exercise, Coding):
        lines = _fixed_width("\n".join(shuffled_lines(exercise)))
        task = f"Put these lines in order, and indent them.{lines}"
        inner = _fold("Our solution's lines, shuffled", task + inner)
    for number, hint in reversed(list(enumerate(exercise.hints, start=1))):
        inner = _fold(f"Hint {number} of {len(exercise.hints)}", _as_html(hint) + inner)
    return inner


def show_or_print(text: str, page: str | None = None, **metadata: object) -> None:
    """Display the HTML page, or else the text as Markdown. Without IPython, print the text."""
    if installed("IPython"):
        from IPython.display import display

        rich = {"text/html": page} if page else {"text/markdown": text}
        display({**rich, "text/plain": text}, raw=True, metadata=metadata)
    else:
        print(text)


def show_verdict(verdict: Verdict, folded: str, **metadata: object) -> None:
    """Show the verdict's box and, if a grid failed, its picture."""
    show_or_print(str(verdict), verdict_html(verdict, folded), **metadata)
    if verdict.grid is not None and installed("IPython", "matplotlib"):
        from matplotlib.figure import Figure

        from ..plots import plot_paths, show

        figure = Figure(figsize=(3.8, 2.6), dpi=100)
        show(plot_paths(verdict.grid, ax=figure.add_axes((0.16, 0.18, 0.76, 0.66))))


def _fixed_width(text: str) -> str:
    return f'<pre style="{_EVIDENCE_STYLE}">{html.escape(text)}</pre>'


def _fold(summary: str, body: str) -> str:
    summary = f'<summary style="cursor: pointer">{summary}</summary>'
    return f'<details style="margin-top: 6px">{summary}{body}</details>'


def _as_html(markdown: str) -> str:
    return _MARKUP.sub(_as_element, html.escape(markdown, quote=False)).replace("\n\n", "<br>")


def _as_element(markup: re.Match[str]) -> str:
    tag = markup.lastgroup
    if tag is None:
        return markup[0]  # maths is left for MathJax
    style = f' style="{_CODE_STYLE}"' if tag == "code" else ""
    return f"<{tag}{style}>{markup[tag]}</{tag}>"


def worked_solution(exercise: Exercise) -> str:
    """The explanation, with the very answer that a learner's is compared with, in Markdown."""
    text, code = _solution(exercise)
    language = "python" if isinstance(exercise, Coding) else "text"
    return f"**Solution.** {text}" + (f"\n\n```{language}\n{code}\n```" if code else "")


def _solution(exercise: Exercise) -> tuple[str, str]:
    """Some Markdown, and then anything that needs fixed-width type."""
    text = inspect.cleandoc(exercise.explanation)
    if isinstance(exercise, Prediction):
        return f"The answer is {exercise.answer}. {text}", ""
    if isinstance(exercise, Proof):
        order = valid_order(exercise)
        lines = [f"**{letter}.** {exercise.lines[letter].text}" for letter in order]
        return "\n\n".join([f"One order that works is {order}.", *lines, text]), ""
    if isinstance(exercise, Table):
        return text, table_text({**entries_of(exercise.given), **exercise.blanks})
    return text, _source(exercise) if isinstance(exercise, Coding) else ""


def _source(exercise: Coding) -> str:
    try:
        return textwrap.dedent(inspect.getsource(exercise.solution)).rstrip()
    except (OSError, TypeError):
        return "# Python cannot find the solution's source."


def shuffled_lines(exercise: Coding) -> list[str]:
    """The solution's `def` line, then its other lines out of order and without their indentation.

    >>> from .lessons import EXERCISES
    >>> shuffled_lines(EXERCISES["routes_by_table"])[0]
    'def routes_by_table(width, height):'
    """
    tree = ast.parse(_source(exercise))
    for node in ast.walk(tree):  # a beginner need not read type annotations
        if isinstance(node, ast.arg | ast.FunctionDef):
            vars(node).update(annotation=None, returns=None)
    code = re.sub(r"(?m)^( *\w+): [^=\n]+=", r"\1 =", ast.unparse(tree))
    heading, *lines = [line.strip() for line in code.splitlines() if line] or [""]
    random, in_order = Random(exercise.name), list(lines)
    while lines == in_order and len(set(lines)) > 1:
        random.shuffle(lines)
    return [heading, *lines]
