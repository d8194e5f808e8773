import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from number_game_by_hand import weights_by_hand
from pytest import approx
from scipy import stats

import conceptlib as cl
from conceptlib.views import belief_scene

PETS = {"dogs": ["pug", "collie"], "pets": ["pug", "collie", "cat", "newt"]}
ITEMS = st.integers(1, 6)


def test_four_powers_of_two_make_even_numbers_a_coincidence():
    sets = {"powers": {2, 4, 8, 16, 32, 64}, "even": range(2, 101, 2)}
    strong, weak = (cl.FiniteSpace(sets, sampling=s).learn([16, 8, 2, 64]).posterior for s in ("strong", "weak"))
    assert strong["powers"] / strong["even"] == approx((50 / 6) ** 4)
    assert weak["powers"] == approx(weak["even"])


@settings(max_examples=100)
@given(
    st.lists(st.tuples(st.sets(ITEMS, min_size=1), st.integers(0, 3)), max_size=5),
    st.lists(ITEMS, max_size=3),
    st.lists(ITEMS, max_size=1),
    st.sampled_from([0, 0.3, 1]),
    st.sampled_from([0, 0, 0.05, 0.6, 1]),
)
def test_matches_bayes_rule_written_out(drawn, examples, negatives, theta, noise):
    sets, weights = zip(({1, 2, 3, 4, 5}, 1), *drawn, strict=True)
    space = cl.FiniteSpace(dict(enumerate(sets)), weights, range(1, 7), theta, noise)

    def likelihood(h):
        each = [(1 - noise) * (x in h) / len(h) ** theta + noise / 6**theta for x in examples]
        return math.prod(each) * h.isdisjoint(negatives)

    table = {row: (h, w / sum(weights), likelihood(h)) for row, (h, w) in enumerate(zip(sets, weights, strict=True))}
    evidence = sum(prior * fit for _, prior, fit in table.values())
    if not evidence or set(examples) & set(negatives):
        with pytest.raises(cl.NoHypothesisFits):
            space.learn(examples, negatives)
        return
    belief, posterior = space.learn(examples, negatives), weights_by_hand(table, "average")
    assert [(belief.prior[row], belief.likelihood[row]) for row in table] == [approx(row[1:]) for row in table.values()]
    assert dict(belief.top(10)) == approx(posterior)
    assert belief.top(1)[0][1] == approx(max(posterior.values()))
    assert belief.log_evidence == approx(math.log(evidence))
    assert belief.entropy == approx(stats.entropy(list(posterior.values()), base=2))
    for method in ("average", "map", "ml"):
        shares = weights_by_hand(table, method)
        expected = [sum(share for row, share in shares.items() if y in sets[row]) for y in range(1, 7)]
        assert belief.generalize(range(1, 7), method) == approx(expected)


def test_items_can_be_words_and_the_domain_is_their_union():
    belief = cl.FiniteSpace(PETS).learn(["pug"])
    assert belief.domain == ("cat", "collie", "newt", "pug")
    assert belief.generalize(["collie", "cat"]) == approx([1, 1 / 3])
    assert repr(belief) == "<belief after ['pug']: dogs 0.667, pets 0.333>"


def test_many_examples_do_not_underflow():
    belief = cl.FiniteSpace(PETS).learn(["pug"] * 10_000)
    assert belief.posterior["dogs"] == 1
    assert belief.log_evidence == approx(-10_001 * math.log(2))


def test_changing_the_callers_sets_does_not_change_the_space():
    sets = {"small": {1}, "large": {1, 2}}
    space = cl.FiniteSpace(sets)
    sets["small"].add(2)
    assert space.learn([2]).posterior["small"] == 0


def test_the_hypotheses_serve_as_a_dict_of_sets():
    sets, more = {name: frozenset(members) for name, members in PETS.items()}, {"cats": {"cat"}}
    hypotheses = cl.FiniteSpace(PETS).hypotheses
    assert hypotheses == sets == hypotheses.copy() != sets | more
    assert hypotheses != sets | {"dogs": {"pug"}}
    assert (hypotheses | more, more | hypotheses) == (sets | more, more | sets)
    assert list(reversed(hypotheses)) == ["pets", "dogs"]
    assert cl.FiniteSpace(hypotheses) == cl.FiniteSpace(PETS)


def test_simulation_draws_a_concept_by_its_prior_and_examples_evenly():
    space, rng = cl.FiniteSpace(PETS, {"pets": 1, "dogs": 3}), np.random.default_rng(0)
    counts = Counter((name, *examples) for name, examples in (space.simulate(1, rng) for _ in range(1600)))
    observed = [counts[name, item] for name in PETS for item in PETS[name]]
    assert stats.chisquare(observed, [600, 600, 100, 100, 100, 100]).pvalue > 0.001


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: cl.FiniteSpace({}), "at least one"),
        (lambda: cl.FiniteSpace({"none": []}), "'none' is empty"),
        (lambda: cl.FiniteSpace({"word": "pug"}), "square brackets"),
        (lambda: cl.FiniteSpace({"odd": [math.nan]}), "nan, which cannot be an item"),
        (lambda: cl.FiniteSpace(PETS, [1]), "1 weights for 2"),
        (lambda: cl.FiniteSpace(PETS, [0, 0]), "Every weight is 0"),
        (lambda: cl.FiniteSpace(PETS, [1, -1]), "'pets' is -1"),
        (lambda: cl.FiniteSpace(PETS, {"dogs": 1}), "'pets' needs both"),
        (lambda: cl.FiniteSpace(PETS, domain=["pug"]), "'collie', which the domain lacks"),
        (lambda: cl.FiniteSpace({n: [n] for n in range(5000)}), "20,000,000"),
        (lambda: cl.FiniteSpace(PETS).learn(["yak"]), "'yak', which is not in the domain"),
        (lambda: cl.FiniteSpace(PETS).learn(["pug"], ["pug"]), "'pug' is both"),
        (lambda: cl.FiniteSpace(PETS).learn(["cat"], ["pug"]), "No hypothesis"),
        (lambda: cl.FiniteSpace(PETS).simulate(1, "seed"), "rng is 'seed'"),
    ],
)
def test_a_mistake_gets_a_message_that_names_it(attempt, message):
    with pytest.raises(cl.InputError, match=message):
        attempt()


def test_simulated_noise_falls_evenly_on_the_whole_domain():
    _, examples = cl.FiniteSpace({"pair": ["a", "b"]}, domain=list("abcd"), noise=0.4).simulate(4000, 0)
    counts = Counter(examples)
    assert stats.chisquare([counts[item] for item in "abcd"], [1600, 1600, 400, 400]).pvalue > 0.001


def test_noise_is_part_of_a_space_and_is_checked():
    space = cl.FiniteSpace(PETS, noise=0.1)
    assert space != cl.FiniteSpace(PETS)
    assert repr(space).endswith("sampling='strong', noise=0.1>")
    with pytest.raises(cl.InputError, match="noise is 2"):
        cl.FiniteSpace(PETS, noise=2)
    with pytest.raises(cl.NoHypothesisFits, match=r"above 0 leaves out \['pug'\]. Remove a negative"):
        space.learn(["cat"], ["pug"])


def test_the_best_fit_is_named_when_every_likelihood_is_too_small_for_a_float():
    belief = cl.FiniteSpace(PETS, noise=0.1).learn(["pug"] * 2000 + ["cat"])
    assert "the best fit is “dogs”." in belief_scene(belief, "ml").summary
