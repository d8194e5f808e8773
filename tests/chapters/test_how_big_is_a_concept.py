"""The figures and the "try this" of chapter 7."""

import numpy as np
import pytest
from notebook_cells import names_after
from pytest import approx
from scipy.integrate import quad
from scipy.optimize import brentq
from scipy.special import expn

import conceptlib as cl
from conceptlib.explorers.how_big_is_a_concept import approximation, people_on_a_line, three_learners
from conceptlib.explorers.parts.patients import TEN_ON_A_LINE, THREE, TWELVE
from conceptlib.explorers.size_priors import any_rectangles, cut_off, gamma_family, prior_on_a_line


def at(level, panel):
    return dict(zip(panel.table["Level"], panel.table["Prediction"], strict=True))[level]


def boundary(**values):
    return prior_on_a_line(**values).panels[1].marks[1].x[1]


@pytest.mark.parametrize("cuts", cut_off.presets.values())
def test_the_cuts_decide_for_one_example_and_not_for_two(cuts):
    low, high = np.log(10) * cuts["smallest"], np.log(10) * cuts["largest"]
    one, two = cut_off(**cuts).panels
    assert at(65, one) == approx(quad(lambda u: 1 - 15 * np.exp(-u), np.log(15), high)[0] / (high - low), abs=1e-3)
    assert at(65, two) == approx(1 / 2, abs=0.011)


def test_the_gamma_family_approaches_its_limits():
    uniform, jeffreys = (gamma_family(**gamma_family.presets[f"Towards {name}"]) for name in ("uniform", "Jeffreys"))
    assert uniform.panels[0].table["Relative density"] == approx(1, abs=0.01)
    table = jeffreys.panels[0].table
    assert table["Relative density"] / table["Relative density"][0] == approx(10 / table["Size"], rel=0.13)


def test_the_scale_rules_one_example_and_hardly_touches_ten():
    small, large, ten_small, ten_large = (boundary(**values) for values in prior_on_a_line.presets.values())
    assert [small - 50, large - 50] == approx(np.log(2) * np.array([5, 40]), abs=0.02)
    assert 0 < ten_large - ten_small < 1
    assert cl.Rectangles(cl.Erlang(15)).learn([50]).generalize([51, 95]) == approx([0.94, 0.05], abs=0.005)


def test_a_resolution_rescues_repeats_and_pareto_a_single_example():
    for prior in ("jeffreys", "erlang"):
        assert "share one level" in prior_on_a_line(examples=[50] * 3, prior=prior).summary
    assert boundary(examples=[50] * 3, prior="jeffreys", resolution=2) == approx(50 + 2 * (2**0.5 - 1), abs=0.02)
    assert "One example" in prior_on_a_line(prior="jeffreys", resolution=2).summary
    assert "needs a resolution above 0" in prior_on_a_line(prior="pareto").summary
    assert boundary(prior="pareto", resolution=1) == approx(50 + 31)
    assert boundary(prior="pareto", resolution=1, tail=1) == approx(50 + 1)
    assert boundary(examples=[50, 50], prior="pareto", resolution=1) == approx(50.78, abs=0.01)


def test_only_max_sim_cares_about_the_scale_after_twelve_examples():
    for scale in (20, 100):
        summary = three_learners(examples=TWELVE, scale=scale).summary
        assert f"0.5 at {scale * np.log(2):.0f} beyond" in summary
        assert "39 to 61 in cholesterol" in summary


def test_weak_and_strong_sampling_differ_even_for_one_example():
    d = np.linspace(0, 3, 300)
    assert (np.exp(-d) - expn(2, d)).max() == approx(0.28, abs=0.005)


@pytest.mark.parametrize(("name", "worst"), [("Ten", "0.029"), ("Two, close together", "0.350")])
def test_the_approximation_errs_as_stated_and_the_bounds_hold(name, worst):
    values = approximation.presets[name]
    scene = approximation(**values)
    (bounds, exact, rough), (n, r, scale) = scene.panels[0].marks, values.values()
    x = (r + exact.x) / scale
    weights = (r + exact.x) ** (2 - n) * (expn(n - 1, x) - expn(n, x))
    assert f"{(weights / weights[0] - rough.y).max():.3f}" == worst
    assert f"{worst} too low" in scene.summary
    assert np.all(bounds.y[: len(x)] <= exact.y)
    assert np.all(exact.y <= bounds.y[-len(x) :])


