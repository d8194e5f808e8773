"""What the class's page shows for the codes and files that it has been given. Both hosts use it."""

import base64
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from conceptlib.checks import counted
from conceptlib.drawing import Scene
from conceptlib.explorers.declaration import Explorer
from conceptlib.hosts.shared.class_sources import Reading, Source, title_of
from conceptlib.hosts.shared.frames import Frame, frame
from conceptlib.people.classroom.pooling import LARGEST_INPUT, LARGEST_OWN, merge_ratings, raters_by_set
from conceptlib.people.classroom.writing import class_csv
from conceptlib.people.experiments.results import ExperimentResults, results_of, rows_csv
from conceptlib.people.experiments.sittings import sittings_csv
from conceptlib.people.published import SETS
from conceptlib.people.ratings import Examples, Ratings, identity, unordered
from conceptlib.views.class_results import class_scene, studies_of
from conceptlib.views.experiment_results import experiment_scene, pictures_of

TITLE = "The class, the published ratings and the model"
PASTED = "the pasted text"
MOST_SETS = 300


class Desk:
    """A class's sources, each read once, and anything that a notebook had read already."""

    def __init__(self, given: Ratings | ExperimentResults | None = None) -> None:
        self._given = given
        self._readings: dict[Source, Reading] = {}
        self._loaded: tuple[list[Source], bool] | None = None
        self._contents: dict[str, bytes] = {}
        self._experiment: ExperimentResults | None = None
        self._state: Mapping[str, Any] | None = None
        self.load([])
        self.report()

    def load(self, sources: Sequence[Source], latest: bool = False) -> None:
        """Replace the sources."""
        if self._loaded == (list(sources), latest):
            return
        self._readings = {source: self._readings.get(source) or Reading(source) for source in sources}
        self._loaded, readings, given = (list(sources), latest), self._readings.values(), self._given
        parts = [part for part in (given, *(each.ratings for each in readings)) if isinstance(part, Ratings)]
        self.ratings = merge_ratings(parts, latest) if parts else None
        sittings = list(given._sittings) if isinstance(given, ExperimentResults) else []
        designs = [*(each.design for each in sittings[:1]), *(design for each in readings for design in each.designs)]
        for reading in readings:
            reading.decode(designs)
            sittings += reading.sittings
        self.experiments = tuple(results_of(design, sittings) for design in dict.fromkeys(designs))

    def report(self, chosen: str = "", study: str = "", first_rows: Mapping[str, int] | None = None) -> Frame:
        """A frame of the chosen set and study, or else of the first on offer, with the menus and messages."""
        raters = raters_by_set(self.ratings) if self.ratings else {}
        ours = {_key(each): each for each in sorted(raters, key=lambda each: -raters[each])[:MOST_SETS]}
        sets = ours | {_key(examples): examples for examples in SETS.values()}
        captions = {key: _caption(sets[key]) + f" ({counted(raters[each], 'rater')})" for key, each in ours.items()}
        pictures: dict[str, tuple[ExperimentResults, int]] = {}
        for results in sorted(self.experiments, key=lambda each: not each.raters):
            for place, caption in enumerate(pictures_of(results._design)):
                pictures[key := f"{results._design.mark}:{place}"] = results, place
                captions[key] = f"{title_of(results._design)}: {caption} ({counted(results.raters, 'rater')})"
        captions |= {key: _caption(examples) for key, examples in sets.items() if key not in captions}
        chosen = chosen if chosen in captions else next(iter(captions))
        self._experiment, place = pictures.get(chosen, (None, 0))
        studies = [] if self._experiment else studies_of(sets[chosen])
        study = study if study in studies else next(iter(studies), "")
        self.scene: Callable[[], Scene] = (
            partial(experiment_scene, self._experiment, place)
            if self._experiment
            else partial(class_scene, sets[chosen], self.ratings, study)
        )
        parts = [each for each in (self.ratings, *self.experiments) if each and each.raters]
        notices = [notice for each in parts for notice in each.notices]
        if len(raters) > MOST_SETS:
            notices.append(f"The menu lists the {MOST_SETS} most rated of {len(raters):,} sets. The CSV has them all.")
        return drawn(self.scene) | {
            "sets": list(map(list, captions.items())),
            "chosen": chosen,
            "rated": bool(self._experiment.raters) if self._experiment else chosen in ours,
            "studies": None if self._experiment else studies,  # An experiment leaves no choice.
            "study": study,
            "total": f"{counted(sum(each.raters for each in parts), 'rater')} in all." if parts else "",
            "saves": ["class", "rows"] * bool(self._experiment.raters) if self._experiment else ["class"] * bool(ours),
            "corrected": self._has_corrections(),
            "notices": notices,
            "sources": [each.describe((first_rows or {}).get(s.name, 1)) for s, each in self._readings.items()],
        }

    def _has_corrections(self) -> bool:
        """Whether some student handed in different ratings of one set."""
        read = [each for each in self.ratings._as_read[0] if identity(each)] if self.ratings else []
        versions = {(identity(each), unordered(each.examples), frozenset(each.answers)) for each in read}
        return len({version[:2] for version in versions}) < len(versions)

    def answer(self, state: Mapping[str, Any] | None = None, save: str = "") -> Any:
        """The reply to a page, whose state is as it stores it, but with each file's `data` sent only once.

        Without a state, the reply is the last one, whole. With `save`, it is a table of what is on show.
        None asks for all the data again.
        """
        if state is None:
            return self._state and {**self._state, "sources": list(map(self._with_data, self._state["sources"]))}
        files = [source for source in state["sources"] if "text" not in source]
        if any("data" not in file and file["name"] not in self._contents for file in files):
            return None
        self._contents = {
            f["name"]: base64.b64decode(f["data"]) if "data" in f else self._contents[f["name"]] for f in files
        }
        self._state = state
        self.load(list(map(self._source, state["sources"])), state["latest"])
        report = self.report(
            state["chosen"], state["study"], {each["name"]: each["first"] for each in state["sources"]}
        )
        if save and self._experiment:
            return rows_csv(self._experiment) if save == "rows" else sittings_csv(self._experiment._sittings)
        return self.ratings and class_csv(self.ratings) if save else report

    def _source(self, sent: Mapping[str, Any]) -> Source:
        content = sent["text"] if "text" in sent else self._contents[sent["name"]]
        return Source(sent["name"], content, sent["examples"], sent["scale"], json.dumps(sent["corrections"]))

    def _with_data(self, sent: Mapping[str, Any]) -> Mapping[str, Any]:
        return sent if "text" in sent else {**sent, "data": base64.b64encode(self._contents[sent["name"]]).decode()}


def drawn(scene: Callable[[], Scene]) -> Frame:
    """The frame of a picture that has no controls."""
    return frame(Explorer(lambda: scene(), {}, {}, {}), {})


def page_facts(reports: Sequence[Frame]) -> dict[str, Any]:
    """What the page's script needs to know. It shows the `reports` until Python has answered."""
    return {"title": TITLE, "reports": reports, "pasted": PASTED, "largest": [LARGEST_INPUT, LARGEST_OWN]}


_page = cache(Desk)


def answer(**request: Any) -> Any:
    """In the site's worker, where there is one page."""
    return _page().answer(**request)


def _key(examples: Examples) -> str:
    return ",".join(map(str, unordered(examples)))


def _caption(examples: Examples) -> str:
    letter = next((f"{letter}: " for letter, known in SETS.items() if unordered(known) == unordered(examples)), "")
    return letter + ", ".join(map(str, examples[:12])) + ", …" * (len(examples) > 12)
