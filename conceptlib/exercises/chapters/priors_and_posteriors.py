"""Exercises for "Priors and posteriors"."""

from itertools import count

from conceptlib.checks import Sampling
from conceptlib.exercises import NO_PRIOR, NO_SIZE_PRINCIPLE, NOT_NORMALISED, FunctionExercise, NumberExercise, draws
from conceptlib.exercises.mistakes import NOT_CROSSED_OFF, ONE_OF_TWO_COUNTED, SOME_EXAMPLES
from conceptlib.models.finite import FiniteSpace
from conceptlib.models.number_rules import rules

SETS = {"even": {2, 4, 6, 8}, "powers": {2, 4, 8}, "small": {1, 2}}
PRIOR = {"even": 0.6, "powers": 0.1, "small": 0.3}


def _squares(weights: tuple[float, float] = (0.1, 0.9), sampling: Sampling = "strong", seen: int = 2) -> float:
    sets = {name: rules(100)[name] for name in ("squares", "even numbers")}
    return FiniteSpace(sets, weights, sampling=sampling).learn([16, 36][:seen]).posterior["squares"]


def _examples_needed() -> int:
    tens = set(range(10, 101, 10))
    space = FiniteSpace({"tens": tens, "except": tens - {70}}, [50, 1])
    return next(n for n in count() if space.learn([10] * n).posterior["except"] > 0.5)


posterior_of_the_squares = NumberExercise(
    name="posterior-of-the-squares",
    title="A posterior by hand",
    prompt="""
        A learner has only two hypotheses: “squares”, with 10 members and prior 0.1, and “even numbers”, with 50
        members and prior 0.9. She sees 16 and 36, and assumes strong sampling. What is her posterior for “squares”?
    """,
    hint="Work out $p(h)/|h|^2$ for each hypothesis. Then divide the one for the squares by the sum of the two.",
    explanation="""
        The products are $0.1/10^2 = 0.001$ and $0.9/50^2 = 0.00036$. So the posterior is
        $0.001/0.00136 \\approx 0.735$.
    """,
    expected=_squares,
    mistakes={
        NO_PRIOR: lambda: _squares(weights=(1, 1)),
        NO_SIZE_PRINCIPLE: lambda: _squares(sampling="weak"),
        NOT_NORMALISED: lambda: 0.1 / 10**2,
        ONE_OF_TWO_COUNTED: lambda: _squares(seen=1),
        "Those are the posterior odds. Odds of 3 to 1, say, are a probability of 3/4.": lambda: 0.001 / 0.00036,
    },
)

overturn_the_prior = NumberExercise(
    name="overturn-the-prior",
    title="Overturn a prior",
    prompt="""
        You think “multiples of 10” is 50 times as probable as “multiples of 10 except 70”. Multiples of 10 now arrive
        by strong sampling, and none of them is 70. After how many does the second hypothesis first take the lead?
    """,
    hint="The sizes are 10 and 9. Find the first whole $n$ for which the likelihood ratio is more than 50.",
    explanation="""
        We need $(10/9)^n > 50$, so $n > \\ln 50 / \\ln(10/9) \\approx 37.1$. It takes 38 examples.
    """,
    expected=_examples_needed,
    mistakes={
        NO_PRIOR: lambda: 1,
        "That is rounded down. After 37 examples the likelihood ratio is 49.3, which is not yet enough.": lambda: 37,
    },
)

apply_bayes_rule = FunctionExercise(
    name="apply-bayes-rule",
    title="Apply Bayes’ rule",
    prompt="""
        Write `posterior`, which returns a dictionary from the name of every hypothesis to $p(h \\mid X)$ under strong
        sampling. `hypotheses` is a dictionary from a name to a set, and `prior` is one from a name to a probability.
        At least one hypothesis fits the examples.
    """,
    starter="""
        def posterior(hypotheses, prior, examples):
            score = {}
            for name, h in hypotheses.items():
                score[name] = ...  # prior times likelihood
            return ...
    """,
    hint="A hypothesis that misses an example scores 0. Divide every score by `sum(score.values())`.",
    solution="""
        def posterior(hypotheses, prior, examples):
            score = {}
            for name, h in hypotheses.items():
                fits = set(examples) <= h
                likelihood = fits / len(h) ** len(examples)
                score[name] = prior[name] * likelihood
            total = sum(score.values())
            return {k: v / total for k, v in score.items()}
    """,
    explanation="`total` is the evidence, $p(X)$. With no examples every likelihood is 1, and the prior comes back.",
    trials=[(SETS, PRIOR, [2]), (SETS, PRIOR, [4, 8]), (SETS, PRIOR, [2, 2, 2]), (SETS, PRIOR, [6]), (SETS, PRIOR, [])],
    random_trial=lambda random: draws.small_game(random, fewest=0),
    expected=lambda sets, prior, examples: dict(FiniteSpace(sets, prior).learn(examples).posterior),
    mistakes={
        NO_PRIOR: ("prior[name] * ", ""),
        NO_SIZE_PRINCIPLE: (" / len(h) ** len(examples)", ""),
        NOT_NORMALISED: ("v / total", "v"),
        NOT_CROSSED_OFF: ("set(examples) <= h", "1"),
        **SOME_EXAMPLES,
    },
)
