"""One side of a box: its size prior, and the weight of the intervals that fit the examples along it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.models import points
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import size_integral
from conceptlib.models.priors import SizePrior

MOST_SHAPE = 1000
"""The largest shape or exponent of a box's size prior."""

LEAST_SHAPE = 1e-9
"""The smallest shape or exponent. Any smaller would be lost in rounding when added to the number of examples."""

MOST_SCALES = 1e9
"""The largest ratio between the prior's scale and the lengths in the data."""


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


def require_like_units(side: Side, spread: float, room: float = 0) -> None:
    """Refuse a prior whose scale is so far from the data's that rounding would decide the answer."""
    span, scale = spread + side.resolution, side.prior.scale
    if span > MOST_SCALES * scale:
        cause = f"The examples need a side of {span:g}, over {MOST_SCALES:g} times the scale of {side.prior}"
    elif math.isfinite(scale) and side.power < 2 and 0 < MOST_SCALES * room < scale:
        cause = f"A negative is {room:g} away, and the scale of {side.prior} is over {MOST_SCALES:g} times that"
    else:
        return
    raise InputError(f"{cause}, which is the limit. Give the scale in the same units as the examples.")


def no_bound(side: Side, examples: int, gap: str = "") -> InputError:
    """The error for examples that leave too much weight on ever larger boxes. `gap` is a sentence on the negatives."""
    if side.count == 0:
        cause, remedy = "Weak sampling does not favour small boxes", "Use strong sampling"
    elif examples == 1:
        cause, remedy = "One example says too little about the size", "Add another example"
    else:
        cause, remedy = f"{examples} examples say too little about the size", "Add more examples"
    return InputError(
        f"{cause}, and {side.prior} has no scale, so ever larger boxes that cover the examples carry infinite "
        f"weight (an improper posterior). {gap}{remedy}, or use a prior with a scale, such as Erlang(scale)."
    )


def no_spread(where: str, remedy: str = "Move an example") -> InputError:
    """The error for examples that ever smaller boxes fit ever better."""
    return InputError(
        f"{where}, so ever smaller boxes carry infinite weight (an improper posterior). "
        f"{remedy}, or set resolution above 0, say 1% of the axis."
    )


def size_prior(name: str, prior: Any) -> SizePrior:
    """A prior that a box can use."""
    if not isinstance(prior, SizePrior):
        raise InputError(f"{name} is {shown(prior)}. Use a size prior, such as Erlang(10) or Pareto(0.2).")
    if prior.proper and not LEAST_SHAPE <= abs(prior.shape) <= MOST_SHAPE:
        raise InputError(f"{name} is {prior}. Keep its shape or exponent from {LEAST_SHAPE:g} to {MOST_SHAPE:,}.")
    if math.isfinite(prior.scale):
        points.length("The prior's scale", prior.scale)
    return prior


def settle(model: Any) -> None:
    """Check a new model's prior and resolution. Lists become tuples, so that the model cannot change."""
    object.__setattr__(model, "prior", points.setting("prior", model.prior, size_prior))
    object.__setattr__(model, "resolution", points.setting("resolution", model.resolution, points.length_or_zero))
    lengths = {len(value) for value in (model.prior, model.resolution) if isinstance(value, tuple)}
    if len(lengths) > 1:
        raise InputError("prior and resolution list different numbers of axes. Give one value, or one for each axis.")
    for side in sides_of(model, max(lengths, default=1)):
        side.prior.log_constant(side.resolution)  # Pareto objects here to a resolution of 0.


def sides_of(model: Any, dimensions: int, count: float = 1) -> tuple[Side, ...]:
    """A model's side along each axis."""
    priors = points.each_axis("prior", model.prior, dimensions)
    resolutions = points.each_axis("resolution", model.resolution, dimensions)
    return tuple(Side(prior, resolution, count) for prior, resolution in zip(priors, resolutions, strict=True))
