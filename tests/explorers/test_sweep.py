import io
import json
from typing import Annotated

import pytest
from sweeping import every_explorer, sweep

import conceptlib as cl
from conceptlib.drawing import Line, Panel, Scene
from conceptlib.explorers import Slider, explorer
from conceptlib.explorers.welcome import number_game
from conceptlib.hosts.shared.frames import frame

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
    figure.set_layout_engine("none")  # Laying out takes most of the time, and is matplotlib's own affair.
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
