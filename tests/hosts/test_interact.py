import inspect
import json
import math
from fractions import Fraction
from functools import partial
from typing import Annotated

import ipywidgets
import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from matplotlib.figure import Figure

import conceptlib as cl
from conceptlib.drawing import Line, Panel, Pick, Place, Scene
from conceptlib.explorers import Checkbox, Points, Slider, explorer
from conceptlib.explorers.welcome import number_game
from conceptlib.hosts.shared.frames import frame


def made(function, **controls):
    return cl.interact(function, **controls)._setting.explorer


def near(examples, width=10.0):
    """Numbers near the examples."""
    chances = np.exp(-np.abs(np.arange(1, 101)[:, None] - examples).min(axis=1) / width)
    return chances


@pytest.mark.parametrize(
    "short",
    [
        True,
        "words",
        4,
        -2,
        0,
        1.5,
        (0, 9),
        (1, 10, 3),
        (0.0, 1.0),
        (0.0, 2.0, 0.25),
        ["a", "b"],
        [("One", 1), ("Two", 2)],
    ],
    ids=str,
)
def test_a_short_form_means_what_it_does_in_ipywidgets(short):
    got = []
    ours = cl.interact(lambda x: got.append(x), x=short).widget.inputs["x"]
    theirs = ipywidgets.interactive(lambda x: None, x=short).children[0]
    assert type(ours) is type(theirs)
    assert (got[-1], type(got[-1])) == (theirs.value, type(theirs.value))
    assert [getattr(ours, key, None) for key in ("min", "max", "step")] == [
        getattr(theirs, key, None) for key in ("min", "max", "step")
    ]


def test_defaults_start_the_controls_and_an_array_stays_fixed():
    def scaled(examples=[16], height=0.25, weights=np.ones(3), pick="b", note=None):  # noqa: B006, B008
        return height * weights

    shown = cl.interact(scaled, height=(0.0, 1.0, 0.05), pick=["a", "b"])
    assert shown.values == {"examples": (16,), "height": 0.25, "pick": "b"}


def test_an_argument_arrives_in_the_form_that_its_function_expects():
    got = {}

    def note(examples=(2, 8, 16), many=[*range(500)], share=0.5, levels=None, pick=None):  # noqa: B006
        got.update(examples=examples, many=len(many), share=share, levels=levels * 2, pick=pick())

    cl.interact(note, share=(0, 1), levels=np.array([3]), pick=[lambda: "first", lambda: "second"])
    assert got == {"examples": [2, 8, 16], "many": 500, "share": 0.5, "levels": [6], "pick": "first"}


@pytest.mark.parametrize("result", [(["a", "b"], [1, 3]), [("a", 1), ("b", 3)], {"a": Fraction(1), "b": Fraction(3)}])
def test_numbers_by_name_can_be_written_in_several_ways(result):
    assert made(lambda: result)().summary == "The largest value is 3, for b."


def test_stock_widgets_fixed_values_and_partial_functions():
    def power(base, exponent, shift):
        return base**exponent + shift

    slider = ipywidgets.FloatLogSlider(value=4, base=2, min=0, max=3, description="Base")
    found = made(partial(power, shift=np.array(1)), base=slider, exponent=ipywidgets.fixed(2))
    assert list(found.controls) == ["base"]
    assert (found.control("base").high, found().summary) == (8, "The value is 17.")


def test_a_menu_passes_its_values_and_a_preset_may_name_either():
    presets = {"By value": {"f": math.cos}, "By name": {"f": "cos"}}
    found = made(lambda f: f(0), f=[math.sin, math.cos], presets=presets)
    assert [found(**values).summary for values in [{}, *found.presets.values()]] == [
        f"The value is {value}." for value in (0, 1, 1)
    ]


def test_a_list_of_numbers_is_examples_that_can_be_clicked():
    shown = cl.interact(near, examples=[16, 8], width=(1, 20))
    shown.widget.inputs["examples"].value = "50"
    (panel,) = shown._setting.explorer(**shown.values).panels
    assert panel.marks[0].top[[49, 59]] == pytest.approx([1, math.exp(-1)])
    assert (type(panel.pointer), panel.title, panel.x.label) == (Pick, "chances", "number")
    assert shown._setting.explorer.title == "Numbers near the examples"


