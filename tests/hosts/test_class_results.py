"""What the class's two pages say, apart from any host. All the class ratings here are invented."""

import re

import numpy as np
import pytest
from book_pages import ROOT

import conceptlib as cl
from conceptlib.hosts.notebook import BUILDING
from conceptlib.hosts.shared.class_results import Desk
from conceptlib.hosts.shared.class_sources import Source
from conceptlib.hosts.shared.rating_form import SETS, hand_in, probes_of
from conceptlib.people import read_codes, tenenbaum

HEAD = "student,examples,probe,rating\n"
CODE = (ROOT / "tests/people/class_files/version-1-code.txt").read_text().strip()


def report(*sources):
    desk = Desk()
    desk.load([Source("a.csv", source) if isinstance(source, str) else source for source in sources])
    return desk.report()


def table(examples, ratings):
    return HEAD + "".join(f"Ana,{examples},{probe},{rating}\n" for probe, rating in ratings.items())


def test_the_form_asks_tenenbaums_questions():
    assert sorted(map(sorted, SETS.values())) == sorted(map(sorted, tenenbaum().sets))
    for letter, examples in SETS.items():
        assert sorted(probes_of(letter)) == list(tenenbaum().means(examples))


def test_the_instructors_links_name_the_right_sets():
    page = (ROOT / "book/class-results.ipynb").read_text(encoding="utf-8")
    listed = re.findall(r'#set=(\w)\\">Set \1</a> \| ([\d, ]+) \|', page)
    assert {letter: tuple(map(int, examples.split(","))) for letter, examples in listed} == SETS


def test_a_code_made_again_with_its_tag_is_the_same_student():
    first = hand_in("B", {"4": 7}, None, "")
    again, other = (hand_in("B", {"4": 7, "17": 1}, tag, "")["code"] for tag in (first["tag"], None))
    assert [read_codes(f"{first['code']} {code}").raters for code in (again, other)] == [1, 2]


def test_a_class_that_copies_the_study_fits_it_exactly_and_the_model_as_it_does():
    means = tenenbaum().means([60])
    fit = np.corrcoef(list(means.values()), cl.NumberGame().learn([60]).generalize(list(means)))[0, 1] ** 2
    summary = report(table("60", means))["picture"]["summary"]
    assert re.findall(r"\d\.\d\d", summary) == [f"{fit:.2f}", "1.00", f"{fit:.2f}"]
    assert "wrong way" not in summary
    assert "wrong way" in report(table("60", {y: 1 - mean for y, mean in means.items()}))["picture"]["summary"]


def test_every_mistyped_code_is_left_out_and_the_good_one_counts():
    (about,) = report(f"{CODE[:-1]}7\n" * 12 + CODE)["sources"]
    assert about["status"] == "1 rater, 12 left out"
    assert "row 10 of a.csv" in about["errors"][-2]
    assert about["errors"][-1] == "And 2 more."


@pytest.mark.parametrize("row", ["Bo,16,4,7", "Bo,16,four,1", "Bo,16,8,4,1", "Bo,,4,1"])
def test_a_bad_row_is_named_and_the_rows_round_it_count(row):
    result = report(f"{HEAD}Ana,16,4,1\n{row}\nCy,16,4,0")
    assert result["total"] == "2 raters in all."
    assert result["sources"][0]["errors"][0].startswith("In row 3 of a.csv")


@pytest.mark.parametrize("scale", ["1 to 7", "1-7", "1, 7", "(1, 7)", "1 – 7"])
def test_ones_on_a_scale_to_seven_are_never_taken_for_yes(scale):
    text = table("16", {2: 1, 3: 1, 5: 1, 6: 1, 4: 7, 8: 4})
    (about,) = report(text)["sources"]
    assert (about["status"], about["asks"]) == ("not used", True)
    assert "in the Scale box" in about["errors"][0]
    columns = dict(report(Source("a.csv", text, scale=scale))["picture"]["tables"][0]["columns"])
    assert columns["Class"] == ["0", "0", "1", "0", "0", "0.5"]


def test_a_table_without_examples_is_offered_the_boxes_even_after_many_other_faults():
    (about,) = report(table("", {4: 1}))["sources"]
    assert about["errors"] == ["In row 2 of a.csv, the examples are not stated. Give them in the Examples box."]
    assert about["asks"]
    assert report(table("16", {4: 1}) + "Bo,16,four,1\n" * 11 + "Cy,,4,1")["sources"][0]["asks"]


def test_words_in_a_cell_are_quoted_as_they_are_and_get_no_advice_on_the_scale():
    (about,) = report(table("16", {4: '"x, such as scale=(1, 7)"'}))["sources"]
    assert "x, such as scale=(1, 7)" in about["errors"][0]
    assert "Scale box" not in about["errors"][0]


@pytest.mark.parametrize("boxes", [{"scale": "7 to 1"}, {"scale": "seven"}, {"examples": "sixteen"}])
def test_a_mistyped_box_costs_only_its_own_file(boxes):
    result = report(CODE, Source("b.csv", table("16", {4: 1}), **boxes))
    assert result["total"] == "1 rater in all."
    assert "b.csv" in result["sources"][1]["errors"][0]


def test_codes_under_a_table_are_not_dropped_in_silence():
    assert "codes in a.csv were left out" in report(table("16", {4: 1}) + CODE)["notices"][0]


@pytest.mark.parametrize(("largest", "limit"), [(101, "200"), (100_000, "100,000")])
def test_numbers_above_100_widen_the_model(largest, limit):
    summary = report(table("16", {4: 1, 17: 0, largest: 0}))["picture"]["summary"]
    assert f"run to {limit}." in summary


def test_a_class_is_never_built_into_the_site(monkeypatch):
    assert cl.class_results(read_codes(CODE)).ratings.raters == 1
    monkeypatch.setenv(BUILDING, "1")
    with pytest.raises(cl.InputError, match="publish"):
        cl.class_results(read_codes(CODE))


def test_the_form_refuses_a_set_that_has_no_probes():
    with pytest.raises(cl.InputError, match=r"\[3, 5\].*Choose from \[16\]"):
        cl.rating_form([3, 5])
