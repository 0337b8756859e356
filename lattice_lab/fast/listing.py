"""List paths by a depth-first search that remembers its dead ends.

It keeps its own stack, so a path may be longer than Python lets calls nest, and it never returns
to a state that led to no path. The plain twin is `plain.paths.paths_from`.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from ..grid import Grid
from ..plain.paths import State, next_states


def depth_first(grid: Grid, downs: int, check_size: Callable[[int], None]) -> Iterator[str]:
    """Yield every path. `check_size` is told the number of dead ends, and may raise to stop."""
    moves_from = lru_cache(maxsize=10_000)(lambda state: list(next_states(grid, state)))
    dead_ends: set[State] = set()
    word, found, goal = [], 0, grid.goal
    # Each entry is a state, the moves from it not yet tried, and `found` on arriving there.
    # The first has one move, of no letter, onto the start.
    stack = [((0, 0, downs), iter([("", (0, 0, downs))]), -1)]
    while stack:
        for letter, state in stack[-1][1]:
            if state not in dead_ends:
                word.append(letter)
                stack.append((state, iter(moves_from(state)), found))
                if state[:2] == goal:
                    found += 1
                    yield "".join(word)
                break
        else:
            state, _, found_before = stack.pop()
            del word[-1:]
            if found == found_before:
                dead_ends.add(state)
                check_size(len(dead_ends))
