"""Learning over a list of named sets, short enough to write out."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any

import numpy as np

from conceptlib import checks
from conceptlib.checks import Method, Sampling, shown
from conceptlib.errors import InputError, NoHypothesisFits
from conceptlib.models import bayes
from conceptlib.models.bayes import Flags, Floats

MOST_CELLS = 20_000_000
"""The largest table of hypotheses by items that a finite space will build."""


@dataclass(frozen=True, eq=False)
class SetTable:
    """Which hypothesis covers which item: one row a name, one column an item of the domain."""

    names: tuple[Any, ...]
    domain: tuple[Any, ...]
    covers: Flags

    @cached_property
    def _places(self) -> dict[Any, int]:
        return {item: column for column, item in enumerate(self.domain)}

    def columns(self, role: str, items: Iterable[Hashable]) -> list[int]:
        """Where each item stands in the domain. `role` names the list in an error."""
        place, wanted = self._places, checks.listed(role, items)
        unusable = {kind for kind in set(map(type, wanted)) if kind in (bool, np.bool_) or kind.__hash__ is None}
        for item in wanted:
            if type(item) in unusable or item not in place:
                known = [shown(member) for member in self.domain]
                sample = ", ".join(known if len(known) <= 8 else [*known[:3], "...", known[-1]])
                raise InputError(f"{role} has {shown(item)}, which is not in the domain. Choose from {sample}.")
        return [place[item] for item in wanted]

    def consistent(self, examples: Iterable[Hashable], negatives: Iterable[Hashable]) -> Flags:
        """Which hypotheses cover every example and no negative."""
        inside, outside = set(self.columns("examples", examples)), set(self.columns("negatives", negatives))
        checks.no_overlap((self.domain[column] for column in inside), (self.domain[column] for column in outside))
        return np.asarray(self.covers[:, sorted(inside)].all(axis=1) & ~self.covers[:, sorted(outside)].any(axis=1))


@dataclass(frozen=True, eq=False, repr=False)
class FiniteBelief:
    """What a learner believes about a finite list of hypotheses, after seeing the examples.

    Attributes:
        examples: The examples, in the order given.
        negatives: The negative examples.
    """

    examples: tuple[Any, ...]
    negatives: tuple[Any, ...]
    _table: SetTable
    _log_prior: Floats
    _log_likelihood: Floats

    def __post_init__(self) -> None:
        if self.log_evidence == -np.inf:
            raise NoHypothesisFits(
                f"No hypothesis with a prior above 0 covers {shown(list(self.examples))}"
                + (f" and leaves out {shown(list(self.negatives))}" if self.negatives else "")
                + ". Remove an example, or add a wider hypothesis."
            )

    @property
    def domain(self) -> tuple[Any, ...]:
        """Every item that can be asked about."""
        return self._table.domain

    @property
    def prior(self) -> Mapping[Any, float]:
        """p(h), by name."""
        return self._by_name(np.exp(self._log_prior))

    @property
    def likelihood(self) -> Mapping[Any, float]:
        """p(X | h), by name."""
        return self._by_name(np.exp(self._log_likelihood))

    @property
    def posterior(self) -> Mapping[Any, float]:
        """p(h | X), by name."""
        return self._by_name(self._weights("average"))

    @property
    def log_evidence(self) -> float:
        """The natural log of p(X), which is the prior times the likelihood, summed over hypotheses."""
        return float(bayes.log_sum(self._log_prior + self._log_likelihood))

    @property
    def entropy(self) -> float:
        """The uncertainty left in the posterior, in bits."""
        return bayes.entropy_bits(self._weights("average"))

    def generalize(self, queries: Iterable[Hashable], method: Method = "average") -> Floats:
        """The probability that each query is in the concept: the weight of the hypotheses that cover it."""
        covers = self._table.covers[:, self._table.columns("queries", queries)]
        return np.minimum(self._weights(checks.known_method(method)) @ covers, 1.0)

    def top(self, k: int = 5) -> list[tuple[Any, float]]:
        """The k most probable hypotheses with their probabilities, best first. None of them is ruled out."""
        log_joint, weights = self._log_prior + self._log_likelihood, self._weights("average")
        best = np.argsort(-log_joint.round(11), kind="stable")[: checks.whole("k", k, 0, 10**9)]
        return [(self._table.names[row], float(weights[row])) for row in best if log_joint[row] > -np.inf]

    def __repr__(self) -> str:
        best = ", ".join(f"{spelled_name(name)} {probability:.3f}" for name, probability in self.top(3))
        return f"<belief after {shown(list(self.examples))}: {best}>"

    def _weights(self, method: Method) -> Floats:
        if method == "ml":
            return bayes.winners(np.where(self._log_prior > -np.inf, self._log_likelihood, -np.inf))
        log_joint = self._log_prior + self._log_likelihood
        return bayes.winners(log_joint) if method == "map" else bayes.normalised(log_joint)

    def _by_name(self, values: Floats) -> Mapping[Any, float]:
        return MappingProxyType(dict(zip(self._table.names, values.tolist(), strict=True)))


@dataclass(frozen=True, repr=False)
class FiniteSpace:
    """Any named sets as hypotheses.

    Args:
        hypotheses: The members of each hypothesis, by name.
        weights: Prior weights, by name or in the same order. They need not sum to 1, and are equal by default.
        domain: Every item that can be shown or asked about. By default, the union of the hypotheses.
        sampling: "strong", "weak", or the exponent θ between 0 and 1.
    """

    hypotheses: Mapping[Any, Iterable[Hashable]]
    weights: Mapping[Any, float] | Sequence[float] | None = None
    domain: Iterable[Hashable] | None = None
    sampling: Sampling = "strong"
    _table: SetTable = field(init=False, compare=False)
    _prior: Floats = field(init=False, compare=False)

    def __post_init__(self) -> None:
        checks.sampling_exponent(self.sampling)
        sets = _checked_sets(self.hypotheses)
        table = _tabulate(sets, self.domain)
        weights = _checked_weights(self.weights, table.names)
        prior = bayes.normalised(bayes.log(list(weights.values())))
        # Copies, so that a later change to the caller's own sets cannot reach the model.
        object.__setattr__(self, "hypotheses", MappingProxyType(sets))
        object.__setattr__(self, "weights", MappingProxyType(weights))
        object.__setattr__(self, "domain", table.domain)
        object.__setattr__(self, "_table", table)
        object.__setattr__(self, "_prior", prior)

    def learn(self, examples: Iterable[Hashable], negatives: Iterable[Hashable] = ()) -> FiniteBelief:
        """Apply Bayes' rule. Repeated examples count; negatives only rule hypotheses out."""
        seen, excluded = tuple(checks.listed("examples", examples)), tuple(checks.listed("negatives", negatives))
        sizes = self._table.covers.sum(axis=1)
        fit = bayes.size_principle(sizes, len(seen), checks.sampling_exponent(self.sampling))
        log_likelihood = np.where(self._table.consistent(seen, excluded), fit, -np.inf)
        return FiniteBelief(seen, excluded, self._table, bayes.log(self._prior), log_likelihood)

    def simulate(self, n: int, rng: np.random.Generator | int) -> tuple[Any, list[Any]]:
        """Draw a concept from the prior, then n examples evenly from it. Returns its name and the examples."""
        count, random = checks.whole("n", n, 0, 1_000_000), checks.generator(rng)
        row = random.choice(len(self._prior), p=self._prior)
        columns = random.choice(np.flatnonzero(self._table.covers[row]), size=count)
        return self._table.names[row], [self._table.domain[column] for column in columns]

    def __hash__(self) -> int:
        return hash((frozenset(self._table.names), self._table.domain, self.sampling))

    def __repr__(self) -> str:
        rows, columns = self._table.covers.shape
        return f"<FiniteSpace of {rows} hypotheses over {columns} items, sampling={self.sampling!r}>"


