"""Explorers for "Priors and posteriors": Bayes' rule, and what more examples do to it."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Line, Panel, Scene
from conceptlib.drawing.marks import Mark
from conceptlib.explorers.controls import Checkbox, Choice, Numbers, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import DRAW
from conceptlib.explorers.parts.idling import idle_if
from conceptlib.explorers.parts.small_space import LEARNER, learner, membership, weights_of
from conceptlib.models.bayes import Floats
from conceptlib.models.number_rules import small_number_game
from conceptlib.views.common import unit_axis
from conceptlib.views.leaders import leaders
from conceptlib.views.likelihoods import bayes_panel
from conceptlib.views.numbers import examples_strip
from conceptlib.views.wording import in_words, large, percent

__all__ = ["bayes_rule", "data_overwhelm", "missing_32", "one_at_a_time"]

POWERS, EXCEPT = "powers of 2", "powers of 2 except 32"
WITHOUT_32 = (16, 8, 2, 64, 4) * 12
RUN = 12
LOOKS: dict[str, dict[str, Any]] = {
    "mathematician": {"color": "posterior", "style": "solid"},
    "murphy": {"color": "posterior", "style": "dashed"},
    "older child": {"color": "rival", "style": "solid", "width": 0.3},
    "child": {"color": "muted", "style": "dotted", "answer": True},
}


@explorer(
    presets={
        "No examples": {"examples": []},
        "16": {"examples": [16]},
        "16, 8": {"examples": [16, 8]},
        "16, 8, 2, 64": {"examples": [16, 8, 2, 64]},
        "The same, with equal priors": {"examples": [16, 8, 2, 64], "prior": "flat"},
    }
)
def bayes_rule(
    examples: Annotated[Sequence[int], Numbers("Examples")] = (16,),
    prior: Annotated[str, LEARNER] = "murphy",
) -> Scene:
    """Prior, likelihood and posterior."""
    belief = learner(prior).learn(examples)
    columns = belief.prior, belief.likelihood, belief.posterior
    before, fit, after = (list(column.values()) for column in columns)
    panel = bayes_panel(
        list(belief.prior), before, fit, after, title="Multiply along each row, then rescale", rows=32, row_height=1.08
    )
    best = [leaders(column) for column in columns]
    summary = f"Highest prior: {best[0].named()}. Highest likelihood: {best[1].named()}. Highest posterior: {best[2]}."
    return Scene([panel, examples_strip(examples)], summary)


@explorer(
    presets={
        "4 examples": {"count": 4},
        "15 examples": {"count": 15},
        "30 examples": {"count": 30},
        "50 examples": {"count": 50},
        "Then 32 turns up": {"count": 50, "then_32": True},
    }
)
def missing_32(
    count: Annotated[int, Slider("Examples without 32", 0, len(WITHOUT_32))] = 4,
    weight: Annotated[float, Slider("Weight of “except 32”", 1e-5, 0.1, 0.5, log=True)] = 0.001,
    then_32: Annotated[bool, Checkbox("Then show 32")] = False,
) -> Scene:
    """How long can 32 stay away?"""
    prior = weights_of("murphy") | {EXCEPT: weight}
    examples = [*WITHOUT_32[:count], *[32] * then_32]
    rows = [list(prior).index(name) for name in (POWERS, EXCEPT)]
    seen = _history(list(prior.values()), examples)[:, rows]
    so_far = np.arange(len(seen))
    curves = Panel(
        [
            Line(so_far, seen[:, 0], color="posterior", label=POWERS),
            Line(so_far, seen[:, 1], color="rival", style="dashed", label=EXCEPT),
            Dots(so_far[-1], seen[-1, 0], color="posterior"),
            Dots(so_far[-1], seen[-1, 1], color="rival", shape="diamond"),
        ],
        Axis(-1, len(WITHOUT_32) + 2, "examples so far", ticks=range(0, len(WITHOUT_32) + 1, 10)),
        unit_axis(),
        title="Posterior probability",
        height=12,
        width=0.5,
        table={"Examples so far": so_far, POWERS: seen[:, 0], EXCEPT: seen[:, 1]},
    )
    prior_odds, ratio = weight / prior[POWERS], 0.0 if then_32 else (6 / 5) ** count
    summary = f"“Powers of 2” has {percent(seen[-1, 0])} and “except 32” has {percent(seen[-1, 1])}. "
    crossing = math.floor(math.log(1 / prior_odds, 6 / 5)) + 1
    if then_32:
        summary += "One 32 rules the exception out, whatever went before."
    elif leaders({POWERS: 1, EXCEPT: prior_odds * ratio}).tied:
        summary += "That is a tie."
    else:
        summary += (
            f"The exception took the lead at example {crossing}."
            if count >= crossing
            else "The exception is not ahead yet."
        )
    return Scene([_tug_of_war(prior_odds, ratio), curves], summary)


def _tug_of_war(prior_odds: float, ratio: float) -> Panel:
    """Three bars, each shared between the two hypotheses. The odds are those of "except 32" to "powers of 2"."""
    odds = np.array([prior_odds, ratio, prior_odds * ratio])
    split, y = 1 / (1 + odds), np.arange(3)
    texts = ["1 : 0" if o == 0 else f"{large(1 / o)} : 1" if o < 1 else f"1 : {large(o)}" for o in odds]
    names = ["Prior odds", "× Likelihood ratio", "= Posterior odds"]
    return Panel(
        [
            Boxes(0, split, y + 0.22, y + 0.55, color="posterior", label=POWERS),
            Boxes(split, 1, y + 0.22, y + 0.55, color="rival", opacity=0.3),
            Boxes(split, 1, y + 0.22, y + 0.55, color="rival", style="dashed", label=EXCEPT),
            Labels(0, y, names, align="left"),
            Labels(1, y, texts, align="right", bold=True, answer=True),
        ],
        Axis(0, 1.03, ticks=()),
        Axis(2.7, -0.3, ticks=()),
        title="“Powers of 2” against “except 32”",
        height=13,
        width=0.5,
        margin=0.5,
        table={"": names, "Odds": texts},
    )


@explorer(
    presets={
        "First 16": {"step": 1},
        "Then 8": {"step": 2},
        "Then 2": {"step": 3},
        "Then 64": {"step": 4},
        "In reverse order": {"examples": [64, 2, 8, 16], "step": 4},
    }
)
def one_at_a_time(
    step: Annotated[int, Slider("Step", 1, 8)] = 1,
    examples: Annotated[Sequence[int], Numbers("Examples", most=8)] = (16, 8, 2, 64),
) -> Scene:
    """Each posterior is the next prior."""
    space, seen = small_number_game(), examples[:step]
    belief = space.learn(seen)
    history = _history(list(belief.prior.values()), seen)
    at_once = np.array(list(belief.posterior.values()))
    rows = np.flatnonzero(history[min(1, len(seen))])[:11]
    names = np.array(list(space.hypotheses))
    panel = bayes_panel(
        names[rows].tolist(),
        history[max(len(seen) - 1, 0), rows],
        np.array(list(space.learn(seen[-1:]).likelihood.values()))[rows],
        history[-1, rows],
        title=f"Step {len(seen)} of {len(examples)}: the example is {seen[-1]}" if seen else "No examples yet",
        rows=11,
        row_height=1.6,
        headings=("Before", "Likelihood", "After"),
        check=at_once[rows],
    )
    best = leaders(dict(zip(space.hypotheses, history[-1], strict=True)))
    summary = (
        f"After {', then '.join(map(str, seen))}, the leader is {best}. "
        f"Applying Bayes’ rule just once, from the original prior, gives {percent(belief.posterior[best.names[0]])}."
    )
    strip = examples_strip(seen, examples[step:])
    unseen = "With no examples the prior stands. Add one or more."
    return Scene([panel, strip], summary if seen else unseen, idle=idle_if(step=len(examples) < 2))


@explorer(
    presets={
        "Powers of 2": {},
        "Squares": {"concept": "squares"},
        "Multiples of 10": {"concept": "multiples of 10"},
        "Assuming weak sampling": {"strong": False},
    }
)
def data_overwhelm(
    concept: Annotated[str, Choice("True concept", (POWERS, "squares", "multiples of 10"))] = POWERS,
    seed: Annotated[int, DRAW] = 1,
    strong: Annotated[bool, Checkbox("Assume strong sampling")] = True,
) -> Scene:
    """Four priors meet the same examples."""
    row = list(small_number_game().hypotheses).index(concept)
    members = np.flatnonzero(membership()[row]) + 1
    examples = members[(np.random.default_rng(seed).random(RUN) * len(members)).astype(int)].tolist()
    priors = {"Murphy" if who == "murphy" else who: weights_of(who) for who in LOOKS}
    beliefs = {who: _history(list(prior.values()), examples, strong)[:, row] for who, prior in priors.items()}
    counts = np.arange(RUN + 1)
    marks: list[Mark] = [
        Line(counts, curve, label=who, **look)
        for (who, curve), look in zip(beliefs.items(), LOOKS.values(), strict=True)
    ]
    panel = Panel(
        marks,
        Axis(-0.3, RUN + 0.5, "the examples, as they arrive", ticks=dict(enumerate(map(str, examples), 1))),
        unit_axis(),
        title=f"Posterior probability of “{concept}”",
        height=14,
        table={"Examples so far": counts, **beliefs},
    )
    ends = in_words(f"{who} {percent(curve[-1])}" for who, curve in beliefs.items())
    return Scene([panel], f"Belief in the true concept after {RUN} simulated examples: {ends}.")


def _history(weights: Sequence[float], examples: Sequence[int], strong: bool = True) -> Floats:
    """The belief over the 32 hypotheses before any example and after each, updated one example at a time."""
    likelihood = membership() / (membership().sum(axis=1, keepdims=True) if strong else 1)
    beliefs = [np.array(weights) / sum(weights)]
    for example in examples:
        product = beliefs[-1] * likelihood[:, example - 1]
        beliefs.append(product / product.sum())
    return np.array(beliefs)
