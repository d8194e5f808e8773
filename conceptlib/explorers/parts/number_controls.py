"""Controls that the explorers of the number game share, and what their values stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from conceptlib.errors import InputError, NoHypothesisFits
from conceptlib.explorers.controls import Choice, Numbers, Slider
from conceptlib.models.number_game import NumberBelief, NumberGame
from conceptlib.models.priors import Erlang, SizePrior, Uniform
from conceptlib.people import tenenbaum

EXAMPLES = Numbers("Examples", most=50)
METHOD = Choice("Prediction", {"average": "Average all", "map": "MAP: top guess", "ml": "ML: best fit"})
RULE_WEIGHT = Slider("Prior of rules, λ", 0, 1, 1 / 60)
SIZES = Choice("Interval sizes", {"erlang": "Erlang", "uniform": "Uniform"})
SCALE = Slider("Erlang scale, σ", 1, 50)
NOISE = Slider("Noise, ε", 0, 0.5, 0.01)


def interval_sizes(kind: str, scale: float) -> SizePrior:
    """The prior that `SIZES` and `SCALE` choose."""
    return Erlang(scale) if kind == "erlang" else Uniform()


def learned(model: NumberGame, examples: Sequence[int], negatives: Sequence[int] = ()) -> NumberBelief:
    """The belief. If λ has left out the only family that fits, the reader is told so."""
    try:
        return model.learn(examples, negatives)
    except NoHypothesisFits:
        replace(model, rule_weight=0.5).learn(examples, negatives)  # If this fails too, λ is not the cause.
        family, way = ("rule", "Lower") if model.rule_weight else ("interval", "Raise")
        cause = f"With λ at {model.rule_weight:g} only {family}s count, and no {family} fits"
        raise InputError(f"{cause}. {way} λ, or change the numbers.") from None


def tenenbaum_ratings(examples: Sequence[int], negatives: Sequence[int] = ()) -> Mapping[int, float] | None:
    """People's mean rating of each probe, if Tenenbaum showed them just these data."""
    return tenenbaum().means(examples) if examples and not negatives and examples in tenenbaum() else None
