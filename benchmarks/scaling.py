"""How the modular count grows with the grid, at a fixed density of holes."""

from functools import partial

from lattice_lab import Grid, count_by_table, count_paths

from .measuring import (
    figure,
    median_seconds,
    milliseconds,
    peak_bytes,
    print_heading,
    print_row,
    size,
)

SIZES = [(999, 1499, 306), (3161, 4742, 3060), (9999, 14999, 30600)]


def report() -> None:
    grids = [Grid.random(*numbers, seed=1) for numbers in SIZES]
    jobs = [partial(count_paths, grid, downs=1, mod=100000) for grid in grids]
    times = median_seconds(*jobs)
    print_heading("Grid", "Holes", "Time", "× the row above", "Peak", "Peak without the holes")
    for i, (grid, job) in enumerate(zip(grids, jobs)):
        bare = partial(count_by_table, Grid(*grid.goal), downs=1, mod=100000)
        print_row(
            f"{grid.width} × {grid.height}",
            f"{len(grid.holes):,}",
            milliseconds(times[i]),
            figure(times[i] / times[i - 1]) if i else "",
            size(peak_bytes(job)),
            size(peak_bytes(bare)),
        )
