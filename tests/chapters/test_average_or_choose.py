"""The figures and the "try this" of chapter 4."""

import math

import numpy as np
import pytest
from notebook_cells import names_after, sources
from pytest import approx
from scenes import by_number

import conceptlib as cl
from conceptlib.explorers.average_or_choose import (
    four_ingredients,
    four_learners,
    one_more_example,
    the_long_run,
    weighted_vote,
)
from conceptlib.people import tenenbaum

POWERS = [16, 8, 2, 64]
SETS, WEIGHTS = cl.small_number_game().hypotheses, cl.small_number_game().weights


def scores(examples):
    return {name: WEIGHTS[name] / len(h) ** len(examples) for name, h in SETS.items() if set(examples) <= h}


def posterior(examples):
    found = scores(examples)
    return {name: score / sum(found.values()) for name, score in found.items()}


def entropy(examples):
    return -sum(p * math.log2(p) for p in posterior(examples).values())


def accepted(panel):
    return {y: g for y, g in by_number(panel).items() if g}


def test_the_worked_case_of_16_and_32():
    assert sorted(posterior([16]).values(), reverse=True) == approx(
        [0.356, 0.178, 0.107, 0.107, 0.107, 0.089, 0.043, 0.011, 0.002, 0.002], abs=5e-4
    )
    assert sum(scores([16]).values()) == approx(0.0937, abs=5e-5)
    assert sum(scores([16, 32])[name] * len(SETS[name]) for name in scores([16, 32])) == approx(0.0401, abs=5e-5)
    assert "vote of 6 out of 10" in weighted_vote().summary
    assert by_number(weighted_vote().panels[0])[32] == approx(0.43, abs=0.005)


@pytest.mark.parametrize("examples", [[], [16], [64], POWERS])
@pytest.mark.parametrize("query", [4, 32, 64, 87])
def test_the_weighted_rows_sum_to_the_prediction(examples, query):
    total, rows = weighted_vote(examples=examples, query=query).panels
    expected = sum(p for name, p in posterior(examples).items() if query in SETS[name])
    assert rows.table["Weight"] @ rows.table[f"Has {query}"] == approx(expected)
    assert by_number(total)[query] == approx(expected)


def test_pointing_at_a_number_shows_its_voters():
    for panel in weighted_vote().panels:
        assert (panel.pointer.control, panel.pointer.hover) == ("query", True)
    table = weighted_vote(query=87).panels[1].table
    assert [name for name, vote in zip(table["Hypothesis"], table["Has 87"], strict=True) if vote] == ["all numbers"]
    assert len(weighted_vote(examples=POWERS).panels[1].table["Hypothesis"]) == 5


@pytest.mark.parametrize(("examples", "bits"), [([16], 2.62), (POWERS, 0.20)])
def test_the_entropy_falls(examples, bits):
    assert entropy(examples) == approx(bits, abs=0.005)
    assert f"{bits:.2f} bits" in four_learners(examples=examples).summary


@pytest.mark.parametrize(
    ("examples", "following", "before", "after"),
    [([16], 4, 12.8, 4.9), ([16], 10, 12.8, 52.4), ([16], 87, 12.8, 100), (POWERS, 10, 6.0, 50.3)],
)
def test_one_more_example_can_narrow_or_widen(examples, following, before, after):
    now, _, then = one_more_example(examples=examples, following=following).panels
    for panel, seen, width in [(now, examples, before), (then, [*examples, following], after)]:
        assert sum(p * len(SETS[name]) for name, p in posterior(seen).items()) == approx(width, abs=0.05)
        assert panel.table["Chance"].sum() == approx(width, abs=0.05)


