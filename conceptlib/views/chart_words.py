"""A sentence on a chart, of which nothing is known but its numbers."""

import math

import numpy as np

from conceptlib.checks import counted
from conceptlib.views.returned import Chart
from conceptlib.views.wording import figures, in_words, percent


def sentence(chart: Chart) -> str:
    """What stands out, and how many values are not numbers."""
    values = chart.values
    finite = values[np.isfinite(values)]
    lost = len(values) - len(finite)
    warning = f"{lost:,} of {counted(len(values), 'value')} cannot be drawn. Look for a division by zero." * bool(lost)
    if not len(finite):
        return warning or "There are no values."
    low, high = finite.min(), finite.max()
    if math.isclose(low, high):
        said = f"{'Every' if len(finite) > 1 else 'The'} value is {figures(high)}."
    elif chart.kind == "rows":
        leaders = [chart.x[index] for index in np.flatnonzero(np.abs(values - high) <= 1e-9 * abs(high))]
        said = f"The largest value is {figures(high)}, for {in_words(leaders, 3)}."
    else:
        chances = len(chart.series) == 1 and -1e-9 < low <= 0.5 < high - 1e-9 < 1
        said = f"are above one half {_where(chart)}" if chances else f"run from {figures(low)} to {figures(high)}"
        said = f"The values {said}{f', and add up to {figures(finite.sum())}' * (chart.kind == 'bars')}."
    return f"{said} {warning}".strip()


def _where(chart: Chart) -> str:
    above = chart.values > 0.5 + 1e-9
    if chart.kind == "field":
        return f"at {percent(above.mean())} of the grid’s points"
    if chart.kind == "bars":
        return f"at {in_words(chart.x[above].tolist())}" if above.sum() <= 6 else f"in {above.sum():,} places"
    edges = np.flatnonzero(np.diff(above, prepend=False, append=False)).reshape(-1, 2)
    return in_words([f"from {figures(chart.x[first])} to {figures(chart.x[after - 1])}" for first, after in edges], 3)
