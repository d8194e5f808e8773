"""The picture of whatever a reader's function returns, on axes that hold still while its controls move."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from conceptlib.drawing import Axis, Boxes, Field, Labels, Line, Panel, Pick, Place, Scene, bars
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.scene import round_step
from conceptlib.models.bayes import Floats
from conceptlib.views.chart_words import sentence
from conceptlib.views.levels import plane_panel
from conceptlib.views.numbers import NUMBER_AXIS, STRIP, given_marks
from conceptlib.views.ranking import ROW
from conceptlib.views.returned import Chart, charts
from conceptlib.views.wording import figures

MOST_ROWS = 12
LARGEST_ROWS = 7
MOST_BARS = 400
FURTHEST = 10
"""A setting that needs an axis this many times the first one's would flatten all the others, so it gets its own."""
ROLES = ("prior", "likelihood", "posterior", "prediction", "people")
LOOKS = [("prediction", "solid"), ("rival", "dashed"), ("ink", "dotted"), ("muted", "solid")]
LOOKS += [("prediction", "dashed"), ("rival", "dotted")]

Span = tuple[float, float]


class Lists(NamedTuple):
    """The controls that hold the data, and their range. `dimensions` is 0 unless they are points."""

    examples: str | None
    negatives: str | None
    span: Axis | None
    dimensions: int


class Plotter:
    """Draws one function's results. `words` are the names in its return statement, and `first` is its first result."""

    def __init__(self, name: str, words: Sequence[Sequence[str]], lists: Lists, first: Any) -> None:
        self._name, self._words, self._lists = name, words, lists
        self._parts = {} if first is None or isinstance(first, Scene) else charts(first)
        self._first = {title: _extent(part) for title, part in self._parts.items() if isinstance(part, Chart)}
        self._extents = dict(self._first)
        self.needs_axes = bool(self._first)

    def allow_for(self, result: Any) -> None:
        """Widen the axes for good, so that this result fits too."""
        for title, part in charts(result).items():
            spans = zip(self._first[title], self._extents[title], _extent(part), strict=True)
            self._extents[title] = [
                _union(now, new) if new[1] - new[0] <= FURTHEST * (first[1] - first[0] or math.inf) else now
                for first, now, new in spans
            ]

    def scene(self, result: Any, values: Mapping[str, Any]) -> Scene:
        """`values` are those of the controls, for the data among them."""
        if isinstance(result, Scene):
            return result
        if result is None:
            blank = Panel([], Axis(ticks=()), Axis(ticks=()), height=0.1)
            return Scene([blank], f"{self._name} returns nothing, so there is nothing to draw.")
        data = [values.get(name or "", ()) for name in self._lists[:2]]
        parts = charts(result)
        words = self._words if len(self._words) == len(parts) else [[]] * len(parts)
        scenes = {
            title: self._part(title, part, names, *data)
            for (title, part), names in zip(parts.items(), words, strict=True)
        }
        panels = [panel for scene in scenes.values() for panel in scene.panels]
        if len(panels) > 3 or (len(panels) == 2 and any(panel.square for panel in panels)):
            panels = [replace(panel, width=0.5) for panel in panels]
        elif len(panels) == 1 and panels[0].square:
            panels = [replace(panels[0], height=30)]
        sentences = [f"{title}: {scene.summary}" if title else scene.summary for title, scene in scenes.items()]
        return Scene(panels, " ".join(sentences))

    def _part(self, title: str, part: Any, words: Sequence[str], examples: Any, negatives: Any) -> Scene:
        if not isinstance(part, Chart):
            return self._belief(title, part)
        extent = _extent(part)
        across, up = map(_union, self._extents.get(title, extent), extent)
        count = {"curves": 2, "field": 3}.get(part.kind, 1)
        words = words if len(words) == count else [""] * count
        if part.kind == "rows":
            panel = _rows(part, title or words[0], round(across[1]), _round(up))
        elif part.kind == "field":
            panel = self._field(part, title or words[2], words, _round(up).high, examples, negatives)
        else:
            labels = words[:2] if part.kind == "curves" else ["", words[0]]
            panel = self._along_a_line(part, title, labels, (across, up), examples, negatives)
        return Scene([panel], sentence(part))

    def _along_a_line(
        self, chart: Chart, title: str, labels: Sequence[str], spans: Sequence[Span], examples: Any, negatives: Any
    ) -> Panel:
        (low, high), y, lists = spans[0], _round(spans[1]), self._lists
        heading = title or labels[1] or self._name
        marks: list[Mark] = []
        for (name, values), (color, style) in zip(chart.series.items(), LOOKS, strict=False):
            look: dict[str, Any] = {"color": _role(name or heading, color), "label": name}
            if chart.kind == "bars" and len(values) <= MOST_BARS:
                marks.append(bars(chart.x, _finite(values, 0), **look))
            else:
                marks.append(Line(chart.x, _finite(values, np.nan), style=style, fill=not name, **look))  # type: ignore[arg-type]
        span, pointer = lists.span, None
        has_data = bool(span and lists.dimensions < 2 and _alike((low, high), span))
        if chart.kind == "bars":
            ticks = NUMBER_AXIS.ticks if high == 100 else range(1, round(high) + 1) if high < 13 else None
            x = Axis(0, high + 1, "number" if has_data or high == 100 else "place in the list, from 1", ticks)
        else:
            x = Axis(low, high, labels[0]) if low < high else Axis(low - 1, high + 1, labels[0])
        room = y.high - y.low
        if span and has_data and lists.examples:
            strip = y.low - 0.06 * room
            marks += given_marks(examples, negatives, strip)
            numbers = range(int(span.low), int(span.high) + 1)
            pick = Pick(lists.examples, numbers, numbers, strip, negatives=lists.negatives)
            pointer = Place(lists.examples, negatives=lists.negatives, y=strip) if lists.dimensions else pick
        y = replace(y, low=y.low - 0.12 * room * has_data, high=y.high + 0.04 * room)
        table = {x.label or "x": chart.x} | {name or f"{heading} ": values for name, values in chart.series.items()}
        return Panel(marks, x, y, title=heading, height=9 if title else 12, pointer=pointer, table=table)

    def _field(self, chart: Chart, title: str, labels: Sequence[str], top: float, *data: Any) -> Panel:
        lists, heading = self._lists, title or self._name
        x, y = (Axis(*_span(places), label) for places, label in zip((chart.x, chart.y), labels, strict=False))
        look: dict[str, Any] = {
            "color": _role(heading, "prediction"),
            "label": f"contour at {top / 2:g}",
            "boundary": top / 2,
        }
        levels = [top * share for share in (0.1, 0.3, 0.5, 0.7, 0.9)]
        field = Field(chart.x, chart.y, _finite(chart.series[""], 0), levels=levels, **look)
        if lists.dimensions < 2 or not lists.examples:
            return replace(plane_panel([field], (), axes=(x, y), title=heading), marks=[field])
        pointer = Place(lists.examples, negatives=lists.negatives)
        return plane_panel([field], *data, axes=(x, y), title=heading, pointer=pointer)

    def _belief(self, title: str, belief: Any) -> Scene:
        from conceptlib.views.beliefs import belief_scene, scene_of_points  # These load every model.

        lists = self._lists
        if hasattr(belief, "domain"):
            scene = belief_scene(belief)
            pointer = scene.panels[0].pointer
        else:
            scene = scene_of_points(belief, lists.span if lists.dimensions else self._parts.get(title, belief))
            pointer = Place("", y=STRIP) if lists.dimensions else None
        pointer = pointer and replace(pointer, control=lists.examples or "", negatives=lists.negatives)
        first, *rest = scene.panels
        return replace(scene, panels=[replace(first, pointer=pointer, title=title or first.title), *rest])


