"""The number game, with every control."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import isclose
from typing import Annotated, Any

from conceptlib.checks import Method
from conceptlib.drawing import Scene
from conceptlib.errors import NoHypothesisFits
from conceptlib.explorers.controls import Checkbox, Numbers
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import sampling
from conceptlib.explorers.parts.idling import idle_if
from conceptlib.explorers.parts.number_controls import (
    METHOD,
    NOISE,
    RULE_WEIGHT,
    SCALE,
    SIZES,
    interval_sizes,
    learned,
    tenenbaum_ratings,
)
from conceptlib.models.number_game import NumberBelief, NumberGame
from conceptlib.models.priors import Erlang
from conceptlib.people import r_squared
from conceptlib.people.scores import paired
from conceptlib.views.leaders import basis
from conceptlib.views.numbers import NUMBERS, hundred_chart, prediction_panel
from conceptlib.views.ranking import ranking_panel

__all__ = ["number_game"]

ROWS = 8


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
    *,
    rules: Mapping[str, Iterable[int]] | None = None,
) -> Scene:
    """The number game.

    `rules` has no control. Give it to `show`, as you would to `NumberGame`.
    """
    sizes = interval_sizes(interval_prior, scale)
    belief = learned(NumberGame(100, rule_weight, sizes, sampling(strong), noise, rules), examples, negatives)
    chances, top = belief.generalize(NUMBERS, method), belief.top(ROWS)
    people = tenenbaum_ratings(examples, negatives)
    summary = f"{basis(belief, method, top)}, and takes in about {chances.sum():.0f} of the 100 numbers."
    if 0 < rule_weight < 1 and not noise and not (belief.p_rule and _an_interval_fits(belief)):
        summary += f" No {'interval' if belief.p_rule else 'rule'} fits, so λ leaves the prediction alone."
    if people:
        fit = r_squared(*paired(chances, people))
        summary += f" Against Tenenbaum’s eight participants, r² = {fit:.2f}."
    else:
        summary += " We have no ratings of these data by people."
    return Scene(
        [
            hundred_chart(chances, examples, negatives, picks_negatives="negatives", height=16),
            ranking_panel(top, rows=ROWS, width=0.5, margin=8.5, height=16),
            prediction_panel(chances, examples, negatives, people=people, picks_negatives="negatives", height=7.5),
        ],
        summary,
        idle=_idle(belief, [name for name, _ in top], interval_prior, method),
    )


def _an_interval_fits(belief: NumberBelief) -> bool:
    if belief.model.noise or not belief.examples:
        return len(set(belief.negatives)) < len(NUMBERS)
    return not any(min(belief.examples) < negative < max(belief.examples) for negative in belief.negatives)


def _idle(belief: NumberBelief, best: Sequence[str], interval_prior: str, method: Method) -> list[str]:
    model, unseen = belief.model, not belief.examples
    one_size = len(best) < ROWS and not model.noise and len({len(model.members(name)) for name in best}) == 1
    only_rules = model.rule_weight == 1 or not _an_interval_fits(belief)
    sizes_unused = len(best) == 1 or only_rules
    if unseen and not belief.negatives and method != "average":
        # Only the top of the prior shows, and the smallest scale gives an interval its best chance of being there.
        steepest = replace(model, interval_prior=Erlang(SCALE.low)).learn([])
        sizes_unused = all(name in model.named_rules for name, _ in steepest.top(ROWS))
    return idle_if(
        strong=unseen or one_size or (only_rules and _rules_unmoved(belief, "sampling", ["strong", "weak"])),
        interval_prior=sizes_unused,
        scale=sizes_unused or interval_prior != "erlang",
        noise=unseen or (model.rule_weight == 1 and _rules_unmoved(belief, "noise", [NOISE.low, NOISE.high])),
    )


def _rules_unmoved(belief: NumberBelief, setting: str, values: Iterable[Any]) -> bool:
    """Whether every rule keeps its posterior at these values of a setting, as rules of one size may."""
    models = (replace(belief.model, **{setting: value}) for value in values if value != getattr(belief.model, setting))
    others = (model.learn(belief.examples, belief.negatives).posterior for model in models)
    try:
        return all(
            isclose(other[name], belief.posterior[name]) for other in others for name in belief.model.named_rules
        )
    except NoHypothesisFits:
        return False
