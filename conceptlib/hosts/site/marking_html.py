"""The marking page as it arrives in a browser: each question and model answer, and the code that marks."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any

from conceptlib.drawing.markup import Markup, tag
from conceptlib.errors import InputError
from conceptlib.homework.sheets import SAMPLE
from conceptlib.hosts.course.contents import page_of, read_contents, read_notebook
from conceptlib.hosts.course.following import follow_notebook
from conceptlib.hosts.course.references import LINK
from conceptlib.hosts.notebook import BUILDING
from conceptlib.hosts.shared.exercise_parts import prose
from conceptlib.hosts.shared.listings import listing
from conceptlib.hosts.shared.papers import parts_of


def marking_html(homework: Path, guide: Path) -> Markup:
    """The whole element. A part with no key, or a key that fails for the sample seed, stops the build."""
    (questions, asked), (keys, answered) = _cells(homework), _cells(guide)
    parts = parts_of(questions, keys)
    texts = []
    for label, part in parts.items():
        if part.question.numbers:
            part.key.right_numbers(part.question, SAMPLE)
        solution = [listing(part.question.exercise.solution)] if part.question.exercise else []
        texts.append(tag("div", prose(asked[part.asked_at]), data_question=label))
        texts.append(tag("div", prose(answered[part.answered_at]), *solution, data_model=label))
    described = [part.question.describe() for part in parts.values()]
    paper = {"name": homework.stem, "parts": described, "homework": questions, "guide": keys}
    paper["edition"] = hashlib.sha256(json.dumps(paper).encode()).hexdigest()[:12]
    return tag(
        "div",
        tag("div", *texts, hidden=True),
        tag("noscript", tag("p", "Marking needs JavaScript, which is off.", class_="cl-advice")),
        class_="cl-exercise cl-marking",
        role="group",
        aria_label="Marking",
        data_marking=json.dumps(paper),
    )


def _cells(file: Path) -> tuple[tuple[str, ...], list[str]]:
    """The code cells of the page as the site has it, and the words of the Markdown cell above each."""
    folder = Path(os.environ[BUILDING])
    if not file.exists():
        raise InputError(f"There is no {file} beside the marking page.")
    notebook: Any = read_notebook(file)
    if (folder / "_toc.yml").exists():
        page = page_of(file.resolve().relative_to(folder.resolve()).as_posix())
        notebook = follow_notebook(notebook, page, read_contents(folder))
    code, words, latest = [], [], ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            latest = re.sub(r"(?m)<!--.*?-->|^#+ .*", "", re.sub(LINK, r"\g<text>", cell.source))
        elif cell.cell_type == "code":
            code.append(cell.source)
            words.append(latest)
    return tuple(code), words
