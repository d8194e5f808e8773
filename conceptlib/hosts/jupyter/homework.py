"""A homework's boxes in Jupyter. They are the site's own, and keep their answers in the browser."""

import json
from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from conceptlib.exercises.questions import Question
from conceptlib.hosts.jupyter.explorer import ExplorerBox
from conceptlib.hosts.shared import assets
from conceptlib.hosts.shared.seeded import given_text


class _Part(anywidget.AnyWidget):
    _esm = assets.script("homework.js")
    _css = assets.styles("homework.css")
    facts = traitlets.Unicode().tag(sync=True)
    seed = traitlets.Unicode().tag(sync=True)


def answer_widget(question: Question) -> anywidget.AnyWidget:
    """When it sends a seed, it is told the numbers that go with it."""
    facts = question.describe()
    widget = _Part(facts=json.dumps(facts))
    widget.on_msg(lambda _, seed, __: widget.send([seed, given_text(question.label, facts["given"], seed)]))
    return widget


def hand_in_widget(facts: Mapping[str, Any], numbers: ExplorerBox) -> anywidget.AnyWidget:
    """It carries the seed between the explorer's box and the browser's storage."""
    widget = _Part(facts=json.dumps(facts))
    traitlets.link((numbers.inputs["seed"], "value"), (widget, "seed"))
    return widget
