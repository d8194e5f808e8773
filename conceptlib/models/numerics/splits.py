"""The ways to split the examples into groups A and B: each by itself in the plane, and counted in classes on a line."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from conceptlib.models.bayes import Floats
from conceptlib.models.numerics import groupings
from conceptlib.models.numerics.groupings import Classes, Groups


def classes(examples: Floats) -> Classes:
    """The first class leaves B empty. A split is named by the examples that are not with example 0."""
    return _on_a_line(examples) if examples.shape[1] == 1 else _in_the_plane(examples)


def _in_the_plane(examples: Floats) -> Classes:
    """B is any subset without example 0, which is an even number in bits, and A is the rest."""
    subsets = groupings.every_subset(examples)
    a, b = subsets.take(slice(None, None, -2)), subsets.take(slice(None, None, 2))
    return Classes((a, b), np.zeros(len(b.size)), _members_in_the_plane)


def _on_a_line(examples: Floats) -> Classes:
    """In sorted order, A holds the first point. Where the two spans overlap, i..j, it takes any t of the points."""
    count = len(examples)
    last, cut, inner = count - 1, np.arange(1, count), np.arange(1, count - 1)
    i, j, t, log_ways = groupings.pairs_and_picks(max(count - 2, 0))
    i, j = i + 1, j + 1
    kinds: list[tuple[ArrayLike, ...]] = [
        # A's size, A's last point, B's first, B's last, ln of the number of splits
        ([count], last, 0, 0, 0),  # one box
        (cut, cut - 1, cut, last, 0),  # side by side
        (count - 1, last, inner, inner, 0),  # B is one point inside A
        (i + 1 + t, j, i, last, log_ways),  # overlapping
        (count - (j - i + 1) + t, last, i, j, log_ways),  # B nested in A
    ]
    columns = zip(*([np.full(np.broadcast(*kind).shape, part) for part in kind] for kind in kinds), strict=True)
    size, a_last, b_first, b_last, log_count = map(np.concatenate, columns)
    order = groupings.sorted_order(examples)
    a = Groups(size, order[None, np.zeros_like(size)], order[None, a_last])
    b = Groups(count - size, order[None, b_first], order[None, b_last])
    return Classes((a, b), log_count, partial(_members_on_a_line, order.tolist(), a, b))


def _members_in_the_plane(row: int) -> Iterator[Iterable[int]]:
    yield groupings.set_bits(2 * row)


def _members_on_a_line(order: list[int], a: Groups, b: Groups, row: int) -> Iterator[Iterable[int]]:
    if row == 0:
        yield ()
        return
    (ends_a, within_a), (ends_b, within_b) = (groupings.ends_and_within(order, group, row) for group in (a, b))
    certain = ends_b | (within_b - within_a - ends_a)
    for picked in combinations(sorted(within_a & within_b), b.size[row] - len(certain)):
        members = certain.union(picked)
        yield set(order) - members if 0 in members else members
