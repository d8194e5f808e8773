"""The two functions that the homework asks for."""

from random import Random
from typing import Any

from conceptlib.exercises import (
    NO_PRIOR,
    NO_SIZE_PRINCIPLE,
    NORMALISED_OVER_Y,
    NOT_NORMALISED,
    FunctionExercise,
    draws,
)
from conceptlib.exercises.mistakes import SOME_EXAMPLES
from conceptlib.homework.fits import fit_to_people
from conceptlib.models.finite import FiniteSpace
from conceptlib.people.published import tenenbaum

SETS = [{2, 4}, {2, 4, 6, 8}, {1, 2, 3}]


def _game_and_query(random: Random) -> tuple[Any, ...]:
    sets, prior, examples = draws.small_game(random)
    return list(sets.values()), list(prior.values()), examples, random.randint(1, 7)


def _settings(random: Random) -> tuple[Any, ...]:
    examples = list(random.choice(sorted(tenenbaum().sets)))
    return examples, random.randint(1, 9) / 10, random.randint(3, 30), random.choice(["strong", "weak"])


predict = FunctionExercise(
    name="homework-predict",
    title="The prediction",
    prompt="""
        Return $g(y)$ under strong sampling, without using `conceptlib`. `sets` is a list of hypotheses, each a set of
        numbers, and `priors` is a list of their probabilities. At least one of them fits the `examples`.
    """,
    starter="""
        def predict(sets, priors, examples, y):
            return ...
    """,
    hint="""
        Loop over `zip(sets, priors)` and keep two totals: the weight of all the hypotheses that fit, and the weight
        of those that also contain `y`.
    """,
    solution="""
        def predict(sets, priors, examples, y):
            total = with_y = 0
            for h, prior in zip(sets, priors):
                if set(examples) <= h:
                    weight = prior / len(h) ** len(examples)
                    total += weight
                    with_y += weight * (y in h)
            return with_y / total
    """,
    explanation="`total` is the evidence, $p(X)$.",
    trials=[
        (SETS, [0.2, 0.5, 0.3], [2], 4),
        (SETS, [0.2, 0.5, 0.3], [2, 4], 6),
        (SETS, [0.1, 0.3, 0.6], [2, 2, 2], 3),
        (SETS, [0.1, 0.3, 0.6], [4], 1),
    ],
    random_trial=_game_and_query,
    expected=lambda sets, priors, examples, y: (
        FiniteSpace(dict(enumerate(sets)), priors, range(1, 9)).learn(examples).generalize([y])[0]
    ),
    mistakes={
        NO_SIZE_PRINCIPLE: (" / len(h) ** len(examples)", ""),
        NO_PRIOR: ("= prior /", "= 1 /"),
        NOT_NORMALISED: ("with_y / total", "with_y"),
        NORMALISED_OVER_Y: ("total += weight", "total += weight * len(h)"),
        "That is the chance that y is the next example. The question is whether y is in the concept.": (
            "(y in h)",
            "(y in h) / len(h)",
        ),
        "The size counts only once. Each of the n examples contributes a factor of 1/|h|.": (" ** len(examples)", ""),
        "Repeats are dropped. In the number game each is a new draw, so it counts.": (
            "len(examples)",
            "len(set(examples))",
        ),
        "Nothing is crossed off. A hypothesis that misses an example has weight 0.": ("set(examples) <= h", "True"),
        **SOME_EXAMPLES,
    },
)

compare = FunctionExercise(
    name="homework-compare",
    title="Two measures of fit",
    prompt="""
        Return two numbers: $r^2$ between the model’s $g$ and people’s mean ratings, and the *bias*, which is the mean
        of model minus people. Use the 30 numbers that were rated. `sampling` is `"strong"` or `"weak"`.
    """,
    starter="""
        import numpy as np
        import conceptlib as cl
        from conceptlib.people import r_squared, tenenbaum

        def compare(examples, rule_weight, scale, sampling):
            ratings = tenenbaum().means(examples)
            probes = list(ratings)
            people = np.array(list(ratings.values()))
            model = ...  # the prediction for each probe
            return ...
    """,
    hint="""
        `cl.NumberGame` takes the keywords `rule_weight`, `interval_prior=cl.Erlang(scale)` and `sampling`. Make it
        `learn`, and then `generalize`. `r_squared` takes two arrays.
    """,
    solution="""
        import numpy as np
        import conceptlib as cl
        from conceptlib.people import r_squared, tenenbaum

        def compare(examples, rule_weight, scale, sampling):
            ratings = tenenbaum().means(examples)
            probes = list(ratings)
            people = np.array(list(ratings.values()))
            game = cl.NumberGame(
                rule_weight=rule_weight,
                interval_prior=cl.Erlang(scale),
                sampling=sampling,
            )
            model = game.learn(examples).generalize(probes)
            bias = np.mean(model - people)
            return r_squared(model, people), bias
    """,
    explanation="A positive bias means that the model is more generous than people are.",
    trials=[([16], 0.5, 10, "strong"), ([60], 0.3, 5, "strong"), ([60], 0.3, 25, "weak")],
    random_trial=_settings,
    expected=fit_to_people,
    mistakes={
        "The bias has the wrong sign. It is model minus people.": ("model - people", "people - model"),
        "The bias has lost its sign. Take the mean of the differences as they are.": (
            "(model - people)",
            "(abs(model - people))",
        ),
        "That is the correlation. Square it.": ("r_squared(model, people)", "r_squared(model, people) ** 0.5"),
        "The sampling is always strong. Pass the argument on to the model.": ("sampling=sampling,", ""),
        "The prior of the rules never changes. Pass rule_weight on to the model.": ("rule_weight=rule_weight,", ""),
        "The scale is always 10. Pass cl.Erlang(scale) to the model.": ("Erlang(scale)", "Erlang(10)"),
    },
)
