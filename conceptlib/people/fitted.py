"""A number game fitted to Bigelow and Piantadosi's data. The method and the scores are in docs/fitting.md."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from types import MappingProxyType

import numpy as np

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.number_game import MOST_EXAMPLES
from conceptlib.people.hypothesis_families import LIMIT, NUMBERS, space
from conceptlib.people.ingredients import INGREDIENTS, known_ingredients
from conceptlib.people.results import fit_results

LIKELIHOOD = ("sampling exponent", "noise")
BELIEF = ("in the concept", "in a narrow concept")
HABITS = ("baseline", "few examples")
RESEMBLANCES = ("between", "close", "same last digit", "multiple", "common factor", "repeat")


def parameter_names() -> tuple[str, ...]:
    """The fitted numbers, in order: a log weight for each family, then the likelihood, then the response."""
    return (*space().families, *LIKELIHOOD, *BELIEF, *HABITS, *RESEMBLANCES)


@dataclass(frozen=True, repr=False)
class FittedNumberGame:
    """Bayes' rule over named hypotheses about 1 to 100, then a rule that turns the belief into yes or no.

    Get one from `fitted_number_game()`. The constructor is for the fitting code.

    Attributes:
        removed: The ingredients that `without` has taken out.
    """

    _values: tuple[float, ...]
    removed: frozenset[str] = frozenset()

    def predict(self, examples: Iterable[int]) -> Floats:
        """The share of people expected to say yes to each number. Entry y - 1 is for the number y.

        Args:
            examples: Up to 10,000 whole numbers from 1 to 100, in any order. Repeats count. With none, the
                prediction comes from the prior.
        """
        seen = tally([examples])
        return self._shares(self._posterior(seen), cues(seen))[0]

    def top(self, examples: Iterable[int], k: int = 5) -> list[tuple[str, float]]:
        """The k most probable hypotheses with their probabilities, best first. None of them is ruled out."""
        k = checks.whole("k", k, 0, 1_000_000)
        posterior = self._posterior(tally([examples]))[0]
        best = np.argsort(-bayes.log(posterior).round(9), kind="stable")[:k]
        return [(space().names[h], float(posterior[h])) for h in best if posterior[h] > 0]

    def without(self, ingredients: Iterable[str]) -> "FittedNumberGame":
        """The same model with some of `INGREDIENTS` removed. Nothing is refitted."""
        return replace(self, removed=self.removed | known_ingredients(ingredients))

    def members(self, name: str) -> tuple[int, ...]:
        """The numbers in a hypothesis, named as `top` names it."""
        text = checks.folded(name)
        if text not in space().names:
            raise InputError(f'No hypothesis is named {checks.shown(name)}. Use a name from top, such as "primes".')
        return tuple(NUMBERS[space().covers[space().names.index(text)] > 0].tolist())

    @property
    def prior(self) -> Mapping[str, float]:
        """The prior probability of each family, likeliest first. Its hypotheses share that equally."""
        shares = zip(space().families, self._family_prior.tolist(), strict=True)
        return MappingProxyType(dict(sorted(shares, key=lambda pair: -pair[1])))

    @property
    def parameters(self) -> Mapping[str, float]:
        """Every fitted number, by name. A family's is its log weight. Those that `without` has switched off are 0."""
        return MappingProxyType(self._parameters)

    def __repr__(self) -> str:
        lacking = [name for name in INGREDIENTS if name in self.removed]
        count = sum(self._family_prior[space().family] > 0)
        return f"<fitted number game: {count} hypotheses{', without ' if lacking else ''}{', '.join(lacking)}>"

    @cached_property
    def _parameters(self) -> dict[str, float]:
        return dict(zip(parameter_names(), self._values, strict=True)) | dict.fromkeys(switched_off(self.removed), 0.0)

    def _get(self, names: Sequence[str]) -> Floats:
        return np.array([self._parameters[name] for name in names])

    @cached_property
    def _family_prior(self) -> Floats:
        gone = [kind in self.removed for kind in space().kinds]
        return bayes.normalised(np.where(gone, -np.inf, self._get(space().families)))

    def _posterior(self, seen: Floats) -> Floats:
        """p(h | X), one row an example set. The likelihood is NumberGame's, in units of 100^-θ."""
        table, (exponent, noise) = space(), self._get(LIKELIHOOD)
        prior = (self._family_prior / np.bincount(table.family))[table.family]
        hits = seen @ table.covers.T
        misses = seen.sum(axis=1, keepdims=True) - hits
        log_joint = bayes.log(prior) + hits * np.log((1 - noise) * np.exp(exponent * table.narrowness) + noise)
        log_joint += misses * np.log(noise) if noise else np.where(misses, -np.inf, 0)
        joint = np.exp(log_joint - log_joint.max(axis=1, keepdims=True))
        return joint / joint.sum(axis=1, keepdims=True)

    @cached_property
    def _support(self) -> Floats:
        """What each hypothesis, if certain, adds to the log odds of a yes for its members."""
        inside, narrow = self._get(BELIEF)
        return inside + narrow * space().narrowness

    def _log_odds(self, posterior: Floats, evidence: Floats) -> Floats:
        belief = (posterior * self._support) @ space().covers
        return belief + np.tensordot(self._get(HABITS + RESEMBLANCES), evidence, axes=1)

    def _shares(self, posterior: Floats, evidence: Floats) -> Floats:
        return 1 / (1 + np.exp(-self._log_odds(posterior, evidence)))


