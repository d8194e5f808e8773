"""How well a model's predictions fit people's answers."""

from collections.abc import Iterable, Mapping

import numpy as np

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.models.bayes import Floats


def r_squared(model: Iterable[float], people: Iterable[float]) -> float:
    """The squared Pearson correlation of a model's predictions with people's means. It is 0 if either is constant."""
    model, people = checks.in_step(model=model, people=people)
    predicted, observed = _centred("model", model), _centred("people", people)
    if len(predicted) != len(observed):
        raise InputError(f"model has {len(predicted)} values and people has {len(observed)}. Give one for each probe.")
    spread = (predicted @ predicted) * (observed @ observed)
    return min(float((predicted @ observed) ** 2 / spread), 1.0) if spread else 0.0


def rms_error(model: Floats, people: Floats) -> float:
    """The root mean square difference: the typical distance between a prediction and an answer."""
    return float(np.sqrt(np.mean((model - people) ** 2)))


def paired(chances: Floats, people: Mapping[int, float]) -> tuple[Floats, Floats]:
    """From predictions for 1, 2, 3 and so on, those for the probes that people rated, and people's means for them."""
    return chances[np.array(list(people), dtype=int) - 1], np.array(list(people.values()))


def _centred(role: str, values: Iterable[float]) -> Floats:
    """Deviations from the mean, in units of the largest value. Differences that are only rounding become 0."""
    if isinstance(values, np.ndarray) and values.ndim == 1 and values.dtype.kind in "fiub":
        numbers = values.astype(float)
    else:
        numbers = np.array([v if checks.is_number(v) else np.nan for v in checks.listed(role, values)], dtype=float)
    if not numbers.size or not np.isfinite(numbers).all():
        raise InputError(f"{role} is {checks.shown(values)}. Use a flat list of finite numbers, one for each probe.")
    numbers /= np.abs(numbers).max() or 1.0
    return numbers - numbers.mean() if np.ptp(numbers) > 1e-12 else np.zeros(len(numbers))
