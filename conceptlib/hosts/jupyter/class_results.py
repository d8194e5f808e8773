"""The class's results in Jupyter: stock ipywidgets for the inputs, and an anywidget for the picture."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from conceptlib.drawing.markup import tag
from conceptlib.errors import InputError
from conceptlib.hosts.jupyter.rating_form import download_link
from conceptlib.hosts.shared import assets
from conceptlib.hosts.shared.class_results import PASTED, TITLE, Desk, Source
from conceptlib.people.classroom.pooling import check_size
from conceptlib.people.classroom.writing import class_csv

LOOK = {"style": {"description_width": "initial"}}


class ClassPicture(anywidget.AnyWidget):
    """The picture, its sentence and its tools. In lecture view it asks for another set by message."""

    _esm = assets.script("class-results.js")
    _css = assets.styles("class-results.css")
    report = traitlets.Unicode().tag(sync=True)


class SourceRow(widgets.VBox):
    """A line about one source, its errors, and its Examples and Scale boxes if it needs them."""

    def __init__(self, name: str, content: str | bytes, changed: Callable[[Any], None], *extra: Any) -> None:
        self.name, self.content = name, content
        self._line, self._errors = widgets.HTML(), widgets.HTML().add_class("cl-message")
        self._fields = [
            widgets.Text(description=label, placeholder=hint, continuous_update=False, **LOOK)
            for label, hint in (("Examples", "such as 16, 8, 2, 64"), ("Scale", "such as 1 to 7"))
        ]
        for field in self._fields:
            field.observe(changed, "value")
        self._boxes = widgets.Box(self._fields, layout={"flex_flow": "row wrap", "display": "none"})
        super().__init__([widgets.HBox([self._line, *extra]), self._errors, self._boxes])

    @property
    def source(self) -> Source:
        """What there is to read."""
        return Source(self.name, self.content, *(field.value for field in self._fields))

    def describe(self, status: str, errors: list[str], asks: bool) -> None:
        """Show what came of reading it."""
        self.layout.display = None if status else "none"
        caption = "Pasted text" if isinstance(self.content, str) else self.name
        self._line.value = tag("span", tag("strong", caption), f" {status}")
        self._errors.value = tag("div", *(tag("div", error) for error in errors), role="alert")
        self._boxes.layout.display = None if asks else "none"


class ClassBox(widgets.VBox):
    """Places to paste codes and open files, menus, and a picture that follows them."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._writing = False
        self._wanted = {"chosen": "", "study": ""}
        self._pasted = SourceRow(PASTED, "", self._draw)
        self._list = widgets.VBox([self._pasted])
        self._refused, self._notices = widgets.HTML().add_class("cl-message"), widgets.HTML()
        self._menus = {
            "chosen": widgets.Dropdown(description="Example set", **LOOK),
            "study": widgets.Dropdown(description="Published ratings", **LOOK),
        }
        self._picture = ClassPicture()
        text = widgets.Textarea(placeholder="Paste codes, or one table", rows=4, layout={"width": "99%"})
        upload = widgets.FileUpload(description="Open files", multiple=True)
        text.observe(self._on_text, "value")
        upload.observe(self._on_upload, "value")
        for name, menu in self._menus.items():
            menu.observe(lambda change, name=name: self._choose(name, change.new), "value")
        self._picture.on_msg(lambda _, chosen, __: self._choose("chosen", chosen))
        intake = widgets.VBox([text, upload, self._refused, self._list, self._notices])
        controls = [widgets.VBox([menu]).add_class("cl-control") for menu in self._menus.values()]
        super().__init__(
            [
                widgets.HTML(tag("span", TITLE)).add_class("cl-heading"),
                intake.add_class("cl-intake").add_class("cl-page-only"),
                widgets.Box(controls).add_class("cl-controls"),
                self._picture,
            ]
        )
        self.add_class("explorer")
        self._draw()

    def _on_text(self, change: Any) -> None:
        self._pasted.content = change.new
        self._enter()

    def _enter(self) -> None:
        """New ratings take the place of a set that the class has not rated."""
        if not json.loads(self._picture.report)["rated"]:
            self._wanted["chosen"] = ""
        self._draw()

    def _on_upload(self, change: Any) -> None:
        if not change.new:
            return
        refusals = []
        in_version_7 = isinstance(change.new, dict)  # Colab has that version of ipywidgets.
        for name, file in change.new.items() if in_version_7 else [(file.name, file) for file in change.new]:
            try:
                check_size(len(file["content"]), name)
                self._open(name, bytes(file["content"]))
            except InputError as error:
                refusals.append(tag("div", error))
        self._refused.value = tag("div", *refusals, role="alert")
        change.owner.set_trait("value", {} if in_version_7 else ())  # So that a file can be removed and opened again.
        self._enter()

    def _open(self, name: str, content: bytes) -> None:
        held = {row.name: row.content for row in self._list.children}
        names = (name if copy == 1 else f"{name} ({copy})" for copy in count(1))
        name = next(each for each in names if held.get(each, content) == content)
        if name in held:
            raise InputError(f"{name} is open already.")
        remove = widgets.Button(description="Remove", tooltip=f"Remove {name}").add_class("cl-tool")
        row = SourceRow(name, content, self._draw, remove)
        remove.on_click(lambda _: self._remove(row))
        self._list.children += (row,)

    def _remove(self, row: SourceRow) -> None:
        self._list.children = [other for other in self._list.children if other is not row]
        self._draw()

    def _choose(self, name: str, value: str) -> None:
        if not self._writing:
            self._wanted[name] = value
            self._draw()

    def _draw(self, _: Any = None) -> None:
        self._desk.load([row.source for row in self._list.children])
        report, ratings = self._desk.report(**self._wanted), self._desk.ratings
        for row, about in zip(self._list.children, report["sources"], strict=True):
            row.describe(**about)
        saving = [download_link("Save the class as CSV", class_csv(ratings), "class.csv")] if ratings else []
        notices = tag("ul", *(tag("li", notice) for notice in report["notices"]), class_="cl-notices")
        self._notices.value = tag("div", notices, report["total"], " ", *saving)
        self._refill("chosen", [(caption, key) for key, caption in report["sets"]], report["chosen"])
        self._refill(
            "study", [(study or "None for this set", study) for study in report["studies"] or [""]], report["study"]
        )
        self._picture.report = json.dumps(report)

    def _refill(self, name: str, options: list[tuple[str, str]], value: str) -> None:
        menu, self._writing = self._menus[name], True
        try:
            if list(menu.options) != options:
                menu.options = options
            menu.value = value
        finally:
            self._writing = False
