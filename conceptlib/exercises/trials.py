"""The calls that a function is tried on: the written ones, and then seeded random ones from smallest to largest."""

from collections.abc import Mapping, Set
from copy import deepcopy
from functools import cache
from random import Random
from typing import Any, NamedTuple

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.exercises.definition import FunctionExercise
from conceptlib.exercises.results import cut, in_order

GENERATED = 60
MOST_DRAWS = 1000
WIDTH = 66
LONGEST_CALL = 1500


class Trial(NamedTuple):
    """The arguments of one call, and its right answer."""

    arguments: tuple[Any, ...]
    wanted: Any


@cache
def all_trials(exercise: FunctionExercise) -> tuple[Trial, ...]:
    """Worked out at the first check, and kept."""
    every = [*exercise.trials, *generated(exercise)]
    return tuple(Trial(arguments, exercise.expected(*deepcopy(arguments))) for arguments in every)


def generated(exercise: FunctionExercise) -> list[tuple[Any, ...]]:
    """Python's own generator, unlike numpy's, draws the same whether integers have 32 bits or 64."""
    if exercise.random_trial is None:
        return []
    random = Random(exercise.name)
    found: dict[str, tuple[Any, ...]] = {}
    for _ in range(MOST_DRAWS):
        trial = exercise.random_trial(random)
        if isinstance(trial, tuple):
            found[as_code(trial)] = trial
        elif trial is not None:
            raise InputError(f"random_trial of {exercise.name} gave {shown(trial)}. Return a tuple, as in ([16, 8],).")
        if len(found) == GENERATED:
            break
    if not found:
        raise InputError(f"random_trial of {exercise.name} gave only None. Return a tuple of arguments more often.")
    return [found[text] for text in sorted(found, key=len)]


def written_call(name: str, arguments: Mapping[str, Any]) -> str:
    """A call that can be pasted and run."""
    parts = [f"{parameter}={as_code(value, WIDTH - len(parameter) - 4)}" for parameter, value in arguments.items()]
    return cut(_bracketed(f"{name}(", parts, ")", WIDTH), LONGEST_CALL)


def as_code(value: Any, width: float = float("inf")) -> str:
    """A repr with sets in order. A collection that is wider than `width` has a line for each item."""
    if isinstance(value, Mapping):
        return _bracketed("{", [f"{as_code(key)}: {as_code(item)}" for key, item in value.items()], "}", width)
    if isinstance(value, Set) and value:
        return _bracketed("{", [as_code(item) for item in in_order(value)], "}", width)
    if isinstance(value, list) or (isinstance(value, tuple) and len(value) != 1):
        opening, closing = "[]" if isinstance(value, list) else "()"
        return _bracketed(opening, [as_code(item) for item in value], closing, width)
    return f"({as_code(value[0])},)" if isinstance(value, tuple) else repr(value)


def _bracketed(opening: str, parts: list[str], closing: str, width: float) -> str:
    if len(line := opening + ", ".join(parts) + closing) <= width:
        return line
    return "\n  ".join([opening, *(part.replace("\n", "\n  ") + "," for part in parts)]) + "\n" + closing
