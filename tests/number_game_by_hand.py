"""The number game from its definition: every hypothesis written out, and nothing shared with the engine."""

import math
from fractions import Fraction


def rules_by_hand(limit):
    tests = {
        "odd numbers": lambda x: x % 2 == 1,
        "even numbers": lambda x: x % 2 == 0,
        "squares": lambda x: round(x ** (1 / 2)) ** 2 == x,
        "cubes": lambda x: round(x ** (1 / 3)) ** 3 == x,
        "primes": lambda x: sum(x % d == 0 for d in range(1, x + 1)) == 2,
        **{f"multiples of {k}": lambda x, k=k: x % k == 0 for k in range(3, 13)},
        **{f"powers of {k}": lambda x, k=k: any(k**e == x for e in range(1, 12)) for k in range(2, 11)},
        **{f"ending in {d}": lambda x, d=d: str(x)[-1] == d for d in "0123456789"},
    }
    sets = {name: set(filter(test, range(1, limit + 1))) for name, test in tests.items()}
    return {name: members for name, members in sets.items() if members}


def by_hand(examples, negatives, limit, rule_weight, size_weight, theta, noise, rules=None):
    """(members, prior, likelihood) of each hypothesis, by name."""
    rules = {name: set(members) for name, members in (rules or rules_by_hand(limit)).items()}
    intervals = {f"{a} to {b}": range(a, b + 1) for a in range(1, limit + 1) for b in range(a, limit + 1)}
    total = sum(size_weight(len(h)) for h in intervals.values())
    table = {}
    for name, h in (rules | intervals).items():
        prior = rule_weight / len(rules) if name in rules else (1 - rule_weight) * size_weight(len(h)) / total
        likelihood = math.prod((1 - noise) * (x in h) / len(h) ** theta + noise / limit**theta for x in examples)
        table[name] = h, prior, likelihood * all(x not in h for x in negatives)
    return table


def weights_by_hand(table, method):
    scores = {name: fit * ((prior > 0) if method == "ml" else prior) for name, (_, prior, fit) in table.items()}
    if method != "average":
        best = max(scores.values())
        scores = {name: Fraction(math.isclose(score, best, rel_tol=1e-11)) for name, score in scores.items()}
    total = sum(scores.values())
    return {name: float(score / total) for name, score in scores.items() if score}
