"""numpy's integers wrap round in silence, at 64 bits in Jupyter and at 32 on the site."""

import numpy as np
import pytest

import conceptlib as cl
from conceptlib.exercises.chapters.rules_or_similarity import share_of_the_smallest
from conceptlib.exercises.checking import check


def verdict_for(weights, kind="int64"):
    lines = [f"s = np.array(sizes, dtype=np.{kind})", *weights.split("; "), "return max(w) / sum(w)"]
    return check(share_of_the_smallest, "\n    ".join(["import numpy as np\ndef smallest_share(sizes, n):", *lines]))


@pytest.mark.parametrize(("kind", "most"), [("int64", 2**63 - 1), ("int32", 2**31 - 1)])
@pytest.mark.parametrize(
    "weights",
    [
        "w = 1 / s ** n",
        "w = 1 / np.power(s, n)",
        "w = [1 / size ** n for size in s]",
        "w = [1 / int(size ** n) for size in s]",
        "s **= n; w = 1 / s",
    ],
)
def test_overflow_is_named_at_its_line_with_the_limit_and_a_remedy(weights, kind, most):
    verdict = verdict_for(weights, kind)
    assert (verdict.status, verdict.line) == ("wrong", 4)
    assert verdict.message.startswith(f"Line 4: Integer overflow. numpy’s whole numbers stop at {most:,} here")
    assert "dtype=float" in verdict.message
    assert "sizes=[11, 10], n=32" in verdict.detail


@pytest.mark.parametrize("weights", ["w = 1 / np.prod([s] * n, axis=0)", "w = 1 / np.array([s] * n).prod(axis=0)"])
def test_overflow_in_a_product_is_named(weights):
    assert "Integer overflow" in verdict_for(weights).message


def test_the_remedy_works():
    assert verdict_for("w = 1 / np.array(sizes, dtype=float) ** n").status == "right"


def test_a_negative_power_of_integers_gets_the_same_remedy():
    assert "dtype=float" in verdict_for("w = s ** -n").message


def test_another_fault_is_not_blamed_on_overflow():
    assert verdict_for("w = 1 / s ** (n + 1)").message.startswith("Not yet")


def test_overflow_is_found_in_a_function_from_an_ordinary_cell():
    one = 1

    def mine(sizes, n):
        weights = one / np.array(sizes) ** n
        return weights.max() / weights.sum()

    verdict = cl.exercise("share-of-the-smallest").check(mine)
    assert "Integer overflow" in verdict.message
    assert verdict.line == mine.__code__.co_firstlineno + 1
