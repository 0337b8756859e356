import math
from functools import cache
from itertools import product

from brute_force import digits_total, walks

from lattice_lab import Grid


def factors(prime, n):
    return 0 if n % prime else 1 + factors(prime, n // prime)


def by_euclid(top, bottom, mod):
    (a, x), (b, y) = (bottom, top), (mod, 0)
    while b:
        (a, x), (b, y) = (b, y), (a % b, x - a // b * y)
    return x % mod


def by_stripping_primes(n, k, prime):
    """Wilson's theorem gives a factorial without its factors of the prime."""

    def stripped(m):
        return (
            (-1) ** (m // prime % 2) * math.factorial(m % prime) * stripped(m // prime) if m else 1
        )

    if k > n or digits_total(k, prime) + digits_total(n - k, prime) > digits_total(n, prime):
        return 0
    return stripped(n) * pow(stripped(k) * stripped(n - k), -1, prime) % prime


def remainder_only_at_the_end(width, height, mod):
    return math.comb(width + height, width) % mod


def subtracting_the_modulus(width, height, mod):
    row = [int(mod > 1)] * (width + 1)
    for _, x in product(range(height), range(1, width + 1)):
        row[x] += row[x - 1]
        if row[x] >= mod:
            row[x] -= mod
    return row[-1]


@cache
def recursion_with_a_cache(width, height, mod):
    if not width or not height:
        return 1 % mod
    before = recursion_with_a_cache(width - 1, height, mod)
    return divmod(before + recursion_with_a_cache(width, height - 1, mod), mod)[1]


def only_99_powers(prime, n):
    return sum(n // prime**power for power in range(1, 100))


def only_the_digits_of_n(n, k, prime):
    result = 1
    while n:
        result, n, k = result * math.comb(n % prime, k % prime) % prime, n // prime, k // prime
    return result


def counting_places_by_logarithm(n, k, prime):
    powers = [prime**place for place in range(int(math.log(max(n, k, 1), prime)) + 1)]
    return math.prod(math.comb(n // power % prime, k // power % prime) for power in powers) % prime


def trusting_fermats_test(top, bottom, mod):
    seems_prime = pow(2, mod - 1, mod) == 1
    return top * pow(bottom, mod - 2 if seems_prime else -1, mod) % mod


def inverses_by_trying():
    found = [next((i for i in range(9) if b * i % 9 == 1), "none") for b in range(1, 9)]
    return "b 1 2 3 4 5 6 7 8\ninverse " + " ".join(map(str, found))


INDEPENDENT = {
    "inverses_of_nine": inverses_by_trying,
    "count_modulo": remainder_only_at_the_end,
    "odd_counts": lambda: sum(len(walks(Grid(*p), 0)) % 2 for p in product(range(8), repeat=2)),
    "divide": lambda top, bottom, mod: next(x for x in range(mod) if (x * bottom - top) % mod == 0),
    "times_in_factorial": lambda prime, n: factors(prime, math.factorial(n)),
    "choose_by_digits": lambda n, k, prime: math.comb(n, k) % prime,
}
AT_SCALE = {
    "divide": by_euclid,
    "times_in_factorial": lambda prime, n: (n - digits_total(n, prime)) // (prime - 1),
    "choose_by_digits": by_stripping_primes,
}
WRONG = {
    "count_modulo": [
        remainder_only_at_the_end,
        lambda w, h, mod: divmod(math.comb(w + h, w), mod)[1],
        lambda w, h, mod: math.comb(w + h, w) % int(mod) % mod,
        lambda w, h, mod: pow(math.comb(w + h, w), 1, mod),
        lambda w, h, mod: (n := math.comb(w + h, w)) - n // mod * mod,
    ],
    "divide": [trusting_fermats_test],
    "times_in_factorial": [only_99_powers],
    "choose_by_digits": [only_the_digits_of_n, counting_places_by_logarithm],
}
RIGHT = {"count_modulo": [subtracting_the_modulus, recursion_with_a_cache]}
SLOW = {"divide": [INDEPENDENT["divide"]]}
