"""Exercises for "Learning words"."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Any

from conceptlib.exercises import (
    NO_PRIOR,
    NO_SIZE_PRINCIPLE,
    NOT_NORMALISED,
    REPEATS_COUNTED,
    FunctionExercise,
    NumberExercise,
)
from conceptlib.exercises.mistakes import ANY_EXAMPLE, LAST_EXAMPLE
from conceptlib.models.taxonomy import Taxonomy
from conceptlib.models.words import WordLearning

SIMILARITY = [[1, 0.9, 0.6, 0.2], [0.9, 1, 0.4, 0.2], [0.6, 0.4, 1, 0.2], [0.2, 0.2, 0.2, 1]]
"""Invented, for the objects A, B, C and D."""

FROM_A = [("A", 0, 0.1), ("AB", 0.1, 0.4), ("ABC", 0.5, 0.3), ("ABCD", 0.8, 0.2)]
"""The members, height and branch of each node that holds A."""

NO_FLOOR = "The floor is left out. A node’s size is its height plus f."


def _posterior(examples: Sequence[str], floor: float, similarity: Any = SIMILARITY) -> dict[str, float]:
    belief = WordLearning(Taxonomy.from_similarity(list("ABCD"[: len(similarity)]), similarity), floor).learn(examples)
    return {"".join(sorted(node)): chance for node, chance in belief.posterior.items()}


def _of_nodes(nodes: Sequence[tuple[str, float, float]], examples: Sequence[str], floor: float) -> list[float]:
    """Two objects are as far apart as the lowest node that holds both. The root comes last."""

    def apart(a: str, b: str) -> float:
        return 0 if a == b else min(height for members, height, _ in nodes if a in members and b in members)

    objects, _, _ = nodes[-1]
    posterior = _posterior(examples, floor, [[1 - apart(a, b) for b in objects] for a in objects])
    return [posterior[members] for members, _, _ in nodes]


def _merged_at(similarity: Any, left: Sequence[int], right: Sequence[int]) -> float:
    return Taxonomy.from_similarity(range(len(similarity)), similarity).height[frozenset([*left, *right])]


def _two_clusters(random: Random) -> tuple[Any, ...]:
    """Objects are most alike within a cluster, and least like one in neither. So these two clusters do merge."""
    sides = ["left"] * random.randint(1, 3) + ["right"] * random.randint(1, 2) + ["neither"] * random.randint(0, 1)
    random.shuffle(sides)
    similarity = [[1.0] * len(sides) for _ in sides]
    for i, j in combinations(range(len(sides)), 2):
        tenths = (7, 9) if sides[i] == sides[j] else (0, 1) if "neither" in (sides[i], sides[j]) else (2, 6)
        similarity[i][j] = similarity[j][i] = random.randint(*tenths) / 10
    return similarity, *([i for i, side in enumerate(sides) if side == wanted] for wanted in ("left", "right"))


def _named_tree(random: Random) -> tuple[Any, ...]:
    """Every node of a tree, and names given to the members of one of them."""
    tops, nodes = dict.fromkeys("ABCD"[: random.randint(2, 4)], 0), []
    for height in sorted(random.sample(range(1, 10), len(tops) - 1)):
        pair = {members: tops.pop(members) for members in random.sample(list(tops), 2)}
        nodes += [(members, own / 10, (height - own) / 10) for members, own in pair.items()]
        tops["".join(sorted("".join(pair)))] = height
    nodes += [(members, own / 10, (10 - own) / 10) for members, own in tops.items()]
    meaning, _, _ = random.choice(nodes[len(nodes) // 2 :])
    return nodes, random.choices(meaning, k=random.randint(1, 4)), random.choice([0.05, 0.1, 0.2])


odds_for_a_word = NumberExercise(
    name="odds-for-a-word",
    title="Odds between two meanings",
    prompt="""
        Use the tree of exercise 1, with $f = 0.1$. A teacher calls C a pog, then A, and then C again.
        How many times more probable is the node $\\{A, B, C\\}$ than the root?
    """,
    hint="The heights are 0.5 and 0.8, and the branches 0.3 and 0.2. How many different objects have been named?",
    explanation="""
        Two different objects have been named, so $n = 2$. The priors are in the ratio $0.3/0.2$ and the sizes are
        0.6 and 0.9, which gives $1.5 \\times (0.9/0.6)^2 = 3.375$.
    """,
    expected=lambda: _posterior(["C", "A", "C"], 0.1)["ABC"] / _posterior(["C", "A", "C"], 0.1)["ABCD"],
    mistakes={
        REPEATS_COUNTED: lambda: 1.5 * (0.9 / 0.6) ** 3,
        NO_SIZE_PRINCIPLE: lambda: 1.5,
        NO_PRIOR: lambda: (0.9 / 0.6) ** 2,
        NO_FLOOR: lambda: 1.5 * (0.8 / 0.5) ** 2,
    },
)

height_of_a_merge = FunctionExercise(
    name="height-of-a-merge",
    title="The height of a merge",
    prompt="""
        Write `height`, which returns the height at which average linkage joins two clusters. `left` and `right` are
        lists of object numbers, and `similarity[i][j]` is the similarity of objects `i` and `j`.
    """,
    starter="""
        def height(similarity, left, right):
            pairs = ...  # one object from each cluster
            return ...
    """,
    hint="Take each `i` in `left` with each `j` in `right`, and average one minus their similarity.",
    solution="""
        def height(similarity, left, right):
            pairs = [(i, j) for i in left for j in right]
            gaps = [1 - similarity[i][j] for i, j in pairs]
            return sum(gaps) / len(gaps)
    """,
    explanation="Pairs within a cluster play no part. They were counted when that cluster was made.",
    trials=[(SIMILARITY, [0], [1]), (SIMILARITY, [0, 1], [2]), (SIMILARITY, [3], [0, 1, 2])],
    random_trial=_two_clusters,
    expected=_merged_at,
    mistakes={
        "That is the mean similarity. Height is one minus it, so that alike things join low down.": ("1 - sim", "sim"),
        "Only the closest pair is used. Average over all the pairs that cross.": ("sum(gaps) / len(gaps)", "min(gaps)"),
        "Only the furthest pair is used. Average over all that cross.": ("sum(gaps) / len(gaps)", "max(gaps)"),
        "Pairs within a cluster are counted. Use only pairs with one object from each side.": (
            "for i in left for j in right",
            "for i in left + right for j in left + right if i < j",
        ),
    },
)

posterior_on_a_tree = FunctionExercise(
    name="posterior-on-a-tree",
    title="Bayes’ rule on a tree",
    prompt="""
        Write `posterior`, which returns a list with the posterior probability of each node, when a teacher has chosen
        the `examples`. Each node is a tuple such as `("AB", 0.1, 0.4)`: its members, its height and its branch.
        `examples` lists every naming, as in `["A", "B", "A"]`, and `floor` is $f$.
    """,
    starter="""
        def posterior(nodes, examples, floor):
            weights = []
            for members, height, branch in nodes:
                fits = all(x in members for x in examples)
                weights.append(...)
            return ...
    """,
    hint="A node that fits has weight $\\text{branch} \\times (\\text{height} + f)^{-n}$. Think about what $n$ counts.",
    solution="""
        def posterior(nodes, examples, floor):
            n = len(set(examples))
            weights = []
            for members, height, branch in nodes:
                fits = all(x in members for x in examples)
                score = (height + floor) ** -n
                weights.append(fits * branch * score)
            return [w / sum(weights) for w in weights]
    """,
    explanation="The branches need not be normalised first, because their total cancels.",
    trials=[(FROM_A, ["A"], 0.1), (FROM_A, ["A", "B"], 0.1), (FROM_A, ["A", "A", "A"], 0.05), (FROM_A, [*"CAC"], 0.1)],
    random_trial=_named_tree,
    expected=_of_nodes,
    mistakes={
        REPEATS_COUNTED: ("len(set(examples))", "len(examples)"),
        NO_SIZE_PRINCIPLE: ("(height + floor) ** -n", "1"),
        NO_PRIOR: ("fits * branch", "fits"),
        NOT_NORMALISED: ("w / sum(weights)", "w"),
        "Size is taken as the number of members. Here it is height + floor.": ("(height + floor)", "len(members)"),
        ANY_EXAMPLE: ("all(", "any("),
        LAST_EXAMPLE: ("in examples)", "in examples[-1:])"),
    },
)
