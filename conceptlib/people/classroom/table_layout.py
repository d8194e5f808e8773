"""Finding a table's separator and headings, and which columns hold what."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.people.classroom.cell_values import Scale, tidy, whole_in

SEPARATORS = "\t;|,"
HEADING_ROWS = 50
HEADINGS = {
    "probe": ("probe", "probes", "probe number", "test number", "query", "target", "number"),
    "rating": ("rating", "ratings", "response", "answer", "score"),
    "examples": ("examples", "example set", "example", "set"),
    **{name: (name,) for name in ("tag", "hand in", "scale", "format")},
}
"""What each column may be called, best first."""

_STUDENT = re.compile(
    r"(student|participant|subject|respondent|rater|pupil)( ?(id|name|number))?"
    r"|(your |full |first |last |sur|user ?)?name|e ?mail( address)?"
)
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")
_COUNTER = re.compile(r"(q|question|item|column|field|unnamed|answer|response|rating) ?#")


class Layout(NamedTuple):
    """How to read a table. `questions` gives the probe of each column in a form's export, and is otherwise empty."""

    separator: str
    heading_row: int
    headings: list[str]
    columns: dict[str, int]
    students: list[int]
    questions: dict[int, int]
    notices: list[str]


def rows_of(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    """The tidied cells of each row."""
    for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict):
        yield [tidy(cell) for cell in row]


def long_layout(text: str) -> Layout | None:
    """The layout of a table with one row a rating, if this is one."""
    for separator in SEPARATORS:
        for number, row in enumerate(first_rows(text, separator), 1):
            names = set(map(_name, row))
            # A form may happen to have columns called "Number" and "Score" beside its questions.
            form = "probe" not in names and len(_numbered(row)) > 1
            if names & set(HEADINGS["probe"]) and names & set(HEADINGS["rating"]) and not form:
                return Layout(separator, number, row, _columns(row, list(HEADINGS)), _students(row), {}, [])
    return None


def wide_layout(text: str, scale: Scale) -> Layout:
    """The layout of a form's export, with one row a student and one column a probe."""
    separator = max(SEPARATORS, key=lambda separator: _regularity(text, separator))
    rows = first_rows(text, separator)
    widest = max((sum(map(bool, row)) for row in rows), default=0)
    # Titles and notes above the headings fill few cells.
    candidates = [(n, row) for n, row in enumerate(rows, 1) if 2 * sum(map(bool, row)) > widest and _numbered(row)]
    number, row = next(
        ((n, row) for n, row in candidates if _students(row) or len(_numbered(row)) > 1),
        candidates[0] if candidates else (0, []),
    )
    questions, notices = _questions(row) if _could_head(row, scale) else ({}, [])
    if not questions:
        raise InputError(
            'there are no headings or codes. Above the ratings, put "student, examples, probe, rating", '
            'or "student" and one heading for each probe, such as "Is 4 in the concept?".'
        )
    others = ["" if column in questions else heading for column, heading in enumerate(row)]
    return Layout(separator, number, row, _columns(others, ["examples"]), _students(row), questions, notices)


def _could_head(row: list[str], scale: Scale) -> bool:
    """False for a row of answers, which is what comes first if the headings are missing."""
    bare = [float(cell.replace(",", ".")) for cell in row if re.fullmatch(r"\d+([.,]\d+)?", cell)]
    answers = [value for value in bare if value <= scale[1]]
    return bool(_students(row)) or not answers or (len(answers) < len(bare) and all(x.is_integer() for x in bare))


def _questions(headings: list[str]) -> tuple[dict[int, int], list[str]]:
    """The probe of each question. The questions are the largest family of headings that differ only in numbers."""
    families: dict[str, dict[int, list[str]]] = {}
    for column in _numbered(headings):
        wording = " ".join(re.findall(r"[^\W_]+|#", _NUMERAL.sub("#", headings[column].replace("#", "").casefold())))
        families.setdefault(wording, {})[column] = _NUMERAL.findall(headings[column])
    wordings = sorted(families, key=lambda wording: (bool(_COUNTER.fullmatch(wording)), -len(families[wording])))
    if not wordings:
        return {}, []
    # A quiz adds columns such as "Points - Is 4 in the concept?".
    rivals = [wording for wording in wordings if len(families[wording]) == len(families[wordings[0]])]
    best = min([wording for wording in rivals if not _COUNTER.fullmatch(wording)] or rivals, key=len)
    family = families[best]
    sample = shown(headings[min(family)])
    if others := [w for w in rivals if best not in w and not _COUNTER.fullmatch(w)]:
        other = shown(headings[min(families[others[0]])])
        raise InputError(f"{sample} and {other} could each be a question. Word all the questions alike.")
    slots = list(zip(*family.values(), strict=True))
    if len(slots) > 1:
        slots = [slot for slot in slots if len(set(slot)) > 1]
    if len(slots) > 1 or _COUNTER.fullmatch(best):
        slots = [slot for slot in slots if not _counts_up(slot)]
    if len(slots) != 1:
        raise InputError(f"the heading {sample} does not say which number was rated. Head each column with its probe.")
    probes = [whole_in(numeral, "the probe in a heading") for numeral in slots[0]]
    probe, times = Counter(probes).most_common(1)[0]
    if times > 1:
        raise InputError(f"{times} columns ask about {probe}. Keep one, or save each example set as a file of its own.")
    left_out = [shown(headings[column]) for column in _numbered(headings) if column not in family]
    notices = [f"Left out, as not worded like the question {sample}: {', '.join(left_out[:10])}."] if left_out else []
    if _COUNTER.fullmatch(best):
        notices.append(f"The heading {sample} was taken to ask about the number {probes[0]}, and the rest likewise.")
    return dict(zip(family, probes, strict=True)), notices


def _counts_up(numerals: tuple[str, ...]) -> bool:
    """Whether these number the questions themselves: 1, 2, 3 and so on, perhaps shuffled or starting later."""
    values = sorted(map(float, numerals))
    return values == [values[0] + step for step in range(len(values))]


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows a separator cuts alike, then into how many cells. If no separator cuts any, take the comma."""
    widths = Counter(len(row) for row in first_rows(text, separator) if len(row) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, separator == ","))


def first_rows(text: str, separator: str) -> list[list[str]]:
    """The rows among which to look for headings."""
    return list(islice(rows_of(text[: csv.field_size_limit()], separator), HEADING_ROWS))


def _numbered(row: list[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if _NUMERAL.search(cell)]


def _name(heading: str) -> str:
    """A heading in lower case, without punctuation or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.split(r"[(\[]", heading)[0].casefold()))


def _columns(headings: list[str], roles: list[str]) -> dict[str, int]:
    names, columns = list(map(_name, headings)), {}
    for role in roles:
        if name := next((name for name in HEADINGS[role] if name in names), None):
            if names.count(name) > 1:
                raise InputError(f"{names.count(name)} columns are headed {name!r}. Rename all but one.")
            columns[role] = names.index(name)
    return columns


def _students(headings: list[str]) -> list[int]:
    """The columns that say who answered. A bare "ID" often numbers the rows, so it is the last resort."""
    names = [_name(heading) if not _NUMERAL.search(heading) else "" for heading in headings]
    named = [column for column, name in enumerate(names) if _STUDENT.fullmatch(name)]
    return named or [column for column, name in enumerate(names) if name == "id"]
