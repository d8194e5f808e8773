"""The parts of the fitted number game that can be taken out, by name."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from conceptlib import checks
from conceptlib.errors import InputError

INGREDIENTS: Mapping[str, str] = MappingProxyType(
    {
        "size principle": "Small hypotheses gain from each example. Without it, the sampling exponent is 0.",
        "noisy examples": "An example can be a stray. Without it, a hypothesis must hold every example.",
        "fitted prior": "Some families come to mind more readily. Without it, all have the same weight.",
        "arithmetic rules": "Even, odd, primes, multiples, times tables, remainders, squares, cubes and powers.",
        "digit rules": "Rules about how a number is written, such as its last digit.",
        "ranges": "Stretches of the number line, with round ends.",
        "resemblance": "A number gains from being like the examples, whatever the hypothesis.",
    }
)
"""The parts of the fitted model that `without` can remove, each with a description."""


def known_ingredients(ingredients: Iterable[str]) -> frozenset[str]:
    """Names from INGREDIENTS, in any letter case."""
    names = checks.listed("ingredients", ingredients, 1000)
    for name in names:
        if checks.folded(name) not in INGREDIENTS:
            raise InputError(f"No ingredient is named {checks.shown(name)}. Choose from: {', '.join(INGREDIENTS)}.")
    return frozenset(map(checks.folded, names))
