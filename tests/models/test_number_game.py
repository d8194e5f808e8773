import dataclasses
import itertools
import math
import tracemalloc
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from number_game_by_hand import by_hand, rules_by_hand, weights_by_hand
from pytest import approx
from reference_cases import each_case
from scipy import stats

import conceptlib as cl
from conceptlib.explorers.parts.number_spaces import all_subsets_prediction, spaced_intervals
from conceptlib.models.numerics import interval_runs

NUMBERS = range(1, 101)
METHODS = ["average", "map", "ml"]
SIZE_WEIGHTS = {
    cl.Uniform(): lambda s: 1,
    cl.Jeffreys(): lambda s: 1 / s,
    cl.Exponential(3): lambda s: math.exp(-s / 3),
    cl.Erlang(10): lambda s: s * math.exp(-s / 10),
    cl.Gamma(3.5, 2): lambda s: s**2.5 * math.exp(-s / 2),
}


@each_case("number_game")
def test_matches_the_reference(case):
    given, expected = case["input"], case["expected"]
    prior = cl.Erlang(given["sigma"]) if given["sigma"] else cl.Uniform()
    model = cl.NumberGame(100, float(Fraction(given["lam"])), prior, given["theta"], float(Fraction(given["eps"])))
    belief = model.learn(given["positives"], given["negatives"])
    assert belief.generalize(NUMBERS, given["method"]) == approx(expected["generalization"], abs=1e-9)
    assert belief.log_evidence == approx(math.log(expected["evidence"]), abs=1e-9)
    posterior = dict(belief.top(6000))
    assert len(posterior) == expected["n_consistent"]
    if given["method"] == "average":
        assert 1 - belief.p_rule == approx(expected["interval_weight"], abs=1e-9)
        for name, weight in expected["rule_weights"].items():
            assert posterior[f"{name} numbers" if name in ("odd", "even") else name] == approx(weight, abs=1e-9)


@st.composite
def games(draw):
    limit = draw(st.integers(1, 24))
    examples = draw(st.lists(st.integers(1, limit), max_size=5))
    negatives = [x for x in draw(st.lists(st.integers(1, limit), max_size=3)) if x not in examples]
    options = [2 / 3, 0.1, 0, 1], list(SIZE_WEIGHTS), [1, 0, 0.4], [0, 0, 0.05, 0.6, 1]
    members = st.lists(st.integers(1, limit), min_size=1, max_size=8)
    rules = draw(st.none() | st.dictionaries(st.sampled_from(["Mine", "primes", " 7 ", "ü"]), members, min_size=1))
    model = cl.NumberGame(limit, *(draw(st.sampled_from(values)) for values in options), rules=rules)
    return model, examples, negatives, rules


@settings(max_examples=200)
@given(games())
def test_matches_writing_out_every_hypothesis(game):
    model, examples, negatives, rules = game
    weight = SIZE_WEIGHTS[model.interval_prior]
    table = by_hand(examples, negatives, model.limit, model.rule_weight, weight, model.sampling, model.noise, rules)
    evidence = sum(prior * likelihood for _, prior, likelihood in table.values())
    if evidence == 0:
        with pytest.raises(cl.NoHypothesisFits):
            model.learn(examples, negatives)
        return
    belief, posterior = model.learn(examples, negatives), weights_by_hand(table, "average")
    assert belief.log_evidence == approx(math.log(evidence), abs=1e-10)
    assert dict(belief.top(1000)) == approx(posterior)
    assert list(belief.prior) == list(table)
    assert len(belief.prior) == len(table)
    found = [[belief.prior[name], belief.likelihood[name], belief.posterior[name]] for name in table]
    expected = [[prior, fit, prior * fit / evidence] for _, prior, fit in table.values()]
    np.testing.assert_allclose(found, expected, rtol=1e-9)
    assert [p for _, p in belief.top(4)] == approx(sorted(posterior.values(), reverse=True)[:4])
    assert belief.entropy == approx(stats.entropy(list(posterior.values()), base=2), abs=1e-10)
    assert belief.p_rule == approx(sum(p for name, p in posterior.items() if " to " not in name), abs=1e-10)
    for method in METHODS:
        weights = weights_by_hand(table, method)
        expected = [sum(w for name, w in weights.items() if y in table[name][0]) for y in belief.domain]
        assert belief.generalize(belief.domain, method) == approx(expected, abs=1e-10)


