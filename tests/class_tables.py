"""Making a workbook, and reading a table that is given as text or as bytes."""

import io

from openpyxl import Workbook

from conceptlib.people.classroom.reading import ratings_from
from conceptlib.people.classroom.table_layout import Corrections
from conceptlib.people.classroom.tables import text_of


def read(content, examples=None, scale=None, source="the text", **corrections):
    said = Corrections(**corrections)
    return ratings_from(text_of(content, source, said.sheet), examples, scale, source, None, said)


def workbook(**sheets):
    book = Workbook()
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
    book.save(data := io.BytesIO())
    return data.getvalue()
