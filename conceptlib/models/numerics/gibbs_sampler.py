"""Gibbs sampling of which examples on a line are inliers, under a Pareto prior. `Outliers` sums them all instead."""

from bisect import insort

import numpy as np

from conceptlib.models.bayes import Floats


def sweep_inliers(examples: list[float], rate: float, exponent: float, sweeps: int, rng: np.random.Generator) -> Floats:
    """The number of inliers and their two ends after each sweep, with L = 100 and δ = 1. It starts by trusting all."""

    def fit(size: int, spread: float) -> float:
        k = size + exponent
        return (spread + 1) ** (1 - k) / (k * (k - 1))

    kept, states = sorted(examples), []
    for coins in rng.random((sweeps, len(examples))).tolist():
        for x, coin in zip(examples, coins, strict=True):
            if kept == [x]:
                continue
            if x in kept:
                kept.remove(x)
            inlier = (1 - rate) * fit(len(kept) + 1, max(x, kept[-1]) - min(x, kept[0]))
            outlier = rate / 100 * fit(len(kept), kept[-1] - kept[0])
            if coin < inlier / (inlier + outlier):
                insort(kept, x)
        states.append((len(kept), kept[0], kept[-1]))
    return np.array(states)
