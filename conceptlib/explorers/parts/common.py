"""Controls that several topics use."""

from conceptlib.checks import Sampling
from conceptlib.explorers.controls import Slider

DRAW = Slider("Draw number", 1, 20)
"""The seed of an explorer's random numbers."""

PARETO_EXPONENT = Slider("Pareto exponent, β", 0.1, 3, 0.1)


def sampling(strong: bool) -> Sampling:
    """What a "Strong sampling" checkbox stands for."""
    return "strong" if strong else "weak"
