"""An exercise in Jupyter, made of stock ipywidgets and an anywidget that saves the answer."""

from collections.abc import Callable
from functools import partial
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from conceptlib.drawing.markup import Markup, tag
from conceptlib.exercises.checking import Verdict, check
from conceptlib.exercises.definition import Exercise, FunctionExercise
from conceptlib.hosts.shared import assets
from conceptlib.hosts.shared.exercise_parts import NUMBER_ADVICE, help_panels, prose
from conceptlib.hosts.shared.verdicts import verdict_html

RUNNING = Verdict("unfinished", "Checking. To stop an endless loop, choose Interrupt Kernel from the Kernel menu.")
STOPPED = Verdict("unfinished", "Stopped. Look for a loop that never ends.")


class _Keeper(anywidget.AnyWidget):
    """Keeps in the browser's storage what is typed, and what it is sent. When drawn, it sends back what is there."""

    _esm = assets.script("exercise.js")
    name = traitlets.Unicode().tag(sync=True)


class ExerciseBox(widgets.VBox):
    """A prompt, a box for the answer, and the same buttons as on the site.

    Attributes:
        answer: The box.
        buttons: Each button, by its caption.
        result: Where the verdict appears.
    """

    def __init__(self, exercise: Exercise, with_solution: bool) -> None:
        self._exercise, self._previous = exercise, ""
        rows = exercise.starter.count("\n") + 3
        kind = partial(widgets.Textarea, rows=rows) if exercise.starter else widgets.Text
        self.answer = kind(value=exercise.starter, description="Your code" if exercise.starter else "Your answer")
        self.result = widgets.HTML(tag("div", role="status"))
        self._panels = {name: widgets.HTMLMath(html) for name, html in help_panels(exercise, with_solution).items()}
        actions: dict[str, Callable[[], None]] = {
            "Check": self._check,
            **{caption: partial(self._toggle, caption) for caption in self._panels},
            "Bring back my answer": lambda: self._replace(self._previous),
            "Start again": lambda: self._replace(exercise.starter),
        }
        self.buttons = {caption: widgets.Button(description=caption).add_class("cl-action") for caption in actions}
        for caption, action in actions.items():
            self.buttons[caption].on_click(lambda _, action=action: action())
        for caption, look in [("Check", "cl-main"), ("Bring back my answer", "cl-quiet"), ("Start again", "cl-quiet")]:
            self.buttons[caption].add_class(look)
        for part in [*self._panels.values(), self.buttons.get("Solution"), self.buttons["Bring back my answer"]]:
            _display(part, False)
        self._keeper = _Keeper(name=exercise.name)
        self._keeper.on_msg(self._restore)
        style = tag("style", Markup(assets.styles("exercise.css")))
        super().__init__(
            [
                widgets.HTMLMath(style + tag("div", exercise.title, class_="cl-title") + prose(exercise.prompt)),
                self.answer,
                widgets.HTML(tag("div", prose(_advice(exercise)), class_="cl-advice")),
                widgets.Box(list(self.buttons.values())).add_class("cl-actions"),
                self._keeper,
                self.result,
                *self._panels.values(),
            ]
        )
        self.add_class("cl-exercise")

    def _restore(self, _: _Keeper, saved: dict[str, str], __: Any) -> None:
        """Saved work never replaces what has been typed since the cell ran, unless it has just been opened."""
        if saved.get("opened") or self.answer.value == self._exercise.starter:
            self._previous = saved["previous"]
            self._show(saved["answer"])

    def _check(self) -> None:
        self._say(RUNNING)
        try:
            verdict = check(self._exercise, self.answer.value)
        except KeyboardInterrupt:
            verdict = STOPPED
        self._say(verdict)
        if verdict.status == "right":
            _display(self.buttons.get("Solution"), True)

    def _say(self, verdict: Verdict | None) -> None:
        self.result.value = tag("div", verdict_html(verdict) if verdict else "", role="status")

    def _toggle(self, caption: str) -> None:
        _display(self._panels[caption], self._panels[caption].layout.display == "none")
        _display(self.buttons.get("Solution"), True)

    def _replace(self, text: str) -> None:
        """Whatever work was in the box can be brought back."""
        if self.answer.value not in (self._exercise.starter, text):
            self._previous = self.answer.value
        blank = {"blank": True} if text == self._exercise.starter else {}
        self._keeper.send({"answer": text, "previous": self._previous or None, **blank})
        self._show(text)

    def _show(self, text: str) -> None:
        self.answer.value = text
        _display(self.buttons["Bring back my answer"], self._previous not in ("", text))
        self._say(None)


def _display(widget: widgets.Widget | None, visible: bool) -> None:
    if widget:
        widget.layout.display = None if visible else "none"


def _advice(exercise: Exercise) -> str:
    if not isinstance(exercise, FunctionExercise):
        return NUMBER_ADVICE
    call = f'cl.exercise("{exercise.name}").check({exercise.function_name})'
    return (
        "This browser keeps what you type here, but the notebook does not. "
        f"To save it with the notebook, write it in a new cell that ends with `{call}`."
    )
