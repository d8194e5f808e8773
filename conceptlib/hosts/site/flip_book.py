"""An explorer that draws with matplotlib, which the browser lacks: the site steps through frames drawn now."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from conceptlib.drawing.markup import Markup
from conceptlib.explorers.controls import Checkbox, Choice, Control, Slider
from conceptlib.hosts.shared.explorer_html import explorer_html, ready_frames
from conceptlib.hosts.shared.frames import frame
from conceptlib.hosts.shared.setting import Setting

MOST_FRAMES = 40
"""Besides those of the presets."""


def flip_book_html(setting: Setting) -> Markup:
    """Sliders lose stops until the frames are few enough. A control that still does not fit is disabled."""
    explorer, start = setting.explorer, setting.start
    controls = {name: explorer.controls[name] for name in setting.visible}
    stops = {name: _stops(control, start[name], MOST_FRAMES) for name, control in controls.items()}
    while math.prod(map(len, stops.values())) > MOST_FRAMES:
        sliders = [name for name in stops if isinstance(controls[name], Slider) and len(stops[name]) > 2]
        if name := max(sliders, key=lambda name: len(stops[name]), default=None):
            stops[name] = _stops(controls[name], start[name], len(stops[name]) - 1)
        else:
            name = [name for name in stops if len(stops[name]) > 1][-1]
            stops[name] = [start[name]]
    frames = ready_frames(setting)
    for values in itertools.product(*stops.values()):
        wanted = {**start, **dict(zip(stops, values, strict=True))}
        if all(wanted != ready["values"] for ready in frames):
            frames.append(frame(explorer, wanted))
    for picture in filter(None, (each["picture"] for each in frames)):
        picture["idle"] = [name for name in stops if len(stops[name]) == 1]
    coarse = {name: _coarse(controls[name], stops[name]) for name in stops}
    count = len({repr(each["values"]) for each in frames})
    note = f"matplotlib drew this at {count} settings when the book was built. In Jupyter, every setting works."
    shown = replace(setting, explorer=replace(explorer, controls={**explorer.controls, **coarse}))
    return explorer_html(shown, frames, flips=note)


def _stops(control: Control, start: Any, most: int) -> Sequence[Any]:
    """A slider's are evenly spaced, at most `most` of them, and one is where it starts."""
    match control:
        case Slider():
            place = math.log10 if control.log else float
            below, above = (
                int(abs(place(end) - place(start)) / control.step + 1e-9) for end in (control.low, control.high)
            )
            stride = max(1, (below + above) // (most + 1))
            while below // stride + above // stride >= most:
                stride += max(1, stride // 1000)
            places = [place(start) + k * stride * control.step for k in range(-(below // stride), above // stride + 1)]
            return [
                control.read(min(max(10**x if control.log else round(x, 12), control.low), control.high))
                for x in places
            ]
        case Checkbox():
            return [False, True]
        case Choice():
            return list(control.options)
    return [start]


def _coarse(control: Control, stops: Sequence[Any]) -> Control:
    if not isinstance(control, Slider) or len(stops) < 2:
        return control
    step = math.log10(stops[1] / stops[0]) if control.log else round(stops[1] - stops[0], 12)
    # With a rounding error the other way, a browser would drop the last stop.
    return replace(control, low=stops[0], high=stops[-1], step=step * (1 - 1e-9) if control.log else step)
