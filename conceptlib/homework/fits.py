"""The comparison with people that question 3 asks for."""

from collections.abc import Sequence

import numpy as np

from conceptlib.checks import Sampling
from conceptlib.models.number_game import NumberGame
from conceptlib.models.priors import Erlang
from conceptlib.people.published import tenenbaum
from conceptlib.people.scores import r_squared


def fit_to_people(examples: Sequence[int], rule_weight: float, scale: float, sampling: Sampling) -> tuple[float, float]:
    """r², and the mean of model minus people, over the numbers that Tenenbaum's participants rated."""
    ratings = tenenbaum().means(examples)
    model = NumberGame(100, rule_weight, Erlang(scale), sampling).learn(examples).generalize(list(ratings))
    return r_squared(model, ratings.values()), float(np.mean(model - list(ratings.values())))
