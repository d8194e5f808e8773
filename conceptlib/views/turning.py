"""A rectangle at an unknown angle: the prediction in the plane, and the posterior over the angle."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Axis, Dots, Field, Line, Panel, Place
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.scene import TableOnDemand
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.models.numerics import rotation
from conceptlib.models.rotated import RotatedBelief, sketch
from conceptlib.views.leaders import leaders
from conceptlib.views.levels import CHOLESTEROL, INSULIN, field_table, plane_panel, samples
from conceptlib.views.wording import percent

ANGLE_AXIS = Axis(0, 90, "angle, z", ticks={degrees: f"{degrees}°" for degrees in range(0, 91, 15)})
SIDE = 16.0
NEAR = 10
"""How many degrees from the best angle count as near it."""
LEVEL = 1e-3
"""Peaks this close in height, relative to it, tie: the grid of angles may miss the very top of one."""
THIN = 4
"""A cloud narrower than this slips between the points of an upright grid, and its contours break into beads."""


def field_panel(examples: ArrayLike, belief: BoxBelief | None, *, turned: bool, pointer: Place | None) -> Panel:
    """The prediction of the model that can turn its rectangle, or of the one that cannot."""
    cloud, title = np.reshape(examples, (-1, 2)), "Any angle" if turned else "Parallel to the axes"
    field = partial(Field, color="prediction" if turned else "rival", label="g = 0.5")
    plane = partial(plane_panel, examples=cloud, title=title, pointer=pointer, height=SIDE, width=0.5)
    if belief is None:
        return plane([])
    (left, bottom), (right, top) = cloud.min(axis=0), cloud.max(axis=0)
    xs, ys = samples(CHOLESTEROL, 51, [left, right]), samples(INSULIN, 51, [bottom, top])
    if not isinstance(belief, RotatedBelief):
        return plane([field(xs, ys, belief.generalize_grid(xs, ys))])
    ridge = _along_ridge(cloud)
    grid = np.stack(np.broadcast_arrays(xs, ys[:, None]), axis=-1) if ridge is None else ridge
    panel = plane([field(grid[..., 0], grid[..., 1], sketch(belief, grid))])
    return replace(panel, table=TableOnDemand(partial(_exact_table, belief)))


def _exact_table(belief: RotatedBelief) -> dict[str, ArrayLike]:
    """A table prints its numbers, so they come from the prediction itself and not from the sketch."""
    tenths = samples(CHOLESTEROL, 11), samples(INSULIN, 11)
    return field_table(Field(*tenths, belief.generalize_grid(*tenths)), CHOLESTEROL, INSULIN)


def _along_ridge(cloud: Floats) -> Floats | None:
    """For a thin cloud, a grid of points that is turned to lie along it, and is finest beside it.

    The grid runs past the panel, where the painters cut it off. Folding it in would leave specks at the edge.
    """
    hull = rotation.convex_hull(cloud)
    if len(hull) < 2:
        return None
    cusps = rotation.edge_angles(hull)
    low, high = rotation.extents(hull, cusps)
    best = (high - low).min(axis=0).argmin()
    if (high - low)[:, best].min() >= THIN:
        return None
    margin = np.hypot(CHOLESTEROL.high, INSULIN.high) * (np.arange(1, 22) / 21) ** 3
    start, end = low[:, best, None], high[:, best, None]
    steps = np.concatenate([start - margin[::-1], start + (end - start) * np.arange(9) / 8, end + margin], axis=1)
    first, second = steps[0] * np.exp(1j * cusps[best]), steps[1] * 1j * np.exp(1j * cusps[best])
    return (first + second[:, None])[..., None].view(float)


def angle_curve(belief: RotatedBelief) -> tuple[Floats, Floats]:
    """Angles in degrees, which include every sharp peak, and the posterior density per radian at each."""
    cusps = np.degrees(rotation.edge_angles(rotation.convex_hull(belief.examples)))
    degrees = samples(ANGLE_AXIS, 361, cusps)
    return degrees, belief.angle_density(np.radians(degrees))


def angle_panel(degrees: Floats, density: Floats, *, chosen: int | None = None) -> Panel:
    """The posterior and the prior, scaled so that the peak fills the panel. `chosen` indexes an angle to mark."""
    peak = density.max(initial=1 / rotation.QUARTER_TURN)
    marks: list[Mark] = [
        Line(degrees, density / peak, fill=True, color="posterior", label="posterior"),
        Line([0, 90], 1 / rotation.QUARTER_TURN / peak, style="dashed", color="prior", label="prior"),
    ]
    if chosen is not None:
        marks.append(Dots(degrees[chosen], density[chosen] / peak, shape="diamond", size=0.8, label="this angle"))
    listed = degrees % 5 == 0
    return Panel(
        marks,
        ANGLE_AXIS,
        Axis(0, 1.08, ticks={0: "0", 1: "peak"}),
        title="The posterior over the angle",
        height=5.5,
        table={"Angle in degrees": degrees[listed], "Density per radian": density[listed]},
    )


def describe_angle(degrees: Floats, density: Floats) -> str:
    """The best angle, and how sure of it the learner is."""
    if density.max() < 1.25 * density.min():
        return "No angle is much better than another, so the posterior stays close to the prior."
    around = density[:-1]  # 90° is 0° again.
    wrapped = np.concatenate([around[-1:], around, around[:1]])
    peaks = np.flatnonzero((around > wrapped[:-2]) & (around >= wrapped[2:]))
    level = leaders({degrees[peak]: around[peak] for peak in peaks}, LEVEL)
    tops = replace(level, names=list(dict.fromkeys(f"{round(angle) % 90}°" for angle in level.names)))
    best = level.names[0]
    # The peak may be too narrow for the grid, so measure what lies away from it.
    away = np.linspace(best + NEAR, best + 90 - NEAR, 281)
    near = 1 - np.trapezoid(np.interp(away % 90, degrees, density), np.radians(away))
    return (
        f"The best angle is {tops.named(str)}. The chance of being within {NEAR}° of "
        f"{tops.names[0] if tops.tied else 'it'} is "
        f"{percent(min(float(near), 0.9999))}, against {percent(2 * NEAR / 90)} beforehand."
    )
