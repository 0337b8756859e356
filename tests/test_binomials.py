import math
import random

import gmpy2
import numpy as np
import pytest
from brute_force import MODULI, PRIME_POWERS

from lattice_lab import binomial
from lattice_lab.fast.binomials import FactorialTables, binomial_by_stripping
from lattice_lab.limits.estimates import binomial_digits
from lattice_lab.plain.binomials import choose_modulo, tabulated

AROUND_OVERFLOW = [math.isqrt(2**63 - 1), math.isqrt(2**63 - 1) + 1]


@pytest.mark.parametrize("mod", MODULI + PRIME_POWERS + AROUND_OVERFLOW)
def test_remainders_match_math_comb(mod):
    rng = random.Random(mod)
    pairs = [(n, rng.randint(0, n)) for n in [*range(20), *rng.sample(range(20, 500), 20), 512]]
    expected = [math.comb(n, k) % mod for n, k in pairs]
    assert [binomial(n, k, mod=mod) for n, k in pairs] == expected
    assert [binomial_by_stripping(n, k, mod) for n, k in pairs] == expected
    for plain in (lambda n, k: choose_modulo(n, k, mod)), tabulated(512, mod):
        assert [plain(n, k) for n, k in pairs] == expected
    assert FactorialTables(512, mod).binomials(*np.array(pairs).T).tolist() == expected
    for n in 2**63 - 2, 2**63, 2**64 + 5, 10**40 + 3:
        assert binomial_by_stripping(n, 30, mod) == math.comb(n, 30) % mod
    assert binomial(300_001, 140_000, mod=mod) == gmpy2.comb(300_001, 140_000) % mod


@pytest.mark.parametrize("n, k", [(0, 0), (7, 7), (40, 20), (10**6, 2500), (10**400, 3)])
def test_exact_values_and_their_estimated_length(n, k):
    assert binomial(n, k) == math.comb(n, k) and type(binomial(n, k)) is int
    assert 0 <= binomial_digits(n, k) - len(gmpy2.mpz(math.comb(n, k)).digits()) <= 3


def test_impossible_choices_count_zero():
    assert binomial(3, 4) == binomial(3, -1) == binomial(3, 4, mod=7) == 0


@pytest.mark.parametrize("mod", [2, 4, 7, 8, 9, 10, 13, 49, 360360, 100000, 10007, 8 * 10**9 + 56])
def test_lucas_and_prime_powers_match_the_whole_number(mod):
    rng = random.Random(mod)
    for _ in range(25):
        n = rng.choice([rng.randint(20_000, 60_000), 2**15 - 1, 7**5 - 1, 3**10 - 1, 10007 * 3 - 1])
        k = rng.randint(n // 4, 3 * n // 4)
        assert binomial(n, k, mod=mod) == gmpy2.comb(n, k) % mod, (n, k)
    assert binomial(10**30 + 12345, 700, mod=mod) == math.comb(10**30 + 12345, 700) % mod


@pytest.mark.parametrize("mod", [7, 13, 100000, 10**9, 360360, 100003])
def test_huge_binomials_obey_pascals_rule(mod):
    for n, k in (7**60 - 1, 7**59 // 3), (10**18, 10**9), (2**90, 2**89), (13**30, 13**29):
        parts = binomial(n - 1, k - 1, mod=mod) + binomial(n - 1, k, mod=mod)
        assert binomial(n, k, mod=mod) == parts % mod


def test_huge_binomials_with_known_remainders():
    assert binomial(7**60 - 1, 7**59 // 3, mod=7) == (-1) ** (7**59 // 3) % 7 == 1
    prime = 2**61 - 1
    assert binomial(5 * prime**3, 2 * prime**3, mod=prime) == math.comb(5, 2)
    assert binomial(2 * 101**20, 101**20, mod=101**3) == 2  # Wolstenholme's theorem
