"""One box, or the union of two. The hidden variable is how the examples are split between them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import groupings
from conceptlib.models.numerics.grouping_sums import Classes, GroupingBelief
from conceptlib.models.numerics.groupings import GroupBoxes, Groups
from conceptlib.models.priors import Pareto, SizePrior

MOST_ON_A_LINE = 150
"""The most examples on a line, where the 2^(n-1) splits fall into about n³/3 classes."""

MOST_IN_THE_PLANE = 20
"""The most examples in the plane, where every split is visited."""


@dataclass(frozen=True, eq=False, repr=False)
class DisjunctionBelief(GroupingBelief):
    """What a learner believes about one box or two, and about which examples came from which."""

    @property
    def p_one(self) -> float:
        """The probability that the concept is a single box."""
        return float(self._posterior[0])

    def top(self, k: int = 5) -> list[tuple[tuple[int, ...], float]]:
        """The k most probable splits with their probabilities, best first.

        A split is named by the indices of the examples that are not with example 0. So () is a single box.
        """
        return self._top(k)

    def _members(self, row: int) -> Iterator[Iterable[int]]:
        if self.examples.shape[1] == 2 or row == 0:
            yield groupings.set_bits(2 * row)
            return
        (ends_a, within_a), (ends_b, within_b) = (
            groupings.ends_and_within(self.examples, group, row) for group in self._classes.groups
        )
        certain = ends_b | (within_b - within_a - ends_a)
        for picked in combinations(sorted(within_a & within_b), self._classes.groups[1].size[row] - len(certain)):
            b = certain.union(picked)
            yield set(range(len(self.examples))) - b if 0 in b else b

    def _summary(self) -> str:
        return f"one box {self.p_one:.3f}, two boxes {1 - self.p_one:.3f}"


@dataclass(frozen=True)
class Disjunction:
    """One box on a line or in the plane, or two independent boxes, which may overlap or nest.

    Each example is spread evenly over its own box, and all splits into two groups are equally likely beforehand.

    Args:
        prior: A proper prior on the length of a side: one for all axes, or one for each.
        one_weight: κ, the chance beforehand that there is one box. A single example always has one.
        window: L, the length of axis over which boxes are spread: one for all axes, or one for each.
            Boxes are not clipped to it, so the model suits concepts that are well below this size.
        resolution: δ, the width of a point and so the smallest side: one for all axes, or one for each.
    """

    prior: SizePrior | Sequence[SizePrior] = Pareto(0.2)  # noqa: RUF009 (it is frozen)
    one_weight: float = 0.5
    window: float | Sequence[float] = 100
    resolution: float | Sequence[float] = 1

    def __post_init__(self) -> None:
        checks.between("one_weight", self.one_weight, 0, 1)
        groupings.settle(self)

    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> DisjunctionBelief:
        """Apply Bayes' rule. Points are a flat list on a line, or one row a point. There can be no negatives."""
        seen = groupings.read(self, examples, negatives, MOST_ON_A_LINE, MOST_IN_THE_PLANE)
        count, dimensions = seen.shape
        classes = _on_a_line(seen) if dimensions == 1 else _in_the_plane(seen)

        # The first class is the single box. The 2^(n-1) - 1 splits share the rest of the prior.
        log_prior = np.zeros(len(classes.log_count))
        if count > 1:
            log_prior[0] = bayes.log(self.one_weight)
            log_prior[1:] = bayes.log(1 - self.one_weight) - math.log(2 ** (count - 1) - 1)
        return DisjunctionBelief._weigh(GroupBoxes.of(self, seen), classes, log_prior)


def _in_the_plane(examples: Floats) -> Classes:
    """B is any subset without example 0, which is an even number in bits, and A is the rest."""
    subsets = groupings.every_subset(examples)
    a, b = subsets.take(slice(None, None, -2)), subsets.take(slice(None, None, 2))
    return Classes((a, b), np.zeros(len(b.size)))


def _on_a_line(examples: Floats) -> Classes:
    """In sorted order, A holds the first point. Where the two spans overlap, i..j, it takes any t of the points."""
    count = len(examples)
    last, cut, inner = count - 1, np.arange(1, count), np.arange(1, count - 1)
    i, j, t, log_ways = groupings.pairs_and_picks(max(count - 2, 0))
    i, j = i + 1, j + 1
    kinds: list[tuple[ArrayLike, ...]] = [
        # A's size, A's last point, B's first, B's last, ln of the number of splits
        ([count], last, 0, 0, 0),  # one box
        (cut, cut - 1, cut, last, 0),  # side by side
        (count - 1, last, inner, inner, 0),  # B is one point inside A
        (i + 1 + t, j, i, last, log_ways),  # overlapping
        (count - (j - i + 1) + t, last, i, j, log_ways),  # B nested in A
    ]
    columns = zip(*(np.broadcast_arrays(*kind) for kind in kinds), strict=True)
    size, a_last, b_first, b_last, log_count = map(np.concatenate, columns)
    order = groupings.sorted_order(examples)
    a = Groups(size, order[None, np.zeros_like(size)], order[None, a_last])
    return Classes((a, Groups(count - size, order[None, b_first], order[None, b_last])), log_count)
