import io
import re
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest
from pytest import approx

import conceptlib as cl
from conceptlib.drawing import Axis, Boxes, Dots, Field, Labels, Line, Panel, Scene, bars
from conceptlib.drawing.figures import figure
from conceptlib.drawing.svg import paint
from conceptlib.drawing.svg_marks import UNITS

TYPED = '<script>alert("$x^$")</script> & 100%d'


def painted(*marks, **options):
    (html,) = paint(Scene([Panel(marks, **options)]))
    return ElementTree.fromstring(html)


def numbers_in(path):
    return np.array(re.findall(r"-?\d+", path.get("d")), dtype=float) / UNITS


def test_a_bar_stands_where_the_axes_say():
    panel = painted(bars([5], [0.25], width=2), x=Axis(0, 10))
    assert numbers_in(panel.find(".//path")) == approx([0.4, 1, 0.6, 0.75, 0.4])


def test_an_axis_can_run_backwards():
    dot = painted(Dots([2], [1]), x=Axis(0, 8), y=Axis(4, 0)).find(".//circle")
    assert (dot.get("cx"), dot.get("cy")) == ("25.00%", "25.00%")


def test_a_line_breaks_where_it_has_no_value():
    path = painted(Line([0, 0.25, 0.5, 0.75, 1], [0, 0, np.nan, 1, 1])).find(".//path")
    assert path.get("d").count("M") == 2


def test_the_boundary_of_a_cone_is_a_circle():
    grid = np.linspace(0, 1, 81)
    cone = 1 - 2 * np.hypot(grid - 0.5, grid[:, None] - 0.5)
    edge = painted(Field(grid, grid, cone)).find(".//path[@class='cl-stroke']")
    assert np.hypot(*(numbers_in(edge).reshape(-1, 2) - 0.5).T) == approx(0.25, abs=1e-3)


def test_a_straight_run_keeps_only_its_ends_but_no_break_or_reversal_is_lost():
    x = np.array([0, 1, 2, 3, np.nan, 4, 5, 8, 6]) / 10
    assert painted(Line(x, 1)).find(".//path").get("d") == "M0 0 1200 0M1600 0 3200 0 2400 0"


def test_each_patch_of_a_field_is_shaded_but_not_where_it_has_no_value():
    grid, values = np.linspace(0, 1, 11), np.zeros((11, 11))
    values[:, :3], values[:, 8:], values[6:] = 1, 1, np.nan
    shade = painted(Field(grid, grid, values, levels=[0.5])).find(".//path[@class='cl-shade']")
    rings = [np.array(ring.split(), dtype=float).reshape(-1, 2) / UNITS for ring in shade.get("d").split("M")[1:]]
    assert [abs(np.trapezoid(y, x)) for x, y in map(np.transpose, rings)] == approx([0.25 * 0.5] * 2)


@pytest.mark.parametrize(
    ("low", "high", "ticks"), [(0, 100, [0, 20, 40, 60, 80, 100]), (-0.3, 0.7, [-0.2, 0, 0.2, 0.4, 0.6])]
)
def test_ticks_are_round_numbers(low, high, ticks):
    assert list(Axis(low, high).labelled_ticks()) == approx(ticks)


def test_typed_text_stays_text_in_both_painters():
    marks = [Labels(0.5, 0.5, [TYPED]), Boxes(0, 1, 0, 1, label=TYPED)]
    options = {"x": Axis(label=TYPED), "y": Axis(ticks={0.5: TYPED}), "title": TYPED}
    panel = painted(*marks, **options)
    assert panel.find(".//script") is None
    assert list(panel.itertext()).count(TYPED) == 5

    saved = io.StringIO()
    with plt.rc_context({"svg.fonttype": "none"}):
        figure(Scene([Panel(marks, **options)])).savefig(saved, format="svg")
    assert list(ElementTree.fromstring(saved.getvalue()).itertext()).count(TYPED) == 5


def test_plot_draws_the_prediction_on_the_given_axes():
    _, ax = plt.subplots()
    belief = cl.FiniteSpace({"small": [1, 2], "large": [1, 2, 3, 4]}).learn([1])
    assert cl.plot(belief, ax=ax) is ax
    assert [bar.vertices[:, 1].max() for bar in ax.collections[0].get_paths()] == approx([1, 1, 1 / 3, 1 / 3])
    plt.close()


def test_plot_draws_the_closed_form_on_a_line():
    x, y = cl.plot(cl.Rectangles().learn([40, 45, 50])).lines[0].get_data()
    assert y == approx((1 + np.maximum(np.abs(x - 45) - 5, 0) / 10) ** -2)
    plt.close()


@pytest.mark.parametrize(
    ("model", "examples"),
    [
        (cl.NumberGame(limit=5000), [1200, 1500]),
        (cl.FiniteSpace({"pets": ["dog", "cat"], "pairs": [("a", 1), "dog"]}), ["dog"]),
        (cl.WordLearning(cl.Taxonomy.from_similarity(["a", "b"], [[1, 0.5], [0.5, 1]])), ["a"]),
        (cl.Rectangles(cl.Erlang(5)), [[1, 2]]),
        (cl.Outliers(), [20, 30, 80]),
        (cl.Disjunction(), [[20, 20], [25, 30], [80, 70]]),
        (cl.RotatedRectangles(resolution=1), [[1, 1], [5, 6], [9, 9]]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_plot_takes_every_kind_of_belief(model, examples):
    ax = cl.plot(model.learn(examples))
    assert ax.has_data()
    assert "chance" in ax.get_title("left")
    plt.close()


def test_plot_says_what_it_wants():
    with pytest.raises(cl.InputError, match="learn"):
        cl.plot(cl.NumberGame())
    with pytest.raises(cl.InputError, match="two axes"):
        cl.plot(cl.Rectangles().learn([[1, 2, 3], [4, 5, 6]]))


def test_a_mark_is_painted_again_when_anything_about_it_changes():
    heights = np.array([0.25, 0.5])
    tops = []
    for axis in (Axis(0, 1), Axis(0, 1), Axis(0, 2)):
        tops.append(numbers_in(painted(bars([0.2, 0.6], heights), y=axis).find(".//path"))[3])
        heights[0] = 0.75  # The same array, changed in place.
    assert tops == approx([0.75, 0.25, 0.625])