def test_examples_are_not_drawn_on_a_chart_of_something_else():
    (panel,) = made(lambda examples: np.ones(32) / 32, examples=[16])().panels
    assert (panel.pointer, len(panel.marks)) == (None, 1)


def test_a_belief_about_points_can_be_dragged_on_still_axes():
    found = made(lambda examples: cl.Rectangles(cl.Erlang(10)).learn(examples), examples=[40, 55])
    panels = [found(examples=examples).panels[0] for examples in ([40, 55], [3.5, 90])]
    assert [(type(panel.pointer), panel.x.low, panel.x.high) for panel in panels] == [(Place, 0, 100)] * 2


def test_a_belief_about_numbers_sets_the_range_of_its_examples():
    found = made(lambda seen: cl.NumberGame(limit=200).learn(seen), seen=[16])
    assert found(seen=[150]).panels[0].pointer.control == "seen"


def test_axes_hold_still_and_hold_everything():
    def wave(height, length):
        time = np.linspace(0, length, 50)
        level = height * np.sin(time)
        return time, level

    found = made(wave, height=(1, 9), length=(5, 20))
    panels = [found(height=height, length=length).panels[0] for height in range(1, 10) for length in (5, 12, 20)]
    ((x, y),) = {(panel.x, repr(panel.y)) for panel in panels}
    assert (x.low, x.high, x.label, panels[0].title) == (0, 20, "time", "level")
    assert panels[0].y.low < -8.9 and panels[0].y.high > 8.9, y  # noqa: PT018


def test_one_wild_setting_does_not_flatten_the_rest():
    found = made(lambda gap: [2, 1 / gap], gap=(0.001, 1.001, 0.1))
    assert found().panels[0].y.high < 3
    assert found(gap=0.001).panels[0].y.high >= 1000


def test_names_ties_and_several_panels():
    scene = made(lambda: {"Prior": {"a": 0.4, "b": 0.4, "c": 0.2}, "Both": ([0, 1], {"up": [0, 1], "down": [1, 0]})})()
    assert scene.summary.startswith("Prior: The largest value is 0.4, for a and b.")
    assert scene.panels[0].marks[1].color == "prior"
    assert [mark.label for mark in scene.panels[1].marks] == ["up", "down"]


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ([0.5, 1, 0.25, 0.75], "are above one half at 2 and 4, and add up to 2.5"),
        (([0, 1, 2, 3, 4], [1, 1, 0, 0.6, 0.7]), "are above one half from 0 to 1 and from 3 to 4"),
        (([0, 1], [0, 1], [[1, 0], [0, 0]]), "are above one half at 25% of the grid’s points"),
        (([0, 1], [-7.33e-5, 4823]), "run from −7.33 × 10⁻⁵ to 4,823"),
    ],
)
def test_the_sentence_says_what_stands_out(result, said):
    assert made(lambda: result)().summary == f"The values {said}."


def test_a_grid_takes_points_in_the_plane():
    xs = np.linspace(0, 100, 11)
    found = made(lambda examples: (xs, xs[:6], np.eye(6, 11)), examples=[(40, 30)])
    assert frame(found, {})["picture"]["pointers"][0]["y"] == [50, 0]


def test_a_scene_is_left_as_it_is():
    scene = Scene([Panel([Line([0, 1], [0, 1])])], "Mine.")
    assert made(lambda points: scene, points=Points("Points"))() is scene


def test_what_is_not_a_number_is_counted_and_the_warning_shown():
    found = made(lambda total: np.array([0.0, 0.0]) / total, total=(0, 2))
    drawn = frame(found, {"total": 0})
    assert "2 of 2 values cannot be drawn" in drawn["picture"]["summary"]
    assert "RuntimeWarning: invalid value" in drawn["printed"]
    assert "nan" not in "".join(drawn["picture"]["panels"])


