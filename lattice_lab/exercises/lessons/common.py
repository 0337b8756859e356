"""Inputs and mistakes that several lessons share."""

from dataclasses import dataclass
from itertools import combinations, product
from random import Random
from typing import Any

from ...grid import Grid, Point
from ..kinds import Function

# A mistake's advice says what was seen, and then asks about likely causes. Equal results do not
# prove an equal cause.
POINTS_FOR_STEPS = (
    "These are the counts for a grid one step smaller each way. Do you count points for steps? "
    "A grid that is w steps wide has w + 1 points in each row, from x = 0 to x = w."
)
SWAPPED_AXES = (
    "These are the counts if each hole (x, y) is at (y, x). Are the axes swapped? x comes first, "
    "and goes with the width."
)
HOLES_IGNORED = "These are the counts for the same grids without holes. Are the holes looked at?"

SIZES = sorted(product(range(6), range(5)), key=lambda size: (sum(size), size[1]))
FOUR_WAYS = (1, 0), (0, 1), (-1, 0), (0, -1)
_LOPSIDED = (100, 4), (1, 100), (5, 90)


@dataclass(frozen=True)
class Symptom:
    """A mistake that has many forms. `fits(value, *case)` says whether a result could be its."""

    example: Function
    fits: Function

    def __call__(self, *case: Any) -> Any:
        """What one form of the mistake gives."""
        return self.example(*case)


def all_points(width: int, height: int) -> list[tuple[int, int]]:
    """Every point of a grid, from the start to the goal."""
    return list(product(range(width + 1), range(height + 1)))


def all_words(letters: str, longest: int) -> list[str]:
    """Every word of these letters, shortest first."""
    return ["".join(word) for n in range(longest + 1) for word in product(letters, repeat=n)]


def anything(*_case: object) -> bool:
    """The domain of an exercise that takes any input of the right type."""
    return True


def none_negative(*numbers: int) -> bool:
    """The domain of an exercise that takes sizes or counts."""
    return min(numbers) >= 0


def ends_are_free(grid: Grid) -> bool:
    """Are the start and the goal both free?"""
    return grid.is_free(0, 0) and grid.is_free(*grid.goal)


def is_on(grid: Grid, point: Point) -> bool:
    """Is the point on the grid, as a hole or not?"""
    return 0 <= point[0] <= grid.width and 0 <= point[1] <= grid.height


def any_point(random: Random, width: int, height: int) -> Point:
    """A point of a grid, which may be the start or the goal."""
    return random.randint(0, width), random.randint(0, height)


