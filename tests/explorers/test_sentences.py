"""Sentences and messages in awkward states, against the number game written out by hand."""

import itertools
import math
import re

import numpy as np
import pytest
from number_game_by_hand import by_hand, weights_by_hand

import conceptlib as cl
from conceptlib.drawing import Labels
from conceptlib.explorers.one_concept_or_two import best_splits, splits_in_the_plane
from conceptlib.explorers.outliers import outliers_in_the_plane
from conceptlib.explorers.priors_and_posteriors import missing_32
from conceptlib.explorers.rules_or_similarity import sparse_to_dense
from conceptlib.explorers.welcome import number_game
from conceptlib.explorers.which_way_is_up import any_angle
from conceptlib.hosts.shared.frames import frame
from conceptlib.views import belief_scene
from conceptlib.views.leaders import leaders

SIZE_WEIGHTS = {"erlang": lambda size: size * math.exp(-size / 10), "uniform": lambda size: 1}


@pytest.mark.parametrize(
    "state",
    [
        {"examples": []},
        {"examples": [], "rule_weight": 0, "interval_prior": "uniform"},
        {"examples": [16]},
        {"examples": [16], "rule_weight": 1},
        {"examples": [16, 16], "strong": False, "rule_weight": 0},
        {"examples": [16, 8, 2, 64], "strong": False},
        {"examples": [60, 80, 10, 30]},
        {"examples": [56, 78], "negatives": [4], "noise": 0.5},
    ],
    ids=str,
)
def test_the_number_game_names_just_the_hypotheses_that_its_method_puts_first(state):
    v = {**number_game.defaults, **state}
    sizes = SIZE_WEIGHTS[v["interval_prior"]]
    table = by_hand(v["examples"], v["negatives"], 100, v["rule_weight"], sizes, v["strong"], v["noise"])
    said = {method: number_game(**state, method=method).summary for method in ("average", "map", "ml")}
    assert len(set(said.values())) == 3
    for method, summary in said.items():
        first = set(weights_by_hand(table, "ml" if method == "ml" else "map"))
        assert set(re.findall("“(.*?)”", summary)) == (first if len(first) <= 3 else set())
        assert (" tie" in summary) == (len(first) > 1)
        assert (f" {len(first):,}-way tie" in summary) == (len(first) > 3)
        width = sum(weight * len(table[name][0]) for name, weight in weights_by_hand(table, method).items())
        assert abs(int(re.search(r"about (\d+) of", summary)[1]) - width) < 0.501


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (1, "“0”, at 5.0%"),
        (2, "a tie between “0” and “1”, at 5.0% each"),
        (3, "a tie among “0”, “1” and “2”, at 5.0% each"),
        (8, "an 8-way tie, at 5.0% each"),
        (11, "an 11-way tie, at 5.0% each"),
        (110, "a 110-way tie, at 5.0% each"),
        (10**9, "a tie among more than 10,000, at 5.0% each"),
    ],
)
def test_leaders_in_words(count, words):
    ranked = ((place, 0.05 if place < count else 0.0499) for place in itertools.count())
    assert str(leaders(ranked)) == words


def test_a_ready_made_scene_speaks_of_the_hypothesis_that_it_draws():
    space = cl.FiniteSpace({"unthinkable": [1], "small": [1, 2], "large": [1, 2, 3]}, [0, 1, 9])
    assert re.findall("“(.*?)”", belief_scene(space.learn([1]), "map").summary) == ["large"]
    assert re.findall("“(.*?)”", belief_scene(space.learn([1]), "ml").summary) == ["small"]


def test_ties_that_follow_from_symmetry():
    assert "a tie between a and c" in outliers_in_the_plane(examples=[(10, 10), (50, 50), (90, 90)]).summary
    # Any one of twelve equal points can be split off, which is more than the rows on show.
    assert "a 12-way tie" in splits_in_the_plane(examples=[(50, 50)] * 12).summary
    assert "a 2-way tie" in best_splits(examples=[20, 50, 80]).summary
    assert "tie" not in best_splits(examples=[20, 50, 81]).summary
    assert "tie" in missing_32(count=0, weight=0.1).summary
    # The smallest rectangle on each side of an acute triangle has twice its area. The sides rise by 0, 2 and -1.
    triangle = any_angle(examples=[(20, 20), (80, 20), (40, 60)], resolution=0)
    assert "a tie among 0°, 45° and 63°" in triangle.summary


@pytest.mark.parametrize(
    ("subject", "state", "message"),
    [
        (
            sparse_to_dense,
            {"negatives": [20]},
            "covers 18, 21 and 23 but leaves out 20. Remove an example or a negative",
        ),
        (sparse_to_dense, {"negatives": [21]}, "21 is both an example and a negative"),
        (sparse_to_dense, {"examples": [], "negatives": "1-64"}, "Remove a negative"),
        (number_game, {"examples": [16, 23, 19], "rule_weight": 1}, "no rule fits. Lower λ"),
        (number_game, {"examples": [16, 8], "negatives": [9], "rule_weight": 0}, "no interval fits. Raise λ"),
        (number_game, {"examples": [16, 23, 19], "negatives": [20], "rule_weight": 1}, "Remove an example"),
    ],
)
def test_when_nothing_fits_the_reader_is_told_what_would_help(subject, state, message):
    assert message in frame(subject, state)["errors"][""]


@pytest.mark.parametrize("subject", [outliers_in_the_plane, splits_in_the_plane], ids=lambda found: found.name)
@pytest.mark.parametrize(("middle", "scatter"), [(0, 0), (50, 0), (97, 3), (50, 8), (50, 50)])
def test_no_letter_covers_another(subject, middle, scatter):
    points = np.random.default_rng(scatter).uniform(middle - scatter, middle + scatter, (12, 2))
    plane = subject(examples=points).panels[0]
    labels = [mark for mark in plane.marks if isinstance(mark, Labels)]
    places = {text: (x, y) for mark in labels for text, x, y in zip(mark.texts, mark.x, mark.y, strict=True)}
    assert sorted(places) == list("abcdefghijkl")
    assert all(0 <= coordinate <= 100 for place in places.values() for coordinate in place)
    em = 100 / plane.height
    assert min(math.dist(*pair) for pair in itertools.combinations(places.values(), 2)) > em
