"""Explorers for "Suspicious coincidences"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Line, Panel, Pick, Scene, bars
from conceptlib.drawing.marks import Mark
from conceptlib.explorers.controls import Checkbox, Choice, Numbers, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import sampling
from conceptlib.explorers.parts.idling import idle_if
from conceptlib.models.bayes import Floats
from conceptlib.models.number_rules import rules, small_number_game
from conceptlib.views.likelihoods import likelihood_panel, likelihood_ratio
from conceptlib.views.numbers import HALF_AXIS, NUMBERS, chart_cells, hundred_chart
from conceptlib.views.wording import large, power_of_ten

__all__ = ["evens_or_tens", "sampling_stories", "size_principle", "typical_teacher"]

EVEN, TENS, POWERS = "even numbers", "multiples of 10", "powers of 2"
MOST_EXAMPLES = 6
FLOOR = -11.5
"""Where a likelihood of 0 is drawn, below the smallest power of ten that `MOST_EXAMPLES` can reach."""

MOST_DRAWS = 40


@explorer(
    presets={
        "60": {"examples": [60]},
        "60, 80": {"examples": [60, 80]},
        "60, 80, 10": {"examples": [60, 80, 10]},
        "60, 80, 10, 30": {"examples": [60, 80, 10, 30]},
        "Then 52": {"examples": [60, 80, 10, 30, 52]},
    }
)
def evens_or_tens(examples: Annotated[Sequence[int], Numbers("Examples", most=MOST_EXAMPLES)] = (60,)) -> Scene:
    """Even numbers, or multiples of 10?"""
    members = rules(100)
    chart = hundred_chart(
        0.4 * np.isin(NUMBERS, members[EVEN]),
        examples,
        color="muted",
        label="50 even numbers",
        extra=[Boxes(*chart_cells(members[TENS]), style="outline", label="10 multiples of 10")],
    )
    counts = np.arange(len(examples) + 1)
    running = {
        name: np.cumprod([1.0, *((x in members[name]) / len(members[name]) for x in examples)]) for name in (TENS, EVEN)
    }
    marks: list[Mark] = []
    for name, likelihood in running.items():
        height, small = np.log10(np.maximum(likelihood, 10.0**FLOOR)), name == TENS
        marks += [
            Line(counts, height, color="likelihood" if small else "rival", style="solid" if small else "dashed"),
            Dots(
                counts,
                height,
                color="likelihood" if small else "rival",
                shape="dot" if small else "diamond",
                label=name,
            ),
        ]
    tens, evens = running[TENS][-1], running[EVEN][-1]
    if tens > evens:
        gap, late = np.log10([tens, evens]), len(examples) > 4
        marks += [
            Line(len(examples), gap, style="dotted", width=0.1, answer=True),
            Labels(
                len(examples),
                gap[0] + 1 if late else gap.mean(),
                [f"× {large(tens / evens)}"],
                align="right" if late else "left",
                shift=(0.7, 0),
                bold=True,
                answer=True,
            ),
        ]
    falling = Panel(
        marks,
        Axis(-0.3, MOST_EXAMPLES + 0.3, "examples so far", ticks=range(MOST_EXAMPLES + 1)),
        Axis(FLOOR - 0.7, 0.6, ticks={FLOOR: "0"} | {k: power_of_ten(k) for k in range(-8, 1, 2)}),
        title="The chance of exactly these examples",
        height=17,
        width=0.5,
        table={"Examples so far": counts, **running},
    )
    return Scene([chart, falling], likelihood_ratio({TENS: tens, EVEN: evens}, TENS, EVEN, len(examples)))


@explorer(
    presets={
        "Before any draw": {"steps": 0},
        "One draw": {"steps": 1},
        "Four draws": {"steps": 4},
        "Forty draws": {"steps": MOST_DRAWS},
    }
)
def sampling_stories(
    steps: Annotated[int, Slider("Numbers drawn", 0, MOST_DRAWS)] = 1,
    concept: Annotated[str, Choice("True concept", (POWERS, TENS, EVEN))] = POWERS,
    seed: Annotated[int, Slider("Draw number", 1, 20)] = 1,
) -> Scene:
    """Two ways to come by an example."""
    members = rules(100)[concept]
    luck = np.random.default_rng(seed).random((MOST_DRAWS, 2))[:steps]
    strong = [members[int(share * len(members))] for share in luck[:, 0]]
    weak = [NUMBERS[int(share * len(NUMBERS))] for share in luck[:, 1]]
    summary = f"Strong sampling will draw from the {len(members)} shaded numbers, and weak sampling from all 100."
    if steps:
        summary = (
            f"Strong sampling has just drawn {strong[-1]}, a yes as always. Weak sampling drew {weak[-1]}, "
            f"and was told {'yes' if weak[-1] in members else 'no'}. "
            f"Positive examples so far: strong {steps}, weak {sum(x in members for x in weak)}."
        )
    return Scene(
        [
            _story("Strong: draw from the concept", strong, members),
            _story("Weak: draw any number, then label it", weak, members),
        ],
        summary,
        idle=idle_if(seed=not steps),
    )


def _story(title: str, drawn: Sequence[int], members: Sequence[int]) -> Panel:
    """A hundred chart of the draws so far, over a row with the latest ten and their labels."""
    labels = ["yes" if x in members else "no" for x in drawn]
    chart = hundred_chart(
        0.7 * np.isin(NUMBERS, members),
        [x for x in drawn if x in members],
        [x for x in drawn if x not in members],
        title=title,
        color="likelihood",
        label="the concept",
        picks=None,
        height=21,
    )
    latest = np.arange(len(drawn[-10:]))
    row = [
        Labels(-0.45, 10.15, ["The latest draws, in order"], align="left", color="muted"),
        Labels(latest, 10.9, [str(x) for x in drawn[-10:]], bold=True),
        Labels(latest, 11.6, labels[-10:]),
    ]
    return replace(
        chart, marks=[*chart.marks, *row], y=Axis(12, -0.5, ticks=()), table={"Drawn": drawn, "Label": labels}
    )


@explorer(
    presets={
        "16": {"examples": [16], "strong": True},
        "16, 8": {"examples": [16, 8], "strong": True},
        "16, 8, 2, 64": {"examples": [16, 8, 2, 64], "strong": True},
        "The same, sampled weakly": {"examples": [16, 8, 2, 64], "strong": False},
        "16 four times": {"examples": [16, 16, 16, 16], "strong": True},
    }
)
def size_principle(
    examples: Annotated[Sequence[int], Numbers("Examples")] = (16,),
    strong: Annotated[bool, Checkbox("Strong sampling")] = True,
) -> Scene:
    """The size principle."""
    space = small_number_game(sampling(strong))
    likelihood = space.learn(examples).likelihood
    members = {name: list(numbers) for name, numbers in space.hypotheses.items() if likelihood[name]}
    sizes = {name: len(numbers) for name, numbers in members.items()}
    votes = np.zeros(len(NUMBERS) + 1)
    for name, numbers in members.items():
        votes[np.array(numbers)] += likelihood[name]
    shares = votes[1:] / sum(likelihood.values())
    chart = hundred_chart(shares, examples, title="The vote, weighted by likelihood", height=23)
    chart = replace(chart, table={"Number": NUMBERS, "Share": shares})
    return Scene(
        [chart, likelihood_panel(likelihood, sizes, rows=11, height=23)],
        _verdict(likelihood, sizes, examples),
        idle=idle_if(strong=not examples),
    )


def _verdict(likelihood: Mapping[str, float], sizes: Mapping[str, int], examples: Sequence[int]) -> str:
    if not examples:
        return "With no examples, all 32 hypotheses have likelihood 1. The smallest 11 are listed. Click a number."
    if len(sizes) == 1:
        return "Only “all numbers” fits, so there is nothing to compare it with."
    if POWERS in sizes and EVEN in sizes:
        return likelihood_ratio(likelihood, POWERS, EVEN, len(examples))
    smallest, runner_up, *_ = sorted(sizes, key=lambda name: sizes[name])
    return likelihood_ratio(likelihood, smallest, runner_up, len(examples))


@explorer(
    presets={
        "No favourites": {"preference": 0},
        "Likes small numbers": {"preference": 1},
        "Loves small numbers": {"preference": 2},
    }
)
def typical_teacher(
    preference: Annotated[float, Slider("Liking for small numbers, τ", 0, 2, 0.1)] = 0,
    examples: Annotated[Sequence[int], Numbers("Examples", most=20)] = (16, 8, 2, 64),
) -> Scene:
    """An invented teacher who has favourites."""
    chances = {name: _favouring_small(rules(100)[name], preference) for name in (POWERS, EVEN)}
    panels = [
        Panel(
            [
                bars(NUMBERS, chance, width=1.4, color="likelihood" if name == POWERS else "rival"),
                Dots(examples, -0.05, size=0.55, label="example"),
            ],
            HALF_AXIS,
            Axis(-0.1, 0.8, ticks=(0, 0.25, 0.5, 0.75)),
            title=f"What she picks to teach “{name}”",
            width=0.5,
            pointer=Pick("examples", NUMBERS, NUMBERS, -0.05),
            table={"Number": np.flatnonzero(chance) + 1, "Chance of being picked": chance[chance > 0]},
        )
        for name, chance in chances.items()
    ]
    likelihood = {name: float(np.prod([chance[x - 1] for x in examples])) for name, chance in chances.items()}
    return Scene(panels, likelihood_ratio(likelihood, POWERS, EVEN, len(examples)))


def _favouring_small(members: Sequence[int], preference: float) -> Floats:
    """The chance of picking each number, if a member x is picked in proportion to x ** -preference."""
    liking = np.isin(NUMBERS, members) * np.array(NUMBERS, dtype=float) ** -preference
    return liking / liking.sum()
