"""What a student is asked on the rating page, and what they hand in. Both hosts use it."""

import random
from collections.abc import Iterable, Mapping
from typing import Any

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.people.classroom.code_symbols import new_tag
from conceptlib.people.classroom.codes import rating_code
from conceptlib.people.classroom.writing import hand_in_csv
from conceptlib.people.published import SETS, tenenbaum
from conceptlib.people.ratings import unordered

QUESTION = "How likely is it to accept each number below?"
ENDS = "1 = surely not", "7 = surely"


def letter_of(examples: Iterable[int]) -> str:
    """The letter of the set with these examples, in any order."""
    given = checks.numbers_up_to(100, "examples", examples)
    for letter, known in SETS.items():
        if unordered(known) == unordered(given):
            return letter
    offer = ", ".join(str(list(known)) for known in SETS.values())
    raise InputError(f"There are no probes for the examples {checks.shown(list(given))}. Choose from {offer}.")


def probes_of(letter: str) -> list[int]:
    """Tenenbaum's probes, in one fixed shuffle: rising order would draw the eye to intervals."""
    probes = list(tenenbaum().means(SETS[letter]))
    random.Random(1).shuffle(probes)
    return probes


def hand_in(letter: str, answers: Mapping[Any, int], tag: str | None, student: str) -> dict[str, str]:
    """The code and the file for these answers, and the tag, which the host must keep and pass next time."""
    tag, ratings = tag or new_tag(), {int(probe): rating for probe, rating in answers.items()}
    try:
        code, table = rating_code(SETS[letter], ratings, tag), hand_in_csv(SETS[letter], ratings, tag, student)
    except InputError as error:
        return {"error": str(error)}
    return {"tag": tag, "code": code, "csv": table, "file": f"ratings-{letter}-{tag}.csv"}
