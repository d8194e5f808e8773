"""The marks that need no marker: a part's numbers, or its function. No student's code runs here."""

import math
from collections.abc import Mapping
from typing import Any

from conceptlib.errors import InputError
from conceptlib.exercises.checking import known_mistake
from conceptlib.exercises.outcomes import Raised, read_record
from conceptlib.exercises.questions import Key, Question
from conceptlib.exercises.results import brief, cut, difference, is_near
from conceptlib.exercises.trials import all_trials, as_code
from conceptlib.exercises.typed_number import read_number

Marked = dict[str, Any]
"""`mark` is None if it is left to the marker. `lines` has a status and a sentence for each thing that was checked."""


def mark_numbers(question: Question, key: Key, seed: str, typed: Mapping[str, str]) -> Marked:
    """The share that is right, rounded down to a half mark. A number that cannot be read is left to the marker."""
    lines = []
    for caption, right in zip(question.numbers, key.right_numbers(question, seed), strict=True):
        text, status = typed.get(caption, "").strip(), "wrong"
        tolerance = 1e-9 if right.is_integer() else key.tolerance
        try:
            if text and is_near(read_number(text), right, tolerance):
                status = "right"
        except InputError:
            status = "error"
        said = {"right": "is right", "wrong": "is not right", "error": "cannot be read as a number"}[status]
        answer = f"{cut(text, 60)} {said}" if text else "no answer"
        lines.append((status, f"{caption}: {answer}." + f" It is {brief(right)}." * (status != "right")))
    statuses = [status for status, _ in lines]
    share = question.automatic * statuses.count("right") / len(statuses)
    mark = question.automatic if {*statuses} == {"right"} else math.floor(2 * share + 1e-9) / 2
    return {"mark": None if "error" in statuses else mark, "lines": lines}


def mark_function(question: Question, code: str, recorded: str) -> Marked:
    """All the marks if every trial is right, and otherwise none. `recorded` is what `outcomes.record` gave."""
    exercise = question.exercise
    assert exercise
    trials = all_trials(exercise)
    outcomes = read_record(recorded, len(trials))
    faults = [
        str(got) if isinstance(got, Raised) else difference(got, trial.wanted, exercise.tolerance)
        for got, trial in zip(outcomes, trials, strict=True)
    ]
    if not any(faults):
        lines = [("right", f"Right, on all {len(trials)} trials.")]
        if "conceptlib" in code and "conceptlib" not in exercise.solution:
            return {"mark": None, "lines": [*lines, ("error", "It mentions conceptlib, which the solution does not.")]}
        return {"mark": question.automatic, "lines": lines}
    fault, trial = next((fault, trial) for fault, trial in zip(faults, trials, strict=True) if fault)
    call = cut(f"{exercise.function_name}({', '.join(map(as_code, trial.arguments))})", 300)
    raised = all(isinstance(got, Raised) for got in outcomes)
    score = f"{faults.count(None)} of the {len(trials)} trials came out right. In {call}: {fault}"
    remarks = [fault] if raised else [score, known_mistake(exercise, outcomes)]
    return {"mark": 0, "lines": [("wrong", remark) for remark in remarks if remark]}
