"""The model of each task at any sampling exponent, and the exponent that best matches each person."""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from conceptlib.models.bayes import Floats
from conceptlib.models.number_game import NumberGame
from conceptlib.models.priors import Exponential
from conceptlib.models.rectangles import Rectangles
from conceptlib.models.words import WordLearning
from conceptlib.people.word_experiment import taxonomy

EXPONENTS = np.linspace(0, 1, 21)
SCALE = 50
"""σ for healthy levels: half the axis, as for the ratings of Navarro, Dry and Lee."""

ENDS = tuple(product((0, 0.1, 0.2, 0.3), (0.7, 0.8, 0.9, 1)))
"""The ratings that a person may give to a sure no and to a sure yes, since many avoid the ends of a scale."""


class Answer(NamedTuple):
    """What one person said of one probe, from 0 to 1. With `at_least`, any higher prediction agrees with it too."""

    rater: Hashable
    examples: tuple[Any, ...]
    probe: Any
    rating: float
    at_least: bool = False


def limit_for(largest: int) -> int:
    """100, or else the largest number rounded up to one significant figure."""
    unit = 10 ** (len(str(largest)) - 1)
    return max(100, unit * math.ceil(largest / unit))


@lru_cache(maxsize=300)
def belief(task: str, examples: tuple[Any, ...], exponent: float, limit: int = 100) -> Any:
    """Apart from the exponent, each model has the book's usual settings."""
    if task == "numbers":
        return NumberGame(limit, sampling=exponent).learn(examples)
    if task == "words":
        return WordLearning(taxonomy(), sampling=exponent).learn(examples)
    return Rectangles(Exponential(SCALE), exponent, resolution=1).learn(examples)


def telling_probes(task: str, examples: tuple[Any, ...]) -> list[Any]:
    """Twelve probes: even steps along a line, or else from the model's likeliest to its least likely."""
    if task == "line":
        return list(range(6, 100, 8))
    limit = limit_for(max(examples)) if task == "numbers" else 100
    every: Iterable[Any] = range(1, limit + 1) if task == "numbers" else product(range(5, 100, 10), repeat=2)
    places = [place for place in every if place not in examples]
    chances = sum(belief(task, examples, exponent, limit).generalize(places) for exponent in (0, 1))
    ranked = np.argsort(-np.round(chances, 9), kind="stable")
    return [places[ranked[rank]] for rank in np.arange(12) + np.geomspace(1, len(places) - 12, 12).astype(int) - 1]


def exponents(task: str, answers: Sequence[Answer], limit: int = 100, rated: bool = True) -> dict[Hashable, float]:
    """Each person's θ, by least squares. Ratings may have any of the `ENDS`.

    Nobody gets one who rated under three probes or all alike, or whose answers every θ fits equally.
    """
    if not answers:
        return {}
    raters = {rater: at for at, rater in enumerate(dict.fromkeys(each.rater for each in answers))}
    asked: dict[tuple[Any, ...], dict[Any, int]] = {}
    for each in answers:
        asked.setdefault(each.examples, {})[each.probe] = 0
    places = {item: at for at, item in enumerate((seen, probe) for seen in asked for probe in asked[seen])}
    who, item = np.array([(raters[each.rater], places[each.examples, each.probe]) for each in answers]).T
    said, at_least = np.array([each.rating for each in answers]), np.array([each.at_least for each in answers])

    def by_person(values: Any) -> Floats:
        return np.bincount(who, values).astype(float)

    count, total, errors = by_person(None), by_person(said), []
    lines = [(low, high - low) for low, high in (ENDS if rated else [(0, 1)])]
    for exponent in EXPONENTS.tolist():
        chances = np.concatenate([belief(task, seen, exponent, limit).generalize(list(asked[seen])) for seen in asked])
        g = np.where(at_least, np.minimum(chances[item], said), chances[item])
        sums, squares, products = by_person(g), by_person(g * g), by_person(g * said)
        # Σ (a + b g - said)², less the Σ said² that no parameter changes.
        errors.append(
            np.min(
                [a * a * count + b * b * squares + 2 * (a * b * sums - a * total - b * products) for a, b in lines],
                axis=0,
            )
        )
    varied = (count > 2) & (by_person(said * said) - total**2 / count > 1e-9)
    known = (np.ptp(errors, axis=0) > 1e-9) & (varied | (not rated))
    best = EXPONENTS[np.argmin(np.round(errors, 9), axis=0)]
    return {rater: float(best[at]) for rater, at in raters.items() if known[at]}
