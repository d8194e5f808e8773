"""From a student's ratings to the class's picture, on the site and in JupyterLab. All the ratings here are invented."""

import json
from pathlib import Path

import pytest
from book_pages import ROOT
from browsing import PHONE, SUB_PATH, WITHOUT_PYTHON, Visits, wait_until_live
from class_tables import workbook
from handing_in import press, retype
from playwright.sync_api import expect
from pytest import approx

import conceptlib as cl
from conceptlib.people import read_codes, read_ratings
from conceptlib.people.downloads import files_at_hand

FILES = ROOT / "tests" / "people" / "class_files"
POWERS = [16, 8, 2, 64]
MEANS = {4: 1 / 3, 17: 2 / 3, 32: 1 / 4, 99: 2 / 3}
WORD_LINK = cl.experiment("words", ["vehicles"]).link
WORDS = f"cl.take_part({WORD_LINK!r})"
CODE = (FILES / "version-1-code.txt").read_text().strip()


def choice(page, probe, rating):
    return page.get_by_role("radiogroup", name=f"Rating of {probe}", exact=True).get_by_label(str(rating))


def get_code(page):
    press(page, "Get my code")
    page.locator(".cl-rating .cl-code").wait_for()
    return page.locator(".cl-rating .cl-code").inner_text()


def saved(page, caption, folder):
    with page.expect_download() as download:
        page.get_by_text(caption, exact=True).click()
    path = Path(folder, download.value.suggested_filename)
    download.value.save_as(path)
    return path


