"""Explorers of the prior on a concept's size, for "How big is a concept?"."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from conceptlib.drawing import Axis, Line, Panel, Place, Scene
from conceptlib.explorers.controls import Choice, Points, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import PARETO_EXPONENT
from conceptlib.explorers.parts.idling import idle_by_trial, idle_if
from conceptlib.explorers.parts.patients import IN_PLANE, ON_LINE, ONE, TEN_ON_A_LINE, THREE, Pairs, belief_or_reason
from conceptlib.models.bayes import Floats
from conceptlib.models.priors import Erlang, Exponential, Gamma, Jeffreys, Pareto, SizePrior, Uniform
from conceptlib.models.rectangles import RectanglesBelief
from conceptlib.views import reach
from conceptlib.views.levels import line_panel, plane_panel
from conceptlib.views.numbers import STRIP

__all__ = ["any_rectangles", "cut_off", "gamma_family", "prior_on_a_line"]

PRIOR = Choice(
    "Prior on size",
    {
        "jeffreys": "Jeffreys",
        "uniform": "Uniform",
        "exponential": "Exponential",
        "erlang": "Erlang",
        "pareto": "Pareto",
    },
)
SCALE = Slider("Scale, σ", 1, 100)
RESOLUTION = Slider("Resolution, δ", 0, 10, 0.5)
SIZE_AXIS = Axis(0, 100, "size, s", ticks=(0, 50, 100))
SIZES = np.concatenate([np.geomspace(0.02, 4, 30), np.arange(5, 101)])


def _prior(name: str, scale: float, tail: float) -> SizePrior:
    with_scale = {"exponential": Exponential(scale), "erlang": Erlang(scale)}
    return {"jeffreys": Jeffreys(), "uniform": Uniform(), "pareto": Pareto(tail), **with_scale}[name]


def _unused(prior: str) -> list[str]:
    return idle_if(scale=prior not in ("exponential", "erlang"), tail=prior != "pareto")


def _density_panel(prior: SizePrior, resolution: float) -> Panel:
    sizes = np.r_[resolution, SIZES[resolution < SIZES]] if resolution else SIZES
    proper = prior.proper and not (isinstance(prior, Pareto) and resolution == 0)
    # An improper prior has no height of its own, so it is drawn through one fixed point.
    log_height = prior.log_constant(resolution) if proper else math.log(0.02) - prior.log_weight(10)
    density = np.exp(log_height + prior.log_weight(sizes))
    label = "density" if proper else "improper: any height"
    curve = Line(sizes, density, fill=proper, color="prior", label=label, answer=False)
    return Panel(
        [curve],
        SIZE_AXIS,
        Axis(0, 0.06, ticks=(0, 0.03, 0.06)),
        title="The prior on the size",
        height=11,
        width=0.36,
        table={"Size": sizes[sizes % 10 == 0], "Density": density[sizes % 10 == 0]},
    )


@explorer(
    presets={
        "Exponential": {"shape": 1, "scale": 20},
        "Erlang": {"shape": 2, "scale": 20},
        "Fairly sure": {"shape": 10, "scale": 4},
        "Towards uniform": {"shape": 1, "scale": 10_000},
        "Towards Jeffreys": {"shape": 0.05, "scale": 10_000},
    }
)
def gamma_family(
    shape: Annotated[float, Slider("Shape, α", 0.05, 10, 0.05)] = 1,
    scale: Annotated[float, Slider("Scale, σ", 1, 10_000, 0.05, log=True)] = 20,
) -> Scene:
    """The Gamma family."""
    prior, powers = Gamma(shape, scale), np.linspace(-2, 5, 211)
    log_mass = prior.log_weight(10**powers) + powers * math.log(10)
    # A wide prior is very low everywhere, so each is stretched to the same height to show its shape.
    relative = np.exp(prior.log_weight(SIZES) - prior.log_weight(SIZES[SIZES >= 2]).max())
    density = Panel(
        [Line(SIZES, relative, fill=True, color="prior", label="Gamma, stretched to fit")],
        SIZE_AXIS,
        Axis(0, 1.2, ticks=()),
        title="The shape of the density",
        height=12,
        width=0.5,
        table={"Size": SIZES[SIZES % 10 == 0], "Relative density": relative[SIZES % 10 == 0]},
    )
    magnitudes = Panel(
        [
            Line([-2, 5], 1, style="dashed", color="muted", label="Jeffreys"),
            Line(powers, np.exp(log_mass - log_mass.max()), fill=True, color="prior", label="Gamma"),
        ],
        Axis(-2, 5, "size, s, on a log axis", ticks={-2: "0.01", 0: "1", 2: "100", 4: "10,000"}),
        Axis(0, 1.2, ticks=()),
        title="Weight by order of magnitude",
        height=12,
        width=0.5,
        margin=1.2,
    )
    peak = f"the likeliest is {_rounded((shape - 1) * scale)}" if shape > 1 else "a smaller size is always likelier"
    summary = f"The mean size is {_rounded(shape * scale)}, and {peak}."
    return Scene([density, magnitudes], summary)


def _rounded(size: float) -> str:
    return f"{size:,.0f}" if size >= 100 else f"{size:.3g}"


@explorer(
    presets={
        "0.001 to 1,000": {"smallest": -3, "largest": 3},
        "Allow tiny sizes": {"smallest": -12, "largest": 3},
        "Allow huge sizes": {"smallest": -3, "largest": 12},
    }
)
def cut_off(
    smallest: Annotated[int, Slider("Smallest size, as a power of ten", -12, 0)] = -3,
    largest: Annotated[int, Slider("Largest size, as a power of ten", 3, 12)] = 3,
) -> Scene:
    """Jeffreys’ prior, cut off at both ends."""

    def weight(spans: Floats, count: int) -> Floats:
        """The integral of (s - span) / s^(count + 1) over the allowed sizes, for one example or two."""
        a, b = np.maximum(spans, 10.0**smallest), 10.0**largest
        return np.log(b / a) - spans * (1 / a - 1 / b) if count == 1 else 1 / a - 1 / b - spans * (a**-2 - b**-2) / 2

    panels, at_65 = [], []
    for title, examples in {"One example": [50], "Two examples": [45, 55]}.items():
        levels = reach.levels_around(examples)
        weights = weight(np.maximum(levels, examples[-1]) - np.minimum(levels, examples[0]), len(examples))
        chances = weights / weights.max()
        curve = Line(levels, chances, fill=True, color="prediction", label="prediction")
        table = reach.every_fifth(levels, {"Prediction": chances})
        panels.append(line_panel([curve], examples, title=title, table=table, width=0.5))
        at_65.append(np.interp(65, levels, chances))
    return Scene(panels, f"A level of 65 gets {at_65[0]:.2f} after one example, and {at_65[1]:.2f} after two.")


@explorer(
    presets={
        "Expect small": {"examples": [50], "scale": 5},
        "Expect large": {"examples": [50], "scale": 40},
        "Ten examples, small": {"examples": TEN_ON_A_LINE, "scale": 5},
        "Ten examples, large": {"examples": TEN_ON_A_LINE, "scale": 40},
    }
)
def prior_on_a_line(
    examples: Annotated[Sequence[float], ON_LINE] = (50,),
    negatives: Annotated[Sequence[float], Points("Negatives", step=0.5, most=20)] = (),
    prior: Annotated[str, PRIOR] = "erlang",
    scale: Annotated[int, SCALE] = 15,
    resolution: Annotated[float, RESOLUTION] = 0,
    tail: Annotated[float, PARETO_EXPONENT] = 0.2,
) -> Scene:
    """From a prior to a prediction."""
    chosen = _prior(prior, scale, tail)
    belief = belief_or_reason(examples, negatives, chosen, resolution=resolution)
    marks, table, summary = reach.no_prediction(0.75), {}, str(belief)
    if not isinstance(belief, str):
        levels = reach.levels_around(examples, negatives)
        chances = belief.generalize(levels)
        marks = [Line(levels, chances, fill=True, color="prediction"), reach.half_line(levels, chances)]
        table = reach.every_fifth(levels, {"Prediction": chances})
        summary = f"Levels {reach.stretch(levels, chances)} are more likely in the concept than out."
    pointer = Place("examples", negatives="negatives", y=STRIP)
    prediction = line_panel(
        marks, examples, negatives, title="The prediction", pointer=pointer, table=table, width=0.64
    )
    return Scene([_density_panel(chosen, resolution), prediction], summary, idle=_unused(prior))


@explorer(
    presets={
        "One example": {"examples": ONE},
        "No scale": {"prior": "jeffreys"},
        "Weak sampling": {"exponent": 0},
        "Weak, with negatives": {"exponent": 0, "negatives": [(33, 50), (67, 45), (50, 33), (45, 67)]},
    }
)
def any_rectangles(
    examples: Annotated[Pairs, IN_PLANE] = THREE,
    negatives: Annotated[Pairs, Points("Negatives", dimensions=2, step=0.5, most=12)] = (),
    prior: Annotated[str, PRIOR] = "erlang",
    scale: Annotated[int, SCALE] = 25,
    exponent: Annotated[float, Slider("Sampling exponent, θ", 0, 1, 0.05)] = 1,
    resolution: Annotated[float, RESOLUTION] = 0,
    tail: Annotated[float, PARETO_EXPONENT] = 0.2,
) -> Scene:
    """Healthy and unhealthy levels."""

    def learn(prior: str, scale: float, exponent: float, resolution: float, tail: float) -> RectanglesBelief | str:
        return belief_or_reason(examples, negatives, _prior(prior, scale, tail), exponent, resolution)

    def objection(**values: Any) -> str:
        return reason if isinstance(reason := learn(**values), str) else ""

    values = {"prior": prior, "scale": scale, "exponent": exponent, "resolution": resolution, "tail": tail}
    belief = learn(prior, scale, exponent, resolution, tail)
    field, marks, summary = None, reach.no_prediction(92), str(belief)
    if not isinstance(belief, str):
        field = reach.field_of(belief, negatives)
        marks, summary = [field], f"The 0.5 boundary runs {reach.extent(field)}."
    if field is None or np.all(np.ptp(examples, axis=0) == IN_PLANE.high):  # Or the examples fill the picture.
        idle = idle_by_trial(objection, values, any_rectangles.controls)
    else:
        # Where the examples just cancel the prior's rise, the tail is exponential or flat: the same wherever it starts.
        cancelled = math.isclose(1 + exponent * len(examples), _prior(prior, scale, tail).shape)
        idle = _unused(prior) + idle_if(resolution=cancelled)
    title, pointer = "The chance of being healthy", Place("examples", negatives="negatives")
    plane = plane_panel(marks, examples, negatives, title=title, pointer=pointer, height=22, width=0.62)
    return Scene([plane, reach.slices_panel(field, width=0.38)], summary, idle=idle)
