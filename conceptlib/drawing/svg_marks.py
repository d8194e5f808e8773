"""Each kind of mark as SVG that fits a panel of any size.

Shapes are paths in a box that stretches. Dots, text and pictures must keep their form, so they are placed by
percentages and sized in ems. This runs at every move of a slider, so numbers are formatted a column at a time.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice, pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from conceptlib.drawing.contours import BAND_OPACITY, contours
from conceptlib.drawing.marks import Boxes, Dots, Field, Image, Labels, Line, Mark, Pictures, columns
from conceptlib.drawing.markup import Markup, tag
from conceptlib.drawing.palette import TILE
from conceptlib.drawing.scene import Axis
from conceptlib.errors import InputError

Floats = NDArray[np.float64]

UNITS = 4000
FEW_BOXES = 100
ANCHORS = {"left": "start", "center": "middle", "right": "end"}
DASHES = {"solid": None, "outline": None, "dashed": "6 4", "dotted": "0.1 5"}  # lecture.css restyles these two.
SHAPES = {"cross": "M-4-4L4 4M-4 4L4-4", "diamond": "M0-6L6 0L0 6L-6 0z"}


@dataclass(frozen=True)
class Scale:
    """From a panel's units to fractions of its width and height, measured from the top left."""

    x: Axis
    y: Axis

    def across(self, x: ArrayLike) -> Floats:
        """How far from the left edge."""
        return (np.asarray(x, dtype=float) - self.x.low) / (self.x.high - self.x.low)

    def down(self, y: ArrayLike) -> Floats:
        """How far from the top edge."""
        return (self.y.high - np.asarray(y, dtype=float)) / (self.y.high - self.y.low)


def paint_mark(mark: Mark, scale: Scale) -> Markup:
    """One mark, as a group whose class gives its colour."""
    match mark:
        case Boxes():
            inside = _stretched(*_boxes(mark, scale))
        case Line():
            inside = _stretched(*_line(mark, scale))
        case Field():
            inside = _stretched(*_field(mark, scale))
        case Dots():
            inside = _dots(mark, scale)
        case Labels():
            inside = _labels(mark, scale)
        case Pictures():
            inside = _pictures(mark, scale)
        case Image():
            inside = tag("image", href=mark.address, width="100%", height="100%", class_="cl-drawn")
        case _:
            raise InputError(f"{mark!r} is not a mark. Use Boxes, Line, Dots, Labels, Field or Pictures.")
    return tag("g", inside, class_=f"cl-{mark.color}" + " cl-answer" * mark.is_answer)


def _rows(template: str, *values: Floats) -> Markup:
    """The template once for each row of numbers."""
    return Markup(template * len(values[0]) % tuple(np.array(values).ravel("F").tolist()))


def _units(*fractions: Floats) -> Floats:
    return np.rint(np.minimum(np.maximum(fractions, -100), 100) * UNITS)


def _stretched(*paths: Markup) -> Markup:
    return Markup(f'<svg viewBox="0 0 {UNITS} {UNITS}" preserveAspectRatio="none">{"".join(paths)}</svg>')


def _stroke(path: str, style: str, width: float, opacity: float) -> Markup:
    dashes = f' stroke-dasharray="{DASHES[style]}"' if DASHES[style] else ""
    sizes = f"stroke-width:{width:g}em;opacity:{opacity:.2f}"
    return Markup(f'<path d="{path}" class="cl-stroke"{dashes} style="{sizes}"></path>')


def _shade(path: str) -> Markup:
    return Markup(f'<path d="{path}" fill-opacity="{BAND_OPACITY}" class="cl-shade"></path>')


def _boxes(mark: Boxes, scale: Scale) -> list[Markup]:
    left, right, bottom, top, opacity = columns(mark.left, mark.right, mark.bottom, mark.top, mark.opacity)
    x0, x1, y0, y1 = _units(scale.across(left), scale.across(right), scale.down(bottom), scale.down(top))
    shape, edges = "M%d %dH%dV%dH%dz", (x0, y0, x1, y1, x0)
    if mark.style != "filled":
        return [_stroke(_rows(shape, *edges), mark.style, 0.11, float(opacity.max(initial=0)))]
    if (opacity == 1).all():
        return [tag("path", d=_rows(shape, *edges))]
    # Among a few boxes the clear ones stay, so that from frame to frame only opacities change, which is quick.
    kept = (opacity > 0.001) | (len(opacity) <= FEW_BOXES)
    return [_rows(f'<path d="{shape}" fill-opacity="%.3f"/>', *(v[kept] for v in (*edges, opacity)))]


def _line(mark: Line, scale: Scale) -> list[Markup]:
    x, y = columns(scale.across(mark.x), scale.down(mark.y))
    drawn = ~(np.isnan(x) | np.isnan(y))
    if not drawn.any():
        return []
    points = _units(x[drawn], y[drawn])
    path = _path(points, np.concatenate(([True], ~drawn[:-1]))[drawn])
    stroke = _stroke(path, mark.style, mark.width, mark.opacity)
    if not mark.fill:
        return [stroke]
    floor = f"V{_units(scale.down(0))[0]:.0f}H{points[0, 0]:.0f}z"
    return [_shade(path + floor), stroke]


