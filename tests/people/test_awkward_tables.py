"""Tables that are easy to misread. In each, two invented people saw 16 and rated 4, 17 and 32 from 1 to 7."""

import io
import zipfile

import pytest
from class_tables import read, workbook
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import conceptlib as cl
from conceptlib.people import class_csv, merge_ratings, read_codes, read_ratings, tenenbaum
from conceptlib.people.classroom.codes import rating_code
from conceptlib.people.classroom.tables import text_of
from conceptlib.people.classroom.writing import hand_in_csv

MEANS = approx({4: 0.75, 17: 0, 32: 0.5})
PEOPLE = "Ana,7,1,7\nBo,4,1,1\n"
FORM = f"Name,4,17,32\n{PEOPLE}"
LONG = [("Ana", 4, 7), ("Ana", 17, 1), ("Ana", 32, 7), ("Bo", 4, 4), ("Bo", 17, 1), ("Bo", 32, 1)]
QUALTRICS = (
    "EndDate,Duration (in seconds),Q2_1,Q2_2,Q2_3\nEnd Date,Duration (in seconds),Is it? - 4,Is it? - 17,Is it? - 32\n"
    + ",".join(['"{""ImportId"":""QID2_1""}"'] * 5)
    + "\n2026-05-01 09:00:00,61,7,1,7\n2026-05-01 09:02:00,48,4,1,1\n"
)
JSPSYCH = "trial_type,subject,response,probe\ninstructions,Ana,0,\n" + "".join(
    f"slider,{s},{r},{y}\n" for s, y, r in LONG
)


@pytest.mark.parametrize(
    "content",
    [
        QUALTRICS,
        QUALTRICS.replace("\n", "\n\n"),
        "\n".join(line for line in QUALTRICS.split("\n") if "ImportId" not in line),
        JSPSYCH,
        "Name,Rate [4],Rate [17],Rate [32]\nAna,7 Sure,1) No way,Sure (7)\nBo,4,1. No way,No way - 1",
        "When,Please type your name.,Is 4 in?,Is 17 in?,Is 32 in?\n9:00,Ana,7,1,7\n9:01,ana,7,1,7\n9:02,Bo,4,1,1",
        FORM + "Class avg.,5.5,1,4\nMax,7,1,7\nMin,4,1,1",
        FORM + "Average rating,5.5,1,4\nStd dev,2.12,0,4.24",
        f"Name,4,17,32\nMean,5.5,1,4\nMax,7,1,7\n{PEOPLE}",
        "Name,Set,4,17,32\nAna,A,7,1,7\nBo,set a,4,1,1",
        pytest.param(workbook(Week=f"Week 3\n\n{FORM}"), id="workbook"),
        pytest.param(FORM.encode("utf-16-le"), id="utf-16 with no mark"),
    ],
)
def test_what_is_unambiguous_is_read(content):
    ratings = read(content, [16], (1, 7))
    assert (ratings.means([16]), ratings.raters) == (MEANS, 2)


@pytest.mark.parametrize(
    ("content", "asks_for", "corrections"),
    [
        (f"Name,Q1_1,Q1_2,Q1_3\n{PEOPLE}", "columns=", {"columns": {"Q1_1": 4, "q1_2": 17, "column D": 32}}),
        (f"Name,Q1_1,Q1_4,Q1_5\n{PEOPLE}", "columns=", {"columns": {"Q1_1": 4, "Q1_4": 17, "Q1_5": 32}}),
        (f"Name,four,17th,XXXII\n{PEOPLE}", None, {"columns": {"four": 4, "17th": 17, "XXXII": 32}}),
        (f"Name,a,b,c\n{PEOPLE}", "columns=", {"columns": {"a": 4, "b": 17, "c": 32}}),
        ("Number,Student 1,Student 2\n4,7,4\n17,1,1\n32,7,1", "across=", {"across": True}),
        ("Week 3,,\nprobe,Ana,Bo\n17,1,1\n4,7,4\n32,7,1", "across=", {"across": True}),
        ("Number,1,2\n4,7,4\n17,1,1\n32,7,1", "across=", {"across": True}),
        (FORM + ",5.5,1,4", "leave_out=", {"leave_out": [4]}),
        (FORM + "Mittelwert,5.5,1,4", "leave_out=", {"leave_out": [4]}),
        (FORM + "Max,7,1,7", "leave_out=", {"leave_out": [4]}),
        (FORM.replace("Ana", "Count"), None, {"keep": [2]}),
        (f"Name,1,2,3\nName,4,17,32\n{PEOPLE}", None, {"heading_row": 2}),
        (
            "who,y,r\n" + "".join(f"{s},{y},{r}\n" for s, y, r in LONG),
            None,
            {"heading_row": 1, "columns": {"who": "Student", "y": "probe", "r": "rating"}},
        ),
        pytest.param(workbook(Notes="Bring pens", Week=FORM), "sheet=", {"sheet": "week"}, id="two sheets"),
    ],
)
def test_what_is_ambiguous_is_asked_about_and_can_be_corrected(content, asks_for, corrections, tmp_path):
    (file := tmp_path / "class.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    if asks_for:
        with pytest.raises(cl.InputError, match=asks_for):
            read_ratings(file, [16], (1, 7))
    ratings = read_ratings(file, [16], (1, 7), **corrections)
    assert (ratings.means([16]), ratings.raters) == (MEANS, 2)


@pytest.mark.parametrize("row", ["Max,2,3,5", "Min Lee,6,1,7", ",2,2,2", "Cy,5.5,2,4", "Cy,4,1,1"])
def test_a_student_who_only_looks_like_a_summary_counts(row):
    assert read(FORM + row, [16], (1, 7)).raters == 3


@pytest.mark.parametrize("headings", ["1,2,3", "Is 1 in?,Is 2 in?,Is 3 in?", "Rate [1],Rate [2],Rate [3]"])
def test_the_probes_1_2_and_3_can_be_asked_about_but_never_pass_without_a_word(headings):
    ratings = read(f"Name,{headings}\n{PEOPLE}", [16], (1, 7))
    assert ratings.means([16]) == {1: 0.75, 2: 0, 3: 0.5}
    assert "taken to ask about the number 1" in ratings.notices[0]


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ({"columns": {"Q9": 4}}, "0 columns are headed 'Q9'"),
        ({"columns": {"4": "mark"}}, "probe of '4' is 'mark'"),
        ({"columns": {"4": 17}}, "2 columns ask about 17"),
        ({"columns": [4, 17]}, "Give a dict"),
        ({"leave_out": [9]}, "rows is 9"),
        ({"heading_row": 0}, "heading_row is 0"),
        ({"across": "yes"}, "across is 'yes'"),
    ],
)
def test_a_correction_that_does_not_fit_is_named(corrections, message):
    with pytest.raises(cl.InputError, match=message):
        read(FORM, [16], (1, 7), **corrections)


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\ufeff"), max_size=30))
def test_valid_utf8_is_always_read_as_utf8(name):
    assert text_of(f"student,probe,rating\n{name},4,1".encode(), "") == f"student,probe,rating\n{name},4,1"


