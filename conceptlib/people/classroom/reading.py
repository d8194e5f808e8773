"""Reading a class's ratings from a file, from its bytes or from its text."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from conceptlib.checks import numbers_up_to, shown
from conceptlib.errors import InputError
from conceptlib.models.number_game import LARGEST_LIMIT
from conceptlib.people.classroom import cell_values
from conceptlib.people.classroom.cell_values import Scale
from conceptlib.people.classroom.codes import has_codes, ratings_from_codes
from conceptlib.people.classroom.faults import NoExamples, OffScale, located, problem
from conceptlib.people.classroom.pooling import LARGEST_INPUT, check_size, checked_text, hand_ins_of, place, pooled
from conceptlib.people.classroom.table_layout import Layout, first_rows, long_layout, rows_of, wide_layout
from conceptlib.people.classroom.writing import FORMAT, VERSION
from conceptlib.people.ratings import Examples, HandIn, Ratings, unordered

_SUMMARY = re.compile(r"(grand |class )?(total|sum|mean|average|avg|median|count|sd|stdev)s?:?", re.IGNORECASE)
MOST_OFF_SCALE = 0.05
"""Past this share of rows it is the scale that is wrong, and the ratings that happen to fit it would be misread."""


def read_ratings(
    path: str | os.PathLike[str], examples: Iterable[int] | None = None, scale: Scale | None = None
) -> Ratings:
    """A class's ratings from a file of up to 5 MB.

    The file is a table with one row a rating (columns student, examples, probe and rating), a form's export with
    one column a probe, or any text with rating codes in it. Blank answers are skipped. Look at the result's
    `notices` for anything else that was left out.

    Args:
        path: The file: CSV or other plain text, in any usual encoding.
        examples: The examples that the class saw, if the file does not say.
        scale: The lowest and highest rating, such as (1, 7). By default (0, 1). Yes and no always work.
            Codes, and the tables that conceptlib writes, state their own scale.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f'path is {shown(path)}. Give the name of one file, such as "ratings.csv".')
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(LARGEST_INPUT + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"Cannot read {shown(os.fspath(path))}: {reason}. Check its name and folder.") from None
    return ratings_from_bytes(data, examples, scale, Path(path).name)


def ratings_from_bytes(
    data: bytes,
    examples: Iterable[int] | None = None,
    scale: Scale | None = None,
    source: str = "",
    skipped: list[InputError] | None = None,
) -> Ratings:
    """`read_ratings` for a file's contents. `source` and `skipped` are as for `ratings_from_text`."""
    check_size(len(data), source)
    from charset_normalizer import from_bytes

    text = from_bytes(bytes(data)).best()
    if text is None:
        raise InputError(f"{source or 'The file'} is not plain text. If it is a workbook, save it as CSV UTF-8.")
    return ratings_from_text(str(text), examples, scale, source, skipped)


def ratings_from_text(
    text: str,
    examples: Iterable[int] | None = None,
    scale: Scale | None = None,
    source: str = "",
    skipped: list[InputError] | None = None,
) -> Ratings:
    """`read_ratings` for text, such as cells pasted from a spreadsheet. Messages call the text `source`.

    Given a list `skipped`, it leaves bad rows out, and adds an error for each to that list. It still raises an error
    if no row can be used, or if the scale itself seems to be wrong.
    """
    text, scale = checked_text(text, source), cell_values.checked_scale(scale)
    if not text.strip():
        raise InputError(f"{source or 'The text'} is empty. It should hold a table of ratings, or rating codes.")
    given = () if examples is None else numbers_up_to(LARGEST_LIMIT, "examples", examples)
    try:
        layout = long_layout(text) or (None if has_codes(text) else wide_layout(text, scale))
    except InputError as error:
        raise located(f"In {source or 'the table'}", error) from None
    if layout is None:
        ratings = ratings_from_codes(text, source, skipped)
        if not _has_table_too(text, scale):
            return ratings
        notice = f"The table in {source or 'the text'} was left out, as there are also codes. Give it as a file apart."
        return pooled(hand_ins_of(ratings), [notice, *ratings.notices], source)
    notices = list(layout.notices)
    if has_codes(text):
        notices.append(f"The codes in {source or 'the text'} were left out, as it is also a table. Give them apart.")
    hand_ins = _hand_ins(text, layout, given, scale, source, notices, skipped)
    if given and unordered(given) not in {unordered(hand_in.examples) for hand_in in hand_ins}:
        notices.append(f"{source or 'The table'} states its own examples, so {list(given)} was not used.")
    return pooled(hand_ins, notices, source)


def _has_table_too(text: str, scale: Scale) -> bool:
    """Whether a text with codes also has ratings under headings. A form that only collects codes does not."""
    rest = "\n".join(line for line in text.split("\n") if line.strip() and not has_codes(line))
    try:
        layout = long_layout(rest) or wide_layout(rest, scale)
    except InputError:
        return False
    # A row may hold a student's code as well as their ratings.
    rows = first_rows(rest, layout.separator)[layout.heading_row :] + first_rows(text, layout.separator)
    return any(
        cell_values.is_rating(row[column])
        for row in rows
        if len(row) == len(layout.headings) > 1 and row != layout.headings
        for column in layout.questions or [layout.columns["rating"]]
    )