def _field(mark: Field, scale: Scale) -> list[Markup]:
    traced = contours(mark)
    outlines = _outlines(traced.bands, scale) if traced.bands else []
    return [*map(_shade, outlines), *(_line(traced.boundary, scale) if traced.boundary else [])]


def _outlines(bands: list[list[Floats]], scale: Scale) -> list[str]:
    """A path for each band. Its rings end where they start, and all of them are written in one pass."""
    rings = [ring for band in bands for ring in band]
    x, y = np.concatenate(rings).T
    starts = np.zeros(len(x), dtype=bool)
    starts[[0, *accumulate(map(len, rings[:-1]))]] = True
    written = iter(_path(_units(scale.across(x), scale.down(y)), starts).split("M")[1:])
    return ["M" + "M".join(islice(written, len(band))) for band in bands]


def _path(points: Floats, starts: NDArray[np.bool_]) -> Markup:
    """Lines through the columns of `points`, with a new one at each start. A straight run needs only its ends."""
    dx, dy = points[:, 1:] - points[:, :-1]
    kept = np.ones_like(starts)
    kept[1:-1] = (dx[:-1] * dy[1:] != dy[:-1] * dx[1:]) | (dx[:-1] * dx[1:] + dy[:-1] * dy[1:] <= 0)
    kept[1:-1] |= starts[1:-1] | starts[2:]
    numbers = points.compress(kept, axis=1).astype(np.int32).ravel("F").tolist()
    cuts = [*starts[kept].nonzero()[0].tolist(), len(numbers) // 2]
    return Markup(
        "".join(["M%d %d" + " %d %d" * (stop - start - 1) for start, stop in pairwise(cuts)]) % tuple(numbers)
    )


def _dots(mark: Dots, scale: Scale) -> Markup:
    x, y, opacity = columns(100 * scale.across(mark.x), 100 * scale.down(mark.y), mark.opacity)
    seen = (np.abs(x - 50) < 51) & (np.abs(y - 50) < 51)
    size, look = float(mark.size), f'class="cl-{mark.shape}"'
    fading, values = ("", (x, y)) if (opacity == 1).all() else (' opacity="%.2f"', (x, y, opacity))
    if mark.shape in SHAPES:
        box = f'x="{-size / 2:g}em" y="{-size / 2:g}em" width="{size:g}em" height="{size:g}em" viewBox="-5 -5 10 10"'
        shape = f'<svg {box} class="cl-free"><path {look} d="{SHAPES[mark.shape]}"/></svg>'
        template = f'<svg x="%.2f%%" y="%.2f%%"{fading} class="cl-free">{shape}</svg>'
    else:
        template = f'<circle cx="%.2f%%" cy="%.2f%%"{fading} r="{size / 2:g}em" {look}/>'
    return _rows(template, *(column[seen] for column in values))


@lru_cache(maxsize=2048)
def _text(text: str, x: float, y: float, shift: tuple[float, float]) -> Markup:
    """Most labels stay put from one frame to the next, hence the cache."""
    return tag("text", text, x=f"{x:.2f}%", y=f"{y:.2f}%", dx=f"{shift[0]:g}em", dy=f"{0.35 - shift[1]:g}em")


def _labels(mark: Labels, scale: Scale) -> Markup:
    x, y, _ = columns(100 * scale.across(mark.x), 100 * scale.down(mark.y), np.zeros(len(mark.texts)))
    shift = (mark.shift[0], mark.shift[1])
    texts = [_text(str(text), *at, shift) for text, *at in zip(mark.texts, x.tolist(), y.tolist(), strict=True)]
    return tag("g", *texts, text_anchor=ANCHORS[mark.align], font_weight=700 if mark.bold else None)


@lru_cache(maxsize=256)
def _tile(layers: tuple[tuple[str, str], ...], size: float, framed: bool) -> Markup:
    ground = tag("rect", width=48, height=48, rx=6, fill=TILE)
    frame = [tag("rect", width=48, height=48, rx=6, class_="cl-frame")] if framed else []
    corner, side = f"{-size / 2:g}em", f"{size:g}em"
    paths = [tag("path", d=path, fill=fill) for path, fill in layers]
    box = {"x": corner, "y": corner, "width": side, "height": side}
    return tag("svg", ground, *paths, *frame, viewBox="0 0 48 48", class_="cl-free", **box)


def _pictures(mark: Pictures, scale: Scale) -> Markup:
    x, y, opacity, _ = columns(scale.across(mark.x), scale.down(mark.y), mark.opacity, np.zeros(len(mark.pictures)))
    tiles = [
        f'<svg x="{left:.2%}" y="{top:.2%}" opacity="{alpha:.2f}" class="cl-free">'
        f"{_tile(tuple(layers), mark.size, mark.framed)}</svg>"
        for layers, left, top, alpha in zip(mark.pictures, x.tolist(), y.tolist(), opacity.tolist(), strict=True)
    ]
    return Markup("".join(tiles))
