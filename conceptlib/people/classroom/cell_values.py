"""What one cell of a table of ratings means."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import Any

from conceptlib import checks
from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.models.number_game import LARGEST_LIMIT
from conceptlib.people.classroom.faults import Unclear
from conceptlib.people.published import SETS
from conceptlib.people.ratings import Examples

Scale = tuple[float, float]

BLANKS = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}
WORDS = {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}
_NUMBER = r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?"
# Forms label the ends of a scale, as in "7 Certainly", "1 (no)" or "Certainly (7)".
_RATING = re.compile(
    rf"({_NUMBER})(?: ?(%)|(?: ?[-–—:=()] ?| )[^\W\d]\D*)?|[^\W\d]\D*?(?:[(\[]|[-–—:=] )({_NUMBER})[)\]]?"
)


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    """The cell with ordinary digits and signs, single spaces, and no invisible characters."""
    plain = unicodedata.normalize("NFKC", cell).replace("\u2212", "-").replace("\u200b", "")
    return " ".join(plain.split())


def checked_scale(scale: Any) -> Scale:
    """The ratings that stand for no and for yes."""
    ends = [0, 1] if scale is None else checks.listed("scale", scale)
    if not (len(ends) == 2 and all(map(checks.is_number, ends)) and ends[0] < ends[1]):
        raise InputError(f"scale is {shown(scale)}. Give the lowest and the highest rating, as in scale=(1, 7).")
    return float(ends[0]), float(ends[1])


@lru_cache(maxsize=16)
def scale_in(cell: str) -> Scale:
    """A scale written as "1 to 7", "1-7" or "(1, 7)"."""
    ends = re.fullmatch(r"\(?(-?\d+(?:\.\d+)?) *(?:to|\.\.+|[-–—,; ]) *(-?\d+(?:\.\d+)?)\)?", tidy(cell).lower())
    if not ends or float(ends[1]) >= float(ends[2]):
        raise InputError(f'the scale is {shown(cell)}. Write it as "1 to 7".')
    return float(ends[1]), float(ends[2])


@lru_cache(maxsize=4096)
def rating_in(cell: str, scale: Scale) -> float | None:
    """A rating from 0 to 1, or None for a blank."""
    text, (low, high) = cell.lower().removeprefix("'"), scale
    if text in BLANKS or text in WORDS:
        return WORDS.get(text)
    value, percent = number_in(text), re.search(r"\d ?%$", text)
    if math.isnan(value) or (percent and scale not in ((0, 1), (0, 100))):
        raise InputError(f"the rating is {shown(cell)}. Use a number from {low:g} to {high:g}, yes, no or a blank.")
    value = value * high / 100 if percent else value
    if not low <= value <= high:
        raise Unclear(f"the rating {shown(cell)} is off the scale of {low:g} to {high:g}.", "scale")
    return (value - low) / (high - low)


def number_in(cell: str) -> float:
    """An answer as it stands, on whatever scale, or NaN if this is none."""
    found = _RATING.fullmatch(cell.lower())
    return _float(found[1] or found[3]) if found else WORDS.get(cell.lower(), math.nan)


@lru_cache(maxsize=4096)
def whole_in(cell: str, role: str) -> int:
    """A probe or an example. A spreadsheet may have saved 4 as 4.0 or 4,00."""
    text = cell.lower().removeprefix("'")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise InputError(f"{role} {shown(cell)} could have decimals or thousands. Write it with digits alone.")
    value = _float(text) if re.fullmatch(_NUMBER, text) else 0.0
    if not (1 <= value <= LARGEST_LIMIT and value.is_integer()):
        raise InputError(
            f"{role} is {shown(cell) if cell else 'missing'}. Use a whole number from 1 to {LARGEST_LIMIT:,}."
        )
    return int(value)


@lru_cache(maxsize=256)
def examples_in(cell: str) -> Examples:
    """An example set, with spaces, commas or semicolons between its numbers and any brackets round them."""
    words = re.findall(r"[^\s,;|{}\[\]()]+", cell)
    return lettered_set(cell) or tuple(whole_in(word, "an example") for word in words if word != "and")


def lettered_set(cell: str) -> Examples:
    """The examples of "B" or "Set B" on the rating page, if that is what the cell says."""
    return SETS.get(cell.strip().upper().removeprefix("SET").strip(), ())


def _float(text: str) -> float:
    return float(text.replace(",", "."))
