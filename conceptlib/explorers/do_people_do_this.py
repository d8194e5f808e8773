"""Explorers for "Do people do this?"."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated

import numpy as np

from conceptlib.checks import counted
from conceptlib.drawing import Dots, Panel, Pick, Scene
from conceptlib.explorers.controls import Checkbox, Choice, Numbers, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import DRAW
from conceptlib.models.bayes import Floats
from conceptlib.models.number_game import NumberGame
from conceptlib.people import INGREDIENTS, fit_results, fitted_number_game, r_squared
from conceptlib.people.published import bigelow_shares
from conceptlib.people.results import SetScore, set_score
from conceptlib.people.scores import paired
from conceptlib.views.common import unit_axis
from conceptlib.views.fits import DIAGONAL, NO_FILE, agreement_panel, answers_panel, scores_panel
from conceptlib.views.leaders import most_probable
from conceptlib.views.numbers import NUMBERS
from conceptlib.views.ranking import ranking_panel

__all__ = ["browse_sets", "classic_on_trial", "ingredients", "perfect_model"]

SETS: Mapping[str, SetScore] = {
    ", ".join(map(str, scores.examples)): scores
    for scores in sorted(fit_results().bigelow.sets, key=lambda scores: (len(scores.examples), scores.examples))
}
"""Bigelow and Piantadosi's example sets, as a menu lists them."""

SET = Choice("Example set", tuple(SETS))


@explorer(
    presets={
        "A success": {"shown": "84, 94, 34"},
        "Too clever": {"shown": "32, 4, 16"},
        "A missing idea": {"shown": "83, 38, 58, 68"},
        "No pattern": {"shown": "75, 4"},
    }
)
def classic_on_trial(shown: Annotated[str, SET] = "84, 94, 34") -> Scene:
    """The classic model meets new people."""
    examples = SETS[shown].examples
    belief, people = NumberGame().learn(examples), bigelow_shares(examples)
    classic, top = belief.generalize(NUMBERS), belief.top(5)
    agreement = agreement_panel(
        *paired(classic, people),
        title="One dot for each number",
        names=("classic model", "people"),
        color="people",
        width=0.45,
        height=10,
    )
    ranking = ranking_panel(top, rows=5, title="What the model believes", margin=8, width=0.55, height=10)
    return Scene(
        [answers_panel(examples, people, classic=classic), agreement, ranking],
        f"Given {shown}, the classic model’s best hypothesis is {most_probable(belief, top)}. "
        f"It matches people with r² = {SETS[shown].classic:.2f}.{_absence(people)}",
    )


@explorer(
    presets={
        "10 people": {},
        "100 people": {"people": 100},
        "10 people, a sharp set": {"shown": "10, 50, 100"},
        "10 people, a flat set": {"shown": "75, 4"},
    }
)
def perfect_model(
    shown: Annotated[str, SET] = "66, 78",
    people: Annotated[int, Slider("People for each number", 1, 200)] = 10,
    draw: Annotated[int, DRAW] = 1,
) -> Scene:
    """Even a perfect model misses."""
    truth = fitted_number_game().predict(SETS[shown].examples)
    shares = np.random.default_rng(draw).binomial(people, truth) / people
    names = ("true chance of a yes", "share who said yes")
    return Scene(
        [agreement_panel(truth, shares, title="Simulated answers, not people’s", names=names, color="ink", height=14)],
        f"The model knows every true chance exactly. Against {counted(people, 'simulated answer')} "
        f"for each number, it scores r² = {r_squared(truth, shares):.2f}.",
    )


def _adding(count: int) -> dict[str, bool]:
    """The first few of the ingredients that the classic model lacks."""
    new = ("digit_rules", "fitted_prior", "noisy_examples", "resemblance")
    return {name: place < count for place, name in enumerate(new)}


