"""What a student is told, for answers that the exercise's author did not foresee."""

import builtins
import decimal
import math
import os
import random
import sys
import warnings
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import conceptlib as cl
from conceptlib.exercises import FunctionExercise, NumberExercise
from conceptlib.exercises.chapters.examples_alone import count_the_votes, cross_off, share_of_the_vote
from conceptlib.exercises.checking import check
from conceptlib.exercises.results import difference
from conceptlib.exercises.running import run
from conceptlib.exercises.typed_number import read_number

WORDS = {"name": "trial", "title": "", "prompt": "", "hint": "", "explanation": ""}
HEAD = "def vote(hypotheses, examples, y):\n"


@pytest.mark.parametrize(
    "typed",
    [
        "0.25",
        ".25",
        "0,25",
        "0,250",
        "1/4",
        "1 / 04",
        "25%",
        "25 %",
        "¼",
        "2.5E-1",
        "2.5 × 10^-1",
        "2⁻²",
        "= 0.25",
        "\u200b1\xa0∕\u20094",
        "1 — 0.75",
    ],
)
def test_a_quarter_can_be_typed_in_many_ways(typed):
    assert read_number(typed) == approx(0.25)


@pytest.mark.parametrize(
    ("typed", "value"), [("4,822.5", 4822.5), ("4 822,5", 4822.5), ("1,000,000", 1e6), ("−1½", -1.5), ("(50/10)^2", 25)]
)
def test_grouped_digits_and_arithmetic_are_read(typed, value):
    assert read_number(typed) == approx(value)


@pytest.mark.parametrize(
    "typed", ["a quarter", "1/0", "9^9^9^9", "1e999", "nan", "1 2", "0.2.5", "1//4", "(-1)^0.5", "0x10 ="]
)
def test_what_is_not_one_number_is_refused_with_advice(typed):
    with pytest.raises(cl.InputError, match="Type one number"):
        read_number(typed)


def test_a_comma_with_two_readings_is_queried():
    assert "4823 or 4.823" in check(share_of_the_vote, "4,823").message


@pytest.mark.parametrize(
    ("typed", "status", "words"),
    [
        ("0.714", "right", "Right"),
        ("0.7", "unfinished", "more digits"),
        ("71.4", "unfinished", "% sign"),
        ("0.16", "wrong", "crossed off"),
        ("0.73", "wrong", "not 0.73"),
    ],
)
def test_a_near_miss_of_five_sevenths_is_explained(typed, status, words):
    verdict = check(share_of_the_vote, typed)
    assert verdict.status == status
    assert words in verdict.message


def test_a_count_must_be_exact():
    count = NumberExercise(**WORDS, expected=lambda: 5084)
    assert [check(count, typed).status for typed in ("5084", "5083")] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("    x = 1\n    return x +", 3, "SyntaxError"),
        ("return 1", 2, "IndentationError"),
        ("    import numpy as np\n    return np.stack([])", 3, "ValueError"),
        ("    return vote(hypotheses, examples, y)", 2, "RecursionError"),
        ("    raise SystemExit", 2, "SystemExit. exit() stops the code"),
        ("    alive = ...\n    return len(alive)", 3, "A ... is still standing in"),
        ("    return 0.5 ^ y", 2, "a power is written **"),
        ("    return input()", 2, "input() cannot be used"),
        ("    breakpoint()", 2, "breakpoint() cannot be used"),
        ("    raise ValueError('long ' * 999)", 2, "ValueError: long"),
    ],
)
def test_an_error_is_shown_briefly_at_the_students_own_line(body, line, words):
    verdict = check(count_the_votes, HEAD + body)
    assert (verdict.status, verdict.line) == ("error", line)
    assert words in verdict.message
    assert len(verdict.message) < 320


def test_printing_is_capped():
    assert 2000 < len(check(count_the_votes, "for i in range(10**5): print(i)").printed) < 2100


def test_the_call_that_is_shown_is_the_one_whose_printing_is_shown():
    verdict = check(count_the_votes, HEAD + "    print('y is', y)\n    return 2 / 3")
    assert verdict.printed == "y is 6"
    assert verdict.detail.endswith("examples=[2, 8],\n  y=6,\n)\nresult is 0.6667, and should be 0.5")


def surroundings():
    streams = [sys.stdin, sys.stdout, sys.stderr, sys.__stdin__, sys.__stdout__]
    names = [np.sum, math.pi, random.Random, cl.FiniteSpace.learn, sys.modules["json"], dict(vars(builtins))]
    settings = [np.geterr(), np.get_printoptions(), list(warnings.filters), decimal.getcontext().prec]
    system = [sys.getrecursionlimit(), sys.gettrace(), list(sys.path), os.getcwd()]
    return [*streams, *(stream.closed for stream in streams), *names, *settings, *system]


