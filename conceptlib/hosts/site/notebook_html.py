"""A page's code cells, as its script needs them in order to run them."""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.core.read import create_nb_reader
from sphinx.application import Sphinx
from sphinx.util import logging

from conceptlib.drawing.markup import Markup, tag
from conceptlib.hosts.shared.cell_names import links
from conceptlib.hosts.site.sources import source_of

LOG = logging.getLogger(__name__)
MARKER = re.compile(r'<div class="(cell [^"]*)cl-cell-(\w+)-(\d+) ')


def mark_cells(app: Sphinx, tree: nodes.document, page: str) -> None:
    """Decide which cells can run in the browser, and complain of any widget or exercise that needs one which cannot."""
    boxes = {box["cell_index"]: box for box in tree.findall(nodes.container) if box.get("nb_element") == "cell_code"}
    if not boxes:
        return
    notebook = _read(app, page)
    code = {index: cell for index, cell in enumerate(notebook.cells) if cell.cell_type == "code"}
    sources = tuple(cell.source for cell in code.values())
    cells = []
    for place, (index, cell) in enumerate(code.items()):
        output = "".join(raw.astext() for raw in boxes[index].findall(nodes.raw)) if index in boxes else ""
        found = links(sources[: place + 1], sources[: place + 1])
        lacks = "matplotlib" if "data-flips" in output else found.package
        if lacks or not found.runs:
            reason = f"needs {lacks}" if lacks else "needs a cell that the browser cannot run"
            _check(page, output, reason, cell.source, None if lacks else sources[found.blocker or 0])
        else:
            reason = ""
        unseen = {"remove-input", "remove_input"} & {*cell.metadata.get("tags", ())}
        editable = not reason and (not unseen or 'data-setting="' in output)
        cells.append({"id": cell.get("id"), "source": cell.source, "jupyter": reason})
        if index in boxes:
            boxes[index]["classes"].append(f"cl-cell-{'live' if editable else 'still'}-{place}")
    tree["conceptlib_cells"] = cells
    copy = Path(app.outdir, "_sources", f"{page}.ipynb")  # Sphinx's own copy may be Markdown, or turned off.
    copy.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, copy)


def _read(app: Sphinx, page: str) -> Any:
    env: Any = app.env
    text = source_of(app, page)
    return create_nb_reader(str(env.doc2path(page)), env.myst_config, env.mystnb_config, text).read(text)


def _check(page: str, output: str, reason: str, source: str, blocker: str | None) -> None:
    for made, name in re.findall(r'data-from-cell="(\w+) ([^"]+)"', output):
        advice = "Use only numpy, conceptlib and the standard library in it."
        if blocker:
            advice = f"That one begins {blocker.strip().splitlines()[0]!r}. Move what is needed to a cell of its own."
        message = f'"{name}" cannot be live on the site, because its cell {reason}. {advice}'
        # An explorer that only needs another package still answers to its presets.
        (LOG.info if made == "explorer" and not blocker else LOG.warning)(message, location=page)


def with_cells(body: str, tree: Any, page: str, address: str) -> str:
    """The page with each cell's place on its element, and `data-cell` on those that can be edited."""
    if not tree or "conceptlib_cells" not in tree:
        return body

    def marked(match: re.Match[str]) -> str:
        classes, kind, place = match.groups()
        return f'<div data-place="{place}"{" data-cell" * (kind == "live")} class="{classes}'

    data = json.dumps({"page": page, "address": address, "cells": tree["conceptlib_cells"]}).replace("<", r"\u003c")
    return MARKER.sub(marked, body) + tag("script", Markup(data), type="application/json", id="cl-notebook")
