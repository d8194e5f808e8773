"""Priors on the size s of a concept. Each has density C s^(shape - 1) e^(-s / scale)."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.checks import positive
from conceptlib.errors import InputError
from conceptlib.models.bayes import Floats


class SizePrior:
    """A member of the Gamma family, or one of its limits, with density C s^(α - 1) e^(-s / σ).

    Attributes:
        shape: α. For Pareto it is -β.
        scale: σ, which is infinite for Uniform, Jeffreys and Pareto.
    """

    shape: float
    scale: float

    @property
    def proper(self) -> bool:
        """Whether the density integrates to 1."""
        return math.isfinite(self.scale)

    def log_constant(self, resolution: float = 0) -> float:
        """ln C. An improper prior has no such constant, and takes C = 1 by convention."""
        return -math.lgamma(self.shape) - self.shape * math.log(self.scale) if self.proper else 0.0

    def log_weight(self, sizes: ArrayLike) -> Floats:
        """The log density at each size, without ln C."""
        s = np.asarray(sizes, dtype=float)
        return (self.shape - 1) * np.log(s) - s / self.scale


@dataclass(frozen=True)
class Uniform(SizePrior):
    """Every size is as likely as any other. Improper on a line."""

    shape: float = field(default=1.0, init=False, repr=False)
    scale: float = field(default=math.inf, init=False, repr=False)


@dataclass(frozen=True)
class Jeffreys(SizePrior):
    """Density 1/s: every order of magnitude is as likely as any other, so the units do not matter. Improper."""

    shape: float = field(default=0.0, init=False, repr=False)
    scale: float = field(default=math.inf, init=False, repr=False)


@dataclass(frozen=True)
class Gamma(SizePrior):
    """Density in proportion to s^(shape - 1) e^(-s / scale), with mean shape × scale."""

    shape: float
    scale: float

    def __post_init__(self) -> None:
        positive("The prior's shape", self.shape)
        positive("The prior's scale", self.scale)


@dataclass(frozen=True)
class Exponential(Gamma):
    """Smaller is always likelier, and the mean size is `scale`."""

    shape: float = field(default=1.0, init=False, repr=False)


@dataclass(frozen=True)
class Erlang(Gamma):
    """Middling sizes are likeliest: the peak is at `scale`, and the mean at twice that."""

    shape: float = field(default=2.0, init=False, repr=False)


@dataclass(frozen=True)
class Pareto(SizePrior):
    """Density in proportion to s^-(exponent + 1), from the model's resolution upwards. `exponent` is β."""

    exponent: float
    shape: float = field(init=False, repr=False)
    scale: float = field(default=math.inf, init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "shape", -positive("The prior's exponent", self.exponent))

    @property
    def proper(self) -> bool:
        """Always true, since the density starts at a positive resolution."""
        return True

    def log_constant(self, resolution: float = 0) -> float:
        """ln(β δ^β), where δ is the resolution."""
        if resolution <= 0:
            raise InputError(
                f"{self} starts at the resolution, which is 0. Set resolution above 0, say 1% of the axis."
            )
        return math.log(self.exponent) + self.exponent * math.log(resolution)
