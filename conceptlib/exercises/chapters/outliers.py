"""Exercises for "Outliers"."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from conceptlib.exercises import NO_PRIOR, NOT_NORMALISED, FunctionExercise, NumberExercise, draws
from conceptlib.models.outliers import Outliers
from conceptlib.models.priors import Pareto


def _odds() -> float:
    sets = dict(Outliers(Pareto(1)).learn([10, 14, 59]).top(7))
    return sets[0, 1] / sets[0, 1, 2]


def _average(priors: Sequence[float], evidences: Sequence[float], predictions: Sequence[float]) -> float:
    return float(np.average(predictions, weights=np.multiply(priors, evidences)))


def _hidden_values(random: Random) -> tuple[Any, ...] | None:
    count = random.randint(2, 5)
    evidences = random.choices([0, 0.001, 0.02, 0.1, 0.4, 3], k=count)
    return (draws.chances(random, count), evidences, draws.tenths(random, count)) if any(evidences) else None


odds_of_an_outlier = NumberExercise(
    name="odds-of-an-outlier",
    title="Keep it or reject it?",
    prompt="""
        The examples are 10, 14 and 59. Take $\\varepsilon = 0.1$, $L = 100$, $\\delta = 1$ and, for easy arithmetic,
        $\\beta = 1$. How many times more probable is the inlier set $\\{10, 14\\}$ than the set of all three?
    """,
    hint="With these values, $M = 1/(100\\, k (k+1) \\rho^k)$. The two sets have $\\rho = 5$ and $\\rho = 50$.",
    explanation="""
        The ratio of the two values of $M$ is $(12 \\times 50^3)/(6 \\times 5^2) = 10{,}000$. Rejecting 59 replaces a
        factor of $0.9$ by $0.1/100$, which divides that by 900. The odds are $11.1$.
    """,
    expected=_odds,
    mistakes={
        "The inliers’ prior is missing. Each inlier contributes a factor of 1 − ε.": lambda: _odds() * 0.9,
        "The outlier’s density is missing. It could have fallen anywhere, so it contributes 1/L.": lambda: (
            _odds() * 100
        ),
        "The factor k(k + 1) is missing. It differs between the sets, so it does not cancel.": lambda: _odds() / 2,
        "That is the ratio of the inliers’ evidence alone. The rejected example must be paid for.": lambda: 10_000,
        "Those are the odds of keeping 59. Turn the ratio over.": lambda: 1 / _odds(),
    },
)

sum_it_out = FunctionExercise(
    name="sum-it-out",
    title="Sum out any hidden variable",
    prompt="""
        Write `sum_out`, which returns $g(y)$. Its arguments are lists with one entry for each value of $z$:
        `priors` holds $p(z)$, `evidences` holds $p(X \\mid z)$, and `predictions` holds $g(y \\mid z)$.
    """,
    starter="""
        import numpy as np

        def sum_out(priors, evidences, predictions):
            weights = ...
            return ...
    """,
    hint="Find $p(z \\mid X)$ first. `np.array(a) * b` multiplies two lists entry by entry.",
    solution="""
        import numpy as np

        def sum_out(priors, evidences, predictions):
            weights = np.array(priors) * evidences
            posterior = weights / weights.sum()
            return posterior @ predictions
    """,
    explanation="Nothing here mentions outliers. The same three lines serve for the next two chapters.",
    trials=[
        ([0.5, 0.5], [3, 1], [1, 0]),
        ([0.9, 0.1], [0.01, 0.2], [1, 0.25]),
        ([0.2, 0.3, 0.5], [0.4, 0, 0.1], [0.5, 1, 0.1]),
    ],
    random_trial=_hidden_values,
    expected=_average,
    mistakes={
        NO_PRIOR: ("np.array(priors) * evidences", "np.array(evidences)"),
        NOT_NORMALISED: (" / weights.sum()", ""),
        "The evidence is ignored, so nothing is learned about z. Multiply the prior by it.": (" * evidences", ""),
        "Only the best z is used. Average over all of them.": (
            "posterior @ predictions",
            "predictions[posterior.argmax()]",
        ),
    },
)
