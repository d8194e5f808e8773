"""The figures and the "try this" of chapter 12."""

import math
import re

import numpy as np
import pytest
from notebook_cells import names_after
from pytest import approx

import conceptlib as cl
from conceptlib.drawing import Dots, Field
from conceptlib.drawing.contours import contours
from conceptlib.explorers.which_way_is_up import any_angle, tilted_cloud, turning_the_box

DIAMOND = [(50, 30), (70, 50), (50, 70), (30, 50)]


def verdict(scene):
    """The best angle, and the percentage near it."""
    best, near = re.search(r"is (\d+)°.* is >?([\d.]+)%", scene.summary).groups()
    return int(best), float(near)


def mark(panel, kind):
    return next((mark for mark in panel.marks if isinstance(mark, kind)), None)


def area(panel):
    field = mark(panel, Field)
    xs, ys = np.unique(field.xs), np.unique(field.ys)
    return np.trapezoid(np.trapezoid(field.values, xs), ys)


def test_the_smallest_rectangle_is_at_29_degrees_where_the_posterior_peaks():
    outlines = [turning_the_box(angle=angle).panels[0].marks[0] for angle in range(90)]
    areas = [np.hypot(np.diff(line.x), np.diff(line.y))[:2].prod() for line in outlines]
    assert areas[0] == approx((76 - 24) * (66 - 33))
    posterior = turning_the_box().panels[1].marks[0].y[:90]
    assert np.argmin(areas) == posterior.argmax() == round(math.degrees(math.atan2(45 - 33, 55 - 33))) == 29
    assert posterior == approx((min(areas) / np.array(areas)) ** 5, rel=1e-3)


def test_the_diamond_worked_by_hand():
    belief = cl.RotatedRectangles().learn(DIAMOND)
    assert belief.angle_density([0, math.pi / 4]) == approx([15 / 56, 15 / 7], rel=1e-3)
    upright = math.exp(cl.Rectangles().learn(DIAMOND).log_evidence)
    assert upright / (upright + math.exp(belief.log_evidence)) == approx(0.30, abs=0.005)
    # The share within 10° of 45° is the integral of sec⁶ from 35° to 55°.
    t = math.tan(math.radians(35))
    near = 1 - (t + 2 * t**3 / 3 + t**5 / 5) / (28 / 15)
    assert verdict(any_angle(**any_angle.presets["A diamond"])) == (45, round(100 * near))


def test_a_thinner_cloud_gathers_the_posterior():
    near = [verdict(tilted_cloud(**tilted_cloud.presets[name]))[1] for name in ("Round", "Oval", "Thin")]
    assert near[0] < 30 < near[1] < 95 < near[2]


def test_only_the_turning_model_keeps_its_shape():
    level, askew = (tilted_cloud(width=12, tilt=tilt) for tilt in (0, 45))
    assert verdict(askew)[0] == verdict(level)[0] + 45
    assert area(askew.panels[0]) == approx(area(level.panels[0]), rel=0.03)
    assert area(level.panels[1]) == approx(area(level.panels[0]), rel=0.2)
    assert area(askew.panels[1]) > 2 * area(level.panels[1])


def test_many_examples_from_a_disc_make_the_model_sure_of_an_arbitrary_angle():
    best, near = verdict(tilted_cloud(count=100))
    assert near == 99
    others = [verdict(tilted_cloud(count=100, draw=draw))[0] for draw in (17, 19)]
    assert all(5 < (other - best) % 90 < 85 for other in others)


def test_a_tilted_cloud_generalizes_past_its_end_more_than_into_a_corner():
    dots = mark(tilted_cloud(width=12).panels[0], Dots)
    cloud = np.c_[dots.x, dots.y]
    probes = [(dots.x.max(), dots.y.min()), cloud[dots.x.argmax()] + (2, 1.4)]
    corner, end = cl.RotatedRectangles().learn(cloud).generalize(probes)
    assert corner < end
    corner, end = cl.Rectangles().learn(cloud).generalize(probes)
    assert corner == 1 > end


