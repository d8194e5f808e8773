"""The number game with a reader's rules, and its belief by name. test_number_game.py checks them by brute force."""

import itertools
import math
import pickle
import tracemalloc
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from number_game_by_hand import by_hand, rules_by_hand
from pytest import approx
from scipy import stats
from sweeping import Trials, check_idle

import conceptlib as cl
from conceptlib.explorers.declaration import with_constants
from conceptlib.explorers.welcome import number_game
from conceptlib.views import belief_scene

FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89]
WITH_FIBONACCI = cl.NumberGame().named_rules | {"Fibonacci": FIBONACCI}
TWINS = {"low": [8, 16, 20], "high": [8, 16, 90]}


def test_the_named_rules_are_the_34_and_can_be_joined_on_either_side():
    named = cl.NumberGame().named_rules
    assert dict(named) == {name: tuple(sorted(members)) for name, members in rules_by_hand(100).items()}
    assert list(WITH_FIBONACCI) == [*named, "Fibonacci"]
    assert list({"Fibonacci": FIBONACCI} | named) == ["Fibonacci", *named]
    assert cl.NumberGame(rules=named | {"primes": [2]}).members("primes") == (2,)
    assert cl.NumberGame(200, rules=named).members("even numbers") == tuple(range(2, 101, 2))


@pytest.mark.parametrize("kind", [list, tuple, set, iter, np.array, pd.Series, lambda xs: np.array(xs, dtype=float)])
def test_members_can_come_in_any_collection_and_repeats_count_once(kind):
    game = cl.NumberGame(rules={"Tens": kind([30, 10, 20, 10])})
    assert game == cl.NumberGame(rules={"Tens": range(10, 31, 10)})
    assert game.members(" tens ") == (10, 20, 30)
    assert game.learn([10]).likelihood["Tens"] == approx(1 / 3)


