"""The Python end of the site's worker: a request comes in as JSON, and its answer goes out as JSON."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from conceptlib.explorers.declaration import Explorer
from conceptlib.hosts.shared.frames import frame

PUT_OFF: list[str] = []
"""Modules that `starting` has left out, since the book's own explorers do without them. A reader's code may not."""


def answer(request: str) -> str:
    """Pass the request's other fields to the handler that its `kind` names."""
    fields = json.loads(request)
    return json.dumps(HANDLERS[fields.pop("kind")](**fields))


def _explore(module: str, name: str, values: dict[str, Any], **options: Any) -> Any:
    """`module` and `name` come from the built page. Only `values` can come from a reader or a link."""
    explorer: Explorer = getattr(import_module(module), name)
    return frame(explorer, values, **options)


def _later(module: str, name: str) -> Callable[..., Any]:
    """A handler whose module is imported only if a page asks for it."""

    def handler(**fields: Any) -> Any:
        while PUT_OFF:
            import_module(PUT_OFF.pop(0))
        return getattr(import_module(f"conceptlib.hosts.{module}"), name)(**fields)

    return handler


HANDLERS: dict[str, Callable[..., Any]] = {
    "explore": _explore,
    "exercise": _later("shared.verdicts", "answer_page"),
    "exercise_sealed": _later("shared.verdicts", "answer_sealed"),
    "given": _later("shared.seeded", "given_text"),
    "calls": _later("worker.homework_requests", "calls"),
    "try_code": _later("worker.homework_requests", "try_code"),
    "mark": _later("worker.homework_requests", "mark"),
    "gradebook": _later("worker.homework_requests", "gradebook"),
    "hand_in": _later("shared.rating_form", "hand_in"),
    "class": _later("shared.class_results", "answer"),
    "experiment": _later("shared.experiment_forms", "answer"),
    "needs": _later("worker.cell_requests", "needs"),
    "cell": _later("worker.cell_requests", "run_cell"),
    "explore_cell": _later("worker.cell_requests", "explore"),
    "exercise_cell": _later("worker.cell_requests", "check"),
}
