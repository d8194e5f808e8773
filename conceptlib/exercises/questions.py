"""One part of a homework: what the student sees of it, and what only the marker has."""

import inspect
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.exercises.definition import FunctionExercise
from conceptlib.exercises.results import brief, plain
from conceptlib.homework.sheets import pick_for, tidied_seed


@dataclass(frozen=True)
class Question:
    """The arguments of `answer_box`, checked."""

    label: str
    marks: float
    numbers: Sequence[str]
    automatic: float
    given: Mapping[str, Sequence[Any]]
    exercise: FunctionExercise | None

    def describe(self) -> dict[str, Any]:
        """All that the page's scripts need to know, as JSON."""
        facts = {"label": self.label, "marks": self.marks, "automatic": self.automatic, "numbers": self.numbers}
        code = {"exercise": self.exercise.name, "starter": self.exercise.starter} if self.exercise else {}
        return facts | code | {"given": {name: [*map(_written, options)] for name, options in self.given.items()}}


@dataclass(frozen=True)
class Key:
    """The arguments of `answer_key`."""

    label: str
    numbers: Callable[..., Any] | None
    tolerance: float

    def __repr__(self) -> str:
        return f"<the key to {self.label}>"

    def right_numbers(self, question: Question, seed: str) -> list[float]:
        """One for each of the question's boxes."""
        if not self.numbers:
            raise InputError(f"{self.label} asks for numbers, so its answer_key needs a function that gives them.")
        offered = {"seed": tidied_seed(seed), **given_for(self.label, question.given, seed)}
        wanted = inspect.signature(self.numbers).parameters
        if unknown := [name for name, each in wanted.items() if name not in offered and each.default is each.empty]:
            raise InputError(f"The key to {self.label} takes {unknown[0]}. It can take only {', '.join(offered)}.")
        result = self.numbers(**{name: value for name, value in offered.items() if name in wanted})
        if isinstance(result, Mapping):
            result = [result[name] for name in (question.numbers if {*result} == {*question.numbers} else result)]
        values = [*map(plain, listed)] if isinstance(listed := plain(result), list) else [listed]
        if len(values) != len(question.numbers) or not all(isinstance(v, Real) and math.isfinite(v) for v in values):
            advice = f"Give one finite number for each of {', '.join(question.numbers)}."
            raise InputError(f"For seed {seed}, the key to {self.label} gives {brief(result)}. {advice}")
        return [float(value) for value in values]


def given_for(label: str, given: Mapping[str, Sequence[Any]], seed: str) -> dict[str, Any]:
    """One seed's choice from each list."""
    return {name: pick_for(tidied_seed(seed), f"{label}/{name}", options) for name, options in given.items()}


def _written(value: Any) -> str:
    return value if isinstance(value, str) else brief(value, 10)


def require_label(label: object) -> str:
    """Answers are filed under it."""
    if not (isinstance(label, str) and re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]{0,29}", label)):
        raise InputError(f'label is {checks.shown(label)}. Use up to 30 letters, digits and hyphens, as in "7a".')
    return label


def question_of(
    label: str, marks: float, numbers: Any, automatic: float | None, given: Any, exercise: object
) -> Question:
    """Check the arguments of `answer_box`."""
    captions = [numbers] if isinstance(numbers, str) else [str(each) for each in checks.listed("numbers", numbers)]
    if len({*captions}) < len(captions):
        raise InputError("Two of the numbers have the same caption. Give each its own.")
    if not (exercise is None or isinstance(exercise, FunctionExercise)) or (exercise and captions):
        raise InputError("exercise must be a function to write, in a part of its own. Ask for a number with numbers=.")
    if not (isinstance(marks, Real) and 0 < float(marks) <= 1000):
        raise InputError(f"marks is {checks.shown(marks)}. Use a number above 0, up to 1000.")
    most = float(marks) if captions or exercise else 0
    if not (automatic is None or (isinstance(automatic, Real) and 0 <= float(automatic) <= most)):
        raise InputError(f"automatic is {checks.shown(automatic)}. Here it can be from 0 to {most:g}.")
    if not isinstance(given or {}, Mapping):
        raise InputError(f'given is {checks.shown(given)}. Name each list of options, as in {{"size": [10, 20, 25]}}.')
    options = {name: checks.listed(name, checks.in_order(name, values)) for name, values in (given or {}).items()}
    for name, values in options.items():
        if not str(name).isidentifier() or name == "seed" or not 0 < len(values) <= 1000:
            raise InputError(f'given needs names like "size", each with 1 to 1,000 options. Change {name!r}.')
    share = most if automatic is None else float(automatic)
    return Question(require_label(label), float(marks), captions, share, options, exercise)
