"""A class's answers to an experiment, beside the strong and the weak model. Two groups stand side by side."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conceptlib.checks import counted
from conceptlib.drawing import Axis, Boxes, Dots, Labels, Line, Panel, Scene, bars
from conceptlib.drawing.marks import Mark
from conceptlib.models.words import WordLearning
from conceptlib.people.classroom.codes import TOP_RATING
from conceptlib.people.experiments.design import Design, Trial
from conceptlib.people.experiments.predictions import belief
from conceptlib.people.experiments.results import ORDERS, STORIES, ExperimentResults, order_of
from conceptlib.people.experiments.sittings import Sitting
from conceptlib.people.published import lewis_frank
from conceptlib.people.word_experiment import CONDITIONS, LEVELS, MATCHES, predicted_shares, taxonomy
from conceptlib.views.class_means import CLASS, exponents_panel, mean_and_error, whiskers, with_errors
from conceptlib.views.common import unit_axis
from conceptlib.views.levels import line_panel, plane_panel
from conceptlib.views.numbers import CHANCE_AXIS, HALF_AXIS, given_marks
from conceptlib.views.reach import field_of, levels_around
from conceptlib.views.wording import in_words
from conceptlib.views.words import CONDITION_CAPTIONS

MOST_BOXES = 60
STRONG: dict[str, Any] = {"color": "prediction", "label": "strong"}
WEAK: dict[str, Any] = {"color": "rival", "label": "weak"}
LEVEL, PLANE = Axis(0, 100, "level"), (Axis(0, 100, "first level"), Axis(0, 100, "second level"))
Answers = list[tuple[int, ...]]


def pictures_of(design: Design) -> list[str]:
    """What can be drawn: each example set, or for the word game each way to divide the class."""
    if design.task == "words":
        return ["Words, by order", "Words, by story"][: 1 + bool(design.stories)]
    return [", ".join(map(str, trial.examples[:8])) + ", …" * (len(trial.examples) > 8) for trial in design.trials]


def experiment_scene(results: ExperimentResults, picture: int) -> Scene:
    """One of `pictures_of`. With nobody's answers, it shows what the models expect."""
    design, by_order = results._design, results._design.task == "words" and picture == 0
    names = ORDERS if by_order else [f"story {story}" for story in STORIES] if design.stories else [""]
    groups: dict[str, dict[Any, Sitting]] = {name: {} for name in names}
    for rater, sitting in zip(results._names, results._sittings, strict=True):
        groups[order_of(sitting) if by_order else names[sitting.story]][rater] = sitting
    drawn = []
    for name, people in groups.items():
        if design.task == "words":
            count, panels = len(people), [_words(design, list(people.values()), name)]
        else:
            answers = [sitting.answers[picture] for sitting in people.values() if sitting.answers[picture]]
            count, panels = len(answers), _PANELS[design.task](design, design.trials[picture], answers)
        if not results.raters:
            panels[0] = replace(panels[0], title="What the model expects")
            return Scene([replace(panel, width=1 / len(panels)) for panel in panels], _NOBODY)
        title = f"{name[:1].upper() + name[1:] or 'The class'}: {counted(count, 'rater')}"
        drawn.append([replace(panels[0], title=title), *panels[1:]])
    rows = [panel for row in zip(*drawn, strict=True) for panel in row]
    found = {
        name: {who: results.exponents[who] for who in people if who in results.exponents}
        for name, people in groups.items()
    }
    panels = [replace(panel, width=0.5 if len(rows) > 1 else 1) for panel in rows]
    return Scene([*panels, exponents_panel(found)], _summary(results, picture, found))


_NOBODY = "No answers yet. Where strong and weak sampling are far apart, a student’s answer can tell you most."


def _summary(results: ExperimentResults, picture: int, found: dict[str, dict[Any, float]]) -> str:
    design, measured = results._design, {name: mean_and_error(list(own.values())) for name, own in found.items()}
    shown = "" if design.task == "words" else f"They saw {in_words(design.trials[picture].examples)}. "
    means = [_plus_minus(*pair) + f" ({name})" * bool(name) for name, pair in measured.items() if found[name]]
    said = [f"{shown}Over all the sets, the mean θ is {in_words(means)}."] if means else [shown.strip()]
    if len(means) == 2:
        (first, first_error), (second, second_error) = measured.values()
        said.append(f"The difference is {_plus_minus(first - second, math.hypot(first_error, second_error))}.")
    if without := results.raters - len(results.exponents):
        said.append(f"The answers of {counted(without, 'rater')} do not decide a θ.")
    return " ".join(said)


