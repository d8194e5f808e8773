"""Exercises for "Which way is up?"."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from conceptlib.exercises import EXPONENT_N, NO_SIZE_PRINCIPLE, NOT_NORMALISED, FunctionExercise, NumberExercise, draws
from conceptlib.models.bayes import Floats
from conceptlib.models.rotated import RotatedRectangles

TRIANGLE = [(0, 0), (4, 1), (1, 2)]


def _posterior(examples: Sequence[tuple[float, float]], angles: Sequence[float]) -> Floats:
    density = RotatedRectangles().learn(examples).angle_density(angles)
    return density / density.sum()


def _odds() -> float:
    upright, turned = _posterior([(0, 1), (1, 0), (3, 2), (2, 3), (1, 1)], [0, np.pi / 4])
    return turned / upright


def _points_and_angles(random: Random) -> tuple[Any, ...] | None:
    """The first three points make a triangle, so that no box is flat."""
    (x1, y1), (x2, y2), (x3, y3), *_ = examples = draws.points(random, random.randint(3, 6), -2, 3)
    angles = [tenth / 10 for tenth in random.sample(range(16), random.randint(2, 4))]
    return (examples, angles) if (x2 - x1) * (y3 - y1) != (x3 - x1) * (y2 - y1) else None


odds_of_an_angle = NumberExercise(
    name="odds-of-an-angle",
    title="The odds on an angle",
    prompt="""
        The examples are $(0, 1)$, $(1, 0)$, $(3, 2)$, $(2, 3)$ and $(1, 1)$. With Jeffreys’ prior and $\\delta = 0$,
        how many times more probable is 45° than 0°?
    """,
    hint="Sketch them. The first four are the corners of a rectangle, and the fifth is inside it.",
    explanation="""
        The upright box is 3 by 3, with area 9. At 45° the box is $2\\sqrt{2}$ by $\\sqrt{2}$, with area 4. There are
        five examples, so the ratio is $(9/4)^4 \\approx 25.6$.
    """,
    expected=_odds,
    mistakes={
        EXPONENT_N: lambda: (9 / 4) ** 5,
        "The inner example is not counted. It changes no range, but it does add to n.": lambda: (9 / 4) ** 3,
        "That is the ratio of the areas. Raise it to the power n − 1.": lambda: 9 / 4,
        "The larger box is favoured. Turn the ratio over.": lambda: (4 / 9) ** 4,
    },
)

weigh_the_angles = FunctionExercise(
    name="weigh-the-angles",
    title="Weigh the angles",
    prompt="""
        Suppose that the rectangle’s angle is one of a few `angles`, in radians, all equally likely beforehand. Write
        `posterior`, which returns the probability of each. `examples` is a list of pairs. Use Jeffreys’ prior and
        $\\delta = 0$.
    """,
    starter="""
        import numpy as np

        def posterior(examples, angles):
            x, n = np.array(examples), len(examples)
            weights = []
            for z in angles:
                r1 = np.ptp(x @ [np.cos(z), np.sin(z)])
                r2 = ...
                weights.append(...)
            return ...
    """,
    hint="The second axis points along $(-\\sin z, \\cos z)$. `np.ptp` gives a range.",
    solution="""
        import numpy as np

        def posterior(examples, angles):
            x, n = np.array(examples), len(examples)
            weights = []
            for z in angles:
                r1 = np.ptp(x @ [np.cos(z), np.sin(z)])
                r2 = np.ptp(x @ [-np.sin(z), np.cos(z)])
                weights.append((r1 * r2) ** -(n - 1))
            return np.array(weights) / sum(weights)
    """,
    explanation="With hundreds of examples these weights would underflow, and you would work with their logarithms.",
    trials=[(TRIANGLE, [0, 0.5]), (TRIANGLE, [0.2, 0.8, 1.4]), ([*TRIANGLE, (5, 4)], [0, 0.4, 0.8])],
    random_trial=_points_and_angles,
    expected=_posterior,
    tolerance=1e-4,
    mistakes={
        EXPONENT_N: ("-(n - 1)", "-n"),
        NO_SIZE_PRINCIPLE: ("(r1 * r2) ** -(n - 1)", "1"),
        NOT_NORMALISED: (" / sum(weights)", ""),
        "The second axis is not at right angles to the first. It needs a minus sign.": ("-np.sin", "np.sin"),
        "Only one range is used. The size of a rectangle is the product of both.": ("(r1 * r2)", "r1"),
    },
)
