"""One box, when some examples may have nothing to do with it. The hidden variable is the set of inliers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.guards import boxes as guards
from conceptlib.models.guards import points
from conceptlib.models.numerics import inlier_sets
from conceptlib.models.numerics.grouping_sums import GroupingBelief
from conceptlib.models.numerics.groupings import GroupBoxes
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
        return bayes.frozen(np.minimum(inlier_sets.chance_left_out(self.examples, self._classes, self._posterior), 1.0))

    def top(self, k: int = 5) -> list[tuple[tuple[int, ...], float]]:
        """The k most probable sets of inliers, as indices into the examples, with their probabilities. Best first."""
        return self._top(k)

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
        guards.settle_for_groupings(self)

    @points.labelled_axes
    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> OutliersBelief:
        """Apply Bayes' rule. Points are a flat list on a line, or one row a point. There can be no negatives."""
        seen = guards.read_for_groupings(self, examples, negatives, MOST_ON_A_LINE, MOST_IN_THE_PLANE)
        boxes, sets = GroupBoxes.of(self, seen), inlier_sets.classes(seen)
        (inliers,) = sets.groups

        # A set of k inliers has prior (1 - ε)^k ε^(n-k), but the empty set has none.
        k, strays = np.arange(len(seen) + 1), len(seen) - inliers.size
        log_prior = math.log1p(-self.rate) * k.astype(float)
        log_prior[:-1] += (len(seen) - k[:-1]) * bayes.log(self.rate)
        log_prior[0] = -np.inf

        # The inliers come from one box, and each outlier has density 1/L on each axis.
        log_likelihood = boxes.log_evidence(inliers) - strays * sum(map(math.log, boxes.windows))
        return OutliersBelief._weigh(boxes, sets, log_prior[inliers.size], log_likelihood)
