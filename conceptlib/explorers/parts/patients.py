"""The invented patients that the explorers of healthy levels share, and what to say when they admit no posterior."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.errors import InputError
from conceptlib.explorers.controls import Points
from conceptlib.models.priors import Jeffreys, Pareto, SizePrior
from conceptlib.models.rectangles import Rectangles, RectanglesBelief

Pairs = Sequence[tuple[float, float]]

ON_LINE = Points("Examples", step=0.5, most=50)
IN_PLANE = Points("Examples", dimensions=2, step=0.5, most=50)

TEN_ON_A_LINE = (40, 42, 45, 47, 50, 52, 53, 56, 58, 60)
ONE = ((50, 50),)
THREE = ((40, 48), (52, 60), (60, 40))
TWELVE = (*THREE, (43, 56), (45, 42), (47, 51), (49, 45), (51, 54), (54, 49), (55, 43), (57, 57), (58, 52))
"""The same bounding box as THREE."""

WIDE = ((30, 49), (48, 52), (70, 48))
JEFFREYS = Jeffreys()


def belief_or_reason(
    examples: ArrayLike,
    negatives: ArrayLike = (),
    prior: SizePrior = JEFFREYS,
    exponent: float = 1,
    resolution: float = 0,
) -> RectanglesBelief | str:
    """The posterior, or else why there is none, with a remedy that can be reached from an explorer."""
    seen = np.asarray(examples, dtype=float)
    if len(seen) == 0:
        return "With no examples, the concept could be anywhere. Click on the picture to add one."
    others = np.reshape(negatives, (-1, *seen.shape[1:]))
    if any(np.all((seen.min(axis=0) <= other) & (other <= seen.max(axis=0))) for other in others):
        place = "on the example" if len(seen) == 1 else "among the examples"
        return f"A negative lies {place}, so no hypothesis fits. Move it away."
    if isinstance(prior, Pareto) and resolution == 0:
        return "The Pareto prior needs a resolution above 0, and here it is 0. Choose another prior."
    try:
        return Rectangles(prior, exponent, resolution).learn(seen, negatives)
    except InputError:
        if math.isinf(prior.scale) and exponent == 0:
            return "Neither weak sampling nor this prior holds back huge hypotheses. Choose a prior with a scale."
        if math.isinf(prior.scale) and exponent * len(seen) <= 1 + prior.shape:
            few, more = ("One example says", "another") if len(seen) == 1 else ("So few examples say", "more")
            return f"{few} too little about the size of the concept, and this prior has no scale. Add {more}."
        if resolution == 0 and np.any(np.ptp(seen, axis=0) == 0):
            return "The examples share one level exactly, so ever thinner hypotheses fit ever better. Move one of them."
        return "These points give no posterior. Move one of them."
