"""Show verdicts, hints and solutions in a notebook."""

import html
import inspect
import re
import textwrap
from collections.abc import Sequence

from ..limits.libraries import installed
from .kinds import Coding, Exercise, Prediction, Verdict

_BOXES = {  # JupyterLab's own classes, and their colours for viewers that lack them
    "not attempted": ("info", "#b2ebf2"),
    "right": ("success", "#c8e6c9"),
    "wrong": ("danger", "#ffcdd2"),
    "known mistake": ("danger", "#ffcdd2"),
    "too much work": ("warning", "#ffe0b2"),
}
_INK = "color: #1a1a1a; background-color: "
_CODE_STYLE = f"{_INK}#ffffff"
_EVIDENCE_STYLE = (
    f"{_CODE_STYLE}; margin: 8px 0 0; padding: 6px; white-space: pre-wrap; max-height: 24em; "
    "overflow: auto"
)
_MARKUP = re.compile(r"`(?P<code>[^`]+)`|\$[^$]+\$|\*\*(?P<b>[^*]+)\*\*|\*(?P<em>\w[^*]*)\*")


def verdict_html(verdict: Verdict, hints: Sequence[str] = ()) -> str:
    """A coloured box with the hints folded in it. This needs no other library.

    >>> verdict_html(Verdict("right", "It is 15."))  # doctest: +ELLIPSIS
    '<div class="alert alert-success" ...><b>Right.</b> It is 15.</div>'
    """
    body = f"<b>{verdict.heading}</b> {_as_text(verdict.message)}"
    if verdict.evidence:
        evidence = html.escape("\n".join(verdict.evidence))
        body += f'<pre style="{_EVIDENCE_STYLE}">{evidence}</pre>'
    if verdict.status != "right":
        body += _folded(hints)
    name, colour = _BOXES[verdict.status]
    return f'<div class="alert alert-{name}" style="{_INK}{colour}; padding: 12px">{body}</div>'


def show_or_print(kind: str, content: str, text: str) -> None:
    """Display content of this MIME type or, without IPython, print the text."""
    if installed("IPython"):
        from IPython.display import display

        display({kind: content, "text/plain": text}, raw=True)
    else:
        print(text)


def show_verdict(verdict: Verdict, hints: Sequence[str]) -> None:
    """Show the verdict's box and, if a grid failed, its picture."""
    show_or_print("text/html", verdict_html(verdict, hints), str(verdict))
    if verdict.grid is not None and installed("IPython", "matplotlib"):
        from matplotlib.figure import Figure

        from ..plots import plot_paths, show

        figure = Figure(figsize=(3.8, 2.6), dpi=100)
        show(plot_paths(verdict.grid, ax=figure.add_axes((0.16, 0.18, 0.76, 0.66))))


def _as_text(text: str) -> str:
    """MathJax skips a <pre>, and elsewhere finds no maths whose marks are in separate elements."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(text))


def _folded(hints: Sequence[str]) -> str:
    """Each hint holds the next, so they open in order."""
    inner = ""
    for number, hint in reversed(list(enumerate(hints, start=1))):
        summary = f'<summary style="cursor: pointer">Hint {number} of {len(hints)}</summary>'
        body = _MARKUP.sub(_as_html, html.escape(hint, quote=False))
        inner = f'<details style="margin-top: 6px">{summary}{body}{inner}</details>'
    return inner


def _as_html(markup: re.Match[str]) -> str:
    tag = markup.lastgroup
    if tag is None:
        return markup[0]  # maths is left for MathJax
    style = f' style="{_CODE_STYLE}"' if tag == "code" else ""
    return f"<{tag}{style}>{markup[tag]}</{tag}>"


def show_markdown(text: str) -> None:
    """Show text with its maths and code typeset."""
    show_or_print("text/markdown", text, text)


def worked_solution(exercise: Exercise) -> str:
    """The explanation, with the number or the very code that answers are compared with."""
    text = inspect.cleandoc(exercise.explanation)
    if isinstance(exercise, Prediction):
        return f"**Solution.** The answer is {exercise.answer}. {text}"
    if isinstance(exercise, Coding):
        try:
            source = textwrap.dedent(inspect.getsource(exercise.solution))
        except (OSError, TypeError):
            source = "# Python cannot find the solution's source.\n"
        return f"**Solution.** {text}\n\n```python\n{source}```"
    return f"**Solution.** {text}"
