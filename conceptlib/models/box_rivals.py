"""Two simpler accounts of generalizing from points, to set beside the exact Bayesian one.

Each has `generalize` and `generalize_grid`, as a belief does. Each is a product over the axes of a function of d,
the distance from the query to the examples' range.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.models.bayes import Floats
from conceptlib.models.guards import points
from conceptlib.models.numerics.box_sides import beyond


@dataclass(frozen=True, eq=False, repr=False)
class Gradient:
    """A rule for generalizing, with no posterior behind it.

    Attributes:
        name: What the rule is called.
        examples: The examples, one row a point.
    """

    name: str
    examples: Floats
    _scales: tuple[float, ...]
    _sharpness: int

    def generalize(self, queries: ArrayLike) -> Floats:
        """How strongly the rule accepts each query, from 0 to 1."""
        asked = points.read("queries", queries, self.examples.shape[1])
        return np.prod([self._along(axis, values) for axis, values in enumerate(asked.T)], axis=0)

    def generalize_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """The same for a grid in the plane, with shape (len(ys), len(xs))."""
        across, up = points.read_grid(xs, ys, self.examples.shape[1])
        return np.outer(self._along(1, up), self._along(0, across))

    def __repr__(self) -> str:
        low, high = self.examples.min(axis=0), self.examples.max(axis=0)
        return f"<{self.name} around {points.spelled(low)} to {points.spelled(high)}>"

    def _along(self, axis: int, queries: Floats) -> Floats:
        """e^(-d/σ) (1 + d/r)^-sharpness."""
        low, high = self.examples[:, axis].min(), self.examples[:, axis].max()
        distances = beyond(queries, low, high)
        ratio = np.divide(high - low, high - low + distances, out=np.ones_like(distances), where=distances > 0)
        return np.exp(-distances / self._scales[axis]) * ratio**self._sharpness


def max_sim(examples: ArrayLike, scale: float | Sequence[float]) -> Gradient:
    """e^(-d/σ) on each axis, however many examples there are. This is weak sampling with an exponential prior.

    Args:
        examples: A flat list on a line, or one row a point.
        scale: σ: one for all axes, or one for each.
    """
    seen = points.read_examples(examples)
    return Gradient("MAX-SIM", seen, _scales(scale, seen), 0)


def tenenbaum_approximation(examples: ArrayLike, scale: float | Sequence[float]) -> Gradient:
    """e^(-d/σ) (1 + d/r)^-(n-1) on each axis, which approximates strong sampling with an exponential prior.

    Args:
        examples: A flat list on a line, or one row a point. Their range is r. Repeats of one value accept only it.
        scale: σ: one for all axes, or one for each.
    """
    seen = points.read_examples(examples)
    return Gradient("Tenenbaum's approximation", seen, _scales(scale, seen), len(seen) - 1)


def _scales(scale: float | Sequence[float], examples: Floats) -> tuple[float, ...]:
    return points.each_axis("scale", points.setting("scale", scale, points.length), examples.shape[1])
