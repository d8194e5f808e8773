"""Controls from the short forms of `ipywidgets.interact`, such as `True` or `(0, 1, 0.1)`."""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from conceptlib.checks import is_number, shown
from conceptlib.errors import InputError
from conceptlib.explorers.controls import Checkbox, Choice, Control, ListControl, Numbers, Points, Slider, Text

MOST_OPTIONS = 1000
FORMS = "Use True, a range such as (0, 1, 0.1), a list of examples, a list of words, or a control such as Slider."


class Expanded(NamedTuple):
    """A control and where it starts. `options` has what the function gets for each entry of a menu."""

    control: Control
    start: Any
    options: Mapping[str, Any] | None = None
    as_array: bool = False


def expand(name: str, short: Any) -> Expanded:
    """What an argument of `interact` stands for. A list of numbers is a list of examples, and not a menu."""
    if isinstance(short, np.ndarray | np.generic):
        return expand(name, short.tolist())._replace(as_array=short.ndim > 0)
    if isinstance(short, Control):
        return Expanded(short, _natural_start(short))
    if isinstance(short, bool):
        return Expanded(Checkbox(name), short)
    if isinstance(short, str):
        return Expanded(Text(name, max(200, len(short))), short)
    if is_number(short):
        low, high = sorted((-short, 3 * short)) if short else (short, short + 1)
        return Expanded(_slider(name, low, high), short)
    if isinstance(short, tuple) and len(short) in (2, 3) and all(map(is_number, short)):
        return expand(name, _slider(name, *short))
    if isinstance(short, list) and all(map(is_number, short)):
        whole = all(isinstance(item, Integral) for item in short)
        low, high = _room_for(short)
        return Expanded(Numbers(name, min([1, *short]), high) if whole else Points(name, low, high), short)
    if isinstance(short, list) and all(_is_pair(item) and all(map(is_number, item)) for item in short):
        return Expanded(Points(name, *_room_for(short), dimensions=2), short)
    if hasattr(short, "get_interact_value"):
        return _from_widget(name, short)
    if isinstance(short, Collection) and 0 < len(short) <= MOST_OPTIONS:
        return _menu(name, short)
    raise InputError(f"{name} is {shown(short)}, which stands for no control. {FORMS}")


def from_default(name: str, default: Any) -> Expanded | None:
    """The control for an argument that `interact` was not told of, if its default suggests one."""
    if isinstance(default, tuple) and name in ("examples", "negatives"):
        default = list(default)
    if is_number(default) or isinstance(default, bool | str | list | tuple):
        with suppress(InputError):
            part = expand(name, default)
            part.control.read(part.start)
            return None if part.options else part
    return None


def _slider(name: str, low: Any, high: Any, step: Any = None) -> Slider:
    if not (low < high and (step is None or step > 0)):
        advice = "A range is (low, high) or (low, high, step). Examples go in square brackets."
        raise InputError(f"{name} is not a range. {advice}")
    if all(isinstance(number, Integral) for number in (low, high, step or 1)):
        return Slider(name, int(low), int(high), int(step or 1))
    # ipywidgets' own step of 0.1 would leave a narrow range with no stops.
    return Slider(name, float(low), float(high), float(step or min(0.1, 10 ** math.floor(math.log10(high - low) - 1))))


def _natural_start(control: Control) -> Any:
    match control:
        case Slider(log=True):
            return math.sqrt(control.low * control.high)
        case Slider():
            return control.low + control.step * int((control.high - control.low) / 2 / control.step + 1e-9)
        case Choice():
            return next(iter(control.options))
        case ListControl():
            return ()
    return False if isinstance(control, Checkbox) else ""


def _room_for(numbers: Any) -> tuple[int, int]:
    """From 0 to 100, as in the book, or as many powers of ten further as these need."""
    reach = 10 ** math.ceil(math.log10(np.max(np.abs(numbers), initial=100)))
    return -reach if np.min(numbers, initial=0) < 0 else 0, reach


def _is_pair(item: Any) -> bool:
    return isinstance(item, list | tuple) and len(item) == 2


def _menu(name: str, entries: Any) -> Expanded:
    if not isinstance(entries, Mapping):
        labelled = all(_is_pair(entry) and isinstance(entry[0], str) for entry in entries)
        captions = [_caption(entry) for entry in entries]
        if len(set(captions)) < len(captions):
            captions = [f"{place}: {caption}" for place, caption in enumerate(captions, 1)]
        entries = dict(entries if labelled else zip(captions, entries, strict=True))
    options = {str(caption): value for caption, value in entries.items()}
    return Expanded(Choice(name, list(options)), next(iter(options)), options)


def _caption(entry: Any) -> str:
    return ", ".join(map(str, entry)) if isinstance(entry, tuple | list) else str(getattr(entry, "__name__", entry))


def _from_widget(name: str, widget: Any) -> Expanded:
    """A stock widget lends its range and its value."""
    label = widget.description or name
    if hasattr(widget, "base"):
        ends = (float(widget.base**power) for power in (widget.min, widget.max))
        return Expanded(Slider(label, *ends, widget.step * math.log10(widget.base), log=True), widget.value)  # type: ignore[call-arg]
    if hasattr(widget, "max") and is_number(widget.value):
        return Expanded(_slider(label, widget.min, widget.max, widget.step), widget.value)
    if hasattr(widget, "label"):
        menu = _menu(label, widget.options)
        return menu._replace(start=list(menu.options or ())[widget.index or 0])
    return expand(label, widget.value)
