"""Concepts that are intervals, or boxes whose sides run along the axes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.checks import Method, Sampling
from conceptlib.errors import InputError
from conceptlib.models import bayes, points
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief, batches
from conceptlib.models.numerics import avoiding_negatives, bounded_intervals, box_sides, size_integral
from conceptlib.models.numerics.bounded_intervals import Ends
from conceptlib.models.numerics.box_sides import Side
from conceptlib.models.priors import Jeffreys, SizePrior, Uniform

MOST_DIMENSIONS = 1000
"""The most coordinates that a point may have."""

MOST_SAMPLES = 1_000_000
"""The most intervals that one call draws: boxes times axes."""


@dataclass(frozen=True, eq=False, repr=False)
class RectanglesBelief(BoxBelief):
    """What a learner believes about a box, after seeing the examples.

    Attributes:
        negatives: The negative examples, one row a point.
    """

    negatives: Floats
    _sides: tuple[Side, ...]
    # The posterior is a mixture of cells, of which there is one unless a negative lies off a corner.
    _cells: tuple[Ends, ...]
    _log_weights: Floats  # one row an axis, one column a cell
    _methods: ClassVar[tuple[Method, ...]] = ("average", "map", "ml")

    def sample(self, k: int, rng: np.random.Generator | int) -> Floats:
        """Draw k boxes from the posterior, with shape (k, dimensions, 2): the low and high end along each axis.

        A box covers a point if it holds the point with half the resolution to spare on every side.
        """
        count, random = checks.whole("k", k, 0, MOST_SAMPLES // len(self._sides)), checks.generator(rng)
        chosen = random.choice(len(self._posterior), size=count, p=self._posterior)
        boxes = np.empty((count, len(self._sides), 2))
        for cell in np.unique(chosen):
            rows = np.flatnonzero(chosen == cell)
            for axis, side in enumerate(self._sides):
                boxes[rows, axis] = bounded_intervals.draw(side, self._cells[axis], cell, len(rows), random)
        return boxes

    @property
    def _posterior(self) -> Floats:
        return bayes.normalised(self._log_weights.sum(axis=0))

    def _at(self, queries: Floats, method: Method) -> Floats:
        result = np.empty(len(queries))
        for batch in batches(len(queries), len(self._posterior)):
            along = (self._along(axis, values, method) for axis, values in enumerate(queries[batch].T))
            result[batch] = self._posterior @ math.prod(along, start=np.ones(1))
        return result

    def _on_grid(self, xs: Floats, ys: Floats, method: Method) -> Floats:
        return (self._along(1, ys, method).T * self._posterior) @ self._along(0, xs, method)

    def _along(self, axis: int, queries: Floats, method: Method) -> Floats:
        """The chance that the box's side covers each query: one row a cell."""
        side, cells, log_weights = self._sides[axis], self._cells[axis], self._log_weights[axis][:, None]
        low, high = self.examples[:, axis].min(), self.examples[:, axis].max()
        distances = points.beyond(queries, low, high)
        if method != "average":
            _require_one_best(side, high - low, method)
            return np.tile(distances == 0, (len(log_weights), 1)).astype(float)
        if len(self.negatives) == 0:
            log_covering = side.log_j(high - low + distances)
        else:
            log_covering = bounded_intervals.log_weight(side, cells.covering(queries))
        return np.where(distances == 0, 1.0, np.exp(log_covering - log_weights))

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
        box_sides.settle(self)

    def learn(self, examples: ArrayLike, negatives: ArrayLike = ()) -> RectanglesBelief:
        """Apply Bayes' rule. Points are a flat list on a line, or one row a point.

        Negatives work on a line and in the plane. A prior with no scale, of shape α, needs θn > α + 1 after n examples.
        If a negative stops the box at one end of an axis, θn > α will do there, and with both ends stopped, any n.
        In the plane a negative stops an end only if it is level with the examples: thin boxes slip past the others.
        Examples with no spread along an axis need a resolution once θn ≥ α + 1, whatever the negatives.
        """
        seen = points.read_examples(examples)
        count, dimensions = seen.shape
        if dimensions > MOST_DIMENSIONS:
            raise InputError(
                f"The examples have {dimensions:,} coordinates, and the limit is {MOST_DIMENSIONS:,}. "
                "Check that each row is one point."
            )
        excluded = points.read("negatives", negatives, dimensions)
        if len(excluded) and dimensions > 2:
            raise InputError(f"Negatives work in at most 2 dimensions, not {dimensions}. Leave them out.")

        low, high = seen.min(axis=0), seen.max(axis=0)
        cells = avoiding_negatives.cells(low, high, excluded)
        unstopped = box_sides.sides_of(self, dimensions, checks.sampling_exponent(self.sampling) * count)
        axes = tuple(_stopped(side, cells[axis], axis, seen, excluded) for axis, side in enumerate(unstopped))
        for axis, side in enumerate(axes):
            reach = np.minimum(high[axis] - cells[axis].outer_low, cells[axis].outer_high - low[axis]).min()
            box_sides.require_like_units(side, high[axis] - low[axis], room=reach + side.resolution)
            if side.power >= 2 and high[axis] - low[axis] + side.resolution < size_integral.NO_SPAN:
                place = f"is at {low[axis]:g}" + f" on axis {axis}" * (dimensions > 1)
                if count == 1:
                    raise box_sides.no_spread(f"The only example {place} and has no spread", "Add another example")
                raise box_sides.no_spread(f"Every example {place}")

        log_weights = np.array([_log_weights(side, cell) for side, cell in zip(axes, cells, strict=True)])
        log_evidence = bayes.log_sum(log_weights.sum(axis=0)) + sum(side.log_constant for side in axes)
        return RectanglesBelief(seen, float(log_evidence), excluded, axes, cells, log_weights)


def _stopped(side: Side, cells: Ends, axis: int, examples: Floats, negatives: Floats) -> Side:
    """The side with a finite J, so long as the negatives leave the posterior proper along its axis."""
    if side.finite_with(open_ends=2):
        return side
    outer = {"below": cells.outer_low, "above": cells.outer_high}
    open_ends = [name for name, end in outer.items() if np.isinf(end).any()]
    if side.finite_with(len(open_ends)):
        places = np.ravel(cells)
        return replace(side, longest=2 * (float(np.ptp(places[np.isfinite(places)])) + side.resolution))
    level = f" on axis {axis} and level with them on the other" * (examples.shape[1] > 1)
    gap = f"No negative stops them, as none is {' or '.join(open_ends)} the examples{level}. "
    raise box_sides.no_bound(side, len(examples), gap if len(negatives) else "")


def _log_weights(side: Side, cells: Ends) -> Floats:
    if np.isinf([cells.outer_low, cells.outer_high]).all():
        return side.log_j(cells.high - cells.low)
    return bounded_intervals.log_weight(side, cells)


def _require_one_best(side: Side, spread: float, method: Method) -> None:
    """The best box is the bounding box, unless a larger size scores as well: its positions then all tie."""
    if side.count == 0 and (method == "ml" or isinstance(side.prior, Uniform)):
        raise InputError(
            "Under weak sampling every box that fits has the same likelihood, so none is best. "
            'Use method="average", or strong sampling.'
        )
    if method == "map" and side.power < 0 and (best := -side.power * side.prior.scale) > spread + side.resolution:
        raise InputError(
            f"Under {side.prior} the most probable side is {best:g} long, more than the examples need, so many "
            'positions tie. Use method="average", or a smaller scale.'
        )
