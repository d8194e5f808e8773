"""The explorers of the chapters, each with the targets that apply to it."""

import inspect
import re
from dataclasses import dataclass
from functools import cache

import nbformat
from book_pages import CHAPTERS, ROOT
from sweeping import every_explorer

from conceptlib.explorers import Explorer, do_people_do_this, one_concept_or_two, outliers, which_way_is_up


@dataclass(frozen=True)
class Kind:
    """A row of the tables, with the least ratio to the baseline that each benchmark should find."""

    name: str
    updates: float | None = None
    site: float | None = None
    lab: float | None = None


LIGHT = Kind("numbers, lines and trees", updates=20, site=0.9, lab=5)
PLANE = Kind("plane", updates=8, site=0.4, lab=5)
HIDDEN_VARIABLES = Kind("hidden variables", updates=3, site=0.8, lab=3)
FITS = Kind("fits to people")
TOPICS = {
    outliers: HIDDEN_VARIABLES,
    one_concept_or_two: HIDDEN_VARIABLES,
    which_way_is_up: HIDDEN_VARIABLES,
    do_people_do_this: FITS,
}


@dataclass(frozen=True)
class Subject:
    """An explorer, where the book first shows it."""

    explorer: Explorer
    page: str
    id: str
    cell: str

    @property
    def kind(self) -> Kind:
        """It goes by what the explorer computes and draws, wherever the book shows it."""
        by_picture = PLANE if any(panel.square for panel in self.explorer().panels) else LIGHT
        return TOPICS.get(inspect.getmodule(self.explorer.function), by_picture)


@cache
def subjects() -> list[Subject]:
    """In the order of the book."""
    known, found = {explorer.name: explorer for explorer in every_explorer()}, {}
    for page in ["welcome", *CHAPTERS]:
        for cell in nbformat.read(ROOT / "book" / f"{page}.ipynb", as_version=4).cells:
            if shown := re.match(r'cl\.show\(\s*(\w+),\s*id="([\w-]+)"', cell.source):
                found.setdefault(shown[1], Subject(known[shown[1]], page, shown[2], cell.source))
    return list(found.values())
