"""Explorers for "Which way is up?"."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.drawing import Line, Place, Scene
from conceptlib.errors import InputError
from conceptlib.explorers.controls import Choice, Points, Slider
from conceptlib.explorers.declaration import explorer
from conceptlib.explorers.parts.common import DRAW
from conceptlib.explorers.parts.grouping_controls import NO_EXAMPLES, SCALE
from conceptlib.explorers.parts.idling import idle_by_trial, idle_if
from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import rotation
from conceptlib.models.priors import Erlang, Jeffreys
from conceptlib.models.rectangles import Rectangles, RectanglesBelief
from conceptlib.models.rotated import RotatedBelief, RotatedRectangles
from conceptlib.views.levels import plane_panel
from conceptlib.views.turning import SIDE, angle_curve, angle_panel, describe_angle, field_panel

__all__ = ["any_angle", "tilted_cloud", "turning_the_box"]

BAND = ((24, 40), (33, 33), (41, 53), (55, 45), (66, 66), (76, 60))
DEGREES = np.arange(91.0)
LENGTH = 60

Beliefs = tuple[RotatedBelief | None, RectanglesBelief | None]


@explorer(presets={f"{angle}°": {"angle": angle} for angle in (0, 15, 30, 60, 90)})
def turning_the_box(angle: Annotated[int, Slider("Angle in degrees, z", 0, 90)] = 0) -> Scene:
    """The smallest rectangle at each angle."""
    turn = np.radians([angle])
    low, high = (extent[:, 0] for extent in rotation.extents(np.array(BAND, dtype=float), turn))
    corners = np.where([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]], high, low) @ rotation.directions(turn)[:, 0]
    box = Line(*corners.T, color="likelihood", label="smallest rectangle")
    plane = plane_panel([box], BAND, title=f"Turned by {angle}°", height=SIDE, width=0.5)
    density = _band_density()
    posterior = replace(angle_panel(DEGREES, density, chosen=angle), height=SIDE, width=0.5)
    first, second = high - low
    summary = f"The rectangle measures {first:.1f} by {second:.1f}, so its area is {first * second:,.0f}."
    if angle % 90:
        ratio = float(f"{density[angle] / density[0]:.2g}")
        summary += f" This angle is {'about' if ratio == 1 else f'{ratio:g} times'} as probable as 0°."
    return Scene([plane, posterior], summary)


@cache
def _band_density() -> Floats:
    return RotatedRectangles().learn(BAND).angle_density(np.radians(DEGREES))


@explorer(
    presets={
        "Round": {"width": LENGTH},
        "Oval": {"width": 32},
        "Thin": {"width": 12},
        "Thin and level": {"width": 12, "tilt": 0},
        "Thin, 100 examples": {"width": 12, "count": 100},
    }
)
def tilted_cloud(
    tilt: Annotated[int, Slider("Tilt, in degrees", 0, 180)] = 35,
    width: Annotated[int, Slider("Thickness of the cloud", 6, LENGTH)] = LENGTH,
    count: Annotated[int, Slider("Number of examples, n", 3, 100)] = 8,
    draw: Annotated[int, DRAW] = 18,
) -> Scene:
    """Tilt a cloud of invented points."""
    areas, turns = np.random.default_rng(draw).random((count, 2)).T
    disc = np.sqrt(areas) * [np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)] / 2
    cloud = 50 + (disc.T * [LENGTH, width]) @ rotation.directions(np.radians([tilt]))[:, 0]
    return _side_by_side(cloud, _learn(cloud), None)


@explorer(
    presets={
        "Two points": {"examples": [(35, 40), (65, 60)]},
        "Four in a line": {"examples": [(26, 34), (41, 44), (56, 54), (74, 66)]},
        "One point": {"examples": [(50, 50)], "family": "erlang"},
        "One point, three times": {"examples": [(50, 50)] * 3, "family": "erlang"},
        "A diamond": {"examples": [(50, 30), (70, 50), (50, 70), (30, 50)], "resolution": 0},
    }
)
def any_angle(
    examples: Annotated[Sequence[tuple[float, float]], Points("Examples", dimensions=2, step=1)] = ((35, 40), (65, 60)),
    resolution: Annotated[float, Slider("Resolution, δ", 0, 10, 0.5)] = 2,
    family: Annotated[str, Choice("Prior on size", {"jeffreys": "Jeffreys", "erlang": "Erlang"})] = "jeffreys",
    scale: Annotated[int, SCALE] = 20,
) -> Scene:
    """A rectangle at any angle."""
    beliefs = _learn(examples, resolution, family, scale)
    # Under Erlang's prior, one example leaves an exponential tail, which is the same wherever it starts.
    idle = idle_if(scale=family != "erlang", resolution=len(examples) == 1)
    if not any(beliefs):
        values = {"resolution": resolution, "family": family, "scale": scale}
        idle = idle_by_trial(partial(_learn, examples), values, any_angle.controls)
    return replace(_side_by_side(examples, beliefs, Place("examples")), idle=idle)


def _learn(examples: ArrayLike, resolution: float = 0, family: str = "jeffreys", scale: float = 1) -> Beliefs:
    """The belief of the model that can turn its rectangle, and of the one that cannot, where each has one."""
    prior, turned, upright = Jeffreys() if family == "jeffreys" else Erlang(scale), None, None
    with suppress(InputError):
        upright = Rectangles(prior, resolution=resolution).learn(examples)
        turned = RotatedRectangles(prior, resolution).learn(upright.examples)
    return turned, upright


def _side_by_side(examples: ArrayLike, beliefs: Beliefs, pointer: Place | None) -> Scene:
    """Both models' predictions and the posterior over the angle, or as much of that as exists."""
    turned, upright = beliefs
    degrees = density = np.zeros(0)
    if turned is None:
        summary = _why_not(np.reshape(examples, (-1, 2)))
    else:
        degrees, density = angle_curve(turned)
        summary = describe_angle(degrees, density)
    planes = [
        field_panel(examples, turned, turned=True, pointer=pointer),
        field_panel(examples, upright, turned=False, pointer=pointer),
    ]
    return Scene([*planes, angle_panel(degrees, density)], summary)


def _why_not(cloud: Floats) -> str:
    if len(cloud) == 0:
        return NO_EXAMPLES
    if len(cloud) == 1:
        return "One example says nothing about size, and nor does Jeffreys’ prior. Add another, or choose Erlang."
    where = "on one line" if np.ptp(cloud, axis=0).any() else "at one point"
    return f"The examples lie {where}, so a rectangle of no area fits them infinitely well. Raise δ above 0."