def test_an_error_gives_its_line_and_keeps_the_picture(capsys):
    def share(total):
        print("total is", total)
        return [1 / total]

    shown = cl.interact(share, total=(0, 4))
    picture = shown.widget.children[-1]
    before = json.loads(picture.frame)["picture"]
    shown.widget.inputs["total"].value = 0
    after = json.loads(picture.frame)
    line = inspect.getsourcelines(share)[1] + 2
    assert after["errors"] == {"": f"ZeroDivisionError: division by zero\nLine {line}, in share: return [1 / total]"}
    assert (after["picture"], after["printed"], capsys.readouterr().out) == (before, "total is 0", "")


@pytest.mark.parametrize(
    ("function", "controls", "said"),
    [
        ([1, 2], {}, "not a function"),
        (near, {}, "needs a control or a default for examples"),
        (near, {"examples": [1], "wdth": 2}, "no argument wdth"),
        (near, {"examples": (16, 8)}, "square brackets"),
        (near, {"examples": None}, "stands for no control"),
        (near, {"examples": [1], "presets": [1]}, "presets is"),
        (near, {"examples": [1], "presets": {"Far": {"examples": [500]}}}, "from 1 to 100"),
        (lambda: "words", {}, "cannot be drawn"),
        (lambda: [1j], {}, "cannot be drawn"),
        (lambda: np.ones((4, 5)), {}, r"shape \(4, 5\)"),
        (lambda: ([1, 2], [1, 2, 3]), {}, "2 values of x and 3 of y"),
        (lambda: ([1, 2], [1, 2, 3], np.ones((2, 3))), {}, "a row for each of the 3 ys"),
        (lambda: np.ones(100_001), {}, "at most 100,000"),
    ],
)
def test_a_slip_gets_a_message(function, controls, said):
    with pytest.raises(cl.InputError, match=said):
        cl.interact(function, **controls)


@pytest.mark.parametrize("returns", [False, True])
def test_a_function_may_draw_with_matplotlib(returns):
    import matplotlib.pyplot as plt

    def line(slope):
        plt.plot([0, 1], [0, slope])
        plt.title(f"Slope {slope}")
        return plt.gcf() if returns else plt.show() or plt.close()

    before = plt.get_fignums()
    shown = cl.interact(line, slope=(0, 4))
    shown.widget.inputs["slope"].value = 3
    assert "Slope 3" in json.loads(shown.widget.children[-1].frame)["picture"]["summary"]
    assert isinstance(shown.figure(), Figure)
    assert list(shown.figure().axes[0].lines[0].get_ydata()) == [0, 3]
    assert plt.get_fignums() == before


@pytest.fixture
def shell():
    yield InteractiveShell.instance()
    InteractiveShell.instance().cleanup()
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    "cell",
    [
        "def f(x=2): return [x]\ncl.interact(f)",
        "def f(x=2): return [x]\ncl.interact(f);",
        "@cl.interact\ndef f(x=2): return [x]",
        "@cl.interact(x=(0, 5))\ndef f(x): return [x]",
    ],
)
def test_it_appears_once_however_it_is_written_and_the_function_stays(shell, cell):
    with capture_output() as captured:
        shell.run_cell(f"import conceptlib as cl\n{cell}", store_history=True).raise_error()
    assert ["application/vnd.jupyter.widget-view+json" in output.data for output in captured.outputs] == [True]
    assert shell.ev("f(7)") == [7]
    assert "return [x]" in shell.object_inspect("f", detail_level=1)["source"]


def test_getsource_and_the_question_marks_give_an_explorers_function(shell):
    shell.user_ns["number_game"] = number_game
    for source in (inspect.getsource(number_game), shell.object_inspect("number_game", detail_level=1)["source"]):
        assert "def number_game(" in source
        assert "class Explorer" not in source


def test_show_passes_an_argument_that_has_no_control():
    @explorer
    def level(high: Annotated[bool, Checkbox("High")] = False, *, top: float = 1.0) -> Scene:
        return Scene([Panel([Line([0, 1], top * high)])], f"{top * high}")

    assert cl.show(level, top=0.5, high=True)._setting.explorer(high=True).summary == "0.5"
    assert level(high=True).summary == "1.0"


def test_an_explorers_own_objection_is_not_reworded():
    def picky(level):
        if level:
            raise cl.NoHypothesisFits("Nothing of mine fits.")
        return [1]

    assert frame(made(picky, level=Slider("Level", 0, 1)), {"level": 1})["errors"] == {"": "Nothing of mine fits."}
