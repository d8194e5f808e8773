"""A student's work as a file, on the site and in Jupyter, and the marking guide's one seed."""

import json

from book_pages import ROOT
from browsing import PHONE, wait_until_live
from handing_in import choose, press, retype, saved, work_file
from playwright.sync_api import expect

from conceptlib.homework import sheet

SAMPLE = {"work.json": (ROOT / "tests/exercises/work-version-1.json").read_bytes()}
OPEN = "Open a saved file"


def values(data):
    return {name: entry["value"] for name, entry in json.loads(data)["entries"].items()}


def test_a_file_of_version_1_opens_whole_on_a_phone_and_runs_nothing(use, site):
    page = use("your-work", **PHONE)
    choose(page, OPEN, SAMPLE)
    expect(page.locator('[data-task="exercise:count-the-votes"]')).to_contain_text("Started")
    expect(page.locator('[data-task="answer:1b"]')).to_contain_text("Answered")
    assert values(saved(page, "Save my work")) == values(SAMPLE["work.json"])
    page.locator('[data-page="book/welcome"]').get_by_role("link").tap()
    wait_until_live(page)
    cell = page.locator("[data-cell]", has_text="6 * 7")
    expect(cell).to_contain_text("waits until you run it")
    expect(cell).not_to_contain_text("42")
    press(page, "Run my edits")
    expect(cell).to_contain_text("42")


def test_opening_an_older_file_asks_and_keeps_the_newer_work_unless_told(use):
    page = use("homework")
    retype(page.get_by_label("Your seed"), "ab1234")
    words = page.locator("#answer-1b textarea")
    retype(words, "Newer: 1/|h|^n")
    page.reload()
    expect(page.get_by_label("Your seed")).to_have_value("ab1234")
    choose(page, OPEN, {"cut.json": SAMPLE["work.json"][:200]})
    expect(page.locator("[data-hand-in]")).to_contain_text("cut.json is damaged or cut short")
    choose(page, OPEN, SAMPLE)
    expect(page.get_by_label("In this browser")).to_be_checked()
    press(page, "Keep what is ticked")
    expect(page.get_by_label("Your name")).to_have_value("Zoë Sample")
    expect(words).to_have_value("Newer: 1/|h|^n")
    choose(page, OPEN, SAMPLE)
    page.get_by_label("In the file").check()
    press(page, "Keep what is ticked")
    expect(words).to_have_value("ML ignores the prior.")
    retype(page.get_by_label("Your seed"), "another")
    expect(page.locator("[data-hand-in]")).to_contain_text("You answered 1b under another seed")


def test_going_back_to_an_older_address_keeps_the_seed_that_was_typed_since(use, site):
    page = use("homework", "#v=1&your-numbers.seed=first")
    expect(page.locator("[data-hand-in]")).to_contain_text("Your seed is first.")
    page.goto(f"{site}book/homework.html?again")
    retype(page.get_by_label("Your seed"), "second")
    page.go_back()
    expect(page.locator("#your-numbers .cl-summary")).to_contain_text("seed second.")


def test_the_guide_has_one_seed_box_and_opens_links_to_either_of_its_old_two(use):
    def shows(seed):
        expect(page.locator("#answers .cl-summary")).to_contain_text(f"seed {seed},")
        expect(page.locator("#given .cl-picture")).to_contain_text(", ".join(map(str, sheet(seed).levels)))

    page = use("marking-guide", "#v=1&at=given&given.seed=ab1234")
    shows("ab1234")
    retype(page.locator(".explorer input"), "42")
    shows("42")
    page.wait_for_url("**#v=1&at=answers&answers.seed=42")
    page.reload()
    shows("42")


def test_jupyter_has_the_same_boxes_and_saves_the_same_file(lab):
    page = lab(
        "import conceptlib as cl\nfrom conceptlib.explorers.homework import your_numbers\n"
        "numbers = cl.show(your_numbers)\ndisplay(numbers, cl.show(your_numbers, controls=[]).following(numbers))",
        "display(cl.answer_box('7a', 3, numbers='share', given={'n': [5]}))\n"
        "display(cl.answer_box('2a', 4, exercise='homework-predict'), cl.exercise('homework-predict'))\n"
        "cl.hand_in(numbers)",
    )
    expect(page.get_by_role("group", name="Hand in")).to_contain_text("0 of the 2 parts")
    retype(page.get_by_label("Your seed"), "s42")
    expect(page.locator(".cl-summary").last).to_contain_text("seed s42")
    expect(page.get_by_role("group", name="Answer to 7a")).to_contain_text("For seed s42: n = 5.")
    retype(page.get_by_label("share"), "1/4")
    retype(page.get_by_label("Working and explanation"), "add a bit")  # Each letter is a shortcut of JupyterLab's.
    choose(page, OPEN, {"old.json": work_file("Ada", "s42", {"predict": "# mine"})})
    expect(page.get_by_label("Your code")).to_have_value("# mine")
    handed = values(saved(page, "Save the file to hand in"))
    assert handed["student"] == {"name": "Ada", "seed": "s42"}
    assert handed["answer:7a"] == {"numbers": {"share": "1/4"}, "words": "add a bit", "seed": "s42"}
    assert handed["exercise:homework-predict"]["answer"] == "# mine"
