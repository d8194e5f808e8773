"""One student's numbers.

A seed must give the same numbers in every release. So each is picked by its own hash, not by a library's random
generator, and no label or list of options here may change.
"""

import hashlib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from types import MappingProxyType
from typing import TypeVar

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.people.published import WordChoices, lewis_frank

Option = TypeVar("Option")
Rows = dict[str, dict[str, str]]
"""Text to show: by question, and then by what each value is."""

SAMPLE = "12345678"
LONGEST = 40
FLOOR = 0.05
"""Added to every height in question 5."""


@dataclass(frozen=True, eq=False, repr=False)
class Sheet:
    """The numbers for one seed. Print it to see them.

    Attributes:
        seed: The seed, without capitals, spaces or a number's leading zeros.
        hypotheses: Question 1's four sets, by name.
        prior: Their prior probabilities, by name.
        examples: Its two examples.
        y: Its query.
        shown: The examples that people saw, in question 3.
        rule_weight: Its λ.
        scale: Its σ.
        levels: The healthy levels of question 4.
        level: Its query.
        k: The exponent of its second prior.
        heights: The heights of dalmatians, dogs and animals, in question 5.
        experiments: Two of Lewis and Frank's experiments, one in each order of trials.
        margin: The half-way distance to be reached in question 6.
    """

    seed: str
    hypotheses: Mapping[str, frozenset[int]]
    prior: Mapping[str, float]
    examples: tuple[int, ...]
    y: int
    shown: tuple[int, ...]
    rule_weight: float
    scale: int
    levels: tuple[int, ...]
    level: int
    k: int
    heights: tuple[float, float, float]
    experiments: tuple[int, int]
    margin: float

    def __repr__(self) -> str:
        return as_text(self.seed, given_rows(self))


def sheet(seed: str | int) -> Sheet:
    """The numbers for a seed, such as a student number. Capitals, spaces and a number's leading zeros do not matter."""
    tidied = tidied_seed(seed)

    def pick(label: str, options: Sequence[Option]) -> Option:
        return pick_for(tidied, label, options)

    step, low = pick("step", (3, 4, 5, 6)), pick("low", range(11, 62, 5))
    high = low + pick("length", (30, 35, 40)) - 1
    sets = {
        f"multiples of {step}": range(step, 101, step),
        f"multiples of {2 * step}": range(2 * step, 101, 2 * step),
        f"{low} to {high}": range(low, high + 1),
        "odd numbers": range(1, 101, 2),
    }
    # The broad rule's prior is odd, so that it is never exactly 8 or 16 times the narrow rule's: that would be a tie.
    percents = [pick("broad", range(51, 60, 2)), pick("narrow", range(2, 11)), pick("range", range(15, 26))]
    narrow = [x for x in range(low, high + 1) if x % (2 * step) == 0]
    first = pick("first", narrow)

    lowest, spread = pick("lowest", range(30, 46)), pick("spread", range(10, 21))
    between = [lowest + pick(f"level {index}", range(1, spread)) for index in range(pick("between", (1, 2, 3)))]
    return Sheet(
        seed=tidied,
        hypotheses=MappingProxyType({name: frozenset(members) for name, members in sets.items()}),
        prior=MappingProxyType({name: p / 100 for name, p in zip(sets, [*percents, 100 - sum(percents)], strict=True)}),
        examples=(first, pick("second", [x for x in narrow if x != first])),
        y=pick("y", [x for x in range(low, high + 1) if x % (2 * step) == step]),
        shown=pick("shown", ((16, 23, 19, 20), (60, 52, 57, 55), (81, 98, 86, 93))),
        rule_weight=pick("rule weight", (0.5, 0.6, 0.7, 0.8)),
        scale=pick("scale", range(10, 21)),
        levels=tuple(sorted([lowest, *between, lowest + spread])),
        level=lowest + spread + pick("distance", range(3, 10)),
        k=pick("k", (0, 2, 3)),
        heights=(
            pick("dalmatians", range(4, 13)) / 100,
            pick("dogs", range(20, 31)) / 100,
            pick("animals", range(65, 81)) / 100,
        ),
        experiments=(pick("one first", (1, 2, 3, 7, 8, 9)), pick("three first", (4, 5, 6, 10, 11, 12))),
        margin=pick("margin", (0.3, 0.4, 0.5, 0.6)),
    )


def pick_for(tidied: str, label: str, options: Sequence[Option]) -> Option:
    """The option that a tidied seed has under this label."""
    digest = hashlib.sha256(f"{tidied}/{label}".encode()).digest()
    return options[int.from_bytes(digest[:8]) % len(options)]


def tidied_seed(seed: object) -> str:
    """The seed without capitals, spaces or a number's leading zeros."""
    if isinstance(seed, bool) or not isinstance(seed, str | Integral):
        raise InputError(f'The seed is {shown(seed)}. Use a whole number, or text in quotes, such as "{SAMPLE}".')
    text = "".join(filter(str.isprintable, "".join(unicodedata.normalize("NFKC", str(seed)).casefold().split())))
    if not 0 < len(text) <= LONGEST:
        raise InputError(f"The seed has {len(text):,} characters. Use from 1 to {LONGEST}, such as a student number.")
    return str(int(text)) if text.isdecimal() else text


def basic_level_choices(experiment: int) -> list[WordChoices]:
    """How often people chose the basic level after one example, and after three subordinate ones."""
    rows = {row.examples: row for row in lewis_frank() if (row.experiment, row.level) == (experiment, "basic")}
    return [rows["one"], rows["three subordinate"]]


def given_rows(mine: Sheet) -> Rows:
    """All that the questions refer to."""
    people = {}
    for experiment in mine.experiments:
        one, three = basic_level_choices(experiment)
        people[f"experiment {experiment} ({one.order})"] = f"{one.proportion:.2f}, {three.proportion:.2f}"
    return {
        "Questions 1 and 2": {
            **{f"prior of “{name}”": f"{prior:.2f}" for name, prior in mine.prior.items()},
            "examples X": _listed(mine.examples),
            "query y": str(mine.y),
        },
        "Question 3": {
            "examples": _listed(mine.shown),
            "prior of rules λ": str(mine.rule_weight),
            "scale σ": str(mine.scale),
        },
        "Question 4": {"healthy levels": _listed(mine.levels), "query y": str(mine.level), "exponent k": str(mine.k)},
        "Question 5": {
            f"height of {node}": f"{height:.2f}"
            for node, height in zip(("dalmatians", "dogs", "animals"), mine.heights, strict=True)
        }
        | people,
        "Question 6": {"margin m": str(mine.margin)},
    }


def as_text(seed: str, rows: Rows) -> str:
    """The rows under their questions, for printing."""
    lines = [f"Seed {seed}"]
    for question, values in rows.items():
        lines += [question, *(f"  {name:<34}{value}" for name, value in values.items())]
    return "\n".join(lines)


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
