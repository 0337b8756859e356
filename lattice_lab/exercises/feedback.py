"""Show verdicts, hints and solutions in a notebook."""

import html
import inspect

from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..plots import plot_paths, show
from .kinds import Coding, Exercise, Prediction, Verdict

_LOOKS = {  # a heading, and one of the box styles that JupyterLab has built in
    "not attempted": ("Not done yet.", "info"),
    "right": ("Right.", "success"),
    "wrong": ("Not right yet.", "danger"),
    "known mistake": ("A common mistake.", "danger"),
    "too much work": ("Right, but too much work.", "warning"),
}


def show_verdict(name: str, verdict: Verdict) -> None:
    """Show a coloured box and, if the input that failed is a grid, its picture."""
    heading, style = _LOOKS[verdict.status]
    box = f"<b>{heading}</b> {html.escape(verdict.message)}"
    if verdict.status != "right":
        box += f' Stuck? Run <code>exercises.hint("{name}")</code>.'
    if verdict.evidence:
        evidence = html.escape("\n".join(verdict.evidence))
        box += f'<pre style="margin: 8px 0 0; padding: 6px; white-space: pre-wrap">{evidence}</pre>'
    text = "\n".join([f"{heading} {verdict.message}", *verdict.evidence])
    box = f'<div class="alert alert-{style}" style="color: #1a1a1a">{box}</div>'
    display({"text/html": box, "text/plain": text}, raw=True)
    if verdict.grid is not None:
        show(plot_paths(verdict.grid, ax=_small_axes()))


def show_markdown(text: str) -> None:
    """Show text with its maths and code typeset."""
    display({"text/markdown": text, "text/plain": text}, raw=True)


def worked_solution(exercise: Exercise) -> str:
    """The explanation, with the number or the very code that answers are compared with."""
    text = inspect.cleandoc(exercise.explanation)
    if isinstance(exercise, Prediction):
        return f"**Solution.** The answer is {exercise.answer}. {text}"
    if isinstance(exercise, Coding):
        return f"**Solution.** {text}\n\n```python\n{inspect.getsource(exercise.solution)}```"
    return f"**Solution.** {text}"


def _small_axes() -> Axes:
    return Figure(figsize=(3.8, 2.6), dpi=100, facecolor="white").add_axes((0.16, 0.18, 0.76, 0.66))
