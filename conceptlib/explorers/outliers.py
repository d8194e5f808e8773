"""Explorers for "Outliers"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any

import numpy as np

from conceptlib.drawing import Axis, Labels, Line, Panel, Scene, bars
from conceptlib.drawing.marks import Mark
from conceptlib.explorers.controls import Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import DRAW, PARETO_EXPONENT
from conceptlib.explorers.parts.grouping_controls import (
    FAMILY,
    IN_THE_PLANE,
    NO_EXAMPLES,
    ON_A_LINE,
    SCALE,
    USUAL_PRIOR,
    idle_controls,
    one_box,
    size_prior,
)
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.models.numerics.gibbs_sampler import sweep_inliers
from conceptlib.models.outliers import Outliers, OutliersBelief
from conceptlib.models.priors import SizePrior
from conceptlib.views.groupings import (
    LETTERS,
    MARGIN,
    Ranked,
    contours_panel,
    curves_panel,
    rows_by_letter,
    rows_on_a_line,
)
from conceptlib.views.leaders import leaders
from conceptlib.views.levels import CHOLESTEROL, line_panel, samples
from conceptlib.views.wording import percent

__all__ = ["inlier_sets", "outliers_in_the_plane", "shortcuts", "stray_point"]

RATE = Slider("Noise, ε", 0, 0.5, 0.01)
CLUSTER = (20, 24, 27, 31, 35)
PATCH = ((20, 32), (29, 44), (36, 24), (44, 37), (27, 18), (40, 50))
MODELS = ("with outliers", "trusting all")
KINDS = ("inlier", "outlier")
ROWS = 15
MOST_EXAMPLES = 40
MOST_SWEEPS = 200
GROUPING = "inlier set"


@explorer(
    presets={
        "Close by": {"examples": [*CLUSTER, 38]},
        "Further": {"examples": [*CLUSTER, 55]},
        "Far away": {"examples": [*CLUSTER, 85]},
        "With company": {"examples": [*CLUSTER, 77, 81, 85]},
    }
)
def stray_point(
    examples: Annotated[Sequence[float], ON_A_LINE] = (*CLUSTER, 38), rate: Annotated[float, RATE] = 0.1
) -> Scene:
    """Drag a point away until it is doubted."""
    belief = Outliers(rate=rate).learn(examples) if examples else None
    trusting = one_box().learn(examples) if examples else None
    chances = belief.p_outlier if belief else np.zeros(0)
    marks: list[Mark] = [
        Line([0, 100], rate, style="dashed", color="prior", label="prior, ε"),
        bars(examples, chances, width=1.6, color="posterior", label="posterior"),
    ]
    if belief:
        most = chances.max()
        marks.append(Labels(examples[int(chances.argmax())], max(most, rate), [percent(most)], shift=(0, 0.7)))
    doubts = Panel(
        marks,
        CHOLESTEROL,
        Axis(0, 1.15, ticks=(0, 0.5, 1)),
        title="The chance that each example is an outlier",
        height=7,
        margin=MARGIN,
        answer=True,
        table={"Example": examples, "Chance of being an outlier": chances},
    )
    summary = _most_doubted(belief, [f"{example:g}" for example in examples])
    return Scene([curves_panel(examples, belief, trusting, MODELS), doubts], summary)


@explorer(
    presets={
        "One stray": {"examples": [*CLUSTER, 85]},
        "One each side": {"examples": [5, 40, 44, 47, 51, 55, 92]},
        "Evenly spread": {"examples": [20, 35, 50, 68, 85]},
        "Two clusters": {"examples": [*CLUSTER, 70, 74, 77, 81, 85]},
        "Small concepts": {"examples": [*CLUSTER, 70, 74, 77, 81, 85], "family": "erlang", "scale": 3},
    }
)
def inlier_sets(
    examples: Annotated[Sequence[float], ON_A_LINE] = (*CLUSTER, 85),
    rate: Annotated[float, RATE] = 0.1,
    family: Annotated[str, FAMILY] = "pareto",
    exponent: Annotated[float, PARETO_EXPONENT] = 0.2,
    scale: Annotated[int, SCALE] = 10,
) -> Scene:
    """Which examples should be believed?"""
    belief, trusting, ranked = _learn(examples, size_prior(family, exponent, scale), rate)
    panels = [curves_panel(examples, belief, trusting, MODELS), rows_on_a_line(examples, ranked, ROWS, GROUPING, KINDS)]
    summary = _most_doubted(belief, [f"{example:g}" for example in examples]) + _coverage(ranked)
    return Scene(panels, summary, idle=idle_controls(examples, ranked, family, "rate"))


@explorer(
    presets={
        "Far on both axes": {"examples": [*PATCH, (85, 85)]},
        "Far on one": {"examples": [*PATCH, (85, 35)]},
        "Close by": {"examples": [*PATCH, (52, 56)]},
        "Three strays": {"examples": [*PATCH, (74, 74), (87, 79), (79, 88)]},
    }
)
def outliers_in_the_plane(
    examples: Annotated[Sequence[tuple[float, float]], IN_THE_PLANE] = (*PATCH, (85, 85)),
    rate: Annotated[float, RATE] = 0.1,
    family: Annotated[str, FAMILY] = "pareto",
    exponent: Annotated[float, PARETO_EXPONENT] = 0.2,
    scale: Annotated[int, SCALE] = 10,
) -> Scene:
    """Outliers in the plane."""
    belief, trusting, ranked = _learn(examples, size_prior(family, exponent, scale), rate)
    rows = rows_by_letter(len(examples), ranked, ROWS, GROUPING, KINDS)
    return Scene(
        [contours_panel(examples, belief, trusting, MODELS), rows],
        _most_doubted(belief, LETTERS) + _coverage(ranked),
        idle=idle_controls(examples, ranked, family, "rate"),
    )


def _learn(
    examples: Sequence[Any], prior: SizePrior, rate: float
) -> tuple[OutliersBelief | None, BoxBelief | None, Ranked]:
    """The belief, that of a learner who trusts every example, and the best sets, each named by its outliers."""
    if not examples:
        return None, None, []
    belief, everything = Outliers(prior, rate).learn(examples), set(range(len(examples)))
    ranked = [(everything - set(inliers), chance) for inliers, chance in belief.top(ROWS)]
    return belief, one_box(prior).learn(belief.examples), ranked


def _most_doubted(belief: OutliersBelief | None, names: Sequence[str]) -> str:
    if belief is None:
        return NO_EXAMPLES
    chances = belief.p_outlier
    if len(chances) == 1:
        return "A lone example is always believed, since the model needs at least one inlier."
    if not chances.any():
        return "With ε = 0 there are no outliers, and the box must cover every example."
    most = leaders(dict(zip(names, chances.tolist(), strict=False)))
    whose = "the" if most.tied else "its"
    return f"The most doubted example is {most.named(str)}: {whose} chance of being an outlier is {most.share}."


def _coverage(ranked: Ranked) -> str:
    total = percent(sum(chance for _, chance in ranked))
    return f" These {len(ranked)} sets hold {total} of the posterior." if len(ranked) > 1 else ""


@explorer(
    presets={
        "10 examples": {"count": 10},
        "40 examples": {"count": 40},
        "One sweep": {"count": 40, "sweeps": 1},
    }
)
def shortcuts(
    count: Annotated[int, Slider("Number of examples, n", 2, MOST_EXAMPLES)] = 10,
    sweeps: Annotated[int, Slider("Sweeps", 1, MOST_SWEEPS)] = MOST_SWEEPS,
    draw: Annotated[int, DRAW] = 6,
) -> Scene:
    """Two shortcuts, against the exact answer."""
    examples, levels, exact, best, share, visited = _three_answers(count, draw)
    sampled = visited[:sweeps].mean(axis=0)
    marks = [
        Line(levels, exact, fill=True, color="prediction", label="exact"),
        Line(levels, best, style="dashed", color="rival", label="best set"),
        Line(levels, sampled, style="dotted", width=0.22, label="sampler", answer=True),
    ]
    table = {"Level": levels, "Exact": exact, "Best set": best, "Sampler": sampled}
    return Scene(
        [line_panel(marks, examples, title="The prediction, from invented data", table=table, height=13)],
        f"The best set holds {percent(share)} of the posterior. Its prediction is out by up to "
        f"{np.abs(best - exact).max():.2f}, and the sampler’s by up to {np.abs(sampled - exact).max():.2f}.",
    )


@lru_cache(maxsize=MOST_EXAMPLES)
def _three_answers(count: int, draw: int) -> tuple[Floats, Floats, Floats, Floats, float, Floats]:
    """Invented examples, levels, the exact and best-set predictions, that set's share, and one prediction a sweep."""
    rng, model = np.random.default_rng(draw), Outliers()
    coins, places = rng.random((count, 2)).T
    examples = np.where(coins < model.rate, 100 * places, 40 + 20 * places)
    belief, levels = model.learn(examples), samples(CHOLESTEROL, 101, examples)
    ((inliers, share),) = belief.top(1)
    best = one_box().learn(examples[list(inliers)]).generalize(levels)
    size, low, high = sweep_inliers(examples.tolist(), model.rate, USUAL_PRIOR.exponent, MOST_SWEEPS, rng).T[..., None]
    spans = np.maximum(levels, high) - np.minimum(levels, low)
    visited = ((high - low + 1) / (spans + 1)) ** (size + USUAL_PRIOR.exponent - 1)
    return examples, levels, belief.generalize(levels), best, share, visited