def _rows(chart: Chart, title: str, most: int, axis: Axis) -> Panel:
    """In the function's own order, so that they stay put. Of too many, the largest come first."""
    values = chart.series[""]
    rows = most if most <= MOST_ROWS else LARGEST_ROWS
    ranked = len(values) > rows
    kept = np.argsort(-values, kind="stable")[:rows] if ranked else np.arange(len(values))
    kept = kept[values[kept] != 0] if ranked else kept
    names, y = [chart.x[index] for index in kept], np.arange(len(kept))
    marks = [
        Boxes(axis.low, axis.high, y - 0.32, y + 0.32, color="faint", opacity=0.45),
        Boxes(0, _finite(values[kept], 0), y - 0.32, y + 0.32, color=_role(title, "posterior")),
        Labels(axis.high, y, [figures(value) for value in values[kept]], align="left", shift=(0.4, 0)),
    ]
    return Panel(
        marks,
        Axis(axis.low, axis.high + 0.6 * (axis.high - axis.low), ticks=()),  # A phone has room for 6.25 × 10⁻⁶.
        Axis(max(rows, 1) - 0.5, -0.5, ticks={row: n if len(n) <= 21 else n[:20] + "…" for row, n in enumerate(names)}),
        title=title + f"{': ' * bool(title)}the largest of {len(values):,}" * ranked,
        height=ROW * max(rows, 1),
        margin=11,
        answer=True,
        table={"Name": chart.x, "Value": values},
    )


def _extent(chart: Chart) -> list[Span]:
    return [(0, len(chart.x)) if chart.kind == "rows" else _span(chart.x), _union((0, 0), _span(chart.values))]


def _span(values: Floats) -> Span:
    finite = values[np.isfinite(values)]
    return (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 0.0)


def _union(one: Span, other: Span) -> Span:
    return min(one[0], other[0]), max(one[1], other[1])


def _round(span: Span) -> Axis:
    """A range with round ends. What look like chances get the whole of 0 to 1."""
    low, high = span
    if (low > -1e-9 * high and 0.3 < high < 1 + 1e-9) or high - low < 1e-300:
        return Axis(0, 1, ticks=(0, 0.5, 1))
    unit = round_step(high - low)
    axis = Axis(unit * math.floor(low / unit + 1e-9), unit * math.ceil(high / unit - 1e-9))
    return replace(axis, ticks=list(axis.labelled_ticks()))


def _alike(across: Span, span: Axis) -> bool:
    """Whether a chart's axis is the one on which the examples lie."""
    return max(abs(across[0] - span.low), abs(across[1] - span.high)) <= 0.05 * (span.high - span.low)


def _finite(values: Floats, otherwise: float) -> Floats:
    return np.where(np.isfinite(values), values, otherwise)


def _role(name: str, otherwise: str) -> Any:
    """A colour means the same thing everywhere, so what is called a prior is drawn as one."""
    return next((word for word in name.lower().split() if word in ROLES), otherwise)
