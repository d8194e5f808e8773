"""Numbers as codes: lines of letters and digits that can be typed, pasted, and found among other text."""

import random
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from conceptlib.checks import shown
from conceptlib.people.classroom.pooling import place

PREFIX = "NGC"
RATINGS, EXPERIMENT = "A", "E"
COUNT_SYMBOLS = {RATINGS: 1, EXPERIMENT: 2}
"""By the letter after the prefix: how many of the first symbols give the number of groups."""

ALPHABET = "234679ACDEFGHJKMNPQRTVWXY"
"""Without 0, O, 1, I, L, 5, S, 8, B, Z and U, each of which passes for something else."""
BASE, GROUP, TAG_LENGTH = len(ALPHABET), 5, 6
PRIME = 9_765_619
"""The largest prime below BASE ** GROUP. A code is a multiple of it, which no single slip or swap preserves."""

# What follows tells a code, even one typed without hyphens, from a name such as Ngcamu.
_START = re.compile(rf"(?<![A-Z0-9]){PREFIX}([A-Z])(?=\b|[A-Z0-9]{{15}}|\w{{5}}-\w{{5}}-)", re.IGNORECASE | re.ASCII)
_JOIN = re.compile(rf"(?<=[A-Z0-9]{{5}})(?={PREFIX}[AE]([\W_]\w{{5}}\W|[{ALPHABET}]{{20}}))", re.IGNORECASE | re.ASCII)
# Mail programs wrap lines, quote them with ">", and turn hyphens into dashes.
_SYMBOL = re.compile(r"[\s>\-\u00ad\u200b\u2010-\u2015\u2212]*([A-Za-z0-9])")
_GROUPS = re.compile(r"(?<![A-Za-z0-9])(?:[A-Za-z0-9]{5}-){3}[A-Za-z0-9]{5}")


class Fields:
    """The number in a code, from which its fields are taken in turn."""

    def __init__(self, number: int) -> None:
        self.left = number

    def take(self, choices: int) -> int:
        """The next field, which has so many possible values."""
        self.left, value = divmod(self.left, choices)
        return value


class Found(NamedTuple):
    """Something that looks like a code. It has no `fields` if it fails its check."""

    kind: str
    fields: Fields | None
    row: int
    typed: str

    def fault(self, source: str) -> str:
        """What to say if it cannot be read."""
        why = (
            "mistyped or cut short" if self.kind in COUNT_SYMBOLS else "mistyped, or from a newer release of conceptlib"
        )
        return f"The code in {place(self.row, source)}, {shown(self.typed)}, is {why}."


def new_tag() -> str:
    """A random tag for one student, so that two students with the same answers are still two."""
    return "".join(random.SystemRandom().choices(ALPHABET, k=TAG_LENGTH))


def is_tag(tag: object) -> bool:
    """Whether `new_tag` could have made this."""
    return isinstance(tag, str) and len(tag) == TAG_LENGTH and set(tag) <= set(ALPHABET)


def spell(kind: str, tag: str, fields: Iterable[tuple[int, int]]) -> str:
    """The code for a tag and some fields, each a value and how many values it could have had."""
    number, capacity = _value(tag), BASE**TAG_LENGTH
    for value, choices in fields:
        number, capacity = number + value * capacity, capacity * choices
    head = COUNT_SYMBOLS[kind]
    groups = next(count for count in range(4, BASE**head) if BASE ** (GROUP * (count - 1) - head) >= capacity)
    unchecked = (groups * BASE ** (GROUP * (groups - 1) - head) + number) * BASE**GROUP
    body = _symbols(unchecked + -unchecked % PRIME, GROUP * groups)
    return "-".join([PREFIX + kind, *(body[at : at + GROUP] for at in range(0, len(body), GROUP))])


def take_tag(fields: Fields) -> str:
    """The first field of every code."""
    return _symbols(fields.take(BASE**TAG_LENGTH), TAG_LENGTH)


def has_codes(text: str) -> bool:
    """Whether the text holds something that begins as a code does."""
    return bool(_START.search(text))


def without_codes(text: str) -> str:
    """The text with each code taken out, if it is in one piece."""
    return re.sub(rf"{_START.pattern}[\w-]*", "", text, flags=_START.flags)


def codes_in(text: str) -> Iterator[Found]:
    """In order, even if they were pasted end to end."""
    text = _JOIN.sub(" ", text)
    row, previous, read_to = 1, 0, 0
    for start in sorted([*_START.finditer(text), *_GROUPS.finditer(text)], key=lambda match: match.start()):
        row, previous = row + text.count("\n", previous, start.start()), start.start()
        if start.start() < read_to:
            continue
        kind, typed = start[1].upper() if start.re is _START else RATINGS, text[previous : previous + 200].split()[0]
        head = COUNT_SYMBOLS.get(kind, 0) if start.re is _START else 0
        body, read_to = _body(text, start.end(), head) if head else ("", 0)
        if len(body) >= 4 * GROUP and not _value(body) % PRIME:
            yield Found(kind, Fields(_value(body[head:-GROUP])), row, typed)
        else:
            read_to = previous + len(text[previous : previous + 2000].split()[0].split(",")[0])
            yield Found(kind, None, row, typed)


def _body(text: str, at: int, head: int) -> tuple[str, int]:
    """The symbols of the code that goes on from here, and where it ends."""
    body, length = "", head
    while (found := _SYMBOL.match(text, at)) and found[1].upper() in ALPHABET:
        body, at = body + found[1].upper(), found.end()
        if len(body) == head:
            length = GROUP * _value(body)
        if len(body) >= length:
            return ("" if re.match("[A-Za-z0-9]", text[at : at + 1]) else body), at
    return "", at


def _value(symbols: str) -> int:
    value = 0
    for symbol in symbols:
        value = value * BASE + ALPHABET.index(symbol)
    return value


def _symbols(value: int, length: int) -> str:
    return "".join(ALPHABET[value // BASE**power % BASE] for power in reversed(range(length)))