def test_points_in_a_line_give_a_direction_that_blurs_with_the_resolution():
    assert verdict(any_angle(resolution=0.5))[1] > verdict(any_angle())[1] > verdict(any_angle(resolution=10))[1]
    line = any_angle.presets["Four in a line"]["examples"]
    assert verdict(any_angle(examples=line))[1] > 95 > verdict(any_angle(examples=[*line[:3], (74, 40)]))[1]


@pytest.mark.parametrize("resolution", [1, 2])
def test_points_in_a_line_lie_in_one_unbroken_band(resolution):
    panel = any_angle(**any_angle.presets["Four in a line"], resolution=resolution).panels[0]
    for outlines in contours(mark(panel, Field)).bands:
        # The grid is folded flat at the panel's edge, which leaves some outlines with no area.
        assert sum(abs(np.trapezoid(y, x)) > 1e-6 for x, y in map(np.transpose, outlines)) == 1


def test_one_point_gives_circles_and_repeats_draw_them_in():
    model, probes = cl.RotatedRectangles(cl.Erlang(20), 2), [(60, 50), (56, 58), (50, 40)]
    once, thrice = (model.learn([(50, 50)] * n).generalize(probes) for n in (1, 3))
    assert max(np.ptp(once), np.ptp(thrice)) < 1e-3
    assert thrice[0] < once[0]
    assert "No angle" in any_angle(**any_angle.presets["One point, three times"]).summary


@pytest.mark.parametrize(
    ("values", "advice"),
    [
        ({"resolution": 0}, "on one line"),
        ({"resolution": 0, "examples": [(50, 50)] * 3}, "at one point"),
        ({"examples": [(50, 50)]}, "choose Erlang"),
    ],
)
def test_without_a_posterior_the_points_stay_and_the_summary_says_what_is_needed(values, advice):
    scene = any_angle(**values)
    assert advice in scene.summary
    assert mark(scene.panels[0], Field) is None
    assert len(mark(scene.panels[0], Dots).x) == len((any_angle.defaults | values)["examples"])


@pytest.mark.parametrize(
    ("scene", "model"),
    [
        (lambda: tilted_cloud(), cl.RotatedRectangles()),
        (lambda: tilted_cloud(width=12, count=100), cl.RotatedRectangles()),
        (lambda: any_angle(resolution=0.5), cl.RotatedRectangles(resolution=0.5)),
        (lambda: any_angle(family="erlang"), cl.RotatedRectangles(cl.Erlang(20), 2)),
    ],
)
def test_the_contours_are_drawn_from_the_prediction_to_within_a_hundredth(scene, model):
    panel = scene().panels[0]
    field, dots = mark(panel, Field), mark(panel, Dots)
    exact = model.learn(np.c_[dots.x, dots.y]).generalize(np.c_[field.xs.ravel(), field.ys.ravel()])
    assert np.abs(field.values.ravel() - exact).max() < 0.01


def band_with(prior):
    """The widget's grid of points, its prediction at each, and its posterior, once this prior is typed in."""
    names = names_after("which-way-is-up", "sum_out_the_angle", {"    prior = 1\n": f"    prior = {prior}\n"})
    (xs, ys, g), (_, posterior) = names["sum_out_the_angle"]().values()
    return names["band"], np.array([(x, y) for y in ys for x in xs]), g.ravel(), posterior


@pytest.mark.parametrize(("prior", "model"), [("1", cl.RotatedRectangles()), ("degrees == 0", cl.Rectangles())])
def test_the_prior_on_the_angle_gives_this_chapters_model_or_chapter_6s(prior, model):
    band, points, g, _ = band_with(prior)
    assert g == approx(model.learn(band).generalize(points), abs=0.01)


def test_favouring_the_given_axes_leaves_a_shelf_in_the_empty_corners():
    band, points, g, posterior = band_with("np.where(degrees == 0, 440, 1)")
    turned = [(np.array(band) @ [1, 1j]) * np.exp(-1j * math.radians(degrees)) for degrees in range(0, 90, 2)]
    upright, *others = [(np.ptp(z.real) * np.ptp(z.imag)) ** -5 for z in turned]
    assert posterior[0] == approx(10 * upright / (10 * upright + np.mean(others)))
    assert posterior[0] == approx(0.48, abs=0.005)
    corner = (points == (75, 35)).all(axis=1)
    assert band_with("1")[2][corner] < 0.1 < posterior[0] < g[corner] < 0.55
