"""More explorers for "Priors and posteriors": who is learning, what they were told, and what they have thought of."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Annotated

import numpy as np

from conceptlib.drawing import Axis, Boxes, Dots, Line, Panel, Pick, Scene
from conceptlib.explorers.controls import Checkbox, Choice, Numbers, Slider, Text
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import sampling
from conceptlib.explorers.parts.idling import idle_if
from conceptlib.explorers.parts.small_space import LEARNER, learner, weights_of
from conceptlib.models.bayes import Floats, frozen
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.number_game import NumberGame
from conceptlib.models.number_rules import rules, small_number_game
from conceptlib.models.priors import Erlang
from conceptlib.views.leaders import TIE, Leaders, leaders, most_probable
from conceptlib.views.numbers import (
    CHANCE_AXIS,
    NUMBERS,
    STRIP,
    chart_cells,
    given_marks,
    hundred_chart,
    prediction_panel,
)
from conceptlib.views.ranking import ranking_panel
from conceptlib.views.wording import in_words, percent

__all__ = ["cover_story", "two_learners", "your_hypothesis"]

LIMIT = 2000
DOMAIN = range(1, LIMIT + 1)
STORIES = {"rule": "an arithmetic rule", "levels": "healthy cholesterol levels"}
FIBONACCI = (1, 2, 3, 5, 8, 13, 21, 34, 55, 89)


@explorer(
    presets={
        "16, 8, 2, 64": {"examples": [16, 8, 2, 64]},
        "81, 25, 4, 36": {"examples": [81, 25, 4, 36]},
        "60, 80, 10, 30": {"examples": [60, 80, 10, 30]},
        "16, 36": {"examples": [16, 36]},
    }
)
def two_learners(examples: Annotated[Sequence[int], Numbers("Examples")] = (16, 8, 2, 64)) -> Scene:
    """A child and a mathematician, both invented."""
    beliefs = {who: learner(who).learn(examples) for who in ("child", "mathematician")}
    rankings = [
        ranking_panel(belief.top(4), rows=4, title=f"The {who}’s posterior", width=0.5, margin=11)
        for who, belief in beliefs.items()
    ]
    predictions = [
        prediction_panel(belief.generalize(NUMBERS), examples, title=f"The {who}’s prediction", height=7)
        for who, belief in beliefs.items()
    ]
    summary = " ".join(f"The {who}’s best guess is {most_probable(belief)}." for who, belief in beliefs.items())
    return Scene([*rankings, *predictions], summary)


@explorer(presets={"Told it is a rule": {"story": "rule"}, "Told they are levels": {"story": "levels"}})
def cover_story(
    story: Annotated[str, Choice("The numbers come from", {"rule": "a rule", "levels": "healthy levels"})] = "rule",
    examples: Annotated[Sequence[int], Numbers("Examples", 1, LIMIT, most=20)] = (1200, 1500, 900, 1400),
    queries: Annotated[Sequence[int], Numbers("Ask about", 1, LIMIT, most=4)] = (400, 1183),
) -> Scene:
    """The same numbers, two stories."""
    best, chances = _told(story, tuple(examples))
    asked = {query: float(chances[query - 1]) for query in queries}
    # Only the corners of the curve are drawn: 2,000 points would be slow.
    corners = np.flatnonzero(np.abs(np.diff(chances, 2, prepend=9, append=9)) > 1e-3)
    drawn = np.union1d(corners, np.arange(0, LIMIT, 10))
    clickable = sorted({*range(50, LIMIT + 1, 50), *examples})
    curve = Panel(
        [
            Line(drawn + 1, chances[drawn], fill=True, width=0.1, color="prediction"),
            *given_marks(examples),
            Dots(list(asked), list(asked.values()), shape="ring", size=0.9, label="asked about", answer=True),
        ],
        Axis(0, LIMIT + 60, ticks=(1, 400, 800, 1200, 1600, 2000)),
        CHANCE_AXIS,
        title="The chance that each number is in the concept",
        pointer=Pick("examples", clickable, clickable, STRIP),
    )
    answers = ranking_panel(
        [(str(query), chance) for query, chance in asked.items()],
        rows=4,
        title="The numbers that you asked about",
        color="prediction",
        heading="Number",
        margin=3,
    )
    summary = f"For numbers that come from {STORIES[story]}, the best single hypothesis is {best.named()}."
    if asked:
        summary += f" The prediction is {in_words(f'{percent(chance)} for {y}' for y, chance in asked.items())}."
    return Scene([curve, answers], summary)


@lru_cache(maxsize=8)
def _told(story: str, examples: tuple[int, ...]) -> tuple[Leaders, Floats]:
    """The most probable hypothesis and the prediction, for a learner who believes the story."""
    belief = _model(story).learn(examples)
    return most_probable(belief), frozen(belief.generalize(DOMAIN))


@cache
def _model(story: str) -> FiniteSpace | NumberGame:
    if story == "levels":
        return NumberGame(LIMIT, rule_weight=0, interval_prior=Erlang(300))
    familiar = ("odd numbers", "even numbers", "squares", "cubes", "primes", "powers of 2")
    multiples = {f"multiples of {k}": range(k, LIMIT + 1, k) for k in (3, 4, 5, 10, 20, 25, 50, 100, 200, 500)}
    return FiniteSpace({name: rules(LIMIT)[name] for name in familiar} | multiples | {"all numbers": DOMAIN})


@explorer(
    presets={
        "Fibonacci, after 8, 2": {},
        "Then 34": {"examples": [8, 2, 34]},
        "Then 13": {"examples": [8, 2, 34, 13]},
        "Around twenty": {"name": "around twenty", "members": range(15, 26), "examples": [16, 23, 19, 20]},
        "Made to measure": {"name": "just these four", "members": [2, 8, 16, 64], "examples": [16, 8, 2, 64]},
    }
)
def your_hypothesis(
    name: Annotated[str, Text("Name", 30)] = "Fibonacci",
    members: Annotated[Sequence[int], Numbers("Members")] = FIBONACCI,
    weight: Annotated[float, Slider("Its weight", 1e-6, 1, 0.5, log=True)] = 0.1,
    examples: Annotated[Sequence[int], Numbers("Examples")] = (8, 2),
    prior: Annotated[str, LEARNER] = "murphy",
    strong: Annotated[bool, Checkbox("Strong sampling")] = True,
) -> Scene:
    """A hypothesis of your own."""
    name, own = name or "unnamed", sorted(set(members))
    key = f"Yours: {name}"  # So that it cannot replace one of the 32.
    hypotheses, weights = dict(small_number_game().hypotheses), weights_of(prior)
    if own:
        hypotheses[key], weights[key] = own, weight
    belief = FiniteSpace(hypotheses, weights, NUMBERS, sampling(strong)).learn(examples)
    ranked = belief.top(len(hypotheses))
    if not own:
        summary = "Your hypothesis has no members yet. Type some, or click them in the chart."
    elif missed := sorted(set(examples) - set(own)):
        summary = f"“{name}” is ruled out, because it lacks {in_words(missed, 4)}."
    else:
        chance = belief.posterior[key]
        ahead = sum(other * (1 - TIE) > chance for _, other in ranked)
        level = leaders(ranked[ahead:])
        summary = f"“{name}” goes from a prior of {percent(belief.prior[key])} to a posterior of {percent(chance)}."
        summary += (
            f" It ranks number {ahead + 1} of the {len(ranked)} still standing{f', in {level.tie}' * level.tied}."
        )
    chart = hundred_chart(
        np.isin(NUMBERS, own) * 0.7,
        examples,
        title="Click to add or remove a member",
        color="prior",
        extra=[Boxes(*chart_cells(own, inset=0), style="outline", color="prior", label="in your hypothesis")],
        picks="members",
        height=16,
    )
    prediction = prediction_panel(
        belief.generalize(NUMBERS), examples, title="The prediction (click to change the examples)", height=7
    )
    fitting = [other for other, fit in belief.likelihood.items() if fit]
    idle = idle_if(
        name=not own,
        weight=key not in fitting,
        prior=key not in fitting and _priors_agree(fitting),
        strong=not examples or len({len(list(hypotheses[other])) for other, _ in ranked}) == 1,
    )
    return Scene(
        [chart, ranking_panel(ranked, rows=8, width=0.5, margin=11, height=16), prediction], summary, idle=idle
    )


def _priors_agree(names: Sequence[str]) -> bool:
    """Whether every learner gives these hypotheses the same odds against one another."""
    weights = np.array([[prior[name] for name in names] for prior in map(weights_of, LEARNER.options)])
    return not np.ptp(weights / weights.max(axis=1, keepdims=True), axis=0).any()
