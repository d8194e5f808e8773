"""Labelled and masked data is read by its labels or refused, and never misread."""

from collections import Counter, OrderedDict, namedtuple
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import conceptlib as cl
from conceptlib.drawing import Dots, Line, bars
from conceptlib.explorers import Numbers
from conceptlib.people import fitted_number_game, r_squared, tenenbaum

SETS = {"a": {1}, "b": {1, 2}}
NAMES = ["cat", "dog", "eel"]
SIMILARITY = np.array([[1, 0.8, 0.2], [0.8, 1, 0.4], [0.2, 0.4, 1]])
FRAME = pd.DataFrame(SIMILARITY, NAMES, NAMES)
SHUFFLED = FRAME.iloc[[2, 0, 1], [2, 0, 1]]
NUMBERED_TREE = cl.Taxonomy.from_similarity([1, 2, 3], SIMILARITY)
SPACE = cl.FiniteSpace({"low": [0, 1, 2], "all": range(5)})


@pytest.mark.parametrize(
    "weights",
    [
        pd.Series({"b": 0.9, "a": 0.1}),
        pd.Series({"b": 9, "a": 1}, dtype="Int64"),
        pd.Series(list("bbbbbbbbba")).value_counts(),
        Counter("bbbbbbbbba"),
        {"b": 0.9, "a": 0.1}.values(),
        OrderedDict(b=0.9, a=0.1).values(),
        namedtuple("Weights", "b a")(0.9, 0.1),
        np.array([(0.9, 0.1)], [("b", float), ("a", float)])[0],
        # These have no labels that could be the hypotheses', so they go by position.
        pd.Series([0.1, 0.9]),
        pd.Index([0.1, 0.9]),
        {"first": 0.1, "second": 0.9}.values(),
        np.ma.array([0.1, 0.9]),
    ],
)
def test_weights_go_to_the_hypotheses_that_they_name(weights):
    assert dict(cl.FiniteSpace(SETS, weights).learn([]).prior) == approx({"a": 0.1, "b": 0.9})


def test_whole_numbers_are_labels_too():
    assert cl.FiniteSpace({1: {1}, 0: {2}}, pd.Series([9, 1])).weights == {0: 9, 1: 1}


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        (pd.Series({"b": 0.9, "c": 0.1}), "no label 'a'"),
        (pd.Series({"b": 0.9, "a": 0.1, "c": 0}), "has the label 'c'"),
        (pd.Series([0.9, 0.1]).sort_values(), "has the label 0"),
        (pd.Series([1, 2], pd.Index([pd.NA, "a"], dtype=object)), "has the label <NA>"),
        (pd.Series([1, 2, 3], ["a", "b", "a"]), "repeated"),
        (pd.Series({"b": pd.NA, "a": 1}), "'b' is <NA>"),
        (pd.Series({"b": np.nan, "a": 1}), "'b' is nan"),
        (pd.Series({"b": True, "a": True}), "is True"),
        (pd.DataFrame([[1, 9]]), "not a table"),
        (np.ma.array([1, 9], mask=[0, 1]), "'b' is masked"),
        ({0.9, 0.1}, "no order"),
        ({"b": 0.9, "a": 0.1}.items(), r"is \('b', 0.9\)"),
    ],
)
def test_weights_that_cannot_be_matched_are_refused(weights, message):
    with pytest.raises(cl.InputError, match=message):
        cl.FiniteSpace(SETS, weights)


def test_hypotheses_can_be_a_series_of_sets():
    rows = pd.DataFrame({"name": ["b", "a", "b"], "item": [1, 1, 2]})
    assert cl.FiniteSpace(rows.groupby("name")["item"].apply(set)).hypotheses == SETS


@pytest.mark.parametrize(
    "hypotheses", [pd.DataFrame({"a": [1, 0], "b": [1, 1]}), pd.Series([{1}, {2}], ["a", "a"]), SETS.values()]
)
def test_hypotheses_need_a_name_and_members_each(hypotheses):
    with pytest.raises(cl.InputError, match="name"):
        cl.FiniteSpace(hypotheses)


