"""List paths by a depth-first search that remembers its dead ends.

It keeps its own stack, so a path may be longer than Python lets calls nest, and it never returns
to a state that led to no path. The plain twin is `plain.paths.paths_from`.
"""

from collections.abc import Callable, Iterator

from ..grid import Point
from ..plain.paths import State

Moves = Iterator[tuple[str, State]]


def depth_first(
    start: State,
    moves_from: Callable[[State], Moves],
    goal: Point,
    check_size: Callable[[int], None],
) -> Iterator[str]:
    """Yield the word of every way from the start to a state at the goal.

    `check_size` is told the number of dead ends as it grows, and may raise to stop the search.
    """
    dead_ends: set[State] = set()
    word: list[str] = []
    found = 0
    # Each entry is a state, the moves from it not yet tried, and `found` on arriving there.
    # The first has one move, of no letter, onto the start.
    stack = [(start, iter([("", start)]), -1)]
    while stack:
        state, moves, found_before = stack[-1]
        move = next(moves, None)
        if move is None:
            stack.pop()
            del word[-1:]
            if found == found_before:
                dead_ends.add(state)
                check_size(len(dead_ends))
        elif move[1] not in dead_ends:
            letter, state = move
            word.append(letter)
            stack.append((state, moves_from(state), found))
            if state[:2] == goal:
                found += 1
                yield "".join(word)
