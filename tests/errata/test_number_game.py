"""Where our number game differs from Murphy's notes and the course page. Each test shows what is right."""

import itertools
import math

import numpy as np
from pytest import approx

import conceptlib as cl
from conceptlib.explorers.parts.number_spaces import all_subsets_prediction
from conceptlib.people import tenenbaum

NUMBERS = range(1, 101)
POWERS = [16, 8, 2, 64]
STRONG, WEAK = cl.NumberGame(), cl.NumberGame(sampling="weak")


def survivors(belief):
    return [name for name, _ in belief.top(10_000)]


def support(prediction):
    return (np.flatnonzero(prediction) + 1).tolist()


def width(examples):
    return STRONG.learn(examples).generalize(NUMBERS).sum()


def test_there_are_34_rules_and_5084_hypotheses():
    prior = dict(STRONG.learn([]).top(10_000))
    assert [p for name, p in prior.items() if " to " not in name] == approx([2 / 3 / 34] * 34)
    assert len(prior) == 5084
    assert len(set(map(STRONG.members, prior))) == 5083
    assert len(cl.small_number_game().hypotheses) == 32


def test_the_smallest_hypothesis_for_16_is_16_alone():
    belief = STRONG.learn([16])
    assert support(belief.generalize(NUMBERS, "ml")) == [16]
    assert belief.top(1) == [("powers of 4", approx(0.330, abs=5e-4))]
    assert len(survivors(belief)) == 1367


def test_powers_of_four_include_64():
    assert STRONG.members("powers of 4") == (4, 16, 64)


def test_76_hypotheses_fit_four_powers_of_two():
    belief = WEAK.learn(POWERS)
    assert sorted(" to " in name for name in survivors(belief)) == [False] * 2 + [True] * 74
    assert belief.generalize([88, 87], "ml") == approx([27 / 76, 28 / 76])


def test_the_maximum_likelihood_concept_depends_on_the_space():
    assert support(STRONG.learn(POWERS).generalize(NUMBERS, "ml")) == [2, 4, 8, 16, 32, 64]
    small = cl.small_number_game().learn(POWERS)
    assert support(small.generalize(NUMBERS, "ml")) == [2, 4, 8, 16, 64]
    assert small.likelihood["powers of 2 except 32"] / small.likelihood["powers of 2"] == approx(2.07, abs=0.005)
    assert support(all_subsets_prediction(POWERS, method="ml")) == sorted(POWERS)


def test_more_data_can_widen_the_prediction():
    assert [width(POWERS), width([*POWERS, 37])] == approx([6.0, 69.3], abs=0.05)
    assert [width([16]), width([16, 23])] == approx([9.6, 19.0], abs=0.05)
    beliefs = [STRONG.learn([x]) for x in NUMBERS]
    chances = np.exp([belief.log_evidence for belief in beliefs])
    assert [width([]), chances @ [width([x]) for x in NUMBERS]] == approx([14.126] * 2, abs=5e-4)
    assert [STRONG.learn([]).entropy, chances @ [b.entropy for b in beliefs]] == approx([8.23, 5.06], abs=0.005)


def test_the_maximum_likelihood_prediction_can_lose_members():
    assert support(STRONG.learn([4, 16]).generalize(NUMBERS, "ml")) == [4, 16, 64]
    assert support(STRONG.learn([4, 16, 10]).generalize(NUMBERS, "ml")) == list(range(4, 17))


def test_for_intervals_the_error_of_map_stays_twice_that_of_averaging():
    def errors(n):
        """Expected squared errors, given examples whose range is wide enough to pass for a continuous line."""
        belief = cl.NumberGame(100_000, 0, cl.Jeffreys()).learn(np.linspace(45_000, 55_000, n).round())
        truth, best = belief.generalize(belief.domain), belief.generalize(belief.domain, "map")
        return np.array([np.sum(truth * (1 - guess) ** 2 + (1 - truth) * guess**2) for guess in (best, truth)])

    few, many = errors(10), errors(100)
    assert (many < few / 10).all()
    assert [few[0] / few[1], many[0] / many[1]] == approx([1.89, 1.99], abs=0.015)
    finite = STRONG.learn([2, 4, 8, 16, 32, 64] * 5)
    assert finite.generalize(NUMBERS, "map") == approx(finite.generalize(NUMBERS), abs=1e-12)


def test_under_weak_sampling_data_still_eliminate_but_only_negatives_remove_supersets():
    assert [len(survivors(WEAK.learn(examples))) for examples in ([16], POWERS)] == [1367, 76]
    assert "even numbers" in survivors(WEAK.learn([2, 4, 8, 16, 32, 64] * 100))
    assert survivors(WEAK.learn(POWERS, negatives=[6])) == ["powers of 2"]


def test_6_in_place_of_16_gives_a_much_wider_interval():
    assert [[first, 23, 19, 20] in tenenbaum() for first in (6, 16)] == [False, True]
    for first, expected in [(6, 24.2), (16, 13.8)]:
        belief = STRONG.learn([first, 23, 19, 20])
        assert (belief.p_rule, belief.top(1)[0][0]) == (0, f"{first} to 23")
        assert width(belief.examples) == approx(expected, abs=0.05)


def test_the_membership_curve_sums_to_the_expected_size_and_not_to_one():
    expected_size = math.fsum(p * len(STRONG.members(name)) for name, p in STRONG.learn([16]).top(10_000))
    assert [width([16]), expected_size] == approx([9.57] * 2, abs=0.005)


def test_under_weak_sampling_map_never_reaches_maximum_likelihood():
    for repeats, (method, expected) in itertools.product([1, 1000], [("map", 0), ("ml", 28 / 76)]):
        assert WEAK.learn(POWERS * repeats).generalize([87], method) == approx([expected])
