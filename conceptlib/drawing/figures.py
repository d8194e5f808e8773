"""The still painter: a scene as a matplotlib figure."""

from typing import Any

import matplotlib as mpl
import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Patch, PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, ScaledTranslation, offset_copy

from conceptlib.drawing.contours import BAND_OPACITY, contours
from conceptlib.drawing.drawn import Drawn
from conceptlib.drawing.marks import Boxes, Dots, Field, Labels, Line, Mark, Pictures, columns
from conceptlib.drawing.palette import COLORS, TILE
from conceptlib.drawing.scene import Panel, Scene
from conceptlib.drawing.style import PAGE_INCHES, POINTS_PER_EM, STYLE

EM = POINTS_PER_EM
MARKERS = {"dot": "o", "ring": "o", "cross": "x", "diamond": "D"}
SEGMENTS = {"moveTo": Path.MOVETO, "lineTo": Path.LINETO, "qCurveTo": Path.CURVE3, "curveTo": Path.CURVE4}


def figure(scene: Scene) -> Figure:
    """A figure of the whole scene. pyplot does not hold on to it, so it is shown only when asked for."""
    if isinstance(scene, Drawn):
        return scene.figure
    rows: list[list[Panel]] = [[]]
    for panel in scene.panels:
        if rows[-1] and sum(other.width for other in rows[-1]) + panel.width > 1.01:
            rows.append([])
        rows[-1].append(panel)
    with mpl.rc_context(STYLE):
        result = Figure(figsize=inches(rows))
        grid = result.add_gridspec(len(rows), height_ratios=[inches([row])[1] for row in rows])
        for index, row in enumerate(rows):
            cells = grid[index].subgridspec(1, len(row), width_ratios=[panel.width for panel in row])
            for column, panel in enumerate(row):
                draw(panel, result.add_subplot(cells[column]))
    return result


def inches(rows: list[list[Panel]]) -> tuple[float, float]:
    """The size of a figure with these rows of panels."""
    return PAGE_INCHES, sum(max(panel.height + _trimmings(panel) for panel in row) for row in rows) * EM / 72


def draw(panel: Panel, ax: Axes) -> Axes:
    """Draw one panel on the given axes."""
    keys = {mark.label: _mark(mark, ax, depth) for depth, mark in enumerate(panel.marks, start=1)}
    keys.pop("", None)
    across, up = panel.x.labelled_ticks(), panel.y.labelled_ticks()
    ax.set_xticks(list(across), [_literal(text) for text in across.values()])
    ax.set_yticks(list(up), [_literal(text) for text in up.values()])
    ax.set(xlim=(panel.x.low, panel.x.high), ylim=(panel.y.low, panel.y.high))
    ax.set(xlabel=_literal(panel.x.label), ylabel=_literal(panel.y.label), title=_literal(panel.title))
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines["bottom"].set_visible(bool(across))
    ax.spines["left"].set_visible(bool(up))
    if panel.square:
        ax.set_box_aspect(1)
    if keys:
        drop = EM * (1.6 * bool(across) + 1.4 * bool(panel.x.label))
        under = offset_copy(ax.transAxes, ax.get_figure(root=True), y=-drop, units="points")
        layout: dict[str, Any] = {
            "loc": "upper left",
            "bbox_to_anchor": (0, 0),
            "bbox_transform": under,
            "frameon": False,
        }
        ax.legend(list(keys.values()), [_literal(text) for text in keys], ncols=_legend_columns(panel), **layout)
    return ax


def _legend_columns(panel: Panel) -> int:
    widest = max((len(mark.label) for mark in panel.marks), default=0)
    return max(1, int(85 * panel.width / (widest + 8)))


