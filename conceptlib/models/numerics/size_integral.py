"""The one integral behind every box.

An interval of length s can cover a span ρ in s - ρ positions. So the weight of all the intervals that cover it is

    J_m(ρ) = ∫ (s - ρ) s^-m e^(-s/σ) ds,    from s = ρ to infinity,

where the power m gathers the size principle and the prior's shape, and σ is the prior's scale.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.models.bayes import Floats

NO_SPAN = 1e-100
"""Spans below this count as zero."""


def log_j(power: float, spans: ArrayLike, scale: float) -> Floats:
    """ln J_m(ρ) at each span. It is +inf where the integral diverges, and -inf at an infinite span."""
    return log_j_ladder(power, 1, spans, scale)[0]


def log_j_ladder(power: float, rungs: int, spans: ArrayLike, scale: float) -> Floats:
    """ln J for the powers m, m + 1, m + 2, ..., along a new first axis. Each further example is one rung up."""
    rho = np.asarray(spans, dtype=float)
    flat = rho.ravel()
    ordinary = (flat >= NO_SPAN) & (flat < np.inf)
    if ordinary.all():
        return _ordinary_ladder(power, rungs, flat, scale).reshape(rungs, *rho.shape)
    table = np.full((rungs, flat.size), -np.inf)
    table[:, ordinary] = _ordinary_ladder(power, rungs, flat[ordinary], scale)
    table[:, flat < NO_SPAN] = [
        [math.lgamma(2 - m) + (2 - m) * math.log(scale) if m < 2 else math.inf] for m in power + np.arange(rungs)
    ]
    return table.reshape(rungs, *rho.shape)


def _ordinary_ladder(power: float, rungs: int, spans: Floats, scale: float) -> Floats:
    """The same for a flat list of spans, none of them zero or infinite."""
    powers = (power + np.arange(rungs))[:, None]
    if math.isinf(scale) or spans.size == 0:
        constants = [[-math.log((m - 1) * (m - 2)) if m > 2 else math.inf] for m in powers[:, 0].tolist()]
        return (2 - powers) * np.log(spans) + constants
    distinct, place = np.unique(spans, return_inverse=True)
    x = distinct / scale
    return ((2 - powers) * np.log(distinct) - x + _log_f(power, rungs, x))[:, place]


def rough_log_j(power: float, spans: Floats, scale: float) -> Floats:
    """ln J to about 1e-5, for a great many finite spans: a Gamma prior's values are read off a table."""
    if spans.size == 0:
        return spans
    if spans.min() < NO_SPAN:
        zero = spans < NO_SPAN
        return np.where(zero, log_j(power, 0, scale), rough_log_j(power, np.where(zero, 1.0, spans), scale))
    # This runs 200,000 times for each frame of a picture, so it works in place.
    place = np.log(spans)
    if math.isinf(scale):
        place *= 2 - power
        place -= math.log((power - 1) * (power - 2)) if power > 2 else -math.inf
        return place
    log_scale = math.log(scale)
    first = math.floor(place.min() - log_scale)
    intercepts, slopes, per_unit = _table(power, first, math.floor(place.max() - log_scale) + 1)
    place -= first + log_scale
    place *= per_unit
    piece = place.astype(np.intp)
    place *= slopes.take(piece)
    place += (intercepts + (2 - power) * log_scale).take(piece)
    place -= spans * (1 / scale)
    return place


def log_j_up_to(power: float, spans: ArrayLike, longest: float) -> Floats:
    """ln J for σ = ∞ and m ≤ 2, which is finite only because the integral stops at a longest size."""
    rho = np.asarray(spans, dtype=float)
    log_ratio = np.log(np.maximum(rho, NO_SPAN) / longest)

    def moment(a: float) -> Floats:
        """∫ u^(a-1) du, from ρ / longest to 1."""
        return -np.expm1(a * log_ratio) / a if a else -log_ratio

    lost = np.where(rho < NO_SPAN, 0.0, np.exp(log_ratio) * moment(1 - power))
    whole = np.where(rho < NO_SPAN, 1 / (2 - power) if power < 2 else np.inf, moment(2 - power))
    return (2 - power) * math.log(longest) + np.log(whole - lost)


def reach(power: float) -> float:
    """How many scales past ρ it takes for e^(-s/σ) to leave nothing of the integrand."""
    return 45 + 3 * max(2 - power, 0)


def _sharpness(power: float) -> float:
    """A prior of high shape has a narrow peak, which needs this many times more nodes."""
    return math.sqrt(max(1, (2 - power) / 4))


@lru_cache(maxsize=64)
def _table(power: float, first: int, last: int) -> tuple[Floats, Floats, int]:
    """ln J + x for σ = 1, which is nearly straight in ln x, as the intercept and slope of each short piece."""
    per_unit = math.ceil(64 * _sharpness(power))
    log_x = first + np.arange((last - first) * per_unit + 2) / per_unit
    values = (2 - power) * log_x + _log_f(power, 1, np.exp(log_x))[0]
    slopes = np.diff(values)
    return values[:-1] - slopes * np.arange(len(slopes)), slopes, per_unit


def _log_f(power: float, rungs: int, x: Floats) -> Floats:
    """ln F, where J = ρ^(2-m) e^-x F and F = ∫ t (1+t)^-m e^(-xt) dt, with x = ρ/σ and s = ρ (1 + t).

    The integrand is smooth in u = ln t and dies away at both ends, so the trapezoid rule is exact to rounding.
    (The textbook form is a difference of two exponential integrals, which both underflow.)
    """
    low = -math.log(1 + max(power + rungs, 0) + x.max()) - 18
    high = math.log(reach(power) / x.min())
    if power > 2.1:
        high = min(high, math.log(math.expm1((40 + 2 * math.log(power)) / (power - 2))))
    step = 0.25 / _sharpness(power)
    u = np.arange(low, high + step, step)
    t = np.exp(u)
    log_growth = np.log1p(t)

    # Neighbouring rungs differ by a factor 1 + t, so they share their exponentials until that factor would underflow.
    shared = int(min(rungs, max(1, 250 / log_growth[-1])))
    factors = np.exp(-np.arange(shared)[:, None] * log_growth)
    batch = max(1, 30_000 // len(u))
    result = np.empty((rungs, len(x)))
    for rung in range(0, rungs, shared):
        for start in range(0, len(x), batch):
            terms = (2 * u - (power + rung) * log_growth)[:, None] - t[:, None] * x[start : start + batch]
            peak = terms.max(axis=0)
            sums = factors[: rungs - rung] @ np.exp(np.maximum(terms - peak, -300))
            result[rung : rung + shared, start : start + batch] = np.log(step * sums) + peak
    return result