def test_on_average_the_width_stays_and_the_entropy_falls():
    coming = one_more_example().panels[1].table["Chance of coming next"]
    widths = [one_more_example(following=x).panels[2].table["Chance"].sum() for x in range(1, 101)]
    assert coming.sum() == approx(1)
    assert coming[3] > 0.1 > 0.01 > coming[9] > coming[86]
    assert coming @ widths == approx(one_more_example().panels[0].table["Chance"].sum())
    assert coming @ [entropy([16, x]) for x in range(1, 101)] < entropy([16])


def test_the_choosers_jump_from_rule_to_rule():
    _, best, smallest, _ = four_learners().panels
    assert accepted(best) == accepted(smallest) == {4: 1, 16: 1, 64: 1}
    for examples in ([16, 8], POWERS):
        _, best, smallest, _ = four_learners(examples=examples).panels
        assert set(accepted(best)) == {2, 4, 8, 16, 32, 64}
        assert set(accepted(smallest)) == {2, 4, 8, 16, 64}
    assert set(accepted(four_learners(examples=[16, 6]).panels[2])) == set(range(6, 100, 10))


def test_weak_bayes_is_left_out_when_the_others_agree():
    average, best, smallest, vote = map(by_number, four_learners(examples=[*POWERS, 4, 32]).panels)
    assert best == smallest == approx(average, abs=0.005)
    assert vote[88] == approx(1 / 2)


@pytest.mark.parametrize("draw", range(1, 51, 7))
def test_three_learners_find_the_truth(draw):
    errors, entropies, _ = (panel.table for panel in the_long_run(draw=draw).panels)
    assert [errors[name][-1] for name in ("Bayes", "MAP", "ML")] == approx([0, 0, 0], abs=1e-6)
    assert errors["Weak Bayes"][-1] == approx(45 / 4 + 49 / 16)
    assert [entropies[name][-1] for name in ("Bayes", "Weak Bayes")] == approx([0, 2], abs=1e-3)


def test_ml_does_worst_on_the_first_even_number():
    errors = the_long_run(truth="even numbers").panels[0].table
    assert errors["ML"][0] == 40 > max(errors[name][0] for name in ("Bayes", "MAP", "Weak Bayes"))


def test_map_gives_in_at_the_26th_example():
    errors, entropies, _ = (panel.table for panel in the_long_run(truth="powers of 2 except 32").panels)
    assert (6 / 5) ** 25 < 100 < (6 / 5) ** 26
    assert list(errors["MAP"][24:26]) == [1, 0]
    assert entropies["Bayes"][4] < entropies["Bayes"][24] == approx(1, abs=0.01)


def test_a_learner_can_be_certain_and_wrong():
    errors, entropies, prediction = the_long_run(truth="multiples of 12", count=40).panels
    assert [errors.table[name][-1] for name in ("Bayes", "MAP", "ML")] == approx([16 - 8] * 3, abs=1e-4)
    assert entropies.table["Bayes"][-1] < 1e-4
    assert prediction.table["Chance"] == approx([float(y % 6 == 0) for y in range(1, 101)], abs=1e-4)


def test_each_missing_ingredient_has_its_own_failure():
    def without(*names):
        return four_ingredients(**dict.fromkeys(names, False))

    unseen = [g for y, g in by_number(without("listed").panels[1]).items() if y not in (8, 16)]
    ways = [math.comb(98, extra) / (extra + 2) ** 2 for extra in range(99)]
    assert unseen == approx([np.average(range(99), weights=ways) / 98] * 98)
    assert unseen[0] == approx(0.49, abs=0.005)
    assert accepted(without("listed", "averaging").panels[1]) == {8: 1, 16: 1}
    assert "leader is “powers of 2 except 32”" in without("prior").summary
    assert by_number(without("prior").panels[1])[37] == approx(0.21, abs=0.005)
    assert "leader is “even numbers”" in without("strong").summary
    assert "leader is “even numbers”" in four_ingredients(examples=POWERS * 10, strong=False).summary
    assert [by_number(panel)[24] for panel in without("averaging").panels] == approx([0.27, 0], abs=0.005)


