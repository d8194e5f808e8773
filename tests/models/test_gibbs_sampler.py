import numpy as np
import pytest
from pytest import approx

import conceptlib as cl
from conceptlib.models.numerics.gibbs_sampler import sweep_inliers


@pytest.mark.parametrize("examples", [[30, 34, 80], [40, 20, 55, 47, 61, 33]])
def test_in_the_long_run_it_visits_inlier_sets_as_the_posterior_weighs_them(examples):
    sets = cl.Outliers(rate=0.4).learn(examples).top(100)
    members = [[examples[i] for i in inliers] for inliers, _ in sets]
    expected = np.array([chance for _, chance in sets]) @ [[len(xs), min(xs), max(xs)] for xs in members]
    visited = sweep_inliers(examples, 0.4, 0.2, 20_000, np.random.default_rng(0))
    assert visited.mean(axis=0) == approx(expected, rel=0.02)
