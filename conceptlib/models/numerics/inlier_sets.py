"""The sets of examples that could be the inliers: each by itself in the plane, and counted in classes on a line."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations

import numpy as np

from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import groupings
from conceptlib.models.numerics.groupings import Classes, Groups


def classes(examples: Floats) -> Classes:
    """On a line, in sorted order, a set is one point, or two ends i < j and any t of the points between them."""
    count, dimensions = examples.shape
    if dimensions == 2:
        return Classes((groupings.every_subset(examples),), np.zeros(2**count), _members_in_the_plane)
    i, j, t, log_ways = groupings.pairs_and_picks(count)
    order, alone = groupings.sorted_order(examples), np.arange(count)
    kinds = [(np.ones_like(alone), alone, alone, np.zeros(count)), (t + 2, i, j, log_ways)]
    size, low, high, log_count = map(np.concatenate, zip(*kinds, strict=True))
    inliers = Groups(size, order[None, low], order[None, high])
    return Classes((inliers,), log_count, partial(_members_on_a_line, order.tolist(), inliers))


def chance_left_out(examples: Floats, sets: Classes, posterior: Floats) -> Floats:
    """For each example, the total probability of the sets that do not hold it."""
    count, dimensions = examples.shape
    if dimensions == 2:
        return np.array([posterior.reshape(-1, 2, 2**i)[:, 0].sum() for i in range(count)])
    size, (low,), (high,) = sets.groups[0]
    rank = groupings.ranks(examples)
    i, j = rank[low], rank[high]
    left_out = 1 - (size - 2) / np.maximum(j - i - 1, 1)
    # Two tables, by the ranks of a set's ends: its weight, and that times the chance that it skips a point within.
    spans, skips = (
        np.bincount(i * count + j, weights, count**2).reshape(count, count)
        for weights in (posterior, posterior * left_out)
    )
    return np.array([spans[r + 1 :].sum() + spans[:, :r].sum() + skips[:r, r + 1 :].sum() for r in rank])


def _members_in_the_plane(row: int) -> Iterator[Iterable[int]]:
    yield groupings.set_bits(row)


def _members_on_a_line(order: list[int], inliers: Groups, row: int) -> Iterator[Iterable[int]]:
    ends, within = groupings.ends_and_within(order, inliers, row)
    for picked in combinations(sorted(within), inliers.size[row] - len(ends)):
        yield ends.union(picked)