def test_the_checkboxes_build_ml_and_weak_bayes():
    *_, smallest, vote = four_learners(examples=[16, 8]).panels
    assert by_number(four_ingredients(prior=False, averaging=False).panels[1]) == approx(by_number(smallest))
    assert by_number(four_ingredients(prior=False, strong=False).panels[1]) == approx(by_number(vote))


def test_people_favour_the_numbers_that_map_refuses():
    ratings = {y: mean for y, mean in tenenbaum().means([16]).items() if y != 16}
    assert sorted(ratings, key=ratings.get)[-2:] == [32, 8]
    assert [ratings[8], ratings[32]] == approx([0.69, 0.65], abs=0.0051)


def vote_of(weights):
    return [sum(w for name, w in weights.items() if y in SETS[name]) / sum(weights.values()) for y in range(1, 101)]


def four_by_hand(examples):
    found = scores(examples)
    smallest = min(len(SETS[name]) for name in found)
    return {
        "Bayes": vote_of(found),
        "MAP": vote_of({name: math.isclose(score, max(found.values())) for name, score in found.items()}),
        "ML": vote_of({name: len(SETS[name]) == smallest for name in found}),
        "Weak Bayes": vote_of(dict.fromkeys(found, 1)),
    }


@pytest.mark.parametrize("examples", [[16], [16, 8], POWERS, [*POWERS, 4, 32], [36], [16, 6], [16, 8, 2] * 9])
def test_the_reader_s_four_learners(examples):
    found = names_after("average-or-choose", "compare")["compare"](examples)
    for name, expected in four_by_hand(examples).items():
        assert found[name] == approx(expected), name


@pytest.mark.parametrize(("cutoff", "kept", "quoted"), [(0.4, 2, 1 / 3), (0.1, 7, 0.42)])
def test_a_short_list_comes_close_to_averaging(cutoff, kept, quoted):
    compare = names_after("average-or-choose", "compare", edit={"cutoff = 0.9999": f"cutoff = {cutoff}"})["compare"]
    best = dict(sorted(scores([16]).items(), key=lambda pair: -pair[1])[:kept])
    assert compare([16])["MAP"] == approx(vote_of(best))
    assert vote_of(best)[32 - 1] == approx(quoted, abs=0.005)


def simulated(concepts):
    """The names that the figure's cell has set by the time that it starts to draw."""
    names = dict(names_after("average-or-choose", "compare"))
    simulation = next(source for source in sources("average-or-choose") if "1000" in source).split("\nfig, ")[0]
    exec(simulation.replace("1000", str(concepts)), names)
    return names


def test_averaging_has_the_least_error_on_a_thousand_concepts():
    names = simulated(1000)
    errors, entropy = names["errors"], names["entropy"]
    assert all((errors["Bayes"][:3] < errors[name][:3]).all() for name in ("MAP", "ML", "Weak Bayes"))
    assert max(errors["MAP"][5], errors["ML"][5]) < 0.5 < 10 < errors["Weak Bayes"][-1]
    assert [entropy[0], entropy[-1]] == approx([2, 0], abs=0.2)


def test_the_simulation_scores_each_learner_as_a_loop_would():
    names = simulated(30)
    runs = [(list(SETS.values())[row], drawn) for row, drawn in zip(names["concepts"], names["drawn"].T, strict=True)]
    assert all(set(drawn) <= concept for concept, drawn in runs)
    for n in (1, 4):
        guesses = [four_by_hand(drawn[:n]) for _, drawn in runs]
        truth = np.array([[y in concept for y in range(1, 101)] for concept, _ in runs])
        for name, errors in names["errors"].items():
            assert errors[n - 1] == approx(np.sum(([guess[name] for guess in guesses] - truth) ** 2) / 30)
        assert names["entropy"][n - 1] == approx(np.mean([entropy(drawn[:n]) for _, drawn in runs]))
