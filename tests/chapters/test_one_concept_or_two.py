"""The figures and the "try this" of chapter 11."""

import math

import numpy as np
import pytest
from box_cases import subsets
from notebook_cells import names_after
from pytest import approx
from scenes import at

import conceptlib as cl
from conceptlib.explorers.one_concept_or_two import best_splits, pulling_apart, splits_in_the_plane, vague_prior

ONE_BOX = cl.Rectangles(cl.Pareto(0.2), resolution=1)


def splits(scene):
    table = scene.panels[1].table
    return dict(zip(table["Second box"], table["Probability"], strict=True))


def marked(scene):
    """Where the diamond is on the curve of the chance of one box."""
    diamond = scene.panels[1].marks[-1]
    return diamond.x, diamond.y


def test_four_examples_a_cluster_need_a_gap_of_24():
    assert marked(pulling_apart(gap=23))[1] > 0.5 > marked(pulling_apart(gap=24))[1]


def test_more_examples_deepen_the_same_gap():
    few, many = at(pulling_apart, "Apart"), at(pulling_apart, "Apart, with more data")
    assert "42%" in few.summary
    assert marked(many)[1] < 0.01
    assert "g = 0.57" in few.summary
    assert "g = 0.02" in many.summary


@pytest.mark.parametrize(
    ("explorer", "values"), [(pulling_apart, {"gap": 30, "one_weight": 0.8}), (vague_prior, {"power": 3.5, "each": 5})]
)
def test_the_rescaled_curve_passes_through_the_directly_computed_point(explorer, values):
    scene = explorer(**values)
    curve, (x, y) = scene.panels[1].marks[1], marked(scene)
    assert np.interp(x, curve.x, curve.y) == approx(y)


def test_the_table_worked_by_hand():
    rows = [([20, 26], [70]), ([20, 26, 70],), ([20], [26, 70]), ([20, 70], [26])]
    beliefs = [[ONE_BOX.learn(group) for group in row] for row in rows]
    evidences = [math.prod(math.exp(belief.log_evidence) / 100 for belief in row) for row in beliefs]
    weights = np.multiply(evidences, [1 / 6, 1 / 2, 1 / 6, 1 / 6])
    assert weights * 1e8 == approx([10.19, 2.49, 1.09, 0.94], abs=0.005)
    assert weights / weights.sum() == approx([0.693, 0.169, 0.074, 0.064], abs=5e-4)
    assert list(splits(best_splits(examples=[20, 26, 70])).values()) == approx(sorted(weights / weights.sum())[::-1])
    assert [belief.generalize([48])[0] for belief in beliefs[0]] == approx([0.182, 0.534], abs=5e-4)


def test_the_obvious_split_gains_with_data_and_loses_to_one_example_in_the_gap():
    four, eight, bridged = (splits(at(best_splits, name)) for name in ("Four examples", "Eight", "A stepping stone"))
    assert len(four) == len(eight) == 8
    assert [four["60, 66"], four["none"]] == approx([0.43, 0.37], abs=0.005)
    assert [eight["70, 74, 78, 82"], eight["none"], bridged["none"]] == approx([0.82, 0.14, 0.63], abs=0.005)


def test_uneven_sampling_is_read_as_a_box_inside_a_box():
    scene = at(best_splits, "One inside another")
    assert "one box is 2.1%" in scene.summary
    assert next(iter(splits(scene))) == "44, 46, 48, 50, 52, 54, 56"
    table = scene.panels[0].table
    assert table["one box or two"][(table["Level"] >= 8) & (table["Level"] <= 92)].min() > 0.85


def test_two_rectangles_leave_out_the_empty_corners():
    patches = splits_in_the_plane.defaults["examples"]
    assert cl.Disjunction().learn(patches).generalize([(20, 80), (80, 20)]).max() < 0.1


def test_the_bend_of_the_l_could_belong_to_either_arm():
    (first, p), (second, q), *_ = splits(at(splits_in_the_plane, "An L")).items()
    assert {first, second} == {"b, c, d", "e, f, g, h"}  # Each is the arm that lacks a.
    assert q == approx(p, rel=0.1)


def test_a_wide_enough_window_makes_one_box_win():
    narrow, wide, more = (marked(at(vague_prior, name))[1] for name in ("L = 100", "L = 100 million", "More data"))
    assert narrow < 0.01
    assert wide > 0.999
    assert more < 0.5
    assert (1 / narrow - 1) / (1 / wide - 1) == approx(1e6)
    dashed = [vague_prior(power=power).panels[0].table["one box only"] for power in (2, 8)]
    assert dashed[0] == approx(dashed[1])


def test_only_lone_points_keep_a_box_of_their_own_as_the_exponent_vanishes():
    belief = cl.Disjunction(cl.Pareto(1e-7)).learn([15, 19, 23, 27, 70, 74, 78, 82])
    assert belief.p_one == approx(0.94, abs=0.005)
    assert sum(p for second, p in belief.top(128) if len(second) not in (0, 1, 7)) < 1e-4


def chance_of_one_box(x, score):
    """Every labelling that uses both boxes shares half of the prior."""
    halves = [([x[i] for i in chosen], np.delete(x, list(chosen))) for chosen in subsets(len(x))]
    return score(x) / (score(x) + np.mean([score(a) * score(b) for a, b in halves if len(a) and len(b)]))


@pytest.mark.parametrize(("preset", "quoted"), [("A small gap", [0.63, 0.01]), ("No gap", [0.66, 0.02])])
def test_without_the_razor_two_boxes_win_whatever_the_gap(preset, quoted):
    chances, valleys = [], []
    for edit, score in [
        (None, lambda group: math.exp(ONE_BOX.learn(group).log_evidence) / 100),
        (
            {"evidence = front / rho**power": "evidence = 1 / rho**k"},
            lambda group: (np.ptp(group) + 1.0) ** -len(group),
        ),
    ]:
        names = names_after("one-concept-or-two", "one_or_two", edit)
        x = names["spreads"][preset]["examples"]
        (_, g), boxes = names["one_or_two"](x).values()
        assert boxes["one box"] == approx(chance_of_one_box(x, score))
        chances.append(boxes["one box"])
        valleys.append(1 - g[50])
    assert chances == approx(quoted, abs=0.005)
    assert valleys[0] == approx(1 - cl.Disjunction().learn(x).generalize([50])[0])
    assert valleys[1] > 3 * valleys[0]


def test_the_library_refuses_an_improper_prior():
    with pytest.raises(cl.InputError, match="Jeffreys"):
        cl.Disjunction(prior=cl.Jeffreys())
