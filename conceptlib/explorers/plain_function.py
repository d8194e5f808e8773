"""An explorer made of a plain function, which returns numbers and knows nothing of pictures."""

import ast
import inspect
import textwrap
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from functools import partial, wraps
from typing import Any

import numpy as np

from conceptlib.checks import is_number, shown
from conceptlib.drawing import Axis, Scene
from conceptlib.drawing.drawn import with_its_figure
from conceptlib.drawing.scene import round_step
from conceptlib.errors import InputError
from conceptlib.explorers.controls import Checkbox, Choice, Control, ListControl, Numbers, Points, Slider
from conceptlib.explorers.declaration import Explorer, Values, require_presets
from conceptlib.explorers.parts.abbreviations import FORMS, Expanded, expand, from_default
from conceptlib.views.charts import Lists, Plotter

PATIENCE = 2.0
"""Seconds, after which no more settings are tried to find the axes."""


def from_function(function: Callable[..., Any], shorts: Values, presets: Mapping[str, Values] | None) -> Explorer:
    """`shorts` has a control, or a short form of one, by argument."""
    if not callable(function):
        raise InputError(f"{shown(function)} is not a function. Pass its name alone, as in cl.interact(predict).")
    named = inspect.unwrap(function.func if isinstance(function, partial) else function)
    name = getattr(named, "__name__", type(named).__name__).replace("<lambda>", "result")
    presets = require_presets({} if presets is None else presets)
    fixed = {key: short.value for key, short in shorts.items() if type(short).__name__ == "fixed"}  # ipywidgets' own.
    parts = dict(_arguments(function, name, shorts, fixed, next(iter(presets.values()), {})))

    def call(values: Values) -> Any:
        arguments = {key: _argument(parts[key], value) for key, value in values.items()}
        return with_its_figure(partial(function, **fixed, **arguments))

    @wraps(named)
    def draw(**values: Any) -> Scene:
        return plotter.scene(call(values), values)

    draw.__name__ = name
    controls = {key: part.control for key, part in parts.items()}
    bare = Explorer(draw, controls, {key: part.control.read(part.start) for key, part in parts.items()}, {}, plain=True)
    first = _quietly(call, bare.defaults)
    guessed = [key for key, control in controls.items() if not isinstance(shorts.get(key), Control)]
    controls |= {key: _suited(controls[key], first, bare.defaults[key]) for key in guessed}
    settings = {caption: bare.read(_captions(parts, values)) for caption, values in presets.items()}
    plotter = Plotter(name, _returned_names(named), _lists(controls), first)
    if plotter.needs_axes:
        deadline = time.monotonic() + PATIENCE
        for changes in [*settings.values(), *_ends(controls)]:
            with suppress(Exception), redirect_stdout(None), warnings.catch_warnings(action="ignore"):
                if time.monotonic() < deadline:
                    plotter.allow_for(call({**bare.defaults, **changes}))
    return replace(bare, defaults=bare.read(bare.defaults), presets=settings)


