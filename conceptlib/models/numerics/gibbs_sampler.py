"""Gibbs sampling of which examples on a line are inliers, under a Pareto prior. `Outliers` sums them all instead."""

from bisect import insort
from functools import cache

import numpy as np

from conceptlib.models.bayes import Floats


def sweep_inliers(examples: list[float], rate: float, exponent: float, sweeps: int, rng: np.random.Generator) -> Floats:
    """The number of inliers and their two ends after each sweep, with L = 100 and δ = 1. It starts by trusting all."""

    @cache
    def chance(others: int, spread: float, widened: float) -> float:
        """That a point is an inlier, given so many others, and their range without it and with it."""
        k = others + exponent
        odds = (1 - rate) * 100 * (k - 1) / (k + 1) * ((spread + 1) / (widened + 1)) ** k / (spread + 1)
        return odds / (odds + rate)

    kept, states = sorted(examples), []
    trusted, low, high, safe = [True] * len(kept), kept[0], kept[-1], 0.0
    for coins in rng.random((sweeps, len(examples))).tolist():
        for i, x in enumerate(examples):
            # Most steps leave an inlier between the two ends as it is, and all of those have one chance, `safe`.
            if coins[i] < safe and low < x < high and trusted[i]:
                continue
            if trusted[i]:
                if len(kept) == 1:
                    continue
                kept.remove(x)
            low, high = kept[0], kept[-1]
            trusted[i] = coins[i] < chance(len(kept), high - low, max(x, high) - min(x, low))
            if trusted[i]:
                insort(kept, x)
                low, high = kept[0], kept[-1]
            safe = chance(len(kept) - 1, high - low, high - low) if len(kept) > 2 else 0.0
        states.append((len(kept), low, high))
    return np.array(states)
