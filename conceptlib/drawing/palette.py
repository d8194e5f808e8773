"""The book's colours. A mark names what it stands for, and each theme decides how that looks."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

Color = Literal["prior", "likelihood", "posterior", "prediction", "people", "rival", "ink", "muted", "faint", "paper"]

COLORS: Mapping[str, str] = MappingProxyType(
    {
        "prior": "#8a3f86",
        "likelihood": "#b98600",
        "posterior": "#008674",
        "prediction": "#317be9",
        "people": "#ba3c02",
        "rival": "#e06da3",
        "ink": "#1c2430",
        "muted": "#5d6775",
        "faint": "#dde2e9",
        "paper": "#ffffff",
    }
)
"""The colour of each idea on a light page. "rival" is a second model, shown for comparison."""

DARK: Mapping[str, str] = MappingProxyType(
    {
        "prior": "#b873c4",
        "likelihood": "#ffdf6a",
        "posterior": "#2bc0a2",
        "prediction": "#589cf8",
        "people": "#f07b3f",
        "rival": "#ffb8d6",
        "ink": "#e9edf2",
        "muted": "#a3adba",
        "faint": "#353d49",
        "paper": "#14181e",
    }
)

GIVEN = ("ink", "muted", "faint", "paper")
"""The colours of the question, as against the answer: examples, labels and guides."""

DEEPEST_SHADE = 0.62
"""The opacity of a box that stands for certainty. Any deeper, and a number on it would be hard to read."""

TILE = "#f1efe9"
"""Pictures of objects have their own colours, so they stand on this in both themes."""
