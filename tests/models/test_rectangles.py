import math
import pickle

import numpy as np
import pytest
from box_cases import avoiding_weight, prior_of, size_density, subsets
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from reference_cases import each_case
from scipy import integrate, special, stats

import conceptlib as cl
from conceptlib.models.numerics import avoiding_negatives, size_integral

TRIANGLE = [[4, 3], [6, 3.5], [5, 5]]
CORNERS = [[7, 6], [8, 5.5], [2.5, 1.5], [1, 4], [7, 2]]
clouds = st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20)), min_size=2, max_size=6).map(np.array)
priors = st.sampled_from([cl.Jeffreys(), cl.Pareto(0.2), cl.Exponential(4), cl.Erlang(9), cl.Gamma(3.5, 2)])
AROUND = np.array([[-3, 4], [23, 22], [10, 10], [21, -1], [5, 24]])
GAUSS_RULE = np.polynomial.legendre.leggauss(300)
FAR = np.array([[-4, -2], [25, 24], [26, 7]])


@each_case("rectangles")
def test_rectangles_match_the_reference(case):
    given, expected = case["input"], case["expected"]
    prior = [prior_of(given["alpha"], sigma) for sigma in given["sigma"]]
    belief = cl.Rectangles(prior, given["theta"], given["delta"]).learn(given["positives"], given["negatives"])
    beta = -given["alpha"]
    constant = math.log(beta * given["delta"] ** beta) if beta > 0 else 0
    assert belief.log_evidence == approx(expected["log_evidence"] + constant, abs=1e-9)
    assert belief.generalize(given["queries"]) == approx(expected["generalization"], abs=1e-9)


@pytest.mark.parametrize("power", [-6.5, -1, 0, 1, 1.9, 2, 2.5, 12])
def test_j_is_a_confluent_hypergeometric_function(power):
    x = np.array([1e-3, 0.1, 1, 800])
    expected = (2 - power) * np.log(3 * x) - x + np.log(special.hyperu(2, 3 - power, x))
    assert size_integral.log_j(power, 3 * x, 3) == approx(expected, abs=1e-7)
    assert size_integral.rough_log_j(power, 3 * x, 3) == approx(expected, abs=1e-4)


@pytest.mark.parametrize("power", [-300, 0.5])
def test_a_ladder_of_powers_agrees_with_each_power_alone(power):
    spans = [0, 1e-9, 1, 1e4]
    alone = np.array([size_integral.log_j(power + rung, spans, 2) for rung in range(0, 200, 7)])
    assert size_integral.log_j_ladder(power, 200, spans, 2)[::7] == approx(alone, abs=1e-9)


@pytest.mark.parametrize("seed", range(8))
def test_negatives_in_the_plane_agree_with_inclusion_and_exclusion(seed):
    rng = np.random.default_rng(seed)
    prior = [cl.Jeffreys(), cl.Erlang(4), cl.Pareto(0.5), cl.Exponential(6)][seed % 4]
    examples, queries = rng.integers(5, 8, (3, 2)), rng.integers(0, 13, (8, 2))
    negatives = [point for point in rng.integers(0, 13, (6, 2)) if np.abs(point - 6).max() > 1]
    belief = cl.Rectangles(prior, 0.8, 0.5).learn(examples, negatives)
    evidence = avoiding_weight(prior, 2.4, examples, negatives, 0.5)
    expected = [avoiding_weight(prior, 2.4, [*examples, y], negatives, 0.5) / evidence for y in queries]
    assert belief.log_evidence == approx(math.log(evidence), abs=1e-8)
    assert belief.generalize(queries) == approx(expected, abs=1e-8)


@pytest.mark.parametrize("gap", [2.0**-20, 2.0**-40])
@pytest.mark.parametrize("prior", [cl.Jeffreys(), cl.Erlang(1)])
def test_an_end_squeezed_by_a_negative_is_spread_evenly_over_the_gap(prior, gap):
    belief = cl.Rectangles(prior).learn([0, 0.5, 1], [-gap, 1 + gap])
    assert belief.generalize([-gap / 4, 1 + gap / 2, 1 + gap]) == approx([0.75, 0.5, 0], abs=1e-5)


