"""Parts of the book's random trials. They are small, so that edges and repeats are common and a failure can be read.

Sizes raised to the number of examples stay below 2³¹, so numpy code that passes in Jupyter passes on the site too.
"""

from itertools import pairwise
from random import Random


def some_set(random: Random, top: int = 6) -> set[int]:
    """Some of the numbers from 1 to `top`."""
    return set(random.sample(range(1, top + 1), random.randint(1, top)))


def some_sets(random: Random) -> dict[str, set[int]]:
    """Two to four named sets of the numbers 1 to 6. They may be equal."""
    return {name: some_set(random) for name in "abcd"[: random.randint(2, 4)]}


def members(random: Random, h: set[int], fewest: int = 1) -> list[int]:
    """Up to four members of a set, in any order and with repeats."""
    return random.choices(sorted(h), k=random.randint(fewest, 4))


def chances(random: Random, count: int) -> list[float]:
    """Multiples of 0.05 above 0 that sum to 1."""
    cuts = [0, *sorted(random.sample(range(1, 20), count - 1)), 20]
    return [(high - low) / 20 for low, high in pairwise(cuts)]


def tenths(random: Random, count: int) -> list[float]:
    """Multiples of 0.1 from 0 to 1."""
    return [random.randint(0, 10) / 10 for _ in range(count)]


def points(random: Random, count: int, low: int, high: int) -> list[tuple[int, int]]:
    """Pairs of whole numbers from `low` to `high`."""
    return [(random.randint(low, high), random.randint(low, high)) for _ in range(count)]


def small_game(random: Random, fewest: int = 1) -> tuple[dict[str, set[int]], dict[str, float], list[int]]:
    """Named sets, their prior, and examples that at least one of them fits. Often another misses by one example."""
    sets = some_sets(random)
    concept, rival = random.sample(list(sets), 2)
    sets[concept] |= some_set(random)
    examples = members(random, sets[concept], fewest)
    if len(examples) > 1 and (once := [x for x in examples if examples.count(x) == 1]):
        sets[rival] = sets[rival].union(examples) - {random.choice(once)}
    return sets, dict(zip(sets, chances(random, len(sets)), strict=True)), examples
