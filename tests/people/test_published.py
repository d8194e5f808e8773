import math

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import conceptlib as cl
from conceptlib import people


def fit(ratings, model, method="average"):
    predicted = [model.learn(examples).generalize(list(ratings.means(examples)), method) for examples in ratings.sets]
    observed = [mean for examples in ratings.sets for mean in ratings.means(examples).values()]
    return people.r_squared(np.concatenate(predicted), observed)


@pytest.mark.parametrize(
    ("model", "method", "expected"),
    [
        (cl.NumberGame(), "average", 0.895),
        (cl.NumberGame(rule_weight=0.5), "average", 0.899),
        (cl.NumberGame(sampling="weak"), "average", 0.837),
        (cl.NumberGame(), "map", 0.631),
    ],
)
def test_the_number_game_explains_tenenbaums_ratings(model, method, expected):
    assert fit(people.tenenbaum(), model, method) == approx(expected, abs=5e-4)


def test_tenenbaum_has_eight_sets_of_thirty_probes_rated_by_eight_people():
    ratings = people.tenenbaum()
    assert [list(ratings.counts(examples).values()) for examples in ratings.sets] == [[8] * 30] * 8
    assert ratings.means([16])[2] == 0.5864


def test_a_set_keeps_its_published_order_and_is_found_in_any_order():
    ratings = people.tenenbaum()
    assert (16, 8, 2, 64) in ratings.sets
    assert ratings.means(np.array([2, 8, 16, 64])) == ratings.means((16, 8, 2, 64))
    assert {64, 2, 8, 16} in ratings
    assert [16, 16] not in ratings


def test_an_unknown_set_is_answered_with_the_sets_on_offer():
    with pytest.raises(cl.InputError, match=r"\[17\]. Choose from \[16\], \[60\], \[16, 8, 2, 64\]"):
        people.tenenbaum().means([17])


@pytest.mark.needs_data_file
def test_the_large_study_keeps_every_response():
    ratings = people.bigelow()
    assert sum(sum(ratings.counts(examples).values()) for examples in ratings.sets) == 218_220
    assert len(ratings.sets) == 204 - 1  # 8 16 and 16 8 are one set.
    assert 93 not in ratings.means([15, 39, 35])
    assert ratings.means([1])[1] == approx(5 / 9)


@pytest.mark.needs_data_file
def test_the_training_and_test_sets_divide_the_study_between_them():
    training, test, whole = ({frozenset(x) for x in people.bigelow(part).sets} for part in ("training", "Test", "all"))
    assert (len(test), len(whole)) == (51, 254)
    assert training == whole - test


@pytest.mark.needs_data_file
def test_the_quoted_sets_are_as_the_authors_give_them():
    quoted, training = people.bigelow("quoted"), people.bigelow()
    assert len(quoted.sets) == 7
    for examples in quoted.sets:
        assert (quoted.means(examples), quoted.counts(examples)) == (
            training.means(examples),
            training.counts(examples),
        )


@pytest.mark.parametrize("part", ["train", None, ["test"]])
def test_an_unknown_part_is_answered_with_the_choices(part):
    with pytest.raises(cl.InputError, match=r"part is .*'training' or 'test' or 'all'"):
        people.bigelow(part)


def test_navarro_has_three_sets_for_each_of_three_stories():
    records = people.navarro()
    assert [len(record.examples) for record in records] == [3, 5, 10, 3, 5, 10, 1, 3, 5]
    assert {(len(record.probes), len(record.means), len(record.standard_errors)) for record in records} == {(24,) * 3}
    assert (records[0].probes[0], records[0].means[0], records[0].standard_errors[0]) == (7.6, 0.2034, 0.0521)


@pytest.mark.parametrize(("examples", "expected"), [("one", 0.59), ("three subordinate", 0.16)])
def test_three_subordinate_examples_stop_people_extending_a_word_to_the_basic_level(examples, expected):
    condition = ("one first", examples, "basic")
    shares = [row.proportion for row in people.lewis_frank() if (row.order, row.examples, row.level) == condition]
    assert np.mean(shares) == approx(expected, abs=0.005)


@pytest.mark.parametrize("category", ["mammals", "vegetables", "vehicles"])
def test_similarity_is_symmetric_and_greatest_with_oneself(category):
    names, matrix = people.leuven(category)
    assert len(names) == 13
    assert matrix == approx(matrix.T)
    assert np.diag(matrix) == approx(1)
    assert not matrix.flags.writeable


def test_an_unknown_category_is_answered_with_the_choices():
    with pytest.raises(cl.InputError, match=r"'birds'.*'mammals'"):
        people.leuven("birds")


def test_r_squared_is_the_squared_pearson_correlation():
    x, y = np.random.default_rng(0).random((2, 20))
    assert people.r_squared(x, list(y)) == approx(stats.pearsonr(x, y).statistic ** 2)


@pytest.mark.parametrize("constant", [[0, 0, 0], [0.1] * 3, [1, 1 - 1e-16, 1]])
def test_a_constant_explains_nothing(constant):
    assert people.r_squared(constant, [1, 2, 4]) == people.r_squared([1, 2, 4], constant) == 0


@pytest.mark.parametrize("bad", [[1, 2], [], [1, math.nan, 2], ["a", "b", "c"], {1: 1, 2: 2, 3: 3}, np.eye(3)])
def test_r_squared_needs_one_finite_number_for_each_probe(bad):
    with pytest.raises(cl.InputError, match="model"):
        people.r_squared(bad, [1, 2, 4])