def test_a_negative_is_a_wall_and_pulls_in_the_far_side():
    given = {"examples": [40, 52, 60], "prior": "jeffreys"}
    free, walled = (prior_on_a_line(**given, negatives=negatives).panels[1] for negatives in ([], [65]))
    assert [at(30, free), at(30, walled), at(65, walled), at(80, walled)] == approx([0.44, 0.33, 0, 0], abs=0.005)
    assert cl.Rectangles().learn([40, 52, 60], [65]).generalize([62]) == approx(0.52, abs=0.005)
    assert "among the examples" in prior_on_a_line(**given, negatives=[45]).summary


def test_only_a_corner_negative_breaks_the_product():
    beside, corner = (any_rectangles(negatives=[at]).panels[0].marks[0].values for at in [(65, 50), (63, 63)])
    assert beside == approx(np.outer(beside.max(axis=1), beside.max(axis=0)), abs=1e-9)
    assert np.abs(corner - np.outer(corner.max(axis=1), corner.max(axis=0))).max() > 0.1


def test_inner_examples_count_only_under_strong_sampling():
    weak, strong = ([any_rectangles(examples=x, exponent=theta).summary for x in (THREE, TWELVE)] for theta in (0, 1))
    assert weak[0] == weak[1]
    assert strong[0] != strong[1]
    assert "Choose a prior with a scale" in any_rectangles(exponent=0, prior="jeffreys").summary


def test_weak_sampling_is_nearer_to_people_on_six_sets_of_eight():
    strong_wins = {}
    for story in ("temperature", "soil pH", "foraging time"):
        for stage in (1, 2, 3):
            table = people_on_a_line(story=story, stage=stage).panels[0].table
            if "Strong" in table:
                weak, strong = (np.linalg.norm(table[model] - table["People"]) for model in ("Weak", "Strong"))
                strong_wins[story, stage] = strong < weak
    assert len(strong_wins) == 8
    assert [case for case, won in strong_wins.items() if won] == [("foraging time", 2), ("foraging time", 3)]


def test_the_uniform_prior_costs_one_example():
    assert cl.Rectangles(cl.Uniform()).learn([40, 52, 60]).generalize([70]) == approx(1 / 1.5)
    with pytest.raises(cl.InputError, match="improper"):
        cl.Rectangles(cl.Uniform()).learn([40, 60])


SURE = {"prior = s * np.exp(-s / scale)": "prior = abs(s - 60) < 5"}


def reach(names, examples, scale):
    """How far beyond the examples the chapter's widget draws the boundary."""
    level, chance = names["generalize"](list(examples), scale)
    right = level >= max(examples)
    return np.interp(-0.5, -chance[right], level[right]) - max(examples)


@pytest.mark.parametrize("examples", [[50], [40, 52, 60], [49.5, 50], [0, 100], TEN_ON_A_LINE])
@pytest.mark.parametrize("scale", [2, 15, 60])
def test_the_widget_s_grid_gives_the_integral(examples, scale):
    def area(span):
        def weight(s):
            return (s - span) * s ** (1 - len(examples)) * np.exp(-s / scale)

        return quad(weight, span, span + 50 * scale, epsabs=0)[0]

    level, chance = names_after("how-big-is-a-concept", "generalize")["generalize"](examples, scale)
    exact = [area(np.ptp([*examples, y])) / area(np.ptp(examples)) for y in level[::5]]
    assert chance[::5] == approx(exact, abs=0.003)


def test_in_the_widget_the_scale_rules_one_example_and_hardly_touches_ten():
    names = names_after("how-big-is-a-concept", "generalize")
    small, large = (reach(names, [50], scale) for scale in (5, 40))
    assert large / small == approx(8, abs=0.02)
    assert 0 < reach(names, names["ten"], 40) - reach(names, names["ten"], 5) < 1


def test_ten_examples_cannot_revive_a_prior_of_zero():
    def area(span):
        return quad(lambda s: (s - span) * (60 / s) ** 10, 55, 65)[0]

    names = names_after("how-big-is-a-concept", "generalize", edit=SURE)
    exact = brentq(lambda d: area(20 + d) / area(20) - 0.5, 0, 35)
    assert round(exact) == 19
    assert [reach(names, names["ten"], scale) for scale in (5, 40)] == approx([exact] * 2, abs=0.2)


@pytest.mark.parametrize("examples", [[], [50, 50, 50]])
def test_the_widget_refuses_what_has_no_posterior(examples):
    with pytest.raises(cl.InputError, match="several that differ"):
        names_after("how-big-is-a-concept", "generalize")["generalize"](examples, 15)
