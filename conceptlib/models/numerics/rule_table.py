"""The number game's rules as a table of flags."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from conceptlib import checks
from conceptlib.models.numerics.set_table import SetTable


class RuleTable(SetTable):
    """One row a rule, and a column for each number from 1 up. As a dict, it gives each rule's members in order."""

    @classmethod
    def of(cls, rules: Mapping[str, Iterable[int]], limit: int) -> "RuleTable":
        """The table of rules whose members are known to lie from 1 to limit."""
        covers = np.zeros((len(rules), limit + 1), dtype=bool)
        for row, members in zip(covers, rules.values(), strict=True):
            row[list(members)] = True
        return cls(tuple(rules), tuple(range(1, limit + 1)), covers[:, 1:].copy())

    def called(self, name: Any) -> tuple[int, ...]:
        """The members of the rule of that name, in any letter case, or none if there is no such rule."""
        return self[self._spellings[plain]] if (plain := checks.folded(name)) in self._spellings else ()

    def __getitem__(self, name: Any) -> tuple[int, ...]:  # type: ignore[override]
        return tuple((np.flatnonzero(self.covers[self._rows[name]]) + 1).tolist())

    def __hash__(self) -> int:
        return hash(frozenset(self.names))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {checks.folded(name): name for name in self.names}