def sizes(random: Random, most: int, count: int) -> list[tuple[int, int]]:
    """Widths and heights that grow to `most`: square, oblong and lopsided."""
    sides = [most * step // count for step in range(1, count + 1)]
    pairs = [(side, random.randint(side // 2, side)) for side in sides]
    pairs += [(most, 0), (most, 1), (most, 3)]
    every = [*pairs, *((height, width) for width, height in pairs), (most, most)]
    return sorted(dict.fromkeys(every), key=lambda size: (size[0] + 1) * (size[1] + 1))


def long_numbers(random: Random, most_digits: int, base: int = 10) -> list[int]:
    """Growing numbers: powers of the base, those beside them, and others with no pattern."""
    lengths = [n for n in (*range(1, 8), 10, 15, 16, 17, 20, 23, 30, 45) if n < most_digits]
    powers = [base**length for length in (*lengths, most_digits)]
    return [n for p in powers for n in (random.randrange(p), p - 1, p, p + 1)]


def scattered(random: Random, width: int, height: int, share: float) -> Grid:
    """A grid in which that share of the points are holes, but not the start or the goal."""
    places = max(0, (width + 1) * (height + 1) - 2)
    count = round(share * places)
    return Grid.random(width, height, count, seed=random.randrange(10 if count > 12 else 10**6))


def grids(random: Random) -> list[Grid]:
    """Small grids: every tiny one, then others from open to crowded, then blocked ends."""
    tiny = [
        Grid(*size, holes)
        for size in SIZES
        if len(points := all_points(*size)) <= 6
        for count in range(4)
        for holes in combinations(points, count)
        if count <= 1 or min(size) > 0
    ]
    others = [
        scattered(random, *size, share)
        for size in [*SIZES, (2, 5), (3, 5), (7, 2), (1, 7)]
        if 2 <= min(size) or 7 in size
        for share in (0, 0.1, 0.15, 0.2, 0.2, 0.25, 0.3, 0.3, 0.4)
        if sum(size) <= 9
    ]
    sample = others[1::12]
    blocked = [Grid(*g.goal, g.holes | {end}) for g in sample for end in ((0, 0), g.goal)]
    # A hole on the start or the goal makes a poor example of any other mistake, so it comes last.
    return sorted(
        dict.fromkeys([*tiny, *others, *blocked]),
        key=lambda grid: (not ends_are_free(grid), sum(grid.goal), len(grid.holes)),
    )


def grids_with_points(random: Random) -> list[tuple[Grid, Point]]:
    """Every point of each tiny grid, and a few points of each small one."""
    cases = []
    for grid in grids(random):
        points = all_points(*grid.goal)
        chosen = points if len(points) <= 6 else sorted(random.sample(points, 3))
        cases += [(grid, point) for point in chosen]
    return cases


def big_grids(random: Random) -> list[Grid]:
    """Sides up to 100: crowded, long, tall, and with more paths than a float or an int64 holds."""
    middling = [
        scattered(random, random.randint(5, 12), random.randint(5, 12), share)
        for share in (0.1, 0.15, 0.2, 0.25, 0.3)
        for _ in range(5)
    ]
    lopsided = [Grid(100, 0), Grid(0, 100), *(scattered(random, *s, 0.02) for s in _LOPSIDED)]
    large = [Grid.random(*case, seed=1) for case in ((30, 24, 40), (44, 37, 40), (100, 100, 12))]
    return [*sorted(middling, key=lambda grid: sum(grid.goal)), *lopsided, *large]


def winding(width: int, height: int) -> Grid:
    """One corridor that runs up and down every other column."""
    gaps = {x: height if x % 4 == 1 else 0 for x in range(1, width, 2)}
    return Grid(width, height, [(x, y) for x in gaps for y in range(height + 1) if y != gaps[x]])


def corridors(points: int) -> list[Grid]:
    """The tallest and the longest grids of that many points: straight, double and winding."""
    tall = [Grid(0, points - 1), Grid(1, points // 2 - 1), winding(4, points // 5 - 1)]
    return [*tall, *map(transposed, tall)]


def maze(random: Random, width: int, height: int, shortcuts: int) -> Grid:
    """Corridors dug by a random depth-first search, and then a few walls knocked through."""
    walls, trail = set(all_points(width, height)) - {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        ways = [(dx, dy) for dx, dy in FOUR_WAYS if (x + 2 * dx, y + 2 * dy) in walls]
        if ways:
            dx, dy = random.choice(ways)
            walls -= {(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)}
            trail.append((x + 2 * dx, y + 2 * dy))
        else:
            trail.pop()
    return Grid(width, height, walls - set(random.sample(sorted(walls), shortcuts)))


def mazes(random: Random) -> list[Grid]:
    """Grids of up to 12 × 12 whose routes turn back, fork and rejoin."""
    sides = [(4, 4), (6, 4), (4, 6), (6, 6), (8, 6), (6, 10), (10, 8), (12, 12)]
    found = [winding(4, 2), winding(8, 5), transposed(winding(4, 2)), transposed(winding(8, 5))]
    found += [maze(random, *size, shortcuts) for size in sides for shortcuts in (0, 1, 2, 4, 6)]
    found += [scattered(random, *size, share) for size in sides for share in (0.2, 0.3, 0.4) * 4]
    return sorted(found, key=lambda grid: sum(grid.goal))


def transposed(grid: Grid) -> Grid:
    """The grid's mirror image in the diagonal."""
    return Grid(grid.height, grid.width, [(y, x) for x, y in grid.holes])


def one_smaller(grid: Grid) -> Grid:
    """The grid that you get by counting points for steps."""
    kept = [(x, y) for x, y in grid.holes if x < grid.width and y < grid.height]
    return Grid(grid.width - 1, grid.height - 1, kept)


def holes_swapped(grid: Grid) -> Grid:
    """The grid that you get by looking up (y, x) among the holes."""
    return Grid(*grid.goal, [(y, x) for x, y in grid.holes if y <= grid.width and x <= grid.height])


def start_mended(grid: Grid) -> Grid:
    """The grid that you get by forgetting that the start can be a hole."""
    return Grid(grid.width, grid.height, grid.holes - {(0, 0)})
