"""Concepts that are intervals, or boxes whose sides run along the axes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.checks import Method, Sampling
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.models.guards import boxes as guards
from conceptlib.models.guards import points
from conceptlib.models.numerics.avoiding_negatives import divide_into_cells
from conceptlib.models.numerics.batching import batches
from conceptlib.models.numerics.bounded_intervals import Intervals, draw_boxes
from conceptlib.models.numerics.box_sides import beyond, sides_of
from conceptlib.models.priors import Jeffreys, SizePrior

MOST_SAMPLES = 1_000_000
"""The most intervals that one call draws: boxes times axes."""


@dataclass(frozen=True, eq=False, repr=False)
class RectanglesBelief(BoxBelief):
    """What a learner believes about a box, after seeing the examples.

    Attributes:
        negatives: The negative examples, one row a point.
    """

    negatives: Floats
    _intervals: tuple[Intervals, ...]
    _posterior: Floats  # over the cells, of which there is one unless a negative lies off a corner
    _methods: ClassVar[tuple[Method, ...]] = ("average", "map", "ml")

    def sample(self, k: int, rng: np.random.Generator | int) -> Floats:
        """Draw k boxes from the posterior, with shape (k, dimensions, 2): the low and high end along each axis.

        A box covers a point if it holds the point with half the resolution to spare on every side.
        """
        count = checks.whole("k", k, 0, MOST_SAMPLES // len(self._intervals))
        return draw_boxes(self._intervals, self._posterior, count, checks.generator(rng))

    def _at(self, queries: Floats, method: Method) -> Floats:
        """g(y) = Σ p(cell | X) Π p(the box's side covers y | cell), with the product over the axes."""
        result = np.empty(len(queries))
        for batch in batches(len(queries), len(self._posterior)):
            along = (
                _covers(axis, values, method) for axis, values in zip(self._intervals, queries[batch].T, strict=True)
            )
            result[batch] = self._posterior @ math.prod(along, start=np.ones(1))
        return result

    def _on_grid(self, xs: Floats, ys: Floats, method: Method) -> Floats:
        across, up = self._intervals
        return (_covers(up, ys, method).T * self._posterior) @ _covers(across, xs, method)

    def _summary(self) -> str:
        low, high, count = self.examples.min(axis=0), self.examples.max(axis=0), len(self.negatives)
        avoided = f", avoiding {checks.counted(count, 'negative')}" if count else ""
        return f"a box that covers {points.spelled(low)} to {points.spelled(high)}{avoided}"


@dataclass(frozen=True)
class Rectangles:
    """Every interval on a line, or every box with sides along the axes. All positions are equally likely beforehand.

    Args:
        prior: The prior on the length of a side: one for all axes, or one for each.
        sampling: "strong", "weak", or the exponent θ between 0 and 1.
        resolution: δ, the width of a point and so the smallest side: one for all axes, or one for each.
    """

    prior: SizePrior | Sequence[SizePrior] = Jeffreys()  # noqa: RUF009 (it is frozen)
    sampling: Sampling = "strong"
    resolution: float | Sequence[float] = 0

    def __post_init__(self) -> None:
        checks.sampling_exponent(self.sampling)
        guards.settle(self)

    @points.labelled_axes
    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> RectanglesBelief:
        """Apply Bayes' rule. Points are a flat list on a line, or one row a point.

        Negatives work on a line and in the plane. A prior with no scale, of shape α, needs θn > α + 1 after n examples.
        If a negative stops the box at one end of an axis, θn > α will do there, and with both ends stopped, any n.
        In the plane a negative stops an end only if it is level with the examples: thin boxes slip past the others.
        Examples with no spread along an axis need a resolution once θn ≥ α + 1, whatever the negatives.
        """
        seen, excluded = guards.read_with_negatives(examples, negatives)
        count, dimensions = seen.shape

        # The prior weighs a side of length s by C s^(α-1) e^(-s/σ), and the size principle by s^-θn.
        sides = sides_of(self, dimensions, checks.sampling_exponent(self.sampling) * count)

        # The boxes that cover every example and no negative fall into cells, within which the axes are independent.
        cells = divide_into_cells(seen.min(axis=0), seen.max(axis=0), excluded)
        axes = tuple(map(Intervals, guards.proper_sides(sides, cells, seen, excluded), cells))

        log_joint = np.sum([axis.side.log_constant + axis.log_weights for axis in axes], axis=0)
        return RectanglesBelief(seen, float(bayes.log_sum(log_joint)), excluded, axes, bayes.normalised(log_joint))


def _covers(axis: Intervals, queries: Floats, method: Method) -> Floats:
    """The chance that the box's side covers each query, with one row a cell. The best side is the examples' range."""
    if method == "average":
        return axis.share_covering(queries)
    guards.require_one_best(axis.side, axis.high - axis.low, method)
    return np.tile(beyond(queries, axis.low, axis.high) == 0, (len(axis.log_weights), 1)).astype(float)