def test_a_domain_that_is_a_set_is_sorted():
    assert cl.FiniteSpace({"pets": ["dog"]}, domain=set("zyxwv") | {"dog"}).domain == ("dog", *"vwxyz")


QUERIES = {
    "finite": SPACE.learn([4]).generalize,
    "number": cl.NumberGame().learn([1]).generalize,
    "word": cl.WordLearning(NUMBERED_TREE).learn([1]).generalize,
}
LISTS = {
    "members": lambda items: cl.FiniteSpace({"h": items}).hypotheses["h"],
    "domain": lambda items: cl.FiniteSpace({"h": [1]}, domain=items).domain,
    "finite examples": lambda items: SPACE.learn(items).examples,
    "finite negatives": lambda items: cl.FiniteSpace({"h": [4]}, domain=range(5)).learn([], items).negatives,
    "number examples": lambda items: cl.NumberGame().learn(items).examples,
    "number negatives": lambda items: cl.NumberGame().learn([], items).negatives,
    "word examples": lambda items: cl.WordLearning(NUMBERED_TREE).learn(items).examples,
    "word negatives": lambda items: cl.WordLearning(NUMBERED_TREE).learn([], items).negatives,
    "names": lambda items: cl.Taxonomy.from_similarity(items, np.eye(2)).names,
    "basic": lambda items: cl.Taxonomy.from_similarity([1, 2, 3], SIMILARITY, [items]).basic,
    "smallest node": NUMBERED_TREE.smallest_node,
    "fitted examples": lambda items: fitted_number_game().predict(items),
    "control": Numbers("Examples", 0, 5).read,
    **{f"{model} queries": generalize for model, generalize in QUERIES.items()},
}
TWO_THEN_ONE = [
    pd.Series([2, 1], index=[3, 4]),
    pd.Series([2, 1], index=["columns", "keys"], dtype="Int64"),
    pd.Series([2, 1], dtype="category"),
    pd.Index([2, 1]),
    {2: 3, 1: 4}.keys(),
    {3: 2, 4: 1}.values(),
    np.ma.array([2, 1, 3], mask=[0, 0, 1])[:2],
]
NOT_ITEMS = [
    np.ma.array([1, 2], mask=[0, 1]),
    pd.Series([1, pd.NA], dtype="Int64"),
    pd.Series([1, np.nan]),
    pd.Series([1, None], dtype=object),
    [1, pd.NaT],
    [1, Decimal("nan")],
    pd.Series([True, False], index=[1, 2]),
    np.array([True, False]),
    {1: 3, 2: 4},
    Counter([1, 2, 2]),
    bytearray([1, 2]),
]


@pytest.mark.parametrize("use", LISTS.values(), ids=LISTS)
def test_a_list_is_its_values_whatever_holds_them(use):
    for items in TWO_THEN_ONE:
        assert list(use(items)) == list(use([2, 1]))


@pytest.mark.parametrize("use", LISTS.values(), ids=LISTS)
def test_gaps_flags_and_headings_are_never_taken_for_items(use):
    for items in [*NOT_ITEMS, pd.DataFrame({1: [3], 2: [3]}), np.array([(1,), (2,)], [("n", int)])]:
        with pytest.raises(cl.InputError):
            use(items)


@pytest.mark.parametrize("use", [LISTS["names"], lambda items: r_squared(items, [1, 2])])
def test_a_set_is_refused_where_order_matters(use):
    with pytest.raises(cl.InputError, match="no order"):
        use({2, 1})


@pytest.mark.parametrize("generalize", QUERIES.values(), ids=QUERIES)
def test_queries_in_a_set_are_answered_in_the_order_that_it_gives_them(generalize):
    queries = {2, 1}
    assert list(generalize(queries)) == [generalize([query])[0] for query in queries]


