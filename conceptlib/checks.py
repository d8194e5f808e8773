"""Checks on what users pass to a model, with messages that say what to do."""

import math
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, Literal

import numpy as np

from conceptlib.errors import InputError, NoHypothesisFits

Sampling = Literal["strong", "weak"] | float
Method = Literal["average", "map", "ml"]


def shown(value: object) -> str:
    """A value as a student would have typed it, kept short."""
    text = repr(value.item() if isinstance(value, np.generic) else value)
    return text if len(text) <= 60 else text[:57] + "..."


def counted(number: int, noun: str) -> str:
    """A number with its noun, singular or plural."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def folded(name: object) -> str:
    """A name as it is looked up: trimmed and in lower case. Anything but text is empty, and so matches nothing."""
    return name.strip().lower() if isinstance(name, str) else ""


def is_number(value: Any) -> bool:
    """True for a finite real number, but not for True or False."""
    real = isinstance(value, Real) and not isinstance(value, bool)
    return real and bool(abs(value) < 10**308 if isinstance(value, int) else math.isfinite(value))


def between(name: str, value: Any, low: float, high: float = math.inf) -> float:
    """A finite number from low to high, both ends included."""
    if not (is_number(value) and low <= value <= high):
        allowed = f"from {low:g} to {high:g}" if high < math.inf else f"of {low:g} or more"
        raise InputError(f"{name} is {shown(value)}. Use a number {allowed}.")
    return float(value)


def positive(name: str, value: Any) -> float:
    """A finite number above zero."""
    if not (is_number(value) and value > 0):
        raise InputError(f"{name} is {shown(value)}. Use a finite number above 0.")
    return float(value)


def whole(name: str, value: Any, low: int, high: int) -> int:
    """A whole number from low to high. 16.0 counts as 16."""
    if not (is_number(value) and low <= value <= high and value == int(value)):
        raise InputError(f"{name} is {shown(value)}. Use a whole number from {low:,} to {high:,}.")
    return int(value)


def listed(name: str, values: Any, most: int = 1_000_000) -> list[Any]:
    """The items of a list, set, range or array, refused at once if there are too many."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable) or getattr(values, "ndim", 1) == 0:
        raise InputError(f"{name} must be a list, not {shown(values)}. Put the items in square brackets, even one.")
    items = [item for item, _ in zip(values, range(most + 1), strict=False)]
    if len(items) > most:
        raise InputError(f"{name} has more than {most:,} items, which is the limit. Use fewer.")
    return items


def numbers_up_to(limit: int, name: str, values: Any, most: int = 1_000_000) -> tuple[int, ...]:
    """A list of whole numbers, each from 1 to limit."""
    items, role = listed(name, values, most), f"One of the {name}"
    return tuple(item if type(item) is int and 1 <= item <= limit else whole(role, item, 1, limit) for item in items)


def no_overlap(examples: Iterable[Any], negatives: Iterable[Any]) -> None:
    """Nothing can be both in the concept and out of it."""
    if both := set(examples) & set(negatives):
        item = shown(min(both, key=str))
        raise NoHypothesisFits(f"{item} is both an example and a negative. Remove it from one of the two.")


def sampling_exponent(sampling: Any) -> float:
    """θ: 1 for strong sampling, 0 for weak, or anything between."""
    named = {"strong": 1.0, "weak": 0.0}
    if folded(sampling) in named:
        return named[folded(sampling)]
    if is_number(sampling) and 0 <= sampling <= 1:
        return float(sampling)
    raise InputError(f'sampling is {shown(sampling)}. Use "strong", "weak" or a number from 0 to 1.')


def known_method(method: Any, allowed: tuple[Method, ...] = ("average", "map", "ml")) -> Method:
    """The way to predict, in any letter case."""
    for name in allowed:
        if folded(method) == name:
            return name
    raise InputError(f"method is {shown(method)}. Use {' or '.join(map(repr, allowed))}.")


def generator(rng: Any) -> np.random.Generator:
    """A random generator, from itself or from a seed."""
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError):
        raise InputError(f"rng is {shown(rng)}. Use numpy.random.default_rng(seed), or the seed itself.") from None
