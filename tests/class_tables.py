"""Reading a table that is given as text or as bytes."""

from conceptlib.people.classroom.reading import ratings_from
from conceptlib.people.classroom.table_layout import Corrections
from conceptlib.people.classroom.tables import text_of


def read(content, examples=None, scale=None, source="the text", **corrections):
    said = Corrections(**corrections)
    return ratings_from(text_of(content, source, said.sheet), examples, scale, source, None, said)
