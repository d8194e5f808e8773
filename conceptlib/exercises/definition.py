"""The two kinds of exercise, as data. Nothing here is computed until an answer is checked."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import cleandoc
from random import Random
from typing import Any

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.exercises.running import run


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Exercise:
    """What both kinds have. Prose is Markdown with `$maths$`, and may be indented like a docstring.

    Attributes:
        name: Lower-case words and hyphens, unique in the book. Saved work is filed under it, so it never changes.
        title: A few words for the heading.
        prompt: The question.
        hint: A nudge that does not give the answer away.
        explanation: The worked answer, or a remark on the solution's code.
    """

    name: str
    title: str
    prompt: str
    hint: str
    explanation: str
    starter: str = field(default="", init=False)

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and re.fullmatch(r"[a-z][a-z0-9-]*", self.name)):
            raise InputError(f'name is {shown(self.name)}. Use small letters, digits and hyphens, as in "the-vote".')
        for part in ("prompt", "hint", "explanation"):
            object.__setattr__(self, part, cleandoc(getattr(self, part)))

    def __repr__(self) -> str:
        return f"<exercise {self.name}: pass it to conceptlib.exercise>"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class NumberExercise(Exercise):
    """A number to work out.

    Attributes:
        expected: Computes the right answer. If it returns an `int`, only that exact number passes.
        mistakes: For each message, a function that computes the answer which that mistake gives.
        tolerance: The relative error allowed. The default passes any answer given to three significant figures.
    """

    expected: Callable[[], float]
    mistakes: Mapping[str, Callable[[], float]] = field(default_factory=dict)
    tolerance: float = 0.005


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FunctionExercise(Exercise):
    """A short function to write. The last `def` at the left margin of the starter is the one that is checked.

    Attributes:
        starter: The code that the student starts from, with its imports.
        solution: Complete code that passes.
        trials: The arguments of each call, as a tuple. Put the simplest first: the first failure is the one shown.
        expected: Computes the right answer from a trial's arguments.
        mistakes: For each message, the edit `(old, new)` to the solution that makes that mistake.
        tolerance: The relative error allowed in each number.
        random_trial: Draws one more tuple of arguments from the `random.Random` that it is given, or returns None to
            draw again. Up to 60 different ones are tried after `trials`, smallest first, and the same each time.
    """

    starter: str = field()
    solution: str
    trials: Sequence[tuple[Any, ...]]
    expected: Callable[..., Any]
    mistakes: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    tolerance: float = 1e-6
    random_trial: Callable[[Random], tuple[Any, ...] | None] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for part in ("starter", "solution"):
            object.__setattr__(self, part, cleandoc("\n" + getattr(self, part)).strip() + "\n")
        if not re.search(r"^def \w", self.starter, re.MULTILINE):
            raise InputError(f"The starter of {self.name} defines no function. Give it a def line to fill in.")
        if not self.trials or not all(isinstance(trial, tuple) for trial in self.trials):
            raise InputError(f"{self.name} needs trials, each a tuple of arguments, as in [([16],), ([16, 8],)].")
        if not (self.random_trial is None or callable(self.random_trial)):
            raise InputError(
                f"random_trial of {self.name} must be a function, as in lambda random: (random.random(),)."
            )
        for old, _ in self.mistakes.values():
            if old not in self.solution:
                raise InputError(f"A mistake of {self.name} replaces {shown(old)}, which its solution lacks.")

    @property
    def function_name(self) -> str:
        """The function that the student must define."""
        return re.findall(r"^def (\w+)", self.starter, re.MULTILINE)[-1]

    def mistaken_code(self, message: str) -> str:
        """The solution with that mistake made in it."""
        return self.solution.replace(*self.mistakes[message])

    def mistaken_functions(self) -> Mapping[str, Callable[..., Any]]:
        """The function that each mistake makes, by its message."""
        return {message: run(self.mistaken_code(message))[self.function_name] for message in self.mistakes}
