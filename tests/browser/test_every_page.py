"""Each page of the built site is opened once, and looked at in several ways."""

import pytest
from book_pages import PAGES, ROOT
from browsing import LAPTOP, PHONE
from playwright.sync_api import expect
from shared_python import sharing_python

AXE = ROOT / "conceptlib/hosts/site/runtime/node_modules/axe-core/axe.min.js"
SERIOUS = """async options => (await axe.run({resultTypes: ["violations"], ...options})).violations
    .filter(found => ["serious", "critical"].includes(found.impact))
    .map(found => [found.id, found.nodes.slice(0, 3).map(node => [node.html.slice(0, 160), node.failureSummary])])"""
SMALL_OR_ASTRAY = """() => [...document.querySelectorAll(".cl-picture text")].filter(text => {
    const [box, frame] = [text, text.closest(".explorer")].map(part => part.getBoundingClientRect());
    const astray = box.width > 0 && (box.left < frame.left || box.right > frame.right);
    return astray || parseFloat(getComputedStyle(text).fontSize) < 11;
}).map(text => `${text.closest(".explorer").id}: ${text.textContent}`)"""

UNLIKE_A_FRESH_PICTURE = """async () => {
    const parse = html => new DOMParser().parseFromString(html, "text/html");
    const marks = panel => [...panel.querySelector(".cl-plot > svg").children].map(mark => mark.outerHTML).join();
    const unpack = ({ picture }) => new Response(new Blob([Uint8Array.from(atob(picture), c => c.charCodeAt(0))])
        .stream().pipeThrough(new DecompressionStream("deflate"))).json();
    const faults = [];
    for (const { id, dataset } of parse(await (await fetch("")).text()).querySelectorAll(".explorer[data-setting]")) {
        const root = document.getElementById(id);
        if (JSON.parse(dataset.setting).follows) continue;  // A game's presets build on each other.
        const [start, ...presets] = await Promise.all(JSON.parse(dataset.setting).frames.map(unpack));
        [...presets, start].forEach((picture, index) => {
            root.querySelectorAll("[data-preset], [data-reset]")[index].click();
            const shown = [...root.querySelectorAll(".cl-panel")];
            if (shown.map(marks).join() != picture.panels.map(parse).map(marks).join()) faults.push([id, index]);
        });
    }
    return faults;
}"""


CUT_OFF = """() => [...document.querySelectorAll(".explorer[id]:has([data-preset]) select")].flatMap(menu => {
    const { paddingLeft, paddingRight, font } = getComputedStyle(menu);
    const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 18;  // Less its arrow.
    return [...menu.options].map(option => option.text).filter(text => ruler.measureText(text).width > room);
})"""


@pytest.fixture(scope="session")
def borrow(browser, site):
    with sharing_python(browser, site, reduced_motion="reduce") as opening:
        yield opening


@pytest.fixture(scope="module", params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in PAGES])
def page(borrow, request):
    with borrow(f"book/{request.param}.html") as opened:
        opened.evaluate("document.fonts.ready")
        yield opened


def changes(field):
    """Things that a reader could do to an input."""
    kind = field.evaluate("input => input.type")
    if kind == "checkbox":
        return [field.click]
    if kind == "text":
        return [lambda: field.fill(""), lambda: field.fill("7")]
    return [lambda: field.press("End"), lambda: field.press("Home")]


def test_every_explorer_answers_a_control(page):
    for explorer in page.locator(".explorer:has([data-preset])").all():
        picture = explorer.locator(".cl-picture")
        before = picture.inner_html()
        fields = explorer.locator(".cl-controls [name]:enabled").all()
        for change in (change for field in fields for change in changes(field)):
            change()
            expect(explorer).not_to_have_attribute("aria-busy", "true")
            if picture.inner_html() != before:
                break
        else:
            pytest.fail(f"No control changes {explorer.get_attribute('id')}")
        expect(picture.locator("[role=img]")).to_have_attribute(
            "aria-label", explorer.locator(".cl-summary").inner_text()
        )
        explorer.get_by_role("button", name="Reset").click()
        assert picture.inner_html() == before


def test_a_picture_changed_in_place_is_the_one_that_python_painted(page):
    assert page.evaluate(UNLIKE_A_FRESH_PICTURE) == []


def test_maths_is_set_and_stills_load(page):
    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert "$" not in page.evaluate(
        "[...document.querySelectorAll('.bd-article p:not(:has(code))')].map(p => p.innerText).join()"
    )
    assert page.evaluate("[...document.querySelectorAll('.cl-still-light img')].every(still => still.naturalWidth > 0)")


def test_axe_finds_nothing_serious_in_light_or_dark(page):
    page.add_script_tag(path=AXE)
    found = page.evaluate(SERIOUS, {})
    assert not found, str(found)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.evaluate("Promise.allSettled(document.getAnimations().map(animation => animation.finished))")
    try:
        assert (
            page.evaluate(
                SERIOUS,
                {
                    "runOnly": {"type": "tag", "values": ["cat.color"]},
                    "rules": {"color-contrast-enhanced": {"enabled": False}},
                },
            )
            == []
        )
    finally:
        page.emulate_media(color_scheme="light")


def test_a_phone_needs_no_sideways_scrolling_or_magnifier(page):
    page.set_viewport_size(PHONE["viewport"])
    try:
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert page.evaluate(SMALL_OR_ASTRAY) == []
    finally:
        page.set_viewport_size(LAPTOP)


def test_no_menu_cuts_off_a_caption(page):
    try:
        for size in (PHONE["viewport"], LAPTOP):
            page.set_viewport_size(size)
            assert page.evaluate(CUT_OFF) == [], size
    finally:
        page.set_viewport_size(LAPTOP)


def test_every_explorer_fits_a_lecture_screen(page):
    found = page.evaluate("""async () => {
        const faults = [];
        for (const root of document.querySelectorAll(".explorer:has(.cl-stage)")) {
            const toggle = [...root.querySelectorAll(".cl-tool")].find(tool => tool.textContent == "Lecture view");
            toggle.click();
            const picture = root.querySelector(".cl-picture");
            const type = parseFloat(getComputedStyle(picture).fontSize);
            if (type < 16) faults.push(`${root.id}: type of ${type}px`);
            for (const part of [root, picture, root.querySelector(".cl-controls")].filter(Boolean)) {
                if (part.scrollHeight > part.clientHeight + 1) faults.push(`${root.id}: ${part.className} overflows`);
            }
            toggle.click();
        }
        return faults;
    }""")
    assert found == []


def test_print_has_the_pictures_without_the_controls(page):
    page.emulate_media(media="print")
    try:
        # The rating form prints as a form, to fill in with a pen.
        assert page.locator(".bd-article :is(button, input, select):not(.cl-rating *):visible").count() == 0
        assert page.locator(".cl-picture:visible").count() == page.locator(".cl-picture").count()
        assert page.locator(".cl-still:visible").count() == page.locator(".cl-still-light").count()
    finally:
        page.emulate_media(media="screen")
