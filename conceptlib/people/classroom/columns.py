"""Which row has a table's headings, and what each column holds. What the headings leave in doubt is OPEN."""

import re

from conceptlib.checks import shown
from conceptlib.people.classroom.cell_values import Scale

Roles = dict[int, int | str]
"""By column: the probe whose ratings it holds, "student", OPEN, or a key of HEADINGS."""

OPEN, HEADING_ROWS = "?", 50
HEADINGS = {
    "probe": ("probe", "probes", "probe number", "test number", "query", "target", "number"),
    "rating": ("rating", "ratings", "response", "answer", "score"),
    "examples": ("examples", "example set", "example", "set"),
    **{name: (name,) for name in ("tag", "hand in", "scale", "format")},
}
_STUDENT = re.compile(
    r"(.*\byour )?((student|participant|subject|respondent|rater|pupil)( ?(id|name|number))?"
    r"|(full |first |last |sur|user ?)?name|e ?mail( address)?)"
)
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")
# The number is what is asked about, and no label, as in "Is 4 in?", "Accept 4?", "Rate each [4]" and "probe_4".
_ASKS = re.compile(r"\w \d+( \w.*)?\?|\[\d+\]|\b(probe|number|target|rate|is|does|would)[\W_]*\d", re.IGNORECASE)


def is_long(row: list[str]) -> bool:
    """Whether this heads a table with one row a rating. A form may have a "Number" and a "Score" by chance."""
    names = set(map(_name, row))
    form = "probe" not in names and len(_numbered(row)) > 1
    return bool(names & set(HEADINGS["probe"]) and names & set(HEADINGS["rating"])) and not form


def heading_row(rows: list[list[str]], scale: Scale) -> int:
    """The number of the row that heads the table, or 0 if none could."""
    widest = max((sum(map(bool, row)) for row in rows), default=0)
    full = {n: row for n, row in enumerate(rows, 1) if 2 * sum(map(bool, row)) > widest}  # Titles fill few cells.
    likely = [n for n, row in full.items() if _turned(row) or len(_numbered(row)) + bool(_students(row)) > 1]
    number = next(iter(likely or [n for n, row in full.items() if _numbered(row)]), 0)
    row, below = full.get(number, []), min((n for n in full if n > number), default=0)
    worded = [found.groups() for cell in full.get(below, []) if (found := re.fullmatch(r"(.+) [-–—] (\d+)", cell))]
    bare = [float(cell.replace(",", ".")) for cell in row if re.fullmatch(r"\d+([.,]\d+)?", cell)]
    if bare and not (_students(row) or _turned(row)) and (max(bare) <= scale[1] or any(x % 1 for x in bare)):
        number = next((n for n, row in full.items() if _students(row)), 0)  # That was a row of answers.
    elif len({*worded}) > len({wording for wording, _ in worded}) == 1:
        number = below  # Qualtrics has labels in one row, and in the next "How likely? - 4", "How likely? - 17".
    return next((n for n, row in enumerate(rows, 1) if is_long(row)), number)


def roles_of(headings: list[str]) -> tuple[Roles, list[str]]:
    """What the headings say of each column, and notices of what was assumed."""
    roles, notices = ({}, []) if is_long(headings) else _questions(headings)
    names = ["" if column in roles else _name(heading) for column, heading in enumerate(headings)]
    for role in HEADINGS if is_long(headings) else ["examples"]:
        best = next((name for name in HEADINGS[role] if name in names), None)
        roles |= {column: role for column, name in enumerate(names) if name == best}
    return roles | dict.fromkeys(_students(headings), "student"), notices


def _questions(headings: list[str]) -> tuple[Roles, list[str]]:
    """The questions are the largest family of headings that differ only in numbers, of which one is the probe."""
    families: dict[str, list[int]] = {}
    for column in _numbered(headings):
        wording = re.findall(r"[^\W_]+|#", _NUMERAL.sub("#", headings[column].replace("#", "").casefold()))
        families.setdefault(" ".join(wording), []).append(column)
    merit = {w: (any(_ASKS.search(headings[c]) for c in own) or w == "#", len(own)) for w, own in families.items()}
    rivals = sorted((wording for wording in merit if merit[wording] == max(merit.values())), key=len)
    if not rivals or _turned(headings):
        return dict.fromkeys(range(1, len(headings)) if _turned(headings) else (), OPEN), []
    family, sample = families[rivals[0]], headings[families[rivals[0]][0]]
    slots = list(zip(*(map(float, _NUMERAL.findall(headings[column])) for column in family), strict=True))
    slots = [slot for slot in slots if len(set(slot)) > 1] or slots
    # After a short label, as in "Q1" or "Student 1", numbers that mostly follow on from each other only count.
    label = not merit[rivals[0]][0] and len(words := rivals[0].split()) < 4 and set(words) - {*"#nxy"}
    probes = [slot for slot in slots if 2 * sum(y - 1 in {0, *slot} for y in slot) <= len(slot)]
    probes = probes or ([] if label and len(family) < 100 else slots)
    others = [column for wording in rivals if rivals[0] not in wording for column in families[wording]]
    if len(probes) != 1 or others:  # A quiz's "Points - Is 4 in?" is no rival to "Is 4 in?".
        return dict.fromkeys(family + others, OPEN), []
    unused = ", ".join([shown(headings[column]) for column in _numbered(headings) if column not in family][:10])
    notices = [f"Left out, as not worded like the question {shown(sample)}: {unused}."] if unused else []
    if not merit[rivals[0]][0] or (probes[0][:2] == (1, 2) and len(family) < 100):
        notices.append(f"The heading {shown(sample)} was taken to ask about the number {probes[0][0]:g}, and so on.")
    return {column: OPEN if y % 1 or y < 1 else int(y) for column, y in zip(family, probes[0], strict=True)}, notices


def _turned(headings: list[str]) -> bool:
    """Whether the first column seems to list the probes, so that the students would run across the top."""
    first, *rest = [*filter(None, headings)] or [""]
    alike = len(_numbered(rest)) in (0, len(rest)) and not any(map(_ASKS.search, rest))
    return _name(first) in HEADINGS["probe"] and alike and not _students(rest)


def _numbered(row: list[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if _NUMERAL.search(cell)]


def _name(heading: str) -> str:
    """A heading in lower case, without punctuation or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.split(r"[(\[]", heading)[0].casefold()))


def _students(headings: list[str]) -> list[int]:
    """The columns that say who answered. A bare "ID" often numbers the rows, so it is the last resort."""
    names = [_name(heading) if not _NUMERAL.search(heading) else "" for heading in headings]
    named = [column for column, name in enumerate(names) if _STUDENT.fullmatch(name)]
    return named or [column for column, name in enumerate(names) if name == "id"]
