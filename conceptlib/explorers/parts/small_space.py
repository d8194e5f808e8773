"""The 32 hypotheses as a table, and several priors over them. All but Murphy's prior are invented."""

from collections.abc import Mapping
from functools import cache
from typing import cast

import numpy as np

from conceptlib.explorers.controls import Choice
from conceptlib.models.bayes import Floats, frozen
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.number_rules import small_number_game
from conceptlib.views.numbers import NUMBERS

EVERYDAY = ("even numbers", "odd numbers", "multiples of 5", "multiples of 10", "all numbers")
LEARNER = Choice(
    "Prior", {"murphy": "Murphy’s", "flat": "All equal", "child": "Child’s", "mathematician": "Mathematician’s"}
)


@cache
def membership() -> Floats:
    """One row for each of the 32 hypotheses, with 1 in the columns of its members."""
    return frozen(np.array([[y in h for y in NUMBERS] for h in small_number_game().hypotheses.values()], dtype=float))


def weights_of(who: str) -> dict[str, float]:
    """The prior weights, by hypothesis, of one of `LEARNER`'s options or of an "older child"."""
    murphy = cast("Mapping[str, float]", small_number_game().weights)
    return dict(murphy) if who == "murphy" else {name: _weight(who, name) for name in murphy}


@cache
def learner(who: str) -> FiniteSpace:
    """The 32 hypotheses with that learner's prior."""
    return FiniteSpace(small_number_game().hypotheses, weights_of(who))


def _weight(who: str, name: str) -> float:
    advanced, contrived = name.startswith(("powers", "squares")), name.startswith("powers of 2 ")
    if who == "flat":
        return 1
    if who == "mathematician":
        return 0.001 if contrived else 0.5 if advanced else 0.01 if name.startswith("ending") else 0.1
    if advanced:
        return 1e-5 if who == "older child" and not contrived else 0
    return 0.5 if name in EVERYDAY else 0.1
