"""People's answers in the number game, whether published or from a class."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from conceptlib import checks
from conceptlib.checks import counted
from conceptlib.errors import InputError

Examples = tuple[int, ...]


class Tally(NamedTuple):
    """The answers to one example set, by probe."""

    examples: Examples
    means: dict[int, float]
    counts: dict[int, int]


class HandIn(NamedTuple):
    """One student's answers to one example set, as (probe, rating from 0 to 1), and where they were read.

    The student is known by the random tag if there is one, or else by name. Both may be empty.
    """

    student: str
    tag: str
    examples: Examples
    answers: tuple[tuple[int, float], ...]
    place: str


@dataclass(frozen=True, eq=False, repr=False)
class Ratings:
    """How strongly people feel that each probe belongs with a set of examples, from 0 (no) to 1 (yes).

    `examples in ratings` says whether a set was rated. The order of the examples never matters.

    Attributes:
        raters: How many people took part.
        notices: What was left out or counted once while reading, as sentences.
    """

    _tallies: Mapping[Examples, Tally]
    raters: int
    notices: tuple[str, ...] = ()
    _hand_ins: tuple[HandIn, ...] = ()

    @property
    def sets(self) -> tuple[Examples, ...]:
        """The example sets, each in the order in which its source lists the examples."""
        return tuple(tally.examples for tally in self._tallies.values())

    def means(self, examples: Iterable[int]) -> Mapping[int, float]:
        """The mean rating of each probe, smallest probe first."""
        return MappingProxyType(self._tally(examples).means)

    def counts(self, examples: Iterable[int]) -> Mapping[int, int]:
        """The number of answers behind each mean."""
        return MappingProxyType(self._tally(examples).counts)

    def __contains__(self, examples: Iterable[int]) -> bool:
        given = checks.listed("examples", examples)
        return all(map(checks.is_number, given)) and unordered(given) in self._tallies

    def __repr__(self) -> str:
        sets, people = counted(len(self._tallies), "example set"), counted(self.raters, "rater")
        return f"<Ratings of {sets} by {people}{''.join(f'. {notice[:-1]}' for notice in self.notices[:5])}>"

    def _tally(self, examples: Iterable[int]) -> Tally:
        given = checks.listed("examples", examples)
        if given not in self:
            offer = ", ".join(str(list(known)) for known in self.sets[:10])
            more = f" and {len(self.sets) - 10} more, which .sets lists" if len(self.sets) > 10 else ""
            raise InputError(f"Nobody rated the examples {checks.shown(given)}. Choose from {offer}{more}.")
        return self._tallies[unordered(given)]


def unordered(examples: Iterable[int]) -> Examples:
    """The same key for any order of the same examples. Repeats count."""
    return tuple(sorted(examples))


def tallied(rows: Iterable[tuple[Examples, int, float, int]]) -> dict[Examples, Tally]:
    """Pool rows of (examples, probe, sum of ratings, number of ratings)."""
    sums: dict[Examples, dict[int, tuple[float, int]]] = {}
    first_seen: dict[Examples, Examples] = {}
    latest = None
    for examples, probe, total, count in rows:
        if examples != latest:
            latest, probes = examples, sums.setdefault(first_seen.setdefault(unordered(examples), examples), {})
        total_before, count_before = probes.get(probe, (0.0, 0))
        probes[probe] = total_before + total, count_before + count
    tallies = {}
    for key, examples in first_seen.items():
        ordered = sorted(sums[examples].items())
        tallies[key] = Tally(examples, {y: total / n for y, (total, n) in ordered}, {y: n for y, (_, n) in ordered})
    return tallies
