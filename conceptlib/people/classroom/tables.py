"""From a file's bytes to text, and from text to rows of cells."""

import csv
import io
from collections import Counter
from itertools import islice
from zipfile import ZipFile

from conceptlib.checks import folded, shown
from conceptlib.errors import InputError
from conceptlib.people.classroom.cell_values import tidy
from conceptlib.people.classroom.columns import HEADING_ROWS, is_long
from conceptlib.people.classroom.faults import Unclear
from conceptlib.people.classroom.pooling import LARGEST_INPUT, check_size, checked_text

LARGEST_UNPACKED = 20_000_000


def text_of(content: str | bytes, source: str, sheet: str | None = None) -> str:
    """What was pasted or saved, as text. A workbook's sheet becomes CSV."""
    check_size(content, source)
    if isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        try:
            sheets = _sheets(content)
        except Exception as error:  # openpyxl has no error of its own for a damaged file.
            why = error if isinstance(error, InputError) else "is not an .xlsx workbook that can be read"
            raise InputError(f"{source} {why}. Open it, and save it as CSV.") from None
        chosen = [text for name, text in sheets.items() if not sheet or folded(name) == folded(sheet)]
        if sheets and len(chosen) != 1:
            raise Unclear(f"{source} has the sheets {shown(list(sheets))}.", "sheet", list(sheets))
        content = "".join(chosen)
    if isinstance(content, bytes):
        from bs4 import UnicodeDammit

        content = UnicodeDammit(content, user_encodings=["utf-8"]).unicode_markup or ""
    return checked_text(content, source)


def _sheets(data: bytes) -> dict[str, str]:
    if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > LARGEST_UNPACKED:
        raise InputError("unpacks to over 20 MB, the limit")
    from openpyxl import load_workbook

    room, sheets = LARGEST_INPUT, {}
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs state the wrong ones.
        writer = csv.writer(text := io.StringIO())
        if any((room := room - writer.writerow(row)) < 0 for row in sheet.iter_rows(values_only=True)):
            raise InputError("has over 5 MB of cells, the limit")
        sheets[sheet.title] = text.getvalue()
    return {name: text for name, text in sheets.items() if text.strip(',"\r\n')}


def rows_of(text: str) -> list[list[str]]:
    """The tidied cells. The separator is the one that finds our headings, or else cuts the most rows alike."""

    def merit(separator: str) -> tuple[bool, tuple[int, int]]:
        start = io.StringIO(text[: csv.field_size_limit()])
        first = list(islice(csv.reader(start, delimiter=separator, skipinitialspace=True), HEADING_ROWS))
        widths = Counter(len(row) for row in first if len(row) > 1)
        return any(map(is_long, first)), max(((n, width) for width, n in widths.items()), default=(0, separator == ","))

    rows: list[list[str]] = []
    try:
        for row in csv.reader(io.StringIO(text), delimiter=max("\t;|,", key=merit), skipinitialspace=True, strict=True):
            rows.append(list(map(tidy, row)))
    except csv.Error:
        raise InputError(f"row {len(rows) + 1} has an unmatched quotation mark, or a cell is far too long.") from None
    return rows
