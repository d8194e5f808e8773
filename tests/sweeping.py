"""Finding every explorer, and the settings at which one is most likely to break."""

import importlib
import itertools
import pkgutil
import sys
from dataclasses import replace
from functools import cache

import numpy as np
from book_pages import ROOT
from proofreading import check_message, check_scene

import conceptlib.explorers
from conceptlib import InputError
from conceptlib.drawing import Scene
from conceptlib.explorers import Checkbox, Choice, Explorer, Numbers, Objects, Points, Slider, Text
from conceptlib.explorers.controls import ListControl
from conceptlib.hosts.shared.frames import frame

SLIPS = ["abc", "1e9", "-1", "0.123", "1,600", "40,5", "(1, 2) (3)", "1 " * 200]


def every_explorer():
    sys.path.append(str(ROOT / "book"))
    modules = [found.name for found in pkgutil.walk_packages(conceptlib.explorers.__path__, "conceptlib.explorers.")]
    modules += [f"custom.{file.stem}" for file in sorted((ROOT / "book" / "custom").glob("*.py"))]
    values = [value for name in modules for value in vars(importlib.import_module(name)).values()]
    return list(dict.fromkeys(value for value in values if isinstance(value, Explorer)))


def extremes(control):
    match control:
        case Slider():
            return [control.low, control.high]
        case Checkbox():
            return [False, True]
        case Choice():
            return list(control.options)
        case Text():
            return ["", "<b>$x^$&", "W" * control.longest]
        case Objects():
            low, high, many = control.names[0], control.names[-1], list(control.names)[: control.most]
        case Numbers():
            low, high = control.low, control.high
            many = np.linspace(low, high, control.most).round().tolist()
        case Points():
            shape = [] if control.dimensions == 1 else [2]
            low, high = np.full(shape, control.low).tolist(), np.full(shape, control.high).tolist()
            many = np.random.default_rng(0).uniform(control.low, control.high, [control.most, *shape]).tolist()
    return [items[: control.most] for items in ([], [low], [high], [low, low, low], [low, high], many)]


def tried(control):
    """The extremes, but of a long menu only a dozen."""
    values = extremes(control)
    return values[:: max(1, len(values) // 12)]


def settings(explorer):
    """Each preset; and each control at each extreme, from the start and from the last preset.

    Then each switch and menu with the lists empty, where the prior's ties show and most controls fall idle.
    """
    presets = list(explorer.presets.values())
    yield from [{}, *presets]
    for base in [{}, *presets[-1:]]:
        for name, control in explorer.controls.items():
            yield from ({**base, name: value} for value in tried(control))
    if empty := {name: [] for name, control in explorer.controls.items() if isinstance(control, ListControl)}:
        yield empty
        for name, control in explorer.controls.items():
            if isinstance(control, Checkbox | Choice):
                yield from ({**empty, name: value} for value in tried(control))


class Trials:
    """An explorer's scenes, each drawn once, and painted only when that is needed."""

    def __init__(self, explorer):
        self.explorer = explorer
        self.outcome, self.picture = cache(self._outcome), cache(self._picture)

    def state(self, values):
        """Every control's value, in a form that can be a key."""
        return tuple({**self.explorer.defaults, **self.explorer.read(values)}.items())

    def same(self, state, changes):
        """Whether the changes leave all that a reader can see as it was, down to which controls are disabled."""
        changed = self.state({**dict(state), **changes})
        before, after = self.outcome(state), self.outcome(changed)
        alike = isinstance(after, Scene) and before.summary == after.summary
        return alike and self.picture(state) == self.picture(changed)

    def _outcome(self, state):
        try:
            return self.explorer.draw(dict(state))
        except InputError as error:
            return str(error)

    def _picture(self, state):
        drawn = replace(self.explorer, function=lambda **_: self.outcome(state))
        return frame(drawn, dict(state))["picture"]


def sweep(explorer):
    """Draw at every such setting. Only the model may object, and a picture with points on it must stay to be mended."""
    has_points = any(isinstance(control, Points) for control in explorer.controls.values())
    trials = Trials(explorer)
    for state in dict.fromkeys(map(trials.state, settings(explorer))):
        values, scene = dict(state), trials.outcome(state)
        if isinstance(scene, str):
            assert not has_points, (values, scene)
            check_message(scene)
            continue
        panels = trials.picture(state)["panels"]
        assert panels, values
        assert not any('"nan' in panel or " nan" in panel for panel in panels), values
        check_scene(scene, values)
        check_idle(trials, state)
    for control in explorer.controls.values():
        for slip in SLIPS:
            try:
                control.read(slip)
            except InputError as error:
                check_message(str(error))


def check_idle(trials, state):
    """A control is idle exactly when it changes nothing, so none can disable itself. Nor may two lock each other."""
    controls, values, idle = trials.explorer.controls, dict(state), set(trials.outcome(state).idle)
    assert idle <= set(controls), f"{idle} names something that is not a control"
    for name, control in controls.items():
        if isinstance(control, ListControl) and name not in idle and state != trials.state({}):
            continue  # A list's own items are drawn, whatever the rest are set to.
        others = [value for value in tried(control) if control.read(value) != values[name]]
        dead = all(trials.same(state, {name: value}) for value in others)
        assert not dead or name in idle, f"{name} changes nothing at {values}, so list it in the scene's idle"
        assert dead or name not in idle, f"{name} is idle at {values}, but changes the picture"
    for together in itertools.product(*([(name, tried(controls[name])[end]) for end in (0, -1)] for name in idle)):
        assert trials.same(state, dict(together)), f"{sorted(idle)} lock each other at {values}"