def _trimmings(panel: Panel) -> float:
    """The ems that a panel needs for its title, ticks and legend."""
    entries = len({mark.label for mark in panel.marks if mark.label})
    return 5.5 + 1.6 * -(-entries // _legend_columns(panel))


def _literal(text: str) -> str:
    """Text in which matplotlib will not find a formula."""
    return str(text).replace("$", r"\$")


def _mark(mark: Mark, ax: Axes, depth: int) -> Artist:
    """Draw a mark, and return what stands for it in a legend."""
    color = COLORS[mark.color]
    match mark:
        case Boxes():
            return _boxes(mark, ax, depth)
        case Line():
            x, y = columns(mark.x, mark.y)
            if mark.fill:
                ax.fill_between(x, y, color=color, alpha=BAND_OPACITY, linewidth=0, zorder=depth)
            return ax.plot(x, y, color=color, ls=mark.style, lw=mark.width * EM, alpha=mark.opacity, zorder=depth)[0]
        case Field():
            traced = contours(mark)
            for band in traced.bands:
                outline = Path.make_compound_path(*(Path(ring, closed=True) for ring in band))
                ax.add_patch(PathPatch(outline, facecolor=color, alpha=BAND_OPACITY, linewidth=0, zorder=depth))
            return _mark(traced.boundary or Line([], [], color=mark.color), ax, depth)
        case Dots():
            x, y, opacity = columns(mark.x, mark.y, mark.opacity)
            paint = to_rgba_array([color] * len(x), alpha=opacity) if len(x) else color
            look: dict[str, Any] = {"facecolors": COLORS["paper"], "edgecolors": paint}
            look = look if mark.shape == "ring" else {"color": paint}
            area = (0.85 * mark.size * EM) ** 2
            return ax.scatter(x, y, area, marker=MARKERS[mark.shape], linewidths=1.3, zorder=depth, **look)
        case Labels():
            x, y, _ = columns(mark.x, mark.y, np.zeros(len(mark.texts)))
            moved = offset_copy(
                ax.transData, ax.get_figure(root=True), EM * mark.shift[0], EM * mark.shift[1], "points"
            )
            look = {"ha": mark.align, "va": "center_baseline", "weight": "bold" if mark.bold else "normal"}
            for text, *at in zip(mark.texts, x, y, strict=True):
                label = ax.text(at[0], at[1], _literal(text), color=color, transform=moved, zorder=depth, **look)
                label.set_in_layout(False)
        case Pictures():
            _pictures(mark, ax, depth)
    return Patch(edgecolor=color, fill=False)


def _boxes(mark: Boxes, ax: Axes, depth: int) -> Artist:
    left, right, bottom, top, opacity = columns(mark.left, mark.right, mark.bottom, mark.top, mark.opacity)
    corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]]).transpose(2, 0, 1)
    color, filled = COLORS[mark.color], mark.style == "filled"
    paint = to_rgba_array([color] * len(left), alpha=opacity) if len(left) else color
    look: dict[str, Any] = {"linewidth": 0 if filled else 1.1, "linestyle": "--" if mark.style == "dashed" else "-"}
    boxes = PolyCollection(list(corners), facecolors=paint if filled else "none", edgecolors=paint, **look)
    boxes.set_zorder(depth)
    ax.add_collection(boxes)
    return Patch(color=color, fill=filled, alpha=max(float(opacity.max(initial=0)), 0.25), **look)


def _pictures(mark: Pictures, ax: Axes, depth: int) -> None:
    x, y, opacity, _ = columns(mark.x, mark.y, mark.opacity, np.zeros(len(mark.pictures)))
    inches = mark.size * EM / 72 / 48
    sized = Affine2D().translate(-24, -24).scale(inches, -inches) + ax.figure.dpi_scale_trans
    for layers, across, up, alpha in zip(mark.pictures, x, y, opacity, strict=True):
        edge = COLORS[mark.color] if mark.framed else "none"
        patches: list[Patch] = [FancyBboxPatch((6, 6), 36, 36, "round,pad=6", fc=TILE, ec=edge, linewidth=2)]
        patches += [PathPatch(_outline(path), facecolor=fill, linewidth=0) for path, fill in layers]
        placed = sized + ScaledTranslation(across, up, ax.transData)  # type: ignore[arg-type]
        for patch in patches:
            patch.set(transform=placed, alpha=alpha, zorder=depth, clip_on=False, in_layout=False)
            ax.add_artist(patch)


def _outline(svg_path: str) -> Path:
    pen = RecordingPen()
    parse_path(svg_path, pen)
    steps = [(point, SEGMENTS[name]) for name, points in pen.value for point in points]
    return Path([point for point, _ in steps], [code for _, code in steps])