@pytest.mark.parametrize(
    ("prior", "theta", "examples", "resolution"),
    [
        (cl.Uniform(), 0, [4, 6], 0),
        (cl.Gamma(6, 80), 0, [4, 6], 0),
        (cl.Gamma(1.5, 1e8), 1, [5], 0),
        (cl.Jeffreys(), 0, [4, 6], 0),
        (cl.Jeffreys(), 1, [5], 0.5),
        (cl.Jeffreys(), 0.2, [5, 5], 0),
    ],
)
def test_negatives_on_both_sides_bound_a_prior_of_vast_scale_or_none(prior, theta, examples, resolution):
    def weight(low, high):
        def density(v, u):
            size = v - u + resolution
            return size_density(prior, size, resolution) * size ** (-theta * len(examples))

        return integrate.dblquad(density, 1, low, high, 11, epsabs=0, epsrel=1e-7)[0]

    belief, low, high = cl.Rectangles(prior, theta, resolution).learn(examples, [1, 11]), min(examples), max(examples)
    evidence = weight(low, high)
    assert belief.log_evidence == approx(math.log(evidence))
    assert belief.generalize([2, 8, 1e9]) == approx([weight(2, high) / evidence, weight(low, 8) / evidence, 0])


def by_both_ends(prior, count, resolution, starts, stops):
    """Prior times likelihood over the intervals with each end in a range, by the logarithms of the two overhangs."""
    if starts[0] >= starts[1] or stops[0] >= stops[1]:
        return 0
    nodes, weights = GAUSS_RULE

    def overhangs(room):
        half = (min(math.log(room), 60) + 60) / 2
        lengths = np.exp(half * (nodes + 1) - 60)
        return lengths, lengths * half * weights

    (left, by_left), (right, by_right) = overhangs(starts[1] - starts[0]), overhangs(stops[1] - stops[0])
    size = stops[0] - starts[1] + resolution + left[:, None] + right
    return by_left @ (size_density(prior, size, resolution) * size**-count) @ by_right


@pytest.mark.parametrize("mirror", [1, -1])
@pytest.mark.parametrize(
    ("prior", "theta", "examples", "resolution"),
    [
        (cl.Jeffreys(), 1, [5], 0.5),
        (cl.Jeffreys(), 0.5, [5], 0),
        (cl.Uniform(), 1, [4, 6], 0),
        (cl.Uniform(), 0.5, [4, 5, 6], 1),
        (cl.Pareto(0.5), 0, [5], 1),
        (cl.Pareto(1e-9), 1, [5], 1),
    ],
)
def test_one_negative_makes_up_for_one_example(prior, theta, examples, resolution, mirror):
    def weight(*covered):
        return by_both_ends(prior, theta * len(examples), resolution, (1, min(covered)), (max(covered), math.inf))

    belief = cl.Rectangles(prior, theta, resolution).learn(np.multiply(examples, mirror), [mirror])
    queries = np.array([0, 1, 2, 5, 8, 1000])
    assert belief.log_evidence == approx(math.log(weight(*examples)))
    assert belief.generalize(queries * mirror) == approx([weight(*examples, y) / weight(*examples) for y in queries])


