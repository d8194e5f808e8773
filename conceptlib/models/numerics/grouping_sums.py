"""A hidden grouping of the examples, summed out.

Given a grouping z, each group has a box of its own, and everything is as for `Rectangles`. So

    p(z | X) ∝ p(z) Π M(group)        g(y) = Σ p(z | X) g(y | z)

Groupings with the same sizes and outermost examples have the same weight, so they are counted as one class.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Self

import numpy as np

from conceptlib import checks
from conceptlib.checks import Method
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.box_belief import BoxBelief
from conceptlib.models.guards import boxes as guards
from conceptlib.models.numerics.batching import batches
from conceptlib.models.numerics.groupings import Classes, GroupBoxes, Indices

NEGLECTED_ON_A_LINE = 1e-13
NEGLECTED_IN_THE_PLANE = 1e-6
"""Predictions leave out the lightest groupings up to this total probability, which bounds their error."""

MOST_LISTED = 100_000
"""The most groupings that `top` lists."""


@dataclass(frozen=True, eq=False, repr=False)
class GroupingBelief(BoxBelief):
    """A belief about which examples belong together, and about the box around each group."""

    _boxes: GroupBoxes
    _classes: Classes
    _log_each: Floats  # the posterior of one grouping in each class

    @classmethod
    def _weigh(cls, boxes: GroupBoxes, classes: Classes, log_prior: Floats, log_likelihood: Floats) -> Self:
        """Bayes' rule, given the prior and the likelihood of one grouping in each class."""
        log_joint = log_prior + np.where(log_prior > -np.inf, log_likelihood, 0.0)
        guards.require_proper_groupings(log_joint)
        log_evidence = float(bayes.log_sum(log_joint + classes.log_count))
        return cls(boxes.examples, log_evidence, boxes, classes, log_joint - log_evidence)

    def _top(self, k: int) -> list[tuple[tuple[int, ...], float]]:
        count = checks.whole("k", k, 0, MOST_LISTED)
        rows = np.argsort(-self._log_each.round(11), kind="stable")[:count]
        groupings = (
            (tuple(sorted(map(int, members))), math.exp(self._log_each[row]))
            for row in rows[self._log_each[rows] > -np.inf]
            for members in self._classes.members(int(row))
        )
        return list(islice(groupings, count))

    @cached_property
    def _posterior(self) -> Floats:
        return bayes.normalised(self._log_each + self._classes.log_count)

    @cached_property
    def _weighty(self) -> tuple[Indices, Floats]:
        """The classes that a prediction needs, and their weights."""
        neglected = NEGLECTED_ON_A_LINE if self.examples.shape[1] == 1 else NEGLECTED_IN_THE_PLANE
        rising = np.argsort(self._posterior)
        rows = rising[self._posterior[rising].cumsum() > neglected]
        return rows, self._posterior[rows] / self._posterior[rows].sum()

    def _terms(self, coordinates: Iterable[Floats]) -> Iterator[tuple[Floats, list[Floats]]]:
        """g as a sum of products over the axes: weights, and each axis's factors with one row a weight."""
        reaches = [self._boxes.reach(axis, values) for axis, values in enumerate(coordinates)]
        rows, weights = self._weighty
        for batch in batches(len(rows), sum(reach.shape[-1] for reach in reaches)):
            first, *others = (
                [self._boxes.covers(axis, groups.take(rows[batch]), reach) for axis, reach in enumerate(reaches)]
                for groups in self._classes.groups
            )
            yield weights[batch], first
            # The two boxes are independent given the grouping, so P(A or B) = P(A) + P(B) - P(A) P(B).
            for second in others:
                yield weights[batch], second
                yield -weights[batch], [a * b for a, b in zip(first, second, strict=True)]

    def _at(self, queries: Floats, method: Method) -> Floats:
        result = np.zeros(len(queries))
        for batch in batches(len(queries), len(self.examples) ** 2, room=4_000_000):
            for weights, factors in self._terms(queries[batch].T):
                result[batch] += weights @ math.prod(factors[1:], start=factors[0])
        return result

    def _on_grid(self, xs: Floats, ys: Floats, method: Method) -> Floats:
        result = np.zeros((len(ys), len(xs)))
        for weights, (across, up) in self._terms([xs, ys]):
            result += (up.T * weights) @ across
        return result
