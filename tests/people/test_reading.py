"""Every table here is invented."""

import csv
import io
from pathlib import Path

import pytest
from class_tables import read
from pytest import approx

import conceptlib as cl
from conceptlib.people import merge_ratings, read_ratings, tenenbaum
from conceptlib.people.classroom.codes import rating_code

FILES = Path(__file__).parent / "class_files"
POWERS = [16, 8, 2, 64]
MEANS = approx({4: 1 / 3, 17: 2 / 3, 32: 0.25, 99: 2 / 3})
LONG = "student,examples,probe,rating\n"


@pytest.mark.parametrize("name", ["clean", "form-export", "spreadsheet-semicolons", "title-and-empty-rows"])
def test_every_saving_of_the_class_gives_the_same_means(name):
    ratings = read_ratings(FILES / f"{name}.csv", examples=POWERS if name == "form-export" else None)
    assert ratings.means([2, 8, 16, 64]) == MEANS
    assert (ratings.sets, ratings.raters, ratings.notices) == (((16, 8, 2, 64),), 3, ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
@pytest.mark.parametrize(
    ("separator", "line_end", "point"), [*zip(",;\t|,", ["\r\n", "\n", "\r"] * 2, ".,,.,", strict=False)]
)
@pytest.mark.parametrize("name", ["clean", "form-export"])
def test_separators_encodings_and_the_order_of_columns_do_not_matter(name, separator, line_end, point, encoding):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end)
    writer.writerows([["Number game, week 3"], []])
    for row in csv.reader((FILES / f"{name}.csv").read_text(encoding="utf-8").splitlines()):
        writer.writerow([*(cell.replace(".", point) for cell in reversed(row)), "remarks; if any"])
    ratings = read(text.getvalue().encode(encoding), POWERS)
    assert (ratings.means(POWERS), ratings.raters) == (MEANS, 3)


@pytest.mark.parametrize(
    ("cell", "scale", "expected"),
    [
        ("Yes", None, 1),
        ("NO", (1, 7), 0),
        ("TRUE", (1, 7), 1),
        ("4", (1, 7), 0.5),
        ("7 - certainly", (1, 7), 1),
        ("−1", (-2, 2), 0.25),
        ("25%", None, 0.25),
        ("25 %", (0, 100), 0.25),
        ("2.5E-01", None, 0.25),
    ],
)
def test_a_rating_is_put_on_a_scale_from_0_to_1(cell, scale, expected):
    assert read(f"{LONG}a,16,4.0,{cell}", scale=scale).means([16]) == {4: expected}


def test_blank_answers_are_not_counted():
    ratings = read("Name,4,17,32\na,1,,\nb,0,n/a,1\nc,,,\nd,0.5", [16])
    assert (ratings.means([16]), ratings.counts([16]), ratings.raters) == ({4: 0.5, 32: 1}, {4: 3, 32: 1}, 3)


@pytest.mark.parametrize(
    "headings",
    [
        ["4", "17", "32"],
        ["probe_4", "probe_17", "probe_32"],
        ["Rate each [4]", "Rate each [17]", "Rate each [32]"],
        ["1. Is 4 in?", "2. Is 17 in?", "3. Is 32 in"],
        [f"Examples (16, 8, 2, 64): is {probe} in? (1-7)" for probe in (4, 17, 32)],
    ],
)
def test_a_forms_probes_are_the_numbers_that_vary_between_its_questions(headings):
    text = "Timestamp,Score," + ",".join(f'"{heading}"' for heading in headings) + "\n3/4/2026,9,7,1,4"
    assert read(text, POWERS, (1, 7)).means(POWERS) == {4: 1, 17: 0, 32: 0.5}


def test_other_numbered_columns_are_left_out_with_a_notice():
    text = "Name,Group 2,Is 4 in?,Points - Is 4 in?,Is 17 in?,Points - Is 17 in?\nNgcamu,1,1,0,0,1"
    ratings = read(text, [16])
    assert ratings.means([16]) == {4: 1, 17: 0}
    assert "'Group 2', 'Points - Is 4 in?'" in ratings.notices[0]


def test_headings_that_might_number_the_questions_get_a_notice():
    assert "'Q4' was taken to ask about the number 4" in read("Name,Q4,Q17\na,1,0", [16]).notices[0]


def test_a_row_of_means_is_not_a_student():
    ratings = read("Name,4,17\na,1,0\nb,0,0\nAverage,0.5,0", [16])
    assert (ratings.raters, ratings.counts([16])[4]) == (2, 2)
    assert "'Average' in row 4" in ratings.notices[0]


def test_each_example_set_has_its_own_means():
    ratings = read(f"{LONG}a,16 8,4,1\nb,8 16,4,0\na,60,4,0.25", examples=[5])
    assert (ratings.means([8, 16]), ratings.means([60]), ratings.raters) == ({4: 0.5}, {4: 0.25}, 2)
    assert "[5] was not used" in ratings.notices[0]


def test_the_same_students_identical_hand_in_counts_once():
    clean = FILES / "clean.csv"
    merged = merge_ratings([read_ratings(clean), read_ratings(FILES / "form-export.csv", POWERS)])
    for ratings in (merged, read(clean.read_bytes() * 2)):
        assert (ratings.means(POWERS), ratings.counts(POWERS)[4], len(ratings.notices)) == (MEANS, 3, 3)
    assert "'s1' handed in the same answers twice (row 2 of clean.csv; row 2 of form-export.csv)" in merged.notices[0]


