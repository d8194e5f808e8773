"""Rating codes: one student's answers as a line of letters and digits that can be typed or pasted."""

import math
from collections.abc import Iterable, Mapping

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.people.classroom.code_symbols import (
    EXPERIMENT,
    PREFIX,
    RATINGS,
    Fields,
    codes_in,
    is_tag,
    new_tag,
    spell,
    take_tag,
)
from conceptlib.people.classroom.pooling import checked_text, place, pooled
from conceptlib.people.ratings import Examples, HandIn, Ratings

LIMIT, MOST_EXAMPLES, TOP_RATING = 100, 20, 7


def rating_code(examples: Iterable[int], ratings: Mapping[int, int | None], tag: str | None = None) -> str:
    """The code for one student's answers.

    Args:
        examples: The 1 to 20 examples that were shown, each from 1 to 100.
        ratings: For each probe from 1 to 100, a whole number from 1 (no) to 7 (yes), or None if left blank.
        tag: The student's tag, from `new_tag`. Keep it, so that a code made twice is the same. By default, a new one.
    """
    examples, ratings, tag = checked_answers(examples, ratings, tag)
    # The probes are stored as their rank among all sets of that size, which is under half the length of a list.
    rank = sum(math.comb(probe - 1, count) for count, probe in enumerate(ratings, 1))
    fields = [
        (len(examples) - 1, MOST_EXAMPLES),
        *((example - 1, LIMIT) for example in examples),
        (len(ratings) - 1, LIMIT),
        (rank, math.comb(LIMIT, len(ratings))),
        *((rating or 0, TOP_RATING + 1) for rating in ratings.values()),
    ]
    return spell(RATINGS, tag, fields)


def read_codes(text: str, source: str = "") -> Ratings:
    """A class's ratings from pasted codes, in any letter case, one a line or among other text.

    A mistyped code raises an error that names its row. A code that appears twice counts once, with a notice.

    Args:
        text: Whatever was pasted, up to 5 MB.
        source: What messages should call the text, such as a file's name.
    """
    return ratings_from_codes(text, source)


def ratings_from_codes(
    text: str, source: str = "", skipped: list[InputError] | None = None, notices: Iterable[str] = ()
) -> Ratings:
    """`read_codes`. Given a list `skipped`, it leaves mistyped codes out, and adds an error for each to that list."""
    hand_ins, faults = [], []
    for found in codes_in(checked_text(text, source)):
        if found.fields and found.kind == EXPERIMENT and skipped is None:
            raise InputError(f"The code in {place(found.row, source)} is an experiment's. Use read_experiment.")
        if found.kind == EXPERIMENT and skipped is not None:
            continue
        if hand_in := found.fields and _decoded(found.fields, place(found.row, source)):
            hand_ins.append(hand_in)
            continue
        faults.append(found.fault(source))
        if len(faults) == 5 and skipped is None:
            break
    advice = "Compare with what the student handed in"
    if skipped is not None and hand_ins:
        skipped.extend(InputError(f"{fault} {advice}.") for fault in faults)
    elif faults:
        raise InputError(f"{' '.join(faults[:5])} {advice}, or leave the row out.")
    if not hand_ins:
        raise InputError(f"There is no code in {source or 'the text'}. Each code begins with {PREFIX}{RATINGS}-.")
    return pooled(hand_ins, notices)


def checked_answers(
    examples: Iterable[int], ratings: Mapping[int, int | None], tag: str | None
) -> tuple[Examples, dict[int, int | None], str]:
    """What a student hands in, checked, with the probes in rising order and a tag supplied."""
    examples = checks.numbers_up_to(LIMIT, "examples", examples, MOST_EXAMPLES)
    if not examples:
        raise InputError("There are no examples. Give the ones that the student saw.")
    if not isinstance(ratings, Mapping):
        raise InputError(f"ratings is {checks.shown(ratings)}. Give a rating for each probe, as in {{4: 7, 17: 1}}.")
    answers = {
        probe: None if ratings[probe] is None else checks.whole(f"The rating of {probe}", ratings[probe], 1, TOP_RATING)
        for probe in sorted(checks.numbers_up_to(LIMIT, "probes", list(ratings)))
    }
    if not any(answers.values()):
        raise InputError("Every answer is blank. Rate at least one number.")
    if tag is not None and not is_tag(tag):
        raise InputError(f"tag is {checks.shown(tag)}. Use one from new_tag(), or leave it out.")
    return examples, answers, tag or new_tag()


def _decoded(fields: Fields, where: str) -> HandIn | None:
    tag, take = take_tag(fields), fields.take
    examples = tuple(take(LIMIT) + 1 for _ in range(take(MOST_EXAMPLES) + 1))
    count = take(LIMIT) + 1
    rank, probes = take(math.comb(LIMIT, count)), list[int]()
    for probe in range(LIMIT, 0, -1):
        if count and (below := math.comb(probe - 1, count)) <= rank:
            rank, count, probes = rank - below, count - 1, [probe, *probes]
    answers = tuple((probe, (rating - 1) / (TOP_RATING - 1)) for probe in probes if (rating := take(TOP_RATING + 1)))
    return HandIn("", tag, examples, answers, where) if answers and not fields.left else None
