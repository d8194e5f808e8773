import io
import json
from collections.abc import Sequence
from typing import Annotated

import pytest
from sweeping import Trials, check_idle, every_explorer, sweep

import conceptlib as cl
from conceptlib.drawing import Line, Panel, Scene
from conceptlib.explorers import Checkbox, Numbers, Slider, explorer
from conceptlib.explorers.welcome import number_game
from conceptlib.hosts.shared.frames import frame
from conceptlib.views.ranking import ranking_panel

each_explorer = pytest.mark.parametrize("subject", every_explorer(), ids=lambda found: found.name)


@each_explorer
def test_no_setting_breaks_an_explorer(subject):
    sweep(subject)


@each_explorer
def test_presets_draw_pictures_of_one_size_with_a_table(subject):
    assert subject.presets
    frames = [json.loads(json.dumps(frame(subject, values))) for values in [{}, *subject.presets.values()]]
    assert all(not drawn["errors"] and drawn["picture"]["tables"] for drawn in frames)
    sizes = {tuple((p.height, p.width) for p in subject(**values).panels) for values in [{}, *subject.presets.values()]}
    assert len(sizes) == 1


@each_explorer
def test_an_explorer_works_in_widgets_and_saves_through_matplotlib(subject):
    caption, values = list(subject.presets.items())[-1]
    shown = cl.show(subject)
    next(button for button in shown.widget.children[1].children if button.description == caption).click()
    assert shown.values == {**subject.defaults, **values}
    figure = shown.figure()
    figure.set_layout_engine(None)  # Laying out is slow, and matplotlib's own affair. Even "none" draws twice.
    figure.savefig(io.BytesIO(), format="svg")
    assert len(figure.axes) == len(subject(**values).panels)


def test_the_sweep_finds_the_books_explorers_and_an_instructors():
    assert number_game in every_explorer()
    assert "custom.pets" in {found.function.__module__ for found in every_explorer()}


def test_the_sweep_catches_a_fault_at_a_sliders_maximum():
    @explorer
    def planted(level: Annotated[int, Slider("Level", 0, 10)] = 5) -> Scene:
        return Scene([Panel([Line([0, 1], 1 / (10 - level))])], "Fine so far.")

    assert planted(level=9).summary
    with pytest.raises(ZeroDivisionError):
        sweep(planted)


@pytest.mark.parametrize(
    ("height", "idle", "complaint"),
    [
        (lambda a, b: a + b * a, lambda a, b: [], "b changes nothing"),
        (lambda a, b: a + b, lambda a, b: ["b"], "b is idle"),
        (lambda a, b: a + b, lambda a, b: ["a"] * a, "a is idle"),
        (lambda a, b: a * b, lambda a, b: ["a", "b"] * (not a * b), "lock each other"),
        (lambda a, b: a + b, lambda a, b: ["c"], "not a control"),
    ],
    ids=["dead but enabled", "live but disabled", "disables itself", "deadlock", "misspelt"],
)
def test_the_sweep_catches_a_wrong_list_of_idle_controls(height, idle, complaint):
    @explorer
    def planted(a: Annotated[bool, Checkbox("A")] = False, b: Annotated[bool, Checkbox("B")] = False) -> Scene:
        return Scene([Panel([Line([0, 1], height(a, b) / 2)])], "Fine so far.", idle=idle(a, b))

    with pytest.raises(AssertionError, match=complaint):
        sweep(planted)


@pytest.mark.parametrize(
    ("sentence", "complaint"),
    [
        (lambda belief: f"The best hypothesis is {belief.top(1)[0][0]}.", "tie, but"),
        (lambda belief: f"There are {len(belief.examples)} examples.", "plural"),
        (lambda belief: "The examples are shown.", "plural"),
        (lambda belief: f"Shown: {list(belief.examples)}.", "Python shows"),
        (lambda belief: "Lower rule_weight.", "Python shows"),
        (lambda belief: cl.NumberGame(rule_weight=2), "Python shows"),
        (lambda belief: "Remove one, or add a wider hypothesis.", "No page allows"),
    ],
    ids=["tie", "count", "none or one", "list", "argument", "model's message", "advice"],
)
def test_the_sweep_catches_wrong_words(sentence, complaint):
    @explorer
    def planted(examples: Annotated[Sequence[int], Numbers("Examples", 1, 2)] = (1, 1)) -> Scene:
        belief = cl.FiniteSpace({"one": [1], "both": [1, 2]}).learn(examples)
        return Scene([ranking_panel(belief.top(2))], sentence(belief))

    with pytest.raises(AssertionError, match=complaint):
        sweep(planted)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("number_game", {"examples": [16, 8], "negatives": [9]}),
        ("number_game", {"examples": [], "method": "map", "rule_weight": 0.1}),
        ("your_hypothesis", {"examples": [65, 40]}),
        ("sum_of_intervals", {"examples": [1, 99], "kept": 5, "every": True}),
        ("eight_sets", {"rule_weight": 1, "strong": False}),
        ("eight_sets", {"rule_weight": 0.1, "method": "map"}),
        ("any_rectangles", {"examples": [(50, 50)], "prior": "jeffreys"}),
        ("best_splits", {"examples": [0, 100], "one_weight": 1}),
        ("best_splits", {"examples": [0, 100], "one_weight": 0}),
        ("ingredients", {"arithmetic_rules": False, "ranges": False, "digit_rules": False}),
    ],
    ids=str,
)
def test_controls_that_fall_idle_only_in_combination(name, values):
    trials = Trials(next(found for found in every_explorer() if found.name == name))
    check_idle(trials, trials.state(values))
