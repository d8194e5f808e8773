"""The stored results of fitting the models to people. `python -m conceptlib.people.fitting` writes them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from conceptlib.people.ingredients import known_ingredients

STORED = Path(__file__).parent / "data" / "fit_results.json"


@dataclass(frozen=True)
class SetScore:
    """The r² over the probes of one example set.

    Attributes:
        examples: The example set.
        classic: For `NumberGame()`.
        fitted: For `fitted_number_game()`, which was fitted to this set among the others.
        held_out: For the fit that did not see this set.
        fold: The index of the fold that holds the set.
    """

    examples: tuple[int, ...]
    classic: float
    fitted: float
    held_out: float
    fold: int


@dataclass(frozen=True)
class FoldScore:
    """The r² of one round of cross-validation.

    Attributes:
        training: On the sets that the model was fitted to.
        held_out: On the sets of this fold, which it did not see.
    """

    training: float
    held_out: float


@dataclass(frozen=True)
class Fit:
    """One model fitted to one set of data. Each score is an r², pooled over all the data, unless it is an error.

    Attributes:
        parameters: The numbers fitted to all the data, by name.
        classic: The score of the standard model, with nothing fitted.
        fitted: The score on the data that the model was fitted to.
        held_out: The score when each part of the data is predicted by a fit to the other parts.
        classic_error: The root mean square difference between the standard model and people.
        held_out_error: The same for the held-out predictions.
    """

    parameters: Mapping[str, float]
    classic: float
    fitted: float
    held_out: float
    classic_error: float
    held_out_error: float


@dataclass(frozen=True)
class NumberGameFit(Fit):
    """The fit to Bigelow and Piantadosi's data. It has the attributes of a `Fit` too.

    Attributes:
        noise_ceiling: The r² that the true shares would get, given binomial noise in the counts.
        held_out_interval: The middle 95% of `held_out` when the example sets are resampled.
        on_tenenbaum: The r² of this model, unchanged, on Tenenbaum's data.
        folds: The five rounds of cross-validation.
        sets: The score on each example set, in the order of `bigelow().sets`.
        refitted: By ingredient, `held_out` when that one is removed and the rest is fitted again.
    """

    noise_ceiling: float
    held_out_interval: tuple[float, float]
    on_tenenbaum: float
    folds: tuple[FoldScore, ...]
    sets: tuple[SetScore, ...]
    refitted: Mapping[str, float]
    _ablations: Mapping[str, float]

    def without(self, ingredients: Iterable[str]) -> float:
        """The r² of `fitted_number_game().without(ingredients)` on all the data, for any combination."""
        return self._ablations[combination(known_ingredients(ingredients))]


@dataclass(frozen=True)
class FitResults:
    """Every stored fit.

    Attributes:
        bigelow: `fitted_number_game()`, in five folds by example set.
        tenenbaum: `NumberGame` with a floor and a ceiling on ratings, leaving out one example set at a time.
        navarro: `Rectangles` on a line, on the sets of two or more examples, leaving out one story at a time.
        lewis_frank: `WordLearning`, leaving out one experiment at a time, for "both orders", "one first" and
            "three first". The similarities are constructed, so these fits show less than the others.
    """

    bigelow: NumberGameFit
    tenenbaum: Fit
    navarro: Fit
    lewis_frank: Mapping[str, Fit]


@cache
def fit_results() -> FitResults:
    """The stored parameters and scores of the models that were fitted to published data. Nothing is computed."""
    return parsed(STORED.read_text(encoding="utf-8"))


def combination(ingredients: Iterable[str]) -> str:
    """The key under which a set of removed ingredients is stored."""
    return ", ".join(sorted(ingredients))


def parsed(text: str) -> FitResults:
    """Results from their JSON."""
    stored = json.loads(text, object_hook=_read_only)
    large = stored["bigelow"]
    tables = {
        "folds": tuple(FoldScore(**fold) for fold in large["folds"]),
        "sets": tuple(SetScore(**scores) for scores in large["sets"]),
    }
    return FitResults(
        NumberGameFit(**(large | tables)),
        Fit(**stored["tenenbaum"]),
        Fit(**stored["navarro"]),
        MappingProxyType({order: Fit(**fit) for order, fit in stored["lewis_frank"].items()}),
    )


def _read_only(fields: dict[str, Any]) -> Mapping[str, Any]:
    return MappingProxyType({key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()})