@pytest.mark.parametrize("name", ["劉曉婷", "Åsa", "Ōe", "Дмитрий", "محمد", "🙂 Jo"])
def test_a_name_comes_through_a_hand_in_whether_or_not_it_has_its_mark(name):
    file = hand_in_csv([16], {4: 7}, student=name)
    assert [read(data.encode()).rows()[0]["rater"] for data in (file, file[1:])] == [name] * 2


def test_a_workbook_that_is_too_large_unpacked_is_refused_before_it_is_opened():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 20_000_001)
    with pytest.raises(cl.InputError, match="unpacks to over 20 MB"):
        read(data.getvalue())


def test_the_table_of_2000_students_opens_again():
    one = hand_in_csv([16, 8, 2, 64], dict.fromkeys(range(3, 93, 3), 2), "K7M3XA", "Name")
    heading, rows = class_csv(read(one)).split("\n", 1)
    table = heading + "\n" + "".join(rows.replace("K7M3XA", f"T{n}") for n in range(2000))
    assert len(table) > 5_000_000
    assert read(table.encode()).raters == 2000


FIRST, SECOND = (rating_code([16], answers, "K7M3XA") for answers in ({4: 7, 17: 1}, {4: 4}))


@pytest.mark.parametrize("tidy", [str, str.lower, lambda code: code.replace("-", "")])
def test_codes_pasted_end_to_end_are_both_read(tidy):
    assert read_codes(tidy(FIRST + rating_code([16], {4: 1}))).means([16]) == {4: 0.5, 17: 0}


@pytest.mark.parametrize(("codes", "means"), [([FIRST, SECOND], {4: 0.5}), ([FIRST, SECOND, FIRST], {4: 1, 17: 0})])
def test_the_latest_hand_in_can_replace_the_others(codes, means):
    for parts in ([read_codes(" ".join(codes))], list(map(read_codes, codes))):
        latest = merge_ratings(parts, latest=True)
        assert (latest.means([16]), latest.counts([16])[4]) == (means, 1)
        assert "both are counted" not in " ".join(latest.notices)


def test_rows_name_each_rater_once_and_pooled_data_nobody():
    sams = [read(hand_in_csv([8, 16], {4: 7}, tag, "Sam")) for tag in ("K7M3XA", "222222")]
    others = [read_codes(rating_code([16, 8], {4: 1}, tag)) for tag in ("333333", "K7M3XA")]
    unnamed = [read("Group,Is 4 in?\nA,1", [8, 16]), read("probe,rating\n4,1", [8, 16])]
    rows = merge_ratings(sams + others + unnamed).rows()
    assert [row["rater"] for row in rows] == ["Sam (K7M3XA)", "Sam (222222)", "333333", "Sam (K7M3XA)", "rater 5", None]
    assert rows[2] == {"rater": "333333", "examples": (8, 16), "probe": 4, "rating": 0, "count": 1}
    published = tenenbaum().rows()
    assert {(row["rater"], row["count"]) for row in published} == {(None, 8)}
    assert {row["probe"]: row["rating"] for row in published if row["examples"] == (60,)} == tenenbaum().means([60])
