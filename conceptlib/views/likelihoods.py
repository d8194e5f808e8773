"""Likelihoods, which span many powers of ten, alone and between a prior and a posterior."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Panel
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.palette import Color
from conceptlib.models.bayes import Floats
from conceptlib.views.leaders import leaders
from conceptlib.views.wording import large, percent

COLUMNS: tuple[tuple[Color, float, float], ...] = (
    ("prior", 0.0, 0.26),
    ("likelihood", 0.29, 0.37),
    ("posterior", 0.69, 0.31),
)
"""The colour, the left edge and the width of each column of Bayes' rule. The widths leave room for the headings."""


def likelihood_ratio(likelihood: Mapping[str, float], first: str, second: str, count: int) -> str:
    """A sentence that compares how well two hypotheses explain this many examples."""
    if not count:
        return f"With no examples, “{first}” and “{second}” both have likelihood 1. Click a number."
    are, rule_out = ("example is", "example rules out") if count == 1 else ("examples are", "examples rule out")
    better, worse = sorted((first, second), key=lambda name: -likelihood[name])
    if not likelihood[better]:
        return f"The {rule_out} both “{first}” and “{second}”."
    if not likelihood[worse]:
        return f"The {rule_out} “{worse}”: its likelihood is 0. “{better.capitalize()}” still fits."
    if leaders({name: likelihood[name] for name in (first, second)}).tied:
        return f"The {are} equally likely under “{first}” and “{second}”: the ratio is 1."
    ratio = large(likelihood[better] / likelihood[worse])
    if ratio == "1":
        return f"The {are} barely more likely under “{better}” than under “{worse}”."
    return f"The {are} {ratio} times as likely under “{better}” as under “{worse}”."


def likelihood_panel(likelihood: Mapping[str, float], sizes: Mapping[str, int], *, rows: int, height: float) -> Panel:
    """The hypotheses that fit, smallest first, each with a bar that is scaled to the best of them."""
    names = sorted((name for name in likelihood if likelihood[name]), key=lambda name: sizes[name])[:rows]
    values, y = np.array([likelihood[name] for name in names]), np.arange(len(names))
    return Panel(
        [
            Boxes(0, 1, y + 0.3, y + 0.52, color="faint", opacity=0.45),
            Boxes(0, values / values.max(), y + 0.3, y + 0.52, color="likelihood"),
            Labels(0, y, [f"{name} ({sizes[name]})" for name in names], align="left"),
            Labels(1, y, ["1" if value == 1 else f"1 in {large(1 / value)}" for value in values], align="right"),
        ],
        Axis(0, 1.02, ticks=()),
        Axis(rows - 0.4, -0.35, ticks=()),
        title="Survivors (with their sizes) and likelihoods",
        height=height,
        width=0.5,
        margin=0.5,
        answer=True,
        table={"Hypothesis": names, "Size": [sizes[name] for name in names], "Likelihood": values},
    )


def bayes_panel(
    names: Sequence[str],
    prior: ArrayLike,
    likelihood: ArrayLike,
    posterior: ArrayLike,
    *,
    title: str,
    rows: int,
    row_height: float,
    headings: Sequence[str] = ("Prior", "Likelihood", "Posterior"),
    check: ArrayLike | None = None,
) -> Panel:
    """Bayes' rule with a row for each hypothesis. It is one panel, so that its columns stay side by side on a phone.

    The likelihoods are scaled to the greatest. `check` is the posterior from all the examples at once.
    """
    before, fit, after = (np.asarray(column, dtype=float) for column in (prior, likelihood, posterior))
    y, alive, named = np.arange(len(names)), after > 0, np.array(names)
    table = {"Hypothesis": named} | dict(zip(headings, (before, fit, after), strict=True))
    marks: list[Mark] = [
        Labels(0, y[~alive], named[~alive].tolist(), align="right", shift=(-0.5, 0), color="muted"),
        Labels(0, y[alive], named[alive].tolist(), align="right", shift=(-0.5, 0)),
    ]
    lengths = (before, fit / fit.max(), after)
    for heading, length, (color, left, width) in zip(headings, lengths, COLUMNS, strict=True):
        answer = color == "posterior"
        marks += [
            Labels(left, -1.2, [heading], align="left", bold=True),
            Boxes(left, left + width, y - 0.42, y + 0.42, color="faint", opacity=0.35),
            Boxes(left, left + width * length, y - 0.42, y + 0.42, color=color, opacity=0.6, answer=answer),
        ]
        if color != "likelihood":
            marks += _percentages(length, left, width, answer)
    if check is not None:
        table["All at once"] = np.asarray(check, dtype=float)
        _, left, width = COLUMNS[-1]
        ends = left + width * table["All at once"][alive]
        marks.append(Dots(ends, y[alive], shape="diamond", size=0.6, label="all at once", answer=True))
    return Panel(
        marks,
        Axis(0, 1, ticks=()),
        Axis(rows - 0.4, -1.9, ticks=()),
        title=title,
        height=row_height * (rows + 1.5),
        margin=11,
        table=table,
    )


def _percentages(chances: Floats, left: float, width: float, answer: bool) -> list[Labels]:
    """Each chance above 0 as text, at whichever end of its column is further from the tip of its bar."""
    long, short = np.flatnonzero(chances > 0.5), np.flatnonzero((chances > 0) & (chances <= 0.5))
    return [
        Labels(left, long, [percent(p) for p in chances[long]], align="left", shift=(0.2, 0), answer=answer),
        Labels(
            left + width, short, [percent(p) for p in chances[short]], align="right", shift=(-0.2, 0), answer=answer
        ),
    ]
