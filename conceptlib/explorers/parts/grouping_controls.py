"""Controls that the chapters on outliers and on two-part concepts share."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conceptlib.explorers.controls import Choice, Points, Slider
from conceptlib.explorers.parts.idling import idle_if
from conceptlib.models.priors import Erlang, Pareto, SizePrior
from conceptlib.models.rectangles import Rectangles
from conceptlib.views.groupings import Ranked

ON_A_LINE = Points("Examples", most=25, step=1)
IN_THE_PLANE = Points("Examples", dimensions=2, most=12, step=1)
"""Each point in the plane doubles the number of groupings."""

FAMILY = Choice("Prior on size", {"pareto": "Pareto", "erlang": "Erlang"})
SCALE = Slider("Erlang scale, σ", 2, 50)

USUAL_PRIOR = Pareto(0.2)
NO_EXAMPLES = "There are no examples. Click the picture to add one."


def size_prior(family: str, exponent: float, scale: float) -> SizePrior:
    """What the three controls for the prior stand for."""
    return Pareto(exponent) if family == "pareto" else Erlang(scale)


def idle_controls(examples: Sequence[Any], ranked: Ranked, family: str, weight: str) -> list[str]:
    """`weight` names the control for the prior on groupings. A lone example has only one, whatever that is."""
    # If one box must hold examples from edge to edge, the prediction is 1 all over the picture.
    together = not any(apart for apart, _ in ranked)
    blank = not examples or (together and np.all(np.ptp(examples, axis=0) == ON_A_LINE.high))
    sizes = idle_if(family=blank, exponent=blank or family != "pareto", scale=blank or family != "erlang")
    return sizes + [weight] * (len(examples) < 2)


def one_box(prior: SizePrior = USUAL_PRIOR) -> Rectangles:
    """The model with no hidden variable, at the resolution that the other two use."""
    return Rectangles(prior, resolution=1)
