"""One box, or the union of two. The hidden variable is how the examples are split between them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.models import bayes
from conceptlib.models.guards import boxes as guards
from conceptlib.models.guards import points
from conceptlib.models.numerics import splits
from conceptlib.models.numerics.grouping_sums import GroupingBelief
from conceptlib.models.numerics.groupings import GroupBoxes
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
        guards.settle_for_groupings(self)

    @points.labelled_axes
    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> DisjunctionBelief:
        """Apply Bayes' rule. Points are a flat list on a line, or one row a point. There can be no negatives."""
        seen = guards.read_for_groupings(self, examples, negatives, MOST_ON_A_LINE, MOST_IN_THE_PLANE)
        boxes, classes = GroupBoxes.of(self, seen), splits.classes(seen)

        # The first class is the single box. The 2^(n-1) - 1 splits share the rest of the prior.
        log_prior = np.zeros(len(classes.log_count))
        if len(seen) > 1:
            log_prior[0] = bayes.log(self.one_weight)
            log_prior[1:] = bayes.log(1 - self.one_weight) - math.log(2 ** (len(seen) - 1) - 1)

        # Each group comes from a box of its own.
        first, second = classes.groups
        log_likelihood = boxes.log_evidence(first) + boxes.log_evidence(second)
        return DisjunctionBelief._weigh(boxes, classes, log_prior, log_likelihood)