def test_small_batches_of_intervals_give_the_same_belief(monkeypatch):
    monkeypatch.setattr(interval_runs, "BATCH", 7)
    table = by_hand([3, 9, 9, 20], [14], 30, 2 / 3, SIZE_WEIGHTS[cl.Erlang(10)], 1, 0.1)
    posterior = weights_by_hand(table, "average")
    belief = cl.NumberGame(30, noise=0.1).learn([3, 9, 9, 20], [14])
    assert [p for _, p in belief.top(25)] == approx(sorted(posterior.values(), reverse=True)[:25])
    assert belief.generalize([10]) == approx([sum(p for name, p in posterior.items() if 10 in table[name][0])])


@pytest.mark.parametrize("limit", [1, 8, 100, 1000])
def test_rules_have_the_members_that_their_names_say(limit):
    for name, members in rules_by_hand(limit).items():
        assert cl.NumberGame(limit).members(name) == tuple(sorted(members))


def test_an_interval_includes_both_ends():
    assert cl.NumberGame().members("16 to 19") == (16, 17, 18, 19)


def test_what_is_certain_is_exactly_0_or_1():
    belief = cl.NumberGame(rule_weight=0).learn([16, 20], negatives=[12, 27])
    assert belief.generalize([1, 12, 16, 20, 27, 100]).tolist() == [0, 0, 1, 1, 0, 0]


def test_a_long_line_matches_counting_the_intervals_of_each_size():
    limit, low, high, wall = 100_000, 50_021, 50_400, 51_000
    belief = cl.NumberGame(limit, 0, cl.Erlang(500)).learn([low, high], [wall])
    s = np.arange(1.0, limit + 1)

    def mass(low, high):
        places = np.minimum(low, wall - s) - np.maximum(1, high - s + 1) + 1
        return np.maximum(places, 0) @ (s * np.exp(-s / 500) / s**2)

    queries = [1, 45_000, 49_900, 50_100, 50_999, 51_000, limit]
    expected = [mass(min(low, y), max(high, y)) / mass(low, high) for y in queries]
    assert belief.generalize(queries) == approx(expected, abs=1e-10)


