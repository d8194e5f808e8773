"""The rounds of the word game: how one is scored, and how it is kept once the reader moves on."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from conceptlib.explorers.controls import Objects
from conceptlib.explorers.declaration import Values
from conceptlib.people.word_experiment import CONDITIONS, MATCHES


class Round(NamedTuple):
    """What was shown, and how many test objects the reader picked at each level."""

    category: str
    shown: str
    picked: tuple[int, ...]

    @property
    def shares(self) -> list[float]:
        """The share picked at each level."""
        return [count / len(names) for count, names in zip(self.picked, MATCHES[self.category].values(), strict=True)]

    def __str__(self) -> str:
        return f"{self.category} {self.shown} {'-'.join(map(str, self.picked))}"


ROUNDS = {
    str(possible): possible
    for category, levels in MATCHES.items()
    for picked in product(*(range(len(names) + 1) for names in levels.values()))
    for possible in (Round(category, shown, picked) for shown in CONDITIONS)
}
"""Every round that can be played, by the name that it has in a link."""

PLAYED = Objects("Earlier rounds", list(ROUNDS), most=len(MATCHES) * len(CONDITIONS), lasting=True, hidden=True)


def scored(category: str, shown: str, guess: Collection[str]) -> Round:
    """Objects from other categories do not count."""
    return Round(category, shown, tuple(len(set(guess).intersection(names)) for names in MATCHES[category].values()))


def next_round(before: Values, after: Values) -> Values:
    """A preset or other examples begin a round. The last is kept if it was played, in place of an earlier try at it."""
    asked = before["category"], before["shown"]
    afresh = before["guess"] and before["reveal"] and not (after["guess"] or after["reveal"])
    if asked == (after["category"], after["shown"]) and not afresh:
        return {}
    played = list(before["played"])
    if before["guess"] or before["reveal"]:
        played = [name for name in played if ROUNDS[name][:2] != asked] + [str(scored(*asked, before["guess"]))]
    return {"guess": (), "reveal": False, "played": played[-PLAYED.most :]}
