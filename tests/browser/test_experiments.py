"""From an instructor's design, through students' phones, to the results. All the answers here are invented."""

import base64
import json

from book_pages import ROOT
from browsing import PHONE, SUB_PATH, wait_until_live
from handing_in import choose, press, retype, saved
from playwright.sync_api import expect

import conceptlib as cl
from conceptlib.people import read_experiment
from conceptlib.people.experiments.design import designs_in

KEPT = json.loads((ROOT / "tests/people/class_files/version-1-experiments.json").read_text(encoding="utf-8"))["numbers"]
SCAN = """async png => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
    paper.drawImage(image, 0, 0);
    const { data } = paper.getImageData(0, 0, image.width, image.height);
    return jsQR(data, image.width, image.height, { inversionAttempts: "dontInvert" }).data;
}"""


def fragment(link):
    return link[link.index("#") :]


def code_on(page):
    return page.locator(".cl-code").filter(visible=True).inner_text()


def rate(page, probe, rating):
    page.get_by_role("radiogroup", name=f"Rating of {probe}", exact=True).get_by_label(str(rating)).tap()


def test_a_design_goes_from_the_projector_to_a_phone_and_back(use):
    desk = use("design-experiment", color_scheme="dark")
    retype(desk.get_by_label("Example sets"), "24\n24, 27, x")
    expect(desk.locator(".cl-designer > .cl-message")).to_contain_text("In line 2 of the example sets")
    expect(desk.locator(".cl-links")).to_be_hidden()
    retype(desk.get_by_label("Example sets"), "24\n24, 27, 22")
    retype(desk.get_by_label("Probes"), "6 25 48")
    desk.get_by_label("Title").fill("<b>Week 3</b>")
    desk.get_by_label("Two cover stories").check()
    desk.get_by_label("Story A").fill("<i>One</i> story")
    desk.get_by_label("Story B").fill("<i>Two</i> story")
    desk.reload()
    press(desk, "Show on the projector")
    desk.add_script_tag(path=ROOT / "conceptlib/hosts/site/runtime/node_modules/jsqr/dist/jsQR.js")
    link = desk.evaluate(SCAN, base64.b64encode(desk.screenshot()).decode())
    told = {"stories": ("<i>One</i> story", "<i>Two</i> story"), "title": "<b>Week 3</b>", "site": desk.url}
    assert designs_in(link) == designs_in(cl.experiment("numbers", [[24], [24, 27, 22]], [6, 25, 48], **told).link)
    assert link.startswith(desk.url.replace("design-experiment", "take-part"))
    desk.keyboard.press("Escape")

    phone = use("take-part", fragment(link), **PHONE)
    expect(phone.locator(".cl-round")).to_have_text("<b>Week 3</b>")
    story = phone.locator(".cl-story").inner_text()
    press(phone, "Start")
    first = phone.locator(".cl-examples").inner_text()
    for _ in range(2):
        for probe, rating in {6: 7, 25: 1, 48: 4}.items():
            rate(phone, probe, rating)
        phone.reload()
        expect(phone.locator(".cl-probes :checked")).to_have_count(3)
        expect(phone.locator(".cl-story")).to_have_text(story)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 375
        press(phone, "Next")
    code = code_on(phone)
    rows = read_experiment(link, code).rows()
    assert (rows[0]["story"], ", ".join(map(str, rows[0]["examples"]))) == ("AB"["Two" in story], first)
    assert [row["rating"] for row in rows] == [1, 0, 0.5] * 2
    press(phone, "Back")
    rate(phone, 6, 1)
    press(phone, "Next")
    corrected = saved(phone, "Save as CSV")
    assert phone.url == link

    desk.goto(desk.get_by_role("link", name="Open its results page").get_attribute("href"))
    wait_until_live(desk)
    expect(desk.locator(".cl-summary")).to_contain_text("No answers yet")
    expect(desk.get_by_role("combobox", name="Published ratings")).to_have_count(0)
    choose(desk, "Open files", {"corrected.csv": corrected})
    desk.get_by_label("Paste codes").fill(code)
    expect(desk.locator(".cl-notices")).to_contain_text("row 2 of corrected.csv is counted")
    expect(desk.locator(".cl-picture")).to_contain_text(f"Story {rows[0]['story']}: 1 rater")
    assert saved(desk, "Save rows for analysis").count(b'6,0.0,1,"') == 1
    assert saved(desk, "Save the class as CSV") == corrected


def test_levels_are_rated_by_keys_and_drawn_by_hand(use):
    line = cl.experiment("line", [[44, 56]], [30, 50, 90]).link
    page, wanted = use("take-part", fragment(line)), {}
    press(page, "Start")
    for done, rating in enumerate("714", 1):
        expect(page.get_by_role("progressbar")).to_have_attribute("value", str(done))
        wanted[int(page.get_by_role("radiogroup").get_attribute("aria-label").split()[-1])] = (int(rating) - 1) / 6
        page.keyboard.press(rating)
    assert {row["probe"]: row["rating"] for row in read_experiment(line, code_on(page)).rows()} == wanted

    plane = cl.experiment("plane", [[(42, 44), (58, 54)]], draw=True).link
    page.goto(page.url.split("#")[0] + fragment(plane))
    press(page, "Start")
    pad = page.locator(".cl-pad").bounding_box()
    for (across, up), act in zip([(70, 80), (45, 20)], [page.mouse.down, page.mouse.up], strict=True):
        page.mouse.move(pad["x"] + pad["width"] * across / 100, pad["y"] + pad["height"] * (1 - up / 100), steps=2)
        act()
    expect(page.locator(".cl-sitting")).to_contain_text("leaves out a level")
    for _ in range(5):
        page.get_by_label("Left edge").press("ArrowLeft")
    press(page, "Next")
    assert [row["drawn_at"] for row in read_experiment(plane, code_on(page)).rows()] == [40, 70, 20, 80]


def test_each_student_on_one_device_is_dealt_their_own_tag_story_and_order(use):
    page = use("take-part", fragment(cl.experiment("words", stories=True).link))
    stored = "JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':experiment:'))[1]).value"
    dealt = []
    # All four kinds turn up within 60 deals, but for once in ten million runs.
    while len(dealt) < 60 and len({(each["story"], each["order"][0] % 4 == 0) for each in dealt}) < 4:
        press(page, "Start afresh")
        page.get_by_role("button", name="Undo").wait_for()
        dealt.append(page.evaluate(stored))
        press(page, "Undo")
    assert len({each["tag"] for each in dealt}) == len(dealt) < 60
    for order in (each["order"] for each in dealt):
        assert {0, 4, 8} in (set(order[:3]), set(order[-3:]))


def test_a_version_1_draft_and_sitting_return_and_a_damaged_link_is_named(use):
    page = use("take-part", fragment(KEPT["link"])[:-4])
    expect(page.locator(".cl-warning")).to_contain_text("cut short")
    for name, value in KEPT["stored"].items():
        page.evaluate("pair => localStorage.setItem(...pair)", [f"conceptlib:{SUB_PATH}:{name}", json.dumps(value)])
    page.get_by_label("Paste the link").fill(KEPT["link"])
    page.keyboard.press("Enter")
    assert code_on(page) == KEPT["code"]
    page.goto(page.url.split("take-part")[0] + "design-experiment.html")
    wait_until_live(page)
    assert designs_in(page.locator(".cl-links code").inner_text()) == designs_in(KEPT["link"])
