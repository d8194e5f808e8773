"""Reading points, and settings that come one to an axis."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np

from conceptlib import checks
from conceptlib.checks import Labels, counted, shown
from conceptlib.errors import InputError
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats

T = TypeVar("T")
Learn = TypeVar("Learn", bound=Callable[..., Any])

MOST_POINTS = 1_000_000
"""The most examples, negatives or queries in one call."""

LARGEST = 1e50
"""No coordinate or length may exceed this, so that their ratios and products stay within floating point."""


class _ByAxis(tuple[Any, ...]):
    """A setting that came with a label for each axis, which it keeps until there are examples to match."""

    labels: Labels

    @classmethod
    def of(cls, values: tuple[Any, ...], labels: Labels | None) -> "_ByAxis":
        made = cls(values)
        made.labels = labels or ()
        return made


def read(role: str, points: Any, dimensions: int | None = None, axes: Labels | None = None) -> Floats:
    """A read-only copy with one row a point, from rows or from a flat list on a line. `role` names it in an error.

    Coordinates that have labels are put in the order of `axes`.
    """
    rows = checks.rows_of(role, points, axes, MOST_POINTS)
    array = rows if isinstance(rows, np.ndarray) else _from_rows(role, rows)
    if len(array) == 0:
        return bayes.frozen(np.empty((0, dimensions or 1)))
    table = array.astype(float).reshape(len(array), -1)
    if table.shape[1] == 0:
        raise InputError(f"{role} has a point with no coordinates. Give each point one number an axis.")
    if not (usable := np.abs(table) <= LARGEST).all():
        raise _not_a_coordinate(role, table[~usable][0])
    if dimensions is not None and table.shape[1] != dimensions:
        form = "a flat list, as in [1, 2, 3]" if dimensions == 1 else f"one row a point, as in {[[0] * dimensions]}"
        given = counted(table.shape[1], "coordinate")
        raise InputError(f"{role} has points with {given}, not {dimensions}. Use {form}.")
    return bayes.frozen(table)


def labelled_axes(learn: Learn) -> Learn:
    """Makes a model's `learn` heed the labels of coordinates and settings, and keep them for the queries."""

    @wraps(learn)
    def by_label(self: Any, examples: Any, negatives: Any = ()) -> Any:
        examples, negatives = _rereadable("examples", examples), _rereadable("negatives", negatives)
        axes = checks.headings_of(examples) or checks.headings_of(negatives)
        if not axes:
            return learn(self, examples, negatives)
        labelled = {name: value for name, value in vars(self).items() if isinstance(value, _ByAxis)}
        ordered = {name: [v[at] for at in checks.places(name, v.labels, axes)] for name, v in labelled.items()}
        model = replace(self, **ordered) if ordered else self
        belief = learn(model, read("examples", examples, axes=axes), read("negatives", negatives, axes=axes))
        return replace(belief, _axis_labels=axes)

    return cast(Learn, by_label)


def read_examples(examples: Any) -> Floats:
    """The examples, of which a box needs at least one."""
    table = read("examples", examples)
    if len(table) == 0:
        raise InputError("There are no examples, so the concept could be anywhere. Give at least one.")
    return table


def read_positives(model: str, examples: Any, negatives: Any) -> Floats:
    """The examples for a model that takes no negatives."""
    if len(read("negatives", negatives)):
        raise InputError(f"{model} takes no negatives. Leave them out, or use Rectangles.")
    return read_examples(examples)


def read_grid(xs: Any, ys: Any, dimensions: int, axes: Labels | None = None) -> tuple[Floats, Floats]:
    """The two flat lists whose every pairing is a query."""
    if dimensions != 2:
        given = counted(dimensions, "coordinate")
        raise InputError(f"A grid needs examples in the plane, and these have {given}. Ask about points instead.")
    for role, values, other in zip(("xs", "ys"), (xs, ys), reversed(axes or ()), strict=False):
        if other in (checks.headings_of(values) or [getattr(values, "name", None)]):
            raise InputError(f"{role} is labelled {shown(other)}, but the axes are {shown(axes)}. Swap xs and ys.")
    across, up = read("xs", xs, 1)[:, 0], read("ys", ys, 1)[:, 0]
    if len(across) * len(up) > MOST_POINTS:
        raise InputError(f"The grid has more than {MOST_POINTS:,} points, which is the limit. Use fewer xs or ys.")
    return across, up


def length(name: str, value: Any) -> float:
    """A length above zero."""
    return checks.between(name, checks.positive(name, value), 1 / LARGEST, LARGEST)


def length_or_zero(name: str, value: Any) -> float:
    """A length, or zero."""
    return 0.0 if checks.between(name, value, 0) == 0 else length(name, value)


def setting(name: str, value: Any, check: Callable[[str, Any], T]) -> T | tuple[T, ...]:
    """One checked value, or a tuple with one for each axis."""
    if not checks.is_list(value):
        return check(name, value)
    if not (values := checks.listed(name, checks.in_order(name, value))):
        raise InputError(f"{name} is empty. Give one value, or one for each axis.")
    checked = tuple(check(name, item) for item in values)
    return _ByAxis.of(checked, checks.labels_of(value)) if checks.is_named(value) else checked


def each_axis(name: str, value: Any, dimensions: int) -> tuple[Any, ...]:
    """A setting spelled out for every axis."""
    if not isinstance(value, tuple):
        return (value,) * dimensions
    if len(value) != dimensions:
        raise InputError(
            f"{name} is {shown(list(value))}, but the examples have {counted(dimensions, 'coordinate')}. "
            "Give one value, or one for each axis."
        )
    return value


def spelled(point: Floats) -> str:
    """A point as it would be written in a sentence."""
    text = ", ".join(f"{coordinate:g}" for coordinate in point)
    return text if len(point) == 1 else f"({text})"


def _rereadable(role: str, points: Any) -> Any:
    checks.at_most(role, points, MOST_POINTS)
    return checks.listed(role, points, MOST_POINTS) if isinstance(points, Iterator) else points


def _from_rows(role: str, items: list[Any]) -> Floats:
    rows = [item if isinstance(item, list) else [item] for item in items]
    for item, row in zip(items, rows, strict=True):
        if len(row) != len(rows[0]):
            raise InputError(
                f"{role} mixes {shown(items[0])} with {shown(item)}. Give every point the same number of coordinates."
            )
        for value in row:
            if not checks.is_number(value):
                raise _not_a_coordinate(role, value)
    return np.array(rows, dtype=float)


def _not_a_coordinate(role: str, value: Any) -> InputError:
    return InputError(f"{role} has {shown(value)}, which is no coordinate. Use finite numbers within ±{LARGEST:g}.")
