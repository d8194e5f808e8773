"""Gibbs sampling of which examples on a line are inliers, under a Pareto prior. `Outliers` sums them all instead."""

from bisect import insort
from functools import cache

import numpy as np

from conceptlib.models.bayes import Floats


def sweep_inliers(examples: list[float], rate: float, exponent: float, sweeps: int, rng: np.random.Generator) -> Floats:
    """The number of inliers and their two ends after each sweep, with L = 100 and δ = 1.

    The examples must all differ. It starts by trusting every one.
    """

    @cache
    def chance(others: int, spread: float, widened: float) -> float:
        """That a point is an inlier, given so many others, and their range without it and with it."""
        k = others + exponent
        odds = (1 - rate) * 100 * (k - 1) / (k + 1) * ((spread + 1) / (widened + 1)) ** k / (spread + 1)
        return odds / (odds + rate)

    kept, states = sorted(examples), []
    doubted: set[float] = set()
    low, high, safe = kept[0], kept[-1], 0.0
    for coins in rng.random((sweeps, len(examples))).tolist():
        for x, coin in zip(examples, coins, strict=True):
            # Most steps leave an inlier between the two ends as it is, and all of those have one chance, `safe`.
            if coin < safe and low < x < high and x not in doubted:
                continue
            if x not in doubted:
                if low == high:
                    continue
                kept.remove(x)
            low, high, others = kept[0], kept[-1], len(kept)
            widened = high - x if x < low else x - low if x > high else high - low
            if coin < chance(others, high - low, widened):
                insort(kept, x)
                doubted.discard(x)
                low, high, others = kept[0], kept[-1], others + 1
            else:
                doubted.add(x)
            safe = chance(others - 1, high - low, high - low) if others > 2 else 0.0
        states.append((len(kept), low, high))
    return np.array(states)
