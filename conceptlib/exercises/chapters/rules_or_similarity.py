"""Exercises for "Rules or similarity"."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

import numpy as np

from conceptlib.exercises import (
    NO_SIZE_PRINCIPLE,
    NORMALISED_OVER_Y,
    NOT_NORMALISED,
    FunctionExercise,
    NumberExercise,
    draws,
)
from conceptlib.models.finite import FiniteSpace


def _smallest_share(sizes: Sequence[int], n: int) -> float:
    """The posterior of the smallest of some equally likely hypotheses, which all hold the n examples."""
    space = FiniteSpace({index: range(size) for index, size in enumerate(sizes)})
    return space.learn([0] * n).posterior[sizes.index(min(sizes))]


def _sizes(random: Random) -> tuple[Any, ...] | None:
    sizes = random.choices(range(1, 13), k=random.randint(1, 6))
    return (sizes, random.randint(1, 8)) if sizes.count(min(sizes)) == 1 else None


def _unsettled_posterior(random: Random) -> tuple[Any, ...] | None:
    """If the sets were all the same, the blur would be all rounding error."""
    sets = list(draws.some_sets(random).values())
    return (sets, draws.chances(random, len(sets))) if sets.count(sets[0]) < len(sets) else None


examples_to_be_sure = NumberExercise(
    name="examples-to-be-sure",
    title="How many examples?",
    prompt="""
        Two hypotheses have equal priors, and sizes 10 and 11. Every example falls in both. What is the smallest
        number of examples that makes the smaller hypothesis at least 20 times as probable as the larger?
    """,
    hint="Each example multiplies the odds by $11/10$. Take logarithms, and remember that $n$ is a whole number.",
    explanation="We need $1.1^n \\ge 20$, or $n \\ge \\ln 20 / \\ln 1.1 = 31.4$. So it takes 32.",
    expected=lambda: next(n for n in count(1) if _smallest_share([10, 11], n) >= 20 / 21),
    mistakes={
        "The answer is rounded down. After 31 examples the odds are still just under 20.": lambda: 31,
        "The gains are added. Each example multiplies the odds, so they grow like 1.1 to the power n.": lambda: 190,
    },
)

share_of_the_smallest = FunctionExercise(
    name="share-of-the-smallest",
    title="Does the smallest win?",
    prompt="""
        Write `smallest_share`, which returns the posterior probability of the smallest hypothesis after `n` examples.
        `sizes` lists the sizes of the hypotheses that fit, in any order. Their priors are equal, and only one is
        the smallest.
    """,
    starter="""
        def smallest_share(sizes, n):
            weights = ...
            return ...
    """,
    hint="A hypothesis of size $s$ has weight $s^{-n}$. Hypotheses of the same size each count.",
    solution="""
        def smallest_share(sizes, n):
            weights = [size ** -n for size in sizes]
            return max(weights) / sum(weights)
    """,
    explanation="With three examples, sizes 8, 16, 32, 64 give 0.88, and sizes 6, 7, 7, 8, 8, 8 only 0.28.",
    trials=[([1, 2], 1), ([8, 16, 32, 64], 3), ([6, 7, 7, 8, 8, 8], 3), ([11, 10], 32)],
    random_trial=_sizes,
    expected=_smallest_share,
    mistakes={
        NO_SIZE_PRINCIPLE: ("size ** -n", "1"),
        NOT_NORMALISED: (" / sum(weights)", ""),
        "Only one example is counted. Each of the n examples divides the weight by the size.": ("** -n", "** -1"),
        "The first hypothesis is taken to be the smallest. The sizes come in any order.": (
            "max(weights)",
            "weights[0]",
        ),
    },
)

blur_from_sets = FunctionExercise(
    name="blur-from-sets",
    title="From a posterior to its blur",
    prompt="""
        Write `blur_of`, which returns the blur of the prediction. `hypotheses` is a list of sets of numbers, and
        `posterior` lists their probabilities.
    """,
    starter="""
        def blur_of(hypotheses, posterior):
            g = {}
            for h, p in zip(hypotheses, posterior):
                ...  # add p to g[y] for each y in h
            return ...
    """,
    hint="`g[y] = g.get(y, 0) + p` builds the prediction. Then divide the sum of $g(1-g)$ by the sum of $g$.",
    solution="""
        def blur_of(hypotheses, posterior):
            g = {}
            for h, p in zip(hypotheses, posterior):
                for y in h:
                    g[y] = g.get(y, 0) + p
            total = sum(g.values())
            doubt = sum(v * (1 - v) for v in g.values())
            return doubt / total
    """,
    explanation="A number that is in no hypothesis has $g = 0$ and adds nothing, so the blur does not depend on $N$.",
    trials=[([{1, 2}], [1.0]), ([{1}, {1, 2}], [0.5, 0.5]), ([{1, 2}, {2, 3}, {1, 2, 3, 4}], [0.5, 0.3, 0.2])],
    random_trial=_unsettled_posterior,
    expected=lambda sets, chances: (
        1
        - np.dot(chances, np.dot([[len(a & b) for b in sets] for a in sets], chances))
        / np.dot(chances, [len(h) for h in sets])
    ),
    mistakes={
        NORMALISED_OVER_Y: ("v * (1 - v)", "v * (1 - v / total)"),
        "The sum is not divided. Divide by the sum of g, which is the expected size.": ("doubt / total", "doubt"),
        "The sum is divided by a count of numbers. Divide by the sum of g.": ("doubt / total", "doubt / len(g)"),
    },
)
