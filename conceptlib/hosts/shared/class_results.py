"""What the class's page shows for the codes and files that it has been given. Both hosts use it."""

import base64
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from conceptlib.checks import counted, shown
from conceptlib.drawing import Scene
from conceptlib.errors import InputError
from conceptlib.explorers.controls import Numbers
from conceptlib.explorers.declaration import Explorer
from conceptlib.explorers.parts import parsing
from conceptlib.hosts.shared.frames import Frame, frame
from conceptlib.hosts.shared.rating_form import SETS
from conceptlib.models.number_game import LARGEST_LIMIT
from conceptlib.people.classroom.cell_values import Scale
from conceptlib.people.classroom.faults import NoExamples, OffScale, problem
from conceptlib.people.classroom.pooling import merge_ratings, raters_by_set
from conceptlib.people.classroom.reading import ratings_from_bytes, ratings_from_text
from conceptlib.people.classroom.writing import class_csv
from conceptlib.people.ratings import Examples, Ratings, unordered
from conceptlib.views.class_results import class_scene, studies_of

TITLE = "The class, the published ratings and the model"
PASTED = "the pasted text"
MOST_SETS, MOST_ERRORS = 300, 10
BOXES: Mapping[type[InputError], str] = {
    NoExamples: "Give them in the Examples box.",
    OffScale: "Correct the rating, or give the scale that the class used in the Scale box.",
}
"""The faults that a source's boxes can mend, and the page's advice for each."""


class Source(NamedTuple):
    """Pasted text or a file's bytes, with what was typed in its Examples and Scale boxes."""

    name: str
    content: str | bytes
    examples: str = ""
    scale: str = ""


class Reading(NamedTuple):
    """What could be read from a source, and why the rest could not."""

    ratings: Ratings | None
    errors: list[InputError]


class Desk:
    """A class's sources, each read once, and any ratings that a notebook had read already."""

    def __init__(self, given: Ratings | None = None) -> None:
        self._given = given
        self._sources: list[Source] = []
        self._readings: dict[Source, Reading] = {}
        self.ratings = given and merge_ratings([given])

    def load(self, sources: Sequence[Source]) -> None:
        """Replace the sources."""
        if self._sources == list(sources):
            return
        self._readings = {source: self._readings.get(source) or _read(source) for source in sources}
        self._sources = list(sources)
        parts = list(filter(None, [self._given, *(self._readings[source].ratings for source in sources)]))
        self.ratings = merge_ratings(parts) if parts else None

    def report(self, chosen: str = "", study: str = "") -> Frame:
        """A frame of the chosen set and study, or else of the first on offer, with the menus and messages."""
        raters = raters_by_set(self.ratings) if self.ratings else {}
        sets = {_key(examples): examples for examples in sorted(raters, key=lambda each: -raters[each])[:MOST_SETS]}
        counts = {key: f" ({counted(raters[examples], 'rater')})" for key, examples in sets.items()}
        sets |= {_key(examples): examples for examples in SETS.values()}
        chosen = chosen if chosen in sets else next(iter(sets))
        studies = studies_of(sets[chosen])
        study = study if study in studies else next(iter(studies), "")
        self._showing = sets[chosen], study
        notices = list(self.ratings.notices if self.ratings else ())
        if len(raters) > MOST_SETS:
            notices.append(f"The menu lists the {MOST_SETS} most rated of {len(raters):,} sets. The CSV has them all.")
        return frame(Explorer(self.scene, {}, {}, {}), {}) | {
            "sets": [[key, _caption(examples) + counts.get(key, "")] for key, examples in sets.items()],
            "chosen": chosen,
            "rated": chosen in counts,
            "studies": studies,
            "study": study,
            "total": f"{counted(self.ratings.raters, 'rater')} in all." if self.ratings else "",
            "notices": notices,
            "sources": [_describe(source, self._readings[source]) for source in self._sources],
        }

    def scene(self) -> Scene:
        """The picture of the last report."""
        examples, study = self._showing
        return class_scene(examples, self.ratings, study)


_PAGE = Desk()


def answer(sources: list[dict[str, str]], chosen: str = "", study: str = "", csv: bool = False) -> Any:
    """The worker's reply to the site's page, where a source has `text`, or else `data` in base 64."""
    _PAGE.load(
        [
            Source(s["name"], s["text"] if "text" in s else base64.b64decode(s["data"]), s["examples"], s["scale"])
            for s in sources
        ]
    )
    return _PAGE.ratings and class_csv(_PAGE.ratings) if csv else _PAGE.report(chosen, study)


def _read(source: Source) -> Reading:
    name, content, skipped = source.name, source.content, list[InputError]()
    if isinstance(content, str) and not content.strip():
        return Reading(None, [])
    try:
        examples, scale = Numbers("Examples", 1, LARGEST_LIMIT).read(source.examples), _scale(source.scale)
    except InputError as error:
        return Reading(None, [InputError(f"In the boxes for {name}: {error}")])
    try:
        if isinstance(content, str):
            return Reading(ratings_from_text(content, examples, scale, name, skipped), skipped)
        return Reading(ratings_from_bytes(content, examples, scale, name, skipped), skipped)
    except InputError as error:
        return Reading(None, [error])


def _scale(text: str) -> Scale | None:
    if not text.strip():
        return None
    ends = re.fullmatch(r"\(?(-?\d+(?:\.\d+)?) *(?:to|\.\.+|[-,; ]) *(-?\d+(?:\.\d+)?)\)?", parsing.tidy(text).lower())
    if not ends or float(ends[1]) >= float(ends[2]):
        raise InputError(f"The scale is {shown(text)}. Give the lowest and the highest rating, as in 1 to 7.")
    return float(ends[1]), float(ends[2])


def _describe(source: Source, reading: Reading) -> dict[str, Any]:
    """A line about the source, its errors, and whether to offer its boxes."""
    errors = [
        f"{problem(error)} {BOXES[type(error)]}" if type(error) in BOXES else str(error)
        for error in reading.errors[:MOST_ERRORS]
    ]
    asks = bool(source.examples or source.scale) or any(type(error) in BOXES for error in reading.errors)
    if len(reading.errors) > MOST_ERRORS:
        errors.append(f"And {len(reading.errors) - MOST_ERRORS:,} more.")
    if not reading.ratings:
        return {"status": "not used" if errors else "", "errors": errors, "asks": asks}
    left_out = f", {len(reading.errors):,} left out" if errors else ""
    return {"status": counted(reading.ratings.raters, "rater") + left_out, "errors": errors, "asks": asks}


def _key(examples: Examples) -> str:
    return ",".join(map(str, unordered(examples)))


def _caption(examples: Examples) -> str:
    letter = next((f"{letter}: " for letter, known in SETS.items() if known == examples), "")
    return letter + ", ".join(map(str, examples[:12])) + ", …" * (len(examples) > 12)
