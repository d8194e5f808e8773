"""What a student's function did on each trial, as plain data that can leave the place where it ran."""

import json
from collections.abc import Mapping, Sequence, Set
from typing import Any

from conceptlib.exercises.checking import LONGEST_CODE
from conceptlib.exercises.failures import explain
from conceptlib.exercises.pasted import with_plain_spaces
from conceptlib.exercises.results import brief, cut, plain
from conceptlib.exercises.running import FAILURES, FILE, Printed, attempt, contained, run

MOST_ITEMS = 2000


class Raised(Exception):
    """Stands for the error of a call."""


def record(code: str, name: str, calls: Sequence[tuple[Any, ...]]) -> str:
    """Run the code, and call its function. This is given no right answers, and decides nothing."""
    if len(code) > LONGEST_CODE:
        return json.dumps({"error": f"The code is longer than {LONGEST_CODE:,} characters."})
    try:
        with contained(Printed()):
            function = run(with_plain_spaces(code)).get(name)
        if not callable(function):
            return json.dumps({"error": f"There is no function called {name}."})
        return json.dumps([_as_data(outcome) for outcome in attempt(function, calls)[0]])
    except FAILURES as error:
        return json.dumps(_as_data(error))


def _as_data(value: Any) -> Any:
    if isinstance(value, BaseException):
        line, said = explain(value, FILE)
        return {"error": f"Line {line}: {said}" if line else said}
    value = plain(value)
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Mapping):
        return {"mapping": _as_data([*value.items()])}
    if isinstance(value, Set):
        return {"set": _as_data([*value])}
    return [*map(_as_data, value[:MOST_ITEMS])] if isinstance(value, list | range) else {"other": brief(value)}


def read_record(text: str, count: int) -> list[Any]:
    """That many outcomes. The student's code may have written the text, so nothing in it is trusted."""
    try:
        data = json.loads(text)
        outcomes = [_from_data(data)] * count if isinstance(data, dict) else [*map(_from_data, data)]
        if len(outcomes) == count:
            return outcomes
    except (ValueError, TypeError, RecursionError):
        pass
    return [Raised("Its results could not be read.")] * count


def _from_data(data: Any) -> Any:
    def key(item: Any) -> Any:
        return tuple(map(key, item)) if isinstance(item, list) else _from_data(item)

    match data:
        case {"error": said}:
            return Raised(cut(str(said), 400))
        case {"mapping": pairs}:
            return {key(name): _from_data(item) for name, item in pairs}
        case {"set": items}:
            return frozenset(map(key, items))
        case {"other": text}:
            return f"<{text}>"
    return [*map(_from_data, data)] if isinstance(data, list) else data
