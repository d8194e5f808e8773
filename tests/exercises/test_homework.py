"""The homework's answers, worked again with no model from the library."""

import json
import math
import re
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from book_pages import ROOT
from pytest import approx
from scipy.integrate import quad

import conceptlib as cl
from conceptlib.explorers.homework import your_numbers
from conceptlib.explorers.marking_guide import their_answers
from conceptlib.homework import sheet
from conceptlib.homework.answers import answers
from conceptlib.homework.sheets import basic_level_choices
from conceptlib.people import tenenbaum

SEEDS = ["12345678", "ab1234", "Zoë", *range(17)]
RANGES = [(16, 23, 19, 20), (60, 52, 57, 55), (81, 98, 86, 93)]


def test_seeds_give_the_numbers_that_they_gave_in_version_1():
    pinned = (ROOT / "tests" / "exercises" / "sheets-version-1.txt").read_text(encoding="utf-8")
    assert "".join(f"{sheet(seed)}\n" for seed in SEEDS[:8]) == pinned


def test_a_seed_may_be_typed_carelessly():
    assert repr(sheet(1234)) == repr(sheet(" 00 1234")) == repr(sheet("１２３４")) != repr(sheet(1235))
    assert repr(sheet("AB 12")) == repr(sheet("ab12"))


@pytest.mark.parametrize("seed", ["", "  ", None, 1.5, True, "x" * 41])
def test_an_unusable_seed_is_refused(seed):
    with pytest.raises(cl.InputError, match="The seed"):
        sheet(seed)


def test_no_two_of_a_large_class_have_the_same_sheet():
    assert len({repr(sheet(seed)).partition("\n")[2] for seed in range(20270000, 20270300)}) == 300


@pytest.mark.parametrize("seed", SEEDS)
def test_questions_1_and_2_by_exact_fractions(seed):
    mine, parts = sheet(seed), answers(seed).parts
    sets, priors = list(mine.hypotheses.values()), [Fraction(round(100 * p), 100) for p in mine.prior.values()]

    def posterior(n):
        weights = [p * (h >= set(mine.examples)) / Fraction(len(h)) ** n for h, p in zip(sets, priors, strict=True)]
        return [weight / sum(weights) for weight in weights]

    def mean(value, n=2):
        return float(sum(p * value(h) for h, p in zip(sets, posterior(n), strict=True)))

    assert sum(priors) == 1
    assert list(parts["1a"].values()) == approx([float(p) for p in posterior(2)])
    assert list(parts["1b"].values()) == approx([mean(lambda h: mine.y in h), 1, 0])
    assert parts["1c"]["g(y), weak"] == approx(mean(lambda h: mine.y in h, n=0))
    assert parts["1d"]["y is drawn next"] == approx(mean(lambda h: (mine.y in h) / len(h)))
    assert parts["1e"]["examples in all"] == next(n for n in count() if posterior(n)[1] == max(posterior(n)))
    assert parts["2b"]["sum of g"] == approx(mean(len))


def test_every_sheet_tells_the_story_that_the_guide_describes():
    for mine in map(sheet, range(1500)):
        assert [h >= set(mine.examples) for h in mine.hypotheses.values()] == [True, True, True, False]
        assert [mine.y in h for h in mine.hypotheses.values()][:3] == [True, False, True]
        sizes, priors = np.array([len(h) for h in mine.hypotheses.values()][:3], float), list(mine.prior.values())
        assert (sizes.argmin(), np.argmax(priors[:3] / sizes**2), np.argmax(priors[:3] / sizes**5)) == (1, 0, 1)
        assert 2 <= sizes[0] / sizes[1] < 2.1
        assert min(priors) > 0


def predicted_for_people(examples, scale, theta):
    """No rule fits these examples, so λ drops out and only intervals remain."""
    ratings = tenenbaum().means(examples)
    left, right = np.meshgrid(np.arange(1, min(examples) + 1), np.arange(max(examples), 101))
    size = right - left + 1.0
    weight = size * np.exp(-size / scale) * size ** (-4 * theta)
    model = np.array([weight[(left <= y) & (y <= right)].sum() / weight.sum() for y in ratings])
    return np.array(list(ratings)), model, np.array(list(ratings.values()))


