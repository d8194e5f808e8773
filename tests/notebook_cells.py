"""A notebook's cells, run as the site runs them: each after those that it needs, and no others."""

import re
import sys
from functools import cache

import nbformat
from book_pages import NOTEBOOKS, ROOT

from conceptlib.hosts.notebook import Shown
from conceptlib.hosts.shared.cell_names import links, names_in
from conceptlib.hosts.worker.cells import Notebook


@cache
def sources(page):
    cells = nbformat.read(ROOT / "book" / f"{page}.ipynb", as_version=4).cells
    return tuple(cell.source for cell in cells if cell.cell_type == "code")


def runs_in_a_browser(page, place):
    return links(sources(page)[: place + 1], sources(page)[: place + 1]).runs


def run_cell(page, place, edit=None, then=()):
    """The namespace and the run. Each old text in `edit` must occur once in the cells up to this one."""
    if str(ROOT / "book") not in sys.path:
        sys.path.append(str(ROOT / "book"))
    published = edited = (*sources(page)[: place + 1], *then)
    for old, new in (edit or {}).items():
        assert sum(source.count(old) for source in published) == 1, f"{old!r} is not in exactly one place"
        edited = [source.replace(old, new) for source in edited]
    notebook = Notebook()
    run = notebook.run(edited, published)
    if run.failed:
        raise run.failed.error
    return notebook.names, run


def names_after(page, name, edit=None):
    """The namespace once the first cell that sets this name has run."""
    place = next(place for place, source in enumerate(sources(page)) if name in names_in(source).sets)
    return run_cell(page, place, edit, then=[", ".join(names_in(sources(page)[place]).sets)])[0]


@cache
def widget_cells():
    """The page and place of each cell that shows a widget of the notebook's own."""
    return [
        (page, place)
        for page in NOTEBOOKS
        for place, source in enumerate(sources(page))
        if runs_in_a_browser(page, place)
        and ("cl.interact" in source or ("cl.show(" in source and re.search(r"@explorer|\brules=", source)))
    ]


@cache
def settings_in(page, place):
    _, run = run_cell(page, place)
    return [shown._setting for _, shown in run.displayed if isinstance(shown, Shown)]


@cache
def cell_exercises():
    """The page and the exercise of each cell that sets one of the notebook's own."""
    places = [
        (page, place)
        for page in NOTEBOOKS
        for place, source in enumerate(sources(page))
        if re.search(r"^cl\.exercise\(\n", source, re.MULTILINE)
    ]
    return [(page, shown._exercise) for page, place in places for _, shown in run_cell(page, place)[1].displayed]
