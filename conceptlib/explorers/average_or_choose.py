"""Explorers for "Average or choose?"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated

import numpy as np

from conceptlib.checks import Method, counted
from conceptlib.drawing import Axis, Labels, Line, Panel, Pick, Scene, bars
from conceptlib.explorers.controls import Checkbox, Choice, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import sampling
from conceptlib.explorers.parts.number_controls import EXAMPLES
from conceptlib.explorers.parts.number_spaces import all_subsets_prediction
from conceptlib.explorers.parts.small_space import membership
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.number_rules import rules, small_number_game
from conceptlib.views.leaders import best_fitting, most_probable
from conceptlib.views.learning_curves import LEARNERS, entropy_panel, error_panel
from conceptlib.views.numbers import HALF_AXIS, NUMBER_AXIS, NUMBERS, prediction_panel
from conceptlib.views.votes import matrix_panel, total_panel
from conceptlib.views.wording import in_words, percent

__all__ = ["four_ingredients", "four_learners", "one_more_example", "the_long_run", "weighted_vote"]

LONGEST_RUN = 40
UNLISTED = "multiples of 12"
TRUTHS = {
    name: name.replace("powers of 2 except", "except")
    for name in ("powers of 2", "even numbers", "multiples of 10", "squares", "powers of 2 except 32", UNLISTED)
}


@cache
def _space(prior: bool, strong: bool) -> FiniteSpace:
    space = small_number_game(sampling(strong))
    return space if prior else replace(space, weights=None)


def _posterior(examples: Sequence[int]) -> Floats:
    return np.array(list(small_number_game().learn(examples).posterior.values()))


@explorer(presets={text: {"examples": text} for text in ("16", "16, 8", "16, 8, 2, 64", "60", "60, 80, 10, 30")})
def weighted_vote(
    examples: Annotated[Sequence[int], EXAMPLES] = (16,),
    query: Annotated[int, Slider("Ask about, y", 1, 100)] = 32,
) -> Scene:
    """A weighted vote."""
    names, posterior = list(small_number_game().hypotheses), _posterior(examples)
    order = np.argsort(-posterior.round(12), kind="stable")
    order = order[posterior[order] > 0]
    covers, weights = membership()[order], posterior[order]
    chances, voters = weights @ covers, weights[covers[:, query - 1] > 0]
    terms = [f"{weight:.3f}" for weight in voters[:6]] + ["…"] * (len(voters) > 6)
    total = f"{' + '.join(terms)} ≈ " if len(voters) > 1 else ""
    hypotheses = "hypothesis" if len(order) == 1 else "hypotheses"
    return Scene(
        [total_panel(chances, examples, query), matrix_panel([names[i] for i in order], covers, weights, query)],
        f"{query} has the vote of {len(voters)} out of {len(order)} surviving {hypotheses}. "
        f"g({query}) = {total}{chances[query - 1]:.3f}.",
    )


@explorer(
    presets={
        "16, then 4": {"following": 4},
        "16, then 8": {"following": 8},
        "16, then 10": {"following": 10},
        "16, 8, 2, 64, then 10": {"examples": [16, 8, 2, 64], "following": 10},
    }
)
def one_more_example(
    examples: Annotated[Sequence[int], EXAMPLES] = (16,),
    following: Annotated[int, Slider("The next example", 1, 100)] = 4,
) -> Scene:
    """What would one more example do?"""
    covers, posterior, seen = membership(), _posterior(examples), [*examples, following]
    coming = posterior / covers.sum(axis=1) @ covers
    before, after = posterior @ covers, _posterior(seen) @ covers
    next_panel = Panel(
        [
            bars(NUMBERS, coming, color="muted"),
            bars(following, coming[following - 1]),
            Line(following, [0, 0.5], style="dashed", width=0.07),
        ],
        NUMBER_AXIS,
        Axis(0, 0.5, ticks=(0, 0.25, 0.5)),
        title="The chance that each number is the next example",
        height=5,
        table={"Number": NUMBERS, "Chance of coming next": coming},
    )
    panels = [
        prediction_panel(before, examples, title=f"The prediction now: width {before.sum():.1f}", label="", height=5.5),
        next_panel,
        prediction_panel(
            after, seen, title=f"If {following} comes next: width {after.sum():.1f}", label="", height=5.5
        ),
    ]
    pointer = Pick("following", NUMBERS, NUMBERS, 0, hover=True)
    return Scene(
        [replace(panel, pointer=pointer, margin=2.8) for panel in panels],
        f"The chance that {following} comes next is {percent(coming[following - 1])}. If it does, the prediction "
        f"goes from a width of {before.sum():.1f} numbers to {after.sum():.1f}.",
    )


@explorer(
    presets={
        "16": {"examples": [16]},
        "16, 8": {"examples": [16, 8]},
        "16, 8, 2, 64": {"examples": [16, 8, 2, 64]},
        "All six powers": {"examples": [16, 8, 2, 64, 4, 32]},
    }
)
def four_learners(examples: Annotated[Sequence[int], EXAMPLES] = (16,)) -> Scene:
    """Four learners, given the same examples."""
    belief, vote = small_number_game().learn(examples), _space(prior=False, strong=False).learn(examples)
    predictions = [*(belief.generalize(NUMBERS, m) for m in ("average", "map", "ml")), vote.generalize(NUMBERS)]
    picked = most_probable(belief), best_fitting(belief)
    choices = [f"{'has' if best.tied else 'chooses'} {best.named()}" for best in picked]
    return Scene(
        [_learner_panel(name, g, examples) for name, g in zip(LEARNERS, predictions, strict=True)],
        f"MAP {choices[0]}, and ML {choices[1]}. The posterior’s entropy is {belief.entropy:.2f} bits.",
    )


def _learner_panel(name: str, chances: Floats, examples: Sequence[int]) -> Panel:
    """The width is a mark above the bars, and not in the title, so that "Hide answer" hides it."""
    panel = prediction_panel(chances, examples, title=name, label="", height=8, width=0.5)
    width = Labels(100, 1.2, [f"width {chances.sum():.1f}"], align="right", bold=True, answer=True)
    return replace(panel, marks=[*panel.marks, width], x=HALF_AXIS, y=replace(panel.y, high=1.25))


@explorer(
    presets={
        "All four": {},
        "No list": {"listed": False},
        "No prior": {"prior": False},
        "No size principle": {"strong": False},
        "No averaging": {"averaging": False},
    }
)
def four_ingredients(
    examples: Annotated[Sequence[int], EXAMPLES] = (16, 8),
    listed: Annotated[bool, Checkbox("A limited list")] = True,
    prior: Annotated[bool, Checkbox("A prior")] = True,
    strong: Annotated[bool, Checkbox("The size principle")] = True,
    averaging: Annotated[bool, Checkbox("Averaging")] = True,
) -> Scene:
    """Leave an ingredient out."""
    method: Method = "average" if averaging else "map"
    if listed:
        belief = _space(prior, strong).learn(examples)
        chances = belief.generalize(NUMBERS, method)
        best = most_probable(belief)
        ignoring = not averaging and len(belief.top(32)) > len(best.names)
        summary = f"The leader is {best}{', and no other counts' * ignoring}."
    else:
        chances = all_subsets_prediction(examples, 100, sampling(strong), method)
        summary = "Every set is allowed, and none is preferred, with the prior or without. "
        summary += f"Each unseen number gets {chances.min():.2f}."
    used = {"the list": listed, "the prior": prior, "the size principle": strong, "averaging": averaging}
    missing = [name for name in used if not used[name]]
    title = f"Without {in_words(missing)}" if missing else "With nothing left out"
    full = small_number_game().learn(examples).generalize(NUMBERS)
    return Scene(
        [
            prediction_panel(full, examples, title="With all four ingredients", label="", height=7),
            prediction_panel(chances, examples, title=title, color="rival", label="", height=7),
        ],
        f"{summary} The prediction has width {chances.sum():.1f}, against {full.sum():.1f} with all four.",
    )


@lru_cache(maxsize=8)
def _run(truth: str, draw: int) -> tuple[list[int], Floats, Floats, Floats]:
    """Random examples of the truth. After each: Bayes's prediction, and every learner's error and entropy."""
    concept = rules(100)[truth] if truth == UNLISTED else small_number_game().hypotheses[truth]
    members = [y for y in NUMBERS if y in concept]
    examples = np.array(members)[(np.random.default_rng(draw).random(LONGEST_RUN) * len(members)).astype(int)]
    covers = membership()
    log_fits = bayes.log(covers[:, examples - 1].T).cumsum(axis=0)
    log_likelihood = log_fits - np.outer(np.arange(1, LONGEST_RUN + 1), np.log(covers.sum(axis=1)))
    log_joint = log_likelihood + np.log(_posterior([]))
    scores = np.array([log_joint, log_joint, log_likelihood, log_fits])
    weights = np.exp(scores - scores.max(axis=2, keepdims=True))
    weights[1:3] = weights[1:3] > 1 - 1e-10  # MAP and ML keep only the best, with its ties.
    weights /= weights.sum(axis=2, keepdims=True)
    predictions = weights @ covers
    errors = ((predictions - np.isin(NUMBERS, members)) ** 2).sum(axis=2)
    entropies = -(weights * np.log2(np.where(weights > 0, weights, 1))).sum(axis=2)
    return examples.tolist(), predictions[0], errors, np.abs(entropies)


@explorer(
    presets={
        "A small concept": {},
        "A large one": {"truth": "even numbers"},
        "An unnatural one": {"truth": "powers of 2 except 32", "count": 20},
        "One not on the list": {"truth": UNLISTED, "count": LONGEST_RUN},
    }
)
def the_long_run(
    truth: Annotated[str, Choice("True concept", TRUTHS)] = "powers of 2",
    count: Annotated[int, Slider("Examples seen, n", 1, LONGEST_RUN)] = 1,
    draw: Annotated[int, Slider("Draw number", 1, 50)] = 1,
) -> Scene:
    """Who finds the truth?"""
    examples, predictions, errors, entropies = _run(truth, draw)
    scores = in_words(f"{error:.1f} for {name}" for name, error in zip(LEARNERS, errors[:, count - 1], strict=True))
    title = f"Bayes’s prediction at n = {count}"
    return Scene(
        [
            error_panel(errors, count),
            entropy_panel(entropies[0], entropies[3], count),
            prediction_panel(predictions[count - 1], examples[:count], title=title, label="", picks=None, height=6),
        ],
        f"After {counted(count, 'random example')} of “{truth}”, the squared error is {scores}.",
    )
