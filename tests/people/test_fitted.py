"""The fitted number game, against its definition written out with sets and loops."""

import math
import re
import subprocess
import sys
from collections import Counter
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from number_game_by_hand import rules_by_hand

from conceptlib import InputError
from conceptlib.people import INGREDIENTS, fitted_number_game
from conceptlib.people.hypothesis_families import space

NUMBERS = range(1, 101)
MEANINGS = {
    r"all numbers": lambda y: True,
    r"multiples of (\d+)": lambda y, k: y % k == 0,
    r"the (\d) times table": lambda y, k: y in [k * j for j in range(1, 13)],
    r"multiples of (\d), plus (\d)": lambda y, k, r: (y - r) % k == 0,
    r"multiples of (\d), or containing (\d)": lambda y, k, d: y % k == 0 or str(d) in str(y),
    r"ending in (\d) or (\d)": lambda y, a, b: int(str(y)[-1]) in (a, b),
    r"starting with (\d)": lambda y, d: str(y).startswith(str(d)),
    r"containing (\d)": lambda y, d: str(d) in str(y),
    r"containing (\d) or (\d)": lambda y, a, b: str(a) in str(y) or str(b) in str(y),
    r"using only (\d) and (\d)": lambda y, a, b: set(str(y)) <= {str(a), str(b)},
    r"(\d+) to (\d+)": lambda y, a, b: a <= y <= b,
}


@cache
def meanings():
    """The members of each hypothesis, worked out from its name alone."""
    sets = rules_by_hand(100)
    for name in space().names:
        for pattern, holds in MEANINGS.items():
            if match := re.fullmatch(pattern, name):
                sets[name] = {y for y in NUMBERS if holds(y, *map(int, match.groups()))}
    return sets


def posterior_by_hand(examples, removed):
    table, value = space(), fitted_number_game().parameters
    theta = 0 if "size principle" in removed else value["sampling exponent"]
    noise = 0 if "noisy examples" in removed else value["noise"]
    sharing, joint = Counter(table.family.tolist()), {}
    for name, f in zip(table.names, table.family.tolist(), strict=True):
        if table.kinds[f] not in removed:
            h, weight = meanings()[name], 1 if "fitted prior" in removed else math.exp(value[table.families[f]])
            fit = math.prod((1 - noise) * (x in h) / len(h) ** theta + noise / 100**theta for x in examples)
            joint[name] = weight / sharing[f] * fit
    total = sum(joint.values())
    return {name: weight / total for name, weight in joint.items() if weight}


def shares_by_hand(examples, removed):
    value, n = fitted_number_game().parameters, len(examples)
    log_odds = dict.fromkeys(NUMBERS, value["baseline"] + value["few examples"] / max(n, 1))
    for name, probability in posterior_by_hand(examples, removed).items():
        h = meanings()[name]
        for y in h:
            log_odds[y] += probability * (
                value["in the concept"] + value["in a narrow concept"] * math.log(100 / len(h))
            )
    for y in NUMBERS if examples and "resemblance" not in removed else ():
        log_odds[y] += (
            value["between"] * (min(examples) <= y <= max(examples))
            + value["close"] * max(math.exp(-abs(y - x) / 3) for x in examples)
            + value["same last digit"] * any(str(x)[-1] == str(y)[-1] for x in examples)
            + value["multiple"] * sum(x > 2 and y % x == 0 for x in examples) / n
            + value["common factor"] * sum(math.log(math.gcd(x, y)) for x in examples) / n
            + value["repeat"] * (y in examples)
        )
    return [1 / (1 + math.exp(-z)) for z in log_odds.values()]


some_examples = st.lists(st.integers(1, 100), max_size=7)
some_ingredients = st.sets(st.sampled_from(list(INGREDIENTS)))


def test_every_hypothesis_has_its_own_name_and_holds_what_the_name_says():
    assert len(set(space().names)) == len(space().names)
    for name in space().names:
        assert fitted_number_game().members(name) == tuple(sorted(meanings()[name])), name


