"""A belief in matplotlib."""

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.axes import Axes

from conceptlib.checks import Method
from conceptlib.drawing.figures import draw, inches
from conceptlib.drawing.style import STYLE
from conceptlib.views.beliefs import belief_panel


def plot(belief: object, ax: Axes | None = None, *, method: Method = "average") -> Axes:
    """Draw the chance that each number, object or point is in the concept.

    Args:
        belief: What any model's `learn` returns.
        ax: The axes to draw on. By default, those of a new figure.
        method: How to predict, as in `generalize`.
    """
    panel = belief_panel(belief, method)
    if ax is not None:
        return draw(panel, ax)
    with mpl.rc_context(STYLE):
        return draw(panel, plt.subplots(figsize=inches([[panel]]))[1])
