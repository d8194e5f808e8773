"""The rating form in Jupyter, made of stock ipywidgets."""

import base64
from functools import partial
from typing import Any

import ipywidgets as widgets

from conceptlib.drawing.markup import Markup, tag
from conceptlib.hosts.shared.rating_form import ENDS, QUESTION, hand_in, probes_of
from conceptlib.people.classroom.codes import TOP_RATING
from conceptlib.people.published import SETS


def download_link(caption: str, text: str, name: str) -> Markup:
    """A link that saves a table on the reader's own machine, wherever the kernel is."""
    address = f"data:text/csv;charset=utf-8;base64,{base64.b64encode(text.encode()).decode()}"
    return tag("a", caption, href=address, download=name, style="text-decoration: underline")


class RatingBox(widgets.VBox):
    """A menu of sets, a row of buttons for each probe, and what to hand in. The kernel keeps the answers."""

    def __init__(self, letter: str) -> None:
        self._tag: str | None = None
        self._answers: dict[str, dict[int, int]] = {}
        self._rows: dict[str, list[widgets.ToggleButtons]] = {}
        self._set = widgets.Dropdown(description="Set", options=list(SETS), value=letter)
        self._name = widgets.Text(description="Name", placeholder="Optional, and only for the file")
        self._question, self._result = widgets.HTML(), widgets.HTML()
        self._sheet = widgets.Box(layout={"flex_flow": "row wrap"})
        finish = widgets.Button(description="Get my code", button_style="primary")
        afresh = widgets.Button(description="Start afresh")
        self._set.observe(self._ask, "value")
        self._name.observe(self._withdraw, "value")
        finish.on_click(self._finish)
        afresh.on_click(self._start_afresh)
        ending = widgets.Box([self._name, finish, afresh], layout={"flex_flow": "row wrap"})
        super().__init__([self._set, self._question, self._sheet, ending, self._result])
        self._ask()

    def _ask(self, _: Any = None) -> None:
        letter = self._set.value
        examples = tag("strong", ", ".join(map(str, SETS[letter])), style="font-size: 1.5em")
        self._question.value = tag("p", "The program accepts ", examples, f". {QUESTION} {', '.join(ENDS)}.")
        if letter not in self._rows:
            self._rows[letter] = [self._row(letter, probe) for probe in probes_of(letter)]
        self._sheet.children = self._rows[letter]
        self._withdraw()

    def _row(self, letter: str, probe: int) -> widgets.ToggleButtons:
        row = widgets.ToggleButtons(
            description=str(probe),
            options=range(1, TOP_RATING + 1),
            value=None,
            style={"button_width": "2.8em", "description_width": "2em"},
            layout={"display": "flex", "flex_flow": "row", "margin": "0 3em 0.4em 0"},
        )
        row.observe(partial(self._rate, letter, probe), "value")
        return row

    def _rate(self, letter: str, probe: int, change: Any) -> None:
        self._answers.setdefault(letter, {})[probe] = change.new
        self._withdraw()

    def _withdraw(self, _: Any = None) -> None:
        self._result.value = ""

    def _finish(self, _: Any) -> None:
        letter = self._set.value
        answers = self._answers.get(letter, {})
        made = hand_in(letter, answers, self._tag, self._name.value)
        if "error" in made:
            self._result.value = tag("p", made["error"], role="alert")
            return
        self._tag = made["tag"]
        self._result.value = tag(
            "p",
            f"{len(answers)} of {len(self._rows[letter])} rated. Hand in ",
            tag("code", made["code"], style="user-select: all"),
            " or ",
            download_link("save a CSV file", made["csv"], made["file"]),
            f". Your tag is {self._tag}.",
            role="status",
        )

    def _start_afresh(self, _: Any) -> None:
        for rows in self._rows.values():
            for row in rows:
                row.value = None
        self._tag, self._answers, self._name.value = None, {}, ""
        self._withdraw()
