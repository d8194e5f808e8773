"""Coordinates go to the axes that they name, in every model of boxes."""

import pickle
from collections import namedtuple

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import conceptlib as cl

MODELS = [cl.Rectangles(), cl.Outliers(), cl.Disjunction(), cl.RotatedRectangles()]
EXAMPLES = pd.DataFrame({"x": [10, 14, 20, 17], "y": [70, 90, 75, 60]})
QUERIES = pd.DataFrame({"x": [22, 15, 70], "y": [80, 95, 15]})
NEGATIVES = pd.DataFrame({"x": [24], "y": [72]})
FORMS = {
    "frame": lambda frame: frame,
    "nullable": lambda frame: frame.astype("Int64"),
    "objects": lambda frame: frame.astype(object),
    "structured": lambda frame: frame.to_records(index=False),
    "masked structured": lambda frame: np.ma.array(np.asarray(frame.to_records(index=False))),
    "dicts": lambda frame: frame.to_dict("records"),
    "named tuples": lambda frame: frame.itertuples(index=False),
    "rows as series": lambda frame: [row for _, row in frame.iterrows()],
    "rows in mixed orders": lambda frame: [row[:: (-1) ** at] for at, row in frame.iterrows()],
}
LINE, PLANE = cl.Rectangles().learn([1, 5]), cl.Rectangles().learn(EXAMPLES)


def swapped(frame):
    return frame[["y", "x"]]


@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
def test_queries_are_matched_to_the_examples_by_label(model):
    expected = model.learn(EXAMPLES.to_numpy()).generalize(QUERIES.to_numpy())
    for form in FORMS.values():
        belief = model.learn(form(EXAMPLES))
        assert belief.generalize(form(swapped(QUERIES))) == approx(expected)
        assert belief.generalize(QUERIES.to_numpy()) == approx(expected)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_so_are_negatives(form):
    assert cl.Rectangles().learn(EXAMPLES, form(swapped(NEGATIVES))).negatives.tolist() == [[24, 72]]


def test_negatives_name_the_axes_if_the_examples_do_not():
    belief = cl.Rectangles().learn(EXAMPLES.to_numpy(), NEGATIVES)
    assert belief.generalize(swapped(NEGATIVES)) == [0]
    assert belief.generalize(swapped(EXAMPLES)) == approx(1)


def test_numbered_columns_go_by_position_unless_the_numbers_are_the_labels():
    numbered = pd.DataFrame(EXAMPLES.to_numpy())
    assert PLANE.generalize(numbered) == approx(1)
    assert cl.Rectangles().learn(numbered).generalize(numbered[[1, 0]]) == approx(1)


def test_a_series_is_points_on_a_line():
    assert cl.Rectangles().learn(EXAMPLES["x"][::-1]).examples.tolist() == [[17], [20], [14], [10]]
    assert PLANE.generalize_grid(EXAMPLES["x"], EXAMPLES["y"]) == approx(1)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: PLANE.generalize(QUERIES.rename(columns={"y": "z"})), "no label 'y'"),
        (lambda: PLANE.generalize(QUERIES.assign(z=1)), "has the label 'z'"),
        (lambda: PLANE.generalize(QUERIES[["y", "x", "x"]]), "repeated"),
        (lambda: PLANE.generalize([namedtuple("Point", "y z")(1, 2)]), "no label 'x'"),
        (lambda: PLANE.generalize_grid(QUERIES["y"], QUERIES["x"]), "Swap xs and ys"),
        (lambda: PLANE.generalize_grid([1], QUERIES[["x"]]), "Swap xs and ys"),
        (lambda: cl.Rectangles().learn(EXAMPLES[["x"]]).generalize(QUERIES[["y"]]), "no label 'x'"),
        (lambda: cl.Rectangles().learn(EXAMPLES.to_dict("list")), "must be a list"),
        (lambda: cl.Rectangles(resolution=pd.Series({"y": 1, "z": 2})).learn(EXAMPLES), "resolution has no label 'x'"),
        (lambda: cl.Outliers(window=np.ma.array([50, 90], mask=[0, 1])), "window is masked"),
        (lambda: cl.Erlang(np.ma.masked), "scale is masked"),
        (lambda: cl.Rectangles(resolution={1, 2}), "no order"),
        (lambda: cl.Rectangles().learn([{1, 2}, {3, 5}]), "no order"),
    ],
)
def test_what_cannot_be_matched_is_refused(attempt, message):
    with pytest.raises(cl.InputError, match=message):
        attempt()


@pytest.mark.parametrize(
    ("model", "name", "x", "y"),
    [
        (cl.Rectangles, "resolution", 1, 30),
        (cl.Rectangles, "prior", cl.Erlang(1), cl.Erlang(30)),
    ],
)
def test_a_setting_for_each_axis_is_matched_by_label(model, name, x, y):
    def chances(setting):
        return list(pickle.loads(pickle.dumps(model(**{name: setting}))).learn(EXAMPLES).generalize([[-5, 5], [5, 95]]))

    assert chances(pd.Series({"y": y, "x": x})) == chances([x, y]) != chances([y, x])


@pytest.mark.parametrize("model", [cl.Rectangles(), cl.Outliers(), cl.Disjunction()], ids=repr)
def test_examples_and_queries_can_be_sets(model):
    examples, queries = {1, 2, 9}, {7, 12}
    assert list(model.learn(examples).generalize(queries)) == list(model.learn([*examples]).generalize([*queries]))


@pytest.mark.parametrize(
    "points",
    [
        np.ma.array([1, 2, 90], mask=[0, 0, 1]),
        np.ma.masked_equal(EXAMPLES.to_numpy(), 90),
        list(np.ma.masked_equal(EXAMPLES.to_numpy(), 90)),
        np.ma.array(np.asarray(EXAMPLES.to_records(index=False)), mask=[(0, 0), (0, 1), (0, 0), (0, 0)]),
        EXAMPLES.astype("Int64").replace(90, pd.NA),
        EXAMPLES.replace(90, np.nan),
        EXAMPLES > 15,
        EXAMPLES.assign(y=True),
        EXAMPLES["x"] > 15,
        np.array([1, 5], "datetime64[ns]"),
        np.array([1, 5], "timedelta64[ns]"),
    ],
)
def test_gaps_flags_and_times_are_no_coordinates(points):
    for use in (*(model.learn for model in MODELS), LINE.generalize, lambda them: cl.Rectangles().learn([0], them)):
        with pytest.raises(cl.InputError, match="no coordinate"):
            use(points)
