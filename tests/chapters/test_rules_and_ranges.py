"""The figures and the "try this" of chapter 5."""

import math
from functools import cache

import numpy as np
import pytest
from notebook_cells import names_after
from number_game_by_hand import by_hand, weights_by_hand
from pytest import approx
from scenes import by_number

import conceptlib as cl
from conceptlib.explorers.rules_and_ranges import (
    EIGHT_SETS,
    awkward_data,
    draw_a_concept,
    eight_sets,
    rule_or_range,
    sum_of_intervals,
    two_part_prior,
)
from conceptlib.explorers.welcome import number_game
from conceptlib.people import tenenbaum

POWERS, HUDDLE = (16, 8, 2, 64), (16, 23, 19, 20)


@cache
def table(examples, rule_weight=2 / 3, uniform=False, noise=0):
    return by_hand(examples, (), 100, rule_weight, lambda s: 1 if uniform else s * math.exp(-s / 10), 1, noise)


def prediction(hypotheses):
    g = np.zeros(101)
    for name, weight in weights_by_hand(hypotheses, "average").items():
        g[list(hypotheses[name][0])] += weight
    return g[1:]


def is_rule(name):
    return not name[0].isdigit()


def fit(scene, examples_too=True):
    """r² and the root mean square error, from what the eight panels show."""
    pairs = [
        (panel.table["Chance"][y - 1], mean)
        for examples, panel in zip(EIGHT_SETS, scene.panels, strict=True)
        for y, mean in tenenbaum().means(examples).items()
        if examples_too or y not in examples
    ]
    model, people = np.transpose(pairs)
    return np.corrcoef(model, people)[0, 1] ** 2, np.sqrt(np.mean((model - people) ** 2))


def test_the_ratings_that_the_text_quotes():
    huddle, powers = tenenbaum().means(HUDDLE), tenenbaum().means(POWERS)
    assert [huddle[y] for y in (18, 26, 87)] == approx([0.75, 0.54, 0.14], abs=0.0051)
    assert np.mean([huddle[y] for y in (17, 18, 21, 22)]) == approx(0.77, abs=0.0051)
    assert np.mean([mean for y, mean in powers.items() if y % 2 == 0 and 64 % y]) == approx(0.24, abs=0.0051)
    assert prediction(table(POWERS))[87] == approx(0.0002, abs=5e-5)


def test_intervals_average_into_a_slope_that_steepens():
    assert {y for y, g in by_number(sum_of_intervals().panels[1]).items() if g} == set(range(16, 24))
    everything = sum_of_intervals(every=True)
    assert "Intervals that fit: 1,248" in everything.summary
    assert everything.panels[1].table["Chance"] == approx(prediction(table(HUDDLE, 0, uniform=True)))
    twice = sum_of_intervals(examples=HUDDLE * 2, every=True)
    assert all(by_number(twice.panels[1])[y] < by_number(everything.panels[1])[y] for y in (10, 15, 24, 30))


def test_a_rule_has_over_a_hundred_times_the_prior_of_any_interval():
    best = max(prior for name, (_, prior, _) in table((60,)).items() if not is_rule(name))
    assert len(table((60,))) == 5084
    assert 100 * best < table((60,))["squares"][1] == approx(0.0196, abs=5e-5)
    assert two_part_prior().panels[1].table["Prior of one interval"].max() == approx(best)


def test_the_hill_grows_as_rules_lose_their_prior_and_widens_with_the_scale():
    usual, low, narrow = (
        two_part_prior(**values).panels[2].table for values in ({}, {"rule_weight": 0.1}, {"scale": 2})
    )
    assert usual["Chance"] == approx(prediction(table((60,))))
    assert usual["From intervals"][[58, 60]] == approx(usual["Chance"][[58, 60]])  # No rule has 59 or 61, and 60.
    assert low["From intervals"][60] > usual["From intervals"][60]
    assert low["Chance"][11] < usual["Chance"][11]
    assert narrow["From intervals"][70] < usual["From intervals"][70] / 10


