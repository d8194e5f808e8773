"""One thing that was pasted or opened on the results page: what could be read from it, and how to say so."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from conceptlib.checks import counted
from conceptlib.errors import InputError
from conceptlib.explorers.controls import Numbers
from conceptlib.models.number_game import LARGEST_LIMIT
from conceptlib.people.classroom.cell_values import lettered_set, scale_in
from conceptlib.people.classroom.code_symbols import EXPERIMENT, codes_in, has_codes
from conceptlib.people.classroom.codes import ratings_from_codes
from conceptlib.people.classroom.columns import OPEN
from conceptlib.people.classroom.faults import Unclear
from conceptlib.people.classroom.pooling import FORMAT
from conceptlib.people.classroom.reading import ratings_from
from conceptlib.people.classroom.table_layout import Corrections, Table, letters, understand
from conceptlib.people.classroom.tables import text_of
from conceptlib.people.experiments.design import Design, designs_in
from conceptlib.people.experiments.results import ROWS_FORMAT, sittings_in
from conceptlib.people.experiments.sittings import Sitting
from conceptlib.people.ratings import Ratings

MOST_ERRORS, ROWS_SHOWN, MOST_COLUMNS, LONGEST_CELL = 10, 40, 150, 60
ADVICE = {
    "examples": "Give them in the Examples box.",
    "scale": "Correct the rating, or give the scale that the class used in the Scale box.",
    "columns": "Say below what each column holds, or that the students run across the top.",
    "rows": "Say below whether it counts.",
    "sheet": "Choose one below.",
}


class Source(NamedTuple):
    """Pasted text or a file's bytes, what was typed in its boxes, and its `Corrections` as JSON."""

    name: str
    content: str | bytes
    examples: str = ""
    scale: str = ""
    corrections: str = "{}"


class Reading:
    """A source's ratings and designs. Its experiments' codes are read once the designs of all sources are known."""

    def __init__(self, source: Source) -> None:
        self.source, self._text = source, ""
        self.ratings: Ratings | None = None
        self.designs: list[Design] = []
        self.sittings: list[Sitting] = []
        self._errors: list[InputError] = []
        self._code_errors: list[InputError] = []
        self._decoded_with: Sequence[Design] | None = None
        self._of_experiment = False
        self._scale = 0.0, 1.0
        given = json.loads(source.corrections)
        self._said = Corrections(**{name: given[name] for name in Corrections._fields if name in given})
        try:
            self._read()
        except InputError as error:
            self._errors = [error]

    def _read(self) -> None:
        name, content, examples, scale, _ = self.source
        self._text = text = text_of(content, name, self._said.sheet)
        kinds = {found.kind for found in codes_in(text)} if FORMAT not in text[:2000] and has_codes(text) else set()
        self.designs = designs_in(text)
        self._of_experiment = bool(self.designs) or EXPERIMENT in kinds or ROWS_FORMAT in text[:2000]
        if self._of_experiment or (isinstance(content, str) and not text.strip()):
            self.ratings = ratings_from_codes(text, name, self._errors) if kinds - {EXPERIMENT} else None
            return
        try:
            seen = lettered_set(examples) or Numbers("Examples", 1, LARGEST_LIMIT).read(examples)
            self._scale = scale_in(scale) if scale.strip() else self._scale
        except InputError as error:
            raise InputError(f"In the boxes for {name}: {error}") from None
        self.ratings = ratings_from(text, seen, self._scale, name, self._errors, self._said)

    def decode(self, designs: Sequence[Design]) -> None:
        """Read the codes of these experiments."""
        if self._of_experiment and designs != self._decoded_with:
            self._decoded_with = designs
            try:
                self.sittings, self._code_errors = sittings_in(self._text, self.source.name, designs)
            except InputError as error:
                self._code_errors = [error]

    @cached_property
    def _table(self) -> Table | None:
        """Codes and our own tables leave nothing to correct. If a correction is at fault, it is shown without any."""
        text = self._text
        if text.strip() and not (self._of_experiment or FORMAT in text[:2000] or (self.ratings and has_codes(text))):
            for said in (self._said, Corrections()):
                with suppress(InputError):
                    table = understand(text, self._scale, said)
                    return table if max(map(len, table.rows)) > 1 else None
        return None

    def describe(self, first_row: int = 1) -> dict[str, Any]:
        """A line about the source, its errors, and some rows of its table as it was understood."""
        errors = self._errors + self._code_errors
        said = [f"{e.args[0]} {ADVICE[e.args[1]]}" if isinstance(e, Unclear) else str(e) for e in errors[:MOST_ERRORS]]
        said += [f"And {len(errors) - MOST_ERRORS:,} more."] * (len(errors) > MOST_ERRORS)
        raters = len({sitting.tag for sitting in self.sittings}) + (self.ratings.raters if self.ratings else 0)
        if raters:
            status = counted(raters, "rater") + f", {len(errors):,} left out" * bool(errors)
        else:
            status = "not used" if errors else ", ".join(f"the design of “{title_of(each)}”" for each in self.designs)
        sheets: list[str] = next((error.args[2] for error in errors if error.args[1:2] == ("sheet",)), [])
        table = self._table and _shown(self._table, first_row)
        asks = bool(table or self.source.examples or self.source.scale) or any(isinstance(e, Unclear) for e in errors)
        return {"status": status, "errors": said, "asks": asks and not sheets, "sheets": sheets, "table": table}


def title_of(design: Design) -> str:
    """Its own, or else that of its task."""
    usual = {"numbers": "The number game", "words": "The word game"}
    return design.title or usual.get(design.task, "Healthy levels")


def _shown(table: Table, first_row: int) -> Mapping[str, Any]:
    """The headings and the rows in doubt are on every page."""
    width, total = min(max(map(len, table.rows)), MOST_COLUMNS), len(table.rows)
    first = first_row if 0 < first_row <= total else 1
    doubted = [number for number, why in table.left_out.items() if why == OPEN]
    numbers = sorted({*range(first, min(first + ROWS_SHOWN, total + 1)), table.heading_row, *doubted} - {0})

    def row(number: int) -> dict[str, Any]:
        cells = [cell[:LONGEST_CELL] for cell in table.rows[number - 1][:width]]
        counts = None if number in doubted else number > table.heading_row and number not in table.left_out
        return {"number": number, "cells": cells + [""] * (width - len(cells)), "counts": counts}

    return {
        "columns": [{"letter": letters(column), "role": table.roles.get(column)} for column in range(width)],
        "rows": [row(number) for number in numbers if any(table.rows[number - 1])],
        "headingRow": table.heading_row,
        "pages": [[start, min(start + ROWS_SHOWN - 1, total)] for start in range(1, total + 1, ROWS_SHOWN)][:500],
        "first": first,
    }
