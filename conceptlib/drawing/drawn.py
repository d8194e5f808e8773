"""A picture that a reader's function has drawn with matplotlib, as a scene."""

import builtins
import io
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from conceptlib.drawing.marks import Image
from conceptlib.drawing.scene import Axis, Panel, Scene

EMS_PER_INCH = 6.9
TALLEST = 30


@dataclass(frozen=True, eq=False)
class Drawn(Scene):
    """A scene whose one panel is a whole figure."""

    figure: Any = None


def with_its_figure(function: Callable[[], Any]) -> Any:
    """What the function returns, or the picture that it made: a figure, or on the site that of `plot`."""
    displayed: list[Any] = []
    display = vars(builtins).get("display")
    vars(builtins)["display"] = lambda *values, **_: displayed.extend(values)
    try:
        result = _with_pyplot(function)
    finally:
        del vars(builtins)["display"]
        vars(builtins).update({"display": display} if display else {})
    return next((item for item in displayed if isinstance(item, Scene)), result)


def _with_pyplot(function: Callable[[], Any]) -> Any:
    if not (plt := sys.modules.get("matplotlib.pyplot")):
        return _scene_or(function(), [])
    before, show = set(plt.get_fignums()), plt.show
    shown: list[Any] = []
    vars(plt)["show"] = lambda *_, **__: shown.append(plt.gcf())  # Jupyter's would display the figure itself.
    try:
        if before:
            plt.figure()  # Or the function would draw on someone else's.
        result = function()
        return _scene_or(
            result, [*shown, *(plt.figure(number) for number in plt.get_fignums() if number not in before)]
        )
    finally:
        vars(plt)["show"] = show
        for number in set(plt.get_fignums()) - before:
            plt.close(number)


def _scene_or(result: Any, new: list[Any]) -> Any:
    returned = [result.get_figure()] if hasattr(type(result), "get_figure") else []
    figure = next((each for each in [*returned, *reversed(new)] if each.axes), None)
    if figure is None:
        return result
    from urllib.parse import quote

    import matplotlib as mpl

    text = io.StringIO()
    with mpl.rc_context({"svg.hashsalt": "conceptlib"}):
        figure.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    image = Image("data:image/svg+xml," + quote(" ".join(text.getvalue().split()), safe=" /:=;,()"))
    height = min(EMS_PER_INCH * figure.get_figheight(), TALLEST)
    titles = [title for ax in figure.axes for side in ("left", "center") if (title := ax.get_title(side))]
    summary = f"A figure drawn by matplotlib{': ' * bool(titles)}{'; '.join(titles)}."
    return Drawn([Panel([image], Axis(ticks=()), Axis(ticks=()), height=height, margin=0)], summary, figure)
