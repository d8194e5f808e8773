"""Exercises for "Average or choose?"."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from conceptlib.exercises import (
    NO_PRIOR,
    NO_SIZE_PRINCIPLE,
    NORMALISED_OVER_Y,
    NOT_NORMALISED,
    FunctionExercise,
    NumberExercise,
    draws,
)
from conceptlib.exercises.mistakes import NOT_CROSSED_OFF, SOME_EXAMPLES
from conceptlib.models.finite import FiniteBelief, FiniteSpace
from conceptlib.models.number_rules import small_number_game

SETS = {"pair": {2, 4}, "even": {2, 4, 6}, "all": {1, 2, 3, 4, 5, 6}}
PRIOR = {"pair": 0.2, "even": 0.5, "all": 0.3}
BROAD = {"pair": 0.1, "even": 0.1, "all": 0.8}

NEXT_EXAMPLE = (
    "That is the chance that y is the next example. To ask whether y is in the concept, "
    "give it the whole weight of each hypothesis that contains it, without dividing by the size again."
)


def _learn(sets: Mapping[str, set[int]], prior: Mapping[str, float], examples: Sequence[int]) -> FiniteBelief:
    return FiniteSpace(sets, prior, range(1, 7)).learn(examples)


def _tens() -> FiniteBelief:
    return small_number_game().learn([10, 20])


def _game_without_ties(random: Random) -> tuple[Any, ...] | None:
    sets, prior, examples = draws.small_game(random)
    scores = sorted(prior[name] / len(h) ** len(examples) for name, h in sets.items())
    return (sets, prior, examples) if all(high > 1.01 * low for low, high in pairwise(scores)) else None


a_weighted_vote = NumberExercise(
    name="a-weighted-vote",
    title="A weighted vote",
    prompt="""
        The program accepts 10 and 20. Four of the 32 hypotheses survive: even numbers, with prior weight 0.5, and
        multiples of 5, multiples of 10 and all numbers, with 0.1 each. What is $g(15)$, to three decimal places?
    """,
    hint="Score each survivor by its weight divided by $|h|^2$. What share of the total belongs to those with 15?",
    explanation="""
        The sizes are 50, 20, 10 and 100, so the scores are 0.0002, 0.00025, 0.001 and 0.00001. Only the multiples
        of 5 and all numbers contain 15, so $g(15) = 0.00026 / 0.00146 \\approx 0.178$.
    """,
    expected=lambda: _tens().generalize([15])[0],
    mistakes={
        NORMALISED_OVER_Y: lambda: _tens().generalize([15])[0] / _tens().generalize(range(1, 101)).sum(),
        NEXT_EXAMPLE: lambda: _tens().posterior["multiples of 5"] / 20 + _tens().posterior["all numbers"] / 100,
        NO_SIZE_PRINCIPLE: lambda: small_number_game("weak").learn([10, 20]).generalize([15])[0],
        NO_PRIOR: lambda: FiniteSpace(small_number_game().hypotheses).learn([10, 20]).generalize([15])[0],
        NOT_NORMALISED: lambda: 0.1 / 20**2 + 0.1 / 100**2,
        "Only the most probable hypothesis has voted. That is MAP; averaging counts every survivor.": lambda: 0,
    },
)

average_the_hypotheses = FunctionExercise(
    name="average-the-hypotheses",
    title="Average the hypotheses",
    prompt="""
        Write `average`, which returns the list $g(1), \\dots, g(6)$ under strong sampling. `sets` is a dictionary
        from a name to a set of numbers from 1 to 6, and `prior` is one from the same names to probabilities.
    """,
    starter="""
        def average(sets, prior, examples):
            n = len(examples)
            g = [0, 0, 0, 0, 0, 0]  # g[y - 1] is for y
            for name, h in sets.items():
                ...  # if h fits, let it vote
            return g
    """,
    hint="""
        Add each survivor’s score, prior times likelihood, to each of its members. Keep a total of the scores, with
        each hypothesis counted once, and divide by it at the end.
    """,
    solution="""
        def average(sets, prior, examples):
            n = len(examples)
            g = [0, 0, 0, 0, 0, 0]  # g[y - 1] is for y
            evidence = 0
            for name, h in sets.items():
                if set(examples) <= h:
                    score = prior[name] / len(h) ** n
                    evidence += score
                    for y in h:
                        g[y - 1] += score
            return [votes / evidence for votes in g]
    """,
    explanation="A quick check on any such code: every example must come out with $g = 1$.",
    trials=[(SETS, PRIOR, [2]), (SETS, PRIOR, [2, 4]), (SETS, PRIOR, [6]), (SETS, BROAD, [2, 2, 4]), (SETS, PRIOR, [])],
    random_trial=lambda random: draws.small_game(random, fewest=0),
    expected=lambda sets, prior, examples: _learn(sets, prior, examples).generalize(range(1, 7)),
    mistakes={
        NORMALISED_OVER_Y: ("votes / evidence", "votes / sum(g)"),
        NEXT_EXAMPLE: ("g[y - 1] += score", "g[y - 1] += score / len(h)"),
        NOT_NORMALISED: ("votes / evidence", "votes"),
        NO_SIZE_PRINCIPLE: (" / len(h) ** n", ""),
        NO_PRIOR: ("prior[name]", "1"),
        **SOME_EXAMPLES,
    },
)

choose_a_hypothesis = FunctionExercise(
    name="choose-a-hypothesis",
    title="Choose a hypothesis",
    prompt="""
        Write `choose`, which returns the name of the MAP hypothesis under strong sampling. The arguments are as in
        the last exercise. There will be no ties.
    """,
    starter="""
        def choose(sets, prior, examples):
            n = len(examples)
            scores = {}
            for name, h in sets.items():
                ...  # score h, if it fits
            return ...
    """,
    hint="`max(scores, key=scores.get)` is the name with the largest score.",
    solution="""
        def choose(sets, prior, examples):
            n = len(examples)
            scores = {}
            for name, h in sets.items():
                if set(examples) <= h:
                    scores[name] = prior[name] / len(h) ** n
            return max(scores, key=scores.get)
    """,
    explanation="There is no need for the evidence, which divides every score alike. That is why choosing is cheap.",
    trials=[
        (SETS, PRIOR, [2]),
        (SETS, PRIOR, [2, 4, 4]),
        (SETS, PRIOR, [1]),
        (SETS, BROAD, [2]),
        (SETS, BROAD, [6] * 4),
    ],
    random_trial=_game_without_ties,
    expected=lambda sets, prior, examples: _learn(sets, prior, examples).top(1)[0][0],
    mistakes={
        "The prior is forgotten, so this is ML. MAP maximises the prior times the likelihood.": ("prior[name]", "1"),
        NO_SIZE_PRINCIPLE: (" / len(h) ** n", ""),
        NOT_CROSSED_OFF: ("set(examples) <= h", "h"),
        **SOME_EXAMPLES,
    },
)
