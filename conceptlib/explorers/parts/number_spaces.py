"""Two other hypothesis spaces for numbers, which show what the choice of space does to generalization."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from conceptlib import checks
from conceptlib.checks import Method, Sampling
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.number_game import LARGEST_LIMIT, MOST_EXAMPLES


def all_subsets_prediction(
    examples: Iterable[int], limit: int = 100, sampling: Sampling = "strong", method: Method = "average"
) -> Floats:
    """g(y) for y from 1 to limit, when every subset that has a member is an equally likely hypothesis.

    With m distinct examples, C(N - m, s - m) subsets of size s fit, and a share (s - m)/(N - m) of them cover any
    one unseen number. That is the same for every unseen number, so nothing generalizes.
    """
    limit, exponent = checks.whole("limit", limit, 1, LARGEST_LIMIT), checks.sampling_exponent(sampling)
    seen = checks.numbers_up_to(limit, "examples", examples, MOST_EXAMPLES)
    unseen = limit - len(set(seen))
    extra = np.arange(unseen + 1.0)
    log_ways = np.concatenate([[0.0], np.cumsum(np.log((unseen - extra[:-1]) / extra[1:]))])
    sizes = limit - unseen + extra
    scores = np.where(sizes > 0, bayes.size_principle(np.maximum(sizes, 1), len(seen), exponent), -np.inf)
    if checks.known_method(method) != "average":
        scores = bayes.log(bayes.winners(scores))
    prediction = np.full(limit, bayes.normalised(log_ways + scores) @ extra / max(unseen, 1))
    prediction[[number - 1 for number in seen]] = 1.0
    return prediction


def spaced_intervals(density: int, sampling: Sampling = "strong") -> FiniteSpace:
    """Equally likely intervals within 1 to 64: a binary tree at density 1, and nearly all intervals at 64.

    With k the density, the lengths are 2^(j/k) and each starts at the multiples of length/k, both rounded.
    """
    checks.sampling_exponent(sampling)
    return _spaced_intervals(checks.whole("density", density, 1, 64), sampling)


@lru_cache(maxsize=16)
def _spaced_intervals(k: int, sampling: Sampling) -> FiniteSpace:
    lengths = {round(2 ** (j / k)) for j in range(6 * k + 1)}
    spans = {(length, round(step * length / k)) for length in lengths for step in range(64 * k // length + 1)}
    inside = [range(offset + 1, offset + length + 1) for length, offset in sorted(spans) if offset + length <= 64]
    return FiniteSpace({f"{span[0]} to {span[-1]}": span for span in inside}, None, range(1, 65), sampling)
