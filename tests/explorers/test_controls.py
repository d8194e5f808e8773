from typing import Annotated

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conceptlib import InputError
from conceptlib.explorers import Checkbox, Choice, Numbers, Objects, Points, Slider, Text, explorer

NUMBERS, LINE, PLANE = Numbers("Examples"), Points("Levels"), Points("Points", dimensions=2)
LARGE = Numbers("Examples", 1, 2000)
ANIMALS = Objects("Animals", ["poodle", "green pepper 1", "Cat"])


@pytest.mark.parametrize(
    "typed",
    [
        "16, 8 2;64",
        "{16,8,2,64}",
        "16,8,2,64,",
        " [16 8 2 64] ",
        "16\t8\n2\r\n64",
        "１６，８，２，６４",
        "16, 8, 2 and 64.",
        "16.0\u00a08 +2 64",
        "\ufeff16,\u200b8,2,64",
    ],
)
def test_a_list_is_read_however_it_is_typed(typed):
    assert NUMBERS.read(typed) == (16, 8, 2, 64)


@pytest.mark.parametrize("typed", ["3-5, 9", "3..5 9", "3 to 5; 9", "3 – 5, 9", "3…5,9"])
def test_a_run_stands_for_each_number_in_it(typed):
    assert NUMBERS.read(typed) == (3, 4, 5, 9)


@pytest.mark.parametrize(
    ("control", "typed", "meant"),
    [
        (LARGE, "1,200, 1,500, 900, 1,400", (1200, 1500, 900, 1400)),
        (LARGE, "400 and 1,183", (400, 1183)),
        (LARGE, "2,000", (2000,)),
        (LARGE, "1, 600", (1, 600)),
        (LARGE, "1200,1500,900,1400", (1200, 1500, 900, 1400)),
        (LARGE, "400,800", (400, 800)),
        (NUMBERS, "60,80,100", (60, 80, 100)),
        (NUMBERS, "10,100", (10, 100)),
        (NUMBERS, "1,100", (1, 100)),
        (NUMBERS, "16,8", (16, 8)),
        (LINE, "40,5 52,5 60", (40.5, 52.5, 60)),
        (LINE, "40,25; 52", (40.25, 52)),
        (LINE, "40,52", (40, 52)),
        (LINE, "10,100", (10, 100)),
        (LINE, "40,5,60", (40, 5, 60)),
        (LINE, "40.5,5", (40.5, 5)),
        (LINE, "40,52, 60", (40, 52, 60)),
        (PLANE, "(20,20),(30,30)", ((20, 20), (30, 30))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_comma_between_digits_is_read_as_it_was_meant(control, typed, meant):
    assert control.read(typed) == meant


def test_repeats_count_and_nothing_is_an_empty_list():
    assert NUMBERS.read("4 4") == NUMBERS.read(np.array([4, 4])) == (4, 4)
    assert NUMBERS.read(" , ") == ()


@pytest.mark.parametrize(
    ("control", "typed", "named"),
    [
        (NUMBERS, "16, abc", "abc"),
        (NUMBERS, "16 -4", "-4"),
        (NUMBERS, "0", "0 does not fit"),
        (NUMBERS, "101", "101"),
        (NUMBERS, "16.5", "16.5"),
        (NUMBERS, "NaN", "NaN"),
        (NUMBERS, "2⁴", "2⁴"),
        (NUMBERS, "1e999", "1e999"),
        (NUMBERS, "1-999999999", "at most 100"),
        (NUMBERS, "1 " * 20_000, "limit is 20,000"),
        (NUMBERS, 16, "square brackets"),
        (LINE, "50, 120", "120 is off the picture"),
        (LINE, "40,5", "“40.5” for one, or “40, 5” for two"),
        (LINE, "40,5, 52", "“40,5” could be one number or two"),
        (LINE, "40,25 52,75", "“40,25” could be one number or two"),
        (LARGE, "1,600", "“1600” for one, or “1, 600” for two"),
        (LARGE, "400,1,600", "“1,600” could be one number or two"),
        (LARGE, "1,600, 2,500", "“1,600” could be one number or two"),
        (PLANE, "(1, 2) (3)", "^“3” is not a pair"),
        (PLANE, "(40,5; 52,5)", "a dot for decimals"),
        (PLANE, "1, 2, 3, 4", "not a pair"),
        (ANIMALS, "podle", "poodle"),
        (Slider("Noise", 0, 0.5, 0.01), "0.6", "from 0 to 0.5"),
        (Slider("Count", 1, 9), 2.5, "whole number"),
        (Slider("Count", 1, 9), True, "not a number"),
        (Checkbox("Strong"), "maybe", "maybe"),
        (Choice("Method", ["map", "ml"]), "mode", "“map” or “ml”"),
        (Text("Name", 5), "too long", "limit is 5"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_slip_is_named(control, typed, named):
    with pytest.raises(InputError, match=named):
        control.read(typed)


@pytest.mark.parametrize(
    "typed", ["(1, 2), (3.5, 4)", "1,2; 3.5,4", "1,2 3.5,4", "1 2\n3.5 4\n", "[[1, 2], [3.5, 4]]", "{(1;2) (3.5;4)}"]
)
def test_pairs_are_read_however_they_are_typed(typed):
    assert PLANE.read(typed) == ((1, 2), (3.5, 4))


def test_names_are_read_in_any_letter_case():
    assert ANIMALS.read("['POODLE'; Green Pepper1, cat,]") == ("poodle", "green pepper 1", "Cat")
    assert Choice("Method", {"map": "The best one"}).read("MAP") == "map"


@given(st.lists(st.tuples(*[st.integers(0, 1000).map(lambda tenths: tenths / 10)] * 2), max_size=6))
def test_what_a_control_writes_it_reads_back(points):
    assert PLANE.read(PLANE.write(points)) == tuple(points)
    levels = tuple(x for x, _ in points)
    assert LINE.read(LINE.write(levels)) == levels


@given(st.text(alphabet="0123456789 ,;.-()[]e\nto²x", max_size=20) | st.text(max_size=8))
def test_any_text_is_read_or_refused_with_a_message(typed):
    for control in (NUMBERS, LARGE, LINE, PLANE, ANIMALS, Slider("Level", 0, 1, 0.1)):
        try:
            value = control.read(typed)
        except InputError as error:
            value = str(error)
            assert value.endswith(".")
        else:
            assert control.write(control.read(control.write(value))) == control.write(value)


def test_a_declaration_is_checked_when_it_is_made():
    def plain(level=3): ...
    def marked(level: Annotated[int, Slider("Level", 1, 5)] = 3): ...

    with pytest.raises(InputError, match="needs a control and a default for level"):
        explorer(plain)
    with pytest.raises(InputError, match="no control 'levle'"):
        explorer(presets={"High": {"levle": 5}})(marked)
    with pytest.raises(InputError, match="from 1 to 5"):
        explorer(presets={"High": {"level": 6}})(marked)
