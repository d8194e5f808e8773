"""Deciding whether an answer is right, and if not, what to tell the student."""

import inspect
import textwrap
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from numbers import Integral
from typing import Any, Literal

from conceptlib.errors import InputError
from conceptlib.exercises.definition import Exercise, FunctionExercise, NumberExercise
from conceptlib.exercises.failures import explain
from conceptlib.exercises.overflow import overflow
from conceptlib.exercises.pasted import stray_character, with_plain_spaces
from conceptlib.exercises.results import brief, difference, is_near
from conceptlib.exercises.running import FAILURES, FILE, Printed, attempt, contained, run
from conceptlib.exercises.trials import WIDTH, all_trials, written_call
from conceptlib.exercises.typed_number import read_number

LONGEST_CODE = 20_000


@dataclass(frozen=True, repr=False)
class Verdict:
    """The result of a check.

    Attributes:
        status: "right", "wrong", "error" if the answer could not be run or read, or "unfinished".
        message: What to tell the student. For a known mistake, that mistake's message.
        detail: The call that went wrong and how, as preformatted text.
        line: The line of the student's code that raised an error or overflowed, counting from 1.
        printed: The start of what the code printed.
    """

    status: Literal["right", "wrong", "error", "unfinished"]
    message: str
    detail: str = ""
    line: int | None = None
    printed: str = ""

    def __repr__(self) -> str:
        printed = self.printed and f"Your code printed:\n{self.printed}"
        return "\n".join(filter(None, [textwrap.fill(self.message, WIDTH), self.detail, printed]))


def check(exercise: Exercise, answer: str) -> Verdict:
    """Check what is in the exercise's box: a typed number, or code."""
    if isinstance(exercise, NumberExercise):
        return _check_number(exercise, answer)
    assert isinstance(exercise, FunctionExercise)
    if len(answer) > LONGEST_CODE:
        return Verdict("error", f"That is {len(answer):,} characters, and the limit is {LONGEST_CODE:,}. Shorten it.")
    name, code, printed = exercise.function_name, with_plain_spaces(answer), Printed()
    try:
        with contained(printed):
            function = run(code).get(name)
    except FAILURES as error:
        stray = stray_character(code, error) if isinstance(error, SyntaxError) and error.filename == FILE else None
        return replace(_at_line("error", *(stray or explain(error, FILE))), printed=str(printed))
    if not callable(function):
        missing = f"There is no function called {name}. Keep that name in the def line."
        return Verdict("unfinished", missing, printed=str(printed))
    return check_function(exercise, function, printed, code)


def check_function(
    exercise: FunctionExercise, function: Callable[..., Any], printed: Printed | None = None, code: str | None = None
) -> Verdict:
    """Call the function on every trial. What it prints is kept from one call only: the first that fails."""
    trials = all_trials(exercise)
    outcomes, outputs = attempt(function, [trial.arguments for trial in trials])
    faults = [difference(got, trial.wanted, exercise.tolerance) for got, trial in zip(outcomes, trials, strict=True)]
    first = next((index for index, fault in enumerate(faults) if fault), 0)
    output = printed or Printed()
    output.write(outputs[first].text)
    if not any(faults):
        count = f"all {len(faults)} trials" if len(faults) > 1 else "1 trial"
        return Verdict("right", f"Right, on {count}.", printed=str(output))

    name, got, arguments = exercise.function_name, outcomes[first], trials[first].arguments
    parameters = list(inspect.signature(run(exercise.solution)[name]).parameters)
    call = written_call(name, dict(zip(parameters, arguments, strict=False)))
    detail = f"{call}\n{faults[first]}"
    if all(outcome is None or outcome is Ellipsis for outcome in outcomes):
        unfinished = f"{name} returns nothing yet. It needs a return line that gives the answer."
        return Verdict("unfinished", unfinished, detail, printed=str(output))
    if isinstance(got, BaseException):
        verdict = replace(_raised(got, function, name, parameters), detail=f"while running {call}")
    else:
        verdict = Verdict("wrong", _score(faults, len(exercise.trials), got), detail)
    detail = f"{verdict.message}\n{verdict.detail}" if verdict.status == "error" else verdict.detail
    if known := known_mistake(exercise, outcomes):
        verdict = Verdict("wrong", known, detail, verdict.line)
    elif overflowed := overflow(function, code, name, arguments):
        verdict = replace(_at_line("wrong", *overflowed), detail=detail)
    return replace(verdict, printed=str(output))


def _score(faults: list[str | None], written: int, got: Any) -> str:
    score = f"Not yet: {faults.count(None)} of the {len(faults)} trials came out right."
    which = "Here is one that did not." if any(faults[:written]) else "Here is the smallest that did not."
    if got is None:
        return f"{score} {which} It reaches no return line that gives an answer."
    return f"{score} {which} To try it yourself, put the call in print(…) below your function."


def _raised(error: BaseException, function: Callable[..., Any], name: str, parameters: list[str]) -> Verdict:
    compiled = getattr(inspect.unwrap(function), "__code__", None)
    line, said = explain(error, compiled.co_filename if compiled else FILE)
    if line is None and isinstance(error, TypeError):  # The call failed before any line of the function ran.
        said += f". Keep the def line as it was: def {name}({', '.join(parameters)}):"
    return _at_line("error", line, said)


def known_mistake(exercise: FunctionExercise, outcomes: list[Any]) -> str | None:
    """The mistake that behaves as the student's function does on every trial."""
    calls, written = [trial.arguments for trial in all_trials(exercise)], len(exercise.trials)

    def alike(index: int, mistaken: Callable[..., Any]) -> bool:
        try:
            theirs = mistaken(*deepcopy(calls[index]))
        except FAILURES as error:  # Where one way of making a mistake divides by 0, another may give nan.
            return index >= written or type(outcomes[index]) is type(error)
        return difference(outcomes[index], theirs, exercise.tolerance) is None

    with contained(Printed()):
        for message, mistaken in exercise.mistaken_functions().items():
            if all(alike(index, mistaken) for index in range(len(calls))):
                return message
    return None


def _at_line(status: Literal["wrong", "error"], line: int | None, said: str) -> Verdict:
    return Verdict(status, f"Line {line}: {said}" if line else said, line=line)


def _check_number(exercise: NumberExercise, typed: str) -> Verdict:
    try:
        value = read_number(typed)
    except InputError as error:
        return Verdict("error" if typed.strip() else "unfinished", str(error))
    right = exercise.expected()
    tolerance = 1e-9 if isinstance(right, Integral) else exercise.tolerance
    near = partial(is_near, tolerance=tolerance)
    if near(value, right):
        return Verdict("right", f"Right: it is {brief(right)}.")
    wrong = {message: float(mistake()) for message, mistake in exercise.mistakes.items()}
    for message, number in wrong.items():
        if near(value, number):
            return Verdict("wrong", message)
    if not isinstance(right, Integral) and any(value == _rounded(right, figures) for figures in range(1, 7)):
        return Verdict("unfinished", "That is close, but rounded too far to be sure. Give more digits.")
    for message, number in wrong.items():
        if value == _rounded(number, 2):
            return Verdict("wrong", message)
    if 0 < right <= 1 and near(value / 100, right):
        return Verdict("unfinished", "That looks like a percentage. If it is, add the % sign.")
    return Verdict("wrong", f"Not yet: it is not {brief(value, 6)}. Check your working, or open the hint.")


def _rounded(number: float, figures: int) -> float:
    return float(f"{number:.{figures}g}")
