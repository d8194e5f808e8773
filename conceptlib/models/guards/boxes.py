"""What the models of boxes refuse: wrong settings, too many points, and posteriors that do not exist."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.checks import Method, shown
from conceptlib.errors import InputError
from conceptlib.models.bayes import Floats
from conceptlib.models.guards import points
from conceptlib.models.numerics import rotation
from conceptlib.models.numerics.bounded_intervals import Ends
from conceptlib.models.numerics.box_sides import Side, sides_of
from conceptlib.models.numerics.size_integral import NO_SPAN
from conceptlib.models.priors import SizePrior, Uniform

MOST_DIMENSIONS = 1000
"""The most coordinates that a point may have."""

MOST_SHAPE = 1000
"""The largest shape or exponent of a box's size prior."""

LEAST_SHAPE = 1e-9
"""The smallest shape or exponent. Any smaller would be lost in rounding when added to the number of examples."""

MOST_SCALES = 1e9
"""The largest ratio between the prior's scale and the lengths in the data."""

THINNEST = 1e-9
"""Examples count as lying on one line if their width is below this share of their length."""


def settle(model: Any) -> None:
    """Check a new model's prior and resolution. Lists become tuples, so that the model cannot change."""
    object.__setattr__(model, "prior", points.setting("prior", model.prior, _size_prior))
    object.__setattr__(model, "resolution", points.setting("resolution", model.resolution, points.length_or_zero))
    lengths = {len(value) for value in (model.prior, model.resolution) if isinstance(value, tuple)}
    if len(lengths) > 1:
        raise InputError("prior and resolution list different numbers of axes. Give one value, or one for each axis.")
    for side in sides_of(model, max(lengths, default=1)):
        side.prior.log_constant(side.resolution)  # Pareto objects here to a resolution of 0.


def settle_for_groupings(model: Any) -> None:
    """Check the prior, resolution and window of a new model that compares groupings."""
    settle(model)
    object.__setattr__(model, "window", points.setting("window", model.window, points.length))
    for prior in model.prior if isinstance(model.prior, tuple) else [model.prior]:
        if not prior.proper:
            raise InputError(
                f"{prior} is improper: its constant is arbitrary, and {type(model).__name__} compares explanations "
                "of different sizes, which needs real probabilities. Use Pareto, Exponential, Erlang or Gamma."
            )


def settle_for_turning(model: Any) -> None:
    """Check the prior and resolution of a new model whose rectangle can turn."""
    settle(model)
    if len(set(sides_of(model, 2))) > 1:
        raise InputError(
            "A turned rectangle's sides belong to neither axis, so they cannot have different priors or "
            "resolutions. Give one of each, and rescale an axis if its units differ."
        )


def read_with_negatives(examples: ArrayLike, negatives: ArrayLike) -> tuple[Floats, Floats]:
    """The examples and the negatives for an upright box."""
    seen = points.read_examples(examples)
    dimensions = seen.shape[1]
    if dimensions > MOST_DIMENSIONS:
        raise InputError(
            f"The examples have {dimensions:,} coordinates, and the limit is {MOST_DIMENSIONS:,}. "
            "Check that each row is one point."
        )
    excluded = points.read("negatives", negatives, dimensions)
    if len(excluded) and dimensions > 2:
        raise InputError(f"Negatives work in at most 2 dimensions, not {dimensions}. Leave them out.")
    return seen, excluded


def read_for_groupings(
    model: Any, examples: ArrayLike, negatives: ArrayLike, on_a_line: int, in_the_plane: int
) -> Floats:
    """The examples for a model that compares groupings, which takes only so many on a line and in the plane."""
    name, seen = type(model).__name__, points.read_positives(type(model).__name__, examples, negatives)
    count, dimensions = seen.shape
    if dimensions > 2:
        raise InputError(f"{name} works on a line or in the plane, not in {dimensions} dimensions. Use two at most.")
    most, where = (on_a_line, "on a line") if dimensions == 1 else (in_the_plane, "in the plane")
    if count > most:
        raise InputError(f"There are {count:,} examples, and the limit for {name} {where} is {most}. Use fewer.")
    for side, spread in zip(sides_of(model, dimensions), np.ptp(seen, axis=0), strict=True):
        _require_like_units(side, spread)
    return seen


