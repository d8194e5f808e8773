"""What every belief about boxes can do: answer queries, one by one or on a grid."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from itertools import product
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from conceptlib import checks
from conceptlib.checks import Labels, Method
from conceptlib.models.bayes import Floats
from conceptlib.models.guards import points
from conceptlib.models.guards.immutable import Immutable
from conceptlib.models.numerics.batching import batches


@dataclass(frozen=True, eq=False, repr=False)
class BoxBelief(Immutable, ABC):
    """A belief about a region of a line, a plane or a larger space.

    Attributes:
        examples: The examples, one row a point.
        log_evidence: The natural log of p(X), which is the prior times the likelihood, summed over all hypotheses.
    """

    examples: Floats
    log_evidence: float
    _axis_labels: Labels | None = field(default=None, kw_only=True)
    _methods: ClassVar[tuple[Method, ...]] = ("average",)

    def generalize(self, queries: ArrayLike, method: Method = "average") -> Floats:
        """The probability that each query is in the concept. Give a flat list on a line, or one row a point."""
        asked = points.read("queries", queries, self.examples.shape[1], self._axis_labels)
        return np.clip(self._at(asked, checks.known_method(method, self._methods)), 0.0, 1.0)

    def generalize_grid(self, xs: ArrayLike, ys: ArrayLike, method: Method = "average") -> Floats:
        """The same for a grid in the plane, with shape (len(ys), len(xs)), as matplotlib's `contour` expects."""
        across, up = points.read_grid(xs, ys, self.examples.shape[1], self._axis_labels)
        known, grid = checks.known_method(method, self._methods), np.empty((len(up), len(across)))
        # Memory grows with the sides of a grid, so a long one is worked out in tiles.
        for rows, columns in product(batches(len(up), 1, room=1000), batches(len(across), 1, room=1000)):
            grid[rows, columns] = self._on_grid(across[columns], up[rows], known)
        return np.clip(grid, 0.0, 1.0)

    def __repr__(self) -> str:
        return f"<belief after {checks.counted(len(self.examples), 'example')}: {self._summary()}>"

    @abstractmethod
    def _at(self, queries: Floats, method: Method) -> Floats: ...

    @abstractmethod
    def _on_grid(self, xs: Floats, ys: Floats, method: Method) -> Floats: ...

    @abstractmethod
    def _summary(self) -> str: ...
