"""The figures and the "try this" of the Welcome page and of chapter 1."""

import pytest
from notebook_cells import names_after
from pytest import approx

import conceptlib as cl
from conceptlib.explorers.examples_alone import version_space, your_guess
from conceptlib.explorers.welcome import number_game
from conceptlib.people import tenenbaum

POWERS = [16, 8, 2, 64]


def chances(**values):
    table = number_game(**values).panels[2].table
    return dict(zip(table["Number"].tolist(), table["Chance"], strict=True))


def survivors(examples):
    table = version_space(examples=examples).panels[1].table
    return {name for name, fits in zip(table["Hypothesis"], table["Fits"], strict=True) if fits == "yes"}


def test_nearby_examples_make_a_hill():
    g = chances(examples=[16, 23, 19, 20])
    assert g[18] == approx(1)
    assert g[24] > g[28] > g[35] > g[60]
    assert g[15] > g[10] > g[3]


def test_weak_sampling_brings_the_even_numbers_back():
    assert chances(examples=POWERS)[88] < 0.001
    assert chances(examples=POWERS, strong=False)[88] == approx(0.5, abs=0.01)  # Two rules of equal prior remain.


def test_map_is_certain_after_one_example():
    assert {number: g for number, g in chances(method="map").items() if g} == {4: 1, 16: 1, 64: 1}


@pytest.mark.parametrize(
    ("examples", "published"),
    [([16], {4: 0.62, 17: 0.34, 87: 0.19}), (POWERS, {4: 0.92, 17: 0.05})],
)
def test_the_ratings_that_the_text_quotes(examples, published):
    assert {probe: tenenbaum().means(examples)[probe] for probe in published} == approx(published, abs=0.0051)


def test_people_are_hidden_until_asked_for():
    assert "Rating" not in your_guess(guess=[4]).panels[1].table
    assert "favourites were 8 (0.69), 32 (0.65) and 4 (0.62)" in your_guess(guess=[4], reveal=True).summary


def test_the_version_space_shrinks_and_then_sticks():
    assert [len(survivors(POWERS[:n])) for n in range(5)] == [32, 10, 7, 5, 5]
    assert survivors([2, 4, 8, 16, 32, 64]) == {"powers of 2", "powers of 2 plus 37", "even numbers", "all numbers"}
    assert survivors([16, 23, 19, 20]) == {"all numbers"}


def test_the_pencil_exercises():
    assert survivors([60]) == {"even numbers", "all numbers", *(f"multiples of {k}" for k in (3, 4, 5, 6, 10))}
    voters = cl.FiniteSpace(cl.small_number_game().hypotheses, sampling="weak")
    assert voters.learn([60]).generalize([30]) == approx([6 / 7])
    assert voters.learn([*POWERS, 32], negatives=[37, 10]).top(2) == [("powers of 2", 1)]
    assert voters.learn(POWERS).generalize(range(1, 101)).sum() == approx(33.6)


def test_the_reader_writes_out_the_32_hypotheses_of_the_later_chapters():
    built = names_after("examples-alone", "covers")["hypotheses"]
    library = cl.small_number_game().hypotheses
    assert [(name, set(h)) for name, h in built.items()] == [(name, set(h)) for name, h in library.items()]


def test_the_reader_s_vote():
    g = names_after("examples-alone", "vote")["vote"](POWERS)
    assert [g[y - 1] for y in (4, 32, 10, 37, 87)] == approx([5 / 5, 4 / 5, 2 / 5, 2 / 5, 1 / 5])


@pytest.mark.parametrize(("word", "accepted"), [("min", {4, *POWERS}), ("max", set(range(1, 101)))])
def test_logic_alone_accepts_too_little_or_everything(word, accepted):
    vote = names_after("examples-alone", "vote", edit={".mean(": f".{word}("})["vote"]
    assert list(vote(POWERS)) == [y in accepted for y in range(1, 101)]