def test_the_odds_of_a_rule_after_16():
    joint = {name: prior * likelihood for name, (_, prior, likelihood) in table((16,)).items() if likelihood}
    assert sorted(len(table((16,))[name][0]) for name in joint if is_rule(name)) == [3, 6, 10, 10, 12, 25, 50]
    assert sum(p for name, p in joint.items() if is_rule(name)) / (2 / 3) == approx(0.0248, abs=5e-5)
    assert sum(p for name, p in joint.items() if not is_rule(name)) / (1 / 3) == approx(0.0099, abs=5e-5)


@pytest.mark.parametrize(
    ("examples", "share"),
    [((16,), 0.83), (POWERS, 1), (HUDDLE, 0), ((16, 18, 20, 22), 0.01), ((16, 18, 20, 22, 70), 0.99)],
)
def test_the_examples_decide_between_the_families(examples, share):
    exact = sum(p for name, p in weights_by_hand(table(examples), "average").items() if is_rule(name))
    assert rule_or_range(examples=examples).panels[0].table["Share of rules"][1] == approx(exact)
    assert exact == approx(share, abs=0.005)


def test_one_rule_wins_outright_and_no_interval_does():
    rule, interval = table(POWERS)["powers of 2"], table(POWERS)["2 to 64"]
    assert [rule[1] / interval[1], rule[2] / interval[2]] == approx([4000, 12000], rel=0.05)
    assert max(weights_by_hand(table(HUDDLE), "average").values()) == approx(0.09, abs=0.005)


def test_the_rule_wins_even_if_every_hypothesis_is_equally_probable():
    weights = weights_by_hand(table(POWERS, 34 / 5084, uniform=True), "average")
    intervals = [p for name, p in weights.items() if not is_rule(name)]
    assert len(intervals) == 74
    assert sum(intervals) < 0.01 * weights["powers of 2"]


def test_rules_are_soon_named_and_intervals_are_not():
    named = {True: [], False: []}
    for draw in range(1, 101):
        name, _ = cl.NumberGame().simulate(12, draw)
        scene = draw_a_concept(draw=draw, count=4 if is_rule(name) else 12, reveal=True)
        ranking = scene.panels[1].table
        assert f"“{name}”" in scene.summary
        named[is_rule(name)].append(ranking["Hypothesis"][0] == name and ranking["Probability"][0] > 0.8)
    assert np.mean(named[True]) > 0.6
    assert np.mean(named[False]) < 0.25
    assert "“" not in draw_a_concept().summary


@pytest.mark.parametrize(("values", "score"), [({}, 0.895), ({"method": "map"}, 0.631), ({"strong": False}, 0.837)])
def test_the_fit_to_all_eight_sets(values, score):
    scene = eight_sets(**values)
    assert fit(scene)[0] == approx(score, abs=5e-4)
    assert f"240 ratings, r² = {score}" in scene.summary


def test_the_limits_of_the_fit():
    usual, weak = eight_sets(), eight_sets(strong=False)
    assert fit(usual, examples_too=False)[0] == approx(0.855, abs=5e-4)
    assert fit(weak)[1] <= fit(usual)[1]
    assert by_number(weak.panels[2])[88] == approx(0.5, abs=0.01)
    assert "3 of the eight sets cannot be explained" in eight_sets(rule_weight=1).summary


def test_only_the_single_examples_respond_to_the_prior_of_rules():
    low, high = eight_sets(rule_weight=0.1).panels, eight_sets(rule_weight=0.9).panels
    moved = [np.abs(a.table["Chance"] - b.table["Chance"]).max() > 0.01 for a, b in zip(low, high, strict=True)]
    assert moved == [len(examples) == 1 for examples in EIGHT_SETS]


def test_a_negative_says_more_than_not_this_one():
    assert "“ending in 6”" in awkward_data().summary
    assert sum(is_rule(name) and {4, 16} <= set(h) for name, (h, _, _) in table((16,)).items()) == 5
    g = awkward_data(examples=HUDDLE, negatives=[26]).panels[0].table["Chance"]
    assert g[24] > 0.1
    assert g[25:] == approx(0, abs=1e-12)
    with pytest.raises(cl.NoHypothesisFits):
        awkward_data(examples=POWERS, negatives=[32])


