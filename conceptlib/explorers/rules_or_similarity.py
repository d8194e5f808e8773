"""Explorers for "Rules or similarity"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated

import numpy as np

from conceptlib.drawing import Axis, Boxes, Line, Panel, Scene, bars
from conceptlib.explorers.controls import Numbers, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import DRAW
from conceptlib.explorers.parts.number_spaces import spaced_intervals
from conceptlib.models.bayes import Floats
from conceptlib.models.number_game import NumberGame
from conceptlib.models.rectangles import Rectangles
from conceptlib.models.words import WordLearning
from conceptlib.people.word_experiment import CATEGORIES, taxonomy
from conceptlib.views.leaders import most_probable
from conceptlib.views.levels import CHOLESTEROL, samples
from conceptlib.views.numbers import CHANCE_AXIS, NUMBERS, given_marks, prediction_panel
from conceptlib.views.wording import percent

__all__ = ["sparse_to_dense", "three_domains"]

ROWS = 10
LINE = Axis(0, 65, ticks=(1, 8, 16, 24, 32, 40, 48, 56, 64))
QUARTERS = Axis(0, 101, ticks=(1, 25, 50, 75, 100))
MOST = 40
FEW = (18, 21, 23)


def _blur(chances: Floats) -> float:
    """The mean of 1 - g, with each thing weighted by g. It is 0 for a sharp rule."""
    return float(chances @ (1 - chances) / chances.sum())


@explorer(
    presets={
        "Nested": {"overlap": 0},
        "Some overlap": {"overlap": 2},
        "Every interval": {"overlap": 6},
        "24 examples": {"overlap": 6, "examples": [*range(18, 24)] * 4},
        "Two negatives": {"overlap": 6, "negatives": [17, 24]},
    }
)
def sparse_to_dense(
    overlap: Annotated[int, Slider("Overlap (0 is nested)", 0, 6)] = 0,
    examples: Annotated[Sequence[int], Numbers("Examples", 1, 64)] = FEW,
    negatives: Annotated[Sequence[int], Numbers("Negatives", 1, 64)] = (),
) -> Scene:
    """From a sparse hypothesis space to a dense one."""
    space = spaced_intervals(2**overlap)
    belief = space.learn(examples, negatives)
    chances, fitting = belief.generalize(range(1, 65)), int(np.count_nonzero(list(belief.likelihood.values())))
    top = belief.top(ROWS)
    names, weights = zip(*top, strict=True)
    low, high = np.array([name.split(" to ") for name in names], dtype=float).T
    y = np.arange(len(names))
    edges = (low - 0.5, high + 0.5, y - 0.33, y + 0.33)
    stack = Panel(
        [
            Boxes(*edges, color="posterior", opacity=np.array(weights)),
            Boxes(*edges, color="posterior", style="outline"),
        ],
        LINE,
        Axis(ROWS - 0.5, -0.5, ticks=dict(enumerate(map(percent, weights)))),
        title=f"The most probable hypotheses (up to {ROWS})",
        height=13,
        margin=4,
        answer=True,
        table={"Hypothesis": names, "Probability": weights},
    )
    prediction = prediction_panel(chances, examples, negatives, picks_negatives="negatives")
    return Scene(
        [stack, replace(prediction, x=LINE, margin=4)],
        f"{fitting:,} of the {len(space.hypotheses):,} hypotheses {'fits' if fitting == 1 else 'fit'}. "
        f"The best is {most_probable(belief, top)}. The blur is {_blur(chances):.2f}.",
    )


@cache
def _models() -> tuple[WordLearning, NumberGame, Rectangles]:
    return WordLearning(taxonomy()), NumberGame(), Rectangles()


@explorer(presets={f"{count} examples": {"count": count} for count in (3, 7, 20, 40)})
def three_domains(
    count: Annotated[int, Slider("Number of examples, n", 3, MOST)] = 3,
    draw: Annotated[int, DRAW] = 1,
) -> Scene:
    """Four concepts come into focus."""
    (words, game, boxes), rng = _models(), np.random.default_rng(draw)
    order = taxonomy().leaf_order
    dogs = rng.permutation(CATEGORIES["animals"][:7])[:count].tolist()
    powers = (2 ** rng.integers(1, 7, MOST))[:count].tolist()
    run = rng.integers(41, 61, MOST)[:count].tolist()
    levels = rng.uniform(40, 60, MOST)[:count]

    by_word = words.learn(dogs).generalize(order)
    by_rule, by_range = (game.learn(examples).generalize(NUMBERS) for examples in (powers, run))
    x = samples(CHOLESTEROL, 201, [levels.min(), levels.max()])
    curve = Line(x, boxes.learn(levels).generalize(x), fill=True, color="prediction")
    # The curve runs on past the picture, so its blur is the exact one for the whole line.
    blurs = [*map(_blur, (by_word, by_rule, by_range)), 2 * (count - 1) / (count * (2 * count - 3))]
    objects = Axis(-1, 39, ticks={3: "dogs", 19: "vegetables", 32: "vehicles"})
    parts = [
        ("Word: dogs", bars(range(39), by_word, color="prediction"), [order.index(dog) for dog in dogs], objects),
        ("Numbers: powers of 2", bars(NUMBERS, by_rule, color="prediction"), powers, QUARTERS),
        ("Numbers: 41 to 60", bars(NUMBERS, by_range, color="prediction"), run, QUARTERS),
        ("Healthy levels: 40 to 60", curve, levels.tolist(), Axis(0, 100, ticks=(0, 25, 50, 75, 100))),
    ]
    names = [part[0] for part in parts]
    panels = [
        Panel(
            [mark, *given_marks(examples)],
            axis,
            CHANCE_AXIS,
            title=f"{name} (blur {blur:.2f})",
            height=8,
            width=0.5,
            table={"Concept": names, "Blur": blurs} if name == names[0] else {},
        )
        for (name, mark, examples, axis), blur in zip(parts, blurs, strict=True)
    ]
    return Scene(
        panels,
        f"After {count} examples{' (only 7 dogs)' * (count > 7)} the blur is {blurs[0]:.2f} for the word, "
        f"{blurs[1]:.2f} for the rule, {blurs[2]:.2f} for the interval and {blurs[3]:.2f} for the levels. "
        "The word’s similarities are constructed, not rated.",
    )
