"""Groups of examples that share a box. A box sees only how many they are, and the outermost two along each axis."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from conceptlib.models.bayes import Floats
from conceptlib.models.guards import points
from conceptlib.models.numerics import box_sides, size_integral
from conceptlib.models.numerics.box_sides import Side

Indices = NDArray[np.integer[Any]]


class Groups(NamedTuple):
    """A list of groups. `low` and `high` index the outermost examples, with one row an axis and one column a group."""

    size: Indices
    low: Indices
    high: Indices

    def take(self, chosen: Indices | slice) -> "Groups":
        """Some of the groups."""
        return Groups(self.size[chosen], self.low[:, chosen], self.high[:, chosen])


class Classes(NamedTuple):
    """Classes of groupings: the group in each box, ln of the number of groupings in the class, and what lists them."""

    groups: tuple[Groups, ...]
    log_count: Floats
    members: Callable[[int], Iterator[Iterable[int]]]


def every_subset(examples: Floats) -> Groups:
    """All 2^n groups. Group number b holds example i if bit i of b is set."""
    count, dimensions = examples.shape
    order = examples.T.argsort(kind="stable").astype(np.int16)
    rank = order.argsort().astype(np.int16)
    size, highest = np.zeros(2**count, dtype=np.int16), np.zeros((dimensions, 2**count), dtype=np.int16)
    lowest = highest + (count - 1)
    for i in range(count):
        without, including = slice(0, 2**i), slice(2**i, 2 ** (i + 1))
        size[including] = size[without] + 1
        lowest[:, including] = np.minimum(lowest[:, without], rank[:, i, None])
        highest[:, including] = np.maximum(highest[:, without], rank[:, i, None])
    axes = np.arange(dimensions)[:, None]
    return Groups(size, order[axes, lowest], order[axes, highest])


def set_bits(number: int) -> list[int]:
    """The members of a group from `every_subset`."""
    return [i for i in range(number.bit_length()) if number >> i & 1]


def sorted_order(examples: Floats) -> Indices:
    """The indices of examples on a line, from left to right. Ties keep the order given."""
    return np.argsort(examples[:, 0], kind="stable").astype(np.int16)


def ranks(examples: Floats) -> Indices:
    """The place of each example in that order."""
    return np.argsort(sorted_order(examples))


def ends_and_within(order: list[int], groups: Groups, row: int) -> tuple[set[int], set[int]]:
    """One group's outermost examples on a line, and all the examples between them, whether members or not."""
    low, high = groups.low.item(row), groups.high.item(row)
    return {low, high}, set(order[order.index(low) + 1 : order.index(high)])


def pairs_and_picks(count: int) -> tuple[Indices, Indices, Indices, Floats]:
    """Every i < j below `count`, every number t of the places between them, and ln of the ways to pick those t."""
    places = np.arange(count)
    first, last = (index.astype(np.int16) for index in (places[:, None] < places).nonzero())
    choices = (last - first).astype(np.intp)
    i, j = first.repeat(choices), last.repeat(choices)
    t = (np.arange(len(i)) - (choices.cumsum() - choices).repeat(choices)).astype(np.int16)
    log_factorial = np.array([math.lgamma(k + 1) for k in range(count)])
    return i, j, t, log_factorial[j - i - 1] - log_factorial[t] - log_factorial[j - i - 1 - t]


@dataclass(frozen=True, eq=False)
class GroupBoxes:
    """The evidence for, and the prediction from, one box around any group of the examples.

    There are very many groups but few distinct ranges, so J is tabulated once for each size and pair of examples.
    """

    examples: Floats
    sides: tuple[Side, ...]
    windows: tuple[float, ...]
    log_j: tuple[Floats, ...]  # for each axis, by size of group, lowest example and highest example

    @classmethod
    def of(cls, model: Any, examples: Floats) -> "GroupBoxes":
        """The boxes of a model that has a prior, a resolution and a window."""
        count, dimensions = examples.shape
        axes = box_sides.sides_of(model, dimensions)
        tables = (_by_size(side, count, np.abs(x[:, None] - x)) for side, x in zip(axes, examples.T, strict=True))
        return cls(examples, axes, points.each_axis("window", model.window, dimensions), tuple(tables))

    def log_evidence(self, groups: Groups) -> Floats:
        """ln M = Σ ln(C J / L) over the axes. An empty group has no box, and M = 1."""
        total = np.zeros(len(groups.size))
        for axis, (side, window) in enumerate(zip(self.sides, self.windows, strict=True)):
            total += self._own(axis, groups) + side.log_constant - math.log(window)
        return np.where(groups.size > 0, total, 0.0)

    def reach(self, axis: int, queries: Floats) -> Floats:
        """ln J from each example to each query, by size of group, example and query."""
        distances = np.abs(self.examples[:, axis, None] - queries)
        return _by_size(self.sides[axis], len(self.examples), distances)

    def covers(self, axis: int, groups: Groups, reach: Floats) -> Floats:
        """g = J(r + d) / J(r), with one row a group. J falls, so the further of the two ends decides J(r + d)."""
        log_g = np.minimum(reach[groups.size, groups.low[axis]], reach[groups.size, groups.high[axis]])
        log_g -= np.where(groups.size > 0, self._own(axis, groups), 0.0)[:, None]
        return np.exp(np.minimum(log_g, 0.0, out=log_g), out=log_g)

    def _own(self, axis: int, groups: Groups) -> Floats:
        return self.log_j[axis][groups.size, groups.low[axis], groups.high[axis]]


def _by_size(side: Side, count: int, ranges: Floats) -> Floats:
    """ln J for groups of 0 to `count` examples. A group of none covers nothing."""
    ladder = size_integral.log_j_ladder(side.power, count, ranges + side.resolution, side.prior.scale)
    return np.concatenate([np.full((1, *ranges.shape), -np.inf), ladder])
