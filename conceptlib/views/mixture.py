"""The number game's two families, rules and intervals, shown apart."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Panel
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.palette import Color
from conceptlib.models.bayes import Floats
from conceptlib.models.number_game import NumberBelief
from conceptlib.views.numbers import NUMBER_AXIS, NUMBERS, prediction_panel
from conceptlib.views.wording import percent, top_rows

INTERVALS_DRAWN = 20
PALE = 0.4
"""Intervals are drawn pale, and rules solid."""


def rule_share_panel(rule_shares: Mapping[Color, float], *, title: str, height: float) -> Panel:
    """A bar for the prior, the posterior or both, cut where the rules' share ends."""
    marks: list[Mark] = []
    for row, (color, share) in enumerate(rule_shares.items()):
        marks += [
            Boxes(0, share, row - 0.12, row + 0.12, color=color),
            Boxes(share, 1, row - 0.12, row + 0.12, color=color, opacity=PALE),
            Labels(0, row - 0.12, [color.capitalize()], align="left", shift=(0, 0.8), bold=True),
            Labels(0, row + 0.12, [f"rules {percent(share)}"], align="left", shift=(0, -0.8), color=color),
            Labels(1, row + 0.12, [f"intervals {percent(1 - share)}"], align="right", shift=(0, -0.8), color=color),
        ]
    return Panel(
        marks,
        Axis(ticks=()),
        Axis(len(rule_shares) - 0.5, -0.5, ticks=()),
        title=title,
        height=height,
        width=0.5,
        margin=0,
        table={"Belief": list(rule_shares), "Share of rules": list(rule_shares.values())},
    )


def families_panel(belief: NumberBelief, *, title: str, people: Mapping[int, float] | None = None) -> Panel:
    """The prediction, with what the rules contribute stacked on what the intervals do."""
    chances, examples = belief.generalize(NUMBERS), belief.examples
    ranges = (1 - belief.p_rule) * replace(belief.model, rule_weight=0).learn(examples).generalize(NUMBERS)
    panel, x = prediction_panel(chances, examples, people=people, title=title), np.array(NUMBERS)
    parts: Sequence[Mark] = [
        Boxes(x - 0.4, x + 0.4, ranges, chances, color="prediction", label="from rules"),
        Boxes(x - 0.5, x + 0.5, 0, ranges, color="prediction", opacity=PALE, label="from intervals"),
    ]
    return replace(panel, marks=[*parts, *panel.marks[1:]], table={**panel.table, "From intervals": ranges})


def intervals_panel(first: ArrayLike, last: ArrayLike, posterior: Floats, count: int, examples: Sequence[int]) -> Panel:
    """The best intervals as a stack of bars. They are given best first, and the first `count` are averaged."""
    first, last = np.asarray(first), np.asarray(last)
    rows = np.arange(min(len(posterior), INTERVALS_DRAWN))
    used, spare = rows[:count], rows[count:]
    shade = 0.15 + 0.85 * posterior[used] / posterior[0]
    return Panel(
        [
            Boxes(
                first[used] - 0.5,
                last[used] + 0.5,
                used - 0.36,
                used + 0.36,
                color="posterior",
                opacity=shade,
                label="averaged (stronger colour, more weight)",
            ),
            Boxes(first[spare] - 0.5, last[spare] + 0.5, spare - 0.36, spare + 0.36, color="faint", label="left out"),
            Dots(examples, -1.2, size=0.62),
        ],
        NUMBER_AXIS,
        Axis(INTERVALS_DRAWN - 0.3, -2, ticks=()),
        title=top_rows(len(rows), "interval") + ", best at the top" * (len(rows) > 1),
        margin=2.4,
        table={"From": first[rows], "To": last[rows], "Posterior": posterior[rows]},
    )
