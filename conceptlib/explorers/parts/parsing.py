"""Numbers, lists and points as people type them."""

import re
import unicodedata
from typing import Any

from conceptlib.checks import is_number, shown
from conceptlib.errors import InputError

LONGEST = 20_000
"""Characters in one box."""

NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?", re.IGNORECASE)
# "16 -4" is two numbers, so a dash makes a range only with a space on both sides or on neither.
RANGE = re.compile(r"(\d)(?: ?\.{2,3} ?|-| - | to )(\d)", re.IGNORECASE)
BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def tidy(text: str) -> str:
    """The same text with plain digits, spaces and dashes."""
    if len(text) > LONGEST:
        raise InputError(f"That is {len(text):,} characters, and the limit is {LONGEST:,}. Type less.")
    # Superscripts are left alone, since NFKC would turn 2⁴ into 24.
    plain = "".join(c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in text)
    return re.sub("[−–—]", "-", plain).strip()


def words(text: str) -> list[str]:
    """The items of a list, whatever separates or encloses them."""
    return [word for word in re.split(r"[\s,;、{}()\[\]]+", text) if word and word.lower() != "and"]


def number(value: Any) -> float:
    """One number, from itself or from its text."""
    read = float(value) if isinstance(value, str) and NUMBER.fullmatch(value) else value
    if not is_number(read):
        raise InputError(f"{shown(value)} is not a number. Correct it or remove it.")
    return float(read)


def whole_numbers(text: str, most: int) -> list[float]:
    """A list in which `10-20`, `10..20` or `10 to 20` stands for every whole number between.

    Reading stops soon after `most` numbers, which is enough for the caller to refuse.
    """
    found: list[float] = []
    for word in words(RANGE.sub(r"\1..\2", tidy(text))):
        if span := re.fullmatch(r"(\d{1,9})\.\.(\d{1,9})", word):
            first, last = sorted(map(int, span.groups()))
            found.extend(range(first, min(last, first + most) + 1))
        else:
            found.append(number(word))
        if len(found) > most:
            break
    return found


def points(text: str) -> list[list[float]]:
    """Pairs, as in `(1, 2) (3, 4)`, `1,2; 3,4`, `1,2 3,4` or one pair a line."""
    text = tidy(text)
    rest = words(BRACKETED.sub(" ", text))
    groups = BRACKETED.findall(text) if not rest else re.split(r"[;\n()\[\]]", text)
    if len(groups) == 1 and all(word.count(",") == 1 for word in text.split()) and ", " not in text:
        groups = text.split()
    return [[number(word) for word in words(group)] for group in groups if words(group)]
