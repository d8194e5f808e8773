"""Exercises for "One concept or two?"."""

from collections.abc import Sequence
from random import Random
from typing import Any

from conceptlib.exercises import FunctionExercise, NumberExercise, draws


def _covered(splits: Sequence[tuple[float, float, float]]) -> float:
    """Add up the three ways to be covered: by the first box only, by the second only, and by both."""
    return sum(p * (a * (1 - b) + (1 - a) * b + a * b) for p, a, b in splits)


def _splits(random: Random) -> tuple[Any, ...]:
    return ([(p, *draws.tenths(random, 2)) for p in draws.chances(random, random.randint(1, 4))],)


widen_the_window = NumberExercise(
    name="widen-the-window",
    title="Widen the window",
    prompt="""
        For some examples on a line, the chance of one box is 0.2 when $L = 100$. What is it when $L = 600$, if
        nothing else changes?
    """,
    hint="Turn the probability into odds, apply the change in the Bayes factor, and turn it back.",
    explanation="""
        The odds on two boxes start at 4 to 1. They are proportional to $1/L$, so they fall to 4 to 6, and the chance
        of one box is $6/10 = 0.6$.
    """,
    expected=lambda: 1 / (1 + 4 / 6),
    mistakes={
        "The window is taken to cancel. Two boxes have one more factor of 1/L than one box has.": lambda: 0.2,
        "The probability is multiplied by 6. It is the odds that are.": lambda: 1.2,
        "Those are the odds on one box. Turn them into a probability.": lambda: 1.5,
        "That is the chance of two boxes. Take it from 1.": lambda: 0.4,
        "The odds have moved the wrong way. A wider window counts against the second box.": lambda: 1 / (1 + 4 * 6),
        "The odds have changed by 36. One of the two factors of 1/L cancels against the single box’s.": lambda: 0.9,
    },
)

either_box = FunctionExercise(
    name="either-box",
    title="In one box or the other",
    prompt="""
        Write `predict`, which returns $g(y)$. `splits` has one triple `(p, g_a, g_b)` for each value of $z$: its
        posterior probability, and the chances that the first box and the second contain $y$. For the single box,
        `g_b` is 0.
    """,
    starter="""
        def predict(splits):
            terms = [... for p, g_a, g_b in splits]
            return ...
    """,
    hint="Given the split, the boxes are independent. What is the chance that both miss $y$?",
    solution="""
        def predict(splits):
            terms = [
                p * (1 - (1 - g_a) * (1 - g_b))
                for p, g_a, g_b in splits
            ]
            return sum(terms)
    """,
    explanation="The boxes are independent only given the split, so they must be combined before averaging.",
    trials=[([(1, 0.5, 0.5)],), ([(0.25, 1, 0), (0.75, 0.2, 0.5)],), ([(0.5, 0.9, 0.1), (0.5, 0.1, 0.9)],)],
    random_trial=_splits,
    expected=_covered,
    mistakes={
        "The two chances are added, which counts twice the case where both boxes contain y.": (
            "(1 - (1 - g_a) * (1 - g_b))",
            "(g_a + g_b)",
        ),
        "That is the chance that both boxes contain y. One is enough.": ("(1 - (1 - g_a) * (1 - g_b))", "g_a * g_b"),
        "Only the likelier box is used. The other adds to the chance.": (
            "(1 - (1 - g_a) * (1 - g_b))",
            "max(g_a, g_b)",
        ),
        "The splits are not weighted. Multiply each by its posterior probability.": ("p * (", "("),
    },
)