@pytest.mark.parametrize(
    ("model", "left", "top"),
    [
        (cl.Rectangles(resolution=0.5), -math.inf, math.inf),
        (cl.Rectangles(sampling=0.6, resolution=0.5), -math.inf, 11),
        (cl.Rectangles(cl.Uniform(), "weak", 0.5), 1, 11),
    ],
)
def test_negatives_level_with_an_example_make_up_for_a_scale_in_the_plane(model, left, top):
    walls = [point for point in [[left, 5], [9, 5], [5, 2], [5, top]] if np.isfinite(point).all()]
    corners, count = [[3, 7], [8, 4]], {"strong": 1, "weak": 0}.get(model.sampling, model.sampling)

    def within_walls(covered):
        limits = zip((left, 2), np.min(covered, axis=0), np.max(covered, axis=0), (9, top), strict=True)
        return math.prod(by_both_ends(model.prior, count, 0.5, (a, b), (c, d)) for a, b, c, d in limits)

    def weight(query):
        return sum(
            (-1) ** len(some) * within_walls([[5, 5], query, *(corners[i] for i in some)]) for some in subsets(2)
        )

    belief, queries = model.learn([[5, 5]], walls + corners), [[2, 6], [7, 9], [-40, 3], [6, 70], [2, 8], [8.5, 4.5]]
    assert belief.log_evidence == approx(math.log(weight([5, 5])))
    assert belief.generalize(queries) == approx([weight(y) / weight([5, 5]) for y in queries], abs=1e-7)


def test_negatives_behind_others_change_nothing():
    behind = np.random.default_rng(0).uniform(0, 9, (5000, 2)) + np.array([7, 6])
    few, many = (cl.Rectangles().learn(TRIANGLE, negatives) for negatives in ([[7, 6]], [[7, 6], *behind]))
    assert many.generalize(AROUND) == approx(few.generalize(AROUND))


@given(clouds, priors, st.integers(-(10**6), 10**6), st.randoms())
def test_neither_position_nor_order_matters(cloud, prior, shift, random):
    model = cl.Rectangles(prior, resolution=0.5)
    moved = model.learn(random.sample(list(cloud + shift), len(cloud)), FAR[::-1] + shift)
    assert moved.generalize(AROUND + shift) == approx(model.learn(cloud, FAR).generalize(AROUND), abs=1e-10)


@given(clouds, st.floats(0.3, 6), st.floats(1e-9, 1e9), st.floats(1e-9, 1e9))
def test_each_axis_may_change_its_units(cloud, shape, across, up):
    units = np.array([across, up])
    plain = cl.Rectangles(cl.Gamma(shape, 5), resolution=0.5).learn(cloud, FAR)
    scaled = cl.Rectangles([cl.Gamma(shape, 5 * unit) for unit in units], resolution=units / 2)
    belief = scaled.learn(cloud * units, FAR * units)
    assert belief.generalize(AROUND * units) == approx(plain.generalize(AROUND), abs=1e-9)
    assert belief.log_evidence == approx(plain.log_evidence - (len(cloud) - 1) * np.log(units).sum(), abs=1e-8)


def test_axes_multiply_in_five_dimensions():
    belief = cl.Rectangles().learn([[0] * 5, [1] * 5, [2] * 5])
    assert belief.generalize([[3, 1, -2, 1, 8]]) == approx([(1.5 * 2 * 4) ** -2])


@pytest.mark.parametrize("prior", [cl.Jeffreys(), cl.Erlang(1)])
def test_ten_thousand_examples_leave_a_margin_of_one_part_in_ten_thousand(prior):
    belief = cl.Rectangles(prior).learn(np.linspace(0, 1, 10_000))
    assert belief.generalize([0.5, 1.0001, 2]) == approx([1, 1 / math.e, 0], abs=1e-4)


@pytest.mark.parametrize("method", ["average", "map", "ml"])
@pytest.mark.parametrize("negatives", [[], CORNERS])
def test_a_grid_has_one_row_for_each_y(negatives, method):
    belief, xs, ys = cl.Rectangles(cl.Erlang(3)).learn(TRIANGLE, negatives), [2, 4.5, 6.5, 7.5], [1, 4, 5.7]
    expected = np.array([belief.generalize([[x, y] for x in xs], method) for y in ys])
    assert belief.generalize_grid(xs, ys, method=method) == approx(expected)