def _plus_minus(mean: float, error: float) -> str:
    return f"{round(mean, 2) + 0:.2f}".replace("-", "−") + ("" if math.isnan(error) else f"\u00a0±\u00a0{error:.2f}")


def _models(design: Design, trial: Trial, probes: Sequence[Any]) -> list[Any]:
    return [belief(design.task, trial.examples, theta, design.limit).generalize(probes) for theta in (1, 0)]


def _rated(design: Design, trial: Trial, answers: Answers) -> tuple[Any, Any, dict[str, Any]]:
    """The mean rating of each probe, its standard error, and their table."""
    ratings = [[(own[at] - 1) / (TOP_RATING - 1) for own in answers if own[at]] for at in range(len(trial.probes))]
    means, errors = np.transpose([mean_and_error(each) for each in ratings])
    strong, weak = np.round(_models(design, trial, trial.probes), 4)
    people = {"Class": means.round(4), "Standard error": errors.round(4), "Answers": list(map(len, ratings))}
    return means, errors, {"Probe": list(map(str, trial.probes))} | people | {"Strong": strong, "Weak": weak}


def _edges(trial: Trial, answers: Answers) -> tuple[Any, Any, dict[str, Any]]:
    """Likewise for the edges of drawings."""
    means, errors = np.transpose([mean_and_error([own[at] for own in answers]) for at in range(len(trial.probes))])
    return means, errors, {"Edge": trial.probes, "Class": means.round(2), "Standard error": errors.round(2)}


def _numbers(design: Design, trial: Trial, answers: Answers) -> list[Panel]:
    means, errors, table = _rated(design, trial, answers)
    numbers = range(1, 101) if design.limit == 100 else trial.probes
    strong = belief(design.task, trial.examples, 1, design.limit).generalize(numbers)
    marks: list[Mark] = [bars(numbers, strong, width=0.008 * design.limit, **STRONG)]
    marks.append(Dots(trial.probes, table["Weak"], shape="ring", size=0.55, **WEAK))
    marks += [*with_errors(trial.probes, means, errors), *given_marks(trial.examples)]
    return [Panel(marks, HALF_AXIS if design.limit == 100 else Axis(0, 1.01 * design.limit), CHANCE_AXIS, table=table)]


def _line(design: Design, trial: Trial, answers: Answers) -> list[Panel]:
    levels = levels_around(trial.examples)
    strong, weak = _models(design, trial, levels.tolist())
    marks: list[Mark] = [Line(levels, strong, **STRONG), Line(levels, weak, style="dashed", **WEAK)]
    means, errors, table = _edges(trial, answers) if design.draw else _rated(design, trial, answers)
    if not design.draw:
        marks += [*with_errors(trial.probes, means, errors), *[_asked(trial.probes, 0)] * (not answers)]
    elif answers:
        shares = np.mean([(low <= levels) & (levels <= high) for low, high in answers], axis=0)
        marks += [
            Line(levels, shares, color="people", width=0.08, label="share inside"),
            whiskers(means, 0.5, across=errors),
        ]
        marks.append(Dots(means, 0.5, label="mean end ± 1 s.e.", **CLASS))
    return [line_panel(marks, trial.examples, axis=LEVEL, table=table)]


def _asked(x: Any, y: Any) -> Dots:
    return Dots(x, y, shape="ring", size=0.55, color="muted", label="probe")


