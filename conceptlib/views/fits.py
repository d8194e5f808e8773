"""Models beside people's answers in the number game."""

from collections.abc import Mapping, Sequence

import numpy as np

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Line, Panel, Pick, bars
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.palette import Color
from conceptlib.models.bayes import Floats
from conceptlib.views.common import unit_axis
from conceptlib.views.numbers import CHANCE_AXIS, NUMBER_AXIS, NUMBERS, STRIP, given_marks

DIAGONAL = Line([0, 1], [0, 1], color="muted", style="dashed", width=0.08)
NO_FILE = "The study’s answers are absent, since this copy of the book could not get its authors’ data file."


def answers_panel(
    examples: Sequence[int],
    people: Mapping[int, float],
    *,
    classic: Floats | None = None,
    fitted: Floats | None = None,
    picks: str | None = None,
    height: float = 10.0,
) -> Panel:
    """People's share of yes answers over a model's bars. With both models, the classic one is drawn as dashes."""
    numbers = np.array(NUMBERS)
    marks: list[Mark] = []
    if fitted is not None:
        marks.append(bars(numbers, fitted, color="prediction", label="fitted"))
    if classic is not None and fitted is None:
        marks.append(bars(numbers, classic, color="rival", label="classic"))
    elif classic is not None:
        x = np.ravel([numbers - 0.4, numbers + 0.4, np.full(len(numbers), np.nan)], "F")
        marks.append(Line(x, np.repeat(classic, 3), color="rival", width=0.2, label="classic"))
    if people:
        marks.append(
            Dots(list(people), list(people.values()), color="people", shape="diamond", size=0.5, label="people")
        )
    columns = {"Classic": classic, "Fitted": fitted, "People": np.array([people.get(y, np.nan) for y in NUMBERS])}
    return Panel(
        [*marks, *given_marks(examples)],
        NUMBER_AXIS,
        CHANCE_AXIS,
        title="The share of yes answers to each number",
        height=height,
        pointer=Pick(picks, NUMBERS, numbers, STRIP) if picks else None,
        table={"Number": numbers, **{name: column for name, column in columns.items() if column is not None}},
    )


def agreement_panel(
    model: Floats,
    people: Floats,
    *,
    title: str,
    names: tuple[str, str],
    color: Color,
    width: float = 1.0,
    height: float = 12.0,
) -> Panel:
    """A dot for each number, with a model across and answers up. Perfect agreement is the diagonal."""
    dots = Dots(model, people, color=color, size=0.5, opacity=0.6)
    return Panel(
        [DIAGONAL, dots if len(people) else Labels(0.03, 0.88, ["Answers absent"], align="left", color="muted")],
        *map(unit_axis, names),
        title=title,
        height=height,
        width=width,
        table=dict(zip(map(str.capitalize, names), (model, people), strict=True)),
    )


def scores_panel(scores: Mapping[str, tuple[float, Color]], *, title: str, width: float, height: float) -> Panel:
    """A few values of r², by name, as bars on a track from 0 to 1."""
    rows, values = np.arange(len(scores)), [value for value, _ in scores.values()]
    return Panel(
        [
            Boxes(0, 1, rows - 0.25, rows + 0.25, color="faint", opacity=0.45),
            *(Boxes(0, v, row - 0.25, row + 0.25, color=color) for row, (v, color) in enumerate(scores.values())),
            Labels(1, rows, [f"{value:.2f}" for value in values], align="left", shift=(0.4, 0)),
        ],
        Axis(0, 1.3, ticks=()),
        Axis(len(scores) - 0.5, -0.5, ticks=dict(enumerate(scores))),
        title=title,
        height=height,
        width=width,
        answer=True,
        table={"Score of": list(scores), "r²": values},
    )
