"""What the how-to says of its own cells."""

from notebook_cells import names_after
from pytest import approx

PAGE = "your-own-explorer"


def test_the_multiples_of_10_lead_until_the_edit_adds_those_of_20():
    # The multiples of 1, 2, 4, 5, 10 and 20 cover 20, 40 and 60. The likelihood of each is in proportion to k³.
    before, after = (names_after(PAGE, "predict", edit)["predict"] for edit in ({}, {"range(1, 11)": "range(1, 21)"}))
    covering, others = 1 + 2**3 + 5**3 + 10**3, 4**3
    assert before([20, 40, 60])[[9, 29, 49]] == approx(covering / (covering + others))
    assert after([20, 40, 60])[[9, 29, 49]] == approx(covering / (covering + others + 20**3))


def test_one_of_four_equal_hypotheses_answers_the_question():
    assert names_after(PAGE, "question")["question"].expected() == approx(1 / 4)
