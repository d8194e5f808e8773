"""The number game, with every control."""

from collections.abc import Sequence
from typing import Annotated

from conceptlib.checks import Method
from conceptlib.drawing import Scene
from conceptlib.explorers.controls import Checkbox, Numbers
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import sampling
from conceptlib.explorers.parts.number_controls import (
    METHOD,
    NOISE,
    RULE_WEIGHT,
    SCALE,
    SIZES,
    interval_sizes,
    tenenbaum_ratings,
)
from conceptlib.models.number_game import NumberGame
from conceptlib.people import r_squared
from conceptlib.people.scores import paired
from conceptlib.views.numbers import NUMBERS, hundred_chart, prediction_panel
from conceptlib.views.ranking import ranking_panel
from conceptlib.views.wording import percent

__all__ = ["number_game"]


@explorer(
    presets={
        "16": {"examples": [16]},
        "16, 8, 2, 64": {"examples": [16, 8, 2, 64]},
        "16, 23, 19, 20": {"examples": [16, 23, 19, 20]},
        "60, 80, 10, 30": {"examples": [60, 80, 10, 30]},
        "81, 25, 4, 36": {"examples": [81, 25, 4, 36]},
    }
)
def number_game(
    examples: Annotated[Sequence[int], Numbers("Examples")] = (16,),
    negatives: Annotated[Sequence[int], Numbers("Negatives")] = (),
    method: Annotated[Method, METHOD] = "average",
    strong: Annotated[bool, Checkbox("Strong sampling")] = True,
    rule_weight: Annotated[float, RULE_WEIGHT] = 2 / 3,
    interval_prior: Annotated[str, SIZES] = "erlang",
    scale: Annotated[int, SCALE] = 10,
    noise: Annotated[float, NOISE] = 0,
) -> Scene:
    """The number game."""
    sizes = interval_sizes(interval_prior, scale)
    belief = NumberGame(100, rule_weight, sizes, sampling(strong), noise).learn(examples, negatives)
    chances, top = belief.generalize(NUMBERS, method), belief.top(8)
    people = tenenbaum_ratings(examples, negatives)
    summary = (
        f"The most probable hypothesis is “{top[0][0]}”, at {percent(top[0][1])}. "
        f"The prediction takes in about {chances.sum():.0f} of the 100 numbers."
    )
    if people:
        fit = r_squared(*paired(chances, people))
        summary += f" It matches the ratings of Tenenbaum’s eight participants with r² = {fit:.2f}."
    else:
        summary += " We have no ratings of these data by people; the presets have some."
    return Scene(
        [
            hundred_chart(chances, examples, negatives, picks_negatives="negatives", height=16),
            ranking_panel(top, rows=8, width=0.5, margin=8.5, height=16),
            prediction_panel(chances, examples, negatives, people=people, picks_negatives="negatives", height=7.5),
        ],
        summary,
    )
