"""The figures and the "try this" of chapter 10."""

import math
from collections import Counter

import numpy as np
import pytest
from box_cases import subsets
from notebook_cells import names_after, sources
from pytest import approx
from scipy.integrate import quad

import conceptlib as cl
from conceptlib.explorers.outliers import inlier_sets, outliers_in_the_plane, shortcuts, stray_point

CLUSTER = [20, 24, 27, 31, 35]


def weights(x, rate=0.1):
    """The weight of every inlier set, with its size integrated out numerically."""

    def weight(kept):
        k, rho = len(kept), np.ptp(kept) + 1
        evidence = quad(lambda t: (1 - t) * t ** (k - 1.8), 0, 1)[0] * 0.2 / 100 * rho ** (0.8 - k)  # t = ρ / s
        return (1 - rate) ** k * (rate / 100) ** (len(x) - k) * evidence

    return {kept: weight(kept) for kept in (tuple(x[i] for i in chosen) for chosen in subsets(len(x))[1:])}


def doubts(**values):
    return stray_point(**values).panels[1].table["Chance of being an outlier"]


def g(level, column="with outliers", **values):
    table = stray_point(**values).panels[0].table
    return np.interp(level, table["Level"], table[column])


def listed(explorer, preset, **values):
    table = explorer(**explorer.presets[preset] | values).panels[1].table
    return dict(zip(table["Outlier"], table["Probability"], strict=True))


@pytest.mark.parametrize(
    ("strays", "rate", "quoted"), [([85], 0.1, 0.97), ([85], 0.01, 0.79), ([77, 81, 85], 0.1, 0.29)]
)
def test_the_doubt_about_85(strays, rate, quoted):
    w = weights(CLUSTER + strays, rate)
    by_hand = sum(weight for kept, weight in w.items() if 85 not in kept) / sum(w.values())
    assert doubts(examples=CLUSTER + strays, rate=rate)[-1] == approx(by_hand)
    assert by_hand == approx(quoted, abs=0.005)


def test_a_dragged_point_is_doubted_from_52_and_matters_less_as_it_goes():
    assert doubts(examples=[*CLUSTER, 51])[-1] < 0.5 < doubts(examples=[*CLUSTER, 52])[-1]
    gap = [g(55, examples=[*CLUSTER, stray]) for stray in (60, 70, 85)]
    assert gap[0] > gap[1] > gap[2] == approx(0.07, abs=0.005)
    assert g(55, "trusting all", examples=[*CLUSTER, 85]) == 1


def test_an_outlier_can_still_be_in_the_concept():
    examples = [*CLUSTER, 85]
    assert [doubts(examples=examples)[-1], g(85, examples=examples)] == approx([0.968, 0.036], abs=5e-4)


def test_more_points_in_the_cluster_make_a_stray_easier_to_dismiss():
    assert doubts(examples=[22, 29, *CLUSTER, 55])[-1] > doubts(examples=[*CLUSTER, 55])[-1]


def test_the_table_worked_by_hand():
    w = weights([30, 34, 80])
    rows = [(30, 34), (30, 34, 80), (30,), (34,), (80,), (34, 80), (30, 80)]
    assert [w[row] * 1e8 for row in rows] == approx([8.90, 3.63, 0.75, 0.75, 0.75, 0.60, 0.55], abs=0.0051)
    posterior = [w[row] / sum(w.values()) for row in rows]
    assert posterior == approx([0.559, 0.228, 0.047, 0.047, 0.047, 0.038, 0.034], abs=5e-4)
    one_box = cl.Rectangles(cl.Pareto(0.2), resolution=1)
    predictions = [one_box.learn(row).generalize([55])[0] for row in rows]
    assert predictions == approx([0.138, 1, 0.521, 0.539, 0.521, 1, 1], abs=5e-4)


def test_the_odds_that_an_inner_point_is_an_accident():
    w = weights(CLUSTER)
    assert w[20, 24, 31, 35] / w[tuple(CLUSTER)] == approx(1 / 9 * 16 / 100 * 5.2 / 3.2)


