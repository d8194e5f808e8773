"""The number game's averaged prediction as a blend of two, so that a change of λ needs no new learning."""

from functools import lru_cache

import numpy as np

from conceptlib.checks import Method, Sampling
from conceptlib.errors import NoHypothesisFits
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.number_game import NumberGame
from conceptlib.models.priors import SizePrior


def prediction(model: NumberGame, examples: tuple[int, ...], method: Method = "average") -> Floats:
    """What `model.learn(examples).generalize` gives for every number.

    Rules and intervals each have an evidence and a prediction of their own. λ only decides how much each counts.
    """
    weight, numbers = model.rule_weight, range(1, model.limit + 1)
    if method != "average" or model.noise or weight in (0, 1):
        return model.learn(examples).generalize(numbers, method)
    rules = _family(examples, model.limit, 1, NumberGame.interval_prior, model.sampling)
    intervals = _family(examples, model.limit, 0, model.interval_prior, model.sampling)
    shares = bayes.normalised(np.log([weight, 1 - weight]) + np.array([rules[0], intervals[0]]))
    return np.minimum(shares[0] * rules[1] + shares[1] * intervals[1], 1.0)


@lru_cache(maxsize=32)
def _family(
    examples: tuple[int, ...], limit: int, rule_weight: int, sizes: SizePrior, sampling: Sampling
) -> tuple[float, Floats]:
    """The log evidence and the prediction of the rules alone, or of the intervals alone."""
    try:
        belief = NumberGame(limit, rule_weight, sizes, sampling).learn(examples)
    except NoHypothesisFits:
        return -np.inf, np.zeros(limit)
    return belief.log_evidence, belief.generalize(belief.domain)
