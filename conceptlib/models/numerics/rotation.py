"""The geometry of a turning rectangle, and a quadrature over its angle."""

import math
from collections.abc import Callable

import numpy as np

from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics.batching import batches
from conceptlib.models.numerics.box_sides import Side
from conceptlib.models.numerics.size_integral import NO_SPAN, rough_log_j

QUARTER_TURN = math.pi / 2

ANGLES = 128
"""How many angles a prediction averages over."""

ANGLES_IN_A_PICTURE = 24
"""With so few, a contour lies within a pixel of where all of them would put it."""


def convex_hull(cloud: Floats) -> Floats:
    """The corners of the smallest convex shape around points in the plane, in order, by Andrew's monotone chain."""
    ordered = sorted(map(tuple, cloud.tolist()))

    def chain(run: list[tuple[float, ...]]) -> list[tuple[float, ...]]:
        kept: list[tuple[float, ...]] = []
        for x, y in run:
            while len(kept) > 1:
                (ax, ay), (bx, by) = kept[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    return np.array(chain(ordered) + chain(ordered[::-1]) or ordered)


def edge_angles(hull: Floats) -> Floats:
    """The angles at which a side of the rectangle lies along an edge of the hull."""
    dx, dy = (np.concatenate([hull[1:], hull[:1]]) - hull).T
    return np.arctan2(dy, dx) % QUARTER_TURN


def directions(angles: Floats) -> Floats:
    """The rectangle's two axes as unit vectors, indexed by axis, angle and coordinate."""
    cos, sin = np.cos(angles), np.sin(angles)
    return np.array([[cos, sin], [-sin, cos]]).transpose(0, 2, 1)


def extents(hull: Floats, angles: Floats) -> tuple[Floats, Floats]:
    """The lowest and highest projection of the hull on each axis (rows) at each angle (columns)."""
    low, high = np.empty((2, 2 * len(angles)))
    for batch in batches(len(angles), len(hull)):
        turned, pairs = _turned(hull, angles[batch]), slice(2 * batch.start, 2 * batch.stop)
        turned.min(axis=0, out=low[pairs])
        turned.max(axis=0, out=high[pairs])
    return low.reshape(-1, 2).T.copy(), high.reshape(-1, 2).T.copy()  # Long rows are quicker than many short ones.


def _turned(cloud: Floats, angles: Floats) -> Floats:
    """Each point (rows) on the first and second axis of each angle (columns). They are (x + iy) e^(-iz)."""
    return ((cloud[:, :1] + 1j * cloud[:, 1:]) * np.exp(-1j * angles)).view(float)


def quadrature(log_weight: Callable[[Floats], Floats], cusps: Floats) -> tuple[Floats, Floats]:
    """Rising angles over a quarter turn, and ln of the mass that each stands for.

    The weight's peaks are at the cusps, and for a thin cloud they are far too narrow for an even grid. So cut at the
    cusps, and keep dividing each piece whose higher end could give it more than a small share of the whole.
    """
    edges = np.unique(np.concatenate([np.arange(513) / 512 * QUARTER_TURN, cusps]))
    heights = log_weight(edges)
    while True:
        widths = edges[1:] - edges[:-1]
        log_widths = np.log(widths)
        least = bayes.log_sum(log_widths + np.minimum(heights[:-1], heights[1:]))
        most = log_widths + np.maximum(heights[:-1], heights[1:])
        # A steep piece is integrated less well than a level one, so it is allowed less of the mass.
        log_allowed = np.where(np.abs(heights[1:] - heights[:-1]) > 1, math.log(1e-7), math.log(3e-3))
        coarse = (most > least + log_allowed) & (widths > 1e-14)
        if not coarse.any():
            break
        cuts = (edges[:-1][coarse, None] + widths[coarse, None] * np.arange(1, 4) / 4).ravel()
        edges, order = np.unique(np.concatenate([edges, cuts]), return_index=True)
        heights = np.concatenate([heights, log_weight(cuts)])[order]

    gauss = (1 + np.array([-1, 1]) / math.sqrt(3)) / 2
    nodes = (edges[:-1, None] + widths[:, None] * gauss).ravel()
    return nodes, log_weight(nodes) + log_widths.repeat(2) - math.log(2)


class AnglePosterior:
    """The posterior over the angle, as `quadrature` gives it, and the average of the rectangles' predictions under it.

    A prediction changes with the angle and with the logarithms of the rectangle's two spans, which near a cusp move
    much faster. Bins of equal mass under the square root of the density along that path stray least from it.
    """

    def __init__(self, side: Side, hull: Floats, nodes: Floats, log_masses: Floats) -> None:
        self._side, self._hull, self._nodes, self._masses = side, hull, nodes, bayes.normalised(log_masses)
        low, high = extents(hull, nodes)
        path = np.concatenate([nodes[None], np.log(high - low + (side.resolution + NO_SPAN))])
        moves = np.abs(path[:, 2:] - path[:, :-2]).sum(axis=0)
        shares = np.sqrt(self._masses * np.concatenate([moves[:1], moves, moves[-1:]]))
        # A third of the bins go by mass alone, since a distant query can change sharply where the spans hardly do.
        shares = shares / shares.sum() + self._masses / 2
        self._progress = (shares.cumsum() - shares / 2) / shares.sum()

    def mean_covering(self, queries: Floats, count: int = ANGLES) -> Floats:
        """The chance that the rectangle covers each query, from `count` angles."""
        angles, chances = self._condensed(count)
        corners = _turned(self._hull, angles)
        low, high = corners.min(axis=0), corners.max(axis=0)
        middle, half = (low + high) / 2, (high - low) / 2
        result = np.empty(len(queries))
        for batch in batches(len(queries), len(low)):
            # With a query, a side reaches from the far end of the examples to the query or to their near end.
            spans = _turned(queries[batch], angles)
            spans -= middle
            np.maximum(np.abs(spans, out=spans), half, out=spans)
            spans += half + self._side.resolution
            result[batch] = _covering(self._side, half + (half + self._side.resolution), spans) @ chances
        return result

    def _condensed(self, count: int) -> tuple[Floats, Floats]:
        """A few angles and probabilities to stand for many: the mean and the total of each bin."""
        bins = np.minimum((self._progress * count).astype(np.intp), count - 1)
        totals, moments = np.bincount(bins, self._masses), np.bincount(bins, self._masses * self._nodes)
        return moments[totals > 0] / totals[totals > 0], totals[totals > 0].astype(float)


def _covering(side: Side, own: Floats, widened: Floats) -> Floats:
    """J(widened) / J(own), multiplied over each pair of columns. With no scale it is a power of a ratio of areas."""
    if math.isinf(side.prior.scale):
        areas = widened[:, ::2] * widened[:, 1::2]
        return _power(np.divide(own[::2] * own[1::2], areas, out=areas), side.power - 2)
    log_shares = rough_log_j(side.power, widened, side.prior.scale)
    log_shares -= rough_log_j(side.power, own, side.prior.scale)
    return np.exp(log_shares[:, ::2] + log_shares[:, 1::2])


def _power(bases: Floats, exponent: float) -> Floats:
    """In a browser one general power costs as much as thirty products, so a whole one is taken by squaring."""
    if exponent % 1:
        return bases**exponent
    result = bases.copy()
    for digit in f"{int(exponent):b}"[1:]:
        result *= result
        if digit == "1":
            result *= bases
    return result
