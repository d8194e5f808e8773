"""One box, when some examples may have nothing to do with it. The hidden variable is the set of inliers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import groupings
from conceptlib.models.numerics.grouping_sums import Classes, GroupingBelief
from conceptlib.models.numerics.groupings import GroupBoxes, Groups
from conceptlib.models.priors import Pareto, SizePrior

MOST_ON_A_LINE = 200
"""The most examples on a line, where the 2^n inlier sets fall into about n³/6 classes."""

MOST_IN_THE_PLANE = 20
"""The most examples in the plane, where every inlier set is visited."""


@dataclass(frozen=True, eq=False, repr=False)
class OutliersBelief(GroupingBelief):
    """What a learner believes about a box and about which examples came from it."""

    @cached_property
    def p_outlier(self) -> Floats:
        """The probability that each example is an outlier, in the order given."""
        count, dimensions = self.examples.shape
        if dimensions == 2:
            by_bit = (self._posterior.reshape(-1, 2, 2**i) for i in range(count))
            return bayes.frozen(np.minimum([weights[:, 0].sum() for weights in by_bit], 1.0))
        size, (low,), (high,) = self._classes.groups[0]
        rank = groupings.ranks(self.examples)
        i, j = rank[low], rank[high]
        left_out = 1 - (size - 2) / np.maximum(j - i - 1, 1)
        # Two tables, by the ranks of a set's ends: its weight, and that times the chance that it skips a point within.
        spans, skips = (
            np.bincount(i * count + j, weights, count**2).reshape(count, count)
            for weights in (self._posterior, self._posterior * left_out)
        )
        chances = [spans[r + 1 :].sum() + spans[:, :r].sum() + skips[:r, r + 1 :].sum() for r in rank]
        return bayes.frozen(np.minimum(chances, 1.0))

    def top(self, k: int = 5) -> list[tuple[tuple[int, ...], float]]:
        """The k most probable sets of inliers, as indices into the examples, with their probabilities. Best first."""
        return self._top(k)

    def _members(self, row: int) -> Iterator[Iterable[int]]:
        if self.examples.shape[1] == 2:
            yield groupings.set_bits(row)
            return
        ends, within = groupings.ends_and_within(self.examples, self._classes.groups[0], row)
        for picked in combinations(sorted(within), self._classes.groups[0].size[row] - len(ends)):
            yield ends.union(picked)

    def _summary(self) -> str:
        doubted = int(self.p_outlier.argmax())
        return f"the likeliest outlier is at index {doubted}, with probability {self.p_outlier[doubted]:.3f}"


@dataclass(frozen=True)
class Outliers:
    """A box on a line or in the plane, where each example may instead be an outlier. At least one is not.

    Args:
        prior: A proper prior on the length of a side: one for all axes, or one for each.
        rate: ε, the chance beforehand that an example is an outlier, from 0 up to but not including 1.
        window: L, the length of axis over which boxes and outliers are spread: one for all axes, or one for each.
            Boxes are not clipped to it, so the model suits concepts that are well below this size.
        resolution: δ, the width of a point and so the smallest side: one for all axes, or one for each.
    """

    prior: SizePrior | Sequence[SizePrior] = Pareto(0.2)  # noqa: RUF009 (it is frozen)
    rate: float = 0.1
    window: float | Sequence[float] = 100
    resolution: float | Sequence[float] = 1

    def __post_init__(self) -> None:
        if checks.between("rate", self.rate, 0, 1) == 1:
            raise InputError("rate is 1, which makes every example an outlier. Use a number below 1.")
        groupings.settle(self)

    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> OutliersBelief:
        """Apply Bayes' rule. Points are a flat list on a line, or one row a point. There can be no negatives."""
        seen = groupings.read(self, examples, negatives, MOST_ON_A_LINE, MOST_IN_THE_PLANE)
        count, dimensions = seen.shape
        boxes = GroupBoxes.of(self, seen)
        classes = _on_a_line(seen) if dimensions == 1 else Classes((groupings.every_subset(seen),), np.zeros(2**count))

        # k inliers have prior (1 - ε)^k ε^(n-k), and each outlier has density 1/L on each axis.
        log_outlier = float(bayes.log(self.rate)) - sum(map(math.log, boxes.windows))
        by_size = np.arange(count + 1) * math.log1p(-self.rate)
        by_size[:count] += np.arange(count, 0, -1) * log_outlier
        by_size[0] = -np.inf
        return OutliersBelief._weigh(boxes, classes, by_size[classes.groups[0].size])


def _on_a_line(examples: Floats) -> Classes:
    """In sorted order, a set is one point, or two ends i < j and any t of the points between them."""
    i, j, t, log_count = groupings.pairs_and_picks(len(examples))
    order, alone = groupings.sorted_order(examples), np.arange(len(examples))
    inliers = Groups(np.r_[np.ones_like(alone), t + 2], order[None, np.r_[alone, i]], order[None, np.r_[alone, j]])
    return Classes((inliers,), np.r_[np.zeros(len(alone)), log_count])
