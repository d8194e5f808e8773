"""A homework's parts with their keys, found by running the cells of its notebook and of its marking guide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from conceptlib.errors import InputError
from conceptlib.exercises.failures import described
from conceptlib.exercises.questions import Key, Question
from conceptlib.hosts.homework_cells import AnswerBox
from conceptlib.hosts.worker.cells import Notebook


@dataclass(frozen=True)
class Part:
    """A question and its key, each with the place of its code cell."""

    question: Question
    asked_at: int
    key: Key
    answered_at: int


@cache
def parts_of(homework: tuple[str, ...], guide: tuple[str, ...]) -> dict[str, Part]:
    """By label, in the homework's order. The arguments are the text of each notebook's code cells."""
    keys = {key.label: (key, place) for place, key in _shown(guide, "answer_key", Key)}
    parts: dict[str, Part] = {}
    for place, box in _shown(homework, "answer_box", AnswerBox):
        label = box.question.label
        if label in parts:
            raise InputError(f"The homework has two boxes called {label}. Give each a label of its own.")
        if label not in keys:
            raise InputError(f'The marking guide needs a cell that ends with cl.answer_key("{label}", …).')
        parts[label] = Part(box.question, place, *keys[label])
    if not parts:
        raise InputError("The homework has no cl.answer_box, so there is nothing to mark.")
    return parts


def _shown(sources: Sequence[str], call: str, kind: type) -> Iterator[tuple[int, Any]]:
    notebook = Notebook()
    for place, source in enumerate(sources):
        if f"{call}(" in source:
            run = notebook.run(sources[: place + 1], sources[: place + 1])
            if run.failed and run.failed.error:
                where = f"The cell that begins {run.failed.source.strip().splitlines()[0]!r}"
                raise InputError(f"{where} must run in a browser, for the marking page. {described(run.failed.error)}")
            yield from ((place, value) for _, value in run.displayed if isinstance(value, kind))
