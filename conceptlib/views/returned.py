"""What a reader's function returned, read as charts."""

from collections.abc import Collection, Mapping, ValuesView
from numbers import Real
from typing import Any, Literal, NamedTuple

import numpy as np

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.models.bayes import Floats

MOST_VALUES = 100_000
MOST_PANELS = MOST_CURVES = 6
DRAWABLE = "Return a belief, a list of numbers, a dict of numbers by name, or a pair (x, y)."


class Chart(NamedTuple):
    """`x` has positions, or for rows their names. `series` has the values by name. A field has `y` as well."""

    kind: Literal["bars", "curves", "rows", "field"]
    x: Any
    series: Mapping[str, Floats]
    y: Any = ()

    @property
    def values(self) -> Floats:
        """All of them together."""
        return np.concatenate([values.ravel() for values in self.series.values()])


def charts(result: Any) -> dict[str, Any]:
    """A chart or a belief for each panel, by title."""
    if isinstance(result, Mapping) and not all(map(_is_single, result.values())):
        _at_most(MOST_PANELS, result, "panels")
        return {str(title): _chart(part) for title, part in result.items()}
    return {"": _chart(result)}


def _chart(result: Any) -> Any:
    if hasattr(result, "generalize"):
        return result
    if hasattr(result, "items") and getattr(result, "ndim", 1) == 1:  # A mapping, or a Series.
        _at_most(MOST_VALUES, result, "values")
        named = dict(result.items())
        return Chart("rows", list(map(str, named)), {"": _numbers(list(named.values()), 1)})
    if _is_single(result):
        return Chart("rows", ["result"], {"": _numbers([result], 1)})
    if isinstance(result, ValuesView):
        result = list(result)
    if isinstance(result, list) and result and all(isinstance(item, tuple) and len(item) == 2 for item in result):
        result = tuple(zip(*result, strict=True))  # Such as what `top` returns.
    if isinstance(result, tuple | list) and len(result) in (2, 3) and not _is_single(result[0]):
        if len(result) == 2 and isinstance(result[0], Collection) and {type(name) for name in result[0]} == {str}:
            return _curves(np.zeros(len(result[0])), _numbers(result[1], 1))._replace(kind="rows", x=list(result[0]))
        x = _numbers(result[0], 1)
        return _field(x, result[1], result[2]) if len(result) == 3 else _curves(x, result[1])
    values = _numbers(result, 1)
    return Chart("bars", np.arange(1, len(values) + 1), {"": values})


def _curves(x: Floats, heights: Any) -> Chart:
    named = heights if isinstance(heights, Mapping) and heights else {"": heights}
    _at_most(MOST_CURVES, named, "curves")
    series = {str(name): _numbers(values, 1) for name, values in named.items()}
    for values in series.values():
        if len(values) != len(x):
            raise InputError(f"The function returned {len(x):,} values of x and {len(values):,} of y. Make them match.")
    return Chart("curves", x, series)


def _field(xs: Floats, ys: Any, grid: Any) -> Chart:
    ys, grid = _numbers(ys, 1), _numbers(grid, 2)
    if grid.shape != (len(ys), len(xs)) or min(grid.shape) < 2:
        wanted = f"a row for each of the {len(ys):,} ys and a column for each of the {len(xs):,} xs"
        raise InputError(f"The grid has shape {grid.shape}. It needs {wanted}, and at least two of each.")
    return Chart("field", xs, {"": grid}, ys)


def _is_single(value: Any) -> bool:
    return isinstance(value, Real | np.generic) or getattr(value, "shape", None) == ()


def _numbers(values: Any, axes: int) -> Floats:
    try:
        array = np.asarray(values)
        numbers = array.astype(float, casting="unsafe" if array.dtype == object else "same_kind")
    except (TypeError, ValueError):
        numbers = None
    if numbers is None or numbers.ndim != axes:
        what = f"An array of shape {numbers.shape}" if numbers is not None and numbers.ndim else shown(values)
        raise InputError(f"{what} cannot be drawn. {DRAWABLE}")
    _at_most(MOST_VALUES, numbers.ravel(), "values")
    return numbers


def _at_most(most: int, items: Any, noun: str) -> None:
    if len(items) > most:
        raise InputError(f"The function returned {len(items):,} {noun}, and a picture takes at most {most:,}.")
