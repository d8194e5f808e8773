"""The live painter: a scene as one SVG for each panel, laid out by the page's style sheet."""

import zlib
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from conceptlib.drawing.marks import Boxes, Dots, Field, Line, Mark
from conceptlib.drawing.markup import Markup, tag
from conceptlib.drawing.scene import Axis, Panel, Scene
from conceptlib.drawing.svg_marks import Scale, paint_mark

Ticks = tuple[tuple[float, str], ...]
Extent = tuple[float, float, str]

SIMPLE = frozenset({str, int, float, bool, range, type(None)})
NUMPY = (np.ndarray, np.generic)
UNIT_SQUARE = Scale(Axis(), Axis())

SEAM = Markup("<!---->")
"""This stands between a panel's marks, so that a page can redraw only those that changed."""


class _Brush:
    """Paints marks. Most are the same from one frame to the next, so it remembers those of the last scene."""

    def __init__(self) -> None:
        self._last: dict[Hashable, Markup] = {}
        self._now: dict[Hashable, Markup] = {}

    def next_scene(self) -> None:
        self._last, self._now = self._now, {}

    def __call__(self, mark: Mark, scale: Scale) -> Markup:
        ranges = (scale.x.low, scale.x.high, scale.y.low, scale.y.high)
        parts = [v if type(v) in SIMPLE else _hashable(v) for v in getattr(mark, "__dict__", {}).values()]
        key = (type(mark).__name__, ranges, *parts)
        self._now[key] = painted = self._now.get(key) or self._last.get(key) or paint_mark(mark, scale)
        return painted


_brush = _Brush()


def _hashable(value: Any) -> Hashable:
    if isinstance(value, NUMPY) and not value.dtype.hasobject:
        return value.shape, value.dtype, value.tobytes()
    if type(value) in SIMPLE:
        return value
    if isinstance(value, list | tuple):
        return tuple(value) if SIMPLE.issuperset(map(type, value)) else tuple(map(_hashable, value))
    return object()  # Equal to nothing, so the mark is painted afresh.


def paint(scene: Scene) -> list[Markup]:
    """The HTML of each panel."""
    _brush.next_scene()
    return [_panel(panel) for panel in scene.panels]


def _keys(panel: Panel) -> list[Markup]:
    """The legend: for each label, a small sample of its mark."""
    labelled = {mark.label: mark for mark in panel.marks if mark.label}
    return [_key(**_sample(mark), color=mark.color, label=mark.label) for mark in labelled.values()]


def _sample(mark: Mark) -> dict[str, Any]:
    """A mark that looks like this one and fits the unit square, as its kind and its fields."""
    line, box = (
        {"kind": Line, "x": (0, 1), "y": 0.5},
        {"kind": Boxes, "left": 0.2, "right": 0.8, "bottom": 0.1, "top": 0.9},
    )
    match mark:
        case Line():
            return line | {"style": mark.style, "width": float(mark.width), "opacity": float(mark.opacity)}
        case Field():
            return line | {"style": mark.style}
        case Dots():
            return {"kind": Dots, "x": 0.5, "y": 0.5, "shape": mark.shape}
        case Boxes():
            opacity = max(mark.opacity, 0.25) if isinstance(mark.opacity, float) else 0.6
            return box | {"style": mark.style, "opacity": opacity}
    return box | {"style": "outline"}


@lru_cache(maxsize=128)
def _key(kind: type[Mark], **fields: Any) -> Markup:
    sample = paint_mark(kind(**fields, answer=False), UNIT_SQUARE)
    return tag("span", tag("svg", sample, aria_hidden="true"), fields["label"], class_="cl-key")


def _panel(panel: Panel) -> Markup:
    scale = Scale(panel.x, panel.y)
    across, up = panel.x.labelled_ticks(), panel.y.labelled_ticks()
    widest = max(map(len, up.values()), default=0)
    left = panel.margin if panel.margin is not None else 0.58 * widest + 0.7 + 1.5 * bool(panel.y.label)
    below = 0.5 + 1.3 * bool(across) + 1.4 * bool(panel.x.label)
    axes, axes_id = _axes(
        tuple(across.items()),
        tuple(up.items()),
        tuple((float(axis.low), float(axis.high), axis.label) for axis in (panel.x, panel.y)),
        (left, below),
        grid=not isinstance(panel.y.ticks, Mapping),
    )
    drawing = tag(
        "svg", Markup(SEAM.join(["", axes, *(_brush(m, scale) for m in panel.marks), ""])), aria_hidden="true"
    )
    plot = tag(
        "div",
        drawing,
        class_="cl-plot" + " cl-square" * panel.square + " cl-answer" * panel.answer,
        data_axes=axes_id,
    )
    return tag(
        "div",
        tag("div", panel.title, class_="cl-title"),
        plot,
        tag("div", *_keys(panel), class_="cl-legend"),
        class_="cl-panel",
        style=f"--share:{panel.width:g};--height:{panel.height:g}em;--left:{left:.1f}em;--below:{below:.1f}em",
    )


@lru_cache(maxsize=128)
def _axes(
    across: Ticks, up: Ticks, extents: tuple[Extent, ...], room: tuple[float, float], grid: bool
) -> tuple[Markup, int]:
    """The axes, and a number that stands for them. A pinned picture lies over a later one only if that is the same."""
    (left, below), scale = room, Scale(*(Axis(*extent) for extent in extents))
    xs, ys = scale.across([place for place, _ in across]).tolist(), scale.down([place for place, _ in up]).tolist()
    parts = [_tick_at_the_side(text, y, grid) for (_, text), y in zip(up, ys, strict=True)]
    foot = [tag("line", x2="100%", class_="cl-spine")] if across else []
    foot += [_tick_below(text, x) for (_, text), x in zip(across, xs, strict=True)]
    foot.append(tag("text", scale.x.label, x="50%", y=f"{below - 0.45:.2f}em", text_anchor="middle"))
    side = tag("text", scale.y.label, y=f"{0.95 - left:.2f}em", transform="rotate(-90)", text_anchor="middle")
    margins = tag("svg", *foot, y="100%", class_="cl-free"), tag("svg", side, y="50%", class_="cl-free")
    axes = tag("g", *parts, *margins, class_="cl-muted")
    return axes, zlib.crc32(f"{axes}{extents}".encode())


@lru_cache(maxsize=512)
def _tick_at_the_side(text: str, down: float, grid: bool) -> Markup:
    """A ranking's ticks are its probabilities, of which only a few change from frame to frame."""
    y = f"{down:.2%}"
    rule = tag("line", x2="100%", y1=y, y2=y, class_="cl-grid") if grid else ""
    return Markup(rule + tag("text", text, y=y, dx="-0.5em", dy="0.35em", text_anchor="end"))


@lru_cache(maxsize=512)
def _tick_below(text: str, across: float) -> Markup:
    x = f"{across:.2%}"
    stub = tag("line", x1=x, x2=x, y2="0.3em", class_="cl-spine")
    return Markup(stub + tag("text", text, x=x, y="1.35em", text_anchor="middle"))
