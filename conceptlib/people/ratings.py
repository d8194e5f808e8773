"""People's answers in the number game, whether published or from a class."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

from conceptlib import checks
from conceptlib.checks import counted
from conceptlib.errors import InputError

Examples = tuple[int, ...]
ROW_KEYS = "rater", "examples", "probe", "rating", "count"


class Tally(NamedTuple):
    """The answers to one example set, by probe."""

    examples: Examples
    means: dict[int, float]
    counts: dict[int, int]


class HandIn(NamedTuple):
    """One student's answers to one example set, as (probe, rating from 0 to 1), and where they were read.

    The student is known by the random tag if there is one, or else by name. Both may be empty. Answers that
    were only gathered from a table with no students in it are `pooled`.
    """

    student: str
    tag: str
    examples: Examples
    answers: tuple[tuple[int, float], ...]
    place: str
    pooled: bool = False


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
    _as_read: tuple[tuple[HandIn, ...], tuple[str, ...]] = ((), ())  # Hand-ins and notices, before repeats were sifted.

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

    def rows(self) -> list[dict[str, Any]]:
        """One dict a rating, ready for `pandas.DataFrame`, with `rater`, `examples`, `probe`, `rating` and `count`.

        A rater is a name, a tag, or else "rater 3". For pooled data, such as the published means, `rater` is None and
        `rating` is the mean of `count` answers.
        """
        named = zip(rater_names(self._hand_ins), self._hand_ins, strict=True)
        own = [(rater, self._tallies[unordered(each.examples)].examples, each.answers) for rater, each in named]
        rows: list[tuple[Any, ...]] = [(who, seen, y, rating, 1) for who, seen, answers in own for y, rating in answers]
        for tally in () if own else self._tallies.values():
            rows += [(None, tally.examples, y, mean, tally.counts[y]) for y, mean in tally.means.items()]
        return [dict(zip(ROW_KEYS, row, strict=True)) for row in rows]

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


def rater_names(hand_ins: Sequence[Any]) -> list[str | None]:
    """What to call the student behind each hand-in: always the same for one student, and never the same for two."""
    names = {identity(each): each.student for each in reversed(hand_ins) if each.student}
    holders = Counter(name.casefold() for name in names.values())

    def called(number: int, each: HandIn) -> str | None:
        if not (name := names.get(identity(each))):
            return each.tag or (None if each.pooled else f"rater {number}")
        return f"{name} ({each.tag})" if each.tag and holders[name.casefold()] > 1 else name

    return [called(number, each) for number, each in enumerate(hand_ins, 1)]


def identity(hand_in: HandIn) -> str:
    """What a student is known by, which is empty if they have neither tag nor name."""
    return hand_in.tag or hand_in.student.casefold()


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