def test_noise_forgives_one_stray_but_not_many():
    stray = (*POWERS, 57)
    assert "width 69.3" in awkward_data(examples=stray, negatives=[]).summary
    forgiving = awkward_data(examples=stray, negatives=[], noise=0.05)
    assert forgiving.panels[0].table["Chance"] == approx(prediction(table(stray, noise=0.05)))
    assert "puts 57 down to noise" in forgiving.summary
    alone, before = table((57,), noise=0.05), weights_by_hand(table(POWERS, noise=0.05), "average")
    assert alone["2 to 64"][2] / alone["powers of 2"][2] == approx(30, rel=0.05)
    assert before["powers of 2"] > 2e6 * before["2 to 64"]
    assert "powers of 2" not in awkward_data(examples=[*stray, 45, 51, 39, 59, 35], negatives=[], noise=0.05).summary


def test_the_answers_about_every_control():
    assert {y for y, g in by_number(number_game(method="ml").panels[2]).items() if g} == {16}
    assert "“powers of 2”, at 100%" in number_game(examples=POWERS, negatives=[10], strong=False).summary
    assert number_game(examples=list(range(10, 101, 10))).panels[1].table["Probability"][:2] == approx(0.5, abs=0.001)


WEAK = {"likelihood = fits * (1 / sizes) ** len(examples)": "likelihood = fits"}


@cache
def built(name):
    return names_after("rules-and-ranges", name)[name]


def with_scale(examples, scale, theta):
    return prediction(by_hand(examples, (), 100, 2 / 3, lambda s: s * math.exp(-s / scale), theta, 0))


def test_the_reader_s_model_lowers_the_comb_and_raises_the_hill():
    predict = built("predict")
    usual, low = predict([60]), predict([60], lam=0.1)
    assert usual == approx(prediction(table((60,))))
    assert low == approx(prediction(table((60,), 0.1)))
    assert low[61 - 1] > 2 * usual[61 - 1]
    assert low[30 - 1] < usual[30 - 1] / 2


def test_without_the_size_principle_only_the_prior_holds_the_slope_in():
    strong, weak = built("predict"), names_after("rules-and-ranges", "predict", edit=WEAK)["predict"]
    for scale, quoted in [(10, 0.32), (50, 0.81)]:
        assert strong(HUDDLE, sigma=scale) == approx(with_scale(HUDDLE, scale, 1))
        assert weak(HUDDLE, sigma=scale) == approx(with_scale(HUDDLE, scale, 0))
        assert weak(HUDDLE, sigma=scale)[40 - 1] == approx(quoted, abs=0.005)
    assert max(strong(HUDDLE, sigma=scale)[40 - 1] for scale in range(1, 51)) < 0.1
    assert np.abs(weak([60]) - strong([60])).max() > 0.1


@pytest.mark.parametrize(
    ("examples", "negatives", "noise"),
    [([16], [4], 0), (HUDDLE, [26], 0), ([*POWERS, 57], [], 0), ([*POWERS, 57, 57], [3], 0.05), ([], [50], 0.5)],
)
def test_the_reader_builds_negatives_and_noise(examples, negatives, noise):
    forgive = built("forgive")
    exact = by_hand(examples, negatives, 100, 2 / 3, lambda s: s * math.exp(-s / 10), 1, noise)
    assert forgive(examples, negatives, noise) == approx(prediction(exact))


def test_the_reader_s_model_gives_up_its_rule_and_says_when_nothing_fits():
    forgive = built("forgive")
    assert forgive([*POWERS, 57], [])[1:64] == approx(1)
    assert forgive([*POWERS, 57], [], 0.05)[57 - 1] < 0.01
    assert forgive([*POWERS, 57, 45, 51, 39, 59, 35], [], 0.05)[50 - 1] > 0.9
    with pytest.raises(cl.InputError, match="No hypothesis fits"):
        forgive(POWERS, [32])


def test_the_fibonacci_numbers_win_once_they_are_on_the_list():
    examples = (8, 2, 34, 13)
    wider = built("wider")
    intervals = sum(prior * likelihood for _, prior, likelihood in table(examples).values())
    fibonacci = 2 / 3 / 35 / 10**4
    assert wider.learn(examples).top(1) == [("Fibonacci", approx(fibonacci / (fibonacci + intervals)))]
