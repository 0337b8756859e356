from functools import cache
from itertools import accumulate, count, permutations, product

from brute_force import digits_total, reached

import lattice_lab
from lattice_lab import digit_sum, flood_fill


def wall_from_its_digits(limit, base):
    """The least number whose digits add up to limit + 1 has its largest digits last."""
    left, digits = limit + 1, []
    while left:
        digits.append(min(left, base - 1))
        left -= digits[-1]
    return sum(digit * base**place for place, digit in enumerate(digits))


def in_a_window(start, limit, reach):
    def ok(x, y):
        near = abs(x - start[0]) <= reach and abs(y - start[1]) <= reach
        return near and digit_sum(x) + digit_sum(y) <= limit

    return flood_fill(start, ok)


def window_of_limit_squared(start, limit):
    return len(in_a_window(start, limit, limit**2))


def window_of_a_million(start, limit):
    return len(in_a_window(start, limit, 10**6))


def window_that_is_always_enough(start, limit):
    return len(in_a_window(start, limit, 10 ** (limit + 1)))


def window_as_a_default(start, limit, *, reach=1000):
    def ok(x, y):
        return abs(x - start[0]) <= reach and digit_sum(x) + digit_sum(y) <= limit

    return len(lattice_lab.flood_fill(start, ok))


def window_below_only(start, limit):
    def ok(x, y):
        return y > start[1] - 10**100 and digit_sum(x) + digit_sum(y) <= limit

    return len(flood_fill(start, allowed=ok))


@cache
def no_window_by_other_names(start, limit, *, fill=lattice_lab.flood_fill):
    return len(fill(start, lambda *point: sum(digits_total(n, 10) for n in point) <= limit))


def own_fill(start, limit, reach, total):
    seen, stack = set(), [start]
    while stack:
        x, y = stack.pop()
        if (x, y) not in seen and abs(x - start[0]) <= reach and total(x) + total(y) <= limit:
            seen.add((x, y))
            stack += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return len(seen)


def own_fill_in_a_window(start, limit):
    return own_fill(start, limit, 1000, cache(digit_sum))


def own_fill_in_a_vast_window(start, limit):
    return own_fill(start, limit, 10**9, lambda n: digits_total(n, 10))


def first_walls():
    limits = 3, 8, 9, 13, 17, 18
    walls = [next(x for x in count() if digits_total(x, 10) > limit) for limit in limits]
    return f"limit {' '.join(map(str, limits))}\nfirst {' '.join(map(str, walls))}"


def quadrant_tally():
    region, lines = reached(3), ["where points each together"]
    for name, zeros in ("origin", 2), ("axes", 1), ("inside", 0):
        images = [point for point in region if point.count(0) == zeros]
        kept = sum(min(point) >= 0 for point in images)
        lines.append(f"{name} {kept} {len(images) // kept} {len(images)}")
    return "\n".join([*lines, f"all {sum(min(point) >= 0 for point in region)} - {len(region)}"])


def mixed_review():
    climbs = [list(accumulate(hops)) for n in range(1, 8) for hops in product((1, 2), repeat=n)]
    frog = sum(stairs[-1] == 7 and 4 not in stairs for stairs in climbs)
    circle = sum(x * x + y * y == 25 for x, y in product(range(-5, 6), repeat=2))
    team = len(set(permutations("WWWWLLL")))
    floors = {0}
    for _ in range(8):
        floors |= {floor + move for floor in floors for move in (5, -4)} & set(range(8))
    return f"""problem method answer
        frog table {frog}
        circle orbits {circle}
        team binomial {team}
        lift fill {len(floors)}"""


INDEPENDENT = {
    "reachable_of_five": lambda: len(reached(5) & {(3, -2), (-4, 2), (10, 0), (0, -5), (11, 1)}),
    "first_walls": first_walls,
    "quadrant_tally": quadrant_tally,
    "mixed_review": mixed_review,
    "wall_in_base": lambda limit, b: next(x for x in count() if digits_total(x, b) > limit),
    "quarter_of_41": lambda: sum(min(point) >= 0 for point in reached(4)),
    "unfold": lambda q: len({(a * x, b * y) for x, y in q for a in (1, -1) for b in (1, -1)}),
    "count_from": lambda start, limit: len(reached(limit, start=start)),
    "orbit_size_in_space": lambda *p: len(
        {q for order in permutations(p) for q in product(*[(c, -c) for c in order])}
    ),
}
AT_SCALE = {"wall_in_base": wall_from_its_digits}
WRONG = {
    "count_from": [
        window_of_limit_squared,
        window_of_a_million,
        window_as_a_default,
        window_below_only,
        own_fill_in_a_window,
        own_fill_in_a_vast_window,
    ]
}
RIGHT = {"count_from": [window_that_is_always_enough, no_window_by_other_names]}
