"""The figures in "Priors and posteriors", and what its explorers do when tried as the text says."""

import math

import numpy as np
import pytest
from notebook_cells import names_after
from pytest import approx

from conceptlib.explorers.background_knowledge import cover_story, two_learners, your_hypothesis
from conceptlib.explorers.priors_and_posteriors import bayes_rule, data_overwhelm, missing_32, one_at_a_time
from conceptlib.models.number_rules import small_number_game
from conceptlib.people import tenenbaum

FOUR = [16, 8, 2, 64]
POWERS, EXCEPT = "powers of 2", "powers of 2 except 32"
PRODUCTS = {
    POWERS: 0.1 / 6**4,
    EXCEPT: 0.001 / 5**4,
    "powers of 2 plus 37": 0.001 / 7**4,
    "even numbers": 0.5 / 50**4,
    "all numbers": 0.1 / 100**4,
}


def column(panel, heading):
    return dict(zip(next(iter(panel.table.values())), panel.table[heading], strict=True))


def test_with_no_examples_the_posterior_is_the_prior():
    panel = bayes_rule(examples=[]).panels[0]
    assert column(panel, "Posterior") == approx(column(panel, "Prior"))
    assert sorted(panel.table["Prior"] * 3.802) == approx([0.001] * 2 + [0.1] * 28 + [0.5] * 2)


def test_each_column_has_its_own_winner():
    assert bayes_rule(examples=FOUR).summary == (
        f"Highest prior: a tie between “even numbers” and “odd numbers”. Highest likelihood: “{EXCEPT}”. "
        f"Highest posterior: “{POWERS}”, at 97%."
    )


def test_the_calculation_by_hand():
    found, total = column(bayes_rule(examples=FOUR).panels[0], "Posterior"), sum(PRODUCTS.values())
    assert [found[name] for name in PRODUCTS] == approx([product / total for product in PRODUCTS.values()])
    assert [found[name] for name in PRODUCTS] == approx([0.974, 0.020, 0.005, 0.001, 0.00001], abs=0.0005)
    assert total == approx(79.26e-6, rel=1e-4)
    assert round(found[POWERS] / found[EXCEPT]) == 48


def test_model_and_people_both_bet_on_32():
    assert small_number_game().learn(FOUR).generalize([32]) == approx([0.98], abs=0.005)
    assert tenenbaum().means(FOUR)[32] == approx(0.83, abs=0.005)


def test_equal_priors_let_the_contrived_rule_win():
    assert 5**-4 / sum(size**-4 for size in (5, 6, 7, 50, 100)) == approx(0.57, abs=0.005)
    assert bayes_rule(examples=FOUR, prior="flat").summary.endswith(f"“{EXCEPT}”, at 57%.")


@pytest.mark.parametrize(("weight", "crossing"), [(0.001, 26), (0.0001, 38), (0.1, 1)])
def test_enough_examples_without_32_overturn_the_prior(weight, crossing):
    scene = missing_32(count=60, weight=weight)
    odds = scene.panels[1].table[EXCEPT] / scene.panels[1].table[POWERS]
    assert odds == approx(weight / 0.1 * 1.2 ** np.arange(61))
    assert odds[crossing - 1] <= 1 < odds[crossing]
    assert f"took the lead at example {crossing}." in scene.summary


def test_one_32_ends_the_contest():
    table = missing_32(count=50, then_32=True).panels[1].table
    assert table[EXCEPT][-2] > 0.98
    assert table[EXCEPT][-1] == 0
    assert table[POWERS][-1] > 0.999


@pytest.mark.parametrize("step", [2, 3, 4])
def test_each_posterior_is_the_next_prior_and_matches_all_at_once(step):
    earlier, later = (one_at_a_time(step=k).panels[0].table for k in (step - 1, step))
    assert later["Before"] == approx(earlier["After"])
    assert later["After"] == approx(later["All at once"])


@pytest.mark.parametrize("examples", [FOUR, FOUR[::-1]])
def test_the_order_does_not_matter(examples):
    after = column(one_at_a_time(step=4, examples=examples).panels[0], "After")
    assert after[POWERS] == approx(PRODUCTS[POWERS] / sum(PRODUCTS.values()))


@pytest.mark.parametrize(
    ("examples", "child", "mathematician"),
    [
        (FOUR, "even numbers", POWERS),
        ([81, 25, 4, 36], "all numbers", "squares"),
        ([60, 80, 10, 30], "multiples of 10", "multiples of 10"),
        ([16, 36], "ending in 6", "squares"),
    ],
)
def test_the_child_and_the_mathematician(examples, child, mathematician):
    assert [panel.table["Hypothesis"][0] for panel in two_learners(examples=examples).panels[:2]] == [
        child,
        mathematician,
    ]


