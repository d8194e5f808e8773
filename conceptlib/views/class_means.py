"""Means over the people of a class with their standard errors, and each person's sampling exponent."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Axis, Dots, Labels, Line, Panel
from conceptlib.drawing.marks import Mark, columns

CLASS: dict[str, Any] = {"color": "people", "shape": "diamond"}
MOST_DOTS = 400
"""In a group. Many more would freeze the page."""


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """The mean needs one value, and its standard error two. Each is otherwise NaN."""
    mean = float(np.mean(values)) if len(values) else math.nan
    return mean, float(np.std(values, ddof=1) / math.sqrt(len(values))) if len(values) > 1 else math.nan


def whiskers(x: ArrayLike, y: ArrayLike, *, across: ArrayLike = 0, up: ArrayLike = 0, **look: Any) -> Line:
    """A stroke through each point, which reaches so far to each side."""
    xs, ys, wide, tall = columns(x, y, across, up)
    known, gap = np.isfinite(xs + ys + wide + tall), np.full(len(xs), np.nan)
    x_ends, y_ends = (
        np.column_stack([at - reach, at + reach, gap])[known].ravel() for at, reach in ((xs, wide), (ys, tall))
    )
    return Line(x_ends, y_ends, **{"color": "people", "width": 0.11, **look})


def with_errors(x: ArrayLike, means: ArrayLike, errors: ArrayLike, label: str = "the class ± 1 s.e.") -> list[Mark]:
    """A diamond for each mean that is known, on a whisker."""
    xs, ys, reach = columns(x, means, errors)
    known = np.isfinite(ys)
    return (
        [whiskers(xs, ys, up=reach), Dots(xs[known], ys[known], label=label, size=0.58, **CLASS)] if known.any() else []
    )


def exponents_panel(groups: Mapping[str, Mapping[Any, float]], width: float = 1.0, height: float = 0) -> Panel:
    """A row for each group, with a dot for each person, piled up over the group's mean."""
    marks: list[Mark] = []
    for row, people in enumerate(groups.values()):
        values = list(people.values())
        drawn = np.sort(values)[np.linspace(0, len(values) - 1, min(len(values), MOST_DOTS)).astype(int)]
        pile = np.arange(len(drawn)) - np.searchsorted(drawn, drawn)
        y = row + 0.1 - pile * min(0.14 * min(1, 4 / (height or 4)), 0.55 / max(pile.max(initial=0), 1))
        mean, error = mean_and_error(values)
        marks.append(Dots(drawn, y, size=0.55, color="people", opacity=0.75, label="a person" * (row == 0)))
        if pile.max(initial=0) > 12:  # So many that each dot's pale rim hides the one below.
            tops = np.flatnonzero(np.diff(drawn, append=np.inf))
            marks.append(whiskers(drawn[tops], (y[tops] + row + 0.1) / 2, up=(row + 0.1 - y[tops]) / 2, width=0.4))
        if values:
            marks.append(whiskers(mean, row + 0.33, across=error, color="ink", answer=True))
            marks.append(Dots(mean, row + 0.33, shape="diamond", label="mean ± 1 s.e." * (row == 0), answer=True))
        else:
            marks.append(Labels(0.5, row, ["No estimates yet"], color="muted"))
    # A lecture shows this table, so it names nobody.
    counts = {name or "People": list(people.values()) for name, people in groups.items()}
    found = sorted({value for values in counts.values() for value in values})
    return Panel(
        marks,
        Axis(-0.06, 1.06, ticks={0: "0 weak", 0.5: "0.5", 1: "strong 1"}),
        Axis(len(groups) - 0.5, -0.55, ticks={row: name for row, name in enumerate(groups) if name}),
        title="Each person’s sampling exponent, θ",
        height=height or 2 + 2.5 * len(groups),
        width=width,
        margin=None if any(groups) else 1.5,
        table={"θ": found} | {name: [values.count(x) for x in found] for name, values in counts.items()},
    )
