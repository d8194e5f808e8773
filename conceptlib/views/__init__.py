"""Beliefs and data as scenes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conceptlib.views.beliefs import belief_scene

__all__ = ["belief_scene"]


def __getattr__(name: str) -> Any:
    """`belief_scene` knows every model, so it loads on first use and not with each view."""
    if name in __all__:
        return getattr(import_module("conceptlib.views.beliefs"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
