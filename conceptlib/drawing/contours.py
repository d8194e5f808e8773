"""A field as lines, so that neither painter needs to know about contours."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from conceptlib.drawing.marks import Field, Line

BAND_OPACITY = 0.15
"""The bands lie on top of one another, so the shade deepens with each level."""


@dataclass(frozen=True, eq=False)
class Contours:
    """For each level, the closed outlines of the region above it; and the boundary, where there is one."""

    bands: list[list[NDArray[np.float64]]]
    boundary: Line | None


def contours(field: Field) -> Contours:
    """Trace a field."""
    import contourpy  # Here, since most pages draw no field and need not load it.

    xs, ys, values = (np.asarray(part, dtype=float) for part in (field.xs, field.ys, field.values))
    if xs.ndim == 1:
        xs, ys = xs[None].repeat(len(ys), axis=0), ys[:, None].repeat(len(xs), axis=1)
    missing = ~np.isfinite(values)
    # `contour_generator` would make a masked array first, which in a browser takes longer than the tracing.
    tracer = contourpy.SerialContourGenerator(
        xs,
        ys,
        values,
        missing,
        corner_mask=True,
        line_type=contourpy.LineType.ChunkCombinedNan,
        fill_type=contourpy.FillType.ChunkCombinedOffset,
        quad_as_tri=False,
        z_interp=contourpy.ZInterp.Linear,
    )
    bands = []
    for level in field.levels:
        (points,), (offsets,) = tracer.filled(level, np.inf)  # type: ignore[misc]
        if points is not None:
            bands.append([np.asarray(points)[start:stop] for start, stop in pairwise(np.asarray(offsets).tolist())])
    edge = None if field.boundary is None else tracer.lines(field.boundary)[0][0]
    if edge is None:
        return Contours(bands, None)
    x, y = np.asarray(edge).T
    return Contours(bands, Line(x, y, color=field.color, style=field.style))
