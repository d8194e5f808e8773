"""The Python end of the site's worker: a request comes in as JSON, and its answer goes out as JSON."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from conceptlib.explorers.declaration import Explorer
from conceptlib.hosts.shared.frames import frame


def answer(request: str) -> str:
    """Pass the request's other fields to the handler that its `kind` names."""
    fields = json.loads(request)
    return json.dumps(HANDLERS[fields.pop("kind")](**fields))


def _explore(module: str, name: str, values: dict[str, Any], **since: Any) -> Any:
    """`module` and `name` come from the built page. Only `values` can come from a reader or a link."""
    explorer: Explorer = getattr(import_module(module), name)
    return frame(explorer, values, **since)


def _check_exercise(**fields: str) -> Any:
    from conceptlib.hosts.shared.verdicts import answer_page

    return answer_page(**fields)


def _hand_in(**fields: Any) -> Any:
    from conceptlib.hosts.shared.rating_form import hand_in

    return hand_in(**fields)


def _read_class(**fields: Any) -> Any:
    from conceptlib.hosts.shared.class_results import answer

    return answer(**fields)


HANDLERS: dict[str, Callable[..., Any]] = {
    "explore": _explore,
    "exercise": _check_exercise,
    "hand_in": _hand_in,
    "class": _read_class,
}