def spelled_name(name: Any) -> str:
    """A name as text. A set's own order would change from run to run."""
    if not isinstance(name, frozenset):
        return str(name)
    members = sorted(map(str, name))
    return "{" + ", ".join(members if len(members) <= 3 else [*members[:2], f"{len(members) - 2} more"]) + "}"


def _items(role: str, items: Any) -> list[Hashable]:
    members = checks.listed(role, items)
    for item in members:
        if not isinstance(item, Hashable) or item != item:
            raise InputError(f"{role} has {shown(item)}, which cannot be an item. Use numbers, words or tuples.")
    return members


def _checked_sets(hypotheses: Any) -> dict[Any, frozenset[Hashable]]:
    if not isinstance(hypotheses, Mapping) or not hypotheses:
        raise InputError(f'hypotheses is {shown(hypotheses)}. Give at least one by name, as in {{"small": [1, 2]}}.')
    sets = {name: frozenset(_items(f"Hypothesis {shown(name)}", members)) for name, members in hypotheses.items()}
    for name, members in sets.items():
        if not members:
            raise InputError(f"Hypothesis {shown(name)} is empty. Give it a member, or leave it out.")
    return sets


def _tabulate(sets: Mapping[Any, frozenset[Hashable]], domain: Iterable[Hashable] | None) -> SetTable:
    if domain is None:
        union: frozenset[Any] = frozenset().union(*sets.values())
        domain = sorted(union, key=None if all(map(checks.is_number, union)) else str)
    place = {item: column for column, item in enumerate(dict.fromkeys(_items("domain", domain)))}
    if len(sets) * len(place) > MOST_CELLS:
        raise InputError(f"Hypotheses × items is over {MOST_CELLS:,}, the limit. Use fewer, or use NumberGame.")
    covers = np.zeros((len(sets), len(place)), dtype=bool)
    for row, (name, members) in enumerate(sets.items()):
        if strays := [item for item in members if item not in place]:
            raise InputError(f"Hypothesis {shown(name)} has {shown(strays[0])}, which the domain lacks. Add it there.")
        covers[row, [place[item] for item in members]] = True
    return SetTable(tuple(sets), tuple(place), bayes.frozen(covers))


def _checked_weights(weights: Any, names: tuple[Any, ...]) -> dict[Any, float]:
    if not isinstance(weights, Mapping):
        values = [1] * len(names) if weights is None else checks.listed("weights", weights)
        if len(values) != len(names):
            raise InputError(f"There are {len(values)} weights for {len(names)} hypotheses. Give one for each.")
        weights = dict(zip(names, values, strict=True))
    if unmatched := set(weights) ^ set(names):
        raise InputError(f"{shown(min(unmatched, key=str))} needs both a hypothesis and a weight. Check its spelling.")
    checked = {name: checks.between(f"The weight of {shown(name)}", weights[name], 0) for name in names}
    if not any(checked.values()):
        raise InputError("Every weight is 0. Give at least one hypothesis a weight above 0.")
    return checked
