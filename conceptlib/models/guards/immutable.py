"""What keeps a model or a belief from changing, in its copies as well."""

from types import MappingProxyType
from typing import Any

import numpy as np


class Immutable:
    """A base for frozen dataclasses. Python cannot pickle a read-only mapping, and copies an array as writable."""

    def _settle(self, **fields: Any) -> None:
        """Set fields while the object is being made. Arrays and dicts become read-only."""
        for name, value in fields.items():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False
            vars(self)[name] = MappingProxyType(value) if type(value) is dict else value

    def __getstate__(self) -> dict[str, Any]:
        return {name: value.copy() if type(value) is MappingProxyType else value for name, value in vars(self).items()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._settle(**state)
