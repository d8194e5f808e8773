"""The list of exercises on the page of a student's work. Its script adds how far they have got."""

import json
import re
from html import unescape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from conceptlib.drawing.markup import tag
from conceptlib.hosts.site.sources import contents_of

PLACE = "<div data-work></div>"
EXERCISE = re.compile(r'aria-label="Exercise: ([^"]*)" data-exercise="([^"]+)"')
ANSWER = re.compile(r' data-answer="([^"]+)"')


def note_exercises(app: Sphinx, tree: nodes.document) -> None:
    """Sphinx's `doctree-read`. What is noted here outlasts the build."""
    html = "".join(raw.astext() for raw in tree.findall(nodes.raw))
    exercises = {f"exercise:{name}": unescape(title) for title, name in EXERCISE.findall(html)}
    parts = (json.loads(unescape(facts)) for facts in ANSWER.findall(html))
    answers = {f"answer:{part['label']}": f"Part {part['label']}" for part in parts if "exercise" not in part}
    app.env.metadata[app.env.docname].update(conceptlib_tasks=answers | exercises, conceptlib_lists=PLACE in html)


def listing_pages(app: Sphinx, env: Any) -> list[str]:
    """They are written again at every build, since any other page may have changed."""
    return [page for page in env.found_docs if env.metadata.get(page, {}).get("conceptlib_lists")]


def with_progress(app: Sphinx, body: str, page: str) -> str:
    """Every notebook is listed, since any of them may have edited cells."""
    if PLACE not in body:
        return body
    contents, rows = contents_of(app), []
    for other in (other for other in contents.pages if other in app.env.titles):
        address = app.builder.get_relative_uri(page, other)
        tasks = app.env.metadata[other].get("conceptlib_tasks", {})
        items = [
            tag("li", tag("a", title, href=f"{address}#{name.replace(':', '-')}"), data_task=name)
            for name, title in tasks.items()
        ]
        number = f"{contents.numbers[other]}. " if other in contents.numbers else ""
        heading = tag("div", tag("a", number + app.env.titles[other].astext(), href=address), class_="cl-title")
        rows.append(tag("div", heading, tag("ul", *items), data_page=other, hidden=not items))
    return body.replace(PLACE, tag("div", *rows, class_="cl-exercise cl-progress-list", data_work=True))