def open_files(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open files").click()
    chooser.value.set_files([{"name": name, "mimeType": "text/csv", "buffer": data} for name, data in files.items()])


def class_means(page):
    """The class's column of the table under the picture."""
    if not page.locator(".cl-tables").is_visible():
        press(page, "Table")
    heading, *rows = [row.split("\t") for row in page.locator(".cl-tables table").first.locator("tr").all_inner_texts()]
    return {int(row[0]): float(row[heading.index("Class")]) for row in rows}


def plant(page, name):
    """Put the kept sample of a page's storage in the browser."""
    sample = {"rate-numbers": "version-1-rating-page.json", "class-results": "version-1-results-page.json"}[name]
    stored = [f"conceptlib:{SUB_PATH}:{name}", (FILES / sample).read_text(encoding="utf-8")]
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", stored)


@pytest.fixture
def results(use):
    page = use("class-results")
    return page


def test_two_students_share_a_phone_and_reach_the_class_picture(use, site, tmp_path):
    page = use("rate-numbers", "#set=B", **PHONE)
    expect(page.locator(".cl-examples")).to_have_text("16, 8, 2, 64")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    for probe, rating in {4: 7, 17: 1, 32: 4}.items():
        choice(page, probe, rating).tap()
    page.get_by_label("Name").fill("=Zoë")
    first = get_code(page)
    file = saved(page, "Save as CSV", tmp_path)
    assert '"\'=Zoë"' in file.read_text(encoding="utf-8")
    page.reload()
    expect(page.get_by_label("Name")).to_have_value("=Zoë")
    assert get_code(page) == first

    press(page, "Start afresh")
    expect(page.locator(".cl-rating :checked[type=radio]")).to_have_count(0)
    for probe, rating in {4: 7, 17: 4, 32: 7}.items():
        choice(page, probe, rating).tap()
    second = get_code(page)
    expect(page.locator(".cl-tag")).to_contain_text(read_codes(second).rows()[0]["rater"])
    choice(page, 4, 6).tap()
    expect(page.locator(".cl-rating .cl-code")).to_be_hidden()

    page.goto(f"{site}book/class-results.html")
    page.get_by_label("Paste codes").fill(f"{first}\nMine is {second.lower()}, thanks")
    open_files(page, {file.name: file.read_bytes()})
    wait_until_live(page)
    expect(page.locator(".cl-notices")).to_contain_text("counted once")
    expect(page.locator(".cl-summary")).to_contain_text("2 raters saw 16, 8, 2 and 64. Class and model: r²")
    assert class_means(page) == {4: 1, 17: 0.25, 32: 0.75}
    assert read_ratings(saved(page, "Save the class as CSV", tmp_path)).means(POWERS) == {4: 1, 17: 0.25, 32: 0.75}
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_rating_needs_no_python_and_takes_up_stored_answers(browser, site):
    with Visits(browser, site) as visits:
        page = visits.open("book/rate-numbers.html#set=nonsense", missing=WITHOUT_PYTHON)
        expect(page.locator(".cl-warning")).not_to_be_empty()
        plant(page, "rate-numbers")
        page.reload()
        expect(choice(page, 32, 6)).to_be_checked()
        press(page, "Start afresh")
        press(page, "Undo")
        expect(page.get_by_label("Name")).to_have_value("Zoë")
        page.evaluate("location.hash = '#set=30,10,80,60'")
        expect(page.get_by_label("Example set")).to_have_value("E")
        page.get_by_role("radio").first.focus()
        page.keyboard.type("716")
        page.reload()
        assert page.locator(".cl-probes :checked").evaluate_all("all => all.map(one => one.value)") == list("716")
        press(page, "Get my code")
        expect(page.locator(".cl-outcome")).to_contain_text("Python could not start")
        stored = json.loads(page.evaluate(f"localStorage['conceptlib:{SUB_PATH}:rate-numbers']"))["value"]
        assert (stored["tag"], stored["answers"]["B"]) == ("K7M3XA", {"4": 7, "17": 1, "32": 6})


def test_every_saving_of_the_class_gives_its_means(results):
    page, clean = results, (FILES / "clean.csv").read_text(encoding="utf-8")
    expect(page.locator(".cl-summary")).to_contain_text("The class has no ratings of 16 yet. Tenenbaum and model")
    expect(page.locator(".cl-legend").first).not_to_contain_text("class")
    savings = {file.name: file.read_bytes() for file in FILES.glob("*.csv")}
    savings |= {"utf-16.csv": clean.replace(",", "\t").encode("utf-16"), "windows.csv": clean.encode("cp1252")}
    for name, data in savings.items():
        open_files(page, {name: data})
        if name == "form-export.csv":
            expect(page.locator(".cl-sources")).to_contain_text("In row 2 of form-export.csv, the examples are not")
            page.get_by_label("Examples for form-export.csv").fill("2 8 16 64")
        alone = name == "version-1-hand-in.csv"
        expect(page.locator(".cl-summary")).to_contain_text("1 rater saw" if alone else "3 raters saw")
        assert class_means(page) == approx({4: 1, 17: 0, 32: 5 / 6} if alone else MEANS, abs=1e-4), name
        press(page, f"Remove {name}")
        expect(page.locator(".cl-summary")).to_contain_text("no ratings")


def test_bad_input_loses_nothing_else_and_nor_does_a_reload(results):
    page, clean = results, (FILES / "clean.csv").read_bytes()
    page.get_by_label("Paste codes").fill(f"{CODE}\n{CODE[:-1]}7")
    files = {"<img src=x>.csv": clean + b"s4,16 8 2 64,4,<b>7</b>\n", "huge.csv": b"x" * 5_000_001, "empty.csv": b""}
    open_files(page, files)
    intake = page.locator(".cl-intake")
    expect(intake).to_contain_text("huge.csv is over 5 MB")
    for reloaded in (False, True):
        expect(intake).to_contain_text("In row 14 of <img src=x>.csv, the rating is '<b>7</b>'")
        expect(intake).to_contain_text("The code in row 2 of the pasted text")
        expect(intake).to_contain_text("empty.csv is empty")
        expect(page.locator(".cl-total")).to_have_text("4 raters in all.")
        if not reloaded:
            page.reload()
            wait_until_live(page)
    press(page, "Clear all")
    expect(page.locator(".cl-total")).to_be_empty()
    press(page, "Undo")
    expect(page.locator(".cl-total")).to_have_text("4 raters in all.")

    press(page, "Lecture view")
    expect(intake).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".cl-summary")).to_contain_text("no ratings of 16 yet")
    page.keyboard.press("Escape")
    page.get_by_role("combobox", name="Published ratings").select_option("Bigelow and Piantadosi")
    expected = "Bigelow and Piantadosi and model" if files_at_hand() else "answers are absent"
    expect(page.locator(".cl-summary")).to_contain_text(expected)


