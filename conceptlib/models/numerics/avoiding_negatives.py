"""Negative examples, as walls that stop a box's edges."""

import numpy as np

from conceptlib.errors import InputError, NoHypothesisFits
from conceptlib.models.bayes import Floats
from conceptlib.models.guards import points
from conceptlib.models.numerics.bounded_intervals import Ends
from conceptlib.models.numerics.box_sides import beyond

MOST_CORNERS = 100
"""The most negatives that may lie off the corners of the examples' box, not counting any that are behind another."""


def divide_into_cells(low: Floats, high: Floats, negatives: Floats) -> tuple[Ends, ...]:
    """Divide the boxes that cover low..high and no negative into cells, within which the axes are independent.

    Returns the ranges of the two ends along each axis, with one row a cell.
    """
    if not len(negatives):
        return tuple(Ends(*np.array([[-np.inf], [a], [b], [np.inf]])) for a, b in zip(low, high, strict=True))
    outside = beyond(negatives, low, high) > 0
    if len(inside := negatives[~outside.any(axis=1)]):
        raise NoHypothesisFits(
            f"The negative {points.spelled(inside[0])} lies within the examples' bounding box, so every box that "
            "covers them covers it too. Move it outside, or remove it."
        )
    # A negative that is outside on one axis alone can be avoided by one edge alone.
    walls = np.where(outside & (outside.sum(axis=1, keepdims=True) == 1), negatives, low)
    outer_low = np.where(walls < low, walls, -np.inf).max(axis=0, initial=-np.inf)
    outer_high = np.where(walls > high, walls, np.inf).min(axis=0, initial=np.inf)
    axes = tuple(Ends(*column[:, None]) for column in np.column_stack([outer_low, low, high, outer_high]))

    corners = negatives[((negatives > outer_low) & (negatives < outer_high)).all(axis=1)]
    return _around_corners(axes[0], axes[1], _in_view(corners, low)) if len(corners) else axes


def _in_view(corners: Floats, origin: Floats) -> Floats:
    """Drop each negative that a box could reach only by covering another."""
    kept = []
    for signs in ([1, 1], [1, -1], [-1, 1], [-1, -1]):
        quadrant = corners[(np.sign(corners - origin) == signs).all(axis=1)] * signs
        outwards = quadrant[np.lexsort(quadrant.T[::-1])]
        lowest_before = np.minimum.accumulate(np.r_[np.inf, outwards[:, 1]])[:-1]
        kept.append(outwards[outwards[:, 1] < lowest_before] * signs)
    if (count := sum(map(len, kept))) > MOST_CORNERS:
        raise InputError(
            f"{count:,} negatives face the corners of the examples' box, and the limit is {MOST_CORNERS}. Use fewer."
        )
    return np.concatenate(kept)


def _around_corners(across: Ends, up: Ends, corners: Floats) -> tuple[Ends, Ends]:
    """Cut the ranges of the left and right edges at each corner. The corners between them wall the top and bottom."""
    x, y = corners.T
    lefts = np.unique(np.r_[across.outer_low, x[x < across.low], across.low])
    rights = np.unique(np.r_[across.high, x[x > across.high], across.outer_high])
    i, j = np.indices((len(lefts) - 1, len(rights) - 1)).reshape(2, -1)
    spanned = (lefts[i + 1, None] <= x) & (x <= rights[j, None])
    floor = np.where(spanned & (y < up.low), y, up.outer_low).max(axis=1)
    ceiling = np.where(spanned & (y > up.high), y, up.outer_high).min(axis=1)
    return (
        Ends(lefts[i], lefts[i + 1], rights[j], rights[j + 1]),
        Ends(floor, up.low.repeat(len(i)), up.high.repeat(len(i)), ceiling),
    )
