"""Points on a line or in the plane, with how far a concept reaches from them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Axis, Dots, Field, Panel, Place
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.scene import TableOnDemand
from conceptlib.models.bayes import Floats
from conceptlib.views.numbers import CHANCE_AXIS, STRIP

CHOLESTEROL = Axis(0, 100, "cholesterol level")
INSULIN = Axis(0, 100, "insulin level")
"""The book's invented levels run from 0 to 100, in no particular unit."""


def samples(axis: Axis, count: int, corners: ArrayLike = ()) -> Floats:
    """Even steps along an axis, plus the places where a curve turns sharply, such as the examples."""
    places = np.concatenate([_even_steps(axis.low, axis.high, count), corners], axis=None)
    places.sort()
    return np.concatenate([places[:1], places[1:][places[1:] > places[:-1]]])


@lru_cache(maxsize=32)
def _even_steps(first: float, last: float, count: int) -> Floats:
    """Every frame asks for the same few, and `linspace` is slow in a browser."""
    return np.linspace(first, last, count)


def line_panel(
    marks: Sequence[Mark],
    examples: ArrayLike,
    negatives: ArrayLike = (),
    *,
    axis: Axis = CHOLESTEROL,
    title: str = "The chance that a level is in the concept",
    pointer: Place | None = None,
    table: Mapping[str, ArrayLike] | None = None,
    height: float = 11.0,
    width: float = 1.0,
) -> Panel:
    """Probabilities over a line, with the points in a strip below. For dragging, pass `Place(..., y=STRIP)`."""
    data = _points([np.ravel(examples), STRIP], [np.ravel(negatives), STRIP])
    layout = {"height": height, "width": width}
    return Panel([*marks, *data], axis, CHANCE_AXIS, title=title, pointer=pointer, table=table or {}, **layout)  # type: ignore[arg-type]


def plane_panel(
    marks: Sequence[Mark],
    examples: ArrayLike,
    negatives: ArrayLike = (),
    *,
    axes: tuple[Axis, Axis] = (CHOLESTEROL, INSULIN),
    title: str = "The chance that a point is in the concept",
    pointer: Place | None = None,
    height: float = 21.0,
    width: float = 1.0,
) -> Panel:
    """A square of the plane, with the points on top. Its table samples the first `Field` among the marks."""
    data = _points(list(np.reshape(examples, (-1, 2)).T), list(np.reshape(negatives, (-1, 2)).T))
    table = TableOnDemand(lambda: next((field_table(mark, *axes) for mark in marks if isinstance(mark, Field)), {}))
    return Panel(
        [*marks, *data], *axes, title=title, height=height, width=width, square=True, pointer=pointer, table=table
    )


def _points(examples: Sequence[ArrayLike], negatives: Sequence[ArrayLike]) -> list[Mark]:
    crosses = [Dots(*negatives, shape="cross", size=0.8, label="negative")] if np.size(negatives[0]) else []
    return [Dots(*examples, size=0.8, label="example"), *crosses]


def field_table(field: Field, across: Axis, up: Axis) -> dict[str, ArrayLike]:
    """The field at the grid points nearest to every tenth of each axis, laid out as in the picture."""
    xs, ys, values = np.asarray(field.xs), np.asarray(field.ys), np.asarray(field.values)
    columns = np.abs(xs - _even_steps(across.low, across.high, 11)[:, None]).argmin(axis=1)
    rows = np.abs(ys - _even_steps(up.high, up.low, 11)[:, None]).argmin(axis=1)
    heading = f"{up.label or 'y'} by {across.label or 'x'}"
    names, cells = (f"{x:.3g}" for x in xs[columns].tolist()), values[rows][:, columns].round(3)
    return {heading: ys[rows].round(1)} | dict(zip(names, cells.T, strict=True))
