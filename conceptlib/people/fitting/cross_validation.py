"""Cross-validation: predict each part of the data from a fit to the other parts."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from conceptlib.models.bayes import Flags, Floats
from conceptlib.people.results import Fit
from conceptlib.people.scores import r_squared, rms_error

Labels = NDArray[np.intp]

SEED = 0


def deal(count: int, folds: int = 5) -> Labels:
    """A fold for each of `count` example sets: shuffled, and as equal in size as can be."""
    return np.random.default_rng(SEED).permutation(count) % folds


def fits_by_fold(fold: Labels, fit_and_predict: Callable[[Flags], Floats]) -> Floats:
    """Row k has predictions for all the data, from a fit to everything outside fold k."""
    return np.array([fit_and_predict(fold != k) for k in range(fold.max() + 1)])


def held_out(fold: Labels, by_fold: Floats) -> Floats:
    """For each item, the prediction of the one fit that did not see it."""
    return by_fold[fold, np.arange(len(fold))]


def scored(parameters: Mapping[str, float], people: Floats, classic: Floats, fitted: Floats, unseen: Floats) -> Fit:
    """Compare three lists of predictions with people's means."""
    return Fit(
        parameters,
        classic=r_squared(classic, people),
        fitted=r_squared(fitted, people),
        held_out=r_squared(unseen, people),
        classic_error=rms_error(classic, people),
        held_out_error=rms_error(unseen, people),
    )