def test_the_child_is_certain_when_only_one_of_her_hypotheses_fits():
    assert two_learners(examples=[81, 25, 4, 36]).panels[2].table["Chance"] == approx(np.ones(100))


@pytest.mark.parametrize("seed", range(1, 21))
def test_data_overwhelm_any_prior_except_zero(seed):
    table = data_overwhelm(seed=seed).panels[0].table
    assert min(table[who][-1] for who in ("mathematician", "Murphy", "older child")) > 0.9
    assert table["older child"][3] < 0.1
    assert not table["child"].any()


def test_under_weak_sampling_the_prior_decides_among_supersets():
    assert data_overwhelm(strong=False).panels[0].table["Murphy"][-1] == approx(0.1 / (0.1 + 0.001 + 0.5 + 0.1))


def test_a_rule_favours_400():
    scene = cover_story(story="rule", queries=[400, 1183, 1600, 1601])
    fitting = [2000 / k for k in (1, 2, 4, 5, 10, 20, 25, 50, 100)]
    only_all = 2000.0**-4 / sum(size**-4 for size in fitting)
    assert scene.panels[1].table["Probability"] == approx([1, only_all, 1, only_all], rel=1e-6)
    assert "“multiples of 100”" in scene.summary


def test_cholesterol_favours_1183():
    low, high = np.meshgrid(np.arange(1.0, 901), np.arange(1500.0, 2001))
    size = high - low + 1
    weight = size * np.exp(-size / 300) / size**4
    expected = [weight[(low <= y) & (y <= high)].sum() / weight.sum() for y in (400, 1183, 1600, 1601)]
    assert cover_story(story="levels", queries=[400, 1183, 1600, 1601]).panels[1].table["Probability"] == approx(
        expected
    )
    assert expected[:2] == approx([0.04, 1], abs=0.005)
    assert expected[2] == approx(expected[3], abs=0.005)


@pytest.mark.parametrize(("examples", "place"), [([8, 2], 2), ([8, 2, 34], 1), ([8, 2, 34, 13], 1)])
def test_fibonacci_takes_the_lead(examples, place):
    assert f"ranks number {place} " in your_hypothesis(examples=examples).summary


@pytest.mark.parametrize(("weight", "quoted"), [(0.1, "83%"), (1e-6, "<0.1%")])
def test_a_typed_hypothesis_competes_with_the_rest(weight, quoted):
    scene = your_hypothesis(name="mine", members="2, 8, 16, 64, 64", examples=FOUR, weight=weight)
    mine = weight / 4**4
    assert column(scene.panels[1], "Probability")["Yours: mine"] == approx(mine / (mine + sum(PRODUCTS.values())))
    assert f"posterior of {quoted}" in scene.summary


def test_a_typed_name_does_not_replace_a_hypothesis():
    found = column(your_hypothesis(name=POWERS, members=[2, 4, 8, 16, 32, 64], examples=FOUR).panels[1], "Probability")
    assert found[POWERS] == approx(found[f"Yours: {POWERS}"])


def test_a_typed_hypothesis_that_cannot_compete_says_why():
    assert "lacks 4" in your_hypothesis(examples=[8, 4]).summary
    assert "no members" in your_hypothesis(members=[]).summary


def test_the_arithmetic_in_the_text_and_the_exercises():
    one = small_number_game().learn([16]).posterior
    assert one["powers of 4"] / one["even numbers"] == approx(10 / 3)
    assert math.log(100, 6 / 5) == approx(25.3, abs=0.05)
    assert (5 / 6) ** 26 < 0.01
    assert math.log(50_000, 50 / 6) == approx(5.1, abs=0.05)
    assert 3.9e6 < math.comb(100, 4) < 4e6


@pytest.mark.parametrize("examples", [FOUR, FOUR[::-1]])
def test_the_reader_s_posterior_is_the_same_in_any_order(examples):
    found = names_after("priors-and-posteriors", "update")["update"](examples)
    assert found == approx({name: PRODUCTS.get(name, 0) / sum(PRODUCTS.values()) for name in found})


@pytest.mark.parametrize(("examples", "favourite"), [(FOUR, "powers of 8"), (FOUR[::-1], "powers of 4")])
def test_a_learner_that_goes_back_to_its_prior_remembers_only_the_last_example(examples, favourite):
    edit = {"belief = belief * likelihood": "belief = prior * likelihood"}
    found, game = names_after("priors-and-posteriors", "update", edit=edit)["update"](examples), small_number_game()
    scores = {name: game.weights[name] * (examples[-1] in h) / len(h) for name, h in game.hypotheses.items()}
    assert found == approx({name: score / sum(scores.values()) for name, score in scores.items()})
    assert max(found, key=found.get) == favourite