def _arguments(
    function: Callable[..., Any], name: str, shorts: Values, fixed: Values, preset: Values
) -> Iterator[tuple[str, Expanded]]:
    found = inspect.signature(function).parameters.values()
    defaults = {p.name: p.default for p in found if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
    if (unknown := [key for key in shorts if key not in defaults]) and all(p.kind != p.VAR_KEYWORD for p in found):
        raise InputError(f"{name} has no argument {unknown[0]}. It has {', '.join(defaults) or 'none'}.")
    marks = {p.name: mark for p in found for mark in getattr(p.annotation, "__metadata__", ())}
    given = {key: mark for key, mark in marks.items() if isinstance(mark, Control)} | dict(shorts)
    for key in [key for key in defaults | given if key not in fixed]:
        default = defaults.get(key, inspect.Parameter.empty)
        if key in given:
            short = given[key]
            if (
                isinstance(short, tuple)
                and len(short) == 2
                and isinstance(default, float)
                and all(map(is_number, short))
            ):
                short = tuple(map(float, short))
            part = expand(key, short)
            if part.options or isinstance(short, Control | tuple):  # These say what is allowed, but not where to start.
                for start in ([preset[key]] if isinstance(short, ListControl) and key in preset else []) + [default]:
                    with suppress(InputError):
                        if start is not inspect.Parameter.empty:
                            part = part._replace(start=part.control.read(_captions({key: part}, {key: start})[key]))
            yield key, part
        elif default is inspect.Parameter.empty:
            raise InputError(f"{name} needs a control or a default for {key}. {FORMS}")
        elif found_part := from_default(key, default):
            yield key, found_part


def _argument(part: Expanded, value: Any) -> Any:
    if part.options:
        return part.options[value]
    return np.array(value) if part.as_array else list(value) if isinstance(value, tuple) else value


def _captions(parts: Mapping[str, Expanded], values: Values) -> Values:
    """A menu's entry can be named by its value as well as by its caption."""

    def caption(options: Values, value: Any) -> Any:
        return next((key for key, option in options.items() if option is value or repr(option) == repr(value)), value)

    return {key: caption((key in parts and parts[key].options) or {}, value) for key, value in values.items()}


def _quietly(call: Callable[[Values], Any], values: Values) -> Any:
    """What the function prints belongs under its picture. If it fails there is none, so it prints in the cell."""
    with suppress(Exception), redirect_stdout(None), warnings.catch_warnings(action="ignore"):
        return call(values)
    return call(values)


def _suited(control: Control, result: Any, start: Any) -> Control:
    """A bare list of examples takes its range from the belief or the curve that comes of it."""
    if isinstance(control, Numbers) and hasattr(result, "generalize"):
        if not hasattr(result, "domain"):
            return Points(control.label, min(0, control.low), control.high)
        if all(map(is_number, result.domain)):
            return replace(control, low=int(min(result.domain)), high=int(max(result.domain)))
    if isinstance(control, Points) and isinstance(result, tuple) and control.dimensions == 1:
        with suppress(TypeError, ValueError):
            low, high = float(min(result[0])), float(max(result[0]))
            if start and low <= min(start) <= max(start) <= high and low < high:
                return replace(control, low=low, high=high, step=min(0.1, round_step(high - low) / 10))
    return control


def _lists(controls: Mapping[str, Control]) -> Lists:
    lists = {key: control for key, control in controls.items() if isinstance(control, ListControl)}
    negatives = "negatives" if lists.pop("negatives", None) else None
    examples = "examples" if "examples" in lists else next(iter(lists), None)
    control = lists.get(examples or "")
    span = Axis(control.low, control.high) if isinstance(control, Numbers | Points) else None
    return Lists(examples, negatives, span, getattr(control, "dimensions", 0))


def _ends(controls: Mapping[str, Control]) -> Iterator[Values]:
    if len(sliders := {key: control for key, control in controls.items() if isinstance(control, Slider)}) > 1:
        yield from ({key: getattr(slider, end) for key, slider in sliders.items()} for end in ("low", "high"))
    for key, control in controls.items():
        match control:
            case Slider():
                yield from ({key: control.low}, {key: control.high})
            case Checkbox():
                yield from ({key: False}, {key: True})
            case Choice():
                yield from ({key: option} for option in list(control.options)[:8])


def _returned_names(function: Any) -> list[list[str]]:
    """After `return level, chance`, these two words label the axes. There is a list of them for each panel."""
    try:
        *_, last = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0].body  # type: ignore[attr-defined]
    except (OSError, TypeError, SyntaxError, AttributeError):
        return []
    value = last.value if isinstance(last, ast.Return) else None
    parts = value.values if isinstance(value, ast.Dict) else [value]
    return [[getattr(item, "id", "").replace("_", " ") for item in getattr(part, "elts", [part])] for part in parts]
