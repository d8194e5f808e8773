"""Reading a class's answers to an experiment."""

import os
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from conceptlib.checks import counted, shown
from conceptlib.errors import InputError
from conceptlib.people.classroom.code_symbols import EXPERIMENT, codes_in, has_codes
from conceptlib.people.classroom.codes import TOP_RATING
from conceptlib.people.classroom.pooling import abridged, file_bytes, place
from conceptlib.people.classroom.tables import rows_of, text_of
from conceptlib.people.classroom.writing import as_cell_text, csv_text
from conceptlib.people.experiments.design import EDGES, TOKEN, Design, designs_in
from conceptlib.people.experiments.predictions import Answer, exponents
from conceptlib.people.experiments.sittings import Sitting, decoded
from conceptlib.people.ratings import rater_names
from conceptlib.people.word_experiment import MATCHES

STORIES, ORDERS = ("A", "B"), ("one first", "three first")
ROWS_FORMAT = "conceptlib experiment rows 1"


@dataclass(frozen=True, eq=False, repr=False)
class ExperimentResults:
    """A class's answers to one experiment. Only the latest hand-in of each student is in it.

    Attributes:
        notices: What was left out or counted once, as sentences.
    """

    _design: Design
    _sittings: tuple[Sitting, ...]
    notices: tuple[str, ...]

    @property
    def raters(self) -> int:
        """How many students took part."""
        return len(self._sittings)

    def rows(self) -> list[dict[str, Any]]:
        """One dict an answer, with the keys of `Ratings.rows()`, the `story` ("A", "B" or None), and the `position`
        of the example set in that student's sitting, from 1.

        In the word game a rating is 1 for a pick, and there are also `order`, `condition` and `level`, as in
        `lewis_frank()`. A drawing has a row for each edge, whose probe is "left", "right", "bottom" or "top". Its
        rating is None, and `drawn_at` has its place from 0 to 100.
        """
        return [row for named in zip(self._names, self._sittings, strict=True) for row in self._rows_of(*named)]

    @cached_property
    def exponents(self) -> dict[Hashable, float]:
        """The sampling exponent θ that best fits each rater, in steps of 0.05, for those whose answers decide one."""
        design = self._design
        answers = list(map(_edge if design.draw else _rating, self.rows()))
        return exponents(design.task, answers, design.limit, design.rated)

    @cached_property
    def _names(self) -> list[str | None]:
        return rater_names(self._sittings)

    def _rows_of(self, rater: str | None, sitting: Sitting) -> Iterator[dict[str, Any]]:
        design = self._design
        story = STORIES[sitting.story] if design.stories else None
        for position, at in enumerate(sitting.order, 1):
            trial = design.trials[at]
            levels = {name: level for level, names in MATCHES.get(trial.category, {}).items() for name in names}
            for probe, answer in zip(trial.probes, sitting.answers[at], strict=False):
                own: dict[str, Any] = {"rating": (answer - 1) / (TOP_RATING - 1)} if answer else {}
                if design.task == "words":
                    about = {"order": order_of(sitting), "condition": trial.condition}
                    own = {"rating": float(answer)} | about | {"level": levels.get(probe, "other")}
                elif design.draw:
                    own = {"drawn_at": answer}
                if own:
                    row = {"rater": rater, "examples": trial.examples, "probe": probe, "rating": None, "count": 1}
                    yield row | {"story": story, "position": position} | own

    def __repr__(self) -> str:
        notices = "".join(f". {notice[:-1]}" for notice in self.notices[:5])
        return f"<Results of the {self._design.task} experiment, by {counted(self.raters, 'rater')}{notices}>"


def order_of(sitting: Sitting) -> str:
    """In the word game, whether the trials with one example came first."""
    return ORDERS[sitting.design.trials[sitting.order[0]].condition != "one"]


def _rating(row: dict[str, Any]) -> Answer:
    return Answer(row["rater"], row["examples"], row["probe"], row["rating"])


