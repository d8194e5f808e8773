"""Plain ipywidgets on the site. They need a kernel, so each is published as what it first showed, with a note.

nbclient leaves the state of every widget, with the contents of each Output, in the metadata of a notebook that it ran.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.core.render import WIDGET_STATE_MIMETYPE, get_mime_priority
from myst_nb.core.render import WIDGET_VIEW_MIMETYPE as VIEW
from myst_nb.core.utils import coalesce_streams

from conceptlib.drawing.markup import tag
from conceptlib.views.wording import in_words

Model = dict[str, Any]

FUNCTION = re.compile(r"<.*>|functools\.partial\(.*", re.DOTALL)
CONTENT = ("LabelModel", "HTMLModel", "HTMLMathModel")
"""Their values are there to be read, and are no settings."""


def widget_still(renderer: Any, data: Any) -> list[Any] | None:
    """The nodes that stand for one form of a cell's output, or None if it has nothing to do with widgets."""
    if data.mime_type not in (VIEW, "text/plain") or data.output_index is None:
        return None
    notebook = renderer.renderer.nb_client
    models = notebook.nb_metadata.get("widgets", {}).get(WIDGET_STATE_MIMETYPE, {}).get("state", {})
    outputs = notebook.code_cell_outputs(data.cell_index)[1]
    if not (views := _views(outputs)):
        return None
    in_cell = [model for view in views for model in _visible(view, models)]
    if data.mime_type == "text/plain":
        # As a cell's last line, `interact(f)` returns f, which Jupyter then names under the widget.
        returned = outputs[-1].output_type == "execute_result" and outputs[-1].data.get("text/plain") == data.content
        interacts = any("widget-interact" in model["state"].get("_dom_classes", ()) for model in in_cell)
        return [] if returned and interacts and FUNCTION.fullmatch(data.string) else None
    inner = replace(data, output_index=None)
    shown = [node for model in _visible(data.content["model_id"], models) for node in _content(model, renderer, inner)]
    # The note is there even if it is empty, or MyST-NB would fall back on the widget's `repr`.
    return [*shown, _html(_note(in_cell) if in_cell and data.content["model_id"] == views[-1] else "")]


def _views(outputs: list[Any]) -> list[str]:
    return [output["data"][VIEW]["model_id"] for output in outputs if VIEW in output.get("data", {})]


def _visible(key: str, models: dict[str, Model], around: tuple[str, ...] = ()) -> Iterator[Model]:
    """A widget and those within it, in the order of reading."""

    def named(reference: str) -> str:
        return reference.removeprefix("IPY_MODEL_")

    if key not in models or key in around:
        return
    state = models[key]["state"]
    layout = models.get(named(state.get("layout", "")), {}).get("state", {})
    if layout.get("display") == "none" or layout.get("visibility") == "hidden":
        return
    yield models[key]
    children = [named(child) for child in state.get("children", ())]
    if (tab := state.get("selected_index")) is not None:
        children = children[tab : tab + 1]
    for child in children + _views(state.get("outputs", [])):
        yield from _visible(child, models, (*around, key))


def _content(model: Model, renderer: Any, data: Any) -> Iterator[Any]:
    """What a widget shows, other than a control."""
    state, kind = model["state"], model["model_name"]
    if kind in CONTENT and state["value"]:
        caption = [tag("span", state["description"] + " ")] if state.get("description") else []
        value = tag("span", state["value"]) if kind == "LabelModel" else state["value"]
        yield _html(f'<div class="cl-widget-text">{"".join(caption)}{value}</div>')
    elif kind == "ImageModel" and state["format"] in ("png", "jpeg", "jpg", "gif"):
        mime = "image/" + state["format"].replace("jpg", "jpeg")
        for buffer in (buffer for buffer in model.get("buffers", ()) if buffer["data"]):
            yield from renderer.render_mime_type(replace(data, mime_type=mime, content=buffer["data"]))
    for output in coalesce_streams([nbformat.from_dict(output) for output in state.get("outputs", ())]):
        yield from _output(output, renderer, data)


def _output(output: Any, renderer: Any, data: Any) -> list[Any]:
    """An item of an Output, as MyST-NB would show it under a cell."""
    place = data.cell_metadata, data.cell_index, data.line
    if output.output_type == "stream":
        return (renderer.render_stdout if output.name == "stdout" else renderer.render_stderr)(output, *place)
    if output.output_type == "error":
        # An Output catches the error, so the notebook itself has run to its end.
        renderer.logger.warning(f"A widget failed. {output.ename}: {output.evalue}", subtype="widget", line=data.line)
        return renderer.render_error(output, *place)
    priority = get_mime_priority("html", renderer.config.mime_priority_overrides)
    mime = next((mime for mime in priority if mime in output.data), None)
    if mime is None or VIEW in output.data:
        return []
    chosen = replace(data, mime_type=mime, content=output.data[mime], output_metadata=output.get("metadata", {}))
    return renderer.render_mime_type(chosen)


def _note(models: list[Model]) -> str:
    settings = [setting for model in models if (setting := _setting(model))]
    text = f"A still picture, with {in_words(settings)}." if settings else "A still picture of a widget."
    return tag("p", f"{text} It moves when you run this notebook in Jupyter.", class_="cl-widget-note")


def _setting(model: Model) -> str:
    """Such as "θ at 0.5". Anything but a control has none."""
    state, kind = model["state"], model["model_name"]
    label = state.get("description", "").strip().rstrip(":")
    value = state.get("value")
    if "_options_labels" in state and state["index"] is not None:
        picked = state["index"] if isinstance(state["index"], list) else [state["index"]]
        value = ", ".join(state["_options_labels"][index] for index in picked)
    if kind in (*CONTENT, "PasswordModel"):
        return ""
    if isinstance(value, bool):
        return f"{label or 'a switch'} {'on' if value else 'off'}"
    if isinstance(value, str):
        return f"{label or 'a control'} set to “{value}”"
    numbers = value if isinstance(value, list) else [value]
    if numbers and all(isinstance(number, int | float) for number in numbers):
        return f"{label or 'a control'} at {' to '.join(f'{number:.10g}' for number in numbers)}"
    return ""


def _html(text: str) -> Any:
    return nodes.raw("", str(text), format="html")