@explorer(
    presets={
        "Arithmetic and intervals": _adding(0),
        "+ digit rules": _adding(1),
        "+ fitted prior": _adding(2),
        "+ noise and resemblance": _adding(4),
    }
)
def ingredients(
    examples: Annotated[Sequence[int], Numbers("Examples")] = (83, 38, 58, 68),
    arithmetic_rules: Annotated[bool, Checkbox("Arithmetic rules")] = True,
    ranges: Annotated[bool, Checkbox("Intervals")] = True,
    size_principle: Annotated[bool, Checkbox("Size principle")] = True,
    digit_rules: Annotated[bool, Checkbox("Digit rules")] = True,
    fitted_prior: Annotated[bool, Checkbox("Fitted prior")] = True,
    noisy_examples: Annotated[bool, Checkbox("Noisy examples")] = True,
    resemblance: Annotated[bool, Checkbox("Resemblance")] = True,
) -> Scene:
    """The fitted model, one ingredient at a time."""
    kept = {
        "arithmetic rules": arithmetic_rules,
        "ranges": ranges,
        "size principle": size_principle,
        "digit rules": digit_rules,
        "fitted prior": fitted_prior,
        "noisy examples": noisy_examples,
        "resemblance": resemblance,
    }
    removed = [name for name in INGREDIENTS if not kept[name]]
    model, fit = fitted_number_game().without(removed), fit_results().bigelow
    fitted, score = model.predict(examples), fit.without(removed)
    stored = set_score(examples)
    people = bigelow_shares(examples) if stored else {}
    summary = f"On all the sets this model scores r² = {score:.2f}. "
    if people:
        summary += f"On these examples it scores {r_squared(*paired(fitted, people)):.2f}. "
    elif stored:
        summary += f"With every ingredient, it scores {stored.fitted:.2f} on these examples. {NO_FILE} "
    else:
        summary += (
            "Those sets hold no answers to these examples. " if examples else "Click a number to add an example. "
        )
    if len(removed) == 1:
        summary += f"With the rest refitted, its held-out r² is {fit.refitted[removed[0]]:.2f}."
    scores = scores_panel(
        {
            "classic": (fit.classic, "rival"),
            "this model": (score, "prediction"),
            "ceiling": (fit.noise_ceiling, "muted"),
        },
        title="r² on all the sets",
        width=0.4,
        height=7,
    )
    idle = [] if arithmetic_rules or ranges or digit_rules else ["size_principle", "fitted_prior", "noisy_examples"]
    ranking = ranking_panel(model.top(examples, 4), rows=4, margin=13.5, width=0.6, height=7)
    return Scene(
        [answers_panel(examples, people, fitted=fitted, picks="examples"), ranking, scores], summary.strip(), idle=idle
    )


@explorer(
    presets={
        "Mended": {"shown": "32, 4, 16"},
        "The worst": {"shown": "75, 4"},
        "A rule unseen": {"shown": "18, 45, 72"},
        "A step back": {"shown": "33, 9"},
    }
)
def browse_sets(shown: Annotated[str, SET] = "32, 4, 16") -> Scene:
    """People and both models, set by set."""
    scores = SETS[shown]
    people, model = bigelow_shares(scores.examples), fitted_number_game()
    classic, fitted = NumberGame().learn(scores.examples).generalize(NUMBERS), model.predict(scores.examples)
    agreement = agreement_panel(
        *paired(fitted, people),
        title="This set: a dot for each number",
        names=("fitted model", "people"),
        color="people",
        width=0.5,
    )
    return Scene(
        [answers_panel(scores.examples, people, classic=classic, fitted=fitted), _every_set(scores), agreement],
        f"Given {shown}, the classic model scores r² = {scores.classic:.2f}. The fitted model scores "
        f"{scores.fitted:.2f}, or {scores.held_out:.2f} when this set is held out of the fit.{_absence(people)}",
    )


def _absence(people: Mapping[int, float]) -> str:
    return "" if people else f" {NO_FILE}"


@cache
def _set_scores() -> tuple[Floats, Floats]:
    return np.array([s.classic for s in SETS.values()]), np.array([s.held_out for s in SETS.values()])


def _every_set(chosen: SetScore) -> Panel:
    classic, held_out = _set_scores()
    return Panel(
        [
            DIAGONAL,
            Dots(classic, held_out, color="muted", size=0.42, opacity=0.6),
            Dots(chosen.classic, chosen.held_out, shape="ring", size=1.1),
        ],
        unit_axis("classic r²"),
        unit_axis("fitted r², held out"),
        title="Every set: click one",
        height=12,
        width=0.5,
        pointer=Pick("shown", list(SETS), classic, held_out),
        table={"Examples": list(SETS), "Classic r²": classic, "Held-out r²": held_out},
    )
