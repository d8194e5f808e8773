"""The six kinds of mark. Positions are in a panel's own units; sizes are in ems, so they grow with the type."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from conceptlib.checks import side_by_side
from conceptlib.drawing.palette import GIVEN, Color

Layers = Sequence[tuple[str, str]]
"""A small picture: SVG paths in a 48 by 48 box, each with its fill colour."""


def columns(*values: ArrayLike) -> list[NDArray[np.float64]]:
    """Flat arrays of one length. A single number stands for a whole column of it."""
    arrays = [np.asarray(value, dtype=float) for value in values]
    shape = np.broadcast(*arrays).shape
    return [(array if array.shape == shape else np.full(shape, array)).ravel() for array in arrays]


@dataclass(frozen=True, eq=False)
class Mark:
    """What every mark has.

    Args:
        color: What the mark stands for, such as "prior" or "people".
        label: Its entry in the legend. Without one it has no entry.
        answer: Whether "Hide answer" hides it. By default, anything in colour is an answer.
    """

    _: KW_ONLY
    color: Color = "ink"
    label: str = ""
    answer: bool | None = None

    def __post_init__(self) -> None:
        side_by_side(vars(self))

    @property
    def is_answer(self) -> bool:
        """Whether a lecturer would keep this back until the class has guessed."""
        return self.color not in GIVEN if self.answer is None else self.answer


@dataclass(frozen=True, eq=False)
class Boxes(Mark):
    """Rectangles, filled or in outline. `opacity` is one number, or one a box."""

    left: ArrayLike
    right: ArrayLike
    bottom: ArrayLike
    top: ArrayLike
    _: KW_ONLY
    opacity: ArrayLike = 1.0
    style: Literal["filled", "outline", "dashed"] = "filled"


@dataclass(frozen=True, eq=False)
class Line(Mark):
    """A line through the points, broken at each NaN. `fill` shades the area between it and zero."""

    x: ArrayLike
    y: ArrayLike
    _: KW_ONLY
    fill: bool = False
    style: Literal["solid", "dashed", "dotted"] = "solid"
    width: float = 0.16
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Dots(Mark):
    """Points, `size` ems across. `opacity` is one number, or one a point."""

    x: ArrayLike
    y: ArrayLike
    _: KW_ONLY
    shape: Literal["dot", "ring", "cross", "diamond"] = "dot"
    size: float = 0.7
    opacity: ArrayLike = 1.0


@dataclass(frozen=True, eq=False)
class Labels(Mark):
    """Text, centred vertically on each point and then moved by `shift` ems, right and up."""

    x: ArrayLike
    y: ArrayLike
    texts: Sequence[str]
    _: KW_ONLY
    align: Literal["left", "center", "right"] = "center"
    shift: tuple[float, float] = (0.0, 0.0)
    bold: bool = False


@dataclass(frozen=True, eq=False)
class Field(Mark):
    """Probabilities on a grid, one row a y: shaded in bands, with a line where they cross `boundary`.

    For a grid that is not parallel to the axes, `xs` and `ys` have the shape of `values`.
    """

    xs: ArrayLike
    ys: ArrayLike
    values: ArrayLike
    _: KW_ONLY
    levels: Sequence[float] = (0.1, 0.3, 0.5, 0.7, 0.9)
    boundary: float | None = 0.5
    style: Literal["solid", "dashed", "dotted"] = "solid"


@dataclass(frozen=True, eq=False)
class Pictures(Mark):
    """Small pictures on square tiles, `size` ems across. `framed` draws a border in the mark's colour."""

    x: ArrayLike
    y: ArrayLike
    pictures: Sequence[Layers]
    _: KW_ONLY
    size: float = 3.6
    opacity: ArrayLike = 1.0
    framed: bool = False


class Image(Mark):
    """A finished drawing, at a data address, that fills its panel. Only the live painter meets one."""

    def __init__(self, address: str) -> None:
        super().__init__(answer=True)
        vars(self)["address"] = address

    address: str


def bars(x: ArrayLike, heights: ArrayLike, *, width: float = 0.8, color: Color = "ink", label: str = "") -> Boxes:
    """Upright bars, centred on each x."""
    side_by_side({"x": x, "heights": heights})
    middle = np.asarray(x, dtype=float)
    return Boxes(middle - width / 2, middle + width / 2, 0, heights, color=color, label=label)
