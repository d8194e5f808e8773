"""The numbers in "Rules or similarity", and what its explorers are said to do."""

from itertools import count

import numpy as np
import pytest
from notebook_cells import names_after
from pytest import approx
from scipy.integrate import quad

from conceptlib import NumberGame, Rectangles
from conceptlib.explorers.parts.number_spaces import spaced_intervals
from conceptlib.explorers.rules_or_similarity import sparse_to_dense, three_domains
from conceptlib.people import lewis_frank


def best(**values):
    return sparse_to_dense(**values).panels[0].table["Probability"][0]


def prediction(**values):
    return dict(enumerate(sparse_to_dense(**values).panels[1].table["Chance"], start=1))


def test_four_nested_hypotheses_give_a_rule():
    assert "4 of the 127 hypotheses fit. The best is “17 to 24”, at 88%" in sparse_to_dense().summary
    assert best() == approx(1 / (1 + 1 / 8 + 1 / 64 + 1 / 512))
    assert (prediction()[24], prediction()[25]) == approx((1, 1 - best()))


@pytest.mark.parametrize(("repeats", "examples", "share"), [(1, [18, 21, 23], 0.06), (4, range(18, 24), 0.95)])
def test_among_all_intervals_the_smallest_wins_slowly(repeats, examples, share):
    shown = list(examples) * repeats
    weights = [(b - a + 1.0) ** -len(shown) for a in range(1, 19) for b in range(23, 65)]
    assert f"{len(weights)} of the 2,080" in sparse_to_dense(overlap=6, examples=shown).summary
    assert len(weights) == 756
    assert best(overlap=6, examples=shown) == approx(max(weights) / sum(weights))
    assert best(overlap=6, examples=shown) == approx(share, abs=0.005)


def test_each_step_of_overlap_adds_hypotheses_and_weakens_the_best():
    assert (np.diff([len(spaced_intervals(2**step).hypotheses) for step in range(7)]) > 0).all()
    assert (np.diff([best(overlap=step) for step in range(7)]) < 0).all()


@pytest.mark.parametrize(("ratio", "needed"), [(50 / 6, 2), (2, 5), (7 / 6, 20), (1.01, 302)])
def test_close_rivals_need_many_examples(ratio, needed):
    assert next(n for n in count(1) if ratio**n >= 20) == needed


def test_the_five_closest_rivals_outweigh_the_best():
    first, *rivals = sparse_to_dense(overlap=6).panels[0].table["Probability"][:6]
    assert sum(rivals) / first == approx(2.5, abs=0.05)


@pytest.mark.parametrize("n", [3, 7, 40])
def test_the_blur_of_levels_is_its_integral(n):
    belief = Rectangles().learn(np.linspace(0, 1, n))
    area, squared = (1 + 2 * quad(lambda y, k=k: belief.generalize([y])[0] ** k, 1, np.inf)[0] for k in (1, 2))
    assert three_domains(count=n).panels[0].table["Blur"][3] == approx(1 - squared / area)


def test_the_plane_needs_13_examples_to_match_a_word_and_41_to_be_sharp():
    plane = {n: 1 - ((1 + 2 / (2 * n - 3)) / (1 + 2 / (n - 2))) ** 2 for n in range(3, 60)}
    assert [min(n for n in plane if plane[n] < blur) for blur in (0.16, 0.05)] == [13, 41]


def test_the_word_and_the_rule_are_the_sharp_ones_after_seven_examples():
    word, rule, numbers, levels = three_domains(count=7).panels[0].table["Blur"]
    assert max(word, rule) < 0.05
    assert min(numbers, levels) > 0.1
    assert three_domains(draw=2).summary != three_domains(draw=1).summary


def test_people_are_sharp_after_three_basic_examples():
    rows = [row for row in lewis_frank() if row.examples == "three basic"]
    shares = [np.mean([row.proportion for row in rows if row.level == level]) for level in ("basic", "superordinate")]
    assert shares == approx([0.92, 0.02], abs=0.005)


def test_two_near_misses_leave_one_interval():
    assert prediction(overlap=6, negatives=[17, 24]) == {y: float(18 <= y <= 23) for y in range(1, 65)}


def test_the_nested_space_is_sure_and_wrong_across_32():
    assert set(prediction(examples=[31, 33, 34]).values()) == {1}
    assert "The blur is 0.00" in sparse_to_dense(examples=[31, 33, 34]).summary
    dense = prediction(overlap=6, examples=[31, 33, 34])
    assert dense[35] > dense[40] > dense[64]


def test_the_pencil_exercises():
    assert (prediction(examples=[5, 7])[8], prediction(examples=[5, 7])[4]) == approx((1, 85 / 341))
    for examples in ([18, 21, 23], [18, 23] * 50):
        assert spaced_intervals(1, "weak").learn(examples).generalize([25]) == approx([3 / 4])


NESTED = {(low, low + 2**k - 1) for k in range(7) for low in range(1, 65, 2**k)}
FAVOURED = {"prior = 1": "prior = 1 + 1000 * nested"}


def posterior_by_hand(examples, bonus):
    spans = [(a, b) for a in range(1, min(examples) + 1) for b in range(max(examples), 65)]
    weights = {(a, b): (1 + bonus * ((a, b) in NESTED)) / (b - a + 1) ** len(examples) for a, b in spans}
    total = sum(weights.values())
    return {span: weight / total for span, weight in weights.items()}


@pytest.mark.parametrize("examples", [[18, 21, 23], [31, 33, 34]])
@pytest.mark.parametrize(("edit", "bonus"), [({}, 0), (FAVOURED, 1000)])
def test_favouring_the_nested_intervals_makes_a_rule_of_one_preset_only(examples, edit, bonus):
    names = names_after("rules-or-similarity", "generalize", edit=edit)
    posterior, g = posterior_by_hand(examples, bonus), names["generalize"](examples)
    assert (len(names["nested"]), names["nested"].sum()) == (2080, 127)
    assert g == approx([sum(p for (a, b), p in posterior.items() if a <= y <= b) for y in range(1, 65)])
    if bonus and 18 in examples:
        assert posterior[17, 24] > 0.8
        assert min(g[17 - 1] - g[16 - 1], g[24 - 1] - g[25 - 1]) > 0.8
    else:
        assert max(posterior.values()) < 0.15
        assert np.abs(np.diff(g)).max() < 0.3


def test_with_only_the_nested_intervals_every_number_belongs():
    names = names_after("rules-or-similarity", "generalize", edit={"prior = 1": "prior = nested"})
    assert [(a, b) for a, b in NESTED if a <= 31 and b >= 34] == [(1, 64)]
    assert names["generalize"]([31, 33, 34]) == approx([1] * 64)


@pytest.mark.parametrize("draws", [[[16], [50]], [[16, 8, 2, 64], [41, 60, 47, 47], [4, 4, 4, 4]]])
def test_the_race_s_mean_blur_is_the_number_game_s(draws):
    chances = np.array([NumberGame().learn(examples).generalize(range(1, 101)) for examples in draws])
    expected = np.mean(1 - (chances**2).sum(axis=1) / chances.sum(axis=1))
    assert names_after("rules-or-similarity", "mean_blur")["mean_blur"](np.array(draws)) == approx(expected)
