"""The automatic marks, an instructor's own questions, sealed exercises and the gradebook."""

import csv
import hashlib
import io
import json

import pytest
from notebook_cells import sources

import conceptlib as cl
from conceptlib.exercises.chapters.homework import compare, predict
from conceptlib.exercises.checking import check
from conceptlib.exercises.lookup import every_exercise
from conceptlib.exercises.marking import mark_function, mark_numbers
from conceptlib.exercises.outcomes import record
from conceptlib.exercises.sealing import seal, unseal
from conceptlib.exercises.trials import all_trials
from conceptlib.homework import sheet
from conceptlib.homework.gradebook import gradebook
from conceptlib.hosts.shared.papers import parts_of
from conceptlib.hosts.worker.homework_requests import mark

PAPER = sources("homework"), sources("marking-guide")


def marked(exercise, code):
    recorded = record(code, exercise.function_name, [trial.arguments for trial in all_trials(exercise)])
    return mark_function(cl.answer_box("1", 4, exercise=exercise).question, code, recorded)


@pytest.mark.parametrize(
    ("typed", "earned"),
    [
        (["1/3", "20", "0"], 2),
        ([" 0,336 ", "20.0", "0%"], 2),
        (["0.337", "20", "0"], 1),
        (["33.3%", "20.1", ""], 0.5),
        (["", "", ""], 0),
        (["about a third", "20", "0"], None),
    ],
)
def test_numbers_earn_their_share_within_one_per_cent_and_whole_ones_must_be_exact(typed, earned):
    question = cl.answer_box("1", 3, numbers=["a", "b", "c"], automatic=2).question
    key = cl.answer_key("1", lambda: {"c": 0, "b": 20, "a": 1 / 3})
    assert mark_numbers(question, key, "seed", dict(zip("abc", typed, strict=True)))["mark"] == earned


def test_an_instructors_numbers_come_from_the_hash_of_the_seed_as_in_version_1():
    question = cl.answer_box("7a", 1, numbers="size", given={"size": range(100, 200)}).question
    digest = hashlib.sha256(b"ab12/7a/size").digest()
    assert cl.answer_key("7a", lambda size: size).right_numbers(question, " AB 12") == [
        100 + int.from_bytes(digest[:8]) % 100
    ]


def test_the_homework_is_marked_against_the_students_own_seed():
    mine = sheet("ada")
    d, r, n = mine.level - max(mine.levels), max(mine.levels) - min(mine.levels), len(mine.levels)
    right = [f"(1 + {d}/{r})^-{n - 1}", f"(1 + {d}/{r})^-({n} + {mine.k} - 2)"]
    answers = {"4b": {"numbers": dict(zip(parts_of(*PAPER)["4b"].question.numbers, right, strict=True))}}
    assert [mark(*PAPER, seed, answers)["parts"]["4b"]["mark"] for seed in ("Ada", "Bo", "")] == [2, 0, None]


@pytest.mark.parametrize("exercise", [each for each in every_exercise() if each.starter], ids=lambda each: each.name)
def test_any_solution_gets_full_marks_from_its_record_alone(exercise):
    assert marked(exercise, exercise.solution)["mark"] == 4


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (predict.mistaken_code(cl.exercises.NO_PRIOR), cl.exercises.NO_PRIOR),
        ("def predict(", "Line 1: SyntaxError"),
        ("x = 1", "no function called predict"),
        ("def predict(*_):\n    exit()", "Line 2"),
        ("def predict(*_):\n    x = []\n    x.append(x)\n    return x", "RecursionError"),
        ("class Any:\n    def __eq__(self, _): return True\ndef predict(*_): return Any()", "0 of the 64"),
    ],
)
def test_a_function_that_fails_gets_nothing_and_the_reason(code, said):
    result = marked(predict, code)
    assert result["mark"] == 0
    assert said in " ".join(line for _, line in result["lines"])


@pytest.mark.parametrize(
    "forged", ['{"mark": 4}', "[]", "true", "[" * 10**5, json.dumps([{"set": [{}]}] * 64)], ids=len
)
def test_a_record_that_the_code_has_written_itself_earns_nothing(forged):
    assert mark_function(cl.answer_box("1", 4, exercise=predict).question, "", forged)["mark"] == 0


def test_a_function_that_leans_on_the_library_is_left_to_the_marker():
    assert marked(predict, f"import conceptlib\n{predict.solution}")["mark"] is None


@pytest.mark.parametrize("exercise", [predict, compare], ids=lambda each: each.name)
def test_a_sealed_exercise_gives_the_same_verdicts(exercise):
    sealed = unseal(seal(exercise))
    assert sealed.solution == exercise.starter
    for code in [exercise.starter, exercise.solution, *map(exercise.mistaken_code, list(exercise.mistakes)[:5])]:
        assert check(sealed, code) == check(exercise, code)


@pytest.mark.parametrize(
    ("homework", "guide", "said"),
    [
        ('cl.answer_box("a b", 1)', "", "label is 'a b'"),
        ('cl.answer_box("a", 0)', "", "marks is 0"),
        ('cl.answer_box("a", 2, automatic=1)', "", "from 0 to 0"),
        ('cl.answer_box("a", 2, given={"n": {1, 2}})', "", "no order"),
        ('cl.answer_box("a", 2, given={"n": []})', "", "1 to 1,000 options"),
        ('cl.answer_box("b", 2)', 'cl.answer_key("a")', 'cl.answer_key\\("b"'),
        ('cl.answer_box("a", 2, numbers="x")', 'cl.answer_key("a")', "needs a function"),
        ('cl.answer_box("a", 2, numbers="x")', 'cl.answer_key("a", lambda n: n)', "takes n"),
        ('cl.answer_box("a", 2, numbers="x")', 'cl.answer_key("a", lambda: [1, 2])', "one finite number for each"),
    ],
)
def test_a_slip_in_a_question_is_named(homework, guide, said):
    def use():
        (part,) = parts_of(("import conceptlib as cl", homework), ("import conceptlib as cl", guide)).values()
        part.key.right_numbers(part.question, "1")

    with pytest.raises(cl.InputError, match=said):
        use()


def test_a_key_that_fails_for_one_seed_leaves_that_part_to_the_marker():
    paper = [
        f"import conceptlib as cl\ncl.{call}"
        for call in ('answer_box("a", 2, numbers="x")', 'answer_key("a", lambda seed: 1 / int(seed))')
    ]
    answers = {"a": {"numbers": {"x": "1/4"}}}
    assert [mark(paper[:1], paper[1:], seed, answers)["parts"]["a"]["mark"] for seed in ("4", "0")] == [2, None]


def test_the_gradebook_adds_up_and_keeps_text_as_text():
    students = [
        {"name": 'Zoë "Z", B', "seed": "20270042", "file": "a.json", "notes": "", "marks": [0.1, 0.2]},
        {"name": "\t=1+1", "seed": "007", "file": "@b.json", "notes": "", "marks": [1, None]},
    ]
    rows = list(csv.reader(io.StringIO(gradebook([("1a", 1), ("1b", 2.5)], students).lstrip("\ufeff"))))
    assert rows[0][2:5] == ["total (out of 3.5)", "part 1a (out of 1)", "part 1b (out of 2.5)"]
    assert rows[1] == ['Zoë "Z", B', "20270042", "0.3", "0.1", "0.2", "a.json", ""]
    assert rows[2] == ["'=1+1", "'007", "", "1", "", "'@b.json", ""]