def read_for_turning(examples: ArrayLike, negatives: ArrayLike, most: int) -> Floats:
    """The examples for a rectangle that can turn."""
    seen = points.read("examples", points.read_positives("RotatedRectangles", examples, negatives), 2)
    if len(seen) > most:
        raise InputError(f"There are {len(seen):,} examples, and the limit is {most:,}. Use fewer.")
    return seen


def proper_sides(
    sides: tuple[Side, ...], cells: tuple[Ends, ...], examples: Floats, negatives: Floats
) -> tuple[Side, ...]:
    """The sides, each with a finite J, so long as neither ever larger nor ever smaller boxes take all the weight."""
    stopped = tuple(_stopped(side, cells[axis], axis, examples, negatives) for axis, side in enumerate(sides))
    for axis, (side, low, high) in enumerate(zip(stopped, examples.min(axis=0), examples.max(axis=0), strict=True)):
        reach = np.minimum(high - cells[axis].outer_low, cells[axis].outer_high - low).min()
        _require_like_units(side, high - low, room=reach + side.resolution)
        if side.power >= 2 and high - low + side.resolution < NO_SPAN:
            place = f"is at {low:g}" + f" on axis {axis}" * (len(sides) > 1)
            if len(examples) == 1:
                raise _no_spread(f"The only example {place} and has no spread", "Add another example")
            raise _no_spread(f"Every example {place}")
    return stopped


def require_proper_groupings(log_joint: Floats) -> None:
    """Refuse a grouping in which a box of no size fits its group infinitely well."""
    if log_joint.max() == np.inf:
        raise _no_spread("Some examples share a coordinate")


def require_proper_turning(side: Side, examples: Floats, hull: Floats) -> None:
    """Refuse examples for which ever larger or ever thinner turned rectangles take all the weight."""
    if not side.finite_with(open_ends=2):
        raise _no_bound(side, len(examples))
    _require_like_units(side, np.ptp(examples, axis=0).max())
    low, high = rotation.extents(hull, rotation.edge_angles(hull))
    width, length = (high - low).min(), (high - low).max()
    if side.power >= 2 and width + side.resolution <= max(THINNEST * length, NO_SPAN):
        where = "on one line" if length else "at one point"
        raise InputError(
            f"The examples lie {where}, so a rectangle of no area fits them infinitely well. Move an example aside, "
            f"or set resolution above {THINNEST * length if side.resolution else 0:g}, say 1% of the axis."
        )


def require_one_best(side: Side, spread: float, method: Method) -> None:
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


def _size_prior(name: str, prior: Any) -> SizePrior:
    """A prior that a box can use."""
    if not isinstance(prior, SizePrior):
        raise InputError(f"{name} is {shown(prior)}. Use a size prior, such as Erlang(10) or Pareto(0.2).")
    if prior.proper and not LEAST_SHAPE <= abs(prior.shape) <= MOST_SHAPE:
        raise InputError(f"{name} is {prior}. Keep its shape or exponent from {LEAST_SHAPE:g} to {MOST_SHAPE:,}.")
    if math.isfinite(prior.scale):
        points.length("The prior's scale", prior.scale)
    return prior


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
    raise _no_bound(side, len(examples), gap if len(negatives) else "")


def _require_like_units(side: Side, spread: float, room: float = 0) -> None:
    """Refuse a prior whose scale is so far from the data's that rounding would decide the answer."""
    span, scale = spread + side.resolution, side.prior.scale
    if span > MOST_SCALES * scale:
        cause = f"The examples need a side of {span:g}, over {MOST_SCALES:g} times the scale of {side.prior}"
    elif math.isfinite(scale) and side.power < 2 and 0 < MOST_SCALES * room < scale:
        cause = f"A negative is {room:g} away, and the scale of {side.prior} is over {MOST_SCALES:g} times that"
    else:
        return
    raise InputError(f"{cause}, which is the limit. Give the scale in the same units as the examples.")


def _no_bound(side: Side, examples: int, gap: str = "") -> InputError:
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


def _no_spread(where: str, remedy: str = "Move an example") -> InputError:
    """The error for examples that ever smaller boxes fit ever better."""
    return InputError(
        f"{where}, so ever smaller boxes carry infinite weight (an improper posterior). "
        f"{remedy}, or set resolution above 0, say 1% of the axis."
    )
