"""Codes and the tables that we write. Every rating here is invented."""

import csv
from pathlib import Path

import pytest
from class_tables import read
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx

import conceptlib as cl
from conceptlib.people import class_csv, merge_ratings, read_codes, read_ratings
from conceptlib.people.classroom.code_symbols import ALPHABET
from conceptlib.people.classroom.codes import rating_code
from conceptlib.people.classroom.writing import hand_in_csv

FILES = Path(__file__).parent / "class_files"
POWERS, ANSWERS, TAG = [16, 8, 2, 64], {4: 7, 17: 1, 32: 6, 99: None}, "K7M3XA"
MEANS = approx({4: 1, 17: 0, 32: 5 / 6})
CODE = (FILES / "version-1-code.txt").read_text(encoding="utf-8").strip()
NUMBERS = st.integers(1, 100)


@pytest.mark.parametrize("name", ["version-1-code.txt", "version-1-hand-in.csv"])
def test_a_version_1_hand_in_still_reads(name):
    ratings = read_ratings(FILES / name)
    assert (ratings.sets, ratings.means(POWERS), ratings.raters) == ((tuple(POWERS),), MEANS, 1)


def test_a_version_1_class_table_still_reads_whatever_scale_is_given():
    ratings = read_ratings(FILES / "version-1-class.csv", scale=(1, 7))
    assert ratings.means(POWERS) == approx({4: 1 / 3, 17: 2 / 3, 32: 0.25, 99: 2 / 3})
    assert (ratings.means([60]), ratings.raters) == (approx({10: 1, 61: 1 / 6}), 4)


@given(
    st.lists(NUMBERS, min_size=1, max_size=20),
    st.dictionaries(NUMBERS, st.none() | st.integers(1, 7), min_size=1).filter(lambda d: any(d.values())),
)
@example([100] * 20, dict.fromkeys(range(1, 101), 7))
@example([100] * 20, dict.fromkeys(range(15, 101), 7))
@example([1], {1: 1})
def test_codes_and_files_hold_every_answer(examples, answers):
    expected = approx({probe: (rating - 1) / 6 for probe, rating in answers.items() if rating})
    for text in (rating_code(examples, answers, TAG), hand_in_csv(examples, answers, TAG)):
        ratings = read(text)
        assert (ratings.sets, ratings.means(examples)) == ((tuple(examples),), expected)


def test_a_code_for_thirty_probes_fits_on_a_line_and_has_no_look_alikes():
    code = rating_code(POWERS, dict.fromkeys(range(3, 93, 3), 7), TAG)
    assert len(code) < 80
    assert set(code + ALPHABET).isdisjoint("0O1IL5S8BZU")


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " "),
        CODE.replace("-", "–"),
        f"Dear Dr Ngcobo,\r\n\r\nMine is {CODE}. Thank you - Ngcamu",
        f"> my code: {CODE[:20]}\n> {CODE[20:]} and that is all",
        f'Timestamp,Name,Code for week 3\n3/4/2026,Ana,"{CODE}"',
    ],
)
def test_a_code_survives_typing_and_email(typed):
    assert read_codes(typed).means(POWERS) == read(typed).means(POWERS) == MEANS


def test_every_single_slip_is_caught_and_named_by_its_row():
    places = [at for at, symbol in enumerate(CODE) if symbol != "-"]
    slips = {CODE[:at] + wrong + CODE[at + 1 :] for at in places for wrong in [*ALPHABET, "O", "1", "", CODE[at] * 2]}
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in places if at + 1 in places}
    for slip in sorted(slips - {CODE}) + [CODE[:end] for end in range(4, len(CODE))]:
        with pytest.raises(cl.InputError, match=r"^The code in row 3,"):
            read_codes(f"{CODE}\n\n{slip}\n{CODE}")


def test_a_code_handed_in_twice_counts_once():
    ratings = read_codes(f"{CODE}\n{CODE.lower()}")
    assert (ratings.raters, ratings.counts(POWERS)[4]) == (1, 1)
    assert "(row 1; row 2): counted once" in ratings.notices[0]


def test_one_students_code_and_file_count_once():
    ratings = merge_ratings([read_codes(CODE), read(hand_in_csv(POWERS, ANSWERS, TAG, "Zoë"))])
    assert (ratings.counts(POWERS)[4], len(ratings.notices)) == (1, 1)


def test_two_students_with_the_same_name_and_answers_are_still_two():
    codes = read_codes("\n".join(rating_code(POWERS, ANSWERS) for _ in range(2)))
    files = read("".join(hand_in_csv(POWERS, ANSWERS, student="Sam") for _ in range(2)))
    assert [(ratings.raters, ratings.notices) for ratings in (codes, files)] == [(2, ())] * 2


def test_a_class_table_reads_back_the_same():
    form = read("Name,4,17\nSam,2,\nSam,2,7\n,3,3\n,3,3\n=1+1,5,1", POWERS, (1, 7))
    before = merge_ratings([form, read_codes(CODE), read(hand_in_csv([60, 100], {9: 2}, student="Total"))])
    after = read(class_csv(before).encode())
    assert after.raters == before.raters == 6
    for examples in before.sets:
        assert (after.means(examples), after.counts(examples)) == (before.means(examples), before.counts(examples))
    assert class_csv(after) == class_csv(before)


@pytest.mark.parametrize("name", ["=1+1", "+44", "-x", "@home", "\t=A1", "007", "March 3", "TRUE", "'t Hart"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    text = hand_in_csv(POWERS, ANSWERS, student=name)
    for table in (text, class_csv(read(text))):
        assert list(csv.reader(table.splitlines()))[1][0] == f"'{name.strip()}"


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: rating_code([], ANSWERS), "no examples"),
        (lambda: rating_code([1] * 21, ANSWERS), "more than 20"),
        (lambda: rating_code([16], {101: 1}), "probes is 101"),
        (lambda: rating_code([16], {4: 8}), "rating of 4 is 8"),
        (lambda: rating_code([16], {4: None}), "Every answer is blank"),
        (lambda: rating_code([16], [7, 1]), "ratings is"),
        (lambda: rating_code([16], ANSWERS, "me"), "tag is 'me'"),
        (lambda: read_codes("See you on Monday"), "no code"),
        (lambda: read_codes([CODE]), "not text"),
        (lambda: read_codes(" " * 5_000_001), "over 5 MB"),
        (lambda: read_codes(CODE.replace("NGCA", "NGCC")), "newer release"),
        (lambda: read(hand_in_csv([16], {4: 1}).replace("ratings 1", "ratings 2")), "Update conceptlib"),
    ],
)
def test_a_mistake_gets_a_message_that_names_it(attempt, message):
    with pytest.raises(cl.InputError, match=message):
        attempt()
