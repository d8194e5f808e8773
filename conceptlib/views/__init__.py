"""Beliefs and data as scenes."""

from typing import TYPE_CHECKING

from conceptlib.lazy import on_first_use

if TYPE_CHECKING:
    from conceptlib.views.beliefs import belief_scene

__all__ = ["belief_scene"]

# `belief_scene` knows every model, so it does not load with each view.
__getattr__ = on_first_use(__name__, {"beliefs": __all__})
