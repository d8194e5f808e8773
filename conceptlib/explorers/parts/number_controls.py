"""Controls that the explorers of the number game share, and what their values stand for."""

from collections.abc import Mapping, Sequence

from conceptlib.explorers.controls import Choice, Numbers, Slider
from conceptlib.models.priors import Erlang, SizePrior, Uniform
from conceptlib.people import tenenbaum

EXAMPLES = Numbers("Examples", most=50)
METHOD = Choice("Prediction", {"average": "Average all", "map": "MAP: most probable", "ml": "ML: best fit"})
RULE_WEIGHT = Slider("Prior of rules, λ", 0, 1, 1 / 60)
SIZES = Choice("Interval sizes", {"erlang": "Erlang", "uniform": "Uniform"})
SCALE = Slider("Erlang scale, σ", 1, 50)
NOISE = Slider("Noise, ε", 0, 0.5, 0.01)


def interval_sizes(kind: str, scale: float) -> SizePrior:
    """The prior that `SIZES` and `SCALE` choose."""
    return Erlang(scale) if kind == "erlang" else Uniform()


def tenenbaum_ratings(examples: Sequence[int], negatives: Sequence[int] = ()) -> Mapping[int, float] | None:
    """People's mean rating of each probe, if Tenenbaum showed them just these data."""
    return tenenbaum().means(examples) if examples and not negatives and examples in tenenbaum() else None
