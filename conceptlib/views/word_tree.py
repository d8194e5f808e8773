"""The experiment's tree, lit by a belief. One category is open, and the other two take a row each."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from conceptlib.drawing import Axis, Boxes, Dots, Labels, Line, Panel, Pick, Pictures
from conceptlib.drawing.marks import Mark
from conceptlib.drawing.palette import Color
from conceptlib.models.taxonomy import Node
from conceptlib.models.words import WordBelief
from conceptlib.people.word_experiment import CATEGORIES, EXAMPLES, taxonomy
from conceptlib.views.object_pictures import PICTURES
from conceptlib.views.trees import HEIGHT_TICKS, Rows, branches, lights, node_rows, path_to_root

HEIGHT = 22.0
LONGEST_PATH = 13
LEFT = -1.05
"""The names are inside the panel, from here to height 0, so that they can be clicked."""

KINDS = {
    "animals": ("dalmatians", "dogs"),
    "vegetables": ("green peppers", "peppers"),
    "vehicles": ("dump trucks", "trucks"),
}


@cache
def _everyday_names() -> dict[Node, str]:
    tree = taxonomy()
    names = {tree.nodes[-1]: "everything", tree.nodes[-2]: "living things"}
    for category, kinds in KINDS.items():
        for examples, name in zip(list(EXAMPLES[category].values())[1:], kinds, strict=False):
            names[tree.smallest_node(examples)] = name
        names[frozenset(CATEGORIES[category])] = category
    return names | {frozenset([name]): name for name in tree.names}


def node_name(node: Node) -> str:
    """What a node is called in English, or else how large it is."""
    return _everyday_names().get(node, f"a group of {len(node)}")


def _step_name(smaller: Node, node: Node) -> str:
    added = node - smaller
    return _everyday_names().get(node, f"+ {min(added)}" if len(added) == 1 else f"+ {len(added)} more")


@cache
def _layout(category: str) -> tuple[list[Node], Rows]:
    tree = taxonomy()
    holder = {name: frozenset(members) for members in CATEGORIES.values() for name in members}
    holder |= {name: frozenset([name]) for name in CATEGORIES[category]}
    tips = list(dict.fromkeys(holder[name] for name in tree.leaf_order))
    return tips, node_rows(tree, tips)


def _factors(belief: WordBelief) -> dict[Color, Mapping[Node, float]]:
    return {"prior": belief.prior, "likelihood": belief.likelihood, "posterior": belief.posterior}


def lit_tree(belief: WordBelief, category: str, light: str) -> Panel:
    """The tree, with dots for the prior, the likelihood or the posterior, and the prediction behind each name."""
    tree, (tips, rows) = taxonomy(), _layout(category)
    y, names = np.arange(len(tips)), [node_name(tip) for tip in tips]
    faces = [CATEGORIES[name][0] if name in CATEGORIES else name for name in names]
    chance = dict(zip(tree.names, belief.generalize(tree.names).tolist(), strict=True))
    chances = np.array([sum(chance[name] for name in sorted(tip)) / len(tip) for tip in tips])
    named = [row for row, tip in enumerate(tips) if tip.intersection(belief.examples)]
    fitting = path_to_root(tree, tree.smallest_node(belief.examples)) if belief.examples else []
    folded = [row for row, tip in enumerate(tips) if len(tip) > 1]
    color, values = next(factor for factor in _factors(belief).items() if factor[0] == light)
    ends = np.array([[0, tree.height[tips[row]], np.nan] for row in folded])
    start = LEFT + 0.09
    marks = [
        Boxes(
            start, start - chances * (start + 0.05), y - 0.42, y + 0.42, color="prediction", opacity=0.3, label="g(y)"
        ),
        Pictures(LEFT, y, [PICTURES[face] for face in faces], size=1.4),
        Labels(start, y, [f"13 {n}" if n in CATEGORIES else n for n in names], align="left", shift=(0.25, 0)),
        Dots(-0.12, named, size=0.55, label="named"),
        Line(ends.ravel(), np.repeat(folded, 3), color="muted", style="dotted", width=0.12),
        Line(*branches(tree, rows, rows), color="muted", width=0.07),
        Line(*branches(tree, rows, [node for node in fitting if node in rows]), width=0.17),
        *lights(tree, rows, values, color),
    ]
    return Panel(
        marks,
        Axis(LEFT - 0.07, 1, ticks=HEIGHT_TICKS),
        Axis(len(tips) - 0.3, -0.5, ticks=()),
        title="Click an object to call it a pog",
        height=HEIGHT,
        width=0.5,
        margin=0,
        pointer=Pick("examples", names, LEFT + 0.3, y, instead=dict.fromkeys(CATEGORIES, "opened")),
        table={"Object": list(chance), "Chance": list(chance.values())},
    )


def fitting_nodes(belief: WordBelief, objects: Sequence[str]) -> Panel:
    """Bayes' rule for each node that holds these objects. A node with no name is called by what it adds."""
    path = path_to_root(taxonomy(), taxonomy().smallest_node(objects))
    names = [node_name(path[0]), *(_step_name(*pair) for pair in pairwise(path))]
    factors = {color: [values[node] for node in path] for color, values in _factors(belief).items()}
    return _factors_panel(names, factors, rows=LONGEST_PATH, height=HEIGHT)


def _factors_panel(
    names: Sequence[str], factors: Mapping[Color, Sequence[float]], *, rows: int, height: float
) -> Panel:
    """Prior, likelihood and posterior in three columns, each scaled to its own longest bar."""
    y = np.arange(len(names))
    marks: list[Mark] = []
    for column, (color, values) in enumerate(factors.items()):
        lengths = 0.9 * np.array(values) / (max(values) or 1.0)
        marks += [
            Boxes(column, column + 0.9, y - 0.3, y + 0.3, color="faint", opacity=0.45),
            Boxes(column, column + lengths, y - 0.3, y + 0.3, color=color),
            Labels(column, -1, [color], align="left", color=color),
        ]
    return Panel(
        marks,
        Axis(0, 2.9, "each column is scaled to fit", ticks=()),
        Axis(rows - 0.5, -1.5, ticks=dict(enumerate(names))),
        title="The nodes that fit, smallest first",
        height=height,
        width=0.5,
        margin=9.2,
        answer=True,
        table={"Node": names} | {color.capitalize(): values for color, values in factors.items()},
    )
