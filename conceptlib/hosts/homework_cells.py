"""What the cells of a homework, its marking guide and the marking page call."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from conceptlib.checks import shown
from conceptlib.drawing.markup import tag
from conceptlib.errors import InputError
from conceptlib.exercises.definition import FunctionExercise
from conceptlib.exercises.lookup import find
from conceptlib.exercises.questions import Key, Question, question_of, require_label
from conceptlib.hosts.notebook import Shown, building_site, widget_bundle

ASKED: dict[str, Question] = {}
"""The boxes that this kernel has shown, which `hand_in` counts."""
ONLY_ON_THE_SITE = (
    "The marking page works only on the site, where students' code cannot reach your own Python or your files. "
    "In a course, `make marking` serves it. In a copy of the whole book, `make serve` does."
)


def _frame(kind: str, title: str, id: str, facts: Mapping[str, Any]) -> dict[str, str]:
    """The page's script fills it."""
    notice = tag("noscript", tag("p", "This needs JavaScript, which is off.", class_="cl-advice"))
    own = {f"data_{kind}": json.dumps(facts), "id": id}
    return {"text/html": str(tag("div", notice, class_="cl-exercise", role="group", aria_label=title, **own))}


class AnswerBox:
    """The boxes for one part of a homework. They appear when this is the last line of a cell."""

    def __init__(self, question: Question) -> None:
        self.question = question

    def __repr__(self) -> str:
        return f"<the answer to {self.question.label}. Run this cell to fill it in>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        ASKED[self.question.label] = self.question
        if building_site():
            label = self.question.label
            return _frame("answer", f"Answer to {label}", f"answer-{label}", self.question.describe())
        from conceptlib.hosts.jupyter.homework import answer_widget

        return widget_bundle(answer_widget(self.question), {"text/plain": repr(self)})


class HandIn:
    """The student's name, and the buttons that save and open their work."""

    def __init__(self, numbers: Shown) -> None:
        self._numbers = numbers

    def __repr__(self) -> str:
        return "<hand in. Run this cell to save or open your work>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        setting = self._numbers._setting
        parts = [question.describe() for question in ASKED.values()]
        facts = {"parts": parts, "explorer": setting.id, "sample": setting.explorer.defaults["seed"]}
        if building_site():
            return _frame("hand_in", "Hand in", "hand-in-box", facts)
        from conceptlib.hosts.jupyter.homework import hand_in_widget

        return widget_bundle(hand_in_widget(facts, self._numbers.widget), {"text/plain": repr(self)})


class MarkingPage:
    """On the site, the marking page. In Jupyter, a note of where to find it."""

    def __init__(self, bundle: dict[str, str]) -> None:
        self._bundle = bundle

    def __repr__(self) -> str:
        return "<the marking page>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self._bundle


def answer_box(
    label: str,
    marks: float,
    *,
    numbers: str | Sequence[str] = (),
    automatic: float | None = None,
    given: Mapping[str, Sequence[Any]] | None = None,
    exercise: str | FunctionExercise | None = None,
) -> AnswerBox:
    """Take the answer to one part of a homework. The Markdown cell above is its question.

    Args:
        label: Such as "7a", unique in the book. Answers are filed under it, so it never changes.
        marks: The most that it can earn.
        numbers: A caption for each number that it asks for. There is always a box for words as well.
        automatic: How many of the marks go to those numbers. By default, all. The marker gives the rest.
        given: By name, lists of options. Each student is shown one from each, chosen by their seed.
        exercise: A function to write, whose own `exercise` box then holds the answer.
    """
    function = find(exercise) if isinstance(exercise, str) else exercise
    return AnswerBox(question_of(label, marks, numbers, automatic, given, function))


def answer_key(label: str, numbers: Callable[..., Any] | None = None, *, tolerance: float = 0.01) -> Key:
    """In the marking guide, the key to one part. The Markdown cell above is its model answer.

    Args:
        label: That of its `answer_box`.
        numbers: A function that returns the right number, or a list of them in the order of their boxes. It may take
            `seed`, and any of the names in `given`.
        tolerance: The relative error allowed. A whole number must be exact.
    """
    if not (numbers is None or callable(numbers)):
        raise InputError(f"numbers is {shown(numbers)}. Use a function, as in lambda size: 1 / size.")
    if not (isinstance(tolerance, int | float) and 0 <= tolerance < 1):
        raise InputError(f"tolerance is {shown(tolerance)}. Use a share below 1, such as 0.01.")
    return Key(require_label(label), numbers, tolerance)


def hand_in(numbers: Shown) -> HandIn:
    """After a homework's last `answer_box`, the place where a student saves the file to hand in.

    Args:
        numbers: The explorer in which they type their seed, as `show` returned it.
    """
    if not (isinstance(numbers, Shown) and "seed" in numbers._setting.visible):
        raise InputError(f"{shown(numbers)} has no box for a seed. Pass what cl.show(your_numbers) returned.")
    return HandIn(numbers)


def marking_page(homework: str = "homework.ipynb", guide: str = "marking-guide.ipynb") -> MarkingPage:
    """The tool that marks a class's files. Its page holds all the answers.

    Args:
        homework: The notebook that has the `answer_box` cells.
        guide: The one that has an `answer_key` for each.
    """
    if not building_site():
        return MarkingPage({"text/markdown": ONLY_ON_THE_SITE})
    from conceptlib.hosts.site.marking_html import marking_html

    return MarkingPage({"text/html": str(marking_html(Path(homework), Path(guide)))})