@pytest.mark.parametrize("inside", [False, True], ids=["top level", "in the function"])
@pytest.mark.parametrize(
    "slip",
    [
        "exit()",
        "sys.stdout.close(); sys.__stdout__.close(); sys.__stdin__.close()",
        "sys.stdin = sys.stdout = sys.stderr = None",
        "np.seterr(all='raise'); np.set_printoptions(1); warnings.simplefilter('error')",
        "np.sum = math.pi = random.Random = cl.FiniteSpace.learn = 3",
        "builtins.total = builtins.len = builtins.zip = builtins.vars = 0",
        "del builtins.sum, np.sum, sys.modules['json']",
        "decimal.getcontext().prec = 2",
        "sys.setrecursionlimit(500); sys.settrace(lambda *_: None); sys.path.clear(); os.chdir('..')",
    ],
)
def test_slips_do_not_outlast_the_check(slip, inside):
    before = surroundings()
    imports = "import builtins, decimal, math, os, random, sys, warnings, numpy as np, conceptlib as cl\n"
    first, second = ("", slip) if inside else (slip, "")
    verdict = check(count_the_votes, f"{imports}{first}\n{HEAD}    hypotheses.clear()\n    {second}")
    assert "Syntax" not in verdict.message
    assert verdict.status != "right"
    assert surroundings() == before
    after = check(count_the_votes, f"help(len)\n{count_the_votes.solution}")
    assert after.status == "right"
    assert "number of items" in after.printed


def test_a_name_that_is_loaded_on_first_use_cannot_be_hidden(monkeypatch):
    real = cl.Erlang
    monkeypatch.delitem(vars(cl), "Erlang")
    check(count_the_votes, "import conceptlib as cl\ncl.Erlang = 10")
    assert cl.Erlang is real


def test_a_changed_def_line_is_pointed_out():
    said = check(count_the_votes, "def vote(examples, y):\n    return 1").message
    assert said.endswith("Keep the def line as it was: def vote(hypotheses, examples, y):")


def test_a_function_that_only_sometimes_returns_is_not_told_that_it_never_does():
    verdict = check(count_the_votes, HEAD + "    if y == 8:\n        return 2 / 3")
    assert verdict.status == "wrong"
    assert "It reaches no return line" in verdict.message


def summing(**fields):
    code = "def total(numbers):\n    return sum(numbers)"
    return FunctionExercise(**WORDS, starter=code, solution=code, trials=[([1],)], expected=math.fsum, **fields)


def some_digits(random):
    return ([random.randint(1, 9) for _ in range(random.randint(1, 6))],)


def test_random_trials_are_optional_and_the_smallest_failure_is_shown():
    first_two = "def total(numbers):\n    return sum(numbers[:2])"
    assert check(summing(), first_two).message == "Right, on 1 trial."
    verdict = check(summing(random_trial=some_digits), first_two)
    assert "Here is the smallest that did not" in verdict.message
    call, fault = verdict.detail.splitlines()
    a, b, c = eval(call, {"total": lambda numbers: numbers})
    assert fault == f"result is {a + b}, and should be {a + b + c}"
    assert check(summing(random_trial=some_digits), first_two) == verdict


def test_random_trials_that_are_rejected_or_repeated_are_not_counted():
    few = summing(random_trial=lambda random: random.choice([None, ([2],), ([3],)]))
    assert check(few, few.solution).message == "Right, on all 3 trials."


@pytest.mark.parametrize(
    ("given", "words"), [([1], "must be a function"), (lambda _: [1], "Return a tuple"), (lambda _: None, "only None")]
)
def test_an_unusable_random_trial_is_refused(given, words):
    with pytest.raises(cl.InputError, match=words):
        check(summing(random_trial=given), "total = sum")


@pytest.mark.parametrize(
    "wrap",
    [
        lambda x: np.array([x]),
        lambda x: np.array([[x]]),
        lambda x: pd.Series([x], index=["g"]),
        lambda x: decimal.Decimal(x),
        lambda x: Fraction(x).limit_denominator(),
    ],
)
def test_one_number_may_come_in_any_wrapping(wrap):
    vote = run(count_the_votes.solution)["vote"]
    for shift, status in [(0, "right"), (0.01, "wrong")]:
        assert cl.exercise("share-of-the-vote").check(wrap(5 / 7 + shift)).status == status
        assert cl.exercise("count-the-votes").check(lambda *given, by=shift: wrap(vote(*given) + by)).status == status


