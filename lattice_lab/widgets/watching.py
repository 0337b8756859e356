"""Play the points that a learner's function asks about, in order."""

import ast
import inspect
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..exercises.guard import Outcome
from ..exercises.memos import Memo, memos_of
from ..exercises.origins import own_functions, syntax_of
from ..exercises.trials import run_guarded
from ..exercises.values import same
from ..grid import Grid
from ..limits.arguments import brief, plane_point, plural
from ..plots import describe, plot_counts
from ..plots.legends import add_legends
from ..plots.markers import cell_size, draw_dots, draw_holes
from ..plots.style import INK, MEANINGS
from .controls import slider
from .explorer import explore
from .questions import COPIED, Notes, Question, is_on

Run = tuple[Outcome, str | None, list[Question]]  # the text says why there was no result
_MOST_LINES = 500_000  # few enough that the lines, and not the clock, stop an endless function
_MOST_FRAMES = 300
_STRAY = 1000  # from the first point
_LONGEST_WHOLE_SIDE = 50
_FARTHEST = 10**12
_ADDING = "add", "setdefault", "update"
_UNSEEN = (
    "Your function asked no question that watch can see, so there is no picture. It sees "
    "grid.is_free(x, y), (x, y) in grid.holes, and calls of a rule that is one of the arguments."
)
_COPIED = (
    "Your function uses all of the holes at once, as set(grid.holes) does, and watch cannot see "
    "what is asked of a copy. For a picture, ask grid.is_free(x, y) each time."
)
_MIXED = "Your function has more than one grid, and a picture shows only one. Watch a part of it."


