"""Answers unlike the book's own: right ones must pass, and plausible wrong ones must not."""

import pytest

from conceptlib.exercises import FunctionExercise
from conceptlib.exercises.checking import check
from conceptlib.exercises.lookup import every_exercise, find

IMPORTS = """
import math, statistics, numpy as np, conceptlib as cl
from fractions import Fraction
from conceptlib.people import tenenbaum
"""

# By exercise: the body of a right answer that reasons or rounds in another way, and edits that make it wrong.
ANSWERS = {
    "cross-off": (
        """
        def fits(h):
            for x in examples:
                if x not in h:
                    return False
            return not h & set(negatives)
        return np.array([name for name in reversed(hypotheses) if fits(hypotheses[name])])
        """,
        ("in examples:", "in examples[-1:]:"),
        ("set(negatives)", "set(negatives[:1])"),
        ("set(negatives)", "set(negatives[:2])"),
        ("not h & set(negatives)", "not (negatives and h >= set(negatives))"),
        ("hypotheses[name])])", "hypotheses[name])] or list(hypotheses))"),
    ),
    "count-the-votes": (
        """
        alive = [h for h in hypotheses.values() if all(x in h for x in examples)]
        return 1 - Fraction(sum(y not in h for h in alive), len(alive))
        """,
        ("all(", "any("),
        ("in examples", "in examples[-1:]"),
        ("in examples", "in (min(examples), max(examples))"),
        ("hypotheses.values()", "set(map(frozenset, hypotheses.values()))"),
        ("all(x in h for x in examples)", "set(examples) < h"),
    ),
    "two-likelihoods": (
        """
        p = 1
        for x in examples:
            p *= (x in h) / (len(h) if strong else 1)
        return p
        """,
        ("(x in h)", "(examples[-1] in h)"),
        ("(x in h)", "(min(h) <= x <= max(h))"),
        ("(x in h)", "(examples[0] in h and examples[-1] in h)"),
        ("in examples:", "in set(examples):"),
    ),
    "apply-bayes-rule": (
        """
        belief = dict(prior)
        for x in examples:
            belief = {k: p * (x in hypotheses[k]) / len(hypotheses[k]) for k, p in belief.items()}
        return {k: belief[k] / math.fsum(belief.values()) for k in sorted(belief, reverse=True)}
        """,
        ("(x in hyp", "(examples[-1] in hyp"),
        ("(x in hyp", "(examples[0] in hyp"),
        ("in belief.items()", "in prior.items()"),
    ),
    "average-the-hypotheses": (
        """
        table = np.array([[y in h for y in range(1, 7)] for h in sets.values()])
        fits = table[:, [x - 1 for x in examples]].all(axis=1)
        w = fits * np.array(list(prior.values())) / table.sum(axis=1) ** len(examples)
        return 1 - w / w.sum() @ ~table
        """,
        (".all(axis=1)", ".any(axis=1) | (not examples)"),
        ("in examples]", "in examples[-1:]]"),
        ("len(examples)", "len(set(examples))"),
        ("sum(axis=1)", "sum()"),
    ),
    "choose-a-hypothesis": (
        """
        fitting = [name for name, h in sets.items() if h.issuperset(examples)]
        return sorted(fitting, key=lambda k: math.log(prior[k]) - len(examples) * math.log(len(sets[k])))[-1]
        """,
        ("issuperset(examples)", "intersection(examples)"),
        ("issuperset(examples)", "issuperset(examples[-1:])"),
        ("len(examples) *", "len(set(examples)) *"),
        ("len(examples) *", "(len(examples) + 1) *"),
    ),
    "average-the-intervals": (
        """
        low, high = np.meshgrid(np.arange(1, min(examples) + 1), np.arange(max(examples), 101))
        s = (high - low + 1).astype(np.int32)
        w = s * np.exp(-s / sigma) / sigma**2 / s ** len(examples)
        return 1 - w[(y < low) | (y > high)].sum() / w.sum()
        """,
        ("101", "100"),
        ("101", "102"),
        ("arange(1,", "arange(0,"),
        ("min(examples)", "examples[0]"),
        ("y > high", "y >= high"),
    ),
    "noisy-likelihood": (
        "return np.prod(np.where(np.isin(examples, list(h)), (1 - noise) / len(h), 0) + 0.01 * noise)",
        ("0.01 * noise", "noise / (100 - len(h))"),
        ("isin(examples,", "isin(list(set(examples)),"),
        ("np.isin(examples, list(h))", "np.array([min(h) <= x <= max(h) for x in examples])"),
    ),
    "write-the-slope": (
        """
        ordered = sorted(examples)
        r, wider = ordered[-1] - ordered[0], np.ptp([*examples, y])
        return (r / wider) ** (len(examples) - 1)
        """,
        ("len(examples)", "len(set(examples))"),
        ("ordered[-1] - ordered[0]", "abs(examples[-1] - examples[0])"),
        ("r, wider = ordered[-1] - ordered[0]", "r, wider = int(ordered[-1] - ordered[0])"),
    ),
    "count-the-rectangles": (
        """
        edges = np.array(boxes)
        left, right, bottom, top = edges.T
        x, y = point
        return np.mean((x >= left) & (x <= right) & (y >= bottom) & (y <= top))
        """,
        (">= left", "> left"),
        ("<= right", "< right"),
        (">= bottom", "> bottom"),
        ("<= top", "< top"),
        (" & (y >= bottom)", ""),
    ),
    "write-max-sim": (
        """
        low, high = np.array(examples).min(axis=0), np.array(examples).max(axis=0)
        d = np.maximum(low - y, 0) + np.maximum(y - high, 0)
        return np.prod(np.exp(-d / scales))
        """,
        ("min(axis=0)", "min()"),
        ("max(axis=0)", "max()"),
        ("np.array(examples).min(axis=0)", "np.array(min(examples))"),
        ("np.array(examples).max(axis=0)", "np.array(examples[-1])"),
    ),
    "write-the-wall": (
        """
        if d >= d_neg:
            return 0
        near, far = (1 + d / r) ** (1 - n), (1 + d_neg / r) ** (1 - n)
        return 1 - (1 - near) / (1 - far)
        """,
        ("d >= d_neg", "d > d_neg + 1"),
        ("d >= d_neg", "d >= d_neg - 1"),
        ("d >= d_neg", "d >= d_neg or d > r"),
    ),
    "height-of-a-merge": (
        "return 1 - np.array(similarity)[np.ix_(right, left)].mean()",
        (".mean()", ".sum() / max(len(left), len(right))"),
        (".mean()", ".sum() / (len(left) + len(right) - 1)"),
        ("np.array(similarity)[np.ix_(right, left)].mean()", "np.median(np.array(similarity)[np.ix_(right, left)])"),
    ),
    "posterior-on-a-tree": (
        """
        seen = set(examples)
        w = np.array([b / (h + floor) ** len(seen) if seen <= set(m) else 0 for m, h, b in nodes])
        return w / w.sum()
        """,
        ("seen <= set(m)", "examples[0] in m"),
        ("seen <= set(m)", "max(examples) in m"),
        ("seen <= set(m)", "''.join(sorted(seen)) in m"),
        ("seen <= set(m)", "len(seen) <= len(m)"),
    ),
    "share-of-the-smallest": (
        "return 1 / sum(Fraction(min(sizes), size) ** n for size in sizes)",
        ("in sizes", "in set(sizes)"),
        ("min(sizes)", "min(sizes[0], sizes[-1])"),
    ),
    "blur-from-sets": (
        """
        g = np.array([sum(p for h, p in zip(hypotheses, posterior) if y in h) for y in set().union(*hypotheses)])
        return 1 - g @ g / g.sum()
        """,
        ("set().union(*hypotheses)", "hypotheses[-1]"),
        ("set().union(*hypotheses)", "max(hypotheses, key=len)"),
    ),
    "sum-it-out": (
        "return statistics.fmean(predictions, [p * e for p, e in zip(priors, evidences)])",
        ("p * e", "p * min(e, 1)"),
        ("fmean(predictions,", "fmean(sorted(predictions),"),
    ),
    "weigh-the-angles": (
        """
        turned = np.outer(np.exp(-1j * np.array(angles)), [complex(*x) for x in examples])
        logs = (1 - len(examples)) * np.log(np.ptp(turned.real, axis=1) * np.ptp(turned.imag, axis=1))
        return np.exp(logs - np.logaddexp.reduce(logs))
        """,
        ("-1j", "1j"),
        ("np.ptp(turned.real, axis=1)", "turned.real.max(axis=1)"),
        ("np.ptp(turned.imag, axis=1)", "np.ptp(turned.imag)"),
        ("len(examples)", "len(set(examples))"),
    ),
    "either-box": (
        "return 1 - sum(p * (1 - a - b + a * b) for p, a, b in splits)",
        ("in splits", "in splits[:2]"),
        ("a * b", "min(a, b) ** 2"),
    ),
    "write-r-squared": (
        "return np.corrcoef(model, people)[0, 1] ** 2",
        ("(model, people)", "(model[:4], people[:4])"),
        ("(model, people)", "(sorted(model), sorted(people))"),
    ),
    "leave-one-out": (
        "return [np.delete(answers, i).mean() for i in range(len(answers))]",
        ("np.delete(answers, i).mean()", "np.median(np.delete(answers, i))"),
        ("np.delete(answers, i).mean()", "np.mean([a for a in answers if a != answers[i]])"),
    ),
    "homework-predict": (
        """
        w = [p * all(x in h for x in examples) * (1 / len(h)) ** len(examples) for h, p in zip(sets, priors)]
        return np.array([[y in h for h in sets]]) @ w / sum(w)
        """,
        ("all(", "any("),
        ("in examples)", "in examples[-1:])"),
        ("in examples)", "in examples[:1])"),
        ("in examples)", "in examples[:2])"),
        ("all(x in h for x in examples)", "(set(examples) < h)"),
    ),
    "homework-compare": (
        """
        people = tenenbaum().means(examples)
        belief = cl.NumberGame(100, rule_weight, cl.Erlang(scale), sampling).learn(examples)
        model, rated = belief.generalize(range(1, 101))[np.array(list(people)) - 1], list(people.values())
        return [np.corrcoef(model, rated)[0, 1] ** 2, model.mean() - np.mean(rated)]
        """,
        ("learn(examples)", "learn(examples[-1:])"),
        ("learn(examples)", "learn(examples[:1])"),
        ("100, rule_weight", "100, min(rule_weight, 1 - rule_weight)"),
        ("100, rule_weight", "100, 0.5"),
    ),
}


def whole(name, body):
    """The body under the starter's own def line."""
    head = next(line for line in find(name).starter.splitlines() if line.startswith("def "))
    return f"{IMPORTS}{head}\n        {body.strip()}"


def test_every_function_exercise_is_answered_here():
    assert set(ANSWERS) == {exercise.name for exercise in every_exercise() if isinstance(exercise, FunctionExercise)}


@pytest.mark.parametrize("name", ANSWERS)
def test_a_right_answer_written_another_way_passes(name):
    verdict = check(find(name), whole(name, ANSWERS[name][0]))
    assert verdict.status == "right", verdict


@pytest.mark.parametrize(("name", "old", "new"), [(n, *edit) for n, (_, *edits) in ANSWERS.items() for edit in edits])
def test_a_plausible_wrong_answer_fails(name, old, new):
    verdict = check(find(name), whole(name, ANSWERS[name][0].replace(old, new)))
    assert verdict.status == "wrong" or "ZeroDivisionError" in verdict.message, verdict