def test_a_series_is_read_by_its_labels_where_names_are_asked_for():
    wanted = {"a": 0.1, "b": 0.9}
    assert difference(pd.Series({"b": 0.9, "a": 0.1}), wanted, 1e-6) is None
    assert difference(pd.Series({"b": 0.1, "a": 0.9}), wanted, 1e-6) == "result['a'] is 0.9, and should be 0.1"
    assert difference(pd.Series([0.5, 0.1, 0.9], index=[*"aab"]), wanted, 1e-6)
    assert difference(pd.Series([0.1, 0.9], index=[1, 2]), [0.1, 0.9], 1e-6) is None
    assert difference(pd.Index(["b", "a"]), {"a", "b"}, 0) is None
    assert difference(pd.DataFrame({"a": [0.1], "b": [0.9]}), 0.1, 1e-6)
    assert difference([np.ones(2), np.ones(2)], {"a", "b"}, 0)
    assert difference(np.ma.array([0.1], mask=True), 0.1, 1e-6)


def test_the_kind_of_container_does_not_matter_but_its_contents_do():
    assert difference((0.5, np.float32(0.25)), np.array([0.5, 0.25]), 1e-6) is None
    assert difference(["b", "a"], {"a", "b"}, 0) is None
    assert difference({"a": [1, 2]}, {"a": [1, 3]}, 0) == "result['a'][1] is 2, and should be 3"
    assert difference({}, {"a": 1}, 0) == "result lacks the key 'a'"
    assert difference(np.ones(3), 1.0, 0) == "result is [1, 1, 1], and should be 1"
    assert difference(0.0, 1e-20, 1e-6) == "result is 0, and should be 1e-20"
    assert difference(10**400, 0.5, 1e-6) == "result is a number of over 100 digits, and should be 0.5"
    assert difference(math.nan, 0.5, 1e-6) == "result is nan, and should be 0.5"


def test_a_function_from_an_ordinary_cell_is_checked():
    def mine(hypotheses, examples, negatives):
        return [name for name, h in hypotheses.items() if h >= set(examples) and h.isdisjoint(negatives)]

    shown = cl.exercise("cross-off")
    assert repr(shown.check(mine)) == "Right, on all 65 trials."
    assert "negatives are ignored" in shown.check(lambda sets, examples, _: mine(sets, examples, [])).message
    assert cl.exercise("share-of-the-vote").check(5 / 7).status == "right"
    with pytest.raises(cl.InputError, match="without calling it"):
        shown.check({"even"})


def test_starting_again_in_jupyter_can_be_undone():
    box = cl.exercise("cross-off").widget
    box.answer.value = "mine"
    box.buttons["Start again"].click()
    box.buttons["Start again"].click()
    assert box.answer.value == cross_off.starter
    box.buttons["Bring back my answer"].click()
    assert box.answer.value == "mine"


def test_marked_work_has_no_solution_in_either_host(monkeypatch):
    marked = cl.exercise("cross-off", solution=False)
    assert "Solution" not in marked.widget.buttons
    monkeypatch.setenv("CONCEPTLIB_BUILDING_SITE", "1")
    assert "strays" in cl.exercise("cross-off")._repr_mimebundle_()["text/html"]
    assert "strays" not in marked._repr_mimebundle_()["text/html"]


def test_the_site_finds_an_instructors_exercise_in_its_cell_or_in_a_file_that_it_carries(monkeypatch):
    monkeypatch.setenv("CONCEPTLIB_BUILDING_SITE", "1")
    own = NumberExercise(**WORDS, expected=lambda: 1)
    assert f'data-from-cell="exercise {own.name}"' in cl.exercise(own)._repr_mimebundle_()["text/html"]
    monkeypatch.setitem(sys.modules, "custom.mine", SimpleNamespace(own=own))
    assert 'data-module="custom.mine"' in cl.exercise(own)._repr_mimebundle_()["text/html"]


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(cl.InputError, match="nearest names are cross-off"):
        cl.exercise("cross-of")


def test_a_mistake_that_does_not_edit_the_solution_is_refused():
    code = "def f(x):\n    return x"
    with pytest.raises(cl.InputError, match="its solution lacks"):
        FunctionExercise(**WORDS, starter=code, solution=code, trials=[(1,)], expected=abs, mistakes={"": ("y", "z")})
