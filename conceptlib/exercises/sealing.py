"""A function to write, with tables of results in place of its solution, so that a site can check it and not tell."""

import base64
import pickle
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from conceptlib.exercises.definition import FunctionExercise
from conceptlib.exercises.running import attempt
from conceptlib.exercises.trials import all_trials, as_code


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class _Sealed(FunctionExercise):
    mistaken: Mapping[str, Callable[..., Any]]

    def mistaken_functions(self) -> Mapping[str, Callable[..., Any]]:
        return self.mistaken


def seal(exercise: FunctionExercise) -> str:
    """Text that has its trials, their right answers, and what each known mistake gives."""
    calls = [trial.arguments for trial in all_trials(exercise)]
    fields = {name: getattr(exercise, name) for name in ("name", "starter", "trials", "tolerance")}
    fields |= dict.fromkeys(["title", "prompt", "hint", "explanation"], "")
    right = [trial.wanted for trial in all_trials(exercise)]
    wrong = {message: attempt(function, calls)[0] for message, function in exercise.mistaken_functions().items()}
    return base64.b64encode(zlib.compress(pickle.dumps((fields, calls, right, wrong), 4), 9)).decode()


@cache
def unseal(text: str) -> FunctionExercise:
    """An exercise that gives the same verdicts. The text comes from the built page, never from a reader."""
    fields, calls, right, wrong = pickle.loads(zlib.decompress(base64.b64decode(text)))
    drawn = iter(calls[len(fields["trials"]) :])

    def looking_up(results: list[Any]) -> Callable[..., Any]:
        table = dict(zip(map(as_code, calls), results, strict=True))

        def function(*arguments: Any) -> Any:
            if isinstance(result := table[as_code(arguments)], BaseException):
                raise result
            return result

        return function

    return _Sealed(
        **fields,
        solution=fields["starter"],
        expected=looking_up(right),
        random_trial=(lambda _: next(drawn, None)) if len(calls) > len(fields["trials"]) else None,
        mistaken={message: looking_up(results) for message, results in wrong.items()},
    )