@given(some_examples, some_ingredients)
def test_predictions_follow_the_definition_whatever_is_removed(examples, removed):
    assert fitted_number_game().without(removed).predict(examples) == pytest.approx(shares_by_hand(examples, removed))


@pytest.mark.parametrize("examples", [[], [16], [16, 16, 16], [16, 8, 2, 64], [1, 100, 100]])
def test_the_whole_model_follows_the_definition(examples):
    assert fitted_number_game().predict(examples) == pytest.approx(shares_by_hand(examples, ()))


@given(some_examples, some_ingredients)
def test_top_ranks_the_hypotheses_that_are_not_ruled_out(examples, removed):
    model = fitted_number_game().without(removed)
    ranked = model.top(examples, 1000)
    assert dict(ranked) == pytest.approx(posterior_by_hand(examples, removed))
    assert np.diff([probability for _, probability in ranked]).max(initial=0) < 1e-9
    assert model.top(examples, 3) == ranked[:3]


def test_a_familys_prior_is_the_belief_in_its_hypotheses_before_any_example():
    model, table = fitted_number_game().without(["ranges"]), space()
    before, expected = posterior_by_hand([], ["ranges"]), Counter()
    for name, f in zip(table.names, table.family, strict=True):
        expected[table.families[f]] += before.get(name, 0)
    assert dict(model.prior) == pytest.approx(dict(expected))
    assert list(model.prior.values()) == sorted(model.prior.values(), reverse=True)


def test_there_are_at_most_80_fitted_numbers():
    assert len(fitted_number_game().parameters) <= 80


def test_neither_the_order_nor_the_container_of_the_examples_matters():
    expected = fitted_number_game().predict([2, 8, 16])
    for examples in [(16, 2, 8), {8, 16, 2}, np.array([8.0, 2.0, 16.0]), iter([16, 8, 2])]:
        assert np.array_equal(fitted_number_game().predict(examples), expected)


@pytest.mark.parametrize("removed", [[], ["noisy examples"], list(INGREDIENTS)])
@pytest.mark.parametrize("examples", [[64] * 10_000, list(NUMBERS) * 100])
def test_ten_thousand_examples_still_give_shares(examples, removed):
    shares = fitted_number_game().without(removed).predict(examples)
    assert shares.shape == (100,)
    assert np.all((shares > 0) & (shares < 1))


def test_enough_squares_overcome_their_low_prior():
    assert fitted_number_game().top([4, 9, 25, 36, 49, 64, 81], 1)[0][0] == "squares"


def test_removals_add_up_and_leave_the_original_alone():
    model = fitted_number_game()
    assert model.without(["Ranges "]).without(["resemblance"]) == model.without(["resemblance", "ranges"])
    assert "without ranges" in repr(model.without(["ranges"]))
    assert not model.removed


@pytest.mark.parametrize(
    ("method", "arguments", "named"),
    [
        ("predict", [[0]], "0"),
        ("predict", [[101]], "101"),
        ("predict", [[2.5]], "2.5"),
        ("predict", [[math.nan]], "nan"),
        ("predict", [[True]], "True"),
        ("predict", [16], "16"),
        ("predict", ["16"], "16"),
        ("predict", [None], "None"),
        ("predict", [range(1, 10**9)], "10,000"),
        ("top", [[16], -1], "-1"),
        ("without", [["luck"]], "luck"),
        ("without", [[["ranges"]]], "ranges"),
        ("without", ["ranges"], "square brackets"),
        ("members", ["lucky numbers"], "lucky numbers"),
    ],
)
def test_bad_input_is_named(method, arguments, named):
    with pytest.raises(InputError, match=named):
        getattr(fitted_number_game(), method)(*arguments)


def test_predicting_needs_no_scipy():
    code = "import sys, conceptlib.people as p; p.fitted_number_game().predict([16]); print('scipy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
