"""The class's two pages as they arrive in a browser. Their scripts add the inputs."""

import json

from conceptlib.drawing.markup import Markup, tag
from conceptlib.hosts.shared.class_results import PASTED, TITLE, Desk
from conceptlib.hosts.shared.explorer_html import stage_html
from conceptlib.hosts.shared.rating_form import ENDS, QUESTION, SETS, probes_of
from conceptlib.people.classroom.codes import ALPHABET, TAG_LENGTH
from conceptlib.people.classroom.pooling import LARGEST_INPUT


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
    """The first picture, and a ready frame for each of Tenenbaum's sets, with no class in any of them."""
    desk = Desk()
    reports = [desk.report(key) for key, _ in desk.report()["sets"]]
    return tag(
        "div",
        tag("div", TITLE, class_="cl-heading"),
        stage_html(reports[0]["picture"]),
        tag("noscript", tag("p", "Entering a class's ratings needs JavaScript, which is off.", class_="cl-note")),
        class_="explorer",
        id="results",
        role="group",
        aria_label=TITLE,
        data_class=json.dumps({"reports": reports, "pasted": PASTED, "largest": LARGEST_INPUT}),
    )