def test_different_answers_under_one_name_both_count_with_a_notice():
    ratings = read("Name,4,17\nSam,1,0\nsam,0,0", [16])
    assert ratings.means([16]) == {4: 0.5, 17: 0}
    assert "both are counted" in ratings.notices[0]


@pytest.mark.parametrize("text", ["probe,rating\n4,1\n4,1", "Email,Name,Is 4 in?\nanonymous,,1\nanonymous,,1"])
def test_unnamed_students_who_agree_are_still_two(text):
    ratings = read(text, [16])
    assert (ratings.counts([16]), ratings.raters, ratings.notices) == ({4: 2}, 2, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Week 3\n\n{LONG}a,16,4,1\nb,16,4,5", r"row 5.*'5' is off the scale of 0 to 1.*scale=\(1, 7\)"),
        (f"{LONG}a,16,4,maybe", "row 2.*'maybe'"),
        (f"{LONG}a,16,4,inf", "row 2.*'inf'"),
        (f"{LONG}a,16,4.5,1", "row 2.*probe is '4.5'"),
        (f"{LONG}a,16,1.200,1", "row 2.*decimals or thousands"),
        (f"{LONG}a,16 abc,4,1", "row 2.*example is 'abc'"),
        (f"{LONG}a,16,4,0,25", "row 2.*5 cells under 4 headings"),
        (f'{LONG}a,16,4,1\n"b,16,4,1\nc,16,4,1', "row 3.*quotation mark"),
        (f"{LONG}a,16,4,1\n,,,1", "row 3.*probe is missing"),
        (LONG, "no ratings"),
        (" \n", "is empty"),
        ("probe,rating,rating\n4,1,0", "2 columns are headed 'rating'"),
        ("Name,Is 4 in?,Is 17 in?\na,1,0", "row 2.*examples are not stated"),
        ("Name,Is 4 in?,Is 17 in?\na,1,2", "row 2.* under 'Is 17 in.'"),
        ("Name,Is 4 in?,Is 4 in?,Is 9 in?\na,1,0,1", "2 columns ask about 4"),
        ("Name,Q1,Q2,Q3\na,1,0,1", "which numbers were rated under 'Q1, Q2, Q3'.*columns="),
        ("Name,Is 4 in?,Would you take 17?\na,1,0", "not clear which numbers"),
        ("a,16,4,0.25\na,16,17,1", "no headings"),
        ("Dear all, nothing yet.", "no headings"),
    ],
)
def test_an_unclear_table_gets_a_message_that_names_the_cause(text, message):
    with pytest.raises(cl.InputError, match=message):
        read(text)


@pytest.mark.parametrize("scale", [7, (7, 1), (1, 4, 7), ("1", "7"), "1-7"])
def test_a_scale_is_a_lowest_and_a_highest_rating(scale):
    with pytest.raises(cl.InputError, match="scale"):
        read_ratings(FILES / "clean.csv", scale=scale)


def test_a_file_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "large.csv").write_bytes(b"x" * 5_000_001)
    (tmp_path / "book.xlsx").write_bytes(b"PK\x03\x04" + bytes(range(256)) * 9)
    for name, message in [("large.csv", "large.csv is over 5 MB"), ("book.xlsx", "save it as CSV"), ("gone", "Cannot")]:
        with pytest.raises(cl.InputError, match=message):
            read_ratings(tmp_path / name)


def test_published_means_cannot_be_merged_into_a_class():
    with pytest.raises(cl.InputError, match="not a class's ratings"):
        merge_ratings([tenenbaum()])


CODE = rating_code(POWERS, {4: 7, 17: 1}, "K7M3XA")
FORM = "Timestamp,Name,Is 4 in?,Is 17 in?\n3/4/2026 10:00,Ana,2,6\n3/4/2026 10:01,Bo,3,5\n"


@pytest.mark.parametrize(
    "text",
    [
        FORM + CODE,
        f"Hello, mine is {CODE}\n\n{FORM}",
        FORM.replace(",", "\t") + CODE,
        f"Name,Code,4,17\nAna,{CODE},yes,no",
        f"{CODE}\n" * 60 + LONG + "Ana,16,4,1",
    ],
    ids=["form first", "code first", "pasted cells", "in one row", "a table far down"],
)
def test_a_table_among_codes_is_left_out_with_a_notice(text):
    ratings = read(text, source="the box")
    assert ratings.means(POWERS) == {4: 1, 17: 0}
    assert ratings.notices[0].startswith("The table in the box was left out")


def test_codes_under_one_row_a_rating_are_left_out_with_a_notice():
    ratings = read(f"{LONG}Ana,16,4,1\n{CODE}")
    assert ratings.means([16]) == {4: 1}
    assert ratings.notices[0].startswith("The codes in the text were left out")


@pytest.mark.parametrize(
    "text",
    [
        f"Timestamp,Name,Code\n3/4/2026 10:00,Ana,{CODE}\n3/4/2026 10:01,Bo,\n3/4/2026 10:02,Cy,",
        f"Name,Code for set 1,Code for set 2\nAna,{CODE},",
        f"Date: Tue, 3 Mar 2026\nI saw 16, 8, 2, 64\n{CODE}\nThanks, Ana",
    ],
    ids=["a form", "a form with numbered headings", "an email"],
)
def test_the_text_round_a_code_is_not_taken_for_ratings(text):
    assert read(text).notices == ()