def test_a_table_is_shown_as_understood_and_counts_once_its_doubts_are_answered(results):
    page, means = results, {4: 0.75, 17: 0, 32: 0.5}
    book = workbook(Notes="Bring pens", Week="Name,Q1_1,Q1_2,Q1_3\nAna,7,1,7\nBo,4,1,1\n,5.5,1,4")
    open_files(page, {"week.xlsx": book})
    page.get_by_label("Sheet of week.xlsx").select_option("Week")
    retype(page.get_by_label("Examples for week.xlsx"), "a")
    retype(page.get_by_label("Scale for week.xlsx"), "1-7")
    expect(page.locator(".cl-sources")).to_contain_text("not clear which numbers were rated")
    retype(page.get_by_label("Probes for week.xlsx"), "4, 17, 33")
    expect(page.locator(".cl-sources")).to_contain_text("row 4 sums up the others")
    expect(page.locator(".cl-total")).to_be_empty()
    press(page, "Not a student")
    page.get_by_label("Probe of column D").press("End")
    page.keyboard.press("Backspace")
    page.keyboard.type("2")
    page.reload()
    expect(page.locator(".cl-summary")).to_contain_text("2 raters saw 16.")
    assert class_means(page) == means
    page.get_by_label("Row 2 counts").uncheck()
    expect(page.locator(".cl-summary")).to_contain_text("1 rater saw 16.")

    press(page, "Remove week.xlsx")
    page.get_by_label("Paste codes").fill("Number,Ana,Bo,Ana\n4,0,0.5,1\n17,1,0,0\n32,0,0,1")
    page.get_by_label("Examples for the pasted text").fill("16")
    page.get_by_label("Students run across the top").check()
    expect(page.locator(".cl-notices")).to_contain_text("both are counted")
    page.get_by_label("latest hand-in").check()
    expect(page.locator(".cl-notices")).to_contain_text("handed in again")
    assert class_means(page) == means


def test_a_stored_class_returns_and_a_file_too_large_to_store_is_named(use):
    page = use("class-results")
    plant(page, "class-results")
    page.reload()
    wait_until_live(page)
    expect(page.locator(".cl-summary")).to_contain_text("1 rater saw 60.")
    assert class_means(page) == {4: 1, 17: 0}
    open_files(page, {"large.csv": b"x" * 4_500_000})
    expect(page.locator(".cl-intake")).to_contain_text("a reload will lose large.csv.")
    page.reload()
    expect(page.locator(".cl-intake")).to_contain_text("no room to keep large.csv")
    expect(page.locator(".cl-sources")).to_contain_text("form.csv")
    expect(page.get_by_label("Paste codes")).to_have_value(CODE)


def test_the_whole_trip_in_jupyter(lab, tmp_path):
    page = lab("import conceptlib as cl\ncl.rating_form([2, 8, 16, 64])", "cl.class_results()", WORDS)
    row = page.locator(".widget-toggle-buttons").filter(has=page.locator("label").get_by_text("17", exact=True))
    row.get_by_role("button", name="7").click()
    press(page, "Get my code")
    code = page.locator(".widget-html code").inner_text()
    assert read_codes(code).means(POWERS) == {17: 1}
    page.get_by_label("Paste codes").fill(code)
    expect(page.locator(".cl-summary")).to_contain_text("1 rater saw")
    open_files(page, {"form.csv": (FILES / "form-export.csv").read_bytes()})
    retype(page.get_by_label("Examples for form.csv"), "16 8 2 64")
    expect(page.locator(".cl-summary")).to_contain_text("4 raters saw")
    assert read_ratings(saved(page, "Save the class as CSV", tmp_path)).means(POWERS) == approx(MEANS | {17: 3 / 4})

    page.get_by_role("button", name="Start", exact=True).click()
    for _ in range(4):
        page.locator(".cl-objects-to-pick").get_by_role("button", name="bus").click()
        press(page, "Next")
    page.get_by_label("Paste codes").fill(f"{WORD_LINK} {page.locator('.cl-sitting .cl-code:visible').inner_text()}")
    expect(page.get_by_label("Example set")).to_contain_text("Words, by order (1 rater)")
    expect(page.locator(".cl-total")).to_have_text("4 raters in all.")
