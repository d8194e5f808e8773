"""The numbers in "Rules or similarity", and what its explorers are said to do."""

from itertools import count

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import quad

from conceptlib import Rectangles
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