def test_the_best_sets_for_one_stray():
    sets = listed(inlier_sets, "One stray")
    assert len(sets) == 15
    assert sets["85"] == approx(0.77, abs=0.005)
    assert set(list(sets)[:3]) == {"85", "20, 85", "35, 85"}
    assert listed(inlier_sets, "One stray", rate=0) == {"none": approx(1)}


def test_the_prior_decides_whether_a_cluster_is_noise():
    assert next(iter(listed(inlier_sets, "Evenly spread"))) == "none"
    assert next(iter(listed(inlier_sets, "Two clusters"))) == "none"
    small = listed(inlier_sets, "Small concepts")
    assert small["20, 24, 27, 31, 35"] == approx(small["70, 74, 77, 81, 85"])
    assert small["20, 24, 27, 31, 35"] == approx(max(small.values()))


@pytest.mark.parametrize(("preset", "quoted"), [("Far on both axes", "99.8%"), ("Far on one", "85%")])
def test_a_point_is_doubted_for_the_area_that_it_adds(preset, quoted):
    summary = outliers_in_the_plane(**outliers_in_the_plane.presets[preset]).summary
    assert f"is g: its chance of being an outlier is {quoted}" in summary


def test_the_sampler_needs_time_to_forget_its_start():
    def error(**values):
        table = shortcuts(**values).panels[0].table
        return np.abs(table["Sampler"] - table["Exact"]).max()

    assert error(count=40, sweeps=1) > 0.9
    assert error(count=40) < 0.05
    assert np.mean([error(count=5, draw=draw) for draw in range(1, 11)]) < 0.05


def summed_by_hand(x, density):
    """Each example's chance of being an outlier, and g(55), if an outlier at y has this density."""
    w = {kept: weight * math.prod(100 * density(y) for y in x if y not in kept) for kept, weight in weights(x).items()}
    total, one_box = sum(w.values()), cl.Rectangles(cl.Pareto(0.2), resolution=1)
    doubt = [sum(weight for kept, weight in w.items() if y not in kept) / total for y in x]
    return doubt, sum(weight * one_box.learn(kept).generalize([55])[0] for kept, weight in w.items()) / total


def test_if_faults_read_low_a_high_stray_is_believed_and_a_low_one_is_not():
    found = {}
    for story, density, edit in [
        ("anywhere", lambda y: 1 / 100, None),
        ("low", lambda y: (y < 50) / 50, {"density = 1 / window": "density = (x < 50) / 50"}),
    ]:
        names = names_after("outliers", "sum_out", edit)
        for preset, values in names["strays"].items():
            (_, curve), doubt = names["sum_out"](**values).values()
            doubts_by_hand, g_by_hand = summed_by_hand(values["examples"], density)
            assert [*doubt.values(), curve[55]] == approx([*doubts_by_hand, g_by_hand])
            found[story, preset] = doubt | {"g": curve[55]}
    assert [found["anywhere", "A high stray"][key] for key in ("85", "g")] == approx([0.97, 0.07], abs=0.005)
    assert [found["low", "A high stray"][key] for key in ("85", "g")] == [0, approx(1, abs=0.005)]
    assert found["low", "A low stray"]["15"] > found["anywhere", "A low stray"]["15"] > 0.95


def test_the_chapters_sampler_visits_each_set_in_proportion_to_its_weight():
    x = np.array([30, 34, 80])
    names = names_after("outliers", "sum_out")
    exec(next(source for source in sources("outliers") if "def gibbs" in source), names)
    visited = names["gibbs"](x, np.random.default_rng(0), chains=2000)
    counts, w = Counter(tuple(x[row].tolist()) for row in visited), weights(x.tolist())
    assert counts.keys() == w.keys()
    assert [counts[kept] / len(visited) for kept in w] == approx(np.divide([*w.values()], sum(w.values())), abs=0.015)
