"""Rating codes: one student's answers as a line of letters and digits that can be typed or pasted."""

import math
import random
import re
from collections.abc import Iterable, Mapping

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.people.classroom.pooling import checked_text, place, pooled
from conceptlib.people.ratings import Examples, HandIn, Ratings

PREFIX, VERSION = "NGC", "A"
ALPHABET = "234679ACDEFGHJKMNPQRTVWXY"
"""Without 0, O, 1, I, L, 5, S, 8, B, Z and U, each of which passes for something else."""
BASE, GROUP, TAG_LENGTH = len(ALPHABET), 5, 6
PRIME = 9_765_619
"""The largest prime below BASE ** GROUP. A code is a multiple of it, which no single slip or swap preserves."""
LIMIT, MOST_EXAMPLES, TOP_RATING = 100, 20, 7

# What follows tells a code, even one typed without hyphens, from a name such as Ngcamu.
_START = re.compile(rf"(?<![A-Z0-9]){PREFIX}([A-Z])(?=\b|[A-Z0-9]{{15}}|\w{{5}}-\w{{5}}-)", re.IGNORECASE | re.ASCII)
# Mail programs wrap lines, quote them with ">", and turn hyphens into dashes.
_SYMBOL = re.compile(r"[\s>\-\u00ad\u200b\u2010-\u2015\u2212]*([A-Za-z0-9])")
_GROUPS = re.compile(r"(?<![A-Za-z0-9])(?:[A-Za-z0-9]{5}-){3}[A-Za-z0-9]{5}")


def new_tag() -> str:
    """A random tag for one student, so that two students with the same answers are still two."""
    return "".join(random.SystemRandom().choices(ALPHABET, k=TAG_LENGTH))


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
        (_value(tag), BASE**TAG_LENGTH),
        (len(examples) - 1, MOST_EXAMPLES),
        *((example - 1, LIMIT) for example in examples),
        (len(ratings) - 1, LIMIT),
        (rank, math.comb(LIMIT, len(ratings))),
        *((rating or 0, TOP_RATING + 1) for rating in ratings.values()),
    ]
    number, capacity = 0, 1
    for value, choices in fields:
        number, capacity = number + value * capacity, capacity * choices
    groups = next(count for count in range(4, BASE) if BASE ** (GROUP * (count - 1) - 1) >= capacity)
    unchecked = (groups * BASE ** (GROUP * (groups - 1) - 1) + number) * BASE**GROUP
    body = _symbols(unchecked + -unchecked % PRIME, GROUP * groups)
    return "-".join([PREFIX + VERSION, *(body[at : at + GROUP] for at in range(0, len(body), GROUP))])


def read_codes(text: str, source: str = "") -> Ratings:
    """A class's ratings from pasted codes, in any letter case, one a line or among other text.

    A mistyped code raises an error that names its row. A code that appears twice counts once, with a notice.

    Args:
        text: Whatever was pasted, up to 5 MB.
        source: What messages should call the text, such as a file's name.
    """
    return ratings_from_codes(text, source)


def ratings_from_codes(text: str, source: str = "", skipped: list[InputError] | None = None) -> Ratings:
    """`read_codes`. Given a list `skipped`, it leaves mistyped codes out, and adds an error for each to that list."""
    text = checked_text(text, source)
    starts = sorted([*_START.finditer(text), *_GROUPS.finditer(text)], key=lambda match: match.start())
    hand_ins, faults = [], []
    row, previous, read_to = 1, 0, 0
    for start in starts:
        row, previous = row + text.count("\n", previous, start.start()), start.start()
        if start.start() < read_to:
            continue
        body, read_to = _body(text, start.end()) if start[0].upper() == PREFIX + VERSION else ("", 0)
        if hand_in := _decoded(body, place(row, source)):
            hand_ins.append(hand_in)
            continue
        typed = text[start.start() : start.start() + 200].split()[0]
        read_to = start.start() + len(typed)
        newer = start.re is _START and start[1].upper() != VERSION
        fault = "mistyped, or from a newer release of conceptlib" if newer else "mistyped or cut short"
        faults.append(f"The code in {place(row, source)}, {checks.shown(typed)}, is {fault}.")
        if len(faults) == 5 and skipped is None:
            break
    advice = "Compare with what the student handed in"
    if skipped is not None and hand_ins:
        skipped.extend(InputError(f"{fault} {advice}.") for fault in faults)
    elif faults:
        raise InputError(f"{' '.join(faults[:5])} {advice}, or leave the row out.")
    if not hand_ins:
        raise InputError(f"There is no code in {source or 'the text'}. Each code begins with {PREFIX}{VERSION}-.")
    return pooled(hand_ins)


def has_codes(text: str) -> bool:
    """Whether the text holds something that begins as a code does."""
    return bool(_START.search(text))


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
    if tag is not None and not (isinstance(tag, str) and len(tag) == TAG_LENGTH and set(tag) <= set(ALPHABET)):
        raise InputError(f"tag is {checks.shown(tag)}. Use one from new_tag(), or leave it out.")
    return examples, answers, tag or new_tag()


def _body(text: str, at: int) -> tuple[str, int]:
    """The symbols of the code that goes on from here, and where it ends. The first one says how many groups follow."""
    body = ""
    while (found := _SYMBOL.match(text, at)) and found[1].upper() in ALPHABET:
        body, at = body + found[1].upper(), found.end()
        if len(body) >= GROUP * ALPHABET.index(body[0]):
            return ("" if re.match("[A-Za-z0-9]", text[at : at + 1]) else body), at
    return "", at


def _decoded(body: str, where: str) -> HandIn | None:
    if len(body) < 4 * GROUP or _value(body) % PRIME:
        return None
    number = _value(body[1:-GROUP])

    def take(choices: int) -> int:
        nonlocal number
        number, value = divmod(number, choices)
        return value

    tag = _symbols(take(BASE**TAG_LENGTH), TAG_LENGTH)
    examples = tuple(take(LIMIT) + 1 for _ in range(take(MOST_EXAMPLES) + 1))
    count = take(LIMIT) + 1
    rank, probes = take(math.comb(LIMIT, count)), list[int]()
    for probe in range(LIMIT, 0, -1):
        if count and (below := math.comb(probe - 1, count)) <= rank:
            rank, count, probes = rank - below, count - 1, [probe, *probes]
    answers = tuple((probe, (rating - 1) / (TOP_RATING - 1)) for probe in probes if (rating := take(TOP_RATING + 1)))
    return HandIn("", tag, examples, answers, where) if answers and not number else None


def _value(symbols: str) -> int:
    value = 0
    for symbol in symbols:
        value = value * BASE + ALPHABET.index(symbol)
    return value


def _symbols(value: int, length: int) -> str:
    return "".join(ALPHABET[value // BASE**power % BASE] for power in reversed(range(length)))