def _plane(design: Design, trial: Trial, answers: Answers) -> list[Panel]:
    strong, weak = (field_of(belief("plane", trial.examples, theta)) for theta in (1, 0))
    marks: list[Mark] = [replace(strong, label="strong"), replace(weak, levels=(), style="dashed", **WEAK)]
    if design.draw:
        means, errors, table = _edges(trial, answers)
        if answers:
            (left, right, bottom, top), (wide, tall) = means, np.kron(np.eye(2), [1, 1]) * errors
            x, y = [left, right, *[(left + right) / 2] * 2], [*[(bottom + top) / 2] * 2, bottom, top]
            marks.append(Boxes(*np.transpose(answers[:MOST_BOXES]), style="outline", color="people", opacity=0.2))
            marks.append(
                Line(
                    [left, right, right, left, left],
                    [bottom, bottom, top, top, bottom],
                    color="people",
                    width=0.2,
                    label="mean ± 1 s.e.",
                )
            )
            marks.append(whiskers(x, y, across=wide, up=tall, width=0.2))
        return [replace(plane_panel(marks, trial.examples, axes=PLANE, height=16), table=table)]
    means, errors, table = _rated(design, trial, answers)
    # A probe has the same number in both panels: its rank under strong sampling.
    order = np.argsort(-table["Strong"], kind="stable")
    ranks, (x, y) = np.arange(1, len(order) + 1), np.transpose(trial.probes)[:, order]
    marks += [_asked(x, y), Labels(x, y, list(map(str, ranks)), shift=(0.35, 0.55), align="left", answer=False)]
    profile: list[Mark] = [Dots(ranks, table["Strong"][order], size=0.55, **STRONG)]
    profile += [
        Dots(ranks, table["Weak"][order], shape="ring", size=0.55, **WEAK),
        *with_errors(ranks, means[order], errors[order]),
    ]
    axis = Axis(0.4, len(order) + 0.6, "probe", ranks[:: math.ceil(len(order) / 12)].tolist())
    ratings = Panel(profile, axis, unit_axis(), title="The rating of each probe", height=8, table=table)
    return [replace(plane_panel(marks, trial.examples, axes=PLANE, height=14), table={}), ratings]


_PANELS = {"numbers": _numbers, "line": _line, "plane": _plane}


def _words(design: Design, sittings: Sequence[Sitting], order: str) -> Panel:
    """A person's share is the mean over their categories, and the errors are over people."""
    cells = [(condition, level) for condition in CONDITIONS for level in LEVELS]

    def shares(sitting: Sitting, condition: str, level: str) -> list[int]:
        own = [(trial, picks) for trial, picks in zip(design.trials, sitting.answers, strict=True) if picks]
        shown = [(trial, picks) for trial, picks in own if trial.condition == condition]
        return [picks[trial.probes.index(name)] for trial, picks in shown for name in MATCHES[trial.category][level]]

    people = [[sum(own) / len(own) for each in sittings if (own := shares(each, *cell))] for cell in cells]
    means, errors = np.transpose([mean_and_error(each) for each in people])
    predicted = [predicted_shares(WordLearning(taxonomy(), sampling=theta)) for theta in (1, 0)]
    strong, weak = ([by_cell[cell] for cell in cells] for by_cell in predicted)
    y = np.array([4 * CONDITIONS.index(condition) + LEVELS.index(level) + 1 for condition, level in cells])
    marks: list[Mark] = [
        Boxes(0, strong, y - 0.38, y + 0.38, opacity=0.5, **STRONG),
        Dots(weak, y, shape="ring", size=0.55, **WEAK),
    ]
    table = {"Examples": [cell[0] for cell in cells], "Level": [cell[1] for cell in cells], "Class": means.round(4)}
    table |= {"Standard error": errors.round(4), "Strong": np.round(strong, 4), "Weak": np.round(weak, 4)}
    if studied := [row for row in lewis_frank() if row.order == order and row.timing == "simultaneous"]:
        published = [
            np.mean([row.proportion for row in studied if (row.examples, row.level) == cell]) for cell in cells
        ]
        marks.append(Dots(published, y, shape="cross", size=0.5, answer=True, label="Lewis and Frank"))
        table["Lewis and Frank"] = np.round(published, 4)
    if (known := np.isfinite(means)).any():
        marks += [whiskers(means, y, across=errors), Dots(means[known], y[known], label="the class ± 1 s.e.", **CLASS)]
    marks.append(Labels(0, y[::3] - 1, [f"Shown {each}" for each in CONDITION_CAPTIONS], align="left", bold=True))
    rows = Axis(15.7, -0.7, ticks=dict(zip(y.tolist(), [level for _, level in cells], strict=True)))
    return Panel(marks, unit_axis("share picked"), rows, height=18, margin=7, table=table)
