"""Ratings as CSV text that a spreadsheet opens safely and `read_ratings` reads with no arguments."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.people.classroom.codes import TOP_RATING, checked_answers
from conceptlib.people.classroom.pooling import FORMAT, VERSION, hand_ins_of
from conceptlib.people.ratings import Examples, Ratings

COLUMNS = ("student", "tag", "hand_in", "examples", "probe", "rating", "scale", "format")

_DATE_OR_TRUTH = re.compile(r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d|(true|false)$", re.I)


def hand_in_csv(
    examples: Iterable[int], ratings: Mapping[int, int | None], tag: str | None = None, student: str = ""
) -> str:
    """One student's answers, given as for `rating_code`. With the same tag, the file and the code count once."""
    examples, ratings, tag = checked_answers(examples, ratings, tag)
    if not isinstance(student, str) or len(student) > 200:
        raise InputError(f"student is {shown(student)}. Use a name of at most 200 characters, or leave it out.")
    return _table([(student, tag, examples, ratings.items())], f"1 to {TOP_RATING}")


def class_csv(ratings: Ratings) -> str:
    """A class's ratings as CSV text, one row a rating, from 0 to 1. Save it with `encoding="utf-8"`."""
    return _table([(each.student, each.tag, each.examples, each.answers) for each in hand_ins_of(ratings)], "0 to 1")


def _table(hand_ins: Iterable[tuple[str, str, Examples, Iterable[tuple[int, float | None]]]], scale: str) -> str:
    rows: list[Iterable[object]] = [COLUMNS]
    for number, (student, tag, examples, answers) in enumerate(hand_ins, 1):
        # A spreadsheet would take the bare tag 2346E7, or the examples 60 100, for one number.
        about = as_cell_text(student), tag and f"tag-{tag}", number, "{" + ", ".join(map(str, examples)) + "}"
        rows.extend((*about, probe, rating, scale, f"{FORMAT} {VERSION}") for probe, rating in answers)
    return csv_text(rows)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """The rows, with all but numbers in quotes."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(rows)
    # Without the byte-order mark, Excel garbles names that have accents.
    return "\ufeff" + text.getvalue()


def as_cell_text(name: str) -> str:
    """The name, behind an apostrophe if a spreadsheet might take it for a formula, a number or a date."""
    name = " ".join(name.split())
    return f"'{name}" if name and (not name[0].isalpha() or _DATE_OR_TRUTH.match(name)) else name
