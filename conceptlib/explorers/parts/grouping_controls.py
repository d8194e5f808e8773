"""Controls that the chapters on outliers and on two-part concepts share."""

from conceptlib.explorers.controls import Choice, Points, Slider
from conceptlib.explorers.parts.idling import idle_if
from conceptlib.models.priors import Erlang, Pareto, SizePrior
from conceptlib.models.rectangles import Rectangles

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


def idle_controls(count: int, family: str, weight: str) -> list[str]:
    """With this many examples. `weight` names the control for the prior on groupings, of which one example has one."""
    unused = idle_if(exponent=family != "pareto", scale=family != "erlang", **{weight: count == 1})
    return unused if count else [weight, "family", "exponent", "scale"]


def one_box(prior: SizePrior = USUAL_PRIOR) -> Rectangles:
    """The model with no hidden variable, at the resolution that the other two use."""
    return Rectangles(prior, resolution=1)
