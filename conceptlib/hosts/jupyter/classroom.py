"""The class's results and an experiment's two forms in Jupyter. They are the site's, and the kernel answers them."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from conceptlib.hosts.shared import assets


class _Part(anywidget.AnyWidget):
    _esm = assets.script("classroom.js")
    _css = assets.styles("classroom.css")
    part = traitlets.Unicode().tag(sync=True)
    facts = traitlets.Unicode().tag(sync=True)


def classroom_widget(part: str, facts: Mapping[str, Any], answer: Callable[..., Any]) -> widgets.VBox:
    """`answer` is called with the fields of each request, as it is in the site's worker."""
    widget = _Part(part=part, facts=json.dumps(facts))

    def reply(_: object, message: Mapping[str, Any], __: object) -> None:
        try:
            widget.send({"id": message["id"], "reply": json.dumps(answer(**message["request"]))})
        except Exception as error:  # Or else the page would wait for ever.
            widget.send({"id": message["id"], "error": repr(error)})

    widget.on_msg(reply)
    return widgets.VBox([widget])
