"""Published human data, read on first use."""

import csv
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.models.bayes import Floats, frozen
from conceptlib.people.ratings import Examples, Ratings, tallied

LEUVEN_CATEGORIES = ("mammals", "vegetables", "vehicles")


@dataclass(frozen=True)
class IntervalRatings:
    """The mean ratings of 22 people for one set of examples on a line.

    Attributes:
        scenario: The story: "temperature", "soil pH" or "foraging time".
        axis_low: The low end of the line that people saw.
        axis_high: Its high end.
        examples: The values known to be in the concept.
        probes: The 24 values that people were asked about.
        means: The mean rating of each probe, from 0 to 1.
        standard_errors: The standard error of each mean.
    """

    scenario: str
    axis_low: float
    axis_high: float
    examples: tuple[float, ...]
    probes: tuple[float, ...]
    means: tuple[float, ...]
    standard_errors: tuple[float, ...]


@dataclass(frozen=True)
class WordChoices:
    """How often people extended a new word to one level of a taxonomy, in one condition of one experiment.

    Attributes:
        experiment: The experiment's number, from 1 to 12.
        order: "one first" if the trials with one example came first, or else "three first".
        timing: Whether the examples were "simultaneous" or "sequential".
        examples: "one", "three subordinate", "three basic" or "three superordinate".
        level: The level of the test objects: "subordinate", "basic" or "superordinate".
        proportion: The share of those objects that people chose.
        standard_error: The standard error of that share.
        people: How many people took part.
    """

    experiment: int
    order: str
    timing: str
    examples: str
    level: str
    proportion: float
    standard_error: float
    people: int


@cache
def tenenbaum() -> Ratings:
    """Tenenbaum (1999, 2000): the mean ratings of 8 people, for 8 example sets with 30 probes each."""
    rows = _rows("tenenbaum_number_game")[1:]
    return Ratings(tallied((_set(examples), int(probe), 8 * float(mean), 8) for examples, probe, mean in rows), 8)


@cache
def bigelow() -> Ratings:
    """Bigelow and Piantadosi (2016, CC BY): the share of yes answers to each number from 1 to 100.

    These are 204 of the study's 255 example sets. Two of them, 8 16 and 16 8, differ only in order and are pooled,
    so `sets` lists 203. That moves the r² of `NumberGame()` from 0.357 to 0.358. `raters` is the 606 people of the
    whole study.
    """
    rows = _rows("bigelow_number_game")[1:]
    answers = ((_set(examples), int(probe), int(yes), int(yes) + int(no)) for examples, probe, yes, no in rows)
    return Ratings(tallied(answers), 606)


@cache
def navarro() -> tuple[IntervalRatings, ...]:
    """Navarro, Dry and Lee (2012), experiment 1: three stories, each with three growing sets of examples."""
    records = []
    for (scenario, low, high, examples), rows in groupby(_rows("navarro_intervals")[1:], key=lambda row: row[:4]):
        probes, means, errors = zip(*(map(float, row[4:7]) for row in rows), strict=True)
        values = tuple(map(float, examples.split()))
        records.append(IntervalRatings(scenario, float(low), float(high), values, probes, means, errors))
    return tuple(records)


@cache
def lewis_frank() -> tuple[WordChoices, ...]:
    """Lewis and Frank (2018): 12 experiments on word learning. The first two replicate Xu and Tenenbaum (2007)."""
    return tuple(
        WordChoices(int(number), order, timing, examples, level, float(share), float(error), int(people))
        for number, order, timing, examples, level, share, error, people in _rows("lewis_frank_word_learning")[1:]
    )


def leuven(category: str) -> tuple[tuple[str, ...], Floats]:
    """De Deyne et al. (2008): the names of 13 objects, and their mean rated similarities, where 1 is identical.

    Args:
        category: "mammals", "vegetables" or "vehicles".
    """
    name = checks.folded(category)
    if name not in LEUVEN_CATEGORIES:
        raise InputError(f"category is {checks.shown(category)}. Use {' or '.join(map(repr, LEUVEN_CATEGORIES))}.")
    return _similarities(name)


@cache
def _similarities(category: str) -> tuple[tuple[str, ...], Floats]:
    header, *rows = _rows(f"leuven_{category}")
    return tuple(header[1:]), frozen(np.array([row[1:] for row in rows], dtype=float))


@cache
def _set(text: str) -> Examples:
    return tuple(map(int, text.split()))


def _rows(name: str) -> list[list[str]]:
    return list(csv.reader((Path(__file__).parent / "data" / f"{name}.csv").read_text(encoding="utf-8").splitlines()))
