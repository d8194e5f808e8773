"""Within the limits that the library reference states, a model takes under 1 GB. Past them it refuses at once.

Tracing every allocation is slow. So where memory grows in step with the input, a share of the limit is tried, and must
fit in that share of 1 GB.
"""

import itertools
import tracemalloc

import numpy as np
import pytest

import conceptlib as cl


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def use(belief, queries):
    return belief.generalize(queries), belief.generalize(queries, "map"), belief.top(10**6), belief.entropy


def test_many_queries_take_no_more_room_than_the_table():
    intervals = {(low, high): range(low, high + 1) for low in range(1, 101) for high in range(low, 101)}
    belief, queries, found = cl.FiniteSpace(intervals).learn([]), [*range(1, 101)] * 1000, []
    assert peak_of(lambda: found.append(belief.generalize(queries))) < 20e6
    assert np.allclose(found[0], [y * (101 - y) / 5050 for y in queries])


@pytest.mark.parametrize(("rows", "columns"), [(2500, 20), (20, 2500), (223, 223)])
def test_a_400th_of_the_largest_finite_space(rows, columns):
    def work():
        space = cl.FiniteSpace(dict.fromkeys(range(rows), range(1000, 1000 + columns)))
        belief = space.learn([1000] * 2500)
        return use(belief, space.domain), belief.posterior, sum(map(len, space.hypotheses.values()))

    assert peak_of(work) < 1e9 / 400


def test_a_hundredth_of_the_longest_ranking_of_intervals():
    belief = cl.NumberGame(1000, noise=0.1).learn(range(10, 1000, 200))
    assert peak_of(lambda: belief.top(10_000)) < 1e9 / 100


def test_a_sixteenth_of_the_cells_of_the_deepest_tree():
    # Each object joins all those before it, which makes the nodes as large as they can be.
    names = np.arange(250)
    similarity = np.where(np.eye(250), 1, 1 - np.maximum.outer(names, names) / 250)

    def work():
        tree = cl.Taxonomy.from_similarity(names, similarity)
        return use(cl.WordLearning(tree).learn([0]), np.tile(names, 250))

    assert peak_of(work) < 1e9 / 16


HUGE = np.broadcast_to(1, 10**10)
SPACE, GAME = cl.FiniteSpace({"one": [1]}), cl.NumberGame()


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: cl.FiniteSpace({"all": range(10**30)}),
        lambda: cl.FiniteSpace({"one": [1]}, domain=HUGE),
        lambda: cl.FiniteSpace({"one": [1]}, HUGE),
        lambda: cl.FiniteSpace(dict.fromkeys(range(5000), range(5000))),
        lambda: SPACE.learn(HUGE),
        lambda: SPACE.learn([1]).generalize(HUGE),
        lambda: GAME.learn([1], itertools.count(2)),
        lambda: GAME.learn([1]).generalize(HUGE),
        lambda: cl.Taxonomy.from_similarity(["a", "b"], np.broadcast_to(1.0, (10**5, 10**5))),
        lambda: cl.Taxonomy.from_similarity(["a", "b"], [HUGE, HUGE]),
    ],
)
def test_too_much_is_refused_before_it_is_read(attempt):
    def refused():
        with pytest.raises(cl.InputError, match="limit"):
            attempt()

    assert peak_of(refused) < 2e6