@pytest.mark.parametrize(
    ("model", "examples", "negatives"),
    [
        (cl.Rectangles(), [4, 6], []),
        (cl.Rectangles(cl.Pareto(0.02), resolution=1), [5], []),
        (cl.Rectangles(cl.Gamma(0.05, 30)), [5], []),
        (cl.Rectangles(cl.Gamma(60, 0.1), "weak"), [5], [3]),
        (cl.Rectangles(cl.Erlang(5), "weak", 1), [4, 6], [2.5, 9]),
        (cl.Rectangles(cl.Jeffreys(), "weak"), [5], [2, 9]),
        (cl.Rectangles(sampling=0.03), [5], [8]),
        (cl.Rectangles(resolution=0.5), [5], [2]),
        (cl.Rectangles(resolution=0.5), [[5, 5]], [[8, 5], [5, 2], [3, 7]]),
        (cl.Rectangles(), TRIANGLE, CORNERS),
        (cl.Rectangles([cl.Erlang(5), cl.Exponential(2)], 0.5, [1, 0.2]), TRIANGLE, CORNERS),
    ],
)
def test_sampled_boxes_average_to_the_gradient_and_avoid_the_negatives(model, examples, negatives):
    belief = model.learn(examples, negatives)
    boxes, margin = belief.sample(40_000, 1), np.array(model.resolution) / 2

    def share_covering(queries):
        return [((boxes[..., 0] <= y - margin) & (y + margin <= boxes[..., 1])).all(axis=1).mean() for y in queries]

    queries = np.random.default_rng(2).uniform(1, 9, (20, belief.examples.shape[1]))
    assert share_covering(queries) == approx(belief.generalize(queries), abs=0.01)
    assert min(share_covering(belief.examples)) == 1
    assert not any(share_covering(belief.negatives))


def test_sampled_sizes_and_positions_follow_their_distributions():
    low, high = cl.Rectangles().learn([0, 0.3, 0.4, 1]).sample(20_000, 0)[:, 0].T
    assert stats.kstest(high - low - 1, stats.betaprime(2, 3).cdf).pvalue > 0.01
    assert stats.kstest(-low / (high - low - 1), "uniform").pvalue > 0.01


@pytest.mark.parametrize(
    ("model", "method"),
    [(cl.Rectangles(), "ml"), (cl.Rectangles(cl.Erlang(50)), "map"), (cl.Rectangles(cl.Erlang(1), "weak"), "map")],
)
def test_the_best_box_is_the_bounding_box(model, method):
    assert model.learn([4, 6]).generalize([3.99, 4, 5, 6, 6.01], method).tolist() == [0, 1, 1, 1, 0]


def test_a_belief_keeps_its_own_read_only_points():
    examples = np.array([4.0, 6.0])
    belief = cl.Rectangles().learn(examples, [9])
    examples[0] = 0
    assert (belief.examples.tolist(), belief.negatives.tolist()) == ([[4], [6]], [[9]])
    assert not belief.examples.flags.writeable
    assert not belief.negatives.flags.writeable
    assert repr(pickle.loads(pickle.dumps(belief))) == repr(belief)
    assert "covers 4 to 6, avoiding 1 negative" in repr(belief)
    assert belief.generalize([]).shape == (0,)
    assert belief.sample(0, 1).shape == (0, 1, 2)


@pytest.mark.parametrize("negative", [[5, 4], [4, 5]])
def test_a_negative_in_the_bounding_box_contradicts_every_box(negative):
    with pytest.raises(cl.NoHypothesisFits, match=r"negative \(\d, \d\) lies within.*Move it outside"):
        cl.Rectangles().learn(TRIANGLE, [negative])


