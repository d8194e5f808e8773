"""Finds every exercise in the book. Select one chapter's with `-k`, as in `-k examples_alone`."""

import re
from collections import Counter

import pytest
from book_pages import CHAPTERS, ROOT
from notebook_cells import cell_exercises

from conceptlib.exercises import FunctionExercise
from conceptlib.exercises.checking import check
from conceptlib.exercises.lookup import chapter_modules, find, in_module
from conceptlib.exercises.trials import all_trials, written_call

FOUND = [(f"{m.rpartition('.')[2]}:{e.name}", e) for m in chapter_modules() for e in in_module(m).values()]
FOUND += [(f"{page.replace('-', '_')}:{e.name}", e) for page, e in cell_exercises()]
EXERCISES = [pytest.param(exercise, id=label) for label, exercise in FOUND]
FUNCTIONS = [pytest.param(e, id=label) for label, e in FOUND if isinstance(e, FunctionExercise)]
MISTAKES = [pytest.param(e, said, id=f"{label}:{said[:30]}") for label, e in FOUND for said in e.mistakes]


@pytest.mark.parametrize("exercise", FUNCTIONS)
def test_the_solution_passes(exercise):
    verdict = check(exercise, exercise.solution)
    assert verdict.status == "right", verdict


@pytest.mark.parametrize("exercise", FUNCTIONS)
def test_every_trial_is_shown_as_a_short_call_that_gives_the_same_arguments(exercise):
    assert len(all_trials(exercise)) == len(exercise.trials) + 60
    for arguments, _ in all_trials(exercise):
        named = {f"argument{index}": value for index, value in enumerate(arguments)}
        call = written_call("dict", named)
        assert eval(call) == named
        assert len(call.splitlines()) <= 14
        assert max(map(len, call.splitlines())) <= 66


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_starter_fails_and_is_not_accused_of_a_known_mistake(exercise):
    verdict = check(exercise, getattr(exercise, "starter", ""))
    assert verdict.status in ("unfinished", "wrong"), verdict
    assert verdict.message not in exercise.mistakes


@pytest.mark.parametrize(("exercise", "message"), MISTAKES)
def test_a_known_mistake_fails_with_its_own_message(exercise, message):
    function = isinstance(exercise, FunctionExercise)
    verdict = check(exercise, exercise.mistaken_code(message) if function else f"{exercise.mistakes[message]():.6g}")
    assert (verdict.status, verdict.message) == ("wrong", message)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_there_is_help_and_more_than_one_trial(exercise):
    assert all([exercise.hint, exercise.explanation, exercise.mistakes])
    assert not isinstance(exercise, FunctionExercise) or len(exercise.trials) >= 3


def test_no_two_exercises_share_a_name():
    assert [name for name, count in Counter(e.name for _, e in FOUND).items() if count > 1] == []


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda name: name.replace("-", "_"))
def test_a_chapter_sets_two_or_more_and_one_is_a_function(chapter):
    notebook = (ROOT / "book" / f"{chapter}.ipynb").read_text(encoding="utf-8")
    exercises = [find(name) for name in re.findall(r'cl\.exercise\(\\"([\w-]+)', notebook)]
    exercises += [exercise for page, exercise in cell_exercises() if page == chapter]
    assert len(set(exercises)) == len(exercises) >= 2
    assert any(isinstance(exercise, FunctionExercise) for exercise in exercises)
