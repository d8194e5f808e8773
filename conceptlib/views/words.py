"""The objects of the word-learning experiment, and how far a word spreads among them."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Panel, Pick, Pictures
from conceptlib.drawing.marks import Mark, columns
from conceptlib.models.bayes import Floats
from conceptlib.people.word_experiment import CONDITIONS, LEVELS
from conceptlib.views.object_pictures import PICTURES

COLUMNS = 4
"""As many labelled pictures as fit across a phone."""

ROW = 6.9
"""The height of a picture with two lines of label, in ems."""

LONGEST_LINE = 11

TRACK = 0.8
"""How much of its column a share of 1 takes."""

CONDITION_CAPTIONS = ("one", "3 subord.", "3 basic", "3 superord.")

Shares = Sequence[float]


def object_grid(
    names: Sequence[str],
    framed: Collection[str] = (),
    *,
    title: str,
    picks: str | None = None,
    rows: int = 1,
    across: int = COLUMNS,
) -> Panel:
    """Labelled pictures in rows. Each column takes an eighth of a scene's width."""
    row, column = np.divmod(np.arange(len(names)), across)
    lines = [name.split(" ", 1) if len(name) > LONGEST_LINE else [name, ""] for name in names]
    marks: list[Mark] = []
    for chosen in (False, True):
        some = [i for i, name in enumerate(names) if (name in framed) == chosen]
        x, y = column[some], row[some]
        marks.append(Pictures(x, y, [PICTURES[names[i]] for i in some], size=3.85, framed=chosen))
        marks += [Labels(x, y, [lines[i][k] for i in some], shift=(0, -2.65 - 1.05 * k), bold=chosen) for k in (0, 1)]
    return Panel(
        marks,
        Axis(-0.5, across - 0.5, ticks=()),
        Axis(rows - 0.32, -0.32, ticks=()),
        title=title,
        height=ROW * rows,
        width=across / 8,
        margin=0,
        pointer=Pick(picks, names, column, row) if picks else None,
    )


def shares_panel(
    shares: ArrayLike,
    people: Sequence[float] | None,
    *,
    title: str,
    rows: Sequence[str] = LEVELS,
    width: float = 0.5,
    height: float = 4.8,
) -> Panel:
    """The share of objects that get the word, one bar a row, with a diamond for people where there are data."""
    values, y = np.asarray(shares, dtype=float), np.arange(len(rows))
    marks: list[Mark] = [
        Boxes(0, 1, y - 0.3, y + 0.3, color="faint", opacity=0.45),
        Boxes(0, values, y - 0.3, y + 0.3, color="prediction", label="model"),
        Labels(1, y, [f"{value:.2f}" for value in values], align="left", shift=(0.6, 0), color="prediction"),
    ]
    table: dict[str, Sequence[object]] = {"Objects": rows, "Model": values.tolist()}
    if people:
        marks.append(Dots(people, y, shape="diamond", size=0.8, color="people", label="people"))
        marks.append(Labels(1, y, [f"{mean:.2f}" for mean in people], align="left", shift=(3.3, 0), color="people"))
        table["People"] = people
    return Panel(
        marks,
        Axis(-0.04, 1.5 if width < 1 else 1.4, ticks=()),
        Axis(len(rows) - 0.5, -0.5, ticks=dict(enumerate(rows))),
        title=title,
        height=height,
        width=width,
        margin=7.6,
        table=table,
    )


def rounds_panel(
    yours: Sequence[tuple[str, str, Shares]], people: Mapping[str, Shares], model: Mapping[str, Shares]
) -> Panel:
    """The share picked at each level, one row a condition, with people and the model in the rows that have them.

    Each of `yours` is a category, a condition and its shares. The last is the round being played.
    """

    def cells(rows: Sequence[tuple[str, Shares]]) -> list[Floats]:
        shares = np.reshape([values for _, values in rows], (-1, len(LEVELS)))
        left, y = np.meshgrid(np.arange(len(LEVELS)), [CONDITIONS.index(condition) for condition, _ in rows])
        return columns(left, left + TRACK * shares, y)

    left, full, y = cells([(condition, (1, 1, 1)) for condition in CONDITIONS])
    start, predicted, row = cells(list(model.items()))
    _, chosen, _ = cells(list(people.items()))
    _, picked, level = cells([(condition, shares) for _, condition, shares in yours])
    now = len(picked) - len(LEVELS)
    marks = [
        Boxes(left, full, y - 0.36, y + 0.36, color="faint", opacity=0.45),
        Boxes(start, predicted, row - 0.36, row + 0.36, color="prediction", opacity=0.45, label="model"),
        Dots(chosen, row + 0.17, shape="diamond", size=0.75, color="people", label="people"),
        Dots(picked[:now], level[:now] - 0.17, shape="ring", size=0.55, label="you before"),
        Dots(picked[now:], level[now:] - 0.17, label="you now"),
    ]
    lines = [(f"You, with {category}", condition, shares) for category, condition, shares in yours]
    lines += [(who, *known) for who, rows in [("People", people), ("Model", model)] for known in rows.items()]
    who, conditions, shares = zip(*sorted(lines, key=lambda line: CONDITIONS.index(line[1])), strict=True)
    by_level = dict(zip(map(str.capitalize, LEVELS), np.transpose(shares), strict=True))
    return Panel(
        marks,
        Axis(-0.05, len(LEVELS) - 0.1, ticks={column + TRACK / 2: level for column, level in enumerate(LEVELS)}),
        Axis(len(CONDITIONS) - 0.5, -0.5, ticks=dict(enumerate(CONDITION_CAPTIONS))),
        title="The share picked, round by round",
        height=7,
        width=5 / 8,
        margin=6.2,
        table={"Examples": conditions, "Who": who} | by_level,
    )
