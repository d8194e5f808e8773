"""Which controls would change nothing at present."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from conceptlib.explorers.controls import Choice, Control, Slider


def idle_if(**conditions: object) -> list[str]:
    """The names whose condition holds."""
    return [name for name, holds in conditions.items() if holds]


def idle_by_trial(
    outcome: Callable[..., object], values: Mapping[str, Any], controls: Mapping[str, Control]
) -> list[str]:
    """Which of these sliders and menus leave `outcome(**values)` as it is, at both ends or at every option.

    This is for a state with nothing to draw but a message, where the trials cost little.
    """
    now = outcome(**values)
    return [name for name in values if all(outcome(**{**values, name: end}) == now for end in _ends(controls[name]))]


def _ends(control: Control) -> Iterable[Any]:
    assert isinstance(control, Choice | Slider)
    return control.options if isinstance(control, Choice) else (control.low, control.high)
