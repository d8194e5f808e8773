"""Exercises for "Learning from examples alone"."""

from collections.abc import Sequence
from random import Random
from typing import Any

from conceptlib.exercises import NORMALISED_OVER_Y, FunctionExercise, NumberExercise, draws
from conceptlib.exercises.mistakes import ANY_EXAMPLE, LAST_EXAMPLE, SOME_EXAMPLES
from conceptlib.models.finite import FiniteBelief, FiniteSpace
from conceptlib.models.number_rules import small_number_game

SETS = {"odd": {1, 3, 5, 7}, "even": {2, 4, 6, 8}, "powers": {2, 4, 8}, "small": {1, 2, 3, 4}}
NESTED = {"pair": {1, 2}, "three": {1, 2, 3}, "five": {1, 2, 3, 4, 5}}
ALL_COUNTED = "The hypotheses that were crossed off are still counted. Divide by the number of survivors."


def _voters(examples: Sequence[int], sets: dict[str, set[int]] | None = None) -> FiniteBelief:
    """With equal priors and weak sampling, Bayes' rule only crosses off."""
    hypotheses = sets or small_number_game().hypotheses
    return FiniteSpace(hypotheses, domain=range(1, 101), sampling="weak").learn(examples)


def _data_with_negatives(random: Random) -> tuple[Any, ...]:
    sets, _, examples = draws.small_game(random, fewest=0)
    others = [x for x in range(1, 10) if x not in examples]
    return sets, examples, random.sample(others, random.randint(0, 3))


def _data_and_query(random: Random) -> tuple[Any, ...]:
    sets, _, examples = draws.small_game(random)
    return sets, examples, random.randint(1, 7)


share_of_the_vote = NumberExercise(
    name="share-of-the-vote",
    title="A share of the vote",
    prompt="""
        The program accepts 9 and 81. With the 32 hypotheses of this chapter, what is $g_{\\text{vote}}(27)$?
        The explorer above will list the survivors for you.
    """,
    hint="Seven hypotheses contain both 9 and 81. How many of those seven contain 27 as well?",
    explanation="""
        The survivors are odd numbers, squares, multiples of 3, multiples of 9, powers of 3, powers of 9 and all
        numbers. Only the squares and the powers of 9 lack 27, so it gets $5/7 \\approx 0.714$.
    """,
    expected=lambda: _voters([9, 81]).generalize([27])[0],
    mistakes={
        ALL_COUNTED: lambda: 5 / 32,
        "That is the number of votes. Divide it by the number of survivors to get a share.": lambda: 5,
        NORMALISED_OVER_Y: lambda: 5 / 7 / _voters([9, 81]).generalize(range(1, 101)).sum(),
    },
)

cross_off = FunctionExercise(
    name="cross-off",
    title="Cross off, with negatives too",
    prompt="""
        Write `survivors`, which returns the set of the names of the hypotheses that fit the data. A hypothesis fits
        if it contains every positive example and no negative one. `hypotheses` is a dictionary from a name to a set
        of numbers, and the other two arguments are lists.
    """,
    starter="""
        def survivors(hypotheses, examples, negatives):
            names = set()
            for name, h in hypotheses.items():
                ...  # add the name if h fits
            return names
    """,
    hint="`all(x in h for x in examples)` tests the positive examples. For the negatives, try `not any(...)`.",
    solution="""
        def survivors(hypotheses, examples, negatives):
            names = set()
            for name, h in hypotheses.items():
                covers = all(x in h for x in examples)
                strays = any(x in h for x in negatives)
                if covers and not strays:
                    names.add(name)
            return names
    """,
    explanation="With no data, `all` is true and `any` is false, so every hypothesis survives.",
    trials=[(SETS, [2], []), (SETS, [2, 8], []), (SETS, [2], [6]), (SETS, [4], [1, 6]), (NESTED, [], [])],
    random_trial=_data_with_negatives,
    expected=lambda sets, examples, negatives: {
        name for name, h in sets.items() if h.issuperset(examples) and h.isdisjoint(negatives)
    },
    mistakes={
        ANY_EXAMPLE: ("all(", "any("),
        LAST_EXAMPLE: ("in examples)", "in examples[-1:])"),
        "The negatives are ignored. A hypothesis that contains one is ruled out.": (" and not strays", ""),
    },
)

count_the_votes = FunctionExercise(
    name="count-the-votes",
    title="Count the votes",
    prompt="""
        Write `vote`, which returns $g_{\\text{vote}}(y)$ for one number `y`. As before, `hypotheses` is a dictionary
        from a name to a set. You may assume that at least one of them fits the examples.
    """,
    starter="""
        def vote(hypotheses, examples, y):
            sets = hypotheses.values()
            alive = ...  # the sets that contain every example
            return ...
    """,
    hint="`set(examples) <= h` is true when `h` contains every example. `sum` counts the true values in a list.",
    solution="""
        def vote(hypotheses, examples, y):
            sets = hypotheses.values()
            alive = [h for h in sets if set(examples) <= h]
            return sum(y in h for h in alive) / len(alive)
    """,
    explanation="Every survivor counts the same, however large it is. The next chapter changes that.",
    trials=[(SETS, [2], 8), (SETS, [2, 8], 6), (SETS, [2, 8], 3), (NESTED, [1], 5), (NESTED, [3], 2)],
    random_trial=_data_and_query,
    expected=lambda sets, examples, y: _voters(examples, sets).generalize([y])[0],
    mistakes={
        ALL_COUNTED: (
            "len(alive)",
            "len(sets)",
        ),
        "Nothing is crossed off. Only hypotheses that contain every example have a vote.": (
            " if set(examples) <= h",
            "",
        ),
        NORMALISED_OVER_Y: ("len(alive)", "sum(len(h) for h in alive)"),
        **SOME_EXAMPLES,
    },
)
