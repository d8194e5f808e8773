"""A rectangle that may be turned. The hidden variable is its angle."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.checks import Method
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.models.guards import boxes as guards
from conceptlib.models.guards import points
from conceptlib.models.numerics import rotation
from conceptlib.models.numerics.box_sides import Side, sides_of
from conceptlib.models.priors import Jeffreys, SizePrior

MOST_EXAMPLES = 2000
"""The most examples."""


@dataclass(frozen=True, eq=False, repr=False)
class RotatedBelief(BoxBelief):
    """What a learner believes about a rectangle and its angle. Its probabilities are accurate to 0.001."""

    _side: Side
    _hull: Floats  # measured from the first example, so that a distant cloud keeps its precision
    _nodes: Floats
    _log_masses: Floats

    def angle_density(self, angles: ArrayLike) -> Floats:
        """p(z | X) at angles in radians, anticlockwise from the x axis. It repeats every π/2, and has area 1 there."""
        asked = points.read("angles", angles, 1)[:, 0]
        return np.exp(_log_weight(self._side, self._hull, asked) - bayes.log_sum(self._log_masses))

    @cached_property
    def _posterior(self) -> rotation.AnglePosterior:
        return rotation.AnglePosterior(self._side, self._hull, self._nodes, self._log_masses)

    def _at(self, queries: Floats, method: Method) -> Floats:
        """g(y) = ∫ p(z | X) g(y | z) dz, where g(y | z) = J(r + d) / J(r) along both of the rectangle's axes."""
        return self._posterior.mean_covering(queries - self.examples[0])

    def _on_grid(self, xs: Floats, ys: Floats, method: Method) -> Floats:
        return self._at(np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2), method).reshape(len(ys), len(xs))

    def _summary(self) -> str:
        if not self._hull.any():
            return "a rectangle at any angle"
        cusps = rotation.edge_angles(self._hull)
        best = cusps[self.angle_density(cusps).argmax()]
        return f"a rectangle, best aligned with an edge at {math.degrees(best):.1f}°"


@dataclass(frozen=True)
class RotatedRectangles:
    """Every rectangle in the plane. All positions and all angles are equally likely beforehand.

    Args:
        prior: The prior on the length of a side, the same for both sides.
        resolution: δ, the width of a point and so the smallest side. Examples on one line usually need it above 0.
    """

    prior: SizePrior = Jeffreys()  # noqa: RUF009 (it is frozen)
    resolution: float | Sequence[float] = 0

    def __post_init__(self) -> None:
        guards.settle_for_turning(self)

    @points.labelled_axes
    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> RotatedBelief:
        """Apply Bayes' rule to points in the plane, one row a point. There can be no negatives."""
        seen = guards.read_for_turning(examples, negatives, MOST_EXAMPLES)
        side, hull = sides_of(self, 2, len(seen))[0], rotation.convex_hull(seen - seen[0])
        guards.require_proper_turning(side, seen, hull)

        # The angle's prior is even over a quarter turn, and its likelihood is that of `Rectangles` turned so far.
        nodes, log_masses = rotation.quadrature(partial(_log_weight, side, hull), rotation.edge_angles(hull))
        log_evidence = bayes.log_sum(log_masses) + 2 * side.log_constant - math.log(rotation.QUARTER_TURN)
        return RotatedBelief(seen, float(log_evidence), side, hull, nodes, log_masses)


def sketch(belief: RotatedBelief, grid: Floats) -> Floats:
    """The prediction at a table of points, from only as many angles as contours need."""
    places = grid.reshape(-1, 2) - belief.examples[0]
    return belief._posterior.mean_covering(places, rotation.ANGLES_IN_A_PICTURE).reshape(grid.shape[:-1])


def _log_weight(side: Side, hull: Floats, angles: Floats) -> Floats:
    """ln J(r1) J(r2), where r1 and r2 are the ranges of the examples along the rectangle's axes."""
    low, high = rotation.extents(hull, angles)
    return side.rough_log_j(high - low).sum(axis=0)
