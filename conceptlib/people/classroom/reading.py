"""Reading a class's ratings from a file, or from pasted text."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from conceptlib.checks import numbers_up_to, shown
from conceptlib.errors import InputError
from conceptlib.models.number_game import LARGEST_LIMIT
from conceptlib.people.classroom import cell_values
from conceptlib.people.classroom.cell_values import Scale, rating_in, whole_in
from conceptlib.people.classroom.code_symbols import has_codes, without_codes
from conceptlib.people.classroom.codes import ratings_from_codes
from conceptlib.people.classroom.columns import OPEN
from conceptlib.people.classroom.faults import Unclear, located
from conceptlib.people.classroom.pooling import FORMAT, VERSION, file_bytes, place, pooled
from conceptlib.people.classroom.table_layout import Corrections, Table, understand
from conceptlib.people.classroom.tables import text_of
from conceptlib.people.ratings import Examples, HandIn, Ratings, unordered

MOST_OFF_SCALE = 0.05
"""Past this share of rows it is the scale that is wrong, and the ratings that happen to fit it would be misread."""


def read_ratings(
    path: str | os.PathLike[str], examples: Iterable[int] | None = None, scale: Scale | None = None, **corrections: Any
) -> Ratings:
    """A class's ratings from a file of up to 5 MB.

    The file is a table with one row a rating (columns student, examples, probe and rating), a form's export with
    one column a probe, or any text with rating codes in it. Blank answers are skipped. Look at the result's
    `notices` for anything else that was left out. If a table is ambiguous, the error names the correction to give.

    Args:
        path: The file: CSV or other plain text, in any usual encoding, or an .xlsx workbook.
        examples: The examples that the class saw, if the file does not say.
        scale: The lowest and highest rating, such as (1, 7). By default (0, 1). Yes and no always work.
            Codes, and the tables that conceptlib writes, state their own scale.
        **corrections: `columns` says what a column holds, by its heading or as "column C": the probe that it asks
            about, "student", "examples", "probe", "rating", or None. `keep` and `leave_out` list rows that are and
            are not students', and `heading_row` has the headings. `across=True` first turns a table in which each
            student has a column. `sheet` names a workbook's sheet.
    """
    data, said = file_bytes(path), Corrections(**corrections)
    return ratings_from(text_of(data, Path(path).name, said.sheet), examples, scale, Path(path).name, None, said)


def ratings_from(
    text: str, examples: Any, scale: Any, source: str, skipped: list[InputError] | None, said: Corrections
) -> Ratings:
    """`read_ratings` for text. Given a list `skipped`, it leaves bad rows out, and adds their errors to that."""
    if not text.strip():
        raise InputError(f"{source} is empty. It should hold a table of ratings, or rating codes.")
    scale, notices = cell_values.checked_scale(scale), []
    given = () if examples is None else numbers_up_to(LARGEST_LIMIT, "examples", examples)
    if has_codes(text) and "probe" not in _rated(without_codes(text), scale):
        rated = _rated("\n".join(filter(str.strip, without_codes(text).split("\n"))), scale)
        notices = [f"The table in {source} was left out, as there are also codes. Give it as a file apart."]
        return ratings_from_codes(text, source, skipped, notices * bool(rated))
    if has_codes(text):
        notices = [f"The codes in {source} were left out, as it is also a table. Give them apart."]
    try:
        table = understand(without_codes(text), scale, said)
        _ask_what_is_open(table)
    except InputError as error:
        raise located(f"In {source}", error) from None
    left_out = [f"{shown(why)} in {place(row, source)} was left out." for row, why in table.left_out.items() if why]
    hand_ins = _hand_ins(table, given, scale, source, notices, skipped)
    if given and unordered(given) not in {unordered(hand_in.examples) for hand_in in hand_ins}:
        notices.append(f"{source} states its own examples, so {list(given)} was not used.")
    return pooled(hand_ins, notices + table.notices + left_out, source)


def _rated(text: str, scale: Scale) -> set[int | str]:
    """The roles of the columns that have answers under them. A form that only collects codes has none."""
    with suppress(InputError):
        rows, heading_row, roles, *_ = understand(text, scale, Corrections())
        body = [row for row in rows[heading_row:] if len(row) == len(rows[heading_row - 1]) > 1]
        return {roles[c] for c in roles for row in body if cell_values.number_in(row[c]) > -1e9} - {"student"}
    return set()


def _ask_what_is_open(table: Table) -> None:
    roles = Counter(role for role in table.roles.values() if role != "student")
    if unclear := [table.rows[table.heading_row - 1][column] for column, role in table.roles.items() if role == OPEN]:
        raise Unclear(f"it is not clear which numbers were rated under {shown(', '.join(unclear))}.", "columns")
    if not (roles["probe"] and roles["rating"]) and not any(isinstance(role, int) for role in roles):
        wanted = '"student, examples, probe, rating", or "student" and one for each probe, such as "Is 4 in?"'
        raise Unclear(f"there are no headings that name probes, and no codes. Usual headings are {wanted}.", "columns")
    for role, times in (roles - Counter(set(roles))).items():
        what = f"ask about {role}" if isinstance(role, int) else f"are headed {role!r}"
        raise Unclear(f"{times + 1} columns {what}. Use only one.", "columns")
    if rows := [number for number, why in table.left_out.items() if why == OPEN]:
        raise Unclear(f"row {rows[0]} sums up the others, as an average does. Is it a student's?", "rows")


def _hand_ins(
    table: Table, given: Examples, scale: Scale, source: str, notices: list[str], skipped: list[InputError] | None
) -> list[HandIn]:
    """Group the answers by student and example set. A second answer to the same probe starts a second hand-in."""
    groups: dict[object, tuple[HandIn, list[tuple[int, float]]]] = {}
    times, faults, used = Counter[object](), list[InputError](), 0
    headings, students = table.rows[table.heading_row - 1], [c for c in table.roles if table.roles[c] == "student"]
    for number, row in enumerate(table.rows[table.heading_row :], table.heading_row + 1):
        row, where = row + [""] * (len(headings) - len(row)), place(number, source)
        cells = {role: row[column] for column, role in table.roles.items()}
        stated, named = cells.get("format", "").lower(), cells.get("examples", "")
        try:
            if number in table.left_out or not (answers := list(_answers(row, headings, table, cells, scale))):
                continue
            if not (examples := cell_values.examples_in(named) or given):
                raise Unclear("the examples are not stated.", "examples")
        except InputError as error:
            faults.append(located(f"In {where}", error))
            continue
        if cell_values.lettered_set(named):
            notices.append(f"{shown(named)} was taken for the rating page's set {list(examples)}.")
        student, tag = " ".join(row[c] for c in students if row[c].lower() not in ("", "anonymous")), ""
        batch, used = "" if "probe" in cells else number, used + 1
        if stated.startswith(FORMAT):
            student, batch = student.removeprefix("'"), cells.get("hand in", "")
            tag = cells.get("tag", "").upper().removeprefix("TAG-")
        owner = student.casefold(), tag, batch, unordered(examples)
        for probe, rating in answers:
            times[owner, probe] += 1
            hand_in = HandIn(student, tag, examples, (), where, not (student or batch))
            groups.setdefault((owner, times[owner, probe]), (hand_in, []))[1].append((probe, rating))
    off_scale = [fault for fault in faults if fault.args[1:] == ("scale",)]
    if faults and (skipped is None or not used):
        raise faults[0]
    if len(off_scale) > max(1, MOST_OFF_SCALE * (used + len(faults))):
        raise Unclear(f"{off_scale[0].args[0]} In all, {len(off_scale):,} rows are off the scale.", "scale")
    if skipped is not None:
        skipped.extend(faults)
    return [hand_in._replace(answers=tuple(answers)) for hand_in, answers in groups.values()]


def _answers(
    row: list[str], headings: list[str], table: Table, cells: dict[int | str, str], scale: Scale
) -> Iterator[tuple[int, float]]:
    if any(row[len(headings) :]):
        raise InputError(f"there are {len(row)} cells under {len(headings)} headings. Put quotes round any list.")
    if (stated := cells.get("format", "").lower()).startswith("conceptlib"):
        if stated != f"{FORMAT} {VERSION}":
            advice = "Update conceptlib" if stated.startswith(FORMAT) else "Use read_experiment on the class's file"
            raise InputError(f"the format is {shown(stated)}, but this reads {FORMAT} {VERSION}. {advice}.")
        scale = cell_values.scale_in(cells.get("scale", ""))
    for column, role in table.roles.items():
        try:
            if (isinstance(role, int) or role == "rating") and (rating := rating_in(row[column], scale)) is not None:
                yield role if isinstance(role, int) else whole_in(cells.get("probe", ""), "the probe"), rating
        except InputError as error:
            raise error if role == "rating" else located(f"under {shown(headings[column])}", error) from None
