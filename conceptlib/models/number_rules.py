"""The mathematical rules of the number game, and a small space of them for teaching."""

import math
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

import numpy as np

from conceptlib.checks import Sampling, sampling_exponent
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.numerics.rule_table import RuleTable


@lru_cache(maxsize=8)
def rules(limit: int) -> Mapping[str, tuple[int, ...] | range]:
    """The members of each of the 34 rules, from 1 to limit. Rules that a small limit leaves empty are dropped."""
    stop = limit + 1
    roots, exponents = range(1, math.isqrt(limit) + 1), range(1, limit.bit_length())
    every: dict[str, tuple[int, ...] | range] = {
        "odd numbers": range(1, stop, 2),
        "even numbers": range(2, stop, 2),
        "squares": tuple(root**2 for root in roots),
        "cubes": tuple(root**3 for root in roots if root**3 <= limit),
        "primes": primes(limit),
        **{f"multiples of {k}": range(k, stop, k) for k in range(3, 13)},
        **{f"powers of {k}": tuple(k**e for e in exponents if k**e <= limit) for k in range(2, 11)},
        **{f"ending in {digit}": range(digit or 10, stop, 10) for digit in range(10)},
    }
    return MappingProxyType({name: members for name, members in every.items() if members})


@lru_cache(maxsize=8)
def rule_table(limit: int) -> RuleTable:
    """The same rules, as the number game reads them."""
    return RuleTable.of(rules(limit), limit)


def primes(limit: int) -> tuple[int, ...]:
    """The sieve of Eratosthenes."""
    prime = np.arange(limit + 1) >= 2
    for factor in range(2, math.isqrt(limit) + 1):
        prime[factor * factor :: factor] = False
    return tuple(np.flatnonzero(prime).tolist())


def small_number_game(sampling: Sampling = "strong") -> FiniteSpace:
    """The 32 hypotheses over 1 to 100 of Murphy's teaching example, few enough to draw.

    Even and odd numbers have weight 0.5 each. Squares, multiples of 3 to 10, last digits 1 to 9, powers of 2 to 10
    and "all numbers" have 0.1 each. "powers of 2 plus 37" and "powers of 2 except 32" have 0.001 each.

    Args:
        sampling: "strong", "weak", or the exponent θ between 0 and 1.
    """
    sampling_exponent(sampling)
    return _small_space(sampling)


@lru_cache(maxsize=8)
def _small_space(sampling: Sampling) -> FiniteSpace:
    powers = set(rules(100)["powers of 2"])
    contrived = {"powers of 2 plus 37": powers | {37}, "powers of 2 except 32": powers - {32}}
    sets = {**rules(100), "all numbers": range(1, 101), **contrived}
    weights = {
        "even numbers": 0.5,
        "odd numbers": 0.5,
        "squares": 0.1,
        **{f"multiples of {k}": 0.1 for k in range(3, 11)},
        **{f"ending in {digit}": 0.1 for digit in range(1, 10)},
        **{f"powers of {k}": 0.1 for k in range(2, 11)},
        "all numbers": 0.1,
        **dict.fromkeys(contrived, 0.001),
    }
    return FiniteSpace({name: sets[name] for name in weights}, weights, range(1, 101), sampling)
