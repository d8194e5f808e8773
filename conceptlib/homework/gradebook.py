"""A class's marks as CSV text that a spreadsheet opens safely."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from conceptlib.people.classroom.writing import as_cell_text, csv_text


def gradebook(parts: Sequence[tuple[str, float]], students: Sequence[Mapping[str, Any]]) -> str:
    """`parts` has each label, and the most that it earns. A mark not yet given is left empty, as is its total."""
    total_heading = f"total (out of {sum(most for _, most in parts):g})"
    headings = [f"part {label} (out of {most:g})" for label, most in parts]
    rows: list[list[Any]] = [["student", "seed", total_heading, *headings, "file", "notes"]]
    for student in students:
        earned = student["marks"]
        total = None if None in earned else round(sum(earned), 6)
        name, seed, file, notes = (as_cell_text(student[field]) for field in ("name", "seed", "file", "notes"))
        # A spreadsheet keeps such a student number as it is, and a learning platform matches it.
        seed = seed[1:] if re.fullmatch(r"'[1-9][0-9]{0,10}", seed) else seed
        rows.append([name, seed, total, *earned, file, notes])
    return csv_text(rows)