def _hand_ins(
    text: str,
    layout: Layout,
    given: Examples,
    scale: Scale,
    source: str,
    notices: list[str],
    skipped: list[InputError] | None,
) -> list[HandIn]:
    """Group the answers by student and example set. A second answer to the same probe starts a second hand-in."""
    groups: dict[object, tuple[HandIn, list[tuple[int, float]]]] = {}
    times: Counter[object] = Counter()
    faults: list[InputError] = []
    used = 0
    for number, row in _body(text, layout, source):
        where = place(number, source)
        if label := _summary_label(row, layout):
            notices.append(f"{shown(label)} in {where} is not a student, and was left out.")
            continue
        named = {role: row[column] for role, column in layout.columns.items()}
        try:
            _check_width(row, layout)
            ours = _is_ours(named)
            answers = list(_answers(row, layout, cell_values.scale_in(named.get("scale", "")) if ours else scale))
            if not answers:
                continue
            if not (examples := cell_values.examples_in(named.get("examples", "")) or given):
                raise NoExamples("the examples are not stated.")
        except InputError as error:
            faults.append(located(f"In {where}", error))
            if skipped is None:
                raise faults[0] from None
            continue
        used += 1
        names = [row[column] for column in layout.students if row[column].lower() != "anonymous"]
        student, tag, batch = " ".join(filter(None, names)), "", number if layout.questions else ""
        if ours:
            student, batch = student.removeprefix("'"), named.get("hand in", "")
            tag = named.get("tag", "").upper().removeprefix("TAG-")
        owner = student.casefold(), tag, batch, unordered(examples)
        for probe, rating in answers:
            times[owner, probe] += 1
            key = owner, times[owner, probe]
            groups.setdefault(key, (HandIn(student, tag, examples, (), where), []))[1].append((probe, rating))
    off_scale = [fault for fault in faults if isinstance(fault, OffScale)]
    if len(off_scale) > max(1, MOST_OFF_SCALE * (used + len(faults))):
        raise OffScale(f"{problem(off_scale[0])} In all, {len(off_scale):,} rows are off the scale.")
    if faults and not used:
        raise faults[0]
    if skipped is not None:
        skipped.extend(faults)
    return [hand_in._replace(answers=tuple(answers)) for hand_in, answers in groups.values()]


def _body(text: str, layout: Layout, source: str) -> Iterator[tuple[int, list[str]]]:
    """The rows under the headings, numbered as a spreadsheet numbers them, and padded to the same width."""
    width, number = len(layout.headings), 0
    try:
        for number, row in enumerate(rows_of(text, layout.separator, strict=True), 1):
            # Files joined end to end repeat their headings.
            if number <= layout.heading_row or row == layout.headings or not any(row):
                continue
            if row[0].startswith("# ") and not any(row[1:]):
                continue
            yield number, row + [""] * (width - len(row))
    except csv.Error:
        raise InputError(
            f"In {place(number + 1, source)}, a quotation mark is unmatched or a cell is far too long. Correct it."
        ) from None


def _check_width(row: list[str], layout: Layout) -> None:
    if any(row[len(layout.headings) :]):
        raise InputError(
            f"there are {len(row)} cells under {len(layout.headings)} headings. "
            f"Put quotes round any cell that has {layout.separator!r} in it."
        )


def _summary_label(row: list[str], layout: Layout) -> str:
    """The word that marks a row of totals or means, which stands first in the row or in place of a name."""
    labels = [next(filter(None, row)), *(row[column] for column in layout.students)]
    ours = "format" in layout.columns and row[layout.columns["format"]].startswith(FORMAT)
    return "" if ours else next(filter(_SUMMARY.fullmatch, labels), "")


def _is_ours(named: dict[str, str]) -> bool:
    stated = named.get("format", "").lower()
    if stated.startswith(FORMAT) and stated != f"{FORMAT} {VERSION}":
        raise InputError(f"the format is {shown(stated)}, but this release reads version {VERSION}. Update conceptlib.")
    return stated.startswith(FORMAT)


def _answers(row: list[str], layout: Layout, scale: Scale) -> Iterator[tuple[int, float]]:
    if not layout.questions:
        probe_cell, rating_cell = row[layout.columns["probe"]], row[layout.columns["rating"]]
        if not probe_cell and rating_cell.lower() not in cell_values.BLANKS:
            raise InputError("there is a rating but no probe. Fill it in, or delete the row if it is a total.")
        if (rating := cell_values.rating_in(rating_cell, scale)) is not None:
            yield cell_values.whole_in(probe_cell, "the probe"), rating
    for column, probe in layout.questions.items():
        try:
            rating = cell_values.rating_in(row[column], scale)
        except InputError as error:
            raise located(f"under {shown(layout.headings[column])}", error) from None
        if rating is not None:
            yield probe, rating