def fit(examples, scale, theta):
    _, model, people = predicted_for_people(examples, scale, theta)
    return [np.corrcoef(model, people)[0, 1] ** 2, np.mean(model - people)]


@pytest.mark.parametrize("seed", SEEDS)
def test_question_3_by_listing_the_intervals(seed):
    mine = sheet(seed)
    expected = [*fit(mine.shown, mine.scale, 1), *fit(mine.shown, mine.scale, 0)]
    assert list(answers(seed).parts["3b"].values()) == approx(expected)


@pytest.mark.parametrize("examples", RANGES)
def test_people_differ_from_the_model_as_the_guide_says(examples):
    for scale in range(10, 21):
        (strong, low), (weak, high) = fit(examples, scale, 1), fit(examples, scale, 0)
        assert strong > weak
        assert high > abs(low)
    assert fit(examples, 5, 0)[0] > fit(examples, 10, 0)[0] + 0.04
    probes, model, people = predicted_for_people(examples, 15, 1)
    between = people[(model > 0.999) & ~np.isin(probes, examples)]
    assert between == approx(0.77, abs=0.07)
    assert people[model < 0.01].mean() == approx(0.1, abs=0.05)


@pytest.mark.parametrize("seed", SEEDS)
def test_questions_4_and_6_by_integration(seed):
    mine, parts = sheet(seed), answers(seed).parts
    low, high, n = min(mine.levels), max(mine.levels), len(mine.levels)

    def g(y, n, k):
        def covering(top):
            reach = (top - low) / (high - low)
            return quad(lambda s: (s - reach) * s ** -(n + k), reach, np.inf, epsabs=0)[0]

        return covering(y) / covering(high)

    assert list(parts["4b"].values()) == approx([g(mine.level, n, 1), g(mine.level, n, mine.k)])
    needed = parts["6a"]["examples needed"]
    assert g(high + mine.margin, needed, 1) < 0.5 < g(high + mine.margin, needed - 1, 1)
    assert needed == math.ceil(1 + math.log(2) / math.log(1 + mine.margin / (high - low)))


@pytest.mark.parametrize("seed", SEEDS)
def test_question_5_from_three_nodes(seed):
    heights = np.array(sheet(seed).heights)
    weights = [np.diff([*heights, 1]) / (heights + 0.05) ** n for n in (1, 3, 1)]
    assert list(answers(seed).parts["5a"].values()) == approx([w[1:].sum() / w.sum() for w in weights])


def test_people_narrow_a_word_only_when_one_example_comes_first():
    for first, second in {sheet(seed).experiments for seed in range(200)}:
        (one, three), (late_one, early_three) = basic_level_choices(first), basic_level_choices(second)
        assert (one.order, late_one.order) == ("one first", "three first")
        assert one.proportion - three.proportion > 0.3 > late_one.proportion
        assert late_one.proportion - early_three.proportion < 0.01


def test_the_explorers_show_the_seed_that_is_typed():
    given, worked = your_numbers(seed="AB 1234").panels[0].table, their_answers(seed="AB 1234").panels[1].table
    assert given["Value"][list(given["Name"]).index("query y")] == str(sheet("ab1234").y)
    assert float(worked["Value"][-1]) == answers("ab1234").parts["6a"]["examples needed"]


def test_the_guide_gives_the_marks_that_the_homework_promises():
    def marks(page, pattern):
        cells = json.loads((ROOT / "book" / f"{page}.ipynb").read_text(encoding="utf-8"))["cells"]
        return [int(mark) for cell in cells for mark in re.findall(pattern, "".join(cell["source"]))]

    promised = marks("homework", r'answer_box\(\s*"\w+",\s*(\d)')
    assert promised == marks("marking-guide", r"\*\*\(\w\) (\d) mark")
    assert sum(promised) == sum(marks("homework", r"\*(\d+) marks, about")) == 50
