"""One side of a box: its size prior, and the weight of the intervals that fit the examples along it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.models.bayes import Floats
from conceptlib.models.guards import points
from conceptlib.models.numerics import size_integral
from conceptlib.models.priors import SizePrior


@dataclass(frozen=True)
class Side:
    """The intervals along one axis, after `count` examples: θn, which need not be whole."""

    prior: SizePrior
    resolution: float
    count: float = 1
    longest: float = math.inf  # finite if J would not be: then it must exceed any room between negatives

    @property
    def power(self) -> float:
        """m: the prior and the likelihood together weigh a size s by s^-m e^(-s/σ)."""
        return self.count + 1 - self.prior.shape

    @property
    def log_constant(self) -> float:
        """ln C, which normalises the prior."""
        return self.prior.log_constant(self.resolution)

    def log_j(self, ranges: ArrayLike) -> Floats:
        """ln J(r + δ): the weight of the intervals that cover a range r."""
        spans = np.add(ranges, self.resolution)
        if math.isfinite(self.longest):
            return size_integral.log_j_up_to(self.power, np.minimum(spans, 0.99 * self.longest), self.longest)
        return size_integral.log_j(self.power, spans, self.prior.scale)

    def rough_log_j(self, ranges: Floats) -> Floats:
        """The same to about 1e-5, and much faster for a great many ranges."""
        return size_integral.rough_log_j(self.power, ranges + self.resolution, self.prior.scale)

    def finite_with(self, open_ends: int) -> bool:
        """Whether long intervals have finite weight, when no negative stops this many of their two ends.

        With k ends open, the positions that a size s has grow like s^(k - 1). So a prior with no scale needs m > k.
        """
        return math.isfinite(self.prior.scale) or open_ends == 0 or self.power > open_ends


def sides_of(model: Any, dimensions: int, count: float = 1) -> tuple[Side, ...]:
    """A model's side along each axis."""
    priors = points.each_axis("prior", model.prior, dimensions)
    resolutions = points.each_axis("resolution", model.resolution, dimensions)
    return tuple(Side(prior, resolution, count) for prior, resolution in zip(priors, resolutions, strict=True))


def beyond(queries: Floats, low: Floats | float, high: Floats | float) -> Floats:
    """d: how far each query lies outside the range from low to high, and 0 inside it."""
    return np.maximum(np.maximum(low - queries, queries - high), 0.0)
