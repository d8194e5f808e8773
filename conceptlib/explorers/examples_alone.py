"""Explorers for "Learning from examples alone"."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Panel, Scene, bars
from conceptlib.drawing.marks import Mark
from conceptlib.explorers.controls import Checkbox, Choice, Numbers
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.small_space import membership
from conceptlib.models.number_rules import small_number_game
from conceptlib.people import tenenbaum
from conceptlib.views.numbers import (
    CHANCE_AXIS,
    HALF_AXIS,
    NUMBERS,
    STRIP,
    chart_cells,
    given_marks,
    hundred_chart,
)
from conceptlib.views.wording import in_words

__all__ = ["version_space", "your_guess"]

SHOWN = ("16", "16, 8, 2, 64", "16, 23, 19, 20")


@explorer(presets={f"Given {examples}": {"shown": examples} for examples in SHOWN})
def your_guess(
    shown: Annotated[str, Choice("The program accepts", SHOWN)] = "16",
    guess: Annotated[Sequence[int], Numbers("Your guesses")] = (),
    reveal: Annotated[bool, Checkbox("Show people’s ratings")] = False,
) -> Scene:
    """What else does the program accept?"""
    examples = [int(number) for number in shown.split(",")]
    ratings = {probe: mean for probe, mean in sorted(tenenbaum().means(examples).items()) if probe not in examples}
    picked = sorted(set(guess) - set(examples))
    chart = hundred_chart(
        np.isin(NUMBERS, picked),
        examples,
        title="Click the numbers that you would bet on",
        color="muted",
        extra=[Boxes(*chart_cells(picked), style="outline")],
        picks="guess",
    )
    marks: list[Mark] = [*given_marks(examples), Dots(picked, STRIP, shape="ring", size=0.55, label="your guess")]
    if reveal:
        marks.append(bars(list(ratings), list(ratings.values()), width=0.9, color="people", label="people"))
    else:
        marks.append(Labels(50, 0.62, ["Guess first"], color="muted"))
    people = Panel(
        marks,
        HALF_AXIS,
        CHANCE_AXIS,
        title="People’s mean rating",
        width=0.5,
        height=15,
        table={"Number": list(ratings), "Rating": list(ratings.values())} if reveal else {"Your guess": picked},
    )
    return Scene([chart, people], _comparison(picked, ratings) if reveal else _so_far(picked))


def _so_far(picked: Sequence[int]) -> str:
    if not picked:
        return "You have picked nothing yet. Click a few numbers, then tick “Show people’s ratings”."
    return f"You have picked {in_words(picked)}. When you are done, tick “Show people’s ratings”."


def _comparison(picked: Sequence[int], ratings: dict[int, float]) -> str:
    ranked = sorted(ratings, key=lambda probe: -ratings[probe])
    favourites = [probe for probe in ranked if ratings[probe] >= ratings[ranked[2]]]
    sentence = f"People’s favourites were {in_words(f'{probe} ({ratings[probe]:.2f})' for probe in favourites)}."
    mine = [mean for probe, mean in ratings.items() if probe in picked]
    rest = [mean for probe, mean in ratings.items() if probe not in picked]
    if mine and rest:
        averages = f"what you picked averaged {np.mean(mine):.2f}, and the rest {np.mean(rest):.2f}"
        return f"{sentence} Of the numbers that they rated, {averages}."
    return f"{sentence} A number with no bar was not asked about."


@explorer(
    presets={
        "No examples": {"examples": []},
        "16": {"examples": [16]},
        "16, 8": {"examples": [16, 8]},
        "16, 8, 2": {"examples": [16, 8, 2]},
        "16, 8, 2, 64": {"examples": [16, 8, 2, 64]},
    }
)
def version_space(examples: Annotated[Sequence[int], Numbers("Examples")] = ()) -> Scene:
    """Crossing hypotheses off."""
    fits = {name: likelihood > 0 for name, likelihood in small_number_game("weak").learn(examples).likelihood.items()}
    left = [name for name in fits if fits[name]]
    votes = membership()[list(fits.values())].mean(axis=0)
    chart = hundred_chart(votes, examples, title="Share of survivors with each number", height=22, width=0.46)
    summary = f"{len(left)} of the {len(fits)} hypotheses {'fits' if len(left) == 1 else 'fit'}"
    return Scene([chart, _checklist(fits)], summary + (f": {in_words(left, 10)}." if examples else ". Click a number."))


def _checklist(fits: dict[str, bool]) -> Panel:
    """Every hypothesis in two columns, with a tick if it survives."""
    names, alive = np.array(list(fits)), np.array(list(fits.values()))
    column, row = np.divmod(np.arange(len(names)), 16)
    x = 0.02 + 0.42 * column
    return Panel(
        [
            Labels(x, row, np.where(alive, "", names).tolist(), align="left", shift=(0.8, 0), color="muted"),
            Dots(x, row, opacity=~alive, shape="cross", size=0.45, color="muted", label="ruled out"),
            Labels(x, row, np.where(alive, names, "").tolist(), align="left", shift=(0.8, 0), bold=True),
            Dots(x, row, opacity=alive, color="posterior", label="fits the examples"),
        ],
        Axis(ticks=()),
        Axis(15.5, -0.5, ticks=()),
        title="The hypotheses",
        height=22,
        width=0.54,
        margin=0,
        answer=True,
        table={"Hypothesis": names, "Fits": np.where(alive, "yes", "no")},
    )
