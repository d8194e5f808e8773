"""Explorers for "One concept or two?"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

import numpy as np

from conceptlib.drawing import Axis, Dots, Line, Panel, Scene
from conceptlib.explorers.controls import Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import PARETO_EXPONENT
from conceptlib.explorers.parts.grouping_controls import (
    FAMILY,
    IN_THE_PLANE,
    NO_EXAMPLES,
    ON_A_LINE,
    SCALE,
    idle_controls,
    one_box,
    size_prior,
)
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.models.disjunction import Disjunction, DisjunctionBelief
from conceptlib.models.priors import SizePrior
from conceptlib.views.common import unit_axis
from conceptlib.views.groupings import MARGIN, Ranked, contours_panel, curves_panel, rows_by_letter, rows_on_a_line
from conceptlib.views.leaders import best_first, leaders
from conceptlib.views.wording import percent

__all__ = ["best_splits", "pulling_apart", "splits_in_the_plane", "vague_prior"]

ONE_WEIGHT = Slider("Prior of one box, κ", 0, 1, 0.01)
GAP = Slider("Gap between the clusters", 2, 70)
EACH = Slider("Examples in each cluster", 2, 8)
GAPS = np.arange(2.0, 71, 4)
POWERS = np.linspace(2, 8, 61)

TWO_CLUSTERS = (15, 19, 23, 27, 70, 74, 78, 82)
TWO_PATCHES = ((15, 19), (20, 29), (26, 14), (30, 25), (70, 74), (75, 85), (81, 70), (85, 80))
MODELS = ("one box or two", "one box only")
KINDS = ("first box", "second box")
ROWS = 8
GROUPING = "split"


@explorer(
    presets={
        "Close": {"gap": 6},
        "Apart": {"gap": 26},
        "Far apart": {"gap": 60},
        "Apart, with more data": {"gap": 26, "each": 8},
    }
)
def pulling_apart(
    gap: Annotated[int, GAP] = 6, each: Annotated[int, EACH] = 4, one_weight: Annotated[float, ONE_WEIGHT] = 0.5
) -> Scene:
    """Pull two clusters apart."""
    examples = _clusters(gap, each)
    belief = Disjunction(one_weight=one_weight).learn(examples)
    axis = Axis(0, 72, "gap between the clusters")
    chances = _p_one(one_weight, _bayes_factors(each))
    curve = _chance_panel(axis, GAPS, chances, (gap, belief.p_one), one_weight, {"Gap": GAPS})
    middle = belief.generalize([50])[0]
    summary = f"{_verdict(belief)} The level halfway between the clusters gets g = {middle:.2f}."
    return Scene([_fixed_points(examples, belief), curve], summary)


@explorer(
    presets={
        "Four examples": {"examples": [20, 26, 60, 66]},
        "Eight": {"examples": TWO_CLUSTERS},
        "A stepping stone": {"examples": [*TWO_CLUSTERS, 48]},
        "Evenly spread": {"examples": [20, 32, 44, 56, 68, 80]},
        "One inside another": {"examples": [8, 44, 46, 48, 50, 52, 54, 56, 92]},
    }
)
def best_splits(
    examples: Annotated[Sequence[float], ON_A_LINE] = (20, 26, 60, 66),
    one_weight: Annotated[float, ONE_WEIGHT] = 0.5,
    family: Annotated[str, FAMILY] = "pareto",
    exponent: Annotated[float, PARETO_EXPONENT] = 0.2,
    scale: Annotated[int, SCALE] = 10,
) -> Scene:
    """Which examples belong together?"""
    belief, single, ranked = _learn(examples, size_prior(family, exponent, scale), one_weight)
    rows = rows_on_a_line(examples, ranked, ROWS, GROUPING, KINDS)
    return Scene(
        [curves_panel(examples, belief, single, MODELS), rows],
        _verdict(belief) + _best_split(belief, ranked),
        idle=idle_controls(examples, ranked, family, "one_weight"),
    )


@explorer(
    presets={
        "Two patches": {"examples": TWO_PATCHES},
        "Pushed together": {
            "examples": [(36, 38), (43, 51), (50, 33), (55, 46), (48, 58), (54, 72), (62, 54), (68, 66)]
        },
        "An L": {"examples": [(15, 18), (36, 24), (60, 17), (85, 22), (17, 44), (22, 63), (16, 85), (22, 30)]},
        "A cross": {"examples": [(10, 48), (28, 53), (72, 47), (90, 52), (48, 10), (53, 28), (47, 72), (52, 90)]},
    }
)
def splits_in_the_plane(
    examples: Annotated[Sequence[tuple[float, float]], IN_THE_PLANE] = TWO_PATCHES,
    one_weight: Annotated[float, ONE_WEIGHT] = 0.5,
    family: Annotated[str, FAMILY] = "pareto",
    exponent: Annotated[float, PARETO_EXPONENT] = 0.2,
    scale: Annotated[int, SCALE] = 10,
) -> Scene:
    """One rectangle or two?"""
    belief, single, ranked = _learn(examples, size_prior(family, exponent, scale), one_weight)
    rows = rows_by_letter(len(examples), ranked, ROWS, GROUPING, KINDS)
    return Scene(
        [contours_panel(examples, belief, single, MODELS), rows],
        _verdict(belief) + _best_split(belief, ranked),
        idle=idle_controls(examples, ranked, family, "one_weight"),
    )


@explorer(
    presets={
        "L = 100": {"power": 2},
        "L = 10,000": {"power": 4},
        "L = 100 million": {"power": 8},
        "More data": {"power": 8, "each": 8},
    }
)
def vague_prior(
    power: Annotated[float, Slider("Window, L, as a power of ten", 2, 8, 0.1)] = 2, each: Annotated[int, EACH] = 4
) -> Scene:
    """Lindley’s paradox."""
    examples = _clusters(GAPS[-1], each)
    belief = Disjunction(window=10**power).learn(examples)
    # Two boxes pay 1/L once more than one box does.
    chances = _p_one(0.5, _bayes_factors(each)[-1] * 100 / 10**POWERS)
    axis = Axis(2, 8, "window, L", ticks={2: "100", 4: "10⁴", 6: "10⁶", 8: "10⁸"})
    curve = _chance_panel(axis, POWERS, chances, (power, belief.p_one), 0.5, {"Window": 10**POWERS})
    summary = f"The window is {float(f'{10**power:.2g}'):,.0f} long. {_verdict(belief)}"
    return Scene([_fixed_points(examples, belief), curve], summary)


def _clusters(gap: float, each: int) -> list[float]:
    """Two clusters, each evenly spread over 10 units, on either side of 50."""
    offsets = gap / 2 + np.linspace(0, 10, each)
    return [*(50 - offsets[::-1]).tolist(), *(50 + offsets).tolist()]


@cache
def _bayes_factors(each: int) -> Floats:
    """p(X | two boxes) / p(X | one box) at each of the gaps."""
    return np.array([1 / Disjunction().learn(_clusters(gap, each)).p_one - 1 for gap in GAPS])


def _p_one(one_weight: float, bayes_factors: Floats) -> Floats:
    return one_weight / (one_weight + (1 - one_weight) * bayes_factors)


def _fixed_points(examples: Sequence[float], belief: DisjunctionBelief) -> Panel:
    return replace(curves_panel(examples, belief, one_box().learn(belief.examples), MODELS), pointer=None)


def _chance_panel(
    axis: Axis, x: Floats, chances: Floats, now: tuple[float, float], prior: float, column: dict[str, Floats]
) -> Panel:
    marks = [
        Line([axis.low, axis.high], prior, style="dashed", color="prior", label="prior, κ"),
        Line(x, chances, color="posterior", label="posterior"),
        Dots(*now, shape="diamond", size=0.8, label="as above"),
    ]
    return Panel(
        marks,
        axis,
        unit_axis(),
        title="The chance that there is one box",
        height=8,
        margin=MARGIN,
        answer=True,
        table=column | {"Chance of one box": chances},
    )


def _learn(
    examples: Sequence[Any], prior: SizePrior, one_weight: float
) -> tuple[DisjunctionBelief | None, BoxBelief | None, Ranked]:
    """The belief, that of a learner who allows only one box, and the best splits."""
    if not examples:
        return None, None, []
    belief = Disjunction(prior, one_weight).learn(examples)
    return belief, one_box(prior).learn(belief.examples), belief.top(ROWS)


def _verdict(belief: DisjunctionBelief | None) -> str:
    if belief is None:
        return NO_EXAMPLES
    if len(belief.examples) == 1:
        return "A lone example cannot be split, so there is one box."
    return f"The chance of one box is {percent(belief.p_one)}."


def _best_split(belief: DisjunctionBelief | None, ranked: Ranked) -> str:
    if belief is None or not any(second for second, _ in ranked):
        return ""
    best = leaders(split for split in best_first(belief.top, ranked) if split[0])
    return f" The best split into two {f'is {best.tie}, at' if best.tied else 'has'} {best.share}."
