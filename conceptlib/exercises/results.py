"""Comparing what a function returned with what it should have, and writing either briefly."""

import math
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from numbers import Complex, Number, Real
from typing import Any

import numpy as np

FLOOR = 1e-12
"""Rounding error that is allowed where the right answer is 0."""
MOST_AXES = 3
MOST_ITEMS = 12
LONGEST = 240


def plain(value: Any) -> Any:
    """Any sequence, array or Series as a list, and numpy's numbers, a Decimal or a Fraction as Python's usual ones."""
    if hasattr(type(value), "__array__"):
        return (value if hasattr(value, "tolist") else np.asarray(value)).tolist()
    real = isinstance(value, Real) or (isinstance(value, Number) and not isinstance(value, Complex))
    if real and not isinstance(value, int):
        with suppress(ValueError, OverflowError):
            return float(value)
    return list(value) if isinstance(value, tuple | type({}.keys()) | type({}.values())) else value


def single(value: Any) -> Any:
    """The item of a list or array that has only one. Anything else is as `plain` gives it."""
    value = plain(value)
    for _ in range(MOST_AXES):
        value = plain(value[0]) if isinstance(value, list) and len(value) == 1 else value
    return value


def difference(got: Any, wanted: Any, tolerance: float, place: str = "") -> str | None:
    """In words, the first way in which a result is wrong. None if it is right."""
    if isinstance(wanted, Mapping) and hasattr(type(got), "to_dict") and len(got.to_dict()) == len(got):
        got = got.to_dict()  # A Series is read by its labels.
    wanted = plain(wanted)
    got = single(got) if isinstance(wanted, Real | str) else plain(got)
    got = list(got[: len(wanted) + 1]) if isinstance(got, range) and isinstance(wanted, list) else got
    if isinstance(wanted, Mapping) and isinstance(got, Mapping):
        for keys, fault in ((wanted.keys() - got.keys(), "lacks"), (got.keys() - wanted.keys(), "should not have")):
            if keys:
                return f"result{place} {fault} the key {brief(min(keys, key=str))}"
        parts = [(key, got[key], wanted[key]) for key in wanted]
    elif isinstance(wanted, list) and isinstance(got, list):
        if len(got) != len(wanted):
            return f"result{place} has length {len(got)}, and should have length {len(wanted)}"
        parts = [(index, got[index], wanted[index]) for index in range(len(wanted))]
    elif _equal(got, wanted, tolerance):
        return None
    else:
        digits = 10 if brief(got) == brief(wanted) else 4
        return f"result{place} is {brief(got, digits)}, and should be {brief(wanted, digits)}"
    faults = (difference(mine, right, tolerance, f"{place}[{brief(key)}]") for key, mine, right in parts)
    return next(filter(None, faults), None)


def is_near(got: Any, wanted: Any, tolerance: float) -> bool:
    """Whether two numbers agree to a relative tolerance, or to rounding error if the right one is 0."""
    return math.isclose(got, wanted, rel_tol=tolerance, abs_tol=0 if wanted else FLOOR)


def _equal(got: Any, wanted: Any, tolerance: float) -> bool:
    if isinstance(wanted, Real) and isinstance(got, Real):
        with suppress(OverflowError):  # A huge int has no float, and is compared exactly.
            return is_near(got, wanted, tolerance) or (math.isnan(got) and math.isnan(wanted))
    if isinstance(wanted, Set) and isinstance(got, list):
        return len(got) == len(wanted) and all(
            any(_equal(plain(mine), item, 0) for mine in got) for item in map(plain, wanted)
        )
    return (got == wanted) is True


def brief(value: Any, digits: int = 4) -> str:
    """A repr with short numbers, and with long collections cut."""
    shape = value if isinstance(value, tuple) else plain(value)
    if isinstance(shape, float):
        text = f"{shape:.{digits}g}" if abs(shape) < 10**digits else f"{shape:.{digits + 3}g}"
    elif isinstance(shape, int) and abs(shape) > 10**100:
        text = "a number of over 100 digits"
    elif isinstance(shape, Mapping):
        text = _listed([f"{brief(key)}: {brief(shape[key], digits)}" for key in list(shape)[: MOST_ITEMS + 1]], "{}")
    elif isinstance(shape, Set) and shape:
        text = _listed([brief(item, digits) for item in in_order(shape)[: MOST_ITEMS + 1]], "{}")
    elif isinstance(shape, list | tuple):
        text = _listed([brief(item, digits) for item in shape[: MOST_ITEMS + 1]], "[]" if type(shape) is list else "()")
    else:
        text = repr(shape)
    return cut(text, LONGEST)


def in_order(items: Set[Any]) -> list[Any]:
    """A set's members in an order that is the same in every run."""
    return sorted(items, key=None if all(isinstance(item, Real) for item in items) else str)


def cut(text: str, most: int) -> str:
    """The text, or as much of it as fits."""
    return text if len(text) <= most else f"{text[:most]}…"


def _listed(items: Sequence[str], brackets: str) -> str:
    return brackets[0] + ", ".join(items if len(items) <= MOST_ITEMS else [*items[:MOST_ITEMS], "…"]) + brackets[1]
