"""Fit the number game's parameters to counts of yes and no, by penalised maximum likelihood."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from conceptlib.models.bayes import Flags, Floats
from conceptlib.people.fitted import FittedNumberGame, cues, parameter_names, switched_off, tally
from conceptlib.people.hypothesis_families import LIMIT, space
from conceptlib.people.ratings import Ratings

PENALTY = 0.5
"""Times the sum of the squared log weights. It keeps a family that people hardly use from vanishing altogether."""

START = {"sampling exponent": 0.7, "noise": 0.05, "in the concept": 3.0, "baseline": -2.0}
BOUNDS = {"sampling exponent": (0.0, 1.0), "noise": (1e-4, 0.9)}


@dataclass(frozen=True)
class Answers:
    """Counts of answers, one row an example set and one column a number."""

    seen: Floats
    cues: Floats
    yes: Floats
    asked: Floats

    @classmethod
    def of(cls, ratings: Ratings) -> "Answers":
        """The counts behind some ratings. A number that nobody was asked about has a count of 0."""
        yes, asked = np.zeros((2, len(ratings.sets), LIMIT))
        for row, examples in enumerate(ratings.sets):
            means, counts = ratings.means(examples), ratings.counts(examples)
            for probe, count in counts.items():
                yes[row, probe - 1], asked[row, probe - 1] = means[probe] * count, count
        seen = tally(ratings.sets)
        return cls(seen, cues(seen), yes, asked)

    def only(self, sets: Flags) -> "Answers":
        """Some of the example sets."""
        return Answers(self.seen[sets], self.cues[:, sets], self.yes[sets], self.asked[sets])

    @property
    def shares(self) -> Floats:
        """The share of yes answers, or 0 where there are no answers."""
        return self.yes / np.maximum(self.asked, 1)

    def predicted_by(self, model: FittedNumberGame) -> Floats:
        """The model's `predict`, for every example set at once."""
        return model._shares(model._posterior(self.seen), self.cues)


def loss(model: FittedNumberGame, answers: Answers) -> tuple[float, Floats]:
    """Minus the log likelihood of the answers, plus the penalty; and its gradient, in the order of the parameters."""
    table = space()
    weights, (exponent, noise) = model._get(table.families), model._get(["sampling exponent", "noise"])
    posterior = model._posterior(answers.seen)
    log_odds = model._log_odds(posterior, answers.cues)
    value = np.sum(answers.asked * np.logaddexp(0, log_odds) - answers.yes * log_odds) + PENALTY * weights @ weights

    # The chain rule, from the answers backwards. Each d_x is the derivative of the loss with respect to x.
    d_log_odds = answers.asked * expit(log_odds) - answers.yes
    d_support = posterior * (d_log_odds @ table.covers.T)
    d_log_joint = d_support * model._support
    d_log_joint -= posterior * d_log_joint.sum(axis=1, keepdims=True)

    # A row of d_log_joint sums to 0, so terms common to all hypotheses drop out. That leaves of the likelihood
    # hits × ln(hit / noise), where hit = (1 - noise) × gain + noise.
    d_ratio = np.sum(d_log_joint * (answers.seen @ table.covers.T), axis=0)
    gain = np.exp(exponent * table.narrowness)
    hit = (1 - noise) * gain + noise
    d_weights = np.bincount(table.family, d_log_joint.sum(axis=0)) + 2 * PENALTY * weights
    d_exponent = d_ratio @ ((1 - noise) * gain * table.narrowness / hit)
    d_noise = d_ratio @ ((1 - gain) / hit - 1 / noise) if noise else 0.0
    d_belief = d_support.sum(), d_support.sum(axis=0) @ table.narrowness

    gradient = np.hstack([d_weights, d_exponent, d_noise, d_belief, np.tensordot(answers.cues, d_log_odds, axes=2)])
    off = switched_off(model.removed)
    return float(value), np.where([name in off for name in parameter_names()], 0.0, gradient)


def fit(answers: Answers, removed: frozenset[str] = frozenset()) -> FittedNumberGame:
    """The best model that lacks these ingredients. Every fit has the same start, so no fold learns from another."""
    names = parameter_names()
    # The optimiser needs far fewer steps if a unit of each parameter matters about as much as a unit of any other.
    unit = np.array([1.0 if name in space().families else 0.005 if name == "noise" else 0.1 for name in names])

    def model(point: Floats) -> FittedNumberGame:
        return FittedNumberGame(tuple((point * unit).tolist()), removed)

    def objective(point: Floats) -> tuple[float, Floats]:
        value, gradient = loss(model(point), answers)
        return value, gradient * unit

    start = np.array([START.get(name, 0.0) for name in names]) / unit
    bounds = np.array([BOUNDS.get(name, (-np.inf, np.inf)) for name in names]) / unit[:, None]
    best = minimize(objective, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxcor": 40, "ftol": 1e-11})
    if not best.success:
        raise RuntimeError(f"The fit did not converge: {best.message}")
    return model(best.x)
