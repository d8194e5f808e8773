"""The pieces of HTML that an exercise has in both hosts."""

from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from conceptlib.drawing.markup import Markup, tag
from conceptlib.exercises.definition import Exercise, FunctionExercise
from conceptlib.hosts.shared.listings import listing

NUMBER_ADVICE = "A decimal to three significant figures, a fraction or a percentage will do."


def _for_mathjax(formula: str, options: dict[str, Any]) -> str:
    return rf"\[{escape(formula)}\]" if options["display_mode"] else rf"\({escape(formula)}\)"


MARKDOWN = MarkdownIt(options_update={"html": False}).enable("table").use(dollarmath_plugin, renderer=_for_mathjax)


def prose(text: str) -> Markup:
    """Markdown with maths. Any HTML in it is shown as text."""
    return Markup(MARKDOWN.render(text))


def help_panels(exercise: Exercise, with_solution: bool) -> dict[str, Markup]:
    """The hint and then the solution, by the caption of the button that opens each."""
    code = [listing(exercise.solution)] if isinstance(exercise, FunctionExercise) else []
    panels = {"Hint": [prose(exercise.hint)], "Solution": [*code, prose(exercise.explanation)]}
    return {
        caption: tag(
            "div",
            tag("div", caption, class_="cl-caption"),
            *parts,
            class_="cl-help",
            translate="no" if caption == "Solution" else None,
        )
        for caption, parts in panels.items()
        if with_solution or caption == "Hint"
    }
