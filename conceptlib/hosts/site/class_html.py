"""The class's pages as they arrive in a browser. Their scripts add the inputs."""

import json
from collections.abc import Mapping
from typing import Any

from conceptlib.drawing.markup import Markup, tag
from conceptlib.hosts.shared.class_results import Desk, page_facts
from conceptlib.hosts.shared.explorer_html import stage_html
from conceptlib.hosts.shared.rating_form import ENDS, QUESTION, probes_of
from conceptlib.people.classroom.code_symbols import ALPHABET, TAG_LENGTH
from conceptlib.people.published import SETS


def rating_html(letter: str) -> Markup:
    """The form's frame and its questions. Nobody's answers are in it."""
    sets = {key: {"examples": examples, "probes": probes_of(key)} for key, examples in SETS.items()}
    sheet = {
        "start": letter,
        "sets": sets,
        "question": QUESTION,
        "ends": ENDS,
        "tag": f"^[{ALPHABET}]{{{TAG_LENGTH}}}$",
    }
    return tag(
        "div",
        tag("noscript", tag("p", "This form needs JavaScript, which is off.")),
        class_="cl-rating",
        role="group",
        aria_label="Rating form",
        data_sheet=json.dumps(sheet),
    )


def results_html() -> Markup:
    """A ready frame for each of Tenenbaum's sets, with no class in any of them."""
    desk = Desk()
    reports = [desk.report(key) for key, _ in desk.report()["sets"]]
    return part_html("results", page_facts(reports), reports[0]["picture"])


def part_html(part: str, facts: Mapping[str, Any], picture: dict[str, Any] | None = None) -> Markup:
    """The place of one of the `PARTS` in classroom/parts.js, with its first picture if it has one."""
    return tag(
        "div",
        *([stage_html(picture)] if picture else []),
        tag("noscript", tag("p", "This form needs JavaScript, which is off.", class_="cl-note")),
        class_="cl-rating" if part == "sitting" else "explorer",
        id=part,
        role="group",
        aria_label=facts["title"],
        data_part=part,
        data_facts=json.dumps(facts),
    )
