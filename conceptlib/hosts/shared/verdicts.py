"""A verdict as both hosts show it. The worker runs this, so it needs no library."""

from typing import Any

from conceptlib.drawing.markup import Markup, tag
from conceptlib.exercises.checking import Verdict, check
from conceptlib.exercises.definition import Exercise
from conceptlib.exercises.lookup import in_module

SIGNS = {"right": "✓", "wrong": "✗", "error": "!", "unfinished": "…"}


def verdict_html(verdict: Verdict) -> Markup:
    """The message, the call that went wrong, and what was printed."""
    parts = [tag("p", verdict.message)]
    if verdict.detail:
        parts.append(tag("pre", verdict.detail))
    if verdict.printed:
        parts += [tag("div", "Your code printed", class_="cl-caption"), tag("pre", verdict.printed, tabindex=0)]
    sign = tag("span", SIGNS[verdict.status], class_="cl-sign", aria_hidden="true")
    return tag("div", sign, tag("div", *parts), class_="cl-verdict", data_status=verdict.status)


def answer_page(module: str, name: str, answer: str) -> dict[str, Any]:
    """The worker's reply to Check. `module` and `name` come from the built page, and `answer` from its box."""
    return verdict_on(in_module(module)[name], answer)


def answer_sealed(sealed: str, name: str, answer: str) -> dict[str, Any]:
    """The same, for an exercise that its page carries without a solution."""
    from conceptlib.exercises.sealing import unseal

    return verdict_on(unseal(sealed), answer)


def verdict_on(exercise: Exercise, answer: str) -> dict[str, Any]:
    """The same, for an exercise that is at hand."""
    verdict = check(exercise, answer)
    return {"status": verdict.status, "line": verdict.line, "html": verdict_html(verdict)}
