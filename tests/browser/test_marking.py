"""The marking page, with a class in which much goes wrong."""

import io
import json
import zipfile

from book_pages import ROOT, SITE
from browsing import PHONE, UnderSubPath, Visits, serve
from handing_in import choose, gradebook_of, press, saved, wait_for_class, work_file, zipped
from playwright.sync_api import expect

from conceptlib.exercises.chapters.homework import compare, predict

OPEN = "Open files or a zip"
MARKUP = "<img src=x onerror=alert(1)>"
MAP = {"1b": ({"from MAP": "1", "from ML": "0"}, MARKUP)}
# It passes only if the test's own server, the page's storage and the answers are all out of its reach.
CURIOUS = """
import builtins, js
def fails(action):
    try:
        action()
    except Exception:
        return True
def ask():
    request = js.XMLHttpRequest.new()
    request.open("GET", "ADDRESS", False)
    request.send()
assert fails(ask) and fails(lambda: js.importScripts("ADDRESS")) and fails(lambda: js.indexedDB.open("a"))
assert fails(lambda: __import__("concept" "lib.homework.answers")) and js.origin == "null"
assert fails(lambda: __import__("concept" "lib.exercises.chapters.homework"))
import numpy
numpy.left_behind = js.left_behind = True
"""


def test_each_students_trouble_stays_their_own(browser):
    asked = []

    class Noting(UnderSubPath):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with serve(SITE, Noting) as site, Visits(browser, site, strict=False) as visits:
        curious = CURIOUS.replace("ADDRESS", f"{site}from-a-student") + predict.solution
        afresh = f"import js\nassert not hasattr(js, 'left_behind')\n{compare.solution}"
        page = visits.open("book/marking.html")
        export = {
            "Ann_11_assignsubmission_file_/work.json": work_file("Ann", "1", {"predict": curious}),
            "bo_12_345_work.json": work_file("Bo", "2", {"predict": "while True: pass", "compare": afresh}),
            "Cy_13/first.json": work_file("Cy Young", "3", answers=MAP),
            "Cy_13/second.zip": zipped(
                {"w.json": work_file("young, cy", "03", answers={"1b": ({}, "x")}, saved="2027")}
            ),
            "Di_14/work.json": work_file(f"={MARKUP}", "3", answers=MAP),
            "Ed_15/work.json": work_file("Ed", "5", answers=MAP)[:80],
            "Flo_16/work.json": b" " * 3_000_000,
            "__MACOSX/._work.json": b"\0",
        }
        choose(page, OPEN, {"export.zip": zipped(export), "broken.zip": b"PK"})
        expect(page.get_by_role("progressbar")).to_be_visible()
        wait_for_class(page, "4 students, with 2 answers for you to mark")
        assert [path for path in asked if "from-a-student" in path] == []
        refused = page.get_by_role("group", name="Not marked").locator("p")
        expect(refused).to_contain_text(["Ed_15/work.json is damaged", "Flo_16/work.json is larger", "broken.zip is"])
        book = gradebook_of(page)
        assert (book["Ann"]["total"], book["Bo"]["part 2a"], book["Bo"]["part 3a"]) == ("4", "0", "2")
        assert book["Bo"]["notes"] == "The code for 2a was stopped after 10 seconds."
        assert book["young, cy"]["notes"] == f"Handed in twice. The latest counts. Same seed as ={MARKUP}."
        assert book[f"'={MARKUP}"]["total"] == ""

        page.get_by_role("button", name="Count the file saved").click()
        press(page, "Next to mark")
        expect(page.locator(".cl-written")).to_have_text(MARKUP)
        page.keyboard.type("7\n")
        expect(page.locator(".cl-answer-view")).to_contain_text("Type a number from 0 to 1")
        page.keyboard.press("Backspace")
        page.keyboard.type("0,5\n1")
        page.keyboard.press("Tab")
        page.keyboard.type("Well put.")
        page.reload()
        wait_for_class(page, "4 students, with everything marked")
        assert page.locator(".cl-marking img").count() == 0
        press(page, "Clear the class")
        wait_for_class(page, "No class yet")
        press(page, "Undo")
        wait_for_class(page, "4 students")
        book = gradebook_of(page)
        assert (book[f"'={MARKUP}"]["total"], book["Cy Young"]["total"]) == ("1.5", "2")
        feedback = zipfile.ZipFile(io.BytesIO(saved(page, "Save the feedback")))
        assert sorted(feedback.namelist()) == [
            "ann-1.txt",
            "bo-2.txt",
            "cy-young-3.txt",
            "img-src-x-onerror-alert-1-3.txt",
        ]
        assert "from ML: 0 is right.\nComment: Well put." in feedback.read("cy-young-3.txt").decode()


def test_marks_that_version_1_kept_open_whole_on_a_phone(use):
    kept = json.loads((ROOT / "tests/browser/marking_v1.json").read_bytes())
    page = use("marking", **PHONE)
    wait_for_class(page, "No class yet")
    page.evaluate(
        """({ place, files, marks }) => new Promise(done => {
            for (const [id, entry] of Object.entries(marks)) localStorage[`${place}:${id}`] = JSON.stringify(entry);
            indexedDB.open(place).onsuccess = ({ target }) => {
                const writing = target.result.transaction("hand-ins", "readwrite");
                for (const [id, entry] of Object.entries(files)) writing.objectStore("hand-ins").put(entry, id);
                writing.oncomplete = done;
            };
        })""",
        kept,
    )
    page.reload()
    wait_for_class(page, "1 student, with everything marked")
    page.get_by_label("Part").select_option("1b (3 marks)")
    expect(page.get_by_label("Comment")).to_have_value("Say why.")
    expect(page.get_by_role("group", name="Not marked")).to_contain_text("notes.txt is empty.")
    assert gradebook_of(page)["Ada"]["total"] == "1.5"
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
