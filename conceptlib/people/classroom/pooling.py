"""Pooling a class's hand-ins, so that each counts once."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from conceptlib.checks import counted, flag, listed, shown
from conceptlib.errors import InputError
from conceptlib.people.ratings import Examples, HandIn, Ratings, identity, tallied, unordered

FORMAT, VERSION = "conceptlib ratings", 1
LARGEST_INPUT, LARGEST_OWN = 5_000_000, 60_000_000
MOST_NOTICES = 50


def merge_ratings(parts: Iterable[Ratings], latest: bool = False) -> Ratings:
    """One class from several files and lists of codes. A hand-in that appears twice counts once, with a notice.

    Args:
        parts: What `read_ratings` and `read_codes` returned, oldest first.
        latest: Whether to keep only the last of a student's different hand-ins for one example set.
    """
    flag("latest", latest)
    read = [part._as_read for part in listed("The ratings to merge", parts) if hand_ins_of(part)]
    hand_ins = [hand_in for own, _ in read for hand_in in own]
    return pooled(hand_ins, [notice for _, own in read for notice in own], latest=latest)


def hand_ins_of(ratings: Ratings) -> tuple[HandIn, ...]:
    """Each student's own answers, which published means do not have."""
    if not isinstance(ratings, Ratings) or not ratings._hand_ins:
        raise InputError(f"{shown(ratings)} is not a class's ratings. Use what read_ratings or read_codes returns.")
    return ratings._hand_ins


def pooled(hand_ins: Iterable[HandIn], notices: Iterable[str] = (), source: str = "", latest: bool = False) -> Ratings:
    """Tally the hand-ins, leaving out those that only repeat what the same student has already said."""
    kept: list[HandIn] = []
    as_read = tuple(hand_ins), tuple(notices)
    said = list(as_read[1])
    firsts: dict[tuple[str, Examples], tuple[HandIn, frozenset[tuple[int, float]]]] = {}
    seen: dict[object, HandIn] = {}
    for hand_in in as_read[0][::-1] if latest else as_read[0]:
        if identity(hand_in):
            key = identity(hand_in), unordered(hand_in.examples)
            # A spreadsheet may round what it saves.
            answers = frozenset((probe, round(rating, 6)) for probe, rating in hand_in.answers)
            first, first_answers = firsts.setdefault(key, (hand_in, answers))
            who = shown(hand_in.student or hand_in.tag)
            if (key, answers) in seen or (answers < first_answers and not latest):
                earlier = seen.get((key, answers), first)
                said.append(f"{who} handed in the same answers twice ({earlier.place}; {hand_in.place}): counted once.")
                continue
            if first is not hand_in and latest:
                said.append(f"{who} handed in again: {first.place} is counted, and not {hand_in.place}.")
                continue
            if first is not hand_in:
                said.append(f"{who} handed in different answers ({first.place}; {hand_in.place}): both are counted.")
            seen[key, answers] = hand_in
        kept.append(hand_in)
    if not kept:
        raise InputError(f"There are no ratings{source and f' in {source}'}. At least one answer must be filled in.")
    kept = kept[::-1] if latest else kept
    tallies = tallied((hand_in.examples, probe, rating, 1) for hand_in in kept for probe, rating in hand_in.answers)
    raters = {identity(hand_in) or number for number, hand_in in enumerate(kept)}
    return Ratings(tallies, len(raters), abridged(said), tuple(kept), as_read)


def abridged(notices: Iterable[str]) -> tuple[str, ...]:
    """Each notice once, and only a count of those past the first 50."""
    said = list(dict.fromkeys(notices))
    if len(said) > MOST_NOTICES + 1:
        said[MOST_NOTICES:] = [f"There are {counted(len(said) - MOST_NOTICES, 'more notice')}."]
    return tuple(said)


def raters_by_set(ratings: Ratings) -> dict[Examples, int]:
    """How many students rated each example set."""
    students: dict[Examples, set[str | int]] = {}
    for number, hand_in in enumerate(hand_ins_of(ratings)):
        students.setdefault(unordered(hand_in.examples), set()).add(identity(hand_in) or number)
    return {examples: len(students[unordered(examples)]) for examples in ratings.sets}


def place(row: int, source: str) -> str:
    """Where something was read, for a message."""
    return f"row {row} of {source}" if source else f"row {row}"


def check_size(content: str | bytes, source: str) -> None:
    """Refuse an input that is too large to be a class's ratings. Our own tables are wordy, and may be larger."""
    limit = LARGEST_OWN if re.search("conceptlib (ratings|experiment) 1", str(content[:5000])) else LARGEST_INPUT
    if len(content) > limit:
        size = f"over {limit // 10**6} MB, the limit"
        raise InputError(f"{source or 'The input'} is {size}. Split it, and join the parts by merging.")


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's contents, or enough of them to show that it is too large."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f'path is {shown(path)}. Give the name of one file, such as "ratings.csv".')
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(LARGEST_OWN + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"Cannot read {shown(os.fspath(path))}: {reason}. Check its name and folder.") from None


def checked_text(text: str, source: str) -> str:
    """Text within the size limit, with one kind of line ending and no byte-order marks or nulls."""
    if not isinstance(text, str):
        raise InputError(f"{shown(text)} is not text. Pass one string, with a line for each row.")
    check_size(text, source)
    return text.replace("\ufeff", "").replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
