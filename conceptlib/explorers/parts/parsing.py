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
TIGHT_COMMA = re.compile(r"(?<=\d),(?=\d)")
THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3}){1,5}")
THOUSANDS_WITHIN = re.compile(r"(?<![\d.])(?=([1-9]\d{0,2},\d{3})(?!\d))")
DECIMAL = re.compile(r"[+-]?\d+,(\d+)")
BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def quoted(value: object) -> str:
    """What was given, for a message: text as it was typed, and kept short."""
    if not isinstance(value, str):
        return shown(value)
    return f"“{value if len(value) <= 60 else value[:59] + '…'}”"


def tidy(text: str) -> str:
    """The same text with plain digits, spaces and dashes."""
    if len(text) > LONGEST:
        raise InputError(f"That is {len(text):,} characters, and the limit is {LONGEST:,}. Type less.")
    # Superscripts are left alone, since NFKC would turn 2⁴ into 24.
    plain = "".join(c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in text)
    visible = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    return re.sub("[−–—]", "-", visible).strip()


def words(text: str) -> list[str]:
    """The items of a list, whatever separates or encloses them."""
    return [word for word in re.split(r"[\s,;、{}()\[\]]+", text) if word and word.lower() != "and"]


def number(value: Any) -> float:
    """One number, from itself or from its text."""
    read = float(value) if isinstance(value, str) and NUMBER.fullmatch(value) else value
    if not is_number(read):
        raise InputError(f"{quoted(value)} is not a number. Correct it or remove it.")
    return float(read)


def without_thousands(text: str, high: float) -> str:
    """The text with `900, 1,600` as 900, 1600, if numbers go that high. About `1,600` alone the reader is asked."""
    possible = [part for part in THOUSANDS_WITHIN.findall(text) if int(part.replace(",", "")) <= high]
    if not possible:
        return text
    items = _spaced_items(text)
    with_commas = [item for item in items if TIGHT_COMMA.search(item)]
    consistent = all(THOUSANDS.fullmatch(item) and int(item.replace(",", "")) <= high for item in with_commas)
    if consistent and (len(items) > 1 or ",0" in text):
        return TIGHT_COMMA.sub("", text)
    raise _one_or_two(possible[0], "")


def with_decimal_points(text: str) -> str:
    """The text with `40,5 52,5` as 40.5 52.5. `40,52` and `40,5,60` are lists, and about `40,5` the reader is asked."""
    items = _spaced_items(text)
    found = [DECIMAL.fullmatch(item) for item in items if TIGHT_COMMA.search(item)]
    if not all(found):
        return text
    pairs = [match for match in found if match]
    short = [match for match in pairs if len(match[1]) == 1 or match[1][0] == "0"]
    spaced = len(items) > 1 and not re.search(r",\s|\.\d", text)
    if spaced and (";" in text or short == pairs):
        return TIGHT_COMMA.sub(".", text)
    if doubtful := short or (pairs if spaced else []):
        raise _one_or_two(doubtful[0][0], ".")
    return text


def _spaced_items(text: str) -> list[str]:
    """The items of a list, if a comma between two digits separates nothing."""
    return [word.replace("'", ",") for word in words(TIGHT_COMMA.sub("'", text))]


def _one_or_two(typed: str, mark: str) -> InputError:
    one, two = typed.replace(",", mark), typed.replace(",", ", ")
    return InputError(f"“{typed}” could be one number or two. Write “{one}” for one, or “{two}” for two.")


def whole_numbers(text: str, most: int, high: int) -> list[float]:
    """A list in which `10-20`, `10..20` or `10 to 20` stands for every whole number between.

    Reading stops soon after `most` numbers, which is enough for the caller to refuse.
    """
    found: list[float] = []
    for word in words(RANGE.sub(r"\1..\2", without_thousands(tidy(text), high))):
        if span := re.fullmatch(r"(\d{1,9})\.\.(\d{1,9})", word):
            first, last = sorted(map(int, span.groups()))
            found.extend(range(first, min(last, first + most) + 1))
        else:
            found.append(number(word))
        if len(found) > most:
            break
    return found


def levels(text: str, high: float) -> list[str]:
    """The numbers of a list that may have decimals, each still as text."""
    return words(with_decimal_points(without_thousands(tidy(text), high)))


def points(text: str) -> list[list[float]]:
    """Pairs, as in `(1, 2) (3, 4)`, `1,2; 3,4`, `1,2 3,4` or one pair a line."""
    text = tidy(text)
    rest = words(BRACKETED.sub(" ", text))
    groups = BRACKETED.findall(text) if not rest else re.split(r"[;\n()\[\]]", text)
    # Round brackets hold one point, so `(40,5; 52,5)` is not two.
    if len(groups) == 1 and all(word.count(",") == 1 for word in text.split()) and not re.search(r", |\(", text):
        groups = text.split()
    return [[number(word) for word in words(group)] for group in groups if words(group)]
