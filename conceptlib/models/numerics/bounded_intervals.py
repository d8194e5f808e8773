"""Intervals whose two ends each have a limited range: their total weight, and random draws from them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import size_integral
from conceptlib.models.numerics.batching import batches
from conceptlib.models.numerics.box_sides import Side, beyond

NARROW = 3e-4
"""A range narrower than this, next to the distance over which the weight changes, is lost in a difference of J's."""


class Ends(NamedTuple):
    """Sets of intervals, each starting between `outer_low` and `low` and stopping between `high` and `outer_high`."""

    outer_low: Floats
    low: Floats
    high: Floats
    outer_high: Floats


class Intervals:
    """The intervals along one axis that cover the examples, from `low` to `high`, and no negative: one set a cell."""

    def __init__(self, side: Side, cells: Ends) -> None:
        self.side, self.cells = side, cells
        self.low, self.high = float(cells.low.max()), float(cells.high.min())
        self._free = bool(np.isinf([cells.outer_low, cells.outer_high]).all())
        self.log_weights = side.log_j(cells.high - cells.low) if self._free else _log_weight(side, cells)

    def share_covering(self, queries: Floats) -> Floats:
        """How much of each cell's weight covers each query. With no negative in the way, that is J(r + d) / J(r)."""
        if self._free:
            distances = beyond(queries, self.low, self.high)
            log_covering = self.side.log_j(self.high - self.low + distances)
            return np.where(distances == 0, 1.0, np.exp(log_covering - self.log_weights[:, None]))
        outer_low, low, high, outer_high = (end[:, None] for end in self.cells)
        sure = (low <= queries) & (queries <= high)
        shares, open_pairs = sure.astype(float), np.nonzero((outer_low < queries) & (queries < outer_high) & ~sure)
        for batch in batches(len(open_pairs[0]), 1):
            rows, columns = (index[batch] for index in open_pairs)
            ends, y = Ends(*(end[rows] for end in self.cells)), queries[columns]
            covering = ends._replace(low=np.minimum(ends.low, y), high=np.maximum(ends.high, y))
            shares[rows, columns] = np.exp(_log_weight(self.side, covering) - self.log_weights[rows])
        return shares


def _log_weight(side: Side, ends: Ends) -> Floats:
    """ln B, the weight of each set. J'' is the weight of one interval, so B is a second difference of J."""
    core = ends.high - ends.low
    rooms = np.maximum([ends.low - ends.outer_low, ends.outer_high - ends.high], 0.0)
    span, possible = core + side.resolution, (rooms > 0).all(axis=0)

    # Over a narrow range the weight is as good as straight. So widen it about its middle, and scale the result back.
    least = NARROW * span / (1 + abs(side.power) + span / side.prior.scale)
    left, right = np.maximum(rooms, least)
    stretch = np.divide(rooms, least, out=np.ones_like(rooms), where=rooms < least)
    start = core - (least * (1 - stretch)).sum(axis=0) / 2

    log_j = side.log_j([start, start + left, start + right, start + left + right])
    past_left, past_right, past_both = np.exp(log_j[1:] - log_j[0])
    share = np.maximum((1 - past_left) - (past_right - past_both), 0.0)
    result = np.where(possible, log_j[0] + bayes.log(share * stretch.prod(axis=0)), -np.inf)

    # If nearly all of J comes from sizes that are too long to fit, the difference is mostly rounding.
    cramped = possible & (share < 1e-5) & (span + rooms.sum(axis=0) < side.prior.scale * max(2 - side.power, 1))
    if cramped.any():
        result[cramped] = _log_weight_by_size(side, span[cramped], rooms[:, cramped])

    if math.isinf(side.prior.scale) and (half_open := possible & (np.isinf(rooms).sum(axis=0) == 1)).any():
        result[half_open] = _log_weight_half_open(side.power, span[half_open], rooms.min(axis=0)[half_open])
    return result


def _log_weight_half_open(power: float, span: Floats, room: Floats) -> Floats:
    """ln B for σ = ∞ and m > 1, when one end is free and the other has only so much room. J need not be finite.

    The free end gives ∫ s^-m ds = t^(1-m) / (m - 1), where t runs from the span to the span plus the room.
    """
    log_ratio = np.log1p(np.divide(room, span, out=np.full_like(room, np.inf), where=span >= size_integral.NO_SPAN))
    rate, heavy_end = abs(2 - power), span if power > 2 else span + room
    share = -np.expm1(-rate * log_ratio) / rate if rate else log_ratio
    return (2 - power) * np.log(heavy_end) + bayes.log(share / (power - 1))


