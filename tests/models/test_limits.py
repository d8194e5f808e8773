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


def ring(count, radius):
    return 50 + radius * np.array([np.cos(turns := (np.arange(count) + 0.5) * 2 * np.pi / count), np.sin(turns)]).T


LEVELS = np.linspace(0, 100, 10_000)


@pytest.mark.parametrize(
    ("model", "examples", "negatives"),
    [
        (cl.Rectangles(), ring(3, 0.1), ring(100, 45)),
        (cl.Outliers(rate=0), ring(16, 5), []),
        (cl.Disjunction(one_weight=1), ring(16, 5), []),
    ],
)
def test_a_longer_grid_takes_no_more_room_and_gives_the_same_answers(model, examples, negatives):
    belief, ys, grids = model.learn(examples, negatives), [50.5, 60], []
    short, long = (peak_of(lambda xs=xs: grids.append(belief.generalize_grid(xs, ys))) for xs in (LEVELS[::5], LEVELS))
    assert long < min(1.5 * short, 1e9 / 4)
    assert np.allclose(grids[1][:, ::5], grids[0])
    assert np.allclose(grids[1][1, ::50], belief.generalize([[x, 60] for x in LEVELS[::50]]))


def test_a_hundred_negatives_that_leave_only_small_boxes_on_a_tall_grid():
    belief = cl.Rectangles(cl.Gamma(6, 8000), "weak").learn(ring(3, 0.1), ring(100, 45))
    assert peak_of(lambda: belief.generalize_grid(LEVELS[::1000], LEVELS[::100])) < 1e9 / 4


@pytest.mark.parametrize(("model", "on_a_line"), [(cl.Outliers(), 200), (cl.Disjunction(), 150)])
@pytest.mark.parametrize("dimensions", [1, 2])
def test_the_most_examples_that_can_be_grouped(model, on_a_line, dimensions):
    examples = np.random.default_rng(0).random((on_a_line, 1) if dimensions == 1 else (20, 2)) * 5
    examples[::2] += 90
    assert peak_of(lambda: model.learn(examples).generalize(examples[:3] + 1)) < 1e9 / 2


def test_a_hundredth_of_the_queries_about_the_largest_turned_hull():
    belief = cl.RotatedRectangles().learn(ring(2000, 30))
    assert peak_of(lambda: (belief.generalize(ring(10_000, 31)), belief.angle_density(LEVELS))) < 1e9 / 100


@pytest.mark.parametrize("dimensions", [10, 1000])
def test_a_tenth_of_the_coordinates(dimensions):
    cloud = np.random.default_rng(0).random((1_000_000 // dimensions, dimensions))
    assert peak_of(lambda: cl.Rectangles().learn(cloud).generalize(cloud[:1000])) < 1e9 / 10


BOX = cl.Rectangles().learn(ring(3, 1))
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
        lambda: cl.Rectangles().learn(HUGE),
        lambda: cl.Rectangles().learn(np.broadcast_to(1, (10**6, 1000))),
        lambda: cl.Rectangles().learn([[1] * 1000] * 10_001),
        lambda: cl.Outliers().learn(range(10**30)),
        lambda: BOX.generalize(np.broadcast_to(1, (10**9, 2))),
        lambda: BOX.generalize_grid(LEVELS, LEVELS),
    ],
)
def test_too_much_is_refused_before_it_is_read(attempt):
    def refused():
        with pytest.raises(cl.InputError, match="limit"):
            attempt()

    assert peak_of(refused) < 2e6