def test_ten_thousand_examples_on_the_longest_line_find_their_rule():
    belief = cl.NumberGame(100_000).learn(range(7, 70_001, 7), negatives=range(70_001, 100_000, 7))
    assert belief.top(1) == [("multiples of 7", approx(1))]
    assert belief.generalize([70_007, 70_008]) == approx([1, 0])
    assert belief.log_evidence == approx(math.log(2 / 3 / 34) - 10_000 * math.log(100_000 // 7))


def test_noise_on_the_longest_line_needs_no_table_of_intervals():
    examples = [*range(99_001, 99_100), 5] * 100
    tracemalloc.start()
    try:
        prediction = cl.NumberGame(100_000, noise=0.01).learn(examples).generalize([5, 99_050])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert prediction == approx([0, 1], abs=1e-9)
    assert peak < 100e6


def test_simulated_concepts_follow_the_prior():
    model, rng = cl.NumberGame(4, 0.4, cl.Exponential(3)), np.random.default_rng(0)
    table = by_hand([], [], 4, 0.4, SIZE_WEIGHTS[cl.Exponential(3)], 1, 0)
    draws = [model.simulate(2, rng) for _ in range(3000)]
    assert all(set(examples) <= set(table[name][0]) for name, examples in draws)
    counts = Counter(name for name, _ in draws)
    assert stats.chisquare([counts[name] for name in table], [3000 * p for _, p, _ in table.values()]).pvalue > 0.001


def test_simulated_noise_strays_outside_the_concept_at_its_rate():
    model = cl.NumberGame(noise=0.3)
    name, examples = model.simulate(10_000, 1)
    members = model.members(name)
    assert np.mean([x not in members for x in examples]) == approx(0.3 * (1 - len(members) / 100), abs=0.02)


@pytest.mark.parametrize("bad", [-4, 0, 101, 16.5, math.nan, math.inf, "16", True, None, 10**30])
def test_a_number_outside_the_game_is_named(bad):
    model = cl.NumberGame()
    for attempt in (model.learn, lambda numbers: model.learn([], numbers), model.learn([16]).generalize):
        with pytest.raises(cl.InputError, match=f"is {bad!r}. Use a whole number from 1 to 100"):
            attempt([8, bad])


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: cl.NumberGame(limit=100_001), "limit is 100001.*100,000"),
        (lambda: cl.NumberGame(limit=0), "limit is 0"),
        (lambda: cl.NumberGame(rule_weight=1.5), "rule_weight is 1.5"),
        (lambda: cl.NumberGame(noise=-0.1), "noise is -0.1"),
        (lambda: cl.NumberGame(sampling="medium"), "sampling is 'medium'"),
        (lambda: cl.NumberGame(interval_prior=cl.Pareto(1)), "interval_prior is Pareto"),
        (lambda: cl.NumberGame(interval_prior=10), "interval_prior is 10"),
        (lambda: cl.NumberGame().learn(16), "square brackets"),
        (lambda: cl.NumberGame().learn([16], [16]), "16 is both"),
        (lambda: cl.NumberGame().learn([16, 19], [17]), r"covers \[16, 19\] and leaves out \[17\]"),
        (lambda: cl.NumberGame().learn(itertools.repeat(16)), "more than 10,000"),
        (lambda: cl.NumberGame(200, noise=0.1).learn(range(1, 102)), "101 distinct.*limit is 100"),
        (lambda: cl.NumberGame().learn([16]).generalize([4], "best"), "method is 'best'"),
        (lambda: cl.NumberGame().learn([16]).top(-1), "k is -1"),
        (lambda: cl.NumberGame().members("90 to 101"), "'90 to 101'"),
        (lambda: cl.NumberGame().simulate(-1, 0), "n is -1"),
        (lambda: cl.small_number_game(["strong"]), "sampling is"),
        (lambda: spaced_intervals(0), "density is 0"),
    ],
)
def test_a_mistake_gets_a_message_that_names_it(attempt, message):
    with pytest.raises(cl.InputError, match=message):
        attempt()


def test_a_belief_keeps_its_data_and_cannot_be_changed():
    belief = cl.NumberGame().learn(np.array([16.0]), {3})
    assert (belief.examples, belief.negatives, belief.domain) == ((16,), (3,), tuple(NUMBERS))
    assert repr(belief).startswith("<belief after [16]: powers of 4 0.3")
    assert belief.top(0) == []
    assert belief.generalize([]).shape == (0,)
    with pytest.raises(dataclasses.FrozenInstanceError):
        belief.examples = (8,)


def test_the_small_space_agrees_with_pyprobml():
    space = cl.small_number_game()
    one, four = space.learn([16]), space.learn([16, 8, 2, 64])
    assert len(space.hypotheses) == 32
    assert [one.posterior["powers of 4"], *one.generalize([4, 32])] == approx([0.355836, 0.804290, 0.428528], abs=1e-6)
    assert [four.posterior["powers of 2"], *four.generalize([32])] == approx([0.973536, 0.979813], abs=1e-6)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("sampling", ["strong", "weak", 0.5])
@pytest.mark.parametrize("examples", [[], [2], [2, 5, 5], [1, 2, 3, 4, 5, 6]])
def test_all_subsets_matches_listing_them(examples, sampling, method):
    subsets = {h: h for size in range(1, 7) for h in itertools.combinations(range(1, 7), size)}
    expected = cl.FiniteSpace(subsets, sampling=sampling).learn(examples).generalize(range(1, 7), method)
    assert all_subsets_prediction(examples, 6, sampling, method) == approx(expected)


def test_with_all_subsets_every_unseen_number_is_a_toss_up():
    assert np.delete(all_subsets_prediction([16]), 15) == approx(0.495, abs=5e-4)
    assert all_subsets_prediction([16, 8, 2, 64])[[31, 32]] == approx(0.480, abs=5e-4)


def test_spaced_intervals_grow_from_a_binary_tree_to_nearly_all_intervals():
    tree = spaced_intervals(1).hypotheses.values()
    assert len(tree) == 127
    assert all(a <= b or b <= a or not a & b for a, b in itertools.combinations(tree, 2))
    assert 0.99 * 2080 < len(spaced_intervals(64).hypotheses) <= 2080