def watch(function: Callable[..., object], *arguments: Any) -> None:
    """Run function(*arguments), and play the points that it asks a Grid or a rule about.

    >>> from lattice_lab import Grid
    >>> def to_and_fro(grid):
    ...     return [grid.is_free(x, 0) for x in (0, 1, 0)]
    >>> watch(to_and_fro, Grid(2, 2))  # doctest: +ELLIPSIS
    {..., 'text/plain': 'Figure: Question 3 of 3: (0, 0) | 2 points, each asked up to 2 ...'}
    ...
    """
    if not callable(function):
        raise TypeError(f"watch takes a function, as in watch(f, grid), not {brief(function)}")
    (outcome, fault, asked), remembered = _run_afresh(function, arguments)
    owners = [getattr(each, "__self__", each) for each in arguments]  # grid.is_free has its grid
    grids = {each for each in owners + [each.asked for each in asked] if isinstance(each, Grid)}
    questions, refusal = _drawable(asked)
    if any(each.asked is COPIED for each in asked) or _asks_a_copy(function, grids):
        questions, refusal = [], _COPIED
    elif questions and len(grids) > 1:
        questions, refusal = [], _MIXED
    for remark in filter(None, [outcome.printed.rstrip(), fault, refusal, remembered]):
        print(remark)
    if questions:
        last, step = len(questions), -(-len(questions) // _MOST_FRAMES)
        control = slider((last - 1) % step + 1, last, last, step=step, play=True)
        explore(_drawing_of(questions, next(iter(grids), None)), panels=2, question=control)
    elif outcome.value is ...:
        print("Nothing to watch yet. Replace the dots in your function, and run this cell again.")
    elif not (fault or refusal or remembered):
        print(_UNSEEN)


def _run_afresh(function: Callable[..., object], arguments: tuple[Any, ...]) -> tuple[Run, str]:
    """Run it with its memos emptied, if that gives the same result. The sentence names any left."""
    memos = run_guarded(lambda: [m for x in (function, *arguments) for m in memos_of(x)])[0].value
    names = inspect.signature(function).parameters if own_functions(function) else ()
    given = [Memo(name, x) for name, x in zip(names, arguments) if isinstance(x, dict | set | list)]
    memos = [*(memos or ()), *given]
    kept = _filled_but_not_made(function, memos) - {memo.name for memo in memos if not memo.store}
    run = _run(function, arguments, memos, emptied=set())
    if emptied := kept & {memo.name for memo in memos if isinstance(memo.store, dict | set)}:
        outcome, fault, _ = again = _run(function, arguments, memos, emptied)
        if not fault and same(outcome.value, run[0].value):
            run, kept = again, kept - emptied
    listed = " and ".join(sorted(kept))
    return run, listed and f"Your function may not have asked about what {listed} already held."


def _asks_a_copy(function: Callable[..., object], grids: set[Grid]) -> bool:
    """Does it ask `in name`, of a global that holds just the holes of one of these grids?"""
    values: list[Any] = []
    for each in own_functions(function):
        names = {ast.unparse(x.comparators[0]) for x in syntax_of(each) if type(x) is ast.Compare}
        values += map(each.__globals__.get, names - set(each.__code__.co_varnames))
    return any(same(value, grid.holes) for value in values for grid in grids if grid.holes)


def _filled_but_not_made(function: Callable[..., object], memos: list[Memo]) -> set[str]:
    """The names of the tables that outlive a call, and that it writes to."""
    nodes = [node for each in own_functions(function) for node in syntax_of(each)]
    targets = {ast.unparse(x) for x in nodes if isinstance(getattr(x, "ctx", None), ast.Store)}
    parameters = {x.arg for x in nodes if isinstance(x, ast.arg)} - {memo.name for memo in memos}
    grown = {ast.unparse(x.value) for x in nodes if type(x) is ast.Attribute and x.attr in _ADDING}
    return {name.partition("[")[0] for name in targets | grown} - targets - parameters


def _run(function: Any, arguments: tuple[Any, ...], memos: list[Memo], emptied: set[str]) -> Run:
    """Run it with its caches and these memos empty, and then put the memos back."""
    notes = Notes()

    def call() -> object:
        value = function(*map(notes.on_calls, arguments))
        return [item for item in value] if isinstance(value, Iterator) else value  # noqa: C416

    with notes.on_grids(), ExitStack() as undo:
        for memo in memos:
            undo.callback(memo.restore)
            if memo.name in emptied or hasattr(memo.store, "cache_clear"):
                memo.empty()
        return *run_guarded(call, most_lines=_MOST_LINES), notes.questions()


def _drawable(asked: list[Question]) -> tuple[list[Question], str]:
    """The questions up to the first that one picture cannot hold, and why that is."""
    questions: list[Question] = []
    for question in asked:
        try:
            x, y = plane_point("point", question.point)
            first_x, first_y = questions[0].point if questions else (x, y)
            if max(abs(x - first_x), abs(y - first_y)) < _STRAY and abs(x) + abs(y) < _FARTHEST:
                questions.append(question._replace(point=(x, y), answer=bool(question.answer)))
                continue
            reason = "is too far away to draw"
        except (TypeError, ValueError):
            reason = "is not a point (x, y) of whole numbers"
        reason = f"Question {len(questions) + 1:,} is about {brief(question.point)}, which {reason}"
        return questions, f"{reason}. The picture ends before it." if questions else f"{reason}."
    return questions, ""


def _drawing_of(questions: list[Question], grid: Grid | None) -> Callable[..., None]:
    """Every frame has the same colour scales and window, which shows a small grid whole."""
    points = [each.point for each in questions]
    whole = points + ([(0, 0), grid.goal] if grid else [])
    shown = whole if np.ptp(whole, axis=0).max() < _LONGEST_WHOLE_SIDE else points
    corners = dict.fromkeys(tuple(end(shown, axis=0).tolist()) for end in (np.min, np.max))
    first = {point: n for n, point in reversed(list(enumerate(points, 1)))}
    refused = {point for point, n in first.items() if not questions[n - 1].answer}
    beyond = {point for point in refused if grid and not is_on(grid, point)}
    latest, most = max(first.values()), max(Counter(points).values())

    def draw_questions(order: Axes, heat: Axes, question: int) -> None:
        point, times = points[question - 1], Counter(points[:question])
        plot = partial(plot_counts, marks={"this point": point})
        allowed = {each: first[each] for each in times.keys() - refused}
        title = f"Question {question:,} of {len(points):,}: {point}"
        label = "first asked in question"
        plot(corners | allowed, title=title, label=label, log=False, top=latest, ax=order)
        if dots := list(times.keys() & beyond):
            draw_dots(order, dots, min(7, *cell_size(order)), MEANINGS["off the grid"])
            add_legends(order, [("off the grid", MEANINGS["off the grid"])])
        if crosses := times.keys() & (refused - beyond):
            draw_holes(order, crosses)
            add_legends(order, [("not allowed", INK)])
        words = f"So far it has found {plural(len(allowed), 'allowed point')}, {len(crosses):,} not"
        words += f" allowed and {len(dots):,} off the grid. The allowed ones are numbered in order."
        describe(order, words)
        often = "once" if (repeats := max(times.values())) == 1 else f"up to {repeats:,} times"
        title = f"{plural(len(times), 'point')}, {'each ' * (len(times) > 1)}asked {often}"
        plot(corners | times, title=title, label="times asked", log=most > 100, top=most, ax=heat)
        busiest = f"None has been asked about more often than {max(times, key=times.__getitem__)}."
        describe(heat, busiest if repeats > 1 else "No point has been asked about twice.")

    return draw_questions