def _edge(row: dict[str, Any]) -> Answer:
    """An edge is where its drawer's belief falls to a half, or beyond the picture if it is at the picture's rim."""
    point = np.mean(row["examples"], axis=0, keepdims=True).ravel()
    point[EDGES.index(row["probe"]) // 2] = row["drawn_at"]
    probe = tuple(point.tolist()) if len(point) > 1 else row["drawn_at"]
    return Answer(row["rater"], row["examples"], probe, 0.5, row["drawn_at"] in (0, 100))


def read_experiment(*sources: str | os.PathLike[str]) -> ExperimentResults:
    """A class's answers to an experiment that was made with `conceptlib.experiment`.

    Args:
        *sources: Texts with codes in them, the experiment's link, and files, in any order. Codes need the link.
            A file that a student or the results page saved has it already.
    """
    texts = []
    for source in sources:
        if isinstance(source, str) and ("\n" in source or has_codes(source) or TOKEN.search(source)):
            texts.append((text_of(source, "the text"), "the text"))
        else:
            texts.append((text_of(file_bytes(source), Path(source).name), Path(source).name))
    designs = [design for text, _ in texts for design in designs_in(text)]
    sittings = []
    for text, name in texts:
        own, faults = sittings_in(text, name, designs)
        if faults:
            raise InputError(" ".join(map(str, faults[:5])))
        sittings += own
    if len(used := {sitting.design for sitting in sittings}) != 1:
        raise InputError(f"These hold answers to {len(used)} experiments. Give the codes or files of just one.")
    return results_of(sittings[0].design, sittings)


def sittings_in(text: str, source: str, designs: Iterable[Design]) -> tuple[list[Sitting], list[InputError]]:
    """The experiments' codes in a text, and an error for each that cannot be used."""
    if ROWS_FORMAT in text[:2000]:
        raise InputError(f"{source} has an experiment's rows, which are for analysis. Use the class's file or codes.")
    if re.search(r"conceptlib experiment (?!1\b)\d", text):
        raise InputError(f"{source} is from a newer release. Update conceptlib.")
    known, names, sittings, faults, strangers = {design.mark: design for design in designs}, _names(text), [], [], []
    for found in (found for found in codes_in(text) if found.kind == EXPERIMENT):
        try:
            if not found.fields:
                raise InputError
            sitting = decoded(found.fields, known)
        except InputError:
            faults.append(InputError(f"{found.fault(source)} Compare with what the student handed in."))
            continue
        if sitting:
            sittings.append(sitting._replace(student=names.get(sitting.tag, ""), place=place(found.row, source)))
        else:
            strangers.append(found.row)
    if strangers:
        which = f"{counted(len(strangers), 'code')}, from {place(strangers[0], source)} on"
        faults.insert(0, InputError(f"The experiment is not known for {which}. Add the link that the students used."))
    return sittings, faults


def _names(text: str) -> dict[str, str]:
    """By tag, from the rows of our own files."""
    rows = rows_of(text) if re.search(r"\btag-\w{6}", text[:5000], re.IGNORECASE) else []
    headings = next((own for row in rows if {"student", "tag"} <= {*(own := [cell.lower() for cell in row])}), [])
    named = (dict(zip(headings, row, strict=False)) for row in rows)
    return {row.get("tag", "")[4:].upper(): row.get("student", "").removeprefix("'") for row in named}


def results_of(design: Design, sittings: Sequence[Sitting]) -> ExperimentResults:
    """A code counts its student's corrections, so the latest is known in whatever order they come."""
    latest: dict[str, Sitting] = {}
    notices = []
    for sitting in sorted((each for each in sittings if each.design == design), key=lambda each: each.attempt):
        if earlier := latest.get(sitting.tag):
            sitting = sitting._replace(student=sitting.student or earlier.student)
            how = "the same answers twice" if earlier.answers == sitting.answers else "again"
            who = shown(sitting.student or sitting.tag)
            notices.append(f"{who} handed in {how}: {sitting.place} is counted, and not {earlier.place}.")
        latest[sitting.tag] = sitting
    return ExperimentResults(design, tuple(latest.values()), abridged(notices))


def rows_csv(results: ExperimentResults) -> str:
    """The rows for a spreadsheet or for R. Braces keep a list from passing for one number."""

    def cell(value: Any) -> Any:
        if isinstance(value, tuple):
            return "{" + ", ".join(map(str, value)) + "}"
        return as_cell_text(value) if isinstance(value, str) else value

    rows = results.rows()
    return csv_text([(*rows[0], "format"), *((*map(cell, row.values()), ROWS_FORMAT) for row in rows)])
