"""Each number exercise, worked from its prompt with no model from the library."""

import math
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import quad

from conceptlib.exercises import NumberExercise
from conceptlib.exercises.checking import check
from conceptlib.exercises.lookup import every_exercise, find

NUMBERS = range(1, 101)


def multiples(k):
    return set(range(k, 101, k))


def powers(k):
    return {k**n for n in range(1, 7) if k**n <= 100}


def the_32_hypotheses():
    """Each with its prior weight."""
    others = [{n * n for n in range(1, 11)}, set(NUMBERS), powers(2) | {37}, powers(2) - {32}]
    others += [*map(multiples, range(3, 11)), *map(powers, range(2, 11))]
    others += [set(range(digit, 101, 10)) for digit in range(1, 10)]
    assert len(others) == 30
    return [(multiples(2), 0.5), (set(NUMBERS) - multiples(2), 0.5), *((h, 0.1) for h in others)]


def predicted(hypotheses, examples, y, exponent=1):
    scores = [(h, prior / len(h) ** (exponent * len(examples))) for h, prior in hypotheses if h >= set(examples)]
    return sum(score for h, score in scores if y in h) / sum(score for _, score in scores)


def covering(span, n, beta=0):
    """The integral over intervals that cover a span, of likelihood s^-n times prior s^-(1 + β)."""
    return quad(lambda s: (s - span) * s ** -(n + 1 + beta), span, np.inf, epsabs=0)[0]


def area(points, angle):
    turned = np.array([complex(*point) for point in points]) * np.exp(-1j * angle)
    return np.ptp(turned.real) * np.ptp(turned.imag)


def inlier_score(kept, rejected, span):
    """ε = 0.1, L = 100, δ = 1 and β = 1."""
    return 0.9**kept * (0.1 / 100) ** rejected * covering(span + 1, kept, beta=1)


def ceiling(people):
    chances = np.array([0.3, 0.7])
    return chances.var() / (chances.var() + np.mean(chances * (1 - chances)) / people)


CORNERS = [(0, 1), (1, 0), (3, 2), (2, 3), (1, 1)]
INTERVALS = [(set(range(low, high + 1)), 1) for low in range(1, 6) for high in range(low, 6)]
ANSWERS = {
    "share-of-the-vote": predicted([(h, 1) for h, _ in the_32_hypotheses()], [9, 81], 27, exponent=0),
    "size-of-a-coincidence": (len(multiples(9)) / len(powers(3))) ** 3,
    "posterior-of-the-squares": predicted([({n * n for n in range(1, 11)}, 0.1), (multiples(2), 0.9)], [16, 36], 9),
    "overturn-the-prior": next(n for n in count() if Fraction(1, 9) ** n > 50 * Fraction(1, 10) ** n),
    "a-weighted-vote": predicted(the_32_hypotheses(), [10, 20], 15),
    "a-slope-by-hand": predicted(INTERVALS, [2, 3], 4),
    "a-new-patient": covering(55 - 30, 3) / covering(50 - 30, 3) * covering(60 - 45, 3) / covering(60 - 50, 3),
    "two-close-readings": covering(64 - 50 + 2, 2, beta=0.5) / covering(52 - 50 + 2, 2, beta=0.5),
    "odds-for-a-word": ((0.8 - 0.5) / (0.5 + 0.1) ** 2) / ((1 - 0.8) / (0.8 + 0.1) ** 2),
    "examples-to-be-sure": next(n for n in count() if 11**n >= 20 * 10**n),
    "odds-of-an-outlier": inlier_score(2, 1, 14 - 10) / inlier_score(3, 0, 59 - 10),
    "odds-of-an-angle": (area(CORNERS, 0) / area(CORNERS, math.pi / 4)) ** 4,
    "widen-the-window": (0.2 / 6) / (0.2 / 6 + 0.8 / 6**2),  # Each box brings a factor of 1/L.
    "people-for-a-ceiling": next(people for people in count(1) if ceiling(people) >= 0.9),
}


def test_every_number_exercise_is_worked_here():
    assert set(ANSWERS) == {exercise.name for exercise in every_exercise() if isinstance(exercise, NumberExercise)}


@pytest.mark.parametrize(("name", "answer"), ANSWERS.items())
def test_the_answer_passes_to_three_figures_and_a_near_miss_does_not(name, answer):
    exercise = find(name)
    assert exercise.expected() == approx(answer, rel=1e-6)
    assert check(exercise, f"{answer:.3g}").status == "right"
    assert check(exercise, f"{answer * 1.012:.6g}").status == "wrong"