def test_true_false_and_none_are_items_when_they_are_written_out():
    belief = cl.FiniteSpace({"yes": {True}, "any": [True, False, None]}).learn([True])
    assert list(belief.generalize([True, False, None])) == pytest.approx([1, 1 / 4, 1 / 4])


def test_a_data_frame_of_examples_does_not_find_the_ratings_of_its_headings():
    with pytest.raises(cl.InputError, match="not a table"):
        tenenbaum().means(pd.DataFrame({16: [60]}))


@pytest.mark.parametrize(
    "matrix",
    [
        SHUFFLED,
        SHUFFLED.astype(object),
        SHUFFLED.astype("Float64"),
        FRAME.iloc[[1, 2, 0], [2, 1, 0]],
        SHUFFLED.reset_index(drop=True),
        SHUFFLED.set_axis(range(3), axis=1),
        SHUFFLED.to_dict(),
        SHUFFLED.to_dict("list"),
        SHUFFLED.to_dict("records"),
        SHUFFLED.to_records(index=False),
        {name: FRAME[name].sample(3, random_state=seed) for seed, name in enumerate(reversed(NAMES))},
        pd.DataFrame(SIMILARITY),
    ],
)
def test_similarities_go_to_the_pairs_that_they_name(matrix):
    assert cl.Taxonomy.from_similarity(NAMES, matrix).similarity == approx(SIMILARITY)


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        (FRAME.rename(columns={"eel": "fox"}), "no label 'eel'"),
        (FRAME.rename(index={"eel": "dog"}), "no label 'eel'"),
        (SHUFFLED.astype("Float64").replace(0.4, pd.NA), "'dog' to 'eel' .* missing"),
        (set(map(tuple, SIMILARITY)), "no order"),
        ([set(row) for row in SIMILARITY], "no order"),
    ],
)
def test_similarities_that_cannot_be_matched_are_refused(matrix, message):
    with pytest.raises(cl.InputError, match=message):
        cl.Taxonomy.from_similarity(NAMES, matrix)


MODEL, PEOPLE = {4: 0.1, 8: 0.9, 15: 0.3, 16: 0.4}, {16: 0.5, 4: 0.2, 15: 0.1, 8: 0.7}
KINDS = [dict, pd.Series, dict.values]
FIT = stats.pearsonr([0.1, 0.9, 0.3, 0.4], [0.2, 0.7, 0.1, 0.5]).statistic ** 2


@pytest.mark.parametrize("first", KINDS)
@pytest.mark.parametrize("second", KINDS)
def test_r_squared_pairs_by_label(first, second):
    assert r_squared(first(MODEL), second(PEOPLE)) == approx(FIT)


@pytest.mark.parametrize("bare", [list, np.array, pd.Series])
def test_r_squared_pairs_by_position_if_one_side_has_no_labels(bare):
    model, people = bare([MODEL[probe] for probe in PEOPLE]), pd.Series(PEOPLE)
    assert (r_squared(model, people), r_squared(people, model)) == approx((FIT, FIT))


@pytest.mark.parametrize(
    "people",
    [
        pd.Series(PEOPLE).rename({4: 5}),
        pd.Series(PEOPLE | {4: pd.NA}),
        pd.DataFrame([PEOPLE]),
        np.ma.array([1, 2, 3, 4], mask=[0, 0, 0, 1]),
    ],
)
def test_r_squared_refuses_what_it_cannot_pair(people):
    with pytest.raises(cl.InputError):
        r_squared(pd.Series(MODEL), people)


@pytest.mark.parametrize("mark", [Dots, Line, bars])
def test_a_mark_draws_neither_masked_entries_nor_series_that_are_out_of_step(mark):
    with pytest.raises(cl.InputError, match="masked"):
        mark(np.ma.array([1, 2], mask=[0, 1]), [1, 2])
    with pytest.raises(cl.InputError, match="labelled"):
        mark(pd.Series(MODEL), pd.Series(PEOPLE))
    mark(pd.Series(PEOPLE).index, pd.Series(PEOPLE))
