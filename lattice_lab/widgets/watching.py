"""Play the points that a learner's function asks about, in order."""

import inspect
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..exercises.trials import run_guarded
from ..grid import Grid
from ..limits.arguments import brief, plane_point
from ..plots import plot_counts
from ..plots.legends import add_legends
from ..plots.markers import cell_size, draw_dots, draw_holes
from ..plots.style import INK, MEANINGS, plural
from .controls import slider
from .explorer import explore
from .questions import Question, empty_caches, noting_grids, noting_rule

_MOST_LINES = 500_000  # few enough that the lines, and not the clock, stop an endless function
_MOST_FRAMES = 300
_LONGEST_SIDE = 1000
_LONGEST_WHOLE_SIDE = 50
_FARTHEST = 10**12
_UNSEEN = (
    "asked no question that watch can see, so there is no picture. It sees grid.is_free(x, y), "
    "(x, y) in grid.holes, and calls of a rule that is one of the arguments."
)
_MIXED = "There is more than one grid here. The picture shows the points of whichever was asked."


def watch(function: Callable[..., object], *arguments: Any) -> None:
    """Run function(*arguments), and play the points that it asks a Grid or a rule about.

    >>> from lattice_lab import Grid
    >>> def to_and_fro(grid):
    ...     return [grid.is_free(x, 0) for x in (0, 1, 0)]
    >>> watch(to_and_fro, Grid(2, 2))  # doctest: +ELLIPSIS
    {..., 'text/plain': 'Figure: Question 3 of 3: (0, 0) | 2 points, each asked up to 2 times'}
    ...
    """
    if not callable(function):
        raise TypeError(f"watch takes a function, as in watch(f, grid), not {brief(function)}")
    asked: list[Question] = []

    def call() -> object:
        with noting_grids(asked):
            value = function(*(noting_rule(each, asked) for each in arguments))
            return list(value) if inspect.isgenerator(value) else value

    empty_caches(function)
    outcome, fault = run_guarded(call, most_lines=_MOST_LINES)
    questions, left_out = _drawable(asked)
    owners = [getattr(each, "__self__", each) for each in arguments]  # grid.is_free has its grid
    given = [each for each in owners if isinstance(each, Grid)]
    grids = {grid for *_, grid in questions if grid} | {(each.goal, each.holes) for each in given}
    mixed = _MIXED if questions and len(grids) > 1 else ""
    for remark in filter(None, [outcome.printed.rstrip(), fault, left_out, mixed]):
        print(remark)
    if questions:
        last, step = len(questions), -(-len(questions) // _MOST_FRAMES)
        control = slider((last - 1) % step + 1, last, last, step=step, play=True)
        explore(_drawing_of(questions, given), panels=2, question=control)
    elif outcome.value is ...:
        print("Nothing to watch yet. Replace the dots in your function, and run this cell again.")
    elif not (fault or left_out):
        print("Your function", _UNSEEN)


def _drawable(asked: list[Question]) -> tuple[list[Question], str]:
    """The questions up to the first that one picture cannot hold, and why that is."""
    questions: list[Question] = []
    xs, ys = set[int](), set[int]()
    for point, answer, grid in asked:
        try:
            x, y = plane_point("point", point)
        except (TypeError, ValueError):
            reason = "is not a point (x, y) of whole numbers"
            break
        if not (x in xs and y in ys):
            xs, ys = xs | {x}, ys | {y}
            side = max(max(xs) - min(xs), max(ys) - min(ys))
            if side >= _LONGEST_SIDE or max(abs(x), abs(y)) >= _FARTHEST:
                reason = "is too far away to draw"
                break
        questions.append(((x, y), answer, grid))
    else:
        return questions, ""
    reason = f"Question {len(questions) + 1:,} is about {brief(point)}, which {reason}."
    return questions, f"{reason} The picture ends before it." if questions else reason


def _drawing_of(questions: list[Question], given: list[Grid]) -> Callable[..., None]:
    """Every frame has the same colour scales and window, which shows a small grid whole."""
    points = [point for point, *_ in questions]
    whole = points + [corner for grid in given for corner in [(0, 0), grid.goal]]
    shown = whole if np.ptp(whole, axis=0).max() < _LONGEST_WHOLE_SIDE else points
    corners = dict.fromkeys(tuple(end(shown, axis=0).tolist()) for end in (np.min, np.max))
    first = {point: (n, answer) for n, (point, answer, _) in [*enumerate(questions, 1)][::-1]}
    latest, most = max(n for n, _ in first.values()), max(Counter(points).values())
    goals = [grid[0] for *_, grid in questions if grid] + [grid.goal for grid in given]
    width, height = np.max(goals, axis=0) if goals else (0, 0)
    off_the_grid = {
        (x, y)
        for (x, y), (_, answer) in first.items()
        if goals and not (answer or 0 <= x <= width and 0 <= y <= height)
    }

    def draw_questions(order: Axes, heat: Axes, question: int) -> None:
        point, times = points[question - 1], Counter(points[:question])
        plot = partial(plot_counts, marks={"this point": point})
        allowed = {each: first[each][0] for each in times if first[each][1]}
        title = f"Question {question:,} of {len(points):,}: {point}"
        label = "first asked in question"
        plot(corners | allowed, title=title, label=label, log=False, top=latest, ax=order)
        if beyond := [each for each in times if each in off_the_grid]:
            draw_dots(order, beyond, min(7, *cell_size(order)), MEANINGS["off the grid"])
            add_legends(order, [("off the grid", MEANINGS["off the grid"])])
        if refused := times.keys() - allowed.keys() - off_the_grid:
            draw_holes(order, refused)
            add_legends(order, [("not allowed", INK)])
        often = "once" if (repeats := max(times.values())) == 1 else f"up to {repeats:,} times"
        title = f"{plural(len(times), 'point')}, {'each ' * (len(times) > 1)}asked {often}"
        plot(corners | times, title=title, label="times asked", log=most > 100, top=most, ax=heat)

    return draw_questions