@cache
def fitted_number_game() -> FittedNumberGame:
    """The number game fitted to 204 example sets from Bigelow and Piantadosi (2016).

    `fitted_number_game().predict([16, 8, 2, 64])` is the share of people expected to say yes to each of 1 to 100.
    """
    stored = fit_results().bigelow.parameters
    return FittedNumberGame(tuple(stored[name] for name in parameter_names()))


def switched_off(removed: frozenset[str]) -> set[str]:
    """The parameters that are held at 0 when these ingredients are removed."""
    owned = {
        "size principle": ["sampling exponent"],
        "noisy examples": ["noise"],
        "fitted prior": space().families,
        "resemblance": RESEMBLANCES,
    }
    gone = {family for family, kind in zip(space().families, space().kinds, strict=True) if kind in removed}
    return gone.union(*(owned.get(ingredient, ()) for ingredient in removed))


def tally(sets: Iterable[Iterable[int]]) -> Floats:
    """How many times each number is an example, one row an example set."""
    checked = [checks.numbers_up_to(LIMIT, "examples", examples, MOST_EXAMPLES) for examples in sets]
    return np.array([np.bincount(np.array(x, dtype=int), minlength=LIMIT + 1)[1:] for x in checked], dtype=float)


def cues(seen: Floats) -> Floats:
    """What sways an answer apart from the belief: HABITS then RESEMBLANCES, by example set and number."""
    return np.stack([_cues_of(row) for row in seen], axis=1)


def _cues_of(seen: Floats) -> Floats:
    if not seen.any():
        return np.repeat([[1.0]] * len(HABITS) + [[0.0]] * len(RESEMBLANCES), LIMIT, axis=1)
    x, y, share = NUMBERS[seen > 0, None], NUMBERS, seen[seen > 0] / seen.sum()
    by_name = {
        "baseline": np.ones(LIMIT),
        "few examples": np.full(LIMIT, 1 / seen.sum()),
        "between": (x.min() <= y) & (y <= x.max()),
        "close": np.exp(-np.abs(y - x).min(axis=0) / 3),
        "same last digit": (y % 10 == x % 10).any(axis=0),
        # Multiples of 1 and of 2 are "all numbers" and "even numbers" already.
        "multiple": share @ ((y % x == 0) & (x > 2)),
        "common factor": share @ np.log(np.gcd(x, y)),
        "repeat": seen > 0,
    }
    return np.array([by_name[name] for name in HABITS + RESEMBLANCES], dtype=float)
