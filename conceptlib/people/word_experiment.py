"""The word-learning experiment: 39 objects, the examples of each condition, and what a model predicts.

The design is Tenenbaum's, as Murphy (2006) describes it. The objects are ours, and their similarities are constructed:
they come from the model-labelled table in `word_features`, not from people.

Each category has 13 objects: 8 to test with and 5 to train with. The four conditions need 7 training objects: one
example, and two more at each of three levels. So in "three subordinate" the two subordinate test objects stand in for
two more look-alikes of the first example. A model therefore always picks the subordinate matches in that condition.
"""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from conceptlib.checks import Method, shown
from conceptlib.errors import InputError
from conceptlib.models.taxonomy import Taxonomy
from conceptlib.models.words import WordLearning
from conceptlib.people.word_features import FEATURES

__all__ = ["CATEGORIES", "predicted_shares", "taxonomy"]

Names = tuple[str, ...]

LEVELS = ("subordinate", "basic", "superordinate")
"""How closely an object matches the first example, in the words of Lewis and Frank's `level` column."""

CONDITIONS = ("one", "three subordinate", "three basic", "three superordinate")
"""Which examples are shown, in the words of Lewis and Frank's `examples` column."""


class _Category(NamedTuple):
    first: str
    # Each has one list a level: the two objects shown with the first example, and those that are asked about.
    shown: tuple[Names, Names, Names]
    tested: tuple[Names, Names, Names]


def _category(first: str, alike: Names, basic: Names, superordinate: Names) -> _Category:
    """The first two basic and superordinate objects are for training, and the rest for the test."""
    return _Category(first, (alike, basic[:2], superordinate[:2]), (alike, basic[2:], superordinate[2:]))


_DESIGN = {
    "animals": _category(
        "dalmatian 1",
        ("dalmatian 2", "dalmatian 3"),
        ("poodle", "terrier", "labrador", "dachshund"),
        ("pig", "toucan", "cat", "bear", "seal", "bee"),
    ),
    "vegetables": _category(
        "green pepper 1",
        ("green pepper 2", "green pepper 3"),
        ("yellow pepper", "chilli pepper", "red pepper", "orange pepper"),
        ("carrot", "aubergine", "pumpkin", "broccoli", "onion", "potato"),
    ),
    "vehicles": _category(
        "dump truck 1",
        ("dump truck 2", "dump truck 3"),
        ("fire truck", "tanker truck", "box truck", "pickup truck"),
        ("motorbike", "aeroplane", "car", "bus", "steam train", "sailing boat"),
    ),
}

EXAMPLES: Mapping[str, Mapping[str, Names]] = MappingProxyType(
    {
        name: MappingProxyType(dict(zip(CONDITIONS, [(first, *more) for more in [(), *others]], strict=True)))
        for name, (first, others, _) in _DESIGN.items()
    }
)
"""The objects that are named, by category and then by condition."""

MATCHES: Mapping[str, Mapping[str, Names]] = MappingProxyType(
    {name: MappingProxyType(dict(zip(LEVELS, design.tested, strict=True))) for name, design in _DESIGN.items()}
)
"""The test objects, by category and then by level: two subordinate, two basic and four superordinate."""

TEST_SET: Names = tuple(name for design in _DESIGN.values() for level in design.tested for name in level)
"""The 24 objects that are asked about."""


def _members(design: _Category, levels: int) -> Names:
    """The first example and its matches at the lowest few levels."""
    matches = [name for level in range(levels) for name in (*design.shown[level], *design.tested[level])]
    return tuple(dict.fromkeys([design.first, *matches]))


CATEGORIES: Mapping[str, Names] = MappingProxyType({name: _members(design, 3) for name, design in _DESIGN.items()})
"""The 13 objects of each category, from the first example outwards."""

OBJECTS: Names = tuple(name for members in CATEGORIES.values() for name in members)
"""All 39 objects."""


@cache
def taxonomy() -> Taxonomy:
    """The constructed tree of the 39 objects, with dogs, peppers and trucks marked as basic level.

    The similarity of two objects is the number of features that they share, over the mean number that they have.
    """
    features = [FEATURES[name] for name in OBJECTS]
    similarity = [[2 * len(a & b) / (len(a) + len(b)) for b in features] for a in features]
    return Taxonomy.from_similarity(OBJECTS, similarity, basic=[_members(design, 2) for design in _DESIGN.values()])


def predicted_shares(model: WordLearning, method: Method = "average") -> dict[tuple[str, str], float]:
    """The share of test objects that a model picks, by (condition, level), averaged over the three categories."""
    if not isinstance(model, WordLearning) or not set(OBJECTS) <= set(model.taxonomy.names):
        raise InputError(f"model is {shown(model)}. Use one that knows the 39 objects: WordLearning(taxonomy()).")
    shares = {}
    for condition in CONDITIONS:
        beliefs = {category: model.learn(EXAMPLES[category][condition]) for category in CATEGORIES}
        for level in LEVELS:
            picked = [belief.generalize(MATCHES[category][level], method) for category, belief in beliefs.items()]
            shares[condition, level] = float(np.mean(picked))
    return shares
