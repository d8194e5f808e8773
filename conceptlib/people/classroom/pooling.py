"""Pooling a class's hand-ins, so that each counts once."""

from collections.abc import Iterable

from conceptlib.checks import counted, listed, shown
from conceptlib.errors import InputError
from conceptlib.people.ratings import Examples, HandIn, Ratings, tallied, unordered

LARGEST_INPUT = 5_000_000
MOST_NOTICES = 50


def merge_ratings(parts: Iterable[Ratings]) -> Ratings:
    """One class from several files and lists of codes. A hand-in that appears twice counts once, with a notice."""
    ratings = listed("The ratings to merge", parts)
    hand_ins = [hand_in for part in ratings for hand_in in hand_ins_of(part)]
    return pooled(hand_ins, [notice for part in ratings for notice in part.notices])


def hand_ins_of(ratings: Ratings) -> tuple[HandIn, ...]:
    """Each student's own answers, which published means do not have."""
    if not isinstance(ratings, Ratings) or not ratings._hand_ins:
        raise InputError(f"{shown(ratings)} is not a class's ratings. Use what read_ratings or read_codes returns.")
    return ratings._hand_ins


def pooled(hand_ins: Iterable[HandIn], notices: Iterable[str] = (), source: str = "") -> Ratings:
    """Tally the hand-ins, leaving out those that only repeat what the same student has already said."""
    kept: list[HandIn] = []
    said = list(notices)
    firsts: dict[tuple[str, Examples], tuple[HandIn, frozenset[tuple[int, float]]]] = {}
    seen: dict[object, HandIn] = {}
    for hand_in in hand_ins:
        if _identity(hand_in):
            key = _identity(hand_in), unordered(hand_in.examples)
            # A spreadsheet may round what it saves.
            answers = frozenset((probe, round(rating, 6)) for probe, rating in hand_in.answers)
            first, first_answers = firsts.setdefault(key, (hand_in, answers))
            who = shown(hand_in.student or hand_in.tag)
            if (key, answers) in seen or answers < first_answers:
                earlier = seen.get((key, answers), first)
                said.append(f"{who} handed in the same answers twice ({earlier.place}; {hand_in.place}): counted once.")
                continue
            if first is not hand_in:
                said.append(f"{who} handed in different answers ({first.place}; {hand_in.place}): both are counted.")
            seen[key, answers] = hand_in
        kept.append(hand_in)
    if not kept:
        raise InputError(f"There are no ratings{source and f' in {source}'}. At least one answer must be filled in.")
    said = list(dict.fromkeys(said))
    if len(said) > MOST_NOTICES + 1:
        said[MOST_NOTICES:] = [f"There are {counted(len(said) - MOST_NOTICES, 'more notice')}."]
    tallies = tallied((hand_in.examples, probe, rating, 1) for hand_in in kept for probe, rating in hand_in.answers)
    raters = {_identity(hand_in) or number for number, hand_in in enumerate(kept)}
    return Ratings(tallies, len(raters), tuple(said), tuple(kept))


def raters_by_set(ratings: Ratings) -> dict[Examples, int]:
    """How many students rated each example set."""
    students: dict[Examples, set[str | int]] = {}
    for number, hand_in in enumerate(hand_ins_of(ratings)):
        students.setdefault(unordered(hand_in.examples), set()).add(_identity(hand_in) or number)
    return {examples: len(students[unordered(examples)]) for examples in ratings.sets}


def place(row: int, source: str) -> str:
    """Where something was read, for a message."""
    return f"row {row} of {source}" if source else f"row {row}"


def check_size(size: int, source: str) -> None:
    """Refuse an input that is too large to be a class's ratings."""
    if size > LARGEST_INPUT:
        raise InputError(f"{source or 'The input'} is over 5 MB, the limit. Split it, and join the parts by merging.")


def checked_text(text: str, source: str) -> str:
    """Text within the size limit, with one kind of line ending and no byte-order marks."""
    if not isinstance(text, str):
        raise InputError(f"{shown(text)} is not text. Pass one string, with a line for each row.")
    check_size(len(text), source)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _identity(hand_in: HandIn) -> str:
    return hand_in.tag or hand_in.student.casefold()
