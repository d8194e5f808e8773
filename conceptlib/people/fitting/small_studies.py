"""Fit a few numbers to each of the three small studies, by least squares."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares

from conceptlib.models.bayes import Flags, Floats
from conceptlib.models.number_game import NumberGame
from conceptlib.models.priors import Erlang, Exponential
from conceptlib.models.rectangles import Rectangles
from conceptlib.models.words import WordLearning
from conceptlib.people import word_experiment
from conceptlib.people.fitting.cross_validation import fits_by_fold, held_out, scored
from conceptlib.people.published import lewis_frank, navarro, tenenbaum
from conceptlib.people.results import Fit

ORDERS = ("both orders", "one first", "three first")


@dataclass(frozen=True)
class Study:
    """People's means, and a model of them.

    Attributes:
        people: The mean of each item.
        parts: The part that each item is in. Cross-validation leaves out one part at a time.
        classic: The standard model's prediction for each item.
        predict: The prediction for each item, from the values of the parameters in order.
        parameters: (start, lowest, highest) for each parameter, by name.
    """

    people: Floats
    parts: Sequence[Hashable]
    classic: Floats
    predict: Callable[..., Floats]
    parameters: Mapping[str, tuple[float, float, float]]

    def best(self, training: Flags) -> Floats:
        """The values with the least squared error on some of the items."""
        start, low, high = np.array(list(self.parameters.values())).T

        def errors(values: Floats) -> Floats:
            return (self.predict(*values) - self.people)[training]

        return least_squares(errors, start, bounds=(low, high), x_scale=start).x

    def fit(self) -> Fit:
        """Fit all the items, and cross-validate."""
        fold = np.array([list(dict.fromkeys(self.parts)).index(part) for part in self.parts])
        values = self.best(np.ones(len(fold), dtype=bool))
        unseen = held_out(fold, fits_by_fold(fold, lambda training: self.predict(*self.best(training))))
        named = dict(zip(self.parameters, values.tolist(), strict=True))
        return scored(named, self.people, self.classic, self.predict(*values), unseen)


def tenenbaum_study() -> Study:
    """The classic number game, with ratings that run from a floor to a ceiling. Few examples raise the floor."""
    means = {examples: tenenbaum().means(examples) for examples in tenenbaum().sets}
    parts = [examples for examples, probes in means.items() for _ in probes]
    counts = np.array([len(examples) for examples in parts])

    def generalize(model: NumberGame) -> Floats:
        return np.hstack([model.learn(examples).generalize(list(probes)) for examples, probes in means.items()])

    def predict(rule_weight: float, scale: float, exponent: float, floor: float, few: float, ceiling: float) -> Floats:
        model = NumberGame(rule_weight=rule_weight, interval_prior=Erlang(scale), sampling=exponent)
        lowest = floor + few / counts
        return lowest + (ceiling - lowest) * generalize(model)

    parameters = {
        "rule weight": (2 / 3, 0.01, 0.99),
        "scale": (10.0, 1.0, 100.0),
        "sampling exponent": (0.5, 0.0, 1.0),
        "floor": (0.1, 0.0, 0.5),
        "few examples": (0.1, 0.0, 0.5),
        "ceiling": (0.9, 0.5, 1.0),
    }
    people = np.array([mean for probes in means.values() for mean in probes.values()])
    return Study(people, parts, generalize(NumberGame()), predict, parameters)


def navarro_study() -> Study:
    """Intervals with an exponential prior, whose scale is a share of the axis that people saw.

    The set with one example is left out, because the standard model's Jeffreys prior cannot judge it.
    """
    sets = [ratings for ratings in navarro() if len(ratings.examples) > 1]

    def generalize(model: Callable[[float], Rectangles]) -> Floats:
        return np.hstack([model(s.axis_high - s.axis_low).learn(s.examples).generalize(s.probes) for s in sets])

    def predict(exponent: float, scale: float) -> Floats:
        return generalize(lambda axis: Rectangles(Exponential(scale * axis), sampling=exponent))

    people, parts = np.hstack([s.means for s in sets]), [s.scenario for s in sets for _ in s.probes]
    parameters = {"sampling exponent": (0.5, 0.0, 1.0), "scale": (0.5, 0.01, 100.0)}
    return Study(people, parts, generalize(lambda _: Rectangles()), predict, parameters)


def lewis_frank_study(order: str) -> Study:
    """Word learning on the constructed taxonomy, for the experiments in one of ORDERS."""
    rows = [row for row in lewis_frank() if order in (row.order, "both orders")]

    def choices(model: WordLearning) -> Floats:
        shares = word_experiment.predicted_shares(model)
        return np.array([shares[row.examples, row.level] for row in rows])

    def predict(floor: float, basic_bias: float) -> Floats:
        return choices(WordLearning(word_experiment.taxonomy(), floor, basic_bias))

    people, parts = np.array([row.proportion for row in rows]), [row.experiment for row in rows]
    parameters = {"floor": (0.05, 0.001, 10.0), "basic bias": (1.0, 0.01, 100.0)}
    return Study(people, parts, choices(WordLearning(word_experiment.taxonomy())), predict, parameters)
