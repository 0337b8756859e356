"""The slowest picture in each lesson, and whether moving a slider uses up memory."""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from lattice_lab.widgets.explorer import Explorer
from tools.lesson_runner import LESSONS, positions, run_lesson

from .measuring import milliseconds, print_heading, print_row, seconds

_MOST_COMBINATIONS = 600


def report() -> None:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as kernels:  # a new process for each lesson
        print_heading("Lesson", "Positions drawn", "Median", "Slowest", "At")
        for row in kernels.map(_time_every_position, LESSONS):
            print_row(*row)
        print()
        print_heading("Slider", "Memory after 100 moves", "After 500 more", "After another 500")
        for row in kernels.map(_watch_memory, [LESSONS[0], LESSONS[2]]):
            print_row(*row)


def _time_every_position(lesson: Path) -> list[str]:
    frames = [
        (_time_to_draw(explorer, values), _describe(explorer, values))
        for explorer in run_lesson(lesson).explorers
        for values in _settings(explorer)
    ]
    (slowest, where), usual = max(frames), median(time for time, _ in frames)
    return [lesson.stem[:2], f"{len(frames):,}", milliseconds(usual), milliseconds(slowest), where]


def _watch_memory(lesson: Path) -> list[str]:
    explorer = run_lesson(lesson).explorers[0]
    memory = [f"{_memory_after(explorer, moves) / 2**20:.1f} MiB" for moves in (100, 500, 500)]
    return [f"The first in lesson {lesson.stem[:2]}", *memory]


def _settings(explorer: Explorer) -> Iterator[tuple[Any, ...]]:
    """Every combination; or, if there are many, all of each control with the others at the end."""
    ranges = [positions(control) for control in explorer.controls.values()]
    combinations = list(product(*ranges))
    for values in combinations:
        not_at_the_end = sum(value != each[-1] for value, each in zip(values, ranges))
        if len(combinations) <= _MOST_COMBINATIONS or not_at_the_end <= 1:
            yield values


def _time_to_draw(explorer: Explorer, values: tuple[Any, ...]) -> float:
    named = dict(zip(explorer.controls, values))
    return seconds(lambda: explorer.easel.paint(lambda *axes: explorer.draw(*axes, **named)))


def _describe(explorer: Explorer, values: tuple[Any, ...]) -> str:
    named = [f"{name}={value}" for name, value in zip(explorer.controls, values) if name != "grid"]
    return f"`{explorer.draw.__name__}({', '.join(named)})`"


def _memory_after(explorer: Explorer, moves: int) -> int:
    (control,) = explorer.controls.values()
    for value in islice(cycle(positions(control)), moves):
        control.value = value
    gc.collect()
    return int(psutil.Process().memory_info().rss)
