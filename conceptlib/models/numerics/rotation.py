"""The geometry of a turning rectangle, and a quadrature over its angle."""

import math
from collections.abc import Callable

import numpy as np

from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics.batching import batches
from conceptlib.models.numerics.box_sides import Side
from conceptlib.models.numerics.size_integral import NO_SPAN

QUARTER_TURN = math.pi / 2

ANGLES = 128
"""How many angles a prediction averages over."""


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
    dx, dy = (np.roll(hull, -1, axis=0) - hull).T
    return np.arctan2(dy, dx) % QUARTER_TURN


def directions(angles: Floats) -> Floats:
    """The rectangle's two axes as unit vectors, indexed by axis, angle and coordinate."""
    cos, sin = np.cos(angles), np.sin(angles)
    return np.array([[cos, sin], [-sin, cos]]).transpose(0, 2, 1)


def extents(hull: Floats, angles: Floats) -> tuple[Floats, Floats]:
    """The lowest and highest projection of the hull on each axis (rows) at each angle (columns)."""
    low, high = np.empty((2, 2, len(angles)))
    for batch in batches(len(angles), len(hull)):
        projected = hull @ directions(angles[batch]).transpose(0, 2, 1)
        low[:, batch], high[:, batch] = projected.min(axis=1), projected.max(axis=1)
    return low, high


def quadrature(log_weight: Callable[[Floats], Floats], cusps: Floats) -> tuple[Floats, Floats]:
    """Rising angles over a quarter turn, and ln of the mass that each stands for.

    The weight's peaks are at the cusps, and for a thin cloud they are far too narrow for an even grid. So cut at the
    cusps, and keep dividing each piece whose higher end could give it more than a small share of the whole.
    """
    edges = np.unique(np.r_[np.linspace(0, QUARTER_TURN, 513), cusps])
    heights = log_weight(edges)
    while True:
        widths = np.diff(edges)
        least = bayes.log_sum(np.log(widths) + np.minimum(heights[:-1], heights[1:]))
        most = np.log(widths) + np.maximum(heights[:-1], heights[1:])
        # A steep piece is integrated less well than a level one, so it is allowed less of the mass.
        allowed = np.where(np.abs(np.diff(heights)) > 1, 1e-7, 3e-3)
        coarse = (most > least + np.log(allowed)) & (widths > 1e-14)
        if not coarse.any():
            break
        cuts = (edges[:-1][coarse, None] + widths[coarse, None] * np.arange(1, 4) / 4).ravel()
        edges, order = np.unique(np.r_[edges, cuts], return_index=True)
        heights = np.r_[heights, log_weight(cuts)][order]

    gauss = (1 + np.array([-1, 1]) / math.sqrt(3)) / 2
    nodes = (edges[:-1, None] + widths[:, None] * gauss).ravel()
    return nodes, log_weight(nodes) + np.log(widths).repeat(2) - math.log(2)


class WeightedRectangles:
    """The smallest rectangles around a hull, at a few angles that stand for the posterior over all of them."""

    def __init__(self, side: Side, hull: Floats, nodes: Floats, log_masses: Floats) -> None:
        low, high = extents(hull, nodes)
        angles, self._chances = _condensed(nodes, log_masses, high - low + side.resolution)
        # A point x + iy times e^(-iz) holds both of its turned coordinates, so here the two axes alternate.
        self._turns = np.exp(-1j * angles)
        self._low, self._high = (extent.T.ravel() for extent in extents(hull, angles))
        self._side, self._own = side, self._high - self._low + side.resolution
        self._log_own = side.rough_log_j(self._high - self._low)

    def mean_covering(self, queries: Floats) -> Floats:
        """The chance that the concept covers each query. A picture asks this of 100,000 pairs of point and angle."""
        result, places = np.empty(len(queries)), queries[:, 0] + 1j * queries[:, 1]
        for batch in batches(len(queries), len(self._own), room=16_000):
            turned = (places[batch, None] * self._turns).view(float)
            ranges = np.maximum(turned, self._high)
            ranges -= np.minimum(turned, self._low, out=turned)
            result[batch] = self._covering(ranges) @ self._chances
        return result

    def _covering(self, ranges: Floats) -> Floats:
        """J(r + d) / J(r) over both axes. With no scale that is a power of the ratio of two areas."""
        side = self._side
        if math.isinf(side.prior.scale):
            ranges += side.resolution
            ratios = np.divide(self._own, ranges, out=ranges)
            return _power(ratios[:, ::2] * ratios[:, 1::2], side.power - 2)
        log_shares = side.rough_log_j(ranges)
        log_shares -= self._log_own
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


def _condensed(nodes: Floats, log_masses: Floats, spans: Floats) -> tuple[Floats, Floats]:
    """A few angles and probabilities to stand for many: the mean and the total of each of `ANGLES` bins.

    A prediction changes with the angle and with the logarithms of the rectangle's two `spans`, which near a cusp
    move much faster. Bins of equal mass under the square root of the density along that path stray least from it.
    """
    masses = bayes.normalised(log_masses)
    path = np.gradient(nodes) + np.abs(np.gradient(np.log(spans + NO_SPAN), axis=1)).sum(axis=0)
    shares = np.sqrt(masses * path)
    # A third of the bins go by mass alone, since a distant query can change sharply where the spans hardly do.
    shares = shares / shares.sum() + masses / 2
    bins = ((shares.cumsum() - shares / 2) / shares.sum() * ANGLES).astype(np.intp).clip(max=ANGLES - 1)
    totals, moments = np.bincount(bins, masses), np.bincount(bins, masses * nodes)
    return moments[totals > 0] / totals[totals > 0], totals[totals > 0].astype(float)