def _log_weight_by_size(side: Side, span: Floats, rooms: Floats) -> Floats:
    """ln B as an integral over size, by the tanh-sinh rule. The number of positions rises, stays level, then falls."""
    v = np.linspace(-3, 3, 49)[:, None]
    fraction, rest = (1 / (1 + np.exp(sign * math.pi * np.sinh(v))) for sign in (-1, 1))
    step = (v[1] - v[0]) * math.pi * np.cosh(v) * fraction * rest
    small, large = rooms.min(axis=0), rooms.max(axis=0)
    pieces = [(0, small, small * fraction), (small, large - small, small), (large, small, small * rest)]
    log_masses = [
        bayes.log_sum(bayes.log(step * width * positions) + _log_density(side, span + start + width * fraction), axis=0)
        for start, width, positions in pieces
    ]
    return bayes.log_sum(log_masses, axis=0)


def _log_density(side: Side, sizes: Floats) -> Floats:
    return side.prior.log_weight(sizes) - side.count * np.log(sizes)


def draw_boxes(axes: Sequence[Intervals], chances: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Boxes by axis and end: first a cell with these chances, then an interval from it along each axis."""
    chosen = rng.choice(len(chances), size=count, p=chances)
    boxes = np.empty((count, len(axes), 2))
    for cell in np.unique(chosen):
        rows = np.flatnonzero(chosen == cell)
        for place, axis in enumerate(axes):
            boxes[rows, place] = _draw(axis.side, axis.cells, cell, len(rows), rng)
    return boxes


def _draw(side: Side, ends: Ends, row: int, count: int, rng: np.random.Generator) -> Floats:
    """Intervals from one set, as rows of low and high: first a size, then one of the positions that it has."""
    outer_low, low, high, outer_high = (float(end[row]) for end in ends)
    left, right = low - outer_low, outer_high - high
    extra = _draw_extra(side, high - low + side.resolution, left, right, count, rng)
    # Each overhang comes from its own limits. Taken from a vast size, the other's would round to past a negative.
    slide = rng.random(count)
    on_left, on_right = _overhang(extra, left, right, slide), _overhang(extra, right, left, 1 - slide)
    margin = side.resolution / 2
    return np.column_stack([low - on_left - margin, high + on_right + margin])


def _overhang(extra: Floats, room: float, other_room: float, slide: Floats) -> Floats:
    """One end's part of the extra length, from the least that it can be to the most as `slide` goes from 0 to 1."""
    most = np.minimum(extra, room)
    least = np.clip(extra - other_room, 0, most)
    return least + slide * (most - least)


def _draw_extra(side: Side, span: float, left: float, right: float, count: int, rng: np.random.Generator) -> Floats:
    """How much longer than the span each interval is, from a fine histogram of the logarithm of that length."""
    power, scale, step = side.power, side.prior.scale, 0.01
    no_span = span < size_integral.NO_SPAN
    shortest = min(left, right, scale, math.inf if no_span else span / (1 + abs(power)))
    open_ends = math.isinf(left) + math.isinf(right)
    endless = math.isinf(scale) and open_ends > 0
    far = 1e20 * max(length for length in (span, left, right) if length < math.inf)
    longest = far if endless else min(left + right, scale * size_integral.reach(power))
    log_extra = np.arange(math.log(longest) - step / 2, math.log(shortest) - 20, -step)
    extra = np.exp(log_extra)
    positions = np.minimum(np.minimum(extra, min(left, right)), left + right - extra)
    log_mass = np.log(positions) + log_extra + _log_density(side, span + extra)
    # A power law can run on past the histogram. Its last bin takes the rest, which is a geometric series.
    if endless:
        log_mass[0] -= math.log(-math.expm1((open_ends - power) * step))
    if no_span:
        log_mass[-1] -= math.log(-math.expm1((power - 2) * step))
    bins = rng.choice(log_extra, size=count, p=bayes.normalised(log_mass))
    return np.exp(bins + rng.uniform(-step / 2, step / 2, count))
