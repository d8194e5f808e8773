"""Exercises for "Suspicious coincidences"."""

from collections.abc import Sequence
from random import Random
from typing import Any

from conceptlib.exercises import NO_SIZE_PRINCIPLE, FunctionExercise, NumberExercise, draws
from conceptlib.exercises.mistakes import NOT_CROSSED_OFF, SOME_EXAMPLES
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.number_rules import small_number_game

ONE_EXAMPLE = "Only one example is counted. Each example brings its own factor of 1/|h|."
POWERS = {2, 4, 8, 16}


def _ratio(examples: Sequence[int]) -> float:
    likelihood = small_number_game().learn(examples).likelihood
    return likelihood["powers of 3"] / likelihood["multiples of 9"]


def _likelihood(h: set[int], examples: Sequence[int], strong: bool) -> float:
    space = FiniteSpace({"h": h, "all": range(1, 101)}, sampling="strong" if strong else "weak")
    return space.learn(examples).likelihood["h"]


def _set_and_examples(random: Random) -> tuple[Any, ...]:
    h = draws.some_set(random, 8)
    return h, draws.members(random, h | {random.randint(1, 9)}), random.random() < 0.6


size_of_a_coincidence = NumberExercise(
    name="size-of-a-coincidence",
    title="The size of a coincidence",
    prompt="""
        The examples are 27, 9 and 81, drawn by strong sampling. How many times as likely are they under “powers of 3”
        as under “multiples of 9”? As usual the numbers run up to 100, and 1 does not count as a power.
    """,
    hint="List the members of each hypothesis and count them. Each example has probability $1/|h|$.",
    explanation="""
        There are 4 powers of three (3, 9, 27, 81) and 11 multiples of nine. Both contain all three examples, so the
        ratio is $(11/4)^3 \\approx 20.8$.
    """,
    expected=lambda: _ratio([27, 9, 81]),
    mistakes={
        NO_SIZE_PRINCIPLE: lambda: 1,
        ONE_EXAMPLE: lambda: _ratio([27]),
        "The ratio is upside down. The smaller hypothesis has the higher likelihood.": lambda: (4 / 11) ** 3,
        "The factors are added. Independent examples multiply their probabilities.": lambda: 3 * 11 / 4,
        "1 is counted as a power of 3. In this book the powers start at 3 itself.": lambda: (11 / 5) ** 3,
    },
)

two_likelihoods = FunctionExercise(
    name="two-likelihoods",
    title="One function, two stories",
    prompt="""
        Write `likelihood`, which returns $p(X \\mid h)$. `h` is a set of numbers, and `examples` is a list that may
        have repeats. Use strong sampling if `strong` is true, and weak sampling if it is not.
    """,
    starter="""
        def likelihood(h, examples, strong):
            ...  # first: does h contain every example?
            return ...
    """,
    hint="There are three cases: `h` misses an example; it fits and sampling is weak; it fits and sampling is strong.",
    solution="""
        def likelihood(h, examples, strong):
            if not set(examples) <= h:
                return 0
            if not strong:
                return 1
            return 1 / len(h) ** len(examples)
    """,
    explanation="Both stories give 0 to a hypothesis that misses an example. They differ only about those that fit.",
    trials=[
        (POWERS, [8], True),
        (POWERS, [8, 2, 16], True),
        (POWERS, [8, 8], True),
        (POWERS, [8, 6], True),
        (POWERS, [8, 2], False),
        (POWERS, [8, 6], False),
        ({5, 10}, [5, 10, 5], True),
    ],
    random_trial=_set_and_examples,
    expected=_likelihood,
    mistakes={
        NO_SIZE_PRINCIPLE: ("1 / len(h) ** len(examples)", "1"),
        ONE_EXAMPLE: (" ** len(examples)", ""),
        "Repeats are dropped. Each one is a new draw, and brings another factor of 1/|h|.": (
            "len(examples)",
            "len(set(examples))",
        ),
        NOT_CROSSED_OFF: (
            "not set(examples) <= h",
            "False",
        ),
        "Size is used under weak sampling too. There, every hypothesis that fits has likelihood 1.": (
            "not strong",
            "False",
        ),
        **SOME_EXAMPLES,
    },
)
