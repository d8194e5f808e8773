"""The most probable groupings of the examples, each as a row of filled and hollow dots."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_lowercase

import numpy as np
from numpy.typing import ArrayLike, NDArray

from conceptlib.drawing import Axis, Boxes, Dots, Field, Labels, Line, Panel, Place
from conceptlib.drawing.marks import Mark
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.views.common import with_dot_size
from conceptlib.views.levels import CHOLESTEROL, INSULIN, line_panel, plane_panel, samples
from conceptlib.views.numbers import STRIP
from conceptlib.views.wording import percent, top_rows

Ranked = Sequence[tuple[Collection[int], float]]
"""Groupings, best first: the indices of the examples that are drawn hollow, and the probability."""

Spots = NDArray[np.complex128]
"""Places in the plane, as x + iy."""

MARGIN = 3.9
"""Room for a percentage. Panels over one line share it, so that their dots line up."""

LETTERS = ascii_lowercase
"""What the examples are called in the plane, where a row of dots cannot show their positions."""

SIDE = 19.0
DOT = 1.25
"""A dot that holds a letter is this many ems across."""


def curves_panel(
    examples: Sequence[float], belief: BoxBelief | None, rival: BoxBelief | None, labels: tuple[str, str]
) -> Panel:
    """The prediction on a line, with a simpler model's dashed. The examples can be dragged."""
    marks: list[Mark] = []
    table = {}
    if belief and rival:
        levels = samples(CHOLESTEROL, 101, examples)
        table = {"Level": levels, labels[0]: belief.generalize(levels), labels[1]: rival.generalize(levels)}
        marks = [
            Line(levels, table[labels[0]], fill=True, color="prediction", label=labels[0]),
            Line(levels, table[labels[1]], style="dashed", color="rival", label=labels[1]),
        ]
    panel = line_panel(marks, examples, pointer=Place("examples", y=STRIP), table=table, height=8)
    return replace(panel, margin=MARGIN)


def contours_panel(
    examples: ArrayLike, belief: BoxBelief | None, rival: BoxBelief | None, labels: tuple[str, str]
) -> Panel:
    """The prediction in the plane, with a simpler model's boundary dashed. The examples have letters."""
    across, up = np.reshape(examples, (-1, 2)).T
    marks: list[Mark] = []
    if belief and rival:
        xs, ys = samples(CHOLESTEROL, 51, across), samples(INSULIN, 51, up)
        marks = [
            Field(xs, ys, belief.generalize_grid(xs, ys), color="prediction", label=labels[0]),
            Field(xs, ys, rival.generalize_grid(xs, ys), levels=(), style="dashed", color="rival", label=labels[1]),
        ]
    title = "The prediction, with lines at 0.5"
    panel = plane_panel(marks, examples, title=title, pointer=Place("examples"), height=SIDE, width=0.5)
    return replace(panel, marks=[*with_dot_size(panel, DOT).marks, *_letters(across + 1j * up)])


def _letters(points: Spots) -> list[Mark]:
    """Each letter is inside its dot, where no contour can cross it. One with no room there is on a stalk."""
    spots, names = _letter_spots(points), np.array(list(LETTERS[: len(points)]))
    moved = spots != points
    inside, outside = spots[~moved], spots[moved]
    letters = partial(Labels, shift=(0, 0.05), bold=True)
    marks: list[Mark] = [letters(inside.real, inside.imag, names[~moved].tolist(), color="paper")]
    if not moved.any():
        return marks
    stalks = np.ravel([points[moved], outside, outside * np.nan], "F")
    return [
        Line(stalks.real, stalks.imag, width=0.08),
        Dots(outside.real, outside.imag, size=DOT - 0.1, color="paper"),
        *marks,
        letters(outside.real, outside.imag, names[moved].tolist()),
    ]


def _letter_spots(points: Spots) -> Spots:
    """The points themselves, but the nearest free place for each that would cover an earlier one's letter."""
    em, spots = CHOLESTEROL.high / SIDE, points.copy()
    crowded = np.tril(np.abs(points[:, None] - points) < 1.1 * em, -1).any(axis=1)
    for index in np.flatnonzero(crowded):
        steps = np.arange(CHOLESTEROL.low + 4, CHOLESTEROL.high - 3, 2)
        places = (steps[:, None] + 1j * steps).ravel()
        taken = np.unique([points, spots])[:, None, None]
        squared = (steps[:, None] - taken.real) ** 2 + (steps - taken.imag) ** 2
        free = places[squared.min(axis=0).ravel() > (1.15 * DOT * em) ** 2]
        spots[index] = free[np.abs(free - points[index]).argmin()]
    return spots


def rows_on_a_line(examples: Sequence[float], ranked: Ranked, rows: int, noun: str, kinds: tuple[str, str]) -> Panel:
    """One row a grouping, with each dot under its example. `kinds` says what filled and hollow mean."""
    names = [f"{example:g}" for example in examples]
    axis = Axis(CHOLESTEROL.low, CHOLESTEROL.high, ticks=())
    return _rows(np.array(examples, dtype=float), names, axis, ranked, rows, noun, kinds)


def rows_by_letter(count: int, ranked: Ranked, rows: int, noun: str, kinds: tuple[str, str]) -> Panel:
    """One row a grouping and one column an example, to stand beside `contours_panel`."""
    names = list(LETTERS[:count])
    axis = Axis(-0.5, max(count, 1) - 0.5, "example", ticks=dict(enumerate(names or [""])))
    panel = _rows(np.arange(count, dtype=float), names, axis, ranked, rows, noun, kinds)
    return replace(panel, height=SIDE, width=0.5)


def _rows(
    places: Floats, names: Sequence[str], axis: Axis, ranked: Ranked, rows: int, noun: str, kinds: tuple[str, str]
) -> Panel:
    chances, row = np.array([chance for _, chance in ranked]), np.arange(len(ranked))
    # A column at a time, so that dragging one example leaves the dots before it as they were.
    hollow = np.array([i in members for i in range(len(places)) for members, _ in ranked], dtype=bool)
    x, y = places.repeat(len(row)), np.tile(row, len(places))
    band = (row - 0.42, row + 0.42)
    marks = [
        Boxes(axis.low, axis.high, *band, color="faint", opacity=0.4),
        Boxes(
            axis.low,
            axis.low + chances * (axis.high - axis.low),
            *band,
            color="posterior",
            opacity=0.3,
            label="probability",
        ),
        Dots(x[~hollow], y[~hollow], size=0.68, label=kinds[0]),
        Dots(x[hollow], y[hollow], shape="ring", size=0.58, label=kinds[1]),
    ]
    listed = [", ".join(names[i] for i in sorted(members)) or "none" for members, _ in ranked]
    return Panel(
        marks,
        axis,
        Axis(rows - 0.5, -0.5, ticks=dict(enumerate(map(percent, chances)))),
        title=top_rows(len(ranked), noun),
        height=1.15 * rows,
        margin=MARGIN,
        answer=True,
        table={kinds[1].capitalize(): listed, "Probability": chances},
    )
