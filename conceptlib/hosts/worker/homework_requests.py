"""The worker's answers about homework. `homework` and `guide` are the code cells of those notebooks, from the page."""

import base64
import pickle
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from conceptlib.errors import InputError
from conceptlib.exercises import outcomes
from conceptlib.exercises.failures import described
from conceptlib.exercises.marking import Marked, mark_function, mark_numbers
from conceptlib.exercises.questions import given_for
from conceptlib.exercises.trials import all_trials
from conceptlib.homework import ANSWERS
from conceptlib.homework.gradebook import gradebook
from conceptlib.homework.sheets import SAMPLE, given_rows, sheet
from conceptlib.hosts.shared.papers import Part, parts_of

__all__ = ["calls", "gradebook", "mark", "try_code"]


def calls(homework: Sequence[str], guide: Sequence[str]) -> dict[str, dict[str, str]]:
    """For each function, what `try_code` needs: its name and the trials' arguments, without their answers."""
    found = {}
    for label, part in parts_of(tuple(homework), tuple(guide)).items():
        if exercise := part.question.exercise:
            arguments = pickle.dumps([trial.arguments for trial in all_trials(exercise)])
            found[label] = {"name": exercise.function_name, "calls": base64.b64encode(arguments).decode()}
    return found


def try_code(code: str, name: str, calls: str) -> str:
    """Only the marking page's sandbox is asked this."""
    for module in ANSWERS:
        Path(f"{module.replace('.', '/')}.pyc").unlink(missing_ok=True)
    return outcomes.record(code, name, pickle.loads(base64.b64decode(calls)))


def mark(homework: Sequence[str], guide: Sequence[str], seed: str, answers: Mapping[str, Any]) -> dict[str, Any]:
    """One student's automatic marks. An answer has its `numbers`, or its `code` and what was `recorded` of that."""
    try:
        mine, note = sheet(seed), ""
    except InputError:
        mine, note = None, "There is no usable seed, so the numbers are left to you."
    if mine and mine.seed == SAMPLE:
        note = "The seed is the sample's."
    parts = parts_of(tuple(homework), tuple(guide))
    tidied = mine.seed if mine else None
    return {
        "seed": tidied,
        "note": note,
        "sheet": given_rows(mine) if mine else {},
        "parts": {label: _marked(part, tidied, answers.get(label, {})) for label, part in parts.items()},
    }


def _marked(part: Part, seed: str | None, answer: Mapping[str, Any]) -> Marked:
    question = part.question
    given = {"given": given_for(question.label, question.describe()["given"], seed) if seed else {}}
    try:
        if question.exercise and "recorded" in answer:
            return given | mark_function(question, answer["code"], answer["recorded"])
        if question.numbers and seed:
            return given | mark_numbers(question, part.key, seed, answer.get("numbers", {}))
    except Exception as error:  # An instructor's key may fail for one seed, which must not stop the others.
        return given | {"mark": None, "lines": [("error", f"This could not be marked. {described(error)}")]}
    typed = [("error", f"{caption}: {text}") for caption, text in answer.get("numbers", {}).items() if text.strip()]
    return given | {"mark": None if typed else 0, "lines": typed}
