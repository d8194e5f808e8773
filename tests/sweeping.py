"""Finding every explorer, and the settings at which one is most likely to break."""

import importlib
import pkgutil
import sys

import numpy as np
from book_pages import ROOT

import conceptlib.explorers
from conceptlib.explorers import Checkbox, Choice, Explorer, Numbers, Objects, Points, Slider, Text
from conceptlib.hosts.shared.frames import frame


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


def settings(explorer):
    """Each preset; and each control at each extreme, from the start and from the last preset."""
    presets = list(explorer.presets.values())
    yield from [{}, *presets]
    for base in [{}, *presets[-1:]]:
        for name, control in explorer.controls.items():
            yield from ({**base, name: value} for value in extremes(control))


def sweep(explorer):
    """Draw at every such setting. Only the model may object, and a picture with points on it must stay to be mended."""
    has_points = any(isinstance(control, Points) for control in explorer.controls.values())
    for values in settings(explorer):
        result = frame(explorer, values)
        if result["errors"]:
            assert list(result["errors"]) == [""], (values, result["errors"])
            assert not has_points, (values, result["errors"])
            continue
        picture = result["picture"]
        assert picture["summary"], values
        assert picture["panels"], values
        assert not {"nan", "inf", "nan%"} & set(picture["summary"].replace(".", " ").replace(",", " ").split()), values
        assert not any('"nan' in panel or " nan" in panel for panel in picture["panels"]), values
