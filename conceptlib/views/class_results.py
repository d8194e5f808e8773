"""A class's mean ratings, beside published ones and the model's prediction."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from conceptlib.checks import counted
from conceptlib.drawing import Axis, Dots, Labels, Line, Panel, Scene, bars
from conceptlib.drawing.marks import Mark
from conceptlib.models.number_game import NumberGame
from conceptlib.people.classroom.pooling import hand_ins_of, raters_by_set
from conceptlib.people.experiments.predictions import Answer, exponents, limit_for
from conceptlib.people.published import bigelow_shares, tenenbaum
from conceptlib.people.ratings import Examples, Ratings, rater_names, unordered
from conceptlib.people.results import set_score
from conceptlib.people.scores import r_squared
from conceptlib.views.class_means import CLASS, exponents_panel, mean_and_error, with_errors
from conceptlib.views.common import unit_axis
from conceptlib.views.fits import NO_FILE
from conceptlib.views.numbers import CHANCE_AXIS, NUMBER_AXIS, NUMBERS, given_marks
from conceptlib.views.wording import in_words

Means = Mapping[int, float]


class Study(NamedTuple):
    """Whether a study used some examples, which is known without its data file, and its mean ratings for them."""

    used: Callable[[Examples], bool]
    means: Callable[[Examples], Means]


STUDIES = {
    "Tenenbaum": Study(lambda examples: examples in tenenbaum(), lambda examples: tenenbaum().means(examples)),
    "Bigelow and Piantadosi": Study(lambda examples: set_score(examples) is not None, bigelow_shares),
}
MOST_PROBES = 1000
"""Each probe is three dots, and many more would freeze the page."""

PUBLISHED: dict[str, Any] = {"color": "ink", "shape": "ring", "size": 0.6, "answer": True}


def studies_of(examples: Examples) -> list[str]:
    """The studies that showed people just these examples."""
    return [name for name, study in STUDIES.items() if study.used(examples)]


def class_scene(examples: Examples, ratings: Ratings | None, study: str) -> Scene:
    """One example set. The class need not have rated it, and `study` is "" if nobody else has."""
    published = STUDIES[study].means(examples) if study else {}
    ours: Means = {}
    counts: Mapping[int, int] = {}
    said = [f"The class has no ratings of {in_words(examples)} yet."]
    if ratings and examples in ratings:
        means, counts = ratings.means(examples), ratings.counts(examples)
        ours = {y: means[y] for y in sorted(sorted(means, key=lambda y: -counts[y])[:MOST_PROBES])}
        raters = next(n for rated, n in raters_by_set(ratings).items() if unordered(rated) == unordered(examples))
        said = [f"{counted(raters, 'rater')} saw {in_words(examples)}."]
        if len(means) > MOST_PROBES:
            said.append(f"Only the {MOST_PROBES:,} most rated probes are used here.")
    limit = limit_for(max([*examples, *ours]))
    numbers = list(NUMBERS) if limit == 100 else sorted({*ours, *published})
    model = dict(zip(numbers, NumberGame(limit).learn(examples).generalize(numbers).tolist(), strict=True))
    if ours:
        said.append(f"Class and model: {_fit(ours, model)}.")
    if ours and published:
        said.append(f"Class and {study}: {_fit(ours, published)}.")
    if published:
        said.append(f"{study} and model: {_fit(published, model)}.")
    else:
        said.append(NO_FILE if study else "We have no published ratings of these examples.")
    if limit > 100:
        said.append(f"The model’s numbers run to {limit:,}.")
    answers = [each for each in _answers(ratings, examples) if each.probe in ours] if ratings and ours else []
    by_probe: dict[int, list[float]] = {y: [] for y in ours}
    for each in answers:
        by_probe[each.probe].append(each.rating)
    errors = {y: mean_and_error(values)[1] for y, values in by_probe.items()}
    dots = [Dots(list(published), list(published.values()), label=study, **PUBLISHED)] if published else []
    overview = Panel(
        [
            bars(numbers, list(model.values()), width=0.008 * limit, color="prediction", label="model"),
            *dots,
            *with_errors(list(ours), list(ours.values()), list(errors.values())),
            *given_marks(sorted(set(examples))),
        ],
        NUMBER_AXIS if limit == 100 else Axis(0, 1.01 * limit),
        CHANCE_AXIS,
        title="Mean ratings, from 0 (no) to 1 (yes), and the model’s prediction",
        height=11,
        table=_table(ours, errors, counts, study, published, model),
    )
    against_model = [_pairs(model, published, PUBLISHED), _pairs(model, ours, CLASS)]
    against_study: list[Mark] = [_pairs(published, ours, CLASS)]
    if not ours.keys() & published.keys():
        why = (
            "No probes in common" if ours and published else "No published ratings" if ours else "No class ratings yet"
        )
        against_study = [Labels(0.03, 0.88, [why], align="left", color="muted")]
    scatters = [
        _scatter(against_model, "People against the model", "model", "people"),
        _scatter(against_study, "The class against the study", study or "study", "the class"),
    ]
    if found := exponents("numbers", [each for each in answers if each.rater], limit):
        scatters = [replace(each, width=1 / 3) for each in [*scatters, exponents_panel({"": found}, height=10)]]
    return Scene([overview, *scatters], " ".join(said))


def _answers(ratings: Ratings, examples: Examples) -> list[Answer]:
    named = zip(rater_names(hand_ins_of(ratings)), hand_ins_of(ratings), strict=True)
    own = [(rater, each.answers) for rater, each in named if unordered(each.examples) == unordered(examples)]
    return [Answer(rater, examples, probe, rating) for rater, answers in own for probe, rating in answers]


def _shared(first: Means, second: Means) -> tuple[list[float], list[float]]:
    probes = [probe for probe in first if probe in second]
    return [first[probe] for probe in probes], [second[probe] for probe in probes]


def _fit(first: Means, second: Means) -> str:
    x, y = _shared(first, second)
    if len(x) < 3:
        return "too few probes for r²"
    fit = r_squared(x, y)
    # Squaring would hide a class that read the scale backwards.
    backwards = fit >= 0.005 and np.cov(x, y)[0, 1] < 0
    return f"r²\u00a0=\u00a0{fit:.2f}" + ", but sloping the wrong way" * bool(backwards)


def _pairs(across: Means, up: Means, look: dict[str, Any]) -> Dots:
    return Dots(*_shared(across, up), **look)


def _scatter(marks: Sequence[Mark], title: str, across: str, up: str) -> Panel:
    x, y = unit_axis(across), unit_axis(up)
    agreement = Line([0, 1], [0, 1], color="muted", style="dotted", width=0.09)
    return Panel([agreement, *marks], x, y, title=title, height=10, width=0.5)


def _table(
    ours: Means, errors: Means, counts: Mapping[int, int], study: str, published: Means, model: Means
) -> dict[str, Any]:
    probes = list(ours or published)

    def column(means: Means) -> list[float]:
        return [round(means.get(probe, math.nan), 4) for probe in probes]

    table: dict[str, Any] = {"Probe": probes}
    if ours:
        table |= {
            "Class": column(ours),
            "Standard error": column(errors),
            "Answers": [counts[probe] for probe in probes],
        }
    return table | ({study: column(published)} if published else {}) | {"Model": column(model)}
