"""A rectangle that may be turned. The hidden variable is its angle."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.checks import Method
from conceptlib.errors import InputError
from conceptlib.models import bayes, points
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief, batches
from conceptlib.models.numerics import box_sides, rotation, size_integral
from conceptlib.models.numerics.box_sides import Side
from conceptlib.models.priors import Jeffreys, SizePrior

MOST_EXAMPLES = 2000
"""The most examples."""

THINNEST = 1e-9
"""Examples count as lying on one line if their width is below this share of their length."""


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
    def _posterior(self) -> tuple[Floats, Floats]:
        low, high = rotation.extents(self._hull, self._nodes)
        return rotation.condensed(self._nodes, self._log_masses, high - low + self._side.resolution)

    def _at(self, queries: Floats, method: Method) -> Floats:
        """At each angle, g = J(r + d) / J(r) along both of the rectangle's axes."""
        angles, weights = self._posterior
        low, high = (extent[..., None] for extent in rotation.extents(self._hull, angles))
        directions, log_own = rotation.directions(angles), self._side.rough_log_j(high - low).sum(axis=0)
        result = np.empty(len(queries))
        for batch in batches(len(queries), 2 * len(angles), room=16_000):
            projected = directions @ (queries[batch] - self.examples[0]).T
            ranges = np.maximum(projected, high)
            ranges -= np.minimum(projected, low, out=projected)
            result[batch] = weights @ np.exp(self._side.rough_log_j(ranges).sum(axis=0) - log_own)
        return result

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
        box_sides.settle(self)
        if len(set(box_sides.sides_of(self, 2))) > 1:
            raise InputError(
                "A turned rectangle's sides belong to neither axis, so they cannot have different priors or "
                "resolutions. Give one of each, and rescale an axis if its units differ."
            )

    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> RotatedBelief:
        """Apply Bayes' rule to points in the plane, one row a point. There can be no negatives."""
        seen = points.read("examples", points.read_positives("RotatedRectangles", examples, negatives), 2)
        if len(seen) > MOST_EXAMPLES:
            raise InputError(f"There are {len(seen):,} examples, and the limit is {MOST_EXAMPLES:,}. Use fewer.")
        side = box_sides.sides_of(self, 2, len(seen))[0]
        if not side.finite_with(open_ends=2):
            raise box_sides.no_bound(side, len(seen))
        box_sides.require_like_units(side, np.ptp(seen, axis=0).max())
        hull = rotation.convex_hull(seen - seen[0])
        cusps = rotation.edge_angles(hull)
        _require_width(side, hull, cusps)

        nodes, log_masses = rotation.quadrature(partial(_log_weight, side, hull), cusps)
        log_evidence = bayes.log_sum(log_masses) + 2 * side.log_constant - math.log(rotation.QUARTER_TURN)
        return RotatedBelief(seen, float(log_evidence), side, hull, nodes, log_masses)


def _log_weight(side: Side, hull: Floats, angles: Floats) -> Floats:
    """ln J(r1) J(r2), where r1 and r2 are the ranges of the examples along the rectangle's axes."""
    low, high = rotation.extents(hull, angles)
    return side.rough_log_j(high - low).sum(axis=0)


def _require_width(side: Side, hull: Floats, cusps: Floats) -> None:
    low, high = rotation.extents(hull, cusps)
    width, length = (high - low).min(), (high - low).max()
    if side.power >= 2 and width + side.resolution <= max(THINNEST * length, size_integral.NO_SPAN):
        where = "on one line" if length else "at one point"
        raise InputError(
            f"The examples lie {where}, so a rectangle of no area fits them infinitely well. Move an example aside, "
            f"or set resolution above {THINNEST * length if side.resolution else 0:g}, say 1% of the axis."
        )
