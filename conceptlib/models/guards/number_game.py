"""The settings and the data that the number game takes."""

import re
from collections.abc import Iterable
from typing import Any

from conceptlib import checks
from conceptlib.checks import shown
from conceptlib.errors import InputError, NoHypothesisFits
from conceptlib.models.priors import Pareto, SizePrior

MOST_DISTINCT_WITH_NOISE = 100


def check_interval_prior(prior: Any) -> None:
    """Any size prior will do but Pareto, which needs a resolution."""
    if not isinstance(prior, SizePrior) or isinstance(prior, Pareto):
        raise InputError(
            f"interval_prior is {shown(prior)}. "
            "Use Uniform(), Jeffreys(), Exponential(scale), Erlang(scale) or Gamma(shape, scale)."
        )


def check_data(examples: tuple[int, ...], negatives: tuple[int, ...], noise: float) -> None:
    """With noise an interval may miss examples, so each distinct one adds to the work."""
    checks.no_overlap(examples, negatives)
    if noise and len(set(examples)) > MOST_DISTINCT_WITH_NOISE:
        raise InputError(
            f"There are {len(set(examples)):,} distinct examples, and with noise the limit is "
            f"{MOST_DISTINCT_WITH_NOISE}. Use fewer, or set noise=0."
        )


def interval_named(name: Any, limit: int, rules: Iterable[str]) -> range:
    """The numbers in "16 to 23". An error offers the names of the rules too."""
    ends = re.fullmatch(r"(\d{1,6}) to (\d{1,6})", checks.folded(name))
    if ends and 1 <= int(ends[1]) <= int(ends[2]) <= limit:
        return range(int(ends[1]), int(ends[2]) + 1)
    raise InputError(
        f'No hypothesis is named {shown(name)}. Use an interval within "1 to {limit}", or one of: {", ".join(rules)}.'
    )


def nothing_fits(examples: tuple[int, ...], negatives: tuple[int, ...], noise: float) -> NoHypothesisFits:
    """The error for data that rule every hypothesis out."""
    data = [f"covers {shown(list(examples))}"] if examples and not noise else []
    data += [f"leaves out {shown(list(negatives))}"] if negatives else []
    return NoHypothesisFits(
        f"No hypothesis with a prior above 0 {' and '.join(data)}. "
        "Remove a number, allow some noise, or keep rule_weight between 0 and 1."
    )
