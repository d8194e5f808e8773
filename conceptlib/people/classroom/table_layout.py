"""A table as it is understood: by its headings and its arithmetic, and then by its owner's corrections."""

import re
from collections.abc import Iterable, Mapping
from itertools import dropwhile, zip_longest
from typing import Any, NamedTuple

import numpy as np

from conceptlib import checks
from conceptlib.checks import folded, shown
from conceptlib.errors import InputError
from conceptlib.models.number_game import LARGEST_LIMIT
from conceptlib.people.classroom.cell_values import Scale, number_in, tidy
from conceptlib.people.classroom.columns import HEADING_ROWS, OPEN, Roles, heading_row, roles_of
from conceptlib.people.classroom.pooling import FORMAT, LARGEST_INPUT
from conceptlib.people.classroom.tables import rows_of

_STATISTIC = r"(total|sum|mean|average|avg|median|count|sd|stdev|minimum|maximum)s?"
_SUMMARY = re.compile(rf"(grand |class )?{_STATISTIC}[:.]?", re.IGNORECASE)
_OR_A_NAME = re.compile(rf"\b({_STATISTIC}|max|min|std)\b", re.IGNORECASE)


class Corrections(NamedTuple):
    """What a table's owner says of it. `read_ratings` describes each."""

    columns: Mapping[Any, int | str | None] | None = None
    keep: Iterable[int] = ()
    leave_out: Iterable[int] = ()
    heading_row: int | None = None
    across: bool = False
    sheet: str | None = None


class Table(NamedTuple):
    """Rows count from 1. Each that is `left_out` has a label for a notice, or "" if it needs none, or OPEN."""

    rows: list[list[str]]
    heading_row: int
    roles: Roles
    left_out: dict[int, str]
    notices: list[str]


def understand(text: str, scale: Scale, said: Corrections) -> Table:
    """Whatever cannot be known without asking is left OPEN."""
    checks.flag("across", said.across)
    if not isinstance(said.columns or {}, Mapping):
        raise InputError(f'columns is {shown(said.columns)}. Give a dict by heading, as in {{"Q1": 4}}.')
    rows = rows_of(text)
    if said.across:
        body = list(dropwhile(lambda row: sum(map(bool, row)) < 2, rows))
        checks.at_most("The table", range(len(body) * max(map(len, body), default=0)), LARGEST_INPUT)
        rows = [list(column) for column in zip_longest(*body, fillvalue="")] or [[""]]
        rows[0][0] = "Student"
    found = heading_row(rows[:HEADING_ROWS], scale)
    number = found if said.heading_row is None else checks.whole("heading_row", said.heading_row, 1, len(rows))
    headings = [*rows, []][number - 1]
    guessed, notices = roles_of(headings)
    given = dict(_role(key, role, headings) for key, role in (said.columns or {}).items())
    roles = {column: role for column, role in sorted((guessed | given).items()) if role is not None}
    keep, leave_out = (checks.numbers_up_to(len(rows), "rows", each) for each in (said.keep, said.leave_out))
    left_out = _left_out(rows, number, roles) | dict.fromkeys(leave_out, "")
    return Table(rows, number, roles, {n: why for n, why in left_out.items() if n not in keep}, notices * (not given))


def letters(column: int) -> str:
    """What a spreadsheet calls a column, counting from 0."""
    return (letters(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)


def _role(key: object, role: Any, headings: list[str]) -> tuple[int, Any]:
    wanted = folded(tidy(str(key)))
    meant = [at for at, heading in enumerate(headings) if wanted in (folded(heading), folded(f"column {letters(at)}"))]
    if len(meant) != 1:
        raise InputError(f'{len(meant)} columns are headed {shown(key)}. You can also name one as in "column C".')
    if role is None or folded(role) in ("student", "examples", "probe", "rating"):
        return meant[0], folded(role) or None
    return meant[0], checks.whole(f"the probe of {shown(key)}", role, 1, LARGEST_LIMIT)


def _left_out(rows: list[list[str]], heading_row: int, roles: Roles) -> dict[int, str]:
    """Files joined end to end repeat their headings, and Qualtrics has a row of JSON under them."""
    headings, left_out, labels = [*rows, []][heading_row - 1], {}, {}
    students, probe, stated = ([c for c in roles if roles[c] == role] for role in ("student", "probe", "format"))
    for number, row in enumerate(rows[heading_row:], heading_row + 1):
        first, cells = next(filter(None, row), ""), dict(enumerate(row))
        names = [cells.get(column, "") for column in students]
        if not first or row == headings or re.match(r"\{.ImportId", first) or (first[:2] == "# " and not any(row[1:])):
            left_out[number] = ""
        elif stated and cells.get(stated[0], "").startswith(FORMAT):
            continue
        elif label := next(filter(_SUMMARY.fullmatch, [first, *names]), ""):
            left_out[number] = label
        elif probe and not cells.get(probe[0]) and any(cells[column] for column in cells.keys() - roles.keys()):
            left_out[number] = "(no probe)"  # Such as a screen of instructions.
        elif not probe:
            labels[number] = " ".join(names).strip() if students else row[0] * (0 not in roles)
    asked = [column for column, role in roles.items() if isinstance(role, int)]
    values = [[number_in("".join(rows[number - 1][column : column + 1])) for column in asked] for number in labels]
    found = [list(labels)[at] for at in _statistics(list(labels.values()), np.ma.masked_invalid(values))]
    sure = len(found) > 1 or any(left_out.values())
    return left_out | {n: labels[n] if sure and _OR_A_NAME.search(labels[n]) else OPEN for n in found}


def _statistics(labels: list[str], values: Any) -> list[int]:
    """The places of the rows whose numbers sum up the students' rows, and whose labels allow for that."""
    named = any(labels)
    plain = [at for at, label in enumerate(labels) if bool(label) == named and not _OR_A_NAME.search(label)]
    found: list[int] = []
    for at in sorted({*range(len(labels))} - {*plain[:-3]})[-20:]:
        row, rest = values[at], values[[n for n in plain if n not in found and (n < at or at not in plain)]]
        # A student may be average by chance, but hardly in three places and in fractions.
        if len(rest) > 1 and rest.std(0).any() and (at not in plain or (row.count() > 2 and (row % 1).any())):
            usual = [rest.mean(0), rest.std(0), rest.std(0, ddof=1), rest.sum(0), rest.min(0), rest.max(0)]
            kinds = usual[: 1 if at in plain else 6 if labels[at] else 4]
            slack = 0.051 if (row.round(1) == row).filled(True).all() else 0.0051
            found += [at] * bool(
                row.count() > 1 and any((abs(row - kind) <= slack).filled(True).all() for kind in kinds)
            )
    return found
