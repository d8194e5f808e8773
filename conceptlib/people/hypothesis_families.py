"""The hypotheses of the fitted number game, in families. A family has one prior weight, which its members share."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from conceptlib.models.bayes import Flags, Floats, frozen
from conceptlib.models.number_rules import rule_table, rules

LIMIT = 100
NUMBERS = frozen(np.arange(1, LIMIT + 1))

Families = Mapping[str, Mapping[str, Flags]]


class Space(NamedTuple):
    """Every hypothesis, as one row of a table."""

    families: tuple[str, ...]
    kinds: tuple[str, ...]  # Of each family.
    names: tuple[str, ...]
    family: NDArray[np.intp]  # Of each hypothesis, as an index into `families`.
    covers: Floats  # 1 in column y - 1 if the hypothesis holds y.
    narrowness: Floats  # ln(100 / size).


@cache
def space() -> Space:
    """The table of hypotheses. "all numbers" is of no kind that can be removed, so something always fits."""
    classic = dict(zip(rules(LIMIT), rule_table(LIMIT).covers, strict=True))
    by_kind: dict[str, Families] = {
        "anything": {"all numbers": {"all numbers": NUMBERS > 0}},
        "arithmetic rules": _arithmetic_rules(classic),
        "digit rules": _digit_rules(),
        "ranges": _ranges(),
    }
    kinds, families, members = zip(*((k, *item) for k, group in by_kind.items() for item in group.items()), strict=True)
    covers = np.array([flags for family in members for flags in family.values()], dtype=float)
    return Space(
        families=families,
        kinds=kinds,
        names=tuple(name for family in members for name in family),
        family=frozen(np.repeat(np.arange(len(members)), [len(family) for family in members])),
        covers=frozen(covers),
        narrowness=frozen(np.log(LIMIT / covers.sum(axis=1))),
    )


def _arithmetic_rules(classic: Mapping[str, Flags]) -> Families:
    x, common = NUMBERS, (3, 4, 5, 10, 11)
    alone = ["even numbers", "odd numbers", "primes", *(f"multiples of {k}" for k in common)]
    return {
        **{name: {name: classic[name]} for name in alone},
        "other multiples": {f"multiples of {k}": x % k == 0 for k in range(6, 51) if k not in common},
        "times tables": {f"the {k} times table": (x % k == 0) & (x <= 12 * k) for k in range(2, 9)},
        "remainders": {f"multiples of {k}, plus {r}": x % k == r for k in range(3, 10) for r in range(1, k)},
        "squares and cubes": {name: classic[name] for name in ("squares", "cubes")},
        "powers": {f"powers of {k}": classic[f"powers of {k}"] for k in range(2, 11)},
    }


def _digit_rules() -> Families:
    x, digits = NUMBERS, range(10)
    first = np.array([int(str(number)[0]) for number in x.tolist()])
    has = np.array([[str(digit) in str(number) for number in x.tolist()] for digit in digits])
    ends, different, pairs = [x % 10 == digit for digit in digits], has.sum(axis=0), list(combinations(digits, 2))
    return {
        # Ending in 0 is "multiples of 10".
        "last digit": {f"ending in {a}": ends[a] for a in digits[1:]},
        "either of two last digits": {f"ending in {a} or {b}": ends[a] | ends[b] for a, b in pairs},
        "first digit": {f"starting with {a}": first == a for a in digits[1:]},
        "contains a digit": {f"containing {a}": has[a] for a in digits},
        "contains either of two digits": {f"containing {a} or {b}": has[a] | has[b] for a, b in pairs},
        "only certain digits": {f"using only {a} and {b}": has[[a, b]].sum(axis=0) == different for a, b in pairs},
        "multiple or digit": {f"multiples of {k}, or containing {k}": (x % k == 0) | has[k] for k in range(3, 10)},
    }


def _ranges() -> Families:
    tens, fives = range(10, LIMIT, 10), range(5, LIMIT, 5)
    ends = {
        "up to a bound": [(1, high) for high in tens],
        "from a bound": [(low, LIMIT) for low in tens],
        "short ranges": [(low, high) for low, high in combinations(fives, 2) if high - low <= 20],
        "long ranges": [(low, high) for low, high in combinations(tens, 2) if high - low > 20],
    }
    x = NUMBERS
    return {family: {f"{a} to {b}": (a <= x) & (x <= b) for a, b in pairs} for family, pairs in ends.items()}