def test_own_rules_replace_the_34_and_cannot_be_changed_afterwards():
    rules = {"mine": [1, 2]}
    game = cl.NumberGame(rules=rules)
    rules["mine"].append(3)
    assert dict(game.named_rules) == {"mine": (1, 2)}
    assert game not in (cl.NumberGame(), cl.NumberGame(rules=rules))
    assert repr(game).endswith("noise=0, rules=<1 rule>)")
    with pytest.raises(TypeError):
        game.rules["mine"] = [3]
    with pytest.raises(cl.InputError, match=r"one of: mine\.$"):
        game.members("primes")
    with pytest.raises(cl.InputError, match="'mine' is 2"):
        replace(game, limit=1)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({}, "rules is empty.*rule_weight=0"),
        (FIBONACCI, "Use a dict"),
        ("primes", "Use a dict"),
        ({"a": []}, "'a' is empty. Give"),
        ({"a": iter([])}, "read only once"),
        ({"a": 5}, "'a' must be a list"),
        ({"a": "123"}, "'a' must be a list"),
        ({"a": math.sqrt}, "'a' must be a list"),
        *[({"a": [1, x]}, f"members of 'a' is {x!r}. Use a whole") for x in (0, 144, 2.5, math.nan, True, None, "2")],
        ({"a": np.arange(1, 101) % 2 == 1}, "is True"),
        ({"a": np.ones((2, 2))}, "members of 'a' is array"),
        *[({name: [1]}, "Name it in words") for name in (7, None, "", "  ", ("a",))],
        *[({name: [1]}, "how intervals are named") for name in ("3 to 8", " 3 TO 8\n", "03 to 008", "٣ to ٨")],
        (WITH_FIBONACCI | {"Primes ": [2]}, "'primes' and 'Primes ' have the same name"),
        ({"a": range(1, 10**30)}, "more than 1,000,000"),
        ({"a": itertools.count(1)}, "more than 1,000,000"),
        (dict.fromkeys("ab", [1] * 600_000), "1,000,000 members in all"),
        (dict.fromkeys(range(100_001), ()), "100,001 rules.*limit is 100,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_rules_get_a_message_that_names_the_fault(rules, message):
    with pytest.raises(cl.InputError, match=message):
        cl.NumberGame(rules=rules)


def test_a_long_line_has_room_for_fewer_rules():
    with pytest.raises(cl.InputError, match="201 rules, and for 1 to 100,000 the limit is 200"):
        cl.NumberGame(100_000, rules={f"just {k}": [k] for k in range(1, 202)})


def test_many_rules_and_many_examples_need_no_table_of_both():
    game = cl.NumberGame(rules={f"rule {k}": [7, 1 + k % 100] for k in range(10_000)})
    tracemalloc.start()
    try:
        belief = game.learn([7] * 10_000)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert belief.generalize([7, 8]) == approx([1, 0])
    assert peak < 10e6


def test_simulated_concepts_follow_the_prior_over_own_rules():
    rules, rng = {"Ends": [1, 3], "Two": [2]}, np.random.default_rng(0)
    game, table = cl.NumberGame(3, 0.4, cl.Uniform(), rules=rules), by_hand([], [], 3, 0.4, lambda _: 1, 1, 0, rules)
    draws = [game.simulate(2, rng) for _ in range(1000)]
    assert all(set(examples) <= set(table[name][0]) for name, examples in draws)
    counts = Counter(name for name, _ in draws)
    assert stats.chisquare([counts[name] for name in table], [1000 * p for _, p, _ in table.values()]).pvalue > 0.001


def test_the_longest_line_gives_any_hypothesis_by_name_without_listing_them():
    limit, intervals = 100_000, 100_000 * 100_001 // 2
    belief = cl.NumberGame(limit, 0.5, cl.Uniform(), noise=0.1).learn([50_000, 50_009, 3], [60_000])
    fit = (0.9 / 10 + 0.1 / limit) ** 2 * 0.1 / limit
    assert len(belief.prior) == 34 + intervals
    assert belief.prior["1 to 100000"] == approx(0.5 / intervals, rel=1e-9, abs=0)
    assert belief.likelihood["50000 to 50009"] == approx(fit, rel=1e-9, abs=0)
    assert [belief.posterior[name] > 0 for name in ("1 to 59999", "1 to 60000", "60001 to 60001")] == [1, 0, 1]
    assert repr(belief.prior).startswith("<5,000,050,034 hypotheses by name: 'odd numbers': 0.0147")
    assert pickle.loads(pickle.dumps(belief.prior))["primes"] == approx(0.5 / 34)
    with pytest.raises(cl.InputError, match="too many to go through"):
        dict(belief.posterior)


@pytest.mark.parametrize("name", ["Primes", "8 to 3", "0 to 3", "03 to 8", "1 to 101", "", 16, None])
def test_only_a_name_that_is_listed_is_a_key(name):
    assert name not in cl.NumberGame().learn([16]).posterior


def test_pictures_and_sentences_know_own_rules():
    belief = cl.NumberGame(rule_weight=1, rules=TWINS | {"wide": range(1, 25)}).learn([16])
    # The likelihoods are 1/3, 1/3 and 1/24, or 8 : 8 : 1.
    assert "a tie between “low” and “high”, at 47% each" in belief_scene(belief).summary
    assert belief_scene(belief).panels[0].table["Chance"][[19, 89, 0]] == approx([9 / 17, 8 / 17, 1 / 17])
    # The rule {16} fits as well as the interval does, whatever their priors.
    belief = cl.NumberGame(rules={"only": [16], "wide": range(1, 25)}).learn([16])
    assert "the best fit is a tie between “only” and “16 to 16”" in belief_scene(belief, "ml").summary


def test_the_welcome_explorer_ranks_own_rules():
    examples = [8, 21, 3, 55]
    table = by_hand(examples, [], 100, 2 / 3, lambda s: s * math.exp(-s / 10), 1, 0, WITH_FIBONACCI)
    joint = {name: prior * fit for name, (_, prior, fit) in table.items()}
    best = sorted(joint.values(), reverse=True)[:8]
    scene = with_constants(number_game, {"rules": WITH_FIBONACCI})[0](examples=examples)
    assert scene.summary.startswith("The most probable hypothesis is “Fibonacci”")
    assert scene.panels[1].table["Probability"] == approx(np.array(best) / sum(joint.values()))


@pytest.mark.parametrize(
    ("rules", "values"),
    [
        (TWINS, {"examples": [], "method": "map"}),
        (TWINS, {"rule_weight": 1}),
        (TWINS, {"rule_weight": 1, "examples": [20], "noise": 0.1}),
        (TWINS | {"wide": range(1, 25)}, {"rule_weight": 1, "strong": False}),
        ({f"with {k}": [8, 16, k] for k in range(20, 32)}, {"examples": [8, 16], "negatives": [10]}),
    ],
)
def test_with_own_rules_a_control_is_idle_just_when_it_changes_nothing(rules, values):
    trials = Trials(with_constants(number_game, {"rules": rules})[0])
    check_idle(trials, trials.state(values))
