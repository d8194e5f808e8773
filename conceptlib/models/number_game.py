"""Tenenbaum's number game: mathematical rules compete with intervals."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from conceptlib import checks
from conceptlib.checks import Method, Sampling, shown
from conceptlib.errors import InputError, NoHypothesisFits
from conceptlib.models import bayes
from conceptlib.models.bayes import Floats
from conceptlib.models.number_rules import rule_table, rules
from conceptlib.models.numerics.interval_runs import Coverage, Runs, Wholes, interval_runs
from conceptlib.models.priors import Erlang, Pareto, SizePrior

LARGEST_LIMIT = 100_000
MOST_EXAMPLES = 10_000
MOST_DISTINCT_WITH_NOISE = 100


@dataclass(frozen=True)
class NumberGame:
    """Concepts of the whole numbers from 1 to `limit`: 34 mathematical rules, and every interval.

    Args:
        limit: The largest number, N, up to 100,000. Rules with no member that small are dropped.
        rule_weight: λ, the prior probability of a rule. The rules share it equally; the intervals have the rest.
        interval_prior: The weight of an interval of each size. Any size prior but Pareto.
        sampling: "strong", "weak", or the exponent θ between 0 and 1.
        noise: ε, the chance that an example is any number at all, and not drawn from the concept.
    """

    limit: int = 100
    rule_weight: float = 2 / 3
    interval_prior: SizePrior = Erlang(10)  # noqa: RUF009 (priors are frozen)
    sampling: Sampling = "strong"
    noise: float = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "limit", checks.whole("limit", self.limit, 1, LARGEST_LIMIT))
        checks.between("rule_weight", self.rule_weight, 0, 1)
        checks.sampling_exponent(self.sampling)
        checks.between("noise", self.noise, 0, 1)
        if not isinstance(self.interval_prior, SizePrior) or isinstance(self.interval_prior, Pareto):
            raise InputError(
                f"interval_prior is {shown(self.interval_prior)}. "
                "Use Uniform(), Jeffreys(), Exponential(scale), Erlang(scale) or Gamma(shape, scale)."
            )

    def learn(self, examples: Iterable[int], negatives: Iterable[int] = ()) -> "NumberBelief":
        """Apply Bayes' rule. Repeated examples count; negatives only rule hypotheses out.

        Each list can hold 10,000 numbers. With noise, at most 100 of the examples can be distinct.
        """
        seen = checks.numbers_up_to(self.limit, "examples", examples, MOST_EXAMPLES)
        excluded = checks.numbers_up_to(self.limit, "negatives", negatives, MOST_EXAMPLES)
        checks.no_overlap(seen, excluded)
        if self.noise and len(set(seen)) > MOST_DISTINCT_WITH_NOISE:
            raise InputError(
                f"There are {len(set(seen)):,} distinct examples, and with noise the limit is "
                f"{MOST_DISTINCT_WITH_NOISE}. Use fewer, or set noise=0."
            )
        return NumberBelief(self, seen, excluded)

    def members(self, name: str) -> tuple[int, ...]:
        """The numbers in a hypothesis, named as `top` and `simulate` name it: "powers of 2" or "16 to 23"."""
        text = checks.folded(name)
        if text in rules(self.limit):
            return tuple(rules(self.limit)[text])
        ends = re.fullmatch(r"(\d{1,6}) to (\d{1,6})", text)
        if ends and 1 <= int(ends[1]) <= int(ends[2]) <= self.limit:
            return tuple(range(int(ends[1]), int(ends[2]) + 1))
        raise InputError(
            f'No hypothesis is named {shown(name)}. Use an interval within "1 to {self.limit}", '
            f"or one of: {', '.join(rules(self.limit))}."
        )

    def simulate(self, n: int, rng: np.random.Generator | int) -> tuple[str, list[int]]:
        """Draw a concept from the prior, then n examples evenly from it, noise aside. Returns its name and them."""
        count, random = checks.whole("n", n, 0, MOST_EXAMPLES), checks.generator(rng)
        if random.random() < self.rule_weight:
            name = str(random.choice(list(rules(self.limit))))
        else:
            places = np.arange(self.limit, 0, -1)
            size = 1 + int(random.choice(self.limit, p=bayes.normalised(self._log_size_prior + np.log(places))))
            name = _interval_name(1 + int(random.integers(places[size - 1])), size)
        honest, stray = random.choice(self.members(name), count), random.integers(1, self.limit + 1, count)
        return name, np.where(random.random(count) < self.noise, stray, honest).tolist()

    @cached_property
    def _log_size_prior(self) -> Floats:
        """ln p(h | h is an interval), for sizes 1 to N. There are N + 1 - s intervals of size s."""
        sizes = np.arange(1.0, self.limit + 1)
        log_weight = self.interval_prior.log_weight(sizes)
        log_weight -= log_weight.max()
        return log_weight - bayes.log_sum(log_weight + np.log(self.limit + 1 - sizes))

    def _log_likelihood(self, sizes: Wholes, hits: Wholes, count: int) -> Floats:
        """Each example contributes (1 - ε) size^-θ if it is covered, plus ε N^-θ whether it is or not."""
        exponent, noise = checks.sampling_exponent(self.sampling), float(self.noise)
        if not noise:
            return np.where(hits == count, bayes.size_principle(sizes, count, exponent), -np.inf)
        log_stray = math.log(noise) - exponent * math.log(self.limit)
        return hits * np.log((1 - noise) * sizes**-exponent + math.exp(log_stray)) + (count - hits) * log_stray


class _Scored(NamedTuple):
    """The rules, or a batch of runs of intervals. An entry stands for `copies` hypotheses with the same scores."""

    runs: Runs | None
    copies: Wholes | int
    log_likelihood: Floats
    log_joint: Floats

    def scores(self, method: Method) -> Floats:
        return np.where(self.log_joint > -np.inf, self.log_likelihood, -np.inf) if method == "ml" else self.log_joint


@dataclass(frozen=True, eq=False, repr=False)
class NumberBelief:
    """What a player of the number game believes, after seeing the examples.

    Attributes:
        model: The `NumberGame` that learned it.
        examples: The examples, in the order given.
        negatives: The negative examples.
    """

    model: NumberGame
    examples: tuple[int, ...]
    negatives: tuple[int, ...]

    def __post_init__(self) -> None:
        if self.log_evidence == -np.inf:
            data = [f"covers {shown(list(self.examples))}"] if self.examples and not self.model.noise else []
            data += [f"leaves out {shown(list(self.negatives))}"] if self.negatives else []
            raise NoHypothesisFits(
                f"No hypothesis with a prior above 0 {' and '.join(data)}. "
                "Remove a number, allow some noise, or keep rule_weight between 0 and 1."
            )

    @property
    def domain(self) -> tuple[int, ...]:
        """Every number that can be asked about."""
        return tuple(range(1, self.model.limit + 1))

    @cached_property
    def log_evidence(self) -> float:
        """The natural log of p(X), which is the prior times the likelihood, summed over hypotheses."""
        return float(bayes.log_sum([bayes.log_sum(part.log_joint + np.log(part.copies)) for part in self._parts()]))

    @property
    def p_rule(self) -> float:
        """The posterior probability that the concept is a rule, and not an interval."""
        return min(float(np.exp(self._rules.log_joint - self.log_evidence).sum()), 1.0)

    @cached_property
    def entropy(self) -> float:
        """The uncertainty left in the posterior, in bits."""
        nats = 0.0
        for part in self._parts():
            log_p = np.nan_to_num(part.log_joint - self.log_evidence)
            nats -= float(np.sum(part.copies * np.exp(log_p) * log_p))
        return max(nats, 0.0) / math.log(2)

    def generalize(self, queries: Iterable[int], method: Method = "average") -> Floats:
        """The probability that each query is in the concept: the weight of the hypotheses that cover it.

        Args:
            queries: Whole numbers from 1 to the model's limit.
            method: "average" weighs every hypothesis by its posterior. "map" keeps the most probable, and "ml" the
                one of greatest likelihood; ties share the weight equally.
        """
        limit, method = self.model.limit, checks.known_method(method)
        asked = checks.numbers_up_to(limit, "queries", queries)
        best = self.log_evidence if method == "average" else max(part.scores(method).max() for part in self._parts())
        covering, by_intervals, total = np.zeros(limit + 1), Coverage(limit), 0.0
        for part in self._parts():
            scores = part.scores(method)
            weights = np.exp(scores - best) if method == "average" else bayes.ties_with(scores, best).astype(float)
            if part.runs:
                by_intervals.add(part.runs, weights)
            else:
                covering += weights @ rule_table(limit)
            total += float(np.sum(weights * part.copies))
        covering += by_intervals.totals()
        if not self.model.noise:
            covering[list(self.examples)] = total  # Exactly 1, whatever the rounding.
        return np.clip(covering[list(asked)] / total, 0.0, 1.0)

    def top(self, k: int = 5) -> list[tuple[str, float]]:
        """The k most probable hypotheses with their probabilities, best first. None of them is ruled out."""
        k = checks.whole("k", k, 0, 1_000_000)
        names = list(rules(self.model.limit))
        best: list[tuple[float, str]] = []
        for part in self._parts():
            bar = best[-1][0] if best and len(best) == k else -np.inf
            contenders, found = np.flatnonzero(part.log_joint > bar), len(best)
            for entry in contenders[np.argsort(-part.log_joint[contenders].round(11), kind="stable")]:
                if len(best) >= found + k:
                    break
                score, runs = float(part.log_joint[entry]), part.runs
                if runs:
                    starts = range(runs.first[entry], runs.last[entry] + 1)[:k]
                    best += [(score, _interval_name(start, int(runs.size[entry]))) for start in starts]
                else:
                    best.append((score, names[entry]))
            best = sorted(best, key=lambda pair: -round(pair[0], 11))[:k]
        return [(name, math.exp(score - self.log_evidence)) for score, name in best]

    def __repr__(self) -> str:
        best = ", ".join(f"{name} {probability:.3f}" for name, probability in self.top(3))
        return f"<belief after {shown(list(self.examples))}: {best}>"

    @cached_property
    def _rules(self) -> _Scored:
        covers = rule_table(self.model.limit)
        fit = self.model._log_likelihood(covers.sum(1), covers[:, list(self.examples)].sum(1), len(self.examples))
        fit[covers[:, list(self.negatives)].any(1)] = -np.inf
        return _Scored(None, 1, fit, fit + bayes.log(self.model.rule_weight / len(covers)))

    def _intervals(self) -> Iterator[_Scored]:
        model = self.model
        for runs in interval_runs(model.limit, self.examples, self.negatives, may_miss=model.noise > 0):
            fit = model._log_likelihood(runs.size, runs.hits, len(self.examples))
            log_prior = bayes.log(1 - model.rule_weight) + model._log_size_prior[runs.size - 1]
            yield _Scored(runs, runs.length, fit, fit + log_prior)

    @cached_property
    def _few_intervals(self) -> list[_Scored]:
        return list(self._intervals())

    def _parts(self) -> Iterator[_Scored]:
        """Every hypothesis that might fit. With noise each example adds up to 2N runs, so they are not kept."""
        yield self._rules
        yield from self._intervals() if self.model.noise else self._few_intervals


def _interval_name(start: int, size: int) -> str:
    return f"{start} to {start + size - 1}"