STAIRS = [[7 + i, 200 - i] for i in range(avoiding_negatives.MOST_CORNERS + 1)]
WEAK = cl.Rectangles(cl.Erlang(10), "weak")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: cl.Rectangles().learn([]), "no examples.*at least one"),
        (lambda: cl.Rectangles().learn([5]), "One example.*improper.*Erlang"),
        (lambda: cl.Rectangles(cl.Uniform()).learn([4, 5]), "2 examples.*Add more"),
        (lambda: cl.Rectangles().learn([5, 5]), "Every example is at 5,.*resolution"),
        (lambda: cl.Rectangles(cl.Exponential(1)).learn([[1, 5], [2, 5]]), "at 5 on axis 1.*resolution"),
        (lambda: cl.Rectangles(sampling="weak").learn([4, 6]), "Weak sampling.*no scale.*Erlang"),
        (lambda: cl.Rectangles().learn([5], [8]), "only example is at 5.*ever smaller.*resolution"),
        (lambda: cl.Rectangles(sampling="weak").learn([4, 6], [8]), "ever larger.*none is below the examples"),
        (lambda: cl.Rectangles(cl.Uniform()).learn([5], [2]), "ever larger.*none is above the examples"),
        (lambda: cl.Rectangles(resolution=1).learn([[5, 5]], [[8, 5], [6, 7]]), "below or above.*axis 1 and level"),
        (lambda: cl.Rectangles().learn([[1, 2], [3]]), r"mixes \[1, 2\] with \[3\]"),
        (lambda: cl.Rectangles().learn([1, math.inf]), "has inf.*finite"),
        (lambda: cl.Rectangles().learn(np.array([1, math.nan])), "has nan.*finite"),
        (lambda: cl.Rectangles().learn([1, 1e200]), r"1e\+200.*1e\+50"),
        (lambda: cl.Rectangles().learn([1, "2"]), "has '2'"),
        (lambda: cl.Rectangles().learn([True, 2]), "has True"),
        (lambda: cl.Rectangles().learn(np.ones((2, 2, 2))), "no coordinate"),
        (lambda: cl.Rectangles().learn([[], []]), "no coordinates"),
        (lambda: cl.Rectangles().learn(5), "must be a list"),
        (lambda: cl.Rectangles().learn(np.eye(2, 1001)), "limit is 1,000"),
        (lambda: cl.Rectangles().learn(np.eye(3), [[5, 5, 5]]), "at most 2 dimensions"),
        (lambda: cl.Rectangles().learn(TRIANGLE, STAIRS), "limit is 100"),
        (lambda: cl.Rectangles().learn(TRIANGLE).generalize([1, 2]), "one row a point"),
        (lambda: cl.Rectangles(resolution=[1, 1]).learn([1, 2]), "one for each axis"),
        (lambda: cl.Rectangles([cl.Jeffreys()] * 3, resolution=[1, 1]), "different numbers of axes"),
        (lambda: cl.Rectangles(resolution=-1), "resolution is -1"),
        (lambda: cl.Rectangles("Erlang"), "Use a size prior"),
        (lambda: cl.Rectangles(cl.Gamma(1e6, 1)), "shape or exponent.*1,000"),
        (lambda: cl.Rectangles(cl.Pareto(0.2)), "Set resolution above 0"),
        (lambda: cl.Rectangles(cl.Erlang(1e12), "weak").learn([4, 6], [3]), "3 away.*same units"),
        (lambda: cl.Rectangles(cl.Erlang(1e-12)).learn([4, 6]), "side of 2.*same units"),
        (lambda: cl.Rectangles(cl.Uniform(), 0).learn([4], [1, 9]).generalize([5], "map"), "none is best"),
        (lambda: WEAK.learn([4, 6]).generalize([5], "ml"), "same likelihood"),
        (lambda: WEAK.learn([4, 6]).generalize([5], "map"), "10 long.*tie"),
        (lambda: WEAK.learn([4, 6]).generalize_grid([1], [1]), "in the plane"),
        (lambda: WEAK.learn(TRIANGLE).generalize_grid(range(1001), range(1000)), "1,000,000 points"),
        (lambda: WEAK.learn([4, 6]).sample(-1, 0), "k is -1"),
    ],
)
def test_mistakes_are_explained(mistake, message):
    with pytest.raises(cl.InputError, match=message):
        mistake()
