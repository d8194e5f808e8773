"""The figures and the "try this" of chapter 6."""

import numpy as np
import pytest
from notebook_cells import names_after
from pytest import approx
from scenes import at
from scipy.integrate import quad

import conceptlib as cl
from conceptlib.drawing import Dots
from conceptlib.explorers.healthy_levels import (
    count_and_range,
    healthy_levels,
    sampled_intervals,
    sampled_rectangles,
    sliding,
    your_rectangle,
)
from conceptlib.people import navarro


def test_a_slightly_larger_rectangle_loses_slowly():
    for patients, share in [("3", "56%"), ("12", "10%")]:
        assert f"{(400 / 484) ** int(patients):.0%}" == share
        assert f"is {share} of" in at(your_rectangle, "A little larger", patients=patients).summary
    assert "likelihood is 0" in at(your_rectangle, "Misses one").summary


def test_the_staircase_approaches_the_curve():
    tables = [at(sampled_intervals, name).panels[1].table for name in ("One interval", "Five", "A hundred")]
    exact = (1 + np.maximum(np.abs(tables[0]["Level"] - 50) - 10, 0) / 20) ** -2
    errors = [np.abs(table["Share"] - exact).max() for table in tables]
    assert errors[0] > errors[1] > errors[2]
    assert errors[2] < 0.15


def test_examples_inside_the_range_make_long_intervals_rare():
    few, many = (at(sampled_intervals, name).panels[0].marks[0] for name in ("A hundred", "More examples"))
    assert np.mean(many.right - many.left > 40) < 0.1 < 0.3 < np.mean(few.right - few.left > 40)


@pytest.mark.parametrize(("distance", "count"), [(10, 3), (20, 3), (10, 6)])
def test_the_prediction_is_a_ratio_of_two_areas(distance, count):
    def area(span):
        return quad(lambda s: (s - span) * (20 / s) ** (count + 1), span, np.inf)[0]

    assert f"hold {area(20 + distance) / area(20):.0%} of" in sliding(distance=distance, count=count).summary


def test_the_cases_worked_by_hand():
    corner = cl.Rectangles().learn([(40, 48), (52, 60), (60, 40)]).generalize([(65, 50), (65, 65)])
    assert corner == approx([0.64, 0.41], abs=0.005)
    assert cl.Rectangles().learn([40, 52, 60]).generalize([70, 20]) == approx([0.44, 0.25], abs=0.005)
    assert cl.Rectangles().learn([30, 34, 42, 50]).generalize([45, 60, 25]) == approx([1, 0.296, 0.512], abs=5e-4)


def test_two_examples_reach_one_range_and_sixteen_a_twentieth():
    for spread in (4, 20, 30):
        assert count_and_range(spread=spread).panels[0].marks[1].x[1] == approx(50 + 1.5 * spread, abs=0.01)
    assert "5.1% of" in count_and_range(count=15).summary
    assert "4.7% of" in count_and_range(count=16).summary


def test_three_hundred_rectangles_average_into_cut_corners():
    table = at(sampled_rectangles, "Three hundred").panels[1].table
    at_70 = dict(zip(next(iter(table.values())), table["70"], strict=True))
    assert [at_70[50], at_70[70]] == approx([1.5**-2, 1.5**-4], abs=0.07)


def test_the_boundary_reaches_further_along_the_wider_axis():
    assert (round(40 * (2**0.5 - 1)), round(4 * (2**0.5 - 1), 1)) == (17, 1.7)
    assert "13 to 87 in cholesterol, and from 46 to 54 in insulin" in at(healthy_levels, "Wide and flat").summary
    assert "39 to 61 in cholesterol" in at(healthy_levels, "Twelve").summary


@pytest.mark.parametrize(
    ("examples", "cause"), [([], "no examples"), ([(50, 50)], "One example"), ([(40, 50), (60, 50)], "share one level")]
)
def test_with_no_posterior_the_points_stay_and_the_cause_is_named(examples, cause):
    scene = healthy_levels(examples=examples)
    assert cause in scene.summary
    assert [len(mark.x) for mark in scene.panels[0].marks if isinstance(mark, Dots)] == [len(examples)]


def test_doubling_the_examples_barely_moves_people():
    five, ten = navarro()[1:3]
    assert (len(five.examples), len(ten.examples), np.ptp(five.examples)) == (5, 10, np.ptp(ten.examples))
    assert np.abs(np.subtract(five.means, ten.means)).max() < 0.07


def test_the_next_example_falls_among_three_half_the_time():
    before, after = (cl.Rectangles().learn(x).log_evidence for x in ([40, 52, 60], [40, 52, 60, 45]))
    assert 20 * np.exp(after - before) == approx(1 / 2)


FLAT = [(30, 49), (48, 52), (70, 48)]


def reach(names, examples):
    """How far beyond the patients the chapter's widget draws the boundary, along each axis."""
    cholesterol, insulin, g = names["healthy"](examples)
    (right, top), middle = np.max(examples, axis=0), 50
    across = np.interp(-0.5, -g[middle, right:], cholesterol[right:]) - right
    return across, np.interp(-0.5, -g[top:, middle], insulin[top:]) - top


def test_the_widget_draws_the_ratio_of_areas_along_each_axis():
    def area(span):
        return quad(lambda s: (s - span) / s**4, span, np.inf)[0]

    names = names_after("healthy-levels", "healthy")
    assert names["flat"] == FLAT
    assert names["healthy"](FLAT)[2][55, 20] == approx(area(50) / area(40) * area(7) / area(4))
    across, up = reach(names, FLAT)
    assert round(across) == 17
    assert up < 2


def test_a_fixed_yardstick_reaches_as_far_along_both_axes():
    names = names_after("healthy-levels", "healthy", edit={"r = high - low": "r = 20"})
    assert reach(names, FLAT) == approx([20 * (2**0.5 - 1)] * 2, abs=0.02)
    assert round(20 * (2**0.5 - 1)) == 8


@pytest.mark.parametrize("examples", [[], [(50, 50)], [(40, 50), (60, 50)]])
def test_the_widget_gives_up_without_a_yardstick(examples):
    with pytest.raises(cl.InputError, match="patients"):
        names_after("healthy-levels", "healthy")["healthy"](examples)
